"""The builtins that ask about the running function itself, such as `nargin` and `exist`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from pyport.syntax import nodes
from pyport.translate import types
from pyport.translate.code import Code, call_text, literal, statement
from pyport.translate.inference.frame import Frame
from pyport.translate.language import (
    calls,
    conditions,
)
from pyport.translate.reading.patterns import existence_test
from pyport.translate.rule import UntranslatableError
from pyport.translate.rules import all_rules
from pyport.translate.rules.surroundings import IN_TOOLBOXES
from pyport.translate.types import COUNT, STRUCT


def translate(
    frame: Frame, name: str, arguments: Sequence[nodes.Expression], count: int, node: nodes.Node
) -> Code | None:
    """None for any other builtin."""
    match name, arguments:
        case "nargin" | "nargout", [] if not frame.unit.is_script:
            frame.facts.counts_arguments |= name == "nargin"
            return Code(name, COUNT)
        case "nargin" | "nargout", [nodes.Char(function)]:
            return _declared_count(frame, name, function)
        case "narginchk", [_, _]:
            frame.facts.counts_arguments = True
            message = call_text("compat.nargchk", *calls.arguments_of(frame, arguments), "nargin")
            return statement(f"compat.error({message})")
        case "nargoutchk", [_, _]:
            return statement("")
        case "mfilename", [nodes.Char("fullpath")]:
            return _full_path(frame.unit.module.source.path, "")
        case "mfilename", [nodes.Char("fullpathext")]:
            return _full_path(frame.unit.module.source.path, ".m")
        case "mfilename", _:
            return literal(frame.unit.module.source.path.stem)
        case "which", [wanted] if file := _users_file(frame, frame.value(wanted)):
            return _full_path(file, ".m")
        case "whos", [nodes.Char(variable)] if count and _is_local(frame, variable):
            return Code(call_text("compat.whos", literal(variable), frame.read(variable)), STRUCT)
        case "exist", [_, *_]:
            return _exist(frame, arguments, node)
    return None


def _is_local(frame: Frame, name: str) -> bool:
    return name in frame.variables and not frame.is_volatile(name)


def _full_path(file: Path, suffix: str) -> Code:
    original = literal(str(file.absolute().with_suffix(suffix)))
    return Code(call_text("compat.mfilename", original, "__file__"), types.TEXT)


def _users_file(frame: Frame, name: Code) -> Path | None:
    if not isinstance(name.constant, str):
        return None
    here = frame.unit.module.source.path.parent
    return frame.program.project.find_file(name.constant.removesuffix(".m"), here)


def help_of(frame: Frame, name: Code) -> Code | None:
    """The comments that open one of the user's files, if the text says which."""
    file = _users_file(frame, name)
    source = frame.program.project.read(file) if file else None
    return literal(source.tree.help_text + "\n") if source else None


def _declared_count(frame: Frame, question: str, name: str) -> Code:
    """`nargin('f')`, which is negative where the last is `varargin`."""
    if (unit := frame.program.project.resolve(name, frame.unit)) is None:
        raise UntranslatableError(f"{question} of {name}, which is not on the path")
    names = unit.parameters if question == "nargin" else unit.outputs
    return literal(-len(names) if {"varargin", "varargout"} & {*names} else len(names))


def _exist(frame: Frame, arguments: Sequence[nodes.Expression], node: nodes.Node) -> Code:
    variable = existence_test(node)
    if variable in frame.unit.variables:
        test = conditions.is_set(frame, variable)
        return Code(f"int({test})", COUNT)
    subject, *kind = calls.arguments_of(frame, arguments)
    wanted = kind[0].constant if kind else ""
    if wanted == "var":
        if variable is None or frame.loaded:
            raise UntranslatableError("exist of a variable that the text does not name")
        return literal(0)
    if isinstance(subject.constant, str) and wanted != "dir":
        name = subject.constant.removesuffix(".m")
        if name.isidentifier() and _users_file(frame, subject):
            return literal(0 if wanted == "builtin" else 2)
        if wanted == "builtin" or name in all_rules():
            return literal(5 if name in all_rules() and name not in IN_TOOLBOXES else 0)
    if wanted in ("", "file") and not frame.usage.read.isdisjoint(("feval", "str2func")):
        folders = [str(folder) for folder in frame.program.project.folders]
        return Code(call_text("compat.exist_function", subject, repr(folders)), COUNT)
    return Code(call_text("compat.exist", subject, *kind), COUNT)
