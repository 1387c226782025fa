"""Values that the code needs as one number. Taking the only element raises if there are more."""

from __future__ import annotations

from pyport.syntax import nodes
from pyport.translate.code import Code, bracket
from pyport.translate.inference.frame import Frame
from pyport.translate.language.assuming import probed
from pyport.translate.reading.hints import has_free_length, terms_of
from pyport.translate.reading.patterns import bare
from pyport.translate.types import FLOAT, Type


def assigned(frame: Frame, target: nodes.Name, node: nodes.Expression, value: Code) -> Code:
    """`value` as a checked scalar, if the code uses it as one and no example says otherwise."""
    hints, knowledge, name = frame.usage.hints, frame.program.knowledge, target.name
    as_array = frame.purposes.may_be_array(name) or _has_several(value.type)
    # A condition on what `find` gave is false where nothing was found.
    as_array |= name in hints.tested and frame.purposes.may_be_empty(name)
    is_needed = hints.is_used_as_scalar(name)
    if value.type.is_scalar or as_array or has_free_length(node):
        return value
    if not (is_needed or name in hints.factors) or "double" not in value.type.classes:
        return value
    if frame.program.probing:
        return probed("value", knowledge.site(target, "value"), value)
    if knowledge.missed(target, "value"):
        is_scalar = frame.purposes.is_scalar(name) and frame.purposes.looks_scalar(node)
        is_scalar &= frame.may_guess_scalars
    else:
        products = (knowledge.seen(x, "product") or () for x in hints.factors.get(name, ()))
        is_scalar = (
            knowledge.seen(target, "value") == {"double", "one"} and frame.program.trusts_sizes
        )
        is_scalar &= is_needed or any("scaling" in seen for seen in products)
    return only_element(value) if is_scalar and value.type.is_double else value


def operand(frame: Frame, node: nodes.Expression, value: Code) -> Code:
    """A divisor or either side of `^`, as a scalar unless it may be meant as a matrix."""
    knowledge = frame.program.knowledge
    is_matrix = any(name[0].isupper() for name in _factors(node)) or has_free_length(node)
    is_watched = knowledge.has_fixed_sizes and not knowledge.missed(node, "size")
    if is_matrix and not (is_watched or frame.program.probing):
        return value
    return _as_one(frame, node, value)


def _factors(node: nodes.Expression) -> set[str]:
    match bare(node):
        case nodes.Binary(_, left, right):
            return _factors(left) | _factors(right)
        case nodes.Postfix(_, operand) | nodes.Index(_, (operand, *_)):
            return _factors(operand)
    return terms_of(node)


def limit(frame: Frame, node: nodes.Expression, value: Code) -> Code:
    """A length or the limit of a range, as a real scalar unless it may be empty."""
    one = _as_one(frame, node, value)
    if value.type.is_scalar or not one.type.is_scalar or one.type.is_real_double:
        return one
    return Code(f"float({one})", FLOAT.but(low=one.type.low))


def _as_one(frame: Frame, node: nodes.Expression, value: Code) -> Code:
    kind = value.type
    is_list = value.spread or value.size_of or _has_several(kind)
    if kind.is_scalar or is_list or "double" not in kind.classes:
        return value
    if frame.program.probing:
        return probed("size", frame.program.knowledge.site(node, "size"), value)
    return only_element(value) if kind.only("double", "logical") and _is_one(frame, node) else value


def _is_one(frame: Frame, node: nodes.Expression) -> bool:
    knowledge, names = frame.program.knowledge, terms_of(node)
    if frame.attempts or any(map(frame.purposes.may_be_empty, names)):
        return False
    if knowledge.missed(node, "size"):
        # A global starts as `[]`.
        is_set = names.isdisjoint(frame.usage.globals)
        return is_set and frame.may_guess_scalars and frame.purposes.looks_scalar(node)
    # An n-by-n matrix has one element where n is 1.
    may_grow = not knowledge.has_fixed_sizes and any(map(frame.purposes.is_made_as_array, names))
    return (
        knowledge.seen(node, "size") == {"scalar"} and frame.program.trusts_sizes and not may_grow
    )


def _has_several(kind: Type) -> bool:
    return any(length not in (1, None) for length in kind.shape or ())


def only_element(value: Code) -> Code:
    kind = value.type.but(shape=(1, 1), array=False, vector=False)
    if "compat." in value.compact:
        return Code(f"compat.as_scalar({value})", kind)
    if value.type.array:
        return Code(f"{bracket(value.compact)}.item()", kind)
    return Code(f"np.asarray({value}).item()", kind)
