"""Functions of each element. A scalar gives a scalar, and an array an array."""

from __future__ import annotations

import builtins
import math
from typing import Any

import numpy as np

from .classes import (
    Array,
    Value,
    aligned,
    as_array,
    as_numbers,
    as_scalar,
    cast,
    iscell,
    issparse,
    narrowed,
    result_dtype,
)
from .dimensions import Function, as_floats, as_sparse, choice, first
from .operators import power
from .plot_handles import is_graphics

_SCALARS = (int, float, complex, np.generic)


def held_like(result: Array, *arguments: Value) -> Value:
    """`result` as a scalar if all the arguments are, and sparse if one is."""
    are_scalars = True
    for each in arguments:
        if isinstance(each, np.ndarray):
            are_scalars = False
        elif issparse(each):
            return as_sparse(result)
        else:
            are_scalars = are_scalars and isinstance(each, _SCALARS)
    return result.flat[0] if are_scalars else as_array(result)


def is_double_scalar(x: Value) -> bool:
    return isinstance(x, float) or type(x) is int


def _handles_as_numbers(x: Value) -> Array:
    """An array for graphics handles is often filled with NaN first."""
    if iscell(x) and any(map(is_graphics, x.flat)):
        return np.array([0.0 if is_graphics(each) else each for each in x.flat]).reshape(x.shape)
    return np.zeros((1, 1)) if is_graphics(x) else as_floats(x)


def mapping(
    function: Function,
    quick: Function | None = None,
    held: type = np.float64,
    *,
    takes: Function = as_floats,
) -> Function:
    """`function` of an array as `takes` gives it. `quick` serves the floats that it can."""

    def mapped(x: Value) -> Value:
        if quick and is_double_scalar(x):
            try:
                return held(quick(x))
            except (ValueError, OverflowError):
                pass
        return of_any(x)

    @np.errstate(all="ignore")
    def of_any(x: Value) -> Value:
        if issparse(x) and not function(np.zeros(1))[0]:
            stored = as_sparse(x)
            stored.data = narrowed(function(as_numbers(stored.data).ravel()))
            return as_sparse(stored)
        return held_like(narrowed(function(narrowed(takes(x)))), x)

    return mapped


def pairing(function: Function, quick: Function | None = None) -> Function:
    """`function` of two arrays of floats, for any two values that expand to one size."""

    def paired(x: Value, y: Value) -> Value:
        if quick and is_double_scalar(x) and is_double_scalar(y):
            return np.float64(quick(x, y))
        a, b = aligned(as_floats(x), as_floats(y))
        with np.errstate(all="ignore"):
            result = narrowed(function(a, b))
        return held_like(cast(result, result_dtype(a, b)), x, y)

    return paired


def _beyond(function: Function, low: float, high: float = math.inf) -> Function:
    """`function`, giving complex results for real numbers outside its real domain."""

    def extended(x: Array) -> Any:
        if x.dtype.kind == "c" or not x.size:
            return function(x)
        # These two stop at a NaN, which then leaves the question open.
        is_within = low <= x.item(x.argmin()) and x.item(x.argmax()) <= high
        if is_within or not np.count_nonzero((x < low) | (x > high)):
            return function(x)
        return np.where(np.isnan(x), x, function(x + np.complex64(0)))

    return extended


def _across_cut(function: Function) -> Function:
    """`arcsin` or `arccos` with MATLAB's side of the branch cut, which is below it for x > 1."""
    extended = _beyond(function, -1, 1)

    def below_cut(x: Array) -> Any:
        y = extended(x)
        return np.where((x.imag == 0) & (x.real > 1), y.conj(), y) if y.dtype.kind == "c" else y

    return below_cut


def _magnitude(x: Array) -> Array:
    return np.abs(np.maximum(x, -np.iinfo(x.dtype).max) if x.dtype.kind == "i" else x)


