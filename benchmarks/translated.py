"""What `pyport port` writes, against Octave; and how it and the translator scale."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.port_and_original import Job, against_octave, ported
from benchmarks.timing import Row, race
from pyport.runs.case import Case, Original
from pyport.runs.python import run_python
from pyport.translate.translation import translate

ORIGINALS = Path(__file__).parent / "originals"
# A small and a large argument for each file. It is ported with the small one.
SIZES = {
    "sorted_by_insertion": (10, 300),
    "brightened": (5, 100),
    "coloured": (4, 100),
    "census": (10, 3000),
    "ledger": (10, 2000),
    "listing": (5, 500),
    "tallied": (10, 500),
    "assembled": (5, 1000),
    "diffused": (4, 100),
    "chained": (5, 1000),
    "relaxed": (3, 30),
    "registered": (10, 1000),
    "applied": (10, 3000),
    "merge_sorted": (8, 500),
    "appended": (10, 10_000),
    "pendulum": (10, 3000),
    "predators": (2, 200),
    "balanced": (1, 5),
}
_MBGD = Path(__file__).parents[1] / "matlab" / "mbgd_linear.m"
_LINEAR = 1 / 1.5


def job_for(name: str, size: int) -> Job:
    return Job(Original(ORIGINALS / f"{name}.m"), str(SIZES[name][0]), str(size))


def measure() -> Iterator[Row]:
    for name, sizes in SIZES.items():
        for size in sizes:
            yield against_octave(job_for(name, size), f"translated `{name}({size})`")
    arguments = "sin(1:1000)', 2 * sin(1:1000)', 0.01, 32, {}".format
    job = Job(Original(_MBGD), arguments(1), arguments(99))
    yield against_octave(job, "translated `mbgd_linear`")
    with tempfile.TemporaryDirectory() as name:
        port, _, _ = ported(job_for("appended", 10), Path(name))
        yield _scaling("appending in a loop", lambda n: run_python(port, Case((n,))), 10_000)
        yield _scaling("translating a script", partial(_translate_lines, Path(name)), 300)


def _scaling(task: str, action: Callable[[int], object], size: int) -> Row:
    large, small = race(partial(action, 10 * size), partial(action, size), repeats=3)
    return Row(f"{task}, {10 * size:,}", f"10 × {size:,}", large, 10 * small, target=_LINEAR)


def _translate_lines(folder: Path, count: int) -> None:
    block = "v{0} = zeros(1, 4);\nfor k = 1:4\nif k > 2, v{0}(k) = k * {0}; end\nend\n"
    (folder / "long.m").write_text("".join(map(block.format, range(count // 4))))
    translate(Original(folder / "long.m"))
