"""Fourier transforms, convolution, filters, polynomials and interpolation."""

from __future__ import annotations

from pyport.translate.code import Code, call_text, elementwise, vector
from pyport.translate.rule import MANY, Call, Family
from pyport.translate.rules.results import (
    TWO_D,
    flat_shape,
    floating,
    floats,
    is_double_array,
    is_line,
    lying,
    mapped,
    only_with_outputs,
    operands,
    same_shape,
    with_line,
)
from pyport.translate.types import ANY, COLUMN, MATRIX, ROW, STRUCT, Type, shaped_like

FAMILY = Family("Signals, polynomials and interpolation")


def _spectrum(call: Call) -> Type:
    kind = call.types[0]
    shape = flat_shape(kind)
    if len(call.args) > 1:
        shape = (
            TWO_D if kind.is_2d and (len(call.args) == 2 or call.constant(2) in (1, 2)) else None
        )
    is_real = call.args[-1].constant == "symmetric"
    return floating(kind, shape=shape, real=is_real, vector=kind.is_vector and len(call.args) == 1)


@FAMILY.plain("fft", "compat.{}", _spectrum, arguments=(1, 3))
def _fft(call: Call) -> Code | None:
    """SciPy's spectrum of real numbers is exactly symmetric, so that its inverse is real."""
    x, *length = call.args
    if not _are_lines(x.type) or len(length) > 1:
        return None
    if not all(count.type.is_scalar for count in length):
        return None
    text = call_text("scipy.fft.fft", x.elements, *(count.integer for count in length))
    if length and not x.type.is_column and not x.type.count:
        # A row may be one number, which is padded as a column.
        return with_line(call, _spectrum(call).but(vector=True), text)
    return vector(text, _spectrum(call).but(shape=lying(x.type) if length else x.type.shape))


FAMILY.add("ifft fft2 ifft2 fftn ifftn", "compat.{}", _spectrum, arguments=(1, 4))


def _are_lines(*kinds: Type) -> bool:
    return all(kind.is_double and is_line(kind) for kind in kinds)


@FAMILY.plain("conv", "compat.conv", floats(TWO_D, vector=True), arguments=(2, 3))
def _conv(call: Call) -> Code | None:
    u, v = call.args[:2]
    if len(call.args) > 2 or not _are_lines(u.type, v.type) or u.type.is_row != v.type.is_row:
        return None
    # With one element a column is a row too, and then the result is that one element.
    result = floating(u.type, v.type, shape=lying(u.type))
    return vector(f"np.convolve({u.elements}, {v.elements})", result)


def _filtered(call: Call) -> list[Type]:
    signal = call.types[2]
    result = floating(*call.types[:4], shape=flat_shape(signal), vector=signal.is_vector)
    return [result, result.but(shape=None, vector=False)]


FAMILY.add("conv2 filter2", "compat.{}", floats(TWO_D), arguments=(2, 4))
FAMILY.add("convn", "compat.{}", floats(), arguments=(2, 3))
FAMILY.add("filter", "compat.filter_signal", _filtered, arguments=(3, 5), outputs=2)
FAMILY.add("unwrap detrend", "compat.{}", same_shape, arguments=(1, 3))
FAMILY.add("hamming hann hanning blackman bartlett", "compat.{}", COLUMN, arguments=(1, 2))


def _evaluated(call: Call) -> Type:
    p, x = call.types[:2]
    return mapped(x).but(classes=mapped(p, x).classes | {"double"}, real=floating(p, x).real)


@FAMILY.plain(
    "polyval", "compat.polyval", lambda call: [_evaluated(call)] * 2, arguments=(2, 4), outputs=2
)
def _polyval(call: Call) -> Code | None:
    p, x = call.args[:2]
    if len(call.args) > 2 or call.nargout > 1 or not (is_double_array(p.type) and x.type.is_double):
        return None
    # Without coefficients, NumPy's value at a scalar is no scalar.
    if not (x.type.array or p.type.count):
        return None
    coefficients = p.elements.replace("{", "{{").replace("}", "}}")
    result = shaped_like(x.type, real=p.type.real and x.type.real)
    return elementwise(f"np.polyval({coefficients}, {{}})", result, x)


