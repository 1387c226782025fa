"""Titles, labels, text, legends and colour bars."""

from __future__ import annotations

from functools import partial
from itertools import takewhile
from typing import Any

import numpy as np

from .classes import Value, iscell, ischar
from .plot_arguments import flat, pairs
from .plot_canvas import remove_colorbar, solid
from .plot_frame import color_mapping, show_legend
from .plot_handles import (
    both_sides,
    colored_artists,
    each_handle,
    handles,
    is_axes,
    is_figure,
    is_graphics,
    pyplot,
    series_of,
    target_axes,
)
from .plot_properties import apply
from .plot_tex import label_lines, tex

LEGEND_OPTIONS = frozenset(
    "location orientation fontsize fontname fontweight fontangle box interpreter numcolumns "  # noqa: SIM905
    "autoupdate textcolor color edgecolor position units linewidth itemtokensize visible".split()
)
_ARROWS: dict[str, Any] = {"line": "-", "arrow": "->", "textarrow": "->", "doublearrow": "<->"}


def _label(name: str, *arguments: Value) -> Any:
    owner, rest = (None, list(arguments))
    if is_graphics(arguments[0]):
        owner, rest = each_handle(arguments[0])[0], rest[1:]
    owner = owner or pyplot().gca()
    label = tex(rest.pop(0))
    if len(rest) % 2:
        label += "\n" + tex(rest.pop(0))
    if is_figure(owner):
        return apply(getattr(owner, f"sup{name}")(label), pairs(rest))
    if not is_axes(owner):
        owner.set_title(label)
        return owner.get_title()
    owner = solid(owner) if name == "zlabel" else owner
    return apply(getattr(owner, f"set_{name}")(label), pairs(rest))


title, xlabel, ylabel, zlabel = (
    partial(_label, n) for n in ("title", "xlabel", "ylabel", "zlabel")
)


def sgtitle(*arguments: Value) -> Any:
    return title(*([] if is_graphics(arguments[0]) else [pyplot().gcf()]), *arguments)


def subtitle(*arguments: Value) -> Any:
    axes, rest = target_axes(arguments)
    return axes.set_title(f"{axes.get_title()}\n{tex(rest[0])}")


def text(*arguments: Value) -> Value:
    axes, rest = target_axes(arguments)
    if not rest or isinstance(rest[0], str):
        named = dict(pairs(rest))
        place, label = flat(named.pop("position", [0, 0])), named.pop("string", "")
        rest = [*place, label, *(part for pair in named.items() for part in pair)]
    count = 2 if ischar(rest[2]) or iscell(rest[2]) else 3
    places = np.transpose(np.broadcast_arrays(*map(flat, rest[:count])))
    options = pairs(rest[count + 1 :])
    lines = label_lines(rest[count])
    labels = lines if len(lines) == len(places) > 1 else ["\n".join(lines)] * len(places)
    axes = solid(axes) if places[:, 2:].any() and not axes.images else axes
    in_axes = any(name == "units" and value.startswith("norm") for name, value in options)
    written = (
        _write(axes, place, tex(label), in_axes)
        for place, label in zip(places, labels, strict=True)
    )
    return handles(apply(each, options) for each in written)


def _write(axes: Any, place: Any, label: str, in_axes: bool) -> Any:
    if in_axes:
        write = getattr(axes, "text2D", axes.text)
        return write(*place[:2], label, transform=axes.transAxes, verticalalignment="center")
    return axes.text(*(*place, 0)[: 2 + (axes.name == "3d")], label, verticalalignment="center")


def annotation(*arguments: Value) -> Any:
    """A text box, line or arrow, placed in fractions of the figure."""
    from matplotlib.patches import FancyArrowPatch

    kind, *rest = arguments[is_graphics(arguments[0]) :]
    places = [flat(each) for each in takewhile(lambda each: not isinstance(each, str), rest)]
    label, figure = tex(dict(pairs(rest[len(places) :])).get("string", "")), pyplot().gcf()
    if kind.lower() == "textbox":
        left, bottom, _, height = places[0] if places else (0.3, 0.3, 0.1, 0.1)
        return figure.text(left, bottom + height, label, verticalalignment="top")
    if kind.lower() not in _ARROWS:
        raise NotImplementedError(f"an annotation of the kind {kind}")
    tail, head = zip(*(places or [np.array([0.3, 0.4])] * 2), strict=True)
    if label:
        figure.text(*tail, label)
    style = {"arrowstyle": _ARROWS[kind.lower()], "mutation_scale": 12}
    return figure.add_artist(FancyArrowPatch(tail, head, transform=figure.transFigure, **style))


def legend(*arguments: Value) -> Any:
    axes, rest = target_axes(arguments)
    word = rest[0].lower() if len(rest) == 1 and isinstance(rest[0], str) else ""
    if word in ("off", "hide"):
        return axes.get_legend() and axes.get_legend().set_visible(False)
    if word in ("show", "on", "toggle", "boxon", "boxoff"):
        rest = ["box", word[3:]] if word.startswith("box") else []
    chosen = each_handle(rest.pop(0)) if rest and is_graphics(rest[0]) else []
    start = _first_option(rest)
    given = [each for each in rest[:start] if ischar(each) or iscell(each)]
    labels = [tex(line) for each in given for line in label_lines(each)]
    if chosen or labels or axes.get_legend() is None:
        _show_legend(axes, chosen, labels)
    return apply(axes.get_legend(), pairs(rest[start:]))


def _first_option(arguments: list[Value]) -> int:
    starts = range(len(arguments) % 2, len(arguments), 2)
    named = (i for i in starts if isinstance(arguments[i], str))
    return next((i for i in named if arguments[i].lower() in LEGEND_OPTIONS), len(arguments))


def _show_legend(axes: Any, chosen: list[Any], labels: list[str]) -> None:
    chosen = chosen or [each for side in both_sides(axes) for each in series_of(side)]
    for series, label in zip(chosen, labels, strict=False):
        series.set_label(label)
    named = [series for series, label in zip(chosen, labels, strict=False) if label]
    if not labels:
        named = [series for series in chosen if (series.get_label() or "_")[0] != "_"]
    show_legend(axes, named, [series.get_label() for series in named])


def colorbar(*arguments: Value) -> Any:
    """The bar's own axes, which take its labels and ticks."""
    from matplotlib.cm import ScalarMappable

    axes, rest = target_axes([a for a in arguments if not (isinstance(a, str) and a == "peer")])
    remove_colorbar(axes)
    if rest in (["off"], ["delete"], ["hide"]):
        return None
    mapped = colored_artists(axes) or [ScalarMappable(cmap=color_mapping(axes)["cmap"])]
    axes.matlab_position = axes.get_position(original=True)
    axes.matlab_colorbar = axes.figure.colorbar(mapped[-1], ax=axes, use_gridspec=False)
    return apply(axes.matlab_colorbar.ax, pairs(rest[len(rest) % 2 :]))
