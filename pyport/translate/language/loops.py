"""`for` and `while`."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

from pyport.syntax import nodes, walk
from pyport.syntax.scope import assigned_names
from pyport.translate.code import Code
from pyport.translate.inference import narrowing
from pyport.translate.inference.facts import Variable
from pyport.translate.inference.frame import Frame, Loop
from pyport.translate.language import conditions, operators, places
from pyport.translate.language.ownership import owned
from pyport.translate.reading.patterns import bare
from pyport.translate.reading.strings import listed_strings
from pyport.translate.reading.usage import subscript_share
from pyport.translate.types import INT, TEXT, Type

Body = Callable[[Frame, nodes.Block], list[str]]


def _assigned_in(block: nodes.Block) -> set[str]:
    is_statement = lambda node: not isinstance(node, nodes.Expression)  # noqa: E731
    return {
        name for each in block for node in walk(each, is_statement) for name in assigned_names(node)
    }


def _enter(frame: Frame, node: nodes.For | nodes.While) -> Loop:
    """Start from all that earlier passes saw at the head of the loop."""
    for name in _assigned_in(node.body) & frame.variables.keys():
        variable = frame.variables[name]
        frame.variables[name] = replace(variable, type=variable.type.but(constant=None))
    if (returning := frame.facts.loop_heads.get(node)) is not None:
        frame.variables = frame.merged([frame.variables, frame.variables | returning])
    frame.loops.append(Loop(node))
    return frame.loops[-1]


def _leave(frame: Frame, loop: Loop, head: dict[str, Variable] | None) -> None:
    """`head` holds the variables with which the loop may end without a `break`."""
    frame.loops.pop()
    again = loop.continues + [frame.variables] * frame.alive
    if again:
        known = frame.facts.loop_heads.get(loop.node)
        changed = _assigned_in((loop.node,)) | frame.volatile
        fresh = [{name: state[name] for name in changed & state.keys()} for state in again]
        frame.facts.loop_heads[loop.node] = frame.merged(fresh + ([known] if known else []))
    frame.resume(loop.breaks + ([head] if head is not None else []))


def while_loop(frame: Frame, node: nodes.While, body: Body) -> list[str]:
    loop = _enter(frame, node)
    try:
        test = conditions.condition(frame, node.condition)
    except BaseException:
        frame.loops.pop()
        raise
    is_endless = isinstance(test.constant, int | float) and bool(test.constant)
    head = None if is_endless else dict(frame.variables)
    narrowing.narrow(frame, node.condition, True)
    lines = body(frame, node.body)
    _leave(frame, loop, head)
    return [f"while {'True' if is_endless else test}:", *lines]


def for_loop(frame: Frame, node: nodes.For, body: Body) -> list[str]:
    name = node.variable.name
    values, counter = _values(frame, node)
    loop = _enter(frame, node)
    head = dict(frame.variables)
    frame.variables[name] = counter
    lines = body(frame, node.body)
    _leave(frame, loop, head)
    if name in frame.variables and name not in frame.usage.outside_loops:
        del frame.variables[name]
    return [f"for {frame.spelling(name)} in {values}:", *lines]


def _values(frame: Frame, node: nodes.For) -> tuple[str, Variable]:
    values = bare(node.values)
    if isinstance(values, nodes.Range) and (counted := _counted(frame, node, values)):
        return counted
    if node.variable.name in frame.unit.strings.variables:
        return repr([text.value for text in listed_strings(values)]), Variable(TEXT)
    value = owned(frame, node.variable.name, frame.value(values))
    kind = value.type
    if kind.is_scalar:
        return f"[{value}]", Variable(kind.but(constant=None))
    if kind.is_row and kind.is_number:
        if value.positions and node.variable.name in frame.integers.names:
            return f"{Code(value.positions):atom}.tolist()", Variable(INT.but(low=kind.low))
        return value.flat or value.elements, Variable(places.element_type(kind, (1, 1)))
    if kind.is_text:
        return value.text, Variable(kind.but(shape=(1, 1), constant=None))
    shape = None if "char" in kind.classes else (kind.rows, 1)
    element: Type = places.element_type(kind, shape, array=kind.only("cell"))
    return f"compat.columns({value})", Variable(element)


def _counted(frame: Frame, node: nodes.For, values: nodes.Range) -> tuple[str, Variable] | None:
    """A loop over whole numbers, as `range`."""
    first, last = (frame.program.limit(frame, x) for x in (values.first, values.last))
    step = frame.program.limit(frame, values.step) if values.step else None
    name = node.variable.name
    first = operators.as_whole(first)
    if first.type.whole and step is None:
        frame.integers.mark(values.last)
    if name in frame.integers.names and step is None and first.type.is_number:
        first = (
            Code(first.integer, INT.but(low=first.type.low))
            if not first.type.whole and _always_subscript(node)
            else first
        )
    if last.type.only("double", "logical", "sparse") and not last.type.is_scalar and step is None:
        last = Code(f"compat.loop_limit({last})", INT)
    rises = step is None or step.type.low > 0
    kind = INT.but(low=first.type.low if rises else last.type.low)
    if last.constant == math.inf and first.type.whole and step is None:
        return f"itertools.count({first})", Variable(kind)
    as_subscript, uses = subscript_share(node, frame.unit.variables)
    is_private = name not in frame.usage.outside_loops and not frame.is_volatile(name)
    shifts = is_private and 2 * as_subscript >= uses and name not in _assigned_in(node.body)
    shifts = shifts and not (uses == 0 and first.constant != 1)
    bounds = operators.range_arguments(first, step, last, -1 if shifts else 0)
    if bounds is None:
        return None
    if name in frame.facts.floats and not is_private:
        return f"map(float, range({bounds}))", Variable(kind.but(whole=False))
    return f"range({bounds})", Variable(kind, shifted=shifts)


def _always_subscript(node: nodes.For) -> bool:
    """Whether each turn uses the counter as a subscript, so that MATLAB too needs it whole."""
    statements = (each for each in node.body if isinstance(each, nodes.Assign))
    targets = (target for each in statements for target in each.targets)
    subscripted = (each for each in targets if isinstance(each, nodes.Index | nodes.CellIndex))
    return any(
        getattr(x, "name", "") == node.variable.name for each in subscripted for x in each.arguments
    )
