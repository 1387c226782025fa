"""Writing through fields and cells, and into comma-separated lists.

As in `assignment`, each function may change what it is given, and returns the new value.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from .assignment import ONE_PLACE_ONLY, Subscripts, assign, assign_cell, with_place
from .classes import Array, Value, as_array, class_of, isstruct, shape_of, tidy
from .growth import blank
from .indexing import content, copy, field, index
from .plot_handles import is_graphics
from .sizes import folded
from .subscripts import positions, single_element


def put(target: Value, path: Sequence[Any], value: Value) -> Value:
    """`target.a(i){j} = value` is `put(target, ["a", (i,), [j]], value)`."""
    step, rest = path[0], path[1:]
    if isinstance(step, str):
        is_handle = type(target) is not dict and is_graphics(target)
        return (_put_property if is_handle else _put_field)(target, step, rest, value)
    if isinstance(step, list):
        inner = put(_unless_blank(_part(content, target, step)), rest, value) if rest else value
        return assign_cell(target, tuple(step), inner)
    if not rest:
        return assign(target, step, value)
    if isstruct(target) and isinstance(rest[0], str):
        return _put_in_struct_array(as_array(target), step, rest, value)
    return assign(target, step, put(_part(index, target, step), rest, value))


def places_in(target: Value, path: Sequence[Any]) -> list[list[Any]]:
    """The path to each value of a comma-separated list, such as `c{1:n}` or `s(k).name`."""
    *way, last = path
    if isinstance(last, list):
        return [[*way, [*at]] for at in _each_of(_reached(target, way), last)]
    if way and isinstance(way[-1], tuple):
        picked = way.pop()
    elif isinstance(structs := _reached(target, way), np.ndarray) and isstruct(structs):
        picked = (":",)
    else:
        return [[*path]]
    return [[*way, at, last] for at in _each_of(_reached(target, way), picked)]


def put_each(target: Value, paths: Sequence[Sequence[Any]], values: Iterable[Value]) -> Value:
    """It takes one of `values` for each path, and no more."""
    for path, value in zip(paths, itertools.islice(values, len(paths)), strict=True):
        target = put(target, path, copy(value))
    return target


def set_all(structs: Value, name: str, produce: Callable[[int], Sequence[Value]]) -> Value:
    """`[structs.name] = …`, where `produce` gives as many outputs as it is asked for."""
    structs = _with_field(as_array(structs), name) if isstruct(structs) else structs
    paths = places_in(structs, [name])
    return put_each(structs, paths, produce(len(paths)))


def fill_cells(cells: Value, at: Subscripts, produce: Callable[[int], Sequence[Value]]) -> Value:
    """`[cells{at}] = …`, likewise."""
    paths = places_in(cells, [[*at]])
    return put_each(cells, paths, produce(len(paths)))


def _each_of(array: Value, subscripts: Sequence[Value]) -> list[tuple[int, ...]]:
    """The subscripts of each element that they pick, in column-major order."""
    lengths = folded(_existing(array).shape, len(subscripts))
    pairs = zip(subscripts, lengths, strict=True)
    axes = [(positions(each, length).ravel("F") + 1).tolist() for each, length in pairs]
    return [at[::-1] for at in itertools.product(*axes[::-1])]


def _reached(target: Value, path: Sequence[Any]) -> Value:
    """What `path` leads to, or None where that does not exist yet."""
    for step in path:
        if isinstance(step, str):
            target = _part(field, target, [step])
        else:
            target = _part(content if isinstance(step, list) else index, target, step)
    return target


def _put_field(target: Value, name: str, rest: Sequence[Any], value: Value) -> Value:
    if hasattr(target, "matlab_class"):
        target.set_member(name, value)
        return target
    if not isinstance(target, dict):
        array = _existing(target)
        if array.size:
            raise TypeError(f"A field cannot be set in a {class_of(target)} array.")
        target = {field: np.zeros((0, 0)) for field in array.dtype.names or ()}
    target[name] = put(target.get(name), rest, value) if rest else value
    return target


def _put_property(handle: Value, name: str, rest: Sequence[Any], value: Value) -> Value:
    from .plot_getters import get_property
    from .plot_properties import set_properties

    changed = put(get_property(handle, name), rest, value) if rest else value
    if not (rest and is_graphics(changed)):
        set_properties(handle, name, changed)
    return handle


def _put_in_struct_array(array: Array, at: Subscripts, rest: Sequence[Any], value: Value) -> Value:
    array = _with_field(array, rest[0])
    if not (place := single_element(array.shape, at)):
        array, place = with_place(array, at) or (array, None)
    if place:
        record = array[place]
        old = _unless_blank(record[rest[0]])
        record[rest[0]] = put(old, rest[1:], value) if rest[1:] else value
        return tidy(array)
    if len(_each_of(array, at)) != 1:
        raise IndexError(ONE_PLACE_ONLY)
    element = _part(index, array, at) or tidy(blank((1, 1), array.dtype))
    return assign(array, at, put(element, rest, value))


def _unless_blank(part: Value) -> Value:
    """The `[]` that pads a cell or a struct array gives no class to what is stored in it."""
    is_blank = type(part) is np.ndarray and part.shape == (0, 0) and part.dtype.char == "d"
    return None if is_blank else part


def _with_field(structs: Array, name: str) -> Array:
    names = structs.dtype.names or ()
    if name in names:
        return structs
    result = blank(structs.shape, np.dtype([(each, object) for each in (*names, name)]))
    for each in names:
        result[each] = structs[each]
    return result


def _part(read: Any, target: Value, subscripts: Sequence[Value]) -> Value:
    """What `target` holds there, or None where that lies beyond its end."""
    if target is None or 0 in shape_of(target):
        return None
    try:
        return read(target, *subscripts)
    except (IndexError, KeyError):
        return None


def _existing(target: Value) -> Array:
    return np.zeros((0, 0)) if target is None else as_array(target)
