"""Where the next plot goes: `hold`, and axes that are wiped or given a third dimension."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .classes import Value
from .plot_handles import target_axes


def hold(*arguments: Value) -> None:
    """Whether later plots add to the axes, or wipe them first as they do in MATLAB by default."""
    axes, words = target_axes(arguments)
    axes.matlab_held = words[0].lower() in ("on", "all") if words else not ishold(axes)


def ishold(*arguments: Value) -> bool:
    return bool(getattr(target_axes(arguments)[0], "matlab_held", False))


def newplot(*arguments: Value) -> Any:
    """Wipe the axes unless they are held, as MATLAB does before each plot."""
    return prepared(arguments)[0]


def prepared(
    arguments: Sequence[Value], projection: str = "rectilinear"
) -> tuple[Any, list[Value]]:
    """The axes that a plotting call draws on, ready for it; and its other arguments."""
    axes, rest = target_axes(arguments)
    if not ishold(axes):
        wipe(axes)
    is_flat_among_solid = projection == "rectilinear" and ishold(axes)
    if axes.name != projection and not is_flat_among_solid:
        axes = _reprojected(axes, projection)
    return axes, rest


def wipe(axes: Any) -> None:
    remove_colorbar(axes)
    side = axes.yaxis.get_label_position()
    axes.clear()
    axes.set_aspect("auto")
    for name in ("matlab_clim", "matlab_colormap", "matlab_aspect", "matlab_when_solid"):
        vars(axes).pop(name, None)
    vars(axes.xaxis).pop("matlab_labels", None)
    vars(axes.yaxis).pop("matlab_labels", None)
    if side == "right":
        axes.yaxis.tick_right()
        axes.yaxis.set_label_position("right")
        axes.patch.set_visible(False)


def remove_colorbar(axes: Any) -> None:
    if bar := vars(axes).pop("matlab_colorbar", None):
        bar.ax.remove()
        axes.set_position(vars(axes).pop("matlab_position"))


def solid(axes: Any) -> Any:
    """`axes` in three dimensions, with what they show."""
    return axes if axes.name == "3d" else _reprojected(axes, "3d")


def when_solid(axes: Any) -> list[Callable[[Any], object]]:
    """What was set for the z axis of axes that have none yet."""
    waiting: list[Callable[[Any], object]] = vars(axes).setdefault("matlab_when_solid", [])
    return waiting


def _reprojected(old: Any, projection: str) -> Any:
    """matplotlib fixes the projection of axes when it makes them, so these are replaced."""
    figure, place = old.figure, old.get_subplotspec()
    was_current = figure.gca() is old
    if place is None:
        new = figure.add_axes(old.get_position(original=True), projection=projection)
    else:
        new = figure.add_subplot(place, projection=projection)
    _carry_settings(old, new)
    vars(new).update({name: value for name, value in vars(old).items() if "matlab_" in name})
    for artist in list(old._children):
        _carry_into_space(artist, new)
    for setting in vars(new).pop("matlab_when_solid", ()) if projection == "3d" else ():
        setting(new)
    old.matlab_successor = new
    old.remove()
    if was_current:
        figure.sca(new)
    return new


def _carry_settings(old: Any, new: Any) -> None:
    new.set(title=old.get_title(), xlabel=old.get_xlabel(), ylabel=old.get_ylabel())
    for name in "xy":
        if not getattr(old, f"get_autoscale{name}_on")():
            new.set(**{f"{name}lim": getattr(old, f"get_{name}lim")()})
    if new.name == "3d":
        for before, after in zip((old.xaxis, old.yaxis), (new.xaxis, new.yaxis), strict=True):
            if before.get_inverted() and not after.get_inverted():
                after.set_inverted(True)
        new.view_init(30, -127.5)
        if ishold(old):
            new.grid(old.xaxis.majorTicks[0].gridline.get_visible())
        if old.has_data():
            new.auto_scale_xyz(old.dataLim.intervalx, old.dataLim.intervaly, [0], had_data=False)


def _carry_into_space(artist: Any, axes: Any) -> None:
    from matplotlib import collections, lines, text
    from mpl_toolkits.mplot3d import art3d

    from .plot_properties import redraw

    if axes.name == "3d" and hasattr(artist, "matlab_recipe"):
        redraw(artist, axes, {})
        return
    lifts: dict[type, tuple[Any, Any]] = {
        lines.Line2D: (art3d.line_2d_to_3d, axes.add_line),
        text.Text: (art3d.text_2d_to_3d, axes.add_artist),
        collections.PathCollection: (art3d.patch_collection_2d_to_3d, axes.add_artist),
        collections.PolyCollection: (art3d.poly_collection_2d_to_3d, axes.add_artist),
    }
    if axes.name != "3d" or type(artist) not in lifts:
        raise NotImplementedError(f"matplotlib cannot show a {type(artist).__name__} in these axes")
    lift, add = lifts[type(artist)]
    artist.remove()
    if isinstance(artist, collections.PathCollection):
        artist.set_offset_transform(axes.transData)
        lift(artist, zs=np.zeros(np.shape(artist.get_offsets())[0]))
    else:
        artist.set_transform(axes.transData)
        lift(artist)
    artist.set_clip_path(axes.patch)
    add(artist)


def cla(*arguments: Value) -> None:
    axes, words = target_axes(arguments)
    if words:
        wipe(axes)
        axes.matlab_held = False
    for artist in (*axes.lines, *axes.collections, *axes.patches, *axes.texts, *axes.images):
        artist.remove()
    axes.containers.clear()
