"""The handle classes that everyday code uses: `containers.Map`, `inputParser` and `onCleanup`."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from typing import Any, Self

import numpy as np

from .classes import (
    Array,
    Value,
    as_array,
    as_held,
    as_scalar,
    cell_array,
    class_of,
    iscell,
    ischar,
    shape_of,
    simplify,
)
from .conversions import cast_to
from .dimensions import named_options
from .indexing import copy
from .operators import truth
from .raising import MatlabError
from .sizes import islogical, isnumeric
from .string_arrays import chars

_MAP_OPTIONS = {"KeyType": "char", "ValueType": "any", "UniformValues": True}
_KEY_CLASSES = ("char", "single", "int32", "uint32", "int64", "uint64")
"""A map holds keys of any other class as doubles."""


def _key(key: Value) -> str | float:
    return key if isinstance(key := chars(key), str) else float(as_scalar(key))


class Cleanup:
    """`onCleanup`: calls `task` when the last reference to it goes."""

    matlab_class = "onCleanup"

    def __init__(self, task: Callable[[], object]) -> None:
        weakref.finalize(self, task)


class Map:
    """`containers.Map`. Calling it looks a key up."""

    matlab_class = "containers.Map"

    def __init__(self, *arguments: Value) -> None:
        self.entries: dict[Any, Value] = {}
        given = chars(arguments[0]) if arguments else "KeyType"
        is_empty = isinstance(given, str) and given.lower() in map(str.lower, _MAP_OPTIONS)
        options = arguments if is_empty else arguments[2:]
        settings = named_options(list(map(chars, options)), **_MAP_OPTIONS)
        self.key_type, self.value_type = settings["KeyType"], settings["ValueType"]
        if is_empty:
            return
        keys, values = _items(given), _items(arguments[1])
        if len(keys) == 1 and not iscell(given):
            values = [arguments[1]]
        self.entries = dict(zip(map(_key, keys), map(copy, values), strict=True))
        if keys:
            self.key_type = name if (name := class_of(keys[0])) in _KEY_CLASSES else "double"
        if as_scalar(settings["UniformValues"]):
            self.value_type = _common_class(values)

    @classmethod
    def holding(cls, entries: dict[Any, Value]) -> Self:
        """A map of these texts or floats, which takes values of any class."""
        mapping = cls("KeyType", "char" if all(map(ischar, entries)) else "double")
        mapping.entries = entries
        return mapping

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.entries), 1

    def __call__(self, key: Value) -> Value:
        if _key(key) not in self.entries:
            raise MatlabError(
                "The given key is not present in the container.", "MATLAB:Containers:Map:NoKey"
            )
        return as_held(self.entries[_key(key)])

    def __deepcopy__(self, memo: object) -> Self:
        """A map is a handle, so every copy is the same map."""
        return self

    def __copy__(self) -> Self:
        return self

    def __getitem__(self, name: str) -> Value:
        """`m.Count`, where the port could not tell the map from a struct."""
        return self.member(name)

    def __setitem__(self, key: Value, value: Value) -> None:
        is_converted = self.value_type not in ("any", "char") and _common_class([value]) != "any"
        self.entries[_key(key)] = cast_to(value, self.value_type) if is_converted else copy(value)

    def member(self, name: str) -> Value:
        if name in ("Count", "length"):
            return float(len(self.entries))
        if name in ("KeyType", "ValueType"):
            return self.key_type if name == "KeyType" else self.value_type
        method: Any = {"keys": keys, "values": values, "isKey": is_key, "remove": remove}[name]
        return method(self) if name in ("keys", "values") else lambda key: method(self, key)


def _items(value: Value) -> list[Value]:
    if isinstance(value, str):
        return [value]
    return list(as_array(value).ravel(order="F"))


def _common_class(values: list[Value]) -> str:
    """The class of texts, or of single numbers, that all share it; otherwise `any`."""
    names = {class_of(x) if ischar(x) or _is_one_number(x) else "any" for x in values}
    return names.pop() if len(names) == 1 else "any"


def _is_one_number(value: Value) -> bool:
    return (isnumeric(value) or islogical(value)) and shape_of(value) == (1, 1)


def keys(mapping: Map) -> Array:
    found = sorted(mapping.entries)
    if mapping.key_type not in ("char", "double"):
        found = [cast_to(key, mapping.key_type) for key in found]
    return cell_array(found, (1, len(found)))


def values(mapping: Map, wanted: Value = None) -> Array:
    wanted = keys(mapping) if wanted is None else wanted
    return cell_array(map(mapping, _items(wanted)), wanted.shape)


def is_key(mapping: Map, key: Value) -> Value:
    found = [_key(each) in mapping.entries for each in (_items(key) if iscell(key) else [key])]
    return simplify(np.reshape(found, key.shape if iscell(key) else (1, 1), order="F"))


def remove(mapping: Map, key: Value) -> Map:
    for each in _items(key):
        del mapping.entries[_key(each)]
    return mapping


class InputParser:
    """`inputParser`."""

    matlab_class = "inputParser"

    def __init__(self) -> None:
        self.members: dict[str, Value] = {
            "FunctionName": "",
            "KeepUnmatched": False,
            "CaseSensitive": False,
            "PartialMatching": True,
            "StructExpand": True,
        }
        self.declared: dict[str, tuple[str, Value, Any]] = {}

    def set_member(self, name: str, value: Value) -> None:
        self.members[name] = value

    def member(self, name: str) -> Value:
        methods = {
            "addRequired": self.add_required,
            "addOptional": self.add_optional,
            "addParameter": self.add_parameter,
            "addParamValue": self.add_parameter,
            "parse": self.parse,
        }
        if name == "Parameters":
            return cell_array(sorted(self.declared))
        return methods.get(name) or self.members[name]

    def add_required(self, name: str, check: Value = None) -> None:
        self.declared[name] = ("addRequired", None, check)

    def add_optional(self, name: str, default: Value, check: Value = None) -> None:
        self.declared[name] = ("addOptional", copy(default), check)

    def add_parameter(self, name: str, default: Value, check: Value = None) -> None:
        self.declared[name] = ("addParameter", copy(default), check)

    def parse(self, *arguments: Value) -> None:
        rest, given, unmatched = list(map(copy, arguments)), dict[str, Value](), dict[str, Value]()
        for name, (kind, _, _) in self.declared.items():
            is_given = kind == "addOptional" and rest and not self._starts_pairs(rest, name)
            if kind == "addRequired" or is_given:
                given[name] = rest.pop(0)
        while rest:
            first = chars(rest.pop(0))
            for name, value in first.items() if isinstance(first, dict) else [(first, rest.pop(0))]:
                known = self._option(name)
                if not known and not self.members["KeepUnmatched"]:
                    raise MatlabError(f"'{name}' is not a recognized parameter.")
                (given if known else unmatched)[known or name] = value
        for name, value in given.items():
            if not self._accepts(name, value):
                raise MatlabError(f"The value of '{name}' is invalid.")
        defaults = {name: self.declared[name][1] for name in sorted(self.declared)}
        self.members["Results"] = defaults | given
        self.members["Unmatched"] = unmatched
        self.members["UsingDefaults"] = cell_array(name for name in defaults if name not in given)

    def _accepts(self, name: str, value: Value) -> bool:
        """A validator may also refuse by raising."""
        check = self.declared[name][2]
        return not callable(check) or (verdict := check(value)) is None or truth(verdict)

    def _starts_pairs(self, rest: list[Value], optional: str) -> bool:
        """Text or a struct is the value of an optional input only if its validator takes it."""
        first = chars(rest[0])
        is_text = isinstance(first, str)
        if not (is_text or (isinstance(first, dict) and self.members["StructExpand"])):
            return False
        named = [x.lower() for x, (kind, _, _) in self.declared.items() if kind == "addParameter"]
        if not callable(self.declared[optional][2]):
            return True
        if is_text and len(rest) > 1 and first.lower() in named:
            return True
        try:
            return bool(named) and not self._accepts(optional, rest[0])
        except NotImplementedError:
            raise
        except Exception:
            return True

    def _option(self, text: Value) -> str:
        """The option that `text` names, if it is text and names one."""
        if not isinstance(text, str):
            return ""
        fold = str if self.members["CaseSensitive"] else str.lower
        names = [name for name, (kind, _, _) in self.declared.items() if kind != "addRequired"]
        exact = [name for name in names if fold(name) == fold(text)]
        may_abbreviate = text and self.members["PartialMatching"]
        found = exact or [x for x in names if may_abbreviate and fold(x).startswith(fold(text))]
        return found[0] if len(found) == 1 else ""
