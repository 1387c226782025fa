"""Which lines of the original no case reaches."""

from pathlib import Path

import pytest

from pyport.runs.case import Case, Original
from pyport.verify.coverage import unreached_lines

pytestmark = pytest.mark.octave

SIGN = """function y = sign_of(x)
% Help.
y = 0;
if x > 0
    y = twice(x);
elseif x < 0, y = -1;
    return
    y = 7;
end
for k = 1:x
    y = y + k;
end
end
"""
TWICE = "function y = twice(x)\ny = 2 * x;\nend\n"


def missed(folder, files, *inputs):
    for name, text in files.items():
        (folder / name).write_text(text)
    found = unreached_lines(Original(folder / next(iter(files))), [Case(args) for args in inputs])
    return [f"{Path(place.file).stem}:{place.line}" for place in found]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ([(0,)], ["sign_of:5", "sign_of:6", "sign_of:7", "sign_of:8", "sign_of:11", "twice:2"]),
        ([(2,)], ["sign_of:6", "sign_of:7", "sign_of:8"]),
        ([(2,), (-1,)], ["sign_of:8"]),
    ],
)
def test_lines_that_no_case_reaches_are_listed(tmp_path, inputs, expected):
    assert missed(tmp_path, {"sign_of.m": SIGN, "twice.m": TWICE}, *inputs) == expected


def test_lines_after_a_caught_error_are_not_reached(tmp_path):
    text = "function y = f(x)\ntry\n  y = x(5);\n  y = y + 1;\ncatch\n  y = 0;\nend\nend\n"
    assert missed(tmp_path, {"f.m": text}, (1,)) == ["f:4"]


def test_lines_after_an_uncaught_error_are_not_reached(tmp_path):
    assert missed(tmp_path, {"f.m": "function y = f(x)\ny = x(5);\ny = 1;\nend\n"}, (1,)) == ["f:3"]


def test_a_script_may_clear_everything(tmp_path):
    text = "a = 1;\nclear all\nb = 2;\nif b > 2, b = 3; end\n"
    assert missed(tmp_path, {"s.m": text}, ()) == ["s:4"]


def test_the_rest_of_a_package_is_not_listed(tmp_path):
    (tmp_path / "+kit").mkdir()
    files = {
        "f.m": "function y = f(x)\ny = kit.half(x);\nend\n",
        "+kit/half.m": "function y = half(x)\ny = x / 2;\nif x < 0\n  y = 0;\nend\nend\n",
        "+kit/twice.m": TWICE,
    }
    assert missed(tmp_path, files, (1,)) == ["half:4"]
