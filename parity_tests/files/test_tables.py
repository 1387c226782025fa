"""A table gives the clean file's numbers however it was saved, or a message that says why not."""

import itertools

import numpy as np
import pytest

from pyport.compat import guessing, guessing_plain, readcell, readmatrix, table_rows
from pyport.errors import InputError
from pyport.runs.files import load_variables

NUMBERS = [[1.5, -2, 1200.25], [0.125, 4, 6e-7]]
ROWS = "1.5,-2,1200.25\n0.125,4,6e-07\n"
CLEAN = "x,y,z\n" + ROWS
GERMAN = CLEAN.replace(",", ";").replace(".", ",")

SAME_NUMBERS = {
    "clean": CLEAN,
    "no header": ROWS,
    "title": "Run 3 of 2024, as measured\n\n" + CLEAN,
    "title that is a number": "2024\n" + CLEAN,
    "padded title": "Results,,\n" + CLEAN,
    "units": "x,y,z\nm,s,kg\n" + ROWS,
    "semicolons": CLEAN.replace(",", ";"),
    "excel's hint": "sep=;\n" + GERMAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "aligned": "  " + CLEAN.replace(",", "  \t "),
    "spaces and tabs mixed": "x y z\n1.5 -2\t1200.25\n0.125\t4 6e-07\n",
    "spaces after commas": CLEAN.replace(",", ", "),
    "decimal commas": GERMAN,
    "decimal commas and spaces": GERMAN.replace(";", " "),
    "grouped digits": GERMAN.replace("1200", "1.200"),
    "digits grouped by spaces": GERMAN.replace("1200", "1 200").replace(";", "\t"),
    "title, empty rows and decimal commas": "Run 3 of 2024, in full\n;;\n" + GERMAN + ";;\n",
    "quoted decimal commas": 'x,y,z\n"1,5",-2,"1200,25"\n"0,125",4,6e-07\n',
    "quoted groups": CLEAN.replace("1200.25", '"1,200.25"'),
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "trailing delimiters": CLEAN.replace("\n", ",\n"),
    "comments": CLEAN.replace("\n", "\n% checked\n"),
    "header as a comment": "# " + CLEAN.replace(",", " "),
    "dashes for units": "x,y,z\n-,-,-\n" + ROWS,
    "some dashes for units": "x,y,z\n,,-\n" + ROWS,
    "bom, crlf": "\ufeff" + ROWS.replace("\n", "\r\n"),
    "cr, no last newline": CLEAN.replace("\n", "\r").rstrip(),
    "typeset minus": CLEAN.replace("-2", "−2"),
    "gbk": ("测量结果\n" + CLEAN).encode("gbk"),
}
AMBIGUOUS = {
    "a,b\n1,2\n#DIV/0!,4\n5,6\n": "line 3: '#DIV/0!' is not a number",
    "a,b\ncat,#DIV/0!\ndog,4\n": "line 2: '#DIV/0!' is not a number",
    "a,b\ncat,about 1.5\ndog,4\n": "line 2: 'about 1.5' is not a number",
    "a;b\n1;1,234\n": "line 2: 1,234 could be 1.234 or 1234",
    "1,5;2\n2.5;3\n": "line 1: 1,5 has a decimal comma, but 2.5 on line 2",
    "height\n1,5\n2,25\n": "line 2: 1,5 could be one number or two",
    "Run 3, in full\nheight\n1,5\n2,25\n": "line 3: 1,5 could be one number or two",
    "1,5\n-0,25\n": "line 1: 1,5 could be one number or two",
    "1,5e+01\n2,5e+00\n": "line 1: .* could be one number or two",
    "2\n1,5\n2,25\n": "line 2: 1,5 could be one number or two",
    "a,b\n1,2\n3,4\n5,12%\n": "line 4: '12%' is not a number",
    "a,b\n1,12%\n3,4\n5,6\n": "line 2: '12%' is not a number",
    "a,b\n1.5,2\n3,4,5\n6,7\n": "line 3: '3,4,5' has more cells than the header's 2",
    "1;2\n3,4\n5,6\n7,8\n": "line 1: '1;2' could be one cell or several",
}


def saved(folder, contents, name="table.csv"):
    path = folder / name
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return path


@pytest.fixture(params=[guessing, guessing_plain], ids=["CleverCSV", "standalone"])
def either_sniffer(request, monkeypatch):
    monkeypatch.setattr(table_rows, "delimiter_of", request.param.delimiter_of)


@pytest.mark.parametrize("form", SAME_NUMBERS)
def test_every_form_gives_the_clean_numbers(tmp_path, either_sniffer, form):
    path = saved(tmp_path, SAME_NUMBERS[form])
    assert readmatrix(str(path)).tolist() == NUMBERS
    variables = load_variables(path)
    assert variables["data"].tolist() == variables["table"].tolist() == NUMBERS
    if form not in ("no header", "bom, crlf"):
        assert variables["y"].tolist() == [[-2], [4]]


