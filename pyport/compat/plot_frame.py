"""The frame of a plot: limits, ticks, scales, grid, view and colour mapping."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from .classes import Array, Value, as_scalar, cell_array, iscell
from .colormaps import colormap_table
from .dimensions import choice
from .indexing import copy
from .plot_arguments import color_of, flat, reals
from .plot_canvas import solid, when_solid
from .plot_handles import colored_artists, each_handle, is_figure, is_graphics, pyplot, target_axes
from .plot_limits import automatic_limits, round_ticks
from .plot_tex import label_lines, tex

LEGEND_PLACES = {
    "north": "upper center",
    "south": "lower center",
    "east": "center right",
    "west": "center left",
    "northeast": "upper right",
    "northwest": "upper left",
    "southeast": "lower right",
    "southwest": "lower left",
}
_COMPASS = {"top": "N", "bottom": "S", "left": "W", "right": "E"}


def legend_place(location: str) -> str:
    """matplotlib's `loc`. It has none for outside the axes."""
    words = {"n": "north", "s": "south", "e": "east", "w": "west"}
    name = location.lower()
    name = "".join(words.get(letter, "?") for letter in name) if len(name) <= 2 else name
    return LEGEND_PLACES.get(name, "best")


def _key_of_contour(contour: Any) -> Any:
    """`legend_elements` fails on lines that share one colour."""
    from matplotlib.lines import Line2D

    if contour.filled:
        return contour.legend_elements()[0][0]
    return Line2D([], [], color=contour.get_edgecolor()[0])


def show_legend(axes: Any, series: Sequence[Any], labels: Sequence[str]) -> Any:
    stand_ins = [_key_of_contour(s) if hasattr(s, "levels") else s for s in series]
    legend = axes.legend(stand_ins, labels)
    legend.matlab_series = series
    return legend


def restyle_legend(legend: Any, name: str, value: Value) -> bool:
    """Set a property of a legend. False if it is one that any artist has."""
    if name == "location":
        legend.set_loc(legend_place(value) if isinstance(value, str) else "best")
    elif name == "box":
        legend.set_frame_on(value == "on")
    elif name == "fontsize":
        pyplot().setp(legend.get_texts(), fontsize=as_scalar(value))
    elif name == "string":
        for text, label in zip(legend.get_texts(), label_lines(value), strict=False):
            text.set_text(tex(label))
    return name != "visible"


def _with_axis(axes: Any, name: str) -> Any:
    return solid(axes) if name == "z" and not axes.images else axes


def _set_limits(name: str, axes: Any, limits: Value) -> None:
    if isinstance(limits, str):
        if limits != "manual":
            axes.autoscale(axis=name, tight=limits == "tight")
    elif name != "z" or axes.name == "3d":
        ends = [end if math.isfinite(end) else None for end in flat(limits)]
        if ends[0] is not None and ends[0] == ends[1]:
            # As in MATLAB; matplotlib would widen them.
            raise ValueError(f"{name} limits must be increasing")
        is_reversed = getattr(axes, f"{name}axis").get_inverted()
        getattr(axes, f"set_{name}lim")(*ends[:: -1 if is_reversed else 1])
    else:
        when_solid(axes).append(lambda solid_axes: _set_limits(name, solid_axes, limits))


def _on_axis(action: Callable[[Any, Value], object], name: str, axes: Any, value: Value) -> None:
    if hasattr(axes, f"{name}axis"):
        action(getattr(axes, f"{name}axis"), value)
    else:
        when_solid(axes).append(lambda solid_axes: action(solid_axes.zaxis, value))


def _set_ticks(axis: Any, ticks: Value) -> None:
    from matplotlib.ticker import AutoLocator, FixedLocator

    # Unlike set_ticks, this leaves the limits alone.
    axis.set_major_locator(
        AutoLocator() if isinstance(ticks, str) else FixedLocator([*flat(ticks)])
    )
    if not isinstance(ticks, str) and hasattr(axis, "matlab_labels"):
        _set_tick_labels(axis, axis.matlab_labels)


