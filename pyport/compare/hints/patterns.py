"""Causes that two values show by themselves. Each test asks for more than chance would give."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection
from typing import Any

import numpy as np

from pyport.compare.traces.likeness import as_array, close, fitted, is_whole, roughly
from pyport.runs.values import Array

_Pattern = Callable[[Array, Array], str | None]

_MOST_COLUMNS_MATCHED = 200
# A pattern may come up for other reasons than the one that its hint gives.
_SPEAKS_OF = {
    "MATLAB's std": {"std", "var", "cov", "zscore", "normalize", "sqrt"},
    "ascending order": {"sort", "eig", "unique", "union", "intersect", "setdiff"},
    "a:b includes": {":"},
    "column by column": {"sum", "mean"},
    "halves to even": {
        "round",
        "int8",
        "int16",
        "int32",
        "int64",
        "uint8",
        "uint16",
        "uint32",
        "/",
        "*",
    },
}
_FACTORS = {
    math.pi / 180: "the port has radians where the original has degrees: use np.degrees",
    180 / math.pi: "the port has degrees where the original has radians: use np.radians",
    math.log(10): "the port takes np.log where the original takes log10: use np.log10",
    1 / math.log(10): "the port takes np.log10, but MATLAB's log is natural: use np.log",
    math.log(2): "the port takes np.log where the original takes log2: use np.log2",
    1 / math.log(2): "the port takes np.log2, but MATLAB's log is natural: use np.log",
}


def hint_for_values(original: Any, port: Any, tokens: Collection[str] | None = None) -> str | None:
    """Why `port` differs from `original` and how to mend it, or None if they do not show that.

    `tokens` are the operations of the original's statement, where that is known.
    """
    if isinstance(original, str) and isinstance(port, str):
        return _text(original, port)
    ours, theirs = as_array(original), as_array(port)
    if ours is None or theirs is None or not ours.size or not theirs.size:
        return None
    with np.errstate(all="ignore"):
        aligned = fitted(ours, theirs)
        if aligned is None:
            hint = _first(_OF_UNLIKE_SHAPES, ours, theirs)
        else:
            hint = _first(_OF_LIKE_SHAPES, ours, aligned)
    needed = [words for phrase, words in _SPEAKS_OF.items() if hint and phrase in hint]
    return None if tokens is not None and any(w.isdisjoint(tokens) for w in needed) else hint


def _first(patterns: tuple[_Pattern, ...], original: Array, port: Array) -> str | None:
    return next(filter(None, (pattern(original, port) for pattern in patterns)), None)


def _text(original: str, port: str) -> str | None:
    if original != port and original.split() == port.split():
        return "The texts differ only in white space."
    return None


def _variety(array: Array) -> int:
    return len(np.unique(array.ravel()[:1000]))


def _is_vector(array: Array) -> bool:
    return array.squeeze().ndim <= 1


def _float32(original: Array, port: Array) -> str | None:
    if original.dtype.char not in "dD" or port.dtype.kind not in "fc":
        return None
    narrowed = port.astype(np.complex64 if port.dtype.kind == "c" else np.float32)
    # Whole numbers and short decimals fit a float32 by chance.
    fills_a_float32 = (narrowed == port).all() and (
        narrowed.real.astype(np.float16) != port.real
    ).any()
    is_near = np.abs(original - port).max() <= 1e-5 * np.abs(original).max()
    if is_near and (port.dtype.char in "fF" or (fills_a_float32 and not is_whole(port))):
        return "The port works in float32 where the original has doubles: use np.float64."
    return None


def _saturation(original: Array, port: Array) -> str | None:
    if original.dtype.kind not in "iu" or not is_whole(port):
        return None
    limits, wrong = np.iinfo(original.dtype), original != port
    if not wrong.any() or not np.isin(original[wrong], (limits.min, limits.max)).all():
        return None
    is_beyond = np.where(original == limits.max, port > limits.max, port < limits.min)[wrong].all()
    if not is_beyond and port.dtype != original.dtype:
        return None
    return (
        f"MATLAB's {original.dtype} saturates at {limits.min} and {limits.max}, where the port "
        f"{'goes past' if is_beyond else 'wraps round'}: work in a wider type, then np.clip."
    )


def _transposed(original: Array, port: Array) -> str | None:
    if original.ndim != 2 or original.shape != port.T.shape or not roughly(original, port.T):
        return None
    if original.shape == port.shape and roughly(original, port):
        return None
    if _is_vector(original):
        kinds = ("row", "column") if len(original) == 1 else ("column", "row")
        return f"The original is a {kinds[0]} and the port a {kinds[1]}: use .T, or a 1-D array."
    return "The port's matrix is the transpose of the original's: add or remove a .T."


def _row_major(original: Array, port: Array) -> str | None:
    if _variety(original) < 4:
        return None
    flat = original.ravel(order="F")
    if _is_vector(original):
        heights = (n for n in range(2, min(flat.size // 2, 2000) + 1) if flat.size % n == 0)
        found = any(roughly(flat.reshape(n, -1, order="F").ravel(), port.ravel()) for n in heights)
    else:
        found = roughly(flat, port.ravel())
    if found:
        return 'The entries are in row-major order, and MATLAB\'s is column-major: pass order="F".'
    return None


def _signs(original: Array, port: Array) -> str | None:
    if original.dtype.kind not in "fc" or not np.abs(original).any():
        return None
    if original.dtype.kind == "c" and original.imag.any() and roughly(original.conj(), port):
        return "The port has the complex conjugate. MATLAB's ' conjugates, and .' and .T do not."
    if _is_vector(original) or original.ndim > 2:
        return "The port has the opposite sign." if roughly(-original, port) else None
    return _columns(original, port) or (
        "The port has the opposite sign." if roughly(-original, port) else None
    )


def _columns(original: Array, port: Array) -> str | None:
    """Eigenvectors and singular vectors are defined only up to sign and order."""
    if original.shape[1] > _MOST_COLUMNS_MATCHED or not roughly(
        np.linalg.norm(original, axis=0), 1
    ):
        return None
    overlaps = original.conj().T @ port
    order = np.abs(overlaps).argmax(axis=1)
    turns = np.sign(overlaps[np.arange(len(order)), order])
    if len(set(order)) < len(order) or not roughly(original * turns, port[:, order]):
        return None
    if (order == np.arange(len(order))).all():
        return (
            "Some columns have the other sign, which is arbitrary for eigenvectors and singular "
            "vectors: fix each column's sign on both sides, or declare it with any_sign."
        )
    return (
        "The columns are in another order, which is arbitrary for eigenvectors: sort them by "
        "eigenvalue on both sides, or declare it with any_order."
    )


def _order(original: Array, port: Array) -> str | None:
    ours, theirs = original.ravel(), port.ravel()
    if not _is_vector(original) or _variety(original) < 3 or roughly(ours, theirs):
        return None
    if roughly(ours[::-1], theirs):
        return "The port has the same values in reverse order."
    for shift in (1, -1):
        kept = slice(1, None) if shift > 0 else slice(-1)
        if _variety(ours) > 3 and roughly(np.roll(ours, shift)[kept], theirs[kept]):
            way = "later" if shift > 0 else "earlier"
            return f"Off by one: the port's entries stand one place {way} than the original's."
    if not is_whole(ours) and roughly(np.sort(ours), np.sort(theirs)):
        if ours.dtype.kind == "f" and (np.diff(ours) >= 0).all():
            return "The same values, but the original's are in ascending order: sort the port's."
        return "The port has the same values in another order."
    return None


def _off_by_one(original: Array, port: Array) -> str | None:
    if _variety(original) < 2 or original.dtype.kind != "f" or not is_whole(original):
        return None
    if (original >= 1).all() and (original * 1.0 - 1 == port).all():
        return (
            "Every entry is one too low, as 0-based indices are: add 1, or declare it zero_based."
        )
    if (original * 1.0 + 1 == port).all():
        return "Off by one: every entry is one too high."
    return None


def _rounding(original: Array, port: Array) -> str | None:
    if not is_whole(port) or original.dtype.kind == "c":
        return None
    wrong = ~close(original, port)
    if is_whole(original):
        is_even_neighbour = (np.abs(original * 1.0) - np.abs(port * 1.0) == 1) & (port % 2 == 0)
        if 6 <= wrong.sum() < original.size and is_even_neighbour[wrong].all():
            return (
                "Where they differ the port has the even neighbour. NumPy rounds halves to even, "
                "and MATLAB away from zero: use np.sign(x) * np.floor(np.abs(x) + 0.5)."
            )
        return None
    is_cut = (np.trunc(original) == port).all() or (np.floor(original) == port).all()
    if is_cut and port.any() and (_variety(port[wrong]) > 2 or port.dtype.kind in "iu"):
        return "The port drops the fractions, as // and integer arrays do: use / and floats."
    return None


def _fewer_digits(original: Array, port: Array) -> str | None:
    if original.dtype.kind != "f" or port.dtype.kind != "f" or is_whole(port):
        return None
    # One number that is cut to a digit or two may be so by chance.
    for decimals in range(1 if _variety(port) > 3 else 3, 13):
        if (
            not close(original, port).all()
            and close(np.round(original, decimals), port, 1e-14).all()
        ):
            return f"The port's numbers are the original's, rounded to {decimals} decimals."
    return None


def _pages_first(original: Array, port: Array) -> str | None:
    if original.ndim != 3 or _variety(original) < 4:
        return None
    moved = np.moveaxis(original, 2, 0)
    if moved.shape == port.shape and roughly(moved, port):
        return "The port has the pages first, and MATLAB last: use np.moveaxis(x, 0, 2)."
    return None


def _factor(original: Array, port: Array) -> str | None:
    at = int(np.nan_to_num(np.abs(original * 1.0)).argmax())
    ratio = port.flat[at] / original.flat[at] if original.flat[at] else math.nan
    if np.iscomplexobj(ratio) or not 0 < ratio < math.inf or not roughly(original * ratio, port):
        return None
    for factor, cause in _FACTORS.items():
        if math.isclose(ratio, factor, rel_tol=1e-9):
            return f"By the factor between them, {cause}."
    if abs(ratio - 1) < 1e-4:
        return None
    if hint := _n_against_n_minus_one(float(ratio), original):
        return hint
    is_varied = _variety(original) > 2
    return (
        f"The port's values are {ratio:.6g} times the original's throughout." if is_varied else None
    )


def _n_against_n_minus_one(ratio: float, original: Array) -> str | None:
    """Only for the square root: a plain (n − 1)/n is too common a ratio to say anything."""
    n = 1 / (1 - min(ratio, 1 / ratio) ** 2)
    if round(n) < 3 or abs(n - round(n)) > 1e-7 or is_whole(original):
        return None
    return (
        f"One side divides by n = {round(n)} and the other by n − 1. MATLAB's std divides by "
        "n − 1, and np.std does so only with ddof=1."
    )


def _one_more_or_fewer(original: Array, port: Array) -> str | None:
    ours, theirs = original.ravel(), port.ravel()
    if not (_is_vector(original) and _is_vector(port)) or abs(ours.size - theirs.size) != 1:
        return None
    short, long = sorted((ours, theirs), key=len)
    ends = [end for end, rest in (("last", long[:-1]), ("first", long[1:])) if roughly(rest, short)]
    if len(ends) != 1 or short.size < 2:
        return None
    if short is ours:
        return f"Off by one: the port has an extra {ends[0]} entry."
    why = " MATLAB's a:b includes b, and Python's does not." if ends == ["last"] else ""
    return f"Off by one: the port lacks the {ends[0]} entry.{why}"


def _broadcast(original: Array, port: Array) -> str | None:
    square = (original.size, original.size)
    if _is_vector(original) and port.shape == square and roughly(original.ravel(), port.diagonal()):
        return (
            f"A column and a 1-D array have broadcast to {port.shape}: give both the same shape, "
            "with .ravel() or [:, None]."
        )
    return None


def _reduced(original: Array, port: Array) -> str | None:
    if port.size != 1 or _variety(original) < 2 or not _is_vector(original):
        return None
    if any(roughly(reduce(original), port.ravel()) for reduce in (np.sum, np.mean)) and port.any():
        return "The port reduces the whole array, and MATLAB works column by column: pass axis=0."
    return None


_OF_LIKE_SHAPES = (
    *(_float32, _saturation, _off_by_one, _transposed, _signs, _row_major, _order),
    *(_pages_first, _rounding, _fewer_digits, _factor),
)
_OF_UNLIKE_SHAPES = (_transposed, _pages_first, _one_more_or_fewer, _broadcast, _reduced)
