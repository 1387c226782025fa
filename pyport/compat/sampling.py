"""Draws from common distributions, by the usual formulas on MATLAB's stream."""

from __future__ import annotations

import numpy as np

from .classes import Array, Value, as_array, as_int, as_scalar, size_arguments
from .dimensions import as_floats, elements, is_row, lying_like
from .random_arrays import rand, randi, randn, randperm


def randi_doubles(*arguments: Value) -> Value:
    """`randi`, as doubles unless a class is named."""
    drawn = randi(*arguments)
    return (
        drawn.astype(float) if isinstance(drawn, np.ndarray) and drawn.dtype == np.int64 else drawn
    )


def _shape(parameters: Array, sizes: tuple[Value, ...]) -> tuple[int, ...]:
    return size_arguments(sizes) if sizes else parameters.shape


def _not_negative(parameters: Array) -> Array:
    return np.where(parameters < 0, np.nan, parameters)


def normrnd(mean: Value, deviation: Value, *sizes: Value) -> Value:
    centre, spread = as_floats(mean), _not_negative(as_floats(deviation))
    return randn(*_shape(centre + spread, sizes)) * spread + centre


def unifrnd(low: Value, high: Value, *sizes: Value) -> Value:
    spread = _not_negative(as_floats(high) - as_floats(low))
    return as_floats(low) + spread * rand(*_shape(spread, sizes))


def exprnd(mean: Value, *sizes: Value) -> Value:
    scale = _not_negative(as_floats(mean))
    return -scale * np.log(rand(*_shape(scale, sizes)))


def unidrnd(count: Value, *sizes: Value) -> Value:
    return np.ceil(as_floats(count) * rand(*_shape(as_floats(count), sizes)))


def mvnrnd(mean: Value, covariance: Value, count: Value = None) -> Value:
    centre, spread = as_floats(mean), as_floats(covariance)
    root = np.linalg.cholesky(np.diag(spread[0]) if is_row(spread) else spread.T).T
    centre = centre if centre.shape[1] == len(root) else centre.T
    return randn(len(centre) if count is None else as_int(count), len(root)) @ root + centre


def randsample(
    population: Value, count: Value, replaces: Value = False, weights: Value = None
) -> Array:
    items, k = as_array(population), as_int(count)
    weights = weights if np.size(weights) else None
    if k < 0:
        raise ValueError("randsample cannot draw a negative number of values")
    items = np.arange(1.0, as_int(population) + 1)[:, None] if items.size == 1 else items
    if not as_scalar(replaces):
        if k > items.size or weights is not None:
            raise ValueError("Without replacement, K is at most N and there are no weights.")
        places = randperm(items.size)[:k] - 1
    elif weights is None:
        places = randi(items.size, k, 1) - 1
    else:
        edges = np.cumsum(elements(weights))
        places = np.searchsorted(edges[:-1] / edges[-1], rand(k, 1), side="right")
    return lying_like(items.ravel()[places], items)
