"""Roots, logarithms and powers that are complex outside their domain, but meant to be real.

Taking them for real keeps all that is computed from them plain. The forms here raise where MATLAB
would go on with a complex number, unless no run can differ from the one that was watched.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pyport.syntax import nodes
from pyport.syntax.nodes import Binary, Index, Name, Number
from pyport.translate import types
from pyport.translate.code import Code, as_float, elementwise
from pyport.translate.inference.frame import Frame
from pyport.translate.language.assuming import probed
from pyport.translate.reading.patterns import bare
from pyport.translate.rules.elementary import expand_alike


@dataclass(frozen=True)
class _Forms:
    unchecked: str | None
    of_scalars: str
    of_arrays: str | None = None
    low: float = types.FLOAT.low


_FORMS = {
    "sqrt": _Forms("np.sqrt({})", "math.sqrt({})", "compat.realsqrt({})", low=0),
    "log": _Forms("np.log({})", "math.log({})", "compat.reallog({})"),
    "log10": _Forms("np.log10({})", "math.log10({})"),
    "log2": _Forms("np.log2({})", "math.log2({})"),
    "asin": _Forms("np.arcsin({})", "math.asin({})"),
    "acos": _Forms("np.arccos({})", "math.acos({})", low=0),
    "asind": _Forms("np.degrees(np.arcsin({}))", "math.degrees(math.asin({}))"),
    "acosd": _Forms("np.degrees(np.arccos({}))", "math.degrees(math.acos({}))", low=0),
    "sqrtm": _Forms(None, "math.sqrt({})", 'compat.assumed(compat.sqrtm({}), "real matrix")'),
    ".^": _Forms("{:atom} ** {:unary}", "math.pow({}, {})", "compat.realpow({}, {})"),
}
_FORMS["^"] = _FORMS[".^"]


def kept_real(
    frame: Frame, node: Index | Binary, name: str, operands: Sequence[Code], result: Code
) -> Code:
    """`result`, which the function or operator `name` gives, as a real value if that is safe."""
    knowledge = frame.program.knowledge
    if name not in _FORMS or result.type.real or result.results:
        return result
    if frame.program.probing:
        return probed("value", knowledge.site(node, "domain"), result)
    first, second = operands[0].type, operands[1].type if operands[1:] else types.FLOAT
    seen = knowledge.seen(node, "domain")
    is_real = first.is_real_double and second.is_real_double and expand_alike(first, second)
    is_real &= name != "^" or (first.is_scalar and second.is_scalar)
    is_real &= "complex" not in (knowledge.untracked.shown if seen is None else seen)
    if not is_real or frame.attempts or knowledge.is_cautious:
        return result
    forms = _FORMS[name]
    kind = types.broadcast(first, second, low=forms.low)
    if forms.unchecked and knowledge.has_fixed_values and seen and frame.unit.module.is_entry:
        return elementwise(forms.unchecked, kind, *map(as_float, operands))
    checked = forms.of_scalars if kind.is_scalar else forms.of_arrays
    if checked is None or _is_discriminant(frame, node):
        return result
    knowledge.has_domains = True
    if not kind.is_scalar:
        # Like the general form, it drops trailing dimensions of one.
        kind = result.type.but(real=True, low=forms.low)
    return Code(checked.format(*operands), kind) if knowledge.trusts_domains else result


def _is_discriminant(frame: Frame, call: Index | Binary) -> bool:
    """Whether its operand is a square less something, which is meant to have either sign."""
    operand = bare(call.left if isinstance(call, Binary) else call.arguments[0])
    values = frame.usage.definitions.get(operand.name, ()) if isinstance(operand, Name) else ()
    return any(map(_is_square_less, (operand, *values)))


def _is_square_less(node: nodes.Expression) -> bool:
    match bare(node):
        case Binary("-", Binary("^" | ".^", _, Number("2"))):
            return True
        case Binary("-", Binary("*" | ".*", Name(one) | Index(Name(one)), other)):
            return getattr(getattr(other, "value", other), "name", "") == one
    return False
