"""The exact type of a value, and whether a value keeps the promises of a type."""

from __future__ import annotations

from functools import reduce

import numpy as np

from pyport.compat.classes import Value, as_array, class_of, issparse, shape_of
from pyport.runs.values import Handle, Map, Opaque
from pyport.translate import types
from pyport.translate.types import Type, holding, join


def type_of(value: Value) -> Type:
    if isinstance(value, Map | Opaque) or hasattr(value, "matlab_class"):
        return types.OBJECT
    if isinstance(value, Handle) or (callable(value) and not issparse(value)):
        return types.HANDLE
    if isinstance(value, str):
        return types.TEXT
    if isinstance(value, dict):
        return reduce(
            lambda kind, name: kind.with_field(name, type_of(value[name])), value, types.STRUCT
        )
    name = "sparse" if issparse(value) else class_of(value)
    numbers = value.data if issparse(value) else as_array(value)
    is_real = numbers.dtype.kind in "biufU"
    kind = Type(frozenset({name}), getattr(value, "shape", None) or (1, 1), real=is_real)
    kind = kind.but(
        array=isinstance(value, np.ndarray) and name != "struct", whole=type(value) is int
    )
    if name == "cell" and numbers.size:
        return holding(kind, reduce(join, map(type_of, numbers.flat)))
    if kind.is_number and is_real:
        return kind.but(low=float(np.fmin.reduce(numbers.astype(float), axis=None, initial=np.inf)))
    return kind


def conforms(value: Value, kind: Type) -> bool:
    exact = type_of(value)
    if not exact.classes <= kind.classes or (kind.array and not isinstance(value, np.ndarray)):
        return False
    if kind.is_text or isinstance(value, str):
        return isinstance(value, str) and (kind.shape is None or kind.rows in (1, None))
    if kind.is_scalar and isinstance(value, np.ndarray):
        return False
    shape = exact.shape or shape_of(value)
    has_shape = kind.shape is None or (
        len(shape) == len(kind.shape)
        and all(n in (None, m) for n, m in zip(kind.shape, shape, strict=True))
    )
    is_vector = exact.is_vector or 0 in shape
    is_real = exact.real or not exact.is_number
    is_bounded = exact.low >= kind.low or not exact.is_number
    promised = (is_vector, kind.vector), (is_real, kind.real), (exact.whole, kind.whole)
    return has_shape and is_bounded and all(holds or not needed for holds, needed in promised)


def holds_flags(value: Value, is_switch: bool) -> bool:
    """Only zeros and ones, which may come as logicals or as numbers."""
    kind = type_of(value)
    is_enough = (kind.count or 0) > (0 if is_switch else 1)
    return kind.is_number and is_enough and bool(np.isin(value, (0, 1)).all())
