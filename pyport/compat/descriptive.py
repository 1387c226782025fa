"""Medians, spreads and quantiles."""

from __future__ import annotations

from typing import Any

import numpy as np

from . import extremes, reductions
from .classes import (
    Array,
    Value,
    aligned,
    as_array,
    as_int,
    as_numbers,
    as_scalar,
    cast,
    cell_array,
    only_reals,
)
from .dimensions import (
    Function,
    along,
    as_floats,
    as_reals,
    choice,
    elements,
    finished,
    first,
    is_absent,
    is_vector,
    keeps_single,
    keeps_sparse,
    named_options,
    reducing,
)
from .operators import minus
from .reductions import mean, reduction_options


def _quantiles(array: Array, axis: int, shares: Array) -> Array:
    """Between the sorted numbers, the k-th of n standing at (k - 0.5) / n. NaN is left out."""
    shares = np.expand_dims(shares, tuple(k for k in range(array.ndim) if k != axis))
    ranked = np.sort(np.insert(array, 0, np.nan, axis), axis)
    count = (~np.isnan(ranked)).sum(axis, keepdims=True)
    place = np.clip(shares * count - 0.5, 0, np.maximum(count - 1, 0))
    below, above = (
        np.take_along_axis(ranked, f(place).astype(int), axis) for f in (np.floor, np.ceil)
    )
    with np.errstate(invalid="ignore"):
        between = (1 - place % 1) * below + place % 1 * above
    return np.where(below == above, below, between).astype(array.dtype)


def _kept_dtype(x: Value) -> np.dtype[Any]:
    return np.dtype(bool) if as_array(x).dtype == bool else as_numbers(x).dtype


def median(x: Value, *options: Value) -> Value:
    dimension, flags = reduction_options(options)
    array, axis = reducing(as_floats(as_reals(x)), dimension)
    result = _quantiles(array, axis, np.array([0.5]))
    if "omitnan" not in flags:
        result[np.isnan(array).any(axis, keepdims=True)] = np.nan
    return cast(as_array(result), _kept_dtype(x))


def quantile(x: Value, shares: Value, dimension: Value = None) -> Value:
    wanted = elements(shares)
    if wanted.size == 1 and wanted[0] > 1:
        wanted = np.arange(1, as_int(shares) + 1) / (wanted[0] + 1)
    if ((wanted < 0) | (wanted > 1)).any():
        raise ValueError("a quantile lies between 0 and 1")
    array = as_floats(as_reals(x))
    result = as_array(_quantiles(*reducing(array, dimension), wanted))
    if is_vector(array) and dimension is None:
        return result.reshape((-1, 1) if len(as_array(shares)) > 1 else (1, -1))
    return result


def prctile(x: Value, percents: Value, dimension: Value = None) -> Value:
    if (elements(percents) > 100).any():
        raise ValueError("a percentile lies between 0 and 100")
    return quantile(x, as_floats(percents) / 100, dimension)


def iqr(x: Value, dimension: Value = None) -> Value:
    return quantile(x, 0.75, dimension) - quantile(x, 0.25, dimension)


@keeps_sparse
def mode(x: Value, dimension: Value = None, *, nargout: int = 1) -> Value:
    """The smallest of the most frequent values, how often it occurs, and all that tie with it."""
    array, axis = reducing(as_reals(x), dimension)

    def most_frequent(line: Array) -> list[Any]:
        values, count = _modes(line)
        return [values[0] if count else np.nan, count]

    values, counts = np.split(np.apply_along_axis(most_frequent, axis, array), 2, axis)
    outputs = as_array(values).astype(_kept_dtype(x)), as_array(counts).astype(float)
    if nargout < 3:
        return first(nargout, *outputs)
    lines = np.moveaxis(array, axis, -1).reshape(values.size, array.shape[axis], order="F")
    return *outputs, cell_array((_modes(line)[0][:, None] for line in lines), outputs[0].shape)


def _modes(line: Array) -> tuple[Array, int]:
    values, counts = np.unique(line[~np.isnan(line)], return_counts=True)
    most = counts.max(initial=0)
    return values[counts == most], most


def var(x: Value, *options: Value, nargout: int = 1) -> Value:
    has_weight = bool(options) and not isinstance(options[0], str)
    weight = options[0] if has_weight and not is_absent(options[0]) else 0
    dimension, flags = reduction_options(options[has_weight:])
    array, axis = reducing(as_floats(x), dimension)
    weights = np.ones_like(array.real)
    if is_weighted := np.size(weight) > 1:
        weights *= np.expand_dims(elements(weight), tuple(range(1, array.ndim - axis)))
    elif as_scalar(weight) not in (0, 1):
        raise ValueError("the weight of var and std is 0, 1 or a vector")
    if "omitnan" in flags:
        weights[np.isnan(array)], array = 0, np.where(np.isnan(array), 0, array)
    total = weights.sum(axis, keepdims=True)
    with np.errstate(invalid="ignore"):
        centre = (weights * array).sum(axis, keepdims=True) / total
        squares = (weights * np.abs(array - centre) ** 2).sum(axis, keepdims=True)
        spread = squares / (total if is_weighted or as_scalar(weight) else total - (total > 1))
    return first(nargout, as_array(spread), finished(centre))


