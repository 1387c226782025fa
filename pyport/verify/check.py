"""One check: run both sides, compare, and look closer where they differ."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from pyport.compare.rules import Rules
from pyport.compare.runs import compare_runs
from pyport.compare.verdict import Finding, Verdict
from pyport.errors import PyportError
from pyport.runs.case import Case, Original
from pyport.runs.octave import run_octave, start_octave
from pyport.runs.python import Port, run_python
from pyport.runs.run import Noise, Run
from pyport.verify.coverage import unreached_lines
from pyport.verify.guessed_calls import with_guessed_calls
from pyport.verify.noise import measurements

# Enough to spread the cost of a round trip, and few enough that one endless case wastes little.
_CASES_PER_TRIP = 50


@dataclass(frozen=True)
class Pair:
    """An original, its port, and the rules under which they are compared."""

    original: Original
    port: Port
    rules: Rules = field(default_factory=Rules)


def check_case(
    pair: Pair, case: Case, *, locate: bool = True, noise: Noise | None = None
) -> Verdict:
    """Run both sides now. With `locate`, a mismatch says where they first part."""
    try:
        return judge(pair, case, replace(run_octave(pair.original, case), noise=noise), locate)
    except PyportError as error:
        return could_not_compare(error, case.label)


def check_cases(pair: Pair, cases: Sequence[Case], *, locate: bool = True) -> list[Verdict]:
    """As `check_case` for each, in few round trips. Only the first mismatch is located."""
    verdicts: list[Verdict] = []
    with closing(_runs_of(pair.original, cases)) as runs:
        for case, run in zip(cases, runs, strict=True):
            try:
                verdict = judge(pair, case, run or run_octave(pair.original, case), locate)
            except PyportError as error:
                verdict = could_not_compare(error, case.label)
            verdicts.append(verdict)
            locate = locate and verdict.outcome != "mismatch"
    return verdicts


def check_guessing(
    pair: Pair, cases: Sequence[Case], *, locate: bool = True
) -> tuple[list[Case], list[Verdict]]:
    """The cases, with calls guessed for returned handles, and the `check_case` of each."""
    made, verdicts = list(cases), []
    for position, case in enumerate(cases):
        try:
            run = run_octave(pair.original, case)
            made[position], run = with_guessed_calls(pair.original, case, run)
            verdicts.append(judge(pair, made[position], run, locate))
        except PyportError as error:
            verdicts.append(could_not_compare(error, case.label))
    return made, verdicts


def check_recorded(pair: Pair, case: Case, recorded: Run) -> Verdict:
    """Run only the port, against a Run of the original that was made earlier."""
    try:
        port = run_python(pair.port, case, recorded)
        return _hinted(compare_runs(recorded, port, pair.rules, case.label))
    except PyportError as error:
        return could_not_compare(error, case.label, recorded)


def with_exploration(pair: Pair, cases: Sequence[Case], verdicts: list[Verdict]) -> list[Verdict]:
    """`verdicts`, and after them that on a like input that mismatches, if one can be found."""
    from pyport.verify.explore import explore

    if not all(verdicts):
        noted = _noted(verdicts[-1], "Nothing was explored, since the given inputs do not match.")
        return with_coverage(pair, cases, [*verdicts[:-1], noted])
    explored = explore(pair, cases, verdicts[-1])
    return [*verdicts[:-1], explored] if explored.matches else [*verdicts, explored]


def with_coverage(pair: Pair, cases: Sequence[Case], verdicts: list[Verdict]) -> list[Verdict]:
    """`verdicts`, the last of which now lists the lines that none of the cases reached."""
    ran = [case for case, verdict in zip(cases, verdicts, strict=True) if verdict.original]
    try:
        last = replace(verdicts[-1], unreached=unreached_lines(pair.original, ran) if ran else None)
    except PyportError as error:
        last = _noted(verdicts[-1], f"Could not tell which lines were reached: {error}")
    return [*verdicts[:-1], last]


def could_not_compare(error: PyportError, case: str = "", original: Run | None = None) -> Verdict:
    return Verdict((Finding("run", "", str(error), "error"),), case=case, original=original)


def _noted(verdict: Verdict, note: str) -> Verdict:
    return replace(verdict, notes=(*verdict.notes, note))


def _runs_of(original: Original, cases: Sequence[Case]) -> Generator[Run | None, None, None]:
    """Each case's Run, with Octave one batch ahead; None if it must be run alone."""
    if len(cases) == 1:
        yield None
        return
    starts = range(0, len(cases), _CASES_PER_TRIP)
    batches = [cases[start : start + _CASES_PER_TRIP] for start in starts]
    ahead = start_octave(original, batches[0]) if batches else None
    try:
        for batch, following in zip_longest(batches, batches[1:]):
            assert ahead is not None
            current, ahead = ahead, start_octave(original, following) if following else None
            try:
                yield from current.runs()
            except PyportError:
                yield from [None] * len(batch)
    finally:
        if ahead is not None:
            ahead.abandon()


def judge(pair: Pair, case: Case, original: Run, locate: bool) -> Verdict:
    """Run the port, and compare it with `original`, a Run that Octave has just made."""
    try:
        port = run_python(pair.port, case, original)
    except PyportError as error:
        return could_not_compare(error, case.label, original)
    verdict = compare_runs(original, port, pair.rules, case.label)
    if any(finding.may_be_noise or finding.first for finding in verdict.findings):
        for noise in measurements(pair.original, case, original):
            verdict = compare_runs(replace(original, noise=noise), port, pair.rules, case.label)
            if verdict.matches or not all(finding.may_be_noise for finding in verdict.findings):
                break
    if locate and verdict.outcome == "mismatch":
        return _located(pair, case, verdict)
    return verdict


def _hinted(verdict: Verdict) -> Verdict:
    """Where there can be no trace, the outputs alone may still show the cause."""
    if verdict.outcome != "mismatch":
        return verdict
    from pyport.compare.hints import with_hints

    return with_hints(verdict)


def _located(pair: Pair, case: Case, verdict: Verdict) -> Verdict:
    from pyport.verify.divergence import with_divergence

    try:
        return with_divergence(pair.original, pair.port, case, verdict, pair.rules)
    except PyportError as error:
        return _noted(_hinted(verdict), f"Could not trace the two sides: {error}")
