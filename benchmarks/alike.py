"""Whether a mutant behaves as the correct port does, judged without the harness's comparison."""

from __future__ import annotations

import dataclasses
from typing import Any

import numpy as np

from pyport.compare.verdict import Verdict
from pyport.runs.figures.model import digest
from pyport.runs.run import Run


def behave_alike(correct: Verdict, second: Run, rtol: float) -> bool:
    first, original = correct.port, correct.original
    assert first is not None
    assert original is not None

    def besides_outputs(run: Run) -> tuple[object, ...]:
        drawn = [
            (digest(one), [str(a.properties.get("position")) for a in one.axes])
            for one in run.figures
        ]
        return run.text, run.draws, run.error is None, run.changed_arguments, drawn

    names = original.outputs.keys() - original.incidental.keys()
    pairs = ((first.outputs[name], second.outputs.get(name)) for name in names)
    return besides_outputs(first) == besides_outputs(second) and all(
        _alike(*pair, rtol) for pair in pairs
    )


def _alike(first: Any, second: Any, rtol: float) -> bool:
    if dataclasses.is_dataclass(first) and dataclasses.is_dataclass(second):
        first, second = vars(first), vars(second)
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(
            _alike(first[k], second[k], rtol) for k in first
        )
    if isinstance(first, list | tuple) and isinstance(second, list | tuple):
        return len(first) == len(second) and all(map(_alike, first, second, [rtol] * len(first)))
    left, right = np.asarray(first), np.asarray(second)
    if left.dtype.kind not in "biufc" or right.dtype.kind not in "biufc":
        return callable(first) or str(first) == str(second)
    is_narrowed = (right.dtype == np.float32) != (left.dtype == np.float32) and rtol < 1e-10
    is_close = left.squeeze().shape == right.squeeze().shape and np.allclose(
        left.squeeze() * 1.0,
        right.squeeze() * 1.0,
        rtol,
        1e-14 * np.abs(left * 1.0).max(initial=0, where=np.isfinite(left)),
        equal_nan=True,
    )
    return is_close and not is_narrowed
