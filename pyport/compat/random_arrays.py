"""`rand`, `randn`, `randi` and `randperm`, with MATLAB's arguments and MATLAB's numbers."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import permutations
from .random_streams import RandStream
from .seeding import LEGACY_GENERATORS, legacy_control
from .stream import current_stream

Size = int | float | np.integer[Any]
Shape = tuple[int, ...]

_FLOAT_CLASSES: dict[str, np.dtype[Any]] = {
    "double": np.dtype(np.float64),
    "single": np.dtype(np.float32),
}
_CLASSES: dict[str, np.dtype[Any]] = {
    **_FLOAT_CLASSES,
    **{name: np.dtype(name) for name in ("int8", "uint8", "int16", "uint16", "int32", "uint32")},
    "logical": np.dtype(bool),
}


@overload
def rand() -> float: ...
@overload
def rand(size: Size, /, *sizes: Size) -> NDArray[np.float64]: ...
@overload
def rand(*args: Any) -> Any: ...
def rand(*args: Any) -> Any:
    """Uniform numbers: `rand()` is a float, `rand(3)` is 3×3 and `rand(m, 1)` is m×1."""
    return _floats(False, args) if args else current_stream().rand()


@overload
def randn() -> float: ...
@overload
def randn(size: Size, /, *sizes: Size) -> NDArray[np.float64]: ...
@overload
def randn(*args: Any) -> Any: ...
def randn(*args: Any) -> Any:
    """Standard normal numbers, sized as by `rand`."""
    return _floats(True, args) if args else current_stream().randn()


def randi(*args: Any) -> Any:
    """Whole numbers from 1 to `imax`, or within `[imin, imax]`, then sizes as for `rand`.

    They are `int` or `int64`, so that they can index, unless a class is named.
    """
    if args and isinstance(args[0], RandStream):
        with args[0].as_global():
            return randi(*args[1:])
    stream, (limits, *rest) = current_stream(), args
    low, high = _limits(limits)
    if not rest:
        return low + int((high - low + 1) * stream.rand())
    shape, dtype = _shape_and_class(tuple(rest), _CLASSES, np.dtype(np.int64))
    if dtype.kind in "biu" and (np.array([low, high]).astype(dtype) != [low, high]).any():
        raise ValueError(f"randi's range [{low}, {high}] does not fit in {dtype.name}.")
    offsets = ((high - low + 1) * stream.rands(math.prod(shape))).astype(np.int64)
    return _arrange(offsets + low, shape, dtype)


def randperm(*counts: Any) -> NDArray[np.int64]:
    """`randperm(n)` is 1..n in random order, as a 1-D array; `randperm(n, k)` is k of them."""
    if counts and isinstance(counts[0], RandStream):
        with counts[0].as_global():
            return randperm(*counts[1:])
    stream = current_stream()
    if len(counts) not in (1, 2):
        raise TypeError("randperm takes n, and optionally k.")
    n, k = _whole(counts[0], "randperm's n"), _whole(counts[-1], "randperm's k")
    if not 0 <= k <= n:
        raise ValueError(f"randperm needs 0 <= k <= n, but n is {n} and k is {k}.")
    if stream.has_permutations:
        return stream.next_permutation(n, k)
    if len(counts) == 1:
        return permutations.ascending_order(stream.rands(n)) + 1
    return permutations.sample(n, k, stream.rands(permutations.uniforms_for_sample(n, k)))


def _floats(normal: bool, args: tuple[Any, ...]) -> Any:
    if len(args) == 2 and type(args[0]) is type(args[1]) is int and args[0] >= 0 <= args[1]:
        # Loops draw a few numbers at a time, in less time than the other forms take to rule out.
        values = (current_stream().randns if normal else current_stream().rands)(args[0] * args[1])
        return values.reshape(args, order="F")
    if args and isinstance(args[0], RandStream):
        with args[0].as_global():
            return _floats(normal, args[1:])
    stream = current_stream()
    if args and isinstance(args[0], str) and args[0].lower() in LEGACY_GENERATORS:
        return legacy_control(stream, normal, *args)
    shape, dtype = _shape_and_class(args, _FLOAT_CLASSES, _FLOAT_CLASSES["double"])
    draw: Callable[[int], NDArray[Any]] = stream.randns if normal else stream.rands
    return _arrange(draw(math.prod(shape)), shape, dtype)


def _arrange(values: NDArray[Any], shape: Shape, dtype: np.dtype[Any]) -> Any:
    """`values` filled in column by column, or the only one where no size was given."""
    return values.astype(dtype, copy=False).reshape(shape, order="F")[()]


def _shape_and_class(
    args: tuple[Any, ...], classes: dict[str, np.dtype[Any]], default: np.dtype[Any]
) -> tuple[Shape, np.dtype[Any]]:
    if len(args) > 1 and isinstance(args[-2], str) and args[-2].lower() == "like":
        dtype = np.asarray(args[-1]).dtype
        # A Python int stands for a double.
        dtype = default if dtype == np.int64 else dtype
        if dtype != default and dtype not in classes.values():
            raise ValueError(f"Random numbers 'like' {dtype.name} are not supported.")
        return _shape(args[:-2]), dtype
    if args and isinstance(args[-1], str):
        if args[-1] not in classes:
            raise ValueError(f"The class must be one of {', '.join(classes)}, not {args[-1]!r}.")
        return _shape(args[:-1]), classes[args[-1]]
    return _shape(args), default


def _shape(sizes: tuple[Any, ...]) -> Shape:
    if len(sizes) == 1 and isinstance(sizes[0], tuple):
        # A NumPy shape, which unlike a MATLAB size may have fewer than two entries.
        sizes = sizes[0]
    elif len(sizes) == 1:
        vector = [sizes[0]] if isinstance(sizes[0], (int, float)) else np.ravel(sizes[0]).tolist()
        sizes = tuple(vector * 2 if len(vector) == 1 else vector or (0, 0))
    shape = [max(_whole(size, "A size"), 0) for size in sizes]
    while len(shape) > 2 and shape[-1] == 1:
        shape.pop()
    return tuple(shape)


def _limits(limits: Any) -> tuple[int, int]:
    ends = [limits] if type(limits) is int else np.ravel(limits).tolist()
    if len(ends) not in (1, 2):
        raise ValueError("randi's range must be imax or [imin, imax].")
    low = _whole(ends[0], "randi's imin") if len(ends) == 2 else 1
    high = _whole(ends[-1], "randi's imax")
    if not (low <= high and high - low < 2**53 and max(-low, high) <= 2**53):
        raise ValueError(f"randi's range [{low}, {high}] is empty or wider than 2^53.")
    return low, high


def _whole(value: Any, what: str) -> int:
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    array = np.asarray(value)
    if array.size == 1 and array.dtype.kind in "biuf" and float(array.item()).is_integer():
        return int(array.item())
    raise ValueError(f"{what} must be one whole number, not {value!r}.")
