"""What `@expects` is told beside each argument's expectation."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from pyport.compat.equivalents import (
    ANY_CLASS,
    GENERAL_IF_RAISING,
    INTEGERS_TOO,
    LOGICALS_TOO,
    NO_SINGLE,
    OTHERWISE_GENERAL,
)
from pyport.compat.expectations import STRINGS_TOO
from pyport.compat.rarities import RULED_OUT
from pyport.translate.examples import holds_flags
from pyport.translate.inference import blindness
from pyport.translate.inference.distinctions import keeps_single_in_double
from pyport.translate.inference.effects import only_computes
from pyport.translate.inference.program import Entry, Program
from pyport.translate.reading.units import Unit
from pyport.translate.types import INTEGERS


def ruled_out(program: Program, unit: Unit) -> list[str]:
    refused = program.knowledge.untracked.ruled_out if unit in program.entries else ()
    return [RULED_OUT + "/".join(refused)] * bool(refused)


def remarks(program: Program, unit: Unit) -> list[str]:
    found = [STRINGS_TOO] * bool(program.knowledge.strings) + program.distinctions
    found += ruled_out(program, unit)
    entry = program.entries.get(unit)
    if not (entry and entry.has_examples):
        return found
    if NO_SINGLE not in found and any(map(keeps_single_in_double, program.facts)):
        found.insert(0, NO_SINGLE)
    if program.probing:
        return found
    found += _of_other_classes(program, entry)
    if program.has_general_form:
        found = [remark for remark in found if remark != NO_SINGLE]
        found.append(GENERAL_IF_RAISING if only_computes(program) else OTHERWISE_GENERAL)
    return found


def _of_other_classes(program: Program, entry: Entry) -> Iterator[str]:
    """The parameters that are expected to be doubles, where another class would do as well."""
    unit, kinds = entry.unit, program.taken(entry.unit)
    values = dict(entry.values)
    left = {x for x in kinds if x in unit.usage.read and f"{x}_" not in unit.parameters}
    fields = {
        f"{name}.{field}": part
        for name, kind in kinds.items()
        for field, part in kind.fields
        if name in left and field in program.project.field_names
    }
    for path in fields:
        name, _, field = path.partition(".")
        values[path] = [x[field] for x in entry.values.get(name, ()) if field in x]
    kinds |= fields
    numbers = [name for name, kind in kinds.items() if kind.is_number]
    left &= {*numbers}

    def blind_to(difference: blindness.Difference) -> list[str]:
        return [
            x for x in blindness.blind_to(difference, program.knowledge, unit, numbers) if x in left
        ]

    def may_count(name: str) -> bool:
        is_round = all(np.all(np.round(x) == x) for x in values.get(name, [0.5]))
        return kinds[name].whole or is_round or not (kinds[name].is_scalar or name in fields)

    def may_be_mask(name: str) -> bool:
        is_switch = name in unit.usage.hints.switches
        return any(holds_flags(x, is_switch) for x in entry.values.get(name, ()))

    measured = blind_to(blindness.OF_ANY_CLASS)
    left = {x for x in left - {*measured} if "double" in kinds[x].classes}
    left |= {x for x, part in fields.items() if part.is_double}
    counts = [x for x in blind_to(blindness.OF_INTEGERS) if not kinds[x].classes >= INTEGERS]
    masks = [x for x in blind_to(blindness.OF_LOGICALS) if "logical" not in kinds[x].classes]
    for remark, names in (
        (ANY_CLASS, measured),
        (INTEGERS_TOO, [*filter(may_count, counts)]),
        (LOGICALS_TOO, [*filter(may_be_mask, masks)]),
    ):
        yield from [remark + ", ".join(names)] * bool(names)
