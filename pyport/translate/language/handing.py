"""Either end of `assignin` and `evalin`, where a helper works on its caller's variables."""

from __future__ import annotations

from collections.abc import Sequence

from pyport.syntax import nodes
from pyport.translate.code import Code, call_text, statement
from pyport.translate.inference.frame import Frame
from pyport.translate.language.ownership import CALLEE, CALLER
from pyport.translate.reading.handed_variables import AWAIT, HANDED, OTHER_NAME, SHOW
from pyport.translate.rule import UntranslatableError
from pyport.translate.types import ANY, CELL


def translate(
    frame: Frame, name: str, arguments: Sequence[nodes.Expression], node: nodes.Node
) -> Code | None:
    """None for any other builtin."""
    if name in (AWAIT, SHOW):
        return statement(f"compat.await_variables({_own_variables(frame) if name == SHOW else ''})")
    if name == HANDED:
        return Code("compat.handed_variables()", CELL.but(shape=(2, None)), shares=CALLEE)
    if name == OTHER_NAME:
        return statement('raise NotImplementedError("this port cannot set that variable by name")')
    if frame.unit.node not in frame.program.project.collected_from:
        return None
    match name, arguments:
        case "assignin", [nodes.Char("caller"), variable, value]:
            values = (frame.escape(frame.value(each)) for each in (variable, value))
            return statement(call_text("compat.assignin", *values))
        case "evalin", [nodes.Char("caller"), code]:
            frame.refuse(node, UntranslatableError("evalin, for more than a look at a variable"))
            return Code(call_text("compat.evalin", frame.value(code)), ANY, shares=CALLER)
    return None


def _own_variables(frame: Frame) -> str:
    names = sorted(frame.variables)
    frame.nullable.update(
        x for x in names if frame.variables[x].maybe_unset and x not in frame.unit.parameters
    )
    return "{" + ", ".join(f"{x!r}: {frame.escape(frame.read(x))}" for x in names) + "}"
