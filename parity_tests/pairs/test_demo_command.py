"""`pyport demo`, as a user runs it in an empty folder."""

import json

import pytest

from parity_tests.command import run_pyport
from pyport.bundled import DEMOS


@pytest.mark.octave
def test_it_shows_both_sides_and_writes_only_its_report(tmp_path):
    done = run_pyport("demo", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert any(line.count("Epoch 500, Loss: 0.124221") == 2 for line in done.stdout.splitlines())
    assert "in Octave" in done.stderr
    assert "in Python" in done.stderr
    [report] = tmp_path.iterdir()
    assert report.name == "pyport-report-linear.html"
    assert "MBGD Training Loss Curve" in report.read_text(encoding="utf-8")


@pytest.mark.octave
def test_json_stands_alone_and_the_report_can_be_named(tmp_path):
    done = run_pyport("demo", "batch-norm", "--json", "--report", "digits.html", cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (0, "match")
    assert [path.name for path in tmp_path.iterdir()] == ["digits.html"]


@pytest.mark.octave
def test_a_demo_that_runs_out_of_time_could_not_be_compared(tmp_path):
    done = run_pyport("demo", "pca", "--timeout", "0.1", cwd=tmp_path)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr


def test_an_unknown_name_is_refused_with_the_known_ones(tmp_path):
    done = run_pyport("demo", "lineer", cwd=tmp_path)
    assert done.returncode == 2
    assert all(name in done.stderr for name in DEMOS)
