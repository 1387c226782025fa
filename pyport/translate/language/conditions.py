"""Conditions, which MATLAB reads from arrays, and tests of which arguments were given."""

from __future__ import annotations

import ast
import re
from functools import reduce

from pyport.syntax import nodes
from pyport.syntax.nodes import Binary
from pyport.translate.code import Code, call_text, infix, negation
from pyport.translate.inference import narrowing
from pyport.translate.inference.frame import Frame
from pyport.translate.inference.purposes import ELEMENTWISE
from pyport.translate.language.operators import COMPARISONS
from pyport.translate.reading.hints import has_free_length, terms_of
from pyport.translate.reading.patterns import bare, existence_test, key_of, names_in, nargin_test
from pyport.translate.types import BOOL, FLOAT

_KEEP_SHAPE = ELEMENTWISE | {"mod", "rem"}
_TEXT_COMPARISONS = ("strcmp", "strcmpi", "strncmp", "strncmpi")
# Beside one of these, `truth` makes the line no less plain.
_GENERAL_TESTS = tuple(f"compat.{name}(" for name in ("any", "all", "not_", "eq", "ne"))
_OF_ARRAYS = re.compile(r"compat\.(truth|either)\(|np\.all\(")


def condition(frame: Frame, node: nodes.Expression) -> Code:
    """Python that is true exactly where `if node` is."""
    if (name := frame.unit.defaults.tests.get(node)) is not None:
        return Code(f"{frame.spelling(name)} is None", BOOL)
    node = bare(node)
    if isinstance(node, Binary) and node.operator in ("&&", "||"):
        return short_circuit(frame, node)
    if test := presence(frame, node):
        return test
    if (name := existence_test(node)) in frame.unit.variables:
        return is_set(frame, str(name))
    if isinstance(node, Binary) and node.operator in ("&", "|") and (test := _lazy(frame, node)):
        return test
    frame.tested.add(node)
    value = frame.value(node)
    if value.type.count == 1:
        value = frame.program.as_full(frame, node, value)
    if value.type.is_scalar:
        return _as_test(value)
    knowledge = frame.program.knowledge
    if frame.program.probing:
        return Code(f"compat.truth({_sized(frame, node, value)})", BOOL)
    if _compares_with_text(node, value):
        seen = knowledge.seen(node, "truth")
        is_one = seen == {"scalar"} if seen else not _is_given_a_cell(frame, node)
        return _as_test(value) if is_one and not value.type.array else _truth(value)
    if knowledge.missed(node, "truth"):
        is_flag = value.type.is_logical and not value.type.array and _is_named(node)
        is_scalar = frame.may_guess_scalars and (is_flag or frame.purposes.looks_scalar(node))
        # A global that nothing has set is `[]`.
        is_scalar &= terms_of(node).isdisjoint(frame.usage.globals)
    else:
        is_scalar = knowledge.seen(node, "truth") == {"scalar"} and not frame.attempts
        is_scalar = is_scalar and _stays_scalar(frame, node)
    is_scalar &= not value.text.startswith(_GENERAL_TESTS)
    # NumPy raises if there is other than one element after all.
    return _as_test(value) if is_scalar and not value.type.only("char") else _truth(value)


def _is_given_a_cell(frame: Frame, test: nodes.Expression) -> bool:
    given = getattr(bare(getattr(test, "operand", test)), "arguments", ())
    return any(key_of(each) in frame.usage.hints.with_braces for each in given)


def _is_named(node: nodes.Expression) -> bool:
    return isinstance(bare(getattr(node, "operand", node)), nodes.Name)


def _as_test(value: Code) -> Code:
    """Of one element, `not` reads better than what an array needs."""
    operand = value.text.removeprefix("np.logical_not(")
    if operand == value.text:
        return value
    call = ast.parse(value.text, mode="eval").body
    is_whole = isinstance(call, ast.Call) and ast.unparse(call.func) == "np.logical_not"
    return Code(negation(operand[:-1]), BOOL) if is_whole else value


