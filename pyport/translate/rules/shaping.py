"""Making arrays, and arranging their elements."""

from __future__ import annotations

from pyport.translate import types
from pyport.translate.code import Code, bracket, call_text, several, vector
from pyport.translate.rule import MANY, Call, Family
from pyport.translate.rules.results import (
    TWO_D,
    arranged,
    computed,
    constant_axis,
    default_axis,
    flat_shape,
    floats,
    is_line,
    is_matrix,
    is_one,
    model_of,
    on_vector,
    only_with_outputs,
    whole_constant,
)
from pyport.translate.types import MATRIX, NUMBERS, ROW, Shape, Type

FAMILY = Family("Making and arranging arrays")


def _is_array(kind: Type) -> bool:
    """An ndarray that stays one in every shape, as char and struct arrays do not."""
    return kind.array and kind.classes <= NUMBERS | {"cell"}


def _asked_shape(sizes: tuple[Code, ...]) -> Shape | None:
    if len(sizes) == 2 and all(is_one(size.type) or size.type.count == 0 for size in sizes):
        lengths = map(whole_constant, sizes)
        return tuple(None if length is None else max(length, 0) for length in lengths)
    return TWO_D if len(sizes) == 1 and sizes[0].type.count in (1, 2) else None


def _reshape_result(call: Call) -> Type:
    sizes = call.args[1:]
    if (model := model_of(sizes)) and model.type.is_2d:
        return arranged(call.types[0], flat_shape(model.type), vector=model.type.is_vector)
    return arranged(call.types[0], _asked_shape(sizes) or (TWO_D if len(sizes) == 2 else None))


@FAMILY.plain("reshape", "compat.reshape", _reshape_result, arguments=(2, MANY))
def _reshape(call: Call) -> Code | None:
    x, *sizes = call.args
    if _is_array(x.type) and (model := model_of(sizes)) and _is_array(model.type):
        result = arranged(x.type, model.type.shape, vector=model.type.vector)
        text = f'{bracket(x.compact)}.reshape({model:atom}.shape, order="F")'
        return Code(text, result, shares=x.shares)
    if not _is_array(x.type) or not all(n.type.is_scalar or n.type.count == 0 for n in sizes):
        return None
    is_open = call.tested_empty and any(size.type.count == 0 for size in sizes)
    if any(size.constant == 0 or (is_open and size.type.low < 1) for size in sizes):
        # NumPy cannot work out a length that is left open beside a zero.
        return None
    lengths = ", ".join("-1" if size.type.count == 0 else size.integer for size in sizes)
    result = arranged(x.type, tuple(map(whole_constant, sizes)))
    text = f'{bracket(x.compact)}.reshape({lengths}, order="F")'
    return Code(text, result, shares=x.shares) if len(sizes) > 1 else None


def _repmat_result(call: Call) -> Type:
    kind, counts = call.types[0], _asked_shape(call.args[1:])
    shape = flat_shape(kind)
    if shape is None or counts is None:
        return arranged(kind, None)
    pairs = zip(shape, counts, strict=True)
    return arranged(kind, tuple(None if m is None or n is None else m * n for m, n in pairs))


def _count(number: Code) -> str:
    """A negative count is none in MATLAB, and an error in NumPy."""
    return number.integer if number.type.low >= 0 else f"max({number.integer}, 0)"


@FAMILY.plain("repmat", "compat.repmat", _repmat_result, arguments=(2, MANY))
def _repmat(call: Call) -> Code | None:
    x, *counts = call.args
    if len(counts) != 2 or not all(count.type.is_scalar for count in counts):
        return None
    if x.type.is_text and counts[0].constant == 1:
        return Code(f"{x:*} * {bracket(counts[1].integer, 'unary')}", types.TEXT)
    if not (x.type.is_2d and (x.type.is_number or _is_array(x.type))):
        return None
    rows, columns = map(_count, counts)
    tile = x.text if x.type.array else f"{x.array}" if not x.type.is_real_double else None
    if tile is None and x.type.is_scalar:
        return Code(f"np.full(({rows}, {columns}), {x}, dtype=float)", _repmat_result(call))
    return Code(
        f"np.tile({tile or f'compat.as_array({x})'}, ({rows}, {columns}))", _repmat_result(call)
    )


def _same_shape(call: Call) -> Type:
    return arranged(call.types[0], flat_shape(call.types[0]), vector=call.types[0].is_vector)


def _flat_if_flat(call: Call) -> Type:
    return arranged(call.types[0], TWO_D if call.types[0].is_2d else None)


