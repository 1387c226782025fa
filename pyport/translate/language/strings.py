"""Double-quoted strings: as a `str` where `reading/strings.py` allows, and otherwise as arrays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pyport.syntax import nodes
from pyport.syntax.nodes import Binary, Index, Name
from pyport.translate.code import Code, call_text, infix, literal, several
from pyport.translate.language import builtin_calls, calls, operators
from pyport.translate.reading.declarations import span_of
from pyport.translate.reading.strings import KNOW_STRINGS, LIKE_FIRST, LIKE_OPERANDS
from pyport.translate.rule import Call, Rule
from pyport.translate.types import ANY, STRINGS, TEXT, Type

if TYPE_CHECKING:
    from pyport.translate.inference.frame import Frame


def translate(frame: Frame, node: nodes.Expression) -> Code | None:
    """`node`, if the text shows that it makes strings."""
    strings = frame.unit.strings
    if isinstance(node, nodes.Matrix):
        return _table(frame, node)
    if isinstance(node, nodes.Paren) or not strings.is_one(node):
        return None
    text = _one(frame, node)
    if not strings.is_seen_as_string(node):
        return text
    frame.program.knowledge.strings.add("made")
    return Code(f"compat.as_strings({text})", STRINGS.but(shape=(1, 1)))


def _one(frame: Frame, node: nodes.Expression) -> Code:
    match node:
        case nodes.String(text):
            return literal(text)
        case Name(name):
            return frame.read(name)
        case Binary(_, left, right):
            a, b = (_text_of(frame, node, frame.value(side)) for side in (left, right))
            return Code(infix(a.text, "+", b.text), TEXT)
        case Index(Name("string"), (value,)):
            return _text_of(frame, node, frame.value(value))
        case Index(Name("declared_argument"), (value, *_)):
            return _as_text(frame.value(value))
    return _text_of(frame, node, calls.outputs_of(frame, node, 1))


def _text_of(frame: Frame, whole: nodes.Expression, part: Code) -> Code:
    """If `part` is an array, so is `whole`, and the next translation will know that."""
    kind = part.type
    may_have_rows = frame.program.knowledge.is_cautious and kind.is_vague
    if (kind.array or may_have_rows or _may_be_string(frame, part)) and kind.count != 1:
        frame.unit.strings.note_array(whole)
        frame.program.knowledge.strings.add(whole)
    return _as_text(part)


def _as_text(value: Code) -> Code:
    function = "str" if value.type.whole else "compat.string"
    return value if value.type.is_text else Code(call_text(function, value), TEXT)


def _table(frame: Frame, node: nodes.Matrix) -> Code | None:
    """`["a", "b"]`."""
    parts = [part for row in node.rows for part in row]
    if len(parts) < 2 or not all(isinstance(part, nodes.String) for part in parts):
        return None
    rows = [[nodes.Char(getattr(x, "value", ""), **span_of(x)) for x in row] for row in node.rows]
    if not frame.unit.strings.is_seen_as_string(node):
        return frame.value(nodes.Cell(tuple(map(tuple, rows)), **span_of(node)))
    frame.program.knowledge.strings.add("made")
    texts = [[char.value for char in row] for row in rows]
    kind = STRINGS.but(shape=(len(rows), len(rows[0])))
    return Code(f"np.array({texts!r}, dtype=compat.STRING)", kind)


def _may_be_string(frame: Frame, value: Code) -> bool:
    kind = value.type
    is_possible = kind.only("string") or bool(frame.program.knowledge.strings)
    return is_possible and "string" in kind.classes


def as_characters(frame: Frame, value: Code) -> Code:
    """`value`, for what knows no strings."""
    kind = value.type
    held = kind.element or ANY
    is_cell = frame.program.knowledge.strings and kind.only("cell") and "string" in held.classes
    if not (is_cell or _may_be_string(frame, value)):
        return value
    if value.spread:
        return value.but(text=f"map(compat.chars, {value})")
    if kind.only("string") and kind.count == 1:
        return Code(f"compat.chars({value})", TEXT)
    texts = (
        kind.but(element=None) if is_cell else Type(kind.classes - {"string"} | {"char", "cell"})
    )
    return Code(f"compat.chars({value})", texts, shares=value.shares)


def joinable(frame: Frame, rows: list[list[Code]]) -> list[list[Code]]:
    """The parts between brackets. One string among them would make strings of them all."""
    if not any(_may_be_string(frame, part) for row in rows for part in row):
        return rows
    return [[part.but(type=ANY, flat=None) for part in row] for row in rows]


def binary(frame: Frame, node: Binary, a: Code, b: Code) -> Code | None:
    """An operation on what may be strings."""
    is_one = frame.unit.strings.is_one
    if node.operator in ("==", "~=") and (is_one(node.left) or is_one(node.right)):
        same = builtin_calls.builtin(frame, "strcmp", [a, b], 1)
        if same.text == infix(a.text, "==", b.text):
            return same.but(text=infix(a.text, node.operator.replace("~", "!"), b.text))
        return same if node.operator == "==" else operators.unary("~", same)
    if node.operator != "+" or not (_may_be_string(frame, a) or _may_be_string(frame, b)):
        return None
    is_sure = a.type.only("string") or b.type.only("string")
    return Code(call_text("compat.plus", a, b), STRINGS if is_sure else ANY)


def apply(frame: Frame, rule: Rule, call: Call) -> Code:
    """`rule`, which may know nothing of strings."""
    deciding = call.args[: 1 if call.name in LIKE_FIRST else LIKE_OPERANDS.get(call.name, 0)]
    if any(_may_be_string(frame, value) for value in deciding):
        return _giving_strings(rule, call)
    code = rule.apply(replace(call, args=_arguments(frame, call.name, call.args)))
    if code.type.only("string") or call.name == "convertCharsToStrings":
        frame.program.knowledge.strings.add("made")
    return code


def _arguments(frame: Frame, name: str, values: Sequence[Code]) -> tuple[Code, ...]:
    if name in ("cat", "horzcat", "vertcat"):
        return tuple(joinable(frame, [list(values)])[0])
    if name == "double" and values and _may_be_string(frame, values[0]):
        return (Code(call_text("compat.string_to_double", *values)),)
    if name in ("sprintf", "fprintf", "compose") or name in KNOW_STRINGS:
        return tuple(values)
    return tuple(as_characters(frame, value) for value in values)


def _giving_strings(rule: Rule, call: Call) -> Code:
    adapter = "compat.like_first" if call.name in LIKE_FIRST else "compat.like_operands"
    count = [] if call.name in LIKE_FIRST else [str(LIKE_OPERANDS[call.name])]
    outputs = [f"nargout={call.nargout}"] * (call.nargout > 1)
    text = call_text(adapter, str(rule.general), *count, *call.args, *outputs)
    return several(text, *[ANY] * call.nargout) if outputs else Code(text)
