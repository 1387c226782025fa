"""`sprintf` and `fprintf`, as f-strings where Python is proved to print the same."""

from __future__ import annotations

import re

from pyport.compat.formatting import sprintf
from pyport.translate.code import Code, bracket, call_text, literal, statement
from pyport.translate.rule import MANY, Call, Family
from pyport.translate.types import COUNT, TEXT

FAMILY = Family("Formatted text", acts=True)
_CONVERSION = re.compile(r"%%|%[^a-zA-Z%]*[a-zA-Z]?")
_PARTS = re.compile(r"%([-+0]?)([1-9]\d*)?(\.\d+)?([diusfeEgG])")


def _field(conversion: str, value: Code, is_finite: bool) -> str | None:
    """Python spells Inf and NaN in another way, so a float must be known to be neither."""
    parts = _PARTS.fullmatch(conversion)
    if not parts:
        return None
    flag, width, precision, letter = parts.groups("")
    kind, text = value.type, value.text
    spec = {"-": "<" * bool(width), "0": "0" * bool(width)}.get(flag, flag) + width
    if letter == "s":
        is_exact = kind.is_text and flag in ("", "-") and not precision
        spec = f">{spec}" if spec.isdigit() else spec
    elif letter in "diu" and precision:
        is_exact = kind.whole and kind.low >= 0 and not spec and not precision.startswith(".0")
        spec = f"0{precision[1:]}"
    elif letter in "diu":
        is_exact = kind.whole and (letter != "u" or (kind.low >= 0 and flag != "+"))
    else:
        is_one = kind.is_scalar or (kind.array and kind.count is None)
        is_exact = kind.whole or (is_finite and kind.is_double and is_one)
        spec += precision + letter
        text = f"{bracket(value.compact)}.item()" if kind.array else text
        # MATLAB drops an imaginary part that is zero, and NumPy keeps it.
        text = text if kind.real else f"{bracket(text)}.real"
    if not is_exact or re.search(r'["\\{}:!#]', text):
        return None
    return f"{{{text}:{spec}}}" if spec else f"{{{text}}}"


def _pieces(template: Code, values: tuple[Code, ...], is_finite: bool) -> list[str] | None:
    """Literal text and replacement fields by turns, if each value has its own conversion."""
    if not isinstance(template.constant, str):
        return None
    text = template.constant
    if sprintf(text.replace("%", "%%") + "||")[-2:] != "||":
        # All is dropped from an unknown escape on, the conversions too.
        return None
    found = [match for match in _CONVERSION.finditer(text) if match[0] != "%%"]
    if len(found) != len(values):
        return None
    pieces, done = [""], 0
    for match, value in zip(found, values, strict=True):
        pieces[-1] += sprintf(text[done : match.start()])
        done = match.end()
        if match[0].endswith("s") and "*" not in match[0] and _is_fixed_text(value):
            pieces[-1] += sprintf(match[0], value.constant)
        elif field := _field(match[0], value, is_finite):
            pieces += [field, ""]
        else:
            return None
    pieces[-1] += sprintf(text[done:])
    # Before Python 3.12, a field can hold neither the quote of its f-string nor an escaped one.
    return None if '"' in "".join(pieces) and "'" in "".join(pieces[1::2]) else pieces


def _is_fixed_text(value: Code) -> bool:
    """A variable keeps its name, though its text is known."""
    return value.type.is_text and bool(value.constant) and not value.text.isidentifier()


def _spelled(pieces: list[str]) -> str:
    if len(pieces) == 1:
        return literal(pieces[0]).text
    pieces[::2] = [text.replace("{", "{{").replace("}", "}}") for text in pieces[::2]]
    return "f" + literal("".join(pieces)).text


def _general(name: str, arguments: tuple[Code, ...]) -> str:
    """A call of the general form, with `\\n` and `\\t` in its template written as Python's."""
    at = int(arguments[0].type.is_number and len(arguments) > 1)
    template = arguments[at].constant
    if isinstance(template, str) and not re.search(r"\\[^nt]", template):
        spelled = literal(template.replace("\\n", "\n").replace("\\t", "\t"))
        arguments = (*arguments[:at], spelled, *arguments[at + 1 :])
    return call_text(f"compat.{name}", *arguments)


@FAMILY.plain("sprintf", "compat.sprintf", TEXT, arguments=(1, MANY))
def _sprintf(call: Call) -> Code:
    pieces = _pieces(call.args[0], call.args[1:], call.finite)
    return Code(_spelled(pieces) if pieces else _general("sprintf", call.args), TEXT)


@FAMILY.plain("fprintf printf", "compat.fprintf", COUNT, arguments=(1, MANY), quiet=True)
def _fprintf(call: Call) -> Code:
    arguments = call.args[1:] if call.constant(0) == 1 and call.args[1:] else call.args
    pieces = None if call.nargout else _pieces(arguments[0], arguments[1:], call.finite)
    if not pieces:
        return Code(_general("fprintf", arguments), COUNT)
    if not pieces[-1].endswith("\n"):
        return statement(f'print({_spelled(pieces)}, end="")')
    pieces[-1] = pieces[-1][:-1]
    return statement(f"print({_spelled(pieces) if any(pieces) else ''})")


@FAMILY.plain("puts", arguments=(1, 1), outputs=0)
def _puts(call: Call) -> Code:
    return statement(f'print({call.args[0]}, end="")')
