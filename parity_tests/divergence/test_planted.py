"""Classic porting mistakes, each beside its original and a right port."""

import json
from pathlib import Path

import pytest

import pyport
from parity_tests.divergence.pairs import arguments, assert_hint

pytestmark = pytest.mark.octave

HINTS = {
    "alias_no_copy": "shares its memory",
    "column_broadcast": "broadcast",
    "conv_same_centre": "even length",
    "eig_order": "sorts",
    "elementwise_product": "`F @ P @ F.T`",
    "inclusive_range": "`x[lo:hi + 1]`",
    "loop_index_in_formula": "`(k + 1)`",
    "plot_wrong_legend": "another order",
    "plot_x_from_zero": "counts from 1",
    "quantile_definition": "hazen",
    "reshape_order": "order='F'",
    "round_half": "halves",
    "sort_ties": "ties",
    "std_ddof": "ddof=1",
    "subtle_constant_revision": None,
    "subtle_float32": "float32",
    "sum_default_dim": "axis=0",
    "uint8_saturation": "saturates",
}


@pytest.mark.parametrize("name", HINTS)
def test_the_right_port_matches_and_the_wrong_one_is_located(name):
    folder = Path(__file__).parent / "planted" / name
    case = json.loads((folder / "case.json").read_text())
    original, args = folder / f"{case['function']}.m", arguments(", ".join(case["args"]))

    assert pyport.check(original, folder / "right.py", *args)
    found = pyport.check(original, folder / "wrong.py", *args).divergence

    assert (found.m_line, found.py_line) == (case["m_line"], case["py_line"])
    assert found.variable == case["variable"]
    assert found.m_range is None
    assert_hint(found, HINTS[name])
