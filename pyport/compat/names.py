"""Text as the name of a variable or field."""

from __future__ import annotations

import re

from .classes import Value
from .dimensions import text_rows
from .strings import each_text

_LONGEST = 63
_KEYWORDS = (
    "break case catch classdef continue else elseif end for function global if otherwise parfor "
    "persistent return spmd switch try while"
)


def iskeyword(name: Value) -> bool:
    return isinstance(name, str) and name in _KEYWORDS.split()


def isvarname(name: Value) -> bool:
    is_word = isinstance(name, str) and re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII)
    return bool(is_word) and len(name) <= _LONGEST and not iskeyword(name)


def valid_name(text: Value) -> Value:
    """`matlab.lang.makeValidName`."""

    def mended(name: str) -> str:
        if iskeyword(name):
            return "x" + name.capitalize()
        name = re.sub(r"\s+([A-Za-z]?)", lambda found: found[1].upper(), name)
        name = re.sub(r"\W", "_", name, flags=re.ASCII)
        return (name if name[:1].isalpha() else "x" + name)[:_LONGEST]

    return each_text(mended, text)


def genvarname(text: Value, taken: Value = None) -> Value:
    """Valid names, numbered where they would repeat one another or one of `taken`."""
    used = set() if taken is None else set(text_rows(taken))

    def unique(wanted: str) -> str:
        spelled = re.sub(r"[^\w\s]", lambda found: f"0x{ord(found[0]):02X}", wanted, flags=re.ASCII)
        name = stem = valid_name(spelled)
        number = 0
        while name in used:
            number += 1
            name = stem[: _LONGEST - len(str(number))] + str(number)
        used.add(name)
        return str(name)

    return each_text(unique, text)


def namelengthmax() -> float:
    return float(_LONGEST)


def validatestring(text: str, known: Value, *_names: Value) -> str:
    rows = text_rows(known)
    matches = sorted((row for row in rows if row.lower().startswith(text.lower())), key=len)
    if not matches or not all(row.lower().startswith(matches[0].lower()) for row in matches):
        raise ValueError(f"Expected input to match one of these values: {', '.join(rows)}")
    return matches[0]


def field_name(text: Value) -> str:
    """Text that the original ran by `eval`, where the port takes it for the name of a field."""
    # A row of a char matrix comes with its padding, which `eval` passes over.
    text = text.rstrip(" ") if isinstance(text, str) else text
    if not isvarname(text):
        raise NotImplementedError(f"this port can take {text!r} only as the name of one field")
    return str(text)
