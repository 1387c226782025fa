"""Formatting generated modules with ruff."""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

_TABLE = re.compile(r"(?<=np\.array\(\[)[-+\d.e, \[\]]{80,}(?=\](\)|, dtype))")
_FIXED = "I,F401,F541,E713,E714,UP034,PLR2044,W291"
_RULE = re.compile(r"[A-Z]+\d+")


def with_tables_laid_out(line: str) -> str:
    """A long table of numbers row by row, where ruff would give each number a line."""
    table = _TABLE.search(line)
    before = line[: table.start()] if table else ""
    if table is None or line.endswith(":") or "#" in line or before.count("'") % 2 or '"' in before:
        return line
    indent = " " * (len(line) - len(line.lstrip()) + 4)
    rows = re.split(r"(?<=\],) ", table[0])
    folded = (
        textwrap.fill(
            row,
            88,
            initial_indent=indent,
            subsequent_indent=indent + " " * (row[0] == "["),
            break_on_hyphens=False,
        )
        for row in rows
    )
    return "\n".join([before, *folded, f"{indent[4:]}{line[table.end() :]}  # fmt: skip"])


def formatted(files: Mapping[str, str]) -> dict[str, str]:
    with _written(files) as folder:
        _ruff(folder, "check", "--select", _FIXED, "--fix-only")
        _ruff(folder, "format")
        report = _ruff(folder, "check", "--extend-select", "E,F", "--output-format", "json")
        texts = _read(folder, files)
    # What is left follows from keeping the original's names and statements.
    excused = defaultdict(set)
    for found in json.loads(report):
        if _RULE.fullmatch(found["code"] or "") and found["code"] != "RUF100":
            excused[Path(found["filename"]).name].add(found["code"])
    return {file: _excusing(text, excused[file]) for file, text in texts.items()}


@contextmanager
def _written(files: Mapping[str, str]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="pyport-") as name:
        for file, text in files.items():
            Path(name, file).write_text(text, encoding="utf-8")
        yield Path(name).resolve()


def _read(folder: Path, names: Iterable[str]) -> dict[str, str]:
    return {name: (folder / name).read_text(encoding="utf-8") for name in names}


def _ruff(folder: Path, command: str, *options: str) -> str:
    line = [
        sys.executable,
        "-P",
        "-m",
        "ruff",
        command,
        "--isolated",
        "--no-cache",
        "--quiet",
        *options,
        ".",
    ]
    return subprocess.run(
        line, cwd=folder, capture_output=True, encoding="utf-8", check=False
    ).stdout


def _excusing(text: str, codes: set[str]) -> str:
    # RUF100 would object to each of the others that the user has not enabled.
    return f"# ruff: noqa: {', '.join(sorted(codes))}, RUF100\n{text}" if codes else text
