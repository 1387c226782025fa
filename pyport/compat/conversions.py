"""From one class to another, the limits of each, and equality across them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from .classes import (
    DTYPES,
    Value,
    are_texts,
    as_array,
    as_chars,
    as_held,
    as_numbers,
    cast,
    cast_scalar,
    class_of,
    is_real_scalar,
    iscell,
    ischar,
    issparse,
    isstruct,
    narrowed,
    shape_of,
    tidy,
)
from .dimensions import Function, as_sparse, choice, lying_like, stacked_text, text_rows
from .elementary import held_like
from .handles import func2str
from .sparse_operators import numeric
from .sparse_storage import as_csc, with_values

_INTEGERS = tuple(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))


def dtype_of(name: str) -> np.dtype[Any]:
    """The dtype of a numeric or logical class."""
    return np.dtype(DTYPES.get(name) or choice(name, *_INTEGERS))


def split_class(arguments: Sequence[Value]) -> tuple[Sequence[Value], np.dtype[Any]]:
    """The arguments before a closing `'single'` or `'like', x`, and the dtype that it names."""
    if len(arguments) > 1 and isinstance(arguments[-2], str):
        choice(arguments[-2], "like")
        return arguments[:-2], dtype_of(class_of(arguments[-1]))
    if arguments and isinstance(arguments[-1], str):
        return arguments[:-1], dtype_of(arguments[-1])
    return arguments, np.dtype(float)


def _converter(name: str) -> Function:
    dtype = dtype_of(name)

    def convert(x: Value) -> Value:
        if is_real_scalar(x):
            return cast_scalar(x, dtype.type)
        if type(x) is str and len(x) == 1:
            return cast_scalar(ord(x), dtype.type)
        if issparse(x):
            return as_sparse(numeric(x)) if name == "double" else convert(as_array(x))
        return held_like(cast(as_numbers(x), dtype), x)

    return convert


double, single = _converter("double"), _converter("single")
int8, int16, int32, int64 = map(_converter, _INTEGERS[:4])
uint8, uint16, uint32, uint64 = map(_converter, _INTEGERS[4:])


def logical(x: Value) -> Value:
    if issparse(x):
        return with_values(matrix := as_csc(x), matrix.data != 0)
    array = as_numbers(x)
    if array.dtype.kind == "c" or np.count_nonzero(np.isnan(array)):
        raise ValueError("NaN and complex numbers cannot be converted to logical")
    return held_like(array != 0, x)


def char(*values: Value) -> Value:
    if callable(values[0]) and not issparse(values[0]):
        return func2str(values[0])
    if len(values) == 1 and not iscell(values[0]):
        return tidy(as_chars(as_array(values[0])).copy())
    items = [item for each in values for item in (each.T.flat if iscell(each) else [each])]
    if are_texts(items):
        return stacked_text(items)
    return stacked_text([row for item in items for row in text_rows(char(item)) or [""]])


def cast_to(x: Value, name: str, model: Value = None) -> Value:
    """MATLAB's `cast`."""
    name = class_of(model) if name == "like" else name
    return {"char": char, "logical": logical}.get(name, lambda y: _converter(name)(y))(x)


def typecast(x: Value, name: str) -> Value:
    """A character counts as one byte, as in Octave."""
    array = narrowed(as_array(uint8(x) if ischar(x) else x))
    result = lying_like(array.flatten().view(dtype_of("uint8" if name == "char" else name)), array)
    return char(result) if name == "char" else result


def swapbytes(x: Value) -> Value:
    return held_like(as_array(x).byteswap(), x)


def full(x: Value) -> Value:
    if issparse(x):
        return as_array(x)
    return x.copy() if isinstance(x, np.ndarray) else as_held(x)


def intmax(name: str = "int32") -> Value:
    return dtype_of(name).type(np.iinfo(dtype_of(name)).max)


def intmin(name: str = "int32") -> Value:
    return dtype_of(name).type(np.iinfo(dtype_of(name)).min)


def realmax(name: str = "double") -> Value:
    return np.finfo(dtype_of(name)).max


def realmin(name: str = "double") -> Value:
    return np.finfo(dtype_of(name)).smallest_normal


def flintmax(name: str = "double") -> Value:
    return 2 / np.finfo(dtype_of(name)).eps


def isequal(x: Value, *others: Value) -> bool:
    return all(_equal(x, other, nans=False) for other in others)


def isequaln(x: Value, *others: Value) -> bool:
    return all(_equal(x, other, nans=True) for other in others)


def _equal(x: Value, y: Value, *, nans: bool) -> bool:
    if isinstance(x, str) and isinstance(y, str):
        return x == y
    if shape_of(x) != shape_of(y) or iscell(x) != iscell(y) or isstruct(x) != isstruct(y):
        return False
    if class_of(x) == class_of(y) == "containers.Map":
        ours, theirs = x.entries, y.entries
        same_keys = ours.keys() == theirs.keys()
        return same_keys and all(_equal(ours[key], theirs[key], nans=nans) for key in ours)
    if isstruct(x):
        a, b = as_array(x), as_array(y)
        names = set(a.dtype.names or ())
        same_fields = names == set(b.dtype.names or ())
        return same_fields and all(_equal(a[name], b[name], nans=nans) for name in names)
    if iscell(x):
        return all(_equal(a, b, nans=nans) for a, b in zip(x.flat, y.flat, strict=True))
    if issparse(x) and issparse(y) and not nans:
        return not (x != y).nnz
    if iscell(as_array(x)) or iscell(as_array(y)):
        return type(x) is type(y) and bool(x == y)
    a, b = as_numbers(x), as_numbers(y)
    return np.array_equal(a, b, equal_nan=True) if nans else not np.count_nonzero(a != b)
