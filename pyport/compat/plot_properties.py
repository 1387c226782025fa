"""`set` and `get`: MATLAB's property names on matplotlib's artists."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Collection
from typing import Any

import numpy as np

from .classes import Value, as_scalar, iscell
from .dimensions import choice
from .indexing import copy
from .plot_arguments import Options, color_of, flat, marker_of, pairs, reals
from .plot_frame import AXES_SETTERS, restyle_legend, show_legend
from .plot_handles import each_handle, is_axes, is_figure, pyplot, series_of, store_of
from .plot_redrawing import Data, data_of, redrawn
from .plot_tex import tex

Setter = Callable[[Any, Value], object]

_WITHOUT_EFFECT = re.compile(
    r"paper\w+|renderer\w*|font(name|units|smoothing)|interpreter|ticklabelinterpreter|tag|userdata"
    r"|(position )?units|name|numbertitle"
    r"|(menu|tool)bar|window\w+|resize|inverthardcopy|doublebuffer|erasemode"
    r"|backingstore|\w+lighting|\w+strength|specular\w+|camera\w+|projection|layer|tick(dir|length)"
    r"|\w*(grid(alpha|color|linestyle)|minortick|axislocation|color(order\w*)?mode)|[xyz]color"
    r"|clipping|hittest|\w+fcn|(outer|inner)position|looseinset|plotboxaspectratio\w*|capsize|margin"
    r"|autoupdate|edgealpha|markeredgealpha|showbaseline|autoscale\w*|maxheadsize|showarrowhead"
    r"|label(spacing|\w+alignment|orientation)|showtext|activepositionproperty|tilespacing|padding"
    r"|default\w+|drawmode|linesmoothing|linejoin|itemtokensize|alphadata\w*|cdatamapping|\w+mode"
    r"|\w+datasource"
)
_HOLDS_DATA = re.compile("data|delta|vertices|faces|matrix|value|level|^bin|parent|children")
_RULER_PROPERTIES = {
    "limits": "lim",
    "tickvalues": "tick",
    "ticklabels": "ticklabel",
    "scale": "scale",
    "direction": "dir",
}
_ALIGNMENTS = {"middle": "center", "cap": "top"}


def set_properties(target: Value, *arguments: Value) -> None:
    for row, handle in enumerate(each_handle(target)):
        apply(handle, pairs(_for_row(row, arguments)))


def _for_row(row: int, arguments: tuple[Value, ...]) -> tuple[Value, ...]:
    """A cell of names takes a cell of values, with a row for each handle or one for all."""
    if not arguments or not iscell(arguments[0]):
        return arguments
    names, values, *rest = arguments
    table = values.reshape(-1, names.size)
    own = zip(names.flat, table[row if len(table) > 1 else 0], strict=True)
    return (*(part for pair in own for part in pair), *_for_row(row, tuple(rest)))


def apply(handle: Any, options: Options) -> Any:
    """Set MATLAB's properties on one artist, and return it."""
    options = [(_unabbreviated(handle, name), value) for name, value in options]
    changes = {name: value for name, value in options if name in data_of(handle)}
    is_repainted = False
    if "cdata" in data_of(handle) and _takes_color_data(dict(options).get("facecolor")):
        is_repainted = not _takes_color_data(store_of(handle).pop("facecolor", "flat"))
    if changes or is_repainted:
        handle = redraw(handle, handle.axes, changes)
    for name, value in options:
        if name not in changes:
            store_of(handle)[name] = copy(value)
            if name == "position":
                usual = "pixels" if is_figure(handle) else "normalized"
                store_of(handle)["position units"] = store_of(handle).get("units", usual)
            _set(handle, name, value)
            handle = getattr(handle, "matlab_successor", handle)
    return handle


def _takes_color_data(color: Value) -> bool:
    return isinstance(color, str) and color.lower() in ("flat", "interp", "auto")


def redraw(old: Any, axes: Any, changes: Data) -> Any:
    """Draw a series anew, with these data changed and its looks kept."""
    new = redrawn(old, axes, changes)
    return old if new is old else apply(new, list(store_of(old).items()))


def _unabbreviated(handle: Any, name: str) -> str:
    name = name.replace("ticklabels", "ticklabel") if name[0] in "xyz" else name
    known = AXES_SETTERS if is_axes(handle) else (*_SETTERS, "displayname", "location")
    return completed(name, known) if name not in data_of(handle) else name


def completed(name: str, known: Collection[str]) -> str:
    """The one name that begins so, if there is just one."""
    longer = [each for each in known if each.startswith(name)]
    return name if name in known or len(longer) != 1 else longer[0]


