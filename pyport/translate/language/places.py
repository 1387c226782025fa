"""What subscripts pick: a place that NumPy can read and assign, or else a general form."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from pyport.translate.code import Code, bracket, parts_of, settle, vector
from pyport.translate.language.subscripts import Subscript, found_positions
from pyport.translate.types import ANY, TEXT, Shape, Type


@dataclass(frozen=True)
class Place:
    """A NumPy subscript expression that can be read or assigned."""

    text: str
    rank: int
    """Of what it selects: 0 for one element."""
    shape: tuple[int | None, ...] | None
    """MATLAB's shape for that; None where it depends on how a vector lies."""
    is_view: bool = True


def place(base: Code, subscripts: list[Subscript]) -> Place | None:
    kind = base.type
    if not (kind.is_number or kind.only("cell")) or any(s.kind == "unknown" for s in subscripts):
        return None
    if len(subscripts) == 1:
        return _linear_place(base, subscripts[0])
    if kind.is_2d and len(subscripts) == 3:
        return _on_only_page(base, subscripts)
    if kind.shape is None or len(subscripts) != len(kind.shape) or kind.is_scalar:
        return None
    along = int(kind.is_row)
    across = subscripts[1 - along]
    if base.flat and across.numpy in (":", "0") and subscripts[along].kind != "all":
        return _linear_place(base, subscripts[along], keeps_orientation=True)
    return _grid_place(base, subscripts)


def _on_only_page(base: Code, subscripts: list[Subscript]) -> Place | None:
    """Three subscripts on a matrix."""
    if subscripts[2].numpy in (":", "0"):
        return place(base, subscripts[:2])
    paged = base.type.but(shape=(base.type.rows, base.type.columns, None), array=True)
    return place(Code(f"np.atleast_3d({base})", paged), subscripts)


def _length(subscript: Subscript, full: int | None) -> int | None:
    if subscript.kind == "all":
        return full
    count = None if subscript.value.type.is_logical else subscript.value.type.count
    return count if count != 1 or subscript.kind == "one" else None


def _linear_place(base: Code, at: Subscript, keeps_orientation: bool = False) -> Place | None:
    kind = base.type
    is_line = kind.array and (kind.is_row or kind.is_column)
    if at.kind == "one":
        if not is_line:
            walker = ".flat" if kind.is_vector else ".T.flat"
            return Place(f"{base.array}{walker}[{at.numpy}]", 0, (1, 1))
        return Place(_along(base, at.numpy), 0, (1, 1))
    if at.kind == "all" or not is_line or not (_gives_vector(kind, at) or keeps_orientation):
        return None
    count = _length(at, None)
    return Place(
        _along(base, at.numpy), 1, (1, count) if kind.is_row else (count, 1), at.kind == "slice"
    )


def _along(base: Code, index: str) -> str:
    if base.flat:
        return f"{bracket(base.flat)}[{index}]"
    return f"{base:atom}[0, {index}]" if base.type.is_row else f"{base:atom}[{index}, 0]"


def _grid_place(base: Code, subscripts: list[Subscript]) -> Place | None:
    lengths = base.type.shape or ()
    shape = tuple(_length(s, n) for s, n in zip(subscripts, lengths, strict=True))
    lists = [s for s in subscripts if s.kind in ("list", "mask")]
    kept = [axis for axis, s in enumerate(subscripts) if s.kind != "one"]
    texts = [s.numpy for s in subscripts]
    if len(subscripts) == 2 and len(lists) == 2:
        return Place(f"{base.array}[np.ix_({', '.join(texts)})]", 2, shape, is_view=False)
    if len(subscripts) > 2:
        if any(axis > 1 for axis in kept) and len(kept) < len(subscripts):
            return _keeping_every_axis(base, subscripts, shape) if not lists else None
        # NumPy moves the axis of a list to the front, if a slice parts it from a number.
        picking = [axis for axis, s in enumerate(subscripts) if s.kind in ("list", "mask", "one")]
        is_parted = bool(lists) and picking[-1] - picking[0] >= len(picking)
        if len(lists) > 1 or (is_parted and subscripts[0] is not lists[0]):
            return None
        shape = shape if len(kept) > 2 else shape[:2]
    return Place(f"{base.array}[{', '.join(texts)}]", len(kept), shape, is_view=not lists)


def _keeping_every_axis(base: Code, subscripts: list[Subscript], shape: Shape) -> Place:
    texts = (f"{each.numpy}, None" if each.kind == "one" else each.numpy for each in subscripts)
    return Place(f"{base.array}[{', '.join(texts)}]", len(shape), shape)


def element_type(kind: Type, shape: tuple[int | None, ...] | None, **promises: Any) -> Type:
    low = kind.low if kind.count != 0 else -math.inf
    return Type(kind.classes, shape, real=kind.real, low=low, element=kind.element, **promises)


