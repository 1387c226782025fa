"""Structs, cells, maps and function handles."""

from __future__ import annotations

from pyport.translate import types
from pyport.translate.code import Code, as_float, call_text, several
from pyport.translate.rule import MANY, Call, Family
from pyport.translate.types import ANY, BOOL, CELL, HANDLE, OBJECT, STRUCT, TEXT, Type, holding

FAMILY = Family("Structs, cells and handles")
_STRUCTS = Type(frozenset({"struct"}))


@FAMILY.plain("struct", "compat.struct", _STRUCTS)
def _struct(call: Call) -> Code | None:
    values = [as_float(value) for value in call.args]
    pairs = list(zip(values[::2], values[1::2], strict=False))
    if len(values) % 2 or any("cell" in v.type.classes or not n.type.is_text for n, v in pairs):
        return Code(call_text("compat.struct", *values), _STRUCTS)
    kind = STRUCT
    for name, value in pairs if all(name.constant for name, _ in pairs) else ():
        kind = kind.with_field(str(name.constant), value.type)
    return Code("{" + ", ".join(f"{name}: {value}" for name, value in pairs) + "}", kind)


def _isfield_result(call: Call) -> Type:
    return BOOL if "cell" not in call.types[1].classes else types.either("logical")


@FAMILY.plain("isfield", "compat.isfield", _isfield_result, arguments=(2, 2))
def _isfield(call: Call) -> Code | None:
    struct, name = call.args
    return (
        Code(f"{name:|} in {struct:|}", BOOL) if struct.type.is_dict and name.type.is_text else None
    )


def _same_structs(call: Call) -> Type:
    return call.types[0] if call.types[0].is_dict else _STRUCTS


@FAMILY.plain("deal", "compat.deal", arguments=(1, MANY), outputs=MANY)
def _deal(call: Call) -> Code | None:
    values = list(call.args)
    if len(values) == 1 and values[0].constant is not None:
        values *= max(call.nargout, 1)
    if len(values) == 1 and call.nargout > 1:
        value = as_float(values[0])
        text = call_text("compat.deal", value, f"nargout={call.nargout}")
        return several(text, *[value.type] * call.nargout)
    if len(values) != max(call.nargout, 1):
        return None
    shares = frozenset().union(*(value.shares for value in values))
    values = [as_float(value) for value in values]
    listed = several(f"({', '.join(x.text for x in values)})", *(x.type for x in values))
    return listed.but(shares=shares) if len(values) > 1 else values[0]


def _mapped(call: Call) -> list[Type]:
    words = [str(x.constant).lower() for x in call.args]
    at = next((k for k, word in enumerate(words[:-1]) if k > 1 and word.startswith("un")), None)
    shape = (None, None) if call.types[1].is_2d else None
    if at is not None and call.constant(at + 1) == 0:
        return [CELL.but(shape=shape)] * max(call.nargout, 1)
    return [ANY]


FAMILY.add(
    "fieldnames fields",
    "compat.fieldnames",
    holding(CELL.but(shape=(None, 1)), TEXT),
    arguments=(1, 1),
)
FAMILY.add("rmfield", "compat.{}", _same_structs, arguments=(2, 2))
FAMILY.add("orderfields", "compat.{}", _same_structs, arguments=(1, 2), outputs=2)
FAMILY.add("namedargs2cell", "compat.{}", CELL.but(shape=(1, None)), arguments=(1, 1))
FAMILY.add("substruct", "compat.{}", _STRUCTS, arguments=(2, MANY))
FAMILY.add("subsref subsasgn", "compat.{}", arguments=(2, 3))
FAMILY.add("pyport_field_name", "compat.field_name", TEXT)
FAMILY.add("getfield", "compat.{}", arguments=(2, MANY))
FAMILY.add("setfield", "compat.{}", _STRUCTS, arguments=(3, MANY))
FAMILY.add("cell2struct", "compat.{}", _STRUCTS, arguments=(2, 3))
FAMILY.add("struct2cell num2cell mat2cell", "compat.{}", CELL, arguments=(1, MANY))
FAMILY.add("cell2mat", "compat.{}", arguments=(1, 1))
FAMILY.add("cellfun arrayfun", "compat.{}", _mapped, arguments=(2, MANY), outputs=MANY)
FAMILY.add("structfun", "compat.{}", arguments=(2, 4), outputs=MANY)
FAMILY.add("func2str", "compat.{}", TEXT, arguments=(1, 1))
FAMILY.add("functions", "compat.{}", STRUCT, arguments=(1, 1), note="without file or workspace")
FAMILY.add("inline", "compat.{}", HANDLE, arguments=(1, MANY), note="of computed text: arithmetic")
FAMILY.add("vectorize", "compat.{}", arguments=(1, 1))
FAMILY.add("bsxfun", "compat.{}", arguments=(3, 3))
FAMILY.add("containers.Map", "compat.Map", OBJECT)
FAMILY.add("keys values", "compat.{}", CELL.but(shape=(None, None)), arguments=(1, 2))
FAMILY.add("isKey", "compat.is_key", _isfield_result, arguments=(2, 2))
FAMILY.add("remove", "compat.{}", OBJECT, arguments=(2, 2), quiet=True)
FAMILY.add("inputParser", "compat.InputParser", OBJECT, arguments=(0, 0))
FAMILY.add(
    "onCleanup",
    "compat.Cleanup",
    OBJECT,
    arguments=(1, 1),
    note="after an error, runs only once the exception is dropped",
)
FAMILY.add("addRequired", "compat.InputParser.add_required", arguments=(2, 3), outputs=0)
FAMILY.add("addOptional", "compat.InputParser.add_optional", arguments=(3, 4), outputs=0)
FAMILY.add(
    "addParameter addParamValue", "compat.InputParser.add_parameter", arguments=(3, 4), outputs=0
)
FAMILY.add("parse", "compat.InputParser.parse", arguments=(1, MANY), outputs=0)
