"""Errors, warnings, display, and the commands that mean nothing to a port."""

from __future__ import annotations

import ast

from pyport.compat.raising import is_identifier
from pyport.translate.code import Code, call_text, literal, statement
from pyport.translate.rule import MANY, Call, Family, UntranslatableError
from pyport.translate.rules import all_rules
from pyport.translate.types import COUNT, FLOAT, NOTHING, STRINGS, STRUCT, TEXT

FAMILY = Family("Errors and display", acts=True)
_LEFT_OUT = (
    "clc format more beep home diary dbstop dbclear pack rehash pause profile echo pkg mlock "
    "spparms munlock snapnow sound soundsc commandwindow"
)
_VALIDATORS = (
    "Positive Negative Nonnegative Nonpositive Nonzero Finite NonNan Integer Real Numeric Float "
    "NumericOrLogical Text TextScalar Nonempty ScalarOrEmpty Vector Row Column GreaterThan "
    "GreaterThanOrEqual LessThan LessThanOrEqual InRange Member A Matrix Nonsparse "
    "NonzeroLengthText File Folder"
)


def echo(value: Code, name: str = "") -> list[str]:
    """The statement that shows `value`. `print` is slow on an array, and abridges a large one."""
    kind = value.type
    if kind.only("graphics") or kind == NOTHING:
        return []
    label = [literal(f"{name} =")] if name else []
    if kind.is_text or (kind.is_scalar and kind.real):
        return [call_text("print", *label, value)]
    return [call_text("compat.disp", value.compact if kind.is_row else value, *label)]


@FAMILY.plain("disp", "compat.disp", arguments=(1, 1), outputs=0, note="in another layout")
def _disp(call: Call) -> Code:
    return statement("".join(echo(call.args[0])))


@FAMILY.plain("display", arguments=(1, 1), outputs=0, note="in another layout")
def _display(call: Call) -> Code:
    (value,) = call.args
    name = value.compact.removesuffix("_")
    return statement("".join(echo(value, name if name.isidentifier() else "")))


def _is_never_empty(message: Code) -> bool:
    """It is a constant, or joined from pieces of which one is."""
    pending = [ast.parse(message.text, mode="eval").body] if message.type.is_text else []
    while pending:
        match pending.pop():
            case ast.Constant(str(text)) if text:
                return True
            case ast.BinOp(left, ast.Add(), right):
                pending += [left, right]
            case ast.JoinedStr(pieces):
                pending += pieces
    return bool(message.type.is_text and message.constant)


@FAMILY.plain("warning", "compat.warning", STRUCT, quiet=True, note="cannot be switched off")
def _warning(call: Call) -> Code | None:
    if call.nargout or not call.args:
        return None
    first, *rest = call.args
    if first.constant in ("on", "off"):
        return statement("")
    parts = tuple(rest) if rest and is_identifier(first.constant) else call.args
    if rest and first.constant is not None:
        first = all_rules()["sprintf"].apply(Call("sprintf", parts, 1))
    elif rest or not _is_never_empty(first):
        return None
    is_switch = call.constant(0) in ("query", "error")
    return None if is_switch else statement(f"warnings.warn({first}, stacklevel=2)")


@FAMILY.plain("error", "compat.error", arguments=(1, MANY), outputs=0)
def _error(call: Call) -> Code | None:
    first, *rest = call.args
    if not rest:
        if _is_never_empty(first):
            return statement(f"raise ValueError({first})")
        is_named = first.type.is_text and first.text.isidentifier()
        return statement(f"if {first}:\n    raise ValueError({first})") if is_named else None
    if not isinstance(first.constant, str) or not first.constant:
        return None
    has_identifier = is_identifier(first.constant)
    parts = tuple(rest) if has_identifier else call.args
    message = all_rules()["sprintf"].apply(Call("sprintf", parts, 1))
    if has_identifier:
        return statement(f"raise compat.MatlabError({message}, {first})")
    return statement(f"raise ValueError({message})")


@FAMILY.plain("assert", "compat.assert_", arguments=(1, MANY), outputs=0)
def _assert(call: Call) -> Code | None:
    test, *message = call.args
    if not test.type.is_scalar or len(message) > 1 or not all(x.type.is_text for x in message):
        return None
    # Not Python's `assert`, which `python -O` removes.
    text = message[0] if message else literal("Assertion failed.")
    return statement(f"if not {test:not}:\n    raise AssertionError({text})")


