"""Enlarging arrays, in time that stays linear when a loop appends to them."""

from __future__ import annotations

import operator
import weakref
from typing import Any

import numpy as np

from .classes import Array, parts_holding_values

# For each buffer with room to spare, the view of it that was handed out last. Only that may grow.
_LATEST: dict[int, weakref.ref[Array]] = {}
# Copying fewer elements than this is quicker than keeping track of spare room.
_SMALL = 100
_LEAST_ROOM = 8


def blank(shape: tuple[int, ...], dtype: np.dtype[Any]) -> Array:
    """What MATLAB pads with: zeros, missing strings, or `[]` in each cell or field."""
    result = np.zeros(shape, dtype)
    if dtype.kind == "T":
        result[...] = np.nan
    elif dtype.hasobject:
        for cells in parts_holding_values(result):
            cells.fill(np.zeros((0, 0)))
    return result


def grown(array: Array, shape: tuple[int, ...]) -> Array:
    """`array`, padded to `shape`. The result may share memory with it."""
    if array.size < _SMALL:
        return padded(array, shape)
    buffer: Any = array.base
    latest = _LATEST.get(id(buffer))
    if not (latest and latest() is array and all(map(operator.le, shape, buffer.shape))):
        buffer = _with_room(array, shape)
    result: Array = buffer[tuple(map(slice, shape))]
    key = id(buffer)
    _LATEST[key] = weakref.ref(result, lambda _: _LATEST.pop(key, None))
    return result


def _with_room(array: Array, shape: tuple[int, ...]) -> Array:
    pairs = zip(array.shape, shape, strict=True)
    room = [new if new == old else max(new, old * 3 // 2, _LEAST_ROOM) for old, new in pairs]
    return padded(array, tuple(room))


def padded(array: Array, shape: tuple[int, ...]) -> Array:
    """A new array of `shape`, with `array` in its first corner."""
    result = blank(shape, array.dtype)
    if array.size:
        result[tuple(map(slice, array.shape))] = array
    return result
