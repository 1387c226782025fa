"""Inputs for which NumPy would give a wrong answer, and no error."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from pyport import compat


def test_equal_axis_limits_raise():
    with pytest.raises(ValueError, match="increasing"):
        compat.xlim(np.array([[1.0, 1.0]]))
    plt.close()


def test_a_negative_sample_size_raises():
    with pytest.raises(ValueError, match="negative"):
        compat.randsample(5, -2)


@pytest.mark.parametrize("rounding", [1e-15j, -1e-15j])
def test_rounding_does_not_choose_the_root_of_a_hermitian_matrix(rounding):
    matrix = np.array([[1, 2 + 1j], [2 - 1j, -3]])
    rounded = matrix + np.diag([0, rounding])
    np.testing.assert_allclose(compat.mpower(rounded, 0.5), compat.mpower(matrix, 0.5))


def test_a_sample_point_that_is_nan_raises():
    with pytest.raises(ValueError, match="NaN"):
        compat.interp1(np.array([[0, np.nan, 2]]), np.ones((1, 3)), 1.0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda row: compat.zeros(row, 2), "must be scalar"),
        (lambda row: compat.interp1(row + 1j, row, 2.0), "must be real"),
        (lambda row: compat.assign(np.int8(row), (1,), 2j), "integer class"),
    ],
    ids=["sizes", "interp1", "store"],
)
def test_what_matlab_refuses_is_not_read_as_something_else(call, message):
    with pytest.raises((ValueError, NotImplementedError), match=message):
        call(np.array([[1.0, 2.0, 3.0]]))
