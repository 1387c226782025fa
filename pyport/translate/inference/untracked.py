"""What may lie where types are not tracked: in cells, fields and globals, and behind handles.

With examples the world is closed. The arguments are checked on entry, so such a place can hold
an integer class, a sparse matrix or a third dimension only if the code or an example put one there.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from pyport.compat import rarities
from pyport.translate.types import INTEGERS, SPECIAL_CLASSES, Type

_CLASSES_OF = {
    rarities.MASK: {"logical"},
    rarities.INTEGER: INTEGERS,
    rarities.SINGLE: {"single"},
    rarities.SPARSE: {"sparse"},
}


@dataclass
class Untracked:
    is_closed: bool = False
    classes: frozenset[str] = frozenset()
    """Of the special ones."""
    given: frozenset[str] = frozenset()
    """The special classes that arguments may have."""
    holds_complex: bool = False
    holds_any_rank: bool = False
    makes_nd_arrays: bool = False
    takes_any_rank: bool = False
    has_fixed_sizes: bool = False
    """The code takes no arguments, so that its sizes are those that were watched."""
    shown: frozenset[str] = frozenset()
    """All that the examples showed: classes, and the remarks of `probes.value`."""
    admitted: frozenset[str] = frozenset()
    """The classes that arguments may hold wherever an example had numbers."""
    admits_pages: bool = False
    admits_char_matrices: bool = False
    ruled_out: tuple[str, ...] = ()
    """The rarities that are refused on entry."""

    def admit(self, kinds: Collection[str]) -> None:
        """Allow for those rarities, where the checks of the arguments leave the class open."""
        self.ruled_out = tuple(kind for kind in self.ruled_out if kind not in kinds)
        self.holds_complex |= rarities.COMPLEX in kinds
        self.admits_pages |= rarities.PAGED in kinds
        self.admits_char_matrices |= rarities.CHAR_MATRIX in kinds
        self.admitted = self.admitted.union(*(_CLASSES_OF.get(kind, ()) for kind in kinds))
        self.classes |= self.admitted & SPECIAL_CLASSES
        self.given |= self.admitted & SPECIAL_CLASSES

    def close(self, seen: Collection[Any]) -> None:
        """Start from all that the examples showed."""
        self.is_closed = True
        self.classes |= SPECIAL_CLASSES.intersection(seen)
        self.holds_complex |= "complex" in seen
        self.shown = frozenset(seen)

    @property
    def rarities_met(self) -> set[str]:
        """Those that the code may have handled in the examples."""
        by_class = {kind for kind, classes in _CLASSES_OF.items() if classes & self.shown}
        by_class.update([rarities.CHAR_MATRIX] * (self.shown >= {"char", "several"}))
        return by_class | self.shown & {rarities.COMPLEX, rarities.PAGED}

    @property
    def saw_nd_arrays(self) -> bool:
        return "N-D" in self.shown

    @property
    def expects_plain_numbers(self) -> bool:
        """Whether a special class could come only from code that no example reached."""
        return SPECIAL_CLASSES.isdisjoint(self.shown | self.given)

    def take_arguments(self, kinds: Collection[Type], *, are_padded: bool) -> None:
        """`are_padded`: one of them has more dimensions than its examples had."""
        within = [each for kind in kinds for each in (kind, *kind.parts)]
        is_open = any(kind.is_number and kind.shape is None for kind in within)
        self.takes_any_rank = is_open or are_padded or self.admits_pages
        self.makes_nd_arrays |= any(len(kind.shape or ()) > 2 for kind in within)
        self.holds_complex |= any(kind.is_double and not kind.real for kind in within)
        for kind in kinds:
            self.given |= kind.classes_within & SPECIAL_CLASSES
            if not kind.is_number and not kind.only("sparse"):
                self.classes |= kind.classes_within & SPECIAL_CLASSES

    def receive(self, kind: Type) -> None:
        """Note that a value of that type goes out of sight."""
        if self.is_closed and not kind.classes >= SPECIAL_CLASSES:
            self.classes |= kind.classes & SPECIAL_CLASSES
            self.holds_any_rank |= kind.is_number and not kind.is_2d

    def bounded(self, kind: Type) -> Type:
        """`kind`, without what nothing can have produced."""
        if not self.is_closed:
            return kind
        if kind.classes >= SPECIAL_CLASSES:
            kind = kind.but(classes=kind.classes - (SPECIAL_CLASSES - self.classes))
        may_be_nd = self.makes_nd_arrays and (self.holds_any_rank or not kind.is_vague)
        if kind.shape or may_be_nd or self.takes_any_rank or self.saw_nd_arrays:
            return kind
        return kind.but(shape=(None, None)) if kind.is_vague or kind.is_number else kind

    @property
    def hides_nd_arrays(self) -> bool:
        """Whether an array can have more dimensions than the examples showed it to have."""
        is_shown = self.saw_nd_arrays and self.has_fixed_sizes
        return self.takes_any_rank or (self.makes_nd_arrays and not is_shown)

    def as_number(self, kind: Type) -> Type:
        """The type of an operand of arithmetic. If it is text after all, Python raises."""
        if not (self.is_closed and kind.is_vague):
            return kind
        classes = kind.classes & (SPECIAL_CLASSES | {"double", "logical"})
        return kind.but(classes=classes, real=kind.real or not self.holds_complex)
