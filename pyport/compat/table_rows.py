"""Lines to rows of cells: a library finds the delimiter, and `csv` splits and unquotes."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from .guessing import delimiter_of
from .table_cells import is_number, to_number

SAMPLE_LINES = 200
COMMENT_MARK = re.compile(r"\A[#%]+\s*")
_SNIFFED_LINES, _SNIFFED_WIDTH = 10, 1000
_DELIMITERS = "\t;|, "
_WORD = re.compile(f'[^{_DELIMITERS}"]+')
_PADDING = re.compile(r" *([\t;|,]) *|( ) +")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    width: int
    """The count of cells, with the empty ones at its end that `cells` leaves out."""


def split_rows(lines: Iterable[str], delimiter: str, first_line: int = 1) -> list[Row]:
    """The rows that hold anything, without the empty cells at their ends."""
    if delimiter == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    try:
        for cells in reader:
            cells, width = [cell.strip() for cell in cells], len(cells)
            while cells and not cells[-1]:
                cells.pop()
            # The first comment may be the header, as `np.savetxt` writes it.
            if cells and not (rows and _is_comment(cells)):
                rows.append(Row(reader.line_num + first_line - 1, cells, width))
    except csv.Error as error:
        raise ValueError(f"line {reader.line_num + first_line - 1} is not a row: {error}") from None
    return rows


def sniff_delimiter(lines: list[str]) -> str:
    """The library's guess from the last lines that are rich in numbers, unlike a title."""
    last = (line[:_SNIFFED_WIDTH].strip(" \n") for line in lines[-SAMPLE_LINES:])
    rows = [row for row in last if row and not COMMENT_MARK.match(row)]
    rows = list(islice(filter(_richness, reversed(rows)), _SNIFFED_LINES)) or rows
    least = 0.7 * max(map(_richness, rows), default=0)
    sample = "\n".join(row for row in rows if _richness(row) >= least)
    return delimiter_of(_plainly_spelt(sample), _DELIMITERS) or ","


def numbers_among(text: str) -> list[bool]:
    """Whether each word of `text`, between delimiters of any kind, is a number."""
    return list(map(is_number, _WORD.findall(text)))


def _richness(row: str) -> float:
    numbers = numbers_among(row)
    return sum(numbers) ** 2 / (len(numbers) or 1)


def _plainly_spelt(sample: str) -> str:
    """Without padding and with 0 for each number, whose commas would pass for delimiters."""
    rows = _PADDING.sub(r"\1\2", sample).split("\n")

    def plain(cell: re.Match[str]) -> str:
        return "0" if cell[0] not in rows and is_number(cell[0]) else cell[0]

    sample = re.sub(r"[^\s;|]+", plain, re.sub(r"[^\n\t;|]+", plain, "\n".join(rows)))
    # Where spaces part numbers, a tab is one more blank.
    return sample.replace("\t", " ") if re.search(r"(?<!\S)0 0(?!\S)", sample) else sample


def _is_comment(cells: list[str]) -> bool:
    """A row that starts with a spreadsheet's #DIV/0!, or with a label such as #3, is data."""
    if not COMMENT_MARK.match(cells[0]) or cells[0].upper().endswith(("!", "?", "#N/A")):
        return False
    return cells[0][1:2] in ("", " ") or all(to_number(cell) is None for cell in cells[1:])
