"""What inference knows of each workspace, and what it learns for the next translation."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import TypeAlias

from pyport.syntax import nodes
from pyport.syntax.nodes import Binary, Index, Name
from pyport.translate.reading.patterns import bare, dotted_name, names_in
from pyport.translate.reading.units import Unit
from pyport.translate.types import Type

_KEEP_WHOLE = ("min", "max", "abs", "mod", "rem", "double")


@dataclass(frozen=True)
class Variable:
    type: Type
    maybe_unset: bool = False
    shifted: bool = False
    """A loop counter that Python holds as one less."""
    parameter: str | None = None
    """The parameter whose value it still has."""
    origins: frozenset[int] = frozenset({-2})
    """The positions of the assignments that it may come from. The default stands for none."""


Variables: TypeAlias = dict[str, Variable]


@dataclass(frozen=True)
class Problem:
    """Something that cannot be translated."""

    file: str
    line: int
    what: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.what}"


@dataclass
class Facts:
    """They only ever widen from pass to pass, so that passes end."""

    parameters: dict[str, Type] = field(default_factory=dict)
    arguments: dict[str, Type] = field(default_factory=dict)
    """What callers give, of which `parameters` may assume more, or check less."""
    fewest_arguments: float = math.inf
    results: dict[str, Variable] | None = None
    """The outputs on return; None until some path returns."""
    loop_heads: dict[nodes.Node, Variables] = field(default_factory=dict)
    local_arguments: dict[nodes.Node, tuple[Type, ...]] = field(default_factory=dict)
    """What each anonymous function is given, if all its calls are in sight."""
    floats: set[str] = field(default_factory=set)
    """Variables that never hold a Python `int`."""
    initialised: dict[str, frozenset[str]] = field(default_factory=dict)
    """Variables that an indexed assignment may create, with the classes that it may store."""
    nullable: set[str] = field(default_factory=set)
    """Variables that start as None, since they may be returned or tested unset."""
    flat: dict[tuple[str, int], bool] = field(default_factory=dict)
    """The assignments of vectors that are held 1-D, and whether as integers."""
    made_complex: dict[str, bool] = field(default_factory=dict)
    """The arrays in which an example stored complex numbers, and whether they are allocated so."""
    lasting: dict[str, Type] = field(default_factory=dict)
    """What each persistent variable holds between calls."""
    assigned: dict[str, Type] = field(default_factory=dict)
    scalars_as_arrays: int = 0
    """How often a scalar is subscripted, which suggests that it was one only in the examples."""
    counts_arguments: bool = False
    escapes: bool = False
    """A handle to it exists, so anything may call it."""
    checks_arguments: bool = False
    """It is called from out of sight, and checks that it gets what it got in the examples."""
    thorough: bool = False
    """Optimism has run out: unset variables and dead code are translated too."""
    skipped: bool = False
    callers: set[Unit] = field(default_factory=set)
    callees: set[Unit] = field(default_factory=set)
    lines: list[str] = field(default_factory=list)
    preamble: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


class Integers:
    """The expressions and variables of one workspace that flow into subscripts and sizes."""

    def __init__(self, unit: Unit) -> None:
        self._usage = unit.usage
        self.nodes: set[nodes.Node] = set()
        self.names: set[str] = set()
        self.lowest: defaultdict[str, float] = defaultdict(lambda: -math.inf)

    def mark(self, top: nodes.Expression, lowest: float = -math.inf) -> None:
        if isinstance(direct := bare(top), Name):
            self.lowest[direct.name] = max(self.lowest[direct.name], lowest)
        pending = [top]
        while pending:
            node = bare(pending.pop())
            if node not in self.nodes:
                self.nodes.add(node)
                pending += self._sources(node)

    def _sources(self, node: nodes.Expression) -> list[nodes.Expression]:
        match node:
            case Name(name) if name not in self.names:
                self.names.add(name)
                return self._usage.definitions.get(name, [])
            case Binary("+" | "-", left, right):
                return [left, right]
            case Binary("*" | "^", left, right) if self._counts(left) or self._counts(right):
                for stride, other in ((bare(left), right), (bare(right), left)):
                    if isinstance(stride, Name) and not isinstance(other, nodes.Number):
                        self.lowest[stride.name] = max(self.lowest[stride.name], 0)
                return [left, right]
            case nodes.Range(first, step, last):
                return [first, last, step] if step else [first, last]
            case nodes.Unary("-", operand):
                return [operand]
            case nodes.Matrix(rows):
                return [element for row in rows for element in row]
            case Index(Name(name), arguments) if name in _KEEP_WHOLE:
                return list(arguments)
            case Index(Name(name) as picked_from) if self._lists_positions(name):
                return [picked_from]
        return []

    def _lists_positions(self, name: str) -> bool:
        values = self._usage.definitions.get(name, ())
        makers = [dotted_name(x.value) if isinstance(x, Index) else None for x in values]
        return bool(makers) and all(maker in ("randperm", "find") for maker in makers)

    def _counts(self, factor: nodes.Expression) -> bool:
        """A product of two parameters, such as seconds and a rate, says nothing of either."""
        if isinstance(factor, nodes.Number):
            return factor.text.isdigit()
        return not names_in(factor).isdisjoint(self._usage.counters)