def read(base: Code, subscripts: list[Subscript]) -> Code:
    """`base(subscripts)`."""
    kind = base.type
    if not subscripts or (kind.is_scalar and all(x.value.text == "1" for x in subscripts)):
        return base
    if (
        len(subscripts) == 1
        and subscripts[0].kind == "all"
        and (kind.is_number or kind.only("cell"))
    ):
        if kind.is_scalar:
            return base
        column = element_type(kind, (kind.count if kind.count != 1 else None, 1), array=True)
        return vector(base.elements, column).but(positions=base.positions, shares=base.shares)
    if kind.is_text and len(subscripts) == 1 and subscripts[0].kind in ("one", "slice"):
        shape = (1, 1) if subscripts[0].kind == "one" else (1, None)
        return Code(f"{base:atom}[{subscripts[0].numpy}]", TEXT.but(shape=shape))
    found = place(base, subscripts)
    if found is None or (found.rank == 0 and not kind.is_number):
        return _general_read(base, subscripts)
    result = element_type(kind, found.shape, array=found.rank > 0)
    shares = base.shares if found.rank and (found.is_view or not kind.is_number) else frozenset()
    if found.rank != 1:
        return Code(found.text, result, shares=shares)
    code = vector(found.text, result)
    if len(subscripts) < 3 and not base.flat and found.is_view and code.flat:
        code = code.but(text=_keeping_two_axes(base, subscripts))
    if (
        base.positions
        and (whole := place(base.but(flat=base.positions), subscripts))
        and len(subscripts) == 1
    ):
        code = vector(whole.text, result, integers=True)
    return code.but(shares=shares)


def _keeping_two_axes(base: Code, subscripts: list[Subscript]) -> str:
    kept = [f"[{each.numpy}]" if each.kind == "one" else each.numpy for each in subscripts]
    if len(kept) == 1:
        kept.insert(0 if base.type.is_row else 1, ":")
    return f"{base.array}[{', '.join(kept)}]"


def _general_read(base: Code, subscripts: list[Subscript]) -> Code:
    kind = base.type
    arguments = ", ".join([base.text, *(each.general for each in subscripts)])
    if not kind.classes.isdisjoint({"function_handle", "object"}):
        return Code(f"compat.index({arguments})", ANY, shares=base.shares)
    shape = _general_shape(kind, subscripts)
    shares = frozenset() if kind.is_number else base.shares
    if kind.only("cell") or (kind.is_number and shape != (1, 1)):
        is_vector = len(subscripts) == 1 and _gives_vector(kind, subscripts[0])
        result = element_type(kind, shape, array=True, vector=is_vector)
        line, picks = None, len(subscripts) == 1 and subscripts[0].kind in ("slice", "list", "mask")
        if picks and kind.is_vector:
            line = f"{base.elements}[{subscripts[0].numpy}]"
            shares = base.shares if subscripts[0].kind == "slice" else shares
        elif picks and kind.is_number and subscripts[0].is_alike:
            line = through_mask(base, subscripts[0])
        elif picks and kind.is_number:
            line = f"{base.array}.T.flat[{flat_index(subscripts[0])}]"
        return settle(Code(f"compat.select({arguments})", result, shares=shares, line=line))
    if "char" in kind.classes and not (kind.is_text and shape and shape[0] == 1):
        shape = shape if shape == (1, 1) else None
    return Code(f"compat.index({arguments})", element_type(kind, shape), shares=shares)


def as_column(value: Code) -> Code:
    """Its elements, where nothing depends on how they lie."""
    kind = value.type.but(shape=(None, 1), vector=False)
    if found := found_positions(value):
        return vector(f"{found} + 1", kind, integers=True)
    return vector(value.line or value.elements, kind).but(shares=value.shares)


def through_mask(base: Code, at: Subscript) -> str:
    """The elements that a mask of the same shape picks, in MATLAB's order."""
    if base.type.is_vector or at.value.type.is_vector:
        return f"{base.array}[{at.value}]"
    return f"{base.array}.T[{at.value.array}.T]"


def flat_index(at: Subscript) -> str:
    """As `.flat` takes it, which would not notice a mask that is too long."""
    if at.kind != "mask":
        return at.numpy
    return f"np.flatnonzero({at.value.compact if at.value.type.is_vector else at.numpy})"


def _is_single(subscript: Subscript) -> bool:
    kind = subscript.value.type
    return kind.is_scalar and "logical" not in kind.classes and not subscript.value.spread


def _gives_vector(kind: Type, at: Subscript) -> bool:
    return at.kind == "all" or at.value.type.is_logical or at.value.type.is_vector


def _general_shape(kind: Type, subscripts: list[Subscript]) -> tuple[int | None, ...] | None:
    if any(each.value.spread for each in subscripts):
        return None
    lengths = [1 if _is_single(each) else None for each in subscripts]
    if len(subscripts) > 1:
        return tuple(lengths[:2]) if all(lengths[2:]) else None
    at = subscripts[0]
    if lengths[0] or at.kind == "all":
        return (lengths[0], 1)
    if at.value.type.is_vector and (kind.is_row or kind.is_column) and kind.shape != (1, 1):
        return (1, None) if kind.is_row else (None, 1)
    return (
        (None, None) if kind.is_2d and (at.value.type.is_2d or at.value.type.is_logical) else None
    )


def picks_several(subscripts: list[Subscript]) -> bool:
    return any(
        s.kind in ("all", "mask") or s.value.type.array or s.value.spread for s in subscripts
    )


def content(
    base: Code, subscripts: list[Subscript], *, as_list: bool, is_wary: bool = False
) -> Code:
    """`base{subscripts}`. With `is_wary`, a subscript that may be several gives a list."""
    kind = base.type.element or ANY
    arguments = ", ".join([base.text, *(each.general for each in subscripts)])
    if as_list and (
        picks_several(subscripts) or (is_wary and not all(map(_is_single, subscripts)))
    ):
        everything = len(subscripts) == 1 and subscripts[0].kind == "all" and base.type.only("cell")
        text = base.elements if everything else f"compat.contents({arguments})"
        return Code(text, ANY, shares=base.shares, spread=True)
    found = place(base, subscripts) if base.type.only("cell") else None
    text = found.text if found and found.rank == 0 else f"compat.content({arguments})"
    return Code(text, kind, shares=parts_of(base, kind))
