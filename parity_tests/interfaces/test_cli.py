"""`pyport check` and `pyport run` from the command line."""

import json
import sys

import numpy as np
import pytest
import scipy.io

from parity_tests.command import run_pyport
from pyport.cli import main

pytestmark = pytest.mark.octave


@pytest.fixture
def pyport(write, monkeypatch, capfd):
    """Runs the command in this process, which keeps its Octave; returns the status and output."""
    write("f.m", "function [y, at] = f(x)\n[y, at] = max(x);\nif y > 99\ny = 99;\nend\nend\n")
    write(
        "f.py",
        "f = lambda x: (x.max(), x.argmax() + 1)\ng = lambda x: (x.max(), x.argmax())\n",
    )

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["pyport", *words])
        with pytest.raises(SystemExit) as ending:
            main()
        captured = capfd.readouterr()
        shown = json.loads(captured.out) if "--json" in words else captured.out + captured.err
        return ending.value.code, shown

    return run


def test_a_string_among_the_arguments_stays_a_string(pyport, write):
    write("s.m", 'function y = s(a, b, c)\ny = {numel(a), a + "x", strlength(b), numel(c.n)};\nend')
    write("s.py", "s = lambda a, b, c: [1, a + 'x', [len(text) for text in b], 1 * bool(c.n)]")
    arguments = '"aé", ["a", "bc"], struct("n", "word")'
    assert pyport("check", "s.m", "s.py", "--args", arguments)[0] == 0
    assert pyport("port", "s.m", "-o", "out", "--args", arguments)[0] == 0


def test_a_match_lists_the_lines_that_no_case_reached(pyport):
    status, text = pyport("check", "f.m", "f.py", "--args", "[1 5 2]", "--args", "rand(4, 1)")
    assert status == 0
    assert "2 of 2 cases match" in text
    assert "Never reached: f.m: 4" in text


def test_one_mismatch_decides_the_status_and_the_json(pyport):
    status, data = pyport("check", "f.m", "f.py", "--args", "[1 2]", "--args", "[1 100]", "--json")
    assert (status, data["verdict"]) == (1, "mismatch")
    assert [case["verdict"] for case in data["cases"]] == ["match", "mismatch"]
    assert data["findings"][0]["first"]["port"] == "100.0"
    assert {"m_line", "py_line", "variable", "hint"} <= data["divergence"].keys()


@pytest.mark.parametrize(
    "option", [("--zero-based", "at"), ("--ignore", "at"), ("--atol", "at=1"), ("--nargout", "1")]
)
def test_rules_from_the_command_line(pyport, option):
    command = ("check", "f.m", "f.py:g", "--args", "[1 5 2]", "--quick", "--json")
    assert pyport(*command)[0] == 1
    status, data = pyport(*command, *option)
    assert status == 0
    assert len(data["loosened"]) == (option[0] != "--nargout")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("missing.m", "f.py"), "does not exist"),
        (("f.m", "missing.py"), "does not exist"),
        (("f.py", "f.py"), "must be a .m file"),
        (("f.m", "f.py:h", "--args", "1"), "has no function h"),
        (("f.m", "f.py", "--args", "[1 2"), "cannot evaluate --args"),
        (("f.m", "f.py", "--args", "nothing"), "'nothing' undefined"),
        (("f.m", "f.py", "--args", "[1 2]", "--nargout", "3"), "has 2 outputs"),
        (("f.m", "f.py", "--args", "[1 2]", "--ignore", "z"), "has no 'z'"),
        (("f.m", "f.py", "--args", "[1 2]", "--rtol", "tight"), "give a number"),
        (("f.m", "f.py", "--args", "[NaN NaN]", "--nargout", "1"), "all NaN"),
    ],
)
def test_what_cannot_be_compared_has_status_2_and_a_reason(pyport, words, message):
    status, data = pyport("check", *words, "--json")
    assert (status, data["verdict"]) == (2, "error")
    assert message in data["findings"][0]["message"]


def test_a_handle_in_args_reaches_the_port_as_a_function(pyport, write):
    write("apply.m", "function y = apply(g, x)\ny = g(x) + g(2);\nend")
    write("apply.py", "def apply(g, x):\n    return g(x.ravel()) + g(2)\n")
    assert pyport("check", "apply.m", "apply.py", "--args", "@(t) round(t / 3, 1), [1 2 3]")[0] == 0


def test_a_handle_in_args_prints_for_the_port_too(pyport, write):
    write("told.m", "function told(g)\nfprintf('a\\n'); g(2); fprintf('b\\n');\nend")
    write("told.py", "def told(g):\n    print('a')\n    g(2)\n    print('b')\n")
    write("mute.py", "def told(g):\n    print('a')\n    print('b')\n")
    printer = "@(t) fprintf('%d\\n', t)"
    assert pyport("check", "told.m", "told.py", "--args", printer)[0] == 0
    assert pyport("check", "told.m", "mute.py", "--args", printer)[0] == 1
    assert pyport("check", "told.m", "told.py", "--args", "@disp")[0] == 0


def test_a_file_that_hides_what_the_harness_needs_is_named(pyport, write):
    write("size.m", "function n = size(x, varargin)\nn = x.dims;\nend")
    write("sized.m", "function y = sized(x)\ny = size(x);\nend")
    status, text = pyport("run", "sized.m", "--args", "1")
    assert status == 2
    assert "Your size.m hides" in " ".join(text.split())


def test_a_handle_in_args_draws_from_the_ports_stream(pyport, write):
    write("noisy.m", "function y = noisy(g)\ny = [rand, g(1), g(2), rand];\nend")
    port = (
        "from pyport.compat import rand\ndef noisy(g):\n    return [rand(), g(1), g(2), rand()]\n"
    )
    write("noisy.py", port)
    assert pyport("check", "noisy.m", "noisy.py", "--args", "@(t) t + randn")[0] == 0


@pytest.mark.parametrize("file", ["f.m", "f.py"])
def test_run_loads_variables_and_saves_outputs(pyport, file):
    np.savez("data.npz", v=[3.0, 8, 1])
    status, text = pyport("run", file, "--load", "data.npz", "--args", "2 * v", "--save", "out.mat")
    assert (status, "= 16.0" in text) == (0, True)
    saved = scipy.io.loadmat("out.mat")
    assert (saved["out1"].item(), saved["out2"].item()) == (16, 2)


def test_users_text_is_neither_markup_nor_control_codes(pyport, write):
    write("s.m", "fprintf('[bold red]a[/] \\x1b[2J\\n');")
    assert pyport("run", "s.m") == (0, "[bold red]a[/] \\x1b[2J\n")


@pytest.mark.parametrize(
    ("port", "status"),
    [
        ("import os; os.system('echo stray'); x = 1", 1),
        ("import os; os.system('echo aside >&2'); x = 1", 0),
        ("import os; os._exit(0)", 1),
        ("import hashlib; hashlib.pbkdf2_hmac('sha256', b'', b'', 2**31 - 1)", 2),
    ],
)
def test_no_port_can_spoil_the_json_or_the_status(write, port, status):
    files = write("s.m", "x = 1;"), write("s.py", port)
    done = run_pyport("check", *files, "--json", "--quick", "--timeout", "3")
    assert done.returncode == status
    assert json.loads(done.stdout)["verdict"] == ("match", "mismatch", "error")[status]
