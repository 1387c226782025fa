"""What the text of one workspace proves about each name, from the places where it stands."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pyport.syntax import nodes, walk
from pyport.syntax.nodes import Binary, Index, Name, root_name
from pyport.translate.reading.patterns import bare, dotted_name, is_blank, names_in, words
from pyport.translate.reading.units import Unit

_SQUARE = words("chol inv cov expm sqrtm")
_OF_ANY_VECTOR = words(
    "numel length isempty isscalar nnz any all sum prod mean median std var norm"
)


@dataclass(frozen=True)
class _Assignment:
    value: nodes.Expression
    position: int
    count: int
    """Of the targets."""


class Mentions:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._names: defaultdict[str, set[nodes.Node]] = defaultdict(set)
        self._positions: defaultdict[str, list[int]] = defaultdict(list)
        self._assignments: defaultdict[str, list[_Assignment]] = defaultdict(list)
        self._asked_for_several: set[nodes.Node] = set()
        self._free_of_layout: set[nodes.Node] = set()
        self._changed: set[str] = set()
        self._as_structs: set[nodes.Node] = set()
        self._made_structs = set(_made_structs(unit))
        self._first_set: defaultdict[int, list[str]] = defaultdict(list)
        for name, first in unit.usage.first_set.items():
            self._first_set[first].append(name)
        position = 0
        for node in (node for statement in unit.body for node in walk(statement)):
            position = unit.usage.position.get(node, position)
            if isinstance(node, nodes.Assign):
                self._note_targets(node)
            elif isinstance(node, Name):
                self._names[node.name].add(node)
                positions = self._positions[node.name]
                positions += [position] * (positions[-1:] != [position])
        for node in (node for statement in unit.body for node in walk(statement)):
            if isinstance(node, Index):
                self._note_subscripts(node)
                self._as_structs.update(node.arguments[: self._builtin_of(node) == "isfield"])
            elif isinstance(node, nodes.Field):
                self._as_structs.add(node.value)
            elif isinstance(node, nodes.Assign):
                self._as_structs.update(node.targets)

    def _note_targets(self, node: nodes.Assign) -> None:
        self._asked_for_several.update([node.value] * node.bracketed)
        for position, target in enumerate(node.targets):
            if isinstance(target, Index) and len(node.targets) == 1:
                self._note_store(target, node.value)
            if isinstance(target, Name):
                self._free_of_layout.add(target)
                self._assignments[target.name].append(
                    _Assignment(node.value, position, len(node.targets))
                )
            elif root := root_name(target):
                is_deletion = (
                    isinstance(target, Index) and target.value is root and is_blank(node.value)
                )
                self._changed.update([] if is_deletion else [root.name])

    def uses(self, name: str, position: int) -> int:
        """How many statements mention the variable after that position."""
        return len(self._positions[name]) - bisect_right(self._positions[name], position)

    def first_set_within(self, start: int, end: int) -> set[str]:
        return {
            name for position in range(start, end) for name in self._first_set.get(position, ())
        }

    def first_statement(self, name: str) -> int:
        """The index, in the body, of the statement in which the variable is first set."""
        usage = self._unit.usage
        return bisect_right(self._unit.body, usage.first_set[name], key=usage.extent.__getitem__)

    def is_struct_to_be(self, name: str, position: int) -> bool:
        """Whether nothing could tell the `[]` that it takes there from a struct without fields."""
        unit, positions = self._unit, self._positions[name]
        if name in unit.shared | unit.usage.globals | unit.usage.persistents:
            return False
        if (name, position) in self._made_structs:
            return True
        is_seen = unit.is_script or name in unit.outputs or "save" in unit.usage.read
        has_fields = name in unit.usage.hints.with_fields and len(positions) > 1
        return has_fields and not is_seen and self._names[name] <= self._as_structs

    def is_changed_in_place(self, name: str) -> bool:
        """Deleting elements makes a new array."""
        return name in self._changed

    def arguments_in_calls(self, name: str) -> set[int]:
        """How many it is given, if the variable is set once and then only called, for one value."""
        calls = self._unit.usage.calls_of.get(name, [])
        is_passed = name in self._unit.parameters + self._unit.outputs
        is_only_called = len(self._names[name]) == len(calls) + 1 and not is_passed
        if not is_only_called or name in self._unit.usage.last_changed:
            return set()
        return (
            {len(x.arguments) for x in calls}
            if self._asked_for_several.isdisjoint(calls)
            else set()
        )

    def lies_either_way(self, name: str) -> bool:
        """Whether nothing that is done with a vector depends on its being a row or a column."""
        unit = self._unit
        is_kept = name in unit.usage.last_changed or name in unit.outputs or name in unit.shared
        is_kept |= name in unit.usage.globals | unit.usage.persistents or "save" in unit.usage.read
        return not is_kept and self._names[name] <= self._free_of_layout

    def _note_subscripts(self, node: Index) -> None:
        name = node.value.name if isinstance(node.value, Name) else ""
        if len(node.arguments) == 1 and self._builtin_of(node) in _OF_ANY_VECTOR:
            self._free_of_layout.update(node.arguments)
        elif len(node.arguments) == 1 and self._is_one_subscript(node.arguments[0]):
            self._free_of_layout.add(node.value)
        elif name in self._unit.variables and any(
            isinstance(x, nodes.Colon) for x in node.arguments
        ):
            self._free_of_layout.update(node.arguments)

    def _note_store(self, target: Index, value: nodes.Expression) -> None:
        """In `y(k) = 2 * x(k)` it does not matter how `k` lies."""
        self._free_of_layout.update(target.arguments)
        picks, pending = [], [value]
        while pending:
            match bare(pending.pop()):
                case Binary("+" | "-" | ".*" | "./", left, right):
                    pending += left, right
                case Binary("*", nodes.Number(), operand) | Binary(
                    "/" | "*", operand, nodes.Number()
                ):
                    pending.append(operand)
                case Index(Name(name), (Name() as at,)) if name in self._unit.variables:
                    picks.append(at)
                case nodes.Number():
                    pass
                case _:
                    return
        if {*map(dotted_name, picks)} == {*map(dotted_name, target.arguments)} and len(
            target.arguments
        ) == 1:
            self._free_of_layout.update(picks)

    def _is_one_subscript(self, node: nodes.Expression) -> bool:
        match node:
            case Binary("+" | "-" | "*", left, right):
                return self._is_one_subscript(left) and self._is_one_subscript(right)
            case Name(name):
                usage = self._unit.usage
                # Of a loop over a range, the limits are noted as definitions.
                is_counter = name in usage.counters and name in usage.definitions
                return is_counter and not (
                    name in self._assignments or name in self._unit.parameters
                )
        return isinstance(node, nodes.Number | nodes.End)

    def is_square(self, node: nodes.Expression) -> bool:
        if not isinstance(node, Name):
            return self._gives_square(_Assignment(node, 0, 1))
        name, values = node.name, self._assignments.get(node.name, [])
        is_open = name in self._unit.parameters or name in self._unit.usage.last_changed
        return bool(values) and not is_open and all(map(self._gives_square, values))

    def _gives_square(self, assigned: _Assignment) -> bool:
        name = self._builtin_of(assigned.value)
        is_factor = name in ("eig", "schur") and assigned.count > 1
        return is_factor or (name in _SQUARE and assigned.position == 0)

    def is_length(self, name: str) -> bool:
        """Whether the variable only ever takes the length of some array."""
        makers = {self._builtin_of(each.value) for each in self._assignments.get(name, ())}
        return bool(makers) and makers <= {"length", "numel", "size"}

    def is_one_of_several_outputs(self, name: str) -> bool:
        """Of a user's function, which may leave some of them `[]`."""
        several = (each for each in self._assignments.get(name, ()) if each.count > 1)
        return any(self._builtin_of(each.value) is None for each in several)

    def _builtin_of(self, call: nodes.Expression) -> str | None:
        name, unit = dotted_name(call.value) if isinstance(call, Index) else None, self._unit
        is_users = not name or name in unit.variables or unit.module.project.resolve(name, unit)
        return None if is_users else name


def _made_structs(unit: Unit) -> Iterator[tuple[str, int]]:
    """Each variable that is set and is given a field by the very next statement, and where."""
    inner = (getattr(node, "body", ()) for statement in unit.body for node in walk(statement))
    for block in (unit.body, *(each for each in inner if isinstance(each, tuple))):
        for pair in pairwise(each for each in block if not isinstance(each, nodes.Comment)):
            match pair:
                case nodes.Assign((Name(name),)), nodes.Assign((nodes.Field(Name(other)),), value):
                    if name == other and name not in names_in(value):
                        yield name, unit.usage.position[pair[0]]
