"""Blocks of statements to lines of Python."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pyport.syntax import nodes
from pyport.syntax.scope import assigned_names
from pyport.translate.code import Code, as_float, infix
from pyport.translate.inference import narrowing
from pyport.translate.inference.facts import Variable
from pyport.translate.inference.frame import Frame, Loop, UnreachedError
from pyport.translate.language import (
    assignments,
    comments,
    conditions,
    guards,
    loops,
    stores,
    workspace,
)
from pyport.translate.reading.names import python_name
from pyport.translate.reading.patterns import bare
from pyport.translate.rule import UntranslatableError
from pyport.translate.types import ANY, STRUCT, TEXT

_Test = Callable[[nodes.Expression], Code]
_CAUGHT = STRUCT.with_field("message", TEXT).with_field("identifier", TEXT)
_UNTRANSLATABLE: dict[type[nodes.Node], str] = {
    nodes.ClassDefinition: "classdef",
    nodes.ShellEscape: "a shell escape",
    nodes.Spmd: "spmd",
    nodes.Arguments: "a Repeating arguments block",
}


def block(frame: Frame, statements: nodes.Block, *, is_top: bool = False) -> list[str]:
    lines: list[str] = []
    previous = None
    for node in statements:
        if previous is not None and node.line > previous.end_line + 1 and lines and lines[-1]:
            lines.append("")
        previous = node
        if isinstance(node, nodes.Comment):
            comments.add(lines, node)
        elif not (frame.alive or frame.facts.thorough):
            frame.facts.skipped = True
        elif node not in frame.unit.defaults.dropped:
            frame.position = frame.usage.position[node]
            lines += (_initialisers(frame, node) if is_top else []) + _guarded(frame, node)
            for states in frame.attempts:
                states.append(dict(frame.variables))
    return lines


def body(frame: Frame, statements: nodes.Block) -> list[str]:
    lines = block(frame, statements)
    if all(not line or line.startswith("#") for line in lines):
        lines.append("pass")
    return [f"    {line}" if line else "" for line in lines]


def _initialisers(frame: Frame, node: nodes.Statement) -> list[str]:
    """Create each variable that this statement, or one inside it, assigns an element of first."""
    end = frame.usage.extent[node]
    due = frame.mentions.first_set_within(frame.position, end) & frame.facts.initialised.keys()
    first = [name for name in sorted(due - {*frame.unit.parameters}) if not _sets_whole(node, name)]
    return [stores.to_variable(frame, name, stores.initial_value(frame, name)) for name in first]


def _sets_whole(node: nodes.Statement, name: str) -> bool:
    return isinstance(node, nodes.Assign) and any(
        getattr(x, "name", "") == name and isinstance(x, nodes.Name) for x in node.targets
    )


def _guarded(frame: Frame, node: nodes.Statement) -> list[str]:
    try:
        return guards.before(frame, node) + _statement(frame, node)
    except UnreachedError:
        frame.alive, frame.facts.skipped = False, True
        return []
    except UntranslatableError as error:
        message = frame.refuse(node, error)
        _look_inside(frame, node)
        return [f"raise NotImplementedError({message})"]


def _look_inside(frame: Frame, node: nodes.Statement) -> None:
    """Carry on past a statement that failed, so that every problem is listed at once."""
    for name in assigned_names(node):
        frame.variables.setdefault(name, Variable(ANY))
    for child in nodes.children(node):
        if isinstance(child, nodes.Branch | nodes.Else):
            block(frame, child.body)
    if isinstance(node, nodes.For | nodes.While | nodes.Spmd):
        frame.loops.append(Loop(node))
        block(frame, node.body)
        frame.loops.pop()
    frame.alive = True


def _statement(frame: Frame, node: nodes.Statement) -> list[str]:
    match node:
        case nodes.Assign():
            return assignments.assignment(frame, node)
        case nodes.ExpressionStatement(value, silent):
            return workspace.expression_statement(frame, value, silent)
        case nodes.Command():
            return workspace.command(frame, node)
        case nodes.If(branches, otherwise):
            test_of = partial(conditions.condition, frame)
            return _choice(frame, branches, otherwise, test_of, narrows=True)
        case nodes.Switch():
            return _switch(frame, node)
        case nodes.For():
            return loops.for_loop(frame, node, body)
        case nodes.While():
            return loops.while_loop(frame, node, body)
        case nodes.Try():
            return _try(frame, node)
        case nodes.Break() | nodes.Continue() if frame.loops:
            return _jump(frame, isinstance(node, nodes.Break))
        case nodes.Return() | nodes.Break():
            return leave(frame)
        case nodes.Global(names) if not frame.usage.globals.issuperset(names):
            raise UntranslatableError("global, for a parameter")
        case nodes.Global() | nodes.Persistent() | nodes.Continue():
            return []
    raise UntranslatableError(_UNTRANSLATABLE.get(type(node), "this statement"))


def _jump(frame: Frame, is_break: bool) -> list[str]:
    loop = frame.loops[-1]
    if frame.alive:
        (loop.breaks if is_break else loop.continues).append(dict(frame.variables))
    frame.alive = False
    return ["break" if is_break else "continue"]


def leave(frame: Frame) -> list[str]:
    """Return from the function, noting the types of its outputs."""
    unit, facts = frame.unit, frame.facts
    if facts.results is None and frame.alive:
        facts.results = {}
    texts = [_returned(frame, position, name) for position, name in enumerate(unit.outputs)]
    frame.forget_volatile()
    frame.alive = False
    if unit.is_script:
        return [*globals_shown(frame), "sys.exit()"]
    return [f"return {', '.join(texts)}{',' * (unit.outputs == ('varargout',))}".rstrip()]


def globals_shown(frame: Frame) -> list[str]:
    """A script's globals are among the variables that it leaves."""
    return [f"{python_name(name)} = {frame.spelling(name)}" for name in sorted(frame.usage.globals)]


