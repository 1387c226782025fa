"""Series whose artists have lost the data, such as a contour's grid, read from their calls."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from matplotlib import patches
from matplotlib.container import BarContainer
from matplotlib.tri import Triangulation

from pyport.runs.figures.calls import Call, call_of, origins_of
from pyport.runs.figures.drawn import (
    Drawn,
    UnreadableError,
    as_floats,
    binned,
    drawn_as,
    face_values,
    points_of,
)
from pyport.runs.figures.read_style import area_style, line_style, stroke_style


def _bars(call: Call, _: Any) -> Iterator[Drawn]:
    bars = call.result
    left, bottom, width, height = np.array(
        [(bar.get_x(), bar.get_y(), bar.get_width(), bar.get_height()) for bar in bars], float
    ).T
    style = area_style(bars[0]) | {"color": np.array([area_style(bar)["color"] for bar in bars])}
    if bars.orientation == "horizontal":
        left, bottom, width, height = bottom, left, height, width
        style["orientation"] = "horizontal"
    data = {"x": left + width / 2, "y": height, "base": bottom}
    yield drawn_as("bar", data, {**style, "width": width}, bars[0], bars)
    if bars.errorbar is not None:
        tops = (data["x"], bottom + height)[:: -1 if "orientation" in style else 1]
        yield _whiskers(bars.errorbar, dict(zip("xy", tops, strict=True)))


def _histogram(call: Call, _: Any) -> Iterator[Drawn]:
    counts, edges, groups = call.result
    base: Any = 0
    for row, group in zip(
        np.atleast_2d(counts), groups if np.ndim(counts) > 1 else [groups], strict=True
    ):
        style = area_style(group[0])
        if call.kwargs.get("orientation") == "horizontal":
            style["orientation"] = "horizontal"
        yield binned(edges, row, base, style, group[0], group if type(group) is BarContainer else 0)
        base = row if call.kwargs.get("stacked") else 0


def _stem(call: Call, _: Any) -> Iterator[Drawn]:
    heads, stems, baseline = call.result
    style = line_style(heads)
    style |= stroke_style(stems) | {"marker": style["marker"]}
    data = points_of(heads)
    data["base"] = points_of(baseline)["z" if "z" in data else "y"][:1]
    yield drawn_as("stem", data, style, heads, call.result)


def _errorbar(call: Call, _: Any) -> Iterator[Drawn]:
    line = call.result.lines[0]
    given = {"x": call.argument(0, "x"), "y": call.argument(1, "y")}
    yield _whiskers(call.result, points_of(line) if line else given)


def _whiskers(container: Any, points: dict[str, Any]) -> Drawn:
    line, _, whiskers = container.lines
    data = dict(points)
    axes = [axis for axis in "xy" if getattr(container, f"has_{axis}err")]
    for axis, lines in zip(axes, whiskers, strict=True):
        ends = np.array([path.vertices[:, "xy".index(axis)] for path in lines.get_paths()])
        data[f"{axis}low"], data[f"{axis}high"] = ends.T
    style = line_style(line) if line else {**stroke_style(whiskers[0]), "linestyle": "none"}
    if whiskers:
        style["whiskercolor"] = stroke_style(whiskers[0])["color"]
    return drawn_as("errorbar", data, {"marker": "none", **style}, line or whiskers[0], container)


def _grid(args: tuple[Any, ...], name: str) -> dict[str, Any]:
    """The arguments `C` or `X, Y, C`, where matplotlib counts from 0 without `X` and `Y`."""
    if len(args) >= 3:
        return {"x": args[0], "y": args[1], name: args[2]}
    rows, columns = np.shape(args[0])
    return {"x": np.arange(columns), "y": np.arange(rows), name: args[0]}


def _contour(call: Call, contours: Any) -> Iterator[Drawn]:
    style = {
        "filled": "on" if call.result.filled else "off",
        "levels": as_floats(call.result.levels),
    }
    stroke = {} if call.result.filled else stroke_style(call.result)
    yield drawn_as("contour", _grid(_leading(call), "z"), {**stroke, **style}, contours)


def _leading(call: Call) -> tuple[Any, ...]:
    return (*call.args, *(call.kwargs[name] for name in "XYZ" if name in call.kwargs))


def _pcolor(call: Call, mesh: Any) -> Iterator[Drawn]:
    data = _grid(call.args, "c")
    data["c"] = np.ma.reshape(mesh.get_array(), np.shape(data["c"]))  # type: ignore[no-untyped-call]
    yield drawn_as("pcolor", data, {}, mesh)


def _surface(call: Call, surface: Any) -> Iterator[Drawn]:
    style: dict[str, Any] = {"faces": "off" if call.name == "plot_wireframe" else "on"}
    if style["faces"] == "on":
        style |= area_style(surface, color=call.kwargs.get("color"))
        style |= face_values(surface) if "c" in origins_of(surface) else {}
    else:
        style["edgecolor"] = stroke_style(surface)["color"]
    yield drawn_as("surface", _grid(_leading(call), "z"), style, surface)


def _triangles(call: Call, surface: Any) -> Iterator[Drawn]:
    mesh, rest, named = Triangulation.get_from_args_and_kwargs(*call.args, **call.kwargs)
    corners = mesh.get_masked_triangles().T
    heights = np.asarray(named["Z"] if "Z" in named else rest[0])
    data = {"x": mesh.x[corners], "y": mesh.y[corners], "z": heights[corners]}
    yield drawn_as("patch", data, area_style(surface, color=call.kwargs.get("color")), surface)


def _quiver(call: Call, arrows: Any) -> Iterator[Drawn]:
    if arrows.axes.name == "3d":
        given = dict(zip("xyzuvw", np.broadcast_arrays(*call.args[:6]), strict=True))
        style = stroke_style(arrows)
    else:
        shape = np.shape(call.args[2 if len(call.args) > 3 else 0])
        # matplotlib holds an arrow that it leaves out as (1, 1).
        u, v = (np.where(arrows.Umask, np.nan, each) for each in (arrows.U, arrows.V))
        flat = {"x": arrows.X, "y": arrows.Y, "u": u, "v": v}
        given = {name: np.reshape(values, shape or -1) for name, values in flat.items()}
        style = {"color": area_style(arrows)["color"]}
    yield drawn_as("quiver", {k: np.ravel(v, order="F") for k, v in given.items()}, style, arrows)


def _pie(call: Call, first: Any) -> Iterator[Drawn]:
    own = [artist for artist in first.axes._children if call_of(artist) is call]
    wedges = [artist for artist in own if isinstance(artist, patches.Wedge)]
    shares = [(wedge.theta2 - wedge.theta1) / 360 for wedge in wedges]
    given = call.kwargs.get("labels")
    labels = tuple(map(str, () if given is None else given))
    yield drawn_as("pie", {"share": shares}, {"labels": labels}, first)


def _region(call: Call, span: Any) -> Iterator[Drawn]:
    across = call.name == "axhspan"
    corners = span.get_patch_transform().transform(span.get_path().vertices)
    ends, reach = corners[:, int(across)], corners[:, int(not across)]
    if (reach.min(), reach.max()) != (0, 1):
        raise UnreadableError("it crosses only part of the axes")
    axis = "xy"[across]
    yield drawn_as(f"{axis}region", {axis: [ends.min(), ends.max()]}, area_style(span), span)


def _solid_bars(call: Call, bars: Any) -> Iterator[Drawn]:
    names = ("x", "y", "z", "dx", "dy", "dz")
    given = (call.argument(position, name) for position, name in enumerate(names))
    x, y, base, dx, dy, heights = map(np.ravel, np.broadcast_arrays(*given))
    data = {"x": x + dx / 2, "y": y + dy / 2, "z": heights}
    yield drawn_as("bar3", data | ({"base": base} if base.any() else {}), {}, bars)


def _nothing(*_: Any) -> Iterator[Drawn]:
    yield from ()


def _unreadable(call: Call, _: Any) -> Iterator[Drawn]:
    raise UnreadableError


CALL_READERS: dict[str, Callable[[Call, Any], Iterator[Drawn]]] = {
    "bar": _bars,
    "barh": _bars,
    "hist": _histogram,
    "stem": _stem,
    "errorbar": _errorbar,
    "contour": _contour,
    "contourf": _contour,
    "pcolor": _pcolor,
    "pcolormesh": _pcolor,
    "plot_surface": _surface,
    "plot_wireframe": _surface,
    "plot_trisurf": _triangles,
    "quiver": _quiver,
    "pie": _pie,
    "axvspan": _region,
    "axhspan": _region,
    "bar3d": _solid_bars,
    "clabel": _nothing,
    **dict.fromkeys(("boxplot", "violinplot", "hexbin", "streamplot"), _unreadable),
}
