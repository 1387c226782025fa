"""The names that the rewriter brings in, and how to take them out of a message again."""

from __future__ import annotations

import re
import zlib
from pathlib import Path

_EITHER = re.compile(r"pyport_either ?\(@\(\) \w+, @(\w+)\)")
_OPERATORS = {"mrdivide": " / ", "mldivide": " \\ ", "real": "", "floor": "", "number": ""}
_PUNCTUATION = re.compile(rf"(?:pyport_({'|'.join(_OPERATORS)}) ?)?\(|[][{{}})]|, ")
_PREFIX = re.compile(r"\bpyport_(?:[0-9a-f]{8}_)?")


def local_name(script: Path, function: str) -> str:
    """What a script's local function is called once it has a file that others can see."""
    return f"pyport_{zlib.crc32(bytes(script)):08x}_{function}"


def as_written(text: str) -> str:
    """A message or the text of a handle, with the user's names in place of the rewriter's."""
    return _PREFIX.sub("", _with_operators(_EITHER.sub(r"\1", text)))


def _with_operators(text: str) -> str:
    """`a / b` for `pyport_mrdivide(a, b)`. The operands have kept their own parentheses."""
    open_calls: list[str | None] = []

    def written(mark: re.Match[str]) -> str:
        if mark[0][-1] in "([{":
            open_calls.append(mark[1])
            return "" if mark[1] else mark[0]
        call = open_calls[-1] if open_calls else None
        if mark[0] == ", ":
            return _OPERATORS[call] if call else mark[0]
        del open_calls[-1:]
        return "" if call else mark[0]

    return _PUNCTUATION.sub(written, text)


def quote(text: str) -> str:
    """`text`, which holds no line break, as a MATLAB character vector."""
    return "'" + text.replace("'", "''") + "'"
