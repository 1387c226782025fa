"""Principal components, nearest neighbours and confusion matrices."""

from __future__ import annotations

import math

import numpy as np

from .classes import Value, as_array, as_scalar, iscell, only_reals
from .cleaning import rmmissing
from .decompositions import svd
from .dimensions import as_floats, first, is_absent, named_options
from .distances import pdist2
from .extremes import mink
from .sets import ismember, unique


def pca(x: Value, *options: Value, nargout: int = 1) -> Value:
    """The largest element of each component is positive."""
    settings, data = named_options(options, Centered=True, NumComponents=math.inf), as_floats(x)
    switch = settings["Centered"]
    is_centred = switch != "off" if isinstance(switch, str) else bool(as_scalar(switch))
    centre, freedom = is_centred * data.mean(axis=0, keepdims=True), len(data) - is_centred
    u, values, axes = svd(data - centre, "econ", "vector", nargout=3)
    values = values[:freedom]
    variances = values**2 / freedom
    rank = int((values > max(data.shape) * np.spacing(values[0])).sum())
    axes = axes[:, : int(min(len(values), as_scalar(settings["NumComponents"])))]
    axes = axes * np.sign(np.take_along_axis(axes, np.abs(axes).argmax(0, keepdims=True), 0))
    distances = freedom * (u[:, :rank] ** 2).sum(axis=1, keepdims=True)
    explained = 100 * variances / variances.sum()
    return first(nargout, axes, (data - centre) @ axes, variances, distances, explained, centre)


def knnsearch(x: Value, queries: Value, *options: Value, nargout: int = 1) -> Value:
    settings = named_options(options, K=1, Distance="euclidean", NSMethod="")
    distances, nearest = mink(pdist2(queries, x, settings["Distance"]), settings["K"], 2, nargout=2)
    return first(nargout, nearest, distances)


def confusionmat(known: Value, predicted: Value, *options: Value, nargout: int = 1) -> Value:
    both = np.vstack([as_array(each).reshape(-1, 1) for each in (known, predicted)])
    both = only_reals(both, "confusionmat")
    order = named_options(options, Order=None)["Order"]
    if is_absent(order):
        order = unique(rmmissing(both), "stable" if iscell(both) else "sorted")
    groups = ismember(both, order, nargout=2)[1].reshape(2, -1).astype(int)
    counts = np.zeros((np.size(order) + 1,) * 2)
    np.add.at(counts, tuple(groups), 1)
    return first(nargout, counts[1:, 1:], as_array(order).reshape(-1, 1).copy())
