"""Assigning and deleting elements of one array: NumPy's spelling, and what the array becomes."""

from __future__ import annotations

import math

from pyport.syntax.nodes import CellIndex, Index
from pyport.translate.code import Code, bracket, call_text
from pyport.translate.language import places
from pyport.translate.language.places import Place
from pyport.translate.language.subscripts import Subscript
from pyport.translate.types import TEXT, Shape, Type, holding, join


def plain_store(
    target: Index | CellIndex, holder: Code, found: list[Subscript], value: Code, is_complex: bool
) -> str | None:
    """NumPy's own assignment, where it does the same. `is_complex`: so is the holder's dtype."""
    kind = holder.type
    found = [each.strict if _may_stop_short(each, kind, value.type) else each for each in found]
    spot = places.place(holder, found)
    if isinstance(target, CellIndex):
        if not (spot and spot.rank == 0 and kind.only("cell")):
            return None
        return f"{spot.text} = {value}"
    if not _fits(kind, value.type.but(real=True) if is_complex and kind.is_double else value.type):
        return None
    if spot is None or (len(found) == 1 and found[0].kind == "mask" and not holder.flat):
        return _linear_store(holder, found[0], value) if len(found) == 1 else None
    fitted = _fitted(spot, value, is_linear=len(found) == 1)
    return f"{spot.text} = {fitted}" if fitted else None


def _linear_store(holder: Code, at: Subscript, value: Code) -> str | None:
    """By one subscript that picks many elements, from an array of any shape."""
    stored = value.text if value.type.is_scalar else value.elements
    if at.kind == "all" and (value.type.is_scalar or holder.flat):
        return f"{holder.compact}[:] = {stored}"
    if at.is_alike and value.type.is_scalar:
        return f"{holder:atom}[{at.value}] = {value}"
    if at.is_alike and value.by_mask and value.by_mask[0] == at.value.array:
        return f"{holder:atom}[{at.value}] = {value.by_mask[1]}"
    if at.is_alike:
        return f"{places.through_mask(holder, at)} = {stored}"
    if at.kind == "unknown":
        return None
    is_update = f"{holder:atom}.T.flat[{at.numpy}]" in stored
    at = at if at.is_bounded or is_update else at.strict
    if value.type.is_scalar or at.kind == "all" or is_update:
        walker = ".flat" if holder.type.is_vector else ".T.flat"
        return f"{holder:atom}{walker}[{places.flat_index(at)}] = {stored}"
    # Through `.flat`, too few values would be repeated and too many dropped.
    positions = at.listed if at.kind == "slice" else places.flat_index(at)
    return f'{holder:atom}[np.unravel_index({positions}, {holder:atom}.shape, "F")] = {stored}'


def _may_stop_short(at: Subscript, target: Type, value: Type) -> bool:
    """One element would fill a slice that runs past the end without complaint."""
    is_fixed = at.value.type.count is not None
    if at.is_bounded or (is_fixed and target.count is not None) or (value.count or 0) > 1:
        return False
    return is_fixed or not value.array


def _fits(target: Type, value: Type) -> bool:
    if target.is_number and value.is_number and (value.is_logical or value.constant in (0, 1)):
        # Every class holds these exactly.
        return True
    if target.only("double", "single", "logical"):
        return value.only("double", "single", "logical") and value.real
    return (
        len(target.classes) == 1
        and target.is_number
        and value.classes == target.classes
        and value.real
    )


def _fitted(spot: Place, value: Code, is_linear: bool) -> str | None:
    """`is_linear`: by one subscript, which takes the elements of a matrix column by column."""
    kind = value.type
    if kind.is_scalar:
        return value.text
    if spot.rank == 0:
        return f"{bracket(value.compact)}.item()" if kind.array else f"np.squeeze({value})"
    if spot.rank == 1:
        order = ['order="F"'] * (is_linear and not kind.is_vector)
        start = [f"{value:atom}.ravel"] if kind.array else ["np.ravel", value.text]
        return value.flat or value.line or call_text(*start, *order)
    return value.text if kind.shape is not None and len(kind.shape) == spot.rank else None


def after_store(target: Type, value: Type, in_cell: bool) -> Type:
    if in_cell:
        return holding(target, target.element and join(target.element, value))
    return target.but(low=min(target.low, value.low), constant=None, integral=False)


def after_growth(target: Type, value: Type, found: list[Subscript], in_cell: bool) -> Type:
    spreads = any(each.value.spread for each in found)
    is_linear = len(found) == 1 and not spreads
    starts_empty = target.shape == (0, 0)
    shape: Shape | None = (None, None) if target.is_2d and len(found) < 3 and not spreads else None
    if is_linear and (target.is_row or (starts_empty and found[0].kind == "one")):
        shape = (1, None)
    is_vector = is_linear and (target.is_vector or starts_empty)
    real = target.real and value.real
    if in_cell or target.only("cell"):
        return Type(frozenset({"cell"}), shape, array=True, vector=is_vector)
    if target.is_number and value.classes.isdisjoint({"cell", "struct", "graphics"}):
        low = min(target.low, value.low, 0) if real else -math.inf
        return Type(target.classes, shape, array=True, vector=is_vector, real=real, low=low)
    if target.only("sparse"):
        return target.but(shape=(None, None), real=real)
    if target.is_text and is_linear:
        return TEXT
    return Type(
        value.classes if starts_empty and value.only("struct") else target.classes | value.classes
    )


def without(base: Code, found: list[Subscript]) -> Code:
    """What is left after deleting."""
    kind = base.type
    is_array = kind.array and (kind.is_number or kind.only("cell"))
    partial = [axis for axis, each in enumerate(found) if each.kind != "all"]
    stays_row = kind.is_row and len(found) == 1 and bool(partial) and (is_array or kind.is_text)
    is_along_axis = stays_row or (kind.is_2d and len(found) == 2 and len(partial) == 1)
    if is_array and is_along_axis and found[partial[0]].kind != "unknown":
        axis = 1 if stays_row else partial[0]
        result = kind.but(shape=(kind.rows, None) if axis else (None, kind.columns), vector=False)
        return Code(f"np.delete({base}, {_removed(found[partial[0]])}, axis={axis})", result)
    shape = (None, None) if kind.is_2d and "char" not in kind.classes else None
    promises = {"array": is_array or kind.is_number, "vector": len(found) == 1 and kind.is_vector}
    result = places.element_type(kind, (1, None) if stays_row else shape, **promises)
    subject = base.array if kind.is_number else base.text
    return Code(call_text("compat.delete", subject, *(each.general for each in found)), result)


def _removed(at: Subscript) -> str:
    return f"np.s_[{at.numpy}]" if at.kind == "slice" else places.flat_index(at)
