"""Every class of value goes to Octave and comes back unchanged."""

import numpy as np
import pytest
import scipy.sparse
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from pyport.errors import PyportError
from pyport.runs import values
from pyport.runs.case import FromMatlab, Row
from pyport.runs.octave import codec, evaluate
from pyport.runs.references.encoding import Encoder, decode

DTYPES = ["?", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f4", "f8", "c8", "c16"]
SHAPES = arrays.array_shapes(min_dims=2, max_dims=4, min_side=0, max_side=3).filter(
    lambda shape: len(shape) == 2 or shape[-1] != 1
)
NAMES = st.from_regex(r"[a-z]\w{0,6}", fullmatch=True, alphabet="abcXY_09")
VALUES = st.recursive(
    arrays.arrays(st.sampled_from(DTYPES), SHAPES) | st.text(st.characters(codec="utf-8")),
    lambda inner: (
        st.dictionaries(NAMES, inner, max_size=3) | st.lists(inner, max_size=3).map(values.cell)
    ),
    max_leaves=6,
)

EXPRESSIONS = {
    "true": "1×1 logical",
    "[true false; false true]": "2×2 logical",
    "int8([])": "0×0 int8",
    "intmax('uint64')": "1×1 uint64",
    "int64(9007199254740992) + 1": "1×1 int64",
    "single(0.1)": "1×1 single",
    "single([1+2i 3])": "1×2 single",
    "zeros(0, 3)": "0×3 double",
    "-zeros(100)": "100×100 double",
    "reshape(1:24, 2, 3, 4)": "2×3×4 double",
    "[NaN Inf -Inf]": "1×3 double",
    "0:0.1:0.3": "1×4 double",
    "eye(2)": "2×2 double",
    "find([0 1 1])": "1×2 double",
    "'héllo 中文 🙂'": "1×10 char",
    "['ab'; 'cd']": "2×2 char",
    "['中文'; '汉字']": "2×2 char",
    "['a'; 'b'; 'c']": "3×1 char",
    "['a' char(0)]": "1×2 char",
    "char(zeros(1, 0))": "1×0 char",
    "{1, 'a'; {}, {int8(2)}}": "2×2 cell",
    "cell(0, 3)": "0×3 cell",
    "{'__no_value__'}": "1×1 cell",
    "struct()": "1×1 struct",
    "struct('a', {1; 'two'})": "2×1 struct",
    "struct('a', {})": "0×0 struct",
    "struct(repmat('long', 1, 20), 1)": "1×1 struct",
    "sparse([1 0; 0 2])": "2×2 sparse double",
    "sparse([true false])": "1×2 sparse logical",
    "sparse([1i 0 2])": "1×3 sparse double",
    "sparse(2, 3)": "2×3 sparse double",
}


def assert_identical(before, after):
    assert type(before) is type(after)
    if isinstance(before, str):
        assert before == after
        return
    assert values.describe(before) == values.describe(after)
    if isinstance(before, dict):
        assert list(before) == list(after)
    if values.is_sparse(before):
        before, after = before.toarray(), after.toarray()
    if isinstance(before, np.ndarray) and not before.dtype.hasobject:
        assert before.dtype == after.dtype
        assert before.tobytes() == after.tobytes()
    for pair in zip(values.contents(before), values.contents(after), strict=True):
        assert_identical(*pair)


def through_reference_format(value):
    block = bytearray()
    return decode(Encoder(block.extend)(value), bytes(block))


@pytest.mark.octave
@pytest.mark.parametrize(("expression", "description"), EXPRESSIONS.items())
def test_what_octave_makes_comes_back_as_it_was(expression, description):
    made = evaluate(f"x = {expression};")["x"]
    assert values.describe(made) == description
    again = evaluate(
        f"y = {expression}; same = isequaln(x, y) && strcmp(class(x), class(y));",
        {"x": FromMatlab(made)},
    )
    assert again["same"].item()
    assert_identical(made, again["x"])
    assert_identical(made, through_reference_format(made))


@pytest.mark.octave
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(VALUES)
def test_any_value_survives_octave_and_the_reference_format(value):
    assert_identical(value, evaluate("", {"x": FromMatlab(value)})["x"])
    assert_identical(value, through_reference_format(value))


@pytest.mark.octave
@pytest.mark.parametrize(
    ("given_value", "seen"),
    [
        (3, "double [1 1]"),
        (True, "logical [1 1]"),
        (np.int16(3), "int16 [1 1]"),
        (np.arange(3, dtype="u1"), "uint8 [3 1]"),
        (Row(np.arange(3.0)), "double [1 3]"),
        ([1, 2.5], "double [2 1]"),
        ([[1, 2], [3, 4], [5, 6]], "double [3 2]"),
        (["a", 1], "cell [1 2]"),
        ((1, 2), "cell [1 2]"),
        ({"a": 1}, "struct [1 1]"),
        (None, "double [0 0]"),
        (np.arange(6.0).astype(">f8").reshape(2, 3), "double [2 3]"),
        (scipy.sparse.csr_matrix([[1j, 0]]), "double [1 2]"),
    ],
)
def test_python_arguments_reach_matlab_by_the_conventions(given_value, seen):
    assert evaluate("seen = [class(x) ' ' mat2str(size(x))];", {"x": given_value})["seen"] == seen


@pytest.mark.octave
@pytest.mark.parametrize("dtype", DTYPES)
def test_a_scalar_is_a_scalar_to_octave(dtype):
    made = evaluate("kind = typeinfo(c{1});", {"c": (np.ones((1, 1), dtype),)})
    assert "matrix" not in made["kind"]


@pytest.mark.octave
def test_handles_and_maps_work_after_the_trip():
    made = evaluate("k = 3; s = struct('f', {@(x) k * x, @sin}); m = containers.Map('a', 2);")
    given_back = {name: FromMatlab(made[name]) for name in ("s", "m")}
    assert evaluate("y = s(1).f(2) + s(2).f(0) + m('a');", given_back)["y"].item() == 8


@pytest.mark.octave
def test_an_array_too_large_to_copy_is_mapped_and_outlives_the_next_call():
    first = evaluate("x = (1:3e6)';")["x"]
    evaluate("x = zeros(3e6, 1);")
    assert np.array_equal(first[:, 0], np.arange(1, 3e6 + 1))


def test_a_truncated_answer_is_an_error(tmp_path):
    codec.save(tmp_path / "x", {"x": np.ones((9, 9))})
    (tmp_path / "x").write_bytes((tmp_path / "x").read_bytes()[:-8])
    with pytest.raises(PyportError, match="cut short"):
        codec.load(tmp_path / "x")
