"""What one translation of a project hands on to the next."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import astuple
from pathlib import Path
from typing import Any

from pyport.syntax import nodes
from pyport.translate.inference.facts import Integers
from pyport.translate.inference.mentions import Mentions
from pyport.translate.inference.purposes import Purposes
from pyport.translate.inference.untracked import Untracked
from pyport.translate.reading.units import Unit
from pyport.translate.types import CLASSES, NUMBERS, TEXT, Type

_QUANTITIES = NUMBERS - {"logical"} | {"sparse"}


class Knowledge:
    """What values are used for, and what the examples showed at each site."""

    def __init__(self) -> None:
        self._integers: dict[Unit, Integers] = {}
        self._mentions: dict[Unit, Mentions] = {}
        self._purposes: dict[Unit, Purposes] = {}
        self._sites: dict[tuple[nodes.Node, str], int] = {}
        self._observations: Mapping[int, set[Any]] = {}
        self.untracked = Untracked()
        self.growing: set[tuple[Unit, str]] = set()
        """The variables that grew in an example."""
        self.unseen: defaultdict[nodes.Node, set[str]] = defaultdict(set)
        """The classes that a read could meet, though it did not in the examples."""
        self.asks_handles_for_outputs = False
        self.makes_objects = False
        self.strings: set[object] = set()
        """Empty while nothing makes arrays of strings."""
        self.given_arrays: set[str] = set()
        """The handles that are called with an array."""
        self.example_texts: set[str] = set()
        self.refused_by_handles: tuple[str, ...] = ()
        """The rarities that no example gave to the functions among the results."""
        self.remarks: set[str] = set()
        """Those on the original's runs of the examples."""
        self.has_fixed_values = False
        """Every run is the one that was watched: the code takes, draws and reads nothing."""
        self.is_cautious = False
        """A bolder translation did not match, so nothing is left to a guess."""
        self.has_domains = False
        """Some root, logarithm or power could be taken for real."""
        self.trusts_domains = False
        self.rounds_only_reals = True
        """What goes into `floor` or its kin is taken for real, if there were examples."""
        self.saved_variables: dict[Path, list[str]] = {}

    @property
    def has_fixed_sizes(self) -> bool:
        return self.untracked.has_fixed_sizes

    def integers(self, unit: Unit) -> Integers:
        if unit not in self._integers:
            self._integers[unit] = Integers(unit)
        return self._integers[unit]

    def mentions(self, unit: Unit) -> Mentions:
        if unit not in self._mentions:
            self._mentions[unit] = Mentions(unit)
        return self._mentions[unit]

    def purposes(self, unit: Unit) -> Purposes:
        def of_callee(name: str) -> Purposes | None:
            callee = unit.module.project.resolve(name, unit)
            return self.purposes(callee) if callee else None

        if unit not in self._purposes:
            self._purposes[unit] = Purposes(unit)
            self._purposes[unit].find(of_callee)
            # An option that is either a word or numbers has its class tested by `strcmp`.
            compared = unit.usage.hints.compared_with_text
            unit.usage.keep_classes_open({*filter(self._purposes[unit].is_quantity, compared)})
        return self._purposes[unit]

    def extent(self) -> tuple[object, ...]:
        """Changes whenever something is learnt."""
        marked = sum(len(each.nodes) for each in self._integers.values())
        flags = self.makes_objects, self.asks_handles_for_outputs
        counts = marked, len(self.growing), len(self.strings), sum(map(len, self.unseen.values()))
        return counts, flags, astuple(self.untracked)

    def site(self, node: nodes.Node, aspect: str) -> int:
        return self._sites.setdefault((node, aspect), len(self._sites))

    def seen(self, node: nodes.Node, aspect: str) -> set[Any] | None:
        """None where no example came by."""
        return self._observations.get(self._sites.get((node, aspect), -1))

    def missed(self, node: nodes.Node, aspect: str) -> bool:
        """Whether there were examples, and none of them came by."""
        return self.untracked.is_closed and self.seen(node, aspect) is None

    def take(self, observations: Mapping[int, set[Any]]) -> None:
        self._observations = observations
        self.untracked.close(set().union(*observations.values()))

    def refined(
        self, kind: Type, node: nodes.Node, aspect: str = "value", kept: Set[str] = frozenset()
    ) -> Type:
        """`kind`, with the classes that the examples showed and those `kept`, but never a size."""
        seen = self.seen(node, aspect) or set()
        classes = frozenset(seen & CLASSES)
        if "[]" in seen and classes:
            classes |= {"double"}
        if not classes or not classes <= kind.classes:
            return kind
        classes |= kind.classes & (self.unseen.get(node, set()) | kept)
        if kind.is_vague and self.untracked.admitted and classes & _QUANTITIES:
            classes |= self.untracked.admitted | {"double"}
        if classes == {"char"}:
            return kind if "several" in seen or self.untracked.admits_char_matrices else TEXT
        flat = "N-D" not in seen and not self.untracked.hides_nd_arrays
        return kind.but(
            classes=classes,
            shape=kind.shape or ((None, None) if flat else None),
            array=kind.array or classes == {"cell"},
            real=kind.real or not (self.untracked.holds_complex or kept),
        )
