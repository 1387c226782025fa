"""Loops over plain numbers are left as they are, and give MATLAB's answer for any others too."""

import numpy as np
import pytest

import pyport
from pyport.syntax import parse
from pyport.syntax.rewrite import adapt_for_octave

RELAX = """function [q, n] = relax(m, limit, options)
if nargin < 3, options.x = 4; end
x = options.x; n = 0;
while n < 2
    n = n + 1; q = x / m;
    if limit > 0, n = 9; end
end
end
"""


def loop_of(text, **options):
    (copy,) = adapt_for_octave(parse(text), **options).files.values()
    return copy.splitlines()[3:7]


def test_a_loop_costs_nothing_more_where_facts_are_assumed():
    assert loop_of(RELAX, may_assume=True) == RELAX.splitlines()[3:7]
    assert loop_of(RELAX) != RELAX.splitlines()[3:7]


@pytest.mark.parametrize(
    "code",
    [
        "h = 1 / 3; for k = 1:9, y = k / (2 * h) < abs(f(k)); end",
        "[r, c] = size(A); y = r / c > pi;",
    ],
)
def test_what_is_proved_is_not_rewritten(code):
    assert adapt_for_octave(parse(code)).files == {"<text>": code}


@pytest.mark.octave
@pytest.mark.parametrize(
    ("m", "limit", "q", "n"),
    [(2.0, 1.0, [[2]], 9), (np.array([1.0, 2.0]), 1.0, [[0, 2]], 9), (2.0, 3j, [[2]], 2)],
)
def test_a_false_assumption_is_found_out(tmp_path, m, limit, q, n):
    (tmp_path / "relax.m").write_text(RELAX)
    outputs = pyport.run(tmp_path / "relax.m", m, limit).outputs
    assert (outputs["q"].tolist(), outputs["n"]) == (q, n)


BOX = "classdef Box < handle\nmethods\nfunction y = use(box, x)\n{}\nend\nend\nend\n"


@pytest.mark.octave
def test_a_class_is_read_anew_for_each_run(write):
    source = write("f.m", "function y = f(x)\nbox = Box(); y = box.use(x);\n")
    for added in (1, 2):
        write("Box.m", BOX.format(f"y = x + {added};"))
        assert pyport.run(source, 10).outputs["y"] == 10 + added


@pytest.mark.octave
def test_a_false_assumption_in_a_class_is_found_out(write):
    source = write("f.m", "function y = f(x)\nbox = Box(); y = box.use(x);\n")
    write("Box.m", BOX.format("y = 0; for k = 1:2, if x > 1, y = k; end, end"))
    assert pyport.run(source, 3j).outputs["y"] == 0