def _set_tick_labels(axis: Any, labels: Value) -> None:
    from matplotlib.ticker import FixedFormatter, FixedLocator

    lines = labels.split("|") if isinstance(labels, str) else label_lines(labels)
    axis.matlab_labels = labels
    if not isinstance(axis.get_major_locator(), FixedLocator):
        axis.set_major_locator(FixedLocator([*_automatic_ticks(axis, len(lines))]))
    axis.set_major_formatter(FixedFormatter([tex(line) for line in lines]))


def _ticks(axis: Any) -> Array:
    from matplotlib.ticker import FixedLocator, NullLocator

    if isinstance(axis.get_major_locator(), FixedLocator | NullLocator):
        return np.array(axis.get_majorticklocs(), dtype=float)
    return round_ticks(axis.axes, axis.axis_name)


def _automatic_ticks(axis: Any, count: int) -> Array:
    """Labels for ticks that the code never placed go, in MATLAB, at the bars or round numbers."""
    if len(ticks := _ticks(axis)) == count:
        return ticks
    low, high = automatic_limits(axis.axes, axis.axis_name).ravel()
    ticks = np.asarray(axis.get_majorticklocs())
    ticks = ticks[(ticks >= low) & (ticks <= high)]
    return ticks if len(ticks) == count else np.linspace(low, high, count)


def _set_colormap(axes: Any, table: Value) -> None:
    axes.matlab_colormap = as_colormap(table)
    for artist in colored_artists(axes):
        artist.set_cmap(axes.matlab_colormap)


def as_colormap(table: Value) -> Any:
    from matplotlib.colors import ListedColormap

    if isinstance(table, str):
        name, _, count = table.lower().rstrip(")").partition("(")
        if name in ("default", "parula"):
            return pyplot().get_cmap("viridis")
        table = colormap_table(name, int(count or 256))
    return ListedColormap(reals(table))


def color_mapping(axes: Any) -> dict[str, Any]:
    """The keywords that give a new artist the colormap and limits set before it."""
    chosen = getattr(axes, "matlab_colormap", getattr(axes.figure, "matlab_colormap", "viridis"))
    limits = dict(zip(("vmin", "vmax"), getattr(axes, "matlab_clim", ()), strict=False))
    return {"cmap": chosen, **limits}


def _set_color_limits(axes: Any, limits: Value) -> None:
    if not isinstance(limits, str):
        axes.matlab_clim = flat(limits)
        for artist in colored_artists(axes):
            artist.set_clim(*axes.matlab_clim)


def _set_font_size(axes: Any, size: Value) -> None:
    axes.tick_params(labelsize=as_scalar(size))
    pyplot().setp([axes.title, axes.xaxis.label, axes.yaxis.label], fontsize=as_scalar(size))


def _set_box(axes: Any, state: str) -> None:
    for side in {"top", "right"} & set(axes.spines):
        axes.spines[side].set_visible(state == "on")


def _set_grid(name: str, which: str, axes: Any, state: str) -> None:
    if axes.name == "3d":
        axes.grid(state == "on")
    elif name != "z":
        axes.grid(state == "on", which, name)


def _set_aspect(axes: Any, ratio: Value) -> None:
    if isinstance(ratio, str) and ratio == "auto":
        _axis_word(axes, "normal")
    elif not isinstance(ratio, str):
        axes.matlab_aspect = flat(ratio)
        x, y = flat(ratio)[:2]
        axes.set_aspect("equal" if x == y else "auto" if axes.name == "3d" else x / y)


