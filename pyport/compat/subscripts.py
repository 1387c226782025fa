"""From MATLAB's subscripts to NumPy's. `":"` is a colon, and a `range` counts from 1 too."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import numpy as np

from .classes import Array, Value, as_array, as_numbers, issparse
from .sparse_storage import entries

_NOT_POSITIVE = "Array indices must be positive integers or logical values."
_FEW = 12
_ALL = slice(None)
# NumPy takes as long to convert a Python number as to subtract it from a small array.
_ONE = np.array(1, np.intp)
_COUNTED = 2**14
_COUNTING = {kind: np.arange(1, _COUNTED + 1, dtype=kind) for kind in "dl"}


def is_colon(subscript: Value) -> bool:
    return isinstance(subscript, str) and subscript == ":"


def whole_number(subscript: Value) -> int:
    """The subscript if it is one whole number, and otherwise 0, which no subscript may be."""
    if type(subscript) is int:
        return subscript
    if type(subscript) is np.ndarray and subscript.size == 1 and subscript.dtype.kind == "f":
        subscript = subscript.item()
    if isinstance(subscript, float):
        return int(subscript) if subscript.is_integer() else 0
    return int(subscript) if isinstance(subscript, np.integer) else 0


def positions(subscript: Value, length: int) -> Array:
    """One subscript as 0-based integers, in the shape that it gives to a linear result."""
    if type(subscript) is np.ndarray:
        if subscript.dtype.kind in "fi":
            return zero_based(subscript if subscript.ndim == 2 else as_array(subscript))
    elif is_colon(subscript):
        return np.arange(length)[:, None]
    elif 0 < (at := whole_number(subscript)) < 2**53:
        return np.array(at - 1, np.intp, ndmin=2)
    elif type(subscript) is range:
        if subscript and min(subscript[0], subscript[-1]) < 1:
            raise IndexError(_NOT_POSITIVE)
        return np.arange(subscript.start - 1, subscript.stop - 1, subscript.step)[None]
    elif issparse(subscript) and subscript.dtype == bool:
        rows, columns, values = entries(subscript)
        return _laid_like((columns * subscript.shape[0] + rows)[values], subscript.shape)
    array = as_array(subscript)
    if array.dtype.kind == "b":
        return _laid_like(array.ravel("F").nonzero()[0], array.shape)
    return zero_based(as_numbers(array))


def _laid_like(found: Array, mask: tuple[int, ...]) -> Array:
    if mask in ((1, 1), (0, 0)):
        return found.reshape(found.size, found.size)
    return found[None] if mask[:-1] == (1,) else found[:, None]


def zero_based(numbers: Array) -> Array:
    """Positive whole numbers as 0-based integers of the same shape."""
    if (found := _looked_up(numbers, _COUNTED)) is not None:
        return found
    real = numbers.real if numbers.dtype.kind == "c" else numbers
    # On a small array, `argmin` takes a tenth of the time of `min`.
    if real.size and not real.item(real.argmin()) >= 1:
        raise IndexError(_NOT_POSITIVE)
    whole = real.astype(np.intp, copy=False)
    if whole is not numbers and np.count_nonzero(whole != numbers):
        raise IndexError(_NOT_POSITIVE)
    return whole - _ONE


def _looked_up(numbers: Array, length: int) -> Array | None:
    """`zero_based` of a few small numbers, if all lie within `length`, in a third of its time."""
    if numbers.size > 50 or (counting := _COUNTING.get(numbers.dtype.char)) is None or not length:
        return None
    # What is not among them comes out as a neighbour, or as the last.
    found = counting[: length - 1 if length < _COUNTED else -1].searchsorted(numbers)
    return found if counting[found].tobytes() == numbers.tobytes() else None


def reach(at: Array) -> int:
    """How long an axis must be to hold these positions."""
    return at.item(at.argmax()) + 1 if at.size else 0


def within(subscript: Value, length: int) -> Array:
    """Like `positions`, for reading: none may lie past the end."""
    if type(subscript) is np.ndarray and (found := _looked_up(subscript, length)) is not None:
        return found if found.ndim == 2 else as_array(found)
    at = positions(subscript, length)
    if reach(at) > length:
        raise beyond(at, length)
    return at


def reaching(subscript: Value, length: int) -> tuple[Array, int]:
    """For writing: the positions as a 1-D array, and the length that the axis then needs."""
    if type(subscript) is np.ndarray and (found := _looked_up(subscript, length)) is not None:
        return found.ravel("F"), length
    at = positions(subscript, length).ravel("F")
    return at, max(reach(at), length)


def is_list(subscript: Value) -> bool:
    """Whether it is an array that cannot stand for one number."""
    return type(subscript) is np.ndarray and subscript.size != 1


def beyond(at: Array, length: int) -> IndexError:
    return IndexError(f"Index {reach(at)} exceeds the array's bound of {length}.")


def few_in_matrix(
    shape: tuple[int, ...], subscripts: Sequence[Value]
) -> tuple[Sequence[int], Sequence[int]] | None:
    """The rows and the columns, where a few numbers pick a block inside a matrix."""
    if len(subscripts) != 2:
        place = single_element(shape, subscripts)
        return (place[:1], place[1:]) if place else None
    if not (rows := _few(subscripts[0], shape[0])):
        return None
    return (rows, columns) if (columns := _few(subscripts[1], shape[1])) else None


def few_places(
    shape: tuple[int, ...], subscripts: Sequence[Value]
) -> tuple[list[tuple[int, int]], tuple[int, int]] | None:
    """The column and the row of each of a few elements inside a matrix, and their block's shape."""
    if len(subscripts) == 1:
        at = _few(subscripts[0], shape[0] * shape[1])
        return ([divmod(each, shape[0]) for each in at], (len(at), 1)) if at else None
    if not (few := few_in_matrix(shape, subscripts)):
        return None
    rows, columns = few
    return list(itertools.product(columns, rows)), (len(rows), len(columns))


