"""Kills Octave or Python at random moments: `python -m benchmarks.faults [RUNS] [SEED]`.

Each run records a reference and checks a wrong port. None may pass, hang, damage the reference, or
leave a process or a file behind. It reads /proc, so it needs Linux.
"""

import contextlib
import itertools
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pyport.errors import PyportError
from pyport.runs.case import Case, Original
from pyport.runs.references import load_reference
from pyport.runs.scratch import IN_MEMORY

FILES = {
    "f.m": """function y = f(x)
y = x;
for k = 1:200
    y = y + rand() / k;
end
fid = fopen('log.txt', 'w'); fprintf(fid, 'done'); fclose(fid);
end
""",
    "test_f.py": """import numpy as np
from pyport.compat import rand
def wrong(x):
    with open("log.txt", "w") as log:
        log.write("done")
    for k in range(1, 201):
        x = x + rand() / (k + 99 * (k == 199))
    return x
def test_f(parity):
    parity("f.m", wrong, np.arange(2000.0))
""",
}
COMMAND = [sys.executable, "-m", "pytest", "-q", "--parity-record", "-p", "no:cacheprovider"]
VICTIMS = ("Octave killed", "Python killed", "Ctrl-C")
PATIENCE_SECONDS = 60
SHARE_IN_START_UP = 0.1


@dataclass
class Pace:
    """The seconds until Octave appears and from then until it ends, in the last unstruck run."""

    start_up: float = PATIENCE_SECONDS
    work: float = PATIENCE_SECONDS


def processes_using(scratch: Path) -> dict[int, bytes]:
    """The command line of each process whose temporary folder lies in `scratch`."""
    found = {}
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if f"TMPDIR={scratch}".encode() in (entry / "environ").read_bytes():
                found[int(entry.name)] = (entry / "cmdline").read_bytes()
    return found


def octaves_using(scratch: Path) -> list[int]:
    return [id_ for id_, line in processes_using(scratch).items() if b"octave-cli" in line]


def seconds_until(condition: Callable[[], object], limit: float) -> float:
    started = time.monotonic()
    while (left := started + limit - time.monotonic()) > 0 and not condition():
        time.sleep(min(left, 0.05))
    return time.monotonic() - started


def strike(python: subprocess.Popen, scratch: Path, victim: str, when: float, pace: Pace) -> bool:
    """`when` runs from -1 to 0 over the start-up, and on to 1 over the work with Octave."""
    if when < 0:
        time.sleep((1 + when) * pace.start_up)
    else:
        start_up = seconds_until(lambda: octaves_using(scratch), PATIENCE_SECONDS)
        work = seconds_until(lambda: not octaves_using(scratch), when * pace.work)
        if not (octaves := octaves_using(scratch)):
            pace.start_up, pace.work = start_up, work
            return False
    if victim == "Octave killed":
        with contextlib.suppress(ProcessLookupError):
            os.kill(octaves[0], signal.SIGKILL)
    else:
        python.send_signal(signal.SIGKILL if victim == "Python killed" else signal.SIGINT)
    return True


def one_run(project: Path, victim: str, when: float, pace: Pace) -> tuple[bool, list[str]]:
    """Whether the strike landed, and the faults. A run with faults shows what it printed."""
    scratch = Path(tempfile.mkdtemp(dir=project.parent))
    environment, log = os.environ | {"TMPDIR": str(scratch)}, project.parent / "log"
    with (
        log.open("w") as printed,
        subprocess.Popen(
            COMMAND, cwd=project, env=environment, stdout=printed, stderr=printed
        ) as python,
    ):
        was_struck = strike(python, scratch, victim, when, pace)
        try:
            faults = ["false pass"] * (python.wait(PATIENCE_SECONDS) == 0)
        except subprocess.TimeoutExpired:
            # pytest answers this signal with the stack of each thread.
            python.send_signal(signal.SIGABRT)
            faults = ["hang"]
    faults += leftovers(project, scratch, python.pid) + damage(project)
    if faults:
        print(f"{victim} at {when:.2f}: {faults}", log.read_text(), sep="\n", file=sys.stderr)
    return was_struck, faults


def leftovers(project: Path, scratch: Path, python: int) -> list[str]:
    seconds_until(lambda: not processes_using(scratch), 10)
    faults = ["orphan process"] * bool(processes_using(scratch))
    in_memory = Path(IN_MEMORY or scratch).glob(f"pyport-*-{python}-*")
    faults += [f"stray {path.name}" for path in {*scratch.iterdir(), *in_memory}]
    for path in project.rglob("*"):
        if path.is_file() and path.name not in FILES and path.suffix not in (".zip", ".pyc"):
            faults.append(f"stray {path.suffix} in the project")
            path.unlink()
    return faults


def damage(project: Path) -> list[str]:
    try:
        (reference,) = project.rglob("*.zip")
        load_reference(reference, Original(project / "f.m"), Case((np.arange(2000.0),)))
    except (ValueError, PyportError):
        return ["damaged reference"]
    return []


def main(runs: int = 200, seed: int = 0) -> None:
    # In a background job the runs would inherit an ignored Ctrl-C, and never feel it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    chance, tally, pace = random.Random(seed), Counter(), Pace()
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder, "project")
        project.mkdir()
        for name, text in FILES.items():
            (project / name).write_text(text)
        # The first run fills the caches, and the second sets the pace.
        subprocess.run(COMMAND, cwd=project, capture_output=True)
        tally.update(one_run(project, "Ctrl-C", 1, pace)[1])
        print(f"Octave appears after {pace.start_up:.1f} s and works for {pace.work:.1f} s")
        for victim in itertools.islice(itertools.cycle(VICTIMS), runs):
            is_early = victim != "Octave killed" and chance.random() < SHARE_IN_START_UP
            was_struck = False
            while not was_struck:
                was_struck, faults = one_run(project, victim, chance.random() - is_early, pace)
                tally.update(faults)
            tally[f"clean after {victim}{' in start-up' * is_early}"] += not faults
    print(*(f"{count} {what}" for what, count in sorted(tally.items())), sep="\n")
    sys.exit(any(not what.startswith("clean") for what in tally))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
