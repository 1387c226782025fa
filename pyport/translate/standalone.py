"""A translation that carries its own copy of the helpers that it uses, and of no others."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from pyport import compat
from pyport.translate.writing.formatting import formatted

PACKAGE = "matlab_compat"
_SOURCE = Path(compat.__file__).parent
_EVERYTHING = "*"
# Modules that are copied from another file: the names of a lazy package, and what needs no library.
_COPIED_FROM = {"__init__": "__init__.pyi", "guessing": "guessing_plain.py"}
_HEADER = '''"""The MATLAB behaviour that these ports need and NumPy lacks, copied from pyport."""

import sys

# Under `pyport check`, draw from the check's random stream and read its clock.
for _name in ("stream", "clock"):
    if f"pyport.compat.{_name}" in sys.modules:
        sys.modules[f"{__name__}.{_name}"] = sys.modules[f"pyport.compat.{_name}"]

'''


def with_helpers(files: Mapping[str, str], beside: Iterable[str] = ()) -> dict[str, str]:
    """The modules `beside` them keep the helpers that they take from the same package."""
    result = {name: _repointed(text) for name, text in files.items()}
    texts = (text for text in (*result.values(), *beside) if PACKAGE in text)
    wanted = {name for text in texts for name in _helpers_used(text)}
    if not wanted:
        return result
    library = _Library()
    exports = [node for name in sorted(wanted) for node in library.require("__init__", name)]
    copies = {f"{module}.py": library.text_of(module) for module in library.modules_used}
    copies["__init__.py"] = _HEADER + "".join(f"{ast.unparse(node)}\n" for node in exports)
    return result | {f"{PACKAGE}/{name}": text for name, text in formatted(copies).items()}


def _repointed(text: str) -> str:
    text = re.sub(r"(?m)^from pyport import compat$", f"import {PACKAGE} as compat", text)
    return re.sub(r"(?m)^from pyport\.compat import ", f"from {PACKAGE} import ", text)


def _helpers_used(text: str) -> Iterator[str]:
    """Read as words, since an edited module may not parse."""
    yield from re.findall(r"\bcompat\.(\w+)", text)
    for listed in re.findall(rf"(?m)^from {PACKAGE} import (\([^)]*\)|.*)", text):
        yield from re.findall(r"\w+", listed)


class _Library:
    """The top-level statements of `compat` that some names depend on."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._bodies: dict[str, list[ast.stmt]] = {}
        self._definitions: defaultdict[tuple[str, str], list[ast.stmt]] = defaultdict(list)
        self._required: set[tuple[str, str]] = set()
        self._kept: defaultdict[str, set[ast.stmt]] = defaultdict(set)

    @property
    def modules_used(self) -> list[str]:
        return sorted(self._kept.keys() - {"__init__"})

    def require(self, module: str, name: str) -> list[ast.stmt]:
        """Keep the statements that define `name`, and all that they need."""
        is_new = (module, name) not in self._required
        self._required.add((module, name))
        body = self._body(module)
        found = body if name == _EVERYTHING else self._definitions[module, name]
        for node in found if is_new else ():
            self._keep(module, node, name)
        return found

    def text_of(self, module: str) -> str:
        lines = self._texts[module].splitlines(keepends=True)
        parts, start = [], 0
        for node in self._bodies[module]:
            if node in self._kept[module]:
                parts += lines[start : node.end_lineno]
            start = node.end_lineno or start
        return "".join(parts)

    def _body(self, module: str) -> list[ast.stmt]:
        if module not in self._bodies:
            file = _COPIED_FROM.get(module, f"{module}.py")
            self._texts[module] = (_SOURCE / file).read_text(encoding="utf-8")
            self._bodies[module] = ast.parse(self._texts[module]).body
            for node in self._bodies[module]:
                for name in _defined_by(node):
                    self._definitions[module, name].append(node)
            for node in self._bodies[module]:
                if not _defined_by(node):
                    self._keep(module, node, _EVERYTHING)
        return self._bodies[module]

    def _keep(self, module: str, statement: ast.stmt, wanted: str) -> None:
        self._kept[module].add(statement)
        for node in ast.walk(statement):
            if isinstance(node, ast.Name):
                self.require(module, node.id)
            elif isinstance(node, ast.ImportFrom) and node.level:
                for each in node.names:
                    if node is not statement or wanted in (each.asname or each.name, _EVERYTHING):
                        self.require(
                            node.module or each.name, each.name if node.module else _EVERYTHING
                        )


def _defined_by(node: ast.stmt) -> set[str]:
    """Nothing for a statement that must be kept whenever its module is."""
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.ImportFrom(_, names, level) if level:
            return {each.asname or each.name for each in names}
        case ast.Assign() | ast.AnnAssign():
            stored = (x for x in ast.walk(node) if isinstance(x, ast.Name))
            return {each.id for each in stored if isinstance(each.ctx, ast.Store)}
    return set()
