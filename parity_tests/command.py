"""The `pyport` command in a process of its own."""

import subprocess
import sys


def run_pyport(*words, **options):
    command = [sys.executable, "-m", "pyport", *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)
