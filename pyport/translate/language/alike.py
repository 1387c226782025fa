"""Operands that take their shape from one variable, as in `x .* sin(x)`.

NumPy and MATLAB expand those alike, however many dimensions the variable has.
"""

from __future__ import annotations

from pyport.syntax import nodes
from pyport.syntax.nodes import Binary, Index, Name
from pyport.translate.code import Code
from pyport.translate.inference.frame import Frame
from pyport.translate.inference.purposes import ELEMENTWISE
from pyport.translate.language import operators
from pyport.translate.reading.patterns import bare

_KEEP_SHAPE = ("+", "-", ".*", "./", ".^", "&", "|", *operators.COMPARISONS)
_ONE_NUMBER = ""
_DEEPEST = 12


def plain_binary(frame: Frame, node: Binary, a: Code, b: Code) -> Code | None:
    is_open = all(x.type.is_number and x.type.shape is None for x in (a, b))
    # A helper may drop trailing dimensions of one from its side alone.
    if not is_open or "compat." in a.text + b.text or not _source(frame, node, _DEEPEST):
        return None
    ranked = (x.but(type=x.type.but(shape=(None,) * 3)) for x in (a, b))
    result = operators.binary(node.operator, *ranked)
    return result.but(type=result.type.but(shape=None))


def _source(frame: Frame, node: nodes.Expression, depth: int) -> str | None:
    """The variable whose shape `node` has; None if that cannot be told."""
    match bare(node) if depth else None:
        case nodes.Number():
            return _ONE_NUMBER
        case Name(name) if name in frame.variables and not frame.is_volatile(name):
            return _ONE_NUMBER if frame.variables[name].type.is_scalar else name
        case nodes.Unary(_, operand):
            return _source(frame, operand, depth - 1)
        case Index(Name(name), subscripts) if name in frame.variables:
            is_element = subscripts and frame.variables[name].type.is_number
            picks_one = all(_source(frame, x, depth - 1) == _ONE_NUMBER for x in subscripts)
            return _ONE_NUMBER if is_element and picks_one else None
        case Index(Name(name), (operand,)) if name in ELEMENTWISE:
            is_builtin = frame.program.project.resolve(name, frame.unit) is None
            return _source(frame, operand, depth - 1) if is_builtin else None
        case Binary(sign, left, right):
            one, other = (_source(frame, x, depth - 1) for x in (left, right))
            if one is None or other is None or (one and other and one != other):
                return None
            scales = {"*": not (one and other), "/": not other, "^": not (one or other)}
            return one or other if sign in _KEEP_SHAPE or scales.get(sign) else None
    return None
