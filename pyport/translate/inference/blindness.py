"""Whether an argument's class can make any difference, so that another class may stand for it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pyport.syntax import children, nodes, walk
from pyport.syntax.nodes import Binary, CellIndex, Index, Name
from pyport.translate.inference.knowledge import Knowledge
from pyport.translate.reading.patterns import bare, dotted_name, names_in, words
from pyport.translate.reading.units import Unit
from pyport.translate.types import INTEGERS


class _Holder(NamedTuple):
    unit: Unit
    name: str
    is_argument: bool = False
    field: str = ""
    """Where the variable is a struct, and only this field has the class."""


_Reached = Iterator[_Holder | None]
"""The variables that take a value's class, and None for a use that might show it."""

_TESTS = words("== ~= < <= > >= & | && || ~")
_OF_SIZE = words("size numel length ndims isempty isscalar isvector isrow iscolumn ismatrix")
_CASTS = INTEGERS | words("double single logical")
_OF_VALUES = (
    _OF_SIZE
    | _CASTS
    | words(
        "find any all nnz isnan isinf isfinite isreal ischar iscell isstruct ismember isequal mean "
        "num2str int2str sprintf fprintf disp plot plot3 semilogx semilogy loglog stem stairs bar"
    )
)
_ALLOCATORS = words("zeros ones nan NaN eye")
_OF_COUNTS = _ALLOCATORS | words("false true cell rand randn figure subplot")
_REARRANGING = words(
    "reshape repmat permute ipermute squeeze circshift flip fliplr flipud rot90 shiftdim sort "
    "unique bitget transpose num2cell mat2cell"
)
_OF_STRUCTS = _OF_SIZE | words("isfield isstruct")
_SEE_WORKSPACE = words("eval evalc evalin save whos inputname")


@dataclass(frozen=True)
class Difference:
    """How a class differs from double, told by the uses that do not show it."""

    operators: frozenset[str] = frozenset()
    functions: frozenset[str] = frozenset()
    has_same_values: bool = True
    subscripts_alike: bool = False


OF_ANY_CLASS = Difference(functions=_OF_SIZE, has_same_values=False)
OF_INTEGERS = Difference(
    _TESTS, _OF_VALUES | _OF_COUNTS | words("isnumeric islogical"), subscripts_alike=True
)
OF_LOGICALS = Difference(
    _TESTS | words("+ - * / ^ .* ./ .^"),
    _OF_VALUES
    | words("abs sum cumsum prod std var diff conv conv2 filter filter2 fft fft2 imshow imagesc"),
)


def blind_to(
    difference: Difference, knowledge: Knowledge, unit: Unit, arrays: Collection[str]
) -> list[str]:
    """Of those numeric parameters, or fields as `s.name`, the ones where no use could show it."""
    uses_in = cache(lambda x: _Uses(difference, knowledge, x, arrays if x is unit else ()))

    def is_blind(name: str) -> bool:
        variable, _, field = name.partition(".")
        pending, visited = [_Holder(unit, variable, True, field)], set()
        while pending:
            if (place := pending.pop()) not in visited:
                visited.add(place)
                for reached in uses_in(place.unit).of(place):
                    if reached is None:
                        return False
                    pending.append(reached)
        return True

    return [*filter(is_blind, arrays)]


