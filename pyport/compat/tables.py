"""Tables of numbers as people save them: where the numbers start, and what is too ambiguous."""

from __future__ import annotations

import io
import math
import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .table_cells import STYLES, is_number, values_of
from .table_rows import COMMENT_MARK, SAMPLE_LINES, Row, numbers_among, sniff_delimiter, split_rows

_SPELLING = str.maketrans("−－．\u00a0\u202f’０１２３４５６７８９", "--.  '0123456789")
_LOST_NUMBER = re.compile(r"^$|^#[A-Z]|\b\d+[.,]\d|\d%")
_NO_TWO_INTEGERS = re.compile(r"^[^,]*$|^-0,|,0\d|,\d+[eE]")


@dataclass(frozen=True)
class Table:
    """`numbers` has NaN wherever a cell of `body` is empty or holds text."""

    delimiter: str
    preamble: list[Row]
    body: list[Row]
    numbers: NDArray[np.float64]
    text_columns: frozenset[int]
    stray_text: list[tuple[int, str]]
    """The line and text of each cell that is no number, in a column of numbers."""

    @property
    def header(self) -> list[str]:
        """The first line above the numbers that names every column."""
        width = self.numbers.shape[1]
        for row in self.preamble:
            first = COMMENT_MARK.sub("", row.cells[0])
            names = [first, *row.cells[1:]] if first or self.delimiter != " " else row.cells[1:]
            if len(names) == width:
                return names
        return []


def read_table(
    text: str,
    name: str,
    *,
    delimiter: str | None = None,
    decimal: str | None = None,
    header_lines: int | None = None,
    skip_footer: bool = False,
) -> Table:
    """Read the table in `text`. Where it could mean two things, a `ValueError` says so."""
    lines = io.StringIO(text.translate(_SPELLING), newline=None).readlines()
    skipped = header_lines or 0
    chosen = delimiter or sniff_delimiter(lines[skipped:])
    rows = split_rows(lines[skipped:], chosen, first_line=skipped + 1)
    mark = decimal or _choose_decimal_mark(rows, name)
    values = [values_of(row.cells, mark) for row in rows]
    text_columns = _text_columns(values)
    start = _first_data_row(rows, values, text_columns) if header_lines is None else 0
    end = max(start, _footer_row(values, chosen))
    if end < len(rows) and not skip_footer:
        raise ValueError(
            f"{name}, line {rows[end].line}: {chosen.join(rows[end].cells)!r} could be a footer "
            "or a row of missing numbers; remove it, or read a range that ends above it"
        )
    table = _assemble(chosen, rows[:start], rows[start:end], values[start:end], text_columns)
    if delimiter is None:
        _refuse_if_missplit(table, rows, lines, name)
    if delimiter is None and chosen == ",":
        _refuse_if_commas_may_be_decimal(table, name)
    _refuse_if_wider_than_header(table, name)
    for line, cell in table.stray_text:
        if re.search(r"\d", cell):
            raise ValueError(
                f"{name}, line {line}: {cell!r} is not a number; write it as a plain one"
            )
    return table


def _choose_decimal_mark(rows: list[Row], name: str) -> str:
    if not any("," in "".join(row.cells) for row in rows):
        return "."
    witnesses: dict[str, tuple[int, str]] = {}
    for row in rows:
        for cell in row.cells:
            marks = "".join(mark for mark, style in STYLES.items() if style.fullmatch(cell))
            if len(marks) == 1 or (marks and "," in cell):
                witnesses.setdefault(marks, (row.line, cell))
    if "." in witnesses and "," in witnesses:
        (line, cell), (other_line, other) = witnesses[","], witnesses["."]
        raise ValueError(
            f"{name}, line {line}: {cell} has a decimal comma, but {other} on line {other_line} "
            "has a decimal point; save the file with one of the two"
        )
    if witnesses.keys() == {".,"}:
        line, cell = witnesses[".,"]
        raise ValueError(
            f"{name}, line {line}: {cell} could be {cell.replace(',', '.')} or "
            f"{cell.replace(',', '')}; save the file with decimal points and no digit grouping"
        )
    return "," if "," in witnesses else "."


def _text_columns(values: list[list[float | None]]) -> frozenset[int]:
    """The columns that mostly hold text, in the rows that hold any number."""
    balance: Counter[int] = Counter()
    for row in values[-SAMPLE_LINES:]:
        if _has_number(row):
            for column, value in enumerate(row):
                balance[column] += 1 if value is None else -(not math.isnan(value))
    return frozenset(column for column, excess in balance.items() if excess > 0)


def _has_number(row: list[float | None]) -> bool:
    return any(value is not None and not math.isnan(value) for value in row)


