"""From the options that describe inputs to an Original and its Cases."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pyport.cli.options import Inputs
from pyport.errors import InputError
from pyport.runs.case import HANDLE_PLACE, Case, FromMatlab, HandleCall, Original
from pyport.runs.files import load_variables
from pyport.runs.octave import evaluate
from pyport.runs.values import Value

_ARGUMENTS = "listed_arguments"


def original_from(file: Path, inputs: Inputs) -> Original:
    return Original(file, inputs["path"], inputs["encoding"])


def cases_from(
    file: Path,
    inputs: Inputs,
    calls: Sequence[str] = (),
    *,
    flatten: bool = False,
    feed_numpy: bool = False,
) -> list[Case]:
    """One Case for each `--args`, or one with no arguments, for the code in `file`."""
    variables = loaded_variables(inputs)
    folders = tuple(dict.fromkeys((file.resolve().parent, *inputs["path"])))
    evaluated = partial(_arguments, variables, folders, inputs)
    handle_calls = tuple(
        HandleCall(place, evaluated("--call", text)) for place, text in map(_split, calls)
    )
    return [
        Case(
            evaluated("--args", text),
            nargout=inputs["nargout"],
            seed=inputs["seed"],
            timeout=inputs["timeout"],
            flatten=flatten,
            feed_numpy=feed_numpy,
            label=text if len(inputs["args"]) > 1 else "",
            calls=handle_calls,
        )
        for text in inputs["args"] or ("",)
    ]


def loaded_variables(inputs: Inputs) -> dict[str, Value]:
    if inputs["load"] and not inputs["args"]:
        raise InputError("--load only supplies variables: name the arguments with --args")
    variables: dict[str, Value] = {}
    for data in inputs["load"]:
        variables |= load_variables(data, inputs["encoding"])
    return variables


def _split(call: str) -> tuple[str, str]:
    """The place of the handle, and its argument list."""
    if not (parts := re.fullmatch(rf"\s*({HANDLE_PLACE})\s*\((.*)\)\s*", call, re.DOTALL)):
        raise InputError(f'--call must read like "f(0.5)" or "model.f(x, 2)", not {call!r}')
    return parts[1], parts[2]


def _arguments(
    variables: dict[str, Value], folders: tuple[Path, ...], inputs: Inputs, option: str, text: str
) -> tuple[FromMatlab, ...]:
    if not text.strip():
        return ()
    given = {name: FromMatlab(value) for name, value in variables.items() if name in text}
    try:
        result = evaluate(
            f"{_ARGUMENTS} = pyport_listed({text});\nclearvars -except {_ARGUMENTS}",
            given,
            folders=folders,
            encoding=inputs["encoding"],
            seed=inputs["seed"],
            timeout=inputs["timeout"],
        )
    except InputError as error:
        reason = str(error).replace(f"{folders[0] / 'expression.m'}:", "line ")
        loaded = f" (--load gave {', '.join(variables)})" if variables else ""
        raise InputError(f"cannot evaluate {option} {text!r}: {reason}{loaded}") from None
    return tuple(map(FromMatlab, result[_ARGUMENTS].flat))
