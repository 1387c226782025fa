"""Choosing what a port assumes of its arguments: as little as keeps it plain."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import islice

import numpy as np

from pyport.compat.classes import Value, parts_holding_values
from pyport.compat.rarities import CHAR_MATRIX, COMPLEX, MASK, OF_NUMBERS, PAGED
from pyport.runs.boundary import to_matlab
from pyport.syntax import nodes, walk
from pyport.translate.code import Code, settle
from pyport.translate.examples import type_of
from pyport.translate.free_classes import with_free_classes
from pyport.translate.inference import assumptions, probes
from pyport.translate.inference.expectations import (
    ORDINARY,
    ORDINARY_OR_SPARSE,
    vaguest,
)
from pyport.translate.inference.knowledge import Knowledge
from pyport.translate.inference.openness import rule_out_rarities
from pyport.translate.inference.program import Entry, Program
from pyport.translate.loosenings import Loosening, Loosenings, is_about_as_plain
from pyport.translate.reading.patterns import names_in
from pyport.translate.reading.strings import ASK_FOR_STRINGS
from pyport.translate.reading.units import Project, Unit
from pyport.translate.types import ANY, FLOAT, HANDLE, Shape, Type, either, holding, join
from pyport.translate.watching import Example, unseen_by_handles, watching

_MOST_ROUNDS = 6
_LINES_TO_TRY = 2500
_WORTH_OF_COMPLEX_ROOTS = 2
_ANY_MATRIX = {"shape": (None, None), "whole": False, "low": FLOAT.low}


class Chooser:
    def __init__(self, project: Project, unit: Unit, examples: Sequence[Example]) -> None:
        self._project, self._unit, self._examples = project, unit, examples
        self._knowledge = Knowledge()
        self._chosen: dict[str, Type] = {}
        self._varied: frozenset[str] = frozenset()
        self._columns: set[str] = set()
        self._given: dict[str, list[Type]] = {}
        self._values: dict[str, list[Value]] = {}
        self.ran_examples = True
        """Whether the watched translation got through each of them."""
        if unit.parameters and any(names_in(each) & ASK_FOR_STRINGS for each in unit.body):
            self._knowledge.strings.add("given")
        for example in examples:
            self._knowledge.remarks.update(example.run.remarks)
            for name, value in zip(unit.named_parameters, example.case.args, strict=False):
                self._given.setdefault(name, []).append(_example_type(value))
                if "string" in self._given[name][-1].classes_within:
                    self._knowledge.strings.add("given")
                self._knowledge.makes_objects |= "object" in self._given[name][-1].classes_within
                self._values.setdefault(name, []).append(to_matlab(value))
            for value in example.case.args:
                self._knowledge.example_texts.update(_texts_in(to_matlab(value)))

    def best(self, observe: bool, wary: bool) -> Program:
        self._knowledge.is_cautious = wary
        # This first translation finds the files, and which values are subscripts.
        program = self._program()
        if self._examples and observe:
            self._watch()
            self._assume_results()
            self._assume_columns()
            self._knowledge.refused_by_handles = unseen_by_handles(self._examples)
            given = [[*map(to_matlab, example.case.args)] for example in self._examples]
            rule_out_rarities(program, self._unit, self._assumed(), given)
            program = self._with_rarities(self._with_real_roots(self._program()))
        for name in [name for name, kind in self._chosen.items() if kind.element == FLOAT]:
            program = self._loosened(program, Loosening({name: holding(HANDLE, either())}, None))
        if any(kind.element == FLOAT for kind in self._chosen.values()):
            return program
        ways = Loosenings(
            self._unit, self._knowledge, self._assumed, self._values, self._varied, self._columns
        )
        trials = _LINES_TO_TRY // (_length(program) + 1)
        for loosening in islice(ways, trials):
            program = self._loosened(program, loosening)
        if self._examples:
            program.taking = with_free_classes(program, self._unit, self._tried, trials // 2)
        return program

    def general(self) -> Program:
        """A translation for any arguments, which knows of the examples only their texts."""
        self._knowledge.is_cautious = True
        kinds = dict.fromkeys(self._unit.named_parameters, ANY)
        self._knowledge.untracked.take_arguments(kinds.values(), are_padded=False)
        entry = Entry(self._unit, kinds, self._fewest_arguments())
        make = partial(Program, self._project, self._knowledge, [entry], is_general_form=True)
        return learnt(self._knowledge, make)

    def _fewest_arguments(self) -> float:
        counts = [len(example.case.args) for example in self._examples]
        return min([*counts, assumptions.fewest_arguments(self._unit)])

    def _tried(self, changes: dict[str, Type]) -> Program:
        """A translation with other types for some parameters, of which nothing is kept."""
        chosen, untracked = self._chosen, replace(self._knowledge.untracked)
        self._chosen, self._knowledge.rounds_only_reals = chosen | changes, False
        trial = self._program()
        self._chosen, self._knowledge.untracked = chosen, untracked
        self._knowledge.rounds_only_reals = True
        return trial

    def _program(self, *, probing: bool = False) -> Program:
        def make() -> Program:
            assumed = self._assumed()
            are_padded = any(
                len(kind.shape or ()) > max(len(each.shape or ()) for each in self._given[name])
                for name, kind in assumed.items()
                if name in self._given and kind.is_number
            )
            self._knowledge.untracked.take_arguments(assumed.values(), are_padded=are_padded)
            shown = bool(self._examples), self._widened(), self._varied, self._values
            entry = Entry(self._unit, assumed, self._fewest_arguments(), *shown)
            return Program(self._project, self._knowledge, [entry], probing=probing)

        return learnt(self._knowledge, make)

    def _assumed(self) -> dict[str, Type]:
        if not self._examples:
            return dict.fromkeys(self._unit.named_parameters, ANY)
        firsts = {name: kinds[0] for name, kinds in self._given.items()}
        degenerate = assumptions.degenerate_factors(self._unit, firsts)
        found = {}
        for name, kinds in self._given.items():
            evidence = assumptions.evidence_for(self._project, self._knowledge, self._unit, name)
            evidence.as_array |= name in degenerate
            evidence.class_tested |= kinds[0].is_text and assumptions.is_colour(name, kinds[0])
            evidence.class_tested |= kinds[0].is_text and 2 in evidence.subscripts
            evidence.class_tested |= self._unit.copies.take_other_classes(name, kinds[0].is_text)
            if evidence.class_tested or (evidence.as_text and kinds[0].is_number):
                # The functions between this one and the test must keep the class open too.
                self._unit.usage.keep_classes_open({name})
            default = self._unit.defaults.by_name.get(name)
            kinds = [
                kind for kind in kinds if not (default and default.or_empty and kind.count == 0)
            ]
            if kinds:
                found[name] = reduce(
                    join, (assumptions.generalised(self._project, k, evidence) for k in kinds)
                )
        usage = self._unit.usage
        if self._unit.name in usage.calls_of:
            # Its calls of itself must not narrow what it takes where no example gave anything.
            tested = (x for x in self._unit.named_parameters if x in usage.hints.class_tested)
            found = dict.fromkeys(tested, ORDINARY) | found
        count = len(self._unit.named_parameters)
        rest = (value for example in self._examples for value in example.case.args[count:])
        if "varargin" in self._unit.parameters:
            extra = reduce(join, (vaguest(_example_type(x)) for x in rest), ORDINARY)
            is_paged = assumptions.allows_for_pages(self._project, self._unit, "varargin")
            found |= {"varargin": extra} if extra != ANY and not is_paged else {}
        if any("sparse" in kind.classes_within for kind in firsts.values()):
            found = {name: _open_to_sparse(kind) for name, kind in found.items()}
        return found | self._chosen

    def _widened(self) -> frozenset[str]:
        return frozenset(
            name
            for name, kind in self._assumed().items()
            if not kind.is_scalar and all(each.is_scalar for each in self._given.get(name, [ANY]))
        )

    def _loosened(self, program: Program, loosening: Loosening) -> Program:
        """Assume less of some parameters, unless the code shows that it needs more."""
        chosen, untracked = self._chosen, replace(self._knowledge.untracked)
        self._chosen = chosen | loosening.wider
        trial = self._program()
        if loosening.is_worth(trial, program):
            return trial
        self._chosen, self._knowledge.untracked = chosen, untracked
        return program

    def _with_real_roots(self, program: Program) -> Program:
        """Refuse a complex root or logarithm, if allowing for one makes much else general."""
        if not self._knowledge.has_domains:
            return program
        self._knowledge.trusts_domains = True
        trial = self._program()
        if _general_lines(trial) <= _general_lines(program) - _WORTH_OF_COMPLEX_ROOTS:
            return trial
        self._knowledge.trusts_domains = False
        return program

    def _with_rarities(self, program: Program) -> Program:
        """Allow for those that leave the port about as plain."""
        for kinds in (OF_NUMBERS, (MASK,), (COMPLEX,), (PAGED,), (CHAR_MATRIX,)):
            untracked = self._knowledge.untracked
            if _length(program) > _LINES_TO_TRY or not {*kinds} & {*untracked.ruled_out}:
                continue
            self._knowledge.untracked = replace(untracked)
            self._knowledge.untracked.admit(kinds)
            trial = self._program()
            if is_about_as_plain(trial, program):
                program = trial
            else:
                self._knowledge.untracked = untracked
        return program

    def _watch(self) -> None:
        """Run a general translation that reports what it meets, and assume what that shows."""
        assumed = self._assumed()
        scalars = assumptions.likeliest_arrays_first(assumed, self._given, self._counts())
        vectors = [
            name for name, kind in assumed.items() if kind.is_number and self._orientation(name)
        ]
        blanks = self._unit.usage.hints.tested_for_emptiness
        stepped = [name for name in vectors if assumed[name].vector and name not in blanks]
        self._chosen = {name: assumed[name].but(**_ANY_MATRIX) for name in scalars}
        with watching(self._program(probing=True), self._unit, self._examples) as watcher:
            together, alone = watcher.vectorised(scalars, self._settings(scalars))
            oriented = watcher.oriented(stepped, vectors)
        self._knowledge.take(watcher.observations)
        self.ran_examples = watcher.ran_examples
        self._knowledge.untracked.has_fixed_sizes = not self._unit.parameters
        self._knowledge.has_fixed_values = not self._unit.parameters and not any(
            example.run.draws or example.run.provenance.files_read for example in self._examples
        )
        self._varied = frozenset(together + alone)
        self._chosen = {name: self._chosen[name] for name in together}
        for name in oriented:
            self._chosen[name] = assumed[name].but(shape=self._orientation(name), vector=False)

    def _settings(self, scalars: Sequence[str]) -> set[str]:
        return {*filter(self._unit.usage.hints.is_used_as_scalar, scalars)}

    def _counts(self) -> set[str]:
        """The parameters that are computed with, and so are more than a subscript."""
        purposes, hints = self._knowledge.purposes(self._unit), self._unit.usage.hints
        return {x for x in self._given if purposes.is_number(x) or hints.is_used_as_scalar(x)}

    def _orientation(self, name: str) -> Shape | None:
        """The one way in which the examples of a vector lie."""
        kinds = self._given[name]
        if any(kind.shape == (1, 1) for kind in kinds):
            return None
        if all(kind.is_row for kind in kinds):
            return (1, None)
        return (None, 1) if all(kind.is_column for kind in kinds) else None

    def _assume_results(self) -> None:
        """A handle that only ever returned real doubles is held to that, and perhaps to scalars."""
        for name, kind in self._assumed().items():
            calls = self._unit.usage.calls_of.get(name, [])
            seen = set[str]().union(*(self._knowledge.seen(call, "value") or () for call in calls))
            if kind == HANDLE and seen - probes.LAYOUTS == {"double"}:
                is_scalar = "array" not in seen and self._is_only_called(name)
                self._chosen[name] = holding(HANDLE, FLOAT if is_scalar else either())

    def _assume_columns(self) -> None:
        """A column stays one where the matrix algebra round it would make no sense otherwise."""
        usage, assumed = self._unit.usage, self._assumed()
        columns = {
            name
            for name, kinds in self._given.items()
            if all(kind.is_column and not kind.is_scalar for kind in kinds)
        }
        if any(assumptions.counts_columns(self._unit, x) for x in columns if x[0].islower()):
            return
        for name in assumptions.forced_columns(self._unit, self._knowledge) & columns:
            adapts = name in usage.hints.flattened or 2 in usage.hints.subscripted.get(name, ())
            if assumed[name].is_number and assumed[name].is_2d and not adapts:
                self._chosen[name] = assumed[name].but(shape=(None, 1), vector=False)
                self._columns.add(name)

    def _is_only_called(self, name: str) -> bool:
        """And with nothing that was scalar merely in the examples."""
        usage = self._unit.usage
        is_open = bool(self._widened()) or name in self._knowledge.given_arrays
        results = {
            n for n, values in usage.definitions.items() if {*values} & {*usage.calls_of[name]}
        }
        as_arrays = results & {*usage.hints.subscripted, *usage.hints.shape_read}
        found = (node for statement in self._unit.body for node in walk(statement))
        turned = {node.operand for node in found if isinstance(node, nodes.Postfix)}
        is_open |= not turned.isdisjoint(usage.calls_of[name])
        return not (is_open or as_arrays or usage.calls_with.get(name))


def learnt(knowledge: Knowledge, make: Callable[[], Program]) -> Program:
    """Translate again for as long as that teaches something."""
    for _ in range(_MOST_ROUNDS):
        before = knowledge.extent()
        program = make()
        if knowledge.extent() == before:
            break
    return program


def _length(program: Program) -> int:
    return sum(len(facts.lines) for facts in program.facts.values())


def _general_lines(program: Program) -> int:
    return sum("compat." in line for facts in program.facts.values() for line in facts.lines)


def _open_to_sparse(kind: Type) -> Type:
    """Beside a sparse matrix, a `[]` may stand for another."""
    fields = tuple((name, _open_to_sparse(part)) for name, part in kind.fields)
    return ORDINARY_OR_SPARSE if kind == ORDINARY else kind.but(fields=fields)


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for item in value.values():
            yield from _texts_in(item)
    elif isinstance(value, np.ndarray):
        for item in (x for part in parts_holding_values(value) for x in part.flat):
            yield from _texts_in(item)


def _example_type(value: object) -> Type:
    return _settled(type_of(to_matlab(value)))


def _settled(kind: Type) -> Type:
    fields = tuple((name, _settled(each)) for name, each in kind.fields)
    return settle(Code("_", kind)).type.but(fields=fields)
