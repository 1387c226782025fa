"""Running an original, or a snippet, under Octave."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from pyport.errors import InputError, UnsupportedError
from pyport.limits import DEFAULT_TIMEOUT_SECONDS
from pyport.runs import values
from pyport.runs.boundary import to_matlab
from pyport.runs.case import Case, FromMatlab, HandleCall, Original
from pyport.runs.files import Sandbox
from pyport.runs.octave.dependencies import words_of
from pyport.runs.octave.program import Program, Recipe, Rewrite, as_wide_as_plain, program_for
from pyport.runs.octave.questions import Questions
from pyport.runs.octave.results import ResultReader, output_names
from pyport.runs.octave.session import Session, shared_session
from pyport.runs.octave.staging import Stage, stage_for
from pyport.runs.octave.underway import Steps, Underway
from pyport.runs.run import Run
from pyport.runs.values import Array, Handle, Value, cell
from pyport.syntax import Source
from pyport.syntax.rewrite import ValueKind


@dataclass(frozen=True, eq=False)
class Instrument:
    """A change to the text of every file of a run, and the Octave functions that serve it.

    `rewrite` keeps line numbers, and is given each file with its position in `Provenance.sources`.
    It keys the cache of programs, so equal rewrites should compare equal. Octave calls
    `start(start_argument)` before each case; what `collect()` returns after it is `Run.trace`.
    """

    rewrite: Rewrite | None = None
    start: str = ""
    start_argument: Value = ""
    collect: str = ""


_PLAIN = Instrument()


def run_octave(original: Original, case: Case, instrument: Instrument | None = None) -> Run:
    """Run `original` on `case`. An error in the user's code is part of the Run, not raised."""
    return run_octave_many(original, [case], instrument)[0]


def run_octave_many(
    original: Original, cases: Sequence[Case], instrument: Instrument | None = None
) -> list[Run]:
    """As `run_octave`, in one round trip. The longest timeout of the cases covers them all."""
    return start_octave(original, cases, instrument).runs()


def start_octave(
    original: Original, cases: Sequence[Case], instrument: Instrument | None = None
) -> Underway:
    """As `run_octave_many`, but return while Octave works."""
    instrument = instrument or _PLAIN
    recipe = Recipe(original.path, original.folders, original.encoding, instrument.rewrite)
    return Underway(_steps(recipe, cases, instrument))


def evaluate(
    code: str,
    variables: Mapping[str, Value] | None = None,
    *,
    folders: Sequence[Path] = (),
    encoding: str | None = None,
    seed: int = 0,
    timeout: float = DEFAULT_TIMEOUT_SECONDS,
) -> dict[str, Value]:
    """The variables that MATLAB `code` leaves; `InputError` if it raises."""
    run = run_snippet(code, variables, folders, encoding, seed, timeout)
    return dict(run.outputs)


def run_snippet(
    code: str,
    variables: Mapping[str, Value] | None,
    folders: Sequence[Path],
    encoding: str | None = None,
    seed: int = 0,
    timeout: float = DEFAULT_TIMEOUT_SECONDS,
) -> Run:
    """Like `evaluate`, with all else that the code does."""
    here = folders[0] if folders else Path(__file__).parent
    recipe = Recipe(here / "expression.m", tuple(folders) or (here,), encoding, snippet=code)
    given = {name: to_matlab(value) for name, value in (variables or {}).items()}
    case = Case((FromMatlab(given),), seed=seed, timeout=timeout)
    (run,) = Underway(_steps(recipe, [case], _PLAIN)).runs()
    if run.error is not None:
        raise InputError(run.error.message)
    return run


def _steps(recipe: Recipe, cases: Sequence[Case], instrument: Instrument) -> Steps:
    arguments = [cell(map(to_matlab, case.args)) for case in cases]
    called_with = [cell(map(to_matlab, call.args)) for case in cases for call in case.calls]
    nested = [item for row in (*arguments, *called_with) for item in _all_within(row)]
    tagged = list(filter(values.needs_tag, nested))
    if given := frozenset(_kinds_of_text(nested)):
        recipe = replace(recipe, given_text=given)
    for handle in tagged:
        for name in words_of(handle.text) if isinstance(handle, Handle) else ():
            recipe = recipe.with_name(name)
    program = program_for(as_wide_as_plain(recipe))
    if program.has_lasting_effects and len(cases) > 1:
        runs = []
        for case in cases:
            runs += yield from _steps(recipe, [case], instrument)
        return runs
    if program.entry.tree.is_script and recipe.snippet is None and any(c.args for c in cases):
        raise InputError(f"{recipe.path} is a script, and takes no arguments")
    batch = _Batch(cases, arguments, instrument, revives=bool(tagged))
    while isinstance(outcome := (yield from batch.attempt(program)), Recipe):
        program.successor = program_for(outcome)
        program = program.successor
    for index, case in enumerate(cases if "nargout" in program.names else ()):
        if output_count(program.entry, case) < 0 and outcome[index].outputs:
            # The port will be asked for the output that came, so the original must be too.
            (outcome[index],) = yield from _steps(recipe, [replace(case, nargout=1)], instrument)
    return outcome