def _sine_of_degrees(x: Array, quarter_turns: int = 0) -> Any:
    """Exact at multiples of 90."""
    turns = np.round(x / 90)
    rest = (x - turns * 90) * (np.pi / 180)
    # NumPy's `%` takes longer than the sine.
    halves = np.floor((turns := turns + quarter_turns) / 2)
    sign = 1 - 2 * (halves - 2 * np.floor(halves / 2))
    return np.where(turns == 2 * halves, np.sin(rest), np.cos(rest)) * sign + 0


def _in_degrees(function: Function) -> Function:
    return mapping(lambda x: function(x) * (180 / np.pi))


def _wrapping(low: float, turn: float) -> Function:
    """Into one turn from `low`. Whole turns above it go to the upper end."""

    def wrapped(x: Array) -> Any:
        rest = (x - low) % turn
        rest[(rest == 0) & (x > low)] = turn
        return np.where((x < low) | (x > low + turn), rest + low, x)

    return mapping(wrapped)


def _real_only(function: Function) -> Function:
    def checked(*arguments: Value) -> Value:
        result = function(*arguments)
        if np.iscomplexobj(result):
            raise ValueError("the result is complex")
        return result

    return checked


def _next_exponent(x: Array) -> Any:
    fraction, exponent = np.frexp(np.abs(x))
    return np.where(np.isfinite(x), exponent - (fraction == 0.5), np.abs(x)).astype(fraction.dtype)


def _real_root(x: Array, n: Array) -> Any:
    if ((x < 0) & (n % 2 != 1)).any():
        raise ValueError("nthroot of a negative number needs an odd whole n")
    root = np.sign(x) * np.abs(x) ** (1 / n)
    # One Newton step makes perfect powers exact.
    better = root - (root**n - x) / (n * root ** (n - 1))
    return np.where(np.isfinite(better), better, root)


_arcsin, _arccos = _across_cut(np.arcsin), _across_cut(np.arccos)
_arccosh, _arctanh = _beyond(np.arccosh, 1), _beyond(np.arctanh, -1, 1)
_log2 = mapping(_beyond(np.log2, 0), math.log2)