_PER_AXIS: dict[str, Callable[[Any, Value], object]] = {
    "tick": _set_ticks,
    "ticklabel": _set_tick_labels,
    "ticklabelrotation": lambda axis, angle: axis.set_tick_params(labelrotation=as_scalar(angle)),
    "dir": lambda axis, way: axis.set_inverted(way.lower().startswith("r")),
    "scale": lambda axis, scale: axis.axes.set(
        **{f"{axis.axis_name}scale": choice(scale, "linear", "log")}
    ),
}
AXES_SETTERS: dict[str, Callable[[Any, Value], object]] = {
    **{a + name: partial(_on_axis, action, a) for a in "xyz" for name, action in _PER_AXIS.items()},
    **{f"{a}lim": partial(_set_limits, a) for a in "xyz"},
    **{f"{a}grid": partial(_set_grid, a, "major") for a in "xyz"},
    **{f"{a}minorgrid": partial(_set_grid, a, "minor") for a in "xyz"},
    "ticks": partial(_on_axis, _set_ticks, "y"),
    "ticklabels": partial(_on_axis, _set_tick_labels, "y"),
    "thetalim": lambda axes, degrees: axes.set_xlim(*np.radians(flat(degrees))),
    "thetadir": lambda axes, way: axes.set_theta_direction(way.lower()),
    "thetazerolocation": lambda axes, side: axes.set_theta_zero_location(_COMPASS[side.lower()]),
    "clim": _set_color_limits,
    "colormap": _set_colormap,
    "colorscale": lambda axes, scale: pyplot().setp(colored_artists(axes), norm=scale),
    "fontsize": _set_font_size,
    "box": _set_box,
    "dataaspectratio": _set_aspect,
    "color": lambda axes, color: axes.set_facecolor(color_of(color)),
    "position": lambda axes, box: axes.set_position(flat(box)),
    "visible": lambda axes, state: axes.axis(state),
    "view": lambda axes, angles: view(axes, angles),
    "nextplot": lambda axes, way: setattr(axes, "matlab_held", way.lower() == "add"),
    "linewidth": lambda axes, width: pyplot().setp([*axes.spines.values()], lw=as_scalar(width)),
    **dict.fromkeys(("fontweight", "fontangle", "location"), lambda axes, _: None),
}


def axes_property(name: str, *arguments: Value) -> Value:
    """`xlim`, `xticks` and their kin: with a value they set it, and without one they give it."""
    axes, values = target_axes(arguments)
    if values:
        return AXES_SETTERS[name](_with_axis(axes, name[0]), values[0])
    if name == "clim":
        found = [
            getattr(axes, "matlab_clim", (0, 1)),
            *(x.get_clim() for x in colored_artists(axes)),
        ]
        return np.array(found[-1:], dtype=float)
    if name.endswith("lim"):
        return automatic_limits(axes, name[0])
    if name == "dataaspectratio":
        return _aspect(axes)
    if name not in READABLE or not hasattr(axes, f"{name[0]}axis"):
        raise NotImplementedError(f"{name} cannot be read in matplotlib")
    along = getattr(axes, f"{name[0]}axis")
    if name.endswith("tick"):
        return _ticks(along)[None, :]
    if hasattr(along, "matlab_labels"):
        return copy(along.matlab_labels)
    return cell_array([f"{tick:g}" for tick in _ticks(along)], (len(_ticks(along)), 1))


def _aspect(axes: Any) -> Array:
    """Unless one was chosen, the ranges of the axes, with the least as 1."""
    chosen = getattr(axes, "matlab_aspect", np.ones(3))
    if axes.get_aspect() in (1, "equal") and chosen[0] != chosen[1]:
        return np.ones((1, 3))
    if axes.get_aspect() != "auto" or hasattr(axes, "matlab_aspect"):
        return np.array([chosen])
    ranges = np.array([[np.ptp(automatic_limits(axes, name)) for name in "xyz"]])
    if axes.name != "3d" and axes.has_data():
        ranges[0, 2] = 2  # Flat data lie at 0, between limits of -1 and 1.
    return np.array(ranges / ranges.min())


READABLE = (
    "clim",
    "dataaspectratio",
    *(a + n for a in "xyz" for n in ("lim", "tick", "ticklabel")),
)


