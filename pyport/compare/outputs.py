"""Pairing the outputs of a function, or the variables of a script, with the port's."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from pyport.compare.comparison import Comparison, agree
from pyport.compare.rules import covers
from pyport.compare.verdict import Finding
from pyport.runs import values
from pyport.runs.run import Run
from pyport.runs.values import Array, Handle, Opaque, Value

_MISSING = object()


def compare_outputs(original: Run, port: Run, comparison: Comparison) -> None:
    rules, is_script = comparison.rules, original.is_script
    theirs = {name: _twin(name, original, port, rules.rename) for name in original.outputs}
    for group in rules.any_order:
        theirs |= _reordered(group, original.outputs, theirs)
    listed: dict[str, list[str]] = {}
    _compare_calls(original, port, comparison)
    for name, value in original.outputs.items():
        if covers(rules.ignore, name):
            continue
        if reason := _reason_to_list(name, value, theirs[name], original, comparison):
            listed.setdefault(reason, []).append(name)
        elif theirs[name] is _MISSING:
            lack = "has no such variable" if is_script else "does not return it"
            comparison.add(Finding("value", name, f"the port {lack}"))
        else:
            comparison.values(name, value, theirs[name])
    for name in () if is_script else sorted(port.outputs.keys() - original.outputs.keys()):
        if not covers(rules.ignore, name):
            comparison.add(Finding("value", name, "only the port returns it"))
    for reason, names in listed.items():
        comparison.note(f"Not compared, being {reason}: {', '.join(names)}.")


def _compare_calls(original: Run, port: Run, comparison: Comparison) -> None:
    for name, value in original.called.items():
        comparison.called.add(name.rpartition("(")[0])
        if name in port.called:
            comparison.values(name, value, port.called[name])
        elif not covers(comparison.rules.ignore, name):
            comparison.add(Finding("value", name, "the port has no function to call there"))


def compare_globals(original: Run, port: Run, comparison: Comparison) -> None:
    """A port may well pass a global's value around instead, and then has no twin for it."""
    for name, value in original.globals.items():
        twin = port.globals.get(name, _MISSING)
        if covers(comparison.rules.ignore, name):
            continue
        if isinstance(value, Handle):
            comparison.note(f"Not compared, being a function handle: the global {name}.")
        elif twin is _MISSING:
            comparison.note(f"Not compared, as no module of the port has it: the global {name}.")
        else:
            comparison.values(name, value, [] if twin is None else twin)


def _twin(name: str, original: Run, port: Run, rename: Mapping[str, str]) -> Any:
    spellings = [rename.get(name, name)] if original.is_script else [name]
    if f"{name}_" not in original.outputs:
        spellings.insert(name in rename, f"{name}_")
    return next((port.outputs[spelt] for spelt in spellings if spelt in port.outputs), _MISSING)


def _reason_to_list(
    name: str, value: Value, twin: Any, original: Run, comparison: Comparison
) -> str | None:
    if name in original.incidental:
        return original.incidental[name]
    if not original.is_script:
        return None
    if kind := _only_handles(value):
        return kind
    if name in original.index_variables and _is_zero_based_twin(value, twin):
        return None if covers(comparison.rules.zero_based, name) else "the 0-based twin of an index"
    return None


def _only_handles(value: Value) -> str | None:
    """What kind of handle `value` is, or holds to the exclusion of all else."""
    if isinstance(value, Handle):
        return "a function handle"
    if isinstance(value, Opaque) and value.class_name == values.GRAPHICS_HANDLE:
        return f"a {values.GRAPHICS_HANDLE}"
    kinds = map(_only_handles, values.contents(value))
    first = next(kinds, None)
    return first if first and all(kinds) else None


def _is_zero_based_twin(value: Value, twin: Any) -> bool:
    if not values.is_numeric(value) or value.dtype == bool or not value.size:
        return False
    if not ((value >= 0).all() and (value == np.round(value)).all()):
        return False
    if isinstance(twin, slice):
        twin = range(twin.start or 0, twin.stop or int(value.max()), twin.step or 1)
    elif isinstance(twin, tuple) and len(twin) == 1:  # As `np.nonzero` gives.
        twin = twin[0]
    lower = value.astype(float) - 1
    # A place that was never filled holds 0 in MATLAB, and 0 or -1 in a port.
    return agree(lower, twin) or bool(value.any() and agree(np.maximum(lower, 0), twin))


def _reordered(
    group: tuple[str, ...], ours: Mapping[str, Value], theirs: Mapping[str, Any]
) -> dict[str, Any]:
    """The port's outputs of `group`, put in the order that best fits the original's first one."""
    from scipy.optimize import linear_sum_assignment

    arrays = {name: np.asarray(theirs[name]) for name in group if name in theirs}
    leader = ours.get(group[0])
    if not values.is_numeric(leader) or not all(map(values.is_numeric, arrays.values())):
        return {}
    wanted, found = _units(np.asarray(leader)), _units(arrays[group[0]])
    if wanted.shape != found.shape:
        return {}
    distances = [np.abs(found - column[:, None]).sum(0) for column in wanted.T]
    if len(wanted) > 1:
        flipped = [np.abs(found + column[:, None]).sum(0) for column in wanted.T]
        distances = list(np.minimum(distances, flipped))
    cost = np.nan_to_num(np.reshape(distances, (wanted.shape[1],) * 2), posinf=1e300)
    order = linear_sum_assignment(cost)[1]
    return {name: _permuted(array, order) for name, array in arrays.items()}


def _units(array: Array) -> Array:
    """What may be reordered, one to a column: a vector's entries, a diagonal's, or columns."""
    if array.ndim < 2 or 1 in array.shape:
        return array.reshape(1, -1) * 1.0
    return (
        array.diagonal()[None] if _is_diagonal(array) else array.reshape(-1, array.shape[-1])
    ) * 1.0


def _permuted(array: Array, order: Array) -> Array:
    if _units(array).shape[1] != len(order):
        return array
    if array.ndim < 2 or 1 in array.shape:
        return array.ravel()[order].reshape(array.shape)
    return array[np.ix_(order, order)] if _is_diagonal(array) else array[..., order]


def _is_diagonal(array: Array) -> bool:
    is_square = array.ndim == 2 and array.shape[0] == array.shape[1]
    return is_square and np.count_nonzero(array) == np.count_nonzero(array.diagonal())
