"""The classes for which a builtin is not known to agree with Octave, which a general form refuses.

No example has checked it on them. Most are classes for which MATLAB documents no result.
"""

from __future__ import annotations

from collections.abc import Sequence

from pyport.compat.rarities import INTEGER, MASK, SINGLE
from pyport.translate.code import Code
from pyport.translate.reading.patterns import words
from pyport.translate.rules import geometry, linear_algebra, signals, solvers, special, statistics
from pyport.translate.types import INTEGERS

_FOR_FLOATS = (geometry, linear_algebra, signals, solvers, special, statistics)
_SERVE_INTEGERS = words(
    "accumarray allfinite anymissing anynan bitand bitcmp bitget bitor bitset bitshift bitxor conv "
    "conv2 convn discretize factor fft fft2 fftn filter filter2 findgroups gcd histc histcounts "
    "im2double ind2rgb isdiag ismissing isprime issymmetric istril istriu lcm median mode nanmax "
    "nanmin nchoosek perms primes range rgb2gray sparse splitapply"
)
_NO_INTEGERS = words(
    "acot acotd asech blkdiag compan cosd cotd cross cscd cumtrapz curl db2mag db2pow deg2rad del2 "
    "divergence dot gradient heaviside kron peaks pow2 rad2deg secd setdiff sinc sind sumsq tand "
    "trapz vander wrapTo180 wrapTo2Pi wrapTo360 wrapToPi"
).union(name for each in _FOR_FLOATS for name in each.FAMILY.rules.keys() - _SERVE_INTEGERS)
_NO_SINGLES = words(
    "blkdiag cholupdate compan confusionmat corr corrcoef curl del2 divergence eig eigs ellipke "
    "findpeaks freqz griddata hsv2rgb ind2rgb interp1 ismembertol linsolve logm lsqminnorm "
    "lsqnonneg mape mvnpdf normcdf norminv normpdf pagemtimes pca pchip pdist pdist2 peaks poly "
    "polyarea polyder qr rat rectint rgb2hsv rmse roots setdiff sinc smooth spline squareform "
    "subspace sylvester vander"
)
_NO_MASKS = words(
    "bessely betainc divergence eigs findpeaks gammainc lower mode movmax movmin polyfit postpad "
    "prepad setdiff spdiags toeplitz trace upper vander wrapTo180 wrapToPi"
)
_DOUBTS = {
    INTEGER: (INTEGERS, _NO_INTEGERS),
    SINGLE: (frozenset({"single"}), _NO_SINGLES),
    MASK: (frozenset({"logical"}), _NO_MASKS),
}


def guarded(name: str, values: Sequence[Code]) -> list[Code]:
    return [_guarded(name, value) for value in values]


def _guarded(name: str, value: Code) -> Code:
    kinds = [
        kind
        for kind, (classes, names) in _DOUBTS.items()
        if name in names and classes & value.type.classes
    ]
    if not kinds or value.spread:
        return value
    text = f"compat.vouched({value}, {name!r}, {'/'.join(kinds)!r})"
    return Code(text, value.type, shares=value.shares)
