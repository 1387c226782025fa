"""`pyport check`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click

from pyport.cli import options
from pyport.errors import InputError
from pyport.runs.launch.process import start_early

if TYPE_CHECKING:
    from pyport.compare.verdict import Verdict
    from pyport.runs.case import Case
    from pyport.verify.check import Pair


@click.command()
@click.argument("original", type=options.FILE, metavar="A.m")
@click.argument("port", metavar="B.py[:NAME]")
@options.input_options
@options.call_option
@click.option("--guess-calls", is_flag=True, help="Find arguments for the other returned handles.")
@options.port_options
@options.rule_options
@click.option(
    "--reference",
    type=options.FILE,
    metavar="FILE.mat",
    help="Compare with what `pyport recorder` saved in MATLAB, and start no Octave.",
)
@click.option("--explore", is_flag=True, help="Vary the inputs in search of a mismatch.")
@click.option("--quick", is_flag=True, help="Neither trace a mismatch nor list unreached lines.")
@options.json_option
@options.report_option
def check(
    original: Path,
    port: str,
    *,
    calls: tuple[str, ...],
    guess_calls: bool,
    flatten: bool,
    feed_numpy: bool,
    reference: Path | None,
    explore: bool,
    quick: bool,
    as_json: bool,
    report: Path | None,
    **given: Any,
) -> int:
    """Run a .m file and its port, compare all that they do, and say where they first part.

    In B.py the function named like A.m is the port; B.py:NAME picks another. If A.m is a script,
    B.py is run. Exit status: 0 match, 1 mismatch, 2 could not compare.
    """
    if reference is None:
        start_early()
    elif explore or calls or guess_calls:
        option = "--explore" if explore else "--call" if calls else "--guess-calls"
        raise InputError(f"{option} has to run the original, so it cannot use --reference")

    from pyport.cli.cases import cases_from, original_from
    from pyport.cli.output import deliver, running_users_code
    from pyport.compare.rules import Rules
    from pyport.runs.python import Port
    from pyport.verify.check import Pair

    inputs = cast(options.Inputs, {key: given.pop(key) for key in options.Inputs.__annotations__})
    source = original_from(original, inputs)
    rules = Rules.of(raises=given.pop("raises") or False, **given)
    pair = Pair(source, Port.of(port, original.stem, source.search_path), rules)
    handing = {"flatten": flatten, "feed_numpy": feed_numpy}
    with running_users_code():
        if reference is None:
            cases = cases_from(original, inputs, calls, **handing)
            verdicts = _check_live(pair, cases, quick, explore, guess_calls)
        else:
            verdicts = _check_recording(pair, reference, inputs, handing)
    return deliver(verdicts, f"{original.name} and {Path(port).name}", as_json, report)


def _check_live(
    pair: Pair, cases: list[Case], quick: bool, explore: bool, guess_calls: bool
) -> list[Verdict]:
    from pyport.verify.check import check_cases, check_guessing, with_coverage, with_exploration

    if guess_calls:
        cases, verdicts = check_guessing(pair, cases, locate=not quick)
    else:
        verdicts = check_cases(pair, cases, locate=not quick)
    if explore:
        return with_exploration(pair, cases, verdicts)
    return verdicts if quick else with_coverage(pair, cases, verdicts)


def _check_recording(
    pair: Pair, reference: Path, inputs: options.Inputs, handing: dict[str, Any]
) -> list[Verdict]:
    from pyport.runs.recorder import read_recording
    from pyport.verify.check import check_recorded

    if inputs["args"] or inputs["load"] or inputs["seed"] or inputs["nargout"] is not None:
        raise InputError("a recording holds its own inputs: give them to `pyport recorder` instead")
    return [
        check_recorded(pair, replace(case, timeout=inputs["timeout"], **handing), run)
        for case, run in read_recording(reference, pair.original)
    ]
