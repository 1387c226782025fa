"""The CPU time of one warm call of a .m file in stock Octave, and of its translation.

Neither side runs in the harness, whose shims and bookkeeping would slow Octave down and flatter
the port. Each repeats the call for a while, and the best of a few such rounds counts.
"""

from __future__ import annotations

import contextlib
import io
import subprocess
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.timing import Row
from pyport.cli.cases import cases_from
from pyport.runs.boundary import ForPort
from pyport.runs.case import Case, Original
from pyport.runs.launch.locate import environment_for, require_octave
from pyport.runs.octave import run_octave
from pyport.runs.python import Port
from pyport.runs.python.arguments import Arguments, parameters_of
from pyport.runs.run import Run
from pyport.translate.porting import Destination, port_file
from pyport.verify.check import Pair, judge

SLOWEST_ALLOWED = 3
_ROUNDS, _ROUND_SECONDS = 3, 0.02
_TIMER = """\
function pyport_timer()
% The code may change the folder.
report = fullfile(pwd(), 'seconds.txt');
addpath({folders});
given = pyport_listed({arguments});
results = cell(1, {count});
best = Inf;
for attempt = 0:{rounds}
    calls = 0; started = cputime(); taken = 0;
    while taken < {seconds}
        for k = 0:calls, {call}; end
        calls = 2 * calls + 1; taken = cputime() - started;
    end
    best = min(best, taken / calls);
end
save('-ascii', report, 'best');
end

function given = pyport_listed(varargin)
given = varargin;
end

function pyport_apart()
% A script may clear the variables around it.
{name};
end
"""


class NotTimed(Exception):
    """The two sides cannot be set against each other, for the reason given."""


@dataclass(frozen=True)
class Job:
    """A file, the arguments to port it with and those to time it on, as MATLAB text."""

    original: Original
    example: str = ""
    timed: str = ""

    def case(self, arguments: str) -> Case:
        inputs = {"args": (arguments,), "path": self.original.search_path, "timeout": 60}
        rest = {"load": (), "nargout": None, "seed": 0, "encoding": None}
        return cases_from(self.original.path, inputs | rest)[0]  # type: ignore[arg-type]


def against_octave(job: Job, task: str) -> Row:
    with tempfile.TemporaryDirectory() as name:
        port, case, run = ported(job, Path(name))
        theirs = octave_seconds(job, run)
        with loaded(port, case, run) as call:
            try:
                call()
            except (Exception, SystemExit) as error:
                raise NotTimed("the port raises outside the harness") from error
            return Row(task, "Octave", cpu_seconds(call), theirs, target=1 / SLOWEST_ALLOWED)


def ported(job: Job, folder: Path) -> tuple[Port, Case, Run]:
    """The port, and the case to time with the original's Run of it."""
    if "@" in job.timed:
        raise NotTimed("the port would call back into Octave for a handle")
    example, case = job.case(job.example), job.case(job.timed)
    shown, run = run_octave(job.original, example), run_octave(job.original, case)
    if shown.error or run.error:
        raise NotTimed("the original fails")
    # Outside the harness there is no display, and no sandbox for files.
    if run.figures or run.files or run.provenance.files_read:
        raise NotTimed("it uses figures or files")
    files = port_file(job.original, Destination(folder), [example]).files
    port = Port.of(files[0], job.original.path.stem)
    if not judge(Pair(job.original, port), case, run, locate=False).matches:
        raise NotTimed("the port does not match")
    return port, case, run


def octave_seconds(job: Job, run: Run) -> float:
    """`run`, made in the harness, says which files the original needs and how many outputs."""
    octave, quiet = require_octave(), subprocess.DEVNULL
    # Idle threads of BLAS would count as Octave's CPU time.
    environment = environment_for(octave) | {"OPENBLAS_NUM_THREADS": "1"}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pyport_timer.m").write_text(_timer(job, run), encoding="utf-8")
        command = [str(octave), "--norc", "--eval", "pyport_timer"]
        subprocess.run(
            command,
            cwd=folder,
            env=environment,
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            timeout=600,
        )
        try:
            return float(Path(folder, "seconds.txt").read_text())
        except FileNotFoundError:
            raise NotTimed("it does not run in stock Octave") from None


def _timer(job: Job, run: Run) -> str:
    name, count = job.original.path.stem, 0 if run.is_script else len(run.outputs)
    folders = dict.fromkeys(str(Path(source).parent) for source in run.provenance.sources)
    call = "[results{:}] = " * bool(count) + f"{name}(given{{:}})"
    return _TIMER.format(
        folders=", ".join("'" + each.replace("'", "''") + "'" for each in folders),
        arguments=job.timed,
        count=count,
        rounds=_ROUNDS,
        seconds=_ROUND_SECONDS,
        call="pyport_apart()" if run.is_script else call,
        name=name,
    )


@contextlib.contextmanager
def loaded(port: Port, case: Case, run: Run) -> Iterator[Callable[[], object]]:
    """A call of the port that repeats what the original did in `run`."""
    with (
        port.fresh_module(as_main=run.is_script) as module,
        contextlib.chdir(Path.cwd()),
        contextlib.redirect_stdout(io.StringIO()),
        contextlib.redirect_stderr(io.StringIO()),
        warnings.catch_warnings(action="ignore"),
    ):
        load = partial(exec, port.code(), vars(module))
        if run.is_script:
            yield load
            return
        load()
        function = port.function_in(module)
        parameters = parameters_of(function)
        convert = ForPort(keeps_containers=hasattr(function, "takes_matlab_values"))
        count = {"nargout": len(run.outputs)} if parameters.takes_nargout else {}
        yield partial(function, *Arguments(case, parameters, convert).values, **count)


def cpu_seconds(call: Callable[[], object]) -> float:
    best = float("inf")
    for _ in range(_ROUNDS + 1):
        calls, started = 0, time.process_time()
        while (taken := time.process_time() - started) < _ROUND_SECONDS:
            for _ in range(calls + 1):
                call()
            calls = 2 * calls + 1
        best = min(best, taken / calls)
    return best
