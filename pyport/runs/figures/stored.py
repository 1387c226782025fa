"""Figures to and from plain MATLAB values: what `pyport_capture_figures` returns."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from pyport.runs.figures.model import Axes, Figure, Series, in_order
from pyport.runs.run import Location
from pyport.runs.values import Array, Value, cell, is_cell

_GRID_KINDS = frozenset({"image", "surface", "pcolor", "contour", "patch"})


def figures_from_value(value: Value) -> tuple[Figure, ...]:
    """The figures in a cell of structs."""
    return in_order(map(_figure, _items(value))) if np.size(value) else ()


def figures_to_value(figures: Iterable[Figure]) -> Value:
    """The inverse of `figures_from_value`."""
    return cell(
        {
            **_shared_fields(figure),
            "axes": cell(map(_axes_value, figure.axes)),
            "problems": cell(figure.problems),
            "state": figure.state,
            "serial": np.array([[float(figure.serial)]]),
            "files": cell(figure.files),
            **({"frame": np.array([figure.frame], dtype=float)} if figure.frame else {}),
        }
        for last in figures
        for figure in (*last.frames, last)
    )


def _figure(value: Mapping[str, Value]) -> Figure:
    return Figure(
        axes=tuple(map(_axes, _items(value["axes"]))),
        problems=_texts(value["problems"]),
        state=value["state"],
        serial=int(np.ravel(value["serial"])[0]),
        files=_texts(value["files"]),
        frame=tuple(map(int, np.ravel(value.get("frame", ())))),
        **_shared_arguments(value),
    )


def _axes(value: Mapping[str, Value]) -> Axes:
    series = tuple(map(_series, _items(value["series"])))
    return Axes(series, problems=_texts(value["problems"]), **_shared_arguments(value))


def _series(value: Mapping[str, Value]) -> Series:
    keeps_shape = value["kind"] in _GRID_KINDS
    data = {
        name: _floats(array) if keeps_shape else _floats(array).ravel(order="F")
        for name, array in value["data"].items()
    }
    return Series(value["kind"], data, **_shared_arguments(value))


def _shared_arguments(value: Mapping[str, Value]) -> dict[str, Any]:
    return {
        "properties": {name: _property(item) for name, item in value["properties"].items()},
        "origins": {name: _location(text) for name, text in value["origins"].items()},
    }


def _items(value: Value) -> list[Value]:
    return list(np.ravel(value, order="F"))


def _text(value: Value) -> str:
    return value if isinstance(value, str) else "".join(np.ravel(value))


def _texts(value: Value) -> tuple[str, ...]:
    return tuple(map(_text, _items(value)))


def _floats(value: Value) -> Array:
    # Where MATLAB draws complex numbers otherwise, they have been taken apart before.
    array = np.asarray(value).real
    return array if array.dtype == np.float32 else array.astype(float, copy=False)


def _property(value: Value) -> Any:
    if is_cell(value):
        return _texts(value)
    if isinstance(value, str) or value.dtype.kind == "U":
        return _text(value)
    return (
        value.real.astype(float).ravel() if 1 in value.shape or not value.size else _floats(value)
    )


def _location(text: str) -> Location:
    file, _, line = text.rpartition(":")
    return Location(file, int(line))


def _axes_value(axes: Axes) -> Value:
    series = cell(map(_series_value, axes.series))
    return {**_shared_fields(axes), "series": series, "problems": cell(axes.problems)}


def _series_value(series: Series) -> Value:
    return {**_shared_fields(series), "kind": series.kind, "data": _struct(series.data)}


def _shared_fields(part: Figure | Axes | Series) -> dict[str, Value]:
    origins = {name: str(location) for name, location in part.origins.items()}
    return {"properties": _struct(part.properties), "origins": origins}


def _struct(entries: Mapping[str, Any]) -> dict[str, Value]:
    return {name: _plain(value) for name, value in entries.items()}


def _plain(value: Any) -> Value:
    if isinstance(value, tuple):
        return cell(value)
    return value if isinstance(value, str) else np.atleast_2d(value)