def _truth(value: Code) -> Code:
    """True if there are elements, and none is zero."""
    if value.type.is_logical and value.type.count:
        return Code(f"np.all({value.compact})", BOOL)
    return Code(f"compat.truth({value})", BOOL)


def _stays_scalar(frame: Frame, node: nodes.Expression) -> bool:
    """Whether a condition that was a scalar in the examples is meant to be one."""
    match node:
        case nodes.Unary("~", operand):
            return _stays_scalar(frame, bare(operand))
        case nodes.Index(nodes.Name("any" | "all" | "strcmp" | "strcmpi" | "ismember" | "isfield")):
            return "varargin" not in names_in(node)
        case Binary("&" | "|", left, right):
            return _stays_scalar(frame, bare(left)) and _stays_scalar(frame, bare(right))
        case Binary(sign) if sign in COMPARISONS and frame.program.trusts_sizes:
            names = terms_of(node)
            sources = [x for name in names for x in frame.usage.definitions.get(name, ())]
            names.update(*(names_in(x) & {"varargin"} for x in sources))
            compares_argument = sign in ("==", "~=") and not names.isdisjoint(frame.unit.parameters)
            is_free = any(map(has_free_length, (node, *sources)))
            is_free |= any(map(frame.purposes.may_be_empty, names))
            return not (compares_argument or is_free)
        case nodes.Name(name):
            values = frame.usage.definitions.get(name, ())
            if any(frame.purposes.may_be_array(x) for value in values for x in terms_of(value)):
                return False
    return frame.program.trusts_sizes and frame.purposes.looks_scalar(node)


def _lazy(frame: Frame, node: Binary) -> Code | None:
    """In a condition, `|` and `&` skip their right side when a scalar left side decides."""
    clauses, word = _chain(node, node.operator), "or" if node.operator == "|" else "and"
    is_proved = all(frame.value(each).type.is_scalar for each in clauses[:-1])
    if not (is_proved or any(_may_raise(frame, each) for each in clauses[1:])):
        return None
    tests = [condition(frame, each).text for each in clauses]
    # All of `a & b` holds just if all of each does. That is not so for `|`.
    if word == "and" or is_proved or not any(map(_OF_ARRAYS.search, tests[:-1])):
        return Code(reduce(lambda left, right: infix(left, word, right), tests), BOOL)
    values = (f"lambda: {_sized(frame, each, frame.value(each))}" for each in clauses)
    return Code(call_text("compat.either", *values), BOOL)


def _chain(node: nodes.Expression, sign: str) -> list[nodes.Expression]:
    if isinstance(node, Binary) and node.operator == sign:
        return [*_chain(bare(node.left), sign), bare(node.right)]
    return [node]


def _may_raise(frame: Frame, clause: nodes.Expression) -> bool:
    """Whether it reads an element, a field or a variable that the clause before it may guard."""
    for node in nodes.walk(clause):
        match node:
            case nodes.Index(nodes.Name(name)) if frame.is_variable(name):
                return True
            case nodes.Name(name) if name in frame.variables and frame.variables[name].maybe_unset:
                return True
            case nodes.CellIndex() | nodes.Field() | nodes.DynamicField():
                return True
    return False


def _sized(frame: Frame, node: nodes.Expression, value: Code) -> str:
    if not frame.program.probing:
        return value.text
    return f"probes.size({frame.program.knowledge.site(node, 'truth')}, {value})"


def short_circuit(frame: Frame, node: Binary, *, as_value: bool = False) -> Code:
    word = "and" if node.operator == "&&" else "or"
    sides = [_clause(frame, node.left, set())]
    with narrowing.supposing(frame, node.left, word == "and"):
        sides.append(_clause(frame, node.right, _proved_scalars(frame, node.left, word == "and")))
    text = infix(sides[0].text, word, sides[1].text)
    if all(side.type.is_scalar and side.type.is_logical for side in sides):
        return Code(text, BOOL)
    return Code(f"bool({text})", BOOL) if as_value else Code(text, FLOAT)


