"""Finding a function in what a port returned, by MATLAB's spelling of its place."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from pyport.runs.boundary import fields_of
from pyport.runs.case import HandleCall


def function_for(call: HandleCall, outputs: Mapping[str, Any]) -> Callable[..., Any] | None:
    """None if the port has no function there."""
    try:
        found = outputs[call.output]
        for name, subscripts in re.findall(r"\.(\w+)|([\d,]+)", call.steps):
            found = _field(found, name) if name else _element(found, subscripts)
    except (LookupError, AttributeError, TypeError, ValueError):
        return None
    return found if callable(found) else None


def _field(struct: Any, name: str) -> Any:
    fields = fields_of(struct) or vars(struct)
    # A field named like a Python keyword takes a trailing underscore.
    return fields[name if name in fields else f"{name}_"]


def _element(container: Any, subscripts: str) -> Any:
    at = [int(number) - 1 for number in subscripts.split(",")]
    if isinstance(container, np.ndarray):
        return container.T.flat[at[0]] if len(at) == 1 else container[tuple(at)]
    for position in at:
        container = container[position]
    return container
