"""The state of one comparison: its rules, and what it has found so far."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pyport.compare.rules import Rules
from pyport.compare.values import compare_values
from pyport.compare.verdict import Agreement, Aspect, Finding
from pyport.runs.run import Noise
from pyport.runs.values import Array, Value


@dataclass
class Comparison:
    rules: Rules = field(default_factory=Rules)
    noise: Noise | None = None
    observe: Callable[[str, Array, Array], None] | None = None
    """If set, it is shown each pair of float arrays in place of their being judged."""
    is_script: bool = False
    """A script's handles are listed and its None is [], at any depth. What is returned is exact."""
    called: set[str] = field(default_factory=set)
    """The function handles that are compared by what they give."""
    findings: list[Finding] = field(default_factory=list)
    agreements: list[Agreement] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def values(self, subject: str, original: Value, port: Any, aspect: Aspect = "value") -> None:
        """Compare a MATLAB value with whatever the port has for it, and record the result."""
        compare_values(self, aspect, subject, original, port)

    def add(self, result: Finding | Agreement) -> None:
        if isinstance(result, Finding):
            self.findings.append(result)
        else:
            self.agreements.append(result)

    def note(self, text: str) -> None:
        self.notes.append(text)

    def trial(self) -> Comparison:
        """An empty comparison under the same rules, for trying one reading before another."""
        return Comparison(self.rules, self.noise)


def agree(original: Value, port: Any, rules: Rules | None = None) -> bool:
    """Whether two values match."""
    comparison = Comparison(rules or Rules())
    comparison.values("", original, port)
    return not comparison.findings
