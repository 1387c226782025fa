"""What the shims in m/files ask of Python while Octave runs."""

from __future__ import annotations

import os
import uuid
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from pyport.compat import delimited, delimited_legacy, folders, image_files, saving
from pyport.compat.matfile import map_leaves
from pyport.compat.open_files import feof, fopen, fseek
from pyport.compat.text_scanning import textscan
from pyport.runs.files.overlay import Overlay, flags_of
from pyport.runs.files.variables import marked, restored
from pyport.runs.files.watch import Watch
from pyport.runs.values import Opaque, Value, cell

_OCTAVE_FORMATS = (b"Octave-1-", b"\x1f\x8b", b"# Created by Octave", b"# name:")


def answer(overlay: Overlay, landing: str, question: str, *arguments: Value) -> Value:
    """The answer to a question and, if it cannot be answered faithfully, the reason."""
    overlay.adopt(landing)
    if question == "dir":
        overlay.note_listing(os.path.expanduser(arguments[0]) if arguments else ".")
    try:
        if question in _OF_OVERLAY:
            name, *rest = arguments
            result = _OF_OVERLAY[question](overlay, os.path.expanduser(name), *rest)
        else:
            with Watch(overlay), warnings.catch_warnings(action="ignore"):
                result = _AS_IN_A_PORT[question](*arguments)
    except NotImplementedError as refusal:
        return cell(["", str(refusal)])
    return cell([map_leaves(_as_matlab, result), ""])


def _as_matlab(value: Any) -> Value:
    if isinstance(value, bool | int | float):
        return np.full((1, 1), value, bool if isinstance(value, bool) else float)
    return "" if value is None else value


def _place_to_open(overlay: Overlay, name: str, mode: str = "r") -> Value:
    """A place and no message, or the reverse."""
    try:
        return cell([overlay.to_open(name, flags_of(mode)), ""])
    except OSError as error:
        return cell(["", error.strerror])


def _kind(overlay: Overlay, name: str) -> int:
    """As `exist` numbers them: 2 for a file, 7 for a folder."""
    try:
        return 7 if os.path.isdir(overlay.to_look_at(name)) else 2
    except OSError:
        return 0


def _change_folder(overlay: Overlay, name: str) -> Value:
    """The new working folder, and whether it holds code that must become callable."""
    overlay.change_folder(name)
    return cell([overlay.cwd, any(entry.endswith(".m") for entry in overlay.names_in("."))])


def _temporary_name(overlay: Overlay, folder: str) -> str:
    name = f"tp{uuid.uuid4().hex}"
    return os.path.join(folder, name) if folder else overlay.scratch(name)


def _load(*words: str) -> Value:
    """How to take the answer; what the file holds; and its name, or the other arguments."""
    name, arguments = saving.split_arguments(words)
    path = saving.file_to_load(name)
    with open(path, "rb") as file:
        if file.read(32).startswith(_OCTAVE_FORMATS):
            return cell(["octave", path, cell(arguments)])
    loaded = saving.load(*words)
    if isinstance(loaded, dict):
        return cell(["variables", map_leaves(_runnable, restored(loaded)), ""])
    return cell(["matrix", loaded, saving.variable_name(path)])


def _runnable(value: Value) -> Value:
    if isinstance(value, Opaque):
        raise NotImplementedError(f"an object of class {value.class_name} cannot be loaded")
    return value


def _save(variables: dict[str, Value], *words: str) -> None:
    name, options = saving.split_arguments(words)
    saving.write_saved(name, map_leaves(marked, variables), options)


def _names_to_save(names: Value, *words: str) -> Value:
    return cell(saving.choose_names(names.flat, saving.split_arguments(words)[1], strict=True))


def _command(name: str, wanted: Value, *arguments: str) -> Value:
    """The outputs of a command that raises only when none are `wanted`."""
    command, count = getattr(folders, name), int(wanted.item())
    if count:
        return cell(folders.status_of(command, *arguments, nargout=3)[:count])
    command(*arguments)
    return cell([])


def _textscan(source: str, offset: Value, *arguments: Value) -> Value:
    """The columns, position and end of file, from a text or from a file at `offset`."""
    if not offset.size:
        return cell(textscan(source, *arguments, nargout=2))
    with fopen(source) as file:
        fseek(file, offset)
        return cell([*textscan(file, *arguments, nargout=2), feof(file)])


def _refusing_doubt(read: Callable[..., Value]) -> Callable[..., Value]:
    """MATLAB would raise no error for an ambiguous table, so the user's code must not catch one."""

    def reader(*arguments: Value) -> Value:
        try:
            return read(*arguments)
        except ValueError as error:
            raise NotImplementedError(str(error)) from None

    return reader


_OF_OVERLAY: dict[str, Callable[..., Value]] = {
    "path": Overlay.path,
    "found": Overlay.find,
    "open": _place_to_open,
    "kind": _kind,
    "cd": _change_folder,
    "tempname": _temporary_name,
}
_AS_IN_A_PORT: dict[str, Callable[..., Value]] = {
    "load": _load,
    "save": _save,
    "names_to_save": _names_to_save,
    "dir": folders.list_folder,
    "command": _command,
    "imread": lambda *arguments: cell(image_files.imread(*arguments, nargout=3)),
    "imwrite": image_files.imwrite,
    "importdata": _refusing_doubt(delimited_legacy.importdata),
    "textscan": _textscan,
    "dlmread": delimited_legacy.dlmread,
    "dlmwrite": delimited_legacy.dlmwrite,
    "tempdir": folders.tempdir,
    "delete": folders.delete_files,
    "readmatrix": _refusing_doubt(delimited.readmatrix),
    "readcell": _refusing_doubt(delimited.readcell),
    "readlines": lambda name: cell(delimited.readlines(name), (-1, 1)),
    "writematrix": delimited.writematrix,
    "writelines": delimited.writelines,
}
