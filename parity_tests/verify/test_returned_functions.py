"""A function handle among the outputs is compared by the calls that the user gives."""

import json

import numpy as np
import pytest

import pyport
from parity_tests.command import run_pyport
from pyport import api, compat
from pyport.runs.references import load_reference, reference_path, save_reference
from pyport.verify.check import check_recorded

pytestmark = pytest.mark.octave
SCALING = "y = @(t) x * t;"


def scaling(x):
    return lambda t: x * t


def test_without_a_call_there_is_no_verdict(check):
    verdict = check(SCALING, scaling, 2)
    assert verdict.outcome == "error"
    assert '--call "y(…)"' in str(verdict)


def test_every_call_counts(check):
    calls = [("y", 1), ("y", np.arange(3.0))]
    assert check(SCALING, scaling, 2, calls=calls).matches
    verdict = check(SCALING, lambda x: lambda t: x * t**2, 2, calls=calls, locate=True)
    assert [finding.subject for finding in verdict.findings] == ["y(call 2)"]


def test_each_handle_needs_its_own_call(check):
    body = "y.a = {1, @sin}; y.b(2).f = @(s) numel(s);"

    def port():
        return {"a": [1, np.sin], "b": [{"f": []}, {"f": len}]}

    assert check(body, port, calls=[("y.a{2}", 1)]).outcome == "error"
    assert check(body, port, calls=[("y.a{2}", 1), ("y.b(2).f", "abc")]).matches


@pytest.mark.parametrize("port", [lambda x: 2, lambda x: lambda t: 1 / 0, lambda x: lambda t: None])
def test_a_port_that_cannot_answer_is_a_mismatch(check, port):
    assert check(SCALING, port, 2, calls=[("y", 1)]).outcome == "mismatch"


def test_calls_share_the_stream_and_are_judged_as_they_return(check):
    def port():
        kept = np.zeros(1)

        def draw():
            kept[0] = compat.rand()
            return kept

        return draw

    assert check("y = @() rand();", port, calls=[("y",), ("y",)]).matches


def test_a_handle_must_not_change_its_argument(check):
    def doubled(t):
        t *= 2
        return t

    verdict = check(SCALING, lambda x: doubled, 2, calls=[("y", np.ones(3))])
    assert "the port changes this argument" in str(verdict)


@pytest.mark.parametrize(
    ("body", "call", "reason"),
    [
        (SCALING, ("z", 1), "the outputs are y"),
        (SCALING, ("y",), "y(call 1) fails in the original"),
        ("y = [4 5];", ("y", 1), "it is a double, not a function handle"),
    ],
)
def test_a_call_that_the_original_cannot_take_is_an_error(check, body, call, reason):
    verdict = check(body, scaling, 2, calls=[call], raises=True)
    assert verdict.outcome == "error"
    assert reason in str(verdict)


@pytest.mark.parametrize("call", ["y", ("y; disp(1)", 1), ()])
def test_a_place_is_never_run_as_code(check, call):
    with pytest.raises(pyport.PyportError, match="call must"):
        check(SCALING, scaling, 2, calls=[call])


def test_a_reference_keeps_the_calls(write, tmp_path):
    file = write("f.m", f"function y = f(x)\n{SCALING}\nend\n")
    pair = api.pair_from(file, scaling, {})
    case, other = (api.case_from((2,), {"calls": [("y", t)]}) for t in (3, 4))
    path = reference_path(tmp_path, tmp_path, pair.original, case)
    assert path != reference_path(tmp_path, tmp_path, pair.original, other)
    save_reference(path, pyport.run(file, 2, calls=[("y", 3)]), pair.original, case)
    recorded = load_reference(path, pair.original, case)
    assert check_recorded(pair, case, recorded).matches
    assert not check_recorded(api.pair_from(file, lambda x: abs, {}), case, recorded).matches


def test_a_translation_is_checked_through_its_handles(write, tmp_path):
    text = "function m = f(A)\nm.apply = @(x) A * x;\nm.norm = @size_of;\nend\n"
    file = write("f.m", f"{text}function n = size_of(x)\nn = x' * x;\nend\n")
    calls = "--call", "m.apply([1; 2])", "--call", "m.norm([1i; 2])"
    done = run_pyport("port", file, "-o", tmp_path, "--args", "magic(2)", *calls, "--json")
    verdict = json.loads(done.stdout)
    assert verdict["verdict"] == "match"
    assert not verdict["unreached"]


def test_a_returned_function_refuses_what_its_translation_would_misread(write, tmp_path):
    file = write("f.m", "function m = f(k)\nm.steps = {@(x) x + k};\nend\n")
    port = "port", file, "-o", tmp_path, "--args", "200"
    check = "check", file, tmp_path / "f.py", "--args", "200", "--quick"
    call = "--call", "m.steps{1}(uint8(100))"
    run_pyport(*port, "--call", "m.steps{1}(1)")
    assert "given no integer-class values" in " ".join(run_pyport(*check, *call).stdout.split())
    assert run_pyport(*port, *call).returncode == 0


@pytest.mark.parametrize(
    ("body", "right", "wrong"),
    [
        ("y = @(t) max(t, 0);", lambda t: np.maximum(t, 0), lambda t: t),
        ("y = @(t) sum(t .^ 2);", lambda t: np.sum(t**2), lambda t: np.sum(t) ** 2),
        ("y = @(a, b) a - b;", lambda a, b: a - b, lambda a, b: b - a),
        ("w = 1:5; y = @(t, v) w * v(1:5, 1) + t;", lambda t, v: range(1, 6) @ v + t, np.add),
        ("y = @sqrt;", np.sqrt, np.cbrt),
        ("y = @() 3;", lambda: 3, lambda: 4),
    ],
)
def test_guessed_calls_tell_a_right_function_from_a_wrong_one(check, body, right, wrong):
    verdict = check(body, lambda: right, guess_calls=True)
    assert verdict.matches
    assert 'These calls were guessed: --call "y(' in str(verdict)
    assert check(body, lambda: wrong, guess_calls=True).outcome == "mismatch"


def test_a_function_that_takes_no_guess_still_gives_no_verdict(check):
    assert check("y = @(s) s.a;", lambda: len, guess_calls=True).outcome == "error"


def test_nothing_is_guessed_for_a_function_that_is_called(check):
    verdict = check(SCALING, scaling, 2, calls=[("y", 1)], guess_calls=True)
    assert verdict.matches
    assert "guessed" not in str(verdict)