def _any_shape(call: Call) -> Type:
    return arranged(call.types[0], None)


def _working_axis(call: Call, position: int) -> int | None:
    kind = call.types[0]
    return constant_axis(call.args[position], kind) if call.args[position:] else default_axis(kind)


def _flip(call: Call) -> Code | None:
    x = call.args[0]
    axis = {"flipud": 0, "fliplr": 1}.get(call.name, _working_axis(call, 1))
    if x.type.is_text and axis == 1:
        return Code(f"{x:atom}[::-1]", types.TEXT)
    if not _is_array(x.type) or axis is None:
        return None
    result = arranged(x.type, x.type.shape, vector=x.type.vector)
    if x.flat and axis == default_axis(x.type):
        return on_vector("{:atom}[::-1]", x, result).but(shares=x.shares)
    text = f"np.{call.name}({x})" if call.name in ("flipud", "fliplr") else f"np.flip({x}, {axis})"
    return Code(text, result, shares=x.shares)


FAMILY.add("fliplr flipud", "compat.{}", _same_shape, _flip, (1, 1))
FAMILY.add("flip flipdim", "compat.flip", _same_shape, _flip, (1, 2))


@FAMILY.plain("circshift", "compat.circshift", _same_shape, arguments=(2, 3))
def _circshift(call: Call) -> Code | None:
    x, shift, axis = *call.args[:2], _working_axis(call, 2)
    if not (_is_array(x.type) and x.type.is_2d and shift.type.is_scalar) or axis is None:
        return None
    if x.flat and axis == default_axis(x.type):
        return vector(f"np.roll({x.flat}, {shift.integer})", _same_shape(call))
    return Code(f"np.roll({x}, {shift.integer}, axis={axis})", _same_shape(call))


@FAMILY.plain("fftshift ifftshift", "compat.{}", _same_shape, arguments=(1, 2))
def _fftshift(call: Call) -> Code | None:
    x = call.args[0]
    is_plain = len(call.args) == 1 and is_matrix(x.type)
    return Code(f"np.fft.{call.name}({x})", _same_shape(call)) if is_plain else None


@FAMILY.plain("squeeze", "compat.squeeze", arguments=(1, 1), result=lambda call: _squeezed(call))
def _squeeze(call: Call) -> Code | None:
    return call.args[0] if call.types[0].is_2d else None


def _squeezed(call: Call) -> Type:
    kind = call.types[0]
    left = sum(length != 1 for length in kind.shape or (None,) * 3)
    return arranged(kind, TWO_D if left <= 2 else None, vector=left <= 1)


@FAMILY.plain("rot90", "compat.rot90", _flat_if_flat, arguments=(1, 2))
def _rot90(call: Call) -> Code | None:
    x, *turns = call.args
    if not (_is_array(x.type) and all(turn.type.is_scalar for turn in turns)):
        return None
    text = call_text("np.rot90", x, *(turn.integer for turn in turns))
    return Code(text, _flat_if_flat(call), shares=x.shares)


def _diag(call: Call) -> Code | None:
    x, *offsets = call.args
    kind = x.type
    if kind.is_scalar and not offsets:
        return x
    if not (kind.is_number and kind.array and all(k.type.is_scalar for k in offsets)):
        return None
    rest = [offset.integer for offset in offsets]
    if is_line(kind):
        side = None if offsets else kind.count
        return Code(call_text("np.diag", x.elements, *rest), _diag_result(kind, (side, side)))
    if kind.is_2d and (kind.rows or 0) > 1 and (kind.columns or 0) > 1:
        return vector(call_text("np.diag", x, *rest) + ".copy()", arranged(kind, (None, 1)))
    return None


def _diag_result(kind: Type, shape: Shape | None) -> Type:
    """Zeros join the elements."""
    return arranged(kind, shape, low=min(kind.low, 0))


FAMILY.add("diag", "compat.diag", lambda call: _diag_result(call.types[0], TWO_D), _diag, (1, 2))


def _triangle_result(call: Call) -> Type:
    return _diag_result(call.types[0], flat_shape(call.types[0]) or TWO_D)


@FAMILY.plain("tril triu", "compat.{}", _triangle_result, arguments=(1, 2))
def _triangle(call: Call) -> Code | None:
    x, *offsets = call.args
    if not (x.type.is_number and x.type.array and all(k.type.is_scalar for k in offsets)):
        return None
    text = call_text(f"np.{call.name}", x, *(offset.integer for offset in offsets))
    return Code(text, _triangle_result(call))


