"""Sums, products and differences along a dimension. Each returns an array, never a scalar."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from .classes import (
    REAL_DOUBLES,
    Array,
    Value,
    aligned,
    as_array,
    as_int,
    as_numbers,
    cast,
    issparse,
)
from .dimensions import (
    Function,
    along,
    as_floats,
    as_sparse,
    default_axis,
    finished,
    is_absent,
    is_vector,
    keeps_single,
    keeps_sparse,
    reducing,
    split_flags,
)
from .sparse_operators import totals
from .sparse_storage import as_csc, with_values

NAN_FLAGS = ("omitnan", "includenan", "omitmissing", "includemissing")
_MANY_LINES = 300
_CLASS_FLAGS = ("default", "double", "native")


def reduction_options(options: Sequence[Value], *known: str) -> tuple[Value, set[str]]:
    """The dimension that `options` give, and their flags."""
    if not options:
        return None, set()
    numbers, flags = split_flags(options, "all", *NAN_FLAGS, *known)
    if len(numbers) > 1:
        raise TypeError("too many arguments")
    if "omitmissing" in flags:
        flags.add("omitnan")
    return "all" if "all" in flags else next(iter(numbers), None), flags


def plain_axis(x: Value, options: Sequence[Value]) -> int | None:
    """The axis, where a full array with elements is reduced along at most one of its own."""
    if type(x) is not np.ndarray or x.ndim < 2 or not x.size or len(options) > 1:
        return None
    if not options:
        return default_axis(x.shape)
    return options[0] - 1 if type(options[0]) is int and 0 < options[0] <= x.ndim else None


def _accumulated(operation: np.ufunc, x: Value, options: Sequence[Value]) -> Value:
    if (axis := plain_axis(x, options)) is not None and x.dtype.char in "d?":
        return as_array(operation.reduce(x.astype(float, copy=False), axis, keepdims=True))
    dimension, flags = reduction_options(options, *_CLASS_FLAGS)
    array, axis = reducing(as_numbers(x), dimension)
    if "omitnan" in flags:
        array = np.where(np.isnan(array), operation.identity, array)
    if "double" in flags or (array.dtype.kind in "iu" and "native" not in flags):
        array = cast(array, float)
    if array.dtype.kind in "iu":
        return as_array(_saturated(operation.reduce, array, axis=axis, keepdims=True))
    result = finished(operation.reduce(array, axis=axis, keepdims=True))
    return result != 0 if "native" in flags and as_array(x).dtype == bool else result


def _saturated(function: Function, integers: Array, **options: Any) -> Array:
    limits = np.iinfo(integers.dtype)
    may_overflow = integers.itemsize == 8 or getattr(function, "__self__", None) is np.multiply
    exact = function(integers.astype(object if may_overflow else np.int64), **options)
    return np.array(np.clip(exact, limits.min, limits.max), dtype=integers.dtype)


def _sparse_axis(x: Value, options: Sequence[Value]) -> int | None:
    """The axis along which `x` can be reduced without making it full, if there is one."""
    if not issparse(x) or 0 in x.shape or len(options) > 1:
        return None
    if not options:
        return default_axis(x.shape)
    return (
        int(options[0]) - 1 if type(options[0]) in REAL_DOUBLES and options[0] in (1, 2) else None
    )


@keeps_sparse
def sum(x: Value, *options: Value) -> Value:
    if (axis := _sparse_axis(x, options)) is not None:
        return totals(x, axis)
    return _accumulated(np.add, as_array(x) if issparse(x) else x, options)


@keeps_sparse
def prod(x: Value, *options: Value) -> Value:
    return _accumulated(np.multiply, x, options)


@keeps_sparse
def mean(x: Value, *options: Value) -> Value:
    if (axis := _sparse_axis(x, options)) is not None:
        return totals(x, axis) / x.shape[axis]
    dimension, flags = reduction_options(options, *_CLASS_FLAGS)
    array, axis = reducing(
        cast(as_numbers(x), float) if "double" in flags else as_floats(x), dimension
    )
    count: Any = array.shape[axis]
    if "omitnan" in flags:
        present = ~np.isnan(array)
        count = present.sum(axis, keepdims=True, dtype=array.real.dtype)
        array = np.where(present, array, 0)
    with np.errstate(invalid="ignore"):
        result = finished(array.sum(axis, keepdims=True) / count)
    return cast(result, as_numbers(x).dtype) if "native" in flags else result


def _truths(x: Value) -> Array:
    array = as_array(x)
    return array if array.dtype == bool else as_numbers(array) != 0


def any(x: Value, dimension: Value = None) -> Value:
    """NaN is passed over."""
    if (axis := _sparse_axis(x, [] if dimension is None else [dimension])) is not None:
        return as_sparse(totals(with_values(matrix := as_csc(x), matrix.data != 0), axis) != 0)
    if issparse(x):
        return as_sparse(sum(x != 0, *([] if dimension is None else [dimension])) != 0)
    array, axis = reducing(as_array(x), dimension)
    if array.dtype != bool:
        array = _truths(array).reshape(array.shape) & (array == array)
    return as_array(array.any(axis, keepdims=True))


@keeps_sparse
def all(x: Value, dimension: Value = None) -> Value:
    array, axis = reducing(_truths(x), dimension)
    return as_array(array.all(axis, keepdims=True))


def running(operation: np.ufunc, array: Array, dimension: Value, flags: set[str]) -> Value:
    """The running results of `operation`, from the far end if the flags say `reverse`."""
    array, axis = along(array, dimension)
    turn: Function = (lambda a: np.flip(a, axis)) if "reverse" in flags else np.asarray
    if array.dtype.kind in "iu":
        return as_array(turn(_saturated(operation.accumulate, turn(array), axis=axis)))
    return finished(turn(_accumulate(operation, turn(array), axis)))


def _accumulate(operation: np.ufunc, array: Array, axis: int) -> Array:
    """NumPy goes along one line at a time, which is slow where there are many short ones."""
    if array.size < _MANY_LINES * array.shape[axis] or not array.size:
        return operation.accumulate(array, axis=axis)
    layers = array.swapaxes(0, axis).copy()
    for before, layer in pairwise(layers):
        operation(before, layer, layer)
    return layers.swapaxes(0, axis)


def _cumulative(operation: np.ufunc, x: Value, options: Sequence[Value]) -> Value:
    dimension, flags = reduction_options(options, "forward", "reverse")
    array = as_numbers(x)
    if "omitnan" in flags:
        array = np.where(np.isnan(array), operation.identity, array)
    return running(operation, array, dimension, flags)


@keeps_sparse
def cumsum(x: Value, *options: Value) -> Value:
    return _cumulative(np.add, x, options)


@keeps_sparse
def cumprod(x: Value, *options: Value) -> Value:
    return _cumulative(np.multiply, x, options)


@keeps_sparse
def diff(x: Value, order: Value = None, dimension: Value = None) -> Value:
    array = as_numbers(x)
    for _ in range(1 if is_absent(order) else as_int(order)):
        if array.size == 1 and is_absent(dimension):
            return np.zeros((0, 0), array.dtype)
        array, axis = along(array, dimension)
        whole = array.dtype.kind in "iu"
        array = _saturated(np.diff, array, axis=axis) if whole else np.diff(array, axis=axis)
    return finished(array.copy())


@keeps_single
def dot(x: Value, y: Value, dimension: Value = None) -> Value:
    a, b = as_numbers(x), as_numbers(y)
    if dimension is None and is_vector(a) and is_vector(b):
        a, b = a.reshape(-1, 1), b.reshape(-1, 1)
    if a.shape != b.shape:
        raise ValueError("dot needs two arrays of the same size")
    return sum(a.conj() * b, dimension)


@keeps_single
@keeps_sparse
def cross(x: Value, y: Value, dimension: Value = None) -> Value:
    a, b = aligned(as_numbers(x), as_numbers(y))
    if dimension is None and a.shape != b.shape and a.size == b.size == 3:
        a, b = a.reshape(1, 3), b.reshape(1, 3)
    if a.shape != b.shape or 3 not in a.shape:
        raise ValueError("cross needs two arrays of the same size, with a dimension of 3")
    axis = a.shape.index(3) if dimension is None else as_int(dimension) - 1
    ahead, behind = [1, 2, 0], [2, 0, 1]
    forwards = a.take(ahead, axis) * b.take(behind, axis)
    return finished(forwards - a.take(behind, axis) * b.take(ahead, axis))


@keeps_sparse
def sumsq(x: Value, *dimension: Value) -> Value:
    return sum(np.abs(as_numbers(x)) ** 2, *dimension)
