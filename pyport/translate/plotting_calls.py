"""Which of a project's calls can draw, and so what canvas each call finds."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from pyport.syntax import nodes, walk
from pyport.translate.canvas import NO_FIGURES, UNKNOWN, Canvas, Canvases
from pyport.translate.rules import families

if TYPE_CHECKING:
    from pyport.translate.reading.units import Project, Unit

_canvases: WeakKeyDictionary[Unit, Canvases] = WeakKeyDictionary()


@cache
def plotting_names() -> frozenset[str]:
    plots = (family for family in families() if family.title.startswith("Plots"))
    return frozenset({"freqz"}).union(*(family.rules for family in plots))


def canvas_at(project: Project, unit: Unit, name: str, call: nodes.Node) -> Canvas:
    """What is proved about the current axes when `unit` calls the builtin `name`."""
    if name not in plotting_names():
        return UNKNOWN
    if unit not in _canvases:
        _canvases[unit] = Canvases(
            unit.body,
            unit.variables,
            plotting_names().__contains__,
            lambda callee: _may_plot(project, unit, callee, set()),
            NO_FIGURES if unit.is_script and unit.module.is_entry else UNKNOWN,
        )
    return _canvases[unit].before(call)


def _may_plot(project: Project, caller: Unit, name: str, seen: set[Unit]) -> bool:
    callee = project.resolve(name, caller)
    if callee is None or callee in seen:
        return False
    seen.add(callee)
    used = {
        node.name
        for statement in callee.body
        for node in walk(statement)
        if isinstance(node, nodes.Name | nodes.Command | nodes.FunctionHandle)
    } - callee.variables
    return bool(used & plotting_names()) or any(_may_plot(project, callee, n, seen) for n in used)
