"""The largest and smallest elements. NaN is passed over, and the first of equals wins."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .classes import (
    Array,
    Value,
    aligned,
    as_array,
    as_int,
    as_numbers,
    as_scalar,
    cast,
    is_real_scalar,
    issparse,
    narrowed,
    result_dtype,
)
from .dimensions import (
    along,
    as_reals,
    default_axis,
    finished,
    first,
    is_absent,
    keeps_sparse,
    reducing,
)
from .elementary import held_like, is_double_scalar
from .operators import is_plain
from .reductions import plain_axis, reduction_options, running
from .searching import sort
from .sparse_operators import extremes
from .sparse_storage import is_small


def _comparable(x: Value) -> Array:
    array = as_array(x)
    return array if array.dtype == bool else narrowed(as_numbers(array))


def _ordered(x: Value) -> Array:
    return as_array(x) if as_array(x).dtype == bool else as_reals(x)


def _of_two(pick: np.ufunc, x: Value, y: Value, flags: set[str]) -> Value:
    a, b = aligned(_comparable(x), _comparable(y))
    if a.dtype.kind == "c" or b.dtype.kind == "c":
        result = finished(np.where(pick(np.abs(a), np.abs(b)) == np.abs(a), a, b))
    else:
        result = pick(a, b) if a.dtype == b.dtype else cast(pick(a, b), result_dtype(a, b))
    if "includenan" in flags and result.dtype.kind in "fc":
        result = np.where(np.isnan(a) | np.isnan(b), np.nan, result)
    return held_like(result, x, y)


def _places(pick: np.ufunc, array: Array, axis: int, flags: set[str]) -> Value:
    """Where the extreme of each slice is."""
    keys = np.abs(array) if array.dtype.kind == "c" else array
    best = keys == pick.reduce(keys, axis, keepdims=True)
    if array.dtype.kind == "c":
        angles = np.where(best, np.angle(array), np.nan)
        best = angles == pick.reduce(angles, axis, keepdims=True)
    if "includenan" in flags:
        missing = np.isnan(keys)
        best = np.where(missing.any(axis, keepdims=True), missing, best)
    return best.argmax(axis, keepdims=True)


def _are_plain(x: Value, y: Value) -> bool:
    """Two doubles that NumPy pairs as MATLAB does, of which one at least is a matrix."""
    return is_plain(x) and is_plain(y) and np.ndarray in (type(x), type(y))


def _of_doubles(pick: np.ufunc, array: Array, axis: int, nargout: int) -> Value:
    values = pick.reduce(array, axis, keepdims=True)
    if nargout < 2:
        return as_array(values)
    return as_array(values), as_array((array == values).argmax(axis, keepdims=True) + 1.0)


def _stays_sparse(*values: Value) -> bool:
    """Whether MATLAB's result can be had without making them full."""
    return all(
        issparse(x) and x.dtype.kind != "c" and not is_small(x) and not np.isnan(x.data).any()
        for x in values
    )


def _extreme(pick: np.ufunc, x: Value, arguments: Sequence[Value], nargout: int) -> Value:
    if len(arguments) == 1 and is_real_scalar(x) and type(arguments[0]) is type(x):
        return pick(x, arguments[0])
    if len(arguments) == 1 and _are_plain(x, arguments[0]):
        return pick(x, arguments[0])
    is_reduction = not arguments or (len(arguments) == 2 and is_absent(arguments[0]))
    if is_reduction and (axis := plain_axis(x, arguments[1:])) is not None and x.dtype.char == "d":
        return _of_doubles(pick, x, axis, nargout)
    dimension, flags = reduction_options(arguments[1:], "linear")
    if len(arguments) == 1 and _stays_sparse(x, y := arguments[0]) and x.shape == y.shape:
        return x.maximum(y) if pick is np.fmax else x.minimum(y)
    if not arguments and nargout < 2 and _stays_sparse(x):
        return extremes(pick, x, default_axis(x.shape))
    if arguments and (not is_absent(arguments[0]) or len(arguments) == 1):
        return _of_two(pick, x, arguments[0], flags)
    whole = _comparable(x)
    array, axis = along(whole) if dimension is None else reducing(whole, dimension)
    if array.shape[axis] == 0:
        return first(nargout, as_array(array.copy()), as_array(np.zeros(array.shape)))
    if nargout < 2 and not flags and array.dtype.kind != "c":
        return as_array(pick.reduce(array, axis, keepdims=True))
    places = _places(pick, array, axis, flags)
    if flags or array.dtype.kind == "c":
        values = finished(np.take_along_axis(array, places, axis))
    else:
        values = as_array(pick.reduce(array, axis, keepdims=True))
    if "linear" in flags:
        linear = np.arange(whole.size).reshape(whole.shape, order="F")
        places = np.take_along_axis(reducing(linear, dimension)[0], places, axis)
    return first(nargout, values, as_array(places + 1.0))


