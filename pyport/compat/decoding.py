"""Bytes to text, for source files and data files alike."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Callable

from .guessing import ENCODINGS, encodings_of

_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Code and numbers would drown out a single accented word, so only such words are evidence.
_EVIDENCE = re.compile(rb"\w{0,20}[\x80-\xff][\w\x80-\xff]*.?")
_STRAY_BYTES = {0xDC00 + byte: byte for byte in range(128, 256)}


def decode(
    data: bytes, name: str, encoding: str | None = None, essence: Callable[[str], str] = str
) -> str:
    """The text of the file `name`, in which only doubt about its `essence` is a `ValueError`.

    Unless `encoding` is given, it is UTF-8, GBK, Windows-1252, or UTF-16 with a byte order mark.
    """
    encodings = [encoding] if encoding else _likely_encodings(data)
    try:
        text, *others = (data.decode(each, "replace").removeprefix("\ufeff") for each in encodings)
    except (LookupError, UnicodeError):
        raise ValueError(
            f"cannot read {name}: {encoding!r} is not the name of an encoding"
        ) from None
    if "\0" in text or ("\ufffd" in essence(text) and "\ufffd".encode() not in data):
        raise ValueError(
            f"{name} is not {encoding or ENCODINGS} text; save it as UTF-8, or name its --encoding"
        )
    if any(essence(other) != essence(text) for other in others):
        raise ValueError(f"{name} could be {' or '.join(encodings)}; say which with --encoding")
    return text


def read_text(name: str, encoding: str | None = None, *, for_numbers: bool = False) -> str:
    """A file with "\\n" newlines. `for_numbers` leaves its words unread if they are not Unicode."""
    with open(os.path.expanduser(name), "rb") as file:
        data = file.read()
    if for_numbers and not data.startswith(_WIDE_MARKS):
        text = decode(data, name, encoding or "utf-8", essence=lambda _: "")
    else:
        text = decode(data, name, encoding)
    return re.sub(r"\r\n?", "\n", text)


def decode_bytes(data: bytes) -> str:
    """UTF-8, in which a stray byte stands for the character with its code, as `char(233)` does."""
    text = data.decode(errors="surrogateescape")
    return text if text.isascii() else text.translate(_STRAY_BYTES)


def _likely_encodings(data: bytes) -> list[str]:
    if data.isascii() or data.startswith(_WIDE_MARKS):
        return ["ascii" if data.isascii() else "utf-16"]
    return encodings_of(b" ".join(_EVIDENCE.findall(data)) + b" ")
