"""How ports hold MATLAB values, and the conversions that every general helper starts and ends with.

| MATLAB | Python |
|---|---|
| numeric, logical | an ndarray of two or more dimensions; with one element, also a scalar |
| double | `float64`, `complex128`, or a Python `int`, `float` or `complex` |
| sparse | `scipy.sparse.csc_array` |
| char row, `''` | `str`; any other char array is an ndarray of `U1` |
| string, string array | an ndarray of `StringDType` |
| cell | an ndarray of `object` |
| 1×1 struct | `dict`; any other struct array is a structured ndarray of `object` fields |
| function handle | a callable |
"""

from __future__ import annotations

import functools
import math
import sys
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .sparse_kernels import made_full

Value: TypeAlias = Any
Array: TypeAlias = NDArray[Any]

REAL_DOUBLES = frozenset({float, int, np.float64})
"""The types of a real double scalar."""
DTYPES = {"double": "float64", "single": "float32", "logical": "bool"}
INTEGER_LIMITS: dict[type, tuple[int, int]] = {
    np.dtype(code).type: (np.iinfo(code).min, np.iinfo(code).max) for code in "bBhHiIlLqQ"
}

# `dtype.name` is too slow to ask for in a loop.
_CLASS_BY_TYPE: dict[type, str] = {
    **dict.fromkeys((*REAL_DOUBLES, complex, np.complex128), "double"),
    **dict.fromkeys((np.float32, np.complex64), "single"),
    **dict.fromkeys((bool, np.bool_), "logical"),
    **dict.fromkeys((str, np.str_), "char"),
    **dict.fromkeys((dict, np.void), "struct"),
    **{kind: np.dtype(kind).name for kind in INTEGER_LIMITS},
    np.object_: "cell",
}
_SCALARS = (float, complex, bool, np.number, np.bool_)
_REAL_SCALARS = frozenset({*REAL_DOUBLES, *INTEGER_LIMITS, np.float32, bool, np.bool_})
_SINGLE, _DOUBLE = np.dtype(np.float32), np.dtype(np.float64)
# Adding this and truncating rounds halves away from zero. A half itself would round this up too.
_ALMOST_HALF = math.nextafter(0.5, 0)


class _SparseTypes(dict[type, bool]):
    def __missing__(self, kind: type) -> bool:
        # Nothing can be sparse before SciPy is loaded, and loading it is slow.
        sparse = sys.modules.get("scipy.sparse")
        self[kind] = sparse is not None and issubclass(kind, (sparse.sparray, sparse.spmatrix))
        return self[kind]


_SPARSE_TYPES = _SparseTypes()
is_sparse_type = _SPARSE_TYPES.__getitem__


def issparse(value: Value) -> bool:
    return _SPARSE_TYPES[type(value)]


def iscell(value: Value) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind == "O"


def isstruct(value: Value) -> bool:
    return isinstance(value, dict) or (isinstance(value, np.ndarray) and value.dtype.kind == "V")


def ischar(value: Value) -> bool:
    return isinstance(value, str) or (isinstance(value, np.ndarray) and value.dtype.kind == "U")


def isstring(value: Value) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind == "T"


def class_of(value: Value) -> str:
    """What MATLAB's `class` says."""
    if name := _CLASS_BY_TYPE.get(type(value)):
        return name
    if isinstance(dtype := getattr(value, "dtype", None), np.dtype):
        return "string" if dtype.kind == "T" else _CLASS_BY_TYPE.get(dtype.type) or dtype.name
    if isinstance(value, str | dict):
        return "char" if ischar(value) else "struct"
    return str(getattr(value, "matlab_class", "function_handle" if callable(value) else "double"))


def shape_of(value: Value) -> tuple[int, ...]:
    """MATLAB's size: at least two lengths, and no trailing ones beyond those."""
    if isinstance(value, str):
        return (1, len(value)) if value else (0, 0)
    if value is None:
        raise NameError("an argument or variable is used that has no value")
    shape = getattr(value, "shape", ())
    return shape if len(shape) == 2 else trimmed(shape) if shape else (1, 1)


def trimmed(shape: Sequence[int]) -> tuple[int, ...]:
    lengths = tuple(shape)
    while len(lengths) > 2 and lengths[-1] == 1:
        lengths = lengths[:-1]
    return lengths + (1,) * (2 - len(lengths))


