"""Calls of builtins: by their rules, or here where they need the syntax tree or the workspace."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pyport.runs.run import caught_undefined
from pyport.syntax import nodes
from pyport.syntax.nodes import Index, Name
from pyport.translate.canvas import UNKNOWN
from pyport.translate.code import Code, bracket, literal, sharing, statement, vector
from pyport.translate.inference.frame import Frame
from pyport.translate.inference.purposes import OF_NUMBERS
from pyport.translate.language import (
    assuming,
    calls,
    closures,
    domains,
    handing,
    introspection,
    lengths,
    membership,
    operators,
    places,
    strings,
    subscripts,
    vouching,
)
from pyport.translate.language.ownership import CALLEE
from pyport.translate.plotting_calls import canvas_at
from pyport.translate.reading.inline import function_spelt, inline_function, without_old_forms
from pyport.translate.reading.patterns import names_in, words
from pyport.translate.reading.seen_evals import FORMULA, OTHER_TEXT
from pyport.translate.rule import Call, UntranslatableError
from pyport.translate.rules import all_rules
from pyport.translate.types import ANY, NOTHING, NUMBERS, SPECIAL_CLASSES, TEXT

_REDUCTIONS = ("sum", "max", "min", "any", "all", "prod", "mean")
_ASK_FOR_GRADIENTS = ("fminunc", "fsolve", "fmincon", "lsqnonlin", "odeset")
# NumPy raises where the value is complex after all.
_REFUSE_COMPLEX = words("floor ceil fix atan2 hypot mod rem")
_ORDER_FREE = (*_REDUCTIONS, "median", "nnz")
_ROUNDING = words("floor ceil round fix")
_KEEP_INTEGRAL = words("abs max min mod rem double")
_FORMATTING = words("fprintf printf sprintf")
_MAPS = ("cellfun", "arrayfun")
_ANY_CLASS = words("load imread fread cast typecast intmax intmin importdata textscan")
_MAKES_ND = frozenset({"cat", "permute", "ndgrid", "imread", "shiftdim"})
# An example may have given real results by chance.
_MAKES_COMPLEX = words("fft fft2 fftn ifft ifft2 ifftn roots")
_SOLVERS = (
    "fzero",
    "fminbnd",
    "fminsearch",
    "fminunc",
    "fsolve",
    "ode45",
    "ode23",
    "quad",
    "quadl",
)
_TAKES_FUNCTION_NAME = ("fcnchk", "feval", "str2func", "spfun", "integral", *_SOLVERS, *_MAPS)
_EVALUATING = words("eval evalc evalin assignin inline")


def translate(
    frame: Frame, name: str, arguments: Sequence[nodes.Expression], count: int, node: nodes.Node
) -> Code:
    if special := introspection.translate(frame, name, arguments, count, node):
        return special
    if count < 2 and (test := membership.translate(frame, name, arguments)):
        return test
    if name == "cellfun":
        arguments = without_old_forms(arguments)
    if name in _TAKES_FUNCTION_NAME and arguments and isinstance(arguments[0], nodes.Char):
        arguments = [function_spelt(arguments[0]), *arguments[1:]]
    if name == OTHER_TEXT:
        raise UntranslatableError("eval, for other texts than those that the examples ran")
    if name == FORMULA:
        return _formula(frame, arguments, node)
    if handed := handing.translate(frame, name, arguments, node):
        return handed
    match name, arguments:
        case "builtin", [nodes.Char(function), *rest]:
            return translate(frame, function, rest, count, node)
        case "help", [topic] if text := introspection.help_of(frame, frame.value(topic)):
            return text if count else statement(f"print({text})")
        case "fcnchk", [named, *rest] if not any(isinstance(x, nodes.Char) for x in rest):
            return closures.from_name_or_handle(frame, frame.value(named), expects_text=True)
        case "str2func", [named]:
            return closures.from_name_or_handle(frame, frame.value(named), expects_text=True)
        case "inline", [nodes.Char(formula), *names] if all(
            isinstance(x, nodes.Char) for x in names
        ):
            return frame.value(
                inline_function(formula, tuple(getattr(x, "value", "") for x in names))
            )
        case "feval", [nodes.FunctionHandle(function), *rest]:
            return calls.call_by_name(frame, function, rest, count, node)
        case "feval", [named, *_]:
            first, *values = calls.arguments_of(frame, arguments)
            return calls.through_handle(frame, callee_of_feval(frame, named, first), values, count)
        case "error", [nodes.Matrix(((nodes.Char(opening), *_) as parts,))] if opening:
            if message := _joined(frame, parts):
                return builtin(frame, name, [message], count)
        case "bsxfun", [nodes.FunctionHandle(function), a, b] if function in all_rules():
            # The rules broadcast by themselves.
            return builtin(frame, function, calls.arguments_of(frame, (a, b)), 1)
    return _by_rule(frame, name, arguments, count, node)


def callee_of_feval(frame: Frame, node: nodes.Expression, value: Code) -> Code:
    entry = frame.program.entries.get(frame.unit)
    given = entry.values.get(node.name, ()) if entry and isinstance(node, Name) else ()
    is_text = isinstance(node, nodes.Matrix) or any(isinstance(each, str) for each in given)
    return closures.from_name_or_handle(frame, value, expects_text=is_text)


def _joined(frame: Frame, parts: Sequence[nodes.Expression]) -> Code | None:
    """The message of an error. If a part is no text after all, Python raises all the same."""
    is_simple = all(isinstance(x, nodes.Char | nodes.Name | nodes.Field) for x in parts)
    values = calls.arguments_of(frame, parts) if is_simple and not frame.attempts else []
    if not values or any(x.spread or not (x.type.is_text or x.type.is_vague) for x in values):
        return None
    return Code(" + ".join(f"{value:atom}" for value in values), TEXT)


def _formula(frame: Frame, arguments: Sequence[nodes.Expression], node: nodes.Node) -> Code:
    frame.refuse(node, UntranslatableError("eval, for texts that are more than arithmetic"))
    text, *rest = (frame.escape(frame.value(each)) for each in arguments)
    values = rest[1::2]
    table = ", ".join(f"{name}: {value}" for name, value in zip(rest[::2], values, strict=True))
    frame.forget_volatile()
    return Code(f"compat.formula({text}, {{{table}}})", ANY, shares=sharing(*values) | CALLEE)


def _by_rule(
    frame: Frame, name: str, arguments: Sequence[nodes.Expression], count: int, node: nodes.Node
) -> Code:
    """The rule for `name`, with the arguments in the form that lets it be plainest."""
    arguments = lengths.apart(frame, name, arguments)
    lengths.note(frame, name, arguments)
    values = _flattened(frame, name, arguments, count) or calls.arguments_of(frame, arguments)
    values = lengths.as_scalars(frame, name, arguments, values)
    if name == "full" and len(arguments) == len(values) == 1:
        values = [frame.program.as_full(frame, arguments[0], values[0])]
    if name == "size" and len(values) == len(arguments) == 2 and values[1].constant == 1:
        values[0] = frame.program.by_purpose(frame, arguments[0], values[0])
    if name in OF_NUMBERS:
        values = [_as_number(frame, name, value) for value in values]
    if name in _SOLVERS and values and values[0].type.only("char"):
        values = [closures.from_name_or_handle(frame, values[0]), *values[1:]]
    if name == "diag" and _is_square(frame, arguments, values):
        diagonal = places.element_type(values[0].type, (None, 1), array=True)
        return vector(f"np.diag({values[0]}).copy()", diagonal)
    code = _as_plain_as_can_be(frame, name, values, count, node)
    if isinstance(node, Index) and len(node.arguments) == len(values) == 1:
        code = domains.kept_real(frame, node, name, values, code)
    return _without_ravel(code, values[0]) if name in _ORDER_FREE and len(values) == 1 else code


def _without_ravel(reduced: Code, argument: Code) -> Code:
    """Without an axis, NumPy reduces all of an array anyway."""
    flat = argument.flat or ""
    whole = re.sub(r"""\.ravel\((order="F")?\)$""", "", flat)
    is_plain = reduced.type.is_scalar and not reduced.results and f"({flat})" in reduced.text
    if whole == flat or bracket(flat) != flat or not is_plain or "compat." in reduced.text:
        return reduced
    return reduced.but(text=reduced.text.replace(f"({flat})", f"({whole})"))


def _is_square(frame: Frame, arguments: Sequence[nodes.Expression], values: list[Code]) -> bool:
    is_matrix = len(values) == 1 and values[0].type.is_number and values[0].type.array
    return is_matrix and frame.mentions.is_square(arguments[0])


def _as_plain_as_can_be(
    frame: Frame, name: str, values: Sequence[Code], count: int, node: nodes.Node
) -> Code:
    """Most plain forms want an ndarray, where a number may be held as a scalar too."""
    code = builtin(frame, name, values, count, node)
    first = values[0] if values else None
    is_either = first and first.type.is_number and not (first.type.array or first.type.is_scalar)
    if not (first and is_either and code.text.startswith("compat.")):
        return code
    array = Code(first.array, first.type.but(array=True), shares=first.shares)
    second = builtin(frame, name, [array, *values[1:]], count, node)
    return second if second.text.count("compat.") < code.text.count("compat.") else code


def _as_number(frame: Frame, name: str, value: Code) -> Code:
    """An argument of a function that takes numbers only, and treats logicals as doubles."""
    knowledge = frame.program.knowledge
    kind = knowledge.untracked.as_number(value.type)
    is_trusted = knowledge.untracked.is_closed and knowledge.rounds_only_reals
    if name in _REFUSE_COMPLEX and kind.is_double and is_trusted:
        return value.but(type=kind.but(real=True))
    is_either = kind.classes == {"double", "logical"} and not value.spread
    return operators.as_double(value.but(type=kind)) if is_either else value


def _flattened(
    frame: Frame, name: str, arguments: Sequence[nodes.Expression], count: int
) -> list[Code] | None:
    """`sum(sum(A))` of a matrix is `sum(A(:))`, and likewise for the other reductions."""
    match arguments:
        case [Index(Name(inner), (matrix,))] if inner == name in _REDUCTIONS and count < 2:
            # Trying this at every level of a nest would take exponential time.
            value = frame.program.listed(frame, matrix) if name not in names_in(matrix) else None
            if value and value.type.is_number and value.type.is_2d:
                return [places.read(value, [subscripts.Subscript("all", literal(":"))])]
    return None


def builtin(
    frame: Frame, name: str, values: Sequence[Code], count: int, node: nodes.Node | None = None
) -> Code:
    """Apply the rule for `name`."""
    rule = all_rules().get(name)
    if rule is None and caught_undefined(name) in frame.program.knowledge.remarks:
        # The original copes without it, and so may the port.
        return Code(f"compat.undefined({name!r})", results=(ANY,) * count * (count > 1))
    if rule is None:
        reason = "is neither on the path nor a supported builtin"
        reason = "runs text as code" if name in _EVALUATING else reason
        raise UntranslatableError(f"{name}, which {reason}")
    workspace = {each: frame.read(each) for each in frame.variables} if name == "save" else {}
    canvas = canvas_at(frame.program.project, frame.unit, name, node) if node else UNKNOWN
    integer = node is not None and frame.wants_integer(node)
    may_be_empty = (
        node in frame.usage.feeds_emptiness_test or not frame.program.knowledge.untracked.is_closed
    )
    is_finite = False
    if name in _FORMATTING and node:
        values, is_finite = assuming.of_printed(frame, node, values)
    if frame.program.is_general_form:
        values = vouching.guarded(name, values)
    fate = may_be_empty, node in frame.usage.returned, is_finite
    code = strings.apply(
        frame, rule, Call(name, tuple(values), count, integer, workspace, canvas, *fate)
    )
    if "compat." in code.text and any(x.type.classes & SPECIAL_CLASSES for x in values):
        frame.program.given_special.add(name)
    if any("function_handle" in value.type.classes for value in values):
        frame.forget_volatile()
    if count == 0 and (rule.quiet or code.type == NOTHING):
        return code.but(type=NOTHING)
    code = _learnt_from(frame, name, count, _with_integrality(name, values, code))
    if all(x.only(*NUMBERS, "char", "sparse", "graphics") for x in code.results or [code.type]):
        return code
    for value in values:
        frame.escape(value)
    return (
        code
        if code.results or name in ("cell", "struct")
        else code.but(shares=code.shares | CALLEE)
    )


def _with_integrality(name: str, values: Sequence[Code], result: Code) -> Code:
    """The rules know nothing of it, and could pass on that of an argument by mistake."""
    keeps = name in _KEEP_INTEGRAL and all(value.type.is_integral for value in values)
    integral = (keeps or (name in _ROUNDING and len(values) == 1)) and result.type.is_scalar
    if result.type.integral == integral or not result.type.is_real_double:
        return result
    return result.but(type=result.type.but(integral=integral))


def _learnt_from(frame: Frame, name: str, count: int, result: Code) -> Code:
    """Note what the builtin brings into the project."""
    knowledge, untracked = frame.program.knowledge, frame.program.knowledge.untracked
    asks_for_more = name in _ASK_FOR_GRADIENTS or (name in _MAPS and count > 1)
    knowledge.asks_handles_for_outputs |= asks_for_more
    frame.program.hiding.store_fields(result.type)
    knowledge.makes_objects |= result.type.only("object", "graphics")
    untracked.makes_nd_arrays |= name in _MAKES_ND or (name == "meshgrid" and count > 2)
    untracked.holds_complex |= untracked.is_closed and name in _MAKES_COMPLEX
    if name not in _ANY_CLASS:
        return result
    if frame.program.probing and name == "load":
        return result.but(
            text=f"probes.contents({knowledge.site(frame.unit.node, name)}, {result})"
        )
    if untracked.is_closed and not knowledge.seen(frame.unit.node, name):
        untracked.classes = SPECIAL_CLASSES
    return result
