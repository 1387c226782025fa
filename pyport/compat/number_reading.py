"""Numbers from text."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .classes import Array, Value, as_chars, cell_array, iscell, ischar, narrowed, tidy
from .dimensions import elements, first, text_rows
from .strings import unescaped

_UNSIGNED = r"(?:(?:\d+\.?\d*|\.\d+)(?:[ed][+-]?\d+)?|inf|nan)"
_IMAGINARY = rf"(?:(?:{_UNSIGNED}\*?)?[ij])"
_COMPLEX = re.compile(rf"[+-]?(?:{_UNSIGNED}(?:[+-]{_IMAGINARY})?|{_IMAGINARY})", re.IGNORECASE)
_DIRECTIVE = re.compile(r"%(\*?)(\d*)(?:\.\d+)?[lh]?([a-zA-Z]|\[\^?\]?[^\]]*\])|%%|\S|\s+")
_SYNTAX = {
    **dict.fromkeys("fegEG", r"(?i)[+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|inf|nan)"),
    **dict.fromkeys("du", r"[+-]?\d+"),
    "i": r"(?i)[+-]?(?:0x[\da-f]+|0[0-7]*|\d+)",
    "x": r"(?i)(?:0x)?[\da-f]+",
    "o": r"[0-7]+",
    "s": r"\S+",
    "c": r"(?s).+",
}
_BLANKS = re.compile(r"\s*")
_DECIMAL = re.compile(r" *-?[0-9]+(\.[0-9]*)?([eE][-+]?[0-9]+)? *")


def _parsed(text: str) -> complex | None:
    if _DECIMAL.fullmatch(text):
        return float(text)
    compact = re.sub(r"\s*([+*-])\s*", r"\1", text.strip())
    if not _COMPLEX.fullmatch(compact):
        return None
    return complex(re.sub(r"\*?i$", "j", compact.lower().replace("d", "e")).replace("*", ""))


def str2double(text: Value) -> Value:
    def number(item: Value) -> complex:
        value = _parsed(item.replace(",", "")) if isinstance(item, str) else None
        return math.nan if value is None else value

    if isinstance(text, str) or not (iscell(text) or ischar(text)):
        return narrowed(np.array([number(text)], complex))[0]
    cells = text if iscell(text) else cell_array(text_rows(text), (len(text), 1))
    return narrowed(np.array(list(map(number, cells.flat)), complex).reshape(cells.shape))


@dataclass(frozen=True)
class _Step:
    syntax: re.Pattern[str]
    kind: str = ""
    """The conversion whose value is kept, if there is one."""
    width: int = 0
    skips_blanks: bool = True

    @property
    def is_text(self) -> bool:
        return self.kind[:1] in ("s", "c", "[")

    def values(self, word: str) -> list[float]:
        if self.is_text:
            return list(map(ord, word))
        if self.kind == "i":
            digits = word.lower().lstrip("+-")
            return [int(word, 16 if "x" in digits else 8 if digits[0] == "0" else 10)]
        return [int(word, 16 if self.kind == "x" else 8) if self.kind in "xo" else float(word)]


@lru_cache(maxsize=256)
def _steps(template: str) -> tuple[_Step, ...]:
    steps = []
    for directive in _DIRECTIVE.finditer(unescaped(template)):
        skipped, width, kind = directive.groups()
        if not kind:
            steps.append(_Step(re.compile(re.escape(directive[0][-1].strip()))))
            continue
        kind = "x" if kind == "X" else kind
        syntax = re.compile(kind + "+" if kind[0] == "[" else _SYNTAX[kind])
        length = int(width or kind == "c")
        steps.append(_Step(syntax, "" if skipped else kind, length, kind[0] not in "c["))
    return tuple(steps)


def _scan(text: str, steps: tuple[_Step, ...]) -> Iterator[tuple[list[float], int]]:
    """What each step reads and where it ends, going round the format until one fails."""
    at, round_start = 0, -1
    while at > round_start:
        round_start = at
        for step in steps:
            start = _BLANKS.match(text, at).end() if step.skips_blanks else at  # type: ignore[union-attr]
            match = step.syntax.match(text, start, start + (step.width or len(text)))
            if not match:
                yield [], start
                return
            at = match.end()
            yield step.values(match[0]) if step.kind else [], at


def sscanf(text: Value, template: str, size: Value = math.inf, *, nargout: int = 1) -> Value:
    if isinstance(size, str):
        raise NotImplementedError("Octave's form of sscanf with an output for each conversion")
    source = text if isinstance(text, str) else "".join(map(chr, elements(text).astype(int)))
    steps, lengths = _steps(template), elements(size).tolist()
    values, count, end, limit = list[float](), 0, 0, math.prod(lengths)
    counts_words = all(step.kind in ("", "s") for step in steps)
    for read, at in _scan(source, steps):
        is_full = (count if counts_words else len(values)) >= limit
        if is_full and (read or source[end:at].strip() or steps[-1].syntax.pattern):
            break
        values += read
        count, end = count + bool(read), at
    result = shaped(np.array(values, float), lengths)
    if all(step.is_text for step in steps if step.kind):
        result = tidy(as_chars(result if len(lengths) == 2 else result.T))
    failure = "Matching failure in format." if len(values) < limit and source[end:].strip() else ""
    return first(nargout, result, count, failure, end + 1)


def shaped(values: Array, size: list[float]) -> Array:
    """`values` as a column, or in columns of `size[0]` with the last one padded."""
    if not values.size:
        return values.reshape(0, 0)
    rows = int(min(size[0], values.size)) if len(size) == 2 else values.size
    padding = np.zeros(-values.size % rows, values.dtype)
    return np.concatenate([values, padding]).reshape((rows, -1), order="F")
