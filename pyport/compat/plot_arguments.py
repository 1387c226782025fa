"""The arguments that MATLAB's plotting functions share: line specs, colours and options."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from .classes import Array, Value, as_array, as_numbers
from .dimensions import first

Options = list[tuple[str, Value]]

_LETTERS = {"black": "k", **{name: name[0] for name in ("red", "green", "blue", "cyan")}}
_LETTERS |= {name: name[0] for name in ("magenta", "yellow", "white")}
_MARKERS = {"d": "D", "p": "*"}
_SPEC = re.compile(
    rf"(?P<color>{'|'.join(_LETTERS)}|[rgbcmykw])"
    r"|(?P<linestyle>--|-\.|-|:)"
    r"|(?P<marker>square|diamond|pentagram|hexagram|[+o*.xsd^v><ph_|])"
)
_LONG_MARKERS = re.compile("square|diamond|pentagram|hexagram")


def spelt_out(value: Value) -> Value:
    """A list of numbers stands for a row."""
    return np.array([value], dtype=float) if isinstance(value, list) else value


def line_spec(text: str) -> dict[str, str] | None:
    """The properties that a text such as `r--o` sets, or None if it is no line spec."""
    long_marker = _LONG_MARKERS.search(text)
    rest = _LONG_MARKERS.sub("", text)
    parts = [(str(part.lastgroup), part[0]) for part in _SPEC.finditer(rest)]
    spec = dict(parts)
    if len(spec) < len(parts) or "".join(spec.values()) != rest.replace(" ", ""):
        return None
    if long_marker:
        spec["marker"] = long_marker[0]
    return {"linestyle": "none"} | spec if "marker" in spec else spec


def colstyle(text: str, *, nargout: int = 1) -> Value:
    """The line style, colour and marker that `text` names, and why it is no line spec, if not."""
    spec = line_spec(text)
    parts = [(spec or {}).get(name, "") for name in ("linestyle", "color", "marker")]
    why = "Invalid LineSpec string." if spec is None else ""
    return first(nargout, *parts, why)


def marker_of(name: str) -> str:
    """matplotlib's name for one of MATLAB's markers."""
    return "none" if name.lower() == "none" else _MARKERS.get(name[0], name[0])


def color_of(value: Value) -> Any:
    """A name, a triplet or a row for each point, as matplotlib takes it."""
    if isinstance(value, str):
        return _LETTERS.get(value.lower(), value.lower())
    rows = as_array(value)
    rows = rows / 255 if rows.dtype == np.uint8 else rows.astype(float)
    return tuple(rows.ravel().tolist()) if 1 in rows.shape else rows


def split_options(arguments: Sequence[Value], *keywords: str) -> tuple[list[Value], Options]:
    """A call's data, specs and `keywords`; then its closing names, in lower case, and values."""
    for start, argument in enumerate(arguments):
        is_word = isinstance(argument, str) and argument.lower() not in keywords
        if is_word and line_spec(argument) is None:
            return list(arguments[:start]), pairs(arguments[start:])
    return list(arguments), []


def pairs(arguments: Sequence[Value]) -> Options:
    if len(arguments) == 1 and isinstance(arguments[0], dict):
        return [(name.lower(), value) for name, value in arguments[0].items()]
    if len(arguments) % 2:
        raise ValueError(f"a property has no value, or a line spec is wrong: {arguments[-1]!r}")
    names, values = arguments[::2], map(spelt_out, arguments[1::2])
    return [(name.lower(), value) for name, value in zip(names, values, strict=True)]


def split_words(
    arguments: Sequence[Value], *keywords: str
) -> tuple[list[Value], set[str], Options]:
    """The numbers, the `keywords` present, and what the line specs and options set."""
    leading, options = split_options(arguments, *keywords)
    words = [word for word in leading if isinstance(word, str)]
    specs = [line_spec(word) or {} for word in words if word.lower() not in keywords]
    numbers = [each for each in leading if not isinstance(each, str)]
    styles: Options = [item for spec in specs for item in spec.items()]
    return numbers, {word.lower() for word in words} & {*keywords}, styles + options


def reals(value: Value) -> Array:
    """A matrix of floats. Plots ignore imaginary parts."""
    return np.array(as_numbers(spelt_out(value)).real, dtype=float)


def flat(value: Value) -> Array:
    return reals(value).ravel(order="F")


def columns(*values: Value) -> list[Array]:
    """Matrices of one shape with a series in each column. A vector serves every series."""
    arrays = [reals(value) for value in values]
    matrices = [array for array in arrays if 1 not in array.shape]
    vectors = [array.size for array in arrays if 1 in array.shape]
    if vectors and matrices and matrices[0].shape[0] != vectors[0] == matrices[0].shape[1]:
        arrays = [array.T for array in arrays]
    arrays = [array.reshape(-1, 1) if 1 in array.shape else array for array in arrays]
    if any(array.size == 1 for array in arrays) and not matrices:
        arrays = [array.T for array in arrays]
    elif len({len(array) for array in arrays if array.size}) > 1:
        raise ValueError("Vectors must be the same length.")
    if not all(array.size for array in arrays):
        return [np.empty((0, 0))] * len(arrays)
    return list(np.broadcast_arrays(*arrays))


def numbered(y: Value) -> list[Value]:
    """The x that MATLAB supplies for `y`, which counts from 1, and `y`."""
    shape = as_array(y).shape
    return [
        np.arange(1.0, (max(shape) if 1 in shape else shape[0]) + 1) if 0 not in shape else y,
        y,
    ]


def corners_of(faces: Value, *coordinates: Array) -> list[Array]:
    """Each coordinate of each face's corners. A face padded with NaN repeats its last corner."""
    numbers = reals(faces)
    numbers = numbers[~np.isnan(numbers).all(axis=1)].T
    for row in range(1, len(numbers)):
        numbers[row] = np.where(np.isnan(numbers[row]), numbers[row - 1], numbers[row])
    return [values[numbers.astype(int) - 1] for values in coordinates]
