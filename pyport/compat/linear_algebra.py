"""Norms, inverses, subspaces and functions of a matrix."""

from __future__ import annotations

import math
import warnings
from typing import Any

import numpy as np

from .classes import Array, Value, as_array, as_numbers, as_scalar, issparse
from .decompositions import square, svd
from .dimensions import (
    along,
    as_floats,
    choice,
    finished,
    first,
    is_absent,
    is_vector,
    keeps_single,
    keeps_sparse,
    padded,
)
from .division import mldivide
from .lapack_drivers import lapack
from .sparse_operators import totals
from .sparse_storage import as_csc, with_values


def _order(p: Value) -> float | str:
    if not isinstance(p, str):
        return 2 if is_absent(p) else float(as_scalar(p))
    return "fro" if (word := choice(p, "fro", "inf", "-inf")) == "fro" else float(word)


def _lengths(array: Array, order: float, axis: int) -> Any:
    """The p-norms along an axis, scaled by a power of two so that squares don't overflow."""
    sizes = np.abs(array)
    if math.isinf(order):
        return sizes.max(axis, keepdims=True) if order > 0 else sizes.min(axis, keepdims=True)
    if order == 0:
        return (sizes != 0).sum(axis, keepdims=True, dtype=sizes.dtype)
    exponent = np.frexp(sizes.max(axis, keepdims=True, initial=0))[1]
    total = (np.ldexp(sizes, -exponent) ** order).sum(axis, keepdims=True)
    return np.ldexp(total ** (1 / order), exponent)


def norm(x: Value, p: Value = 2) -> Value:
    order = _order(p)
    if issparse(x) and order == "fro":
        x = x.data
    elif issparse(x) and order in (1, math.inf) and min(x.shape) > 1:
        return totals(with_values(matrix := as_csc(x), np.abs(matrix.data)), int(order != 1)).max()
    array = as_floats(x)
    if not array.size:
        return array.real.dtype.type(0)
    if isinstance(order, str) or is_vector(array):
        if order in (2, "fro") and 1e-15 < (length := np.linalg.norm(array)) < 1e15:
            return length
        return _lengths(array.ravel(), 2 if isinstance(order, str) else order, 0)[0]
    if order not in (1, 2, math.inf) or array.ndim > 2:
        raise ValueError("the norm of a matrix is 1, 2, Inf or 'fro'")
    if np.count_nonzero(np.isfinite(array)) < array.size:
        return np.abs(array).max()
    return np.linalg.svd(array, compute_uv=False)[0] if order == 2 else np.linalg.norm(array, order)


@keeps_sparse
def vecnorm(x: Value, p: Value = 2, dimension: Value = None) -> Value:
    array, axis = along(as_floats(x), dimension)
    return as_array(_lengths(array, float(_order(p)), axis))


def trace(x: Value) -> Value:
    return (x * 1.0).diagonal().sum() if issparse(x) else np.trace(square(x))


def det(x: Value) -> Value:
    import scipy.linalg

    array = square(x)
    return array.dtype.type(scipy.linalg.det(array, check_finite=False))


@keeps_sparse
def inv(x: Value) -> Value:
    array = square(x)
    try:
        return np.linalg.inv(array)
    except np.linalg.LinAlgError:
        warnings.warn("Matrix is singular to working precision.", RuntimeWarning, stacklevel=3)
        return np.full_like(array, np.inf)


def _rank(array: Array, singular_values: Array, tolerance: Value) -> int:
    if tolerance is None:
        tolerance = max(array.shape) * np.spacing(singular_values.max(initial=0))
    return int((singular_values > as_scalar(tolerance)).sum())


def rank(x: Value, tolerance: Value = None) -> int:
    return _rank(as_floats(x), svd(x), tolerance)


def pinv(x: Value, tolerance: Value = None) -> Value:
    array = as_floats(x)
    if not np.isfinite(array).all():
        return np.full_like(array.T, np.nan)
    u, s, v = svd(array, "econ", "vector", nargout=3)
    kept = _rank(array, s, tolerance)
    return v[:, :kept] / s[:kept].T @ u[:, :kept].conj().T


def orth(x: Value, tolerance: Value = None) -> Value:
    u, s = svd(x, "econ", "vector", nargout=2)
    return u[:, : _rank(as_floats(x), s, tolerance)]


def null(x: Value, tolerance: Value = None) -> Value:
    array = as_floats(x)
    if isinstance(tolerance, str):
        choice(tolerance, "rational")
        reduced, pivots = rref(array, nargout=2)
        bound = pivots.ravel().astype(int) - 1
        basis = np.eye(array.shape[1])
        basis[bound] -= reduced[: len(bound)]
        return np.delete(basis, bound, axis=1)
    _, s, v = svd(array, 0, "vector", nargout=3)
    return v[:, _rank(array, s, tolerance) :]


@keeps_sparse
def rref(x: Value, tolerance: Value = None, *, nargout: int = 1) -> Value:
    array, pivots = as_floats(x).copy(), list[int]()
    if tolerance is None:
        tolerance = max(array.shape) * np.finfo(array.dtype).eps * norm(array, math.inf)
    for column in range(array.shape[1]):
        if (row := len(pivots)) == len(array):
            break
        best = row + int(np.abs(array[row:, column]).argmax())
        if abs(array[best, column]) <= tolerance:
            array[row:, column] = 0
            continue
        array[[row, best]] = array[[best, row]]
        unit = array[row] / array[row, column]
        array -= np.outer(array[:, column], unit)
        array[row] = unit
        pivots.append(column + 1)
    return first(nargout, array, np.array([pivots], float))


