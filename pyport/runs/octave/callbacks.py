"""A MATLAB function handle as a Python callable, for a port that is handed one."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from pyport.compat import rng
from pyport.compat.stream import current_stream
from pyport.errors import InputError
from pyport.runs.boundary import ForPort
from pyport.runs.files import unwatched
from pyport.runs.octave.runner import run_snippet
from pyport.runs.run import Run
from pyport.runs.values import Handle
from pyport.syntax.rewrite import as_written

_CALL = (
    "results = cell(1, count); "
    "if count, [results{:}] = handle(inputs{:}); else, handle(inputs{:}); end; "
    "clear handle inputs; drawn = pyport_random_draws();"
)
_CALL_ON_STREAM = f"rng(settings); {_CALL} settings = rng();"
# Asked for an output, which it has not in MATLAB, Octave's `disp` shows nothing.
_SHOWS = re.compile(r"@(\([^)]*\))?\s*(disp|display)\b")


@dataclass(frozen=True, eq=False)
class Callback:
    """Has Octave evaluate `handle`. Vectors come back 1-D if any went in so."""

    handle: Handle
    folders: tuple[Path, ...]
    keeps_containers: bool = False

    def __call__(self, *args: Any, nargout: int = 1) -> Any:
        inputs = tuple(arg.handle if isinstance(arg, Callback) else arg for arg in args)
        count = 0 if _SHOWS.match(repr(self)) else max(nargout, 1)
        variables = {"handle": self.handle, "inputs": inputs, "count": count}
        run = self._evaluated(_CALL, variables)
        if run.outputs["drawn"].item():
            # In the original it draws from its caller's stream.
            run = self._evaluated(_CALL_ON_STREAM, variables | {"settings": rng()})
            rng(run.outputs["settings"])
            current_stream().draws += int(run.outputs["drawn"].item())
        print(run.text, end="")
        flatten = any(isinstance(arg, np.ndarray) and arg.ndim == 1 for arg in args)
        convert = ForPort(
            flatten, lambda handle: replace(self, handle=handle), self.keeps_containers
        )
        converted = tuple(convert(result, "float") for result in run.outputs["results"].flat)
        return converted if nargout > 1 else next(iter(converted), None)

    def _evaluated(self, code: str, variables: dict[str, Any]) -> Run:
        try:
            with unwatched():
                return run_snippet(code, variables, self.folders)
        except InputError as error:
            raise ValueError(f"{self!r}: {error}") from None

    def __repr__(self) -> str:
        return as_written(self.handle.text)
