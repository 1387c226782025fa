"""Figures, and the arrangement of axes in them."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

import numpy as np

from .classes import Value, as_int
from .plot_arguments import flat, pairs
from .plot_canvas import ishold, remove_colorbar, wipe
from .plot_handles import each_handle, is_graphics, pyplot, target_axes
from .plot_properties import apply

_WRITTEN_AS = {"fig": "png", "emf": "svg", "meta": "svg", "jpeg": "jpg", "tiff": "tif"}
_FLOW_GRID = (2, 3)
_TOUCHING = 1e-6


def figure(*arguments: Value) -> Any:
    which = len(arguments) % 2
    chosen = pyplot().figure(*(each_handle(arguments[0]) if which else [_lowest_free_number()]))
    return apply(chosen, pairs(arguments[which:]))


def _lowest_free_number() -> int:
    taken = pyplot().get_fignums()
    return min(set(range(1, len(taken) + 2)).difference(taken))


def _given_figures(arguments: tuple[Value, ...]) -> list[Any]:
    given = [each for each in arguments if not isinstance(each, str)]
    return [handle.figure for each in given for handle in each_handle(each)]


def clf(*arguments: Value) -> Any:
    chosen = (_given_figures(arguments) or [pyplot().gcf()])[0]
    chosen.clear()
    vars(chosen).pop("matlab_layout", None)
    return chosen


def close(*arguments: Value) -> None:
    if any(isinstance(each, str) and each == "all" for each in arguments):
        pyplot().close("all")
    elif all(isinstance(each, str) for each in arguments):
        pyplot().close()
    for each in _given_figures(arguments):
        pyplot().close(each)


def axes(*arguments: Value) -> Any:
    if len(arguments) == 1:
        (chosen,) = each_handle(arguments[0])
        pyplot().sca(chosen)
        return chosen
    options = dict(pairs(arguments))
    parent = each_handle(options.pop("parent"))[0] if "parent" in options else pyplot().gcf()
    return apply(parent.add_subplot(), list(options.items()))


def subplot(*arguments: Value) -> Any:
    """Select or make a subplot. A new one replaces those that it overlaps."""
    head, *rest = arguments
    if is_graphics(head):
        return axes(head)
    if isinstance(head, str) and head.lower() == "position":
        return apply(_axes_at(tuple(flat(rest[0]))), pairs(rest[1:]))
    if not rest or isinstance(rest[0], str):
        digits = head if isinstance(head, str) else str(as_int(head))
        head, rest = int(digits[0]), [*map(int, digits[1:]), *rest]
    chosen = _tile((as_int(head), as_int(rest[0])), flat(rest[1]).astype(int) - 1)
    words = [each for each in rest[2:] if not (isinstance(each, str) and each == "align")]
    if len(words) == 1:
        wipe(chosen)
    return apply(chosen, pairs(words) if len(words) > 1 else [])


def _tile(grid: tuple[int, int], tiles: Any) -> Any:
    rows, columns = np.unravel_index(tiles, grid)
    cells = pyplot().gcf().add_gridspec(*grid)
    return _axes_at(cells[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])


def _axes_at(place: Any) -> Any:
    current = pyplot().gcf()
    is_box = isinstance(place, tuple)
    wanted = np.array(place if is_box else place.get_position(current).bounds)
    for other in [each for each in current.axes if not hasattr(each, "_colorbar")]:
        box = np.array(getattr(other, "matlab_position", other.get_position(original=True)).bounds)
        if np.allclose(box, wanted):
            current.sca(other)
            return other
        overlap = np.minimum(box[:2] + box[2:], wanted[:2] + wanted[2:])
        if np.all(overlap - np.maximum(box[:2], wanted[:2]) > _TOUCHING):
            remove_colorbar(other)
            other.remove()
    return current.add_axes(place) if is_box else current.add_subplot(place)


@dataclass
class _Layout:
    grid: tuple[int, int]
    is_flowing: bool = False
    taken: set[int] = field(default_factory=set)

    def span(self, first: int, size: tuple[int, int]) -> list[int]:
        """The tiles that a span from `first` covers; none if it does not fit."""
        row, column = divmod(first, self.grid[1])
        if row + size[0] > self.grid[0] or column + size[1] > self.grid[1]:
            return []
        return [first + r * self.grid[1] + c for r in range(size[0]) for c in range(size[1])]


def tiledlayout(*arguments: Value) -> Any:
    """The figure itself stands for the layout, and takes its title."""
    numbers = [as_int(each) for each in arguments[:2] if not isinstance(each, str)]
    current = clf()
    is_fixed = len(numbers) == 2
    current.matlab_layout = _Layout(
        (numbers[0], numbers[1]) if is_fixed else _FLOW_GRID, not is_fixed
    )
    return current


def nexttile(*arguments: Value) -> Any:
    current = pyplot().gcf()
    layout = getattr(current, "matlab_layout", None) or tiledlayout().matlab_layout
    given = [flat(each).astype(int) for each in arguments if not is_graphics(each)]
    size = next(((int(each[0]), int(each[1])) for each in given if each.size == 2), (1, 1))
    spans = [layout.span(int(each[0]) - 1, size) for each in given if each.size == 1] or [
        tiles
        for first in range(layout.grid[0] * layout.grid[1])
        if (tiles := layout.span(first, size)) and layout.taken.isdisjoint(tiles)
    ]
    if not spans and layout.is_flowing:
        _add_row(current, layout)
        return nexttile(*arguments)
    if not spans:
        raise ValueError("The layout does not have sufficient space.")
    layout.taken.update(spans[0])
    return _tile(layout.grid, spans[0])


def _add_row(current: Any, layout: _Layout) -> None:
    layout.grid = (layout.grid[0] + 1, layout.grid[1])
    cells = current.add_gridspec(*layout.grid)
    for each in current.axes:
        if place := each.get_subplotspec():
            each.set_subplotspec(cells[place.num1 : place.num2 + 1])


def yyaxis(*arguments: Value) -> None:
    current, (side,) = target_axes(arguments)
    if not hasattr(current, "matlab_twin"):
        current.matlab_twin = current.twinx()
        current.matlab_twin.matlab_twin = current
        current.matlab_twin.xaxis.set_visible(True)
    chosen = current if current.yaxis.get_label_position() == side.lower() else current.matlab_twin
    chosen.matlab_held = ishold(current)
    pyplot().sca(chosen)


def linkaxes(linked: Value, which: str = "xy") -> None:
    """Have the axes share the limits of the first."""
    head, *others = each_handle(linked)
    for name in "" if which == "off" else which.replace("z", ""):
        for other in others:
            if getattr(other, f"_share{name}") is None and other is not head:
                getattr(other, f"share{name}")(head)


def saveas(handle: Value, name: str, kind: str = "fig") -> None:
    """matplotlib cannot write MATLAB's own formats: a .fig becomes a .png, and an .emf an .svg."""
    path = PurePath(name)
    kind = path.suffix[1:] or re.sub(r"(?<=ps)c?2?$|(?<=tiff)n$|\d+$", "", kind)
    if not path.suffix or kind in ("fig", "emf"):
        name = f"{name.removesuffix(path.suffix)}.{_WRITTEN_AS.get(kind, kind)}"
    each_handle(handle)[0].figure.savefig(name)


def savefig(*arguments: Value) -> None:
    handle, name, *_ = (pyplot().gcf(), *arguments) if isinstance(arguments[0], str) else arguments
    saveas(handle, name)


def exportgraphics(handle: Value, name: str, *_: Value) -> None:
    saveas(handle, name, "png")


def print_figure(*arguments: Value) -> None:
    words = [each for each in arguments if isinstance(each, str)]
    numbered = [int(word[2:]) for word in words if re.fullmatch(r"-f\d+", word)]
    chosen = _given_figures((*arguments, *numbered)) or [pyplot().gcf()]
    kind = next((word[2:] for word in words if word.startswith("-d")), "ps")
    for name in [word for word in words if not word.startswith("-")][:1]:
        saveas(chosen[0], name, kind)
