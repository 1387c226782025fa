"""`[a, b; c, d]` and `{a, b; c, d}`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce

from pyport.translate.code import Code, call_text, infix, settle, sharing, vector
from pyport.translate.language.operators import as_double
from pyport.translate.types import ANY, CELL, EMPTY, INTEGERS, TEXT, Type, constant, holding, join

Rows = Sequence[Sequence[Code]]
_PLAIN = ("double", "logical")
_FEW = 4
# `np.block` takes as long over each scalar as `compat.block` does over all of them.
_MANY_SCALARS = 8


def matrix(rows: Rows, *, is_solid: bool = False) -> Code:
    """`is_solid`: no part is expected to be `[]`. If one is after all, NumPy raises."""
    parts = [part for row in rows for part in row]
    if not parts:
        return Code("np.zeros((0, 0))", EMPTY)
    is_table = len({len(row) for row in rows}) == 1 and len(parts) > 1
    if is_table and all(part.type.is_scalar and part.type.only(*_PLAIN) for part in parts):
        return _of_scalars(rows, parts)
    lines = [concatenate(row, 1) for row in rows]
    whole = concatenate(lines, 0)
    if (
        is_solid
        and _uses_helper(whole) > sum(map(_uses_helper, parts))
        and all(map(_is_block, parts))
        and sum(part.type.is_scalar for part in parts) < _MANY_SCALARS
    ):
        return Code(_stacked(rows), whole.type.but(array=True))
    if len(rows) > 1 and sum(line.text.startswith("compat.horzcat") for line in lines) > 1:
        listed = (_listed([part.argument for part in row]) for row in rows)
        return whole.but(text=call_text("compat.block", *listed), flat=None)
    return whole


def _uses_helper(code: Code) -> int:
    return code.text.count("compat.")


def _is_block(part: Code) -> bool:
    kind = part.type
    lies_either_way = kind.vector and not (kind.is_row or kind.is_column)
    return kind.is_double and kind.is_2d and not (part.spread or lies_either_way or kind.count == 0)


def _stacked(rows: Rows) -> str:
    parts = [part for row in rows for part in row]
    if all(part.type.array for part in parts) and len(rows) in (1, len(parts)):
        function = "np.hstack" if len(rows) == 1 else "np.vstack"
        return call_text(function, _listed([part.text for part in parts]))
    return f"np.block({_listed([_listed([part.text for part in row]) for row in rows])})"


def _of_scalars(rows: Rows, parts: list[Code]) -> Code:
    kind = joined_type(parts).but(shape=(len(rows), len(rows[0])), array=True)
    is_float = any(part.type.is_double and not part.type.whole for part in parts)
    is_short = len(parts) <= _FEW and any(part.text.lstrip("-").isdigit() for part in parts)
    suffix = "" if is_float or is_short or kind.is_logical else ", dtype=float"
    texts = [[_as_decimal(part) if is_short else part.text for part in row] for row in rows]
    nested = f"np.array([{', '.join(_listed(row) for row in texts)}]{suffix})"
    if not kind.is_vector:
        return Code(nested, kind)
    flat = f"np.array({_listed([text for row in texts for text in row])}{suffix})"
    is_whole = all(part.type.whole for part in parts)
    positions = f"np.array({_listed([part.text for part in parts])})" if is_whole else None
    return Code(nested, kind, flat, positions)


def _as_decimal(part: Code) -> str:
    return part.floating if part.text.lstrip("-").isdigit() else part.text


def _listed(texts: Sequence[str]) -> str:
    return f"[{', '.join(texts)}]"


def concatenate(parts: Sequence[Code], axis: int) -> Code:
    """`parts` side by side (axis 1) or one above the other (axis 0)."""
    if len(parts) == 1 and not parts[0].spread:
        return parts[0]
    general = call_text("compat.horzcat" if axis else "compat.vertcat", *parts)
    if not parts or any(part.spread for part in parts):
        return Code(general, ANY, shares=sharing(*parts), is_new=True)
    if axis and all(part.type.is_text for part in parts):
        return _joined_text(parts)
    kind = joined_type(parts).but(shape=_joined_shape([part.type for part in parts], axis))
    if "char" in kind.classes:
        is_text = (
            kind.only("char")
            and axis
            and any(part.type.is_text and part.constant for part in parts)
        )
        return Code(general, TEXT if is_text else kind.but(shape=None), shares=sharing(*parts))
    if kind.only(*_PLAIN) and (plain := _plain(parts, axis, kind)):
        return plain
    shares = frozenset() if kind.is_number else sharing(*parts)
    return settle(
        Code(
            general, kind.but(array=kind.is_number or kind.only("cell")), shares=shares, is_new=True
        )
    )


def _joined_text(parts: Sequence[Code]) -> Code:
    known = [part.constant for part in parts if isinstance(part.constant, str)]
    kind = constant("".join(known)) if len(known) == len(parts) else TEXT
    return Code(reduce(lambda a, b: infix(a, "+", b), (part.text for part in parts)), kind)


def _plain(parts: Sequence[Code], axis: int, kind: Type) -> Code | None:
    """NumPy's own stacking, which does not skip empty parts as MATLAB does."""
    kinds = [part.type for part in parts]
    if not all(each.is_2d and (each.array or each.is_scalar) for each in kinds):
        return None
    if all(each.shape and each.shape[1 - axis] == 1 for each in kinds):
        if not any(each.is_double and not each.whole for each in kinds) and kind.is_double:
            parts = [as_double(part) for part in parts]
        pieces = (p.text if p.type.is_scalar else p.flat or p.elements for p in parts)
        return vector(f"np.hstack([{', '.join(pieces)}])", kind)
    if all(
        each.shape and each.shape[axis] == 1 and each.array and each.count != 0 for each in kinds
    ):
        function = "np.column_stack" if axis else "np.vstack"
        return Code(
            f"{function}([{', '.join(part.compact for part in parts)}])", kind.but(array=True)
        )
    return None


