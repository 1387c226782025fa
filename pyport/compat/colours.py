"""Colour spaces, for images and for colour maps."""

from __future__ import annotations

import numpy as np

from .classes import Value, as_array, cast, narrowed
from .dimensions import as_floats

# The first row of the inverse of the NTSC matrix from YIQ to RGB.
_LUMINANCE = np.linalg.inv([[1, 0.956, 0.621], [1, -0.272, -0.647], [1, -1.106, 1.703]])[0]


def im2double(image: Value) -> Value:
    array = as_array(image)
    if array.dtype.kind not in "iu":
        return array.astype(float)
    limits = np.iinfo(array.dtype)
    return (array.astype(float) - limits.min) / (limits.max - limits.min)


def rgb2gray(image: Value) -> Value:
    array = as_array(image)
    grey = cast(as_floats(array) @ _LUMINANCE, array.dtype)
    return grey if array.ndim > 2 else np.tile(grey[:, None], 3)


def rgb2hsv(image: Value) -> Value:
    from matplotlib.colors import rgb_to_hsv

    return rgb_to_hsv(im2double(image))


def hsv2rgb(image: Value) -> Value:
    from matplotlib.colors import hsv_to_rgb

    return hsv_to_rgb(im2double(image))


def ind2rgb(image: Value, colours: Value) -> Value:
    """Integer images count from 0, and others from 1."""
    array, table = narrowed(as_array(image)), as_floats(colours)
    places = array.astype(int) - (array.dtype.kind == "f")
    return table.take(places, axis=0, mode="clip")
