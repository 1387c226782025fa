"""`set` and `get`: MATLAB's property names on matplotlib's artists."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from .classes import Value, as_scalar, cell_array
from .plot_arguments import Options, color_of, flat, marker_of, pairs, reals
from .plot_frame import AXES_SETTERS, colormap, restyle_legend
from .plot_handles import (
    both_sides,
    children_of,
    each_handle,
    handles,
    is_axes,
    is_figure,
    pyplot,
    type_of,
)
from .plot_limits import automatic_limits
from .plot_tex import tex

Setter = Callable[[Any, Value], object]

_WITHOUT_EFFECT = re.compile(
    r"paper\w+|renderer\w*|font(name|units|smoothing)|interpreter|ticklabelinterpreter|tag|userdata"
    r"|units|name|numbertitle|(menu|tool)bar|window\w+|resize|inverthardcopy|doublebuffer|erasemode"
    r"|backingstore|\w+lighting|\w+strength|specular\w+|camera\w+|projection|layer|tick(dir|length)"
    r"|\w*(grid(alpha|color|linestyle)|minortick|axislocation|color(order\w*)?mode)|[xyz]color"
    r"|clipping|hittest|\w+fcn|(outer|inner)position|looseinset|plotboxaspectratio\w*|capsize|margin"
    r"|autoupdate|edgealpha|markeredgealpha|showbaseline|autoscale\w*|maxheadsize|showarrowhead"
    r"|label(spacing|\w+alignment|orientation)|showtext|activepositionproperty|tilespacing|padding"
    r"|default\w+|drawmode|linesmoothing|linejoin|itemtokensize|alphadata\w*|cdatamapping|\w+mode"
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
_DEFAULTS = {"tag": "", "name": "", "fontsize": 10.0, "userdata": np.zeros((0, 0))}
_ROOT = {"screensize": [1, 1, 1920, 1080], "monitorpositions": [1, 1, 1920, 1080]}


def set_properties(target: Value, *arguments: Value) -> None:
    for handle in each_handle(target):
        apply(handle, pairs(arguments))


def apply(handle: Any, options: Options) -> Any:
    """Set MATLAB's properties on one artist, and return it."""
    for name, value in options:
        if handle != 0:
            vars(handle).setdefault("matlab_properties", {})[name] = value
        _set(handle, _unabbreviated(handle, name), value)
        handle = getattr(handle, "matlab_successor", handle)
    return handle


def _unabbreviated(handle: Any, name: str) -> str:
    name = name.replace("ticklabels", "ticklabel") if name[0] in "xyz" else name
    known = AXES_SETTERS if is_axes(handle) else (*_SETTERS, "displayname", "location")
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
    elif name == "displayname":
        handle.set_label(tex(value))
    elif name == "handlevisibility":
        if value.lower() == "off":
            handle.matlab_hidden = True
            handle.set_label("_nolegend_")
    elif name in _SETTERS and not is_axes(handle):
        for part in _parts(handle, name):
            _SETTERS[name](part, value)
        if name == "cdata" and kind == "BarContainer":
            _paint_bars(handle, value)
    elif not _WITHOUT_EFFECT.fullmatch(name):
        problem = f"the property {name} of a {kind} has no twin in matplotlib"
        if _HOLDS_DATA.search(name):
            raise NotImplementedError(problem)
        warnings.warn(problem, stacklevel=2)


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


def _parts(handle: Any, name: str) -> list[Any]:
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
        if not (isinstance(value, str) and value.lower() in ("flat", "interp", "auto")):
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
            artist.set_data_3d(*data[:axis], flat(value), *data[axis + 1 :])
        elif hasattr(artist, "set_xdata") and axis < 2:
            (artist.set_xdata, artist.set_ydata)[axis](flat(value))
            if len(artist.get_xdata()) == len(artist.get_ydata()):
                artist.axes.relim()
                artist.axes.autoscale_view()
        else:
            raise NotImplementedError(f"matplotlib cannot move a {type(artist).__name__}")

    return setter