def joined_type(parts: Sequence[Code]) -> Type:
    kinds = [part.type for part in parts]
    classes = frozenset().union(*(kind.classes for kind in kinds))
    for strongest in ("cell", "char", "sparse"):
        if any(kind.only(strongest) for kind in kinds) and (
            strongest == "cell" or "cell" not in classes
        ):
            return Type(frozenset({strongest}), real=all(kind.real for kind in kinds))
    if any(kind.classes <= INTEGERS or kind.only("single") for kind in kinds):
        classes -= {"double", "logical"}
    elif any(kind.is_double for kind in kinds):
        classes -= {"logical"}
    real = all(kind.real for kind in kinds)
    return Type(classes, real=real, low=min(kind.low for kind in kinds) if real else -math.inf)


def _joined_shape(kinds: list[Type], axis: int) -> tuple[int | None, ...] | None:
    if not all(kind.is_2d for kind in kinds):
        return None
    shapes = [kind.shape or () for kind in kinds]
    is_mixed = not all(kind.is_number for kind in kinds) and not all(
        kind.only("cell") for kind in kinds
    )
    if is_mixed:
        return (None, None)
    # Only a part that surely has elements fixes the other length, as empty ones are skipped.
    across = next(
        (shape[1 - axis] for shape, kind in zip(shapes, kinds, strict=True) if kind.count), None
    )
    if all(shape[1 - axis] == 1 for shape in shapes):
        across = 1
    along = sum(shape[axis] or 0 for shape in shapes) if all(kind.count for kind in kinds) else None
    return (across, along) if axis else (along, across)


def cells(rows: Rows) -> Code:
    parts = [part for row in rows for part in row]
    if not parts:
        return Code("np.empty((0, 0), dtype=object)", CELL.but(shape=(0, 0)))
    listed = [f"[{', '.join(part.argument for part in row)}]" for row in rows]
    if any(part.spread for part in parts):
        return Code(
            call_text("compat.cells", *listed), CELL.but(shape=(None, None)), shares=sharing(*parts)
        )
    element = reduce(join, (part.type.but(constant=None) for part in parts))
    kind = holding(CELL.but(shape=(len(rows), len(rows[0]))), element)
    if all(part.type.is_text or part.type.is_scalar for part in parts):
        return Code(f"np.array([{', '.join(listed)}], dtype=object)", kind)
    text = call_text("compat.cells", *listed)
    if kind.is_vector:
        # `np.array` would look inside the arrays.
        suffix = "[None, :]" if kind.is_row else "[:, None]"
        text = f"np.fromiter({_listed([part.text for part in parts])}, dtype=object){suffix}"
    return Code(text, kind, shares=sharing(*parts), is_new=True)


def appended(array: Code, part: Code, axis: int) -> Code | None:
    """`x = [x, part]` in a loop, in time that stays linear."""
    joined = concatenate([array, part], axis)
    if part.spread or not (joined.type.is_number or joined.type.only("cell")):
        return None
    kind = joined.type.but(array=True)
    if kind.shape is not None:
        kind = kind.but(shape=(kind.rows, None) if axis else (None, kind.columns))
    return Code(f"compat.append({array}, {part}, axis={axis})", kind, shares=joined.shares)
