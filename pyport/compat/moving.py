"""Statistics of a window that slides along a dimension."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from . import descriptive, extremes, reductions
from .classes import Array, Value, as_array, as_scalar
from .dimensions import (
    Function,
    along,
    as_floats,
    choice,
    elements,
    finished,
    named_options,
    split_flags,
)
from .reductions import reduction_options

_ELEMENTS_AT_ONCE = 1 << 20


def _windows(columns: Array, reach: tuple[int, int], filler: float) -> Array:
    """A view whose first axis runs through a window, and whose second picks the window."""
    padded = np.pad(columns, (reach, (0, 0)), constant_values=filler)
    return np.lib.stride_tricks.sliding_window_view(padded, sum(reach) + 1, 0).transpose(2, 0, 1)


def _slid(
    statistic: Function, columns: Array, reach: tuple[int, int], ends: Value, omits: bool
) -> Array:
    way = choice(ends, "shrink", "discard", "fill") if isinstance(ends, str) else None
    windows = _windows(columns, reach, math.nan if way else as_scalar(ends))
    spoilt = _windows(np.isnan(columns) & (not omits), reach, way == "fill" and not omits).any(
        axis=0
    )
    result = np.empty_like(columns)
    batch = max(_ELEMENTS_AT_ONCE // max(windows[:, 0].size, 1), 1)
    for start in range(0, len(columns), batch):
        some = result[start : start + batch]
        some[:] = statistic(windows[:, start : start + batch].reshape(len(windows), -1)).reshape(
            some.shape
        )
    result[spoilt] = np.nan
    return result[reach[0] : max(len(result) - reach[1], 0)] if way == "discard" else result


def _moving(function: Function, *leading: Value, omits: bool = False) -> Function:
    """`leading` are the arguments of `function` before the dimension; a 0 is a default weight."""

    def moving(x: Value, window: Value, *options: Value) -> Value:
        has_weight = leading == (0,) and bool(options) and not isinstance(options[0], str)
        before = options[:1] if has_weight else leading
        options, ends = _split_ends(options[has_weight:])
        dimension, flags = reduction_options(options)
        array, axis = along(finished(as_floats(x)), dimension)
        if not array.size:
            return as_array(array.copy())
        lengths = elements(window).astype(int).tolist()
        back, ahead = lengths if len(lengths) == 2 else (lengths[0] // 2, (lengths[0] - 1) // 2)
        lines = np.moveaxis(array, axis, 0)
        result = _slid(
            lambda windows: function(windows, *before, 1, "omitnan"),
            lines.reshape(len(lines), -1),
            (back, ahead),
            ends,
            "omitnan" in flags or (omits and not flags),
        )
        return as_array(np.moveaxis(result.reshape(len(result), *lines.shape[1:]), 0, axis))

    return moving


def _split_ends(options: Sequence[Value]) -> tuple[tuple[Value, ...], Value]:
    has_pair = len(options) > 1 and isinstance(options[-2], str)
    at = len(options) - 2 * has_pair
    return tuple(options[:at]), named_options(options[at:], Endpoints="shrink")["Endpoints"]


movmean, movmedian = _moving(reductions.mean), _moving(descriptive.median)
movsum, movprod = _moving(reductions.sum), _moving(reductions.prod)
movvar, movstd = _moving(descriptive.var, 0), _moving(descriptive.std, 0)
movmax, movmin = _moving(extremes.max, None, omits=True), _moving(extremes.min, None, omits=True)


def smooth(y: Value, *arguments: Value) -> Array:
    """A moving mean whose window narrows towards the ends, so that it stays centred."""
    spans, values = split_flags(arguments, "moving")[0], elements(y)
    if len(spans) > 1 or np.isnan(values).any():
        raise NotImplementedError("smooth takes only numbers at even steps")
    span, count = as_scalar(*spans or [5]), len(values)
    widest = ((math.ceil(span * count) if span < 1 else math.floor(span)) - 1) // 2
    reaches = ((k, min(widest, k, count - 1 - k)) for k in range(count))
    return np.array([values[k - n : k + n + 1].mean() for k, n in reaches], float)[:, None]
