"""MATLAB's readers and writers of delimited text."""

from __future__ import annotations

import csv
import os
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .decoding import read_text
from .formatting import sprintf
from .table_cells import to_number
from .table_rows import sniff_delimiter, split_rows
from .tables import read_table

_DELIMITER_NAMES = {"comma": ",", "space": " ", "tab": "\t", r"\t": "\t", "semi": ";", "bar": "|"}
SPREADSHEETS = (".xls", ".xlsx", ".xlsm", ".xlsb", ".ods")
_CORNER = re.compile(r"\$?([A-Z]*)\$?(\d*)")


def readmatrix(name: str, *pairs: Any) -> NDArray[np.float64]:
    """The numbers of a text table, below its title and header; NaN where a cell holds none."""
    known = "delimiter numheaderlines decimalseparator range encoding filetype"
    options = _options("readmatrix", name, pairs, known)
    rows, columns = range_slices(options.get("range", ""))
    lines = read_text(name, options.get("encoding"), for_numbers=True).split("\n")[: rows.stop]
    skipped = options.get("numheaderlines", rows.start)
    table = read_table(
        "\n".join(lines),
        name,
        delimiter=_delimiter(options),
        decimal=options.get("decimalseparator"),
        header_lines=None if skipped is None else int(np.ravel(skipped)[0]),
    )
    return table.numbers[:, columns]


def readcell(name: str, *pairs: Any) -> NDArray[np.object_]:
    """Each cell of a text table as a number or as text; NaN where it is empty."""
    options = _options("readcell", name, pairs, "delimiter numheaderlines encoding filetype")
    skipped = int(np.ravel(options.get("numheaderlines", 0))[0])
    lines = read_text(name, options.get("encoding")).splitlines(keepends=True)[skipped:]
    rows = split_rows(lines, _delimiter(options) or sniff_delimiter(lines))
    cells = np.full((len(rows), max((len(row.cells) for row in rows), default=0)), np.nan, object)
    for index, row in enumerate(rows):
        for column, text in enumerate(row.cells):
            number = to_number(text)
            cells[index, column] = text if number is None else number
    return cells


def readlines(name: str) -> list[str]:
    """The lines of a text file; a final newline gives a last, empty line."""
    return read_text(name).split("\n")


def writematrix(matrix: Any, name: str, *pairs: Any) -> None:
    """Write numbers to 15 significant digits, or a cell array of numbers and texts."""
    options = _options("writematrix", name, pairs, "delimiter writemode filetype")
    array = np.array(matrix, ndmin=2, dtype=object if isinstance(matrix, list) else None)
    mode = _writing_mode(options)
    path = name if os.path.splitext(name)[1] else f"{name}.txt"
    with open(os.path.expanduser(path), mode, encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=_delimiter(options) or ",", lineterminator="\n")
        for row in array.reshape(len(array), -1, order="F") if array.size else ():
            writer.writerow(text for item in row for text in _cell_texts(item))


def writelines(lines: Any, name: str, *pairs: Any) -> None:
    """Write each text on a line of its own."""
    mode = _writing_mode(_options("writelines", name, pairs, "writemode"))
    with open(os.path.expanduser(name), mode, encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in np.ravel(lines, order="F"))


def _options(function: str, name: str, pairs: Sequence[Any], known: str) -> dict[str, Any]:
    if os.fspath(name).lower().endswith(SPREADSHEETS):
        raise NotImplementedError(f"{function} of a spreadsheet is not supported; use a CSV file")
    if len(pairs) % 2:
        raise NotImplementedError(f"{function} supports only name-value options")
    options = {str(key).lower(): value for key, value in zip(pairs[::2], pairs[1::2], strict=True)}
    for key in options.keys() - known.split():
        raise NotImplementedError(f"{function} does not support the option '{key}'")
    return options


def _writing_mode(options: dict[str, Any]) -> str:
    return "a" if options.get("writemode") == "append" else "w"


def _delimiter(options: dict[str, Any]) -> str | None:
    given = options.get("delimiter")
    if given is None:
        return None
    delimiter = _DELIMITER_NAMES.get(given, given) if isinstance(given, str) else ""
    if len(delimiter) != 1:
        raise NotImplementedError("only a delimiter of one character is supported")
    return delimiter


def range_slices(given: Any) -> tuple[slice, slice]:
    """Rows and columns from `'B2:C9'`, `'B2'`, `'2:9'`, `'B:C'`, `[r c]` or `[r c r c]`."""
    bounds: list[int | None] = []
    if isinstance(given, str):
        for corner in given.upper().split(":"):
            if not (match := _CORNER.fullmatch(corner)):
                raise ValueError(f"'{given}' is not a range")
            column = sum((ord(c) - 64) * 26**k for k, c in enumerate(reversed(match[1])))
            bounds += [int(match[2] or 0) or None, column or None]
    else:
        bounds += [int(bound) for bound in np.ravel(given)]
    top, left, bottom, right = [*bounds, None, None, None][:4]
    return slice(top and top - 1, bottom), slice(left and left - 1, right)


def _cell_texts(item: Any) -> list[str]:
    if isinstance(item, str):
        return [item]
    numbers = np.ravel(item, order="F")
    digits = 7 if numbers.dtype in (np.float32, np.complex64) else 15
    if numbers.dtype.kind == "c":
        return [sprintf(f"%.{digits}g%+.{digits}gi", z.real, z.imag) for z in numbers]
    template = f"%.{digits}g" if numbers.dtype.kind == "f" else "%d"
    return [sprintf(template, x) for x in numbers] or [""]
