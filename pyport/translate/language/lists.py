"""Assignment to comma-separated lists, whose count of outputs is known only at run time."""

from __future__ import annotations

from collections.abc import Sequence

from pyport.syntax import nodes
from pyport.syntax.nodes import CellIndex, DynamicField, Field, Index, Name
from pyport.translate.code import Code, call_text
from pyport.translate.inference.frame import Frame
from pyport.translate.language import (
    builtin_calls,
    calls,
    closures,
    expressions,
    places,
    stores,
    subscripts,
)
from pyport.translate.reading.patterns import dotted_name
from pyport.translate.types import ANY, CELL


def assignment(
    frame: Frame, targets: Sequence[nodes.Expression], node: nodes.Expression
) -> list[str] | None:
    """`[a, c{1:n}] = f(x)` or `[s(k).name] = c{:}`. None if each target takes one value."""
    if len(targets) == 1 and (line := _to_whole_variable(frame, targets[0], node)):
        return [line]
    is_dealt = len(targets) == 1 and _only_serves_lists(frame, node)
    lists = {
        target: f"_places{k}"
        for k, target in enumerate(targets, 1)
        if isinstance(target, CellIndex | Field | DynamicField)
        if _is_list(frame, target) or (is_dealt and not isinstance(target.value, Name))
    }
    if not lists:
        return None
    lines = [f"{name} = {stores.places_in(frame, target)}" for target, name in lists.items()]
    singles = len(targets) - len(lists)
    count = " + ".join([str(singles)] * bool(singles) + [f"len({x})" for x in lists.values()])
    lines.append(f"_outputs = iter({_outputs(frame, node, count)})")
    for target in targets:
        if isinstance(target, stores.Part) and target in lists:
            lines.append(stores.to_each(frame, target, lists[target], "_outputs"))
        elif isinstance(target, nodes.Ignored):
            lines.append("next(_outputs)")
        else:
            lines.append(stores.store(frame, target, Code("compat.copy(next(_outputs))", ANY)))
    return lines


def _only_serves_lists(frame: Frame, node: nodes.Expression) -> bool:
    if isinstance(node, Index):
        return dotted_name(node.value) == "deal"
    return isinstance(node, CellIndex | Field | DynamicField) and not calls.is_call(frame, node)


def _is_list(frame: Frame, target: CellIndex | Field | DynamicField) -> bool:
    match target if isinstance(target, CellIndex) else target.value:
        case Index() | CellIndex() as picked:
            return places.picks_several(stores.subscripts_to_store_at(frame, picked))
        case Name(name) as structs if name in frame.variables:
            return expressions.may_be_several(frame, structs, frame.read(name))
    return False


def _to_whole_variable(
    frame: Frame, target: nodes.Expression, node: nodes.Expression
) -> str | None:
    """The short forms, for `[c{1:n}]` and `[s.name]`."""
    match target:
        case CellIndex(Name(name) as holder, arguments):
            if name not in frame.variables and not frame.is_volatile(name):
                stores.note_creation(frame, name)
            found = subscripts.subscripts_of(frame, frame.read(name), arguments)
            if all(each.value.type.is_scalar for each in found):
                return None
            function, at, kind = "compat.fill_cells", subscripts.tuple_text(found), CELL
        case Field(Name(name) as holder) | DynamicField(Name(name) as holder):
            if name not in frame.variables or frame.read(name).type.is_dict:
                return None
            function, at, kind = "compat.set_all", expressions.field_name(frame, target).text, ANY
        case _:
            return None
    produce = f"lambda count_: {_outputs(frame, node, 'count_')}"
    return stores.store(
        frame, holder, Code(call_text(function, frame.read(name), at, produce), kind)
    )


def _outputs(frame: Frame, node: nodes.Expression, count: str) -> str:
    """Python for `count` outputs of `node`, or for all of a list."""
    callee, arguments = (node.value, node.arguments) if isinstance(node, Index) else (node, ())
    name = calls.function_name(frame, callee)
    if name is None and not isinstance(node, Index):
        listed = frame.program.listed(frame, node, alone=True)
        return listed.text if listed.spread else f"[{frame.escape(listed)}]"
    given = calls.arguments_of(frame, arguments)
    values = [frame.escape(each) for each in given[name in ("feval", "builtin") :]]
    if name == "feval" and given:
        function = builtin_calls.callee_of_feval(frame, arguments[0], given[0])
    elif name == "builtin" and given and isinstance(given[0].constant, str):
        function = closures.builtin_handle(frame, given[0].constant)
    else:
        function = closures.named_handle(frame, name) if name else frame.value(callee)
    frame.program.knowledge.asks_handles_for_outputs = True
    return call_text("compat.outputs", function.text, count, *values)
