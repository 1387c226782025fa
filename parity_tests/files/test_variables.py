"""MAT-files and NumPy's files load with their exact classes."""

import matio
import numpy as np
import pytest
from scipy.sparse import csc_array

from parity_tests.files.exact import exactly
from pyport.errors import InputError
from pyport.runs.files import load_variables, save_variables
from pyport.runs.values import Handle, Map, Opaque, cell, struct_array

ONE = np.ones((1, 1))
PLAIN = {
    "flags": np.array([[True, False]]),
    "large": np.array([[2**53 + 1]]),
    "small": np.arange(8, dtype=np.uint8).reshape(2, 2, 2),
    "z": np.array([[1 + 2j], [3]]),
    "single": np.array([[0.1]], np.float32),
    "empty": np.empty((0, 3)),
    "text": "héllo 中文",
    "blank": "",
    "items": cell([ONE, "a", cell([]), 1j * ONE], (2, 2)),
    "record": {"a": ONE, "inner": {"b": "c"}},
    "records": struct_array({"x": cell([ONE, "q"], (2, 1))}, (2, 1)),
    "sparse": csc_array(np.diag([1.0, 2.0])),
}
OTHERS = {
    "letters": np.array([list("ab"), list("cd")]),
    "emoji": "a😀b",
    "bare": {},
    "none": struct_array({"x": cell([])}, (0, 0)),
    "single_z": np.array([[1j]], np.complex64),
    "mask": csc_array(np.eye(2, dtype=bool)),
    "f": Handle("@(x) a * x", {"a": ONE}),
    "lookup": Map({"k": ONE}),
    "thing": Opaque("inputParser"),
}


def differing(expected, loaded):
    assert loaded.keys() == expected.keys()
    return [name for name in expected if exactly(expected[name]) != exactly(loaded[name])]


def test_every_class_survives_saving(tmp_path):
    save_variables(tmp_path / "all.mat", PLAIN | OTHERS)
    assert differing(PLAIN | OTHERS, load_variables(tmp_path / "all.mat")) == []


@pytest.mark.parametrize("version", ["v7", "v7.3"])
def test_compressed_and_hdf5_files_and_their_strings(tmp_path, version):
    save_variables(tmp_path / "plain.mat", PLAIN | {"text": ""})
    strings = {"one": [["ab"]], "two": [["ab", "c"]]}
    variables = matio.load_from_mat(tmp_path / "plain.mat") | {"text": np.array([PLAIN["text"]])}
    variables |= {name: np.array(texts, np.dtypes.StringDType()) for name, texts in strings.items()}
    matio.save_to_mat(tmp_path / "new.mat", variables, version=version)
    expected = PLAIN | {"one": "ab", "two": cell(["ab", "c"])}
    assert differing(expected, load_variables(tmp_path / "new.mat")) == []


def test_numpy_files_follow_the_conventions_for_arguments(tmp_path):
    np.savez(tmp_path / "a.npz", y=np.arange(2, dtype="i4"), n=3, name="fit")
    np.save(tmp_path / "b.npy", np.eye(2))
    expected = {"y": np.array([[0], [1]], "i4"), "n": 3 * ONE, "name": "fit"}
    assert differing(expected, load_variables(tmp_path / "a.npz")) == []
    assert differing({"b": np.eye(2), "data": np.eye(2)}, load_variables(tmp_path / "b.npy")) == []


def test_bad_files_get_a_message(tmp_path):
    np.savez(tmp_path / "pickled.npz", x=np.array([{}]))
    save_variables(tmp_path / "whole.mat", PLAIN)
    (tmp_path / "cut.mat").write_bytes((tmp_path / "whole.mat").read_bytes()[:300])
    (tmp_path / "prose.csv").write_text("no numbers here\n")
    (tmp_path / "book.xlsx").write_bytes(b"PK")
    messages = {
        "pickled.npz": "never loaded",
        "cut.mat": "damaged",
        "prose.csv": "no table of numbers",
        "book.xlsx": "save it as CSV",
        "absent.mat": "No such file",
    }
    for name, message in messages.items():
        with pytest.raises(InputError, match=message):
            load_variables(tmp_path / name)
