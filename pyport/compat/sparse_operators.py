"""The operators whose result is sparse, where they need not make their operands full."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from .classes import Array, Value, as_array, as_numbers, issparse, narrowed
from .sparse_kernels import full_by_sparse, merged, sparse_by_full, sparse_by_sparse, turned
from .sparse_storage import Sparse, as_csc, entries, from_parts, is_small, with_values

Operation = Callable[[Any, Any], Any]

_MERGES: dict[Operation, str] = {operator.add: "plus", operator.sub: "minus", operator.mul: "elmul"}


def numeric(value: Value) -> Any:
    """Like `as_numbers`, but what is sparse stays so."""
    if type(value) is np.ndarray or not issparse(value):
        return as_numbers(value)
    matrix = as_csc(value)
    is_logical = matrix.data.dtype.kind == "b"
    return with_values(matrix, matrix.data.astype(float)) if is_logical else matrix


def on_stored(operation: Operation, matrix: Sparse, operand: Any) -> Sparse:
    """An operation that leaves zeros as they are, with a number or an array of the same shape."""
    matrix = numeric(matrix)
    if isinstance(operand, np.ndarray):
        rows, columns, _ = entries(matrix)
        operand = operand[rows, columns]
    return with_values(matrix, operation(matrix.data, operand))


def combined(operation: Operation, a: Sparse, b: Sparse) -> Sparse:
    """`+`, `-` or `.*` of two matrices of one shape."""
    return from_parts(merged(_MERGES[operation], numeric(a), numeric(b)), a.shape)


def elementwise(general: Operation, a: Value, b: Value) -> Sparse:
    """`general`, an operation on full arrays, made only where a result may be other than zero."""
    if issparse(a) and not is_small(a):
        result = _at_entries(general, as_csc(a), b)
    elif issparse(b) and not is_small(b):
        result = _at_entries(lambda y, x: general(x, y), as_csc(b), a)
    else:
        result = None
    if result is not None:
        return result
    return as_csc(general(as_array(a) if issparse(a) else a, as_array(b) if issparse(b) else b))


def _at_entries(general: Operation, matrix: Sparse, other: Value) -> Sparse | None:
    """None unless the result has the shape of `matrix`, and its zeros stay zeros."""
    zero = np.zeros((1, 1))
    if issparse(other) and other.shape == matrix.shape:
        return None if general(zero, zero).item() else _on_either(general, matrix, as_csc(other))
    array = as_array(other)
    if not _expands_to(array, matrix.shape) or np.count_nonzero(general(zero, array)):
        return None
    if array.size > 1:
        rows, columns, _ = entries(matrix)
        array = np.broadcast_to(array, matrix.shape)[rows, columns][:, None]
    return with_values(matrix, general(matrix.data[:, None], array).ravel())


def _expands_to(array: Array, shape: tuple[int, int]) -> bool:
    return array.ndim == 2 and array.shape[0] in (1, shape[0]) and array.shape[1] in (1, shape[1])


def _on_either(general: Operation, a: Sparse, b: Sparse) -> Sparse:
    """At each place that either of the two stores."""
    # Marks of 1 and 2 add up to say which of them does.
    union = combined(operator.add, _marked(a, 1), _marked(b, 2))
    x, y = np.zeros(len(union.data), a.data.dtype), np.zeros(len(union.data), b.data.dtype)
    x[union.data != 2], y[union.data != 1] = a.data, b.data
    return with_values(union, general(x[:, None], y[:, None]).ravel())


def _marked(matrix: Sparse, mark: int) -> Sparse:
    marks = np.full(len(matrix.data), mark, np.int8)
    return from_parts((matrix.indptr, matrix.indices, marks), matrix.shape)


def product(a: Value, b: Value) -> Sparse | Array:
    """The matrix product, which is full unless both are sparse."""
    x, y = numeric(a), numeric(b)
    (height, inner), (across, width) = x.shape, y.shape
    if inner != across:
        raise ValueError(f"A {height}×{inner} matrix cannot multiply a {across}×{width} one.")
    if isinstance(x, np.ndarray):
        return full_by_sparse(x, y)
    if isinstance(y, np.ndarray):
        return sparse_by_full(x, y)
    return from_parts(sparse_by_sparse(x, y), (height, width))


def totals(matrix: Sparse, axis: int) -> Array:
    """The sums along an axis, as a full row or column."""
    rows, columns, values = entries(matrix)
    if values.dtype.kind == "c":
        return narrowed(np.expand_dims(matrix.sum(axis=axis), axis))
    sums = np.bincount(rows if axis else columns, values, matrix.shape[1 - axis])
    return sums.astype(float, copy=False).reshape((-1, 1) if axis else (1, -1))


def extremes(pick: np.ufunc, matrix: Sparse, axis: int) -> Array:
    """The largest or smallest along an axis, as a full row or column."""
    if axis:
        return extremes(pick, transposed(matrix), 0).T
    starts, values = as_csc(matrix).indptr, as_csc(matrix).data
    counts, found = starts[1:] - starts[:-1], np.zeros((1, len(starts) - 1), values.dtype)
    (used,) = counts.nonzero()
    found[0, used] = pick.reduceat(values, starts[used])
    pick(found, values.dtype.type(0), found, where=counts < matrix.shape[0])
    return found


def transposed(matrix: Sparse) -> Sparse:
    return from_parts(turned(as_csc(matrix)), matrix.shape[::-1])
