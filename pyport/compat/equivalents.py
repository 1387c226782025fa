"""The same numbers in another form, for an argument that a port does not take as it is."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator

import numpy as np

from .classes import Value, as_array, cell_array, class_of, iscell, issparse, shape_of
from .sizes import isobject
from .sparse_storage import as_csc

NO_SINGLE = "no single for double"
SAME_STORAGE = "no full for sparse, or sparse for full"
INTEGERS_TOO = "any integer class for "
LOGICALS_TOO = "logical too for "
ANY_CLASS = "any class for "
"""These three start a remark that goes on with a list of parameters."""
OTHERWISE_GENERAL = "otherwise the general form"
GENERAL_IF_RAISING = f"{OTHERWISE_GENERAL}, also where NumPy raises"
GENERAL_PREFIX = "_general_"
"""With a port's name, that of the package beside it that holds its general form."""
_MOST_ELEMENTS_MADE_FULL = 10**7
_LARGEST_EXACT = 2**53


def equivalents(value: Value, name: str, remarks: Collection[str]) -> Iterator[Value]:
    """`remarks` say what the code could tell apart in the parameter `name`."""

    def is_listed(start: str, step: str = "") -> bool:
        lists = (x.removeprefix(start) for x in remarks if x.startswith(start))
        return any(name.removesuffix("_") + step in x.split(", ") for x in lists)

    def widened(part: Value, step: str = "") -> Value:
        is_taken = is_listed(INTEGERS_TOO, step) and _are_exact_integers(part)
        return part.astype(float) if is_taken else part

    if is_listed(ANY_CLASS) and not isobject(value):
        yield np.broadcast_to(0.0, shape_of(value))
    if is_listed(LOGICALS_TOO) and class_of(value) == "logical":
        value = value * 1.0
    if isinstance(value, dict):
        value = {field: widened(part, f".{field}") for field, part in value.items()}
    value = widened(value)
    # A general form computes in single, as the original does.
    widens = not {NO_SINGLE, OTHERWISE_GENERAL, GENERAL_IF_RAISING} & {*remarks}
    restores = SAME_STORAGE not in remarks
    yield (plain := _plain(value, widens, restores))
    if restores and getattr(plain, "ndim", 0) == 2 and plain.dtype.char in "dD?":
        yield as_csc(plain)


def _are_exact_integers(value: Value) -> bool:
    if not (isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "iu"):
        return False
    return bool((abs(value.astype(float)) < _LARGEST_EXACT).all())


def _plain(value: Value, widens: bool, fills: bool) -> Value:
    if isinstance(value, dict):
        return {name: _plain(part, widens, fills) for name, part in value.items()}
    if iscell(value):
        return cell_array((_plain(x, widens, fills) for x in value.ravel(order="F")), value.shape)
    if issparse(value):
        is_small = math.prod(value.shape) <= _MOST_ELEMENTS_MADE_FULL
        return as_array(value) if fills and is_small else value
    if widens and isinstance(value, np.ndarray | np.generic) and value.dtype.char in "fF":
        return value.astype(np.result_type(value.dtype, float))
    return value
