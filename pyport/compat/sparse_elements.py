"""Blocks of sparse matrices, mostly by 0-based positions that lie inside them.

SciPy's own subscripts are slow on the elements, lines and small blocks that loops work through.
"""

from __future__ import annotations

import warnings
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from typing import Any, TypeAlias

import numpy as np

from .classes import Array, Value, as_array
from .sparse_kernels import made_full
from .sparse_operators import transposed
from .sparse_storage import (
    SMALL,
    Sparse,
    as_csc,
    enlarge,
    entries,
    from_columns,
    from_entries,
    from_full,
    from_number,
    from_parts,
    is_small,
    without_zeros,
)
from .subscripts import few_in_matrix, is_colon, is_list, whole_number, within

_Picks: TypeAlias = Array | Sequence[int] | None
"""Positions along an axis, or None for all."""

# Up to this many elements are written one by one.
_FEW = 200
# Searching for more elements than this takes longer than making a small matrix full.
_SEARCHED = 12
# Up to this size, a block is quickest to cut out of the full matrix.
_MADE_FULL = 4 * SMALL


def _line(matrix: Sparse, row: Value, column: Value) -> Sparse | None:
    """One element, a row or adjacent columns. None for anything else."""
    height, width = matrix.shape
    if type(column) is range:
        is_adjacent = column.step == 1 and 0 < column.start < column.stop <= width + 1
        is_whole = is_adjacent and is_colon(row)
        return _adjacent(matrix, column.start - 1, column.stop - 1) if is_whole else None
    i, j = whole_number(row), whole_number(column)
    if not 0 < j <= width:
        return _row(matrix, i - 1) if 0 < i <= height and is_colon(column) else None
    if 0 < i <= height:
        return from_number(read_one(matrix, i - 1, j - 1), matrix.data.dtype)
    return _adjacent(matrix, j - 1, j) if is_colon(row) else None


def read_one(matrix: Sparse, row: int, column: int) -> Any:
    stored, starts = matrix.indices.data, matrix.indptr.data
    at = bisect_left(stored, row, starts[column], stop := starts[column + 1])
    return matrix.data.item(at) if at < stop and stored[at] == row else 0


def _adjacent(matrix: Sparse, first: int, after: int) -> Sparse:
    start, stop = matrix.indptr.item(first), matrix.indptr.item(after)
    rows, values = matrix.indices[start:stop].copy(), matrix.data[start:stop].copy()
    starts = matrix.indptr[first : after + 1]
    starts = starts - start if start else starts.copy()
    return from_parts((starts, rows, values), (matrix.shape[0], after - first))


def _row(matrix: Sparse, row: int) -> Sparse:
    (places,) = (matrix.indices == row).nonzero()
    return _of_places(matrix, places, np.zeros(len(places), matrix.indices.dtype), 1)


def _of_places(matrix: Sparse, places: Array, rows: Array, height: int) -> Sparse:
    """The entries that are stored at these ascending places, moved to other rows."""
    starts = places.searchsorted(matrix.indptr).astype(rows.dtype)
    return from_parts((starts, rows, matrix.data[places]), (height, len(starts) - 1))


def read_few(matrix: Sparse, rows: Sequence[int], columns: Sequence[int]) -> Array:
    """`full(matrix(rows, columns))`."""
    if len(rows) * len(columns) > _SEARCHED and is_small(matrix):
        return np.ascontiguousarray(_of_full(matrix, rows, columns))
    stored, starts, values = matrix.indices.data, matrix.indptr.data, matrix.data
    result = np.zeros((len(rows), len(columns)), values.dtype)
    for j, column in enumerate(columns):
        start, stop = starts[column], starts[column + 1]
        for i, row in enumerate(rows):
            at = bisect_left(stored, row, start, stop)
            if at < stop and stored[at] == row:
                result[i, j] = values[at]
    return result


