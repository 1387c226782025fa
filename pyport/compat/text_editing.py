"""The newer text functions, such as `contains` and `split`, for char rows and cells of them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import repeat

import numpy as np

from .classes import Value, as_int, as_scalar, cell_array, iscell, ischar
from .dimensions import as_text, choice, named_options, text_rows
from .strings import BLANKS, any_of, each_text, text_column


def _test(
    holds: Callable[[str, str], bool], text: Value, sought: Value, options: Sequence[Value]
) -> Value:
    fold = str.lower if as_scalar(named_options(options, IgnoreCase=False)["IgnoreCase"]) else str
    patterns = list(map(fold, text_rows(sought)))
    if not iscell(text):
        return any(holds(fold(as_text(text)), pattern) for pattern in patterns)
    rows, found = list(map(fold, text_rows(text))), np.zeros(text.size, bool)
    for pattern in patterns:
        found |= np.fromiter(map(holds, rows, repeat(pattern)), bool, len(rows))
    return found.reshape(text.shape, order="F")


def contains(text: Value, sought: Value, *options: Value) -> Value:
    return _test(str.__contains__, text, sought, options)


def startsWith(text: Value, sought: Value, *options: Value) -> Value:
    return _test(str.startswith, text, sought, options)


def endsWith(text: Value, sought: Value, *options: Value) -> Value:
    return _test(str.endswith, text, sought, options)


def matches_text(text: Value, sought: Value, *options: Value) -> Value:
    """MATLAB's `matches`."""
    return _test(str.__eq__, text, sought, options)


def count(text: Value, sought: Value, *options: Value) -> Value:
    ignores_case = as_scalar(named_options(options, IgnoreCase=False)["IgnoreCase"])
    pattern = re.compile(any_of(text_rows(sought)), re.IGNORECASE if ignores_case else 0)
    return each_text(lambda item: float(len(pattern.findall(item))), text, float)


def strlength(text: Value) -> Value:
    return each_text(lambda item: float(len(as_text(item))), text, float)


def reverse(text: Value) -> Value:
    return each_text(lambda item: item[::-1], text)


def replace(text: Value, old: Value, new: Value) -> Value:
    sought, substitutes = text_rows(old), text_rows(new)
    table = dict(zip(sought, substitutes * len(sought), strict=False))
    pattern = re.compile(any_of(sought))
    return each_text(lambda item: pattern.sub(lambda match: table[match[0]], item), text)


def erase(text: Value, old: Value) -> Value:
    return replace(text, old, "")


def _side(arguments: Sequence[Value], default: str) -> tuple[str, str | None]:
    """The side and the character that the last arguments of `strip` and `pad` name."""
    words = [each for each in arguments if len(each) > 1]
    letters = (each for each in arguments if len(each) == 1)
    return choice(words[0], "left", "right", "both") if words else default, next(letters, None)


def strip(text: Value, *arguments: str) -> Value:
    side, letter = _side(arguments, "both")
    function = {"left": str.lstrip, "right": str.rstrip, "both": str.strip}[side]
    return each_text(lambda item: function(item, letter or BLANKS), text)


def pad(text: Value, *arguments: Value) -> Value:
    has_width = bool(arguments) and not ischar(arguments[0])
    width = as_int(arguments[0]) if has_width else max(map(len, text_rows(text)))
    side, letter = _side(arguments[has_width:], "right")
    share, fill = {"left": 2, "both": 1, "right": 0}[side], letter or " "
    return each_text(
        lambda s: (fill * ((width - len(s)) * share // 2) + s).ljust(width, fill), text
    )


def split(text: Value, delimiters: Value = None) -> Value:
    pattern = r"\s" if delimiters is None else any_of(text_rows(delimiters))
    pieces = [re.split(pattern, row) for row in text_rows(text)]
    if len(pieces) == 1:
        return text_column(pieces[0])
    return np.array(pieces, object).reshape(
        (len(pieces), -1) if text.shape[1] == 1 else (*text.shape, -1)
    )


def splitlines(text: Value) -> Value:
    return split(text, cell_array(["\r\n", "\n", "\r"]))


def join(texts: Value, delimiter: str = " ") -> Value:
    if not iscell(texts):
        return texts
    return text_column([delimiter.join(row) for row in (texts.T if texts.shape[1] == 1 else texts)])


def append_text(*parts: Value) -> Value:
    if not any(map(iscell, parts)):
        return "".join(map(as_text, parts))
    cells = (part if iscell(part) else cell_array([part]) for part in parts)
    return np.frompyfunc(append_text, len(parts), 1)(*cells)


def insertBefore(text: Value, mark: Value, new: str) -> Value:
    if ischar(mark):
        return replace(text, mark, new + mark)
    return insertAfter(text, as_int(mark) - 1, new)


def insertAfter(text: Value, mark: Value, new: str) -> Value:
    if ischar(mark):
        return replace(text, mark, mark + new)
    return each_text(lambda item: item[: as_int(mark)] + new + item[as_int(mark) :], text)


def extractBefore(text: Value, mark: Value) -> Value:
    if ischar(mark):
        return each_text(lambda item: item[: max(item.find(mark), 0)], text)
    return each_text(lambda item: item[: as_int(mark) - 1], text)


def extractAfter(text: Value, mark: Value) -> Value:
    if ischar(mark):
        return each_text(lambda item: item.partition(mark)[2], text)
    return each_text(lambda item: item[as_int(mark) :], text)


def _spans(text: str, start: Value, end: Value, options: Sequence[Value]) -> list[tuple[int, int]]:
    """Unless an option says otherwise, positions are part of a span and marks are not."""
    usual = "exclusive" if ischar(start) else "inclusive"
    given = named_options(options, Boundaries=usual)["Boundaries"]
    inset = int(choice(given, "inclusive", "exclusive") == "exclusive")
    if not ischar(start):
        return [(as_int(start) - 1 + inset, as_int(end) - inset)]
    pattern = f"(?s){re.escape(start)}(.*?){re.escape(end)}"
    return [match.span(inset) for match in re.finditer(pattern, text)]


def extractBetween(text: Value, start: Value, end: Value, *options: Value) -> Value:
    if iscell(text) and text.size > 1:
        return each_text(lambda item: extractBetween(item, start, end, *options).item(), text)
    (text,) = text_rows(text)
    return text_column([text[low:high] for low, high in _spans(text, start, end, options)])
