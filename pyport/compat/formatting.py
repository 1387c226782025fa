"""`sprintf` and `fprintf`, by MATLAB's documented rules."""

from __future__ import annotations

import math
import re
import sys
from collections import deque
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

_ESCAPE = r"\\(?:x[0-9a-fA-F]+|[0-7]{1,3}|.?)"
_TOKEN = re.compile(
    rf"(?P<escape>{_ESCAPE})|%%|"
    r"%(?:(?P<position>\d+)\$)?(?P<flags>[-+ #0]*)(?P<width>\*|\d*)(?:\.(?P<precision>\*|\d*))?"
    r"[lh]*(?P<kind>[diuoxXfeEgGcs])?",
    re.DOTALL,
)
_ESCAPED = dict(zip("abfnrtv\\'\"", "\a\b\f\n\r\t\v\\'\"", strict=True))
_NUMBERS = frozenset({int, float, bool})

Item = str | int | float | None
"""One argument for a conversion: a whole text, a number, or None for an empty array."""


@dataclass(frozen=True)
class _Conversion:
    flags: str
    width: str
    precision: str | None
    kind: str
    position: int | None = None

    def apply(self, kind: str, value: Any) -> str:
        precision = "" if self.precision is None else f".{self.precision or 0}"
        return f"%{self.flags}{self.width}{precision}{kind}" % (value,)

    def pad(self, text: str, fill: str = " ") -> str:
        width = int(self.width or 0)
        return text.ljust(width) if "-" in self.flags else text.rjust(width, fill)


@dataclass(frozen=True)
class _Format:
    """Conversions, the text before each and after the last, and the same as a Python format."""

    texts: tuple[str, ...]
    conversions: tuple[_Conversion, ...]
    python: str | None


