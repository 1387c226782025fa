"""The integral of a function of one number, sampled as finely at first as MATLAB samples it."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Sequence

import numpy as np

from .all_points import at_all_points
from .classes import Array, Value
from .dimensions import Function

# Where a range is cut. QUADPACK takes only 21 samples of a piece before it judges it to be flat.
FINE = (2e-4, 3e-3, 0.03, 0.1, 0.22, 0.35, 0.5, 0.65, 0.78, 0.9, 0.97, 1 - 3e-3, 1 - 2e-4)
COARSE = (0.1, 0.5, 0.9)
_ABSOLUTE, _RELATIVE = 1e-13, 1e-12
_FAR = 81.0
_OUTWARDS = (0.0, 0.01, 0.06, 0.18, 0.44, 1.0, 2.25, 5.5, 16.0, _FAR)


def of_numbers(function: Function, low: float, high: float) -> complex:
    import scipy.integrate

    # The real and the imaginary part are integrated apart, and share their first samples.
    sample = functools.cache(function)
    real, imaginary = (
        scipy.integrate.quad(part, low, high, (), 1, _ABSOLUTE, _RELATIVE, 500)[0]
        for part in (lambda x: sample(x).real, lambda x: sample(x).imag)
    )
    return complex(real, imaginary)


def of_arrays(function: Function, low: float, high: float) -> Value:
    import scipy.integrate

    return scipy.integrate.quad_vec(function, low, high, epsabs=_ABSOLUTE, epsrel=_RELATIVE)[0]


def _cuts(low: float, high: float, fractions: Sequence[float]) -> list[float]:
    if math.isfinite(low) and math.isfinite(high):
        return [low + (high - low) * fraction for fraction in fractions]
    origin = next(filter(math.isfinite, (low, high)), 0.0)
    return [origin + side * distance for side in (-1, 1) for distance in _OUTWARDS]


def _piece(rule: Function, function: Function, low: float, high: float) -> Value:
    if math.isfinite(low) == math.isfinite(high):
        return rule(function, low, high)
    # A tail is stretched, so that its samples go on from the spacing of the piece before it.
    start, step = (low, _FAR) if math.isfinite(low) else (high, -_FAR)
    return rule(lambda x: function(start + step * x) * _FAR, 0, math.inf)


@functools.cache
def _gauss_rules() -> tuple[Array, Array]:
    """The points of two rules on a range from 0 to 1, and a column of weights for each."""
    (points, fine), (others, coarse) = map(np.polynomial.legendre.leggauss, (21, 14))
    weights = np.zeros((len(fine) + len(coarse), 2))
    weights[: len(fine), 0], weights[len(fine) :, 1] = fine, coarse
    return (np.concatenate([points, others]) + 1) / 2, weights / 2


def _smooth_pieces(
    formula: Function | None, edges: list[float]
) -> tuple[Value, list[tuple[float, float]]]:
    """The sum of the pieces that one call on all points settles, and the ends of the others."""
    pieces = list(itertools.pairwise(edges))
    if formula is None:
        return 0, pieces
    shares, weights = _gauss_rules()
    ends = np.array(edges, float)[:, None]
    widths = ends[1:] - ends[:-1]
    samples = at_all_points(formula, ends[:-1] + widths * shares)
    if samples is None:
        return 0, pieces
    fine, coarse = (samples @ weights * widths).T
    is_rough = ~(abs(fine - coarse) < _ABSOLUTE + _RELATIVE * abs(fine))
    return fine[~is_rough].sum(), list(itertools.compress(pieces, is_rough.tolist()))


def in_pieces(
    rule: Function,
    function: Function,
    low: float,
    high: float,
    fractions: Sequence[float] = FINE,
    stops: Sequence[float] = (),
    formula: Function | None = None,
) -> Value:
    """The sum of `rule` over the pieces of a range, which is also cut at `stops`.

    `formula` is `function` before its argument and result are converted.
    """
    if high < low:
        return -in_pieces(rule, function, high, low, fractions, stops, formula)
    if not low < high:
        return rule(function, low, high) if low == high else math.nan
    inside = sorted({x for x in (*_cuts(low, high, fractions), *stops) if low < x < high})
    try:
        with np.errstate(all="ignore"):
            smooth, pieces = _smooth_pieces(formula, [low, *inside, high])
            total = sum((_piece(rule, function, *ends) for ends in pieces), smooth)
    except OverflowError:
        total = math.nan
    # Far out in a tail, a function that has died away may be computed as Inf * 0.
    return total if np.isfinite(total).all() else rule(function, low, high)


def along_path(rule: Function, function: Function, corners: Array) -> Value:
    """The integral along straight lines from corner to corner of the complex plane."""

    def along_line(start: complex, step: complex) -> Value:
        return step * in_pieces(rule, lambda share: function(start + share * step), 0, 1)

    return sum(map(along_line, corners[:-1], np.diff(corners)))
