"""The functions behind `pyport.check`, `pyport.check_many` and `pyport.run`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypedDict, Unpack

from pyport.compare.rules import Limits, Names, Rules
from pyport.compare.verdict import Verdict
from pyport.errors import InputError, PyportError
from pyport.runs.case import Case, HandleCall, Original, is_matlab_file
from pyport.runs.octave import run_octave
from pyport.runs.python import Port, run_python
from pyport.runs.python.port import PortLike
from pyport.runs.run import Run
from pyport.verify.check import (
    Pair,
    check_case,
    check_cases,
    check_guessing,
    check_recorded,
    could_not_compare,
    with_exploration,
)

PathLike: TypeAlias = str | os.PathLike[str]


class CaseOptions(TypedDict, total=False):
    nargout: int | None
    seed: int
    permutations: Sequence[Any]
    timeout: float
    flatten: bool
    feed_numpy: bool
    calls: Sequence[tuple[Any, ...]]


class RunOptions(CaseOptions, total=False):
    path: PathLike | Iterable[PathLike]
    encoding: str | None


class RuleOptions(TypedDict, total=False):
    rtol: Limits
    atol: Limits
    ignore: Names
    skip: Names
    zero_based: Names
    any_sign: Names
    any_order: Names
    rename: Mapping[str, str] | None
    raises: bool | str


class Options(RunOptions, RuleOptions, total=False):
    """Every option of a check. docs/reference.md describes each."""


def check(
    original: PathLike,
    port: PortLike,
    /,
    *args: Any,
    reference: PathLike | None = None,
    locate: bool = True,
    explore: bool = False,
    guess_calls: bool = False,
    **options: Unpack[Options],
) -> Verdict:
    """Run a .m file and its port on the same arguments, and compare all that they do.

    Args:
        original: The .m function or script.
        port: A function, `"file.py"` or `"file.py:name"`.
        args: The arguments for both sides.
        reference: A file saved by `pyport recorder` in MATLAB, to use in place of Octave.
        locate: On a mismatch, trace both sides to find where they first part.
        explore: If they match, vary the arguments in search of some on which they do not.
        guess_calls: Find arguments for each returned handle that `calls` does not name.

    Returns:
        The Verdict, which is true only for a match. Printing it gives the report.
    """
    pair, case = pair_from(original, port, options), case_from(args, options)
    if reference is None:
        if guess_calls:
            (case,), (verdict,) = check_guessing(pair, [case], locate=locate)
        else:
            verdict = check_case(pair, case, locate=locate)
        return with_exploration(pair, [case], [verdict])[-1] if explore else verdict
    if explore or case.calls or guess_calls:
        option = "explore" if explore else "calls" if case.calls else "guess_calls"
        raise InputError(f"{option} has to run the original, so it cannot use a reference")
    from pyport.runs.recorder import recorded_run

    try:
        return check_recorded(pair, case, recorded_run(Path(reference), pair.original, case))
    except PyportError as error:
        return could_not_compare(error)


def check_many(
    original: PathLike,
    port: PortLike,
    cases: Iterable[tuple[Any, ...]],
    /,
    *,
    locate: bool = True,
    **options: Unpack[Options],
) -> Verdicts:
    """As `check` for each tuple of arguments in `cases`, but much faster than a loop."""
    listed = list(cases)
    if not listed or not all(isinstance(args, tuple) for args in listed):
        raise InputError("cases must hold at least one tuple of arguments, and only tuples")
    numbered = [case_from(args, options, f"case {k + 1}") for k, args in enumerate(listed)]
    return Verdicts(check_cases(pair_from(original, port, options), numbered, locate=locate))


class Verdicts(list[Verdict]):
    """One Verdict for each case. Like a Verdict, it is true only if all match."""

    def __bool__(self) -> bool:
        return all(self)


def run(file: PathLike, /, *args: Any, **options: Unpack[RunOptions]) -> Run:
    """Run one side, a .m or a .py file, as a check would. `Run.error` holds what it raised."""
    _refuse_unknown(options, RunOptions.__optional_keys__)
    case, folders = case_from(args, options), _folders(options)
    if is_matlab_file(file):
        return run_octave(Original(Path(file), folders, options.get("encoding")), case)
    return run_python(Port.of(file, search_path=folders), case)


def pair_from(original: PathLike, port: PortLike, options: Options) -> Pair:
    _refuse_unknown(options, Options.__optional_keys__)
    source = Original(Path(original), _folders(options), options.get("encoding"))
    rules = Rules.of(**_subset(options, RuleOptions.__optional_keys__))
    return Pair(source, Port.of(port, source.path.stem, source.search_path), rules)


def case_from(args: tuple[Any, ...], options: CaseOptions, label: str = "") -> Case:
    given = _subset(options, CaseOptions.__optional_keys__)
    listed = given.pop("calls", ())
    if not all(isinstance(call, tuple) and call for call in listed):
        raise InputError('each call must be a tuple of a handle and its arguments: ("f", 0.5)')
    calls = tuple(HandleCall(call[0], call[1:]) for call in listed)
    return Case(args, label=label, calls=calls, **given)


def _subset(options: Mapping[str, Any], names: frozenset[str]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name in names}


def _refuse_unknown(options: Mapping[str, Any], known: frozenset[str]) -> None:
    for name in options.keys() - known:
        raise InputError(f"there is no option {name!r}; there are {', '.join(sorted(known))}")


def _folders(options: RunOptions) -> tuple[Path, ...]:
    given = options.get("path", ())
    listed = [given] if isinstance(given, str | os.PathLike) else given
    return tuple(Path(folder).absolute() for folder in listed)
