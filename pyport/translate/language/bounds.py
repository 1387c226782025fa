"""Whether an assignment to elements stays within the array. If not after all, NumPy raises."""

from __future__ import annotations

import re

from pyport.syntax import nodes
from pyport.syntax.nodes import CellIndex, Index, Name, root_name
from pyport.translate.code import Code
from pyport.translate.inference.frame import Frame
from pyport.translate.language import places
from pyport.translate.language.operators import COMPARISONS
from pyport.translate.language.subscripts import Subscript
from pyport.translate.reading.patterns import bare, dotted_name, is_blank
from pyport.translate.types import Type


def stays_within(
    frame: Frame, target: Index | CellIndex, holder: Code, found: list[Subscript], value: Code
) -> bool:
    knowledge, name = frame.program.knowledge, getattr(root_name(target), "name", "")
    kind, key = holder.type, (frame.unit, dotted_name(target.value) or name)
    if name == "varargout" and frame.usage.fixed_varargout:
        return kind.count == frame.usage.fixed_varargout
    seen = knowledge.seen(target, "store")
    if "growth" in (seen or ()) or any(map(_passes_end, target.arguments)):
        knowledge.growing.add(key)
    if frame.program.probing or not kind.array or kind.count == 0:
        return False
    if kind.count and len(found) == 1 and _constant_position(found[0]) > kind.count:
        return False
    if not knowledge.has_fixed_values and _starts_a_list(target, kind, found):
        knowledge.growing.add(key)
    is_sure = (
        frame.position < frame.allocated.get(name, 0)
        or all(_is_inside(target, each) for each in target.arguments)
        or _is_updated(target, holder, found, value)
        or (knowledge.has_fixed_sizes and seen is not None and "growth" not in seen)
    )
    return is_sure or (
        key not in knowledge.growing and _is_made_to_size(frame, target, kind, found)
    )


def _starts_a_list(target: Index | CellIndex, kind: Type, found: list[Subscript]) -> bool:
    """As in `P = [0 0 0]; P(k, :) = …`, however few entries the examples made."""
    places_in = zip(kind.shape or (), found, target.arguments, strict=False)
    return len(found) > 1 and any(
        length == 1 and at.kind == "one" and at.value.constant != 1 and not _is_inside(target, x)
        for length, at, x in places_in
    )


def _constant_position(subscript: Subscript) -> float:
    return position if isinstance(position := subscript.value.constant, int | float) else 0


def _is_made_to_size(
    frame: Frame, target: Index | CellIndex, kind: Type, found: list[Subscript]
) -> bool:
    name = getattr(root_name(target), "name", "")
    is_watched = frame.program.knowledge.seen(target, "store") is not None
    definitions = [bare(each) for each in frame.usage.definitions.get(name, [])]
    is_created = name in frame.facts.initialised and isinstance(target.value, Name)
    if is_created or any(map(is_blank, definitions)) or (name == "varargout" and not is_watched):
        return False
    if any(map(_is_of_fixed_size, definitions)) and not _stays_in_fixed_loops(frame, found):
        return False
    if not is_watched and _may_pass_a_length(kind, found):
        return False
    if any(map(_allocates, definitions)):
        # `x = zeros(1, n); x(2) = 1` grows when n is 1.
        return kind.count is not None or len(found) > 1 or found[0].value.constant in (None, 1, ":")
    picks_existing = all(each.kind in ("mask", "all", "list") for each in found)
    return is_watched or picks_existing or name in frame.unit.parameters


def _may_pass_a_length(kind: Type, found: list[Subscript]) -> bool:
    """As `A(:, 2) = …` does, where A may have been made with one column."""
    pairs = zip(kind.shape or (), found, strict=False) if len(found) > 1 else ()
    return any(length is None and _constant_position(at) > 1 for length, at in pairs)


def _is_inside(target: Index | CellIndex, subscript: nodes.Expression) -> bool:
    """Whether its form shows that the subscript picks elements that exist."""
    match bare(subscript):
        case nodes.End() | nodes.Binary("-", nodes.End(), nodes.Number()):
            return True
        case nodes.Range(_, None, last):
            return _is_inside(target, last)
        case nodes.Colon():
            # In an empty array it takes its length from the value.
            return not all(isinstance(each, nodes.Colon) for each in target.arguments)
        case nodes.Binary(sign, left, _) if sign in COMPARISONS:
            return dotted_name(left) is not None and dotted_name(left) == dotted_name(target.value)
    return False


def _is_updated(
    target: Index | CellIndex, holder: Code, found: list[Subscript], value: Code
) -> bool:
    """Whether the new value is computed from the very elements that it replaces."""
    spot = places.place(holder, found)
    olds = [spot.text] if spot else []
    if isinstance(target, Index) and holder.type.is_number:
        old = places.read(holder, found)
        olds += old.text, old.compact
    return any(
        re.search(rf"(?<![\w.]){re.escape(old)}", text)
        for old in olds
        for text in (value.text, value.compact)
    )


def _passes_end(node: nodes.Expression) -> bool:
    match bare(node):
        case nodes.Range(first, _, last):
            return _passes_end(first) or _passes_end(last)
        case nodes.Binary("+", nodes.End()):
            return True
    return False


def _is_of_fixed_size(node: nodes.Expression) -> bool:
    is_made = isinstance(node, Index) and _allocates(node)
    return is_made and all(isinstance(x, nodes.Number) for x in getattr(node, "arguments", ()))


def _stays_in_fixed_loops(frame: Frame, found: list[Subscript]) -> bool:
    """A fixed size may be only a start, where the input decides how long a loop runs."""
    if all(each.kind != "one" or each.value.constant is not None for each in found):
        return True
    ranges = (bare(x.node.values) if isinstance(x.node, nodes.For) else None for x in frame.loops)
    return all(
        isinstance(each, nodes.Range) and isinstance(each.last, nodes.Number) for each in ranges
    )


def _allocates(node: nodes.Expression) -> bool:
    makers = ("zeros", "ones", "cell", "nan", "NaN", "false", "true", "eye")
    return isinstance(node, Index) and dotted_name(node.value) in makers
