"""Kinds of value that a port may rule out where its expectations leave the class open."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

import numpy as np

from .classes import Value, issparse, parts_holding_values, shape_of
from .raising import AssumptionError

RULED_OUT = "elsewhere no "
"""Starts a remark for `expects`, which goes on with a list of the kinds."""
COMPLEX, MASK, INTEGER, SINGLE, SPARSE = "complex", "mask", "integer-class", "single", "sparse"
PAGED, CHAR_MATRIX = "N-D", "char-matrix"
OF_NUMBERS = (COMPLEX, MASK, PAGED, INTEGER, SINGLE, SPARSE)
RARITIES = (*OF_NUMBERS, CHAR_MATRIX)


def ruled_out(remarks: Collection[str]) -> frozenset[str]:
    lists = (each.removeprefix(RULED_OUT) for each in remarks if each.startswith(RULED_OUT))
    return frozenset(kind for listed in lists for kind in listed.split("/"))


def is_open(expected: object) -> bool:
    """Whether a value that meets it may be, or hold, one of any class."""
    if isinstance(expected, list | tuple):
        return is_open(expected[0])
    return not isinstance(expected, str) or expected.startswith(("any", "2-D", "cell", "struct"))


def rarities_in(value: Value, expected: object = None) -> Iterator[tuple[str, Value]]:
    """Those of which `expected` says nothing, each with the part of `value` that is one."""
    if isinstance(expected, tuple):
        expected = expected[0]
    if not is_open(expected):
        return
    if isinstance(value, dict):
        for name, part in value.items():
            yield from rarities_in(
                part, expected.get(name) if isinstance(expected, Mapping) else None
            )
    elif (dtype := getattr(value, "dtype", None)) is None:
        yield from [(COMPLEX, value)] * isinstance(value, complex)
    elif dtype.char in "OV":
        inner = expected[0] if isinstance(expected, list) else None
        for parts in parts_holding_values(np.asarray(value)):
            for part in parts.flat:
                yield from rarities_in(part, inner)
    elif dtype.char != "d" or value.ndim > 2 or issparse(value):
        yield from ((kind, value) for kind in _kinds_of(value))


def vouched(value: Value, builtin: str, doubts: str) -> Value:
    """`value`, unless it is of a kind on which that builtin may differ from the original."""
    is_numbers = hasattr(value, "dtype") and value.dtype.char != "d"
    kinds = {*_kinds_of(value), *[MASK] * (value.dtype.kind == "b")} if is_numbers else set()
    if found := kinds & {*doubts.split("/")}:
        raise AssumptionError(
            f"this port assumes that {builtin} is given no {min(found)} values. "
            "Port it again with such an input among the examples."
        )
    return value


def _kinds_of(numbers: Value) -> list[str]:
    dtype = numbers.dtype
    found = {
        COMPLEX: dtype.kind == "c",
        MASK: dtype.kind == "b" and numbers.size > 1,
        PAGED: len(shape_of(numbers)) > 2,
        INTEGER: dtype.kind in "iu",
        SINGLE: dtype.char in "fF",
        SPARSE: issparse(numbers),
        CHAR_MATRIX: dtype.kind == "U" and shape_of(numbers)[0] > 1,
    }
    return [kind for kind, is_so in found.items() if is_so]
