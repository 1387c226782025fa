"""A Verdict in words: what the terminal, pytest and `print(verdict)` all show."""

from __future__ import annotations

import itertools
import os
import re
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from pyport.compare.verdict import Agreement, Divergence, Element, Exploration, Finding, Verdict
    from pyport.runs.run import Location

HEADLINES = {"match": "MATCH", "mismatch": "MISMATCH", "error": "COULD NOT COMPARE"}
_MOST_FINDINGS = 12
_MOST_ALIKE = 2
_MOST_NAMES = 8


class Line(NamedTuple):
    text: str
    role: Literal["match", "mismatch", "error", "heading", "plain", "hint", "aside"] = "plain"


def describe(verdict: Verdict) -> Iterator[Line]:
    case = f"  ({verdict.case})" if verdict.case else ""
    yield Line(f"{HEADLINES[verdict.outcome]}{case}", verdict.outcome)
    shown = list(itertools.islice(_varied(verdict.findings), _MOST_FINDINGS))
    for finding in shown:
        yield from _finding(finding)
    if more := len(verdict.findings) - len(shown):
        yield Line(f"  … and {more} more")
    if verdict.divergence is not None:
        yield from _divergence(verdict.divergence)
    faulted = set(map(_short_name, verdict.findings))
    if whole := [item for item in verdict.agreements if _short_name(item) not in faulted]:
        yield Line(f"  Agree: {summarize(whole)}", "plain" if verdict else "aside")
    if verdict.loosened:
        yield Line(f"  Loosened by you: {'; '.join(verdict.loosened)}", "hint")
    yield from (Line(f"  {note}", "aside") for note in verdict.notes)
    if verdict.exploration is not None:
        yield from _exploration(verdict.exploration)
    if verdict.unreached:
        yield from _unreached(verdict.unreached)


def _unreached(locations: Sequence[Location]) -> Iterator[Line]:
    by_file = itertools.groupby(locations, lambda location: location.file)
    files = [line_ranges(list(group)) for _, group in by_file]
    if len(files) == 1:
        yield Line(f"  Never reached: {files[0]}", "hint")
    else:
        yield Line("  Never reached:", "hint")
        yield from (Line(f"    {each}", "hint") for each in files)


def summarize(agreements: Sequence[Agreement]) -> str:
    by_aspect: dict[str, dict[str, None]] = {}
    for item in agreements:
        name = f"{item.entries} random draws" if item.aspect == "draws" else _short_name(item)
        by_aspect.setdefault(item.aspect, {})[name] = None
    names = [
        f"{len(group)} {aspect}s" if len(group) > _MOST_NAMES else ", ".join(group)
        for aspect, group in by_aspect.items()
    ]
    details = [f"largest relative error {max(item.largest_error for item in agreements):.2g}"]
    if excused := sum(item.excused for item in agreements):
        details.append(f"{excused} near zero or on a rounding edge excused as measured noise")
    return f"{', '.join(names)} ({'; '.join(details)})"


def line_ranges(locations: Sequence[Location]) -> str:
    """Such as `f.m: 3, 7-9; g.m: 12`."""
    described = []
    for file, group in itertools.groupby(locations, lambda location: location.file):
        lines = enumerate(sorted(location.line for location in group))
        runs = ([line for _, line in run] for _, run in itertools.groupby(lines, _run_number))
        spans = (f"{run[0]}-{run[-1]}" if len(run) > 1 else f"{run[0]}" for run in runs)
        described.append(f"{short_path(file)}: {', '.join(spans)}")
    return "; ".join(described)


def short_path(path: str) -> str:
    relative = os.path.relpath(path)
    return path if relative.startswith("..") else relative


def printable(text: str) -> str:
    """`text` with its control characters spelt out, so that they cannot drive a terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def _varied(findings: Sequence[Finding]) -> Iterator[Finding]:
    """Without the repeats of one fault in each element of a cell or struct array."""
    seen: Counter[str] = Counter()
    for finding in findings:
        seen[kind := re.sub(r"[({][\d,]+[)}]", "", finding.subject)] += 1
        if seen[kind] <= _MOST_ALIKE:
            yield finding


def _run_number(numbered: tuple[int, int]) -> int:
    return numbered[1] - numbered[0]


def _short_name(result: Agreement | Finding) -> str:
    stops = {"value": ".({", "figure": ",", "file": ","}.get(result.aspect, "")
    return "".join(itertools.takewhile(lambda c: c not in stops, result.subject))


def _finding(finding: Finding) -> Iterator[Line]:
    limit = "" if finding.limit is None else f" (limit {finding.limit:g})"
    subject = f"{finding.subject}: " if finding.subject else ""
    yield Line(f"  {subject}{finding.message}{limit}")
    if finding.first is not None:
        is_only = finding.worst == finding.first
        yield _element("" if is_only else "first ", finding.first)
        if finding.worst is not None and not is_only:
            yield _element("worst ", finding.worst)
    if finding.hint:
        yield Line(f"    Hint: {finding.hint}", "hint")


def _element(label: str, element: Element) -> Line:
    return Line(
        f"    {label}original {element.matlab_index} = {element.original}, "
        f"port {element.python_index} = {element.port}, relative error {element.error:.2g}"
    )


def _divergence(at: Divergence) -> Iterator[Line]:
    where = "They first part somewhere in this range" if at.m_range else "They first part here"
    details = [f"at {at.variable}" if at.variable else "", at.iteration or ""]
    yield Line(f"  {', '.join([where, *filter(None, details)])}:", "heading")
    places = [(_place(at.m_file, at.m_line, at.m_range), at.m_source)]
    if at.py_file and at.py_line:
        places.append((_place(at.py_file, at.py_line, at.py_range), at.py_source or ""))
    width = max(len(place) for place, _ in places)
    for place, source in places:
        for number, line in enumerate(source.strip().splitlines() or [""]):
            yield Line(f"    {'' if number else place:{width}}  {line}")
    if at.message:
        yield Line(f"    {at.message}")
    if at.original is not None:
        yield Line(f"    original  {at.original}")
    if at.port is not None:
        yield Line(f"    port      {at.port}")
    if at.agreeing_operands:
        yield Line(f"    still agreeing: {', '.join(at.agreeing_operands)}", "aside")
    if at.hint:
        yield Line(f"    Hint: {at.hint}", "hint")


def _exploration(found: Exploration) -> Iterator[Line]:
    counts = f"  Explored {found.tried} inputs, of which the original accepted {found.accepted}."
    yield Line(counts, "plain" if found.accepted else "hint")
    if found.unfinished:
        yield Line(f"  On {found.unfinished} of them the port did not finish in time.", "hint")
    if found.args is not None and found.test is not None:
        quoted = shlex.quote(found.args) if set(found.args) & set('"$`\\!') else f'"{found.args}"'
        seed = f" --seed {found.seed}" if found.seed else ""
        yield Line(f"  To repeat this one:  --args {quoted}{seed}", "heading")
        yield Line("  Or, as a test:", "heading")
        yield from map(Line, found.test.splitlines())


def _place(file: str, line: int, span: tuple[int, int] | None) -> str:
    lines = f"{span[0]}-{span[1]}" if span and span[0] < span[1] else line
    return f"{short_path(file)}:{lines}"
