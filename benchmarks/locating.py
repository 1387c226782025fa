"""How often a planted fault is located exactly: `python -m benchmarks.locating [NAME …]`.

Each correct port is mutated one line at a time, and given the faults written out in its
`faults.txt`. Whether a mutant behaves differently is decided by comparing it with the correct port,
and where its fault lies by `twin_lines` or by that file; none of them asks pyport.
"""

from __future__ import annotations

import ast
import dataclasses
import json
import random
import re
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.alike import behave_alike
from benchmarks.mutations import mutations_of
from benchmarks.twin_lines import twin_lines
from benchmarks.written_faults import Fault, written_faults
from pyport.compare.verdict import Verdict
from pyport.limits import DEFAULT_TIMEOUT_SECONDS
from pyport.runs.case import Case, FromMatlab, Original
from pyport.runs.octave import evaluate
from pyport.runs.python import Port
from pyport.verify.check import Pair, check_case

ROOT = Path(__file__).parents[1]
_TIMEOUT_SECONDS = 3.0
_OUR_PAIRS = {
    "mbgd_linear": "[sin(1:23); cos(2 * (1:23))]', (1:23)' / 9, 0.05, 5, 4",
}
# What a hint must speak of to be true of each kind of fault. A hint that merely restores the
# correct line, or states how the values relate without naming a cause, is true of any.
_TRUE_HINTS = {
    "off by one": "Off by one|one too|0-based|by n − 1",
    "operator": "matrix product|// |drops the fractions|Off by one",
    "comparison": "equal values",
    "transpose": "transpose",
    "float32": "float32|needs an integer",
    "function": "np.log|logarithm",
    "default ddof": "n − 1",
    "default axis": "column|along the rows",
    "default order": "column-major",
    "default kind": "ties",
    "default method": "quantiles",
    "dropped copy": "shares its memory",
    "dropped sort": "order",
}
_ONLY_FACTS = (
    "opposite sign|times the original's|same values in|broadcast to|stand one place|wraps round"
)


@dataclass(frozen=True)
class Subject:
    """An original with a correct port. Each side lists its files, the main one first."""

    originals: list[Path]
    ports: list[Path]
    arguments: str

    @property
    def name(self) -> str:
        return self.originals[0].stem


def subjects() -> Iterator[Subject]:
    for file in sorted(ROOT.glob("parity_tests/divergence/planted/*/case.json")):
        case = json.loads(file.read_text())
        original = file.with_name(f"{case['function']}.m")
        yield Subject([original], [file.with_name("right.py")], ", ".join(case["args"]))
    for file in sorted(ROOT.glob("benchmarks/untidy/*/args.txt")):
        folder = file.parent
        originals = sorted(folder.glob("*.m"), key=lambda path: path.stem != folder.name)
        ports = sorted(folder.glob("*.py"), key=lambda path: path.stem != "port")
        yield Subject(originals, ports, file.read_text().strip())
    for name, arguments in _OUR_PAIRS.items():
        yield Subject([ROOT / f"matlab/{name}.m"], [ROOT / f"pyport/ports/{name}.py"], arguments)


def score(subject: Subject, faults: Iterable[Fault]) -> Iterator[tuple[str, str]]:
    """For each fault what became of it, with the details."""
    listed = evaluate(f"listed = pyport_listed({subject.arguments});")["listed"]
    case = Case(tuple(map(FromMatlab, listed.flat)), timeout=_TIMEOUT_SECONDS)
    correct = _check(subject, dataclasses.replace(case, timeout=DEFAULT_TIMEOUT_SECONDS), {})
    if not correct.matches:
        yield "false alarm", f"{subject.name}: {correct}"
        return
    for fault in faults:
        verdict = _check(subject, case, {fault.file: fault.source})
        faulty = fault.source.splitlines()[fault.line - 1].strip()
        details = f"{subject.name}, {fault.file.name}:{fault.line}, {fault.kind}: {faulty}"
        for outcome in _outcomes(verdict, correct, fault):
            yield outcome, f"{details}\nexpected at {sorted(fault.twins)}\n{verdict}"


