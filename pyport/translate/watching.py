"""Running a first, general translation on the examples, and on variations of them."""

from __future__ import annotations

import tempfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from pyport.compat.classes import Value
from pyport.compat.rarities import RARITIES, rarities_in
from pyport.compat.sparse_storage import as_csc
from pyport.errors import PyportError
from pyport.runs.boundary import to_matlab
from pyport.runs.case import Case, FromMatlab
from pyport.runs.python import Port, run_python
from pyport.runs.run import Run
from pyport.runs.values import Handle, contents
from pyport.translate.examples import type_of
from pyport.translate.inference import probes
from pyport.translate.inference.program import Program
from pyport.translate.reading.units import Unit
from pyport.translate.writing.modules import sources_of

# A length that a result is unlikely to have by chance.
_TELLING_LENGTH = 7
_MOST_VARIATIONS = 24
_SLOWEST_TO_VARY = 2.0
_PATIENCE = 5.0
_OF_MISUSE = ("ValueError", "IndexError", "MatlabError", "LinAlgError")


@dataclass(frozen=True)
class Example:
    case: Case
    run: Run
    """The original's."""


def with_sparse_matrices(unit: Unit, example: Example) -> Example | None:
    """The example with its matrices sparse, if the function says that it takes such."""
    is_meant = (
        "issparse" in unit.usage.read or "sparse" in unit.module.source.tree.help_text.lower()
    )
    given = example.case.args
    values = [to_matlab(each) for each in given]
    chosen = [k for k, x in enumerate(values) if type_of(x).is_double and _is_matrix(x)]
    if not (is_meant and chosen):
        return None
    arguments = (FromMatlab(as_csc(values[k])) if k in chosen else x for k, x in enumerate(given))
    return replace(example, case=replace(example.case, args=tuple(arguments)))


def unseen_by_handles(examples: Sequence[Example]) -> tuple[str, ...]:
    """The rarities that no call of a returned function had. Empty if none is returned."""
    results = (x for each in examples if not each.run.is_script for x in each.run.outputs.values())
    if not any(map(_holds_handle, results)):
        return ()
    given = (to_matlab(x) for each in examples for call in each.case.calls for x in call.args)
    seen = {kind for value in given for kind, _ in rarities_in(value)}
    return tuple(kind for kind in RARITIES if kind not in seen)


def _holds_handle(value: Value) -> bool:
    return isinstance(value, Handle) or any(map(_holds_handle, contents(value)))


def _is_matrix(array: Value) -> bool:
    return np.ndim(array) == 2 and min(np.shape(array)) > 1


@contextmanager
def watching(program: Program, unit: Unit, examples: Sequence[Example]) -> Iterator[Watcher]:
    """`program` must have been made with probes."""
    with tempfile.TemporaryDirectory(prefix="pyport-") as folder:
        for name, text in sources_of(program).items():
            Path(folder, name).write_text(text, encoding="utf-8")
        file = Path(folder, f"{unit.module.name}.py")
        yield Watcher(file, unit, examples)


class Watcher:
    def __init__(self, file: Path, unit: Unit, examples: Sequence[Example]) -> None:
        self.observations: defaultdict[int, set[Any]] = defaultdict(set)
        self._file, self._unit, self._first = file, unit, examples[0]
        runs = []
        for example in examples:
            runs.append(self._run(example.case, example.run))
            self._keep_observations()
        self._given = dict(zip(unit.named_parameters, self._first.case.args, strict=False))
        self.ran_examples = all(run is not None and not run.error for run in runs)
        is_sound = runs[0] is not None and not runs[0].error
        is_quick = self._first.run.seconds < _SLOWEST_TO_VARY
        self._variations_left = _MOST_VARIATIONS if is_sound and is_quick else 0

    def vectorised(
        self, scalars: Sequence[str], settings: Collection[str]
    ) -> tuple[list[str], list[str]]:
        """Those of `scalars` that give a result for each element when they are arrays.

        First as many as can be arrays at once, and then those that can only be so by themselves.
        What looks like one of the `settings` must show it by itself too.
        """
        together: list[str] = []
        for name in (each for each in scalars if each in self._given):
            if not (together and name in settings) or self._is_followed([name]):
                together += [name] * self._is_followed([*together, name])
        others = (name for name in scalars if name in self._given and name not in together)
        return together, [name for name in others if together and self._is_followed([name])]

    def _is_followed(self, names: Collection[str]) -> bool:
        is_followed = any(self._follows(names, is_row) for is_row in (True, False))
        if is_followed:
            self._keep_observations()
        return is_followed

    def _follows(self, names: Collection[str], is_row: bool) -> bool:
        shape = (1, _TELLING_LENGTH) if is_row else (_TELLING_LENGTH, 1)
        run = self._varied(names, lambda value: np.tile(value, shape))
        if run is None or run.error:
            return False
        before = set(_shapes(self._first.run.outputs))
        shapes = (each for each in _shapes(run.outputs) if each not in before)
        # `1 / x` solves a system for a column, and gives a row.
        return any(_TELLING_LENGTH in (each if is_row else each[:1]) for each in shapes)

    def oriented(self, asked: Sequence[str], vectors: Sequence[str]) -> set[str]:
        """Those that the code refuses when they are turned, alone or with other `vectors`."""
        shapes = {name: np.shape(to_matlab(self._given[name])) for name in vectors}
        alike = [tuple(name for name in vectors if shapes[name] == x) for x in shapes.values()]
        found = set(asked)
        for group in dict.fromkeys([tuple(asked), tuple(vectors), *alike, *zip(asked)]):
            if found.intersection(group):
                run = self._varied(group, np.transpose)
                if not (run and run.error and _is_misuse(run)):
                    found.difference_update(group)
        return found

    def _varied(self, names: Collection[str], change: Callable[[Any], Any]) -> Run | None:
        if self._variations_left <= 0:
            return None
        case = self._first.case
        changed = [
            FromMatlab(change(to_matlab(value))) if name in names else value
            for name, value in self._given.items()
        ]
        arguments = (*changed, *case.args[len(changed) :])
        timeout = min(case.timeout, _PATIENCE * (1 + self._first.run.seconds))
        run = self._run(replace(case, args=arguments, timeout=timeout), self._first.run)
        self._variations_left = self._variations_left - 1 if run else 0
        return run

    def _run(self, case: Case, like: Run) -> Run | None:
        probes.seen.clear()
        folders = tuple(self._unit.module.project.folders[1:])
        try:
            return run_python(Port.of(self._file, self._unit.name, folders), case, like)
        except PyportError:
            return None

    def _keep_observations(self) -> None:
        for site, seen in probes.seen.items():
            self.observations[site] |= seen


def _is_misuse(run: Run) -> bool:
    """Whether the original would raise too, as it would not where the port gives up."""
    return run.error is not None and run.error.message.startswith(_OF_MISUSE)


def _shapes(value: Value) -> Iterator[tuple[int, ...]]:
    if isinstance(value, Mapping):
        for part in value.values():
            yield from _shapes(part)
    elif isinstance(value, np.ndarray):
        yield value.shape