def _output(frame: Frame, name: str) -> Code:
    variable, facts = frame.variables.get(name), frame.facts
    if frame.alive and (variable is None or variable.maybe_unset):
        # It may be returned as None, which no conversion would take.
        frame.nullable.add(name)
        frame.keep_2d(name)
        facts.floats.add(name)
    if variable is None:
        return Code(frame.spelling(name))
    value = frame.read(name)
    value = (
        frame.escape(value) if facts.escapes else as_float(value) if name in facts.floats else value
    )
    if facts.results is not None and frame.alive:
        result = Variable(value.type, parameter=variable.parameter)
        facts.results |= frame.merged([{name: facts.results.get(name, result)}, {name: result}])
    is_shared = frame.is_volatile(name) and not value.type.is_scalar
    return Code(f"compat.copy({value})", value.type) if is_shared else value


def _returned(frame: Frame, position: int, name: str) -> str:
    value = _output(frame, name)
    if name == "varargout":
        listed = "varargout.flat" if value.type.is_vector else "varargout.T.flat"
        is_nullable = name in frame.facts.nullable
        return f"*([] if varargout is None else {listed})" if is_nullable else f"*{listed}"
    is_flat = frame.program.returns_flat(frame.unit, position)
    return value.flat or value.elements if is_flat else value.text


def _choice(
    frame: Frame,
    branches: tuple[nodes.Branch, ...],
    otherwise: nodes.Else | None,
    test_of: _Test,
    *,
    narrows: bool = False,
) -> list[str]:
    lines: list[str] = []
    remaining, was_alive, position = dict(frame.variables), frame.alive, frame.position
    ends = []
    for branch in branches:
        frame.variables, frame.alive, frame.position = remaining, was_alive, position
        test = _test_or_none(frame, branch, test_of)
        frame.variables, frame.alive = dict(remaining), was_alive and test is not None
        if narrows:
            narrowing.narrow(frame, branch.condition, True)
        lines += [f"{'elif' if lines else 'if'} {test}:", *body(frame, branch.body)]
        ends += [frame.variables] * frame.alive
        frame.variables = remaining
        if narrows:
            narrowing.narrow(frame, branch.condition, False)
    frame.variables, frame.alive, frame.position = remaining, was_alive, position
    if otherwise:
        lines += ["else:", *body(frame, otherwise.body)] if lines else block(frame, otherwise.body)
    frame.resume(ends + [frame.variables] * frame.alive)
    return lines


def _test_or_none(frame: Frame, branch: nodes.Branch, test_of: _Test) -> Code | None:
    try:
        return test_of(branch.condition)
    except UnreachedError:
        frame.facts.skipped = True
        return None


def _switch(frame: Frame, node: nodes.Switch) -> list[str]:
    subject = frame.value(node.subject)
    lines = []
    if not subject.text.isidentifier():
        lines, subject = [f"_subject = {subject}"], Code("_subject", subject.type)
    return lines + _choice(
        frame, node.cases, node.otherwise, lambda case: _case(frame, subject, bare(case))
    )


def _case(frame: Frame, subject: Code, node: nodes.Expression) -> Code:
    listed = [x for row in node.rows for x in row] if isinstance(node, nodes.Cell) else [node]
    values = [frame.value(each) for each in listed]
    are_single = all(x.type.is_scalar or (x.type.is_text and x.constant) for x in values)
    # An array that a search gave may be empty, and then matches nothing.
    is_single = not subject.type.array and not subject.type.only("sparse")
    are_texts = all(each.type.is_text for each in (subject, *values))
    if not values or not (are_texts or (are_single and is_single)):
        return Code(f"compat.matches({subject}, {frame.value(node)})")
    if len(values) == 1:
        return Code(infix(subject.text, "==", values[0].text))
    return Code(f"{subject} in ({', '.join(value.text for value in values)})")


def _try(frame: Frame, node: nodes.Try) -> list[str]:
    states = [dict(frame.variables)]
    was_alive = frame.alive
    frame.attempts.append(states)
    lines = ["try:", *body(frame, node.body)]
    frame.attempts.pop()
    # Where the port gives up, that must not pass for an error of the original's.
    lines += ["except NotImplementedError:", "    raise"]
    ends = [frame.variables] * frame.alive
    frame.variables, frame.alive = frame.merged(states), was_alive
    handler = node.handler
    if handler and handler.variable:
        caught = stores.to_variable(
            frame, handler.variable.name, Code("compat.caught(_raised)", _CAUGHT)
        )
        lines += ["except Exception as _raised:", f"    {caught}"]
    else:
        lines.append("except Exception:")
    handling = body(frame, handler.body if handler else ())
    lines += [] if handling == ["    pass"] and handler and handler.variable else handling
    frame.resume(ends + [frame.variables] * frame.alive)
    return lines