def mutants(subject: Subject, most: int, seed: int) -> list[Fault]:
    twins = twin_lines(subject.originals, subject.ports)
    planted = [
        Fault(file, found.line, found.source, found.kind, lines, _TRUE_HINTS.get(found.kind, ""))
        for file in subject.ports
        for found in mutations_of(file.read_text())
        if (lines := twins.get((file.name, found.line)))
    ]
    return random.Random(seed).sample(planted, min(most, len(planted)))


def _check(subject: Subject, case: Case, changed: dict[Path, str]) -> Verdict:
    with TemporaryDirectory() as folder:
        for file in subject.ports:
            copy = Path(shutil.copy(file, folder))
            copy.write_text(changed.get(file) or file.read_text())
        port = Port.of(Path(folder, subject.ports[0].name), subject.name)
        return check_case(Pair(Original(subject.originals[0]), port), case)


def _outcomes(verdict: Verdict, correct: Verdict, fault: Fault) -> Iterator[str]:
    if verdict.port is None:
        yield "did not finish"
    elif verdict.outcome != "mismatch":
        is_fault = not behave_alike(correct, verdict.port, 1e-9)
        yield "false pass" if verdict.matches and is_fault else "harmless"
    elif behave_alike(correct, verdict.port, 1e-12):
        yield "false alarm"
    elif (found := verdict.divergence) is None:
        yield from ("fault", "not located")
    else:
        yield "fault"
        is_at_cause = (Path(found.py_file or "").name, found.py_line) == (
            fault.file.name,
            fault.line,
        )
        # These leave their own line's value right, and show only where it is next used.
        is_exact = (Path(found.m_file).name, found.m_line) in fault.twins or (
            fault.kind in ("dropped copy", "float32") and is_at_cause
        )
        span = found.m_range or (0, 0)
        is_within = any(span[0] <= line <= span[1] for _, line in fault.twins)
        yield "exact" if is_exact else "in range" if is_within else "elsewhere"
        if is_exact:
            yield "port's line too" if is_at_cause else "other line of the port"
        if found.hint:
            yield "true hint" if _is_true(found.hint, fault) else "doubtful hint"


def _is_true(hint: str, fault: Fault) -> bool:
    if mend := re.search(r"With `(.*)` for `(.*)`, the", hint):
        correct = ast.unparse(ast.parse(fault.file.read_text()))
        restored = ast.unparse(ast.parse(fault.source)).replace(mend[2], mend[1])
        if restored == correct:
            return True
    return bool(re.search("|".join([_ONLY_FACTS, fault.true_hints or "$^"]), hint))


@click.command()
@click.argument("names", nargs=-1)
@click.option("--most", default=1000, help="Mutants for each port.")
@click.option("--seed", default=0, help="Chooses the mutants, where there are more.")
@click.option("--written/--no-written", default=True, help="Plant the faults in faults.txt too.")
@click.option("--show", multiple=True, help="Print the mutants with this outcome.")
def main(
    names: tuple[str, ...], most: int, seed: int, written: bool, show: tuple[str, ...]
) -> None:
    tally: Counter[str] = Counter()
    for subject in (subject for subject in subjects() if subject.name in names or not names):
        faults = mutants(subject, most, seed)
        faults += written_faults(subject.originals, subject.ports) if written else []
        for outcome, details in score(subject, faults):
            tally[outcome] += 1
            if outcome in show:
                click.echo(f"[{outcome}] {details}\n")
    for outcome in (*sorted(tally), *{"false pass", "false alarm"} - tally.keys()):
        click.echo(f"{tally[outcome]:5}  {outcome}")
    click.echo(f"Located exactly: {tally['exact'] / max(tally['fault'], 1):.1%}")


if __name__ == "__main__":
    main()
