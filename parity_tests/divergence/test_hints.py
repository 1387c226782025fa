"""Hints from two values alone, and silence where the values prove nothing."""

import ast

import numpy as np
import pytest

from pyport.compare.hints import hint_for_values, with_hints
from pyport.compare.hints.mends import Context
from pyport.compare.hints.trial import Example, Trial
from pyport.compare.noise import sensitivity_hint
from pyport.compare.rules import Rules
from pyport.compare.runs import compare_runs
from pyport.runs.run import Provenance, Run

RANDOM = np.random.default_rng(0)
V = RANDOM.normal(size=8)
A = RANDOM.normal(size=(3, 4))
Q = np.linalg.qr(RANDOM.normal(size=(4, 4)))[0]
HALVES = np.arange(16) + 0.5
BYTES = np.array([200, 100, 250], np.uint8)


@pytest.mark.parametrize(
    ("original", "port", "phrase"),
    [
        (A, A.T, "transpose"),
        (V[None], V[:, None], "a row and the port a column"),
        (V.reshape(2, 4, order="F"), V.reshape(2, 4), "row-major"),
        (A.ravel(order="F"), A.ravel(), "row-major"),
        (np.array([3.0, 1, 2]), np.array([2, 0, 1]), "0-based"),
        (V, V[:-1], "lacks the last"),
        (V, np.r_[0, V], "extra first"),
        (V, np.roll(V, 1), "one place later"),
        (V.std(ddof=1), V.std(), "n = 8"),
        (np.floor(HALVES + 0.5), np.round(HALVES), "halves"),
        (np.array([255, 200, 255], np.uint8), BYTES + BYTES, "wraps round"),
        (V, V.astype(np.float32), "float32"),
        (V, V.astype(np.float32).astype(float), "float32"),
        (Q, Q * [1, -1, 1, -1], "any_sign"),
        (Q, Q[:, ::-1], "any_order"),
        (np.sort(V), V, "ascending"),
        (V + 1j * V**2, V - 1j * V**2, "conjugate"),
        (V, np.radians(V), "radians"),
        (np.log10(V**2), np.log(V**2), "np.log10"),
        (9 * V, np.trunc(9 * V), "fractions"),
        (V[:, None], V[:, None] / 2 + V / 2, "broadcast"),
        (A.sum(axis=0), A.sum(), "axis=0"),
        (V, V.round(4), "4 decimals"),
        (A.reshape(3, 2, 2), np.moveaxis(A.reshape(3, 2, 2), 2, 0), "pages first"),
    ],
)
def test_values_that_show_a_cause_get_its_hint(original, port, phrase):
    assert phrase in hint_for_values(original, port)


def test_unrelated_values_get_no_hint():
    random = np.random.default_rng(1)
    for shape in [(), (2,), (5,), (40,), (2, 2), (3, 4)] * 50:
        assert hint_for_values(random.normal(size=shape), random.normal(size=shape)) is None


@pytest.mark.parametrize(("original", "port"), [(3.0, 2), (1.0, 0.75), (np.zeros(3), np.ones(3))])
def test_what_chance_explains_gets_no_hint(original, port):
    assert hint_for_values(original, port) is None


def test_outputs_get_hints_without_a_trace():
    runs = (Run(Provenance(""), {"s": {"A": value}}) for value in (A, A.T))
    (finding,) = with_hints(compare_runs(*runs, Rules())).findings
    assert "transpose" in finding.hint


def trial(expression, wanted, namespace=None, **values):
    def is_right(result):
        return np.shape(result) == np.shape(wanted) and np.allclose(result, wanted, equal_nan=True)

    tree = ast.parse(expression, mode="eval").body
    return Trial(tree, namespace or {}, Context("a * b"), Example(values, is_right)).hint()


@pytest.mark.parametrize(
    ("expression", "wanted", "mend"),
    [
        ("np.cov(A)", np.cov(A.T), "rowvar=False"),
        ("A.std()", A.std(axis=0, ddof=1), "axis=0, ddof=1"),
        ("np.linalg.norm(A)", np.linalg.norm(A, 2), "ord=2"),
        ("A.flatten()[:5]", A.T.ravel()[:5], "order='F'"),
        ("(9 * V).astype(int)", np.round(9 * V), "np.floor"),
        ("V % 0.3", np.fmod(V, 0.3), "np.fmod"),
        ("np.max(np.append(V, np.nan))", V.max(), "np.nanmax"),
        ("A[[0, 2], [1, 3]]", A[::2, 1::2], "np.ix_"),
        ("np.interp(V, [0, 1], [0, 2])", np.where((V > 0) & (V < 1), 2 * V, np.nan), "left=np.nan"),
        ("Q[1]", Q[:, 1], "`Q[..., 1]`"),
        ("Q**2", Q @ Q, "matrix_power"),
        ("np.arange(0, 1, 0.25)", np.arange(5) / 4, "includes b"),
    ],
)
def test_a_differing_default_is_named_once_its_mend_gives_the_right_value(expression, wanted, mend):
    assert mend in trial(expression, wanted, A=A, V=V, Q=Q)


def test_a_mend_that_does_not_give_the_right_value_is_not_offered():
    assert trial("np.std(V)", V.std(ddof=2), V=V) is None


def test_trying_mends_calls_nothing_of_the_users_and_writes_nothing(tmp_path):
    calls = []
    namespace = {"noisy": calls.append, "path": str(tmp_path / "saved")}
    for expression in ("noisy(V)", "list(map(noisy, V))", "np.save(path, V)", "V.tofile(path)"):
        assert trial(f"np.std(V) + ({expression} is None)", 0.0, namespace, V=V) is None
    assert not calls
    assert not list(tmp_path.iterdir())


def test_many_steps_of_a_floor_are_not_put_down_to_rounding():
    rate, step = np.array([0.27]), np.array([4e-6])
    assert "rounding" in sensitivity_hint("rate", rate, rate + step, step)
    assert sensitivity_hint("rate", rate, rate + 5 * step, step) is None
