"""Evenly spaced numbers, grids and matrices with a pattern."""

from __future__ import annotations

import math
from itertools import cycle

import numpy as np

from .classes import Array, Value, as_array, as_int, as_numbers, as_scalar, issparse, size_arguments
from .conversions import split_class
from .dimensions import as_sparse, choice, elements, first, fresh, keeps_single, keeps_sparse


def eye(*arguments: Value) -> Array:
    size, dtype = split_class(arguments)
    rows, columns = size_arguments(size)
    return np.eye(rows, columns, dtype=dtype)


@keeps_single
def linspace(start: Value, stop: Value, count: Value = 100) -> Value:
    points = max(math.floor(as_scalar(count)), 0)
    if points == 1:
        return as_numbers(stop).copy()
    return np.linspace(as_scalar(start), as_scalar(stop), points)[None, :]


def logspace(start: Value, stop: Value, count: Value = 50) -> Value:
    last = math.log10(math.pi) if as_scalar(stop) == math.pi else stop
    return 10 ** linspace(start, last, count)


def _grids(vectors: list[Value], nargout: int) -> list[Array]:
    axes = [as_array(vector).ravel(order="F") for vector in vectors]
    return list(np.meshgrid(*axes, *[np.ones(1)] * (nargout - len(axes)), indexing="ij"))


def _stored_like(grid: Array, vector: Value) -> Value:
    return as_sparse(grid) if issparse(vector) else as_array(grid)


def ndgrid(*vectors: Value, nargout: int = 1) -> Value:
    grids = _grids(list(vectors) * (nargout if len(vectors) == 1 else 1), nargout)
    return first(nargout, *map(_stored_like, grids, cycle(vectors)))


def meshgrid(*vectors: Value, nargout: int = 1) -> Value:
    grids = _grids(list(vectors) * (max(nargout, 2) if len(vectors) == 1 else 1), nargout)
    return first(nargout, *map(_stored_like, (x.swapaxes(0, 1) for x in grids), cycle(vectors)))


@keeps_sparse
def toeplitz(column: Value, row: Value = None) -> Value:
    down = elements(column)
    across = down if row is None else elements(row)
    if row is None:
        down = np.concatenate([down[:1], down[1:].conj()])
    places = np.subtract.outer(np.arange(len(down)), np.arange(len(across))) + len(across) - 1
    return np.concatenate([across[:0:-1], down])[places]


@keeps_sparse
def hankel(column: Value, row: Value = None) -> Value:
    down = elements(column)
    across = np.zeros_like(down) if row is None else elements(row)
    places = np.add.outer(np.arange(len(down)), np.arange(len(across)))
    return np.concatenate([down, across[1:]])[places]


def vander(points: Value) -> Value:
    return np.vander(elements(points))


def hilb(order: Value) -> Value:
    counts = np.arange(as_int(order))
    return 1 / (np.add.outer(counts, counts) + 1)


def invhilb(order: Value) -> Value:
    import scipy.linalg

    return scipy.linalg.invhilbert(as_int(order), exact=True).astype(float)


def wilkinson(order: Value) -> Value:
    n = as_int(order)
    return np.diag(np.abs(np.arange(n) - (n - 1) / 2)) + np.eye(n, k=1) + np.eye(n, k=-1)


def gallery(name: str, *arguments: Value) -> Value:
    """The test matrices `tridiag` and `poisson`, which are sparse, and `circul`."""
    import scipy.linalg
    import scipy.sparse

    name = choice(name, "tridiag", "poisson", "circul")
    if name == "circul":
        (row,) = map(elements, arguments)
        return scipy.linalg.circulant(np.arange(1.0, as_int(row) + 1) if row.size == 1 else row).T
    if name == "poisson":
        line = gallery("tridiag", *arguments)
        return as_sparse(scipy.sparse.kronsum(line, line))
    bands: Value
    if len(arguments) == 3:
        order, bands = np.size(arguments[1]), list(map(elements, arguments))
    else:
        order, bands = (
            as_int(arguments[0]),
            [elements(x) for x in arguments[1:]] or [-1.0, 2.0, -1.0],
        )
    return as_sparse(scipy.sparse.diags_array(bands, offsets=(-1, 0, 1), shape=(order, order)))


def hadamard(order: Value) -> Value:
    import scipy.linalg

    return scipy.linalg.hadamard(as_int(order)) + 0.0


def compan(coefficients: Value) -> Value:
    import scipy.linalg

    return scipy.linalg.companion(elements(coefficients))


def pascal(order: Value) -> Value:
    n = as_int(order)
    return np.array([math.comb(i + j, i) for i in range(n) for j in range(n)], float).reshape(n, n)


def magic(order: Value) -> Value:
    n = as_int(order)
    i, j = np.indices((n, n)) + 1
    if n % 2:
        return n * ((i + j - (n + 3) // 2) % n) + (i + 2 * j - 2) % n + 1.0
    if n % 4 == 0:
        counted = (i - 1.0) * n + j
        return np.where(i % 4 // 2 == j % 4 // 2, n * n + 1 - counted, counted)
    if n == 2:
        return np.array([[4.0, 3.0], [1.0, 2.0]])
    # Strachey's method: four odd squares, with cells exchanged between the upper and lower halves.
    half, k = n // 2, (n - 2) // 4
    square = np.tile(magic(half), (2, 2)) + np.kron(
        [[0, 2], [3, 1]], np.full((half, half), half**2)
    )
    exchanged = ((j <= k) | (j > n - k + 1)) ^ (((i - 1) % half == k) & ((j == 1) | (j == k + 1)))
    return np.where(exchanged, np.roll(square, half, axis=0), square)


def peaks(x: Value = 49, y: Value = None, *, nargout: int = 1) -> Value:
    if y is None:
        x, y = meshgrid(linspace(-3, 3, x) if np.size(x) == 1 else x, nargout=2)
    x, y = as_numbers(x), as_numbers(y)
    z = (
        3 * (1 - x) ** 2 * np.exp(-(x**2) - (y + 1) ** 2)
        - 10 * (x / 5 - x**3 - y**5) * np.exp(-(x**2) - y**2)
        - np.exp(-((x + 1) ** 2) - y**2) / 3
    )
    return z if nargout < 2 else first(nargout, fresh(x), fresh(y), z)


def sphere(faces: Value = 20, *, nargout: int = 1) -> Value:
    longitude = linspace(-np.pi, np.pi, as_int(faces) + 1)
    latitude = longitude.T / 2
    radius, sine = np.cos(latitude), np.sin(longitude)
    radius[[0, -1]] = sine[:, [0, -1]] = 0
    height = np.sin(latitude) * np.ones_like(longitude)
    return first(nargout, radius * np.cos(longitude), radius * sine, height)


def ellipsoid(*arguments: Value, nargout: int = 1) -> Value:
    """From three coordinates of the centre, three radii, and perhaps the number of faces."""
    unit = sphere(*arguments[6:], nargout=3)
    centre, radii = map(as_scalar, arguments[:3]), map(as_scalar, arguments[3:6])
    return first(nargout, *(c + r * u for c, r, u in zip(centre, radii, unit, strict=True)))


def cylinder(radii: Value = 1, faces: Value = 20, *, nargout: int = 1) -> Value:
    radius = np.resize(elements(radii), max(np.size(radii), 2))[:, None]
    turn = linspace(0, 2 * np.pi, as_int(faces) + 1)
    height = linspace(0, 1, len(radius)).T * np.ones_like(turn)
    return first(nargout, radius * np.cos(turn), radius * np.sin(turn), height)
