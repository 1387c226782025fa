"""Convolution, by whichever of several ways of adding up the same products is quickest."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .classes import Array, Value, aligned
from .dimensions import as_floats, choice, elements, finished, is_vector, keeps_single, lying_like
from .growth import padded

# NumPy has unrolled loops for so many real weights.
_QUICK_ROWS = range(2, 12)
# About as many as take the time that NumPy needs to start on one weight of a kernel.
_PRODUCTS_PER_WEIGHT = 8000
_FEW_PLACES = 2
_MANY_WEIGHTS, _ROWS_AT_ONCE = 16, 16


def _part(full: Array, a: Sequence[int], b: Sequence[int], shape: str) -> Array:
    """The part of the full convolution of arrays with those shapes that `shape` names."""
    shape = choice(shape, "full", "same", "valid")
    if shape == "full":
        return full
    pairs = zip(a, b, strict=True)
    if shape == "same":
        return full[tuple([slice(n // 2, n // 2 + m) for m, n in pairs])]
    return full[tuple([slice(n - 1, m) for m, n in pairs])]


@keeps_single
def conv(u: Value, v: Value, shape: str = "full") -> Array:
    a, b = as_floats(u), as_floats(v)
    if not (is_vector(a) and is_vector(b)):
        raise ValueError("conv needs two vectors")
    result = _part(np.convolve(a.ravel(), b.ravel()), [a.size], [b.size], shape)
    longer = a if a.size > b.size or choice(shape, "full", "same", "valid") != "full" else b
    return finished(lying_like(result, longer))


@keeps_single
def convn(x: Value, kernel: Value, shape: str = "full") -> Array:
    a, b = aligned(as_floats(x), as_floats(kernel))
    if shape != "full" and choice(shape, "full", "same", "valid") == "valid":
        lengths = [max(m - n + 1, 0) for m, n in zip(a.shape, b.shape, strict=True)]
        if not math.prod(lengths):
            return finished(np.zeros(lengths))
        if math.prod(lengths) * _FEW_PLACES < b.size:
            return finished(_convolved_by_places(a, b, lengths))
    small, large = (a, b) if a.size <= b.size else (b, a)
    lengths = [max(m + n - 1, 0) for m, n in zip(small.shape, large.shape, strict=True)]
    full = _convolved_flat(small, large, lengths)
    if full is None and _suits_matrices(small, large):
        full = _convolved_by_matrices(small, large)
    if full is None:
        is_real = "c" not in (small.dtype.kind, large.dtype.kind)
        # An infinite weight would meet the padding between the rows.
        by_rows = (
            is_real and small.size and small.shape[-1] in _QUICK_ROWS and np.isfinite(small).all()
        )
        full = (_convolved_by_rows if by_rows else _convolved_by_weights)(small, large, lengths)
    return finished(_part(full, a.shape, b.shape, shape))


def _windows(counts: Sequence[int], shape: Sequence[int]) -> Iterator[tuple[slice, ...]]:
    """Each place of a window of that shape, moved so many times along the leading axes."""
    pairs = zip(counts, shape, strict=False)
    return itertools.product(*([slice(k, k + n) for k in range(m)] for m, n in pairs))


def _convolved_by_places(array: Array, kernel: Array, lengths: list[int]) -> Array:
    """The valid part alone, for a kernel that nearly fills the array."""
    weights = np.flip(kernel).ravel()
    sums = [array[window].ravel() @ weights for window in _windows(lengths, kernel.shape)]
    return np.array(sums, np.result_type(array, kernel)).reshape(lengths)


def _suits_matrices(small: Array, large: Array) -> bool:
    """An infinity would meet the zeros around the band."""
    is_worth = large.ndim == 2 and small.size >= _MANY_WEIGHTS and min(large.shape) >= _ROWS_AT_ONCE
    return is_worth and bool(np.isfinite(small).all() and np.isfinite(large).all())


def _convolved_by_matrices(small: Array, large: Array) -> Array:
    """A few rows at a time, as a banded matrix of weights times shifted copies of those rows."""
    (height, width), dtype = small.shape, np.result_type(small, large)
    if width > height:
        return _convolved_by_matrices(small.T, large.T).T
    band = np.zeros((_ROWS_AT_ONCE, _ROWS_AT_ONCE + height - 1, width), dtype)
    for row in range(_ROWS_AT_ONCE):
        band[row, row : row + height] = np.flip(small)
    full = np.empty((len(large) + height - 1, large.shape[1] + width - 1), dtype)
    wide = np.zeros((len(large), full.shape[1] + width - 1), dtype)
    wide[:, width - 1 : full.shape[1]] = large
    shifted = sliding_window_view(wide, full.shape[1], axis=1)
    for start in range(0, len(full), _ROWS_AT_ONCE):
        rows, skipped = full[start : start + _ROWS_AT_ONCE], max(height - 1 - start, 0)
        copies = shifted[max(start - height + 1, 0) : start + len(rows)]
        weights = band[: len(rows), skipped : skipped + len(copies)].reshape(len(rows), -1)
        np.matmul(weights, copies.reshape(-1, full.shape[1]), rows)
    return full


def _convolved_by_weights(small: Array, large: Array, lengths: list[int]) -> Array:
    full = np.zeros(lengths, np.result_type(small, large))
    for window, weight in zip(_windows(small.shape, large.shape), small.flat, strict=True):
        part = full[window]
        part += weight * large
    return full


def _convolved_by_rows(small: Array, large: Array, lengths: list[int]) -> Array:
    """One convolution of vectors for each row of weights."""
    full = np.zeros(lengths, np.result_type(small, large))
    spaced = padded(large, (*large.shape[:-1], lengths[-1]))
    flat = spaced.ravel()
    windows = _windows(small.shape[:-1], large.shape)
    for window, weights in zip(windows, small.reshape(-1, small.shape[-1]), strict=True):
        part = full[window]
        part += np.convolve(flat, weights)[: flat.size].reshape(spaced.shape)
    return full


def _convolved_flat(small: Array, large: Array, lengths: list[int]) -> Array | None:
    """As one convolution of two vectors, in which padding keeps the rows apart, if that pays."""
    count = math.prod(lengths)
    if not 0 < count * len(small) * math.prod(lengths[1:]) < _PRODUCTS_PER_WEIGHT * small.size:
        return None
    flat = np.convolve(_spaced(large, lengths), _spaced(small, lengths))
    # An infinity that meets the padding gives NaN where it does not belong.
    is_sound = np.count_nonzero(np.isfinite(flat)) == len(flat)
    return flat[:count].reshape(lengths) if is_sound else None


def _spaced(array: Array, lengths: list[int]) -> Array:
    return padded(array, (len(array), *lengths[1:])).ravel()


def conv2(*arguments: Value) -> Value:
    if len(arguments) < 3 or isinstance(arguments[2], str):
        return convn(*arguments)
    down, across, x, *shape = arguments
    return convn(convn(x, elements(down)[:, None], *shape), elements(across)[None, :], *shape)


def filter2(kernel: Value, x: Value, shape: str = "same") -> Value:
    return convn(x, np.flip(as_floats(kernel)), shape)
