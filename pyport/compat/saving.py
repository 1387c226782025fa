"""MATLAB's `load` and `save`."""

from __future__ import annotations

import fnmatch
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .classes import Value
from .decoding import read_text
from .matfile import Unreadable, is_mat, map_leaves, read_mat, write_mat

_SEPARATORS = str.maketrans(",;", "  ")
# `#DIV/0!`, `#N/A` and `1.#INF` stand for a number: read as comments, they would drop data.
_COMMENT = re.compile(r"(?:%|#(?![A-Z/0]+[!?]|N/A|INF|IND|[QS]NAN)).*")
_COMMA_IN_DIGITS = re.compile(r"\d,\d")
_OTHER_SEPARATOR = re.compile(r"\d[ \t;]+[-+]?\d")


def load(*arguments: str) -> Value:
    """The variables of a MAT-file as a `dict`, or the matrix in a text file."""
    name, options = split_arguments(arguments)
    return map_leaves(_usable, read_saved(file_to_load(name), options))


def save(name: str, variables: Mapping[str, Value], *arguments: str) -> None:
    """Write `variables`, or those that `arguments` name. Functions are left out."""
    variables = {key: value for key, value in variables.items() if value is not None}
    chosen = {key: variables[key] for key in choose_names(variables, arguments, strict=True)}
    kept = {key: value for key, value in chosen.items() if not callable(value)}
    write_saved(name, map_leaves(_as_double, kept), arguments)


def split_arguments(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """The file's name, which is the first word that is no option, and the other words."""
    words = list(map(os.fspath, arguments))
    at = next((index for index, word in enumerate(words) if not word.startswith("-")), None)
    return "matlab.mat" if at is None else words.pop(at), words


def file_to_load(name: str) -> str:
    """`load data` means data.mat, or else a text file called data."""
    name = os.path.expanduser(name)
    for candidate in [name] if os.path.splitext(name)[1] else [f"{name}.mat", name]:
        if os.path.isfile(candidate):
            return candidate
    raise FileNotFoundError(f"Unable to find file or directory '{name}'.")


def read_saved(path: str, arguments: Sequence[str] = ()) -> dict[str, Any] | NDArray[np.float64]:
    """The chosen variables of a MAT-file, or the matrix in a text file."""
    if "-ascii" in arguments or not (path.lower().endswith(".mat") or is_mat(path)):
        return _read_ascii(path)
    variables = read_mat(path)
    return {name: variables[name] for name in choose_names(variables, arguments)}


def write_saved(name: str, variables: Mapping[str, Any], options: Sequence[str] = ()) -> None:
    """Write as `save` does with `-append`, `-ascii`, `-double` and `-tabs`."""
    name = os.path.expanduser(name)
    if "-ascii" in options:
        _write_ascii(name, variables.values(), options)
        return
    path = name if os.path.splitext(name)[1] else f"{name}.mat"
    write_mat(path, {**read_mat(path), **variables} if "-append" in options else variables)


def choose_names(
    names: Iterable[str], arguments: Sequence[str], *, strict: bool = False
) -> list[str]:
    """The `names` that the names, wildcards or `-regexp` patterns in `arguments` ask for."""
    names = list(names)
    chosen: list[str] = []
    patterns = [(index, text) for index, text in enumerate(arguments) if not text.startswith("-")]
    for index, pattern in patterns:
        if "-regexp" in arguments[:index]:
            chosen += [name for name in names if re.search(pattern, name)]
        elif strict and "*" not in pattern and pattern not in names:
            raise ValueError(f"Variable '{pattern}' not found.")
        else:
            chosen += [name for name in names if fnmatch.fnmatchcase(name, pattern)]
    return list(dict.fromkeys(chosen)) if patterns else names


def variable_name(path: str | os.PathLike[str]) -> str:
    """The name that `load` gives to the matrix in a text file."""
    name = re.sub(r"\W", "_", os.path.splitext(os.path.basename(path))[0], flags=re.ASCII)
    return name if name[:1].isalpha() else f"X{name}"


def _usable(value: Value) -> Value:
    if isinstance(value, Unreadable):
        raise NotImplementedError(
            f"the file holds a {value.class_name}, which only MATLAB can load"
        )
    return value


def _as_double(value: Value) -> Value:
    return float(value) if isinstance(value, int | float) and not isinstance(value, bool) else value


def _read_ascii(path: str) -> NDArray[np.float64]:
    text = _COMMENT.sub("", read_text(path, for_numbers=True))
    if "." not in text and _COMMA_IN_DIGITS.search(text) and _OTHER_SEPARATOR.search(text):
        raise ValueError(
            f"Unable to read file '{path}': its commas may be decimal commas or separators. "
            "Read it with readmatrix, or save it with one separator and decimal points."
        )
    text = re.sub(r"(?<=[\d.])[dD](?=[+-]?\d)", "e", text.translate(_SEPARATORS))
    if not text.strip():
        return np.empty((0, 0))
    try:
        return np.loadtxt(text.splitlines(), comments=None, ndmin=2)
    except ValueError as error:
        reason = str(error).partition("; use `usecols`")[0]
        raise ValueError(f"Unable to read file '{path}' as rows of numbers: {reason}") from None


def _write_ascii(path: str, values: Iterable[Any], options: Sequence[str]) -> None:
    number = "%25.16e" if "-double" in options else "%16.7e"
    number += "\t" if "-tabs" in options else ""
    with open(path, "a" if "-append" in options else "w") as file:
        for value in values:
            matrix = np.array([list(map(ord, value))] if isinstance(value, str) else value, ndmin=2)
            for row in np.real(matrix).astype(float):
                line = number * len(row) % tuple(row)
                print(line.replace("nan", "NaN").replace("inf", "Inf"), file=file)
