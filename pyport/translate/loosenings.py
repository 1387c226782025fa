"""Wider types for the arguments, each worth taking if the port stays about as plain."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pyport.compat.classes import Value
from pyport.translate.examples import holds_flags, type_of
from pyport.translate.inference.assumptions import (
    allows_for_pages,
    as_flag,
    is_made_double,
    loosened,
)
from pyport.translate.inference.knowledge import Knowledge
from pyport.translate.inference.program import Program
from pyport.translate.reading.patterns import count_statements, dotted_name
from pyport.translate.reading.units import Unit
from pyport.translate.types import ANY, NUMBERS, Type, holding

# How many more general forms it is worth to take what the original plainly takes.
_WORTH_OF_ARRAYS, _WORTH_OF_CLASSES, _WORTH_OF_DIMENSIONS = 1, 1, 3
_WORTH_OF_COMPLEX = 4
_MOST_IN_A_UTILITY = 12
_OF_COMPLEX = re.compile(r"(?i)\b(complex|hermitian|baseband|cross-spectr\w+)\b")
_PIXEL = frozenset({"double", "uint8", "uint16"})
_OF_A_PICTURE = re.compile(r"I\d?|(?i:im\d?|\w*(img|image)\w*|rgb|gr[ae]y|pic\w*|vol|frame)")
_OF_DIMENSIONS = re.compile(
    r"(?i)\b([3n][- ]?d|(3|n|three|multi)[- ]?dimensional|tensor|\w( ?x ?\w| ?-by- ?\w){2})\b"
)
_ANY_GENERAL_FORM = re.compile(r"compat\.|np\.(?:atleast_2d|squeeze)\(")
_DOUBLE_WANTED = re.compile(r"compat\.|assumed\(|1\.0 \* |float[()]")
_REAL_WANTED = re.compile(r"compat\.|np\.emath|\.real\b|\.conj\(|np\.vdot|np\.(?:real|imag|conj)\(")
_HELPER_WANTED = re.compile(r"compat\.|np\.emath")
# What appears when a value that has to be a scalar is not proved one.
_SCALAR_WANTED = re.compile(
    r"compat\.(?:m(?:times|rdivide|power)|truth|matches|colon|loop_limit|as_int|zeros|ones|assign|"
    r"append|horzcat|vertcat|block|assumed)\(|np\.(?:squeeze|block|asarray)\("
)


@dataclass(frozen=True)
class Loosening:
    wider: dict[str, Type]
    signs: re.Pattern[str] | None
    """What shows in a port that it goes too far. None: any change at all."""
    allowance: int = 0

    def is_worth(self, trial: Program, before: Program) -> bool:
        if self.signs is None:
            return code_of(trial) == code_of(before)
        return _generality(trial, self.signs) <= _generality(before, self.signs) + self.allowance


def is_about_as_plain(trial: Program, before: Program) -> bool:
    return Loosening({}, _ANY_GENERAL_FORM, _WORTH_OF_CLASSES).is_worth(trial, before)


def code_of(program: Program) -> list[list[str]]:
    return [facts.preamble + facts.lines for facts in program.facts.values()]


def _generality(program: Program, signs: re.Pattern[str]) -> int:
    facts = program.facts.values()
    misfits = len(program.problems) + sum(each.scalars_as_arrays for each in facts)
    return sum(len(signs.findall(line)) for each in facts for line in each.lines) + 100 * misfits


@dataclass(frozen=True)
class Loosenings:
    """The likeliest first. Each starts from what has been assumed by the time it is asked for."""

    unit: Unit
    knowledge: Knowledge
    assumed: Callable[[], dict[str, Type]]
    given: Mapping[str, Sequence[Value]]
    varied: frozenset[str]
    """The scalars that gave a result for each element when they were arrays."""
    columns: Collection[str]
    """What is held to be a column only for the matrix algebra round it."""

    def __iter__(self) -> Iterator[Loosening]:
        yield from self._of_shapes()
        yield from self._of_classes()
        yield from self._of_contents()

    def _of_shapes(self) -> Iterator[Loosening]:
        assumed = self.assumed()
        wider = {name: wide for name, kind in assumed.items() if (wide := loosened(kind))}
        for name in (name for name, kind in wider.items() if kind.is_2d):
            worth = _WORTH_OF_ARRAYS * (name in self.varied)
            yield Loosening({name: wider[name]}, _SCALAR_WANTED, worth)
        for name, kind in assumed.items():
            if kind.vector and self._is_walked_whole(name):
                yield Loosening(
                    {name: kind.but(vector=False)}, _ANY_GENERAL_FORM, _WORTH_OF_DIMENSIONS
                )
        for name, kind in assumed.items():
            if name in self.columns:
                yield Loosening({name: kind.but(shape=(None, None))}, _ANY_GENERAL_FORM)
        for name in (name for name, kind in wider.items() if not kind.is_2d):
            yield from self._of_dimensions(name, wider[name])

    def _of_dimensions(self, name: str, any_rank: Type) -> Iterator[Loosening]:
        unit = self.unit
        is_paged = allows_for_pages(unit.module.project, unit, name)
        is_said = _OF_DIMENSIONS.search(unit.module.source.tree.help_text) is not None
        is_said |= any(_is_picture(name, value) for value in self.given.get(name, ()))
        worth = _WORTH_OF_DIMENSIONS * (is_paged + is_said + (name in unit.usage.hints.flattened))
        yield Loosening({name: any_rank}, _ANY_GENERAL_FORM, worth)
        if is_paged and self.assumed()[name].is_2d and any_rank.array:
            yield Loosening({name: any_rank.but(shape=(None,) * 3)}, _ANY_GENERAL_FORM, worth)

    def _is_walked_whole(self, name: str) -> bool:
        """Code that steps through `x` for a result in its size serves a matrix too."""
        calls = self.unit.usage.calls_with.get(name, ())
        asked = {dotted_name(call.value) for call in calls if len(call.arguments) == 1}
        return "size" in asked and "length" not in asked

    def _of_classes(self) -> Iterator[Loosening]:
        subscripts = self.knowledge.integers(self.unit).names
        for name, kind in self.assumed().items():
            values = self.given.get(name, ())
            is_switch = kind.is_logical or name in self.unit.usage.hints.switches
            may_be_mask = name in subscripts and kind.array and not kind.vector
            may_be_mask |= any(holds_flags(x, is_switch) for x in values)
            if may_be_mask and (flag := as_flag(kind)):
                yield Loosening({name: flag}, _DOUBLE_WANTED, _WORTH_OF_CLASSES)
            if (
                kind.is_number
                and name not in subscripts
                and any(_is_picture(name, x) for x in values)
            ):
                now = self.assumed()[name]
                pixels = now.but(classes=now.classes | _PIXEL)
                yield Loosening({name: pixels}, _DOUBLE_WANTED, _WORTH_OF_CLASSES)
            if kind.is_number and kind.real and kind.array and is_made_double(self.unit, name):
                numeric = self.assumed()[name].but(classes=NUMBERS)
                yield Loosening({name: numeric}, _DOUBLE_WANTED, _WORTH_OF_CLASSES)
        as_complex = {
            name: kind.but(real=False)
            for name, kind in self.assumed().items()
            if kind.real and kind.only("double", "logical") and "double" in kind.classes
            if not kind.is_scalar and name not in subscripts
        }
        if as_complex:
            is_said = _OF_COMPLEX.search(self.unit.module.source.text) is not None
            yield Loosening(as_complex, _REAL_WANTED, _WORTH_OF_COMPLEX * is_said)
            if self._is_short and all(self.assumed()[name].real for name in as_complex):
                yield Loosening(as_complex, _HELPER_WANTED)
        for name in [*as_complex][: len(as_complex) > 1]:
            if self.assumed()[name].real:
                yield Loosening({name: as_complex[name]}, _REAL_WANTED)

    def _of_contents(self) -> Iterator[Loosening]:
        for name, kind in self.assumed().items():
            if kind.only("cell") and kind.element and (deep := loosened(kind.element)):
                yield Loosening({name: holding(kind, deep)}, _ANY_GENERAL_FORM)
            if cells := self._with_flags_in_cells(name):
                yield Loosening({name: cells}, _DOUBLE_WANTED, _WORTH_OF_CLASSES)
            if kind.only("cell") and kind.element:
                yield Loosening({name: holding(kind, None)}, _ANY_GENERAL_FORM)
            if kind.is_vague and kind != ANY and self.knowledge.untracked.admits_pages:
                yield Loosening({name: ANY}, _ANY_GENERAL_FORM)
            for path in _scalar_fields(kind):
                yield Loosening({name: _loosened_at(self.assumed()[name], path)}, _SCALAR_WANTED)
            if (deep := self._with_deep_fields(name)) != self.assumed()[name]:
                yield Loosening({name: deep}, _ANY_GENERAL_FORM)
            if (flagged := self._with_flags(name)) != self.assumed()[name]:
                yield Loosening({name: flagged}, _DOUBLE_WANTED, _WORTH_OF_CLASSES)

    @property
    def _is_short(self) -> bool:
        """As a utility is, which callers hand values of any class."""
        return count_statements(self.unit.body) <= _MOST_IN_A_UTILITY

    def _with_flags_in_cells(self, name: str) -> Type | None:
        kind = self.assumed()[name]
        if not (kind.only("cell") and kind.element and (flag := as_flag(kind.element))):
            return None
        held = (x for cells in self.given.get(name, ()) for x in np.ravel(cells) if np.size(x))
        return holding(kind, flag) if all(holds_flags(x, False) for x in held) else None

    def _with_deep_fields(self, name: str) -> Type:
        kind = self.assumed()[name]
        for field, part in kind.fields:
            if part.array and not part.vector and (deep := loosened(part)):
                kind = kind.with_field(field, deep)
        return kind

    def _with_flags(self, name: str) -> Type:
        """A struct's type, with the fields that are switches open to logicals and doubles."""
        kind, modules = self.assumed()[name], self.unit.module.project.modules.values()
        switches = {key for x in modules for unit in x.units for key in unit.usage.hints.switches}
        for field, part in kind.fields:
            values = (x[field] for x in self.given.get(name, ()) if field in x)
            is_switch = part.is_logical or f".{field}" in switches
            if any(holds_flags(x, is_switch) for x in values) and (flag := as_flag(part)):
                kind = kind.with_field(field, flag)
        return kind


def _scalar_fields(struct: Type) -> Iterator[tuple[str, ...]]:
    """The paths to those that might be matrices."""
    for field, part in struct.fields:
        if part.is_scalar and loosened(part):
            yield (field,)
        yield from ((field, *rest) for rest in _scalar_fields(part))


def _loosened_at(kind: Type, path: tuple[str, ...]) -> Type:
    if not path:
        return loosened(kind) or kind
    return kind.with_field(path[0], _loosened_at(dict(kind.fields)[path[0]], path[1:]))


def _is_picture(name: str, value: Value) -> bool:
    kind = type_of(value)
    is_named_so = _OF_A_PICTURE.fullmatch(name) is not None and (kind.count or 0) > 1
    return kind.real and (is_named_so or (kind.shape or ())[2:] == (3,))
