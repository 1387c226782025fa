"""One translation of a project: passes over its functions until their types stop changing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pyport.compat.classes import Value
from pyport.compat.matfile import is_mat, read_mat
from pyport.errors import UnsupportedError
from pyport.translate.code import Code
from pyport.translate.inference import assumptions
from pyport.translate.inference.distinctions import distinctions
from pyport.translate.inference.expectations import ORDINARY, expectation, is_passed_flat
from pyport.translate.inference.facts import Facts, Problem
from pyport.translate.inference.frame import Frame
from pyport.translate.inference.hiding import Hiding
from pyport.translate.inference.knowledge import Knowledge
from pyport.translate.language import assuming, expressions, functions
from pyport.translate.reading.units import Module, Project, Unit
from pyport.translate.types import ANY, Type, join

_MOST_PASSES = 200


@dataclass(frozen=True)
class Entry:
    """A function or script that is called from outside, and what is assumed of its arguments."""

    unit: Unit
    parameters: Mapping[str, Type] = field(default_factory=dict)
    fewest_arguments: float = float("inf")
    has_examples: bool = False
    widened: frozenset[str] = frozenset()
    """The arguments that may be arrays though the examples gave scalars."""
    varied: frozenset[str] = frozenset()
    """Those that were also watched as arrays."""
    values: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    """What the examples gave for each parameter."""


class Program:
    expression = staticmethod(expressions.expression)
    as_full = staticmethod(expressions.as_full)
    by_purpose = staticmethod(expressions.by_purpose)
    limit = staticmethod(expressions.limit)
    listed = staticmethod(expressions.listed)

    def __init__(
        self,
        project: Project,
        knowledge: Knowledge,
        entries: Sequence[Entry],
        *,
        probing: bool = False,
        is_general_form: bool = False,
    ) -> None:
        self.project = project
        self.knowledge = knowledge
        self.probing = probing
        self.entries = {entry.unit: entry for entry in entries}
        self.facts: defaultdict[Unit, Facts] = defaultdict(Facts)
        self.shadowing: defaultdict[Unit, set[str]] = defaultdict(set)
        """The variables of each unit that share their name with a function that it calls."""
        self.imports: defaultdict[Module, set[Unit]] = defaultdict(set)
        self.trusts_sizes = all(entry.widened <= entry.varied for entry in entries)
        """What was a scalar wherever it was watched is meant to be one."""
        self.taking: dict[str, Type] = {}
        """The entry's parameters for which the same code serves more than it was written for."""
        self.has_general_form = False
        """Whether another translation takes the arguments that the entry's check refuses."""
        self.is_general_form = is_general_form
        self.given_special: set[str] = set()
        """The builtins whose helper may get an integer-class, single or sparse value."""
        self._stale: dict[Unit, None] = {}
        self._active: set[Unit] = set()
        self.hiding = Hiding()
        self._translate_all()
        for node, name in self.hiding.overlooked():
            knowledge.unseen[node].add(name)

    @property
    def modules(self) -> list[Module]:
        return list(dict.fromkeys(unit.module for unit in self.facts))

    @property
    def problems(self) -> list[Problem]:
        found = {problem for facts in self.facts.values() for problem in facts.problems}
        return sorted(found, key=lambda problem: (problem.file, problem.line, problem.what))

    @cached_property
    def distinctions(self) -> list[str]:
        return distinctions(self.facts)

    @property
    def has_objects(self) -> bool:
        return self.knowledge.makes_objects

    def _translate_all(self) -> None:
        for unit, entry in self.entries.items():
            facts = self.facts[unit]
            facts.fewest_arguments = entry.fewest_arguments
            for name, kind in entry.parameters.items():
                self.admit(unit, name, kind)
            self._stale[unit] = None
        while self._stale or self._give_up_optimism() or self._add_uncalled():
            self._settle(next(iter(self._stale)))

    def _give_up_optimism(self) -> bool:
        """Find types for parameters that nothing supplies; failing that, translate dead code."""
        for unit, facts in list(self.facts.items()):
            missing = [name for name in unit.named_parameters if name not in facts.parameters]
            guessed = [name for name in missing if name in facts.assigned]
            for name in guessed or missing:
                self.seed(unit, name, facts.assigned.get(name))
        for unit, facts in reversed(list(self.facts.items())) if not self._stale else ():
            if facts.skipped and not facts.thorough:
                facts.thorough = True
                self._stale[unit] = None
                break
        return bool(self._stale)

    def seed(self, unit: Unit, name: str, default: Type | None) -> None:
        """Assume of a parameter that no caller gives what holds of its default."""
        kind = ORDINARY if any(entry.has_examples for entry in self.entries.values()) else ANY
        is_number = self.knowledge.purposes(unit).is_number(name)
        if default is not None and kind is ORDINARY:
            evidence = assumptions.evidence_for(self.project, self.knowledge, unit, name)
            example = default.but(low=0 if default.whole and default.low < 0 else default.low)
            kind = assumptions.generalised(self.project, example, evidence)
            is_open = assumptions.is_colour(name, default) or default.only("string")
            kind = ORDINARY if is_open else kind
            if kind.is_logical or (name in unit.usage.hints.switches and not is_number):
                kind = assumptions.as_flag(kind) or kind
            if default.classes >= {"char", "double"} or is_open:
                # Which of them an example left there says nothing of what a caller gives.
                unit.usage.keep_classes_open({name})
        elif default is None and not is_number:
            unit.usage.keep_classes_open({name})
        self.admit(unit, name, kind)

    def _add_uncalled(self) -> bool:
        for module in self.modules:
            for unit in module.all_units():
                if unit not in self.facts:
                    self._open(unit)
        return bool(self._stale)

    def _open(self, unit: Unit) -> None:
        self._stale[unit] = None
        self.facts[unit].fewest_arguments = min(
            self.facts[unit].fewest_arguments, len(unit.parameters)
        )
        for name in unit.named_parameters:
            self.admit(unit, name, ANY)

    def admit(self, unit: Unit, name: str, kind: Type) -> None:
        """Widen the type of a parameter to take in `kind`."""
        facts = self.facts[unit]
        known = facts.arguments.get(name)
        kind = kind.but(
            constant=None, whole=kind.whole and name in self.knowledge.integers(unit).names
        )
        given = facts.arguments[name] = join(known or kind, kind)
        for each in (kind, known or kind) if given.is_vague else ():
            self.knowledge.untracked.receive(each)
        kind = self._checkable(unit, name, given) if self.is_checked(unit) else given
        if kind != facts.parameters.get(name):
            facts.parameters[name] = kind
            self._stale.update(dict.fromkeys([unit, *facts.callers]))

    def is_checked(self, unit: Unit) -> bool:
        """Whether the function checks its arguments, which also turns `[]` into a default."""
        takes_empty = any(default.or_empty for default in unit.defaults.by_name.values())
        return unit.is_main or takes_empty or self.facts[unit].checks_arguments

    def taken(self, unit: Unit) -> dict[str, Type]:
        """What the function's check lets pass."""
        return self.facts[unit].parameters | (self.taking if unit in self.entries else {})

    def _checkable(self, unit: Unit, name: str, given: Type) -> Type:
        """What the function's check of that argument promises."""
        kind = given
        if unit not in self.entries:
            kind = assuming.of_parameter(self.knowledge, unit, name, _without_elements(given))
            if kind.is_vague and assumptions.paged_subscripts(unit, name) > 2:
                kind = kind.but(shape=None)
        promise = expectation(kind, self.project.field_names)[1]
        if promise.is_vague and not given.is_vague:
            self.knowledge.untracked.receive(given)
        return promise

    def _settle(self, unit: Unit) -> None:
        facts = self.facts[unit]
        self._active.add(unit)
        summary = _summary(facts)
        for _ in range(_MOST_PASSES):
            self._stale.pop(unit, None)
            before = _snapshot(facts)
            functions.translate(Frame(self, unit))
            if _snapshot(facts) == before and unit not in self._stale:
                break
        else:
            raise UnsupportedError(
                f"{unit.module.source.path}: the types in {unit.name} do not settle"
            )
        self._active.remove(unit)
        if _summary(facts) != summary:
            self._stale.update(dict.fromkeys(facts.callers - {unit}))

    def enter(self, unit: Unit, values: Sequence[Code], caller: Unit) -> Facts:
        """Note a call, and bring the callee's results up to date."""
        is_new = unit not in self.facts
        facts = self.facts[unit]
        known = next((k for k, value in enumerate(values) if value.spread), len(values))
        if is_new or known < min(facts.fewest_arguments, len(unit.named_parameters)):
            self._stale[unit] = None
        facts.fewest_arguments = min(facts.fewest_arguments, known)
        for position, name in enumerate(unit.named_parameters):
            default = unit.defaults.by_name.get(name)
            if position >= known:
                if known < len(values):
                    self.admit(unit, name, ANY)
            elif not (default and default.or_empty and values[position].type.count == 0):
                self.admit(unit, name, values[position].type)
        for position in range(len(unit.named_parameters), known):
            self.hiding.store_argument(unit, position, values[position].type)
        if unit in self._stale and unit not in self._active:
            self._settle(unit)
        facts.callers.add(caller)
        return facts

    def expose(self, unit: Unit, caller: Unit, *, for_outputs_only: bool = False) -> None:
        """Note that a handle takes the function's results, and perhaps arguments, out of sight."""
        is_new = unit not in self.facts
        facts = self.facts[unit]
        if is_new or not facts.escapes:
            facts.escapes = True
            self._stale.update(dict.fromkeys([unit, *facts.callers]))
        if not for_outputs_only:
            facts.checks_arguments = self.knowledge.has_fixed_sizes and unit.parent is None
            # A solver may leave out what the function ignores, or sets for itself.
            usage = unit.usage
            needed = [
                k for k, p in enumerate(unit.parameters) if p in usage.read - usage.first_set.keys()
            ]
            facts.fewest_arguments = min(facts.fewest_arguments, max(needed, default=0) + 1)
            for name in unit.named_parameters:
                self.admit(unit, name, ANY)

    def reference(self, unit: Unit, caller: Unit) -> str:
        if unit.module is not caller.module:
            self.imports[caller.module].add(unit)
        return unit.python_name

    def returns_flat(self, unit: Unit, position: int) -> bool:
        facts = self.facts[unit]
        name = unit.outputs[position] if position < len(unit.outputs) else ""
        result = (facts.results or {}).get(name)
        is_sure = result is not None and name not in facts.nullable and is_passed_flat(result.type)
        return is_sure and name not in unit.usage.globals and not facts.escapes

    def has_file(self, name: str) -> bool:
        return self._data_file(name) is not None

    def variables_in(self, name: str) -> list[str] | None:
        """The variables of a MAT-file that lies beside the code."""
        path = self._data_file(name if Path(name).suffix else f"{name}.mat")
        if path not in self.knowledge.saved_variables and path is not None and is_mat(path):
            self.knowledge.saved_variables[path] = list(read_mat(path))
        return self.knowledge.saved_variables.get(path) if path else None

    def _data_file(self, name: str) -> Path | None:
        places = (folder / name for folder in self.project.folders if "\0" not in name)
        return next((path for path in places if path.is_file()), None)


def _without_elements(kind: Type) -> Type:
    """Checking every cell at each inner call would cost more than the call."""
    fields = tuple((name, _without_elements(each)) for name, each in kind.fields)
    return kind.but(fields=fields, element=kind.element if kind.only("function_handle") else None)


def _summary(facts: Facts) -> Any:
    """What callers depend on."""
    return dict(facts.results or {}), facts.results is None, set(facts.nullable)


def _snapshot(facts: Facts) -> Any:
    sets = frozenset(facts.floats), dict(facts.made_complex), dict(facts.initialised)
    return (
        _summary(facts),
        dict(facts.loop_heads),
        sets,
        dict(facts.flat),
        dict(facts.lasting),
        dict(facts.local_arguments),
        facts.counts_arguments,
    )