def _set(handle: Any, name: str, value: Value) -> None:
    kind = type(handle).__name__
    if handle == 0:
        _set_default(name, value)
    elif name in getattr(handle, "matlab_setters", ()):
        handle.matlab_setters[name](handle, name, value)
    elif is_figure(handle):
        _set_on_figure(handle, name, value)
    elif hasattr(handle, "axis_name"):
        _set_on_ruler(handle, name, value)
    elif kind == "Legend" and restyle_legend(handle, name, value):
        return
    elif is_axes(handle) and name in AXES_SETTERS:
        AXES_SETTERS[name](handle, value)
    elif kind == "BarContainer" and name == "ydata":
        _resize_bars(handle, flat(value))
    elif name == "displayname":
        handle.set_label(tex(value))
        _join_legend(handle)
    elif name == "handlevisibility":
        if value.lower() == "off":
            handle.matlab_hidden = True
            handle.set_label("_nolegend_")
    elif name in _SETTERS and not is_axes(handle):
        for part in parts_taking(handle, name):
            _SETTERS[name](part, value)
        if name == "cdata" and kind == "BarContainer":
            _paint_bars(handle, value)
    elif not _WITHOUT_EFFECT.fullmatch(name):
        problem = f"the property {name} of a {kind} has no twin in matplotlib"
        if _HOLDS_DATA.search(name):
            raise NotImplementedError(problem)
        warnings.warn(problem, stacklevel=2)


def _join_legend(series: Any) -> None:
    """A series that is named later joins its axes' legend, or changes its entry there."""
    axes = (series.get_children()[0] if isinstance(series, tuple) else series).axes  # type: ignore[attr-defined]
    old = axes and axes.get_legend()
    if not old or not old.get_visible():
        return
    texts = [each.get_text() for each in old.get_texts()]
    named = [each for each in series_of(axes) if each.get_label() in texts]
    listed = getattr(old, "matlab_series", named if len(named) == len(texts) else series_of(axes))
    entries = {id(each): (each, text) for each, text in zip(listed, texts, strict=False)}
    if id(series) in entries or store_of(old).get("autoupdate") != "off":
        entries[id(series)] = series, series.get_label()
        shown, labels = zip(*entries.values(), strict=True)
        new = old.matlab_successor = show_legend(axes, shown, labels)
        new.set_loc(old._loc)
        apply(new, [pair for pair in store_of(old).items() if pair[0] != "string"])


def _set_default(name: str, value: Value) -> None:
    settings = {
        "defaultlinelinewidth": "lines.linewidth",
        "defaultlinemarkersize": "lines.markersize",
        "defaultaxesfontsize": "font.size",
    }
    if name in settings:
        pyplot().rcParams[settings[name]] = as_scalar(value)
    elif name in ("defaultaxesxgrid", "defaultaxesygrid"):
        pyplot().rcParams["axes.grid"] = value == "on"


def _set_on_figure(figure: Any, name: str, value: Value) -> None:
    """A figure's other properties concern its window, or printing."""
    if name == "color":
        figure.set_facecolor(color_of(value))
    elif name == "position" and flat(value)[2:].min() > 100:
        figure.set_size_inches(flat(value)[2:] / figure.dpi)
    elif name == "currentaxes":
        figure.sca(each_handle(value)[0])
    elif name == "colormap":
        for axes in figure.axes:
            AXES_SETTERS["colormap"](axes, value)


def _set_on_ruler(ruler: Any, name: str, value: Value) -> None:
    """Its other properties concern only the look of the ticks."""
    if name in _RULER_PROPERTIES:
        AXES_SETTERS[ruler.axis_name + _RULER_PROPERTIES[name]](ruler.axes, value)
    elif name == "fontsize":
        ruler.set_tick_params(labelsize=_number(value))
    elif name == "color":
        ruler.set_tick_params(colors=color_of(value))


def parts_taking(handle: Any, name: str) -> list[Any]:
    """The artists that take a property, where several make up one of MATLAB's series."""
    is_of_markers = name.startswith("marker") or name.endswith("data")
    match type(handle).__name__:
        case "BarContainer":
            return [] if name == "cdata" else list(handle)
        case "StemContainer" if is_of_markers:
            return [handle.markerline]
        case "StemContainer":
            return [handle.stemlines, *([handle.markerline] * (name != "linestyle"))]
        case "ErrorbarContainer":
            whiskers = () if is_of_markers or name == "linestyle" else handle.lines[2]
            return [handle.lines[0], *whiskers]
    return [handle]


def _resize_bars(bars: Any, tops: Value) -> None:
    if len(tops) != len(bars) or getattr(bars, "matlab_stacked", False):
        raise NotImplementedError("matplotlib cannot restack bars, or change their number")
    for bar, top in zip(bars, tops, strict=True):
        if bars.orientation == "horizontal":
            bar.set_width(top - bar.get_x())
        else:
            bar.set_height(top - bar.get_y())
    bars[0].axes.relim()
    bars[0].axes.autoscale_view()


def _paint_bars(bars: Any, colors: Value) -> None:
    for bar, color in zip(bars, np.broadcast_to(reals(colors), (len(bars), 3)), strict=True):
        bar.set_facecolor(color)