def as_array(value: Value) -> Array:
    """Any value as a full ndarray of MATLAB's shape, without copying. 1-D becomes a column."""
    if isinstance(value, np.ndarray):
        if value.ndim == 2 or (value.ndim > 2 and value.shape[-1] != 1):
            return value
        return value[:, None] if value.ndim == 1 else value.reshape(trimmed(value.shape))
    if (kind := type(value)) in REAL_DOUBLES:
        return np.array(float(value), ndmin=2)
    if _SPARSE_TYPES[kind]:
        return made_full(value) if value.format == "csc" else as_array(value.toarray())
    if isinstance(value, _SCALARS):
        return np.array(value, ndmin=2)
    if isinstance(value, int):
        return np.array(float(value), ndmin=2)
    if isinstance(value, str):
        return np.array(value, ndmin=2).view("U1") if value else np.empty((0, 0), "U1")
    if isinstance(value, dict):
        return struct_array([value], list(value), (1, 1))
    return cell_array([value], (1, 1))


def as_numbers(value: Value) -> Array:
    """Like `as_array`, for arithmetic: logical and char become double."""
    array = value if type(value) is np.ndarray and value.ndim == 2 else as_array(value)
    if array.dtype.kind in "fciu":
        return array
    if array.dtype.kind == "U":
        return array.view(np.uint32).astype(float)
    if array.dtype.kind == "b":
        return array.astype(float)
    raise TypeError(f"expected numbers, not a {class_of(value)}")


def as_scalar(value: Value) -> Any:
    """The one number in `value`."""
    if isinstance(value, (int, float)):
        return value
    array = as_numbers(value)
    if array.size != 1:
        raise ValueError(f"expected a scalar, not {'×'.join(map(str, array.shape))} values")
    return array[0, 0]


def as_int(value: Value) -> int:
    """The one whole number in `value`."""
    if type(value) is int:
        return value
    number = value if type(value) is float else as_scalar(value)
    if number != (whole := int(number.real)):
        raise ValueError(f"expected a whole number, not {number}")
    return whole


def as_chars(codes: Array) -> Array:
    """Character codes as an array of `U1`."""
    return codes if codes.dtype.kind == "U" else cast(codes.real, np.uint32).view("U1")


def letters_of(chars: Array) -> str:
    """Row by row. Unlike NumPy's own conversions, this keeps `char(0)`."""
    return chars.tobytes().decode("utf-32-le", "surrogatepass")


def are_texts(items: list[Value]) -> bool:
    """Whether each is a `str`. Joining them is three times as quick as asking for their types."""
    try:
        "".join(items)
    except TypeError:
        return False
    return True


def tidy(array: Array) -> Value:
    """An ndarray as ports hold it: a char row is a `str` and one struct a `dict`."""
    array = as_array(array)
    if array.dtype.kind not in "UV":
        return array
    if array.dtype.kind == "U" and (array.shape[:-1] == (1,) or array.shape == (0, 0)):
        return letters_of(array)
    if array.dtype.kind == "V" and array.size == 1:
        return dict(zip(array.dtype.names or (), array.item(), strict=True))
    return array


def simplify(array: Array) -> Value:
    """Like `tidy`, and one number becomes a scalar."""
    return array.flat[0] if array.size == 1 and array.dtype.kind in "biufc" else tidy(array)


def narrowed(array: Array) -> Array:
    """Without its imaginary part if that is zero throughout, as after any MATLAB operation."""
    is_real = array.dtype.kind == "c" and not np.count_nonzero(array.imag)
    return array.real.copy() if is_real else array


def cast(values: Array, dtype: Any) -> Array:
    """`values` in that dtype. Integers round halves away from zero and saturate, and NaN is 0."""
    target = np.dtype(dtype)
    if target.kind == "f" and values.dtype.kind == "c":
        return values.astype(np.result_type(target, np.complex64))
    if target.kind not in "iu" or values.dtype == target or values.dtype.kind == "b":
        return values.astype(target)
    low, high = INTEGER_LIMITS[target.type]
    if values.dtype.kind in "iu":
        own_low, own_high = INTEGER_LIMITS[values.dtype.type]
        return np.minimum(np.maximum(values, max(low, own_low)), min(high, own_high)).astype(target)
    if values.dtype.kind == "c" and np.count_nonzero(values.imag):
        raise NotImplementedError("complex values of an integer class are not supported")
    reals = values.real.astype(float, copy=False)
    rounded = np.asarray(np.copysign(_ALMOST_HALF, reals))
    rounded += reals
    rounded[np.isnan(rounded)] = 0
    # The largest 64-bit integers are no doubles, so clipping stops short of them.
    too_large = rounded >= float(high) if high > 2**53 else None
    rounded.clip(float(low), float(high) if too_large is None else math.nextafter(high, 0), rounded)
    result = rounded.astype(target)
    if too_large is not None:
        result[too_large] = high
    return result


