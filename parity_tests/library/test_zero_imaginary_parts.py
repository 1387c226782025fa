"""MATLAB drops an imaginary part that is zero, and NumPy keeps it: `z .* conj(z)` stays complex.

Given such a value, a rule must give what it gives for the real one, or raise.
"""

import numpy as np
import pytest

from parity_tests.library import applying, table
from parity_tests.library.test_degenerate_shapes import outputs_or_none
from parity_tests.library.test_rules_against_octave import answers_for, same
from pyport import compat

pytestmark = [pytest.mark.octave, pytest.mark.filterwarnings("ignore")]


def widened(spelling, value):
    is_data = isinstance(value, np.ndarray) and value.dtype == float and spelling[0].isalpha()
    # A product with NaN would have it in both parts.
    return value.astype(complex) if is_data and value.size and np.isfinite(value).all() else value


def faults_of(case, values, wanted):
    given = list(map(widened, case.arguments, values))
    if all(a is b for a, b in zip(given, values, strict=True)):
        return
    for knowledge in (applying.orientation, applying.nothing):
        code, variables = applying.translated(case, case.arguments, given, knowledge)
        outputs = outputs_or_none(code, variables)
        for (got, _), expected in zip(outputs or (), wanted.flat, strict=False):
            if not same(expected, got, case.tolerance):
                yield f"{case.text}: {code.text} gave {got!r}, not {expected!r}"
                return


@pytest.mark.parametrize("file", table.FILES, ids=lambda file: file.stem)
def test_a_zero_imaginary_part_changes_nothing(file):
    usable = (each for each in answers_for(file) if not (each[0].raises or each[0].tolerance))
    faults = [fault for answer in usable for fault in faults_of(*answer)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("name", ["gamma", "sind", "erfinv", "normcdf"])
def test_a_function_of_reals_takes_a_zero_imaginary_part(name):
    function, x = getattr(compat, name), np.array([[0.25, 0.5]])
    assert np.array_equal(function(x + 0j), function(x))
