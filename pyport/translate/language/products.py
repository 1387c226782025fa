"""`a * b`, where neither side is proved to be a scalar, or one is the other's conjugate."""

from __future__ import annotations

from pyport.syntax import children, nodes, walk
from pyport.syntax.nodes import Binary, Index, Name
from pyport.translate.code import Code
from pyport.translate.inference.frame import Frame
from pyport.translate.language import operators, scalars
from pyport.translate.reading.hints import has_free_length
from pyport.translate.reading.patterns import bare, names_in, words

_REDUCTIONS = words("sum mean median var std max min prod")
_SPELT = ("name", "operator", "text")
_MATRIX_MAKERS = words("zeros ones eye rand randn diag repmat reshape inv pinv chol")


def product(frame: Frame, node: Binary, a: Code, b: Code) -> Code:
    """`@` serves unless one side may be a scalar in disguise, such as `x' * y`."""
    knowledge = frame.program.knowledge
    is_fixed = all(any(n not in (1, None) for n in x.type.shape or ()) for x in (a, b))
    if frame.program.probing and not is_fixed:
        general = operators.binary("*", a, b)
        return general.but(text=f"probes.product({knowledge.site(node, 'product')}, {a}, {b})")
    seen = knowledge.seen(node, "product")
    if seen and "scaling" in seen and (scaled := _scaled(frame, node, a, b, seen)):
        return scaled
    is_matrix = {
        side: x.type.array and (x.type.is_row or x.type.is_column or not _may_collapse(frame, part))
        for side, x, part in (("left", a, node.left), ("right", b, node.right))
    }
    # `c * ones(size(x))` and `c * eye(n)` are more often a scaling than a product.
    is_matrix["left"] &= not _is_filler(node.right)
    is_matrix["right"] &= not _is_filler(node.left)
    for side, part in (("left", node.left), ("right", node.right)):
        is_matrix[side] &= not _is_reduced(frame, part)
    doubts = is_matrix.keys() if seen is None else seen - {"left array", "right array"}
    if _is_set_to_number(frame, node.left, a) or _is_set_to_number(frame, node.right, b):
        return operators.binary("*", a, b)
    # A scalar after a column, or before a row, fits a matrix product too.
    is_matrix["right"] |= a.type.array and a.type.is_column and not _may_collapse(frame, node.left)
    is_matrix["left"] |= b.type.array and b.type.is_row and not _may_collapse(frame, node.right)
    return operators.binary(
        "*", a, b, conformable=is_fixed or (all(map(is_matrix.get, doubts)) and not frame.attempts)
    )


def is_squared_modulus(frame: Frame, node: Binary) -> bool:
    """`z .* conj(z)`. NumPy's fused multiplication leaves that a tiny imaginary part."""
    if node.operator not in ("*", ".*"):
        return False
    functions = names_in(node) - frame.unit.variables
    resolve = frame.program.project.resolve
    if "conj" not in functions or any("rand" in x or resolve(x, frame.unit) for x in functions):
        return False
    if any(isinstance(x, nodes.Char | nodes.Matrix | nodes.DynamicField) for x in walk(node)):
        return False
    for plain, other in ((node.left, node.right), (node.right, node.left)):
        match bare(other):
            case Index(Name("conj"), (operand,)) if _spelling(operand) == _spelling(plain):
                return True
    return False


def _spelling(node: nodes.Expression) -> list[tuple[object, ...]]:
    return [
        (type(x), len([*children(x)]), *(getattr(x, key, 0) for key in _SPELT))
        for x in walk(bare(node))
        if not isinstance(x, nodes.Paren)
    ]


def _is_set_to_number(frame: Frame, node: nodes.Expression, value: Code) -> bool:
    """`W = 1` on one path stands for the weights that are a matrix on another."""
    values = frame.usage.definitions.get(getattr(bare(node), "name", ""), ())
    return not value.type.array and any(isinstance(bare(x), nodes.Number) for x in values)


def _is_filler(node: nodes.Expression) -> bool:
    match bare(node):
        case Index(Name("ones" | "zeros" | "eye")):
            return True
    return False


def _is_reduced(frame: Frame, node: nodes.Expression, depth: int = 3) -> bool:
    """Whether it is made of sums and the like, which give one number for a vector."""
    match bare(node):
        case Name(name) if depth:
            values = frame.usage.definitions.get(name, ())
            return any(_is_reduced(frame, value, depth - 1) for value in values)
        case nodes.Unary(_, operand):
            return _is_reduced(frame, operand, depth)
        case Binary("/" | "./", _, divisor) if not isinstance(divisor, nodes.Number):
            return _is_reduced(frame, divisor, depth)
        case Binary("*", Name(name), right) if not _is_named_as_matrix(frame, name):
            return _is_reduced(frame, right, depth)
        case Binary(_, left, right):
            sides = (x for x in (left, right) if not isinstance(x, nodes.Number))
            return all(_is_reduced(frame, x, depth) for x in sides)
        case Index(Name(name), (_, *flags)) if all(isinstance(x, nodes.Char) for x in flags):
            return name in _REDUCTIONS or name in ("length", "numel")
        case Index(Name("dot"), (_, _)):
            return True
    return False


def _scaled(frame: Frame, node: Binary, a: Code, b: Code, seen: set[str]) -> Code | None:
    """Where the sizes did not fit a matrix product, one side is a scalar by design."""
    if not frame.program.trusts_sizes or frame.attempts:
        return None
    if "left array" not in seen and a.type.is_double and not has_free_length(node.left):
        return operators.binary("*", scalars.only_element(a), b)
    if "right array" not in seen and b.type.is_double and not has_free_length(node.right):
        return operators.binary("*", a, scalars.only_element(b))
    return None


def _is_named_as_matrix(frame: Frame, name: str) -> bool:
    hints = frame.usage.hints
    is_used_as_one = name in hints.transposed or 2 in hints.subscripted.get(name, ())
    return is_used_as_one or (name[0].isupper() and not hints.is_used_as_scalar(name))


def _may_collapse(
    frame: Frame, node: nodes.Expression, visited: frozenset[str] = frozenset()
) -> bool:
    """Whether an array may have one element by design, not just when some length is 1."""
    match bare(node):
        case Name(name) if name in frame.unit.variables and name not in visited:
            values = frame.usage.definitions.get(name, [])
            is_given = name in frame.unit.parameters
            is_known = frame.unit in frame.program.entries if is_given else bool(values)
            is_known |= _is_named_as_matrix(frame, name)
            return (
                not is_known
                or len(visited) > 3
                or any(_may_collapse(frame, x, visited | {name}) for x in values)
            )
        case Name(name):
            return name not in visited
        case nodes.Postfix(_, value) | nodes.Unary(_, value):
            return _may_collapse(frame, value, visited)
        case Binary("*", left, right) if any(
            isinstance(bare(x), nodes.Postfix) for x in (left, right)
        ):
            return True
        case Binary(_, left, right):
            return _may_collapse(frame, left, visited) and _may_collapse(frame, right, visited)
        case Index(Name(name), arguments):
            return name not in _MATRIX_MAKERS and not any(
                isinstance(x, nodes.Colon) for x in arguments
            )
    return not isinstance(bare(node), nodes.Matrix)
