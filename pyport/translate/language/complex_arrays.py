"""Arrays that are allocated and then filled with complex numbers, for which NumPy needs a dtype."""

from __future__ import annotations

import ast
import math

from pyport.syntax import nodes
from pyport.syntax.nodes import Index, Name
from pyport.translate.code import Code, bracket, vector
from pyport.translate.inference import probes
from pyport.translate.inference.frame import Frame
from pyport.translate.reading.patterns import bare, dotted_name

_ALLOCATORS = ("zeros", "ones", "nan", "NaN")
_TAKE_A_DTYPE = ("np.zeros", "np.ones", "np.full")


def holds_complex(frame: Frame, target: Index | nodes.CellIndex) -> bool:
    """Whether the array that `target` is part of has a complex dtype, or will on the next pass."""
    name, facts = target.value.name if isinstance(target.value, Name) else "", frame.facts
    seen = frame.program.knowledge.seen(target, "store") or ()
    if name and probes.COMPLEX_STORE in seen and _is_only_allocated(frame, name):
        facts.made_complex.setdefault(name, True)
    return facts.made_complex.get(name, False)


def _is_only_allocated(frame: Frame, name: str) -> bool:
    usage, unit = frame.usage, frame.unit
    if frame.is_volatile(name) or frame.loaded or name in (*unit.parameters, *usage.counters):
        return False
    makers = [bare(value) for value in usage.definitions.get(name, ())]
    is_made = name in frame.allocated if name in frame.facts.initialised else bool(makers)
    return is_made and all(
        isinstance(each, Index) and dotted_name(each.value) in _ALLOCATORS for each in makers
    )


def as_allocated(frame: Frame, name: str, value: Code) -> Code:
    """`value`, with a complex dtype if the variable must have one."""
    made = frame.facts.made_complex
    if name in made and not (value.type.is_double and value.type.array):
        made[name] = False
    if not made.get(name):
        return value
    kind = value.type.but(real=False, low=-math.inf, constant=None)
    if value.flat is None:
        return Code(_with_dtype(value.text), kind, shares=value.shares)
    flat = vector(_with_dtype(value.flat), kind)
    return flat.but(text=_with_dtype(value.text)) if _takes_dtype(value.text) else flat


def _takes_dtype(text: str) -> bool:
    call = ast.parse(text, mode="eval").body
    return isinstance(call, ast.Call) and ast.unparse(call.func) in _TAKE_A_DTYPE


def _with_dtype(text: str) -> str:
    if _takes_dtype(text):
        return f"{text[:-1]}, dtype=complex)"
    return f"{bracket(text)}.astype(complex)"
