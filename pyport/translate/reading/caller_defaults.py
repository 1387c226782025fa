"""`defval('n', 10)`: a helper that gives its caller's variables their defaults by `assignin`.

The helper is interpreted for each state of each variable. If all that it does is to set those that
are missing, or missing or empty, the call is read as `if ~exist('n', 'var'), n = 10; end`.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pyport.errors import InputError
from pyport.syntax import nodes, parse
from pyport.syntax.nodes import Binary, Char, Index, Name
from pyport.translate.reading.declarations import span_of
from pyport.translate.reading.patterns import existence_test, mapped

_MISSING, _EMPTY, _GIVEN = _STATES = "missing", "empty", "given"
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "==": operator.eq,
    "~=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "mod": operator.mod,
}
_LONGEST_LOOP = 200


class _Opaque(Exception):
    """The helper does something else than supply defaults."""


class _Returned(Exception):
    pass


def as_defaults(
    helper: nodes.Function, call: Index, has_effects: Callable[[nodes.Expression], bool]
) -> list[nodes.Statement] | None:
    """The statements that `call` amounts to. None if it is no such helper."""

    def assigned(states: Mapping[str, str], others: str) -> dict[str, nodes.Expression]:
        return _Helper(helper, call.arguments, states, others).run()

    with suppress(_Opaque, InputError):
        defaults = assigned({}, _MISSING)
        for_empty = assigned({}, _EMPTY).keys()
        due = {_MISSING: defaults.keys(), _EMPTY: for_empty, _GIVEN: set[str]()}
        for name, state, others in ((n, s, o) for n in defaults for s in _STATES for o in _STATES):
            wanted = {*due[others]} - {name} | {name} & {*due[state]}
            if assigned({name: state}, others) != {each: defaults.get(each) for each in wanted}:
                return None
        return _statements(defaults, {*for_empty}, has_effects, call) or None
    return None


def _statements(
    defaults: Mapping[str, nodes.Expression],
    for_empty: set[str],
    has_effects: Callable[[nodes.Expression], bool],
    call: Index,
) -> list[nodes.Statement]:
    """The call works out each value first, whether it is needed or not, and so must these."""
    early, late = [], []
    for name, value in defaults.items():
        mentions_others = len(defaults) > 1 and any(
            isinstance(each, Name) and each.name in defaults for each in nodes.walk(value)
        )
        if has_effects(value) or mentions_others:
            early.append(_spelt(f"default_{name} = VALUE;", value, call))
            value = Name(f"default_{name}", **span_of(call))
        test = f"~exist('{name}', 'var')" + f" || isempty({name})" * (name in for_empty)
        late.append(_spelt(f"if {test}, {name} = VALUE; end", value, call))
    return early + late


def _spelt(code: str, value: nodes.Expression, place: nodes.Node) -> nodes.Statement:
    placed = mapped(parse(code).tree.body[0], lambda node: replace(node, **span_of(place)))
    holes = [x for x in nodes.walk(placed) if isinstance(x, nodes.Assign)]
    filled = replace(holes[0], value=value)
    if isinstance(placed, nodes.If):
        return replace(placed, branches=(replace(placed.branches[0], body=(filled,)),))
    return filled


class _Helper:
    """One call. A value is a whole number, a text, `varargin`, or an unread argument."""

    def __init__(
        self,
        helper: nodes.Function,
        arguments: Sequence[nodes.Expression],
        states: Mapping[str, str],
        others: str,
    ) -> None:
        self._body, self._states, self._others = helper.body, states, others
        named = [name for name in helper.parameters if name != "varargin"]
        if len(arguments) > len(named) and "varargin" not in helper.parameters:
            raise _Opaque
        self._variables: dict[str, Any] = dict(zip(named, arguments, strict=False))
        self._variables |= {"varargin": list(arguments[len(named) :]), "nargin": len(arguments)}
        self._variables |= {"true": 1, "false": 0}
        self._assigned: dict[str, nodes.Expression] = {}

    def run(self) -> dict[str, nodes.Expression]:
        with suppress(_Returned):
            self._block(self._body)
        return self._assigned

    def _block(self, block: nodes.Block) -> None:
        for statement in block:
            self._statement(statement)

    def _statement(self, node: nodes.Statement) -> None:
        match node:
            case nodes.Comment():
                pass
            case nodes.Return():
                raise _Returned
            case nodes.Assign((Name(name),), value, True):
                self._variables[name] = self._value(value)
            case nodes.If(branches, otherwise):
                taken = next((x for x in branches if self._number(x.condition)), otherwise)
                self._block(taken.body if taken else ())
            case nodes.For(Name(name), nodes.Range(first, step, last), body):
                start, stop = self._number(first), self._number(last)
                stride = self._number(step) if step else 1
                if stride < 1 or stop - start > _LONGEST_LOOP:
                    raise _Opaque
                for self._variables[name] in range(start, stop + 1, stride):
                    self._block(body)
            case nodes.ExpressionStatement(Index(Name("assignin"), (Char("caller"), name, value))):
                target, argument = self._text(name), self._value(value)
                is_plain = target.isidentifier() and isinstance(argument, nodes.Expression)
                if not is_plain or target in self._assigned:
                    raise _Opaque
                self._assigned[target] = argument
            case _:
                raise _Opaque

    def _number(self, node: nodes.Expression) -> int:
        if not isinstance(value := self._value(node), int):
            raise _Opaque
        return value

    def _text(self, node: nodes.Expression) -> str:
        value = self._value(node)
        if not isinstance(value, Char | str):
            raise _Opaque
        return value if isinstance(value, str) else value.value

    def _value(self, node: nodes.Expression) -> Any:
        match node:
            case nodes.Paren(inner) | Index(Name("logical"), (nodes.Number("0" | "1") as inner,)):
                return self._value(inner)
            case nodes.Number(text) if text.isdigit():
                return int(text)
            case Char(text):
                return text
            case Name(name) if name in self._variables:
                return self._variables[name]
            case nodes.Matrix((row,)):
                return "".join(map(self._text, row))
            case nodes.Unary("~", operand):
                return not self._number(operand)
            case Binary("&&", left, right):
                return bool(self._number(left) and self._number(right))
            case Binary("||", left, right):
                return bool(self._number(left) or self._number(right))
            case Binary(sign, a, b) | Index(Name("mod" as sign), (a, b)) if sign in _OPERATORS:
                with suppress(ZeroDivisionError):
                    return _OPERATORS[sign](self._number(a), self._number(b))
            case nodes.CellIndex(Name("varargin"), (position,)):
                if 0 < (k := self._number(position)) <= len(self._variables["varargin"]):
                    return self._variables["varargin"][k - 1]
            case Index(Name("length" | "numel"), (Name("varargin"),)):
                return len(self._variables["varargin"])
            case Index(Name("ischar" | "isstr"), (tested,)):
                return isinstance(self._text(tested), str)
            case Index(Name("evalin"), (Char("caller"), code)):
                return self._asked(self._text(code))
        raise _Opaque

    def _asked(self, code: str) -> bool:
        """The answer to a question about one of the caller's variables."""
        match parse(code).tree.body:
            case [nodes.ExpressionStatement(test)] if name := existence_test(test):
                return self._state(name) != _MISSING
            case [nodes.ExpressionStatement(Index(Name("isempty"), (Name(name),)))]:
                if self._state(name) != _MISSING:
                    return self._state(name) == _EMPTY
        raise _Opaque

    def _state(self, name: str) -> str:
        if name in self._assigned:
            raise _Opaque
        return self._states.get(name, self._others)
