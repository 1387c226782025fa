"""Constants, and arrays filled with one value."""

from __future__ import annotations

import math
from dataclasses import replace

from pyport.translate import types
from pyport.translate.code import Code, call_text, literal, vector
from pyport.translate.rule import Call, Family
from pyport.translate.rules.results import model_of
from pyport.translate.types import CELL, NUMBERS, Shape, Type

FAMILY = Family("Constants and filled arrays")
_FILLS: dict[str, bool | float] = {
    "zeros": 0.0,
    "ones": 1.0,
    "true": True,
    "false": False,
    **dict.fromkeys(("nan", "NaN"), math.nan),
    **dict.fromkeys(("inf", "Inf"), math.inf),
}


def _length(value: Code) -> int | None:
    is_known = isinstance(value.constant, int | float) and value.constant % 1 == 0
    return max(int(value.constant or 0), 0) if is_known else None


def _lengths(call: Call) -> list[Code] | None:
    """The length of each dimension, if each is given as a scalar."""
    if not all(kind.is_scalar and kind.real for kind in call.types):
        return None
    lengths = list(call.args)
    while len(lengths) > 2 and lengths[-1].constant == 1:
        lengths.pop()
    return lengths * 2 if len(lengths) == 1 else lengths


def _shape(call: Call) -> Shape | None:
    """The shape that the general form gives."""
    sizes = [argument for argument in call.args if not argument.type.is_text]
    if len(sizes) == 2 and all(each.type.is_number for each in sizes):
        return _length(sizes[0]), _length(sizes[1])
    return (None, None) if len(sizes) == 1 and sizes[0].type.count in (1, 2) else None


def _dimension(length: Code) -> str:
    """MATLAB reads a negative length as 0."""
    may_be_negative = length.type.whole and length.type.low < 0
    return f"max({length}, 0)" if may_be_negative else length.integer


def _maker(fill: bool | float, shape: str) -> str:
    if fill not in (0, 1):
        return f"np.full({shape}, {literal(fill)})"
    return f"np.{'ones' if fill else 'zeros'}({shape}{', dtype=bool' * isinstance(fill, bool)})"


def _filled(call: Call) -> Code:
    fill = _FILLS[call.name]
    element = types.constant(fill).but(
        constant=None, low=float(fill) if fill in (0, 1) else types.constant(fill).low
    )
    if typed := _of_named_class(call):
        return typed
    lengths = _lengths(call)
    if lengths is not None and all(each.constant == 1 for each in lengths):
        return literal(fill)
    if lengths is None:
        return _like(call, fill, element) or _general(call, fill, element)
    kind = element.but(shape=tuple(map(_length, lengths)), array=True)
    if kind.is_row or kind.is_column:
        return vector(_maker(fill, _dimension(lengths[int(kind.is_row)])), kind)
    return Code(_maker(fill, f"({', '.join(map(_dimension, lengths))})"), kind)


def _of_named_class(call: Call) -> Code | None:
    """`zeros(m, n, 'int32')`."""
    name = call.args[-1].constant if call.args else None
    if call.name not in ("zeros", "ones") or name not in types.INTEGERS | {"single"}:
        return None
    lengths = _lengths(replace(call, args=call.args[:-1]))
    if not lengths or all(each.constant == 1 for each in lengths):
        return None
    kind = types.array(str(name), tuple(map(_length, lengths)), low=0)
    shape, dtype = ", ".join(map(_dimension, lengths)), str(name).replace("single", "float32")
    return Code(f"np.{call.name}(({shape}), dtype=np.{dtype})", kind)


def _like(call: Call, fill: bool | float, element: Type) -> Code | None:
    """`zeros(size(x))`."""
    source = model_of(call.args)
    if source is None or not (source.type.is_number or source.type.array):
        return None
    kind = element.but(shape=source.type.shape, array=True, vector=source.type.vector)
    if source.type.is_scalar:
        return literal(fill)
    if source.flat:
        return vector(_maker(fill, f"len({source.flat})"), kind)
    return Code(_maker(fill, f"{source.array}.shape"), kind)


def _may_name_class(call: Call) -> bool:
    """A class comes last, or after `'like'`."""
    return any("char" in kind.classes for kind in call.types[1:][-2:])


def _general(call: Call, fill: bool | float, element: Type) -> Code:
    names = [x.constant for x in call.args if isinstance(x.constant, str)]
    classes = element.classes
    if any(kind.only("char") for kind in call.types) or _may_name_class(call):
        classes = frozenset(names) if len(names) == 1 and names[0] in NUMBERS else NUMBERS
    kind = element.but(classes=classes, shape=None if "like" in names else _shape(call), array=True)
    if call.name in ("zeros", "ones"):
        return Code(call_text(f"compat.{call.name}", *call.args), kind)
    return Code(call_text("compat.filled", literal(fill), *call.args), kind)


FAMILY.add("zeros ones", "compat.{}", plain=_filled)
FAMILY.add("true false nan NaN inf Inf", plain=_filled)


@FAMILY.plain("cell", "compat.cell", CELL)
def _cell(call: Call) -> Code:
    shape = _shape(call) if call.args else (0, 0)
    is_empty = shape is not None and 0 in shape and None not in shape
    text = f"np.empty({shape}, dtype=object)" if is_empty else call_text("compat.cell", *call.args)
    return Code(text, CELL.but(shape=shape))


@FAMILY.plain("pi", arguments=(0, 0))
def _pi(call: Call) -> Code:
    return Code("np.pi", types.constant(math.pi))


@FAMILY.plain("e", arguments=(0, 0), note="Octave's constant")
def _e(call: Call) -> Code:
    return Code("np.e", types.constant(math.e))


@FAMILY.plain("i j", arguments=(0, 0))
def _imaginary_unit(call: Call) -> Code:
    return Code("1j", types.scalar(real=False))


_MADE_EMPTY = ("double", "single", "logical", "char", "cell", "string", *sorted(types.INTEGERS))


@FAMILY.plain(" ".join(f"{name}.empty" for name in _MADE_EMPTY))
def _empty(call: Call) -> Code:
    name = call.name.partition(".")[0]
    size = call.args or (literal(0), literal(0))
    if name == "string":
        return Code(call_text("compat.blank_strings", *size), types.STRINGS)
    if name == "char":
        return literal("")
    if name == "single" or name in types.INTEGERS:
        return FAMILY.rules["zeros"].apply(replace(call, name="zeros", args=(*size, literal(name))))
    maker = {"double": "zeros", "logical": "false"}.get(name, name)
    return FAMILY.rules[maker].apply(replace(call, name=maker, args=size))
