"""A standalone port reads tables and text where only NumPy and SciPy are installed."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import scipy

from pyport.runs.case import Original
from pyport.translate.destination import write_files
from pyport.translate.standalone import with_helpers
from pyport.translate.translation import translate

ORIGINAL = """
    function show(name)
    m = readmatrix(name);
    fprintf('%g;', m);
    lines = readlines(name);
    cells = readcell(name);
    fprintf('%d %s', numel(lines), cells{2, 1});
    end
"""
TABLE = "Run 3 of 2024\n测量;y\n1,5;2\n3;4,25\n"


@pytest.fixture
def show(write, tmp_path):
    """Runs the port on a file's bytes, in a Python that sees no other installed package."""
    write_files(tmp_path, with_helpers(translate(Original(write("show.m", ORIGINAL))).files))
    for package in (np, scipy):
        for folder in Path(package.__file__).parents[1].glob(f"{package.__name__}*"):
            (tmp_path / folder.name).symlink_to(folder)

    def run(data):
        (tmp_path / "t.csv").write_bytes(data)
        command = [sys.executable, "-ESc", "from show import show; show('t.csv')"]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_library(show, encoding):
    done = show(TABLE.encode(encoding))
    assert done.stdout == "1.5;3;2;4.25;5 测量", done.stderr


def test_other_encodings_give_their_numbers_and_a_refusal_for_their_words(show):
    done = show(TABLE.encode("gbk"))
    assert done.stdout == "1.5;3;2;4.25;"
    assert "t.csv is not UTF-8 text; save it as UTF-8" in done.stderr
