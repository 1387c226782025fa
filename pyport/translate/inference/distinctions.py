"""Whether a program could tell single from double, or sparse from full."""

from __future__ import annotations

import re
from collections.abc import Collection

from pyport.compat.equivalents import NO_SINGLE, SAME_STORAGE
from pyport.syntax import nodes, walk
from pyport.translate.reading.patterns import dotted_name, names_in, words
from pyport.translate.reading.units import Unit

_OF_ANY_CLASS = words("whos save")
_OF_PRECISION = _OF_ANY_CLASS | words("class typecast num2hex mat2str rank null orth pinv")
# With a sparse matrix they reorder it, or pass over its zeros.
_OF_STORAGE = _OF_ANY_CLASS | words("issparse nzmax lu qr")
_ALLOCATORS = words("zeros ones nan NaN eye")
_NAMES_PRECISION = re.compile(r"(?i)single[- ]prec|\bsingle\s*\(|['\"](single|double|like)['\"]")


def distinctions(units: Collection[Unit]) -> list[str]:
    """As remarks for `compat.expects`."""
    called = {name for unit in units for name in unit.usage.read - unit.variables}
    texts = {unit.module.source.text for unit in units}
    minds_precision = (
        bool(called & _OF_PRECISION)
        or any(call.arguments for unit in units for call in unit.usage.calls_of.get("eps", ()))
        or any(map(_NAMES_PRECISION.search, texts))
    )
    return [NO_SINGLE] * minds_precision + [SAME_STORAGE] * bool(called & _OF_STORAGE)


def keeps_single_in_double(unit: Unit) -> bool:
    """A result that is rounded to single and then held as double would pass for an exact one."""
    usage = unit.usage
    operands = (x for call in usage.calls_of.get("double", ()) for x in call.arguments)
    computes = any(isinstance(part, nodes.Binary) for x in operands for part in walk(x))
    definitions = (x for name in usage.last_changed for x in usage.definitions.get(name, ()))
    return computes or any(map(_makes_doubles, definitions))


def _makes_doubles(value: nodes.Expression) -> bool:
    if isinstance(value, nodes.Index):
        return dotted_name(value.value) in _ALLOCATORS
    return isinstance(value, nodes.Matrix | nodes.Number) and not names_in(value)
