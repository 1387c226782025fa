"""Varying the inputs in search of a mismatch, and spelling out the one that is found."""

import json
import math
import shlex

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings

import pyport
from parity_tests.divergence.pairs import arguments, write
from pyport import limits
from pyport.api import pair_from
from pyport.cli.check import check as check_command
from pyport.compare.comparison import agree
from pyport.runs.boundary import to_matlab
from pyport.runs.case import Case, Row
from pyport.verify.check import check_case
from pyport.verify.explore import explore
from pyport.verify.explore.clues import Clues
from pyport.verify.explore.spelling import matlab_arguments, python_test
from pyport.verify.explore.variations import Reach, arguments_like

ROUNDING = "function y = f(x)\ny = sum(round(x));", "def f(x):\n    return np.round(x).sum()"
MIXED = (
    "struct('w', [1.5 2 3], 'tag', {{'it''s', int8(4)}}), struct('a', {1, [2; 3]}), zeros(0, 3), "
    "cat(3, [true false], [true true]), single([1+2i NaN]), ['ab'; 'cd'], @(x) x + 1"
)


def explored(folder, original, port, *args, tries=60):
    pair, case = pair_from(*write(folder, original, port), {}), Case(args)
    first = check_case(pair, case)
    assert first.matches, first
    return explore(pair, [case], first, tries)


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(
    arguments_like(
        (np.ones((5, 3)), Row(np.arange(5.0)), 4, {"k": np.uint8([1, 2, 3])}),
        Clues(),
        Reach.WILD,
        flatten=False,
    )
)
def test_variations_keep_types_and_keep_equal_dimensions_equal(varied):
    matrix, row, count, struct = varied
    assert matrix.shape == (len(row.array), len(struct["k"]))
    assert type(count) is int
    assert struct["k"].dtype == np.uint8


@pytest.mark.octave
def test_a_case_is_spelt_so_that_both_languages_read_it_back():
    case = Case(tuple(arguments(MIXED)))
    from_python = []
    scope = {}
    exec(python_test("f.m", "None", case, {}), scope)
    scope["test_found_by_exploring"](lambda original, port, *args: from_python.extend(args))

    for again in (arguments(matlab_arguments(case)), from_python):
        assert matlab_arguments(Case(tuple(again))) == matlab_arguments(case)
        assert all(
            agree(a.value, to_matlab(b)) for a, b in zip(case.args[:-1], again, strict=False)
        )


@pytest.mark.octave
def test_a_mismatch_is_shrunk_and_both_of_its_spellings_repeat_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = [path.name for path in write(tmp_path, *ROUNDING)]
    options = ["--args", "[1.2 3.7 5.1 8.8 2.2]", "--explore", "--json"]
    report = json.loads(CliRunner().invoke(check_command, [*files, *options]).stdout)

    found = report["exploration"]
    assert (report["verdict"], report["divergence"]["m_line"]) == ("mismatch", 2)
    (shrunk,) = arguments(found["args"])
    assert sorted(np.abs(shrunk.value.ravel())) == [0, 0.5]
    assert pyport.check(*files, shrunk, locate=False).outcome == "mismatch"
    scope, verdicts = {}, []
    exec(found["test"], scope)
    scope["test_found_by_exploring"](lambda *args: verdicts.append(pyport.check(*args)))
    assert verdicts[0].outcome == "mismatch"
    assert sorted(path.name for path in tmp_path.iterdir()) == files


@pytest.mark.octave
def test_the_printed_arguments_are_one_word_to_a_shell(tmp_path):
    verdict = pyport.check(*write(tmp_path, *ROUNDING), np.array([1.2, 3.7]), explore=True)
    line = next(line for line in str(verdict).splitlines() if "--args" in line)
    assert shlex.split(line.partition("--args")[2]) == [verdict.exploration.args]


@pytest.mark.octave
@pytest.mark.parametrize(
    ("original", "port", "shows"),
    [
        ("y = max(x);", "x.max(initial=-np.inf) if x.size else x", lambda x: np.isnan(x).any()),
        (
            "[~, y] = sort(x, 'descend');",
            "np.argsort(x, kind='stable')[::-1] + 1",
            lambda x: x[0] == x[1],
        ),
        ("y = sum(rem(x, 4));", "np.sum(x % 4)", lambda x: x.min() < 0),
        (
            "y = numel(x) + 1;",
            "1 + x.size + 0 * x[0] if np.isfinite(x).all() else 1 + x.size",
            lambda x: not x.size,
        ),
    ],
    ids=["NaN", "ties", "negatives", "empties"],
)
def test_each_kind_of_edge_is_tried(tmp_path, original, port, shows):
    pair = f"function y = f(x)\n{original}", f"def f(x):\n    return {port}"
    verdict = explored(tmp_path, *pair, np.array([1.2, 7.7, 5.1]), tries=120)
    assert verdict.outcome == "mismatch"
    assert shows(arguments(verdict.exploration.args)[0].value.ravel())


@pytest.mark.octave
@pytest.mark.parametrize(
    ("original", "port", "given", "found"),
    [
        ("mark = 60; y = sum(x >= mark);", "np.sum(x > 60)", np.array([15.5, 72.5]), "60"),
        ("y = x; if x > 1000, y = 0; end", "x", 3.5, "1001"),
        ("switch x, case 'a', y = 1; case 'all', y = 2; end", "1", "a", "'all'"),
        ("y = sum(lower(x) == 'l');", "x.count('l')", "hello", "'L'"),
        ("y = size(x, 1);", "x.shape[1]", np.array([[1.5, 2], [3, 4]]), ""),
        ("y = mean(x);", "x.mean(axis=0)", np.array([[1.5, 2], [3, 4], [0, 1]]), "[0, 0]"),
        ("y = fix(7 / x);", "7 // x", 2.0, "-"),
    ],
    ids=["threshold", "far branch", "option", "letters", "oblong", "one row", "before zero"],
)
def test_the_text_of_the_original_and_the_plainest_edges_come_first(
    tmp_path, original, port, given, found
):
    pair = f"function y = f(x)\n{original}", f"def f(x):\n    return {port}"
    verdict = explored(tmp_path, *pair, given, tries=80)
    assert verdict.outcome == "mismatch"
    assert found in verdict.exploration.args


@pytest.mark.octave
def test_refused_inputs_and_rounding_noise_are_no_mismatch_and_lines_get_reached(tmp_path):
    original = """
        function y = f(x)
        assert(numel(x) > 1 && all(isfinite(x)));
        y = sum(x / 10) - sum(x) / 10 + x(1) / 3;
        if x(1) < 0
            y = -y;
        end
        if numel(x) > 100
            y = 0;
        end
        """
    port = "def f(x):\n    return abs(x[0]) / 3"
    verdict = explored(tmp_path, original, port, np.array([1.2, 7.7, 5.1]))
    assert verdict.matches, verdict
    assert 0 < verdict.exploration.accepted < verdict.exploration.tried <= 60
    assert [place.line for place in verdict.unreached] == [8]


@pytest.mark.octave
def test_an_input_on_which_the_original_never_ends_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPLORING_TIMEOUTS", 1)
    original = "function y = f(x)\nwhile x == 0\nend\ny = abs(x);"
    verdict = explored(tmp_path, original, "def f(x):\n    return abs(x)", math.pi, tries=1)
    assert verdict.matches
    assert (verdict.exploration.tried, verdict.exploration.accepted) == (1, 0)
