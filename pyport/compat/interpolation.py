"""Values between samples."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from .classes import Array, Value, as_array, as_int, as_numbers, as_scalar, narrowed
from .conversions import full
from .dimensions import (
    as_floats,
    axis_points,
    choice,
    elements,
    first,
    is_absent,
    is_vector,
    keeps_single,
)
from .grids import meshgrid, ndgrid

_KEYS_KERNEL = ([-1, 2, -1, 0], [3, -5, 0, 2], [-3, 4, 1, 0], [1, -1, 0, 0])
_METHODS = ("linear", "nearest", "next", "previous", "pchip", "cubic", "spline", "makima")


def _cubic(method: str, x: Array, y: Array, **options: Any) -> Any:
    import scipy.interpolate

    if method == "makima":
        return scipy.interpolate.Akima1DInterpolator(x, y, method="makima", extrapolate=True)
    if method == "pchip":
        return scipy.interpolate.PchipInterpolator(x, y)
    return scipy.interpolate.CubicSpline(x, y, **options)


def _is_even(x: Array) -> bool:
    return bool(np.allclose(np.diff(x), x[1] - x[0]))


def _between(method: str, x: Array, y: Array, points: Array) -> Any:
    """The rows of `y` at `points`, going on beyond the ends. `x` rises."""
    if method == "cubic" and _is_even(x) and len(x) > 2:
        lines = [_convolved([x], line, points[:, None], None) for line in y.reshape(len(x), -1).T]
        return np.column_stack(lines).reshape(len(points), *y.shape[1:])
    if method in ("pchip", "cubic", "spline", "makima"):
        return _cubic(method, x, y)(points)
    left = np.clip(np.searchsorted(x, points, side="right") - 1, 0, len(x) - 2)
    if method == "linear":
        shape = (-1,) + (1,) * (y.ndim - 1)
        share = ((points - x[left]) / (x[left + 1] - x[left])).reshape(shape)
        line = y[left] + share * (y[left + 1] - y[left])
        return np.where(share == 0, y[left], np.where(share == 1, y[left + 1], line))
    goes_right = {
        "nearest": points >= (x[left] + x[left + 1]) / 2,
        "next": points > x[left],
        "previous": points >= x[left + 1],
    }
    return y[left + goes_right[method]]


def _sampled(method: str, x: Array, y: Array, points: Array, outside: Value) -> Array:
    """`outside` is the value beyond the ends, or None to extrapolate."""
    order = np.argsort(x)
    if len(x) != len(y) or len(x) < 2 or not np.diff(x[order]).all():
        raise ValueError("interpolation needs two or more distinct points, with a value for each")
    if np.isnan(x).any():
        raise ValueError("interpolation cannot place a sample point that is NaN")
    values: Array = _between(method, x[order], y[order], points)
    values[np.isnan(points)] = np.nan
    if outside is not None:
        values[(points < x.min()) | (points > x.max())] = outside
    return values


def _method_and_outside(arguments: Sequence[Value]) -> tuple[list[Value], str, Value]:
    """The arguments before the method's name, the method, and the value beyond the ends."""
    at = next((k for k, each in enumerate(arguments) if isinstance(each, str)), len(arguments))
    name, *rest = arguments[at:] or ("linear",)
    name = name.strip("*").removeprefix("bi").removeprefix("v5") or "linear"
    method = choice(name, *_METHODS)
    outside: Value = None if method in ("pchip", "spline", "makima") else np.nan
    if rest:
        outside = (
            None if isinstance(rest[0], str) and choice(rest[0], "extrap") else as_scalar(rest[0])
        )
    return list(arguments[:at]), method, outside


@keeps_single
def interp1(*arguments: Value) -> Value:
    if len(arguments) == 5 and is_absent(arguments[3]):
        arguments = (*arguments[:3], "linear", arguments[4])
    (*given, values, wanted), method, outside = _method_and_outside(arguments)
    y, points = as_floats(values), as_floats(wanted)
    y = y.ravel() if is_vector(y) else y
    x = elements(*given) if given else np.arange(1.0, len(y) + 1)
    if "c" in (narrowed(x).dtype.kind, points.dtype.kind):
        raise ValueError("Sample points and query points must be real.")
    found = _sampled(method, x, y, points.ravel(), outside)
    shape = (points.size,) if y.ndim > 1 and is_vector(points) else points.shape
    return as_array(found.reshape(shape + y.shape[1:]))


