"""The options that several commands share. This module imports nothing slow."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict, TypeVar

import click

from pyport.limits import DEFAULT_TIMEOUT_SECONDS

_Command = TypeVar("_Command", bound=Callable[..., Any])

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
OUTPUT_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


class Inputs(TypedDict):
    """The values of `input_options`."""

    args: tuple[str, ...]
    load: tuple[Path, ...]
    nargout: int | None
    seed: int
    path: tuple[Path, ...]
    timeout: float
    encoding: str | None


def _together(*options: Callable[[Any], Any]) -> Callable[[_Command], _Command]:
    def apply(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


def _limits(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> Any:
    try:
        return {text.rpartition("=")[0]: float(text.rpartition("=")[2]) for text in given}
    except ValueError:
        raise click.BadParameter("give a number, or NAME=number") from None


def _renamings(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> Any:
    if not all(text.count("=") == 1 for text in given):
        raise click.BadParameter("give MATLAB_NAME=PYTHON_NAME")
    return dict(text.split("=") for text in given)


timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    default=DEFAULT_TIMEOUT_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="The time allowed to either side.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
report_option = click.option(
    "--report", type=OUTPUT_FILE, metavar="FILE.html", help="Write an offline HTML report."
)

input_options = _together(
    click.option(
        "--args",
        multiple=True,
        metavar="LIST",
        help='A MATLAB argument list, such as "X, y, 0.01". Repeat it for more cases.',
    ),
    click.option(
        "--load",
        type=FILE,
        multiple=True,
        help="Variables for --args, from a .mat or .npz file or a table of numbers.",
    ),
    click.option(
        "--nargout", type=click.IntRange(min=0), metavar="N", help="Outputs to ask for [all]."
    ),
    click.option(
        "--seed",
        type=click.IntRange(0, 2**32 - 1),
        default=0,
        metavar="S",
        help="Start both sides as after rng(S) [0, as a new MATLAB].",
    ),
    click.option(
        "--path",
        type=click.Path(exists=True, file_okay=False, path_type=Path, resolve_path=True),
        multiple=True,
        help="Another folder to search for code and data. Repeatable.",
    ),
    timeout_option,
    click.option("--encoding", metavar="NAME", help="That of the .m files and tables [detected]."),
)

call_option = click.option(
    "--call",
    "calls",
    multiple=True,
    metavar="CALL",
    help='Compare what a returned function handle gives, such as "model.f(0.5)". Repeatable.',
)

port_options = _together(
    click.option("--flatten", is_flag=True, help="Hand vectors to the port as 1-D arrays."),
    click.option("--feed-numpy", is_flag=True, help="Feed np.random from MATLAB's stream."),
)

rule_options = _together(
    click.option(
        "--rtol",
        multiple=True,
        callback=_limits,
        metavar="[NAME=]X",
        help="The relative tolerance, for one output or all [1e-10; single 1e-5].",
    ),
    click.option(
        "--atol", multiple=True, callback=_limits, metavar="[NAME=]X", help="An absolute one [0]."
    ),
    click.option(
        "--ignore", multiple=True, metavar="NAMES", help="Leave out outputs or variables."
    ),
    click.option(
        "--skip", multiple=True, metavar="WHAT", help="Leave out text, figures, files or draws."
    ),
    click.option("--zero-based", multiple=True, metavar="NAMES", help="These count from 0."),
    click.option(
        "--any-sign", multiple=True, metavar="NAMES", help="Their columns may be negated."
    ),
    click.option(
        "--any-order",
        multiple=True,
        metavar="NAMES",
        help="The first may be in any order, and the columns of the rest follow it: D,V.",
    ),
    click.option(
        "--rename",
        multiple=True,
        callback=_renamings,
        metavar="M=PY",
        help="The port's name for a script's variable.",
    ),
    click.option(
        "--raises",
        is_flag=False,
        flag_value=".*",
        metavar="[PATTERN]",
        help="Both sides must raise, with messages that contain PATTERN if given.",
    ),
)
