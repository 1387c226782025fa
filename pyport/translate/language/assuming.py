"""What is taken for granted of a value, and checked once instead of at each of its uses.

The examples and the way that the code uses a value suggest it. The check raises where that was
wrong, so another input gets the right answer or an error.
"""

from __future__ import annotations

from collections.abc import Sequence

from pyport.syntax import nodes
from pyport.translate.code import Code, vector
from pyport.translate.inference.assumptions import as_flag
from pyport.translate.inference.expectations import expectation, is_passed_flat
from pyport.translate.inference.frame import Frame
from pyport.translate.inference.knowledge import Knowledge
from pyport.translate.reading.declarations import span_of
from pyport.translate.reading.units import Unit
from pyport.translate.types import STRUCT, Shape, Type

ON_ENTRY = -1
_SHAPES = {"one": (1, 1), "row": (1, None), "column": (None, 1), "matrix": (None, None)}
_DOUBLE = frozenset({"double"})


def _aspect(name: str, position: int) -> str:
    return f"{name} at {position}"


def of_parameter(knowledge: Knowledge, unit: Unit, name: str, kind: Type) -> Type:
    """What a function that checks its arguments expects of one, where its callers prove little."""
    if not _is_loosely_known(kind):
        return kind
    aspect = _aspect(name, ON_ENTRY)
    known = _known(knowledge, unit, name, aspect, kind)
    likely = _likely(knowledge, unit, name, aspect, known) or known
    if likely.is_logical and kind.is_vague and name not in knowledge.integers(unit).names:
        likely = as_flag(likely) or likely
    layout = _watched_layout(knowledge, unit, aspect)
    is_by_chance = layout == "one" and knowledge.purposes(unit).may_be_array(name)
    if layout is None or is_by_chance or not (likely.is_double and likely.is_2d):
        return likely
    return likely.but(shape=_SHAPES[layout], array=layout != "one", vector=False)


def _watched_layout(knowledge: Knowledge, unit: Unit, aspect: str) -> str | None:
    """The one way in which a value lay, in a program that takes no arguments."""
    seen = knowledge.seen(unit.node, aspect) or set()
    layouts = seen & _SHAPES.keys()
    is_fixed = knowledge.has_fixed_sizes and len(layouts) == 1 and "[]" not in seen
    return layouts.pop() if is_fixed else None


def of_variable(frame: Frame, name: str, value: Code) -> Code:
    """`value` as the variable takes it."""
    knowledge, unit, aspect = frame.program.knowledge, frame.unit, _aspect(name, frame.position)
    is_argument = frame.position == ON_ENTRY and unit in frame.program.entries
    if is_argument or value.text == "None":
        return value
    if frame.program.probing:
        is_open = _is_loosely_known(value.type) or (
            not unit.parameters and _lies_unknown(value.type)
        )
        return probed("value", knowledge.site(unit.node, aspect), value) if is_open else value
    return _as_watched(frame, name, _as_likely(frame, name, value))


def _lies_unknown(kind: Type) -> bool:
    return kind.is_number and not (kind.is_row or kind.is_column or kind.count is not None)


def _as_watched(frame: Frame, name: str, value: Code) -> Code:
    """In code without arguments, a row or column stays one. If not, `squeeze` raises."""
    kind, usage = value.type, frame.usage
    is_open = frame.unit in frame.program.entries and kind.is_2d and _lies_unknown(kind)
    if not is_open or frame.attempts:
        return value
    layout = _watched_layout(frame.program.knowledge, frame.unit, _aspect(name, frame.position))
    # How many elements a search or a mask gives, and so how they lie, may depend on chance.
    is_chance = value.line is not None or frame.purposes.may_be_empty(name)
    is_rebuilt = name in usage.last_changed or name in usage.accumulators
    is_read = frame.mentions.uses(name, frame.position) > 0
    if layout not in ("row", "column") or is_chance or is_rebuilt or not is_read:
        return value
    flat = f"{value.array}.squeeze({int(layout == 'column')})"
    return vector(flat, kind.but(shape=_SHAPES[layout], vector=False)).but(shares=value.shares)


def _as_likely(frame: Frame, name: str, value: Code) -> Code:
    knowledge, unit, aspect = frame.program.knowledge, frame.unit, _aspect(name, frame.position)
    if not _is_loosely_known(value.type):
        return value
    value = value.but(type=_known(knowledge, unit, name, aspect, value.type))
    likely = None if frame.attempts else _likely(knowledge, unit, name, aspect, value.type)
    if likely is None or not _pays(frame, name, value, likely):
        return value
    if likely.is_scalar and not frame.may_guess_scalars:
        likely = likely.but(shape=(None, None))
    expected, promise = expectation(likely, ())
    text = f"compat.assumed({value}, {expected!r})"
    checked = vector(text, promise) if is_passed_flat(promise) else Code(text, promise)
    return checked.but(shares=value.shares)


