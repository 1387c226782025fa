"""MATLAB's `randn`: a 256-layer ziggurat fed with pairs of 32-bit words."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from .ziggurat_edges import EDGES

_TAIL_LAYER = 256
_TAIL_START = EDGES[255]
_TAIL_SCALE = 0.273661237329758
_INNER_EDGES, _OUTER_EDGES = np.array(EDGES[:-1]), np.array(EDGES[1:])
# On a short array, NumPy takes as long to convert a Python number as to apply it.
_UNUSED, _SHIFT, _LOW_BITS, _STEP, _ONE = map(np.array, (3, 24, 0xFFFFFF, 2.0**-52, 1.0))
_HEIGHTS = tuple(math.exp(-0.5 * edge * edge) for edge in EDGES)
_BLOCK = 2**14
_FEW = 6


class Source(Protocol):
    """Where the ziggurat gets its bits. Each pair of words is one draw."""

    def words(self, pairs: int) -> NDArray[np.int64]: ...
    def pair(self) -> tuple[int, int]: ...
    def uniform(self) -> float: ...


def uniform_from(first: int, second: int) -> float:
    return ((first >> 5) * 67108864 + (second >> 6)) / 9007199254740992.0


def layer_and_offset(first: int, second: int) -> tuple[int, float]:
    """The layer (1 to 256) and the place across it (-1 to 1), from a pair of words."""
    bits = ((first >> 3) << 24) | (second & 0xFFFFFF)
    return (second >> 24) + 1, bits * 2.0**-52 - 1.0


def settle(z: float, layer: int, source: Any) -> float:
    """Decide on a candidate outside its layer's core: the normal, or NaN to try again."""
    if layer < _TAIL_LAYER:
        height = _HEIGHTS[layer] + source.uniform() * (_HEIGHTS[layer - 1] - _HEIGHTS[layer])
        return z if height < math.exp(-0.5 * z * z) else math.nan
    while True:
        t = _TAIL_SCALE * math.log(source.uniform())
        if -2.0 * math.log(source.uniform()) > t * t:
            return math.copysign(_TAIL_START - t, z)


def normal(source: Source) -> float:
    while True:
        first, second = source.pair()
        layer, offset = layer_and_offset(first, second)
        z: float = offset * EDGES[layer]
        if abs(z) > EDGES[layer - 1]:
            z = settle(z, layer, source)
        if not math.isnan(z):
            return z


def normals(source: Source, count: int) -> NDArray[np.float64]:
    """What `count` calls of `normal` would give, leaving the source where they would."""
    result = np.empty(count)
    filled = 0
    while count - filled > _FEW:
        # Each normal takes at least one pair, so this never reads too far.
        found = _normals_in_block(source, min(count - filled, _BLOCK))
        if found.size == count:
            return found
        result[filled : filled + found.size] = found
        filled += found.size
    for index in range(filled, count):
        result[index] = normal(source)
    return result


class _Lookahead:
    """Uniforms from a block already drawn, and past its end from the source."""

    def __init__(self, words: NDArray[np.int64], source: Source) -> None:
        self._words = words.data
        self._source = source
        self.position = 0

    def uniform(self) -> float:
        start = 2 * self.position
        self.position += 1
        if start < len(self._words):
            return uniform_from(self._words[start], self._words[start + 1])
        return self._source.uniform()


def _below_and_offsets(first: Any, second: Any) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """`layer_and_offset` for arrays, with the layers counted from 0."""
    bits = ((first >> _UNUSED) << _SHIFT) | (second & _LOW_BITS)
    return second >> _SHIFT, bits.astype(float) * _STEP - _ONE


def _normals_in_block(source: Source, pairs: int) -> NDArray[np.float64]:
    words = source.words(pairs)
    below, z = _below_and_offsets(words[0::2], words[1::2])
    z *= _OUTER_EDGES.take(below)
    (outside,) = (np.abs(z) > _INNER_EDGES.take(below)).nonzero()
    if not outside.size:
        return z
    candidates = ((at, z.item(at), below.item(at) + 1) for at in outside.tolist())
    for index, value in _settled(candidates, _Lookahead(words, source)):
        if index < pairs:
            z[index] = value
    return z[~np.isnan(z)]


def _settled(
    candidates: Iterator[tuple[int, float, int]], ahead: _Lookahead
) -> Iterator[tuple[int, float]]:
    """Each candidate's final value, and NaN for the pairs spent on deciding it."""
    for index, z, layer in candidates:
        if index >= ahead.position:
            ahead.position = index + 1
            yield index, settle(z, layer, ahead)
            for spent in range(index + 1, ahead.position):
                yield spent, math.nan
