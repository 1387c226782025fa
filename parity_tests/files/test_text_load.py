"""`load` of a text file gives its numbers, or says why it cannot."""

import pytest

from pyport.compat import load


def loaded(tmp_path, text):
    path = tmp_path / "data.txt"
    path.write_text(text)
    return load(str(path)).tolist()


@pytest.mark.parametrize(
    "text",
    [
        "1,2\n3,4\n",
        "1, 2;\n3, 4;\n",
        "1,2;\n3,4;\n",
        "1;2\n3;4\n",
        "1,2\n3.0 4\n",
        "# x,y in 1,5 2 units\n1 2 # first\n#3 5\n3 4 % #N/A\n",
    ],
)
def test_separators_and_comments_leave_the_numbers(tmp_path, text):
    assert loaded(tmp_path, text) == [[1, 2], [3, 4]]


@pytest.mark.parametrize("separator", [";", "; ", "\t", " "])
def test_decimal_commas_are_not_split_into_columns(tmp_path, separator):
    with pytest.raises(ValueError, match="decimal commas"):
        loaded(tmp_path, f"1,5{separator}-2\n3,5{separator}-4\n")


@pytest.mark.parametrize("cell", ["#DIV/0!", "#N/A", "#NAME?", "#VALUE!", "1.#INF", "1.#QNAN"])
@pytest.mark.parametrize("row", ["{} 4", "3 {}"])
def test_an_error_value_is_named_and_not_taken_for_a_comment(tmp_path, cell, row):
    with pytest.raises(ValueError, match="as rows of numbers") as refusal:
        loaded(tmp_path, f"1 2\n{row.format(cell)}\n5 6\n")
    assert cell in str(refusal.value)
