"""Bars, histograms and filled shapes."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from .binning import hist_counts, histcounts
from .classes import Array, Value, as_array, as_scalar, iscell
from .plot_arguments import (
    Options,
    columns,
    flat,
    numbered,
    pairs,
    reals,
    split_words,
)
from .plot_canvas import ishold, prepared
from .plot_handles import handles, target_axes
from .plot_properties import apply
from .plot_tex import label_lines, tex

_MOST_TICKED_BARS = 15
_STACKED = frozenset({"stack", "stacked"})
_BINNING = ("bin", "numbins", "norm")
_REBINNING = ("numbins", "binwidth", "binedges", "binlimits", "binmethod", "normalization")


def _as_faces(options: Options) -> Options:
    """A line spec's colour is that of the faces."""
    return [("facecolor" if name == "color" else name, value) for name, value in options]


def _bars(method: str, *arguments: Value) -> Value:
    axes, rest = prepared(arguments)
    labels = rest[0] if iscell(rest[0]) else None
    if labels is not None:
        rest[0] = np.arange(1.0, labels.size + 1)
    data, layout, options = split_words(rest, "group", "grouped", *_STACKED, "hist", "histc")
    settings = dict(_as_faces(options))
    has_width = len(data) == 3 or (len(data) == 2 and np.size(data[1]) == 1 < np.size(data[0]))
    share = as_scalar(settings.pop("barwidth", data.pop() if has_width else 0.8))
    x, y = columns(*(data if len(data) == 2 else numbered(data[0])))
    base = as_scalar(settings.pop("basevalue", 0))
    if layout & {"hist", "histc"}:
        share = 1.0
    if "histc" in layout and len(x) > 1:
        x = x + np.diff(x, axis=0)[[*range(len(x) - 1), -1]] / 2  # They are the left edges.
    drawn = _draw_bars(getattr(axes, method), x[:, 0], y, share, base, bool(layout & _STACKED))
    for each in drawn:
        each.matlab_stacked = bool(layout & _STACKED)
    if len(x) <= _MOST_TICKED_BARS and not ishold(axes):
        (axes.xaxis if method == "bar" else axes.yaxis).set_ticks(x[:, 0])
    if labels is not None:
        along = "x" if method == "bar" else "y"
        apply(axes, [(f"{along}tick", x), (f"{along}ticklabel", labels)])
    return handles((apply(each, list(settings.items())) for each in drawn), as_row=True)


def _draw_bars(draw: Any, x: Array, y: Array, share: float, base: float, stack: bool) -> list[Any]:
    gaps = np.diff(np.unique(x))
    spacing, count = gaps.min() if gaps.size else 1.0, y.shape[1]
    if stack:
        # Each bar stands on the earlier ones of its own sign.
        earlier = np.pad(np.nan_to_num(y[:, :-1]), ((0, 0), (1, 0)))
        below = np.where(y < 0, earlier.clip(max=0).cumsum(1), earlier.clip(min=0).cumsum(1))
        return [draw(x, y[:, k], share * spacing, below[:, k]) for k in range(count)]
    pitch = spacing * (min(0.8, count / (count + 1.5)) / count if count > 1 else 1)
    places = (x + (k - (count - 1) / 2) * pitch for k in range(count))
    return [draw(at, y[:, k] - base, share * pitch, base) for k, at in enumerate(places)]


bar, barh = partial(_bars, "bar"), partial(_bars, "barh")


def bar3(*arguments: Value) -> None:
    """A bar for each element: its column is x, and its row y."""
    axes, rest = prepared(arguments, "3d")
    data, _, options = split_words(rest, "detached")
    width = as_scalar(data.pop()) if len(data) > 1 and np.size(data[-1]) == 1 else 0.8
    rows, heights = columns(*(data if len(data) == 2 else numbered(data[0])))
    places = np.broadcast_to(np.arange(1.0, heights.shape[1] + 1), heights.shape)
    corners = (flat(each) - width / 2 for each in (places, rows))
    apply(axes.bar3d(*corners, 0, width, width, flat(heights)), options)
    axes.yaxis.set_inverted(True)


