"""`get`: MATLAB's properties, read from matplotlib's artists."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from .classes import Array, Value, as_held, cell_array, iscell
from .indexing import copy
from .plot_arguments import color_of, flat
from .plot_frame import READABLE, axes_property, colormap, view
from .plot_handles import (
    both_sides,
    children_of,
    each_handle,
    handles,
    is_axes,
    is_figure,
    pyplot,
    store_of,
    type_of,
)
from .plot_properties import completed, parts_taking
from .plot_redrawing import data_of

_WINDOW = (300, 200, 560, 420)
_SCREEN = (1, 1, 1920, 1080)
_PIXELS_PER_INCH = 72.0
_PIXELS_PER = {
    "pixels": 1.0,
    "points": _PIXELS_PER_INCH / 72,
    "inches": _PIXELS_PER_INCH,
    "centimeters": _PIXELS_PER_INCH / 2.54,
}
_PLOT_AREA = np.array([0.13, 0.11, 0.775, 0.815])
_TILE_GAP = 0.24
_MARKERS = {"s": "square", "d": "diamond", "D": "diamond", "p": "pentagram", "h": "hexagram"}
_COLOR_WORDS = ("none", "flat", "interp", "auto")
_DEFAULTS: dict[str, Value] = {
    **dict.fromkeys(("tag", "name", "displayname"), ""),
    **dict.fromkeys(("fontsize", "defaultaxesfontsize", "defaulttextfontsize"), 10.0),
    **dict.fromkeys(("fontname", "defaultaxesfontname"), "Helvetica"),
    **dict.fromkeys(("fontweight", "fontangle", "windowstyle"), "normal"),
    **dict.fromkeys(("xcolor", "ycolor", "zcolor"), np.full((1, 3), 0.15)),
    **dict.fromkeys(("screensize", "monitorpositions"), np.array([_SCREEN], dtype=float)),
    "userdata": np.zeros((0, 0)),
    "screendepth": 24.0,
    "screenpixelsperinch": _PIXELS_PER_INCH,
    "defaultfigureposition": np.array([_WINDOW], dtype=float),
    "defaultaxesposition": _PLOT_AREA[None, :],
    "defaultlinelinewidth": 0.5,
    "defaultlinemarkersize": 6.0,
    "ticklength": np.array([[0.01, 0.025]]),
    "tickdir": "in",
    "xaxislocation": "bottom",
    "paperunits": "inches",
    "paperorientation": "portrait",
    "paperpositionmode": "auto",
    "papersize": np.array([[8.5, 11]]),
    "handlevisibility": "on",
}
_OF_A_PART = ("color", "marker", "visible")
# Calls other than `set` change these too, so what `set` was given may be out of date.
_LIVE = frozenset("xlim ylim zlim clim xtick ytick xdir ydir xscale yscale nextplot view".split())  # noqa: SIM905


def get_property(target: Value, name: Value) -> Value:
    names = list(name.flat) if iscell(name) else [name]
    owners = each_handle(target)
    found = [_get(handle, each.lower()) for each in names for handle in owners]
    if not iscell(name) and len(found) < 2:
        return found[0] if found else np.zeros((0, 0))
    table = cell_array([None] * len(found), (len(owners), len(names)))
    for place, value in enumerate(found):
        table[place % len(owners), place // len(owners)] = value
    return table


def _get(handle: Any, name: str) -> Value:
    given = store_of(handle) | data_of(handle)
    name = completed(name, {*given, *_DEFAULTS, *_GETTERS})
    is_placed = name == "position" and (is_axes(handle) or is_figure(handle))
    if given.get(name) is not None and name not in _LIVE and not is_placed:
        return _as_kept(handle, name, copy(given[name]))
    if name == "cdata" and data_of(handle) and type_of(handle) == "surface":
        return copy(given["zdata"])
    if name in _DEFAULTS:
        return copy(_DEFAULTS[name])
    if isinstance(handle, tuple) and name in _OF_A_PART:
        return _get(parts_taking(handle, name)[0], name)
    try:
        return _GETTERS[name](handle)
    except (KeyError, AttributeError):
        message = f"the property {name} of a {type(handle).__name__} cannot be read in matplotlib"
        raise NotImplementedError(message) from None


def _as_kept(handle: Any, name: str, value: Value) -> Value:
    """MATLAB answers in one form, whichever it was given."""
    if name.endswith("color") and isinstance(value, str) and value not in _COLOR_WORDS:
        pure = {"g": "lime", "c": "cyan", "m": "magenta", "y": "yellow"}
        return _rgb(lambda: pure.get(color_of(value), color_of(value)))
    if name == "marker":
        return _MARKERS.get(value, value)
    if name in ("xdata", "ydata", "zdata") and type_of(handle) in ("line", "scatter"):
        return _row(flat(value))
    if name in ("xdata", "ydata", "zdata") and type_of(handle) == "patch" and 1 in np.shape(value):
        return flat(value)[:, None]
    return as_held(value)


def _row(values: Any) -> Value:
    return np.array(values, dtype=float).reshape(1, -1)


def _place(handle: Any) -> Value:
    if not (is_figure(handle) or is_axes(handle)):
        return _row([*handle.get_position(), 0])
    given = store_of(handle)
    if "position" in given:
        box, units = flat(given["position"]), given["position units"]
    else:
        box, units = np.array(_WINDOW) if is_figure(handle) else _tile(handle), _units(handle)
    return _row(_converted(handle, box, units, given.get("units", _units(handle))))


def _tile(axes: Any) -> Array:
    """Where `subplot` puts it: the twin of `pyport_tile_position.m`."""
    cell = axes.get_subplotspec()
    if cell is None:
        return np.array(axes.get_position().bounds)
    rows, columns = cell.get_gridspec().get_geometry()
    pitch = _PLOT_AREA[2:] / (np.array([columns, rows]) - _TILE_GAP)
    corner = _PLOT_AREA[:2] + pitch * [cell.colspan.start, rows - cell.rowspan.stop]
    return np.array(
        [*corner, *pitch * (np.array([len(cell.colspan), len(cell.rowspan)]) - _TILE_GAP)]
    )


def _converted(handle: Any, box: Array, source: str, target: str) -> Array:
    """A position in other units. Only pixels count from 1."""
    source, target = (
        completed(each.lower(), {"normalized", *_PIXELS_PER}) for each in (source, target)
    )
    if source == target:
        return box
    whole = np.array(_SCREEN) if is_figure(handle) else _in_pixels(handle.figure)
    scales = {"normalized": np.tile(whole[2:], 2), **_PIXELS_PER}
    first = np.array([1, 1, 0, 0])
    pixels = (box - first * (source == "pixels")) * scales[source]
    return np.array(pixels / scales[target] + first * (target == "pixels"))


def _in_pixels(figure: Any) -> Array:
    units = store_of(figure).get("units", "pixels")
    return _converted(figure, flat(_place(figure)), units, "pixels")


def _coordinates(name: str, artist: Any) -> Value:
    axis = "xyz".index(name)
    if data_of(artist) and name == "z":
        return np.zeros((0, 0))
    if type_of(artist) == "scatter":
        points = getattr(artist, "_offsets3d", None) or artist.get_offsets().T
    else:
        line = getattr(artist, "markerline", artist)
        points = getattr(line, "get_data_3d", line.get_data)()
    return _row(points[axis]) if axis < len(points) else np.zeros((0, 0))


def _line_width(artist: Any) -> float:
    is_group = isinstance(artist, tuple)
    if is_axes(artist) or is_group or getattr(artist, "matlab_default_width", False):
        return float(_get(0, "defaultlinelinewidth"))
    return float(np.ravel(artist.get_linewidth())[0])


def _view(axes: Any) -> Value:
    return _row(view(axes))


def _y_rulers(axes: Any) -> Value:
    return handles(side.yaxis for side in both_sides(axes))


def _rgb(getter: Callable[[], Any]) -> Value:
    from matplotlib import rcParams
    from matplotlib.colors import to_rgb

    color, cycle = to_rgb(getter()), rcParams["axes.prop_cycle"].by_key().get("color", [])
    in_turn = list(map(to_rgb, cycle))
    # One that matplotlib chose stands for the one that MATLAB would have.
    return _row(_color_order(None)[in_turn.index(color) % 7] if color in in_turn else color)


def _units(handle: Any) -> str:
    if handle == 0 or is_figure(handle):
        return "pixels"
    return "normalized" if is_axes(handle) else "data"


def _baseline(_: Any) -> Any:
    """matplotlib draws none under its bars, so this one is on no axes."""
    from matplotlib.lines import Line2D

    return Line2D([], [])


def _color_order(_: Any) -> Value:
    from .colormaps import colormap_table

    return colormap_table("lines", 7)


_GETTERS: dict[str, Callable[[Any], Value]] = {
    **{name: partial(axes_property, name) for name in READABLE},
    **{f"{a}data": partial(_coordinates, a) for a in "xyz"},
    "view": _view,
    "box": lambda axes: "on" if axes.spines["top"].get_visible() else "off",
    "yaxislocation": lambda axes: axes.yaxis.get_label_position(),
    "linestyle": lambda line: line.get_linestyle().lower(),
    "marker": lambda line: _MARKERS.get(line.get_marker(), line.get_marker().lower()),
    "xlabel": lambda axes: axes.xaxis.label,
    "ylabel": lambda axes: axes.yaxis.label,
    "zlabel": lambda axes: axes.zaxis.label,
    "label": lambda owner: getattr(owner, "yaxis", owner).label,
    "xaxis": lambda axes: axes.xaxis,
    "yaxis": _y_rulers,
    "legend": lambda axes: axes.get_legend(),
    "title": lambda handle: handle.title if is_axes(handle) else handle.get_title(),
    "color": lambda artist: _rgb(getattr(artist, "get_color", None) or artist.get_facecolor),
    "colormap": colormap,
    "units": _units,
    "visible": lambda artist: "on" if artist.get_visible() else "off",
    "xdir": lambda axes: "reverse" if axes.xaxis_inverted() else "normal",
    "ydir": lambda axes: "reverse" if axes.yaxis_inverted() else "normal",
    "markersize": lambda line: float(line.get_markersize()),
    "currentfigure": lambda _: handles([pyplot().gcf()] if pyplot().get_fignums() else []),
    "linewidth": _line_width,
    "string": lambda text: text.get_text(),
    "position": _place,
    "children": lambda handle: handles(children_of(handle)),
    "type": type_of,
    "xscale": lambda axes: axes.get_xscale(),
    "yscale": lambda axes: axes.get_yscale(),
    "parent": lambda handle: (
        0 if is_figure(handle) else handle.figure if is_axes(handle) else handle.axes
    ),
    "currentaxes": lambda figure: figure.gca(),
    "baseline": _baseline,
    "number": lambda figure: figure.number,
    "colororder": _color_order,
    "defaultaxescolororder": _color_order,
    "nextplot": lambda axes: "add" if getattr(axes, "matlab_held", False) else "replace",
    "xendpoints": lambda bars: _row([bar.get_center()[0] for bar in bars]),
    "yendpoints": lambda bars: _row([bar.get_y() + bar.get_height() for bar in bars]),
}
