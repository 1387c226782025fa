"""Writing by MATLAB's subscripts: growth and changes of class.

Each function may change the array that it is given, and returns the variable's new value.
None stands for a variable that does not exist yet.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

import numpy as np

from .classes import (
    REAL_DOUBLES,
    Array,
    Value,
    as_array,
    as_chars,
    as_numbers,
    cast,
    cast_scalar,
    cell_array,
    class_of,
    is_real_scalar,
    iscell,
    issparse,
    isstring,
    shape_of,
    tidy,
    trimmed,
)
from .concatenation import horzcat, in_field_order, vertcat
from .growth import grown
from .indexing import copy
from .plot_handles import is_graphics
from .sizes import folded, numel
from .sparse_elements import replace_line, write_block, write_few, write_one, write_scattered
from .sparse_storage import SMALL, Sparse, as_csc, enlarge, is_small
from .subscripts import (
    block_within,
    few_in_matrix,
    few_places,
    is_colon,
    is_list,
    linear,
    positions,
    reach,
    reaching,
    single_element,
    whole_number,
)

Subscripts = tuple[Value, ...]
ONE_PLACE_ONLY = "One value cannot be assigned to a comma-separated list."
_FEW = 100
_COMPLEX_DOUBLES = frozenset({complex, np.complex128})


def assign(target: Value, subscripts: Value, value: Value) -> Value:
    """`target(subscripts) = value`. A single subscript needs no tuple."""
    subscripts = subscripts if isinstance(subscripts, tuple) else (subscripts,)
    if isinstance(target, np.ndarray):
        is_numbers = target.dtype.kind in "biufc" and target.ndim > 0
        if is_numbers and (result := _shortcut(target, subscripts, value)) is not None:
            return result
    elif isinstance(target, str):
        is_letter = isinstance(value, str) and len(value) == 1
        if is_letter and (at := single_element((1, len(target)), subscripts)):
            return target[: at[1]] + value + target[at[1] + 1 :]
    elif issparse(target):
        return _assign_sparse(as_csc(target), subscripts, value)
    elif hasattr(target, "matlab_class"):
        target[subscripts[0]] = value
        return target
    if isstring(target):
        from .string_arrays import as_strings

        value = as_strings(value)
    values = as_array(value)
    array = np.empty((0, 0), values.dtype) if target is None else as_array(target)
    array, values = _of_one_class(array.astype(object) if is_graphics(value) else array, values)
    store = _store_linear if len(subscripts) == 1 else _store_grid
    return tidy(store(array, subscripts, values))


def _shortcut(array: Array, subscripts: Subscripts, value: Value) -> Array | None:
    """The cases that loops over numbers spend their time in."""
    if type(value) in REAL_DOUBLES and array.dtype.char == "d":
        return _with_number(array, subscripts, value)
    if type(value) is not np.ndarray:
        if is_real_scalar(value):
            return _with_number(array, subscripts, cast_scalar(value, array.dtype.type))
        if type(value) in _COMPLEX_DOUBLES and array.dtype.char == "D":
            return _with_number(array, subscripts, value)
        if not issparse(value):
            return None
    if (value := as_array(value)).dtype != array.dtype:
        if value.dtype.kind not in "biufc":
            return None
        array, value = _of_one_class(array, value)
    if value.size == 1:
        return _with_number(array, subscripts, value.item())
    if len(subscripts) == 1 and type(subscripts[0]) is np.ndarray and array.ndim > 1:
        return as_array(_store_linear(as_array(array), subscripts, value))
    if len(subscripts) == 1 and is_colon(subscripts[0]) and value.size == array.size:
        array[...] = value.reshape(array.shape, order="F")
        return as_array(array)
    if _fills_lines(array, subscripts, value):
        return array
    if (result := _with_block(array, subscripts, value)) is not None:
        return result
    few = array.ndim == 2 and few_in_matrix(array.shape, subscripts)
    if few and value.shape == (len(few[0]), len(few[1])):
        array[np.array(few[0])[:, None], np.array(few[1])] = value
        return array
    is_grid = len(subscripts) > 1 < array.ndim
    return as_array(_store_grid(as_array(array), subscripts, value)) if is_grid else None


def _with_number(array: Array, subscripts: Subscripts, number: Value) -> Array | None:
    if at := single_element(array.shape, subscripts):
        array[at] = number
        return array
    if found := with_place(array, subscripts):
        array, at = found
        array[at] = number
        return as_array(array)
    if array.size and (block := block_within(array.shape, subscripts)):
        array[block] = number
        return array
    if array.ndim == 2 and (few := few_in_matrix(array.shape, subscripts)):
        for place in itertools.product(*few):
            array[place] = number
        return array
    if len(subscripts) == 1 and type(subscripts[0]) is np.ndarray and array.ndim > 1:
        return _store_linear(as_array(array), subscripts, np.array(number, array.dtype, ndmin=2))
    return _with_block(array, subscripts, np.array(number, array.dtype, ndmin=2))


def with_place(array: Array, subscripts: Subscripts) -> tuple[Array, tuple[int, ...]] | None:
    """The array grown to hold the one element that the subscripts name, and its NumPy index."""
    if len(subscripts) == 1:
        # `row(end + 1)` is the commonest way to grow.
        is_row = array.shape in ((1, array.size), (0, 0))
        is_next = is_row and whole_number(subscripts[0]) == array.size + 1
        return (grown(array, (1, array.size + 1)), (0, -1)) if is_next else None
    if not 1 < array.ndim <= len(subscripts):
        return None
    is_new, place = array.shape == (0, 0), []
    shape = folded(array.shape, len(subscripts))
    for subscript, length in zip(subscripts, shape, strict=True):
        at = 1 if is_colon(subscript) and (is_new or length == 1) else whole_number(subscript)
        if at < 1:
            return None
        place.append(at - 1)
    needed = tuple([max(length, at + 1) for length, at in zip(shape, place, strict=True)])
    array = array if array.ndim == len(shape) else array.reshape(shape)
    return array if needed == shape else grown(array, needed), tuple(place)


def assign_cell(target: Value, subscripts: Value, value: Value) -> Value:
    """`target{subscripts} = value`."""
    subscripts = subscripts if isinstance(subscripts, tuple) else (subscripts,)
    if iscell(target):
        if at := single_element(target.shape, subscripts):
            target[at] = value
            return target
        if found := with_place(target, subscripts):
            target, at = found
            target[at] = value
            return as_array(target)
    elif target is not None and 0 not in shape_of(target):
        raise TypeError(f"Brace indexing is not supported for a {class_of(target)}.")
    lengths = folded((0, 0) if target is None else shape_of(target), len(subscripts))
    if any(positions(*pair).size > 1 for pair in zip(subscripts, lengths, strict=True)):
        raise IndexError(ONE_PLACE_ONLY)
    return assign(target, subscripts, cell_array([value]))


def append(array: Value, part: Value, axis: int | None = None) -> Value:
    """`array(end + 1) = part`, or `[array; part]` along axis 0, or `[array, part]` along axis 1.

    It takes amortised constant time.
    """
    if axis is None:
        return assign(array, numel(array) + 1, part)
    if isinstance(array, np.ndarray) and array.ndim == 2 and array.size and not issparse(part):
        if type(part) in REAL_DOUBLES and array.dtype.char == "d" and array.shape[1 - axis] == 1:
            result = grown(array, (1, array.size + 1) if axis else (array.size + 1, 1))
            result[-1, -1] = part
            return result
        extra = as_array(part)
        fits = extra.ndim == 2 and extra.shape[1 - axis] == array.shape[1 - axis]
        if fits and extra.dtype == array.dtype and array.dtype.kind != "U":
            old = array.shape[axis]
            new = old + extra.shape[axis]
            result = grown(array, (array.shape[0], new) if axis else (new, array.shape[1]))
            result.swapaxes(0, axis)[old:] = extra.swapaxes(0, axis)
            return result
    return horzcat(array, part) if axis else vertcat(array, part)


def _with_block(array: Array, subscripts: Subscripts, values: Array) -> Array | None:
    """Where numbers, colons and ranges pick a block, as in `array(:, :, k)`. The array may grow."""
    if block := block_within(array.shape, subscripts):
        return array if array.size and _filled(array[block], values) else None
    if not 1 < array.ndim <= len(subscripts) or not values.size or any(map(is_list, subscripts)):
        return None
    shape = spans = folded(array.shape, len(subscripts))
    if not any(array.shape):
        spans = _colon_lengths(subscripts, values.shape)
    needed = tuple(map(_length_for, subscripts, shape, spans))
    if not (all(needed) and (block := block_within(needed, subscripts))):
        return None
    array = array if array.ndim == len(shape) else array.reshape(shape)
    array = array if needed == shape else grown(array, needed)
    return as_array(array) if _filled(array[block], values) else None


def _fills_lines(array: Array, subscripts: Subscripts, values: Array) -> bool:
    """Whether a list picks whole rows or columns that exist, and so they have been put in."""
    if not (array.ndim == 2 == len(subscripts) and array.size):
        return False
    axis = int(is_colon(subscripts[0]))
    if not (is_list(subscripts[axis]) and is_colon(subscripts[1 - axis])):
        return False
    at, needed = reaching(subscripts[axis], array.shape[axis])
    lines = array.swapaxes(0, axis)
    fits = needed == len(lines) and values.swapaxes(0, axis).shape == (len(at), lines.shape[1])
    if fits:
        lines[at] = values.swapaxes(0, axis)
    return fits


def _length_for(subscript: Value, length: int, span: int) -> int:
    """How long an axis must become. A colon takes `span`."""
    if type(subscript) is range:
        return max(length, subscript[0], subscript[-1]) if subscript else length
    return span if is_colon(subscript) else max(length, whole_number(subscript))


def _filled(part: Array, values: Array) -> bool:
    """Whether the values fit, and so have been put in."""
    if values.size != 1 and part.squeeze().shape != values.squeeze().shape:
        return False
    part[...] = values.reshape(part.shape if values.size != 1 else ())
    return True


def _of_one_class(array: Array, values: Array) -> tuple[Array, Array]:
    """The array keeps its class, unless it is `[]` and is given cells, structs or strings."""
    if array.dtype == values.dtype:
        return array, values
    kinds = array.dtype.kind + values.dtype.kind
    if kinds[0] == "O":
        return array, cell_array([tidy(values)])
    if not array.size and kinds[1] in "OVT" and not array.dtype.names:
        return np.empty(array.shape, values.dtype), values
    if "V" in kinds:
        return array, in_field_order(values, array.dtype)
    if kinds[0] == "U":
        return array, as_chars(values)
    if kinds == "fc":
        array = array.astype(np.result_type(array, np.complex64))
    return array, cast(as_numbers(values), array.dtype)


def _store_linear(array: Array, subscripts: Subscripts, values: Array) -> Array:
    at, needed = reaching(subscripts[0], array.size)
    if values.size not in (1, at.size):
        raise ValueError("The left and right sides have a different number of elements.")
    if needed > array.size:
        if array.ndim > 2 or min(array.shape) > 1:
            raise IndexError("Attempt to grow array along ambiguous dimension.")
        is_column = array.shape[1] == 1 and array.shape[0] > 1
        array = grown(array, (needed, 1) if is_column else (1, needed))
    spread = _spread(values.ravel("F"), at.size)
    if array.flags.f_contiguous:
        array.ravel("F")[at] = spread
    elif at.size < _FEW and array.dtype.kind in "biufc":
        # Unlike a subscript, `flat` does not notice values that overlap the array.
        array.T.flat[at] = spread.copy()
    else:
        array[linear(array.shape, at)] = spread
    return array


def _store_grid(array: Array, subscripts: Subscripts, values: Array) -> Array:
    shape, is_new = folded(array.shape, len(subscripts)), not any(array.shape)
    spans = _colon_lengths(subscripts, values.shape) if is_new else shape
    picks, reaches = zip(*map(reaching, subscripts, spans), strict=True)
    counts = tuple(map(len, picks))
    if values.size != 1 and _long(counts) != _long(values.shape):
        if not (values.size or math.prod(counts)):
            return array
        raise ValueError(f"Unable to assign a {values.shape} array to {counts} elements.")
    needed = tuple(map(reach, picks)) if is_new else reaches
    if needed != shape and array.ndim > len(shape):
        raise IndexError("Attempt to grow array along ambiguous dimension.")
    final = array.shape if needed == shape else trimmed(needed)
    array = array if array.shape == shape else array.reshape(shape, order="F")
    array = array if needed == shape else grown(array, needed)
    spread = _spread(values.ravel("F"), math.prod(counts))
    # As `np.ix_` does, in a third of its time.
    grid = [at.reshape((-1,) + (1,) * (len(picks) - 1 - axis)) for axis, at in enumerate(picks)]
    array[tuple(grid)] = spread.reshape(counts, order="F") if spread.size != 1 else spread
    return array if array.shape == final else array.reshape(final, order="F")


def _spread(values: Array, count: int) -> Array:
    """One cell or struct that fills many places is copied for each, so that they stay apart."""
    if values.dtype.hasobject and values.size == 1 and count > 1:
        return copy(values.repeat(count))  # type: ignore[no-any-return]
    return values


def _long(shape: Sequence[int]) -> list[int]:
    return [length for length in shape if length != 1]


def _colon_lengths(subscripts: Subscripts, source: tuple[int, ...]) -> tuple[int, ...]:
    """In an array that is still 0×0, each colon takes its length from the value."""
    open_ended = [
        is_colon(each) or (whole_number(each) < 1 and positions(each, 0).size != 1)
        for each in subscripts
    ]
    lengths = list(source) if sum(open_ended) >= len(source) else _long(source)
    return tuple([lengths.pop(0) if takes and lengths else 1 for takes in open_ended])


def _assign_sparse(matrix: Sparse, subscripts: Subscripts, value: Value) -> Sparse:
    if type(value) in REAL_DOUBLES and matrix.data.dtype.char == "d" and len(subscripts) == 2:
        row, column = map(whole_number, subscripts)
        if row > 0 < column:
            return write_one(matrix, row - 1, column - 1, value)
    if issparse(value) and replace_line(matrix, subscripts, as_csc(value)):
        return matrix
    values = value if issparse(value) and not is_small(value) else as_numbers(value)
    count, kinds = math.prod(values.shape), matrix.data.dtype.char + values.dtype.char
    if kinds in ("dd", "DD", "Dd") and (few := few_places(matrix.shape, subscripts)):
        places, shape = few
        if count == 1:
            return write_few(matrix, places, itertools.repeat(values.item()))
        if values.shape == shape or (len(subscripts) == 1 and count == len(places)):
            return write_few(matrix, places, values.ravel("F").tolist())
    if len(subscripts) == 1 and not is_small(matrix):
        at = positions(subscripts[0], math.prod(matrix.shape)).ravel("F")
        if reach(at) <= math.prod(matrix.shape) and count in (1, at.size):
            rows, columns = linear(matrix.shape, at)
            return write_scattered(matrix, rows, columns, values) if at.size else matrix
    if len(subscripts) == 2 and (any(matrix.shape) or not any(map(is_colon, subscripts))):
        rows, columns = [at.ravel("F") for at in map(positions, subscripts, matrix.shape)]
        shape = max(reach(rows), matrix.shape[0]), max(reach(columns), matrix.shape[1])
        fits = count == 1 or _long((rows.size, columns.size)) == _long(values.shape)
        if fits and math.prod(shape) > SMALL:
            enlarge(matrix, shape)
            return write_block(matrix, rows, columns, values)
    return as_csc(assign(as_array(matrix), subscripts, as_array(values)))
