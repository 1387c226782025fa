"""Arguments that a port does not assume go to its general form, while that is safe."""

import shutil
import subprocess
import sys

import numpy as np
import pytest

from pyport.api import check
from pyport.runs.case import Case, FromMatlab, Original
from pyport.runs.values import Handle
from pyport.translate.general_form import MOST_STATEMENTS
from pyport.translate.porting import Destination, port_file

pytestmark = pytest.mark.octave
MATRIX = np.array([[1.0, 2.0], [3.0, 250.0]])
RAN = "The general form in _general_thirds ran"


def ported(source, *arguments, **options):
    folder = source.parent / "out"
    done = port_file(Original(source), Destination(folder, **options), [Case(arguments)])
    assert all(done.verdicts)
    return folder / f"{source.stem}.py"


def python(port, code):
    line = [sys.executable, "-c", f"import numpy as np; from {port.stem} import *; {code}"]
    return subprocess.run(line, cwd=port.parent, capture_output=True, text=True)


@pytest.fixture
def thirds(write):
    write("doubled.m", "function y = doubled(x)\ny = 2 * x(:, :);\n")
    return write("thirds.m", "function y = thirds(x, by)\ny = doubled(x) / 3 * by;\n")


def test_other_classes_and_shapes_get_the_answer_of_the_original(thirds):
    port = ported(thirds, MATRIX, 2.0)
    assert RAN not in str(check(thirds, port, MATRIX + 1, 3.0))
    for arguments in [(MATRIX.astype(np.uint8), 2.0), (MATRIX, MATRIX), ("ab", 2.0)]:
        verdict = check(thirds, port, *arguments)
        assert verdict.matches
        assert RAN in str(verdict)


@pytest.mark.parametrize("name", ["thirds.py", "doubled.py"])
def test_it_never_answers_for_a_port_that_was_edited(thirds, name):
    port = ported(thirds, MATRIX, 2.0)
    edited = port.with_name(name)
    edited.write_text(edited.read_text().replace("    return y", "    return y + 1"))
    verdict = check(thirds, port, MATRIX.astype(np.uint8), 2.0)
    assert not verdict.matches
    assert f"cannot stand in, since {name} has changed" in str(verdict)


def test_windows_line_ends_are_no_edit(thirds):
    port = ported(thirds, MATRIX, 2.0)
    port.write_bytes(port.read_bytes().replace(b"\n", b"\r\n"))
    assert check(thirds, port, MATRIX.astype(np.uint8), 2.0).matches


def test_without_it_such_arguments_are_refused(thirds):
    port = ported(thirds, MATRIX, 2.0)
    shutil.rmtree(port.with_name("_general_thirds"))
    assert "It was given a 1×1 uint8" in python(port, "thirds(np.uint8(1), 2)").stderr
    assert "general" not in ported(thirds, MATRIX, 2.0, general=False).read_text()
    assert not port.with_name("_general_thirds").exists()


def test_it_runs_alone_and_takes_keywords(thirds):
    port = ported(thirds, MATRIX, 2.0, standalone=True)
    call = "print(thirds(by=2, x=np.uint8([[200, 1]])))"
    done = python(port, f"import sys; sys.modules['pyport'] = None; {call}")
    assert done.stdout == "[[170   2]]\n", done.stderr
    assert RAN in str(check(thirds, port, MATRIX.astype(np.uint8), 2.0))
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", port.parent]
    assert subprocess.run(ruff, capture_output=True, text=True).stdout == "All checks passed!\n"


def test_lists_mean_to_it_what_they_mean_to_the_port(write):
    code = "t = 0; for j = 1:numel(x), t = t + x(j); end\ny = [x, t] * 3 / k + numel(c{1});"
    source = write("joined.m", f"function y = joined(x, c, k)\n{code}\n")
    row, cells = np.array([[1.0, 2.0]]), np.fromiter([1.0, 2.0], object)[None]
    port = ported(source, row, cells, 1.0)
    assert ' row",' in port.read_text()
    done = python(port, "print(joined([1, 2], [7, 8], np.int8(2)))")
    assert done.stdout == "[[3 4 6]]\n", done.stderr


