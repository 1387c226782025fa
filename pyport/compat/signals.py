"""Fourier transforms, filters and windows."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .classes import Array, Value, as_array, as_int, as_scalar
from .dimensions import (
    Function,
    along,
    as_floats,
    choice,
    elements,
    finished,
    first,
    is_absent,
    is_row,
    is_vector,
    keeps_single,
    split_flags,
    whole_numbers,
)

_MANY_SAMPLES = 4096
_DOWN = -np.arange(64)


def _mirrored(array: Array, axes: Sequence[int]) -> Value:
    """At each frequency, the conjugate of the opposite one."""
    for axis in axes:
        length = array.shape[axis]
        array = array.take(_DOWN[:length] if length <= len(_DOWN) else -np.arange(length), axis)
    return array.conj()


def _resized(array: Array, lengths: Sequence[int], axes: Sequence[int]) -> Array:
    for length, axis in zip(lengths, axes, strict=False):
        if length == array.shape[axis]:
            continue
        resized = np.zeros((*array.shape[:axis], length, *array.shape[axis + 1 :]), array.dtype)
        kept = (slice(None),) * axis + (slice(min(length, array.shape[axis])),)
        resized[kept] = array[kept]
        array = resized
    return array


def _room(array: Array, is_real: bool = False) -> Array:
    """For a transform. Left to itself, NumPy takes a quarter of a short one's time to make it."""
    kind = "D" if array.dtype.char in "dD" else "F"
    return np.empty_like(array, kind.lower() if is_real else kind)


def _is_symmetric(array: Array, axes: Sequence[int]) -> bool:
    """Whether the inverse transform is real."""
    return not (array.item(0).imag or np.count_nonzero(array != _mirrored(array, axes)))


def _forward(array: Array, axes: Sequence[int]) -> Array:
    if not array.size:
        return as_array(array.copy())
    if len(axes) == 1 and array.dtype.kind == "f" and array.size >= _MANY_SAMPLES:
        import scipy.fft

        # It does half the work for real samples, and mirrors the rest.
        return finished(scipy.fft.fft(array, axis=axes[0]))
    spectrum = array
    for axis in reversed(axes):
        spectrum = np.fft.fft(spectrum, None, axis, None, _room(array))
    if array.dtype.kind != "c" and np.count_nonzero(np.isfinite(spectrum)) == array.size:
        # Exactly symmetric, as MATLAB's is, so that the inverse comes out real.
        spectrum += _mirrored(spectrum, axes)
        spectrum *= 0.5
    return finished(spectrum)


def _inverse(array: Array, axes: Sequence[int], flags: set[str]) -> Array:
    if not array.size:
        return as_array(array.copy())
    is_real = "symmetric" in flags or _is_symmetric(array, axes)
    for axis in axes[:0:-1]:
        array = np.fft.ifft(array, axis=axis)
    last: Function = np.fft.irfft if is_real else np.fft.ifft
    return finished(last(array, array.shape[axes[0]], axes[0], None, _room(array, is_real)))


def _along_one(x: Value, length: Value = None, dimension: Value = None) -> tuple[Array, list[int]]:
    array, axis = along(as_floats(x), dimension)
    return array if is_absent(length) else _resized(array, [as_int(length)], [axis]), [axis]


def _along_two(x: Value, *size: Value) -> tuple[Array, list[int]]:
    return _resized(as_floats(x), whole_numbers(*size), [0, 1]), [0, 1]


def _along_all(x: Value, *size: Value) -> tuple[Array, list[int]]:
    axes = list(range(as_floats(x).ndim))
    return _resized(as_floats(x), whole_numbers(*size), axes), axes


def _transforms(prepare: Function) -> tuple[Function, Function]:
    def forward(*arguments: Value) -> Array:
        return _forward(*prepare(*arguments))

    def inverse(*arguments: Value) -> Array:
        given, flags = split_flags(arguments, "symmetric", "nonsymmetric")
        array, axes = prepare(*given)
        return _inverse(array, axes, flags)

    return forward, inverse


fft, ifft = _transforms(_along_one)
fft2, ifft2 = _transforms(_along_two)
fftn, ifftn = _transforms(_along_all)


@keeps_single
def filter_signal(b: Value, a: Value, x: Value, *options: Value, nargout: int = 1) -> Value:
    """MATLAB's `filter`."""
    import scipy.signal

    state, dimension = (*options, None, None)[:2]
    array, axis = along(as_floats(x), dimension)
    lines = np.moveaxis(array, axis, 0) if axis > 1 else array.swapaxes(0, axis)
    shape = (max(np.size(a), np.size(b)) - 1, *lines.shape[1:])
    start = np.zeros(shape) if is_absent(state) else as_floats(state)
    if start.shape != shape and is_vector(start) and start.size == shape[0]:
        start = np.broadcast_to(start.reshape(-1, *[1] * (lines.ndim - 1)), shape)
    y, end = lines.copy(), start.copy()
    if lines.size:
        y, end = scipy.signal.lfilter(elements(b), elements(a), lines, 0, zi=start.reshape(shape))
    y = np.moveaxis(y, 0, axis) if axis > 1 else y.swapaxes(0, axis)
    return first(nargout, finished(y), finished(end))


def fftfilt(b: Value, x: Value, _block: Value = None) -> Value:
    if not is_vector(as_floats(b)):
        raise NotImplementedError("fftfilt with several filters is not supported")
    return filter_signal(b, 1, x)


def unwrap(x: Value, tolerance: Value = None, dimension: Value = None) -> Array:
    array, axis = along(as_floats(x), dimension)
    least = np.pi if is_absent(tolerance) else as_scalar(tolerance)
    if array.size and np.isfinite(array).all():
        return as_array(np.unwrap(array, least, axis))

    def unwrapped(line: Array) -> Array:
        result, known = line.copy(), np.isfinite(line)
        result[known] = np.unwrap(line[known], least)
        return result

    return as_array(np.apply_along_axis(unwrapped, axis, array))


@keeps_single
def detrend(x: Value, degree: Value = 1) -> Array:
    array = as_floats(x)
    if isinstance(degree, str):
        degree = int(choice(degree, "constant", "linear") == "linear")
    columns = array.T if is_row(array) else array
    basis = np.linalg.qr(np.vander(np.linspace(-1, 1, len(columns)), as_int(degree) + 1))[0]
    return (columns - basis @ (basis.T @ columns)).reshape(array.shape)  # type: ignore[no-any-return]


def _window(shape: Function) -> Function:
    def window(length: Value, sampling: str = "symmetric") -> Value:
        count = as_int(length)
        is_periodic = choice(sampling, "symmetric", "periodic") == "periodic" and count > 1
        return shape(count + is_periodic)[:count, None]

    return window


hamming, hann, blackman, bartlett = map(_window, (np.hamming, np.hanning, np.blackman, np.bartlett))


def hanning(length: Value, sampling: str = "symmetric") -> Value:
    """Unlike `hann`, without the zeros at its ends."""
    if choice(sampling, "symmetric", "periodic") == "periodic":
        return hann(length, sampling)
    return hann(as_int(length) + 2)[1:-1]
