"""Graphics handles, which in a port are matplotlib's own artists."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from .classes import Value, cell_array, iscell
from .plot_arguments import pairs, spelt_out

_TYPES = {
    **dict.fromkeys(("Line2D", "Line3D"), "line"),
    **dict.fromkeys(("Text", "Text3D"), "text"),
    **dict.fromkeys(("PathCollection", "Path3DCollection"), "scatter"),
    **dict.fromkeys(("QuadMesh", "Poly3DCollection", "Line3DCollection"), "surface"),
    **dict.fromkeys(("Rectangle", "Ellipse", "FancyBboxPatch"), "rectangle"),
    "AxesImage": "image",
    "Legend": "legend",
}


def pyplot() -> Any:
    """matplotlib is slow to load, and most ports never draw."""
    from matplotlib import pyplot as module

    return module


def is_graphics(value: Value) -> bool:
    if iscell(value):
        return bool(value.size) and all(map(is_graphics, value.flat))
    return type(value).__module__.startswith(("matplotlib", "mpl_toolkits"))


def is_axes(value: Value) -> bool:
    return is_graphics(value) and hasattr(value, "xaxis")


def is_figure(value: Value) -> bool:
    return is_graphics(value) and hasattr(value, "savefig")


def each_handle(value: Value) -> list[Any]:
    """The artists that `value` names. A positive number names a figure, and 0 the root."""
    if iscell(value):
        return [handle for item in value.ravel(order="F") for handle in each_handle(item)]
    if not is_graphics(value):
        return [_numbered(int(number)) if number else 0 for number in np.ravel(value)]
    # What matplotlib could not change in place, such as the projection of axes, has been replaced.
    latest = value
    while hasattr(latest, "matlab_successor"):
        latest = latest.matlab_successor
    if latest is not value:
        value.matlab_successor = latest  # An animation's earlier frames can then be freed.
    return [latest]


def store_of(handle: Any, name: str = "properties") -> dict[str, Value]:
    """What the code has kept on a handle. The root's lasts as long as pyplot's list of figures."""
    from matplotlib._pylab_helpers import Gcf

    store: dict[str, Value] = vars(Gcf.figs if handle == 0 else handle).setdefault(
        f"matlab_{name}", {}
    )
    return store


def _numbered(number: int) -> Any:
    """That figure, without making it the current one."""
    current = pyplot().gcf() if pyplot().get_fignums() else None
    wanted = pyplot().figure(number)
    pyplot().figure(current or wanted)
    return wanted


def handles(artists: Iterable[Any], *, as_row: bool = False) -> Value:
    """One artist as it is, and several as a column, unless they are bars or areas."""
    listed = list(artists)
    shape = (1, len(listed)) if as_row else (len(listed), 1)
    return listed[0] if len(listed) == 1 else cell_array(listed, shape)


def target_axes(arguments: Sequence[Value]) -> tuple[Any, list[Value]]:
    """The axes that a call names, first or as `Parent`, or else the current; and the rest."""
    rest = list(map(spelt_out, arguments))
    names = [each.lower() if isinstance(each, str) else "" for each in rest[:-1]]
    if rest and is_graphics(rest[0]) and is_axes(each_handle(rest[0])[0]):
        return each_handle(rest[0])[0], rest[1:]
    if "parent" in names and is_graphics(rest[(at := names.index("parent")) + 1]):
        return each_handle(rest[at + 1])[0], rest[:at] + rest[at + 2 :]
    return pyplot().gca(), rest


def ishandle(value: Value, kind: str | None = None) -> Value:
    """Whether each is an object that has not been deleted, and is of the type `kind`."""
    if iscell(value):
        return np.vectorize(lambda each: is_graphics(each) and ishandle(each, kind), [bool])(value)
    if is_graphics(value):
        (handle,) = each_handle(value)
        return _exists(handle) and (kind is None or type_of(handle) == kind.lower())
    if isinstance(value, str | dict) or callable(value):
        return False
    numbers = {"root": [0], "figure": pyplot().get_fignums()}
    wanted = [*numbers] if kind is None else [kind.lower()]
    known = np.isin(value, [number for each in wanted for number in numbers.get(each, ())])
    return known if known.ndim else bool(known)


def _exists(handle: Any) -> bool:
    if isinstance(handle, tuple):
        return any(map(_exists, handle.get_children()))  # type: ignore[attr-defined]
    figure = handle.figure
    if figure is None or not pyplot().fignum_exists(figure.number):
        return False
    if is_figure(handle):
        return _numbered(figure.number) is figure
    return _exists(figure) and (handle.axes is None or handle.axes in figure.axes)


def delete_graphics(value: Value) -> None:
    for handle in filter(_exists, each_handle(value)):
        if is_figure(handle):
            pyplot().close(handle)
        else:
            handle.remove()


def colored_artists(axes: Any) -> list[Any]:
    """Those that take their colours from a colormap."""
    return [each for each in (*axes.images, *axes.collections) if each.get_array() is not None]


def both_sides(axes: Any) -> list[Any]:
    """`axes` alone; or after `yyaxis`, the left and the right."""
    sides = [axes, *([axes.matlab_twin] if hasattr(axes, "matlab_twin") else [])]
    return sorted(sides, key=lambda side: side.yaxis.get_label_position())


def series_of(axes: Any) -> list[Any]:
    """What a legend can name."""
    return [each for each in _all_series(axes) if not getattr(each, "matlab_hidden", False)]


def _all_series(axes: Any) -> list[Any]:
    """In the order of drawing. A set of bars or a stem plot is one."""
    owners = {id(part): each for each in axes.containers for part in each.get_children()}
    drawn = {id(each) for each in (*axes.lines, *axes.collections, *axes.patches)}
    series = [owners.get(id(each), each) for each in axes.get_children() if id(each) in drawn]
    return list({id(each): each for each in series}.values())


def type_of(handle: Any) -> str:
    if handle == 0:
        return "root"
    if is_figure(handle) or is_axes(handle):
        return "figure" if is_figure(handle) else "axes"
    if hasattr(handle, "matlab_recipe") and "faces" in handle.matlab_recipe.data:
        return "patch"
    return _TYPES.get(type(handle).__name__, "patch")


def find_objects(*arguments: Value) -> Value:
    """`findobj` and `findall`, by `Type`, by a property that the code set, or by `-property`."""
    given = list(arguments)
    has_root = bool(given) and not isinstance(given[0], str)
    roots = each_handle(given.pop(0)) if has_root else [0]
    roots = [*map(_numbered, pyplot().get_fignums())] if roots == [0] else roots
    is_flat = "flat" in [each for each in given[:1] if isinstance(each, str)]
    found = [each for root in roots for each in ([root] if is_flat else _family(root))]
    given = given[is_flat:]
    while given:
        is_negated = isinstance(given[0], str) and given[0] == "-not"
        for name, value in pairs(given[is_negated : is_negated + 2]):
            found = [each for each in found if _has(each, name, value) != is_negated]
        given = given[is_negated + 2 :]
    return handles(found)


def _has(handle: Any, name: str, value: Value) -> bool:
    if name == "type":
        return bool(type_of(handle) == value.lower())
    if name != "-property":
        return bool(getattr(handle, "matlab_properties", {}).get(name) == value)
    if value.lower() != "fontsize":
        raise NotImplementedError(f"findobj with -property {value}")
    return True


def children_of(handle: Any) -> list[Any]:
    return [e for e in _all_children(handle) if store_of(e).get("handlevisibility") != "off"]


def _all_children(handle: Any) -> list[Any]:
    """Newest first, as in MATLAB."""
    if is_axes(handle):
        return [*_all_series(handle), *handle.images, *handle.texts][::-1]
    if handle == 0:
        return [*map(_numbered, pyplot().get_fignums()[::-1])]
    return list(handle.axes[::-1]) if is_figure(handle) else []


def allchild(value: Value) -> Value:
    (handle,) = each_handle(value)
    return handles(_all_children(handle))


def ancestor(value: Value, kind: str, *_: Value) -> Value:
    """The axes or figure that holds a handle, or the handle itself if it is of that kind."""
    (handle,) = each_handle(value)
    lineage = (handle, None if is_figure(handle) else handle.axes, handle.figure)
    return handles([each for each in lineage if each and type_of(each) == kind.lower()][:1])


def _family(handle: Any) -> list[Any]:
    inner = [each for child in children_of(handle) for each in _family(child)]
    if is_axes(handle):
        inner += filter(
            None, [handle.title, handle.xaxis.label, handle.yaxis.label, handle.get_legend()]
        )
    return [handle, *inner]
