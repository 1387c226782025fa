"""Counting by bins, and gathering by groups."""

from __future__ import annotations

import math

import numpy as np

from .bin_edges import bin_edges
from .classes import Array, Value, as_array, as_int, as_numbers, as_scalar, cell_array, iscell
from .dimensions import (
    along,
    as_floats,
    as_sparse,
    choice,
    elements,
    first,
    is_absent,
    is_vector,
    named_options,
    subscripts,
    whole_numbers,
)


def _bins(array: Array, edges: Array, *, closed: bool) -> Array:
    """The bin of each element, from 1, or 0. `closed` puts the last edge in the bin before it."""
    bins = np.searchsorted(edges, array, side="right")
    inside = np.minimum(bins, len(edges) - closed)
    return np.where(array <= edges[-1], inside, 0) if edges.size else bins


def _tally(bins: Array, count: int) -> Array:
    return np.bincount(bins.ravel(), minlength=count + 1)[1:].astype(float)


def histc(x: Value, edges: Value, dimension: Value = None, *, nargout: int = 1) -> Value:
    array, limits = as_numbers(x), elements(edges)
    array, axis = (array, 1) if array.size == 1 and dimension is None else along(array, dimension)
    bins = _bins(array, limits, closed=False)
    counts = (
        np.apply_along_axis(_tally, axis, bins, len(limits))
        if array.size
        else np.zeros((1, len(limits)))
    )
    return first(nargout, as_array(counts), as_array(bins).astype(float))


def hist_counts(x: Value, bins: Value = 10, *, nargout: int = 1) -> Value:
    """The outputs of `hist`. A value on a boundary counts in the lower bin."""
    array, centres = as_floats(x), elements(bins)
    if centres.size == 1:
        finite, count = array[np.isfinite(array)], as_int(bins)
        low, high = (finite.min(), finite.max()) if finite.size else (0.0, 0.0)
        if low == high:
            low, high = low - count // 2 - 0.5, high + (count + 1) // 2 - 0.5
        # Rounded as Octave rounds them, which decides the bin of a value on a boundary.
        halves = 2 * count
        centres = (low * halves + (high - low) * np.arange(1, halves, 2)) / halves
    places = np.searchsorted((centres[:-1] + centres[1:]) / 2, array) + 1
    places[np.isnan(array)] = 0
    if is_vector(array) or not array.size:
        return first(nargout, _tally(places, len(centres))[None, :], centres[None, :].copy())
    return first(
        nargout, np.apply_along_axis(_tally, 0, places, len(centres)), centres[:, None].copy()
    )


def histcounts(x: Value, *options: Value, nargout: int = 1) -> Value:
    if options and not isinstance(options[0], str):
        options = ("NumBins" if np.size(options[0]) == 1 else "BinEdges", *options)
    unset = dict.fromkeys(("NumBins", "BinEdges", "BinWidth", "BinLimits"))
    settings = named_options(options, **unset, BinMethod="auto", Normalization="count")
    array = as_numbers(x).astype(float)
    if is_absent(settings["BinEdges"]):
        edges = bin_edges(array[np.isfinite(array)], settings)
    else:
        edges = elements(settings["BinEdges"]).astype(float)
    places = _bins(array, edges, closed=True)
    counts = _tally(places, len(edges) - 1)
    scaled = {
        "count": counts,
        "probability": counts / max(array.size, 1),
        "percentage": 100 * counts / max(array.size, 1),
        "countdensity": counts / np.diff(edges),
        "pdf": counts / max(array.size, 1) / np.diff(edges),
        "cumcount": counts.cumsum(),
        "cdf": counts.cumsum() / max(array.size, 1),
    }
    way = choice(settings["Normalization"], *scaled)
    return first(nargout, scaled[way][None, :], edges[None, :], places.astype(float))


def discretize(x: Value, edges: Value) -> Array:
    if np.size(edges) < 2:
        raise NotImplementedError("discretize needs the edges of the bins")
    places = _bins(as_numbers(x), elements(edges), closed=True)
    return np.where(places, places, np.nan)


def _group_places(subs: Value, size: Value) -> tuple[Array, list[int]]:
    """The 0-based linear place of each row of subscripts, and the shape that they lie in."""
    table = np.column_stack([elements(each) for each in subs.flat]) if iscell(subs) else subs
    columns = subscripts(table).T if np.size(table) else np.zeros((1, 0), np.intp)
    shape = (
        (columns.max(axis=1, initial=-1) + 1).tolist() if is_absent(size) else whole_numbers(size)
    )
    lengths = [math.prod(shape)] if len(columns) == 1 else shape
    places = (
        np.ravel_multi_index(tuple(columns), lengths, order="F") if columns.size else columns[0]
    )
    return np.asarray(places), shape


def accumarray(subs: Value, values: Value, *options: Value) -> Value:
    size, function, fill, wants_sparse = (*options, *[None] * 4)[:4]
    places, shape = _group_places(subs, size)
    numbers = np.broadcast_to(elements(values), places.shape)
    if numbers.dtype == float and all(map(is_absent, options[1:])):
        sums = np.bincount(places, numbers, math.prod(shape)).astype(float)
        return as_array(sums.reshape(shape, order="F"))
    order = np.argsort(places, kind="stable")
    used, starts = np.unique(places[order], return_index=True)
    if not callable(function) or not used.size:
        gathered = np.add.reduceat(numbers[order], starts, dtype=numbers.dtype)
    else:
        groups = np.split(numbers[order][:, None], starts[1:])
        gathered = np.concatenate([as_array(function(group)).reshape(1) for group in groups])
    result = np.zeros(math.prod(shape), gathered.dtype)
    if iscell(gathered):
        result = cell_array(np.zeros((0, 0)) for _ in result).ravel()
    elif not is_absent(fill):
        result[:] = as_scalar(fill)
    result[used] = gathered
    result = as_array(result.reshape(shape, order="F"))
    return as_sparse(result) if not is_absent(wants_sparse) and as_scalar(wants_sparse) else result