def _proved_scalars(frame: Frame, test: nodes.Expression, outcome: bool) -> set[str]:
    """The variables that have one element if `test` came out so."""
    match bare(test):
        case nodes.Unary("~", operand):
            return _proved_scalars(frame, operand, not outcome)
        case Binary("&&" | "||" as sign, left, right) if outcome == (sign == "&&"):
            return _proved_scalars(frame, left, outcome) | _proved_scalars(frame, right, outcome)
        case nodes.Index(nodes.Name("isscalar"), (nodes.Name(name),)) if outcome:
            return {name}
        case Binary(
            "==" | "~=" as sign,
            nodes.Index(nodes.Name("numel" | "length"), (nodes.Name(name),)),
            nodes.Number("1"),
        ) if outcome == (sign == "=="):
            return {name}
    return set()


def _is_made_of(node: nodes.Expression, scalars: set[str]) -> bool:
    """Whether it is a scalar, if those variables are."""
    match bare(node):
        case nodes.Name(name):
            return name in scalars
        case Binary(_, left, right):
            return _is_made_of(left, scalars) and _is_made_of(right, scalars)
        case nodes.Index(nodes.Name(name), arguments) if name in _KEEP_SHAPE:
            return all(_is_made_of(each, scalars) for each in arguments)
    return isinstance(bare(node), nodes.Number)


def _clause(frame: Frame, node: nodes.Expression, scalars: set[str]) -> Code:
    """MATLAB wants a scalar on each side of `&&`, and so does NumPy."""
    node = bare(node)
    frame.tested.add(node)
    sign = node.operator if isinstance(node, Binary) else ""
    if sign in ("<", "<=", ">", ">=") or (sign in COMPARISONS and _is_made_of(node, scalars)):
        value = frame.value(node)
        # Octave also takes an array, as `if` does.
        if value.type.is_logical and not frame.program.knowledge.is_cautious:
            return value
    return condition(frame, node)


def presence(frame: Frame, node: nodes.Expression, *, negated: bool = False) -> Code | None:
    """`nargin < 3` or `exist('x', 'var')` as a test for None."""
    name = existence_test(node)
    if name is not None and name in frame.unit.variables and negated:
        return is_set(frame, name, negated=True)
    test = nargin_test(node)
    if test is None or negated or frame.is_variable("nargin"):
        return None
    sign, count = test
    parameters = frame.unit.named_parameters
    takes_more = len(parameters) < len(frame.unit.parameters)
    if sign in ("==", "~="):
        required = frame.required_arguments
        if count == required < len(parameters):
            sign, count = "<" if sign == "==" else ">=", count + 1
        elif count == len(parameters) and not takes_more:
            sign = ">=" if sign == "==" else "<"
        else:
            return None
    if not 0 < count <= len(parameters):
        return None
    name = parameters[count - 1]
    was_set = frame.usage.first_set.get(name, frame.position + 1) <= frame.position
    if was_set or (frame.loops and name in frame.usage.first_set):
        return None
    return is_set(frame, name, negated=sign == "<")


def is_set(frame: Frame, name: str, *, negated: bool = False) -> Code:
    if name not in frame.unit.parameters and not frame.is_volatile(name):
        frame.nullable.add(name)
    return Code(f"{frame.spelling(name)} is {'' if negated else 'not '}None", BOOL)


def _compares_with_text(node: nodes.Expression, value: Code) -> bool:
    """`strcmp(x, 'a')` is a scalar unless `x` is a cell, and then NumPy raises for several."""
    match bare(node):
        case nodes.Unary("~", operand):
            return _compares_with_text(operand, value)
        case nodes.Index(nodes.Name(name), (a, b, *_)) if name in _TEXT_COMPARISONS:
            is_list = any(isinstance(x, nodes.Cell) or "varargin" in names_in(x) for x in (a, b))
            return value.type.is_logical and not is_list
    return False
