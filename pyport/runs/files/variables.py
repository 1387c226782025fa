"""Variables from the files that people keep data in, and back into a MAT-file."""

from __future__ import annotations

import math
import os
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from pyport.compat.decoding import read_text
from pyport.compat.delimited import SPREADSHEETS
from pyport.compat.matfile import Unreadable, is_mat, map_leaves, read_mat, write_mat
from pyport.compat.saving import variable_name
from pyport.compat.table_cells import to_number
from pyport.compat.tables import Table, read_table
from pyport.errors import InputError
from pyport.runs.values import Array, Handle, Map, Opaque, Value, cell, from_tagged, to_tagged

_NAME = re.compile(r"[A-Za-z]\w{0,62}", re.ASCII)


def load_variables(path: str | os.PathLike[str], encoding: str | None = None) -> dict[str, Value]:
    """The variables in a .mat, .npz or .npy file, or in a table of numbers."""
    file = Path(path)
    suffix = file.suffix.lower()
    try:
        if suffix == ".mat" or is_mat(file):
            return {name: restored(value) for name, value in read_mat(file).items()}
        if suffix in (".npz", ".npy"):
            return _load_numpy(file)
        if suffix in SPREADSHEETS:
            raise InputError(f"{file} is a spreadsheet; save it as CSV")
        text = read_text(str(file), encoding)
        return _table_variables(read_table(text, str(file), skip_footer=True), file)
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror or error}") from None
    except ValueError as error:
        raise InputError(str(error)) from None


def save_variables(path: str | os.PathLike[str], variables: Mapping[str, Value]) -> None:
    """Write a MAT-file that `load_variables` reads back exactly."""
    try:
        write_mat(path, {name: map_leaves(marked, value) for name, value in variables.items()})
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from None


def marked(value: Value) -> Value:
    """`value` in a form that a MAT-file can hold."""
    if isinstance(value, Handle | Map | Opaque):
        return map_leaves(marked, to_tagged(value))
    return value


def restored(value: Value) -> Value:
    """The reverse of `marked`, at any depth."""
    if isinstance(value, Unreadable):
        return Opaque(value.class_name)
    if isinstance(value, np.ndarray) and value.dtype.hasobject:
        for part in [value[name] for name in value.dtype.names or ()] or [value]:
            for index, item in np.ndenumerate(part):
                part[index] = restored(item)
    if not isinstance(value, dict):
        return value
    return from_tagged({name: restored(item) for name, item in value.items()})


def _load_numpy(file: Path) -> dict[str, Value]:
    try:
        with file.open("rb") as stream:
            loaded = np.load(stream, allow_pickle=False)
            if isinstance(loaded, np.ndarray):
                return dict.fromkeys((variable_name(file), "data"), _from_numpy(loaded, file))
            return {name: _from_numpy(loaded[name], file) for name in loaded.files}
    except (ValueError, EOFError, zipfile.BadZipFile):
        raise InputError(
            f"{file} is damaged or holds pickled objects, which are never loaded; "
            "save plain arrays with np.savez"
        ) from None


def _from_numpy(array: Array, file: Path) -> Value:
    """As for arguments, a 1-D array is a column, and a lone integer is a double."""
    shape = array.shape if array.ndim > 1 else (array.size, 1)
    if array.dtype.kind in "US":
        texts = array.astype(str)
        return texts.item() if array.ndim == 0 else texts.astype(object).reshape(shape)
    if array.dtype.kind not in "biufc":
        raise InputError(f"{file} holds an array of {array.dtype}, which MATLAB has no class for")
    if (array.ndim == 0 and array.dtype == np.int64) or array.dtype == np.float16:
        array = array.astype(float)
    return array.astype(array.dtype.newbyteorder("="), copy=False).reshape(shape)


def _table_variables(table: Table, file: Path) -> dict[str, Value]:
    _require_plain_numbers(table, file)
    variables = dict.fromkeys((variable_name(file), "data"), table.numbers)
    for column, name in enumerate(table.header):
        if _NAME.fullmatch(name) and table.header.count(name) == 1:
            variables.setdefault(name, _column(table, column))
    return variables


def _require_plain_numbers(table: Table, file: Path) -> None:
    """Refuse what `readmatrix`, following MATLAB, would turn into NaN or drop."""
    if not table.body:
        raise InputError(f"{file} holds no table of numbers")
    last = table.preamble[-1].cells if table.preamble else []
    if (
        last
        and last == table.header
        and any(to_number(text) not in (None, math.nan) for text in last)
    ):
        raise InputError(
            f"{file}, line {table.preamble[-1].line}: {table.delimiter.join(last)!r} could be the "
            "header or data; name every column, or write NaN for a missing number"
        )
    if table.stray_text:
        line, text = table.stray_text[0]
        raise InputError(f"{file}, line {line}: {text!r} is not a number; remove it or write NaN")
    short = [row.line for row in table.body if len(row.cells) < table.numbers.shape[1]]
    if short and table.delimiter == " ":
        raise InputError(f"{file}, line {short[0]}: a number is missing; write NaN in its place")


def _column(table: Table, column: int) -> Array:
    if column not in table.text_columns:
        return table.numbers[:, [column]]
    return cell(("".join(row.cells[column : column + 1]) for row in table.body), (-1, 1))
