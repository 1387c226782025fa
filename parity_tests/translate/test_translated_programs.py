"""Each program is ported with its first input, and checked against Octave with all of them.

The inputs are the argument lists on the lines of the file that start with `%!`.
"""

import subprocess
import sys
from pathlib import Path

import pytest

from pyport.cli.cases import cases_from
from pyport.runs.case import Original
from pyport.runs.octave import run_octave_many
from pyport.runs.python import Port
from pyport.translate.destination import write_files
from pyport.translate.translation import Example, translate
from pyport.verify.check import Pair, judge

pytestmark = pytest.mark.octave
PROGRAMS = sorted((Path(__file__).parent / "programs").glob("[a-z]*.m"))


def examples_of(path):
    lists = tuple(line[2:] for line in path.read_text().splitlines() if line.startswith("%!"))
    inputs = {"args": lists, "load": (), "nargout": None, "seed": 0, "path": (), "timeout": 60}
    cases = cases_from(path, inputs | {"encoding": None})
    return list(map(Example, cases, run_octave_many(Original(path), cases)))


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_port_is_right_beyond_its_example_and_without_any(path, tmp_path):
    original, examples = Original(path), examples_of(path)
    for style, shown in (("informed", examples[:1]), ("general", [])):
        translation = translate(original, shown)
        assert not translation.problems
        write_files(tmp_path / style, translation.files)
        pair = Pair(original, Port.of(tmp_path / style / f"{path.stem}.py"))
        for example in examples:
            verdict = judge(pair, example.case, example.run, locate=False)
            assert verdict.matches, (
                style,
                example.case.label,
                [f"{x.subject}: {x.message}" for x in verdict.findings],
            )
    lint = [
        sys.executable,
        "-m",
        "ruff",
        "check",
        "--isolated",
        "--no-cache",
        "--extend-select",
        "E,F,W",
    ]
    assert (
        subprocess.run([*lint, tmp_path], capture_output=True, text=True).stdout
        == "All checks passed!\n"
    )
