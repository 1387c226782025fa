"""mbgd_linear: parity, and that what both sides compute is right."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

from parity_tests.command import run_pyport
from parity_tests.pairs.calls import each
from parity_tests.pairs.cases import linear
from pyport.bundled import ORIGINALS, PORTS
from pyport.compat import rng
from pyport.ports import mbgd_linear


@each(linear.CALLS)
def test_both_sides_agree_to_1e_12(parity, call):
    call.through(parity)


def test_given_permutations_decide_the_batches(parity):
    # By hand. Epoch 1: rows 3, 1, 4 have errors -5, -2, -9, so the loss is 110/6, w = 53/30 and
    # b = 16/30. Row 2 alone then has the error 32/30, and its batch counts as much as theirs.
    outputs = linear.GIVEN_ORDER.through(parity).original.outputs
    assert outputs["losses"][0, 0] == pytest.approx((110 / 6 + (32 / 30) ** 2 / 2) / 2, rel=1e-14)
    assert outputs["w_history"][0, 0] == pytest.approx((53 - 0.2 * 32) / 30, rel=1e-14)
    assert outputs["b_history"][0, 0] == pytest.approx((16 - 0.1 * 32) / 30, rel=1e-14)


def least_squares(X, y):
    solution = np.linalg.lstsq(np.column_stack([X, np.ones(len(X))]), y)[0]
    return solution[:-1], solution[-1]


def test_mini_batches_come_near_the_least_squares_loss(parity):
    X, y = linear.DIABETES
    outputs = linear.ON_DIABETES.through(parity).original.outputs
    w, b = least_squares(X, y)
    loss = np.sum((X @ outputs["w"].ravel() + outputs["b"].item() - y) ** 2)
    assert 1 <= loss / np.sum((X @ w + b - y) ** 2) < 1.005


def test_the_full_batch_converges_on_the_least_squares_solution():
    X, y = linear.DIABETES
    rng(0)
    w, b, *_ = mbgd_linear(X, y, 0.45, len(X), 4000)
    expected_w, expected_b = least_squares(X, y)
    assert_allclose([*w, b], [*expected_w, expected_b], rtol=1e-5)


@pytest.mark.octave
def test_the_command_line_checks_it_on_the_diabetes_file(tmp_path):
    data = ORIGINALS.parent / "reference_data" / "datasets" / "diabetes.csv"
    arguments = "zscore(diabetes(:, 1:10)), progression, 0.01, 32, 200"
    pair = [ORIGINALS / "mbgd_linear.m", PORTS / "mbgd_linear.py"]
    done = run_pyport("check", *pair, "--load", data, "--args", arguments, "--json", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["verdict"] == "match"
