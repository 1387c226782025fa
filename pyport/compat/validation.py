"""`arguments` blocks and `validateattributes`."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

import numpy as np

from . import sizes
from .classes import (
    DTYPES,
    Array,
    Value,
    as_array,
    as_numbers,
    cast,
    cell_array,
    class_of,
    iscell,
    ischar,
    issparse,
    shape_of,
    tidy,
)
from .dimensions import text_rows
from .operators import matches
from .raising import MatlabError
from .string_arrays import as_strings, chars


def _each(test: Callable[..., Any]) -> Callable[..., bool]:
    return lambda value, *bounds: bool(np.all(test(as_numbers(value), *bounds)))


def _steps(x: Array) -> Array:
    return np.diff(x.reshape(-1, 1) if 1 in x.shape else x, axis=0)


def _is_member(value: Value, allowed: Value) -> bool:
    if ischar(allowed := chars(allowed)):
        allowed = cell_array([allowed])
    if iscell(allowed):
        return all(matches(each, allowed) for each in (value.flat if iscell(value) else [value]))
    return bool(np.isin(as_numbers(value), as_numbers(allowed)).all())


def _has_size(value: Value, wanted: Value) -> bool:
    lengths = as_numbers(wanted).ravel()
    shape = sizes.folded(shape_of(value), max(lengths.size, sizes.ndims(value)))
    return len(shape) == lengths.size and bool(((lengths == shape) | np.isnan(lengths)).all())


# By the attribute's name in `validateattributes`, or in lower case after `mustBe`.
PROPERTIES: dict[str, Callable[..., bool]] = {
    "positive": _each(lambda x: x > 0),
    "negative": _each(lambda x: x < 0),
    "nonnegative": _each(lambda x: x >= 0),
    "nonpositive": _each(lambda x: x <= 0),
    "nonzero": _each(lambda x: x != 0),
    "finite": _each(np.isfinite),
    "nonnan": _each(lambda x: ~np.isnan(x)),
    "integer": _each(lambda x: x % 1 == 0),
    "even": _each(lambda x: x % 2 == 0),
    "odd": _each(lambda x: x % 2 == 1),
    "binary": _each(lambda x: (x == 0) | (x == 1)),
    "increasing": _each(lambda x: _steps(x) > 0),
    "decreasing": _each(lambda x: _steps(x) < 0),
    "nondecreasing": _each(lambda x: _steps(x) >= 0),
    "nonincreasing": _each(lambda x: _steps(x) <= 0),
    "nonsparse": lambda value: not issparse(value),
    "nonzerolengthtext": lambda value: all(text_rows(chars(value))),
    "file": lambda value: all(map(os.path.isfile, text_rows(chars(value)))),
    "folder": lambda value: all(map(os.path.isdir, text_rows(chars(value)))),
    "real": sizes.isreal,
    "numeric": sizes.isnumeric,
    "float": sizes.isfloat,
    "numericorlogical": lambda value: sizes.isnumeric(value) or sizes.islogical(value),
    "text": lambda value: ischar(chars(value)) or sizes.iscellstr(chars(value)),
    **dict.fromkeys(("textscalar", "scalartext"), lambda value: isinstance(chars(value), str)),
    "nonempty": lambda value: not sizes.isempty(value),
    "scalarorempty": lambda value: sizes.numel(value) < 2,
    "scalar": sizes.isscalar,
    "vector": sizes.isvector,
    "row": sizes.isrow,
    "column": sizes.iscolumn,
    **dict.fromkeys(("2d", "matrix"), sizes.ismatrix),
    "diag": _each(lambda x: x.shape == (len(x),) * 2 and x == np.diag(np.diag(x))),
    "3d": lambda value: sizes.ndims(value) <= 3,
    "square": lambda value: shape_of(value) == (shape_of(value)[0],) * 2,
}
RELATIONS: dict[str, Callable[..., bool]] = {
    **dict.fromkeys((">", "greaterthan"), _each(np.greater)),
    **dict.fromkeys((">=", "greaterthanorequal"), _each(np.greater_equal)),
    **dict.fromkeys(("<", "lessthan"), _each(np.less)),
    **dict.fromkeys(("<=", "lessthanorequal"), _each(np.less_equal)),
    "inrange": _each(lambda x, low, high: (low <= x) & (x <= high)),
    "member": _is_member,
    "a": lambda value, classes: any(sizes.isa(value, name) for name in text_rows(chars(classes))),
    "ndims": lambda value, count: sizes.ndims(value) == count,
    "size": _has_size,
    "numel": lambda value, count: sizes.numel(value) == count,
    "nrows": lambda value, count: shape_of(value)[0] == count,
    "ncols": lambda value, count: shape_of(value)[1] == count,
}


def must_be(attribute: str, value: Value, *bounds: Value) -> None:
    if not (PROPERTIES | RELATIONS)[attribute](value, *bounds):
        raise MatlabError(f"Expected the value to be {' '.join(map(str, (attribute, *bounds)))}.")


def validateattributes(value: Value, classes: Value, attributes: Value, *_: Value) -> None:
    names, attributes = text_rows(chars(classes)), chars(attributes)
    if names and not any(sizes.isa(value, name) for name in names):
        raise MatlabError(f"Expected one of {', '.join(names)}, not a {class_of(value)}.")
    pending = list(attributes.flat) if iscell(attributes) else [attributes]
    while pending:
        attribute = pending.pop(0).lower()
        must_be(attribute, value, *([pending.pop(0)] if attribute in RELATIONS else []))


def declared(value: Value, class_name: str, *lengths: float) -> Value:
    """`value`, converted as an `arguments` block declares. A length of -1 is `:`."""
    value = {"string": as_strings, "char": chars}.get(class_name, lambda x: x)(value)
    array = as_array(value)
    if isinstance(value, str) and not lengths:
        return value
    if class_name and not sizes.isa(value, class_name):
        array = cast(as_numbers(value), DTYPES.get(class_name, class_name))
    for candidate in (array, array.T) if sizes.isvector(array) else (array,):
        if not lengths or _has_size(candidate, np.where(np.less(lengths, 0), np.nan, lengths)):
            return value if candidate is as_array(value) or callable(value) else tidy(candidate)
    if array.size == 1 and min(lengths) >= 0:
        return np.full([int(length) for length in lengths], array.flat[0])
    if not array.size and min(lengths) < 0:
        return tidy(array.reshape([max(int(length), 0) for length in lengths]))
    raise MatlabError(f"The argument's size {array.shape} is not the declared one.")


def positional_count(inputs: Value, optional: Value, group: Value, *names: str) -> int:
    """How many come before the first name-value pair. Repeating inputs come `group` at a time."""
    items, count = list(inputs.flat), 0
    while count < len(items) and (count < optional or group):
        word = chars(items[count])
        if isinstance(word, str) and count + 1 < len(items) and len(_meant_by(word, names)) == 1:
            break
        count += 1 if count < optional else int(group)
    if count > len(items):
        raise MatlabError("Invalid argument list. Check for wrong number of arguments.")
    return count


def _meant_by(given: str, names: tuple[str, ...]) -> list[str]:
    exact = [name for name in names if name.lower() == given.lower()]
    return exact or [name for name in names if given and name.lower().startswith(given.lower())]


def name_value_options(pairs: Value, *names: str) -> dict[str, Value]:
    items = list(pairs.flat)
    options = {}
    for given, value in zip(map(chars, items[::2]), items[1::2], strict=True):
        if len(found := _meant_by(given, names)) != 1:
            raise MatlabError(f"Invalid argument name '{given}'.")
        options[found[0]] = value
    return options
