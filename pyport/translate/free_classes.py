"""Further classes of argument, for which the port would be written just as it is.

A type that joins several classes forgets that `A(k) = A(j)` stores like into like. So each is tried
by itself, and only the check on entry is widened.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import islice

from pyport.translate.inference.program import Program
from pyport.translate.loosenings import code_of
from pyport.translate.reading.patterns import words
from pyport.translate.reading.units import Unit
from pyport.translate.types import INTEGERS, Type

# What holds for the narrowest of each sign holds for the wider ones.
_STANDING_FOR = {("uint8", "int8"): INTEGERS, ("logical",): {"logical"}, ("single",): {"single"}}
_MOST_ARRAYS = 2
_IDLE_ON_REALS = re.compile(r"\.(conj\(\)|real\b)")
# The helpers that only move, compare, measure or show numbers, and so serve any class.
_SERVE_ANY_CLASS = words(
    "size numel length ndims isempty isscalar isvector isnumeric islogical class double zeros ones "
    "horzcat vertcat cat reshape repmat permute squeeze circshift flip fliplr flipud rot90 "
    "num2cell mat2cell struct max min sort sortrows find any all nnz unique ismember isequal "
    "ind2sub sub2ind fprintf sprintf num2str disp plot imshow imagesc"
)


def with_free_classes(
    program: Program, unit: Unit, translate_for: Callable[[dict[str, Type]], Program], trials: int
) -> dict[str, Type]:
    """The parameters that can take more, with all that they can. `trials` bounds the search."""
    kinds, widened = program.facts[unit].parameters, dict[str, Type]()
    left = iter(range(trials))

    def serves(changes: dict[str, Type]) -> bool:
        return next(left, None) is not None and _is_same(translate_for(widened | changes), program)

    as_complex = {x: wide for x, kind in kinds.items() if (wide := _complex(kind)) != kind}
    for changes in islice(_all_then_each(as_complex), 3):
        if not changes.keys() <= widened.keys() and serves(changes):
            widened |= changes
    arrays = [x for x, kind in kinds.items() if kind.array and kind.is_number]
    for name in arrays[:_MOST_ARRAYS]:
        for tried, classes in _STANDING_FOR.items():
            kind = widened.get(name, kinds[name])
            each_alone = (kind.but(classes=frozenset([x]), real=True) for x in tried)
            if not classes <= kind.classes and all(serves({name: x}) for x in each_alone):
                widened[name] = kind.but(classes=kind.classes | classes)
    return widened


def _complex(kind: Type) -> Type:
    if kind.is_dict:
        return kind.but(fields=tuple((name, _complex(part)) for name, part in kind.fields))
    is_open = kind.only("double", "logical") and "double" in kind.classes and not kind.whole
    return kind.but(real=False) if is_open else kind


def _all_then_each(changes: dict[str, Type]) -> Iterator[dict[str, Type]]:
    yield changes
    yield from ({name: kind} for name, kind in changes.items() if len(changes) > 1)


def _is_same(trial: Program, program: Program) -> bool:
    """Both in its statements, and in what the checks of called functions must let pass."""

    def checks(each: Program) -> list[object]:
        return [
            (unit, name, kind)
            for unit, facts in each.facts.items()
            for name, kind in facts.parameters.items()
            if each.is_checked(unit) and unit not in each.entries
        ]

    is_vouched = trial.given_special - program.given_special <= _SERVE_ANY_CLASS
    return is_vouched and checks(trial) == checks(program) and _does_all_of(program, trial)


def _does_all_of(program: Program, trial: Program) -> bool:
    """A trial with real numbers may lack a `.real` or a `.conj()`, which does them no harm."""
    ours, theirs = (
        [line for lines in code_of(each) for line in lines] for each in (program, trial)
    )
    return len(ours) == len(theirs) and all(
        other in (line, _IDLE_ON_REALS.sub("", line))
        for line, other in zip(ours, theirs, strict=True)
    )
