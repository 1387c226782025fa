"""MATLAB's random stream, and its stopwatch."""

from __future__ import annotations

from dataclasses import replace

from pyport.translate import types
from pyport.translate.code import Code, call_text, statement, vector
from pyport.translate.rule import MANY, Call, Family
from pyport.translate.rules.results import (
    DOUBLE,
    TWO_D,
    flat_shape,
    floats,
    is_one,
    model_of,
    whole_constant,
)
from pyport.translate.types import ANY, FLOAT, NUMBERS, OBJECT, ROW, STRUCT, Shape, Type

FAMILY = Family("Random numbers and timing", acts=True)


def _shape(sizes: tuple[Code, ...]) -> Shape | None:
    if (model := model_of(sizes)) and model.type.is_number:
        return flat_shape(model.type)
    if len(sizes) <= 2 and all(is_one(size.type) for size in sizes):
        lengths = [whole_constant(size) for size in (sizes[0], sizes[-1])]
        return tuple(None if length is None else max(length, 0) for length in lengths)
    return TWO_D if len(sizes) == 1 and sizes[0].type.count == 2 else None


def _drawn(call: Call) -> Type:
    low = 0 if call.name == "rand" else FLOAT.low
    if not call.args:
        return FLOAT.but(low=low)
    if all(kind.is_number for kind in call.types):
        return types.array(shape=_shape(call.args), low=low)
    if call.types[0].only("object"):
        return _drawn(replace(call, args=call.args[1:]))
    if "char" in call.types[0].classes and len(call.args) < 3:
        return ANY
    is_stream = len(call.args) == 1 and "object" in call.types[0].classes
    return Type(DOUBLE | {"single"}, array=not is_stream, real=True, low=low)


@FAMILY.plain("rand randn", "compat.{}", _drawn)
def _draw(call: Call) -> Code | None:
    if len(call.args) == 2 and call.constant(0) in ("seed", "state", "twister"):
        return statement(call_text(f"compat.{call.name}", *call.args))
    if call.args and all(size.constant == 1 for size in call.args):
        return Code(f"compat.{call.name}()", _drawn(call).but(shape=(1, 1), array=False))
    if (model := model_of(call.args)) and model.type.array and model.type.is_2d:
        return Code(f"compat.{call.name}(*{model:atom}.shape)", _drawn(call))
    return None


@FAMILY.plain("randi", "compat.randi_doubles", Type(NUMBERS, real=True), arguments=(1, MANY))
def _randi(call: Call) -> Code | None:
    limits, *sizes = call.args
    if not all(kind.is_number for kind in call.types):
        return None
    low = 1 if is_one(limits.type) else limits.type.low
    if all(size.constant == 1 for size in sizes):
        return Code(f"compat.randi({limits})", types.scalar(whole=True, low=low))
    drawn, result = (
        call_text("compat.randi", *call.args),
        types.array(shape=_shape(call.args[1:]), low=low),
    )
    if result.is_row or result.is_column:
        return vector(f"{drawn}.ravel()", result, integers=True)
    return Code(f"{drawn}.astype(float)", result)


@FAMILY.plain("randperm", arguments=(1, 2))
def _randperm(call: Call) -> Code:
    return vector(call_text("compat.randperm", *call.args), ROW.but(low=1), integers=True)


_UNCONFIRMED = "by the usual formula, not confirmed to give MATLAB's numbers"
FAMILY.add(
    "normrnd unifrnd exprnd unidrnd", "compat.{}", floats(), arguments=(1, MANY), note=_UNCONFIRMED
)
FAMILY.add("mvnrnd", "compat.{}", types.MATRIX, arguments=(2, 3), note=_UNCONFIRMED)
FAMILY.add("randsample", "compat.{}", arguments=(2, 4), note=_UNCONFIRMED)
FAMILY.add("rng", "compat.rng", STRUCT, arguments=(0, 2), quiet=True, note="the twister only")
FAMILY.add("RandStream RandStream.create", "compat.RandStream", OBJECT, note="the twister only")
FAMILY.add("RandStream.getGlobalStream", "compat.{}", OBJECT, arguments=(0, 0))
FAMILY.add("RandStream.setGlobalStream", "compat.{}", OBJECT, arguments=(1, 1), quiet=True)


@FAMILY.plain("reset", arguments=(1, 2), outputs=0, note="of a RandStream")
def _reset(call: Call) -> Code:
    stream, *seed = call.args
    return statement(call_text(f"{stream:atom}.reset", *seed))


@FAMILY.plain("tic", arguments=(0, 0), quiet=True)
def _tic(call: Call) -> Code:
    return Code("compat.tic(keep=True)", FLOAT) if call.nargout else statement("compat.tic()")


@FAMILY.plain("toc", arguments=(0, 1), quiet=True)
def _toc(call: Call) -> Code:
    elapsed = call_text("compat.toc", *call.args)
    if call.nargout:
        return Code(elapsed, FLOAT.but(low=0))
    return statement(f'compat.fprintf("Elapsed time is %f seconds.\\n", {elapsed})')


FAMILY.add("cputime", "compat.cputime", FLOAT.but(low=0), arguments=(0, 0))
