"""`pyport port` as users run it."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from pyport.api import check
from pyport.cli import pyport
from pyport.errors import InputError
from pyport.runs.case import Case, Original
from pyport.translate.catalogue import table
from pyport.translate.destination import write_files
from pyport.translate.porting import Destination, port_file
from pyport.translate.rules.surroundings import IN_TOOLBOXES
from pyport.translate.translation import translate

MATLAB = Path(__file__).parents[2] / "matlab"
SHIFTED = "function y = shifted(x, by)\nif nargin < 2, by = 1; end\ny = x(2:end, :) * by;\nend\n"


def port(*words):
    result = CliRunner().invoke(pyport, ["port", *map(str, words)], standalone_mode=False)
    if result.exception:
        raise result.exception
    return result.return_value, result.output


def python(folder, code):
    return subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)


@pytest.fixture
def shifted(tmp_path):
    (tmp_path / "shifted.m").write_text(SHIFTED)
    return tmp_path / "shifted.m"


@pytest.mark.octave
def test_mbgd_linear_reads_like_the_hand_port_and_outlives_its_example(tmp_path):
    example = "rand(20, 1), rand(20, 1), 0.01, 8, 3"
    status, shown = port(
        MATLAB / "mbgd_linear.m", "-o", tmp_path, "--args", example, "--standalone"
    )
    assert (status, "Never reached" in shown) == (0, True)
    text = (tmp_path / "mbgd_linear.py").read_text()
    for line in (
        "learning_rate: float = 0.01",
        "w = np.zeros(n)",
        "for epoch in range(num_epochs):",
        "# Visit the samples in a new order each epoch.",
        "X_batch = X_shuffled[start_idx - 1 : end_idx, :]",
        "y_pred = X_batch @ w + b",
        "w_history[epoch, :] = w",
    ):
        assert line in text
    alone = python(
        tmp_path,
        "import sys; sys.modules['pyport'] = None\n"
        "import numpy as np; from mbgd_linear import mbgd_linear\n"
        "X = np.random.default_rng(0).normal(size=(50, 3))\n"
        "print(*mbgd_linear(X, X @ [1, 2, 3], 0.1, 7, 99)[0])",
    )
    np.testing.assert_allclose(
        np.array(alone.stdout.split(), float), [1, 2, 3], err_msg=alone.stderr
    )


@pytest.mark.octave
def test_an_input_outside_the_assumptions_gets_a_clear_error(shifted, tmp_path):
    assert port(shifted, "-o", tmp_path, "--args", "magic(3), 2", "--no-general")[0] == 0
    assert "x: real/complex/logical matrix" in (tmp_path / "shifted.py").read_text()
    done = python(tmp_path, "import numpy as np, shifted; shifted.shifted(np.uint8([[1], [2]]))")
    assert "assumes that x is: real/complex/logical matrix. It was given a 2×1 uint8" in done.stderr
    done = python(tmp_path, "import scipy.sparse as s, shifted; shifted.shifted(s.eye_array(9999))")
    assert "It was given a 9999×9999 sparse double" in done.stderr


def test_without_arguments_nothing_is_checked_and_it_says_so(shifted, tmp_path):
    status, shown = port(shifted, "-o", tmp_path, "--json")
    assert (status, json.loads(shown)["checked"]) == (0, False)
    assert json.loads(shown)["verdict"] != "match"
    done = python(tmp_path, "import shifted; print(shifted.shifted([[1, 2], [3, 4]], 2))")
    assert done.stdout == "[[6. 8.]]\n"


def test_an_edited_file_is_overwritten_only_when_asked(shifted, tmp_path):
    port(shifted, "-o", tmp_path)
    shifted.write_text(SHIFTED.replace("by = 1", "by = 3"))
    port(shifted, "-o", tmp_path)
    (tmp_path / "shifted.py").write_text("mine")
    with pytest.raises(InputError, match="--force"):
        port(shifted, "-o", tmp_path)
    assert (tmp_path / "shifted.py").read_text() == "mine"
    port(shifted, "-o", tmp_path, "--force")
    assert "3.0" in (tmp_path / "shifted.py").read_text()


def test_all_that_cannot_be_translated_is_listed_at_once(tmp_path):
    (tmp_path / "Shape.m").write_text("classdef Shape\nend\n")
    (tmp_path / "odd.m").write_text(
        "function y = odd(x)\neval('1');\nfor k = missing(x)\ny = Shape();\nend\nuicontrol();\n"
    )
    status, shown = port(tmp_path / "odd.m", "-o", tmp_path / "out", "--json")
    listed = json.loads(shown)["untranslated"]
    assert status == 2
    assert [(Path(each["file"]).name, each["line"]) for each in listed] == [
        ("odd.m", n) for n in (2, 3, 4, 6)
    ]


@pytest.mark.octave
def test_a_folder_with_mutual_recursion_a_package_and_a_called_script(tmp_path):
    sources = {
        "is_even.m": "function t = is_even(n)\nt = n == 0 || is_odd(n - 1);\n",
        "sub/is_odd.m": "function t = is_odd(n)\nt = n ~= 0 && is_even(n - 1);\n",
        "+units/random.m": "function y = random(x)\ny = 4 * x;\n",
        "settings.m": "limit = 7;\n",
        "main.m": "settings\nodd = is_odd(limit);\nsave kept limit\nlimit = units.random(2);\n",
    }
    for name, text in sources.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_text(text)
    (tmp_path / "in" / "._main.m").write_bytes(b"\0\5\26\7")
    status, shown = port(tmp_path / "in", "-o", tmp_path / "out", "--json")
    assert (status, [case["case"] for case in json.loads(shown)["cases"]]) == (
        0,
        ["main.m", "settings.m"],
    )
    assert len(list((tmp_path / "out").glob("*.py"))) == len(sources)


def test_a_file_with_a_syntax_error_spoils_only_its_calls(shifted, tmp_path):
    (tmp_path / "broken.m").write_text("function y = broken(x)\ny = (x;\n")
    (tmp_path / "caller.m").write_text("function y = caller(x)\ny = broken(x);\n")
    status, shown = port(tmp_path, "-o", tmp_path / "out")
    assert (status, shown.count("broken.m:2")) == (2, 2)
    assert sorted(path.name for path in (tmp_path / "out").glob("*.py")) == [
        "caller.py",
        "shifted.py",
    ]


@pytest.mark.octave
@pytest.mark.parametrize(
    "arguments", ["[5, 6, 7], [0, 1], 2", "[5, 6, 7], [1, 1.5], 2", "[5, 6, 7], [1, 2], 4"]
)
def test_a_subscript_that_matlab_refuses_is_refused(arguments, tmp_path):
    (tmp_path / "pick.m").write_text("function y = pick(x, at, k)\ny = sum(x(at)) + sum(x(1:k));\n")
    assert port(tmp_path / "pick.m", "-o", tmp_path, "--args", "[1 2 3], [3 1], 2")[0] == 0
    assert "IndexError" in python(tmp_path, f"from pick import pick; pick({arguments})").stderr


@pytest.mark.octave
def test_a_handle_that_returns_another_class_is_refused(tmp_path):
    (tmp_path / "twice.m").write_text("function y = twice(f, x)\ny = f(x) + f(x);\n")
    assert port(tmp_path / "twice.m", "-o", tmp_path, "--args", "@sin, [1 2]")[0] == 0
    done = python(tmp_path, "from twice import twice; twice(lambda x: x > 0, [1, 2])")
    assert "needs a function that returns a real" in done.stderr


def test_catch_does_not_hide_what_was_not_translated(tmp_path):
    (tmp_path / "hidden.m").write_text(
        "function y = hidden(x)\ntry, y = eval(x); catch, y = 0; end\n"
    )
    port(tmp_path / "hidden.m", "-o", tmp_path)
    assert "hidden.m:2: eval" in python(tmp_path, "import hidden; hidden.hidden('1')").stderr


def test_a_handle_to_a_missing_function_raises_only_when_called(tmp_path):
    (tmp_path / "choose.m").write_text(
        "function y = choose(k)\nfs = {@abs, @absent};\ny = fs{k}(-2);\n"
    )
    assert port(tmp_path / "choose.m", "-o", tmp_path)[0] == 2
    done = python(tmp_path, "from choose import choose; print(choose(1)); choose(2)")
    assert done.stdout == "2.0\n"
    assert "choose.m:2: absent" in done.stderr


@pytest.mark.parametrize(
    ("line", "shown"),
    [("", "without double-quoted strings"), ("s = convertStringsToChars(s);", "3")],
)
def test_a_string_is_taken_only_by_a_port_that_is_ready_for_one(tmp_path, line, shown):
    (tmp_path / "long.m").write_text(f"function n = long(s)\n{line}\nn = numel(upper(s));\n")
    port(tmp_path / "long.m", "-o", tmp_path)
    call = "from long import long; from pyport import compat; print(long(compat.as_strings('abc')))"
    done = python(tmp_path, call)
    assert shown in (done.stdout or done.stderr)


def test_the_guide_lists_the_builtins_of_today():
    guide = (MATLAB.parent / "docs" / "port-a-script.md").read_text()
    assert guide.endswith(table()), "replace its table by `python -m pyport.translate.catalogue`"


SURROUNDED = {
    "outer.m": """function [data, line, picked, values, text] = outer(kind, f)
