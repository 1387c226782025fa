"""Comparing two arrays of numbers whose shapes fit."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from pyport.compare import noise
from pyport.compare.rules import RTOL_DOUBLE, covers
from pyport.compare.shapes import matlab_subscript, python_subscript
from pyport.compare.verdict import Agreement, Aspect, Element, Finding
from pyport.runs.values import Array, class_name

if TYPE_CHECKING:
    from pyport.compare.comparison import Comparison

# Working in blocks keeps the temporaries of a large comparison small and in cache.
_BLOCK_ENTRIES = 2**16
# Doubles that hold counts are exact. Near 2^53 every double is whole, and rounding looks the same.
_FEW_ULPS = 2.0**-49


@dataclass(frozen=True)
class _Place:
    """What is compared, and how to name its elements."""

    aspect: Aspect
    subject: str
    original_shape: tuple[int, ...]
    port_shape: tuple[int, ...]
    positions: Array | None = None
    """For sparse matrices, the column-major position of each entry that was compared."""
    is_stored: Array | None = None
    """Which of them the original stores. Rounding may change the others from run to run."""

    @property
    def of_zeros(self) -> str:
        return f"{self.subject}, where it stores nothing"

    def element(self, at: int, original: Array, port: Array, errors: Array) -> Element:
        position = at if self.positions is None else int(self.positions[at])
        is_scalar = math.prod(self.original_shape) == 1
        subscript = "" if is_scalar else f"({matlab_subscript(position, self.original_shape)})"
        name = self.subject.rpartition(", ")[2] if self.aspect == "figure" else self.subject
        return Element(
            f"{name}{subscript}",
            f"{name}{python_subscript(position, self.port_shape)}",
            str(original[at]),
            str(port[at]),
            float(errors[at]),
        )


def compare_arrays(
    comparison: Comparison, aspect: Aspect, subject: str, original: Array, port: Array
) -> None:
    place = _Place(aspect, subject, original.shape, port.shape)
    _compare(comparison, place, original, port.reshape(original.shape))


def compare_sparse(
    comparison: Comparison, aspect: Aspect, subject: str, original: Any, port: Any
) -> None:
    """Compare the entries that either side stores, without making anything full."""
    from scipy.sparse import coo_array

    sides = [coo_array(side.reshape(original.shape), copy=True) for side in (original, port)]
    for side in sides:
        side.sum_duplicates()
    stored = [np.ravel_multi_index(side.coords, side.shape, order="F") for side in sides]
    positions = np.union1d(*stored)
    ours, theirs = (np.zeros(len(positions), side.dtype) for side in sides)
    in_original, in_port = (np.searchsorted(positions, where) for where in stored)
    ours[in_original], theirs[in_port] = (side.data for side in sides)
    is_stored = np.zeros(len(positions), bool)
    is_stored[in_original] = True
    place = _Place(aspect, subject, original.shape, port.shape, positions, is_stored)
    _compare(comparison, place, ours, theirs)


def _compare(comparison: Comparison, place: _Place, original: Array, port: Array) -> None:
    rules, subject = comparison.rules, place.subject
    if covers(rules.zero_based, subject):
        port = port.astype(np.result_type(port.dtype, np.int16)) + 1
    if covers(rules.any_sign, subject):
        port = _with_signs_of(original, port)
    if original.dtype.kind not in "fc":
        _compare_exactly(comparison, place, original, port)
    elif comparison.observe is not None:
        if place.is_stored is not None and not place.is_stored.all():
            largest = np.abs(port[~place.is_stored]).max()
            comparison.observe(place.of_zeros, np.zeros(1), np.array([largest]))
            original, port = original[place.is_stored], port[place.is_stored]
        comparison.observe(subject, original, port)
    else:
        if port.dtype.kind in "iu" and port.dtype.itemsize < 4 and place.aspect == "value":
            comparison.note(f"{subject} is {port.dtype} in the port, which larger values overflow.")
        with np.errstate(all="ignore"):
            comparison.add(_judge_floats(comparison, place, original, port))


def _with_signs_of(original: Array, port: Array) -> Array:
    """`port` with each column turned, by a sign or a phase, to point as the original's does."""
    axis = 1 if original.ndim == 2 and len(original) == 1 else 0
    overlap = (original * np.conj(port)).sum(axis, keepdims=True)
    if original.dtype.kind == "c":
        turns = np.where(overlap == 0, 1, np.sign(overlap)).astype(np.result_type(port, "F"))
    else:
        turns = np.where(overlap.real < 0, -1, 1).astype(np.int8)
    turned: Array = port * turns
    return turned


def _compare_exactly(comparison: Comparison, place: _Place, original: Array, port: Array) -> None:
    # Against a float, NumPy would round a 64-bit integer; Python compares the two exactly.
    is_wide = original.dtype.itemsize == 8 and port.dtype.kind in "fc"
    same = original.astype(object) == port.astype(object) if is_wide else original == port
    if same.all():
        comparison.add(Agreement(place.aspect, place.subject, original.size))
        return
    ours, theirs, wrong = original.ravel("F"), port.ravel("F"), ~same.ravel("F")
    rtol, atol = (
        comparison.rules.rtol.get(place.subject, 0),
        comparison.rules.atol.get(place.subject, 0),
    )
    with np.errstate(all="ignore"):
        if rtol or atol:
            wrong &= ~(
                np.abs(ours.astype(float) - theirs) <= atol + rtol * np.abs(ours.astype(float))
            )
        errors = _relative_errors(ours.astype(float), theirs)
    if wrong.any():
        comparison.add(_finding(place, ours, theirs, wrong, errors, rtol))
    else:
        comparison.add(Agreement(place.aspect, place.subject, original.size, float(errors.max())))


