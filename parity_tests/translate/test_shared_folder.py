"""Ports that are written into one folder, and call the same files, all stay right."""

import itertools

import numpy as np
import pytest

from pyport.api import check
from pyport.errors import InputError
from pyport.runs.case import Case, Original
from pyport.translate.porting import Destination, port_file

pytestmark = pytest.mark.octave
MATRIX = np.array([[1.0, 2.0], [3.0, 4.0]])
SOURCES = {
    "of_row": ("y = [relay(1:x), 5];", 3.0),
    "of_matrix": ("y = median(relay(x));", MATRIX),
    "doubled": ("y = x * 2;", MATRIX),
}


@pytest.fixture
def port(write, tmp_path):
    write("relay.m", "function y = relay(x)\ny = doubled(x);\n")
    for name, (code, _) in SOURCES.items():
        write(f"{name}.m", f"function y = {name}(x)\n{code}\n")

    def run(name, **options):
        cases = [Case((SOURCES[name][1],))] if name in SOURCES else [Case((1.0,))]
        original = Original(tmp_path / f"{name}.m")
        done = port_file(original, Destination(tmp_path / "out", **options), cases)
        assert all(done.verdicts)

    return run


def matches(folder, name, argument):
    return check(folder / f"{name}.m", folder / "out" / f"{name}.py", argument).matches


@pytest.mark.parametrize("order", [*itertools.permutations(SOURCES)][::2], ids="-".join)
def test_each_keeps_the_modules_that_it_was_checked_with(port, tmp_path, order):
    for name in (*order, order[0]):
        port(name, standalone=order[0] == "of_matrix")
    for name, (_, example) in SOURCES.items():
        assert matches(tmp_path, name, example)
        assert matches(tmp_path, name, np.int8(example))


def test_porting_a_file_again_adds_no_copies(port, tmp_path):
    port("of_row")
    (tmp_path / "doubled.m").write_text("function y = doubled(x)\ny = x * 3;\n")
    port("of_row")
    assert {x.stem for x in (tmp_path / "out").glob("*.py")} == {"of_row", "relay", "doubled"}


def test_an_edited_caller_is_repointed_only_when_asked_and_stays_edited(port, tmp_path):
    port("of_row")
    relay = tmp_path / "out" / "relay.py"
    relay.write_text(relay.read_text() + "# Mine.\n")
    with pytest.raises(InputError, match=r"an import in \S+relay.py would be overwritten"):
        port("doubled")
    port("doubled", force=True)
    assert relay.read_text().endswith("# Mine.\n")
    assert matches(tmp_path, "of_row", 3.0)
    assert not matches(tmp_path, "of_row", np.int8(3))
    with pytest.raises(InputError, match=r"relay\.py"):
        port("of_row")


def test_the_globals_of_both_are_declared(port, write, tmp_path):
    for name in ("first", "second"):
        write(f"{name}.m", f"function y = {name}(x)\nglobal of_{name}\ny = [of_{name}, x];\n")
        port(name)
    assert matches(tmp_path, "first", 1.0)
    assert matches(tmp_path, "second", 1.0)
