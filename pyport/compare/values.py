"""Comparing a MATLAB value with a Python one, through cells and structs down to the numbers."""

from __future__ import annotations

import math
import numbers
import reprlib
from collections import deque
from collections.abc import Mapping
from decimal import Decimal
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

import numpy as np

from pyport.compare.arrays import compare_arrays, compare_sparse
from pyport.compare.rules import covers
from pyport.compare.shapes import matlab_subscript, shapes_fit
from pyport.compare.verdict import Agreement, Aspect, Finding
from pyport.runs import values
from pyport.runs.boundary import fields_of
from pyport.runs.values import Array, Handle, Map, Opaque, Value

if TYPE_CHECKING:
    from pyport.compare.comparison import Comparison

_REAL = (numbers.Real, Decimal)
_QUOTE = reprlib.Repr()
_QUOTE.maxstring = _QUOTE.maxother = 120


def compare_values(
    comparison: Comparison, aspect: Aspect, subject: str, original: Value, port: Any
) -> None:
    _Walk(comparison, aspect).compare(subject, original, port)


def describe_python(value: Any) -> str:
    if isinstance(value, np.ndarray) or values.is_sparse(value):
        return f"a {value.dtype} array of shape {value.shape}"
    if isinstance(value, list | tuple):
        return f"a {type(value).__name__} of {len(value)}"
    return "None" if value is None else f"the {type(value).__name__} {_QUOTE.repr(value)}"


class _Walk:
    def __init__(self, comparison: Comparison, aspect: Aspect) -> None:
        self._comparison = comparison
        self._aspect = aspect

    def compare(self, subject: str, original: Value, port: Any) -> None:
        if covers(self._comparison.rules.ignore, subject):
            return
        if values.is_string(port) and port.size == 1 and not values.is_cell(original):
            port = port.item()
        if values.is_numeric(original) or values.is_sparse(original):
            self._numbers(subject, original, port)
        elif isinstance(original, Handle | Opaque):
            self._uncomparable(subject, original, port)
        elif isinstance(original, dict):
            self._struct(subject, original, port)
        elif isinstance(original, Map):
            self._map(subject, original, port)
        elif isinstance(original, str) or original.dtype.kind == "U":
            self._text(subject, original, port)
        else:
            self._container(subject, original, port)

    def _numbers(self, subject: str, original: Value, port: Any) -> None:
        if port is None and self._comparison.is_script:
            port = []  # What Python keeps where MATLAB keeps [], until there is a value.
        array = port if values.is_sparse(port) else _as_numbers(_figure_numbers(port))
        if array is None or not shapes_fit(original.shape, array.shape):
            self._unlike(subject, original, port)
        elif isinstance(original, np.ndarray) and isinstance(array, np.ndarray):
            compare_arrays(self._comparison, self._aspect, subject, original, array)
        else:
            compare_sparse(self._comparison, self._aspect, subject, original, array)

    def _text(self, subject: str, original: str | Array, port: Any) -> None:
        ours, theirs = _rows_of(original), _rows_of(port)
        if ours is None or theirs is None:
            self._unlike(subject, original, port)
        elif ours == theirs or (len(ours) > 1 and _padded(theirs) == ours):
            self._comparison.add(Agreement(self._aspect, subject, sum(map(len, ours))))
        else:
            self._differ(subject, _text_difference("\n".join(ours), "\n".join(theirs)))

    def _struct(self, subject: str, original: dict[str, Value], port: Any) -> None:
        if (items := _as_items(port, (1, 1))) is not None and items.size == 1:
            port = port if fields_of(port) else items.flat[0]
        fields = fields_of(port)
        if fields is None and hasattr(port, "__dict__") and not callable(port):
            fields = {name: item for name, item in vars(port).items() if name[0] != "_"}
        if fields is None:
            self._unlike(subject, original, port)
            return
        # A field named like a Python keyword takes a trailing underscore.
        spelt = {f"{name}_": name for name in original if f"{name}_" not in original}
        renamed = {spelt.get(name, name): item for name, item in fields.items()}
        self._entries(
            subject, original, renamed if len(renamed) == len(fields) else fields, "{}.{}"
        )

    def _map(self, subject: str, original: Map, port: Any) -> None:
        entries = getattr(port, "entries", port)
        if isinstance(entries, Mapping):
            self._entries(subject, original.entries, entries, "{}({!r})")
        else:
            self._unlike(subject, original, port)

    def _entries(
        self, subject: str, original: Mapping[Any, Value], port: Mapping[Any, Any], spelling: str
    ) -> None:
        for key in dict.fromkeys((*original, *port)):
            part = spelling.format(subject, key)
            if key in original and key in port:
                self.compare(part, original[key], port[key])
            elif not covers(self._comparison.rules.ignore, part):
                self._differ(part, f"only the {'original' if key in original else 'port'} has it")
        if not original and not port:
            self._comparison.add(Agreement(self._aspect, subject, 0))

    def _container(self, subject: str, original: Array, port: Any) -> None:
        items = _as_items(port, original.shape)
        if items is None or not shapes_fit(original.shape, items.shape):
            self._unlike(subject, original, port)
            return
        brackets = "{}{{{}}}" if values.is_cell(original) else "{}({})"
        pairs = zip(original.ravel(order="F"), items.ravel(order="F"), strict=True)
        for position, (ours, theirs) in enumerate(pairs):
            part = brackets.format(subject, matlab_subscript(position, original.shape))
            self.compare(part, fields_of(ours) if isinstance(ours, np.void) else ours, theirs)
        if original.size == 0:
            self._comparison.add(Agreement(self._aspect, subject, 0))

    def _uncomparable(self, subject: str, original: Handle | Opaque, port: Any) -> None:
        if isinstance(original, Opaque) and original.class_name == values.GRAPHICS_HANDLE:
            self._comparison.note(f"{subject} is a graphics handle, and was not compared.")
        elif self._comparison.is_script and _are_streams(original, port):
            self._comparison.note(f"{subject} is a RandStream, and was not compared.")
        elif isinstance(original, Handle) and not (callable(port) or isinstance(port, Handle)):
            self._unlike(subject, original, port)
        elif isinstance(original, Handle) and subject in self._comparison.called:
            self._comparison.note(f"{subject} is a function, compared only on the given calls.")
        elif isinstance(original, Handle) and _is_callback_for(original, port):
            self._entries(subject, original.captured, port.handle.captured, "{}, captured {}")
        elif self._comparison.is_script and _are_functions(original, port):
            self._comparison.note(f"{subject} is a function handle, and was not compared.")
        else:
            message = f"a {values.class_name(original)} cannot be compared; `ignore` leaves it out"
            if isinstance(original, Handle):
                message += f', and --call "{subject}(…)" or --guess-calls compares what it gives'
            self._comparison.add(Finding(self._aspect, subject, message, "error"))

    def _unlike(self, subject: str, original: Value, port: Any) -> None:
        ours, theirs = values.describe(original), describe_python(port)
        self._differ(subject, f"the original has a {ours}, the port {theirs}")

    def _differ(self, subject: str, message: str) -> None:
        self._comparison.add(Finding(self._aspect, subject, message))


