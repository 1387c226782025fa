"""Sizes and classes of any value, and arrays filled with one number."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from .classes import (
    DTYPES,
    Array,
    Value,
    as_array,
    as_int,
    as_numbers,
    class_of,
    iscell,
    ischar,
    issparse,
    shape_of,
    size_arguments,
)


def size(value: Value, *dimensions: Value, nargout: int = 1) -> Any:
    shape = shape_of(value)
    if len(dimensions) == 1 == nargout and type(dimensions[0]) is int and 0 < dimensions[0] < 3:
        return shape[dimensions[0] - 1]
    if dimensions:
        asked = [as_int(each) for dimension in dimensions for each in as_numbers(dimension).flat]
        if min(asked) < 1:
            raise ValueError("size: a dimension must be positive")
        shape = tuple(shape[each - 1] if each <= len(shape) else 1 for each in asked)
    if nargout > 1:
        return folded(shape, nargout)
    return shape[0] if len(shape) == 1 else np.array([shape], dtype=float)


def folded(shape: tuple[int, ...], count: int) -> tuple[int, ...]:
    """`shape` as seen through `count` subscripts: the last one spans all further dimensions."""
    if len(shape) > count:
        return (*shape[: count - 1], math.prod(shape[count - 1 :]))
    return shape + (1,) * (count - len(shape))


def end(value: Value, position: int, count: int) -> int:
    """What `end` means as subscript number `position` of `count`."""
    return 0 if value is None else folded(shape_of(value), count)[position - 1]


def numel(value: Value) -> int:
    return math.prod(shape_of(value))


def length(value: Value) -> int:
    shape = shape_of(value)
    return 0 if 0 in shape else max(shape)


def ndims(value: Value) -> int:
    return len(shape_of(value))


def isempty(value: Value) -> bool:
    return 0 in shape_of(value)


def isscalar(value: Value) -> bool:
    return shape_of(value) == (1, 1)


def ismatrix(value: Value) -> bool:
    return ndims(value) == 2


def isvector(value: Value) -> bool:
    shape = shape_of(value)
    return len(shape) == 2 and 1 in shape


def isrow(value: Value) -> bool:
    return shape_of(value)[:-1] == (1,)


def iscolumn(value: Value) -> bool:
    return shape_of(value)[1:] == (1,)


def isfloat(value: Value) -> bool:
    return class_of(value) in ("double", "single")


def isinteger(value: Value) -> bool:
    return class_of(value).startswith(("int", "uint"))


def isnumeric(value: Value) -> bool:
    return class_of(value).startswith(("double", "single", "int", "uint"))


def islogical(value: Value) -> bool:
    return class_of(value) == "logical"


def isreal(value: Value) -> bool:
    if not isnumeric(value):
        return islogical(value) or ischar(value)
    numbers = value.data if issparse(value) else value
    return not (as_array(numbers).dtype.kind == "c" and np.count_nonzero(numbers.imag))


def iscellstr(value: Value) -> bool:
    return iscell(value) and all(map(ischar, value.flat))


def isobject(value: Value) -> bool:
    return hasattr(value, "matlab_class")


def isa(value: Value, name: Value) -> bool:
    name = str(name.item()) if isinstance(name, np.ndarray) else name
    groups = {"numeric": isnumeric, "float": isfloat, "integer": isinteger}
    return groups[name](value) if name in groups else class_of(value) == name


def filled(number: float, *arguments: Value) -> Array:
    """`zeros`, `ones`, `true` and their kin: sizes, then perhaps a class or `'like', array`."""
    dtype: Any = bool if isinstance(number, bool) else float
    if len(arguments) > 1 and isinstance(arguments[-2], str):
        dtype, arguments = as_array(arguments[-1]).real.dtype, arguments[:-2]
    elif arguments and isinstance(arguments[-1], str):
        dtype, arguments = DTYPES.get(arguments[-1], arguments[-1]), arguments[:-1]
    return np.full(size_arguments(arguments), number, dtype=dtype)


def zeros(*arguments: Value) -> Array:
    return filled(0.0, *arguments)


def ones(*arguments: Value) -> Array:
    return filled(1.0, *arguments)


def whos(name: str, value: Value) -> dict[str, Value]:
    """What MATLAB tells of one full array of numbers, but for its `nesting`."""
    array = as_array(value)
    if issparse(value) or array.dtype.kind not in "biufc":
        raise NotImplementedError(f"a port does not know how many bytes MATLAB takes for {name}")
    return {
        "name": name,
        "size": np.array([array.shape], dtype=float),
        "bytes": float(array.nbytes),
        "class": class_of(array),
        "global": False,
        "sparse": False,
        "complex": array.dtype.kind == "c",
        "persistent": False,
    }