@dataclass(frozen=True)
class _Batch:
    cases: Sequence[Case]
    arguments: Sequence[Array]
    instrument: Instrument
    revives: bool

    def attempt(self, program: Program) -> Generator[None, None, list[Run] | Recipe]:
        """The runs, or the wider recipe that the program asked for on the way."""
        with ExitStack() as stack:
            session = stack.enter_context(shared_session())
            if program.has_lasting_effects:
                stack.callback(session.close)
            stage = stage_for(program, session.folder)
            sandboxes = [
                stack.enter_context(Sandbox(program.recipe.folders, session.folder))
                for _ in self.cases
            ]
            questions = Questions(stage, sandboxes)
            timeout = max((case.timeout for case in self.cases), default=DEFAULT_TIMEOUT_SECONDS)
            session.submit(self._job(stage, sandboxes))
            try:
                yield
            except GeneratorExit:
                session.close()
                raise
            results = session.reply(timeout, questions.answer)
            if questions.wider is not None:
                return questions.wider
            if questions.refusals:
                raise _refusal(stage, min(questions.refusals.items())[1])
            reader = _reader_for(session, stage)
            return [
                reader.read(
                    result,
                    case,
                    sandboxes[index],
                    questions.exits.get(index),
                    questions.missed[index],
                )
                for index, (case, result) in enumerate(zip(self.cases, results.flat, strict=True))
            ]

    def _job(self, stage: Stage, sandboxes: Sequence[Sandbox]) -> dict[str, Value]:
        program = stage.program
        is_script = program.entry.tree.is_script
        copies = [Path(name).stem for name in program.staged] if program.persistent else []
        rows = zip(self.cases, self.arguments, sandboxes, strict=True)
        return {
            "stage": str(stage.folder),
            "folders": cell(stage.path_folders),
            "packages": cell(program.packages),
            "script": f"{stage.folder}/{program.entry_copy}" if is_script else "",
            "entry": program.entry_copy[2:-2],
            "persistent": cell(copies),
            "globals": cell(program.globals_set),
            "revives": np.array([[self.revives]]),
            "sets_warnings": np.array([["warning" in program.names or bool(program.packages)]]),
            "start": self.instrument.start,
            "start_argument": self.instrument.start_argument,
            "collect": self.instrument.collect,
            "cases": cell(_case_request(program, *row) for row in rows),
        }


def _case_request(program: Program, case: Case, arguments: Array, sandbox: Sandbox) -> Array:
    numbers = np.array([[case.seed, output_count(program.entry, case)]], dtype=float)
    permutations = cell(np.array(order, dtype=float).reshape(1, -1) for order in case.permutations)
    calls = cell(_call_request(program.entry, case, call) for call in case.calls)
    return cell([arguments, numbers, permutations, sandbox.for_octave(), calls])


def _call_request(entry: Source, case: Case, call: HandleCall) -> Array:
    if entry.tree.main is None:
        raise InputError(f"{entry.path} is a script, and returns no function handle to call")
    names = output_names(entry.tree.main.outputs, abs(output_count(entry, case)))
    if call.output not in names:
        raise InputError(f"cannot call {call.place}: the outputs are {', '.join(names) or 'none'}")
    place = f"outputs{{{names.index(call.output) + 1}}}{call.steps}"
    return cell([place, cell(map(to_matlab, call.args))])


def output_count(entry: Source, case: Case) -> int:
    """How many outputs to ask for; -1 takes the one that a bare `varargout` may give."""
    main = entry.tree.main
    declared = main.outputs if main else ()
    if case.nargout is None:
        return -1 if declared == ("varargout",) else len(set(declared) - {"varargout"})
    if main and case.nargout > len(declared) and "varargout" not in declared:
        raise InputError(f"nargout is {case.nargout}, but {main.name} has {len(declared)} outputs")
    return case.nargout


def _refusal(stage: Stage, reason: str) -> UnsupportedError:
    """The refusal that stopped the run, with the others that lie in wait."""
    place = reason.partition(": ")[0]
    others = [use for use in stage.program.unsupported if not use.startswith(f"{place}:")]
    listed = "".join(f"\n    {use}" for use in others)
    return UnsupportedError(stage.in_users_terms(reason) + (listed and f"\n  Also:{listed}"))


def _reader_for(session: Session, stage: Stage) -> ResultReader:
    printed, warnings = session.printed()
    engine = f"GNU Octave {session.about['version']}"
    said = stage.in_users_terms(warnings.decode(errors="replace"))
    return ResultReader(stage, engine, session.about["blas"], printed, said)


def _kinds_of_text(arguments: Sequence[Value]) -> Iterator[ValueKind]:
    for item in arguments:
        if values.is_string(item):
            yield "string"
            item = "".join(map(str, item.flat))
        if isinstance(item, str) and not item.isascii():
            yield "wide"


def _all_within(value: Value) -> Iterator[Value]:
    for item in values.contents(value):
        yield item
        yield from _all_within(item)
