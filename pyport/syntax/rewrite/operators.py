"""Operations that Octave defines otherwise than MATLAB, for some operands.

A call costs several times what an operator does, so each is mended only where the text leaves open
that such an operand can come.
"""

from __future__ import annotations

from pyport.syntax import nodes
from pyport.syntax.rewrite.draft import Draft, may_be_list
from pyport.syntax.rewrite.facts import Fact
from pyport.syntax.rewrite.naming import quote
from pyport.syntax.rewrite.number_facts import Real, Scalar, Whole
from pyport.syntax.rewrite.strings import makes_strings
from pyport.syntax.scope import assigned_names

_DIVISIONS = {"\\": "pyport_mldivide(", "/": "pyport_mrdivide("}
_ORDERINGS = frozenset({"<", "<=", ">", ">="})
_TAKE_ONLY_NUMBERS = {
    **dict.fromkeys(("cumprod", "cumsum", "diff", "inv", "norm", "std", "var"), 1),
    **dict.fromkeys(("dot", "mod", "rem"), 2),
}
"""How many leading arguments of each."""


def rewrite_divisions(draft: Draft) -> None:
    """The answers differ when a system is wide or singular."""
    divisions = [node for node in draft.each(nodes.Binary) if node.operator in _DIVISIONS]
    if not divisions:
        return
    scalar = Scalar(draft)
    for node in divisions:
        if not scalar.holds(node.right if node.operator == "/" else node.left):
            draft.wrap(node, _DIVISIONS[node.operator])
            draft.replace(node.left.end, node.right.start, ", ")
    _check_assumptions(draft, scalar)


def rewrite_orderings(draft: Draft) -> None:
    """MATLAB orders complex numbers by their real parts, and Octave by their magnitudes."""
    orderings = [node for node in draft.each(nodes.Binary) if node.operator in _ORDERINGS]
    if not orderings:
        return
    real = Real(draft)
    is_plain = not (_meets_objects(draft) or "string" in draft.incoming or makes_strings(draft))
    for side in (side for node in orderings for side in (node.left, node.right)):
        if not real.holds(side):
            _convert(draft, side, _unless_hidden(draft, side, "real") * is_plain, "pyport_real")
    _check_assumptions(draft, real)


def rewrite_ranges(draft: Draft) -> None:
    """`1:0.15/0.05` ends at 2 in MATLAB. Octave forgives the rounding, and goes on to 3."""
    if not (ranges := draft.each(nodes.Range)) or _meets_objects(draft):
        return
    whole = Whole(draft)
    for node in ranges:
        rises = node.step is None or (
            isinstance(node.step, nodes.Number) and whole.is_proved(node.step)
        )
        if rises and whole.is_proved(node.first) and not whole.is_proved(node.last):
            _convert(draft, node.last, _unless_hidden(draft, node, "floor"), "pyport_floor")


def _unless_hidden(draft: Draft, place: nodes.Node, builtin: str) -> str:
    is_hidden = builtin in draft.scope_at[place].variables or draft.is_users(builtin)
    return "" if is_hidden else builtin


def _check_assumptions(draft: Draft, fact: Fact) -> None:
    if not (assumed := fact.assumptions()):
        return
    rest = f"{int(isinstance(fact, Scalar))}, {quote(draft.source.path.stem)}"
    for function in draft.each(nodes.Function):
        for place, name in enumerate(function.parameters, 1):
            if (draft.scopes[function], name) in assumed:
                check = f", if nargin >= {place}, pyport_assume({name}, {rest}); end;"
                draft.insert(function.body_start, check)
    for node in draft.each(nodes.Assign):
        for name in () if draft.is_in_loop(node) else assigned_names(node):
            if (draft.scope_at[node], name) in assumed:
                draft.insert(
                    node.end, f"{';' if node.silent else ','} pyport_assume({name}, {rest})"
                )


def rewrite_numbers(draft: Draft) -> None:
    """Some functions reject logical values or characters. A sign makes them numbers, for free."""
    sign = "" if _meets_objects(draft) else "+"
    for name, call in draft.library_calls():
        for argument in call.arguments[: _TAKE_ONLY_NUMBERS.get(name, 0)]:
            if not isinstance(argument, nodes.Number | nodes.Colon) and not may_be_list(argument):
                _convert(draft, argument, sign, "pyport_number")


def _convert(draft: Draft, value: nodes.Expression, quick: str, safe: str) -> None:
    """The text of a lambda can be shown, and only our own names can be taken out of it again."""
    draft.wrap(value, f"{quick if quick and not draft.is_in_lambda(value) else safe}(")


def _meets_objects(draft: Draft) -> bool:
    return "object" in draft.incoming or makes_objects(draft)


def makes_objects(draft: Draft) -> bool:
    """Whether it defines a class, whose objects may have operators of their own."""
    constructs = (name == "class" and call.arguments[1:] for name, call in draft.library_calls())
    return bool(draft.each(nodes.ClassDefinition)) or any(constructs)
