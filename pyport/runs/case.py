"""What to run: the original's file, and one set of inputs for both sides."""

from __future__ import annotations

import numbers
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from pyport.errors import InputError
from pyport.limits import DEFAULT_TIMEOUT_SECONDS
from pyport.runs.values import Value


def is_matlab_file(path: str | os.PathLike[str]) -> bool:
    return os.fspath(path).lower().endswith(".m")


@dataclass(frozen=True)
class Original:
    """A .m file, and the folders in which to look for what it calls."""

    path: Path
    search_path: tuple[Path, ...] = ()
    encoding: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "path", Path(os.path.abspath(self.path)))
        folders = tuple(Path(os.path.abspath(folder)) for folder in self.search_path)
        object.__setattr__(self, "search_path", folders)
        if not is_matlab_file(self.path):
            raise InputError(f"the original must be a .m file, not {self.path}")
        for folder in self.search_path:
            if not folder.is_dir():
                raise InputError(f"{folder} is on the search path but is not a folder")

    @cached_property
    def folders(self) -> tuple[Path, ...]:
        """Its own; the one that holds its package or `private`, if any; then the search path."""
        owner = next(p for p in self.path.parents if p.name != "private" and p.name[:1] != "+")
        return tuple(dict.fromkeys((self.path.parent, owner, *self.search_path)))


@dataclass(frozen=True)
class Row:
    """Marks a 1-D array as a row for MATLAB. The port gets the array as it is."""

    array: Any


@dataclass(frozen=True)
class Twin:
    """An argument spelt once for each side, such as a function handle and its Python twin."""

    matlab: str
    python: Any


@dataclass(frozen=True)
class FromMatlab:
    """An argument that was made in MATLAB, and is converted for the port."""

    value: Value


HANDLE_PLACE = r"[A-Za-z]\w*(?:\.\w+|\{[\d,]+\}|\([\d,]+\)(?=\.))*"
"""An output's name, and the fields and cells that lead to a handle in it."""


@dataclass(frozen=True, eq=False)
class HandleCall:
    """A call of a function handle that both sides return, such as `model.predict`."""

    place: str
    args: tuple[Any, ...] = ()

    def __post_init__(self) -> None:
        if not (isinstance(self.place, str) and re.fullmatch(HANDLE_PLACE, self.place, re.ASCII)):
            raise InputError(f"a call must name an output or a part of one, not {self.place!r}")

    @property
    def output(self) -> str:
        return re.split(r"\W", self.place)[0]

    @property
    def steps(self) -> str:
        """What leads from the output to the handle."""
        return self.place.removeprefix(self.output)


@dataclass(frozen=True, eq=False)
class Case:
    """One call. Each argument is a Python value, a `Row`, a `Twin` or a `FromMatlab`."""

    args: tuple[Any, ...] = ()
    nargout: int | None = None
    seed: int = 0
    permutations: Sequence[Any] = ()
    """What `randperm` returns in turn on both sides, each a permutation of 1..n."""
    timeout: float = DEFAULT_TIMEOUT_SECONDS
    flatten: bool = False
    """Hand MATLAB's rows and columns to the port as 1-D arrays."""
    feed_numpy: bool = False
    """Feed `np.random` from MATLAB's stream."""
    label: str = ""
    calls: tuple[HandleCall, ...] = ()
    """Made in turn after the function has returned."""

    @property
    def named_calls(self) -> dict[str, HandleCall]:
        """By what a verdict calls their results."""
        return {f"{call.place}(call {k})": call for k, call in enumerate(self.calls, 1)}

    def __post_init__(self) -> None:
        if not isinstance(self.seed, numbers.Integral) or not 0 <= int(self.seed) < 2**32:
            raise InputError(f"seed must be a whole number from 0 to 2^32 - 1, not {self.seed!r}")
        if self.nargout is not None and (not isinstance(self.nargout, int) or self.nargout < 0):
            raise InputError(f"nargout must be a whole number from 0 up, not {self.nargout!r}")
        for order in self.permutations:
            if not np.array_equal(np.sort(np.ravel(order)), np.arange(1, np.size(order) + 1)):
                raise InputError(f"each permutation must hold 1..n once, unlike {np.ravel(order)}")
        if not self.timeout > 0:
            raise InputError(f"timeout must be a positive number of seconds, not {self.timeout!r}")