def _color_data(artist: Any, value: Value) -> None:
    if hasattr(artist, "set_extent"):
        artist.set_data(value if np.ndim(value) == 3 else reals(value))
    elif reals(value).shape[1] == 3:
        artist.set_color(color_of(value))
    else:
        artist.set_array(flat(value))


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
    return _ALIGNMENTS.get(value.lower(), value.lower())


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


def get_property(target: Value, name: str) -> Value:
    found = [_get(handle, name.lower()) for handle in each_handle(target)]
    return found[0] if len(found) == 1 else cell_array(found, (len(found), 1))


def _get(handle: Any, name: str) -> Value:
    given = vars(handle).get("matlab_properties", {}) if handle != 0 else {}
    if handle == 0 and name in _ROOT:
        return _row(_ROOT[name])
    if handle == 0 and name == "screendepth":
        return 24.0
    if name in given and not name.endswith("lim"):
        return given[name]
    if name in _DEFAULTS:
        return _DEFAULTS[name]
    try:
        return _GETTERS[name](handle)
    except (KeyError, AttributeError):
        message = f"the property {name} of a {type(handle).__name__} cannot be read in matplotlib"
        raise NotImplementedError(message) from None


def _row(values: Any) -> Value:
    return np.array(values, dtype=float).reshape(1, -1)


def _place(handle: Any) -> Value:
    """MATLAB's own default, for a figure and for its only axes."""
    if is_figure(handle):
        return _row([300, 200, 560, 420])
    if is_axes(handle) and len(handle.figure.axes) == 1:
        return _row([0.13, 0.11, 0.775, 0.815])
    return _row(handle.get_position().bounds if is_axes(handle) else [*handle.get_position(), 0])


def _y_rulers(axes: Any) -> Value:
    return handles(side.yaxis for side in both_sides(axes))


def _rgb(getter: Callable[[], Any]) -> Value:
    from matplotlib.colors import to_rgb

    return _row(to_rgb(getter()))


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
    **{f"{a}lim": lambda axes, a=a: automatic_limits(axes, a) for a in "xyz"},
    "xtick": lambda axes: _row(axes.get_xticks()),
    "ytick": lambda axes: _row(axes.get_yticks()),
    "xlabel": lambda axes: axes.xaxis.label,
    "ylabel": lambda axes: axes.yaxis.label,
    "zlabel": lambda axes: axes.zaxis.label,
    "label": lambda owner: getattr(owner, "yaxis", owner).label,
    "xaxis": lambda axes: axes.xaxis,
    "yaxis": _y_rulers,
    "legend": lambda axes: axes.get_legend(),
    "title": lambda handle: handle.title if is_axes(handle) else handle.get_title(),
    "xdata": lambda line: _row(line.get_xdata()),
    "ydata": lambda line: _row(line.get_ydata()),
    "color": lambda artist: _rgb(getattr(artist, "get_color", None) or artist.get_facecolor),
    "colormap": colormap,
    "units": _units,
    "visible": lambda artist: "on" if artist.get_visible() else "off",
    "xdir": lambda axes: "reverse" if axes.xaxis_inverted() else "normal",
    "ydir": lambda axes: "reverse" if axes.yaxis_inverted() else "normal",
    "markersize": lambda line: float(line.get_markersize()),
    "currentfigure": lambda _: handles([pyplot().gcf()] if pyplot().get_fignums() else []),
    "linewidth": lambda artist: float(artist.get_linewidth()),
    "string": lambda text: text.get_text(),
    "position": _place,
    "children": lambda handle: handles(children_of(handle)),
    "type": type_of,
    "xscale": lambda axes: axes.get_xscale(),
    "yscale": lambda axes: axes.get_yscale(),
    "parent": lambda handle: handle.figure if is_axes(handle) else handle.axes,
    "currentaxes": lambda figure: figure.gca(),
    "baseline": _baseline,
    "number": lambda figure: figure.number,
    "colororder": _color_order,
    "defaultaxescolororder": _color_order,
    "nextplot": lambda axes: "add" if getattr(axes, "matlab_held", False) else "replace",
    "xendpoints": lambda bars: _row([bar.get_center()[0] for bar in bars]),
    "yendpoints": lambda bars: _row([bar.get_y() + bar.get_height() for bar in bars]),
}