def _coefficients(call: Call) -> list[Type]:
    return [floats((1, None))(call)] * 2


def _fitted(call: Call) -> list[Type]:
    return [
        floating(*call.types[:2], shape=(1, None)),
        STRUCT,
        floating(*call.types[:2], shape=(2, 1)),
    ]


FAMILY.add("polyfit", "compat.{}", _fitted, arguments=(3, 3), outputs=3)
FAMILY.add("polyder", "compat.{}", _coefficients, arguments=(1, 2), outputs=2)
FAMILY.add("polyint", "compat.{}", _coefficients, arguments=(1, 2))
FAMILY.add("poly", "compat.{}", _coefficients, arguments=(1, 1))
FAMILY.add("residue", "compat.{}", [MATRIX.but(real=False)] * 3, arguments=(2, 3), outputs=3)
FAMILY.add("cplxpair", "compat.{}", same_shape, arguments=(1, 1), note="vectors")
FAMILY.add("fftfilt", "compat.{}", lambda call: floating(*call.types[:2]), arguments=(2, 3))
FAMILY.add("polyvalm", "compat.{}", floats(TWO_D), arguments=(2, 2))
FAMILY.add("roots", "compat.{}", floats((None, 1), real=False), arguments=(1, 1))
FAMILY.add(
    "deconv",
    "compat.{}",
    lambda call: [floats(TWO_D, vector=True)(call)] * 2,
    arguments=(2, 2),
    outputs=2,
)


def _interpolated(call: Call) -> Type:
    kinds = operands(call)
    has_points = len(kinds) > 2 and not any(kind.is_text for kind in call.types[:3])
    if not has_points or not kinds[1].is_vector or not all(kind.is_number for kind in kinds):
        return floating(*kinds)
    return floating(*kinds, shape=flat_shape(kinds[2]), vector=kinds[2].is_vector)


FAMILY.add("interp1 interp1q", "compat.interp1", _interpolated, arguments=(2, 5))
FAMILY.add("interp2 interp3", "compat.interp2", floats(), arguments=(1, 9))
FAMILY.add("interpn", "compat.{}", floats(), arguments=(1, MANY))
FAMILY.add(
    "griddata",
    "compat.{}",
    lambda call: [floats()(call)] * 3,
    arguments=(5, 6),
    outputs=3,
    note="linear, nearest and v4",
)
FAMILY.add(
    "spline pchip",
    "compat.{}",
    lambda call: _interpolated(call) if call.args[2:] else STRUCT,
    arguments=(2, 3),
)
FAMILY.add("mkpp", "compat.{}", STRUCT, arguments=(2, 3))
FAMILY.add("unmkpp", "compat.{}", ANY, arguments=(1, 1), outputs=5)
FAMILY.add("ppval", "compat.{}", floats(), arguments=(2, 2))
FAMILY.add("interpft dct idct medfilt1", "compat.{}", floats(), arguments=(1, 2))
FAMILY.add("hilbert", "compat.{}", lambda call: same_shape(call).but(real=False), arguments=(1, 1))
FAMILY.add("butter", "compat.{}", [ROW, ROW], arguments=(2, 4), outputs=2)
FAMILY.add("filtfilt", "compat.{}", _filtered, arguments=(3, 3))


@FAMILY.plain(
    "freqz", "compat.{}", [MATRIX.but(real=False), MATRIX], arguments=(1, 5), outputs=2, quiet=True
)
def _freqz(call: Call) -> Code | None:
    return None if call.nargout else Code(call_text("compat.plot_response", *call.args))


FAMILY.add(
    "xcorr",
    "compat.{}",
    lambda call: [floats(TWO_D, vector=True)(call), ROW],
    arguments=(1, 4),
    outputs=2,
    note="vectors",
)
FAMILY.add(
    "findpeaks",
    "compat.{}",
    [MATRIX.but(vector=True)] * 2,
    only_with_outputs,
    arguments=(1, MANY),
    outputs=2,
)