def test_the_port_itself_never_gets_a_result_of_it(thirds):
    port = ported(thirds, MATRIX, 2.0)
    from_within = "exec(compile('thirds(np.uint8(1), 2)', 'doubled.py', 'exec'))"
    assert "It was given a 1×1 uint8" in python(port, from_within).stderr


@pytest.mark.parametrize(
    ("code", "example"),
    [
        ("persistent n\nif isempty(n), n = 0; end\nn = n + 1;\ny = x / n;", 2.0),
        ("global n\nn = x;\ny = x / n;", 2.0),
        ("y = x / 3;", np.int64([[7, 8]])),
        ("y = x;\n" + "y = y / 3;\n" * MOST_STATEMENTS, 2.0),
    ],
    ids=["persistent", "global", "int64", "long"],
)
def test_some_functions_get_none(write, code, example):
    port = ported(write("f.m", f"function y = f(x)\n{code}\n"), example)
    assert "general" not in port.read_text()


def test_a_long_function_gets_one_when_asked(write):
    source = write("f.m", "function y = f(y)\n" + "y = y / 3 * 3;\n" * (MOST_STATEMENTS + 1))
    assert check(source, ported(source, 2.0, general=True), np.int8(100)).matches


def test_one_that_does_not_match_on_the_examples_is_not_written(write):
    source = write(
        "f.m", "function y = f(x)\ny = x / 3;\neval(sprintf('%s', 'y = y + 1;'));\ny = absent(y);\n"
    )
    write("absent.m", "function y = absent(x)\ny = __wglob__('none'); y = x + numel(y);\n")
    done = port_file(Original(source), Destination(source.parent / "out"), [Case((2.0,))])
    assert [file.name for file in done.files] == ["f.py", "absent.py"]


def test_it_refuses_a_class_on_which_a_builtin_may_differ(write):
    source = write("f.m", "function y = f(x)\ny = gradient(x) / 3;\n")
    verdict = check(source, ported(source, MATRIX), MATRIX.astype(np.uint8))
    assert "assumes that gradient is given no integer-class values" in str(verdict)


def test_single_is_computed_in_single(write):
    source = write("f.m", "function y = f(x, edge)\ny = sum(x(:) <= edge) + x(1) / 3;\n")
    assert check(source, ported(source, MATRIX, 0.2), np.float32([[0.2, 0.4]]), 0.2).matches


GROWS = "function y = f(n, k, c)\ny = zeros(1, n);\n{}\ny(k) = 7;\n"


def test_a_call_that_only_computes_is_made_anew_where_numpy_raises(write):
    source = write("f.m", GROWS.format(""))
    port = ported(source, 3.0, 2.0)
    verdict = check(source, port, 3.0, 5.0)
    assert verdict.matches
    assert "since the port raises IndexError" in str(verdict)
    port.write_text(port.read_text().replace("7", "8"))
    assert python(port, "f(3, 5)").stderr.splitlines()[-1].startswith("IndexError")


@pytest.mark.parametrize(
    ("act", "given"),
    [
        ("disp(n)", 0.0),
        ("n", 0.0),
        ("y(1) = rand;", 0.0),
        ("cellfun('disp', {n});", 0.0),
        ("y(1) = c.f(1);", FromMatlab({"f": Handle("@abs")})),
    ],
)
def test_what_may_have_acted_is_not_done_twice(write, act, given):
    source = write("f.m", GROWS.format(act))
    verdict = check(source, ported(source, 3.0, 2.0, given), 3.0, 5.0, given, locate=False)
    assert "IndexError" in str(verdict)
    assert "general form" not in str(verdict)


def test_an_error_of_the_original_is_raised_from_the_port(write):
    port = ported(write("f.m", GROWS.format("if k < 2, error('Too low.'); end")), 3.0, 2.0)
    trace = python(port, "f(3, 1)").stderr
    assert trace.endswith("ValueError: Too low.\n")
    assert "_general_f" not in trace


def test_a_port_serves_its_own_example_itself(write):
    source = write("f.m", "function y = f(x)\nz = x(x > 999);\ny = 1 + numel(max(z));\n")
    verdict = check(source, ported(source, MATRIX), MATRIX)
    assert verdict.matches
    assert "general form" not in str(verdict)