def _first(*methods: str, convert: Callable[[Value], Any] = lambda value: value) -> Setter:
    """A setter that calls the first of these methods that an artist has, if it has any."""

    def setter(artist: Any, value: Value) -> None:
        for method in [name for name in methods if hasattr(artist, f"set_{name}")][:1]:
            getattr(artist, f"set_{method}")(convert(value))

    return setter


def _color(*methods: str) -> Setter:
    def setter(artist: Any, value: Value) -> None:
        if not _takes_color_data(value):
            if hasattr(artist, "set_array") and "facecolor" in methods:
                artist.set_array(None)
            _first(*methods, convert=color_of)(artist, value)

    return setter


def _line_style(artist: Any, style: str) -> None:
    if style.lower() == "none" and not hasattr(artist, "set_marker"):
        _first("edgecolor")(artist, "none")
    else:
        _first("linestyle")(artist, style.lower())


def _coordinate(axis: int) -> Setter:
    def setter(artist: Any, value: Value) -> None:
        if hasattr(artist, "get_data_3d"):
            data = list(artist.get_data_3d())
            data[axis] = flat(value)
            artist.set_data_3d(*data)
            if len({*map(len, data)}) == 1:
                artist.axes.auto_scale_xyz(*data, had_data=True)
        elif hasattr(artist, "set_xdata") and axis < 2:
            (artist.set_xdata, artist.set_ydata)[axis](flat(value))
            if len(artist.get_xdata()) == len(artist.get_ydata()):
                artist.axes.relim()
                artist.axes.autoscale_view()
        elif type(artist).__name__ == "PathCollection" and axis < 2:
            _move_points(artist)
        else:
            raise NotImplementedError(f"matplotlib cannot move a {type(artist).__name__}")

    return setter


def _move_points(points: Any) -> None:
    given, shown = store_of(points), np.transpose(points.get_offsets())
    x, y = (flat(given.get(f"{a}data", now)) for a, now in zip("xy", shown, strict=True))
    if len(x) == len(y):
        points.set_offsets(np.column_stack([x, y]))
        points.axes.update_datalim(points.get_offsets())
        points.axes.autoscale_view()


def _color_data(artist: Any, value: Value) -> None:
    if hasattr(artist, "set_extent"):
        artist.set_data(value if np.ndim(value) == 3 else reals(value))
    elif reals(value).shape[1] == 3:
        artist.set_array(None)
        artist.set_color(color_of(value))
    else:
        artist.set_array(flat(value))
    is_scaled = store_of(artist).get("cdatamapping", "scaled") == "scaled"
    if is_scaled and artist.get_array() is not None and not hasattr(artist.axes, "matlab_clim"):
        artist.autoscale()


def _image_opacity(artist: Any, value: Value) -> None:
    if hasattr(artist, "set_extent") and not isinstance(value, str):
        artist.set_alpha(_number(value) if np.size(value) == 1 else reals(value).clip(0, 1))


def _position(artist: Any, value: Value) -> None:
    # A label's place is matplotlib's to choose, unlike a text's.
    if artist in getattr(artist.axes, "texts", ()):
        artist.set_position(flat(value)[:2])


def _number(value: Value) -> float:
    return float(as_scalar(value))


def _alignment(value: str) -> str:
    word = choice(value, "top", "cap", "middle", "baseline", "bottom", "left", "center", "right")
    return _ALIGNMENTS.get(word, word)


def _opacity(value: Value) -> float | None:
    return None if isinstance(value, str) else _number(value)


_SETTERS: dict[str, Setter] = {
    "color": _color("color"),
    "linecolor": _color("edgecolor"),
    "facecolor": _color("facecolor"),
    "edgecolor": _color("edgecolor"),
    "markerfacecolor": _color("markerfacecolor", "facecolor"),
    "markeredgecolor": _color("markeredgecolor", "edgecolor"),
    "backgroundcolor": _color("backgroundcolor"),
    "linestyle": _line_style,
    "linewidth": _first("linewidth", convert=_number),
    "marker": _first("marker", convert=marker_of),
    "markersize": _first("markersize", convert=_number),
    "markerindices": _first("markevery", convert=lambda value: [int(i) - 1 for i in flat(value)]),
    "sizedata": _first("sizes", convert=flat),
    **dict.fromkeys(("facealpha", "markerfacealpha", "alpha"), _first("alpha", convert=_opacity)),
    "visible": _first("visible", convert=lambda value: value in ("on", True)),
    "string": _first("text", convert=tex),
    "fontsize": _first("fontsize", convert=_number),
    "fontweight": _first("fontweight", convert=lambda value: "bold" if value[0] in "bB" else 400),
    "fontangle": _first("fontstyle", convert=str.lower),
    "rotation": _first("rotation", convert=_number),
    "horizontalalignment": _first("horizontalalignment", convert=_alignment),
    "verticalalignment": _first("verticalalignment", convert=_alignment),
    "position": _position,
    "cdata": _color_data,
    "alphadata": _image_opacity,
    **{f"{name}data": _coordinate(axis) for axis, name in enumerate("xyz")},
}