def cond(x: Value, p: Value = 2) -> Value:
    if _order(p) != 2:
        return norm(x, p) * norm(inv(x), p)
    values = svd(x).ravel()
    if not values.size:
        return 0.0
    return values[0] / values[-1] if values[-1] else values.dtype.type(np.inf)


def condest(x: Value) -> Value:
    """The exact value, which MATLAB only estimates."""
    return cond(x, 1)


def rcond(x: Value) -> Value:
    array = square(x)
    if not array.size:
        return math.inf
    factorise, estimate = lapack("getrf", array), lapack("gecon", array)
    factors, _, singular = factorise(array)
    return array.real.dtype.type(0 if singular else estimate(factors, norm(array, 1))[0])


def subspace(a: Value, b: Value) -> Value:
    wide, narrow = sorted((orth(a), orth(b)), key=lambda basis: -basis.shape[1])
    return np.arcsin(min(norm(narrow - wide @ (wide.conj().T @ narrow)), 1))


@keeps_single
def linsolve(
    a: Value, b: Value, options: dict[str, Value] | None = None, *, nargout: int = 1
) -> Value:
    """The second output is the reciprocal condition of a square matrix, and any other's rank."""
    array = as_floats(a)
    chosen = {name for name, value in (options or {}).items() if as_scalar(value)}
    array = np.tril(array) if "LT" in chosen else np.triu(array) if "UT" in chosen else array
    x = mldivide(array.conj().T if "TRANSA" in chosen else array, as_floats(b))
    if nargout < 2:
        return x
    return x, rcond(array) if array.shape[0] == array.shape[1] else np.float64(rank(array))


def lsqminnorm(a: Value, b: Value, tolerance: Value = None) -> Value:
    return pinv(a, tolerance) @ as_floats(b)


@keeps_single
def lscov(a: Value, b: Value, weights: Value = 1) -> Value:
    """Least squares with a weight for each row, or with a covariance matrix."""
    given = as_floats(weights)
    if is_vector(given):
        root = np.sqrt(given).reshape(-1, 1)
        return mldivide(root * as_floats(a), root * as_floats(b))
    factor = np.linalg.cholesky(given)
    return mldivide(mldivide(factor, as_floats(a)), mldivide(factor, as_floats(b)))


def normest(x: Value, _tolerance: Value = None) -> Value:
    return norm(x)


def planerot(x: Value, *, nargout: int = 1) -> Value:
    a, b = column = as_floats(x).ravel()
    if not b:
        return first(nargout, np.eye(2), column[:, None].copy())
    length = norm(column)
    return first(
        nargout, np.array([[a.conj(), b.conj()], [-b, a]]) / length, np.array([[length], [0]])
    )


def expm(x: Value) -> Value:
    import scipy.linalg

    return finished(scipy.linalg.expm(square(x)))


def sqrtm(x: Value) -> Value:
    import scipy.linalg

    return finished(scipy.linalg.sqrtm(square(x)))


def logm(x: Value) -> Value:
    import scipy.linalg

    return finished(scipy.linalg.logm(square(x)))


def sylvester(a: Value, b: Value, c: Value) -> Value:
    import scipy.linalg

    # With a complex operand, SciPy takes the real Schur form of the others for a triangle.
    operands = square(a), square(b), as_floats(c)
    if operands[2].shape != (len(operands[0]), len(operands[1])):
        raise ValueError("sylvester: C must have the rows of A and the columns of B")
    common = np.result_type(*operands)
    return finished(scipy.linalg.solve_sylvester(*(x.astype(common) for x in operands)))


def _turned(x: Value, option: str) -> Value:
    ways = {"none": as_numbers, "transpose": pagetranspose, "ctranspose": pagectranspose}
    return ways[choice(option, *ways)](x)


def pagemtimes(*operands: Value) -> Value:
    """Of two arrays, each of which may be followed by how to transpose its pages."""
    if len(operands) == 4:
        operands = _turned(*operands[:2]), _turned(*operands[2:])
    a, b = map(as_numbers, operands)
    a, b = padded(a, b.ndim), padded(b, a.ndim)
    return as_array((b.T @ a.T).T)


def pagetranspose(x: Value) -> Value:
    return as_array(as_array(x).swapaxes(0, 1).copy())


def pagectranspose(x: Value) -> Value:
    return pagetranspose(x).conj()


def issymmetric(x: Value) -> bool:
    return np.array_equal(as_numbers(x), as_numbers(x).T)


def ishermitian(x: Value) -> bool:
    return np.array_equal(as_numbers(x), as_numbers(x).conj().T)


def istriu(x: Value) -> bool:
    return not np.tril(as_numbers(x), -1).any()


def istril(x: Value) -> bool:
    return not np.triu(as_numbers(x), 1).any()


def isdiag(x: Value) -> bool:
    return istriu(x) and istril(x)