def std(x: Value, *options: Value, nargout: int = 1) -> Value:
    spread, centre = var(x, *options, nargout=2)
    return first(nargout, np.sqrt(spread), centre)


@keeps_sparse
def rms(x: Value, *options: Value) -> Value:
    return np.sqrt(mean(np.abs(as_floats(x)) ** 2, *options))


@keeps_sparse
def geomean(x: Value, *options: Value) -> Value:
    return np.exp(mean(np.log(as_floats(x)), *options))


@keeps_sparse
def range_of(x: Value, dimension: Value = None) -> Value:
    """MATLAB's `range`."""
    smallest, largest = extremes.bounds(as_numbers(x), dimension, nargout=2)
    return minus(largest, smallest)


def _centred(x: Value, dimension: Value, middle: Function = mean) -> Array:
    array, centre = aligned(as_floats(x), middle(as_floats(x), dimension, "omitnan"))
    return array - centre


@keeps_sparse
def mad(x: Value, of_medians: Value = 0, dimension: Value = None) -> Value:
    middle = median if not is_absent(of_medians) and as_scalar(of_medians) else mean
    return middle(np.abs(_centred(x, dimension, middle)), dimension, "omitnan")


def _standard_moment(x: Value, power: int, flag: Value, dimension: Value) -> tuple[Array, Any]:
    """The moment, and the count with which to correct its bias if the flag asks for that."""
    centred = _centred(only_reals(x, "skewness or kurtosis"), dimension)
    higher, second = (mean(centred**k, dimension, "omitnan") for k in (power, 2))
    moment = higher / second ** (power / 2)
    if is_absent(flag) or as_scalar(flag):
        return moment, None
    count = reductions.sum(~np.isnan(centred), dimension)
    return moment, np.where(count < power, np.nan, count)


@keeps_single
def skewness(x: Value, flag: Value = 1, dimension: Value = None) -> Value:
    moment, n = _standard_moment(x, 3, flag, dimension)
    return moment if n is None else moment * np.sqrt(n * (n - 1)) / (n - 2)


@keeps_single
def kurtosis(x: Value, flag: Value = 1, dimension: Value = None) -> Value:
    moment, n = _standard_moment(x, 4, flag, dimension)
    if n is None:
        return moment
    return 3 + ((n + 1) * moment - 3 * (n - 1)) * (n - 1) / ((n - 2) * (n - 3))


@keeps_sparse
def zscore(x: Value, flag: Value = 0, dimension: Value = None, *, nargout: int = 1) -> Value:
    spread, centre = std(x, flag, dimension, nargout=2)
    array, shift, scale = aligned(as_floats(x), centre, np.where(spread == 0, 1, spread))
    return first(nargout, (array - shift) / scale, centre, spread)


@keeps_single
def rescale(x: Value, *arguments: Value) -> Value:
    array = as_floats(x)
    count = 2 if arguments and not isinstance(arguments[0], str) else 0
    named = named_options(arguments[count:], InputMin=np.nanmin(array), InputMax=np.nanmax(array))
    given = map(as_floats, (*named.values(), *(arguments[:count] or (0, 1))))
    array, smallest, largest, low, high = aligned(array, *given)
    span = np.where(largest == smallest, 1, largest - smallest)
    return low + (np.clip(array, smallest, largest) - smallest) / span * (high - low)


def normalize(x: Value, *arguments: Value) -> Value:
    has_dimension = bool(arguments) and not isinstance(arguments[0], str)
    array, axis = along(as_floats(x), arguments[0] if has_dimension else None)
    method, *detail = arguments[has_dimension:] or ("zscore",)
    method = choice(method, "zscore", "norm", "range", "center", "scale")
    if method == "norm":
        return array / np.linalg.norm(array, as_scalar(*detail or [2]), axis, keepdims=True)
    if method == "range":
        low, high = elements(*detail) if detail else (0, 1)
        above = array - np.nanmin(array, axis, keepdims=True)
        return low + above / np.nanmax(above, axis, keepdims=True) * (high - low)
    if detail:
        choice(detail[0], "mean" if method == "center" else "std")
    centred = array if method == "scale" else _centred(array, axis + 1)
    if method == "center":
        return centred
    return centred / aligned(std(array, 0, axis + 1, "omitnan"), array)[0]
