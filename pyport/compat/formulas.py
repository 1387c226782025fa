"""Arithmetic that arrives as text, as for `inline`, `str2num` and `eval`.

The text is read by the grammar below and can call only the functions listed here. It is never
handed to Python as code.
"""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

import numpy as np

from . import (
    conversions,
    descriptive,
    division,
    elementary,
    extremes,
    operators,
    reductions,
    rounding,
    sizes,
    special,
)
from .classes import Value, as_array
from .concatenation import block
from .dimensions import Function, first, text_rows
from .indexing import index
from .ranges import colon

_Formula: TypeAlias = Callable[[Mapping[str, Value]], Value]

_TOKEN = re.compile(
    r"(?P<space>[ \t]*)(?P<text>(?:\d+(?:\.(?![*/\\^'])\d*)?|\.\d+)(?:[eEdD][+-]?\d+)?[ij]?"
    r"|\w+|\.[*/\\^']|[<>=~]=|&&|\|\||\S|\n)"
)
_NAME = re.compile(r"(?<![\w.])[A-Za-z]\w*\b(?!\s*\()")
_CONSTANTS: dict[str, Value] = {
    "pi": math.pi,
    "eps": 2.0**-52,
    "i": 1j,
    "j": 1j,
    "true": True,
    "false": False,
    "inf": math.inf,
    "Inf": math.inf,
    "nan": math.nan,
    "NaN": math.nan,
}
FUNCTIONS: dict[str, Function] = {
    name: getattr(module, name)
    for module, names in (
        (elementary, "abs sign sqrt exp log log2 log10 real imag conj sin cos tan sec csc cot"),
        (elementary, "asin acos atan atan2 sinh cosh tanh sech sind cosd tand nthroot"),
        (rounding, "floor ceil round fix mod rem"),
        (special, "erf erfc gamma factorial normcdf normpdf norminv"),
        (reductions, "sum prod mean cumsum"),
        (descriptive, "median std var"),
        (conversions, "double single logical int8 int16 int32 int64 uint8 uint16 uint32 uint64"),
        (extremes, "max min"),
        (sizes, "size numel length zeros ones"),
    )
    for name in names.split()
}
# From the loosest binding to the tightest. Ranges come after the comparisons.
_LEVELS: tuple[dict[str, Function], ...] = (
    dict.fromkeys(("|", "||"), operators.or_),
    dict.fromkeys(("&", "&&"), operators.and_),
    {"<": operators.lt, "<=": operators.le, ">": operators.gt, ">=": operators.ge}
    | {"==": operators.eq, "~=": operators.ne},
    {":": colon},
    {"+": operators.plus, "-": operators.minus},
    {"*": operators.mtimes, "/": division.mrdivide, "\\": division.mldivide}
    | {".*": operators.times, "./": operators.rdivide, ".\\": operators.ldivide},
)
_PREFIXES: dict[str, Function] = {"-": operators.uminus, "+": operators.uplus, "~": operators.not_}
_POWERS: dict[str, Function] = {"^": division.mpower, ".^": operators.power}
_SUFFIXES: dict[str, Function] = {"'": operators.ctranspose, ".'": operators.transpose}


def _applied(function: Function, *parts: _Formula) -> _Formula:
    return lambda variables: function(*(part(variables) for part in parts))


