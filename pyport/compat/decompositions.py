"""Matrix factorisations, by the LAPACK drivers that Octave uses, so that signs and order agree."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from .classes import Array, Value, as_int, as_numbers, as_scalar, issparse, narrowed, shape_of
from .dimensions import Function, as_floats, as_sparse, choice, first, keeps_sparse, split_flags
from .lapack_drivers import general_pairs, hermitian_pairs, householder, lapack, singular_triples


def square(x: Value) -> Array:
    array = narrowed(as_floats(x))
    if array.shape != (len(array), len(array)):
        raise ValueError("the matrix must be square")
    return array


def _is_hermitian(array: Array) -> bool:
    return not np.count_nonzero(array != array.conj().T)


def _eigenpairs(a: Array, b: Array | None, vectors: bool) -> tuple[Array, Array]:
    if _is_hermitian(a) and (b is None or (_is_hermitian(b) and not chol(b, nargout=2)[1])):
        return hermitian_pairs(a, b, vectors)
    values, right = general_pairs(a, b, vectors)
    if vectors and b is not None:
        right = right / (np.abs(right.real) + np.abs(right.imag)).max(axis=0)
    return narrowed(values), right


def _on_diagonal(values: Array, height: int, width: int) -> Array:
    matrix = np.zeros((height, width), values.dtype)
    matrix.ravel()[: len(values) * (width + 1) : width + 1] = values
    return matrix


def eig(x: Value, *options: Value, nargout: int = 1) -> Value:
    others, flags = split_flags(options, "vector", "matrix", "balance", "nobalance", "chol", "qz")
    values, vectors = _eigenpairs(square(x), square(others[0]) if others else None, nargout > 1)
    as_matrix = "matrix" in flags or (nargout > 1 and "vector" not in flags)
    values = _on_diagonal(values, len(values), len(values)) if as_matrix else values[:, None]
    if nargout < 3:
        return values if nargout < 2 else (vectors, values)
    left = np.linalg.inv(square(others[0]) @ vectors if others else vectors).conj().T
    return vectors, values, left / np.linalg.norm(left, axis=0)


def svd(x: Value, *options: Value, nargout: int = 1) -> Value:
    zero, flags = split_flags(options, "econ", "vector", "matrix")
    array = as_floats(x)
    if nargout < 2:
        values = singular_triples(array, False)[1]
        return np.diag(values) if "matrix" in flags else values[:, None]
    is_thin = "econ" in flags or (bool(zero) and array.shape[0] > array.shape[1])
    u, values, vh = singular_triples(array, True, is_thin)
    middle = values[:, None] if "vector" in flags else _on_diagonal(values, u.shape[1], len(vh))
    return first(nargout, u, middle, vh.conj().T)


def _permutation(order: Array, as_vector: bool) -> Value:
    """As a row of positions, or as the matrix that puts columns in that order."""
    return order[None, :] + 1.0 if as_vector else np.eye(len(order))[:, order]


def qr(x: Value, *options: Value, nargout: int = 1) -> Value:
    zero, flags = split_flags(options, "econ", "vector", "matrix", "0")
    if any(shape_of(each) != (1, 1) or as_scalar(each) for each in zero):
        raise NotImplementedError("qr of two matrices is not supported")
    is_zero = bool(zero) or "0" in flags
    q, r, *order = householder(as_floats(x), is_zero or "econ" in flags, nargout > 2)
    r = as_sparse(r) if issparse(x) else r
    if nargout < 3:
        return r if nargout < 2 else (q, r)
    return q, r, _permutation(order[0], is_zero or "vector" in flags)


@keeps_sparse
def chol(x: Value, *options: str, nargout: int = 1) -> Value:
    """With two outputs, a matrix that is not positive definite is no error."""
    flags = split_flags(options, "upper", "lower", "vector", "matrix")[1]
    array, lower = square(x), "lower" in flags
    factorise = lapack("potrf", array)
    factor, failed = factorise(array, lower=lower) if array.size else (array.copy(), 0)
    if not failed and np.count_nonzero(np.isnan(pivots := factor.diagonal())):
        failed = np.isnan(pivots).argmax() + 1
    if failed and nargout < 2:
        raise np.linalg.LinAlgError("Matrix must be positive definite.")
    factor = factor[: failed - 1, : failed - 1] if failed else factor
    if nargout < 3:
        return first(nargout, factor, int(failed))
    order = _permutation(np.arange(len(array)), "vector" in flags)
    return factor, int(failed), order if "vector" in flags else as_sparse(order)


def cholupdate(factor: Value, x: Value, sign: str = "+") -> Value:
    r, column = square(factor), as_floats(x).reshape(-1, 1)
    change = column @ column.conj().T
    return chol(r.conj().T @ r + (change if choice(sign, "+", "-") == "+" else -change))


def lu(x: Value, form: str = "matrix", *, nargout: int = 1) -> Value:
    import scipy.linalg

    array = as_floats(x)
    places, lower, upper = scipy.linalg.lu(array, p_indices=True, check_finite=False)
    outputs: Sequence[Array] = (lower[places], upper)
    if nargout < 2:
        outputs = (np.zeros_like(array),)
        outputs[0][:, : lower.shape[1]] += np.tril(lower, -1)
        outputs[0][: len(upper)] += upper
    if nargout > 2:
        if choice(form, "matrix", "vector") == "vector":
            orders = np.argsort(places), np.arange(array.shape[1])
            return first(nargout, lower, upper, *(_permutation(each, True) for each in orders))
        outputs = (lower, upper, _permutation(places, False), np.eye(array.shape[1]))
    return first(nargout, *(map(as_sparse, outputs) if issparse(x) else outputs))


def schur(x: Value, form: str = "real", *, nargout: int = 1) -> Value:
    import scipy.linalg

    triangle, basis = scipy.linalg.schur(square(x))
    if choice(form, "real", "complex") == "complex" and not np.iscomplexobj(triangle):
        triangle, basis = map(narrowed, scipy.linalg.rsf2csf(triangle, basis))
    return triangle if nargout < 2 else (basis, triangle)


def hess(x: Value, *, nargout: int = 1) -> Value:
    import scipy.linalg

    reduced, basis = scipy.linalg.hessenberg(square(x).copy(), calc_q=True)
    return reduced if nargout < 2 else (basis, reduced)


_RANKINGS: dict[tuple[str, ...], Function] = {
    ("lm", "largestabs"): lambda values: -np.abs(values),
    ("sm", "smallestabs"): np.abs,
    ("la", "lr", "largestreal"): lambda values: -values.real,
    ("sa", "sr", "smallestreal"): np.real,
}
_LARGEST_FULL_PROBLEM = 1000


def _some_eigenpairs(a: Value, b: Value, count: int, which: Value) -> tuple[Array, Array]:
    """At least `count` eigenpairs, among which are the wanted ones."""
    if not issparse(a) or a.shape[0] <= max(_LARGEST_FULL_PROBLEM, count + 2):
        return _eigenpairs(square(a), None if b is None else square(b), True)
    import scipy.sparse.linalg

    symmetric = not (a != a.conj().T).nnz
    solve = scipy.sparse.linalg.eigsh if symmetric else scipy.sparse.linalg.eigs
    target: dict[str, Value] = {"sigma": 0 if which == "sm" else which}
    if isinstance(which, str) and which != "sm":
        target = {"which": (which if symmetric else which.replace("a", "r")).upper()}
    start = np.random.default_rng(0).random(a.shape[0])
    values, vectors = solve(a, count, b, v0=start, **target)
    return narrowed(values), narrowed(vectors)


def _matrix_of(product: Callable[[Value], Value], size: Value, *options: Value) -> Array:
    """The matrix by which a function multiplies."""
    choices = [each for each in options if not isinstance(each, dict)][1:]
    # For the smallest, or those near a number, the function solves instead.
    solves = any(not isinstance(x, str) or x.lower() in ("sm", "smallestabs") for x in choices)
    if solves or as_int(size) > _LARGEST_FULL_PROBLEM:
        raise NotImplementedError(
            "eigs of a function is supported for the largest of small matrices"
        )
    return np.hstack([as_numbers(product(unit[:, None])) for unit in np.eye(as_int(size))])


def eigs(x: Value, *arguments: Value, nargout: int = 1) -> Value:
    """Options that only steer the iteration are accepted, and have no effect."""
    if callable(x):
        x, arguments = _matrix_of(x, *arguments), arguments[1:]
    rest = [each for each in arguments if not isinstance(each, dict)]
    has_b = bool(rest) and np.shape(rest[0]) not in ((), (1, 1))
    b = rest.pop(0) if has_b else None
    count = as_int(rest[0]) if rest else 6
    which = rest[1] if len(rest) > 1 else "lm"
    if isinstance(which, str):
        word = choice(which, *(name for names in _RANKINGS for name in names))
        which, ranking = next((names[0], f) for names, f in _RANKINGS.items() if word in names)
    else:
        which = as_scalar(which)
        ranking = lambda values: np.abs(values - which)  # noqa: E731
    values, vectors = _some_eigenpairs(x, b if b is not None and b.shape[0] else None, count, which)
    kept = np.argsort(ranking(values), kind="stable")[:count]
    values = narrowed(values[kept])
    return (
        values[:, None] if nargout < 2 else first(nargout, vectors[:, kept], np.diag(values), 0.0)
    )


def svds(x: Value, count: Value = 6, which: Value = "largest", *, nargout: int = 1) -> Value:
    u, values, v = svd(x, "econ", "vector", nargout=3)
    if isinstance(which, str):
        which = np.inf if choice(which, "largest", "smallest") == "largest" else 0
    distances = np.abs(values[:, 0] - min(as_scalar(which), values.max()))
    kept = np.sort(np.argsort(distances, kind="stable")[: as_int(count)])
    if nargout < 2:
        return values[kept]
    return first(nargout, u[:, kept], np.diag(values[kept, 0]), v[:, kept], 0.0)


def balance(x: Value, *, nargout: int = 1) -> Value:
    import scipy.linalg

    balanced, transform = scipy.linalg.matrix_balance(square(x))
    return balanced if nargout < 2 else (transform, balanced)
