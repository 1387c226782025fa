"""Builtins on structs and cells."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise, product, starmap
from typing import Any

import numpy as np

from .classes import (
    Array,
    Value,
    as_array,
    as_int,
    as_numbers,
    cell_array,
    iscell,
    isstruct,
    letters_of,
    simplify,
    size_arguments,
    tidy,
    trimmed,
)
from .concatenation import cat
from .dimensions import first
from .growth import blank
from .indexing import content, copy, field, index
from .nested_assignment import put
from .sizes import folded


def cell(*lengths: Value) -> Array:
    return blank(size_arguments(lengths or (0,)), np.dtype(object))


def _structs(fields: dict[str, Any], shape: Sequence[int]) -> Value:
    result = np.empty(trimmed(shape), dtype=[(name, object) for name in fields])
    for name, cells in fields.items():
        result[name] = cells.reshape(result.shape, order="F")
    return tidy(result)


def struct(*pairs: Value) -> Value:
    """A cell among the values makes a struct array of its shape."""
    if len(pairs) == 1:
        return copy(pairs[0]) if isstruct(pairs[0]) else _structs({}, (0, 0))
    values = [value if iscell(value) else cell_array([value]) for value in pairs[1::2]]
    shape = next((cells.shape for cells in values if cells.size != 1), (1, 1))
    spread = (copy(np.broadcast_to(c, shape)) if c.shape != shape else c for c in values)
    return _structs(dict(zip(pairs[::2], spread, strict=True)), shape)


def _names(structs: Value) -> list[str]:
    if not isstruct(structs):
        raise TypeError("expected a struct")
    return list(structs if isinstance(structs, dict) else structs.dtype.names)


def _listed(names: Value) -> list[str]:
    if iscell(names):
        return list(names.ravel(order="F"))
    return [names] if isinstance(names, str) else ["".join(row).rstrip() for row in names]


def fieldnames(structs: Value) -> Array:
    names = _names(structs)
    return cell_array(names, (len(names), 1))


def isfield(structs: Value, name: Value) -> Value:
    if iscell(name):
        return np.array([[isfield(structs, each) for each in row] for row in name], dtype=bool)
    return isstruct(structs) and isinstance(name, str) and name in _names(structs)


def _with_fields(structs: Value, names: Sequence[str]) -> Value:
    array = as_array(structs)
    return _structs({name: array[name] for name in names}, array.shape)


def rmfield(structs: Value, names: Value) -> Value:
    kept = _names(structs)
    for name in dict.fromkeys(_listed(names)):
        if name not in kept:
            raise KeyError(f"A field named '{name}' doesn't exist.")
        kept.remove(name)
    return _with_fields(structs, kept)


def orderfields(structs: Value, order: Value = None, *, nargout: int = 1) -> Value:
    names = _names(structs)
    if order is None:
        wanted = sorted(names)
    elif isstruct(order) or iscell(order):
        wanted = _names(order) if isstruct(order) else _listed(order)
    else:
        wanted = [names[as_int(at) - 1] for at in as_numbers(order).flat]
    places = np.array([names.index(name) + 1.0 for name in wanted]).reshape(-1, 1)
    return first(nargout, _with_fields(structs, wanted), places)


def namedargs2cell(options: dict[str, Value]) -> Array:
    return cell_array((copy(x) for pair in options.items() for x in pair), (1, 2 * len(options)))


def substruct(*pairs: Value) -> Value:
    steps = {"type": cell_array(pairs[::2]), "subs": cell_array(pairs[1::2])}
    return _structs(steps, steps["type"].shape)


def _path(steps: Value) -> list[Any]:
    """Those of `substruct`, as `put` takes them."""
    kinds: dict[str, Any] = {".": str, "()": tuple, "{}": list}
    pairs = ((step["type"], step["subs"]) for step in as_array(steps).flat)
    return [kinds[kind](subs.flat if iscell(subs) else subs) for kind, subs in pairs]


def subsref(value: Value, steps: Value) -> Value:
    for step in _path(steps):
        read = content if isinstance(step, list) else index
        value = field(value, step) if isinstance(step, str) else read(value, *step)
    return copy(value)


def subsasgn(target: Value, steps: Value, value: Value) -> Value:
    return put(copy(target), _path(steps), copy(value))


def getfield(value: Value, *path: Value) -> Value:
    for step in path:
        value = field(value, step) if isinstance(step, str) else index(value, *step.flat)
    return copy(value)


def setfield(structs: Value, *path: Value) -> Value:
    steps = [step if isinstance(step, str) else tuple(step.flat) for step in path[:-1]]
    return put(copy(structs), steps, path[-1])


def struct2cell(structs: Value) -> Array:
    array = as_array(structs)
    result = np.empty((len(_names(array)), *array.shape), dtype=object)
    for position, name in enumerate(_names(array)):
        result[position] = array[name]
    return result.reshape(trimmed(result.shape))


def cell2struct(cells: Array, names: Value, dimension: Value = 1) -> Value:
    layers = np.moveaxis(cells, as_int(dimension) - 1, 0)
    return _structs(dict(zip(_listed(names), layers, strict=True)), layers.shape[1:])


def num2cell(value: Value, dimensions: Value = None) -> Array:
    array = as_array(value)
    if dimensions is None and array.dtype.kind in "biufc":
        return cell_array(array.ravel("F"), array.shape)
    if dimensions is None and array.dtype.kind == "U":
        return cell_array(letters_of(array.T), array.shape)
    whole = [] if dimensions is None else [as_int(d) - 1 for d in as_numbers(dimensions).flat]
    splits = [[n] if axis in whole else [1] * n for axis, n in enumerate(array.shape)]
    return _split(array, splits)


def mat2cell(value: Value, *lengths: Value) -> Array:
    array = as_array(value)
    array = array.reshape(folded(array.shape, max(array.ndim, len(lengths))))
    splits = [[as_int(n) for n in as_numbers(each).flat] for each in lengths]
    splits += [[n] for n in array.shape[len(splits) :]]
    if tuple(map(sum, splits)) != array.shape:
        raise ValueError("mat2cell: the sizes must sum to the size of the array.")
    return _split(array, splits)


def _split(array: Array, splits: Sequence[Sequence[int]]) -> Array:
    spans = [list(starmap(slice, pairwise(accumulate(each, initial=0)))) for each in splits]
    parts = (simplify(array[at].copy()) for at in product(*spans))
    return np.fromiter(parts, object).reshape(trimmed(list(map(len, splits))))


def cell2mat(cells: Array) -> Value:
    if not iscell(cells):
        raise TypeError("cell2mat: expected a cell array")
    return _joined(cells, 1) if cells.size else np.zeros((0, 0))


def _joined(cells: Array, dimension: int) -> Value:
    parts = cells if cells.ndim == 1 else [_joined(layer, dimension + 1) for layer in cells]
    return cat(dimension, *parts)