def sprintf(template: Any, *args: Any) -> str:
    """Format as MATLAB does: arrays are taken column by column, and the template is reused."""
    form = _parse(template if isinstance(template, str) else "".join(map(str, _items(template))))
    if form.python is not None and _fits_python(form.conversions, args):
        return form.python % args
    if any(conversion.position for conversion in form.conversions):
        return _by_position(form, args)
    items = deque(item for arg in args for item in _items(arg))
    if not form.conversions:
        return form.texts[0]
    if form.python is not None and _fill_python(form.conversions, list(items)):
        return form.python * (len(items) // len(form.conversions)) % tuple(items)
    if len(items) <= 1 and all(item is None for item in items):
        items = deque([None] * len(form.conversions))
    elif all(conversion.kind != "s" for conversion in form.conversions):
        # Splitting texts now keeps the time linear in their length.
        items = deque(
            part for item in items for part in (item if isinstance(item, str) else [item])
        )
    pieces: list[str] = []
    while items:
        _apply_once(form, items, pieces)
    return "".join(pieces)


def fprintf(*args: Any) -> int:
    """Print `sprintf`'s text, to 1 (the screen), 2 (errors) or a file if that comes first.

    Returns the number of bytes written.
    """
    target: Any = sys.stdout
    if args and hasattr(args[0], "write"):
        target, args = args[0], args[1:]
    elif (
        len(args) > 1
        and not isinstance(args[0], str)
        and np.asarray(args[0]).dtype.kind not in "UT"
    ):
        target, args = _numbered_file(args[0]), args[1:]
    text = sprintf(*args)
    data = text.encode(errors="replace")
    target.write(data if "b" in str(getattr(target, "mode", "")) else text)
    return len(data)


def _numbered_file(fid: Any) -> Any:
    if np.size(fid) == 1 and np.ravel(fid)[0] in (1, 2):
        return sys.stdout if np.ravel(fid)[0] == 1 else sys.stderr
    # Imported here, since reading files needs sprintf in its turn.
    from .open_files import file_of

    return file_of(fid)


@lru_cache(maxsize=1024)
def _parse(template: str) -> _Format:
    texts, conversions, end = [""], [], 0
    for token in _TOKEN.finditer(template):
        texts[-1] += template[end : token.start()]
        end = token.end()
        if token["kind"]:
            position = int(token["position"]) if token["position"] else None
            flags, width, precision, kind = token.group("flags", "width", "precision", "kind")
            conversions.append(_Conversion(flags, width, precision, kind, position))
            texts.append("")
        elif literal := _literal(token[0]):
            texts[-1] += literal
        else:
            # MATLAB keeps what comes before a malformed operator, and discards the rest.
            end = len(template)
            break
    texts[-1] += template[end:]
    return _Format(tuple(texts), tuple(conversions), _python_format(texts, conversions))


def _literal(token: str) -> str | None:
    if token[0] == "%":
        return "%" if token == "%%" else None
    if len(token) > 2 and token[1] == "x":
        return chr(min(int(token[2:], 16), sys.maxunicode))
    if token[1:2] and token[1] in "01234567":
        return chr(int(token[1:], 8))
    return _ESCAPED.get(token[1:])


def _python_format(texts: list[str], conversions: list[_Conversion]) -> str | None:
    """The format for Python's `%`, where that treats ordinary scalars as MATLAB does."""
    pieces = [texts[0].replace("%", "%%")]
    for c, text in zip(conversions, texts[1:], strict=True):
        odd = c.kind not in "difeEgGs" or (c.kind == "s" and "0" in c.flags)
        if odd or c.position or "*" in (c.width, c.precision):
            return None
        precision = "" if c.precision is None else f".{c.precision or 0}"
        pieces.append(f"%{c.flags}{c.width}{precision}{c.kind}{text.replace('%', '%%')}")
    return "".join(pieces)


def _fits_python(conversions: tuple[_Conversion, ...], args: tuple[Any, ...]) -> bool:
    if len(conversions) != len(args):
        return False
    for conversion, arg in zip(conversions, args, strict=False):
        if conversion.kind == "s":
            fits = isinstance(arg, str) and arg != ""
        elif conversion.kind in "di":
            fits = type(arg) is int and abs(arg) < 2**63
        else:
            fits = isinstance(arg, (float, int)) and math.isfinite(arg)
        if not fits:
            return False
    return True


def _fill_python(conversions: tuple[_Conversion, ...], items: list[Any]) -> bool:
    """Like `_fits_python`, for numbers that go through the template a whole number of times."""
    if not items or len(items) % len(conversions) or not set(map(type, items)) <= _NUMBERS:
        return False
    for start, conversion in enumerate(conversions):
        numbers = list(map(float, items[start :: len(conversions)]))
        if conversion.kind == "s" or not sum(map(abs, numbers)) < 2**62:
            return False
        if conversion.kind in "di" and not all(map(float.is_integer, numbers)):
            return False
    return True


def _items(arg: Any) -> list[Item]:
    if isinstance(arg, str):
        return [arg or None]
    if type(arg) in (int, float):
        return [arg]
    array = np.asarray(arg.toarray() if hasattr(arg, "toarray") else arg)
    if array.size == 0:
        return [None]
    if array.dtype.kind == "U":
        pieces: list[Item] = array.ravel(order="F").tolist()
        return ["".join(map(str, pieces))] if array.itemsize == 4 else pieces
    if array.dtype.kind == "T":
        return [text or None for text in array.ravel(order="F").tolist()]
    if array.dtype.kind not in "biufc":
        raise TypeError(f"sprintf cannot format {type(arg).__name__}: give it numbers or text.")
    numbers: list[Item] = array.real.ravel(order="F").tolist()
    return numbers


def _apply_once(form: _Format, items: deque[Item], pieces: list[str]) -> None:
    """Go through the template once, stopping at the first conversion that has no data."""
    for text, conversion in zip(form.texts, form.conversions, strict=False):
        pieces.append(text)
        conversion = _fill_stars(conversion, items)
        if not items:
            return
        pieces.append(_convert(conversion, _take(items, conversion.kind)))
    pieces.append(form.texts[-1])


def _by_position(form: _Format, args: tuple[Any, ...]) -> str:
    pieces = []
    for text, conversion in zip(form.texts, form.conversions, strict=False):
        if not conversion.position or conversion.position > len(args):
            raise ValueError("Each conversion must name one of the arguments, if any does.")
        pieces += [text, _convert(conversion, _items(args[conversion.position - 1])[0])]
    return "".join(pieces) + form.texts[-1]


def _take(items: deque[Item], kind: str) -> Item:
    """The next item. Only `%s` takes a text whole; the others take one character of it."""
    item = items.popleft()
    if isinstance(item, str) and kind != "s" and len(item) > 1:
        items.appendleft(item[1:])
        return item[0]
    return item


def _fill_stars(c: _Conversion, items: deque[Item]) -> _Conversion:
    if "*" not in (c.width, c.precision):
        return c
    flags, width, precision = c.flags, c.width, c.precision
    if width == "*":
        number = _star(items)
        flags, width = flags + "-" * (number < 0), str(abs(number) or "")
    if precision == "*":
        number = _star(items)
        precision = str(number) if number >= 0 else None
    return _Conversion(flags, width, precision, c.kind)


def _star(items: deque[Item]) -> int:
    item = _take(items, "d") if items else None
    return ord(item) if isinstance(item, str) else int(item or 0)


def _convert(c: _Conversion, item: Item) -> str:
    if item is None:
        return c.pad("")
    if isinstance(item, str):
        return _text(c, item) if c.kind in "cs" else _convert(c, ord(item[0]))
    if not math.isfinite(item):
        sign = "-" if item < 0 else next((flag for flag in "+ " if flag in c.flags), "")
        return c.pad("NaN" if math.isnan(item) else f"{sign}Inf")
    if c.kind in "feEgG":
        return c.apply(c.kind, item)
    if item == int(item) and _holds(c.kind, item):
        return _text(c, chr(int(item))) if c.kind in "cs" else _integer(c, int(item))
    return c.apply("e", item)


def _holds(kind: str, number: float) -> bool:
    """Whether a conversion can show this whole number. If not, MATLAB turns to `%e`."""
    if kind in "cs":
        return 0 <= number <= sys.maxunicode
    return (-(2**63) if kind in "di" else 0) <= number < 2**64


def _text(c: _Conversion, text: str) -> str:
    if c.kind == "s" and c.precision is not None:
        text = text[: int(c.precision or 0)]
    return c.pad(text, "0" if "0" in c.flags else " ")


def _integer(c: _Conversion, number: int) -> str:
    if c.kind in "di":
        return c.apply("d", number)
    flags = c.flags.replace("+", "").replace(" ", "")
    if "#" in flags and (c.kind == "o" or number == 0):
        # Python would write 0o17 and 0x0 where C writes 017 and 0.
        digits = len(f"{number:o}") + (number > 0)
        precision = str(max(digits, int(c.precision or 0)))
        return _Conversion(flags.replace("#", ""), c.width, precision, c.kind).apply(c.kind, number)
    return _Conversion(flags, c.width, c.precision, c.kind).apply(c.kind, number)
