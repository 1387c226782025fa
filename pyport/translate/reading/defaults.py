"""Where `nargin` only supplies default values."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

from pyport.syntax import nodes, walk
from pyport.syntax.nodes import Binary, Char, Index, Name, Number, Unary
from pyport.syntax.scope import assigned_names
from pyport.translate.reading.hints import CLASS_TESTS
from pyport.translate.reading.patterns import bare, existence_test, names_in, nargin_test

_ARITY_CHECKS = ("nargchk", "narginchk")
_CONSTANTS = ("true", "false", "Inf", "inf", "NaN", "nan")


@dataclass(frozen=True)
class Default:
    statement: nodes.If
    value: nodes.Expression
    or_empty: bool
    """An empty argument also asks for the default."""


@dataclass
class Defaults:
    by_name: dict[str, Default] = field(default_factory=dict)
    dropped: set[nodes.Statement] = field(default_factory=set)
    """Statements whose work Python's signature does."""
    tests: dict[nodes.Expression, str] = field(default_factory=dict)
    """Conditions that mean no more than that this parameter is missing."""
    first_optional: int = 0

    def literal(self, name: str) -> nodes.Expression | None:
        default = self.by_name.get(name)
        return default.value if default and default.statement in self.dropped else None


def find_defaults(body: nodes.Block, parameters: tuple[str, ...]) -> Defaults:
    found = Defaults(first_optional=_first_optional(body, parameters))
    mentioned: set[str] = set()
    for statement in body:
        names = names_in(statement)
        if (candidate := _as_default(statement, parameters)) and candidate[0] not in mentioned:
            found.by_name[candidate[0]] = candidate[1]
        elif isinstance(statement, nodes.ExpressionStatement) and names & {*_ARITY_CHECKS}:
            found.dropped.add(statement)
            continue
        elif "nargin" in names and not _only_refuses(statement):
            return Defaults(first_optional=found.first_optional)
        mentioned |= names
    for name, default in found.by_name.items():
        found.tests[default.statement.branches[0].condition] = name
        if _is_literal(default.value):
            found.dropped.add(default.statement)
    return found


def _only_refuses(statement: nodes.Statement) -> bool:
    """`if nargin < 2, error(…), end`, which filling in later defaults does not disturb."""
    match statement:
        case nodes.If((nodes.Branch(condition, (nodes.ExpressionStatement(action),)),), None):
            test = nargin_test(condition)
            return test is not None and test[0] == "<" and "error" in names_in(action)
    return False


def _as_default(
    statement: nodes.Statement, parameters: tuple[str, ...]
) -> tuple[str, Default] | None:
    if not isinstance(statement, nodes.If) or statement.otherwise or len(statement.branches) > 1:
        return None
    branch = statement.branches[0]
    match [each for each in branch.body if not isinstance(each, nodes.Comment)]:
        case [nodes.Assign((Name(name),), value, True)] if name in parameters:
            tests = [
                _kind_of_test(test, name, parameters) for test in _alternatives(branch.condition)
            ]
            if all(tests) and not names_in(value) & {name, "nargin"}:
                return name, Default(statement, value, "empty" in tests)
    return None


def _alternatives(condition: nodes.Expression) -> list[nodes.Expression]:
    match bare(condition):
        case Binary("||" | "|", left, right):
            return _alternatives(left) + _alternatives(right)
        case other:
            return [other]


def _kind_of_test(test: nodes.Expression, name: str, parameters: tuple[str, ...]) -> str:
    position = parameters.index(name) + 1
    is_last = position == len(parameters)
    if nargin_test(test) in [("<", position), *[("==", position - 1)] * is_last]:
        return "missing"
    match test:
        case Unary("~", operand) if existence_test(operand) == name:
            return "missing"
        case Index(Name("isempty"), (Name(tested),)) if tested == name:
            return "empty"
    return ""


