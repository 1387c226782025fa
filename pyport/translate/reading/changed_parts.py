"""Which fields and cells of a variable a workspace changes in place."""

from __future__ import annotations

from collections import defaultdict
from weakref import WeakKeyDictionary

from pyport.compat.partial_copies import EVERY
from pyport.syntax import nodes, walk
from pyport.syntax.nodes import CellIndex, DynamicField, Field, Index, root_name
from pyport.translate.reading.patterns import dotted_name, names_in
from pyport.translate.reading.units import Unit

_FOUND: WeakKeyDictionary[Unit, dict[str, list[str]]] = WeakKeyDictionary()


def changed_parts(unit: Unit, name: str) -> list[str]:
    """As paths for `compat.copy_along`. Empty if only the variable's own elements are assigned.

    Also empty for one that is built from itself, as by `s = [s, more]`. That moves its parts to
    other paths, so it is cheaper to own all of them once than to copy some at each step.
    """
    if unit not in _FOUND:
        _FOUND[unit] = _of_each_variable(unit)
    return _FOUND[unit].get(name, [])


def _of_each_variable(unit: Unit) -> dict[str, list[str]]:
    paths: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for node in (node for statement in unit.body for node in walk(statement)):
        for target in node.targets if isinstance(node, nodes.Assign) else ():
            if (root := root_name(target)) and (steps := _steps(getattr(target, "value", root))):
                paths[root.name][".".join(steps)] = None
    return {
        name: [path for path in found if not any(x.startswith(f"{path}.") for x in found)]
        for name, found in paths.items()
        if not _is_built_from_itself(unit, name)
    }


def _steps(node: nodes.Expression) -> list[str]:
    """Round brackets stay within an array, and so make no step."""
    match node:
        case Field(holder, name):
            return [*_steps(holder), name]
        case CellIndex(holder) | DynamicField(holder):
            return [*_steps(holder), EVERY]
        case Index(holder):
            return _steps(holder)
    return []


def _is_built_from_itself(unit: Unit, name: str) -> bool:
    """Other than by a function of the user's, whose result is never taken to be owned."""
    for value in unit.usage.definitions.get(name, ()):
        called = dotted_name(value.value) if isinstance(value, Index) else None
        if name in names_in(value) and not (called and unit.module.project.resolve(called, unit)):
            return True
    return False