xlim, ylim, zlim, clim = (partial(axes_property, f"{name}lim") for name in "xyzc")
xticks, yticks, zticks = (partial(axes_property, f"{name}tick") for name in "xyz")
xticklabels, yticklabels = (partial(axes_property, f"{name}ticklabel") for name in "xy")
xtickangle, ytickangle = (partial(axes_property, f"{name}ticklabelrotation") for name in "xy")
xscale, yscale, zscale = (partial(axes_property, f"{name}scale") for name in "xyz")
thetalim = partial(axes_property, "thetalim")
daspect = partial(axes_property, "dataaspectratio")


def axis(*arguments: Value) -> Value:
    if len(arguments) > 1 and iscell(arguments[0]):
        return [axis(each, *arguments[1:]) for each in each_handle(arguments[0])][-1]
    axes, settings = target_axes(arguments)
    for setting in settings:
        if isinstance(setting, str):
            for word in setting.lower().split():
                _axis_word(axes, word)
        else:
            for name, limits in zip("xyzc", flat(setting).reshape(-1, 2), strict=False):
                AXES_SETTERS[f"{name}lim"](axes, limits)
    return np.hstack([automatic_limits(axes, name) for name in "xyz"[: 2 + (axes.name == "3d")]])


def _axis_word(axes: Any, word: str) -> None:
    if word in ("tight", "image", "auto", "padded"):
        axes.margins(pyplot().rcParams["axes.xmargin"])
        axes.autoscale(tight=word in ("tight", "image"))
    if word in ("equal", "image", "normal"):
        vars(axes).pop("matlab_aspect", None)
        axes.set_aspect("auto" if word == "normal" else "equal")
    elif word == "square":
        axes.set_box_aspect((1, 1, 1) if axes.name == "3d" else 1)
    elif word in ("ij", "xy"):
        axes.yaxis.set_inverted(word == "ij")
    elif word in ("on", "off"):
        axes.axis(word)
    elif word not in ("tight", "auto", "padded", "manual", "vis3d", "fill", "x", "y", "z"):
        raise ValueError(f"unknown option of axis: {word}")


def grid(*arguments: Value) -> None:
    axes, words = target_axes(arguments)
    word = words[0].lower() if words else None
    if axes.name == "3d":
        axes.grid(word != "off")
    elif word == "minor":
        axes.minorticks_on()
        axes.grid(True, "minor", alpha=0.3)
    else:
        axes.grid(word and word == "on", "both" if word == "off" else "major")


def box(*arguments: Value) -> None:
    axes, words = target_axes(arguments)
    _set_box(axes, words[0].lower() if words else "on")


def view(*arguments: Value, nargout: int = 0) -> Value:
    axes, given = target_axes(arguments)
    if nargout == 1:
        raise NotImplementedError("the matrix of a view")
    if given:
        _turn(axes, given)
    return (axes.azim + 90.0, float(axes.elev)) if axes.name == "3d" else (0.0, 90.0)


def _turn(axes: Any, given: list[Value]) -> None:
    angles = np.concatenate([flat(each) for each in given])
    if len(angles) == 1:
        angles = np.array((0, 90) if angles[0] == 2 else (-37.5, 30))
    elif len(angles) == 3:
        x, y, z = angles
        # `-y` would make a zero negative, and turn the view from above by half a turn.
        angles = np.degrees([math.atan2(x, 0 - y), math.atan2(z, math.hypot(x, y))])
    if axes.name == "3d" or (abs(angles[1]) != 90 and not axes.images):
        solid(axes).view_init(angles[1], angles[0] - 90)


def colormap(*arguments: Value) -> Value:
    given = list(arguments)
    owner = each_handle(given.pop(0))[0] if given and is_graphics(given[0]) else pyplot().gcf()
    if given and is_figure(owner):
        owner.matlab_colormap = as_colormap(given[0])
    for axes in (owner.axes if is_figure(owner) else [owner]) if given else ():
        _set_colormap(axes, given[0])
    chosen = getattr(owner, "matlab_colormap", None)
    return colormap_table("parula") if chosen is None else np.array(chosen.colors)
