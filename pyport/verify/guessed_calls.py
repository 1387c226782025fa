"""Finding arguments on which the handles that an original returns can be compared."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from pyport.compare.shapes import matlab_subscript
from pyport.compat import mat2str
from pyport.errors import PyportError
from pyport.runs import values
from pyport.runs.boundary import fields_of, to_matlab
from pyport.runs.case import Case, FromMatlab, HandleCall, Original
from pyport.runs.octave import run_octave
from pyport.runs.run import Run
from pyport.runs.values import Array, Handle, Value

_MOST_HANDLES = 32
_SECONDS_FOR_TRIALS = 20.0
_LONGEST_VECTOR = 64
_MOST_PARAMETERS = 6
_PARAMETERS = re.compile(r"@\s*\(([^)]*)\)")

_Shape = tuple[int, int]


def with_guessed_calls(original: Original, case: Case, run: Run) -> tuple[Case, Run]:
    """`case` and its `run`, with calls of each returned handle that it does not call."""
    guessed = _guessed(original, case, run)
    if guessed is case:
        return case, run
    listed = " ".join(map(_as_option, guessed.calls[len(case.calls) :]))
    run = run_octave(original, guessed)
    return guessed, replace(run, remarks=(*run.remarks, f"These calls were guessed: {listed}"))


def _as_option(call: HandleCall) -> str:
    return f'--call "{call.place}({", ".join(mat2str(x.value) for x in call.args)})"'


def _guessed(original: Original, case: Case, run: Run) -> Case:
    given = values.cell(map(to_matlab, case.args))
    known = {call.place for call in case.calls}
    handed = {handle.text for _, handle in _handles_in("", given)}
    outputs = {} if run.is_script or run.error else run.outputs
    found = [each for name, value in outputs.items() for each in _handles_in(name, value)]
    wanted = [(place, x) for place, x in found if place not in known and x.text not in handed]
    deadline = time.monotonic() + _SECONDS_FOR_TRIALS
    for place, handle in wanted if len(wanted) <= _MOST_HANDLES else ():
        lengths = sorted({2, 3, *_lengths_in(handle), *_lengths_in(given)})
        for alternatives in _guesses(handle, lengths):
            calls = (HandleCall(place, tuple(map(FromMatlab, x))) for x in alternatives)
            trials = (replace(case, calls=(*case.calls, call)) for call in calls)
            in_time = (trial for trial in trials if time.monotonic() < deadline)
            case = next((x for x in in_time if _gives_numbers(original, x, run)), case)
    return case


def _handles_in(place: str, value: Value) -> Iterator[tuple[str, Handle]]:
    if isinstance(value, Handle):
        yield place, value
    elif isinstance(value, np.ndarray) and value.dtype.kind in "OV":
        brackets = "{}{{{}}}" if values.is_cell(value) else "{}({})"
        for position, item in enumerate(value.ravel(order="F")):
            part = brackets.format(place, matlab_subscript(position, value.shape))
            yield from _handles_in(part, item)
    elif isinstance(value, dict | np.void):
        for name, item in (fields_of(value) or {}).items():
            yield from _handles_in(f"{place}.{name}", item)


def _lengths_in(value: Value) -> Iterator[int]:
    if values.is_numeric(value):
        yield from (length for length in value.shape if 1 < length <= _LONGEST_VECTOR)
    for part in values.contents(value):
        yield from _lengths_in(part)


def _guesses(handle: Handle, lengths: list[int]) -> Iterator[list[list[Array]]]:
    """Of each group, the first that the original takes is kept: scalars, a column and a row."""
    named = _PARAMETERS.match(handle.text)
    counts = list(range(1, _MOST_PARAMETERS + 1))
    if named and "varargin" not in named[1]:
        counts = [len(re.findall(r"\w+|~", named[1]))]
    groups = [[(1, 1)], [(1, 1)], [(n, 1) for n in lengths], [(1, n) for n in lengths]]
    for seed, group in enumerate(groups[:1] if counts == [0] else groups):
        forms = (x for count in counts for shape in group for x in _mixes(shape, count))
        signs = (True, False) if seed else (False,)
        yield [_numbers(shapes, seed, is_signed) for shapes in forms for is_signed in signs]


def _mixes(shape: _Shape, count: int) -> Iterator[list[_Shape]]:
    """All alike; then, as in `f(x, p)` and `f(t, y)`, one array among scalars."""
    yield [shape] * count
    for position in range(count) if count > 1 and shape != (1, 1) else ():
        yield [shape if k == position else (1, 1) for k in range(count)]


def _numbers(shapes: list[_Shape], seed: int, is_signed: bool) -> list[Array]:
    generator = np.random.default_rng(seed)
    arrays = [generator.integers(11, 190, shape) / 100 for shape in shapes]
    for array in arrays if is_signed else ():
        array.flat[::2] *= -1
    return arrays


def _gives_numbers(original: Original, case: Case, run: Run) -> bool:
    """A result that is complex or not finite suggests arguments that were not meant."""
    try:
        trial = run_octave(original, replace(case, timeout=min(case.timeout, 5 + 3 * run.seconds)))
    except PyportError:
        return False
    return not trial.error and _is_ordinary([*trial.called.values()][-1])


def _is_ordinary(value: Value) -> bool:
    if values.is_numeric(value):
        return bool(np.isrealobj(value) and np.isfinite(value).all())
    return not isinstance(value, Handle | values.Opaque) and all(
        map(_is_ordinary, values.contents(value))
    )
