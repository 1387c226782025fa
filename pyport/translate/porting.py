"""`pyport port`: translate, write, and check before handing over."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pyport.compare.verdict import Verdict
from pyport.compat.general_form import RAN
from pyport.errors import InputError, PyportError
from pyport.runs.case import Case, Original
from pyport.runs.octave import run_octave
from pyport.runs.python import Port
from pyport.syntax import read_source
from pyport.translate.destination import Destination, write_files
from pyport.translate.general_form import general_form, package_of
from pyport.translate.inference.facts import Problem
from pyport.translate.translation import Example, Translation, translate, translate_folder
from pyport.verify.check import Pair, check_guessing, could_not_compare, judge, with_coverage
from pyport.verify.guessed_calls import with_guessed_calls

__all__ = ["Destination", "Ported", "needs_arguments", "port_file", "port_folder"]


@dataclass(frozen=True)
class Ported:
    """What was written, what could not be translated, and the verdict on each case."""

    files: tuple[Path, ...]
    problems: tuple[Problem, ...]
    verdicts: tuple[Verdict, ...]


def needs_arguments(original: Original) -> bool:
    tree = read_source(original.path, original.encoding).tree
    return not tree.is_script and (tree.main is None or bool(tree.main.parameters))


def port_file(original: Original, destination: Destination, cases: Sequence[Case]) -> Ported:
    """Translate `original` and what it calls. Without `cases`, nothing is run."""
    runs = [_run(original, case) for case in cases]
    examples = [each for each in runs if isinstance(each, Example) and not each.run.error]
    general = _checked_general_form(original, examples, destination.general)
    translation = translate(original, examples, general=general)
    files = destination.write(translation)
    pair = _pair(original, destination.folder, translation)
    verdicts = _verdicts(pair, runs, locate=False)
    failed = (x for x in verdicts if x.outcome == "mismatch" or _needed_general_form(x))
    if any(not _stops_at(x, translation.problems) for x in failed):
        if wary := _wary_if_right(original, examples, general):
            translation, files = wary, destination.write(wary)
        verdicts = _verdicts(pair, runs, locate=True)
    cases = [
        x.case if isinstance(x, Example) else case for x, case in zip(runs, cases, strict=True)
    ]
    return Ported(
        files, translation.problems, tuple(with_coverage(pair, cases, verdicts) if cases else ())
    )


def port_folder(
    folder: Path,
    search_path: Sequence[Path],
    encoding: str | None,
    destination: Destination,
    case: Case,
) -> Ported:
    """Translate every .m file below `folder`, and check those that need no arguments."""
    # macOS leaves a `._name.m`, which is no code, beside each file that it copies.
    paths = sorted(folder.absolute().rglob("[!.]*.m"))
    if not paths:
        raise InputError(f"{folder} holds no .m files")
    homes = (path.parent for path in paths if _is_on_path(path.relative_to(folder.absolute())))
    folders = tuple(dict.fromkeys((folder.absolute(), *homes, *search_path)))
    translation = translate_folder(paths, folders, encoding)
    files = destination.write(translation)
    faulty = {problem.file for problem in translation.problems}
    verdicts: list[Verdict] = []
    for path in paths:
        original = Original(path, folders, encoding)
        if str(path) not in faulty and path.parent in folders and not needs_arguments(original):
            pair = _pair(original, destination.folder, translation)
            verdicts += with_coverage(pair, *check_guessing(pair, [replace(case, label=path.name)]))
    return Ported(files, translation.problems, tuple(verdicts))


def _is_on_path(file: Path) -> bool:
    """MATLAB never searches the folders of packages, classes and private functions."""
    return not any(part[0] in "+@" or part == "private" for part in file.parts)


def _run(original: Original, case: Case) -> Example | Verdict:
    try:
        return Example(*with_guessed_calls(original, case, run_octave(original, case)))
    except PyportError as error:
        return could_not_compare(error, case.label)


def _pair(original: Original, folder: Path, translation: Translation) -> Pair:
    file = folder / translation.names[original.path]
    return Pair(original, Port.of(file, original.path.stem, original.search_path))


def _verdicts(pair: Pair, runs: Sequence[Example | Verdict], locate: bool) -> list[Verdict]:
    return [x if isinstance(x, Verdict) else judge(pair, x.case, x.run, locate) for x in runs]


def _stops_at(verdict: Verdict, problems: Sequence[Problem]) -> bool:
    """Whether the port came to what could not be translated, as any other translation would."""
    message = verdict.port.error.message if verdict.port and verdict.port.error else ""
    return any(f"{Path(x.file).name}:{x.line}: {x.what}" in message for x in problems)


def _needed_general_form(verdict: Verdict) -> bool:
    """On its own examples, a port should do without."""
    return bool(verdict.port and any(x.startswith(RAN) for x in verdict.port.remarks))


def _checked_general_form(
    original: Original, examples: Sequence[Example], is_wanted: bool | None
) -> Translation | None:
    """It is handed over only if it matches on the examples too."""
    general = general_form(original, examples, is_wanted)
    is_right = general and _matches(original, examples, general, package_of(general))
    return general if is_right else None


def _wary_if_right(
    original: Original, examples: Sequence[Example], general: Translation | None
) -> Translation | None:
    """The first of three warier translations that matches on the examples.

    The second takes nothing from watching them run, and the third assumes nothing of the arguments.
    """
    has_arguments = any(example.case.args for example in examples)
    trials = [(examples, True), (examples, False)] * bool(examples) + [((), False)] * has_arguments
    for shown, observe in trials:
        wary = translate(
            original, shown, observe=observe, wary=True, general=general if shown else None
        )
        if _matches(original, examples, wary):
            return wary
    return None


def _matches(
    original: Original, examples: Sequence[Example], translation: Translation, package: str = ""
) -> bool:
    with tempfile.TemporaryDirectory(prefix="pyport-") as name:
        folder = Path(name, package)
        write_files(folder, translation.files | ({"__init__.py": ""} if package else {}))
        return all(_verdicts(_pair(original, folder, translation), examples, locate=False))