def _convolved(axes: list[Array], values: Array, places: Array, outside: Value) -> Array:
    """Keys's cubic convolution on an even grid, which goes on as a parabola past each edge."""
    starts, weights, inside = [], [], np.ones(places.shape[:-1], bool)
    for axis, x in enumerate(axes):
        ends = (
            3 * values.take([a], axis) - 3 * values.take([b], axis) + values.take([c], axis)
            for a, b, c in ((0, 1, 2), (-1, -2, -3))
        )
        values = np.concatenate([next(ends), values, next(ends)], axis)
        inside &= (places[..., axis] >= x.min()) & (places[..., axis] <= x.max())
        steps = np.where(inside, (places[..., axis] - x[0]) / (x[1] - x[0]), 0)
        starts.append(np.clip(steps.astype(int), 0, len(x) - 2))
        weights.append([np.polyval(piece, steps - starts[-1]) / 2 for piece in _KEYS_KERNEL])
    total = sum(
        values[tuple(map(np.add, starts, corner))]
        * math.prod(w[k] for w, k in zip(weights, corner, strict=True))
        for corner in np.ndindex((4,) * len(axes))
    )
    return np.where(inside, total, np.nan if outside is None else outside)


def _nearest(axes: list[Array], values: Array, places: Array) -> Array:
    """Picked, not weighted, so that a neighbour that is NaN or Inf does no harm."""
    points = np.nan_to_num(places).reshape(-1, len(axes)).T
    picks = tuple(
        _sampled("nearest", x, np.arange(float(len(x))), wanted, None).astype(int)
        for x, wanted in zip(axes, points, strict=True)
    )
    return np.reshape(values[picks], places.shape[:-1])


def _splined(axes: list[Array], values: Array, places: Array) -> Array:
    """Along an axis of only two or three points, the spline is a line or a parabola."""
    import scipy.interpolate

    knots, degrees = [], tuple(min(len(x) - 1, 3) for x in axes)
    for axis, (x, degree) in enumerate(zip(axes, degrees, strict=True)):
        order = np.argsort(x)
        curve = scipy.interpolate.make_interp_spline(
            x[order], values.take(order, axis), degree, axis=axis
        )
        values = np.moveaxis(curve.c, 0, axis)
        knots.append(curve.t)
    return np.asarray(scipy.interpolate.NdBSpline(tuple(knots), values, degrees)(places))


def _on_grid(
    axes: list[Array], values: Array, points: Sequence[Value], method: str, outside: Value
) -> Array:
    """`values`, sampled at `axes`, at points whose coordinates are arrays of one shape."""
    import scipy.interpolate

    if method not in ("linear", "nearest", "cubic", "spline"):
        raise NotImplementedError(f"{method} interpolation on a grid is not supported")
    places = np.stack(np.broadcast_arrays(*map(as_floats, points)), axis=-1)
    if method == "cubic" and all(map(_is_even, axes)):
        return as_array(_convolved(axes, values, places, outside))
    if method == "linear":
        options: dict[str, Any] = {"bounds_error": False, "fill_value": outside}
        return as_array(scipy.interpolate.RegularGridInterpolator(axes, values, **options)(places))
    found = (_nearest if method == "nearest" else _splined)(axes, values, places)
    if outside is not None:
        lows, highs = [x.min() for x in axes], [x.max() for x in axes]
        found = np.where(((places < lows) | (places > highs)).any(axis=-1), outside, found)
    return as_array(np.where(np.isnan(places).any(axis=-1), np.nan, found))


