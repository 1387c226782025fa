"""LAPACK's drivers, called as `scipy.linalg` calls them but without its checks.

On a small matrix those take several times as long as the work. An empty matrix, or one that is not
finite, is left to SciPy, which knows what to return or raise.
"""

from __future__ import annotations

import functools

import numpy as np

from .classes import Array, Value

# No less than LAPACK's block size, so that it has all the workspace that it can use.
_BLOCK = 66


def lapack(name: str, array: Array) -> Value:
    """The LAPACK routine of that name for the dtype of `array`."""
    return _routine(name, array.dtype.char)


@functools.cache
def _routine(name: str, dtype: str) -> Value:
    import scipy.linalg

    return scipy.linalg.get_lapack_funcs(name, dtype=np.dtype(dtype))


def _is_ordinary(array: Array) -> bool:
    is_real_matrix = array.ndim == 2 and array.dtype.char == "d"
    return is_real_matrix and bool(0 < array.size == np.count_nonzero(np.isfinite(array)))


def hermitian_pairs(a: Array, b: Array | None, vectors: bool) -> tuple[Array, Array]:
    """Eigenvalues, and vectors if they are wanted. `b` must be positive definite."""
    if _is_ordinary(a) and (b is None or (_is_ordinary(b) and b.shape == a.shape)):
        room = _BLOCK * len(a)
        if b is None:
            values, found, failed = lapack("syev", a)(a, vectors, False, room)
        else:
            job = "V" if vectors else "N"
            values, found, failed = lapack("sygv", a)(a, b, jobz=job, uplo="U", lwork=room)
        if not failed:
            return values, found
    import scipy.linalg

    driver = "ev" if b is None else "gv"
    found = scipy.linalg.eigh(a, b, lower=False, eigvals_only=not vectors, driver=driver)  # type: ignore[call-overload]
    return found if vectors else (found, a)


def general_pairs(a: Array, b: Array | None, vectors: bool) -> tuple[Array, Array]:
    """Eigenvalues, and right vectors if they are wanted."""
    if b is None and _is_ordinary(a):
        room = _geev_room(len(a), vectors)
        real, imaginary, _, right, failed = lapack("geev", a)(a, False, vectors, room)
        if not failed and not np.count_nonzero(imaginary):
            return real, right
        if not failed:
            return real + 1j * imaginary, _in_pairs(right, imaginary) if vectors else a
    import scipy.linalg

    return scipy.linalg.eig(a, b) if vectors else (scipy.linalg.eigvals(a, b), a)  # type: ignore[return-value]


@functools.lru_cache
def _geev_room(order: int, vectors: bool) -> int:
    return int(_routine("geev_lwork", "d")(order, False, vectors)[0])


def _in_pairs(packed: Array, imaginary: Array) -> Array:
    """LAPACK holds two conjugate vectors as a real and an imaginary column."""
    vectors = packed.astype(complex)
    for k in (imaginary > 0).nonzero()[0].tolist():
        vectors.imag[:, k] = packed[:, k + 1]
        vectors[:, k + 1] = vectors[:, k].conj()
    return vectors


def singular_triples(array: Array, vectors: bool, is_thin: bool = True) -> tuple[Array, ...]:
    """U, the singular values and V'. Without `vectors`, only the values mean anything."""
    if _is_ordinary(array):
        room = _gesvd_room(array.shape, vectors, is_thin)
        *found, failed = lapack("gesvd", array)(array, vectors, not is_thin, room)
        if not failed:
            return tuple(found)
    import scipy.linalg

    if vectors:
        return scipy.linalg.svd(array, full_matrices=not is_thin, lapack_driver="gesvd")
    return array, scipy.linalg.svd(array, compute_uv=False, lapack_driver="gesvd"), array


@functools.lru_cache
def _gesvd_room(shape: tuple[int, ...], vectors: bool, is_thin: bool) -> int:
    return int(_routine("gesvd_lwork", "d")(*shape, vectors, not is_thin)[0])


def householder(array: Array, is_thin: bool, pivoting: bool) -> tuple[Array, ...]:
    """Q and R, and with `pivoting` the 0-based order of the columns."""
    if not _is_ordinary(array):
        import scipy.linalg

        mode = "economic" if is_thin else "full"
        return scipy.linalg.qr(array, mode=mode, pivoting=pivoting, check_finite=False)  # type: ignore[call-overload, no-any-return]
    height, width = array.shape
    factorise = lapack("geqp3" if pivoting else "geqrf", array)
    packed, *order, scales, _, _ = factorise(array, _BLOCK * (width + 1))
    count = min(height, width) if is_thin else height
    reflectors = np.empty((height, count), order="F")
    reflectors[:, :width] = packed[:, :count]
    q = lapack("orgqr", array)(reflectors, scales, _BLOCK * count, True)[0]
    r = packed[:count].copy()
    r[np.arange(count)[:, None] > np.arange(width)] = 0
    return (q, r, order[0] - 1) if pivoting else (q, r)


def back_substituted(upper: Array, right: Array) -> Array:
    """The solution for a triangle with no zero on its diagonal."""
    if _is_ordinary(upper) and _is_ordinary(right):
        return lapack("trtrs", upper)(upper, right)[0]  # type: ignore[no-any-return]
    import scipy.linalg

    return scipy.linalg.solve_triangular(upper, right, check_finite=False)
