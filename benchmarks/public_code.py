"""Times the translations of other people's files against Octave.

    python -m benchmarks.public_code CASES.json

The list holds objects with a `file`, and optionally `path` (folders to search), `example` (the
arguments to port with, as MATLAB text) and `timed` (those to time). Read the files first: they run
in stock Octave, with no sandbox.
"""

from __future__ import annotations

import json
import statistics
import sys
from collections import Counter
from pathlib import Path

from benchmarks.port_and_original import SLOWEST_ALLOWED, Job, NotTimed, against_octave
from benchmarks.timing import Row
from pyport.errors import PyportError
from pyport.runs.case import Original


def jobs_in(listing: Path) -> list[Job]:
    return [
        Job(
            Original(Path(each["file"]), tuple(map(Path, each.get("path", ())))),
            each.get("example", each.get("timed", "")),
            each.get("timed", each.get("example", "")),
        )
        for each in json.loads(listing.read_text(encoding="utf-8"))
    ]


def described(row: Row) -> str:
    return f"{1 / row.ratio:6.2f}× {row.ours * 1e3:9.3f} ms, Octave {row.theirs * 1e3:9.3f} ms "


def summary(rows: list[Row]) -> str:
    ratios = [row.ours / row.theirs for row in rows]
    worst = min(rows, key=lambda row: row.ratio)
    return (
        f"{len(rows)} files. The port takes {statistics.median(ratios):.2f}× Octave's time at the "
        f"median, and {max(ratios):.1f}× at worst ({worst.task}). "
        f"{sum(row.falls_short for row in rows)} take more than {SLOWEST_ALLOWED}×."
    )


def main() -> None:
    rows, left_out = [], Counter[str]()
    for job in jobs_in(Path(sys.argv[1])):
        try:
            row = against_octave(job, job.original.path.stem)
        except (NotTimed, PyportError) as error:
            left_out[str(error) if isinstance(error, NotTimed) else "pyport refuses it"] += 1
            continue
        rows.append(row)
        print(described(row), job.original.path, flush=True)
    for reason, count in left_out.most_common():
        print(f"{count} left out: {reason}")
    lasting = [row for row in rows if row.theirs >= 1e-3]
    for title, chosen in (("All", rows), ("Those that take Octave 1 ms or more", lasting)):
        print(f"{title}: {summary(chosen) if chosen else 'none.'}")


if __name__ == "__main__":
    main()