def _gridded(arguments: Sequence[Value], *, crossed: bool) -> Array:
    """`crossed`: the first coordinate runs along the rows, as `meshgrid` lays it."""
    given, method, outside = _method_and_outside(arguments)
    middle = as_floats(given[len(given) // 2])
    has_axes = len(given) == 2 * middle.ndim + 1 and not is_vector(middle)
    values = middle if has_axes else as_floats(given[0])
    order = [1, 0, *range(2, values.ndim)] if crossed else list(range(values.ndim))
    axes = [np.arange(1.0, values.shape[axis] + 1) for axis in order]
    if has_axes:
        axes = [axis_points(as_floats(given[k]), axis) for k, axis in enumerate(order)]
    points = given[-values.ndim :]
    if len(given) < 3:
        steps = 2 ** as_int(*given[1:] or [1])
        points = [np.linspace(1, len(x), (len(x) - 1) * steps + 1) for x in axes]
    if len(given) < 3 or len({as_array(each).shape for each in points if np.size(each) > 1}) > 1:
        points = (meshgrid if crossed else ndgrid)(*points, nargout=len(points))
    return _on_grid(axes, values.transpose(order), points, method, outside)


@keeps_single
def interp2(*arguments: Value) -> Array:
    return _gridded(arguments, crossed=True)


@keeps_single
def interpn(*arguments: Value) -> Array:
    return _gridded(arguments, crossed=False)


def _biharmonic(sites: Array, heights: Array, places: Array) -> Array:
    """Sandwell's spline through scattered points, which are held as complex numbers."""

    def influence(points: Array) -> Array:
        distance = abs(points[..., None] - sites)
        return np.asarray(distance**2 * (np.log(np.where(distance == 0, 1, distance)) - 1))

    weights = np.linalg.solve(influence(sites), heights)
    return np.array([influence(row) @ weights for row in places]).reshape(places.shape)


@keeps_single
def griddata(
    x: Value,
    y: Value,
    values: Value,
    xq: Value,
    yq: Value,
    method: str = "linear",
    *,
    nargout: int = 1,
) -> Value:
    """With three outputs, the grid comes before its values."""
    import scipy.interpolate

    across, down = (each.copy() for each in np.broadcast_arrays(as_floats(xq), as_floats(yq)))
    if np.size(x) != np.size(values):
        x, y = meshgrid(x, y, nargout=2)
    # The values at a point that is given more than once are averaged.
    sites, groups = np.unique(elements(x) + 1j * elements(y), return_inverse=True)
    heights = as_floats(values).ravel(order="F")
    if len(sites) == len(heights):
        sites = sites[groups]
    else:
        totals = np.zeros(len(sites), heights.dtype)
        np.add.at(totals, groups, heights)
        heights = totals / np.bincount(groups)
    way: Any = choice(method.strip("*"), "linear", "nearest", "v4")
    if way == "v4":
        found = _biharmonic(sites, heights, across + 1j * down)
    else:
        found = scipy.interpolate.griddata((sites.real, sites.imag), heights, (across, down), way)
    return found if nargout < 2 else first(nargout, across, down, found)


def mkpp(breaks: Value, coefficients: Value, dimension: Value = 1) -> dict[str, Value]:
    edges = elements(breaks).copy()[None, :]
    pieces, width = edges.size - 1, as_int(dimension)
    table = as_numbers(coefficients).reshape((pieces * width, -1), order="F").copy()
    return {
        "form": "pp",
        "breaks": edges,
        "coefs": table,
        "pieces": float(pieces),
        "order": float(table.shape[1]),
        "dim": float(width),
    }


def unmkpp(pp: dict[str, Value], *, nargout: int = 1) -> Value:
    return first(
        nargout, *(full(pp[name]) for name in ("breaks", "coefs", "pieces", "order", "dim"))
    )


def ppval(pp: dict[str, Value], x: Value) -> Array:
    import scipy.interpolate

    points, width = as_floats(x), as_int(pp["dim"])
    table = as_numbers(pp["coefs"]).reshape(-1, width, as_int(pp["order"])).transpose(2, 0, 1)
    values = np.moveaxis(scipy.interpolate.PPoly(table, elements(pp["breaks"]))(points), -1, 0)
    if width == 1:
        return as_array(values[0])
    return as_array(values.reshape(width, -1) if is_vector(points) else values)


def _piecewise(method: str, x: Value, y: Value, points: Value) -> Value:
    knots, table = elements(x), as_floats(y)
    rows = (table.reshape(1, -1) if is_vector(table) else table).T
    ends: dict[str, Any] = {}
    if method == "spline" and len(rows) == len(knots) + 2:
        ends, rows = {"bc_type": ((1, rows[0]), (1, rows[-1]))}, rows[1:-1]
    order = np.argsort(knots)
    curve = _cubic(method, knots[order], rows[order], **ends)
    pp = mkpp(curve.x, curve.c.reshape(len(curve.c), -1).T, rows.shape[1])
    return pp if points is None else ppval(pp, points)


@keeps_single
def spline(x: Value, y: Value, points: Value = None) -> Value:
    return _piecewise("spline", x, y, points)


@keeps_single
def pchip(x: Value, y: Value, points: Value = None) -> Value:
    return _piecewise("pchip", x, y, points)
