"""The colon operator."""

from __future__ import annotations

import math
import sys

import numpy as np

from .classes import (
    REAL_DOUBLES,
    Array,
    Value,
    as_chars,
    as_numbers,
    cast,
    ischar,
    result_dtype,
    tidy,
)


def steps(first: float, step: float, last: float) -> Array:
    """`first:step:last` as a 1-D array. Fractions reach `last` despite rounding."""
    if math.isnan(first + step + last) and not math.isinf(step):
        return np.array([np.nan])
    if step == 0 or (last < first if step > 0 else last > first):
        return np.zeros(0)
    if step > 0 == step % 1 == first % 1:
        last = math.floor(last)
    count = math.floor((last - first) / step + 0.5)
    slack = 2 * sys.float_info.epsilon * max(abs(first), abs(last))
    if count and math.copysign(1, step) * (first + count * step - last) > slack:
        count -= 1
    if not count:
        return np.array([float(first)])
    if step == 1 and abs(first) + count < 2**53 and first % 1 == 0:
        values = np.arange(first + 0.0, first + count + 1)
    else:
        values = first + step * np.arange(count + 1.0)
    if math.copysign(1, step) * (first + count * step - last) > 0:
        values[-1] = last
    return values


def loop_limit(last: Value) -> int:
    """Where `first:last` ends for a whole `first`. MATLAB reads only one element of `last`."""
    if type(last) in REAL_DOUBLES:
        return math.floor(float(last))
    numbers = as_numbers(last)
    return math.floor(numbers.flat[0].real) if numbers.size else -sys.maxsize


def colon(*limits: Value) -> Value:
    """`first:last` or `first:step:last`, of any class."""
    if REAL_DOUBLES.issuperset(map(type, limits)):
        return _row(*map(float, limits))
    arrays = [as_numbers(limit) for limit in limits]
    numbers = [float(array.item(0).real) for array in arrays if array.size]
    if len(numbers) < len(limits):
        return np.zeros((1, 0))
    row = _row(*numbers)
    if ischar(limits[0]) and ischar(limits[-1]):
        return tidy(as_chars(row))
    return row if (dtype := result_dtype(*arrays)).char == "d" else cast(row, dtype)


def _row(first: float, *rest: float) -> Array:
    return steps(first, rest[0] if len(rest) == 2 else 1, rest[-1])[None]
