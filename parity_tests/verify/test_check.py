"""Whole checks of functions: draws, errors, clocks, globals, outputs and arguments."""

import gc
import time
from decimal import Decimal

import numpy as np
import pytest

import pyport
from pyport import compat
from pyport.runs.octave import staging

pytestmark = pytest.mark.octave


def test_an_extra_draw_is_a_mismatch_even_if_unused(check):
    assert check("y = rand();", lambda: compat.rand(), seed=5).matches
    verdict = check("y = rand();", lambda: (compat.rand(), compat.rand())[0])
    assert "the original draws 1 numbers, the port 2" in str(verdict)


def test_numpy_draws_are_named_and_can_be_fed(check):
    def port():
        return np.random.randn(2, 3)

    assert "pyport.compat" in str(check("y = randn(2, 3);", port))
    assert check("y = randn(2, 3);", port, feed_numpy=True).matches


def test_both_sides_read_one_clock(check):
    def port():
        started = time.perf_counter()
        print(f"Elapsed time is {time.perf_counter() - started:f} seconds.")
        timer = compat.tic(keep=True)
        return compat.toc(timer)

    assert check("tic; toc; t = tic; y = toc(t);", port).matches


def refuse(x):
    raise ValueError("too small")


@pytest.mark.parametrize(
    ("body", "port", "raises", "expected"),
    [
        ("error('too small');", refuse, False, "error"),
        ("error('too small');", refuse, True, "match"),
        ("error('too small');", refuse, "small", "match"),
        ("error('too big');", refuse, "big", "mismatch"),
        ("error('too small');", abs, True, "mismatch"),
        ("error('too small');", abs, False, "mismatch"),
        ("error('too small');", lambda: 1, True, "mismatch"),
        ("error('too small');", lambda x: misspelt, True, "mismatch"),  # noqa: F821
        ("disp('a'); error('too small');", refuse, True, "mismatch"),
        ("y = x;", refuse, False, "mismatch"),
        ("y = x;", abs, True, "error"),
        ("y = only_matlab_has_this(x);", refuse, True, "error"),
    ],
)
def test_errors_match_only_where_expected(check, body, port, raises, expected):
    assert check(body, port, 1, raises=raises).outcome == expected


@pytest.mark.parametrize(
    ("body", "note"),
    [
        ("global G; G = 2; y = 1;", "the global G"),
        ("try, y = from_a_toolbox(); catch, y = 1; end", "from_a_toolbox is undefined"),
    ],
)
def test_what_a_match_does_not_cover_is_said(check, body, note):
    assert note in str(check(body, lambda: 1))


COUNTING = "global calls; if isempty(calls), calls = 0; end; calls = calls + 2; y = 1;"


@pytest.mark.parametrize(("step", "outcome"), [(2, "match"), (1, "mismatch")])
def test_a_global_is_compared_with_the_module_variable_of_its_name(check, write, step, outcome):
    write("state.py", "calls = 0")
    port = write("f.py", f"import state\ndef f():\n    state.calls += {step}\n    return 1")
    assert check(COUNTING, port).outcome == outcome
    assert check(COUNTING, port, ignore="calls").matches


def test_each_run_starts_from_the_module_variables_that_were_there(check):
    module = {"seen": []}
    exec("def f():\n    seen.append(3)\n    return 1", module)
    for _ in range(2):
        verdict = check("global seen; seen(end + 1) = 3; y = 1;", module["f"])
        assert verdict.matches
        assert "seen" in [item.subject for item in verdict.agreements]
    assert module["seen"] == []


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("y = norm(1, 'nonesuch');", "error"),
        ("[y, ~, ~] = fliplr(1);", "error"),
        ("error('f: unknown method');", "mismatch"),
        ("y = chol(-1);", "mismatch"),
    ],
)
def test_an_option_that_octave_lacks_is_no_fault_of_the_port(check, body, outcome):
    assert check(body, lambda: 1).outcome == outcome


def test_an_output_that_only_the_port_returns_is_a_mismatch(check):
    verdict = check("y = 1; z = 2;", lambda: (1, 2, 3), outputs="y, z")
    assert "out3: only the port returns it" in str(verdict)
    assert check("y = 1; z = 2;", lambda: (1, 2, 3), outputs="y, z", ignore="out3").matches
    assert check("y = 1; z = 2;", lambda: (1, 2), outputs="y, z", nargout=1).matches


def test_numbers_as_python_gathers_them(check):
    assert check("y = [1 2 3];", lambda: [np.full((1, 1), k) for k in (1.0, 2, 3)]).matches
    assert check("y = [0.1, Inf];", lambda: [Decimal("0.1"), 10**400]).matches
    assert not check("y = 5;", lambda: 10**400).matches


def test_the_time_of_day_is_the_same_on_both_sides(check):
    def port():
        start = compat.clock_vector()
        return start, compat.date(), compat.now(), compat.etime(compat.clock_vector(), start)

    body = "t = clock; y = t + 0; d = date; n = now; e = etime(clock, t);"
    verdict = check(body, port, outputs="y, d, n, e")
    assert verdict.matches
    assert verdict.original.outputs["e"] == 2 / 64


def test_a_port_that_changes_its_argument_is_a_mismatch(check):
    verdict = check("x(1) = 0; y = x;", lambda x: x.put(0, 0) or x, np.ones(2))
    assert [finding.aspect for finding in verdict.findings] == ["arguments"]


def test_a_fault_in_each_element_does_not_crowd_out_the_others(check):
    verdict = check("y = num2cell(1:20); z = 1;", lambda: ([0] * 20, 2), outputs="y, z")
    assert len(verdict.findings) == 21
    assert "y{3}" not in str(verdict)
    assert "z: differs" in str(verdict)
    assert "… and 18 more" in str(verdict)


def test_clearing_away_old_copies_is_never_the_ports_doing(check, monkeypatch):
    monkeypatch.setattr(staging, "_STAGED_PROGRAMS", 1)
    monkeypatch.setattr(staging, "_stages", {})
    folders = []
    for number in range(3):
        assert check(f"y = {number};", lambda n=number: (gc.collect(), n)[1]).matches
        folders += [stage.folder for stage in staging._stages.values()]
    assert [folder.exists() for folder in folders] == [False, False, True]


def test_a_missing_output_is_a_mismatch(check):
    assert "z: the port does not return it" in str(
        check("y = 1; z = 2;", lambda: 1, outputs="y, z")
    )


def test_a_handle_argument_has_a_twin(check):
    assert check("y = x(2);", lambda f: f(2), pyport.Twin("@(t) t^3", lambda t: t**3)).matches


def test_many_cases_are_judged_one_by_one(write):
    file = write(
        "f.m", "function y = f(x)\nif x == 3, input(''); end\ndisp('a'); y = round(x);\nend"
    )
    cases = [(0.4,), (2.5,), (3,), (1.5,)]
    verdicts = pyport.check_many(file, lambda x: print("a") or round(x), cases, locate=False)
    assert [verdict.outcome for verdict in verdicts] == ["match", "mismatch", "error", "match"]
    assert not verdicts
    assert pyport.check_many(file, lambda x: print("a") or round(x), cases[::3])
