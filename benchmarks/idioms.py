"""Times the translation of each line of idioms.txt against Octave, on values of everyday size.

    python -m benchmarks.idioms

A line is a whole function, so nothing faster around it hides a slow builtin.
"""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.port_and_original import Job, against_octave
from benchmarks.public_code import described, summary
from pyport.runs.case import Original

_QUOTED = re.compile(r"(?<=[ ,(\[])'[^']*'")


def jobs(folder: Path) -> Iterator[tuple[str, Job]]:
    _, *lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    values = dict(line.split(" := ") for line in lines if " := " in line)
    for number, body in enumerate(lines[len(values) :]):
        words = re.findall(r"(?<![\w.])\w+", _QUOTED.sub("", body))
        names = [name for name in values if name in words]
        outputs, file = "[y, z]" if "[y, z]" in body else "y", folder / f"idiom{number}.m"
        file.write_text(f"function {outputs} = {file.stem}({', '.join(names)})\n{body}\nend\n")
        arguments = ", ".join(values[name] for name in names)
        yield body, Job(Original(file), arguments, arguments)


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for body, job in jobs(Path(folder)):
            rows.append(against_octave(job, body))
            print(described(rows[-1]), body, flush=True)
    print(summary(rows))


if __name__ == "__main__":
    main()
