"""Finding and sorting. Positions are doubles that count from 1, as in MATLAB."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from .classes import (
    Array,
    Value,
    as_array,
    as_int,
    as_numbers,
    as_scalar,
    iscell,
    issparse,
    narrowed,
    tidy,
)
from .dimensions import (
    along,
    choice,
    elements,
    first,
    is_row,
    keeps_sparse,
    named_options,
    subscripts,
    text_rows,
    whole_numbers,
)
from .elementary import held_like, is_double_scalar
from .sparse_storage import as_csc

_DIRECTIONS = ("ascend", "descend")


def find(x: Value, count: Value = None, end: str = "first", *, nargout: int = 1) -> Value:
    places, values, shape = _nonzero(x)
    if count is not None:
        limit = int(min(as_scalar(count), len(places)))
        from_start = choice(end, "first", "last") == "first"
        kept = slice(limit) if from_start else slice(len(places) - limit, None)
        places, values = places[kept], values[kept]
    layout = (1, -1) if len(shape) == 2 and shape[0] == 1 else (-1, 1)
    if not places.size and shape in ((0, 0), (1, 1)):
        layout = (0, 0)
    if nargout < 2:
        return (places + 1.0).reshape(layout)
    columns, rows = np.divmod(places, max(shape[0], 1))
    found = (rows + 1.0).reshape(layout), (columns + 1.0).reshape(layout), values.reshape(layout)
    return found[:nargout]


def _nonzero(x: Value) -> tuple[Array, Array, tuple[int, ...]]:
    if issparse(x):
        matrix = as_csc(x)
        (kept,) = matrix.data.nonzero()
        places = matrix.indices[kept]
        if matrix.shape[1] > 1:
            columns = matrix.indptr[1:].searchsorted(kept, "right")
            places = columns * matrix.shape[0] + places
        return places, matrix.data[kept], matrix.shape
    array = as_array(x)
    flat = array.ravel(order="F") if array.dtype == bool else elements(array)
    (places,) = flat.nonzero()
    return places, flat[places], array.shape


def nnz(x: Value) -> int:
    return int(x.count_nonzero() if issparse(x) else np.count_nonzero(as_numbers(x)))


def nonzeros(x: Value) -> Array:
    return _nonzero(x)[1].reshape(-1, 1)


def sort_keys(array: Array) -> Array:
    """Real numbers that order as MATLAB orders `array`: complex by size and then by angle."""
    if iscell(array):
        texts = np.array(text_rows(array), dtype=object)
        return np.unique(texts, return_inverse=True)[1].reshape(array.shape, order="F")
    if (array := narrowed(array)).dtype.kind != "c":
        return array if array.dtype == bool else as_numbers(array).reshape(array.shape)
    return _by_size(array)


def _by_size(array: Array) -> Array:
    ranks = np.unique(np.abs(array) + 1j * np.angle(array), return_inverse=True)[1]
    return np.where(np.isnan(array), np.nan, ranks.reshape(array.shape))


def _stable_order(keys: Array, axis: int, descending: bool) -> Array:
    if not descending:
        return keys.argsort(axis, kind="stable")
    backwards = (slice(None),) * axis + (slice(None, None, -1),)
    return keys.shape[axis] - 1 - keys[backwards].argsort(axis, kind="stable")[backwards]  # type: ignore[no-any-return]


@keeps_sparse
def sort(x: Value, *options: Value, nargout: int = 1) -> Value:
    """Equal elements keep their order in both directions. NaN counts as the largest."""
    if nargout < 2 and not options and isinstance(x, np.ndarray) and x.dtype.kind in "biuf":
        return np.sort(*along(as_array(x)))
    if nargout < 2 and not options and isinstance(x, str):
        return "".join(sorted(x))
    rest = list(options)
    array, axis = along(as_array(x), rest.pop(0) if rest and not isinstance(rest[0], str) else None)
    descending = len(rest) % 2 == 1 and choice(rest.pop(0), *_DIRECTIONS) == "descend"
    if not rest and array.dtype.kind in "biuf" and array.size == array.shape[axis]:
        order = _stable_order(array, axis, descending)
        return first(nargout, as_array(array.take(order)), as_array(order + 1.0))
    named = named_options(rest, MissingPlacement="auto", ComparisonMethod="auto")
    method = choice(named["ComparisonMethod"], "auto", "real", "abs")
    keys = array if method == "real" else (_by_size if method == "abs" else sort_keys)(array)
    order = _stable_order(keys, axis, descending)
    if (place := choice(named["MissingPlacement"], "auto", "first", "last")) != "auto":
        later = np.isnan(np.take_along_axis(keys, order, axis)) ^ (place == "first")
        order = np.take_along_axis(order, _stable_order(later, axis, False), axis)
    return first(nargout, tidy(np.take_along_axis(array, order, axis)), as_array(order + 1.0))


def _as_digits(array: Array, columns: Sequence[int]) -> Array | None:
    """Each row of small whole numbers as the digits of one number, so that one sort will do."""
    if array.dtype != float or not array.size or len(columns) < 2:
        return None
    base = 2 * np.abs(array).max() + 1
    if not len(columns) * np.log2(base) < 53 or (array != np.rint(array)).any():
        return None
    weights = np.zeros(array.shape[1])
    np.add.at(
        weights, np.abs(columns) - 1, np.sign(columns) * base ** np.arange(len(columns))[::-1]
    )
    digits: Array = array @ weights
    return digits


def row_order(array: Array, columns: Sequence[int]) -> Array:
    """The order of the rows by those 1-based columns, of which the negative ones descend."""
    if (digits := _as_digits(array, columns)) is not None:
        return np.argsort(digits, kind="stable")
    if len(columns) > 2 and array.dtype.kind == "f":
        # Where the first column has no ties, the others have no say.
        order = row_order(array, columns[:1])
        keys = array[order, abs(columns[0]) - 1]
        if not np.count_nonzero(keys[1:] == keys[:-1]) and np.count_nonzero(keys != keys) < 2:
            return order
    order = np.arange(len(array))
    for column in reversed(columns):
        keys = array[order, abs(column) - 1]
        if iscell(keys) and not all(isinstance(key, str) for key in keys):
            keys = np.array([as_scalar(key) for key in keys])
        order = order[_stable_order(sort_keys(keys), 0, column < 0)]
    return order


@keeps_sparse
def sortrows(x: Value, *options: Value, nargout: int = 1) -> Value:
    array = as_array(x)
    columns = list(range(1, array.shape[1] + 1))
    for option in options:
        if isinstance(option, str) or iscell(option):
            signs = [
                1 if choice(way, *_DIRECTIONS) == "ascend" else -1 for way in text_rows(option)
            ]
            columns = (np.abs(columns) * signs).tolist()
        else:
            columns = whole_numbers(option)
    order = row_order(array, columns)
    return first(nargout, tidy(array[order]), order[:, None] + 1.0)


def issorted(x: Value, option: str = "ascend") -> bool:
    way = choice(option, *_DIRECTIONS, "rows")
    order = (sortrows(x, nargout=2) if way == "rows" else sort(x, way, nargout=2))[1]
    return bool((np.diff(order, axis=int(is_row(order))) > 0).all())


def _folded(size: Value, count: int) -> list[int]:
    """`size` for that many subscripts: the last one runs through all remaining dimensions."""
    lengths = whole_numbers(size) + [1] * count
    return [*lengths[: count - 1], math.prod(lengths[count - 1 :])]


def sub2ind(size: Value, *subs: Value) -> Value:
    if len(subs) == np.size(size) == 2 and all(map(is_double_scalar, subs)):
        (row, column), (height, width) = map(as_int, subs), size.flat
        if 0 < row <= height and 0 < column <= width:
            return np.float64(row + (column - 1) * height)
    places = tuple(subscripts(each) for each in subs)
    if len({each.shape for each in places if each.size != 1}) > 1:
        raise ValueError("the subscripts of sub2ind must have the same size")
    if not all(each.size for each in places):
        return np.zeros(np.broadcast_shapes(*(each.shape for each in places)))
    return held_like(np.ravel_multi_index(places, _folded(size, len(subs)), order="F") + 1.0, *subs)


def ind2sub(size: Value, positions: Value, *, nargout: int = 1) -> Value:
    is_one = is_double_scalar(positions) and positions >= 1 and positions % 1 == 0
    rest: Value = int(positions) - 1 if is_one else subscripts(positions)
    subs: list[Value] = []
    for length in _folded(size, max(nargout, 1))[:-1]:
        rest, sub = divmod(rest, length) if length else np.divmod(rest, length)
        subs.append(sub)
    if is_one:
        return first(nargout, *[np.float64(sub + 1) for sub in (*subs, rest)])
    return first(nargout, *(held_like(sub + 1.0, positions) for sub in (*subs, rest)))
