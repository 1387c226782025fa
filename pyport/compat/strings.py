"""Text as char arrays and cells of them: comparing, trimming, searching, splitting and joining."""

from __future__ import annotations

import functools
import operator
import re
from collections.abc import Callable, Sequence

import numpy as np

from .classes import (
    Array,
    Value,
    are_texts,
    as_array,
    as_chars,
    as_int,
    as_numbers,
    as_scalar,
    cell_array,
    iscell,
    ischar,
    shape_of,
    tidy,
)
from .dimensions import (
    Function,
    as_text,
    choice,
    elements,
    first,
    named_options,
    stacked_text,
    text_rows,
)
from .formatting import sprintf

BLANKS = " \t\n\v\f\r"
_LATIN = 256
_ESCAPE = re.compile(r"""\\(?:[abfnrtv\\'"]|x[0-9a-fA-F]+|[0-7]{1,3})""")


def each_text(function: Function, value: Value, dtype: type = object) -> Value:
    """`function` of a text, or an array of its results for a cell of texts."""
    if not iscell(value):
        return function(value)
    return cell_array(map(function, value.ravel("F").tolist()), value.shape).astype(dtype)


def text_column(texts: Sequence[Value]) -> Array:
    return cell_array(texts, (len(texts), 1))


def text_row(texts: Sequence[Value]) -> Array:
    return cell_array(texts, (1, len(texts)))


def _compare(key: Callable[[str], str], a: Value, b: Value) -> Value:
    """Whether texts have the same `key`."""

    def matches(x: Value, y: Value) -> bool:
        if isinstance(x, str) and isinstance(y, str):
            return key(x) == key(y)
        if not (ischar(x) and ischar(y)) or len(rows := text_rows(x)) != len(text_rows(y)):
            return False
        return list(map(key, rows)) == list(map(key, text_rows(y)))

    if not (iscell(a) or iscell(b)):
        return matches(a, b)
    left, right = (_as_cells(x, other) for x, other in ((a, b), (b, a)))
    if not (are_texts(left.ravel().tolist()) and are_texts(right.ravel().tolist())):
        return np.frompyfunc(matches, 2, 1)(left, right).astype(bool)
    keys = np.asarray if key is str else np.frompyfunc(key, 1, 1)
    return keys(left) == keys(right)


def _as_cells(value: Value, other: Value) -> Value:
    if iscell(value):
        return value
    if ischar(value) and len(rows := text_rows(value)) > 1:
        return cell_array(rows, other.shape if other.size > 1 else (len(rows), 1))
    return cell_array([value])


def strcmp(a: Value, b: Value) -> Value:
    return a == b if isinstance(a, str) and isinstance(b, str) else _compare(str, a, b)


def strcmpi(a: Value, b: Value) -> Value:
    return _compare(str.lower, a, b)


def strncmp(a: Value, b: Value, count: Value) -> Value:
    return _compare(operator.itemgetter(slice(as_int(count))), a, b)


def strncmpi(a: Value, b: Value, count: Value) -> Value:
    return strncmp(lower(a), lower(b), count)


def _each_letter(function: Function, letters: Array, dtype: str) -> Array:
    codes = letters.view(np.uint32)
    if codes.size and codes.item(codes.argmax()) < _LATIN:
        return _for_latin(function, dtype).take(codes)
    return np.array(list(map(function, letters.flat)), dtype).reshape(letters.shape)


@functools.cache
def _for_latin(function: Function, dtype: str) -> Array:
    return np.array(list(map(function, as_chars(np.arange(_LATIN)))), dtype)


def _recased(change: Callable[[str], str], value: Value) -> Value:
    if iscell(value):
        is_flat = are_texts(value.ravel().tolist())
        return each_text(change if is_flat else functools.partial(_recased, change), value)
    if isinstance(value, str):
        return change(value)
    array = as_array(value)
    if ischar(array):
        return _each_letter(change, array, "U1")
    return tidy(array.copy())


def lower(value: Value) -> Value:
    return _recased(str.lower, value)