abs = mapping(_magnitude, builtins.abs, takes=as_numbers)
sign = mapping(np.sign, lambda x: 1 if x > 0 else -1 if x < 0 else x, takes=as_numbers)
heaviside = mapping(lambda x: np.heaviside(x, 0.5))
real = mapping(lambda x: x.real.copy(), float, takes=as_numbers)
imag = mapping(lambda x: x.imag.copy(), takes=as_numbers)
conj = mapping(np.conj, float, takes=as_numbers)
angle = mapping(np.angle)
sqrt = mapping(_beyond(np.sqrt, 0), math.sqrt)
cbrt = mapping(np.cbrt)
exp = mapping(np.exp, math.exp)
expm1 = mapping(np.expm1, math.expm1)
log = mapping(_beyond(np.log, 0), math.log)
log10 = mapping(_beyond(np.log10, 0), math.log10)
log1p = mapping(_beyond(np.log1p, -1), math.log1p)
realsqrt = _real_only(sqrt)
reallog = _real_only(log)
nextpow2 = mapping(_next_exponent)
sin = mapping(np.sin, math.sin)
cos = mapping(np.cos, math.cos)
tan = mapping(np.tan, math.tan)
sec = mapping(lambda x: 1 / np.cos(x))
csc = mapping(lambda x: 1 / np.sin(x))
cot = mapping(lambda x: 1 / np.tan(x))
asin = mapping(_arcsin, math.asin)
acos = mapping(_arccos, math.acos)
atan = mapping(np.arctan, math.atan)
asec = mapping(lambda x: _arccos(1 / x))
acsc = mapping(lambda x: _arcsin(1 / x))
acot = mapping(lambda x: np.arctan(1 / x))
sinh = mapping(np.sinh, math.sinh)
cosh = mapping(np.cosh, math.cosh)
tanh = mapping(np.tanh, math.tanh)
sech = mapping(lambda x: 1 / np.cosh(x))
csch = mapping(lambda x: 1 / np.sinh(x))
coth = mapping(lambda x: 1 / np.tanh(x))
asinh = mapping(np.arcsinh, math.asinh)
acosh = mapping(_arccosh, math.acosh)
atanh = mapping(_arctanh, math.atanh)
sind = mapping(_sine_of_degrees)
cosd = mapping(lambda x: _sine_of_degrees(x, 1))
tand = mapping(lambda x: _sine_of_degrees(x) / _sine_of_degrees(x, 1))
cotd = mapping(lambda x: _sine_of_degrees(x, 1) / _sine_of_degrees(x))
secd = mapping(lambda x: 1 / _sine_of_degrees(x, 1))
cscd = mapping(lambda x: 1 / _sine_of_degrees(x))
asind = _in_degrees(_arcsin)
acosd = _in_degrees(_arccos)
atand = _in_degrees(np.arctan)
acotd = _in_degrees(lambda x: np.arctan(1 / x))
deg2rad = mapping(lambda x: x * (np.pi / 180), math.radians)
rad2deg = mapping(lambda x: x * (180 / np.pi), math.degrees)
acoth = mapping(lambda x: _arctanh(1 / x))
asech = mapping(lambda x: _arccosh(1 / x))
acsch = mapping(lambda x: np.arcsinh(1 / x))
sinpi = mapping(lambda x: _sine_of_degrees(x % 2 * 180))
cospi = mapping(lambda x: _sine_of_degrees(x % 2 * 180, 1))
db2mag, db2pow = mapping(lambda x: 10 ** (x / 20)), mapping(lambda x: 10 ** (x / 10))
mag2db, pow2db = mapping(lambda x: 20 * np.log10(x)), mapping(lambda x: 10 * np.log10(x))
wrapTo2Pi, wrapTo360 = _wrapping(0, 2 * np.pi), _wrapping(0, 360)
wrapToPi, wrapTo180 = _wrapping(-np.pi, 2 * np.pi), _wrapping(-180, 360)
sinc = mapping(np.sinc)
isnan = mapping(np.isnan, math.isnan, np.bool_, takes=_handles_as_numbers)
isinf = mapping(np.isinf, math.isinf, np.bool_)
isfinite = mapping(np.isfinite, math.isfinite, np.bool_)
atan2 = pairing(np.arctan2, math.atan2)
atan2d = pairing(lambda y, x: np.degrees(np.arctan2(y, x)))
hypot = pairing(lambda x, y: np.hypot(np.abs(x), np.abs(y)), math.hypot)
realpow = _real_only(power)
nthroot = pairing(_real_root)
_scaled = pairing(lambda fraction, exponent: fraction * np.exp2(np.trunc(exponent)))
_power_of_two = mapping(np.exp2)
_spacing = mapping(lambda x: np.spacing(np.abs(x)))


def log2(x: Value, *, nargout: int = 1) -> Value:
    if nargout < 2:
        return _log2(x)
    fraction, exponent = np.frexp(as_floats(x))
    return first(nargout, held_like(fraction, x), held_like(exponent.astype(fraction.dtype), x))


def pow2(x: Value, exponent: Value = None) -> Value:
    return _power_of_two(x) if exponent is None else _scaled(x, exponent)


def eps(x: Value = "double") -> Value:
    if isinstance(x, str):
        return np.finfo(choice(x, "double", "single")).eps
    return _spacing(x)


def xor(x: Value, y: Value) -> Value:
    a, b = aligned(as_numbers(x), as_numbers(y))
    return held_like((a != 0) ^ (b != 0), x, y)


def complex_of(x: Value, y: Value = 0.0) -> Value:
    """MATLAB's `complex`: the result stays complex even where its imaginary part is zero."""
    a, b = np.broadcast_arrays(*aligned(as_floats(x), as_floats(y)))
    result = a.astype(np.result_type(result_dtype(a, b), np.complex64))
    if a.dtype.kind != "c" or as_scalar(y):
        result.imag = b
    return held_like(result, x, y)


def db(x: Value, kind: str = "voltage") -> Value:
    level = mag2db(abs(x))
    return level / 2 if choice(kind, "voltage", "power") == "power" else level
