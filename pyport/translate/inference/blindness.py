"""Whether an argument's class can make any difference, so that integers may come as doubles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from pyport.syntax import children, nodes, walk
from pyport.syntax.nodes import Binary, CellIndex, Index, Name
from pyport.translate.inference.knowledge import Knowledge
from pyport.translate.reading.patterns import names_in, words
from pyport.translate.reading.units import Unit

_TESTS = ("==", "~=", "<", "<=", ">", ">=", "&", "|", "&&", "||")
_IGNORE_CLASS = words(
    "size numel length ndims isempty isscalar isvector isrow iscolumn ismatrix double logical find "
    "any all nnz isnan isinf isfinite isreal isnumeric ischar iscell isstruct islogical ismember "
    "isequal zeros ones false true cell nan NaN eye rand randn num2str"
)
_KEEP_CLASS = words("reshape repmat permute squeeze circshift fliplr flipud sort unique bitget")
_OF_THE_CALL = words("nargin nargout narginchk nargchk error")
_REARRANGE = words("mat2cell num2cell flip rot90 shiftdim ipermute")
_SEE_WORKSPACE = words("eval evalc evalin save whos inputname")


def blind_to_class(knowledge: Knowledge, unit: Unit, arrays: Collection[str]) -> list[str]:
    """Of those numeric parameters, the ones only compared, counted, converted or subscripts."""
    uses_in = cache(lambda each: _Uses(knowledge, each, arrays if each is unit else ()))

    def is_blind(name: str) -> bool:
        pending, visited = [(unit, name)], set()
        while pending:
            if (place := pending.pop()) not in visited:
                visited.add(place)
                for reached in uses_in(place[0]).of(place[1]):
                    if reached is None:
                        return False
                    pending.append(reached)
        return True

    return [*filter(is_blind, arrays)]


def calls_no_arithmetic(unit: Unit) -> bool:
    """Whether all the functions that it calls only test, convert or move their arguments."""
    return (
        unit.usage.read - unit.variables <= _IGNORE_CLASS | _KEEP_CLASS | _REARRANGE | _OF_THE_CALL
    )


class _Uses:
    def __init__(self, knowledge: Knowledge, unit: Unit, arrays: Collection[str]) -> None:
        self._unit, self._purposes = unit, knowledge.purposes(unit)
        self._arrays = {*arrays} - unit.usage.first_set.keys()
        self._parents: dict[nodes.Node, nodes.Node] = {}
        self._mentions: defaultdict[str, list[Name]] = defaultdict(list)
        converted: set[str] = set()
        for statement in unit.body:
            for node in walk(statement):
                self._parents |= dict.fromkeys(children(node), node)
                if isinstance(node, Name) and node.name not in converted:
                    self._mentions[node.name].append(node)
            match statement:
                case nodes.Assign((Name(name),), Index(Name("double"))) if (
                    name in unit.parameters and len(unit.usage.definitions[name]) == 1
                ):
                    converted.add(name)
        self._sees_workspace = not _SEE_WORKSPACE.isdisjoint(names_in(unit.node))

    def of(self, name: str) -> Iterator[tuple[Unit, str] | None]:
        """The variables that take its class, and None for a use that might show it."""
        unit, usage = self._unit, self._unit.usage
        seen = unit.outputs, unit.shared, usage.globals, usage.persistents
        if self._sees_workspace or any(name in each for each in seen):
            yield None
        for node in self._mentions[name]:
            yield from () if self._is_set(node) else self._flow(node)

    def _is_set(self, node: Name) -> bool:
        parent = self._parents[node]
        return node in (*getattr(parent, "targets", ()), getattr(parent, "variable", None))

    def _flow(self, node: nodes.Node) -> Iterator[tuple[Unit, str] | None]:
        match parent := self._parents[node]:
            case nodes.Paren() | nodes.Postfix() | nodes.Range():
                yield from self._flow(parent)
            case Index(value) if value is node:
                yield from self._flow(parent)
            case Binary(sign) if sign in _TESTS:
                pass
            case nodes.Unary("~") | nodes.Branch() | nodes.While() | nodes.Switch():
                pass
            case nodes.Assign((Name(name),), value) | nodes.For(Name(name), value) if value is node:
                yield self._unit, name
            case Index(Name(name)) if name not in self._unit.variables:
                yield from self._into_call(parent, name, parent.arguments.index(node))
            case Index() if self._is_subscripted(parent):
                pass
            case CellIndex(value) if value is not node:
                pass
            case _:
                yield None

    def _into_call(
        self, call: Index, name: str, position: int
    ) -> Iterator[tuple[Unit, str] | None]:
        if callee := self._unit.module.project.resolve(name, self._unit):
            is_placed = all(isinstance(x, Name | nodes.Number) for x in call.arguments[:position])
            named = callee.named_parameters
            yield (callee, named[position]) if is_placed and position < len(named) else None
        elif _is_exact(name, call.arguments):
            yield from self._flow(call)
        elif name in _KEEP_CLASS:
            yield from self._flow(call) if position == 0 else ()
        elif name not in _IGNORE_CLASS or any(_is_like(x) for x in call.arguments):
            yield None

    def _is_subscripted(self, node: Index) -> bool:
        name = getattr(node.value, "name", "") if isinstance(node.value, Name) else ""
        is_array = name in self._arrays or self._purposes.is_made_as_array(name)
        return is_array or self._purposes.is_no_call(node)


def _is_exact(name: str, arguments: Sequence[nodes.Expression]) -> bool:
    """Whether it gives the same number in any class."""
    match name, arguments:
        case "mod" | "rem", [_, nodes.Number(class_name="double") as divisor]:
            return divisor.value in range(1, 128)
    return name in ("max", "min") and len(arguments) == 1


def _is_like(node: nodes.Expression) -> bool:
    return isinstance(node, nodes.Char | nodes.String) and node.value == "like"
