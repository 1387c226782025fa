"""How a rule says what a builtin becomes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from pyport.translate.canvas import UNKNOWN, Canvas
from pyport.translate.code import Code, call_text, settle, several, sharing
from pyport.translate.types import ANY, NOTHING, Type

MANY = 255


class UntranslatableError(Exception):
    """This one construct cannot be translated. The translator adds the file and line."""


@dataclass(frozen=True)
class Call:
    """One use of a builtin. Command syntax arrives as constant text arguments."""

    name: str
    args: tuple[Code, ...]
    nargout: int
    """0 where the call is a statement of its own."""
    wants_integer: bool = False
    """The result flows into a subscript or a size, so a Python `int` reads best."""
    variables: Mapping[str, Code] = field(default_factory=dict)
    """The workspace, for `save` alone."""
    canvas: Canvas = UNKNOWN
    """What the current axes are known to hold."""
    tested_empty: bool = False
    """The result, or the variable that it is assigned to, is given to `isempty`."""
    returned: bool = False
    """The result is assigned to an output of the function."""
    finite: bool = False
    """Its scalars are known to be real and finite, in a program that takes no arguments."""

    @property
    def types(self) -> tuple[Type, ...]:
        return tuple(argument.type for argument in self.args)

    def constant(self, position: int) -> bool | float | str | None:
        """The value of that argument, if it is given and is a constant."""
        return self.args[position].constant if position < len(self.args) else None


Plain: TypeAlias = Callable[[Call], Code | None]
Results: TypeAlias = Type | Sequence[Type]


@dataclass(frozen=True)
class Rule:
    """`plain` is tried first. Where it is missing or yields None, `general` is called."""

    name: str
    general: str | None = None
    """A function that is right for any arguments. It takes `nargout=N` when N is 2 or more."""
    result: Results | Callable[[Call], Results] = ANY
    """What `general` returns: one type, or one for each output."""
    plain: Plain | None = None
    arguments: tuple[int, int] = (0, MANY)
    outputs: int = 1
    quiet: bool = False
    """As a statement it shows no `ans`, like `plot`."""
    note: str = ""
    """A limit, for the table in the docs."""

    @property
    def is_listed(self) -> bool:
        """It is no helper of the translator's own, and does more than refuse."""
        return "_" not in self.name and not self.note.startswith("refused")

    def apply(self, call: Call) -> Code:
        spread = any(argument.spread for argument in call.args)
        self._check_counts(call, spread)
        code = self.plain(call) if self.plain and not spread else None
        code = code or self._general(call, spread)
        kinds = code.results or (code.type,)
        if not all(kind.is_number or kind.only("char", "sparse") for kind in kinds):
            # A new cell or struct still holds the old contents.
            code = code.but(shares=code.shares | sharing(*call.args))
        return settle(code)

    def _check_counts(self, call: Call, spread: bool) -> None:
        fewest, most = self.arguments
        if not spread and not fewest <= len(call.args) <= most:
            raise UntranslatableError(f"{self.name} with {len(call.args)} arguments")
        if call.nargout > self.outputs:
            raise UntranslatableError(f"{self.name} with {call.nargout} outputs")

    def _general(self, call: Call, spread: bool) -> Code:
        if self.general is None:
            raise UntranslatableError(f"this form of {self.name}")
        result = self.result
        if callable(result):
            result = ANY if spread else result(call)
        kinds = [result] if isinstance(result, Type) else list(result)
        if call.nargout < 2:
            return Code(call_text(self.general, *call.args), kinds[0] if self.outputs else NOTHING)
        text = call_text(self.general, *call.args, f"nargout={call.nargout}")
        return several(text, *(kinds + [ANY] * call.nargout)[: call.nargout])


@dataclass
class Family:
    """The rules of one module of `rules/`, which names it `FAMILY`."""

    title: str
    acts: bool = False
    """Its builtins may print, draw, touch files or the system, or take random numbers."""
    rules: dict[str, Rule] = field(default_factory=dict)

    def add(self, names: str, general: str | None = None, *details: Any, **options: Any) -> None:
        """Add a `Rule` for each of the space-separated `names`. `{}` in `general` is the name."""
        for name in names.split():
            self.rules[name] = Rule(name, general and general.format(name), *details, **options)

    def plain(
        self, names: str, general: str | None = None, *details: Any, **options: Any
    ) -> Callable[[Plain], Plain]:
        """Like `add`, as a decorator of the plain form."""

        def register(function: Plain) -> Plain:
            self.add(names, general, *details, plain=function, **options)
            return function

        return register
