"""A MATLAB function handle as a Python callable, for a port that is handed one."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from pyport.compat import rng
from pyport.compat.handles import outputs
from pyport.compat.sizes import isobject
from pyport.compat.stream import current_stream
from pyport.errors import InputError
from pyport.runs.boundary import ForPort
from pyport.runs.files import unwatched
from pyport.runs.octave.runner import run_snippet
from pyport.runs.run import Run
from pyport.runs.values import Handle, cell, is_cell, is_sparse
from pyport.syntax.rewrite import as_written

_CALL = (
    "results = cell(1, count); "
    "if count, [results{:}] = handle(inputs{:}); else, handle(inputs{:}); end;"
)
_CALL_WITH_ANSWERS = (
    f"pyport_answered(0, answers); try, {_CALL} catch failure, end; "
    "question = pyport_answered(0, {}); "
    "if isempty(question) && exist('failure', 'var'), rethrow(failure); end; "
    "clear answers failure;"
)
_TIDY = "clear handle inputs; drawn = pyport_random_draws();"
_MOST_ANSWERS = 1000
# Asked for an output, which it has not in MATLAB, Octave's `disp` shows nothing.
_SHOWS = re.compile(r"@(\([^)]*\))?\s*(disp|display)\b")


@dataclass(frozen=True, eq=False)
class Callback:
    """Has Octave evaluate `handle`. Vectors come back 1-D if any went in so."""

    handle: Handle
    folders: tuple[Path, ...]
    keeps_containers: bool = False

    def __call__(self, *args: Any, nargout: int = 1) -> Any:
        functions: list[Callable[..., Any]] = []
        inputs = tuple(_for_octave(arg, functions) for arg in args)
        count = 0 if _SHOWS.match(repr(self)) else max(nargout, 1)
        variables = {"handle": self.handle, "inputs": inputs, "count": count}
        flatten = any(isinstance(arg, np.ndarray) and arg.ndim == 1 for arg in args)
        convert = ForPort(
            flatten, lambda handle: replace(self, handle=handle), self.keeps_containers
        )
        if functions:
            run = self._answering(variables, functions, convert)
        elif (run := self._evaluated(f"{_CALL} {_TIDY}", variables)).outputs["drawn"].item():
            # In the original it draws from its caller's stream.
            on_stream = f"rng(settings); {_CALL} {_TIDY} settings = rng();"
            run = self._evaluated(on_stream, variables | {"settings": rng()})
            rng(run.outputs["settings"])
            current_stream().draws += int(run.outputs["drawn"].item())
        print(run.text, end="")
        converted = tuple(convert(result, "float") for result in run.outputs["results"].flat)
        return converted if nargout > 1 else next(iter(converted), None)

    def _answering(
        self, variables: dict[str, Any], functions: list[Callable[..., Any]], convert: ForPort
    ) -> Run:
        """Octave cannot wait for a function that may itself need Octave, so it starts again."""
        answers: list[tuple[Any, ...]] = []
        while len(answers) <= _MOST_ANSWERS:
            given = variables | {"answers": tuple(answers)}
            run = self._evaluated(f"{_CALL_WITH_ANSWERS} {_TIDY}", given)
            if run.outputs["drawn"].item():
                raise ValueError(f"{self!r} cannot both draw random numbers and call the port")
            if not run.outputs["question"].size:
                return run
            number, count, arguments = run.outputs["question"].flat
            function = functions[int(number.item()) - 1]
            taken = (convert(each, "float") for each in arguments.flat)
            results = outputs(function, int(count.item()), *taken)
            answers.append(tuple(_for_octave(each, functions) for each in results))
        raise ValueError(f"{self!r} calls the port's functions more than {_MOST_ANSWERS} times")

    def _evaluated(self, code: str, variables: dict[str, Any]) -> Run:
        try:
            with unwatched():
                return run_snippet(code, variables, self.folders)
        except InputError as error:
            raise ValueError(f"{self!r}: {error}") from None

    def __repr__(self) -> str:
        return as_written(self.handle.text)


def _for_octave(value: Any, functions: list[Callable[..., Any]]) -> Any:
    """A function of the port's joins `functions`, and Octave gets a stand-in for it."""
    if isinstance(value, Callback):
        return value.handle
    if isinstance(value, dict):
        return {name: _for_octave(part, functions) for name, part in value.items()}
    if is_cell(value):
        return cell((_for_octave(x, functions) for x in value.ravel("F")), value.shape)
    if not callable(value) or isobject(value) or is_sparse(value):
        return value
    functions.append(value)
    return Handle(f"@(varargin) pyport_answered({len(functions)}, varargin{{:}})")
