"""MATLAB's regular expressions, on Python's."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from .classes import Array, Value, cell_array, iscell, struct_array, tidy
from .dimensions import as_text, choice, first, split_flags, text_rows
from .strings import between, each_text, text_row, unescaped

_OUTPUTS = ("start", "end", "tokenExtents", "match", "tokens", "names", "split")
_MODES = {"ignorecase": re.IGNORECASE, "lineanchors": re.MULTILINE, "freespacing": re.VERBOSE}
_OPTIONS = (*_MODES, "once", "all", "emptymatch", "noemptymatch", "dotall", "dotexceptnewline")
_DEFAULTS = ("matchcase", "stringanchors", "literalspacing", "warnings", "nowarnings")
_PIECE = re.compile(
    r"\\[xo]\{\w+\}|\\k<\w+>|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]"
    r"|\(\?<\w+>|\(\?[ims]+\)|\(\?\??@?|.",
    re.DOTALL,
)
_SPELLINGS = {r"\<": r"\b(?=\w)", r"\>": r"\b(?<=\w)", r"\e": r"\x1b", r"\b": r"\x08"}
# What Python would read in another way between brackets, such as a dash beside `\w`.
_IN_CLASS = re.compile(
    r"\[:\w+:\]|\\[xo]\{\w+\}|\\[wsdWSD]-|\\.|-(?=\\[wsdWSD])|[\[&|~]", re.DOTALL
)
_NAMED_CLASSES = {
    "alpha": "a-zA-Z",
    "digit": "0-9",
    "alnum": "a-zA-Z0-9",
    "upper": "A-Z",
    "lower": "a-z",
    "xdigit": "0-9a-fA-F",
    "space": r"\s",
    "blank": r" \t",
    "punct": r"!-/:-@\[-`{-~",
}
_LOOKBEHIND = re.compile(r"\(\?<([=!])((?:\\.|[^()\[\\])*\|(?:\\.|[^()\[\\])*)\)")


@dataclass(frozen=True)
class _Pattern:
    compiled: re.Pattern[str]
    tokens: tuple[int, ...]
    """The outermost groups, which alone are tokens; the whole match if there is none."""
    keeps_empty: bool
    branches: tuple[int, ...]
    """For each token, the alternative of the whole pattern that it stands in."""

    def tokens_of(self, match: re.Match[str]) -> list[int]:
        """Those in the alternative that matched."""
        pairs = list(zip(self.tokens, self.branches, strict=True))
        taken = {branch for token, branch in pairs if match[token] is not None}
        return [token for token, branch in pairs if branch in taken or not taken]

    def matches(self, text: str, most: int | None = None) -> list[re.Match[str]]:
        found = (match for match in self.compiled.finditer(text) if match[0] or self.keeps_empty)
        return list(islice(found, most))


def _spelled_in_class(found: re.Match[str]) -> str:
    piece = found[0]
    if piece.startswith("[:"):
        return _NAMED_CLASSES[piece[2:-2]]
    if piece[0] == "\\":
        return piece[:2] + "\\-" if piece[2:] == "-" else _spelled(piece)
    return "\\" + piece


def _split_lookbehind(found: re.Match[str]) -> str:
    """Python looks behind by one fixed length, so each alternative looks for itself."""
    looks = [f"(?<{found[1]}{branch})" for branch in re.findall(r"(?:\\.|[^|\\])+", found[2])]
    return f"(?:{('|' if found[1] == '=' else '').join(looks)})"


def _spelled(piece: str) -> str:
    if piece in ("(??", "(?@", "(??@"):
        raise NotImplementedError("dynamic regular expressions are not supported")
    if piece[:3] in (r"\x{", r"\o{"):
        return re.escape(chr(int(piece[3:-1], 16 if piece[1] == "x" else 8)))
    if piece.startswith(r"\k<"):
        return f"(?P={piece[3:-1]})"
    if piece.startswith("["):
        return "[" + _IN_CLASS.sub(_spelled_in_class, piece[1:])
    if re.fullmatch(r"\\[ceghijklmopqyzCE-RTUVXY]", piece) and piece not in _SPELLINGS:
        return piece[1]
    return "(?P" + piece[2:] if piece.startswith("(?<") else _SPELLINGS.get(piece, piece)


@lru_cache(maxsize=256)
def _compile(pattern: str, options: frozenset[str]) -> _Pattern:
    pieces, modes, tokens, open_groups, count = [], "", [], list[bool](), 0
    branch, branches = 0, list[int]()
    for piece in _PIECE.findall(_LOOKBEHIND.sub(_split_lookbehind, pattern)):
        if re.fullmatch(r"\(\?[ims]+\)", piece):
            modes += piece
            continue
        if piece[0] == "(":
            captures = piece != "(?"
            count += captures
            if captures and not any(open_groups):
                tokens.append(count)
                branches.append(branch)
            open_groups.append(captures)
        elif piece == ")" and open_groups:
            open_groups.pop()
        branch += piece == "|" and not open_groups
        pieces.append(_spelled(piece))
    flags: int = sum(flag for name, flag in _MODES.items() if name in options)
    flags |= 0 if "dotexceptnewline" in options else re.DOTALL
    compiled = re.compile(modes + "".join(pieces), flags)
    return _Pattern(compiled, tuple(tokens or [0]), "emptymatch" in options, tuple(branches or [0]))


def _each_match(pattern: _Pattern) -> dict[str, Callable[[re.Match[str]], Value]]:
    return {
        "start": lambda match: match.start() + 1.0,
        "end": lambda match: float(match.end()),
        "match": lambda match: match[0],
        "tokens": lambda match: text_row([match[k] or "" for k in pattern.tokens_of(match)]),
        "tokenExtents": lambda match: (
            np.array([match.span(k) for k in pattern.tokens_of(match)]) + np.array([1.0, 0])
        ),
    }


def _named(pattern: _Pattern, matches: Sequence[re.Match[str]]) -> Value:
    found = [match.groupdict("") for match in matches]
    shape = (1, len(found)) if found else (0, 0)
    return tidy(struct_array(found, list(pattern.compiled.groupindex), shape))


def _output(
    kind: str, pattern: _Pattern, text: str, matches: list[re.Match[str]], once: bool
) -> Value:
    if kind == "split":
        return text_row(between(text, matches))
    if kind == "names":
        return _named(pattern, matches) if pattern.compiled.groupindex or not matches else {}
    found = list(map(_each_match(pattern)[kind], matches))
    if once:
        nothing = {"match": "", "tokens": cell_array([])}.get(kind, np.zeros((0, 0)))
        return found[0] if found else nothing
    if kind in ("start", "end"):
        return np.array([found]) if found else np.zeros((0, 0))
    return cell_array(found)


def regexp(text: Value, pattern: Value, *options: str, nargout: int = 1) -> Value:
    words = [choice(option, *_OUTPUTS, *_OPTIONS, *_DEFAULTS) for option in options]
    kinds = list(dict.fromkeys([*(word for word in words if word in _OUTPUTS), *_OUTPUTS]))

    def search(item: Value, expression: Value) -> Value:
        compiled, item = _compile(as_text(expression), frozenset(words)), as_text(item)
        matches = compiled.matches(item, 1 if "once" in words else None)
        return first(
            nargout,
            *(_output(k, compiled, item, matches, "once" in words) for k in kinds[:nargout]),
        )

    if not (iscell(text) or iscell(pattern)):
        return search(text, pattern)
    cells: list[Array] = [x if iscell(x) else cell_array([x]) for x in (text, pattern)]
    return np.frompyfunc(search, 2, nargout)(*cells)


def regexpi(text: Value, pattern: Value, *options: str, nargout: int = 1) -> Value:
    return regexp(text, pattern, "ignorecase", *options, nargout=nargout)


def _expanded(template: str, match: re.Match[str]) -> str:
    def piece(found: re.Match[str]) -> str:
        number, name, escape, recasing, token = found.groups()
        if recasing:
            text = match[int(token)] or ""
            return text.upper() if recasing == "upper" else text.lower()
        if found[0] == "${":
            raise NotImplementedError("commands in the replacement of regexprep are not supported")
        if escape:
            return unescaped(found[0]) if escape[0] in "abfnrtvx" and escape != "x" else escape
        return (match[name or int(number)] or "") if name or int(number) <= match.re.groups else ""

    return re.sub(
        r"\$(\d)|\$<(\w+)>|\\(x[0-9a-fA-F]{2}|.)|\$\{(?:(upper|lower)\(\$(\d)\)\})?",
        piece,
        template,
    )


def regexprep(text: Value, pattern: Value, replacement: Value, *options: Value) -> Value:
    numbers, flags = split_flags(options, *_OPTIONS, *_DEFAULTS)
    nth = int(numbers[0]) if numbers else int("once" in flags)
    patterns = [_compile(expression, frozenset(flags)) for expression in text_rows(pattern)]
    templates = (text_rows(replacement) or [""]) * len(patterns)

    def replaced(item: Value) -> str:
        result = as_text(item)
        for compiled, template in zip(patterns, templates, strict=False):
            matches = compiled.matches(result, nth or None)[max(nth - 1, 0) :]
            inserted = [*(_expanded(template, match) for match in matches), ""]
            result = "".join(map("".join, zip(between(result, matches), inserted, strict=True)))
        return result

    return each_text(replaced, text)


def regexptranslate(operation: str, text: Value) -> Value:
    wildcards = (
        {"*": ".*", "?": "."} if choice(operation, "escape", "wildcard") == "wildcard" else {}
    )
    special = re.compile(r"[.*?]" if wildcards else r"[\\^$.|?*+()\[\]{}]")
    return each_text(
        lambda item: special.sub(lambda m: wildcards.get(m[0], "\\" + m[0]), item), text
    )
