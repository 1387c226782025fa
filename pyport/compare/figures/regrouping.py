"""The same picture made of other series: a level line as a reference line, points in one call."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

import numpy as np

from pyport.compare.figures.shapes import bar_spacing
from pyport.runs.figures import Series
from pyport.runs.figures.model import digest

Sides = tuple[list[Series], list[Series]]

_SAME_LEVEL = 1e-6
"""Only for finding a line's twin: their values are compared like any others."""


def regrouped(ours: list[Series], theirs: list[Series]) -> Sides:
    ours = _with_regions(ours, theirs)
    ours, theirs = _with_single_bars(*_with_reference_lines(ours, theirs))
    if len(ours) == len(theirs):
        return ours, theirs
    merged = _with_points_merged(ours), _with_points_merged(theirs)
    return merged if len(merged[0]) == len(merged[1]) else (ours, theirs)


def _with_reference_lines(ours: list[Series], theirs: list[Series]) -> Sides:
    """A line right across the data is `axhline`; one drawn to `xlim` has no ends to compare."""
    left, right = list(ours), list(theirs)
    across = {i: line for i, one in enumerate(theirs) if (line := _as_reference(one, theirs))}
    given = {i: one for i, one in enumerate(theirs) if one.kind in ("xline", "yline")}
    for index, series in enumerate(ours):
        is_endless = series.kind in ("xline", "yline")
        line = series if is_endless else _as_reference(series, ours)
        offered = given | across if is_endless or "atlimits" in series.properties else given
        level = (i for i, other in offered.items() if line and _is_level(line, other))
        twin = min(level, key=lambda i: abs(i - index), default=None)
        if line is not None and twin is not None:
            left[index], right[twin] = line, offered[twin]
            given.pop(twin, None)
            across.pop(twin, None)
    return left, right


def _is_level(line: Series, other: Series) -> bool:
    axis = line.kind[0]
    return line.kind == other.kind and np.allclose(
        line.data[axis], other.data[axis], _SAME_LEVEL, 0
    )


def _as_reference(series: Series, among: list[Series]) -> Series | None:
    if series.kind != "line" or "z" in series.data or series.properties["marker"] != "none":
        return None
    for level, along in ("yx", "xy"):
        ends = series.data[along]
        if np.ptp(series.data[level]) == 0 and _covers(ends.min(), ends.max(), along, among):
            return replace(series, kind=f"{level}line", data={level: series.data[level][:1]})
    return None


def _covers(low: float, high: float, axis: str, among: list[Series]) -> bool:
    """Other straight lines are left out, since they may reach for the limits too."""
    plotted = [one.data[axis] for one in among if axis in one.data and one.data[axis].size > 2]
    return bool(plotted) and not any(((each < low) | (each > high)).any() for each in plotted)


def _with_regions(ours: list[Series], theirs: list[Series]) -> list[Series]:
    """A rectangle right across the data is `axvspan` or `axhspan`, where the port has one there."""
    regions = [series for series in theirs if series.kind.endswith("region")]
    return [
        next(filter(None, (_as_region(series, like, ours) for like in regions)), series)
        for series in ours
    ]


def _as_region(shape: Series, like: Series, among: list[Series]) -> Series | None:
    axis, along = "xy" if like.kind == "xregion" else "yx"
    if shape.kind != "patch" or shape.data["x"].size != 4:
        return None
    ends, reach = np.unique(shape.data[axis]), np.unique(shape.data[along])
    if not len(ends) == len(reach) == 2 or not np.allclose(ends, like.data[axis], _SAME_LEVEL, 0):
        return None
    others = [series for series in among if series.kind != "patch"]
    is_across = _covers(reach[0], reach[1], along, others)
    return replace(shape, kind=like.kind, data={axis: ends}) if is_across else None


def _with_single_bars(ours: list[Series], theirs: list[Series]) -> Sides:
    """The same number of bars, shared out otherwise among the calls, one by one in their order."""
    sizes = [[s.data["x"].size for s in side if s.kind == "bar"] for side in (ours, theirs)]
    if len(sizes[0]) == len(sizes[1]) or sum(sizes[0]) != sum(sizes[1]):
        return ours, theirs
    return _bars_apart(ours), _bars_apart(theirs)


def _bars_apart(drawn: list[Series]) -> list[Series]:
    bars = [bar for series in drawn if series.kind == "bar" for bar in _each_bar(series)]
    bars.sort(key=lambda bar: bar.data["x"][0])
    return [*bars, *(series for series in drawn if series.kind != "bar")]


def _each_bar(bars: Series) -> Iterator[Series]:
    count = bars.data["x"].size
    for index in range(count):
        style = {**bars.properties, "spacing": np.array([bar_spacing(bars)])}
        if np.size(style.get("width", ())) == count:
            style["width"] = style["width"][index : index + 1]
        if np.shape(style.get("color", ())) == (count, 3):
            style["color"] = style["color"][index]
        data = {name: values[index : index + 1] for name, values in bars.data.items()}
        yield replace(bars, data=data, properties=style)


def _with_points_merged(drawn: list[Series]) -> list[Series]:
    """Each run of bare markers in one style as one series."""
    merged = []
    for _, group in groupby(drawn, _marker_style):
        first, *rest = group
        data = (
            {n: np.concatenate([s.data[n] for s in (first, *rest)]) for n in first.data}
            if rest
            else first.data
        )
        merged.append(replace(first, data=data))
    return merged


def _marker_style(series: Series) -> object:
    is_bare = series.kind == "scatter" or (
        series.kind == "line" and series.properties["linestyle"] == "none"
    )
    if not is_bare or np.size(series.properties.get("size", 0)) > 1:
        return series
    return series.kind, tuple(series.data), digest(replace(series, data={}))
