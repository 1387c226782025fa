"""What a first, general translation reports while it runs on the examples."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import Any

import numpy as np

from pyport import compat
from pyport.compat.classes import REAL_DOUBLES, Value, shape_of
from pyport.compat.plot_handles import is_graphics

LAYOUTS = frozenset({"one", "array", "row", "column", "matrix"})
COMPLEX_STORE = "complex store"
_VECTORS = {(True, False): "row", (False, True): "column"}
seen: defaultdict[int, set[Any]] = defaultdict(set)
"""For each site, all that it has seen."""


def value(site: int, result: Value) -> Value:
    if type(result) is float:
        seen[site].update(("double", "one"))
    elif is_graphics(result):
        seen[site].add("graphics")
    elif isinstance(result, np.ndarray) and result.shape == (0, 0) and result.dtype == float:
        # `[]` stands in for anything.
        seen[site].add("[]")
    elif result is not None:
        name = "object" if compat.isobject(result) else compat.class_of(result)
        seen[site].add("sparse" if compat.issparse(result) else name)
        dtype = getattr(result, "dtype", None)
        if isinstance(result, complex) or (dtype is not None and dtype.kind == "c"):
            seen[site].add("complex")
        if (shape := shape_of(result)) != (1, 1):
            layout = _VECTORS.get((shape[0] == 1, shape[1] == 1), "matrix")
            seen[site].update(("array", "matrix" if 0 in shape else layout))
        else:
            seen[site].add("one")
        if getattr(result, "ndim", 0) > 2:
            seen[site].update(("N-D", f"rank {result.ndim}"))
        if dtype is not None and dtype.kind in "UV":
            seen[site].add("several")
    return result


def product(site: int, a: Value, b: Value) -> Value:
    left, right = shape_of(a), shape_of(b)
    if left[-1] != right[0] or len(left + right) > 4:
        seen[site].add("scaling")
    for side, shape in (("left", left), ("right", right)):
        seen[site].add(side if shape == (1, 1) else f"{side} array")
    return compat.mtimes(a, b)


def store(site: int, function: Any, target: Value, subscripts: Any, stored: Value) -> Value:
    before = None if target is None else shape_of(target)
    result = function(target, subscripts, stored)
    seen[site].add(
        "within" if before == shape_of(result) and not _is_void(subscripts) else "growth"
    )
    if getattr(result, "dtype", None) == np.complex128:
        seen[site].add(COMPLEX_STORE)
    return result


def _is_void(subscripts: Any) -> bool:
    """`x(n + 1:m) = NaN` stores nothing where m is n, and so shows nothing about other inputs."""
    listed = subscripts if isinstance(subscripts, tuple) else (subscripts,)
    return any(isinstance(each, range) and not each for each in listed)


def size(site: int, operand: Value) -> Value:
    seen[site].add("scalar" if shape_of(operand) == (1, 1) else "array")
    return operand


def printed(site: int, number: Value) -> Value:
    one = number.item() if isinstance(number, np.ndarray) and number.size == 1 else number
    if not isinstance(one, str):
        seen[site].add("finite" if type(one) in REAL_DOUBLES and math.isfinite(one) else "other")
    return number


def contents(site: int, loaded: Value) -> Value:
    """Like `value`, also for all that lies inside."""
    parts: Any = loaded.values() if isinstance(loaded, dict) else ()
    if isinstance(loaded, np.ndarray) and loaded.dtype.hasobject:
        parts = (x for name in loaded.dtype.names or [...] for x in loaded[name].flat)
    for part in parts:
        contents(site, part)
    return value(site, loaded)


def mask(site: int, flags: Value, array: Value, axis: int | None) -> Value:
    """`axis` is None where the mask is the only subscript."""
    shape = shape_of(array)
    length = math.prod(shape) if axis is None else (*shape, 1, 1)[axis]
    is_alike = axis is None and shape_of(flags) == shape
    seen[site].add("alike" if is_alike else "whole" if np.size(flags) == length else "short")
    return flags
