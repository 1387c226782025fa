"""`assignin('caller', name, value)`, as option parsers use it.

The helper hands its pairs over, and the caller sorts them into its variables by a `switch`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import TypeAlias

from pyport.syntax import nodes, parse, walk
from pyport.syntax.nodes import Char, Index, Name
from pyport.syntax.scope import assigned_names
from pyport.translate.reading.declarations import span_of
from pyport.translate.reading.patterns import (
    bare,
    dotted_name,
    existence_test,
    mapped,
    names_in,
    with_blocks,
    words,
)

AWAIT, SHOW = "pyport_await", "pyport_await_and_show"
HANDED, OTHER_NAME = "pyport_handed", "pyport_other_name"
_Finder: TypeAlias = Callable[[str], nodes.Function | None]
_SEE_ANY_VARIABLE = words("eval evalc exist who whos save keyboard")


def works_in_caller(function: nodes.Function) -> bool:
    for node in walk(function):
        match node:
            case nodes.ExpressionStatement(call) if _name_and_value(call):
                return True
            case Index(Name("evalin"), (Char("caller"), _)):
                return True
    return False


def _name_and_value(call: nodes.Node) -> Sequence[nodes.Expression]:
    match call:
        case Index(Name("assignin"), (Char("caller"), name, value)):
            return name, value
    return ()


def with_handed_variables(
    function: nodes.Function,
    body: nodes.Block,
    helper_named: _Finder,
    is_function: Callable[[str], bool],
    collected_from: set[nodes.Function],
) -> nodes.Block:
    """`body`, with a `switch` for each statement that sets its variables by computed names.

    The helpers that it is thus ready for are added to `collected_from`.
    """

    def block(statements: nodes.Block) -> nodes.Block:
        return tuple(new for each in statements for new in rewritten(each))

    def rewritten(statement: nodes.Statement) -> Sequence[nodes.Statement]:
        match statement:
            case nodes.ExpressionStatement(Index(Name("feval"), (nodes.Lambda((), call),))) if (
                pair := _name_and_value(call)
            ):
                # The caller of that anonymous function is the one in which it stands.
                texts = {x.value for x in walk(function) if isinstance(x, Char)}
                known = _Names(function, statement, is_function)
                return [known.switch(known.settable & texts, *pair)]
            case nodes.ExpressionStatement(value) | nodes.Assign(_, value) if helper := _helper_in(
                value, helper_named
            ):
                collected_from.add(helper)
                return _collected(statement, helper, _Names(function, statement, is_function))
            case nodes.If((first, *others)) if hoisted := _hoisted(first, helper_named):
                return block((hoisted[0], replace(statement, branches=(hoisted[1], *others))))
        return [with_blocks(statement, block)]

    return block(body)


class _Names:
    """Those of a function, as they stand at one of its statements."""

    def __init__(
        self,
        function: nodes.Function,
        statement: nodes.Statement,
        is_function: Callable[[str], bool],
    ) -> None:
        found = list(walk(function))
        tested = {*filter(None, map(existence_test, found))}
        assigned = {name for node in found for name in assigned_names(node)}
        earlier = {n for x in found if x.end <= statement.start for n in assigned_names(x)}
        heads = {x.value for x in found if isinstance(x, Index)}
        alone = {x.name for x in found if isinstance(x, Name) and x not in heads}
        unexplained = {name for name in alone - assigned if not is_function(name)}
        self.place = span_of(statement) | {"start": -1, "end": -1}
        self.mentioned = names_in(function) | tested | {*function.outputs}
        self.settable = (earlier | tested | unexplained | {*function.parameters}) & self.mentioned
        self.settable -= {"varargin", *assigned_names(statement)}
        spelt = {x.value for x in walk(statement) if isinstance(x, Char)}
        self.settable |= spelt & assigned
        asking = {x.value for x in found if isinstance(x, Index) and existence_test(x)}
        self._sees_all = any(
            isinstance(x, Name | nodes.Command) and x.name in _SEE_ANY_VARIABLE and x not in asking
            for x in found
        )

    def switch(
        self, settable: Collection[str], name: nodes.Expression, value: nodes.Expression
    ) -> nodes.Switch:
        """A name that the function never mentions can make no difference to it."""
        at = self.place
        refusal = (nodes.ExpressionStatement(Name(OTHER_NAME, **at), True, **at),)
        cases = [
            nodes.Branch(
                Char(x, **at),
                (
                    nodes.Assign(
                        (Name(x, **at),), mapped(value, lambda node: node), True, False, **at
                    ),
                ),
                **at,
            )
            for x in sorted(settable)
        ]
        if self._sees_all or isinstance(name, Index):
            return nodes.Switch(name, (*cases,), nodes.Else(refusal, **at), **at)
        others = tuple(Char(x, **at) for x in sorted(self.mentioned - {*settable}))
        cases.append(nodes.Branch(nodes.Cell((others,), **at), refusal, **at))
        return nodes.Switch(name, (*cases,), None, **at)


def _helper_in(value: nodes.Expression, helper_named: _Finder) -> nodes.Function | None:
    """One that assigns must be all of `value`, or the rest would read the old variables."""
    calls = (x for x in walk(value) if isinstance(x, Index) and isinstance(x.value, Name))
    for call in calls:
        helper = helper_named(dotted_name(call.value) or "")
        if helper and (call is value or "assignin" not in names_in(helper)):
            return helper
    return None


def _hoisted(
    branch: nodes.Branch, helper_named: _Finder
) -> tuple[nodes.Assign, nodes.Branch] | None:
    """`if helper(…)` as an assignment, and a branch on what that sets."""
    test = bare(branch.condition)
    value = bare(test.operand) if isinstance(test, nodes.Unary) else test
    # In a condition, these two may skip their right side.
    is_lazy = any(getattr(x, "operator", "") in ("&", "|") for x in walk(value))
    if is_lazy or not (helper := _helper_in(value, helper_named)):
        return None
    at = span_of(value)
    target, answer = (Name(f"{helper.name}_answer", **at) for _ in range(2))
    test = replace(test, operand=answer) if isinstance(test, nodes.Unary) else answer
    return nodes.Assign((target,), value, True, False, **at), replace(branch, condition=test)


def _collected(
    call: nodes.Statement, helper: nodes.Function, known: _Names
) -> list[nodes.Statement]:
    pair = "handed" + "_" * ("handed" in known.mentioned)
    start = SHOW if "evalin" in names_in(helper) else AWAIT
    code = f"{start}(); for {pair} = {HANDED}(), {pair}{{1}}; {pair}{{2}}; end"
    opening, loop = mapped(parse(code).tree.body, lambda node: replace(node, **known.place))
    if "assignin" not in names_in(helper):
        return [opening, call, nodes.ExpressionStatement(loop.values, True, **known.place)]
    switch = known.switch(known.settable, *(each.value for each in loop.body))
    return [opening, call, replace(loop, body=(switch,))]