@keeps_sparse
def max(x: Value, *arguments: Value, nargout: int = 1) -> Value:
    """Of one array, an array. Of two scalars, a scalar."""
    if len(arguments) == 1 and is_double_scalar(x) and is_double_scalar(y := arguments[0]):
        return np.float64(y if y > x or x != x else x)
    return _extreme(np.fmax, x, arguments, nargout)


@keeps_sparse
def min(x: Value, *arguments: Value, nargout: int = 1) -> Value:
    """Of one array, an array. Of two scalars, a scalar."""
    if len(arguments) == 1 and is_double_scalar(x) and is_double_scalar(y := arguments[0]):
        return np.float64(y if y < x or x != x else x)
    return _extreme(np.fmin, x, arguments, nargout)


def _one_and_place(pick: np.ufunc, vector: Array) -> tuple[Value, int]:
    if not vector.size:
        raise ValueError("this port takes the largest or smallest only of a vector with elements")
    if vector.ndim == 1 and vector.dtype.char == "d":
        # These stop at the first NaN, which MATLAB passes over.
        at = int(vector.argmax() if pick is np.fmax else vector.argmin())
        if (best := vector[at]) == best:
            return best, at + 1
    value, place = _extreme(pick, vector, (), 2)
    return as_scalar(value), as_int(place)


def max_and_place(vector: Array) -> tuple[Value, int]:
    """The largest number of a vector that is not empty, and its position from 1."""
    return _one_and_place(np.fmax, vector)


def min_and_place(vector: Array) -> tuple[Value, int]:
    """The smallest number of a vector that is not empty, and its position from 1."""
    return _one_and_place(np.fmin, vector)


@keeps_sparse
def cummax(x: Value, *options: Value) -> Value:
    dimension, flags = reduction_options(options, "forward", "reverse")
    return running(np.maximum if "includenan" in flags else np.fmax, _ordered(x), dimension, flags)


@keeps_sparse
def cummin(x: Value, *options: Value) -> Value:
    dimension, flags = reduction_options(options, "forward", "reverse")
    return running(np.minimum if "includenan" in flags else np.fmin, _ordered(x), dimension, flags)


def bounds(x: Value, *options: Value, nargout: int = 1) -> Value:
    rest = (None, *options) if options else ()
    return first(nargout, min(x, *rest), max(x, *rest))


def _leading(x: Value, count: Value, dimension: Value, direction: str, nargout: int) -> Value:
    array, axis = along(_comparable(x), dimension)
    ranked = sort(array, axis + 1, direction, "MissingPlacement", "last", nargout=2)
    kept = np.arange(array.shape[axis])[: as_int(count)]
    return first(
        nargout, *(as_array(each.reshape(array.shape).take(kept, axis)) for each in ranked)
    )


@keeps_sparse
def maxk(x: Value, count: Value, dimension: Value = None, *, nargout: int = 1) -> Value:
    return _leading(x, count, dimension, "descend", nargout)


@keeps_sparse
def mink(x: Value, count: Value, dimension: Value = None, *, nargout: int = 1) -> Value:
    return _leading(x, count, dimension, "ascend", nargout)
