"""From .m files to the text of Python modules, learning from example runs where there are any."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pyport.errors import UnsupportedError
from pyport.runs.case import Original
from pyport.translate.choosing import Chooser, learnt
from pyport.translate.evaluating import evaluated_texts
from pyport.translate.inference.facts import Problem
from pyport.translate.inference.knowledge import Knowledge
from pyport.translate.inference.program import Entry, Program
from pyport.translate.reading.units import Project, Unit
from pyport.translate.rules import all_rules
from pyport.translate.types import ANY
from pyport.translate.watching import Example, with_sparse_matrices
from pyport.translate.writing.formatting import formatted
from pyport.translate.writing.modules import sources_of

__all__ = ["Example", "Translation", "translate", "translate_folder"]
_RECURSION_LIMIT = 8000


@dataclass(frozen=True)
class Translation:
    files: dict[str, str]
    """The text of each module, by its file name."""
    names: dict[Path, str]
    """The file name for each .m file."""
    ports: tuple[str, ...]
    """The files that were asked for, as against those that they call."""
    problems: tuple[Problem, ...]
    general: Translation | None = None
    """That for the arguments which this one does not assume."""


def translate(
    original: Original,
    examples: Sequence[Example] = (),
    *,
    observe: bool = True,
    wary: bool = False,
    general: Translation | None = None,
) -> Translation:
    """Translate a function or script, and all that it calls.

    What is assumed of the arguments comes from `examples`. With `observe`, so does the class of
    each value that inference cannot tell. With `wary`, no plain form is chosen that might raise
    for a zero divisor or an empty part. Arguments that are not as assumed go to `general`.
    """
    with _deep_recursion(original.path):
        project, unit = _loaded(original, examples)
        if examples and observe and not wary and (twin := with_sparse_matrices(unit, examples[0])):
            chooser = Chooser(project, unit, [*examples, twin])
            program = chooser.best(observe, wary)
            if chooser.ran_examples:
                return _finished(program, general)
        return _finished(Chooser(project, unit, examples).best(observe, wary), general)


def translate_generally(original: Original, examples: Sequence[Example]) -> Translation | None:
    """The modules of a package that takes any arguments. None if calls share variables."""
    with _deep_recursion(original.path):
        program = Chooser(*_loaded(original, examples), examples).general()
        has_state = any(unit.usage.globals or unit.usage.persistents for unit in program.facts)
        return None if has_state else _finished(program)


def _loaded(original: Original, examples: Sequence[Example]) -> tuple[Project, Unit]:
    evaluated = evaluated_texts(original, examples)
    project = Project(original.folders, all_rules(), original.encoding, evaluated)
    return project, project.load(original.path, is_entry=True).units[0]


def translate_folder(
    files: Sequence[Path], folders: Sequence[Path], encoding: str | None
) -> Translation:
    """Translate every file so that it takes any arguments."""
    with _deep_recursion(folders[0]):
        project = Project(folders, all_rules(), encoding)
        units = [project.load(file).units[0] for file in files if project.read(file)]
        entries = [Entry(unit, dict.fromkeys(unit.named_parameters, ANY)) for unit in units]
        knowledge = Knowledge()
        result = _finished(learnt(knowledge, lambda: Program(project, knowledge, entries)))
    unread = (
        Problem(str(path), 1, f"the file, because of {why}")
        for path, why in project.unreadable.items()
    )
    return replace(result, problems=(*unread, *result.problems))


@contextmanager
def _deep_recursion(path: Path) -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    try:
        yield
    except (RecursionError, MemoryError, SyntaxError) as error:
        if isinstance(error, SyntaxError) and "too many" not in error.msg:
            raise
        raise UnsupportedError(f"{path}: its expressions or calls nest too deeply") from None
    finally:
        sys.setrecursionlimit(limit)


def _finished(program: Program, general: Translation | None = None) -> Translation:
    program.has_general_form = general is not None
    files = sources_of(program)
    problems = list(program.problems)
    for module in program.modules:
        try:
            compile(files[f"{module.name}.py"], module.name, "exec", dont_inherit=True)
        except SyntaxError as error:
            problems.append(
                Problem(str(module.source.path), 1, f"Python cannot express it: {error.msg}")
            )
    names = {module.source.path: f"{module.name}.py" for module in program.modules}
    ports = tuple(names[unit.module.source.path] for unit in program.entries)
    return Translation(formatted(files), names, ports, tuple(problems), general)