def _first_optional(body: nodes.Block, parameters: tuple[str, ...]) -> int:
    first = len(parameters) - bool(parameters and _is_made_if_missing(body, parameters[-1]))
    tested = uses = 0
    for node in (node for statement in body for node in walk(statement)):
        if isinstance(node, Binary) and (test := nargin_test(node)):
            tested += 1
            first = min(first, test[1] - 1 if test[0] in ("<", ">=") else min(test[1], 1))
        elif (name := existence_test(node)) in parameters:
            first = min(first, parameters.index(name))
        elif isinstance(node, nodes.Branch):
            first = min([first, *_made_up(node, parameters), *_idle(node, parameters)])
        elif isinstance(node, nodes.Try) and node.handler:
            tried = set().union(*map(names_in, node.body))
            supplied = tried & {x for each in node.handler.body for x in assigned_names(each)}
            first = min([first, *(k for k, x in enumerate(parameters) if x in supplied)])
        uses += isinstance(node, Name) and node.name == "nargin"
    return max(min(first, 1) if uses > tested else min(first, _always_read(body, parameters)), 0)


def _made_up(branch: nodes.Branch, parameters: tuple[str, ...]) -> list[int]:
    """The positions of those that `if nargin < 4` sets afresh, which a call may leave out."""
    assignments = [each for each in branch.body if isinstance(each, nodes.Assign)]
    if "nargin" not in names_in(branch.condition) or len(assignments) < len(branch.body):
        return []
    read = set().union(names_in(branch.condition), *(names_in(x.value) for x in assignments))
    made = {x.name for each in assignments for x in each.targets if isinstance(x, Name)} - read
    return [k for k, name in enumerate(parameters) if made.issuperset(parameters[k:])]


def _idle(branch: nodes.Branch, parameters: tuple[str, ...]) -> list[int]:
    """The first position from which `if nargin < 3, …, return, end` reads no argument."""
    test = nargin_test(branch.condition)
    if not (test and test[0] == "<" and any(isinstance(x, nodes.Return) for x in branch.body)):
        return []
    read = names_in(branch)
    return (
        [] if "error" in read else [max(k * (x in read) for k, x in enumerate(("", *parameters)))]
    )


def _is_made_if_missing(body: nodes.Block, name: str) -> bool:
    """`options.null = 0`, before any other mention, serves to make a struct that was left out."""
    match next((statement for statement in body if name in names_in(statement)), None):
        case nodes.Assign((nodes.Field(Name(target)),), value) if target == name:
            return _is_literal(value)
    return False


def _always_read(body: nodes.Block, parameters: tuple[str, ...]) -> int:
    """How many arguments are needed, where one's class chooses between forms of the call."""
    tests = (x.branches[0].condition for x in body if isinstance(x, nodes.If) and x.otherwise)
    if not any(names_in(test) & CLASS_TESTS and names_in(test) & {*parameters} for test in tests):
        return len(parameters)
    read = set().union(*(surely_read(statement, parameters) for statement in body))
    return max((k for k, name in enumerate(parameters, 1) if name in read), default=0)


def surely_read(statement: nodes.Statement, choosers: Collection[str]) -> set[str]:
    """Its names, but for those in only some of the branches that one of `choosers` picks from."""
    match statement:
        case nodes.If(branches, otherwise):
            tested = names_in(branches[0].condition)
        case nodes.Switch(subject, branches, otherwise):
            tested = names_in(subject)
        case _:
            return names_in(statement)
    if tested.isdisjoint(choosers):
        return names_in(statement)
    blocks = (names_in(block) if block else set() for block in (*branches, otherwise))
    return tested | set.intersection(*blocks)


def _is_literal(node: nodes.Expression) -> bool:
    match node:
        case Unary("-", operand):
            return isinstance(operand, Number)
        case Name(name):
            return name in _CONSTANTS
    return isinstance(node, Number | Char | nodes.String)
