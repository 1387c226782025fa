"""`hold on` means nothing to matplotlib, so it is left out where no helper will ask for it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from pyport.translate.plotting_calls import plotting_names
from pyport.translate.rules import all_rules

_HOLD = re.compile(r"compat\.hold\('(on|off|all)'\)")
_HELPER = re.compile(r"compat\.\w+")
_RETURN_TO_AXES = re.compile(
    r"plt\.figure\([^)]|plt\.close\(\)|compat\.(?:figure|axes|set_properties|close)\b"
)
_IGNORE_HOLD = "hold legend title xlabel ylabel grid box xlim ylim print saveas"


@cache
def _asking_helpers() -> frozenset[str | None]:
    names = plotting_names().difference(_IGNORE_HOLD.split())
    return frozenset({"compat.plot_response", *(all_rules()[name].general for name in names)})


def asks_for_hold(lines: Sequence[str]) -> bool:
    toggles = ("compat.hold(" in line and not _HOLD.search(line) for line in lines)
    helpers = {helper for line in lines for helper in _HELPER.findall(line)}
    return any(toggles) or not helpers.isdisjoint(_asking_helpers())


def without_idle_holds(script: list[str]) -> list[str]:
    """Only outside loops and branches, and only for a script that is the whole program."""
    kept: list[str] = []
    is_asked_on_figure = is_asked_later = may_return = False
    for line in reversed(script):
        if line == "plt.figure()":
            is_asked_on_figure = is_asked_later and may_return
        may_return |= _RETURN_TO_AXES.search(line) is not None
        if asks_for_hold([line]):
            is_asked_on_figure = is_asked_later = True
        if is_asked_on_figure or not _HOLD.match(line):
            kept.append(line)
        elif comment := line.partition("  #")[2]:
            kept.append(f"#{comment}")
    return kept[::-1]
