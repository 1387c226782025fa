"""Every common figure: right ports raise no alarm, and wrong ones never pass."""

import pytest

from parity_tests.figures import gallery
from parity_tests.figures.gallery import M_DATA, NOT_COMPARABLE, drawn_by
from parity_tests.figures.gallery_of_forms import FORMS
from pyport.compare.comparison import Comparison
from pyport.compare.figures import compare_figures
from pyport.runs.case import Case, Original
from pyport.runs.figures import figures_from_value, figures_to_value
from pyport.runs.figures.model import digest
from pyport.runs.octave import run_octave_many

pytestmark = pytest.mark.octave
GALLERY = gallery.GALLERY | FORMS
SNIPPETS = [*(picture.matlab for picture in GALLERY.values()), *NOT_COMPARABLE]


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    file = tmp_path_factory.mktemp("gallery") / "gallery.m"
    cases = "".join(f"case {index}\n{code};\n" for index, code in enumerate(SNIPPETS))
    file.write_text(f"function gallery(which)\n{M_DATA}\nswitch which\n{cases}end\nend\n")
    runs = run_octave_many(Original(file), [Case((index,)) for index in range(len(SNIPPETS))])
    return dict(zip(SNIPPETS, runs, strict=True))


def compared(original, port):
    comparison = Comparison()
    compare_figures(original, port, comparison)
    return comparison


def findings(original, code):
    assert original.error is None
    found = compared(original.figures, drawn_by(code)).findings
    return [(f"{finding.subject}: {finding.message}", finding.outcome) for finding in found]


@pytest.mark.parametrize("name", GALLERY)
def test_right_ports_match(originals, name):
    picture = GALLERY[name]
    for code in picture.right:
        assert findings(originals[picture.matlab], code) == [], code


@pytest.mark.parametrize("name", GALLERY)
def test_wrong_ports_are_caught(originals, name):
    picture = GALLERY[name]
    for code, words in picture.wrong.items():
        found = findings(originals[picture.matlab], code)
        assert any(words in text and outcome == "mismatch" for text, outcome in found), (
            code,
            found,
        )


@pytest.mark.parametrize("matlab", NOT_COMPARABLE)
def test_what_cannot_be_compared_says_why(originals, matlab):
    code, words = NOT_COMPARABLE[matlab]
    [(text, outcome)] = findings(originals[matlab], code)
    assert words in text
    assert outcome == "error"


def test_storing_figures_loses_nothing(originals):
    for code, run in originals.items():
        stored = figures_from_value(figures_to_value(run.figures))
        assert [*map(digest, stored)] == [*map(digest, run.figures)] != [], code
        assert [(f.files, f.origins) for f in stored] == [(f.files, f.origins) for f in run.figures]


@pytest.mark.parametrize("name", GALLERY)
def test_an_original_matches_itself(originals, name):
    """As it must, for measuring its noise and checking its stored reference."""
    figures = originals[GALLERY[name].matlab].figures
    comparison = compared(figures, figures)
    assert comparison.agreements
    assert comparison.findings == []


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("animation", "plt.plot(x, 9 * y)", "the original shows 9 frames"),
        ("view", FORMS["view"].right[1], "a quarter turn"),
        ("view", FORMS["view"].right[2], "leaves the view alone"),
    ],
)
def test_what_passes_unseen_gets_a_note(originals, name, code, words):
    [note] = compared(originals[GALLERY[name].matlab].figures, drawn_by(code)).notes
    assert words in note
