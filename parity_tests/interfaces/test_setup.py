"""`pyport setup`, where the Octave on PATH will not do."""

import os
from functools import partial

import pytest

from parity_tests.command import run_pyport
from pyport.runs.launch.locate import require_octave

pytestmark = pytest.mark.octave


def test_an_octave_that_is_too_old_is_named_and_then_passed_over(write, tmp_path):
    # The real Octave, made to report another version; and the same one as if installed earlier.
    octave = require_octave().resolve()
    home = f"OCTAVE_HOME={octave.parents[1]} " * (octave.parents[1] / "conda-meta").is_dir()
    write("old/version.m", "function v = version(varargin)\nv = '6.4.0';\nend")
    own = "data/pyport/octave"
    for name, option in (("old/octave-cli", f"-p {tmp_path}/old"), (f"{own}/bin/octave-cli", "")):
        write(name, f'#!/bin/sh\n{home}exec {octave} {option} "$@"').chmod(0o755)
    write(f"{own}/.pyport-installed", "")
    write("f.m", "x = 6 * 7;")
    environment = {name: value for name, value in os.environ.items() if name != "PYPORT_OCTAVE"}
    environment["PATH"] = f"{tmp_path}/old:{os.environ['PATH']}"
    environment["XDG_DATA_HOME"] = str(tmp_path / "data")

    pyport = partial(run_pyport, env=environment)
    refused = pyport("run", "f.m")
    assert refused.returncode == 2
    assert "needs Octave 7 or later, and this is 6.4.0" in refused.stderr
    assert "pyport setup" in refused.stderr
    assert f"is ready: {tmp_path}/{own}" in pyport("setup").stdout
    assert pyport("run", "f.m").stdout == "x = 42.0\n"