def _first_data_row(
    rows: list[Row], values: list[list[float | None]], text_columns: frozenset[int]
) -> int:
    """The first row of numbers or, once a header has passed, the first with a number or a label."""
    width = max((len(row) for row in values[len(values) // 2 :] if _has_number(row)), default=0)
    start, below_header = None, False
    for index, row in enumerate(values):
        own = [value for column, value in enumerate(row) if column not in text_columns]
        is_full = len(row) >= width
        if below_header and start is None and _is_labelled(rows[index], text_columns, width):
            return index
        if (own and None not in own) or (below_header and is_full and _has_number(row)):
            start = index if start is None else start
            if is_full:
                break
        elif is_full and not _has_number(row):
            # What looked like data above a header, such as "2024", was a title.
            start, below_header = None, True
    return len(values) if start is None else start


def _is_labelled(row: Row, text_columns: frozenset[int], width: int) -> bool:
    """Whether it has its labels, beside numbers that are all lost or spoilt. Units have neither."""
    if not text_columns or row.width < width or max(text_columns) >= len(row.cells):
        return False
    return all(
        bool(cell) if column in text_columns else _LOST_NUMBER.search(cell)
        for column, cell in enumerate(row.cells)
    )


def _footer_row(values: list[list[float | None]], delimiter: str) -> int:
    """Where the remarks below the last numbers start. Words that fill a row's cells are data."""
    has_columns = any(len(row) > 1 and _has_number(row) for row in reversed(values))
    end = len(values)
    while has_columns:
        row = values[end - 1]
        if any(value is not None for value in row) or (len(row) > 1 and delimiter != " "):
            break
        end -= 1
    return end


def _assemble(
    delimiter: str,
    preamble: list[Row],
    body: list[Row],
    values: list[list[float | None]],
    text_columns: frozenset[int],
) -> Table:
    # An empty last column is one that the header names; otherwise it is a trailing delimiter.
    named = len(preamble[-1].cells) if preamble else 0
    width = max((max(len(row.cells), min(row.width, named)) for row in body), default=0)
    numbers = np.full((len(values), width), np.nan)
    stray = []
    for index, (row, cells) in enumerate(zip(body, values, strict=True)):
        numbers[index, : len(cells)] = cells
        if None in cells:
            texts = (column for column, value in enumerate(cells) if value is None)
            stray += [(row.line, row.cells[c]) for c in texts if c not in text_columns]
    return Table(delimiter, preamble, body, numbers, text_columns, stray)


def _refuse_if_wider_than_header(table: Table, name: str) -> None:
    """A delimiter inside a value, as in 1,200, would shift the cells that follow it."""
    named = len(table.preamble[-1].cells) if table.preamble else 0
    wider = [row for row in table.body if len(row.cells) > named]
    if table.delimiter != " " and named > 1 and 0 < len(wider) < len(table.body):
        raise ValueError(
            f"{name}, line {wider[0].line}: {table.delimiter.join(wider[0].cells)!r} has more "
            f"cells than the header's {named}; quote a value that holds {table.delimiter!r}"
        )


def _refuse_if_commas_may_be_decimal(table: Table, name: str) -> None:
    """One column with decimal commas looks like two columns of whole numbers."""
    lines = [(row.line, ",".join(row.cells)) for row in table.body]
    if table.numbers.shape[1] != 2 or (table.header and len(table.preamble[-1].cells) > 1):
        return
    if not all(STYLES[","].fullmatch(text) for _, text in lines):
        return
    if table.preamble or any(_NO_TWO_INTEGERS.search(text) for _, text in lines):
        line, text = next(entry for entry in lines if "," in entry[1])
        raise ValueError(
            f"{name}, line {line}: {text} could be one number or two; "
            "save the file with decimal points, or with a header that names each column"
        )


def _refuse_if_missplit(table: Table, rows: list[Row], lines: list[str], name: str) -> None:
    """A wrong delimiter leaves numbers joined, to pass for a label or for grouped digits."""
    start = table.body[0].line if table.body else 0
    # What no label holds beside a number.
    joints = set("\t;|, " if not start else "\t;|," if table.delimiter in "| " else "\t;")
    for row in rows[-SAMPLE_LINES:]:
        is_uncut = table.numbers.shape[1] == 1 and row.cells == [lines[row.line - 1].strip(" \n")]
        for cell in (cell for cell in row.cells if is_uncut or not is_number(cell)):
            numbers = numbers_among(cell)
            if (len(numbers) > 1 and all(numbers)) or (
                any(numbers) and row.line >= start and joints & set(cell)
            ):
                raise ValueError(
                    f"{name}, line {row.line}: {cell!r} could be one cell or several; "
                    "save the file with one delimiter, or give readmatrix its 'Delimiter'"
                )
