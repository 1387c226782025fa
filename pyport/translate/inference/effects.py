"""Whether a call that stopped halfway can be made again, with nothing done twice."""

from __future__ import annotations

import re

from pyport.translate.inference.program import Program
from pyport.translate.reading.patterns import words
from pyport.translate.reading.units import Unit
from pyport.translate.rules import families

_ONLY_COMPUTING = words(
    "error assert nargchk nargoutchk validateattributes declared_argument name_value_options "
    "positional_count sprintf isbool inverse tolower toupper rows columns height width"
)
"""Of the families that act."""
_ACTING = words("onCleanup freqz findpeaks peaks sphere cylinder ellipsoid eval evalin assignin")
"""Of the others."""
_SHOWS = re.compile(r"\b(print|compat\.disp|compat\.show\w*)\(")


def only_computes(program: Program) -> bool:
    """It prints, draws, reads and writes nothing, and takes no random numbers."""
    acting = {name for each in families() if each.acts for name in each.rules} - _ONLY_COMPUTING
    return not any(
        _named(unit) & (acting | _ACTING) or any(map(_SHOWS.search, facts.lines))
        for unit, facts in program.facts.items()
    )


def _named(unit: Unit) -> set[str]:
    """A text may name a function too."""
    return unit.usage.read - unit.variables | unit.usage.texts
