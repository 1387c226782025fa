"""What the general forms of the library share: dimensions, options, outputs and sparse results."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from .classes import (
    Array,
    Value,
    are_texts,
    as_array,
    as_int,
    as_numbers,
    cast,
    iscell,
    issparse,
    letters_of,
    narrowed,
    tidy,
)
from .sparse_storage import Sparse, as_csc, with_values
from .subscripts import zero_based

Function: TypeAlias = Callable[..., Value]


def default_axis(shape: Sequence[int]) -> int:
    """The first axis whose length is not 1."""
    for axis, length in enumerate(shape):
        if length != 1:
            return axis
    return 0


def padded(array: Array, rank: int) -> Array:
    """With trailing dimensions of 1, up to that many dimensions."""
    return array.reshape(array.shape + (1,) * (rank - array.ndim)) if rank > array.ndim else array


def along(array: Array, dimension: Value = None) -> tuple[Array, int]:
    """`array` with enough dimensions, and the axis that MATLAB's `dimension` means."""
    if is_absent(dimension):
        return array, default_axis(array.shape)
    axis = as_int(dimension) - 1
    if axis < 0:
        raise ValueError("a dimension must be a positive whole number")
    return padded(array, axis + 1), axis


def reducing(array: Array, dimensions: Value = None) -> tuple[Array, int]:
    """Like `along`, for a reduction: several dimensions, or `'all'`, are merged into one axis."""
    if isinstance(dimensions, str):
        choice(dimensions, "all")
        return array.reshape((-1, 1), order="F"), 0
    if is_absent(dimensions):
        return (
            (array.reshape(0, 1), 0)
            if array.shape == (0, 0)
            else (array, default_axis(array.shape))
        )
    if type(dimensions) is int or np.size(dimensions) == 1:
        return along(array, dimensions)
    axes = sorted(length - 1 for length in whole_numbers(dimensions))
    array = padded(array, axes[-1] + 1)
    shape = [1 if axis in axes else length for axis, length in enumerate(array.shape)]
    shape[axes[0]] = int(np.prod([array.shape[axis] for axis in axes]))
    together = np.moveaxis(array, axes, range(axes[0], axes[0] + len(axes)))
    return together.reshape(shape, order="F"), axes[0]


def is_absent(value: Value) -> bool:
    """Whether an optional argument is left out, or given as `[]`."""
    return value is None or (isinstance(value, np.ndarray) and value.size == 0)


def is_row(array: Array) -> bool:
    return array.ndim == 2 and array.shape[0] == 1


def is_vector(array: Array) -> bool:
    return array.ndim == 2 and 1 in array.shape


def elements(value: Value) -> Array:
    """The numbers of `value` in column-major order, as a 1-D array."""
    return as_numbers(value).ravel(order="F")


def as_floats(value: Value) -> Array:
    """Like `as_numbers`, where integers become double too, and a zero imaginary part goes."""
    array = as_numbers(value)
    if array.dtype.kind == "f":
        return array
    return narrowed(array) if array.dtype.kind == "c" else array.astype(float)


def as_reals(value: Value) -> Array:
    """Like `as_numbers`, for what orders numbers and has no rule for complex ones."""
    array = narrowed(as_numbers(value))
    if array.dtype.kind == "c":
        raise NotImplementedError("complex numbers are not supported here")
    return array


def whole_numbers(*values: Value) -> list[int]:
    listed = ([value] if type(value) is int else elements(value).tolist() for value in values)
    return [as_int(number) for numbers in listed for number in numbers]


def subscripts(value: Value) -> Array:
    """MATLAB's subscripts as 0-based integers of the same shape."""
    return zero_based(as_numbers(value))


def lying_like(flat: Array, model: Array) -> Array:
    """`flat` as a row if `model` is one, and otherwise as a column."""
    return flat.reshape((1, -1) if is_row(model) else (-1, 1))


def axis_points(grid: Array, axis: int) -> Array:
    """The coordinates along an axis, from a vector of them or from a whole grid."""
    if is_vector(grid):
        return grid.ravel()
    return np.moveaxis(grid, axis, 0).reshape(grid.shape[axis], -1)[:, 0]


