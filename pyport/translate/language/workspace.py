"""Statements that are calls, among them those that act on the workspace: `load` and `clear`."""

from __future__ import annotations

import fnmatch
from collections.abc import Sequence
from pathlib import PurePath

from pyport.compat.saving import variable_name
from pyport.syntax import nodes
from pyport.syntax.nodes import Index, Name
from pyport.translate.code import Code
from pyport.translate.inference.frame import Frame
from pyport.translate.language import builtin_calls, calls, stores
from pyport.translate.reading.declarations import span_of
from pyport.translate.rule import UntranslatableError
from pyport.translate.rules import all_rules
from pyport.translate.rules.console import echo
from pyport.translate.types import ANY, NOTHING

_NEVER_RETURN = ("raise ", "compat.rethrow(")
_CLEARS_ALL = ("all", "variables", "-all")


def command(frame: Frame, node: nodes.Command) -> list[str]:
    at = span_of(node)
    call = Index(
        Name(node.name, **at), tuple(nodes.Char(word, **at) for word in node.arguments), **at
    )
    return expression_statement(frame, call, node.silent, node)


def expression_statement(
    frame: Frame, node: nodes.Expression, silent: bool, site: nodes.Node | None = None
) -> list[str]:
    """`site` is the statement, where `node` was made up for its command syntax."""
    callee, arguments = (node.value, node.arguments) if isinstance(node, Index) else (node, ())
    name = calls.function_name(frame, callee)
    if name is None:
        value = frame.program.listed(frame, node)
        if isinstance(node, Name):
            return [] if silent else echo(value, node.name)
        return _answer(frame, value, silent, may_be_nothing=len(value.type.classes) > 3)
    unit = frame.program.project.resolve(name, frame.unit)
    if unit is None and (lines := _on_workspace(frame, name, arguments)) is not None:
        return lines
    value = calls.call_by_name(frame, name, arguments, 0, site or node)
    frame.alive &= not value.text.startswith(_NEVER_RETURN)
    if value.type == NOTHING:
        return value.text.splitlines()
    if unit and silent and "ans" not in frame.usage.read:
        return [value.compact.removesuffix("[0]")]
    is_optional = unit is not None and unit.outputs[0] in frame.program.facts[unit].nullable
    return _answer(frame, value, silent, may_be_nothing=is_optional or len(value.type.classes) > 3)


def _on_workspace(
    frame: Frame, name: str, arguments: Sequence[nodes.Expression]
) -> list[str] | None:
    match name, arguments:
        case "clear" | "clearvars", _:
            return _clear(frame, arguments)
        case "load", _:
            return _load(frame, arguments)
        case "addpath" | "rmpath", _:
            return []
        case "disp", [shown]:
            return echo(frame.value(shown))
    return None


def _answer(frame: Frame, value: Code, silent: bool, may_be_nothing: bool) -> list[str]:
    """A value that is assigned to nothing becomes `ans`."""
    if value.spread:
        return [] if silent else [f"for ans in {value}:", "    compat.show_answer(ans)"]
    if "ans" in frame.usage.read:
        kept = stores.to_variable(frame, "ans", value)
        return [kept, *([] if silent else echo(frame.read("ans"), "ans"))]
    if silent:
        return [value.compact]
    if may_be_nothing:
        return [f"compat.show_answer({value})"]
    return echo(value, "ans") or [value.text]


def _words(arguments: Sequence[nodes.Expression]) -> list[str | None]:
    return [x.value if isinstance(x, nodes.Char | nodes.String) else None for x in arguments]


def _clear(frame: Frame, arguments: Sequence[nodes.Expression]) -> list[str]:
    """Clearing matters only for an output, or a variable that is created anew or tested for."""
    words = _words(arguments)
    if None in words or "-regexp" in words:
        raise UntranslatableError("clear of names that are not constants")
    patterns = [str(word) for word in words if word not in _CLEARS_ALL and word != "-except"]
    lines = []
    for name in list(frame.variables):
        listed = any(fnmatch.fnmatchcase(name, pattern) for pattern in patterns)
        if (listed == ("-except" in words) and patterns) or frame.is_volatile(name):
            continue
        if name in frame.usage.tested_for_existence or _is_cleanup(frame, name):
            lines.append(f"{frame.spelling(name)} = None")
        elif frame.usage.changes_after(name, frame.position):
            stores.note_creation(frame, name)
            lines.append(stores.to_variable(frame, name, stores.initial_value(frame, name)))
            continue
        elif name in frame.unit.outputs and frame.usage.last_set.get(name, -1) < frame.position:
            lines.append(f"{frame.spelling(name)} = None")
        del frame.variables[name]
    return lines


def _is_cleanup(frame: Frame, name: str) -> bool:
    made = frame.usage.calls_of.get("onCleanup", ())
    return any(value in made for value in frame.usage.definitions.get(name, ()))


def _load(frame: Frame, arguments: Sequence[nodes.Expression]) -> list[str]:
    words = _words(arguments)
    file = next((word for word in words if not (word or "").startswith("-")), "matlab.mat")
    value = builtin_calls.builtin(frame, "load", calls.arguments_of(frame, arguments), 1)
    stored = frame.program.variables_in(file) if file else None
    is_text = PurePath(file or "").suffix.lower() not in (".mat", "")
    if file and stored is None and (is_text or "-ascii" in words or frame.program.has_file(file)):
        return [stores.to_variable(frame, variable_name(file), value)]
    frame.loaded = True
    patterns = [word for word in words[1:] if word and not word.startswith("-")]
    names = stored if stored is not None else patterns or _unexplained(frame)
    names = [
        n
        for n in names
        if n.isidentifier() and (not patterns or any(fnmatch.fnmatchcase(n, p) for p in patterns))
    ]
    lines = [f"_loaded = {value}"]
    for name in names:
        kept = frame.read(name).text if name in frame.variables else "None"
        text = f"_loaded[{name!r}]" if stored is not None else f"_loaded.get({name!r}, {kept})"
        lines.append(stores.to_variable(frame, name, Code(text, ANY)))
    return lines


def _unexplained(frame: Frame) -> list[str]:
    """A file that is not at hand may hold any variable, and any name that is no function."""
    resolve = frame.program.project.resolve
    unknown = (n for n in frame.usage.read if n not in all_rules() and not resolve(n, frame.unit))
    skipped = {"nargin", "nargout", "clear", "feval", "exist", "addpath", "mfilename"}
    return sorted(
        {*unknown, *frame.variables, *frame.unit.outputs} - skipped - frame.usage.counters
    )
