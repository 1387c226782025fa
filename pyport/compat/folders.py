"""MATLAB's functions for the names of files, and for listing, copying and removing them."""

from __future__ import annotations

import glob
import os
import re
import shutil
import tempfile
import time
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from .classes import Value, cell_array, iscell, struct_array, tidy

_DATENUM_OF_1970 = 719529
_SECONDS_PER_DAY = 86400
_NEVER_SEARCHED = ("private", "resources")
_ENTRY_FIELDS = ("name", "folder", "date", "bytes", "isdir", "datenum")


def fullfile(*parts: Value) -> Value:
    """Join with single separators. Unlike in `os.path.join`, a later absolute part is appended."""
    if cells := [part for part in parts if iscell(part)]:
        shape = max(cells, key=lambda each: each.size).shape
        spread = (np.broadcast_to(p if iscell(p) else cell_array([p]), shape) for p in parts)
        return cell_array(map(fullfile, *(each.ravel(order="F") for each in spread)), shape)
    joined = os.sep.join(os.fspath(part) for part in parts if np.size(part) and part)
    return re.sub(r"(?<=/)\./", "", re.sub("/{2,}", "/", joined))


def fileparts(path: str, *, nargout: int = 1) -> Any:
    """Folder, name and extension. Unlike in `os.path.splitext`, `.profile` is all extension."""
    folder, file = os.path.split(path)
    name, dot, extension = file.rpartition(".")
    parts = (folder, name, dot + extension) if dot else (folder, file, "")
    return folder if nargout < 2 else parts[:nargout]


def exist(name: str, kind: str = "file") -> int:
    """7 for a folder, 2 for a file and otherwise 0. Variables and functions are not looked for."""
    if kind not in ("file", "dir"):
        raise NotImplementedError(f"exist does not support '{kind}' with a computed name")
    path = os.path.expanduser(name)
    return 7 if os.path.isdir(path) else 2 * (kind == "file" and os.path.isfile(path))


def cd(folder: str) -> str:
    """Change the working folder, and give the one before."""
    before = os.getcwd()
    os.chdir(os.path.expanduser(folder))
    return before


def genpath(folder: str) -> str:
    """The folder and those below it, but for the ones that MATLAB never searches."""
    found = []
    for here, below, _ in os.walk(os.path.abspath(folder), followlinks=True):
        found.append(here)
        below[:] = sorted(x for x in below if x[0] not in "+@" and x not in _NEVER_SEARCHED)
    return os.pathsep.join(found)


def tempdir() -> str:
    """The folder for temporary files, with a final separator."""
    return tempfile.gettempdir() + os.sep


def tempname(folder: str | None = None) -> str:
    """An unused name for a temporary file."""
    name = tempfile.mkdtemp(prefix="tp", dir=folder)
    os.rmdir(name)
    return name


def list_folder(pattern: str = ".") -> Value:
    """What `dir` lists: a folder's contents with `.` and `..`, or the matches of a pattern."""
    pattern = os.path.expanduser(pattern)
    if os.path.isdir(pattern):
        pattern = os.path.join(pattern, "*")
    folder, leaf = os.path.split(pattern)
    paths = _matches(pattern)
    if leaf in ("*", "*.*"):
        folders = _matches(os.path.join(folder or ".", ""))
        paths = [os.path.join(f, name) for f in folders for name in (".", "..", *os.listdir(f))]
    entries = sorted(map(_entry, paths), key=lambda entry: (entry["folder"], entry["name"]))
    return tidy(struct_array(entries, _ENTRY_FIELDS, (len(entries), 1)))


def mkdir(*parts: str) -> None:
    """Make a folder and its parents, unless it is there already."""
    os.makedirs(os.path.expanduser(fullfile(*parts)), exist_ok=True)


def rmdir(folder: str, option: str = "") -> None:
    """Remove an empty folder or, with `'s'`, a folder and all that is in it."""
    (shutil.rmtree if option.lower() == "s" else os.rmdir)(os.path.expanduser(folder))


def delete_files(*patterns: Value) -> None:
    """Remove the files that match, or what a handle names. A missing file earns only a warning."""
    for pattern in patterns:
        if not isinstance(pattern, str):
            from .plot_handles import delete_graphics

            delete_graphics(pattern)
            continue
        files = [path for path in _matches(pattern) if not os.path.isdir(path)]
        if not files and "*" not in pattern:
            warnings.warn(f"File '{pattern}' not found.", stacklevel=2)
        for path in files:
            os.remove(path)


def copyfile(source: str, destination: str = ".", option: str = "") -> None:
    """Copy a file, the matches of a pattern, or the contents of a folder."""
    for path, target in _transfers(source, destination, into_folder=False):
        if os.path.isdir(path):
            shutil.copytree(path, target, dirs_exist_ok=True, copy_function=shutil.copyfile)
        else:
            shutil.copyfile(path, target)


def movefile(source: str, destination: str = ".", option: str = "") -> None:
    """Move or rename a file, the matches of a pattern, or a folder."""
    for path, target in _transfers(source, destination, into_folder=True):
        shutil.move(path, target)


def status_of(command: Callable[..., None], *arguments: str, nargout: int = 1) -> Any:
    """Run `mkdir`, `rmdir`, `copyfile` or `movefile`, and report a failure, not raise it."""
    outputs = True, "", ""
    try:
        command(*arguments)
    except OSError as error:
        outputs = False, error.strerror or str(error), f"MATLAB:{command.__name__.upper()}:OSError"
    return outputs[0] if nargout < 2 else outputs[:nargout]


def _matches(pattern: str) -> list[str]:
    """Only `*` and `**` are wild."""
    escaped = "*".join(map(glob.escape, os.path.expanduser(pattern).split("*")))
    return sorted(glob.glob(escaped, recursive=True, include_hidden=True))


def _transfers(source: str, destination: str, *, into_folder: bool) -> list[tuple[str, str]]:
    """Each source with its target. `into_folder`: a folder goes inside an existing one."""
    paths, destination = _matches(source), os.path.expanduser(destination)
    if not paths:
        raise FileNotFoundError(f"No matching files named '{source}' were found.")
    if "*" in source:
        os.makedirs(destination, exist_ok=True)
    elif not os.path.isdir(destination) or (os.path.isdir(paths[0]) and not into_folder):
        return [(paths[0], destination)]
    return [(p, os.path.join(destination, os.path.basename(p.rstrip(os.sep)))) for p in paths]


def _entry(path: str) -> dict[str, Any]:
    folder, name = os.path.split(path)
    is_folder = os.path.isdir(path)
    status = os.stat(path, follow_symlinks=os.path.exists(path))
    modified = time.localtime(status.st_mtime)
    return {
        "name": name,
        "folder": os.path.abspath(folder),
        "date": time.strftime("%d-%b-%Y %H:%M:%S", modified),
        "bytes": 0.0 if is_folder else float(status.st_size),
        "isdir": is_folder,
        "datenum": _DATENUM_OF_1970
        + (int(status.st_mtime) + modified.tm_gmtoff) / _SECONDS_PER_DAY,
    }
