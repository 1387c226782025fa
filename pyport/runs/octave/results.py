"""Reading the result of one case, as `pyport_run_cases.m` reports it, into a Run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from pyport.compat.decoding import decode_bytes
from pyport.errors import InputError, UnsupportedError
from pyport.runs import values
from pyport.runs.case import Case
from pyport.runs.figures import figures_from_value
from pyport.runs.files import Sandbox
from pyport.runs.octave.staging import Stage
from pyport.runs.run import REFUSED_BY_LIBRARY, Echo, Provenance, Raised, Run
from pyport.runs.values import Value
from pyport.runs.workspace import Workspace, workspace_of

_FAILED_CALL = "pyport:failed-call"
_REFUSAL = re.compile(
    r"Invalid call to (\w+)|(\w+): .*(?:unknown|unrecogni[sz]ed|unsupported"
    r"|not (?:yet )?implemented|too many (?:in|out)puts|must be [\"']"
    r"|(?i:invalid (?:option|method|mode|type|property|flag)))"
)


@dataclass
class ResultReader:
    """Reads the results of one request in order, since they share one stream of printed text."""

    stage: Stage
    engine: str
    blas: str
    printed: bytes
    warnings: str
    offset: int = 0

    def read(
        self,
        result: Value,
        case: Case,
        sandbox: Sandbox,
        exited_at: str | None,
        missed: Sequence[str],
    ) -> Run:
        outputs, left_global, failure, numbers, echoes, figures, files, trace, called = result.flat
        draws, seconds, end = numbers.flat
        program, named = self.stage.program, self._named(outputs)
        workspace = workspace_of(program.sources, tuple(named))
        text, echoed = self._text(int(end), echoes, workspace)
        sandbox.take_report(files)
        return Run(
            Provenance(self.engine, self.blas, program.digests, sandbox.depends_on()),
            outputs=named,
            globals={name: value for name, value in left_global.T if name not in named},
            called=self._called(case, called, failure),
            is_script=program.entry.tree.is_script,
            has_more_outputs=self._has_more_outputs(len(named)),
            text=text,
            echoes=echoed,
            warnings=self.warnings,
            figures=figures_from_value(figures),
            files=sandbox.written(),
            error=self._error(failure, exited_at),
            draws=int(draws),
            incidental=workspace.incidental,
            index_variables=workspace.index_variables,
            remarks=(*program.remarks, *(() if values.is_cell(failure) else missed)),
            trace=trace,
            seconds=float(seconds),
        )

    def _named(self, outputs: Value) -> dict[str, Value]:
        main = self.stage.program.entry.tree.main
        if main is None:
            return {name: item for name, item in outputs.items() if not name.startswith("pyport_")}
        return dict(zip(output_names(main.outputs, outputs.size), outputs.flat, strict=True))

    def _called(self, case: Case, results: Value, failure: Value) -> dict[str, Value]:
        names = list(case.named_calls)
        if values.is_cell(failure) and failure.flat[1] == _FAILED_CALL:
            reason = self.stage.in_users_terms(failure.flat[0])
            raise InputError(f"{names[results.size]} fails in the original: {reason}")
        return dict(zip(names, results.flat, strict=False))

    def _has_more_outputs(self, count: int) -> bool:
        main = self.stage.program.entry.tree.main
        return main is not None and ("varargout" in main.outputs or len(main.outputs) > count)

    def _error(self, failure: Value, exited_at: str | None) -> Raised | None:
        error = None
        if values.is_cell(failure):
            message, identifier, frames = failure.flat
            message = self.stage.in_users_terms(message) if isinstance(message, str) else ""
            identifier = REFUSED_BY_LIBRARY if self._is_refusal(message) else identifier
            error = Raised(message.strip(), identifier, self.stage.locations(frames))
        if exited_at is not None and (error is None or error.identifier != "pyport:exit"):
            raise UnsupportedError(f"{exited_at}exit cannot be run faithfully inside a try block")
        is_script = self.stage.program.entry.tree.is_script
        return None if error and is_script and error.message.startswith("exit(0)") else error

    def _is_refusal(self, message: str) -> bool:
        """Whether a function of Octave's turned down what MATLAB's might have taken."""
        program, found = self.stage.program, _REFUSAL.match(message)
        name = found and (found[1] or found[2])
        return name in program.names and all(name != file.stem for file in program.contents)

    def _text(self, end: int, echoes: Value, workspace: Workspace) -> tuple[str, tuple[Echo, ...]]:
        pieces: list[str] = []
        found: list[Echo] = []
        length = 0
        for start, stop, name, value in echoes.T:
            before, shown = self._take(int(start.item())), self._take(int(stop.item()))
            if _is_graphics(value, workspace.incidental.get(name, "")):
                shown = ""
            pieces += before, shown
            length += len(before) + len(shown)
            # What `evalc` captured was never printed.
            if shown:
                found.append(Echo(length - len(shown), length, name, tuple(echoed_items(value))))
        return "".join(pieces) + self._take(end), tuple(found)

    def _take(self, end: int) -> str:
        start, self.offset = self.offset, end
        return decode_bytes(self.printed[start:end])


def _is_graphics(value: Value, incidental_as: str) -> bool:
    """What is shown of a graphics handle is an accident, and no port need print it."""
    return values.GRAPHICS_HANDLE in (incidental_as.removeprefix("a "), values.class_name(value))


def output_names(declared: tuple[str, ...], count: int) -> list[str]:
    named = [name for name in declared if name != "varargout"]
    return [*named, *(f"out{k + 1}" for k in range(len(named), count))][:count]


def echoed_items(value: Value) -> Iterator[float | str]:
    """The numbers and texts of `value` row by row, which is the order in which both sides print."""
    if isinstance(value, str):
        yield from [value] if value.strip() else []
    elif isinstance(value, dict):
        for name, item in value.items():
            yield name
            yield from echoed_items(item)
    elif values.is_sparse(value):
        yield from echoed_items(value.toarray())
    elif values.is_struct_array(value):
        for element in value.flat:
            yield from echoed_items({name: element[name] for name in value.dtype.names})
    elif values.is_cell(value):
        for item in value.flat:
            yield from echoed_items(item)
    elif values.is_numeric(value):
        parts = np.stack([value.real, value.imag], -1) if value.dtype.kind == "c" else value
        yield from parts.astype(float).ravel().tolist()
    elif isinstance(value, np.ndarray) and value.size:
        for row in value.reshape(len(value), -1):
            yield from echoed_items("".join(row).rstrip())
