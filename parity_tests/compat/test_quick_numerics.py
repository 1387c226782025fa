"""The quick paths for small arrays of doubles give what SciPy, or the general path, does."""

import itertools

import numpy as np
import pytest
import scipy.linalg
from numpy.testing import assert_allclose, assert_array_equal

from pyport import compat
from pyport.compat import lapack_drivers

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
SHAPES = [(1, 1), (1, 4), (5, 3), (3, 5), (150, 140)]


def normal(*shape):
    return np.random.default_rng(sum(shape)).normal(size=shape)


def assert_same(ours, theirs):
    for a, b in zip(ours, theirs, strict=True):
        assert_allclose(a, b, rtol=1e-12, atol=1e-12)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("is_thin", [False, True])
def test_factors_are_scipys(shape, is_thin):
    array, mode = normal(*shape), "economic" if is_thin else "full"
    for pivoting in (False, True):
        expected = scipy.linalg.qr(array, mode=mode, pivoting=pivoting)
        assert_same(lapack_drivers.householder(array, is_thin, pivoting), expected)
    expected = scipy.linalg.svd(array, full_matrices=not is_thin, lapack_driver="gesvd")
    assert_same(lapack_drivers.singular_triples(array, True, is_thin), expected)
    assert_array_equal(array, normal(*shape))


@pytest.mark.parametrize("order", [1, 2, 7, 90])
def test_eigenpairs_are_scipys(order):
    a = normal(order, order)
    symmetric, definite = a + a.T, a @ a.T + np.eye(order)
    assert_same(lapack_drivers.general_pairs(a, None, True), scipy.linalg.eig(a))
    for b, driver in ((None, "ev"), (definite, "gv")):
        expected = scipy.linalg.eigh(symmetric, b, lower=False, driver=driver)
        assert_same(lapack_drivers.hermitian_pairs(symmetric, b, True), expected)


@pytest.mark.parametrize("decompose", [compat.eig, compat.svd])
def test_an_infinity_never_reaches_lapack(decompose):
    with pytest.raises(ValueError, match="inf"):
        decompose(np.array([[1, np.inf], [np.inf, 2]]))


@pytest.mark.parametrize("shapes", [((4, 5), (2, 3)), ((2, 3, 4), (3, 1, 2)), ((90, 80), (2, 2))])
@pytest.mark.parametrize("corner", [1.0, np.inf])
def test_a_convolution_is_the_direct_one(shapes, corner):
    a, b = (normal(*shape) for shape in shapes)
    a.flat[0] = corner
    expected = np.zeros(np.add(a.shape, b.shape) - 1)
    for i, j in itertools.product(np.ndindex(a.shape), np.ndindex(b.shape)):
        expected[tuple(np.add(i, j))] += a[i] * b[j]
    assert_allclose(compat.convn(a, b), expected, atol=1e-13)


@pytest.mark.parametrize("name", ["mod", "rem"])
@pytest.mark.parametrize("divisor", [0.1, 2 * np.pi, 3.0, -0.7, 0.0])
def test_an_array_has_the_remainders_of_its_elements(name, divisor):
    remainder, x = getattr(compat, name), np.array([[0.3, -0.3, 7.25, -7.25, 0, 4 * np.pi]])
    expected = [[remainder(each, divisor) for each in x.flat]]
    assert_array_equal(remainder(x, divisor), expected)
    assert_array_equal(remainder(x, np.full(x.shape, divisor)), expected)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_only_a_half_or_more_is_rounded_up(dtype):
    half, odd = np.array(0.5, dtype), 1 / np.finfo(dtype).eps + 1
    x = np.array([[np.nextafter(half, 0), half, 2.5, odd]], dtype)
    expected = np.array([[0, 1, 3, odd]], dtype)
    assert_array_equal(compat.round(np.vstack([x, -x])), np.vstack([expected, -expected]))


@pytest.mark.parametrize("name", ["max", "min"])
def test_extremes_of_doubles_are_those_of_singles(name):
    extreme, x = getattr(compat, name), np.rint(normal(3, 4, 2) * 2)
    x[0, :, 0] = x[1, 2] = np.nan
    for dimension in (1, 2, 3):
        ours = extreme(x, np.zeros((0, 0)), dimension, nargout=2)
        assert_same(ours, extreme(x.astype("f"), np.zeros((0, 0)), dimension, nargout=2))
    for line in (*x[:, :, 1], x[0, :, 0]):
        expected = [each.item() for each in extreme(line.astype("f"), nargout=2)]
        assert_array_equal(getattr(compat, f"{name}_and_place")(line), expected)
