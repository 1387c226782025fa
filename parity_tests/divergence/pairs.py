"""Small pairs written inline. `<-` in a comment marks the line on each side that must be named."""

import textwrap
from pathlib import Path

import pyport
from pyport.runs.case import FromMatlab
from pyport.runs.octave import evaluate

X = "[3.1 0.7 4.9 1.3 5.6 9.2]"


def arguments(text):
    listed = evaluate(f"listed = pyport_listed({text});")["listed"] if text else None
    return [] if listed is None else [FromMatlab(value) for value in listed.flat]


def write(folder, original, port, **others):
    """`others` are further files, named with `_m` or `_py` for their suffix."""
    files = {"f_m": original, "port_py": f"import numpy as np\n{textwrap.dedent(port)}"} | others
    for name, text in files.items():
        (folder / ".".join(name.rsplit("_", 1))).write_text(textwrap.dedent(text).lstrip("\n"))
    return folder / "f.m", folder / "port.py"


def check(folder, original, port, args="", options=None, **others):
    return pyport.check(*write(folder, original, port, **others), *arguments(args), **options or {})


def check_bodies(folder, original, port, args=X):
    """Each body works out `y` from `x`. The port's is indented by one space."""
    imports = "from pyport.compat import rand, randi, randperm, rng"
    port = f"{imports}\ndef f(x):\n x = x.ravel()\n {port}\n return y"
    return check(folder, f"function y = f(x)\n{original}\n", port, args)


def marked(folder, suffix):
    lines = (
        (file.name, number)
        for file in folder.glob(f"*{suffix}")
        for number, line in enumerate(file.read_text().splitlines(), 1)
        if line.endswith("<-")
    )
    return next(lines, None)


def assert_located(verdict, folder):
    found = verdict.divergence
    assert found is not None, verdict
    assert (Path(found.m_file).name, found.m_line) == marked(folder, ".m"), verdict
    if expected := marked(folder, ".py"):
        assert (Path(found.py_file or "").name, found.py_line) == expected, verdict
    return found


def assert_value_located(folder, original, port, args, variable, hint):
    verdict = check(folder, original, port, args)
    found = assert_located(verdict, folder)
    assert (found.kind, found.variable) == ("value", variable), verdict
    assert_hint(found, hint)


def assert_hint(found, phrase):
    """None stands for no hint."""
    assert found.hint is None if phrase is None else phrase in (found.hint or ""), found
