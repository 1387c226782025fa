"""When a value is known to be real, to be a scalar, and to be whole."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pyport.syntax import nodes
from pyport.syntax.rewrite.facts import Fact, Needs, Variable, used_as_arrays

_GIVE_TRUTH = frozenset({"<", "<=", ">", ">=", "==", "~=", "&", "|", "&&", "||"})


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ONE_REAL_NUMBER = _names("cond cputime length nargin nargout ndims nnz norm numel rank toc")
_CONSTANTS = _names("eps false Inf inf intmax intmin NaN nan pi rand randn realmax realmin true")
_REAL_BY_ELEMENT = _names("abs angle atan2 factorial gamma hypot imag mod real rem")
_KEEP_REAL_BY_ELEMENT = _names(
    "atan ceil cos cosd cosh double exp fix floor pyport_jitter round sign sin sind sinh tan tanh"
)
_ALWAYS_REAL = (
    _ONE_REAL_NUMBER
    | _CONSTANTS
    | _REAL_BY_ELEMENT
    | _names("all any eye find isempty isnan ones randi randperm size std var zeros")
)
_KEEP_REAL = _KEEP_REAL_BY_ELEMENT | _names(
    "cumsum det diag diff dot linspace max mean median min prod repmat reshape sort sum trace"
)
_ALWAYS_SCALAR = _ONE_REAL_NUMBER | _names("det trace")
_BY_ELEMENT = _REAL_BY_ELEMENT | _KEEP_REAL_BY_ELEMENT | _names("acos asin log log10 log2 sqrt")
_ALWAYS_WHOLE = _names("ceil find fix floor length nargin nargout ndims nnz numel round size")
_KEEP_WHOLE = _names("abs max min mod prod rem sum")


class Real(Fact):
    """That a value holds no complex number."""

    def _needs(self, value: nodes.Expression) -> Needs:
        if name := self.draft.library_name(value):
            is_kept = name in _KEEP_REAL and isinstance(value, nodes.Index)
            return () if name in _ALWAYS_REAL else _arguments(value) if is_kept else None
        match value:
            case nodes.Number(_, number):
                return None if isinstance(number, complex) else ()
            case nodes.Char() | nodes.String() | nodes.End() | nodes.Range() | nodes.Unary("~"):
                return ()
            case nodes.Binary(operator) if operator in _GIVE_TRUTH:
                return ()
            case nodes.Binary("^" | ".^", base, exponent):
                return _real_power(base, exponent)
            case nodes.Index(whole) | nodes.CellIndex(whole) | nodes.Field(whole):
                return (whole,)
            case nodes.Lambda(_, body):
                return (body,)
            case nodes.Matrix(rows) | nodes.Cell(rows):
                return [item for row in rows for item in row]
        return _operands(value)

    def _needs_of_assignment(self, node: nodes.Assign, target: nodes.Expression) -> Needs:
        return (node.value,)

    def _needs_of_loop(self, loop: nodes.For) -> Needs:
        return (loop.values,)


class Scalar(Fact):
    """That a value has one element."""

    def _unlikely(self) -> Iterator[nodes.Name]:
        yield from super()._unlikely()
        yield from used_as_arrays(self.draft)
        transposed = (node.operand for node in self.draft.each(nodes.Postfix))
        yield from (node for node in transposed if isinstance(node, nodes.Name))

    def _needs(self, value: nodes.Expression) -> Needs:
        if name := self.draft.library_name(value):
            return _scalar_call(name, _arguments(value))
        match value:
            case nodes.Number() | nodes.End() | nodes.Binary("&&" | "||"):
                return ()
            case nodes.Index(nodes.Name() as array, subscripts) if subscripts:
                return subscripts if self._variable(array) in self._arrays else None
        return _operands(value)

    def _needs_of_assignment(self, node: nodes.Assign, target: nodes.Expression) -> Needs:
        if not isinstance(target, nodes.Name):
            return None
        if len(node.targets) > 1:
            return () if self.draft.library_name(node.value) == "size" else None
        return (node.value,)

    def _needs_of_loop(self, loop: nodes.For) -> Needs:
        values = loop.values.value if isinstance(loop.values, nodes.Paren) else loop.values
        return () if isinstance(values, nodes.Range) else None


class Whole(Fact):
    """That a value holds no fraction."""

    def _range_bounds(self) -> set[Variable]:
        return set()

    def _needs(self, value: nodes.Expression) -> Needs:
        if name := self.draft.library_name(value):
            is_kept = name in _KEEP_WHOLE and isinstance(value, nodes.Index)
            return () if name in _ALWAYS_WHOLE else _arguments(value) if is_kept else None
        match value:
            case nodes.Number(_, number):
                return () if isinstance(number, int | float) and number % 1 == 0 else None
            case nodes.End():
                return ()
            case nodes.Range(first, step, _):
                return (first, step) if step else (first,)
            case nodes.Binary(operator) if operator not in ("+", "-", "*", ".*"):
                return None
        return _operands(value)

    def _needs_of_assignment(self, node: nodes.Assign, target: nodes.Expression) -> Needs:
        is_measured = self.draft.library_name(node.value) == "size"
        return (node.value,) if len(node.targets) == 1 or is_measured else None

    def _needs_of_loop(self, loop: nodes.For) -> Needs:
        return (loop.values,)


def _scalar_call(name: str, arguments: Sequence[nodes.Expression]) -> Needs:
    if name in _ALWAYS_SCALAR or (name in _CONSTANTS and not arguments):
        return ()
    if name == "size" and len(arguments) == 2:
        return arguments[1:]
    return arguments if name in _BY_ELEMENT or name in ("max", "min") else None


def _real_power(base: nodes.Expression, exponent: nodes.Expression) -> Needs:
    if isinstance(base, nodes.Number):
        return base, exponent
    while isinstance(exponent, nodes.Paren | nodes.Unary):
        exponent = exponent.value if isinstance(exponent, nodes.Paren) else exponent.operand
    is_whole = isinstance(exponent, nodes.Number) and exponent.text.isdecimal()
    return (base,) if is_whole else None


def _operands(value: nodes.Expression) -> Needs:
    match value:
        case nodes.Paren(inner) | nodes.Unary(_, inner) | nodes.Postfix(_, inner):
            return (inner,)
        case nodes.Binary(_, left, right):
            return left, right
    return None


def _arguments(call: nodes.Expression) -> Sequence[nodes.Expression]:
    return call.arguments if isinstance(call, nodes.Index) else ()
