"""What an argument may be or hold, where its expectation leaves the class open.

A read from there is taken for what the examples showed, so anything rarer must be allowed for, or
refused on entry.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pyport.compat import rarities
from pyport.compat.classes import Value
from pyport.compat.expectations import SPARSE_TOO, Expectation
from pyport.translate.inference.assumptions import allows_for_pages, is_made_double
from pyport.translate.inference.expectations import expectation
from pyport.translate.inference.program import Program
from pyport.translate.reading.units import Unit
from pyport.translate.types import ANY, Type


def rule_out_rarities(
    program: Program, unit: Unit, assumed: Mapping[str, Type], examples: Sequence[Sequence[Value]]
) -> None:
    """All but those that an example had, or that the code is plainly meant for."""
    fields = program.project.field_names
    expected = [expectation(assumed.get(name, ANY), fields)[0] for name in unit.parameters]
    if not any(map(rarities.is_open, expected)):
        return
    admitted = {
        kind
        for arguments in examples
        for position, value in enumerate(arguments)
        # What one field of a struct holds, another may hold in the next call.
        for described in [
            None if isinstance(value, dict) else expected[min(position, len(expected) - 1)]
        ]
        for kind, _ in rarities.rarities_in(value, described)
    }
    for name, each in zip(unit.parameters, expected, strict=True):
        admitted.update(_meant(unit, name, each) if rarities.is_open(each) else ())
    untracked = program.knowledge.untracked
    if program.facts[unit].callers:
        # The check cannot tell the function's own calls from its user's.
        admitted |= untracked.rarities_met
    untracked.ruled_out = rarities.RARITIES
    untracked.admit(admitted)


def _meant(unit: Unit, name: str, expected: Expectation) -> Iterator[str]:
    if "islogical" in unit.usage.calls_of:
        yield rarities.MASK
    if expected == SPARSE_TOO:
        yield rarities.SPARSE
    if expected != "anything":
        return
    if allows_for_pages(unit.module.project, unit, name):
        yield rarities.PAGED
    if is_made_double(unit, name):
        yield from (rarities.INTEGER, rarities.SINGLE)
