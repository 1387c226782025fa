"""Checking the arguments of the functions that a port hands back, which no `expects` sees."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from .classes import Value, parts_holding_values
from .python_values import from_python
from .raising import AssumptionError
from .rarities import rarities_in

_Function = TypeVar("_Function", bound=Callable[..., Any])


def returns_functions(*, refusing: str) -> Callable[[_Function], _Function]:
    """Make each function among the results refuse those `rarities`, given as `complex/N-D`."""
    kinds = frozenset(refusing.split("/"))

    def decorate(function: _Function) -> _Function:
        @functools.wraps(function)
        def with_checks(*arguments: Value, **named: Value) -> Value:
            return _guarded(function(*arguments, **named), kinds)

        return with_checks  # type: ignore[return-value]

    return decorate


def _guarded(result: Value, kinds: frozenset[str]) -> Value:
    if isinstance(result, tuple):
        return tuple(_guarded(part, kinds) for part in result)
    if isinstance(result, dict):
        return {name: _guarded(part, kinds) for name, part in result.items()}
    if isinstance(result, np.ndarray) and result.dtype.kind in "OV":
        result = result.copy()
        for parts in parts_holding_values(result):
            for place in np.ndindex(parts.shape):
                parts[place] = _guarded(parts[place], kinds)
    return _checking(result, kinds) if inspect.isfunction(result) else result


def _checking(function: Callable[..., Any], kinds: frozenset[str]) -> Callable[..., Any]:
    @functools.wraps(function)
    def checked(*arguments: Value, **named: Value) -> Value:
        values = list(map(from_python, arguments))
        if found := kinds.intersection(kind for x in values for kind, _ in rarities_in(x)):
            raise AssumptionError(
                f"this port assumes that its functions are given no {min(found)} values. "
                "Port it again with such a call among those of --call."
            )
        return function(*values, **named)

    return checked
