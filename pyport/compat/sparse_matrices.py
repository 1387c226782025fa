"""Making sparse matrices, and the conjugate-gradient solver."""

from __future__ import annotations

import numpy as np

from .classes import Array, Value, as_array, as_int, as_numbers, as_scalar, size_arguments
from .dimensions import Function, as_sparse, elements, first, is_absent, subscripts, whole_numbers
from .division import mldivide
from .operators import mtimes
from .sparse_storage import Sparse, entries, from_columns, from_entries, with_values
from .subscripts import reach

Places = tuple[Array, ...]


def sparse(*arguments: Value) -> Sparse:
    """`sparse(A)`, `sparse(m, n)` or `sparse(i, j, v, m, n)`, which adds up repeated places."""
    if len(arguments) == 1:
        return as_sparse(arguments[0])
    if len(arguments) == 2:
        height, width = size_arguments(arguments)
        return from_columns(np.zeros(0), np.zeros(0), np.zeros(width + 1), (height, width))
    rows, columns = subscripts(arguments[0]), subscripts(arguments[1])
    values = as_array(arguments[2])
    values = values if values.dtype.char in "?dD" else as_numbers(values) * np.float64(1)
    rows, columns, values = _of_one_length(rows, columns, values)
    needed = reach(rows), reach(columns)
    shape = size_arguments(arguments[3:5]) if arguments[3:] else needed
    if needed[0] > shape[0] or needed[1] > shape[1]:
        raise IndexError("Index exceeds the dimensions of the sparse matrix.")
    return from_entries(rows, columns, values, shape)


def _of_one_length(*arrays: Array) -> list[Array]:
    """The elements of each in column-major order. A single one stands for all."""
    count, *others = {array.size for array in arrays} - {1} or {1}
    if others:
        raise ValueError("The vectors of rows, columns and values must have the same length.")
    return [array.ravel("F") if array.size == count else array.repeat(count) for array in arrays]


def spconvert(table: Value) -> Sparse:
    rows, columns, values, *imaginary = as_numbers(table).T
    return sparse(rows, columns, values + 1j * imaginary[0] if imaginary else values)


def spalloc(rows: Value, columns: Value, _room: Value = 0) -> Sparse:
    return sparse(rows, columns)


def speye(*size: Value) -> Sparse:
    height, width = size_arguments(size)
    count = min(height, width)
    starts = np.arange(width + 1)
    starts[count:] = count
    return from_columns(np.ones(count), starts[:count], starts, (height, width))


def spones(x: Value) -> Sparse:
    return spfun(lambda values: np.ones(values.shape), x)


def spfun(function: Function, x: Value) -> Sparse:
    matrix = as_sparse(x)
    return with_values(matrix, elements(function(matrix.data[:, None])))


def _diagonal_places(shape: tuple[int, ...], offsets: list[int]) -> tuple[Array, Array, Places]:
    """The rows and columns of these diagonals, and their places in `spdiags`' table."""
    along, is_tall = np.arange(min(shape))[:, None], shape[0] >= shape[1]
    across = along - np.array(offsets, int) if is_tall else along + np.array(offsets, int)
    places = ((across >= 0) & (across < max(shape))).nonzero()
    return (across[places], places[0], places) if is_tall else (places[0], across[places], places)


def spdiags(*arguments: Value, nargout: int = 1) -> Value:
    if len(arguments) < 3:
        return _take_diagonals(as_sparse(arguments[0]), arguments[1:], nargout)
    offsets, table = whole_numbers(arguments[1]), as_numbers(arguments[0])
    base = sparse(*arguments[2:])
    table = table.T if len(table) == 1 and len(offsets) == 1 else table
    table = table.repeat(min(base.shape), 0) if len(table) == 1 else table
    table = table.repeat(len(offsets), 1) if table.shape[1] == 1 else table
    rows, columns, places = _diagonal_places(base.shape, offsets)
    values = table[places] * np.float64(1)
    if base.data.size:
        pairs = zip(_off_diagonals(base, offsets), (rows, columns, values), strict=True)
        rows, columns, values = map(np.concatenate, pairs)
    return from_entries(rows, columns, values, base.shape)


def _off_diagonals(matrix: Sparse, offsets: list[int]) -> tuple[Array, Array, Array]:
    rows, columns, values = entries(matrix)
    kept = ~np.isin(columns - rows, offsets)
    return rows[kept], columns[kept], values[kept]


def _take_diagonals(matrix: Sparse, wanted: tuple[Value, ...], nargout: int) -> Value:
    rows, columns, _ = entries(matrix)
    offsets = whole_numbers(*wanted) if wanted else np.unique(columns - rows).tolist()
    table = np.zeros((min(matrix.shape), len(offsets)), np.result_type(matrix.dtype, float))
    for column, offset in enumerate(offsets):
        table[_diagonal_places(matrix.shape, [offset])[2][0], column] = matrix.diagonal(offset)
    return first(nargout, table, np.array(offsets, float).reshape(-1, 1))


def _operator(matrix: Value, apply: Function, extra: tuple[Value, ...]) -> Function:
    if is_absent(matrix):
        return lambda x: x
    return lambda x: as_numbers(matrix(x, *extra) if callable(matrix) else apply(matrix, x))


def pcg(a: Value, b: Value, *options: Value, nargout: int = 1) -> Value:
    """Preconditioned conjugate gradients: `pcg(A, b, tol, maxit, M1, M2, x0)`."""
    tolerance, most, m1, m2, start = (*options, *[None] * 5)[:5]
    times = _operator(a, mtimes, options[5:])
    inner, outer = (_operator(m, mldivide, options[5:]) for m in (m1, m2))
    right = as_numbers(b)
    goal = np.linalg.norm(right) * (1e-6 if is_absent(tolerance) else as_scalar(tolerance))
    x = np.zeros_like(right) if is_absent(start) or not right.any() else as_numbers(start).copy()
    residual = right - times(x)
    history, best, flag = [np.linalg.norm(residual)], (x, 0), 1
    direction, previous = np.zeros_like(x), 1.0
    for step in range(1, (min(len(right), 20) if is_absent(most) else as_int(most)) + 1):
        if history[-1] <= goal:
            break
        eased = outer(inner(residual))
        size = np.vdot(residual, eased)
        direction, previous = eased + size / previous * direction, size
        image = times(direction)
        if (curvature := np.vdot(direction, image)).real <= 0:
            flag = 4
            break
        x, residual = x + size / curvature * direction, residual - size / curvature * image
        history.append(np.linalg.norm(residual))
        best = (x, step) if history[-1] <= history[best[1]] else best
    relative = history[best[1]] / (np.linalg.norm(right) or 1.0)
    flag = 0 if history[-1] <= goal else flag
    return first(nargout, best[0], flag, relative, best[1], np.array(history)[:, None])
