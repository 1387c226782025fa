"""Octave without pyport's shims, as a reference that shares no code with ours."""

import os
import subprocess

from pyport.runs.launch.locate import environment_for, require_octave


def stock_octave(code, folder):
    """Run `code` in `folder`, and return what it prints."""
    octave = require_octave()
    done = subprocess.run(
        [octave, "--norc", "--quiet", "--no-history", "--no-window-system", "--eval", code],
        cwd=folder,
        env=os.environ | environment_for(octave),
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