def _few(subscript: Value, length: int) -> Sequence[int] | None:
    if type(subscript) is range:
        is_within = 0 < len(subscript) <= _FEW and span(subscript, length)
        return range(subscript.start - 1, subscript.stop - 1, subscript.step) if is_within else None
    if type(subscript) is not np.ndarray:
        return [at - 1] if 0 < (at := whole_number(subscript)) <= length else None
    if subscript.size > _FEW or subscript.dtype.kind not in "fi":
        return None
    found = []
    for at in subscript.ravel("F").tolist():
        if not 0 < at <= length or at % 1:
            return None
        found.append(int(at) - 1)
    return found


def linear(shape: tuple[int, ...], at: Array) -> tuple[Array, ...]:
    """Column-major positions as an index into an array of that shape."""
    if len(shape) == 2:
        return np.divmod(at, shape[0] or 1)[::-1]
    return tuple(np.unravel_index(at, shape, order="F")) if at.size else (at,) * len(shape)


def single_element(shape: tuple[int, ...], subscripts: Sequence[Value]) -> tuple[int, ...] | None:
    """The NumPy index, where plain numbers pick one existing element."""
    if len(subscripts) == 1 and len(shape) == 2:
        at = subscripts[0] if type(subscripts[0]) is int else whole_number(subscripts[0])
        return divmod(at - 1, shape[0])[::-1] if 0 < at <= shape[0] * shape[1] else None
    if len(subscripts) != len(shape) or len(shape) < 2:
        return None
    place = []
    for axis, subscript in enumerate(subscripts):
        at = subscript if type(subscript) is int else whole_number(subscript)
        if not 0 < at <= shape[axis]:
            return None
        place.append(at - 1)
    return tuple(place)


def block_within(shape: tuple[int, ...], subscripts: Sequence[Value]) -> tuple[slice, ...] | None:
    """The NumPy slices, where numbers, colons and ranges pick a block inside a matrix or vector."""
    if len(subscripts) == 1 and type(subscripts[0]) is range and len(shape) == 2 and 1 in shape:
        subscripts = (1, *subscripts) if shape[0] == 1 else (*subscripts, 1)
    if len(subscripts) != len(shape):
        return None
    slices = tuple(map(span, subscripts, shape))
    return None if None in slices else slices  # type: ignore[return-value]


def span(subscript: Value, length: int) -> slice | None:
    """The NumPy slice, where a number, a colon or a range lies within an axis."""
    if type(subscript) is str:
        return _ALL if subscript == ":" else None
    if type(subscript) is not range:
        at = subscript if type(subscript) is int else whole_number(subscript)
        return slice(at - 1, at) if 0 < at <= length else None
    if not (subscript and 0 < subscript[0] <= length and 0 < subscript[-1] <= length):
        return None
    # Going down to the first element, a stop of -1 would mean the last.
    stop = subscript.stop - 1 if subscript.stop > 0 else None
    return slice(subscript.start - 1, stop, subscript.step)
