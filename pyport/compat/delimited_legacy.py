"""`dlmread`, `dlmwrite`, `csvread`, `csvwrite` and `importdata`, which predate `readmatrix`."""

from __future__ import annotations

import os
import re
from typing import Any

import numpy as np

from .classes import Array, Value, as_int, as_numbers, cell_array
from .decoding import read_text
from .delimited import range_slices
from .formatting import sprintf
from .image_files import IMAGE_SUFFIXES, imread
from .matfile import read_mat
from .table_cells import values_of
from .tables import Table, read_table

_OTHER_FORMATS = (".xls", ".xlsx", ".wav", ".au", ".avi")


def dlmread(name: str, delimiter: str = "", *where: Value) -> Array:
    """Numbers from a row and column offset, or from a range. An empty cell is 0."""
    rows, columns = _window(where)
    text = read_text(name, for_numbers=True)
    lines = [line for line in text.split("\n")[rows.start :] if line.strip()]
    lines = lines[: rows.stop and rows.stop - (rows.start or 0)]
    separator = sprintf(delimiter) if len(delimiter) else _first_separator(lines)
    cells = [_split(line, separator)[columns] for line in lines]
    matrix = np.zeros((len(cells), max(map(len, cells), default=0)))
    for index, row in enumerate(cells):
        numbers = values_of([cell.strip() or "0" for cell in row])
        if None in numbers:
            raise ValueError(f"{name}: '{row[numbers.index(None)]}' is not a number")
        matrix[index, : len(row)] = numbers
    return matrix


def csvread(name: str, *where: Value) -> Array:
    return dlmread(name, ",", *where)


def dlmwrite(name: str, matrix: Value, *arguments: Value) -> None:
    """Write rows of numbers, to 5 significant digits unless `'precision'` says otherwise."""
    options = _writing_options(list(arguments))
    precision, delimiter = options["precision"], sprintf(options["delimiter"])
    number = precision if isinstance(precision, str) else f"%.{as_int(precision)}g"
    values = as_numbers(matrix)
    if values.dtype.kind == "c":
        raise NotImplementedError("dlmwrite of complex numbers")
    values = values.reshape(len(values), -1, order="F") if values.size else values[:0]
    margin, newline = as_int(options["coffset"]), "\r\n" if options["newline"] == "pc" else "\n"
    lines = [delimiter * (values.shape[1] + margin - 1)] * as_int(options["roffset"])
    for row in values:
        texts = (
            map(chr, row.astype(int))
            if isinstance(matrix, str)
            else (sprintf(number, x) for x in row)
        )
        lines.append(delimiter * margin + delimiter.join(texts))
    with open(os.path.expanduser(name), options["mode"], encoding="utf-8", newline="") as file:
        file.writelines(line + newline for line in lines)


def csvwrite(name: str, matrix: Value, *offsets: Value) -> None:
    dlmwrite(name, matrix, ",", *offsets)


def importdata(name: str, delimiter: str = "", header_lines: Value = None) -> Value:
    """A MAT-file's variables, an image, or a table: its numbers, with its text if it has any."""
    if name.lower().endswith(".mat"):
        variables = read_mat(os.path.expanduser(name))
        return next(iter(variables.values())) if len(variables) == 1 else variables
    if name.lower().endswith(IMAGE_SUFFIXES):
        return imread(name)
    if name.lower().endswith(_OTHER_FORMATS):
        raise NotImplementedError(f"importdata of {os.path.splitext(name)[1]} files")
    text = read_text(name)
    skipped = None if header_lines is None else as_int(header_lines)
    table = read_table(text, name, delimiter=sprintf(delimiter) or None, header_lines=skipped)
    lines = text.split("\n")
    above = [
        line for line in lines[: table.body[0].line - 1 if table.body else None] if line.strip()
    ]
    if not table.body:
        return cell_array(above, (len(above), 1))
    if not above and not table.text_columns:
        return table.numbers
    return _with_text(table, above)


def _with_text(table: Table, above: list[str]) -> dict[str, Value]:
    labels = len(table.text_columns)
    if table.stray_text or table.text_columns != set(range(labels)):
        raise NotImplementedError("importdata of a table with text among its numbers")
    rows = [[line] for line in above]
    last = table.delimiter != " " and above and above[-1].split(table.delimiter)
    names = [name.strip() for name in last or "".join(above[-1:]).split()]
    has_header = len(names) == table.numbers.shape[1]
    rows[len(rows) - has_header :] = [names] * has_header
    rows += [row.cells[:labels] for row in table.body if labels]
    texts = np.full((len(rows), max(map(len, rows))), "", object)
    for index, row in enumerate(rows):
        texts[index, : len(row)] = row
    result = {"data": table.numbers[:, labels:], "textdata": texts}
    if has_header and not labels:
        result["colheaders"] = cell_array(names)
    elif labels == 1 and not above:
        result["rowheaders"] = texts.copy()
    return result


def _window(where: tuple[Value, ...]) -> tuple[slice, slice]:
    if len(where) == 2 or (
        len(where) == 1 and np.size(where[0]) == 1 and not isinstance(where[0], str)
    ):
        return range_slices([as_int(offset) + 1 for offset in (*where, 0)[:2]])
    bounds = where[-1] if where else ""
    return range_slices(
        bounds.replace("..", ":") if isinstance(bounds, str) else as_numbers(bounds) + 1
    )


def _first_separator(lines: list[str]) -> str:
    found = re.search("[,;:]", lines[0]) if lines else None
    return found[0] if found else ""


def _split(line: str, separator: str) -> list[str]:
    return line.removesuffix(separator).split(separator) if separator else line.split()


def _writing_options(arguments: list[Value]) -> dict[str, Any]:
    options = {"delimiter": ",", "roffset": 0, "coffset": 0, "precision": 5, "newline": "unix"}
    named, positional, mode = set(options), iter(options), "w"
    while arguments:
        argument = arguments.pop(0)
        word = argument.lower() if isinstance(argument, str) else ""
        if word == "-append":
            mode = "a"
        elif word in named:
            options[word] = arguments.pop(0)
        else:
            options[next(positional)] = argument
    return {**options, "mode": mode}