def upper(value: Value) -> Value:
    return _recased(str.upper, value)


def _trimmed(value: Value, blanks: str, *, leading: bool) -> Value:
    if iscell(value):
        return each_text(lambda item: _trimmed(item, blanks, leading=leading), value)
    if isinstance(value, str):
        return value.strip(blanks) if leading else value.rstrip(blanks)
    array = as_array(value)
    if not array.size:
        return tidy(array.copy())
    used = np.flatnonzero((~np.isin(as_numbers(array), list(map(ord, blanks)))).any(axis=0))
    return tidy(array[:, used[0] * leading : used[-1] + 1].copy()) if used.size else ""


def strtrim(value: Value) -> Value:
    return _trimmed(value, BLANKS, leading=True)


def deblank(value: Value) -> Value:
    return _trimmed(value, BLANKS + "\0", leading=False)


def blanks(count: Value) -> str:
    return " " * as_int(count)


def cellstr(value: Value) -> Array:
    if iscell(value):
        return as_array(value).copy()
    return text_column([row.rstrip(BLANKS + "\0") for row in text_rows(value) or [""]])


def strvcat(*values: Value) -> Value:
    return stacked_text([row for value in values for row in text_rows(value) if row])


def strcat(*parts: Value) -> Value:
    """Char arguments lose their trailing blanks, as texts in cells do not."""
    cells = [
        part
        if iscell(part)
        else text_column([row.rstrip(BLANKS) for row in text_rows(part) or [""]])
        for part in parts
    ]
    joined = np.frompyfunc(lambda *texts: "".join(map(as_text, texts)), len(cells), 1)(*cells)
    return joined if any(map(iscell, parts)) else stacked_text(text_rows(joined))


@functools.lru_cache(256)
def _stands_apart(pattern: str) -> bool:
    """Whether it is sure that no two occurrences overlap."""
    ends = (pattern[k:] for k in range(1, len(pattern)))
    return 0 < len(pattern) < 100 and not any(map(pattern.startswith, ends))


@functools.lru_cache(256)
def _finder(pattern: str) -> re.Pattern[str]:
    return re.compile(re.escape(pattern) if _stands_apart(pattern) else f"(?={re.escape(pattern)})")


def _starts(text: Value, pattern: Value) -> list[int]:
    """Where `pattern` starts in `text`, overlaps included."""
    if isinstance(text, str) and isinstance(pattern, str):
        is_there = pattern and pattern in text
        return list(map(re.Match.start, _finder(pattern).finditer(text))) if is_there else []
    codes, wanted = elements(text), elements(pattern)
    if not 0 < len(wanted) <= len(codes):
        return []
    windows = np.lib.stride_tricks.sliding_window_view(codes, len(wanted))
    return list(np.flatnonzero((windows == wanted).all(axis=1)))


def strfind(text: Value, pattern: Value) -> Value:
    def search(item: Value) -> Array:
        places = _starts(item, pattern)
        return np.array([[place + 1.0 for place in places]]) if places else np.zeros((0, 0))

    return each_text(search, text)


def findstr(a: Value, b: Value) -> Value:
    """The shorter is sought in the longer."""
    return strfind(*sorted((a, b), key=lambda text: -as_array(text).size))


def strrep(text: Value, old: Value, new: Value) -> Value:
    """Overlapping occurrences are each replaced."""

    def replaced(given: Value, sought: Value, substitute: Value) -> str:
        item, pieces, done = as_text(given), [], 0
        for start in _starts(item, sought):
            pieces += [item[done:start], as_text(substitute)]
            done = start + len(sought)
        return "".join(pieces) + item[done:]

    if isinstance(old, str) and isinstance(new, str) and _stands_apart(old):
        return each_text(lambda item: as_text(item).replace(old, new), text)
    if not any(map(iscell, (text, old, new))):
        return replaced(text, old, new)
    cells = (each if iscell(each) else cell_array([each]) for each in (text, old, new))
    return np.frompyfunc(replaced, 3, 1)(*cells)


