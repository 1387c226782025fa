"""Given integers, logicals or singles where a case has doubles, a general form is right or raises.

NumPy would wrap round, truncate, or compute in half precision.
"""

from dataclasses import replace

import numpy as np
import pytest

from parity_tests.library import applying, table
from parity_tests.library.test_degenerate_shapes import outputs_or_none
from parity_tests.library.test_rules_against_octave import SEED, answers_for, same, with_handles
from pyport import compat
from pyport.translate.examples import conforms
from pyport.translate.language.vouching import guarded

pytestmark = [pytest.mark.octave, pytest.mark.filterwarnings("ignore")]

CASTS = ("uint8(abs({}) * 9)", "int16({})", "(abs({}) > 2)", "single({})")
# Octave's transform along a length of 1 keeps the class, and these logical divisors are singular.
# The last two would only try the handles' twins in NumPy.
NO_EVIDENCE = {"fft", "ifft", "mldivide", "mrdivide", "arrayfun", "bsxfun"}


def recast(case, values):
    """The case with one of its first two arrays in another class."""
    for position, (spelling, value) in enumerate(zip(case.arguments[:2], values, strict=False)):
        if isinstance(value, np.ndarray) and value.dtype == float and np.isfinite(value).all():
            for cast in CASTS if spelling[0].isalpha() and value.size else ():
                arguments = [*case.arguments]
                arguments[position] = cast.format(spelling)
                yield replace(case, text=f"{case.name}({', '.join(arguments)})")


def faults_of(case, values, wanted):
    def knowledge(*known):
        code, value = applying.nothing(*known)
        return *guarded(case.name, [code]), with_handles(value)

    outputs = outputs_or_none(*applying.translated(case, case.arguments, values, knowledge))
    for (got, kind), expected in zip(outputs or (), wanted.flat, strict=False):
        if not (same(expected, got, 1e-4) and conforms(got, kind)):
            yield f"{case.text}: gave {got!r}, not {expected!r}"
            return


def test_another_class_gives_the_answer_of_octave_or_an_error():
    forms = {
        (case.name, case.nargout, len(values), *(x for x in values if isinstance(x, str))): cases
        for file in table.FILES
        for case, values, _ in reversed(answers_for(file))
        if not (case.documented or case.tolerance or case.name in NO_EVIDENCE)
        if (cases := [*recast(case, values)])
    }
    cases = [case for each in forms.values() for case in each]
    faults = [
        fault
        for case, (values, wanted) in zip(cases, table.ask_octave(cases, SEED), strict=True)
        if not isinstance(wanted, str)
        for fault in faults_of(case, values, wanted)
    ]
    assert not faults, "\n".join(faults)


def test_the_range_of_integers_saturates():
    assert compat.range_of(np.int8([[-100, 100]])) == 127


@pytest.mark.parametrize("name", ["skewness", "kurtosis", "lsqnonneg", "confusionmat"])
def test_what_would_misread_an_imaginary_part_raises(name):
    values = np.array([[1], [2j], [4], [9]])
    with pytest.raises(ValueError, match="must be real"):
        getattr(compat, name)(values, values.real[: 1 if name[0] in "sk" else None])