def _regions(name: str, *arguments: Value) -> Value:
    axes, rest = target_axes(arguments)
    data, _, options = split_words(rest)
    ends = np.transpose([*map(flat, data)]) if len(data) == 2 else reals(data[0])
    draw = axes.axvspan if name == "x" else axes.axhspan
    spans = ends if ends.shape[1] == 2 else ends.T
    return handles(apply(draw(*each, facecolor="0.5", alpha=0.3), options) for each in spans)


xregion, yregion = partial(_regions, "x"), partial(_regions, "y")


def hist(*arguments: Value) -> None:
    axes, rest = prepared(arguments)
    counts, centres = hist_counts(*rest, nargout=2)
    x, y = columns(centres, counts)
    _draw_bars(partial(axes.bar, edgecolor="black"), x[:, 0], y, 1, 0, stack=False)


def histogram(*arguments: Value) -> Any:
    axes, (data, *rest) = prepared(arguments)
    if isinstance(data, str):
        data, rest = np.zeros((0, 0)), [data, *rest]
    if len(rest) % 2:
        rest.insert(0, "numbins" if np.size(rest[0]) == 1 else "binedges")
    options = dict(pairs(rest))
    return _binned(axes, as_array(options.pop("data", data)).copy(), options)


def _binned(axes: Any, data: Array, options: dict[str, Value]) -> Any:
    binning = {name: value for name, value in options.items() if name.startswith(_BINNING)}
    given = [binning.pop(name) for name in ("binedges", "numbins") if name in binning][:1]
    named = [item for pair in binning.items() for item in pair]
    if "bincounts" not in binning:
        values, edges = (flat(each) for each in histcounts(data, *given, *named, nargout=2))
    elif binning.get("normalization", "count") == "count":
        values, edges = flat(binning["bincounts"]), flat(options["binedges"])
    else:
        raise NotImplementedError("histogram with both BinCounts and Normalization")
    settings = {name: value for name, value in options.items() if not name.startswith(_BINNING)}
    draw = axes.barh if settings.pop("orientation", "") == "horizontal" else axes.bar
    is_filled = settings.pop("displaystyle", "bar") == "bar"
    style = {"align": "edge", "alpha": 0.6, "edgecolor": "black", "fill": is_filled}
    bars = apply(draw(edges[:-1], values, np.diff(edges), **style), list(settings.items()))
    results = {"values": values[None, :], "binedges": edges[None, :], "numbins": float(len(values))}
    vars(bars).setdefault("matlab_properties", {}).update(results, binwidth=edges[1] - edges[0])
    bars.matlab_setters = dict.fromkeys(_REBINNING, partial(_rebin, axes, data, options))
    return bars


def _rebin(
    axes: Any, data: Array, options: dict[str, Value], bars: Any, name: str, value: Value
) -> None:
    """New bars take the place of the old, keeping their looks."""
    looks = {k: v for k, v in bars.matlab_properties.items() if k.startswith(("face", "edge"))}
    kept = {k: v for k, v in options.items() if name == "normalization" or "bin" not in k}
    bars.remove()
    bars.matlab_successor = _binned(axes, data, kept | looks | {name: value})


def area(*arguments: Value) -> Value:
    axes, rest = prepared(arguments)
    data, _, options = split_words(rest)
    settings = dict(options)
    has_base = len(data) == 3 or (len(data) == 2 and np.size(data[1]) == 1)
    base = as_scalar(settings.pop("basevalue", data.pop() if has_base else 0))
    x, y = columns(*(data if len(data) == 2 else numbered(data[0])))
    levels = [np.full(len(y), base), *np.cumsum(y, axis=1).T]
    drawn = (axes.fill_between(x[:, 0], *levels[k : k + 2]) for k in range(y.shape[1]))
    return handles((apply(each, list(settings.items())) for each in drawn), as_row=True)


def pie(*arguments: Value) -> Value:
    axes, (values, *rest) = prepared(arguments)
    shares = flat(values)
    texts = [label_lines(each) for each in rest if as_array(each).dtype == object]
    style = {"labels": [*map(tex, texts[0])]} if texts else {"autopct": "%.0f%%"}
    return handles(axes.pie(shares, normalize=shares.sum() > 1, startangle=90, **style)[0])
