"""`jsonencode` and `jsondecode`."""

from __future__ import annotations

import json
import math

import numpy as np

from .classes import Value, as_array, cell_array, iscell, ischar, shape_of, struct_array, tidy
from .dimensions import is_vector, text_rows
from .names import valid_name
from .objects import Map
from .string_arrays import chars


def _plain(value: Value) -> Value:
    """As the lists, dicts and numbers that `json` writes."""
    value = chars(value)
    if isinstance(value, dict | Map):
        entries = value if isinstance(value, dict) else dict(sorted(value.entries.items()))
        return {name: _plain(item) for name, item in entries.items()}
    if ischar(value):
        return value if isinstance(value, str) else text_rows(value)
    array = as_array(value)
    if iscell(array):
        return [_plain(item) for item in array.ravel(order="F")]
    if array.size == 1:
        return _plain(tidy(array)) if array.dtype.names else _number(array.item())
    if is_vector(array) and array.dtype.kind in "biuf":
        return list(map(_number, array.ravel().tolist()))
    parts = array.reshape(-1, 1) if is_vector(array) else array
    return [_plain(part) for part in parts] if array.size else []


def _number(number: float) -> Value:
    if not isinstance(number, float):
        return number
    rounded = float(f"{number:.15g}")
    if not math.isfinite(rounded):
        return None
    return int(rounded) if rounded.is_integer() and abs(rounded) < 1e15 else rounded


def jsonencode(value: Value) -> str:
    return json.dumps(_plain(value), ensure_ascii=False, separators=(",", ":"))


def _value(item: Value) -> Value:
    if isinstance(item, dict):
        return {valid_name(name): _value(each) for name, each in item.items()}
    if item is None or item == []:
        return np.zeros((0, 0))
    return _array(item) if isinstance(item, list) else item


def _array(items: list[Value]) -> Value:
    """Items of one kind and shape make an array, and any others a cell."""
    if all(item is None or type(item) is float for item in items):
        return np.array(items, float)[:, None]
    values = list(map(_value, items))
    if all(isinstance(item, dict) and list(item) == list(items[0]) for item in items):
        return tidy(struct_array(values, list(values[0]), (len(values), 1)))
    kinds = {(type(x), shape_of(v), as_array(v).dtype) for x, v in zip(items, values, strict=True)}
    (_, shape, dtype), *others = kinds
    if others or dtype.kind not in "bf" or 0 in shape:
        return cell_array(values, (len(values), 1))
    return as_array(np.stack([as_array(each) for each in values]))


def jsondecode(text: str) -> Value:
    return _value(json.loads(text, parse_int=float))