@FAMILY.plain(
    "kron blkdiag",
    "compat.{}",
    lambda call: computed(*call.types, shape=TWO_D),
    arguments=(1, MANY),
)
def _blocks(call: Call) -> Code | None:
    function = "np.kron" if call.name == "kron" else "scipy.linalg.block_diag"
    if not all(map(is_matrix, call.types)):
        return None
    return Code(call_text(function, *call.args), computed(*call.types, shape=TWO_D))


def _permuted(call: Call) -> Type:
    return arranged(call.types[0], TWO_D if call.types[1].count == 2 else None)


FAMILY.add("permute ipermute", "compat.{}", _permuted, arguments=(2, 2))
FAMILY.add("repelem", "compat.{}", _any_shape, arguments=(2, MANY))
FAMILY.add("shiftdim", "compat.{}", _any_shape, arguments=(1, 2), outputs=2)


def _eye_result(call: Call) -> Type:
    # A class comes last, or after `'like'`.
    if not any("char" in kind.classes for kind in call.types[1:][-2:]):
        return MATRIX.but(low=0)
    return Type(NUMBERS, TWO_D, array=True, real=True, low=0)


@FAMILY.plain("eye", "compat.eye", _eye_result, arguments=(0, 4))
def _eye(call: Call) -> Code | None:
    if not 1 <= len(call.args) <= 2 or not all(kind.is_scalar for kind in call.types):
        return None
    shape = whole_constant(call.args[0]), whole_constant(call.args[-1])
    text = call_text("np.eye", *(size.integer for size in call.args))
    return Code(text, types.array(shape=shape, low=0))


@FAMILY.plain("linspace", "compat.linspace", floats((1, None)), arguments=(2, 3))
def _linspace(call: Call) -> Code | None:
    start, stop, count = (*call.args, Code("100", types.constant(100)))[:3]
    if not all(kind.is_scalar and kind.is_real_double for kind in call.types):
        return None
    result = ROW.but(shape=(1, whole_constant(count)), low=min(start.type.low, stop.type.low))
    if count.type.low >= 2:
        return vector(f"np.linspace({start}, {stop}, {count.integer})", result)
    # A single point is the last one in MATLAB, and the first one in NumPy.
    return vector(call_text("compat.linspace", *call.args) + "[0]", result.but(shape=(1, None)))


FAMILY.add("logspace", "compat.{}", floats((1, None)), arguments=(2, 3))


def _grid_results(call: Call) -> list[Type]:
    shape = TWO_D if max(len(call.args), call.nargout) <= 2 else None
    kinds = call.types * (max(call.nargout, 1) if len(call.args) == 1 else 1)
    return [arranged(kind, shape) for kind in kinds]


@FAMILY.plain("meshgrid ndgrid", "compat.{}", _grid_results, arguments=(1, MANY), outputs=MANY)
def _grid(call: Call) -> Code | None:
    if not (len(call.args) == call.nargout == 2 and all(map(is_matrix, call.types))):
        return None
    order = ['indexing="ij"'] if call.name == "ndgrid" else []
    text = call_text("np.meshgrid", *(x.elements for x in call.args), *order)
    return several(text, *_grid_results(call))


FAMILY.add(
    "toeplitz hankel",
    "compat.{}",
    lambda call: (
        computed(*call.types, shape=TWO_D) if all(t.is_number for t in call.types) else types.ANY
    ),
    arguments=(1, 2),
)
FAMILY.add("vander compan", "compat.{}", floats(TWO_D), arguments=(1, 1))
FAMILY.add("magic hilb pascal", "compat.{}", MATRIX.but(low=0), arguments=(1, 1))
FAMILY.add(
    "peaks sphere cylinder",
    "compat.{}",
    [MATRIX] * 3,
    only_with_outputs,
    arguments=(0, 2),
    outputs=3,
    note="only with outputs",
)
FAMILY.add("ellipsoid", "compat.{}", [MATRIX] * 3, only_with_outputs, (6, 7), outputs=3)
FAMILY.add("invhilb wilkinson", "compat.{}", MATRIX, arguments=(1, 1))
FAMILY.add(
    "gallery",
    "compat.{}",
    lambda call: types.SPARSE if call.constant(0) in ("tridiag", "poisson") else types.ANY,
    arguments=(2, 5),
    note="tridiag, poisson and circul",
)
FAMILY.add("hadamard", "compat.{}", MATRIX, arguments=(1, 1), note="powers of two")
