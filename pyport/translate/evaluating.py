"""Running the examples once more, to learn which texts each `eval` runs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pyport.errors import PyportError
from pyport.runs.case import Original
from pyport.runs.octave import Instrument, run_octave_many
from pyport.syntax import Source, nodes, read_source, walk
from pyport.syntax.edits import Edit, apply_edits
from pyport.translate.reading.seen_evals import Evaluated, SeenText, evaluated_code
from pyport.translate.watching import Example


def evaluated_texts(original: Original, examples: Sequence[Example]) -> dict[Path, Evaluated]:
    files = {file for example in examples for file in example.run.provenance.sources}
    if not any(_has_eval(file, original.encoding) for file in files):
        return {}
    instrument = Instrument(_with_notes, "pyport_evaluated", collect="pyport_evaluated")
    found: defaultdict[Path, Evaluated] = defaultdict(dict)
    with suppress(PyportError):
        for run in run_octave_many(original, [example.case for example in examples], instrument):
            paths = list(map(Path, run.provenance.sources))
            for file, offset, text, variables in () if run.trace is None else run.trace:
                seen = found[paths[int(file.item()) - 1]].setdefault(int(offset.item()) - 1, [])
                seen.append(SeenText(text, frozenset(variables.flat)))
    return found


def _has_eval(file: str, encoding: str | None) -> bool:
    with suppress(PyportError):
        return b"eval" in Path(file).read_bytes() and any(_codes(read_source(file, encoding)))
    return False


def _codes(source: Source) -> Iterator[nodes.Expression]:
    return filter(None, map(evaluated_code, walk(source.tree)))


def _with_notes(source: Source, file_index: int) -> str:
    edits: list[Edit] = []
    for code in _codes(source):
        closing = f", {file_index + 1}, {code.start + 1})"
        edits += (
            Edit(code.start, code.start, "pyport_evaluated("),
            Edit(code.end, code.end, closing),
        )
    return apply_edits(source.text, edits)
