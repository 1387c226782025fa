"""Which cells of a table are numbers, with a decimal point or a decimal comma."""

from __future__ import annotations

import contextlib
import math
import re

_MISSING = {"", "na", "n/a", "#n/a", "null", "none", "-", "?"}
_NUMBER = (
    r"[+-]?(?:inf|infinity|nan|"
    r"(?:(?:[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+|\d+)(?:{fraction})?|[{mark}]\d+)"
    r"(?:[ed][+-]?\d+)?)"
)
STYLES = {
    ".": re.compile(_NUMBER.format(mark=".", group=",", fraction=r"\.\d*"), re.I | re.A),
    ",": re.compile(_NUMBER.format(mark=",", group=".", fraction=r",\d+"), re.I | re.A),
}
_PLAIN = {
    ".": str.maketrans("dD", "ee", ", '"),
    ",": str.maketrans("dD,", "ee.", ". '"),
}


def is_number(cell: str) -> bool:
    return any(style.fullmatch(cell) for style in STYLES.values())


def to_number(cell: str, mark: str = ".") -> float | None:
    """The value of a cell: NaN if it is missing, and None if it is text."""
    if STYLES[mark].fullmatch(cell):
        return float(cell.translate(_PLAIN[mark]))
    return math.nan if cell.lower() in _MISSING else None


def values_of(cells: list[str], mark: str = ".") -> list[float | None]:
    """`to_number` for each cell of a row. Dashes throughout are a row of units, and so text."""
    if mark == "." and "_" not in "".join(cells):
        with contextlib.suppress(ValueError):
            return list(map(float, cells))
    is_units = set(cells) <= {"-", ""}
    return [None if is_units and cell else to_number(cell, mark) for cell in cells]
