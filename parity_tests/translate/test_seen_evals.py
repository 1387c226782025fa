"""An `eval` is listed, and the port runs as much of it as the examples showed."""

import pytest

import pyport
from pyport.runs.case import Case, Original
from pyport.translate.porting import Destination, port_file

pytestmark = pytest.mark.octave
BUILT = """\
function [y, n] = f(x, a, b)
call = 'deal(x';
if nargin > 1, call = [call, ' + a']; end
if nargin > 2, call = [call, ' * b']; end
[y, n] = eval([call, ', nargin)']);
for k = 1:2
    eval(sprintf('part%d = k * y;', k));
end
y = part1 + part2;
"""
FORMULA = "function y = f(text, x)\nD = numel(x);\nfor i = 1:2, y = 1 + eval(text); end\n"


@pytest.fixture
def ported(tmp_path):
    def port(text, *arguments):
        (file := tmp_path / "f.m").write_text(text)
        result = port_file(Original(file), Destination(tmp_path), [Case(arguments)])
        assert all(result.verdicts)
        assert "eval(" not in result.files[0].read_text()
        return result, lambda *others: pyport.check(file, result.files[0], *others, locate=False)

    return port


def test_texts_that_ran_are_written_out_and_others_raise(ported):
    result, check = ported(BUILT, 1.0, 2.0)
    assert [problem.line for problem in result.problems] == [5, 7]
    assert check(4.5, -3.0).matches
    assert "f.m:5: eval, for other texts" in str(check(1.0, 2.0, 3.0))


def test_arithmetic_is_read_at_run_time(ported):
    result, check = ported(FORMULA, "D * x.^2", [1.0, 2.0])
    assert [problem.line for problem in result.problems] == [3]
    assert check("sin(x) / (D + 1);", [3.0, 4.0, 5.0]).matches
    assert "does not know i" in str(check("x * i", [3.0, 4.0]))
    assert "does not know rank" in str(check("rank(x)", [3.0, 4.0]))


def test_a_variable_named_like_a_constant_is_not_taken_for_it(ported):
    text = "function y = f(text, x)\nif x > 5, pi = 3; end\ny = eval(text);\n"
    _, check = ported(text, "2 * x", 1.0)
    assert "eval, for other texts" in str(check("pi * x", 9.0))


def test_a_helper_looks_at_its_callers_variables(ported):
    text = """\
function [y, names] = f(x, gain, varargin)
offset = 0;
if ~given_or('gain', 2), offset = 1; end
names = set_known(varargin);
y = gain * x + offset;
function was_given = given_or(name, value)
was_given = evalin('caller', ['exist(''' name ''', ''var'')']) && ~isempty(evalin('caller', name));
if ~was_given, assignin('caller', name, value); end
function names = set_known(pairs)
names = intersect(evalin('caller', 'who'), {'offset', 'y', 'gain'});
for k = 1:2:numel(pairs)
    if any(strcmp(pairs{k}, names)), assignin('caller', pairs{k}, pairs{k + 1}); end
end
"""
    result, check = ported(text, 3.0, 5.0, "offset", 4.0)
    assert [problem.line for problem in result.problems] == [7, 10]
    assert result.verdicts[0].matches
    assert check(3.0).matches
    assert check(3.0, 7.0, "y", 1.0, "gain", 0.5).matches
