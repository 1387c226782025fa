"""Plots of points and lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from .classes import Array, Value, as_array, as_scalar, shape_of
from .colormaps import COLOR_ORDER
from .dimensions import first
from .plot_arguments import (
    Options,
    color_of,
    columns,
    corners_of,
    flat,
    line_spec,
    marker_of,
    numbered,
    pairs,
    reals,
    split_options,
    split_words,
)
from .plot_canvas import ishold, prepared, solid
from .plot_figures import yyaxis
from .plot_frame import axis, color_mapping
from .plot_handles import (
    both_sides,
    each_handle,
    handles,
    is_graphics,
    pyplot,
    target_axes,
    type_of,
)
from .plot_properties import apply
from .plot_redrawing import Data, UnequalDataError, drawn_from
from .plot_tex import label_lines, tex
from .searching import find

_ARROW = np.array([0, 1, 0.8 + 0.2j / 3, 1, 0.8 - 0.2j / 3])


def _groups(arguments: list[Value], width: int) -> Iterator[tuple[list[Value], Options]]:
    """Each run of up to `width` arrays, with what the line spec after it sets."""
    while arguments:
        count = next((i for i, each in enumerate(arguments) if isinstance(each, str)), width)
        data, arguments = arguments[: min(count, width)], arguments[min(count, width) :]
        spec = line_spec(arguments.pop(0)) if arguments and isinstance(arguments[0], str) else {}
        yield data, list((spec or {}).items())


def _with_x(data: list[Value]) -> list[Value]:
    if len(data) > 1:
        return data
    values = as_array(data[0])
    return [values.real, values.imag] if values.dtype.kind == "c" else numbered(values)


def _one_line(axes: Any, points: Sequence[Array]) -> Any:
    (drawn,) = axes.plot(*points)
    drawn.matlab_default_width = True
    return drawn


def _draw_lines(axes: Any, arguments: list[Value], width: int = 2) -> Value:
    leading, options = split_options(arguments)
    return handles(
        apply(_one_line(axes, points), spec + options)
        for data, spec in _groups(leading, width)
        for points in zip(*(each.T for each in columns(*_with_x(data))), strict=True)
    )


def _scaled_plot(logarithmic: str, *arguments: Value) -> Value:
    axes, rest = prepared(arguments)
    # Held axes keep their scales.
    for name in "" if ishold(axes) else logarithmic:
        axes.set(**{f"{name}scale": "log"})
    return _draw_lines(axes, rest)


plot, semilogx, semilogy, loglog = (partial(_scaled_plot, names) for names in ("", "x", "y", "xy"))


def plot3(*arguments: Value) -> Value:
    return _draw_lines(*prepared(arguments, "3d"), width=3)


def polarplot(*arguments: Value) -> Value:
    axes, rest = prepared(arguments, "polar")
    if len(rest) == 1 or isinstance(rest[1], str):
        radii = as_array(rest[0])
        around = np.linspace(0, 2 * np.pi, len(numbered(radii)[0]))
        rest[:1] = [np.angle(radii), np.abs(radii)] if radii.dtype.kind == "c" else [around, radii]
    return _draw_lines(axes, rest)


def line(*arguments: Value) -> Value:
    """Unlike `plot`, it never wipes the axes."""
    axes, rest = target_axes(arguments)
    count = next((i for i, each in enumerate(rest) if isinstance(each, str)), len(rest))
    options = dict(pairs(rest[count:]))
    data = rest[:count] or [options.pop(f"{a}data") for a in "xyz" if f"{a}data" in options]
    data = data or [[0, 1], [0, 1]]
    if len(data) == 3 and (axes.name == "3d" or reals(data[2]).any()):
        axes = solid(axes)
    lines = zip(*(each.T for each in columns(*data[: 2 + (axes.name == "3d")])), strict=True)
    return handles(apply(_one_line(axes, points), list(options.items())) for points in lines)


def stair_corners(*data: Value) -> tuple[Array, Array]:
    """`[x, y] = stairs(...)`, which draws nothing."""
    x, y = (each.repeat(2, axis=0) for each in columns(*_with_x(list(data))))
    return x[1:], y[:-1]


def stairs(*arguments: Value) -> Value:
    axes, rest = prepared(arguments)
    data, _, options = split_words(rest)
    x, y = columns(*_with_x(data))
    return handles(apply(each, options) for each in axes.step(x, y, where="post"))


def _stems(projection: str, *arguments: Value) -> Value:
    axes, rest = prepared(arguments, projection)
    data, _, options = split_words(rest, "filled", "fill")
    # A marker alone does not take a stem's line away.
    hidden = [("linestyle", "none")] if options[:1] == [("linestyle", "none")] else []
    options = options[len(hidden) if "marker" in dict(options) else 0 :]
    series = zip(*(each.T for each in columns(*_with_x(data))), strict=True)
    return handles(apply(axes.stem(*points, basefmt="k-"), options) for points in series)


stem, stem3 = partial(_stems, "rectilinear"), partial(_stems, "3d")


def errorbar(*arguments: Value) -> Value:
    axes, rest = prepared(arguments)
    data, directions, options = split_words(rest, "vertical", "horizontal", "both")
    data = [*numbered(data[0]), data[1]] if len(data) == 2 else data
    data = [*data, data[2]] if len(data) == 3 else data
    given = {"yerr": data[2:4], "xerr": data[4:6] or data[2:4]}
    if len(data) == 4 and "both" not in directions:
        del given["yerr" if "horizontal" in directions else "xerr"]
    drawn = []
    for index, (x, y) in enumerate(zip(*(each.T for each in columns(*data[:2])), strict=True)):
        errors = {
            name: np.abs([columns(data[1], end)[1][:, index] for end in ends])
            for name, ends in given.items()
            if np.size(ends[0])
        }
        drawn.append(apply(axes.errorbar(x, y, capsize=3, **errors), options))
    return handles(drawn)


def _scatter(projection: str, *arguments: Value) -> Value:
    axes, rest = prepared(arguments, projection)
    data, filled, options = split_words(rest, "filled", "fill")
    count = 3 if projection == "3d" else 2
    sizes, colors = (*data[count:], np.empty(0), np.empty(0))[:2]
    settings = dict(options)
    settings.pop("linestyle", None)
    style: dict[str, Any] = {
        "marker": marker_of(settings.pop("marker", "o")),
        "s": flat(sizes) if np.size(sizes) else 36,
    }
    colors = settings.pop("color", colors)
    vectors = all(1 in as_array(each).shape for each in data[:count])
    series = (
        [map(flat, data[:count])]
        if vectors
        else zip(*(c.T for c in columns(*data[:count])), strict=True)
    )
    drawn = [axes.scatter(*points, **style, **_point_colors(axes, colors)) for points in series]
    for each in drawn:
        if not filled and each.get_array() is None and style["marker"] not in ".+x*_|":
            each.set(edgecolor=each._original_facecolor, facecolor="none")
    return handles(apply(each, list(settings.items())) for each in drawn)


def _point_colors(axes: Any, colors: Value) -> dict[str, Any]:
    if isinstance(colors, str) or as_array(colors).shape[1] == 3:
        return {"color": color_of(colors)}
    return {"c": flat(colors), **color_mapping(axes)} if np.size(colors) else {}


scatter, scatter3 = partial(_scatter, "rectilinear"), partial(_scatter, "3d")


def _arrows(projection: str, *arguments: Value) -> Any:
    axes, rest = prepared(arguments, projection)
    data, _, options = split_words(rest, "filled", "off")
    count = 3 if projection == "3d" else 2
    arrays = [reals(each) for each in data[: len(data) - len(data) % 2]]
    if len(arrays) == count:
        arrays = [np.arange(1.0, n + 1) for n in arrays[0].shape[::-1]] + arrays
    if arrays[0].size != arrays[count].size:
        arrays[:2] = np.meshgrid(arrays[0], arrays[1])
    is_unscaled = (
        bool(len(data) % 2 and not reals(data[-1]).any()) or dict(options).get("autoscale") == "off"
    )
    names = (f"{letter}data" for letter in ("xyzuvw" if count == 3 else "xyuv"))
    given = dict(zip(names, arrays, strict=True))
    return apply(drawn_from(axes, partial(_draw_arrows, is_unscaled), given), options)


def _draw_arrows(is_unscaled: bool, axes: Any, data: Data) -> Any:
    points = [flat(each) for each in data.values()]
    if len({each.size for each in points} - {1}) > 1:
        raise UnequalDataError("The sizes of the positions and the components must agree.")
    if axes.name == "3d" and len(points) == 4:
        points = [*points[:2], 0 * points[0], *points[2:], 0 * points[0]]
    exact = {"scale_units": "xy", "scale": 1} if is_unscaled else {}
    style = {} if axes.name == "3d" else {"angles": "xy", **exact}
    return axes.quiver(*points, **style)


quiver, quiver3 = partial(_arrows, "rectilinear"), partial(_arrows, "3d")


def _reference_lines(name: str, *arguments: Value) -> Value:
    axes, (values, *rest) = target_axes(arguments)
    spec = line_spec(rest[0]) if rest and isinstance(rest[0], str) else None
    rest = rest[spec is not None :]
    labels = label_lines(rest.pop(0)) if len(rest) % 2 else [""]
    options = dict(pairs(rest))
    labels = label_lines(options.pop("label")) if "label" in options else labels
    places = flat(values)
    labels = labels if len(labels) == len(places) else ["\n".join(labels)] * len(places)
    drawn = []
    for place, label in zip(places, labels, strict=True):
        each = (axes.axvline if name == "x" else axes.axhline)(place, color="0.15", linewidth=0.8)
        drawn.append(apply(each, [*(spec or {}).items(), *options.items()]))
        if label:
            at = (place, 0.98) if name == "x" else (0.98, place)
            axes.text(*at, tex(label), transform=each.get_transform(), ha="right", va="top")
    return handles(drawn)


xline, yline = partial(_reference_lines, "x"), partial(_reference_lines, "y")


def fplot(*arguments: Value) -> Value:
    """At 1000 even steps, where MATLAB would pick its own."""
    axes, rest = target_axes(arguments)
    functions = [rest.pop(0) for each in rest[:2] if callable(each)]
    ends = flat(rest.pop(0)) if rest and not isinstance(rest[0], str) else (-5, 5)
    steps = np.linspace(ends[0], ends[1], 1000)
    points = [steps, *(np.array([as_scalar(f(t)) for t in steps]) for f in functions)]
    return plot(axes, *points[-2:], *rest)


def spy(matrix: Value, *style: Value) -> None:
    """A dot for each element that is not zero, laid out like the matrix."""
    rows, columns = map(flat, find(matrix, nargout=2))
    spec = next((each for each in style if isinstance(each, str)), ".")
    plot(columns, rows, spec, "LineStyle", "none")
    height, width = shape_of(matrix)
    axis(np.array([[0, width + 1, 0, height + 1]], dtype=float), "ij")
    pyplot().xlabel(f"nz = {rows.size}")


def animatedline(*arguments: Value) -> Value:
    axes, rest = target_axes(arguments)
    points, options = split_options(rest)
    return apply(axes.plot(*map(flat, points or ([], [])))[0], options)


def addpoints(drawn: Any, x: Value, y: Value) -> None:
    extended = (np.append(old, new) for old, new in zip(drawn.get_data(), (x, y), strict=True))
    apply(drawn, list(zip(("xdata", "ydata"), extended, strict=True)))


def plotyy(x1: Value, y1: Value, x2: Value, y2: Value, *ways: Value, nargout: int = 1) -> Value:
    """`ways` are the functions that draw the two sides, or their names."""
    from .plot_areas import area, bar

    known = {"plot": plot, "semilogx": semilogx, "semilogy": semilogy, "loglog": loglog}
    known |= {"stem": stem, "stairs": stairs, "bar": bar, "area": area}  # type: ignore[dict-item]
    draw = [known[way] if isinstance(way, str) else way for way in ways or ("plot",)]
    left = draw[0](x1, y1)
    yyaxis("right")
    right = draw[-1](x2, y2)
    if is_graphics(right) and len(each_handle(right)) == 1 and type_of(right) == "line":
        right.set_color(COLOR_ORDER[1])
    yyaxis("left")
    return first(nargout, handles(both_sides(pyplot().gca())), left, right)


def triplot(*arguments: Value) -> Value:
    """One line, which goes round each triangle."""
    axes, (faces, x, y, *style) = target_axes(arguments)
    rings = corners_of(faces, flat(x), flat(y))
    return plot(axes, *(flat(np.vstack([c, c[:1], np.nan * c[:1]])) for c in rings), *style)


def compass(*arguments: Value) -> Value:
    """An arrow from the origin to each point."""
    axes, rest = target_axes(arguments)
    data, _, options = split_words(rest)
    tips = as_array(data[0]) if len(data) == 1 else reals(data[0]) + 1j * reals(data[1])
    arrows = _ARROW[:, None] * tips.ravel(order="F")
    style = (part for pair in [("color", "b"), *options] for part in pair)
    return polarplot(axes, np.angle(arrows + 0), np.abs(arrows), *style)
