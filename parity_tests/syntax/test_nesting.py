"""The limit on nesting, which long flat chains do not reach."""

import pytest

from pyport.errors import InputError
from pyport.limits import MAX_NESTING
from pyport.syntax import parse, walk
from pyport.syntax.rewrite import adapt_for_octave

NESTINGS = {
    "parentheses": lambda n: "x = " + "(" * n + "1" + ")" * n,
    "calls": lambda n: "x = " + "f(1, -" * n + "1" + ")" * n,
    "matrices": lambda n: "x = " + "[1 " * n + "]" * n,
    "signs": lambda n: "x = " + "~" * n + "1",
    "lambdas": lambda n: "x = " + "@() " * n + "1",
    "blocks": lambda n: "if a\n" * n + "end\n" * n,
    "functions": lambda n: "function f\n" * n + "end\n" * n,
}


@pytest.mark.parametrize("nested", NESTINGS.values(), ids=NESTINGS)
def test_nesting_works_up_to_the_limit_and_is_refused_past_it(nested):
    assert adapt_for_octave(parse(nested(MAX_NESTING - 1))).files
    with pytest.raises(InputError, match="nested more than"):
        parse(nested(20 * MAX_NESTING))


@pytest.mark.parametrize(
    "text",
    [
        "x = " + " + ".join(['"é"'] * 2000),
        "if a\n" + "elseif b\n x = 1;\n" * 2000 + "end",
        "x = a" + ".b(1)" * 2000,
    ],
    ids=["sum", "elseif", "fields"],
)
def test_long_flat_chains_are_not_nesting(text):
    source = parse(text)
    assert sum(1 for _ in walk(source.tree)) > 2000
    assert adapt_for_octave(source).files