def _judge_floats(
    comparison: Comparison, place: _Place, original: Array, port: Array
) -> Finding | Agreement:
    rtol = comparison.rules.rtol_for(place.subject, is_single=original.dtype.char in "fF")
    atol = comparison.rules.atol_for(place.subject)
    largest = max((_largest_error(*pair) for pair in _blocks(original, port)), default=0.0)
    if _FEW_ULPS < largest <= rtol == RTOL_DOUBLE and _is_whole(original) and _is_whole(port):
        rtol = 0.0
    if largest <= rtol:
        is_all_nan = bool(original.size and np.isnan(original.flat[0]) and np.isnan(original).all())
        result: Finding | Agreement = Agreement(
            place.aspect, place.subject, original.size, largest, vacuous=is_all_nan
        )
    else:
        result = _judge_entries(comparison, place, original.ravel("F"), port.ravel("F"), rtol, atol)
    is_coarse = port.dtype.kind in "fc" and np.finfo(port.dtype).eps > max(
        rtol, np.finfo(original.dtype).eps
    )
    if is_coarse and isinstance(result, Agreement) and original.size and place.aspect == "value":
        message = f"the original is {class_name(original)}, but the port has only {port.dtype}"
        return Finding(place.aspect, place.subject, message)
    return result


def _is_whole(array: Array) -> bool:
    blocks = (block for block, _ in _blocks(array, array))
    return all(((block == np.round(block)) & (np.abs(block) < 2**53)).all() for block in blocks)


def _judge_entries(
    comparison: Comparison, place: _Place, original: Array, port: Array, rtol: float, atol: float
) -> Finding | Agreement:
    errors = _relative_errors(original, port)
    difference = np.abs(original - port)
    beyond = (errors > rtol) & ~(
        np.isfinite(difference) & (difference <= atol + rtol * np.abs(original))
    )
    small = noise.near_zero(original, port, rtol, comparison.noise)
    movement = _movement(comparison, place, original.size)
    floor = np.zeros(()) if movement is None else noise.floor_of(original, movement)
    wrong = beyond & ~(small & (difference <= floor))
    if not wrong.any():
        largest = float(errors.max(where=~beyond & np.isfinite(errors), initial=0))
        is_noise = bool(beyond.any() and (np.abs(original) <= floor).all())
        return Agreement(
            place.aspect, place.subject, original.size, largest, int(beyond.sum()), is_noise
        )
    hint = None
    if movement is not None:
        hint = noise.sensitivity_hint(place.subject, original[wrong], port[wrong], movement[wrong])
    return _finding(place, original, port, wrong, errors, rtol, bool(small[wrong].all()), hint)


def _movement(comparison: Comparison, place: _Place, size: int) -> Array | None:
    if place.is_stored is None:
        return noise.movement_of(comparison.noise, place.subject, size)
    movement = np.zeros(size)
    for subject, where, count in (
        (place.subject, place.is_stored, int(place.is_stored.sum())),
        (place.of_zeros, ~place.is_stored, 1),
    ):
        moved = noise.movement_of(comparison.noise, subject, count)
        movement[where] = 0 if moved is None else moved
    return movement if movement.any() else None


def _finding(
    place: _Place,
    original: Array,
    port: Array,
    wrong: Array,
    errors: Array,
    limit: float,
    may_be_noise: bool = False,
    hint: str | None = None,
) -> Finding:
    first = place.element(int(wrong.argmax()), original, port, errors)
    worst = place.element(int(np.where(wrong, errors, -1).argmax()), original, port, errors)
    count, size = int(wrong.sum()), math.prod(place.original_shape)
    message = "differs" if size == 1 else f"differs in {count} of {size} entries"
    return Finding(
        place.aspect, place.subject, message, "mismatch", first, worst, limit, may_be_noise, hint
    )


def _blocks(original: Array, port: Array) -> Iterator[tuple[Array, Array]]:
    if original.size <= _BLOCK_ENTRIES:
        yield original, port
        return
    axis = int(np.argmax(original.shape))
    halves = zip(np.array_split(original, 2, axis), np.array_split(port, 2, axis), strict=True)
    for pair in halves:
        yield from _blocks(*pair)


def _largest_error(original: Array, port: Array) -> float:
    if (original == port).all():
        return 0.0
    largest = float((np.abs(original - port) / np.abs(original)).max())
    return largest if math.isfinite(largest) else float(_relative_errors(original, port).max())


def _relative_errors(original: Array, port: Array) -> Array:
    """Zero where both hold the same number, NaN or infinity; infinite where only one is finite."""
    errors = np.abs(original - port) / np.abs(original)
    same = _same_part(original.real, port.real) & _same_part(original.imag, port.imag)
    # Which part of a complex NaN holds the NaN is an accident of the arithmetic.
    same |= np.isnan(original) & np.isnan(port) & (np.isinf(original) == np.isinf(port))
    return np.where(same, 0.0, np.where(np.isnan(errors), np.inf, errors))


def _same_part(original: Array, port: Array) -> Array:
    same: Array = (original == port) | (np.isnan(original) & np.isnan(port))
    return same