def choice(option: Value, *known: str) -> str:
    """The one of `known` that `option` spells or abbreviates, in any case."""
    word = option.lower() if isinstance(option, str) else None
    if word and option in known:
        return str(option)
    matches = [name for name in known if name.lower() == word] or [
        name for name in known if word and name.lower().startswith(word)
    ]
    if len(matches) != 1:
        raise ValueError(f"the option {option!r} is not supported here; use one of {known}")
    return matches[0]


def split_flags(arguments: Sequence[Value], *known: str) -> tuple[list[Value], set[str]]:
    """The arguments that are not text, and the options that the others name."""
    others, flags = [], set()
    for each in arguments:
        if isinstance(each, str):
            flags.add(choice(each, *known))
        else:
            others.append(each)
    return others, flags


def named_options(arguments: Sequence[Value], **defaults: Value) -> dict[str, Value]:
    """`defaults`, overridden by the name-value pairs in `arguments`."""
    if len(arguments) % 2:
        raise ValueError("options must come in pairs of a name and a value")
    names = (choice(name, *defaults) for name in arguments[::2])
    return defaults | dict(zip(names, arguments[1::2], strict=True))


def first(nargout: int, *outputs: Value) -> Value:
    """The first output alone, or a tuple of as many as are asked for."""
    return outputs[0] if nargout < 2 else outputs[:nargout]


def finished(array: Array) -> Array:
    """A computed array in MATLAB's shape, and real if it has no imaginary part."""
    return narrowed(as_array(array))


def fresh(array: Array) -> Value:
    """A copy of what may be a view of an argument, held as ports hold it."""
    return tidy(array.copy(order="K"))


def as_sparse(value: Value) -> Sparse:
    """A new sparse matrix that stores no zeros. `as_csc` makes none where it need not."""
    if issparse(value):
        return with_values(matrix := as_csc(value), matrix.data.copy())
    array = as_array(value)
    return as_csc(array if array.dtype.char in "?dDF" else as_numbers(array).astype(float))


def keeps_sparse(function: Function) -> Function:
    """Makes the first output sparse when the first argument is. The work is on full arrays."""

    @functools.wraps(function)
    def wrapper(value: Value, *arguments: Value, **outputs: int) -> Value:
        result = function(value, *arguments, **outputs)
        if isinstance(value, np.ndarray) or not issparse(value):
            return result
        if isinstance(result, tuple):
            return (as_sparse(result[0]), *result[1:])
        return as_sparse(result)

    return wrapper


def keeps_single(function: Function) -> Function:
    """Makes the computed outputs single when any argument is."""

    def as_single(output: Value) -> Value:
        is_float = isinstance(output, np.ndarray | np.generic) and output.dtype.kind in "fc"
        return cast(output, np.float32) if is_float else output

    @functools.wraps(function)
    def wrapper(*arguments: Value, **outputs: int) -> Value:
        result = function(*arguments, **outputs)
        for each in arguments:
            if hasattr(each, "dtype") and each.dtype.char in "fF":
                is_several = isinstance(result, tuple)
                return tuple(map(as_single, result)) if is_several else as_single(result)
        return result

    return wrapper


def text_rows(value: Value) -> list[str]:
    """The rows of a char array, or the texts of a cell in column-major order."""
    if isinstance(value, str):
        return [value]
    if iscell(value):
        items = value.ravel(order="F").tolist()
        return items if are_texts(items) else list(map(as_text, items))
    if (array := as_array(value)).dtype.kind == "U" and array.ndim == 2 and array.size:
        letters, width = letters_of(array), array.shape[1]
        return [letters[start : start + width] for start in range(0, len(letters), width)]
    return ["".join(map(chr, row)) for row in as_numbers(array).astype(int).tolist()]


def as_text(value: Value) -> str:
    """A char row, or `[]`, as a `str`."""
    if isinstance(value, str):
        return value
    array = as_array(value)
    if array.size and (array.dtype.kind != "U" or not is_vector(array)):
        raise TypeError("expected a row of text")
    return "".join(map(chr, elements(array).astype(int).tolist())) if array.size else ""


def stacked_text(rows: Sequence[str]) -> Value:
    """A char array of `rows`, padded with blanks."""
    if len(rows) == 1:
        return rows[0]
    width = max(map(len, rows), default=0)
    return tidy(as_array("".join([row.ljust(width) for row in rows])).reshape(len(rows), width))
