"""The matrix operators `\\`, `/` and `^`."""

from __future__ import annotations

import numpy as np

from .classes import (
    Array,
    Value,
    as_array,
    as_numbers,
    as_scalar,
    cast,
    issparse,
    narrowed,
    result_dtype,
    shape_of,
)
from .lapack_drivers import back_substituted, householder, lapack
from .operators import ctranspose, mtimes, power, rdivide
from .sizes import isscalar
from .sparse_operators import numeric
from .sparse_storage import as_csc, is_small

_WORTH_A_LOOK, _NARROW = 48, 8
_SOUND_PIVOT, _SETTLED, _REFINEMENTS = 1e-9, 1e-12, 4


def mldivide(a: Value, b: Value) -> Value:
    """`a \\ b`: the solution, or for a rectangular `a` the basic least-squares solution."""
    if (shape := shape_of(a)) == (1, 1):
        return rdivide(b, a)
    right = as_numbers(b)
    if shape[0] != len(right):
        raise ValueError("Matrix dimensions must agree.")
    solution = None
    if issparse(a):
        solution = (_solve_small_sparse if is_small(a) else _solve_sparse)(a, right)
    if solution is None:
        left = as_numbers(a)
        solution = _solve(left, right)
        if left.dtype.char not in "dD" or right.dtype.char not in "dD":
            solution = cast(solution, result_dtype(left, right))
    return as_csc(solution) if issparse(a) and issparse(b) else narrowed(solution)


def _solve(left: Array, right: Array) -> Array:
    shape = (left.shape[1], right.shape[1])
    if not left.size:
        return np.zeros(shape)
    if left.shape[0] == left.shape[1]:
        if len(left) >= _WORTH_A_LOOK and (solved := _by_structure(left, right)) is not None:
            return solved
        try:
            return np.linalg.solve(left, right)
        except np.linalg.LinAlgError:
            return _solve_singular(left, right)
    q, r, order = householder(np.asarray_chkfinite(left), True, True)
    pivots = np.abs(r.diagonal())
    rank = np.count_nonzero(pivots > max(left.shape) * np.spacing(pivots[0]))
    solution = np.zeros(shape, np.result_type(left, right))
    solution[order[:rank]] = back_substituted(r[:rank, :rank], q[:, :rank].conj().T @ right)
    return solution


def _by_structure(left: Array, right: Array) -> Array | None:
    """For a regular triangle or narrow band, where full factors would take n³ steps."""
    is_upper, is_lower = not left[-1, 0], not left[0, -1]
    if not (is_upper or is_lower) or {left.dtype.char, right.dtype.char} - {"d", "D"}:
        return None
    import scipy.linalg

    below, above = scipy.linalg.bandwidth(left)
    widest = left if left.dtype.kind == "c" else right
    if not right.size or (below and above and _NARROW * (below + above) > len(left)):
        return None
    if below and above:
        # LAPACK wants a diagonal in each row, below the room that pivoting fills.
        band = np.zeros((2 * below + above + 1, len(left)), widest.dtype, "F")
        for k in range(-below, above + 1):
            band[below + above - k, max(k, 0) : len(left) + min(k, 0)] = left.diagonal(k)
        _, _, solution, failed = lapack("gbsv", widest)(below, above, band, right)
        return None if failed or not np.isfinite(solution).all() else solution
    solve = lapack("trtrs", widest)
    # LAPACK reads columns, so it takes rows as they lie if told that they are the transpose.
    turns = not left.flags.f_contiguous
    solution, failed = solve(left.T if turns else left, right, bool(below) != turns, turns)
    return None if failed else solution


def _solve_singular(left: Array, right: Array) -> Array:
    """Substitute back through the zero pivots, for infinities where MATLAB has them."""
    import scipy.linalg

    lower, upper = scipy.linalg.lu(left, permute_l=True, check_finite=False)[:2]
    solution: Array = np.linalg.solve(lower, right)
    with np.errstate(all="ignore"):
        for k in reversed(range(len(left))):
            solution[k] = (solution[k] - upper[k, k + 1 :] @ solution[k + 1 :]) / upper[k, k]
    return solution


def _solve_small_sparse(left: Value, right: Array) -> Array | None:
    """A real, regular system. SciPy is loaded already, and starts in a third of NumPy's time."""
    full = as_array(left)
    are_real = full.dtype.char == right.dtype.char == "d"
    if not (are_real and right.ndim == 2 and right.size and full.size == len(full) ** 2):
        return None
    _, _, solution, failed = lapack("gesv", full)(full, right)
    return None if failed else np.ascontiguousarray(solution)


def _solve_sparse(left: Value, right: Array) -> Array | None:
    """None where only a full, pivoted QR can give MATLAB's answer."""
    from scipy.sparse.linalg import spsolve

    dtype = np.result_type(left.dtype, right.dtype, float)
    left, right = numeric(left).astype(dtype, copy=False), right.astype(dtype)
    if left.shape[0] == left.shape[1]:
        return np.asarray(spsolve(left, right)).reshape(right.shape)
    return _least_squares(left, right) if left.shape[0] > left.shape[1] else None


def _least_squares(left: Value, right: Array) -> Array | None:
    """By the normal equations, refined until they have won back the accuracy that they lose."""
    from scipy.sparse.linalg import splu

    adjoint = left.conj().T
    try:
        factors = splu(
            as_csc(adjoint @ left), "MMD_AT_PLUS_A", 0.0, options={"SymmetricMode": True}
        )
    except RuntimeError:
        return None
    pivots = np.abs(factors.U.diagonal())
    if not pivots.min() > _SOUND_PIVOT * pivots.max():
        return None
    solution: Array = factors.solve(adjoint @ right)
    for _ in range(_REFINEMENTS):
        correction = factors.solve(adjoint @ (right - left @ solution))
        solution += correction
        if (np.abs(correction).max(0) <= _SETTLED * np.abs(solution).max(0)).all():
            return solution
    return None


def mrdivide(a: Value, b: Value) -> Value:
    """`a / b`."""
    return rdivide(a, b) if isscalar(b) else ctranspose(mldivide(ctranspose(b), ctranspose(a)))


def _is_hermitian(matrix: Array) -> bool:
    """But for rounding, which would put a negative eigenvalue on either side of the branch cut."""
    is_near = np.abs(matrix - matrix.conj().T) <= 1e-14 * np.abs(matrix)
    return bool(np.count_nonzero(is_near) == matrix.size)


def mpower(a: Value, b: Value) -> Value:
    """`a ^ b`."""
    if isscalar(a) and isscalar(b):
        return power(a, b)
    if isscalar(b) and issparse(a) and as_scalar(b) in range(1, 9):
        return a.copy() if as_scalar(b) == 1 else mtimes(mpower(a, as_scalar(b) - 1), a)
    if isscalar(b) and as_scalar(b) == np.rint(as_scalar(b).real):
        result = np.linalg.matrix_power(as_numbers(a), int(as_scalar(b).real)).copy()
        return as_csc(result) if issparse(a) else result
    if isscalar(b) and _is_hermitian(matrix := as_numbers(a)):
        values, vectors = np.linalg.eigh(matrix)
        return narrowed((vectors * power(values[None], as_scalar(b))) @ vectors.conj().T)
    import scipy.linalg

    if isscalar(b):
        return narrowed(scipy.linalg.fractional_matrix_power(as_numbers(a), as_scalar(b)))
    return narrowed(scipy.linalg.expm(np.emath.log(as_scalar(a)) * as_numbers(b)))
