"""Copying only as much of a struct or a cell as is going to be changed."""

from __future__ import annotations

import functools

import numpy as np

from .classes import Array, Value, iscell
from .indexing import copy

EVERY = "*"


def copy_along(value: Value, *paths: str) -> Value:
    """A copy whose own elements can be assigned, and so can those of the parts that `paths` name.

    A path reads like "layers.*.weights", where a star is each cell or each field. All else is
    shared with `value`, however large it is.
    """
    if isinstance(value, dict):
        struct = value.copy()
        for step, rests in _by_first_step(paths):
            for name in value if step == EVERY else value.keys() & {step}:
                struct[name] = copy_along(struct[name], *rests)
        return struct
    if not isinstance(value, np.ndarray):
        return copy(value)
    array = value.copy()
    for step, rests in _by_first_step(paths):
        for cells in _holding(array, step):
            copies = (copy_along(item, *rests) for item in cells.flat)
            cells[...] = np.fromiter(copies, object).reshape(cells.shape)
    return array


@functools.cache
def _by_first_step(paths: tuple[str, ...]) -> list[tuple[str, list[str]]]:
    rests: dict[str, list[str]] = {}
    for step, _, rest in (path.partition(".") for path in paths):
        rests.setdefault(step, []).extend([rest] if rest else [])
    return list(rests.items())


def _holding(array: Array, step: str) -> list[Array]:
    if iscell(array):
        return [array] if step == EVERY else []
    return [array[name] for name in array.dtype.names or () if step in (name, EVERY)]
