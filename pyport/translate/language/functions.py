"""One pass over a whole function or script, and the Python that surrounds its statements."""

from __future__ import annotations

import textwrap
from dataclasses import replace
from functools import reduce

from pyport.syntax import nodes
from pyport.translate.code import Code, as_float, vector
from pyport.translate.inference.expectations import is_passed_flat
from pyport.translate.inference.frame import Frame
from pyport.translate.language import assuming, places, statements, stores
from pyport.translate.language.ownership import CALLER
from pyport.translate.reading.patterns import dotted_name
from pyport.translate.reading.units import Unit
from pyport.translate.types import CELL, join


def translate(frame: Frame) -> None:
    unit, facts = frame.unit, frame.facts
    facts.problems, facts.skipped = [], False
    facts.scalars_as_arrays = 0
    frame.position = assuming.ON_ENTRY
    opening = _opening(frame)
    lines = statements.block(frame, _without_help(unit), is_top=True)
    if unit.is_script:
        lines += statements.globals_shown(frame)
    elif frame.alive and unit.outputs:
        lines += statements.leave(frame)
    elif frame.alive:
        statements.leave(frame)
    facts.nullable = frame.nullable
    facts.preamble, facts.lines = opening, lines
    facts.floats |= frame.usage.accumulators - frame.integers.names
    _note_assignments(frame)


def help_comments(unit: Unit) -> list[nodes.Comment]:
    """The comments that become the docstring."""
    found: list[nodes.Comment] = []
    for node in unit.body:
        if not isinstance(node, nodes.Comment) or (found and node.line > found[-1].end_line + 1):
            break
        found.append(node)
    is_section = bool(found) and unit.is_script and found[0].text.startswith("%")
    return [] if is_section else found


def _without_help(unit: Unit) -> nodes.Block:
    return unit.body[len(help_comments(unit)) :]


def _opening(frame: Frame) -> list[str]:
    unit, facts, usage = frame.unit, frame.facts, frame.usage
    lines = _declarations(frame)
    frame.forget_volatile()
    if facts.counts_arguments:
        lines.append(f"nargin = {_argument_count(frame)}")
    optional = frame.required_arguments
    for position, name in enumerate(unit.named_parameters):
        lines += _parameter(frame, name, is_optional=position >= optional)
    if "varargin" in unit.parameters and "varargin" in usage.read:
        lines.append(stores.to_variable(frame, "varargin", _varargin(frame)))
    own = unit.shared - (unit.parent.variables if unit.parent else frozenset())
    unset = (facts.nullable | own) - {*unit.parameters} - usage.globals - usage.persistents
    return lines + [f"{frame.spelling(name)} = None" for name in sorted(unset)]


def _varargin(frame: Frame) -> Code:
    usage = frame.usage
    shares = CALLER if "varargin" in usage.deeply_changed else frozenset()
    values = [value for each in usage.definitions.values() for value in each]
    cells = (x for value in values for x in nodes.walk(value) if isinstance(x, nodes.Cell))
    if "varargin" in map(
        dotted_name, [*values, *(x for c in cells for row in c.rows for x in row)]
    ):
        # Where it is kept, it shows that no arguments make a 0×0 cell.
        kind = CELL.but(shape=(None, None), vector=True)
        return Code("compat.cell_array(varargin)", kind, shares=shares)
    return Code(
        "np.fromiter(varargin, dtype=object)[None, :]", CELL.but(shape=(1, None)), shares=shares
    )


def _declarations(frame: Frame) -> list[str]:
    unit, usage = frame.unit, frame.usage
    outer = unit.shared & unit.parent.variables & usage.first_set.keys() if unit.parent else set()
    declared = {"global": usage.persistents, "nonlocal": outer - usage.globals - usage.persistents}
    return [
        f"{word} {line.rstrip(',')}"
        for word, names in declared.items()
        for line in textwrap.wrap(
            ", ".join(sorted(map(frame.spelling, names))), 72, break_long_words=False
        )
        if not unit.is_script
    ]


def _argument_count(frame: Frame) -> str:
    unit = frame.unit
    required = frame.required_arguments
    optional = [frame.spelling(name) for name in unit.named_parameters[required:]]
    terms = [str(required)] if required else []
    if len(optional) == 1 and terms:
        terms.append(f"({optional[0]} is not None)")
    elif optional:
        terms.append(f"sum(given is not None for given in [{', '.join(optional)}])")
    return " + ".join(terms + ["len(varargin)"] * ("varargin" in unit.parameters)) or "0"


def default_of(frame: Frame, name: str) -> Code | None:
    node = frame.unit.defaults.literal(name)
    if node is None:
        return None
    value = frame.value(node)
    kind = frame.facts.parameters.get(name)
    return value if kind is None or kind.whole else as_float(value)


def _parameter(frame: Frame, name: str, is_optional: bool) -> list[str]:
    """Bring a parameter into scope, with the statement that takes it over if one is needed."""
    facts = frame.facts
    if default := default_of(frame, name):
        if name not in facts.parameters:
            frame.program.seed(frame.unit, name, default.type)
        frame.program.admit(frame.unit, name, (default_of(frame, name) or default).type)
    kind = facts.parameters.get(name)
    if kind is None:
        return []
    spelt = frame.spelling(name)
    maybe_unset = is_optional and not default
    value = vector(spelt, kind) if is_passed_flat(kind) else Code(spelt, kind)
    is_vector = kind.is_number and kind.array and kind.vector and not value.flat
    if is_vector and not maybe_unset and frame.mentions.lies_either_way(name):
        value = places.as_column(value)
    line = stores.to_variable(frame, name, value.but(shares=CALLER), parameter=name)
    frame.variables[name] = replace(frame.variables[name], maybe_unset=maybe_unset)
    if line == f"{spelt} = {spelt}":
        return []
    return [f"if {spelt} is not None:", f"    {line}"] if maybe_unset else [line]


def _note_assignments(frame: Frame) -> None:
    facts, usage = frame.facts, frame.usage
    facts.assigned = {}
    for (name, _), values in frame.layouts.values.items():
        kinds = (value.type for value in values)
        facts.assigned[name] = reduce(join, kinds, facts.assigned.get(name, values[0].type))

    def may_be_flat(name: str) -> bool:
        grows = name in facts.initialised and name not in frame.allocated
        return not (grows or frame.is_volatile(name))

    def is_index(name: str) -> bool:
        is_private = name not in frame.unit.outputs and name not in usage.last_changed
        return is_private and name in frame.integers.names

    facts.flat = frame.layouts.flat(may_be_flat, is_index)