@pytest.mark.parametrize("text", AMBIGUOUS)
def test_an_ambiguous_table_is_refused_by_line_and_value(tmp_path, text):
    path = saved(tmp_path, text)
    with pytest.raises(InputError, match=AMBIGUOUS[text]):
        load_variables(path)
    with pytest.raises(ValueError, match=AMBIGUOUS[text]):
        readmatrix(str(path))


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("mass 1 (kg)\n1.5\n2\n", [[1.5], [2]]),
        ('mass\n"1,5"\n"2,25"\n', [[1.5], [2.25]]),
        ("1;2;3\n4;5\n6;7;8\n", [[1, 2, 3], [4, 5, np.nan], [6, 7, 8]]),
        ("2024-01-05 10:00:00, 1.5\n2024-01-05 11:00:00, 2\n", [[np.nan, 1.5], [np.nan, 2]]),
        ("kind,mass\ncat,\ndog,4\n", [[np.nan, np.nan], [np.nan, 4]]),
        ("Channels 1 2 3 4\n" + "1\t2\n" * 10, [[1, 2]] * 10),
    ],
    ids=[
        "one column",
        "one quoted column",
        "ragged",
        "times",
        "first value missing",
        "numbers in a title",
    ],
)
def test_tables_of_other_shapes(tmp_path, either_sniffer, text, numbers):
    np.testing.assert_equal(readmatrix(str(saved(tmp_path, text))), numbers)


@pytest.mark.parametrize("rows", ["100 200\n300 400\n", "cat 1.5 2\ndog 3 4\n"])
@pytest.mark.parametrize(("right", "guessed"), list(itertools.permutations("\t;|, ", 2)))
def test_a_wrong_guess_is_never_a_wrong_table(tmp_path, monkeypatch, rows, right, guessed):
    path = str(saved(tmp_path, rows.replace(" ", right)))
    monkeypatch.setattr(table_rows, "delimiter_of", lambda *_: guessed)
    if (right, guessed) == ("\t", " "):
        np.testing.assert_equal(readmatrix(path), readmatrix(path, "Delimiter", "tab"))
    else:
        with pytest.raises(ValueError, match=r"line 1: .* could be"):
            readmatrix(path)


def test_missing_cells_are_nan_and_a_column_of_labels_is_text(tmp_path):
    variables = load_variables(saved(tmp_path, "a,b c,kind\nNA,2,cat\n3,,dog\n", "2 pets.csv"))
    assert list(variables) == ["X2_pets", "data", "a", "kind"]
    np.testing.assert_equal(variables["data"], [[np.nan, 2, np.nan], [3, np.nan, np.nan]])
    assert variables["kind"].tolist() == [["cat"], ["dog"]]


def test_a_word_among_numbers_is_nan_to_readmatrix_and_an_error_to_load(tmp_path):
    path = saved(tmp_path, "a,b\nlost,2\n3,4\n5,6\n")
    np.testing.assert_equal(readmatrix(str(path)), [[np.nan, 2], [3, 4], [5, 6]])
    with pytest.raises(InputError, match="line 2: 'lost' is not a number"):
        load_variables(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3\n4   6\n7 8 9\n", "line 2: a number is missing"),
        ("lost,2\n3,4\n5,6\n", "line 1: 'lost,2' could be the header or data"),
    ],
)
def test_load_guesses_less_than_readmatrix(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load_variables(saved(tmp_path, text))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (("Range", "B2:C2"), [[-2, 1200.25]]),
        (("Range", "B:B"), [[-2], [4]]),
        (("Range", np.array([[3.0, 2]])), [[4, 6e-7]]),
        (("NumHeaderLines", 2, "Delimiter", "comma"), NUMBERS[1:]),
    ],
)
def test_options_of_readmatrix(tmp_path, options, expected):
    assert readmatrix(str(saved(tmp_path, CLEAN)), *options).tolist() == expected


def test_excels_unicode_text(tmp_path):
    path = saved(tmp_path, CLEAN.encode("utf-16"))
    assert readmatrix(str(path)).tolist() == NUMBERS
    assert load_variables(path)["data"].tolist() == NUMBERS


@pytest.mark.parametrize(("text", "encoding"), [("测量结果", "gbk"), ("Größe", "cp1252")])
def test_labels_are_decoded(tmp_path, text, encoding):
    path = saved(tmp_path, f"{text},b\n1,2\n".encode(encoding))
    assert readcell(str(path)).tolist() == [[text, "b"], [1, 2]]


@pytest.mark.parametrize("table", [CLEAN, CLEAN.replace(",", " ")])
def test_load_skips_a_footer_and_readmatrix_asks_for_a_range(tmp_path, table):
    path = saved(tmp_path, table + "\nEnd of the data\nSigned\n")
    assert load_variables(path)["data"].tolist() == NUMBERS
    with pytest.raises(ValueError, match="line 5: 'End of the data' could be a footer"):
        readmatrix(str(path))
    assert readmatrix(str(path), "Range", "2:3").tolist() == NUMBERS


def test_a_footer_is_found_below_a_row_with_missing_cells(tmp_path):
    variables = load_variables(saved(tmp_path, "1;2\n3;\nEnd\n"))
    np.testing.assert_equal(variables["data"], [[1, 2], [3, np.nan]])


def test_an_empty_last_column_is_kept_if_the_header_names_it(tmp_path):
    variables = load_variables(saved(tmp_path, "a,b,c,\n1,2,,\n3,4,,\n"))
    np.testing.assert_equal(variables["data"], [[1, 2, np.nan], [3, 4, np.nan]])
    assert variables["a"].tolist() == [[1], [3]]


def test_an_option_settles_an_ambiguity(tmp_path):
    path = str(saved(tmp_path, "1;1,234\n"))
    assert readmatrix(path, "DecimalSeparator", ",").tolist() == [[1, 1.234]]