def read_block(matrix: Sparse, row: Value, column: Value) -> Sparse:
    """`matrix(row, column)`, by MATLAB's subscripts."""
    height, width = shape = matrix.shape
    if not is_list(column) and (line := _line(matrix, row, column)) is not None:
        return line
    is_large = height * width > _MADE_FULL
    if is_large and (few := few_in_matrix(shape, (row, column))):
        return from_full(read_few(matrix, *few))
    rows = None if is_colon(row) else within(row, height).ravel("F")
    columns = None if is_colon(column) else within(column, width).ravel("F")
    if not is_large:
        return from_full(_of_full(matrix, rows, columns))
    if columns is not None:
        matrix = _columns(matrix, columns)
    if rows is not None:
        return _rows(matrix, rows)
    return matrix.copy() if columns is None else matrix


def _of_full(matrix: Sparse, rows: _Picks, columns: _Picks) -> Array:
    # The transpose is in NumPy's own order, so `take` need not copy it.
    turned = made_full(matrix).T
    turned = turned if columns is None else turned.take(columns, 0)
    return (turned if rows is None else turned.take(rows, 1)).T


def _columns(matrix: Sparse, columns: Array) -> Sparse:
    firsts = matrix.indptr[columns]
    counts = matrix.indptr[1:][columns] - firsts
    starts = np.zeros(len(columns) + 1, np.intp)
    counts.cumsum(out=starts[1:])
    places = (firsts - starts[:-1]).repeat(counts) + np.arange(starts[-1])
    shape = matrix.shape[0], len(columns)
    return from_columns(matrix.data[places], matrix.indices[places], starts, shape)


def _rows(matrix: Sparse, rows: Array) -> Sparse:
    if np.count_nonzero(rows[1:] <= rows[:-1]):
        return transposed(_columns(transposed(matrix), rows))
    found = _last_sources(rows, matrix.shape[0]).take(matrix.indices)
    (places,) = (found >= 0).nonzero()
    return _of_places(matrix, places, found[places].astype(matrix.indices.dtype), len(rows))


def write_block(matrix: Sparse, rows: Array, columns: Array, values: Value) -> Sparse:
    """`matrix(rows, columns) = values`, one number or as many as places. It may work in place."""
    matrix, shape = _able_to_hold(matrix, values), (len(rows), len(columns))
    if len(rows) * len(columns) <= _FEW:
        listed = _listed(values, matrix.dtype, len(rows) * len(columns))
        return write_few(matrix, [*product(columns.tolist(), rows.tolist())], listed.tolist())
    i, j, added = _entries_as(values, shape)
    sources = _last_sources(rows, matrix.shape[0]), _last_sources(columns, matrix.shape[1])
    wins = (sources[0][rows[i]] == i) & (sources[1][columns[j]] == j)
    new = rows[i[wins]], columns[j[wins]], added[wins].astype(matrix.dtype)
    old = entries(matrix)
    kept = (sources[0][old[0]] < 0) | (sources[1][old[1]] < 0)
    i, j, merged = (np.concatenate((a[kept], b)) for a, b in zip(old, new, strict=True))
    return from_entries(i, j, merged, matrix.shape)


def _entries_as(values: Value, shape: tuple[int, int]) -> tuple[Array, Array, Array]:
    if values.shape == shape:
        return entries(values)
    if values.shape == (1, 1) and not as_array(values).item():
        return entries(np.zeros((1, 1)))
    return entries(_listed(values, values.dtype, shape[0] * shape[1]).reshape(shape, order="F"))


def _last_sources(places: Array, length: int) -> Array:
    """For each place on an axis, the last subscript that names it, or -1."""
    sources = np.full(length, -1)
    sources[places] = np.arange(len(places))
    return sources


def write_scattered(matrix: Sparse, rows: Array, columns: Array, values: Value) -> Sparse:
    """Like `write_block`, where each row goes with one column."""
    matrix = _able_to_hold(matrix, values)
    # It warns that another format would be quicker.
    with warnings.catch_warnings(action="ignore"):
        matrix[rows, columns] = _listed(values, matrix.dtype, len(rows))
    return without_zeros(as_csc(matrix))


def _able_to_hold(matrix: Sparse, values: Value) -> Sparse:
    return matrix.astype(complex, copy=False) if values.dtype.kind == "c" else matrix


def _listed(values: Value, dtype: Any, count: int) -> Array:
    """A value for each of `count` places, in column-major order."""
    listed = as_array(values).astype(dtype, copy=False).ravel("F")
    return listed if listed.size == count else listed.repeat(count)


