"""Rounding and remainders."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from .classes import (
    Array,
    Value,
    aligned,
    as_array,
    as_int,
    as_numbers,
    as_scalar,
    cast,
    result_dtype,
)
from .dimensions import Function, as_reals, choice
from .elementary import held_like, is_double_scalar, mapping

# Adding a half itself would round the number just below it up too.
_ALMOST_HALF = {code: np.nextafter(np.array(0.5, code), 0) for code in "df"}
_EPS = {code: np.finfo(code).eps for code in "df"}


def _by_parts(function: Function) -> Function:
    """`function` of real floats, for integers and complex numbers too."""

    def rounded(x: Array) -> Any:
        if x.dtype.kind != "c":
            return function(x) if x.dtype.kind == "f" else x.copy()
        result = function(x.real).astype(x.dtype)
        result.imag = function(x.imag)
        return result

    return rounded


def _halves_away(x: Array) -> Any:
    return np.trunc(x + np.copysign(_ALMOST_HALF[x.dtype.char], x))


def _nearest(x: float) -> float:
    whole = math.trunc(x)
    return whole + math.copysign(abs(x - whole) >= 0.5, x)


floor = mapping(_by_parts(np.floor), math.floor, takes=as_numbers)
ceil = mapping(_by_parts(np.ceil), lambda x: math.copysign(math.ceil(x), x), takes=as_numbers)
fix = mapping(_by_parts(np.trunc), lambda x: math.copysign(math.trunc(x), x), takes=as_numbers)
_round = mapping(_by_parts(_halves_away), _nearest, takes=as_numbers)


def round(x: Value, digits: Value = None, kind: str = "decimals") -> Value:
    """Halves go away from zero, where NumPy's go to the even neighbour."""
    if digits is None:
        return _round(x)
    significant = choice(kind, "decimals", "significant") == "significant"

    def to_digits(values: Array) -> Any:
        places = np.full_like(values, as_int(digits))
        if significant:
            places -= np.floor(np.log10(np.abs(values))) + 1
        scale = 10 ** np.abs(places)
        finer, coarser = _halves_away(values * scale) / scale, _halves_away(values / scale) * scale
        result = np.where(places >= 0, finer, coarser)
        return np.where(np.isfinite(result), result, values)

    return mapping(_by_parts(to_digits), takes=as_numbers)(x)


def mod(x: Value, y: Value) -> Value:
    """The remainder with the sign of `y`; `mod(x, 0)` is `x`."""
    if is_double_scalar(x) and is_double_scalar(y) and y % 1 == 0:
        return x % y if y else x + y
    return _remainder(x, y, floored=True)


def rem(x: Value, y: Value) -> Value:
    """The remainder with the sign of `x`."""
    if is_double_scalar(x) and is_double_scalar(y) and x >= 0 < y and y % 1 == 0:
        return np.float64(x % y)
    return _remainder(x, y, floored=False)


def _is_nearly_whole(quotient: Value, whole: Value, eps: Value) -> Value:
    """A quotient that is whole but for rounding counts as exact: `mod(0.3, 0.1)` is 0."""
    return abs(quotient - whole) < eps * abs(whole)


def _remainder(x: Value, y: Value, *, floored: bool) -> Value:
    if is_double_scalar(x) and is_double_scalar(y) and y % 1 > 0 and math.isfinite(ratio := x / y):
        times = math.floor(ratio) if floored else math.trunc(ratio)
        return np.float64(
            0 if _is_nearly_whole(ratio, _nearest(ratio), 2.0**-52) else x - y * times
        )
    if type(x) is np.ndarray and x.dtype.char == "d" and is_double_scalar(y) and 0 < y < math.inf:
        return (_by_fractions if y % 1 else _by_whole_numbers)(as_array(x), y, floored)
    a, b = aligned(as_numbers(x), as_numbers(y))
    if a.dtype.char != "d" or b.dtype.char != "d":
        dtype = result_dtype(a, b)
        a, b = cast(a, dtype), cast(b, dtype)
    result = _by_whole_numbers(a, b, floored)
    if b.dtype.kind == "f" and np.count_nonzero(fractional := abs(b) > np.floor(abs(b))):
        result = np.where(fractional, _by_fractions(a, b, floored), result)
    has_zeros = floored and np.count_nonzero(b) < b.size
    return held_like(np.where(b == 0, a, result) if has_zeros else result, x, y)


@np.errstate(all="ignore")
def _by_whole_numbers(a: Array, b: Value, floored: bool) -> Any:
    return np.mod(a, b) if floored else np.fmod(a, b)


@np.errstate(all="ignore")
def _by_fractions(a: Array, b: Value, floored: bool) -> Any:
    quotient = a / b
    rest = a - b * (np.floor(quotient) if floored else np.trunc(quotient))
    rest[_is_nearly_whole(quotient, np.rint(quotient), _EPS[a.dtype.char])] = 0
    return rest


def idivide(x: Value, y: Value, rounding: str = "fix") -> Value:
    a, b = aligned(as_numbers(x), as_numbers(y))
    ways: dict[str, Function] = {"fix": np.trunc, "floor": np.floor, "ceil": np.ceil}
    way = ways.get(choice(rounding, *ways, "round"), _halves_away)
    with np.errstate(all="ignore"):
        return held_like(cast(way(a / b), result_dtype(a, b)), x, y)


def _fraction(number: float, tolerance: float) -> tuple[float, float]:
    """The first convergent of the continued fraction, by nearest quotients, that is near enough."""
    if not math.isfinite(number):
        return math.copysign(1, number) if math.isinf(number) else 0, 0
    (n, d), (last_n, last_d), rest = (1.0, 0.0), (0.0, 1.0), number
    while True:
        whole = _nearest(rest)
        (n, d), (last_n, last_d) = (whole * n + last_n, whole * d + last_d), (n, d)
        if rest == whole or abs(n / d - number) <= max(tolerance, math.ulp(number)):
            return n * math.copysign(1, d), abs(d)
        rest = 1 / (rest - whole)


def rat(x: Value, tolerance: Value = None, *, nargout: int = 1) -> Value:
    """Numerators and denominators."""
    if nargout < 2:
        raise NotImplementedError("rat needs the two outputs [n, d]")
    array = as_reals(x)
    limit = 1e-6 * np.abs(array[np.isfinite(array)]).sum() if tolerance is None else tolerance
    parts = np.vectorize(_fraction, otypes=[float, float])(array, as_scalar(limit))
    return tuple(parts)
