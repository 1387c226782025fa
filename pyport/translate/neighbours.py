"""Keeping a folder's earlier ports right when another is written beside them.

A module is translated for the calls that one port makes, so two ports may each need their own.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path

from pyport.compat.equivalents import GENERAL_PREFIX
from pyport.compat.general_form import text_digest
from pyport.translate.reading.names import GLOBALS_MODULE

_IMPORT = re.compile(r"(?m)^from (\w+) import ")
_GLOBALS = f"{GLOBALS_MODULE}.py"
_GLOBAL = re.compile(r"(?m)^(\w+) = .*\n")


class Neighbours:
    """The ports in `folder` that stay, and the modules that they import."""

    def __init__(self, folder: Path, ports: Iterable[str]) -> None:
        self._folder = folder
        self._ports = sorted(ports)
        self._modules: dict[str, str] = {}
        pending = self._ports[:]
        for name in pending:
            if name not in self._modules and (folder / name).is_file():
                self._modules[name] = self._read(name)
                pending += _imported_by(self._modules[name])

    @property
    def texts(self) -> list[str]:
        packages = (self._folder / (GENERAL_PREFIX + _stem(port)) for port in self._ports)
        files = (file for package in packages for file in package.glob("*.py"))
        return [*self._modules.values(), *map(self._read, files)]

    def fitted(self, files: Mapping[str, str], ports: Collection[str]) -> dict[str, str]:
        """`files`, with a new name for each called module that a neighbour has in another form."""
        differing = {x for x in files.keys() & self._modules.keys() if files[x] != self._modules[x]}
        while more := {
            name
            for name in files.keys() & self._modules.keys() - differing
            if not differing.isdisjoint(_imported_by(files[name]))
        }:
            differing |= more
        names = {x: _copy_for(x, min(ports)) for x in differing - {*ports}}
        fitted = {names.get(x, x): _repointed(text, names) for x, text in files.items()}
        if _GLOBALS in files and self._modules and (self._folder / _GLOBALS).is_file():
            earlier = _GLOBAL.finditer(self._read(_GLOBALS))
            declared = _GLOBAL.findall(files[_GLOBALS])
            fitted[_GLOBALS] += "".join(x[0] for x in earlier if x[1] not in declared)
        return fitted

    def making_way(self, files: Mapping[str, str]) -> dict[str, str]:
        """What must change so that the neighbours keep each module that `files` replace."""
        names = {}
        for name, text in self._modules.items():
            if files.get(name, text) != text:
                user = min(
                    x for x, its in self._modules.items() if name in _imported_by(its) and x != name
                )
                names[name] = _unused(
                    _copy_for(name, user), lambda x: x in self._modules or x in files
                )
        moved = {name: _repointed(text, names) for name, text in self._modules.items()}
        changed = {x: text for x, text in moved.items() if x in names or text != self._modules[x]}
        result = {names.get(name, name): text for name, text in changed.items()}
        for opening in (
            f"{GENERAL_PREFIX}{_stem(port)}/__init__.py" for port in self._ports if changed
        ):
            if (self._folder / opening).is_file():
                text = self._read(opening)
                for name, now in changed.items():
                    text = text.replace(f'"{name}"', f'"{names.get(name, name)}"')
                    text = text.replace(text_digest(self._modules[name]), text_digest(now))
                result[opening] = text
        return result

    def _read(self, name: str | Path) -> str:
        return (self._folder / name).read_text("utf-8", "surrogateescape")


def _stem(file: str) -> str:
    return file.removesuffix(".py")


def _copy_for(module: str, port: str) -> str:
    return f"{_stem(module)}_for_{port}"


def _unused(name: str, is_taken: Callable[[str], bool]) -> str:
    return _unused(f"{_stem(name)}_.py", is_taken) if is_taken(name) else name


def _imported_by(text: str) -> list[str]:
    return [f"{name}.py" for name in _IMPORT.findall(text)]


def _repointed(text: str, names: Mapping[str, str]) -> str:
    return _IMPORT.sub(lambda x: f"from {_stem(names.get(f'{x[1]}.py', x[1]))} import ", text)
