"""One pass over one workspace: the variables at the current statement, and how to name them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from pyport.syntax import nodes
from pyport.translate.code import Code, as_float, literal, vector
from pyport.translate.inference.expectations import is_passed_flat
from pyport.translate.inference.facts import Problem, Variable, Variables
from pyport.translate.inference.layouts import Layouts
from pyport.translate.reading.names import GLOBALS_MODULE, python_name
from pyport.translate.reading.units import Unit
from pyport.translate.types import ANY, EMPTY, Type, join

if TYPE_CHECKING:
    from pyport.translate.inference.program import Program
    from pyport.translate.language.local_functions import LocalFunction

# Beyond it, one origin stands for all, so that a long chain of branches takes linear time.
_MOST_ORIGINS = 8


class UnreachedError(Exception):
    """The statement needs a value that no path has produced so far."""


@dataclass
class Loop:
    node: nodes.Statement
    breaks: list[Variables] = field(default_factory=list)
    continues: list[Variables] = field(default_factory=list)


class Frame:
    def __init__(self, program: Program, unit: Unit) -> None:
        self.program = program
        self.unit = unit
        self.usage = unit.usage
        self.facts = program.facts[unit]
        self.integers = program.knowledge.integers(unit)
        self.mentions = program.knowledge.mentions(unit)
        self.purposes = program.knowledge.purposes(unit)
        self.variables: Variables = {}
        self.alive = True
        self.position = 0
        self.loops: list[Loop] = []
        self.attempts: list[list[Variables]] = []
        """For each enclosing `try`, the states in which it may be left."""
        self.ends: list[tuple[Code, int, int]] = []
        self.bound: frozenset[str] = frozenset()
        """The parameters of the anonymous functions being translated."""
        self.layouts = Layouts()
        self.local_functions: dict[str, LocalFunction] = {}
        self.allocated: dict[str, int] = {}
        """The arrays that the port makes to size at once, and up to where that size suffices."""
        self.nullable: set[str] = set()
        self.tested: set[nodes.Node] = set()
        """The expressions of which only the truth is wanted."""
        self.mixed: set[nodes.Node] = set()
        """The expressions whose class depends on the path that led to them."""
        self.stored_in_full: set[nodes.Node] = set()
        """The expressions whose value goes into a full array, and so need not stay sparse."""
        self.loaded = False
        """A `load` may have made variables that the text never assigns."""

    def value(self, node: nodes.Expression) -> Code:
        """The one value of an expression."""
        return self.program.expression(self, node)

    @property
    def required_arguments(self) -> int:
        defaults = self.unit.defaults
        defaulted = (k for k, name in enumerate(self.unit.parameters) if name in defaults.by_name)
        return int(min(defaults.first_optional, self.facts.fewest_arguments, *defaulted))

    @property
    def may_guess_scalars(self) -> bool:
        """Whether what the code uses as a scalar is taken for one where no example came by."""
        entry = self.program.entries.get(self.unit)
        return not (self.attempts or (entry and entry.widened))

    @property
    def volatile(self) -> set[str]:
        return (self.usage.globals | self.usage.persistents | self.unit.shared) - self.bound

    def is_volatile(self, name: str) -> bool:
        """Whether a call can change the variable."""
        usage = self.usage
        is_shared = name in usage.globals or name in usage.persistents or name in self.unit.shared
        return is_shared and name not in self.bound

    def forget_volatile(self) -> None:
        """After a call, a variable that it can reach may hold anything that any call leaves."""
        for name in self.volatile:
            kind = ANY
            if name in self.usage.persistents and name not in self.unit.shared:
                now = self.variables[name].type if name in self.variables else EMPTY
                kind = self.facts.lasting[name] = join(self.facts.lasting.get(name, EMPTY), now)
            self.variables[name] = Variable(kind)

    def is_variable(self, name: str) -> bool:
        return name in self.variables or self.is_volatile(name)

    def spelling(self, name: str) -> str:
        if name in self.usage.globals and name not in self.bound:
            return f"{GLOBALS_MODULE}.{python_name(name)}"
        if name in self.usage.persistents and name not in self.bound:
            return f"{self.unit.python_name}_{name}"
        return f"{name}_" if name in self.program.shadowing[self.unit] else python_name(name)

    def read(self, name: str) -> Code:
        variable = self.variables.get(name, Variable(ANY))
        kind = variable.type
        text = self.spelling(name)
        if variable.shifted:
            return Code(f"{text} + 1", kind)
        shares = frozenset() if kind.is_scalar or kind.is_text else frozenset({name})
        self.layouts.unite(name, variable.origins)
        ways = {self.facts.flat.get((name, origin)) for origin in variable.origins}
        # A proved row or column is handed to an anonymous function as a 1-D array.
        if (None not in ways or name in self.bound) and is_passed_flat(kind):
            return vector(text, kind, integers=True in ways).but(shares=shares)
        if not is_passed_flat(kind):
            # A loop may know less of it than any of its assignments does.
            self.layouts.keep_2d(name, variable.origins)
        return Code(text, kind, shares=shares)

    def bind(self, name: str, value: Code, parameter: str | None = None) -> str:
        """Note that the variable takes `value`, and spell that as the variable holds it."""
        if value.type.whole and (name in self.facts.floats or self.is_volatile(name)):
            value = as_float(value)
        if self.is_volatile(name):
            self.escape(value)
        definition = name, self.position
        self.layouts.values[definition].append(value)
        self.variables[name] = Variable(
            value.type, parameter=parameter, origins=frozenset({self.position})
        )
        if definition not in self.facts.flat:
            return value.text
        if self.facts.flat[definition]:
            return value.positions or f"{value.elements}.astype(int)"
        return value.flat or value.elements

    def retype(self, name: str, kind: Type) -> None:
        known = self.variables.get(name)
        self.variables[name] = Variable(kind, origins=known.origins) if known else Variable(kind)

    def keep_2d(self, name: str) -> None:
        if variable := self.variables.get(name):
            self.layouts.unite(name, variable.origins)
            self.layouts.keep_2d(name, variable.origins)

    def escape(self, value: Code) -> Code:
        """`value`, on its way to a place whose type is not tracked."""
        untracked = self.program.knowledge.untracked
        untracked.receive(value.type)
        if value.type.is_number and not value.type.real and self.unit in self.program.entries:
            untracked.holds_complex |= untracked.is_closed
        return as_float(value)

    def refuse(self, node: nodes.Node, reason: Exception) -> Code:
        """List a problem, and give the message with which the port raises there."""
        source = self.program.project.origins.get(node, self.unit.module.source)
        self.facts.problems.append(Problem(str(source.path), node.line, str(reason)))
        return literal(f"{source.path.name}:{node.line}: {reason}")

    def wants_integer(self, node: nodes.Node) -> bool:
        return node in self.integers.nodes

    def merged(self, states: Iterable[Variables]) -> Variables:
        """The variables where several paths meet."""
        first, *others = states
        result = dict(first)
        for other in others:
            changed = [name for name, known in other.items() if result.get(name) is not known]
            for name in (*changed, *result.keys() - other.keys()):
                result[name] = self._joined(name, result.get(name), other.get(name))
        return result

    def _joined(self, name: str, a: Variable | None, b: Variable | None) -> Variable:
        if a is None or b is None:
            return replace(a or b or Variable(ANY), maybe_unset=True)
        if a.type.whole != b.type.whole:
            self.facts.floats.add(name)
        if a.type.is_vague or b.type.is_vague:
            self.program.knowledge.untracked.receive((b if a.type.is_vague else a).type)
        parameter = a.parameter if a.parameter == b.parameter else None
        maybe_unset, origins = a.maybe_unset or b.maybe_unset, a.origins | b.origins
        if len(origins) > _MOST_ORIGINS:
            self.layouts.unite(name, origins)
            origins = frozenset({min(origins)})
        return Variable(join(a.type, b.type), maybe_unset, a.shifted, parameter, origins)

    def resume(self, states: list[Variables]) -> None:
        """Go on from where `states` meet. Without any, what follows is dead."""
        self.alive = bool(states)
        if states:
            self.variables = self.merged(states)

    @contextmanager
    def subscripting(self, base: Code, position: int, count: int) -> Iterator[None]:
        self.ends.append((base, position, count))
        try:
            yield
        finally:
            self.ends.pop()
