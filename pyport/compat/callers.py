"""What a function can learn about its callers, or hand to them."""

from __future__ import annotations

import ast
import functools
import inspect
import linecache
import os
import re
import traceback
from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import islice, takewhile
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from .classes import Value, as_int, cell_array, struct_array, tidy
from .dimensions import first, split_flags
from .equivalents import GENERAL_PREFIX
from .folders import exist
from .operators import truth
from .raising import MatlabError
from .sizes import isempty

# A variable may be renamed, converted, or given its second axis back on its way into a call.
_PASSED_VARIABLE = re.compile(
    r"(?:(?:float|int|np\.atleast_2d)\()?([A-Za-z]\w*?)_?(?:\[:, None]|\[None, :])?\)?"
)


class _Workspace(NamedTuple):
    variables: dict[str, Value]
    handed: list[Value]
    """Names and values, by turns."""


_awaited: dict[FrameType, _Workspace] = {}


def _outside_frames() -> list[inspect.FrameInfo]:
    own_folder = os.path.dirname(__file__)
    return [each for each in inspect.stack(0) if os.path.dirname(each.filename) != own_folder]


@functools.lru_cache(maxsize=16)
def _calls_in(source: str) -> dict[tuple[int | None, ...], ast.Call]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return {(x.lineno, x.end_lineno, x.col_offset, x.end_col_offset): x for x in calls}


def _call_made_by(frame: FrameType) -> ast.Call | None:
    where = next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))
    return _calls_in("".join(linecache.getlines(frame.f_code.co_filename))).get(where)


def _frame_above(steps: int) -> FrameType:
    # `inspect.stack` would take a millisecond.
    frames = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
    outside = (
        x for x in frames if os.path.dirname(x.f_code.co_filename) != os.path.dirname(__file__)
    )
    return next(islice(outside, steps, None))


def await_variables(own: Mapping[str, Value] | None = None) -> None:
    """The next function that the caller calls may `assignin`, and see `own` by `evalin`."""
    _awaited[_frame_above(0)] = _Workspace(
        {name: value for name, value in (own or {}).items() if value is not None}, []
    )


def _callers_workspace() -> _Workspace:
    if (workspace := _awaited.get(_frame_above(1))) is None:
        raise NotImplementedError("assignin or evalin, for a caller that is not ready for it")
    return workspace


def evalin(code: str) -> Value:
    """Ask the caller `who`, whether a variable exists or is empty, or for its value."""
    variables, asked = _callers_workspace().variables, re.sub(r"[\s;]", "", code)
    if len(tests := code.split("||")) > 1:
        return any(map(truth, map(evalin, tests)))
    if asked in ("who", "who()"):
        return cell_array(sorted(variables), (len(variables), int(bool(variables))))
    if test := re.fullmatch(r"(~?)exist\('(\w+)','var'\)", asked):
        return test[2] not in variables if test[1] else float(test[2] in variables)
    if (test := re.fullmatch(r"isempty\((\w+)\)", asked)) and test[1] in variables:
        return isempty(variables[test[1]])
    if (name := code.strip(" ;")) in variables:
        return deepcopy(variables[name])
    raise NotImplementedError(f"this port cannot run {code!r} in the caller's workspace")


def assignin(name: Value, value: Value) -> None:
    """Hand a variable to the function that called this one."""
    workspace = _callers_workspace()
    if not (isinstance(name, str) and name.isidentifier()):
        raise MatlabError("assignin: invalid variable name")
    # It may be one of the caller's own arrays, which the caller goes on to change.
    value = workspace.variables[name] = deepcopy(value)
    workspace.handed.extend((name, value))


def handed_variables() -> Value:
    """A cell with a column for each: its name above its value."""
    handed = _awaited.pop(_frame_above(0)).handed
    return cell_array(handed, (2, len(handed) // 2))


def inputname(position: Value) -> str:
    """The variable that the caller passed in that position, or nothing for an expression."""
    call = _call_made_by(_frame_above(1))
    arguments = call.args[: as_int(position)] if call else []
    if len(arguments) < as_int(position) or any(isinstance(x, ast.Starred) for x in arguments):
        return ""
    variable = _PASSED_VARIABLE.fullmatch(ast.unparse(arguments[-1]))
    return variable[1] if variable else ""


def _ported_frames() -> list[inspect.FrameInfo]:
    """The calls that lead here, innermost first, as far as they are in the port's folder."""
    frames = _outside_frames()
    folder = os.path.dirname(frames[0].filename)
    return list(takewhile(lambda frame: os.path.dirname(frame.filename) == folder, frames))


def dbstack(*arguments: Value, nargout: int = 1) -> Value:
    """The `file` and `name` of each call, and its `line` in the port."""
    skipped, flags = split_flags(arguments, "-completenames")
    entries = []
    for frame in _ported_frames()[as_int(*skipped or [0]) :]:
        file = Path(frame.filename).with_suffix(".m")
        name = file.stem if frame.function == "<module>" else frame.function.removesuffix("_")
        path = str(file) if flags else file.name
        entries.append({"file": path, "name": name, "line": float(frame.lineno)})
    stack = struct_array(entries, ("file", "name", "line"), (len(entries), 1))
    return first(nargout, tidy(stack), 1.0)


def which(name: str) -> str:
    """The path of a data file, or for a ported function the name that it had beside its port."""
    beside = Path(_outside_frames()[0].filename).parent / f"{name.removesuffix('.m')}.py"
    if found := next(filter(os.path.isfile, (name, f"{name}.m")), None):
        return os.path.abspath(found)
    return str(beside.with_suffix(".m")) if beside.is_file() else ""


def exist_function(name: str, folders: Sequence[str]) -> int:
    """`exist` of a computed name, which may be that of a .m file in the original's `folders`."""
    is_code = any(Path(folder, f"{name.removesuffix('.m')}.m").is_file() for folder in folders)
    return exist(name) or 2 * bool(is_code or which(name))


def mfilename(original: str, port: str) -> str:
    """Data lies beside the original, or beside the port once the original's folder is gone."""
    if os.path.isdir(os.path.dirname(original)):
        return original
    folder = os.path.dirname(port)
    if os.path.basename(folder).startswith(GENERAL_PREFIX):
        folder = os.path.dirname(folder)
    return os.path.join(folder, os.path.basename(original))


def help_text(name: str) -> str:
    """The docstring of a function that the caller's module holds."""
    function = _outside_frames()[0].frame.f_globals.get(name.removesuffix(".m"))
    if function is None:
        raise NotImplementedError(f"this port has no help for {name}")
    return f"{inspect.getdoc(function) or ''}\n"


def isprop(owner: Value, name: Value) -> bool:
    """A number may stand for a graphics object, and a port knows no object's properties."""
    if isinstance(owner, dict | str):
        return False
    raise NotImplementedError(f"a port cannot tell whether this has the property {name}")