%OUTER Reads what lies beside it.
%   It's "100%" of its help.
echo on
help outer
help(mfilename)
text = help('inner');
here = fileparts(mfilename('fullpath'));
data = load(fullfile(here, 'data', 'numbers.txt'));
fid = fopen(fullfile(here, 'data', 'names.txt'));
line = {strtrim(fgets(fid)), numel(fgetl(fid))};
fclose(fid);
picked = inner(kind);
f = fcnchk(f);
g = fcnchk('x^2 + 1');
h = fcnchk('halved', 1);
values = [f(2), g(2), h(2)];
echo off
end
function y = halved(x)
y = x / 2;
end
""",
    "lib/inner.m": "function y = inner(kind)\n% Picks.\ny = feval([kind 'pack'], 3);\nend\n",
    "lib/private/netpack.m": "function y = netpack(x)\ny = 7 * x;\nend\n",
    "data/numbers.txt": "1 2 3\n",
    "data/names.txt": " \xc1 k\xf6ld\nd\xe9j\xe0\n",
}


@pytest.mark.octave
def test_help_echo_data_and_computed_names_are_alike_on_both_sides(tmp_path):
    source, out = tmp_path / "source", tmp_path / "out"
    for name, text in SURROUNDED.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text, encoding="latin-1")
    examples = ("--args", "'net', 'sqrt'", "--args", "'net', @(x) -x")
    status, shown = port(source / "outer.m", "-o", out, "--path", source / "lib", *examples)
    assert status == 0, shown
    call = "import outer; r = outer.outer('net', abs); print(r[0].sum(), r[1][0, 0], r[2], *r[3])"
    beside_original = python(out, call)
    assert beside_original.stdout.count('It\'s "100%" of its help.') == 2, beside_original.stderr
    assert beside_original.stdout.splitlines()[-1].startswith("6.0 Á köld 21")
    (source / "data").rename(out / "data")
    source.rename(tmp_path / "moved")
    assert python(out, call).stdout == beside_original.stdout


def test_a_script_that_goes_to_its_own_folder_runs_alone(tmp_path):
    (tmp_path / "home.m").write_text("cd(fileparts(which(mfilename('fullpath'))));\ndisp(pwd)\n")
    files = translate(Original(tmp_path / "home.m")).files
    write_files(tmp_path / "out", files)
    assert python(tmp_path / "out", "import home").stdout == f"{tmp_path}\n"


@pytest.mark.octave
def test_single_is_refused_where_its_rounding_would_end_up_in_a_double(write, tmp_path):
    source = write("thirds.m", "function y = thirds(x)\ny = zeros(size(x));\ny(:) = x / 3;\n")
    out = Destination(tmp_path / "out", general=False)
    port_file(Original(source), out, [Case((np.array([[1.0, 2.0]]),))])
    verdict = check(source, tmp_path / "out" / "thirds.py", np.float32([[1, 2]]))
    assert "It was given a 1×2 single" in str(verdict)


@pytest.mark.octave
def test_code_that_looks_round_finds_the_same_on_both_sides(write, tmp_path):
    for name in ("lib/deep/a.m", "lib/private/b.m", "+pack/c.m", "resources/d.m"):
        write(f"source/{name}", "x = 1;\n")
    looks = (f"exist('{name}'), numel(which('{name}'))" for name in sorted(IN_TOOLBOXES))
    code = f"here = which(mfilename);\nall = genpath(fileparts(here));\nn = [{', '.join(looks)}];\n"
    status, shown = port(write("source/look.m", code), "-o", tmp_path / "out")
    assert status == 0, shown


@pytest.mark.octave
@pytest.mark.parametrize(
    ("code", "example"),
    [
        ("y = f(twice)\ny = feval(twice, 2);\nfunction y = twice(x)\ny = 2 * x;", "'twice'"),
        ("y = f(g, s)\ny = g(s, 2);", "@(s, x) s.h(x), struct('h', @(x) 3 * x)"),
        ("y = f(c)\ny = char(strip(string(c{1})));", "{['a '; 'bc']}"),
        ("y = f(x)\nh = nan(1, 2);\nh(2) = plot(x);\ny = isnan(h);", "1:3"),
        ("f(x)\nplot(0 * x, x, 'r', x, x); hold on; plot([0 0], ylim, 'k');", "1:4"),
    ],
    ids=["name of a parameter", "handle in a struct", "char matrix", "isnan", "two uprights"],
)
def test_a_port_matches_on_its_example(write, tmp_path, code, example):
    status, shown = port(write("f.m", f"function {code}\n"), "-o", tmp_path, "--args", example)
    assert status == 0, shown


@pytest.mark.octave
def test_returned_functions_are_checked_on_guessed_calls(write, tmp_path):
    source = write("f.m", "function s = f()\nA = magic(4);\ns.g = {@(v) v' * A * v, @tanh};\n")
    status, shown = port(source, "-o", tmp_path)
    assert status == 0, shown
    assert '"s.g{2}(' in shown


@pytest.mark.octave
def test_a_computed_name_is_found_where_the_original_finds_it(write, tmp_path):
    write("source/big_size.m", "function y = big_size()\ny = 9;\n")
    code = (
        "y = 0;\nname = sprintf('%s_size', kind);\nif exist(name, 'file'), y = feval(name); end\n"
    )
    source = write("source/f.m", f"function y = f(kind)\n{code}")
    assert port(source, "-o", tmp_path / "out", "--args", "'none'")[0] == 0
    assert check(source, tmp_path / "out" / "f.py", "big").matches
