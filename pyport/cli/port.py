"""`pyport port`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click

from pyport.cli import COULD_NOT_COMPARE, options
from pyport.errors import InputError
from pyport.runs.launch.process import start_early

if TYPE_CHECKING:
    from pyport.translate.porting import Destination, Ported

_UNCHECKED = (
    "Nothing was checked: give example inputs with --args, which also makes the port plainer."
)


@click.command()
@click.argument("original", type=click.Path(exists=True, path_type=Path), metavar="A.m|FOLDER")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="Where to write the modules [here].",
)
@options.input_options
@options.call_option
@click.option("--standalone", is_flag=True, help="Copy the helpers that it needs beside the port.")
@click.option("--force", is_flag=True, help="Overwrite files that have been edited.")
@click.option(
    "--general/--no-general",
    default=None,
    help="Also write a general form, for arguments that the port does not assume [if it is short].",
)
@options.json_option
@options.report_option
def port(
    original: Path,
    output: Path,
    *,
    calls: tuple[str, ...],
    standalone: bool,
    force: bool,
    general: bool | None,
    as_json: bool,
    report: Path | None,
    **given: Any,
) -> int:
    """Translate a function or script and what it calls, or a whole folder, and check the result.

    Exit status: 0 if all was translated and no check failed, 1 mismatch, 2 something could not
    be translated or compared.
    """
    if given["args"]:
        start_early()

    from pyport.cli.output import running_users_code
    from pyport.translate.porting import Destination

    with running_users_code():
        destination = Destination(output, standalone, force, general)
        ported = _port(original, destination, cast(options.Inputs, given), calls)
    status = _deliver_json(ported) if as_json else _deliver_text(ported, output)
    if report is not None and ported.verdicts:
        from pyport.report.html import write_report

        write_report(ported.verdicts, report, title=f"{original.name} and its port")
    return status


def _port(
    path: Path, destination: Destination, inputs: options.Inputs, calls: tuple[str, ...]
) -> Ported:
    from pyport.cli.cases import cases_from, original_from
    from pyport.translate.porting import needs_arguments, port_file, port_folder

    if path.is_dir() and (inputs["args"] or calls):
        option = "--args" if inputs["args"] else "--call"
        raise InputError(f"{option} goes with one function, not with a folder")
    cases = cases_from(path, inputs, calls)
    if path.is_dir():
        return port_folder(path, inputs["path"], inputs["encoding"], destination, cases[0])
    original = original_from(path, inputs)
    return port_file(
        original, destination, cases if inputs["args"] or not needs_arguments(original) else []
    )


def _status(ported: Ported) -> int:
    from pyport.compare.verdict import EXIT_STATUS, overall_outcome

    if ported.problems:
        return COULD_NOT_COMPARE
    return EXIT_STATUS[overall_outcome(ported.verdicts)] if ported.verdicts else 0


def _deliver_json(ported: Ported) -> int:
    from pyport.report.as_json import to_json, verdicts_as_data

    data = (
        verdicts_as_data(ported.verdicts)
        if ported.verdicts
        else {"verdict": "error", "notes": [_UNCHECKED]}
    )
    data |= {
        "checked": bool(ported.verdicts),
        "files": list(ported.files),
        "untranslated": ported.problems,
    }
    click.echo(to_json(data | ({"verdict": "error"} if ported.problems else {})))
    return _status(ported)


def _deliver_text(ported: Ported, folder: Path) -> int:
    from pyport.report.terminal import say, show_verdicts

    names = dict.fromkeys(file.relative_to(folder).parts[0] for file in ported.files)
    say(f"Wrote {', '.join(names)} in {folder}")
    if ported.verdicts:
        show_verdicts(ported.verdicts)
    else:
        say(_UNCHECKED, "yellow")
    runs = (verdict.original for verdict in ported.verdicts if verdict.original)
    read = {Path(name) for run in runs for name in run.provenance.files_read}
    if data := sorted(str(path) for path in read if path.is_file()):
        say(f"The port reads {', '.join(data)}: run it from where the original runs.")
    if ported.problems:
        say("Not translated. The port raises NotImplementedError for each of these:", "bold red")
    for problem in ported.problems:
        say(f"  {problem}")
    return _status(ported)