def strmatch(start: Value, texts: Value, exact: str | None = None) -> Array:
    rows, wanted = text_rows(texts), text_rows(start)[0]
    if exact is None:
        found = [row.startswith(wanted) for row in rows]
    else:
        found = [row.rstrip(" \0") == wanted.rstrip(" \0") for row in rows]
    return np.flatnonzero(found)[:, None] + 1.0


def strtok(text: Value, delimiters: Value = BLANKS + "\0", *, nargout: int = 1) -> Value:
    marks = re.escape("".join(text_rows(delimiters)))
    pattern = re.compile(f"[{marks}]*([^{marks}]*)(.*)", re.DOTALL)
    return first(
        nargout,
        each_text(lambda item: pattern.findall(as_text(item))[0][0], text),
        each_text(lambda item: pattern.findall(as_text(item))[0][1], text),
    )


def unescaped(text: str) -> str:
    """A backslash that starts no escape stands for itself, as the one between folders does."""
    return _ESCAPE.sub(lambda found: sprintf(found[0]), text)


def any_of(texts: Sequence[str]) -> str:
    """A regular expression for any of `texts`. With none, it matches nowhere."""
    return "|".join(map(re.escape, texts)) if texts else "(?!)"


def strsplit(text: Value, *arguments: Value, nargout: int = 1) -> Value:
    marks = text_rows(arguments[0]) if len(arguments) % 2 else list(BLANKS)
    options = named_options(
        arguments[len(arguments) % 2 :], CollapseDelimiters=True, DelimiterType="Simple"
    )
    if choice(options["DelimiterType"], "simple", "regularexpression") == "simple":
        marks = [re.escape(unescaped(mark)) for mark in sorted(marks, key=len, reverse=True)]
    pattern = f"(?:{'|'.join(filter(None, marks)) or '(?!)'})" + "+" * bool(
        as_scalar(options["CollapseDelimiters"])
    )
    matches = list(re.finditer(pattern, whole := as_text(text)))
    return first(nargout, text_row(between(whole, matches)), text_row([m[0] for m in matches]))


def between(text: str, matches: Sequence[re.Match[str]]) -> list[str]:
    """The pieces of `text` around the matches."""
    edges = [0, *(edge for match in matches for edge in match.span()), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def strjoin(texts: Value, delimiter: Value = " ") -> str:
    rows = text_rows(texts)
    if not iscell(delimiter):
        return unescaped(as_text(delimiter)).join(rows)
    return "".join(map("".join, zip(rows, [*text_rows(delimiter), ""], strict=True)))


def strjust(value: Value, side: str = "right") -> Value:
    share = {"left": 0, "center": 1, "right": 2}[choice(side, "left", "center", "right")]
    rows = [(row.strip(" \0"), len(row)) for row in text_rows(value)]
    return stacked_text([(" " * ((n - len(row)) * share // 2) + row).ljust(n) for row, n in rows])


_CATEGORIES: dict[str, Callable[[str], bool]] = {
    "alpha": str.isalpha,
    "alphanum": str.isalnum,
    "digit": str.isdecimal,
    "lower": str.islower,
    "upper": str.isupper,
    "wspace": str.isspace,
    "print": str.isprintable,
    "graphic": lambda letter: letter.isprintable() and letter not in " ",
    "cntrl": lambda letter: letter < " " or "\x7f" <= letter <= "\x9f",
    "xdigit": lambda letter: letter in "0123456789abcdefABCDEF" and bool(letter),
    "punct": lambda letter: letter.isprintable() and not (letter.isalnum() or letter in " "),
}


def isstrprop(value: Value, category: str) -> Value:
    test = _CATEGORIES[choice(category, *_CATEGORIES)]

    return each_text(lambda item: _each_letter(test, as_chars(as_array(item)), "?"), value)


def isspace(value: Value) -> Value:
    return isstrprop(value, "wspace") if ischar(value) else np.zeros(shape_of(value), bool)


def isletter(value: Value) -> Value:
    return isstrprop(value, "alpha") if ischar(value) else np.zeros(shape_of(value), bool)
