"""Showing a whole value, as `disp` and a missing semicolon do. The order is NumPy's, row by row."""

from __future__ import annotations

import numpy as np

from .classes import Array, Value, as_array, iscell, narrowed, tidy
from .plot_handles import is_graphics

# With fewer digits, a number that prints as a whole one could be further off than a check allows.
_FORMATS = {"f": "%.12g", "c": "%.12g%+.12gi"}


def disp(value: Value, label: str = "") -> None:
    lines = _lines(value)
    if label and not is_graphics(value):
        lines = [f"{label} {lines[0]}"] if len(lines) == 1 else [label, *lines]
    if lines:
        print("\n".join(lines))


def show_answer(value: Value) -> None:
    """A call that may have returned nothing."""
    if value is not None:
        disp(value, "ans =")


def _lines(value: Value) -> list[str]:
    if isinstance(value, str):
        return [value]
    if is_graphics(value) or hasattr(value, "matlab_class") or callable(value):
        return []
    if isinstance(value, dict):
        return [line for name, item in value.items() for line in [f"{name}:", *_indented(item)]]
    array = narrowed(as_array(value))
    if array.dtype.kind == "T":
        return ["  ".join(map(str, row)) for row in array.reshape(len(array), -1)]
    if array.dtype.hasobject:
        items = array.flat if iscell(array) else map(tidy, array.reshape(-1, 1))
        return [line for item in items for line in _indented(item)]
    return _rows(array) if array.size else []


def _indented(value: Value) -> list[str]:
    return [f"  {line}" for line in _lines(value)]


def _rows(array: Array) -> list[str]:
    kind = array.dtype.kind
    if kind == "U":
        return ["".join(row) for row in array.reshape(len(array), -1).tolist()]
    template = "  ".join([_FORMATS.get(kind, "%d")] * array.shape[-1])
    numbers = np.stack([array.real, array.imag], -1) if kind == "c" else array
    count = array.size // array.shape[-1]
    return [template % tuple(row) for row in numbers.reshape(count, -1).tolist()]
