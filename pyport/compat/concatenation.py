"""Square and curly brackets, for parts of any class."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np

from .classes import (
    REAL_DOUBLES,
    Array,
    Value,
    aligned,
    as_array,
    as_chars,
    as_int,
    cast,
    cell_array,
    iscell,
    issparse,
    isstring,
    result_dtype,
    shape_of,
    tidy,
)
from .sparse_storage import SMALL, Sparse, as_csc, from_full

_LOGICALS = frozenset({bool, np.bool_})
_ARRAYS = frozenset({np.ndarray})
_TEXTS = frozenset({str})
_DOUBLES = frozenset({np.dtype(float), np.dtype(complex)})


def horzcat(*parts: Value) -> Value:
    """`[a, b, …]`."""
    if parts and isinstance(parts[0], str) and all(map(_is_text, parts)):
        return "".join(parts)
    return _join(parts, 1)


def vertcat(*parts: Value) -> Value:
    """`[a; b; …]`."""
    return _join(parts, 0)


def cat(dimension: Value, *parts: Value) -> Value:
    return _join(parts, as_int(dimension) - 1)


def block(*rows: Sequence[Value]) -> Value:
    """`[a, b; c, d]`."""
    if len(set(map(len, rows))) == 1 and set(map(type, chain(*rows))) <= REAL_DOUBLES and rows[0]:
        return np.array(rows, float)
    if any(map(issparse, chain(*rows))) and _are_small_doubles(list(chain(*rows))):
        # Made sparse once, and not row by row.
        return from_full(block(*[list(map(as_array, row)) for row in rows]))
    return vertcat(*[horzcat(*row) for row in rows])


def _are_small_doubles(parts: list[Value]) -> bool:
    """Matrices with elements, which are joined alike whether they are sparse or full."""
    count = 0
    for part in parts:
        if not (type(part) is np.ndarray or issparse(part)) or part.dtype.char != "d":
            return False
        if part.ndim != 2 or not (size := math.prod(part.shape)):
            return False
        count += size
    return count <= 4 * SMALL


def cells(*rows: Sequence[Value]) -> Array:
    """`{a, b; c, d}`."""
    return _join(list(map(cell_array, rows)), 0) if len(rows) > 1 else cell_array(chain(*rows))


def _join(parts: Sequence[Value], axis: int) -> Value:
    types = set(map(type, parts))
    if parts and axis < 2 and (types <= REAL_DOUBLES or types <= _LOGICALS):
        numbers = np.array(parts, float if types <= REAL_DOUBLES else bool)
        return numbers[None] if axis else numbers[:, None]
    if types == _ARRAYS and axis < 2 and _line_up(parts, axis):
        return np.concatenate(parts, axis)
    if types == _TEXTS and axis == 0 and len(parts) > 1 and len(set(map(len, parts))) == 1:
        return np.array(parts)[:, None].view("U1") if parts[0] else ""
    if any(map(issparse, parts)):
        return _join_sparse(parts, axis)
    arrays = _as_arrays(parts)
    arrays = [array for array in arrays if array.shape != (0, 0)] or arrays[:1]
    try:
        return tidy(np.concatenate(arrays, axis))
    except ValueError:
        return _join_unlike(arrays, axis)


def _line_up(arrays: Sequence[Array], axis: int) -> bool:
    """Whether they are matrices of doubles that NumPy joins as MATLAB does."""
    across = arrays[0].shape[1 - axis : 2 - axis]
    for array in arrays:
        if array.ndim != 2 or array.dtype.char != "d" or array.shape[1 - axis] not in across:
            return False
    return across != (0,)


def _join_unlike(arrays: list[Array], axis: int) -> Value:
    """MATLAB passes over empty parts that do not fit, and adds dimensions as it needs them."""
    if not arrays:
        return np.zeros((0, 0))
    if len({_across(array, axis) for array in arrays}) > 1:
        arrays = [array for array in arrays if array.size] or [np.zeros((0, 0), arrays[0].dtype)]
    if len({_across(array, axis) for array in arrays}) > 1:
        raise ValueError("Dimensions of arrays being concatenated are not consistent.")
    *arrays, _ = aligned(*arrays, np.empty((0,) * (axis + 1)))
    return tidy(np.concatenate(arrays, axis))


def _as_arrays(parts: Sequence[Value]) -> list[Array]:
    """The parts as arrays of the class that they have when joined."""
    arrays = list(map(as_array, parts))
    dtypes = {array.dtype for array in arrays}
    if len(dtypes) < 2 or dtypes == _DOUBLES:
        return arrays
    if any(map(isstring, parts)):
        from .string_arrays import as_strings

        return list(map(as_strings, parts))
    if any(map(iscell, arrays)):
        kept = (part for part in parts if iscell(part) or 0 not in shape_of(part) or _is_text(part))
        return [as_array(part) if iscell(part) else cell_array([part]) for part in kept]
    kinds = {dtype.kind for dtype in dtypes}
    if "V" in kinds:
        return _with_same_fields(arrays)
    if "U" in kinds:
        return list(map(as_chars, arrays))
    dtype = result_dtype(*arrays)
    return [cast(array, dtype) for array in arrays]


def _is_text(part: Value) -> bool:
    return isinstance(part, str)


def _across(array: Array, axis: int) -> tuple[tuple[int, int], ...]:
    return tuple(
        (at, length) for at, length in enumerate(array.shape) if at != axis and length != 1
    )


def _with_same_fields(arrays: list[Array]) -> list[Array]:
    arrays = [array for array in arrays if array.size] or [a for a in arrays if a.dtype.kind == "V"]
    return [in_field_order(array, arrays[0].dtype) for array in arrays]


def in_field_order(structs: Array, dtype: np.dtype[Any]) -> Array:
    """`structs` with the same fields in the order of `dtype`."""
    if structs.dtype.kind != "V" or dtype.kind != "V":
        raise TypeError("Structs cannot be put in one array with other values.")
    if set(structs.dtype.names or ()) != set(dtype.names or ()):
        raise TypeError("Structs must have the same fields to be put in one array.")
    result = np.empty(structs.shape, dtype=dtype)
    for name in dtype.names or ():
        result[name] = structs[name]
    return result


def _join_sparse(parts: Sequence[Value], axis: int) -> Sparse:
    from scipy import sparse

    if axis > 1:
        raise ValueError("Sparse matrices have only two dimensions.")
    parts = [part for part in parts if 0 not in shape_of(part)] or parts[:1]
    if sum(math.prod(shape_of(part)) for part in parts) <= 4 * SMALL:
        return from_full(np.concatenate(list(map(as_array, parts)), axis))
    return as_csc((sparse.vstack, sparse.hstack)[axis](list(map(as_csc, parts))))
