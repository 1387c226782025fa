"""What a value that Python code hands to a port stands for."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from .classes import Value, cell_array, issparse, tidy
from .sparse_storage import as_csc


def from_python(value: Any) -> Value:
    """A Python value as ports hold it. A list of numbers or a 1-D array is a column."""
    if isinstance(value, np.ndarray):
        is_whole = value.dtype.kind == "i" and value.dtype == int
        return tidy(value.astype(float) if is_whole else value)
    if type(value) is str:
        return value
    if type(value) in (int, float, complex):
        return np.float64(value) if type(value) is not complex else np.complex128(value)
    if isinstance(value, (dict, Mapping)):
        return {name: from_python(item) for name, item in value.items()}
    if isinstance(value, list | tuple | range):
        return _from_sequence(value)
    return as_csc(value) if issparse(value) else value


def _from_sequence(items: Any) -> Value:
    rows = [row if isinstance(row, list) else [row] for row in items]
    is_numbers = all(isinstance(x, int | float | complex | np.number) for row in rows for x in row)
    if is_numbers and len({len(row) for row in rows}) == 1 and not isinstance(items, tuple):
        return from_python(np.array(items))
    return cell_array(map(from_python, items)) if items else np.zeros((0, 0))
