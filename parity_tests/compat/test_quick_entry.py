"""A value that takes the short way through an entry check comes out as from the long one."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from pyport.compat.expectations import _array, _array_check, _Unmet

SHAPES = [(1,), (3,), (0, 0), (1, 1), (1, 3), (3, 1), (2, 3), (2, 3, 1), (2, 3, 2), (1, 1, 1, 2)]
VALUES = [2, 0.5, *(np.ones(shape, dtype) for shape in SHAPES for dtype in "d?O")]


def outcome(check, *arguments):
    try:
        return check(*arguments)
    except _Unmet:
        return None


@pytest.mark.parametrize("classes", [["real"], ["complex", "logical"], ["cell"], ["single"]])
def test_both_ways_accept_and_hand_on_the_same(classes):
    forms = ("scalar", "row", "column", "vector", "matrix", "array", "3-D array")
    for form, may_be_scalar, value in itertools.product(forms, (False, True), VALUES):
        expected = outcome(_array, "", classes, may_be_scalar, form, value)
        ours = outcome(_array_check("", classes, may_be_scalar, form), value)
        assert type(ours) is type(expected)
        assert_array_equal(ours, expected, strict=True)
