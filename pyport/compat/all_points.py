"""Calling a function of one number on many at once, where that is sure to give the same values."""

from __future__ import annotations

from cmath import isclose
from typing import Any, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from .classes import Array, Value
from .dimensions import Function

_OF_EACH_ELEMENT = (np.emath.sqrt, np.emath.log, np.emath.log10, np.emath.power, np.sinc)


class _Points(NDArrayOperatorsMixin):
    """Stands for one number, and can only go into NumPy's functions of each element."""

    def __init__(self, values: Array) -> None:
        self._values = values

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **named: Any) -> Any:
        if method != "__call__" or named or ufunc.signature or ufunc.nout != 1:
            return NotImplemented
        return _Points(ufunc(*map(_operand, inputs)))

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("this needs the points one at a time")

    def __array_function__(self, function: Function, _: object, inputs: Any, named: Any) -> Any:
        if function not in _OF_EACH_ELEMENT or named:
            return NotImplemented
        return _Points(function(*map(_operand, inputs)))

    __bool__ = __array__ = __format__ = _refuse


def _operand(value: Value) -> Value:
    if type(value) is _Points:
        return value._values
    return value if isinstance(value, int | float | complex) else np.reshape(value, ())


def at_all_points(function: Function, points: Array) -> Array | None:
    """None if the function branches on its argument, or does anything else but arithmetic on it."""
    try:
        result = function(_Points(points))
    except Exception:
        # If the function is at fault, it raises again for a single point.
        return None
    if type(result) is not _Points or result._values.dtype.char not in "dD":
        return None
    # It may have caught the refusal, and gone another way.
    for at in range(points.size // 6, points.size, points.size // 3):
        alone = function(points.flat[at])
        if not (isinstance(alone, float | complex) and isclose(alone, result._values.flat[at])):
            return None
    return result._values
