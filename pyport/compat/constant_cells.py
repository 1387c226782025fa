"""Nested cells of constants, which are quicker to copy than to build again."""

from __future__ import annotations

import numpy as np

from .classes import Array


class ConstantCells:
    """Keeps a cell array of numbers, texts and further cells, and hands out deep copies of it."""

    def __init__(self, cells: Array) -> None:
        self._arrays = [cells]
        self._links: list[tuple[int, tuple[int, ...], int]] = []
        for holder, array in enumerate(self._arrays):
            for place, item in np.ndenumerate(array) if array.dtype == object else ():
                if isinstance(item, np.ndarray):
                    self._links.append((holder, place, len(self._arrays)))
                    self._arrays.append(item)

    def copy(self) -> Array:
        copies = [array.copy() for array in self._arrays]
        for holder, place, held in self._links:
            copies[holder][place] = copies[held]
        return copies[0]
