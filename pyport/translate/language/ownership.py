"""Value semantics: a copy wherever a later change would otherwise show through another name."""

from __future__ import annotations

from pyport.translate.code import Code, bracket, call_text, vector
from pyport.translate.inference.frame import Frame
from pyport.translate.reading.changed_parts import changed_parts
from pyport.translate.types import NUMBERS

# A call's result may hold one array twice, as if it shared memory with a variable of the callee.
CALLEE = frozenset({"<callee>"})
CALLER = frozenset({"<caller>"})
_WITHOUT_PARTS = (*NUMBERS, "char", "sparse")


def owned(frame: Frame, name: str, value: Code, *, inside: bool = False) -> Code:
    """`value` as the variable `name` may keep it. `inside`: as a part of it, not the whole."""
    kind = value.type
    if kind.is_scalar or kind.is_text or kind.only("function_handle", "graphics", "object"):
        return value
    parts = [] if inside or frame.is_volatile(name) else changed_parts(frame.unit, name)
    # What a variable holds inside is all its own only if it was copied in full.
    is_all_owned = name in frame.usage.deeply_changed and not parts
    is_foreign = inside or (not is_all_owned and (parts or _is_taken_out(frame, name, value)))
    sources = value.shares if is_foreign else value.shares - {name, f"{name}."}
    keeper = f"{name}." if inside or value.is_new else name
    changing = {each.removesuffix(".") for each in (*sources, keeper) if _may_change(frame, each)}
    if not (sources and changing):
        return value
    if parts and changing == {name} and not kind.only(*_WITHOUT_PARTS):
        return Code(call_text("compat.copy_along", value, *map(repr, parts)), kind)
    is_deep = changing & frame.usage.deeply_changed or any(map(frame.is_volatile, changing))
    return _copied(value, not is_deep, frame.program.has_objects)


def _is_taken_out(frame: Frame, name: str, value: Code) -> bool:
    """Whether the value may be what a field or a cell of the variable has held so far."""
    held = frame.variables[name].type if name in frame.variables else value.type
    is_unwrapped = held.only("struct", "cell") and held.classes != value.type.classes
    return is_unwrapped or f"{name}." in value.shares


def _may_change(frame: Frame, place: str) -> bool:
    """Whether elements of a variable, or of what lies inside it, may be assigned later on."""
    name, usage = place.removesuffix("."), frame.usage
    if name in usage.persistents:
        return name in usage.last_changed
    if frame.is_volatile(name):
        return True
    if name != place and name not in usage.deeply_changed:
        return False
    is_in_place = frame.mentions.is_changed_in_place(name)
    return is_in_place and usage.changes_after(name, frame.position)


def _copied(value: Code, is_shallow: bool, may_hold_objects: bool) -> Code:
    kind = value.type
    if kind.is_number and value.flat:
        return vector(f"{bracket(value.flat)}.copy()", kind)
    if kind.is_number and value.line:
        # Only the 1-D spelling is a view.
        return Code(value.text, kind)
    if (kind.is_number and kind.array) or (is_shallow and kind.only("struct", "cell")):
        return Code(f"{value:atom}.copy()", kind)
    # Python's own function would copy a figure.
    is_plain = kind.only(*_WITHOUT_PARTS) or (is_shallow and not may_hold_objects)
    # And a sparse matrix would share its entries with the copy.
    is_plain &= "sparse" not in kind.classes
    return Code(f"shallow_copy({value})" if is_plain else f"compat.copy({value})", kind)