def _figure_numbers(port: Any) -> Any:
    """In Octave the handle of a figure is its number."""
    if isinstance(port, np.ndarray) and port.dtype == object and port.size:
        return np.frompyfunc(_figure_number, 1, 1)(port)
    return _figure_number(port)


def _figure_number(item: Any) -> Any:
    return getattr(item, "number", item) if type(item).__module__ == "matplotlib.figure" else item


def _as_numbers(port: Any) -> Array | None:
    if isinstance(port, np.ma.MaskedArray) and np.ma.is_masked(port):
        return None
    if isinstance(port, str | bytes | Mapping) or port is None:
        return None
    try:
        array = np.asarray(port)
    except (ValueError, TypeError):
        return None
    if isinstance(port, list) and 0 < array.size == len(array) and isinstance(port[0], np.ndarray):
        array = array.ravel()  # Gathered 1×1 arrays are a vector, as gathered numbers are.
    if array.dtype == object and all(isinstance(item, _REAL) for item in array.flat):
        return np.reshape([_as_double(item) for item in array.flat], array.shape)
    return array if array.dtype.kind in "biufc" else None


def _as_double(number: Any) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def _as_items(port: Any, shape: tuple[int, ...]) -> Array | None:
    """The port's elements as an array, following nested lists as deep as a cell of `shape` goes."""
    if isinstance(port, np.ndarray):
        return port if port.dtype.kind in "OUTV" or port.size == 0 else None
    if not isinstance(port, list | tuple | deque):
        return None
    if len(shape) == 2 and (1 in shape or shape == (0, 0)):
        return np.fromiter(port, dtype=object)
    level = [port]
    for length in shape:
        if not all(isinstance(row, list | tuple | deque) and len(row) == length for row in level):
            return None
        level = [item for row in level for item in row]
    return np.fromiter(level, dtype=object).reshape(shape)


def _rows_of(text: Any) -> list[str] | None:
    if isinstance(text, str | PurePath):
        return [str(text)]
    if isinstance(text, np.ndarray) and text.dtype.kind == "U":
        if text.size == 0:
            return [""]
        if text.dtype == "U1" and text.ndim > 1:
            return ["".join(row) for row in text.reshape(len(text), -1)]
        return ["".join(text.flat)] if text.dtype == "U1" else text.ravel().tolist()
    is_rows = isinstance(text, list | tuple) and all(isinstance(row, str) for row in text)
    return list(text) if is_rows and len(text) > 1 else None


def _padded(rows: list[str]) -> list[str]:
    width = max(map(len, rows))
    return [row.ljust(width) for row in rows]


def _text_difference(original: str, port: str) -> str:
    pairs = enumerate(zip(original, port, strict=False))
    at = next((k for k, (ours, theirs) in pairs if ours != theirs), min(len(original), len(port)))
    start = max(at - 40, 0)
    ours, theirs = original[start : at + 40], port[start : at + 40]
    return f"differs from character {at + 1}: the original has {ours!r}, the port {theirs!r}"


def _are_streams(original: Handle | Opaque, port: Any) -> bool:
    return values.class_name(original) == getattr(port, "matlab_class", "") == "RandStream"


def _are_functions(original: Handle | Opaque, port: Any) -> bool:
    return isinstance(original, Handle) or (original.class_name == "inline" and callable(port))


def _is_callback_for(original: Handle, port: Any) -> bool:
    """Whether the port hands back a function that it was given, and the original one like it."""
    given = getattr(port, "handle", None)
    return isinstance(given, Handle) and given.text == original.text