def saturated(number: float, kind: type) -> Any:
    """What `cast` makes of one Python number, as a scalar of an integer type."""
    low, high = INTEGER_LIMITS[kind]
    if not low < number < high:
        return kind(high if number > 0 else low if number < 0 else 0)
    return kind(
        number if type(number) is int else int(number + math.copysign(_ALMOST_HALF, number))
    )


def cast_scalar(number: Value, kind: type) -> Any:
    """What `cast` makes of a real scalar of any class."""
    if kind in INTEGER_LIMITS:
        return saturated(int(number) if isinstance(number, np.integer) else float(number), kind)
    return kind(number)


def is_real_scalar(value: Value) -> bool:
    return type(value) in _REAL_SCALARS


def result_dtype(*arrays: Array) -> np.dtype[Any]:
    """The real dtype of arithmetic on these: an integer wins over single, single over double."""
    result: np.dtype[Any] = _DOUBLE
    for array in arrays:
        if array.dtype.kind in "iu":
            return array.dtype
        if array.dtype.char in "fF":
            result = _SINGLE
    return result


def aligned(*arrays: Array) -> list[Array]:
    """With trailing dimensions added, so that NumPy broadcasts them as MATLAB does."""
    if len(arrays) == 2 and arrays[0].ndim == arrays[1].ndim:
        return list(arrays)
    rank = max(array.ndim for array in arrays)
    return [array.reshape(array.shape + (1,) * (rank - array.ndim)) for array in arrays]


def cell_array(items: Iterable[Value], shape: Sequence[int] | None = None) -> Array:
    """A cell array of `items`, given in column-major order; a row unless `shape` says otherwise."""
    flat = np.fromiter(items, dtype=object)
    return flat.reshape(shape or ((1, -1) if flat.size else (0, 0)), order="F")


def struct_array(
    items: Sequence[dict[str, Value]], names: Sequence[str], shape: Sequence[int]
) -> Array:
    """A struct array of `items`, given in column-major order."""
    flat = np.empty(len(items), _struct_dtype(tuple(names)))
    for at, item in enumerate(items):
        flat[at] = tuple([item[name] for name in names])
    return flat.reshape(shape, order="F").copy()


@functools.lru_cache(256)
def _struct_dtype(names: tuple[str, ...]) -> np.dtype[Any]:
    return np.dtype([(name, object) for name in names])


def only_reals(value: Value, builtin: str) -> Value:
    """`value`, for what would drop or misread an imaginary part."""
    if np.iscomplexobj(value) and np.any(as_array(value).imag):
        raise ValueError(f"The input of {builtin} must be real.")
    return value


def parts_holding_values(array: Array) -> list[Array]:
    """A cell array itself, or a view of each field of a struct array."""
    return [array] if iscell(array) else [array[name] for name in array.dtype.names or ()]


def size_arguments(arguments: Sequence[Value], *, in_parts: bool = False) -> tuple[int, ...]:
    """The shape that `zeros(n)`, `zeros(m, n, …)` or `zeros([m n …])` asks for.

    With `in_parts`, it may be given as `m, [n p]`.
    """
    lengths = []
    for each in arguments:
        is_number = type(each) in REAL_DOUBLES
        listed = [each] if is_number else as_numbers(each).ravel().tolist() or [0]
        if len(listed) > 1 and len(arguments) > 1 and not in_parts:
            raise ValueError("Size inputs must be scalar.")
        for length in listed:
            lengths.append(max(as_int(length), 0))
    return trimmed(lengths * 2 if len(lengths) == 1 else lengths)


def as_held(value: Value) -> Value:
    """`value` for a place whose type is not tracked: NumPy would take an `int` for an integer."""
    return float(value) if type(value) is int else value