@FAMILY.plain(" ".join(f"mustBe{x}" for x in _VALIDATORS.split()), arguments=(1, 3), outputs=0)
def _must_be(call: Call) -> Code:
    attribute = literal(call.name.removeprefix("mustBe").lower())
    return statement(call_text("compat.must_be", attribute, *call.args))


@FAMILY.plain("declared_argument", "compat.declared")
def _declared(call: Call) -> Code | None:
    value, name, *lengths = call.args
    kind = value.type
    if name.constant == "string":
        return Code(call_text("compat.declared", *call.args), STRINGS)
    if kind.is_text and name.constant == "char":
        return value
    if name.constant and not kind.only(str(name.constant)):
        return None
    wanted = tuple(None if x.constant == -1 else x.constant for x in lengths)
    if not wanted or (
        kind.is_2d and all(n in (None, m) for n, m in zip(wanted, kind.shape or (), strict=False))
    ):
        return value
    if not kind.is_number or len(wanted) != 2:
        return None
    result = kind.but(shape=wanted, array=True, whole=False, constant=None, vector=False)
    return Code(
        call_text("compat.declared", value.array, name, *lengths), result, shares=value.shares
    )


@FAMILY.plain(_LEFT_OUT, outputs=0, note="left out")
def _nothing(call: Call) -> Code:
    return statement("")


@FAMILY.plain("open edit", arguments=(1, 1), outputs=0, note="of a text file: left out")
def _open(call: Call) -> Code | None:
    """It would only be shown in the editor."""
    return statement("") if str(call.constant(0)).endswith((".txt", ".dat", ".m")) else None


@FAMILY.plain("help", arguments=(1, 1), quiet=True, note="of your own files")
def _help(call: Call) -> Code:
    text = call_text("compat.help_text", *call.args)
    return Code(text, TEXT) if call.nargout else statement(f"print({text})")


@FAMILY.plain("keyboard", arguments=(0, 0), outputs=0)
def _keyboard(call: Call) -> Code:
    return statement("breakpoint()")


@FAMILY.plain("input", arguments=(1, 2), note="text, or one number")
def _input(call: Call) -> Code:
    text = f"input({call.args[0]})"
    return Code(text, TEXT) if call.args[1:] else Code(f"float({text})", FLOAT)


@FAMILY.plain("exit quit", outputs=0)
def _exit(call: Call) -> Code:
    return statement(
        f"sys.exit({call.args[0].integer if call.args and call.types[0].is_number else ''})"
    )


@FAMILY.plain("lastwarn", arguments=(0, 2), outputs=2, note="can be set, but not read")
def _lastwarn(call: Call) -> Code:
    if call.nargout or not call.args:
        raise UntranslatableError(
            "lastwarn: a port does not learn of the warnings that MATLAB's own functions give"
        )
    return statement("")


@FAMILY.plain(
    "lasterr", "compat.{}", [TEXT, TEXT], arguments=(0, 1), outputs=2, note="inside a catch block"
)
def _lasterr(call: Call) -> Code | None:
    if call.args and (call.nargout or call.constant(0) != ""):
        raise UntranslatableError("lasterr that sets a message")
    return statement("") if call.args else None


FAMILY.add("name_value_options", "compat.{}", STRUCT)
FAMILY.add("positional_count", "compat.{}", COUNT)
FAMILY.add("rethrow throw throwAsCaller", "compat.rethrow", arguments=(1, 1), outputs=0)
FAMILY.add("MException", "compat.exception", STRUCT, arguments=(2, MANY), note="held as a dict")
FAMILY.add("getReport", "compat.get_report", TEXT, arguments=(1, 4), note="the message alone")
FAMILY.add("addCause", "compat.add_cause", STRUCT, arguments=(2, 2))
FAMILY.add("lasterror", "compat.{}", STRUCT, arguments=(0, 0), note="inside a catch block")
FAMILY.add("nargchk nargoutchk", "compat.nargchk", TEXT, arguments=(2, 4))
FAMILY.add("validateattributes", "compat.{}", arguments=(3, 6), outputs=0)
