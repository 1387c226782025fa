"""The HTML report."""

import base64
import re
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pytest

import pyport
from parity_tests.figures.gallery import GALLERY, drawn_by
from pyport.compare.verdict import Finding, Verdict
from pyport.errors import InputError
from pyport.report.html import write_report, write_run_report
from pyport.report.html.pictures import picture
from pyport.report.html.twins import aligned

MARKUP = "<script>x</script> $\\bad{$ 中"
ORIGINAL = f"""
    function losses = train(n)
    %TRAIN Help that is
    %   rather long.
    losses = 1 ./ (1:n);
    scaled = losses * 2;
    losses = scaled - 1e-3;
    fprintf('%s %.3f\\n', '{MARKUP}', losses(end));
    plot(losses); title('{MARKUP}'); legend('{MARKUP}');
    end
"""
PORT = f"""
    import matplotlib.pyplot as plt
    import numpy as np

    def train(n):
        losses = 1 / np.arange(1, n + 1)
        scaled = losses * 2
        losses = scaled - 1e-3
        print(r'{MARKUP}', f"{{losses[-1]:.3f}}")
        plt.plot(np.arange(1, n + 1), losses); plt.title(r'{MARKUP}'); plt.legend([r'{MARKUP}'])
        return losses
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.html = path.read_text(encoding="utf-8")
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data

    def images(self):
        prefix = "data:image/svg+xml;base64,"
        assert all(address.startswith(prefix) for address in self.addresses)
        return [ElementTree.fromstring(base64.b64decode(a[len(prefix) :])) for a in self.addresses]


@pytest.mark.octave
def test_a_match_is_offline_and_keeps_text_as_text(write, tmp_path):
    verdict = pyport.check(write("train.m", ORIGINAL), write("train.py", PORT), 20)
    write_report([verdict], tmp_path / "report.html", title=MARKUP)
    page = Page(tmp_path / "report.html")
    assert "MATCH" in page.text and "MISMATCH" not in page.text
    assert "script" not in page.tags and MARKUP in page.text
    assert "Drawn here from its captured data" in page.text
    original, port, drift = ("".join(image.itertext()) for image in page.images())
    assert "<script>x</script>" in original and "中" in original
    assert "<script>x</script>" in port
    assert "losses" in drift


@pytest.mark.octave
def test_a_mismatch_marks_the_twin_lines(write, tmp_path):
    port = write("train.py", PORT.replace("losses * 2", "losses * 3"))
    verdict = pyport.check(write("train.m", ORIGINAL), port, 20, rtol=1e-9)
    write_report([verdict], tmp_path / "report.html", title="train")
    page = Page(tmp_path / "report.html")
    assert all(words in page.text for words in ("MISMATCH", "first part here", "Loosened by you"))
    assert verdict.findings[0].first.matlab_index in page.text
    assert re.search(r'"number parted">5</td>.*"number parted">6</td>', page.html)


def test_a_failure_before_any_run_is_reported(tmp_path):
    verdict = Verdict((Finding("run", "", "no \x1b[31m Octave", "error"),), case="<b>")
    write_report([verdict, verdict], tmp_path / "new" / "report.html", title="t")
    page = Page(tmp_path / "new" / "report.html")
    assert "COULD NOT COMPARE" in page.text and "0 of 2 cases" in page.text
    assert "\\x1b[31m" in page.text and "<b>" in page.text
    with pytest.raises(InputError, match="cannot write"):
        write_report([verdict], tmp_path, title="t")


def test_one_side_has_a_report(write, tmp_path):
    script = "import matplotlib.pyplot as plt\nanswer = 42\nprint('hello')\nplt.plot([1, 2])"
    write_run_report(pyport.run(write("one.py", script)), tmp_path / "one.html", title="one")
    page = Page(tmp_path / "one.html")
    assert all(words in page.text for words in ("hello", "answer", "42", "As matplotlib drew it"))
    assert len(page.images()) == 1


def test_every_kind_of_series_can_be_drawn_from_its_data():
    kinds = {}
    for shown in GALLERY.values():
        for figure in drawn_by(shown.right[0]):
            kinds |= {series.kind: figure for axes in figure.axes for series in axes.series}
    assert len(kinds) == 17
    for figure in set(kinds.values()):
        assert picture(replace(figure, drawn=None)).caption.startswith("Drawn here")


def test_help_and_merged_lines_do_not_push_twins_apart():
    left = ["function r = f(x)", "", "", "", "total = sum(x);", "n = numel(x);", "r = total / n;"]
    right = ["", "def f(x):", "total = np.sum(x)", "r = total / x.size", "return r"]
    rows = aligned(left, right)
    assert {(0, 1), (4, 2), (6, 3)} <= set(rows)
    for side, lines in enumerate((left, right)):
        assert [row[side] for row in rows if row[side] is not None] == list(np.arange(len(lines)))