class _Reader:
    def __init__(self, text: str, parameters: tuple[str, ...] = ()) -> None:
        self._text, self._parameters = text, parameters
        self._tokens = [(found["text"], bool(found["space"])) for found in _TOKEN.finditer(text)]
        self._tokens += [("", True)] * 2
        self._at = 0
        self._in_brackets = [False]

    def whole(self) -> _Formula:
        formula = self._operation()
        self._expect("")
        return formula

    def _take(self, *known: str) -> str:
        """The next token, if it is one of `known` and does not start another element."""
        (text, is_spaced), (_, is_followed_by_space) = self._tokens[self._at : self._at + 2]
        stands_apart = text in ("(", "'") or (text in "+-" and not is_followed_by_space)
        if text not in known or (self._in_brackets[-1] and is_spaced and stands_apart):
            return ""
        return self._next()

    def _next(self) -> str:
        if self._at > len(self._tokens) - 2:
            raise NotImplementedError(f"a port reads only arithmetic from text, not {self._text!r}")
        self._at += 1
        return self._tokens[self._at - 1][0]

    def _expect(self, text: str) -> None:
        if self._next() != text:
            raise NotImplementedError(f"a port reads only arithmetic from text, not {self._text!r}")

    def _operation(self, level: int = 0) -> _Formula:
        if level == len(_LEVELS):
            return self._signed(self._power)
        left = self._operation(level + 1)
        while sign := self._take(*_LEVELS[level]):
            parts = [left, self._operation(level + 1)]
            if sign == ":" and self._take(":"):
                parts.append(self._operation(level + 1))
            left = _applied(_LEVELS[level][sign], *parts)
        return left

    def _signed(self, read: Callable[[], _Formula]) -> _Formula:
        if self._tokens[self._at][0] in _PREFIXES:
            return _applied(_PREFIXES[self._next()], self._signed(read))
        return read()

    def _power(self) -> _Formula:
        base = self._operand()
        while sign := self._take(*_POWERS, *_SUFFIXES):
            if sign in _SUFFIXES:
                base = _applied(_SUFFIXES[sign], base)
            else:
                base = _applied(_POWERS[sign], base, self._signed(self._operand))
        return base

    def _operand(self) -> _Formula:
        token = self._next()
        if token == "(":
            (inner,) = self._arguments()
            return inner
        if token == "[":
            return self._matrix()
        if re.match(r"\.?\d", token):
            number = complex(token.lower().replace("d", "e").replace("i", "j"))
            return _applied(lambda: number if token[-1] in "ij" else number.real)
        if not token.isidentifier():
            self._expect("a value")
        return self._named(token, self._arguments() if self._take("(") else [])

    def _named(self, name: str, arguments: list[_Formula]) -> _Formula:
        if name in self._parameters:
            return _applied(index if arguments else lambda x: x, lambda at: at[name], *arguments)
        if name in _CONSTANTS and not arguments:
            return _applied(lambda: _CONSTANTS[name])
        if name in FUNCTIONS and arguments:
            return _applied(FUNCTIONS[name], *arguments)
        raise NotImplementedError(f"a port does not know {name} in the text {self._text!r}")

    def _arguments(self) -> list[_Formula]:
        self._in_brackets.append(False)
        found = [self._operation()]
        while self._take(","):
            found.append(self._operation())
        self._expect(")")
        self._in_brackets.pop()
        return found

    def _matrix(self) -> _Formula:
        self._in_brackets.append(True)
        rows: list[list[_Formula]] = [[]]
        while not self._take("]"):
            if self._take(";", "\n"):
                rows.append([])
            elif not self._take(","):
                rows[-1].append(self._operation())
        self._in_brackets.pop()
        return lambda variables: block(*([part(variables) for part in row] for row in rows))


def parameters_of(text: str) -> tuple[str, ...]:
    """What `inline` takes for them: the free names in alphabetical order, or else `x`."""
    return tuple(sorted(set(_NAME.findall(text)) - _CONSTANTS.keys())) or ("x",)


def inline(text: Value, *parameters: str) -> Function:
    """The function that a formula spells. One that starts with `@(…)` names its parameters."""
    if callable(text):
        return text  # type: ignore[no-any-return]
    if head := re.fullmatch(r"\s*@\s*\(([^)]*)\)(.*)", text, re.DOTALL):
        parameters, text = tuple(re.findall(r"\w+|~", head[1])), head[2]
    names = parameters if head or parameters else parameters_of(text)
    compute = _Reader(text, names).whole()

    def function(*arguments: Value) -> Value:
        return compute(dict(zip(names, arguments, strict=True)))

    function.__qualname__ = f"({','.join(names)}){text.replace(' ', '')}"
    return function


@functools.lru_cache(maxsize=256)
def _expression(text: str, names: tuple[str, ...]) -> _Formula:
    if {*re.findall(r"\b[ij]\b", text)} - {*names}:
        # It may be a counter that was not handed over.
        raise NotImplementedError(f"a port does not know i or j in the text {text!r}")
    return _Reader(text.strip().removesuffix(";"), names).whole()


def formula(text: str, variables: Mapping[str, Value]) -> Value:
    """What `eval` gives for arithmetic on those variables. Other code raises."""
    return _expression(text, tuple(variables))(variables)


def is_formula(text: str, names: Iterable[str]) -> bool:
    try:
        return bool(_expression(text, tuple(names)))
    except NotImplementedError:
        return False


def is_own_name(name: str) -> bool:
    """Whether `formula` knows it without being told."""
    return name in _CONSTANTS.keys() - {"i", "j"} or name in FUNCTIONS


def vectorize(spelt: Value) -> Value:
    """A text or an `inline` function, with each of `*`, `/` and `^` working element by element."""
    text = spelt if isinstance(spelt, str) else f"@{spelt.__qualname__}"
    dotted = re.sub(r"\.?([*/^])", r".\1", text)
    return dotted if isinstance(spelt, str) else inline(dotted)


def str2num(text: Value, *, nargout: int = 1) -> Value:
    """Words that are no numbers give `[]`. Other code than arithmetic raises."""
    source = ";".join(text_rows(text))
    if all(map(str.isdecimal, rows := source.split(";"))):
        return first(nargout, np.array([[float(row)] for row in rows]), True)
    try:
        return first(nargout, as_array(_Reader(f"[{source}]").whole()({})), True)
    except NotImplementedError:
        if re.search(r"[([{'\"=]", source):
            raise
    except ValueError:
        pass
    return first(nargout, np.zeros((0, 0)), False)