def write_one(matrix: Sparse, row: int, column: int, value: Any) -> Sparse:
    """`matrix(row, column) = value` in place, for a value of its class. The matrix may grow."""
    height, width = matrix.shape
    if row >= height or column >= width:
        enlarge(matrix, (max(row + 1, height), max(column + 1, width)))
    stored, starts = matrix.indices.data, matrix.indptr.data
    at = bisect_left(stored, row, starts[column], stop := starts[column + 1])
    if at < stop and stored[at] == row:
        matrix.data[at] = value
        return matrix if value else without_zeros(matrix)
    if value:
        matrix.data = _with_item(matrix.data, at, value)
        matrix.indices = _with_item(matrix.indices, at, row)
        _shift(matrix.indptr, column + 1, len(starts), 1)
    return matrix


def _shift(starts: Array, first: int, stop: int, count: int) -> None:
    """`starts[first:stop] += count`, which NumPy is slow to do for a few."""
    if stop - first > 8:
        starts[first:stop] += count
        return
    listed = starts.data
    for column in range(first, stop):
        listed[column] += count


def _with_item(array: Array, at: int, item: Any) -> Array:
    """`np.insert`, in a tenth of its time."""
    result = np.empty(len(array) + 1, array.dtype)
    if at < len(array):
        result[:at], result[at + 1 :] = array[:at], array[at:]
    else:
        result[:at] = array
    result[at] = item
    return result


def replace_line(matrix: Sparse, subscripts: Sequence[Value], line: Sparse) -> bool:
    """Whether a row or column has its entries where `line` has, and so has taken their values."""
    (height, width), places = matrix.shape, None
    if len(subscripts) != 2 or line.data.dtype != matrix.data.dtype:
        return False
    row, column = map(whole_number, subscripts)
    if 0 < row <= height and is_colon(subscripts[1]) and line.shape == (1, width):
        (places,) = (matrix.indices == row - 1).nonzero()
        ours, theirs = places.searchsorted(matrix.indptr), line.indptr
    elif 0 < column <= width and is_colon(subscripts[0]) and line.shape == (height, 1):
        places = slice(matrix.indptr.item(column - 1), matrix.indptr.item(column))
        ours, theirs = matrix.indices[places], line.indices
    if places is None or ours.astype(theirs.dtype).tobytes() != theirs.tobytes():
        return False
    matrix.data[places] = line.data
    return True


def write_few(matrix: Sparse, places: Sequence[tuple[int, int]], values: Iterable[Any]) -> Sparse:
    """Each place is a column and a row. The values must fit the matrix's class."""
    if len(places) == 1:
        return write_one(matrix, places[0][1], places[0][0], next(iter(values)))
    stored, starts = matrix.indices.data, matrix.indptr.data
    missing, has_zeros = {}, False
    for (column, row), value in zip(places, values, strict=False):
        at = bisect_left(stored, row, starts[column], stop := starts[column + 1])
        if at < stop and stored[at] == row:
            matrix.data[at] = value
            has_zeros = has_zeros or not value
        else:
            missing[at, column, row] = value
    if added := [(*place, value) for place, value in missing.items() if value]:
        _insert(matrix, sorted(added))
    return without_zeros(matrix) if has_zeros else matrix


def _insert(matrix: Sparse, added: list[tuple[int, int, int, Any]]) -> None:
    """Each new entry comes with the place before which it goes, its column and its row."""
    old_values, old_rows = matrix.data, matrix.indices
    values = matrix.data = np.empty(len(old_values) + len(added), old_values.dtype)
    rows = matrix.indices = np.empty(len(values), old_rows.dtype)
    done, shift_after = 0, {}
    for shift, (at, column, row, value) in enumerate(added):
        if at > done:
            values[done + shift : at + shift] = old_values[done:at]
            rows[done + shift : at + shift] = old_rows[done:at]
        values[at + shift], rows[at + shift] = value, row
        done, shift_after[column] = at, shift + 1
    if done < len(old_values):
        values[done + len(added) :], rows[done + len(added) :] = old_values[done:], old_rows[done:]
    for column, following in pairwise([*shift_after, len(matrix.indptr) - 1]):
        _shift(matrix.indptr, column + 1, following + 1, shift_after[column])