class _Uses:
    def __init__(
        self, difference: Difference, knowledge: Knowledge, unit: Unit, arrays: Collection[str]
    ) -> None:
        self._difference, self._unit, self._purposes = difference, unit, knowledge.purposes(unit)
        self._arrays = {x for x in arrays if x.partition(".")[0] not in unit.usage.first_set}
        self._parents: dict[nodes.Node, nodes.Node] = {}
        self._mentions: defaultdict[str, list[Name]] = defaultdict(list)
        self._until_set: dict[str, list[Name]] = {}
        for statement in unit.body:
            for node in walk(statement):
                self._parents |= dict.fromkeys(children(node), node)
                if isinstance(node, Name):
                    self._mentions[node.name].append(node)
            match statement:
                case nodes.Assign((Name(name),)):
                    self._until_set.setdefault(name, [*self._mentions[name]])
        self._sees_workspace = not _SEE_WORKSPACE.isdisjoint(names_in(unit.node))

    def of(self, holder: _Holder) -> _Reached:
        unit, usage, name = self._unit, self._unit.usage, holder.name
        seen = unit.outputs, unit.shared, usage.globals, usage.persistents
        if self._sees_workspace or any(name in each for each in seen):
            yield None
        is_replaced = holder.is_argument and name in self._until_set
        for node in (self._until_set if is_replaced else self._mentions)[name]:
            if not self._is_set(node):
                yield from self._of_field(node, holder.field) if holder.field else self._flow(node)

    def _of_field(self, struct: Name, field: str) -> _Reached:
        match parent := self._parents[struct]:
            case nodes.Field(_, name):
                yield from self._flow(parent) if name == field and not self._is_set(parent) else ()
            case Index(Name(function)) if function in _OF_STRUCTS - self._unit.variables:
                pass
            case Index(Name(function) as called) if (
                called is not struct
                and function not in self._unit.variables
                and self._unit.module.project.resolve(function, self._unit)
            ):
                yield from (x and x._replace(field=field) for x in self._flow(struct))
            case _:
                yield None

    def _is_set(self, node: nodes.Node) -> bool:
        parent = self._parents[node]
        return node in (*getattr(parent, "targets", ()), getattr(parent, "variable", None))

    def _is_set_to_flag(self, part: Index) -> bool:
        """Every class holds 0 and 1 as they are."""
        value = getattr(self._parents[part], "value", None)
        return self._is_set(part) and isinstance(value, nodes.Number) and value.text in ("0", "1")

    def _flow(self, node: nodes.Node) -> _Reached:
        match parent := self._parents[node]:
            case nodes.Paren() | nodes.Postfix():
                yield from self._flow(parent)
            case nodes.Assign((Name(name),), value, True) if value is node:
                yield _Holder(self._unit, name)
            case Index(Name(name) as called) if (
                called is not node and name not in self._unit.variables
            ):
                yield from self._into_call(parent, name, parent.arguments.index(node))
            case _:
                yield from self._of_values(node) if self._difference.has_same_values else [None]

    def _of_values(self, node: nodes.Node) -> _Reached:
        difference = self._difference
        match parent := self._parents[node]:
            case Index(value) if value is node:
                yield from () if self._is_set_to_flag(parent) else self._flow(parent)
            case nodes.Range() if difference.subscripts_alike:
                yield from self._flow(parent)
            case Binary(sign) | nodes.Unary(sign) if sign in difference.operators:
                pass
            case nodes.Branch() | nodes.While() | nodes.Switch():
                pass
            case nodes.For(Name(name), value) if value is node:
                yield _Holder(self._unit, name)
            case nodes.Assign((target,), value) if value is node:
                yield from self._into_store(target)
            case Index() if difference.subscripts_alike and self._is_subscripted(parent):
                pass
            case CellIndex(value) if difference.subscripts_alike and value is not node:
                pass
            case _:
                yield None

    def _into_store(self, target: nodes.Expression) -> _Reached:
        match target:
            case Index(Name(name)) if self._holds_doubles(name):
                pass
            case Name(name):
                yield _Holder(self._unit, name)
            case _:
                yield None

    def _holds_doubles(self, name: str) -> bool:
        """Whether it is only ever made by `zeros` or its kin, and before anything is stored."""
        usage, mentions = self._unit.usage, self._mentions[name]
        makers = [self._parents[node] for node in mentions if self._is_set(node)]
        is_made_first = self._is_set(mentions[0]) and not usage.may_start_by_elements(name)
        is_own = name not in {*self._unit.parameters, *usage.globals, *usage.persistents}
        return is_own and is_made_first and all(map(_allocates_doubles, makers))

    def _into_call(self, call: Index, name: str, position: int) -> _Reached:
        if callee := self._unit.module.project.resolve(name, self._unit):
            is_placed = all(map(self._is_one_value, call.arguments[:position]))
            named = callee.named_parameters
            is_named = is_placed and position < len(named)
            yield _Holder(callee, named[position], True) if is_named else None
        elif not self._difference.has_same_values:
            yield from () if name in self._difference.functions and position == 0 else [None]
        elif name in self._difference.functions and not any(map(_is_like, call.arguments)):
            pass
        elif _is_exact(name, call.arguments) or (name in _REARRANGING and position == 0):
            yield from self._flow(call)
        elif not (name in _REARRANGING and self._difference.subscripts_alike):
            yield None

    def _is_one_value(self, node: nodes.Expression) -> bool:
        """`c{:}` and `s.field` may be any number of arguments."""
        return not isinstance(bare(node), CellIndex | nodes.Field | nodes.DynamicField)

    def _is_subscripted(self, node: Index) -> bool:
        name = dotted_name(node.value) or ""
        is_array = name in self._arrays or self._purposes.is_made_as_array(name)
        return is_array or self._purposes.is_no_call(node)


def _allocates_doubles(statement: nodes.Node) -> bool:
    match statement:
        case nodes.Assign((_,), Index(Name(name), sizes)) if name in _ALLOCATORS:
            names_class = any(
                isinstance(x, nodes.Char | nodes.String) or dotted_name(x) == "class"
                for size in sizes
                for x in walk(size)
                if isinstance(x, nodes.Expression)
            )
            return not names_class
    return False


def _is_exact(name: str, arguments: Sequence[nodes.Expression]) -> bool:
    """Whether it gives the same number in any class."""
    match name, arguments:
        case "mod" | "rem", [_, nodes.Number(class_name="double") as divisor]:
            return divisor.value in range(1, 128)
    return name in ("max", "min") and len(arguments) == 1


def _is_like(node: nodes.Expression) -> bool:
    return isinstance(node, nodes.Char | nodes.String) and node.value in ("like", "native")
