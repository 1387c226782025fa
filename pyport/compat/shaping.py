"""The same elements in another arrangement, for arrays of any class."""

from __future__ import annotations

import numpy as np

from .classes import (
    Array,
    Value,
    aligned,
    as_array,
    as_int,
    as_numbers,
    cast,
    issparse,
    result_dtype,
    shape_of,
    size_arguments,
    tidy,
)
from .dimensions import (
    along,
    as_sparse,
    default_axis,
    elements,
    finished,
    first,
    fresh,
    is_absent,
    is_vector,
    keeps_sparse,
    lying_like,
    padded,
    whole_numbers,
)
from .sparse_storage import entries, from_entries, reshaped


def reshape(x: Value, *size: Value) -> Value:
    lengths = whole_numbers(*size) if len(size) == 1 else [_length(each) for each in size]
    if len(lengths) < 2:
        raise ValueError("reshape needs at least two lengths")
    if issparse(x):
        return reshaped(x, lengths)
    array = as_array(x)
    return fresh(
        array.reshape(
            [max(n, 0) for n in lengths] if not array.size and 0 in lengths else lengths, order="F"
        )
    )


def _length(value: Value) -> int:
    if is_absent(value):
        return -1
    if (length := as_int(value)) < 0:
        raise ValueError("a length cannot be negative")
    return length


def repmat(x: Value, *size: Value) -> Value:
    counts = size_arguments(size, in_parts=True)
    if issparse(x):
        return kron(np.ones(counts, x.dtype), x)
    array = padded(as_array(x), len(counts))
    return tidy(np.tile(array, counts + (1,) * (array.ndim - len(counts))))


@keeps_sparse
def repelem(x: Value, *counts: Value) -> Value:
    array = as_array(x)
    if len(counts) == 1:
        if not is_vector(array):
            raise ValueError("repelem of a matrix needs a count for each dimension")
        return tidy(lying_like(np.repeat(array, whole_numbers(*counts)), array))
    array = padded(array, len(counts))
    for axis, count in enumerate(counts):
        array = np.repeat(array, whole_numbers(count), axis)
    return tidy(array)


@keeps_sparse
def permute(x: Value, order: Value) -> Value:
    axes = [dimension - 1 for dimension in whole_numbers(order)]
    return fresh(padded(as_array(x), len(axes)).transpose(axes))


def ipermute(x: Value, order: Value) -> Value:
    return permute(x, np.argsort(elements(order)) + 1.0)


@keeps_sparse
def squeeze(x: Value) -> Value:
    array = as_array(x)
    return fresh(array if array.ndim == 2 else array.squeeze())


@keeps_sparse
def shiftdim(x: Value, count: Value = None, *, nargout: int = 1) -> Value:
    array = as_array(x)
    shift = default_axis(array.shape) if count is None else as_int(count)
    if shift < 0:
        return first(nargout, fresh(array.reshape((1,) * -shift + array.shape)), float(shift))
    return first(nargout, fresh(array.transpose(np.roll(range(array.ndim), -shift))), float(shift))


@keeps_sparse
def flip(x: Value, dimension: Value = None) -> Value:
    return fresh(np.flip(*along(as_array(x), dimension)))


def fliplr(x: Value) -> Value:
    return flip(x, 2)


def flipud(x: Value) -> Value:
    return flip(x, 1)


@keeps_sparse
def rot90(x: Value, turns: Value = 1) -> Value:
    return fresh(np.rot90(as_array(x), as_int(turns)))


@keeps_sparse
def circshift(x: Value, shifts: Value, dimension: Value = None) -> Value:
    steps = whole_numbers(shifts)
    if len(steps) > 1:
        return tidy(np.roll(padded(as_array(x), len(steps)), steps, tuple(range(len(steps)))))
    array, axis = along(as_array(x), dimension)
    return tidy(np.roll(array, steps[0], axis))


def _half_turned(x: Value, dimension: Value, sign: int) -> Value:
    array = as_array(x)
    steps = [sign * (length // 2) for length in array.shape]
    if dimension is None:
        return tidy(np.roll(array, steps, tuple(range(array.ndim))))
    array, axis = along(array, dimension)
    return tidy(np.roll(array, sign * (array.shape[axis] // 2), axis))


@keeps_sparse
def fftshift(x: Value, dimension: Value = None) -> Value:
    return _half_turned(x, dimension, 1)


@keeps_sparse
def ifftshift(x: Value, dimension: Value = None) -> Value:
    return _half_turned(x, dimension, -1)


def diag(x: Value, offset: Value = 0) -> Value:
    """A matrix from a vector, or a column from a matrix."""
    k = as_int(offset)
    if issparse(x):
        if 1 not in x.shape:
            return as_sparse(x.diagonal(k))
        rows, columns, values = entries(x)
        at, order = rows + columns, max(x.shape) + abs(k)
        return from_entries(at + max(-k, 0), at + max(k, 0), values, (order, order))
    array = as_array(x)
    if array.shape == (0, 0):
        return tidy(np.zeros((abs(k), abs(k)), array.dtype))
    return fresh(np.diag(array.ravel() if is_vector(array) else array, k))


def tril(x: Value, offset: Value = 0) -> Value:
    if issparse(x):
        return _sparse_triangle(x, np.less_equal, as_int(offset))
    return tidy(np.tril(as_array(x), as_int(offset)))


def triu(x: Value, offset: Value = 0) -> Value:
    if issparse(x):
        return _sparse_triangle(x, np.greater_equal, as_int(offset))
    return tidy(np.triu(as_array(x), as_int(offset)))


def _sparse_triangle(x: Value, side: np.ufunc, offset: int) -> Value:
    rows, columns, values = entries(x)
    kept = side(columns - rows, offset)
    return from_entries(rows[kept], columns[kept], values[kept], x.shape)


def kron(x: Value, y: Value) -> Value:
    if issparse(x) or issparse(y):
        return _sparse_kron(*[each if issparse(each) else as_sparse(each) for each in (x, y)])
    a, b = aligned(as_numbers(x), as_numbers(y))
    # `np.kron` does just this, in five times as long on small matrices.
    spread = (a + 0.0)[(slice(None), None) * a.ndim] * b[(None, slice(None)) * b.ndim]
    product = spread.reshape([m * n for m, n in zip(a.shape, b.shape, strict=True)])
    return cast(finished(product), result_dtype(a, b))


def _sparse_kron(x: Value, y: Value) -> Value:
    (i, j, a), (k, n, b), (height, width) = entries(x), entries(y), y.shape
    rows, columns = i[:, None] * np.intp(height) + k, j[:, None] * width + n
    shape = x.shape[0] * height, x.shape[1] * width
    return from_entries(rows.ravel(), columns.ravel(), (a[:, None] * b).ravel(), shape)


def blkdiag(*blocks: Value) -> Value:
    if any(map(issparse, blocks)):
        import scipy.sparse

        return as_sparse(scipy.sparse.block_diag([as_sparse(block) for block in blocks]))
    arrays = [as_numbers(block) for block in blocks]
    corners = np.cumsum([(0, 0), *map(shape_of, arrays)], axis=0)
    result: Array = np.zeros(corners[-1], np.result_type(*arrays))
    for array, (top, left), (bottom, right) in zip(arrays, corners, corners[1:], strict=False):
        result[top:bottom, left:right] = array
    return cast(result, result_dtype(*arrays))