def of_printed(
    frame: Frame, call: nodes.Node, values: Sequence[Code]
) -> tuple[Sequence[Code], bool]:
    """What `fprintf` is given, and whether its scalars stay finite, as no input can change them."""
    knowledge = frame.program.knowledge
    if not frame.program.probing:
        return values, knowledge.has_fixed_values and knowledge.seen(call, "printed") == {"finite"}
    site = knowledge.site(call, "printed")
    return [probed("printed", site, x) if _may_be_one_double(x) else x for x in values], False


def _may_be_one_double(value: Code) -> bool:
    return "double" in value.type.classes and not value.spread and value.type.count in (1, None)


def probed(probe: str, site: int, value: Code) -> Code:
    return Code(f"probes.{probe}({site}, {value})", value.type, shares=value.shares)


def _is_loosely_known(kind: Type) -> bool:
    if kind.is_vague or kind.is_scalar:
        return kind.is_vague
    is_open = kind.shape is None or len(kind.classes) > 1
    return "double" in kind.classes and is_open


def _pays(frame: Frame, name: str, value: Code, likely: Type) -> bool:
    """Whether the check spares more general forms than the one call that it costs."""
    uses = frame.mentions.uses(name, frame.position)
    needs_shape = likely.is_scalar or name in frame.usage.hints.subscripted
    return uses > (0 if "compat." in value.text else 1 if needs_shape else 2)


def _known(knowledge: Knowledge, unit: Unit, name: str, aspect: str, kind: Type) -> Type:
    """`kind`, with what needs no check."""
    kind, purposes = knowledge.untracked.bounded(kind), knowledge.purposes(unit)
    is_polymorphic = unit.module.project.is_polymorphic(nodes.Name(name, **span_of(unit.node)))
    if name in unit.usage.hints.class_tested or is_polymorphic:
        return kind
    # `[]` is a common way to give no options.
    may_be_blank = name in unit.parameters and name in unit.usage.last_changed
    may_be_blank &= not purposes.is_struct(name)
    if knowledge.missed(unit.node, aspect):
        is_struct = kind.is_vague and purposes.is_struct(name)
    else:
        is_struct = knowledge.seen(unit.node, aspect) == {"struct", "one"}
        is_struct &= not (may_be_blank or purposes.may_be_array(name))
    kept = frozenset() if kind.is_vague else kind.classes
    return STRUCT if is_struct else knowledge.refined(kind, unit.node, aspect, kept)


def _likely(knowledge: Knowledge, unit: Unit, name: str, aspect: str, kind: Type) -> Type | None:
    """The doubles that a variable is meant to hold, if that says more than `kind`."""
    hints, purposes, untracked = unit.usage.hints, knowledge.purposes(unit), knowledge.untracked
    if not untracked.is_closed or not _is_loosely_known(kind):
        return None
    is_missed = knowledge.missed(unit.node, aspect)
    is_plain = untracked.expects_plain_numbers and name not in hints.class_tested
    # A number that may be of several classes was given so by a caller.
    is_plain &= not (kind.is_number and name in unit.parameters)
    if not (kind.is_double or (is_missed and is_plain and purposes.is_quantity(name))):
        return None
    may_be_complex = "complex" in untracked.shown or name in hints.maybe_complex
    real = kind.real or (kind.is_vague and not may_be_complex)
    if is_missed and kind.is_vague and purposes.is_scalar(name):
        return Type(_DOUBLE, (1, 1), real=real or name in hints.lengths)
    shape = kind.shape or _likely_shape(knowledge, unit, name, knowledge.seen(unit.node, aspect))
    if kind.is_double and shape == kind.shape:
        return None
    is_array = kind.array or name in hints.subscripted or name in hints.shape_read
    return Type(_DOUBLE, shape, array=is_array, real=real)


def _likely_shape(
    knowledge: Knowledge, unit: Unit, name: str, seen: set[str] | None
) -> Shape | None:
    hints, untracked = unit.usage.hints, knowledge.untracked
    subscripts = hints.subscripted.get(name, set())
    is_set_once = name not in unit.parameters and len(unit.usage.definitions.get(name, ())) == 1
    may_be_paged = name in hints.any_rank or name in hints.either_way or "N-D" in (seen or ())
    if is_set_once and name in hints.transposed and not (may_be_paged or subscripts - {1, 2}):
        # MATLAB transposes nothing but a matrix.
        return (None, None)
    is_reshaped = name in hints.any_rank or (
        name in unit.parameters and name in unit.usage.last_set
    )
    if untracked.takes_any_rank and (subscripts != {2} or name in unit.outputs or is_reshaped):
        return None
    if "N-D" in untracked.shown:
        is_paged = subscripts == {3} and "rank 4" not in untracked.shown
        if is_paged and name not in hints.any_rank:
            return (None, None, None)
        return (None, None) if subscripts == {2} and "N-D" not in (seen or ()) else None
    is_paged = name in hints.any_rank or max(subscripts, default=0) > 2
    if is_paged and (seen is None or name in unit.usage.last_changed):
        return None
    is_handed_in = name in unit.parameters and subscripts != {2}
    if untracked.makes_nd_arrays and (
        is_handed_in or knowledge.purposes(unit).may_have_pages(name)
    ):
        # The examples had only one.
        return None
    return (None, None) if seen is not None or subscripts else None
