"""SciPy's private routines check nothing, so these tests stand between them and a crash."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.sparse import csc_array

from parity_tests.compat.test_quick_paths import assert_holds, thin
from pyport import compat


def stored(array, index_type):
    matrix = csc_array(array)
    matrix.indices = matrix.indices.astype(index_type)
    matrix.indptr = matrix.indptr.astype(index_type)
    return matrix


@pytest.mark.parametrize("shape", [(4, 7), (1, 5), (5, 1), (0, 3), (3, 0)])
@pytest.mark.parametrize(("left", "right"), list(itertools.product((np.int32, np.int64), repeat=2)))
def test_any_widths_of_indices_classes_and_layouts_go_together(shape, left, right):
    a = thin(shape, 1)
    for b in (thin(shape, 2), thin(shape, 3) * (1 + 2j), thin(shape, 4) > 0):
        x, y = stored(a, left), stored(b, right)
        assert_holds(compat.minus(x, y), a - b)
        assert_holds(compat.times(y, x), a * b)
        assert_holds(compat.transpose(y), b.T)
        assert_holds(compat.mtimes(x, stored(b.T, right)), a @ b.T)
        for layout in (np.ascontiguousarray, np.asfortranarray, lambda v: v.repeat(2, 1)[:, ::2]):
            assert_allclose(compat.mtimes(x, layout(b.T)), a @ b.T, strict=True)
            assert_allclose(compat.mtimes(layout(a.T), y), a.T @ b, strict=True)


def test_a_product_of_sizes_that_do_not_agree_is_refused():
    full, sparse = np.ones((2, 3)), compat.sparse(np.ones((2, 3)))
    for a, b in ((sparse, sparse), (sparse, full), (full, sparse)):
        with pytest.raises(ValueError, match="2×3 matrix cannot multiply a 2×3"):
            compat.mtimes(a, b)


def test_a_matrix_that_grows_by_elements_stays_well_formed():
    generator, array = np.random.default_rng(0), np.zeros((0, 0))
    matrix = compat.sparse(array)
    for step in range(2, 300):
        at, value = tuple(generator.integers(1, step // 8 + 2, 2).tolist()), step % 4
        matrix, array = compat.assign(matrix, at, value), compat.assign(array, at, value)
        assert_holds(matrix, array)


def test_a_row_beyond_32_bits_widens_the_indices():
    matrix = compat.assign(compat.speye(2), (2**33, 3), 5.0)
    rows, columns, values = compat.find(matrix, nargout=3)
    assert np.hstack([rows, columns, values]).tolist() == [[1, 1, 1], [2, 2, 1], [2**33, 3, 5]]
