"""An integrand gets all its points in one call only where that cannot change its values."""

import math

import numpy as np
import pytest

from pyport import compat


def forgiving(x):
    try:
        return math.exp(x)
    except TypeError:
        return 0 * x


@pytest.mark.parametrize(
    ("function", "area"),
    [
        (lambda x: 3 * x**2 + np.cos(x), 8 + math.sin(2)),
        (lambda x: np.exp(1j * x), (np.exp(2j) - 1) / 1j),
        (lambda x: np.emath.sqrt(x - 1), 2 / 3 + 2j / 3),
        (lambda x: x**-0.5, 2 * math.sqrt(2)),
        (lambda x: np.abs(x - 0.73), (0.73**2 + 1.27**2) / 2),
        (lambda x: x if x > 1 else 0 * x, 1.5),
        (lambda x: x - np.max(x), 0),
        (lambda x: np.sum(x * np.array([1, 2])), 6),
        (lambda x: x * np.array([[2.0]]), 4),
        (lambda x: compat.max(x, 1.0), 2.5),
        (lambda x: 4.0, 8),
        (forgiving, math.exp(2) - 1),
    ],
)
@pytest.mark.parametrize("options", [(), ("ArrayValued", True)])
def test_the_area_is_that_under_the_function_of_one_number(function, area, options):
    found = compat.integral(function, 0, 2, *options)
    np.testing.assert_allclose(found, [[area]], rtol=1e-10, atol=1e-13)


def test_a_smooth_formula_takes_only_a_few_calls():
    calls = []
    area = compat.integral(lambda x: calls.append(x) or np.sin(x), math.pi, 0)
    assert area.item() == pytest.approx(-2, rel=1e-14)
    assert len(calls) < 5


def test_an_array_valued_function_keeps_its_shape():
    area = compat.integral(lambda x: x * np.array([[1.0, 2.0]]), 0, 2, "ArrayValued", True)
    np.testing.assert_allclose(area, np.array([[2.0, 4.0]]), strict=True)
