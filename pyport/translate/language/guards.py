"""Checks before a statement, where MATLAB raises and Python would go on.

NumPy would count `x(n - 1)` from the other end of an input that is too short, and a missing
argument is a `None` that can be read.
"""

from __future__ import annotations

from collections.abc import Iterator

from pyport.syntax import nodes, walk
from pyport.syntax.nodes import Binary, CellIndex, Index, Name, Number
from pyport.translate.code import Code, literal
from pyport.translate.inference.frame import Frame
from pyport.translate.language import subscripts
from pyport.translate.reading.patterns import bare


def before(frame: Frame, statement: nodes.Statement) -> list[str]:
    is_simple = isinstance(statement, nodes.Assign | nodes.ExpressionStatement)
    if frame.attempts:
        # There the subscripts check themselves.
        return _of_missing_arguments(frame, statement)
    # Without arguments no length changes.
    if not is_simple or frame.program.knowledge.has_fixed_values:
        return []
    needed: dict[str, int] = {}
    for length, back in _steps_back(frame, statement):
        if length.type.whole and length.type.low <= back:
            needed[length.text] = max(needed.get(length.text, 0), back)
            if length.text in frame.variables:
                frame.retype(length.text, length.type.but(low=back + 1))
    lines = []
    for text, back in needed.items():
        message = literal(f"{text} must be at least {back + 1}")
        lines += [f"if {text} < {back + 1}:", f"    raise IndexError({message})"]
    return lines


def _of_missing_arguments(frame: Frame, statement: nodes.Statement) -> list[str]:
    """`try, x; catch, x = 1; end` is an old way to give a default."""
    match statement:
        case nodes.Assign(_, read) | nodes.ExpressionStatement(read):
            pass
        case nodes.If((nodes.Branch(read), *_)):
            pass
        case _:
            return []
    names = {x.name for x in walk(read, _is_always_evaluated) if isinstance(x, Name)}
    return [
        line
        for name in frame.unit.named_parameters
        if name in names and name in frame.variables and frame.variables[name].maybe_unset
        for line in (f"if {frame.spelling(name)} is None:", f"    raise NameError({name!r})")
    ]


def _steps_back(frame: Frame, statement: nodes.Statement) -> Iterator[tuple[Code, int]]:
    for node in walk(statement, _is_always_evaluated):
        match node:
            case Index(Name(name), arguments) | CellIndex(Name(name), arguments):
                if name in frame.variables and not frame.variables[name].maybe_unset:
                    yield from _in_subscripts(frame, frame.read(name), arguments)


def _is_always_evaluated(node: nodes.Node) -> bool:
    return not isinstance(node, nodes.Lambda) and getattr(node, "operator", "") not in ("&&", "||")


def _in_subscripts(
    frame: Frame, base: Code, arguments: tuple[nodes.Expression, ...]
) -> Iterator[tuple[Code, int]]:
    if not (base.type.is_number or base.type.only("cell", "char")):
        return
    for position, argument in enumerate(map(bare, arguments)):
        # A range that may be empty needs no element at all.
        is_tail = isinstance(argument, nodes.Range) and _is_tail(argument)
        match bare(getattr(argument, "first", argument) if is_tail else argument):
            case Binary("-", Name(name), Number(back)) if back.isdigit():
                if frame.mentions.is_length(name) and name in frame.variables:
                    yield frame.read(name), int(back)
            case Binary("-", nodes.End(), Number(back)) if back.isdigit() and is_tail:
                with frame.subscripting(base, position, len(arguments)):
                    length = subscripts.end_of(frame)
                yield length, int(back)


def _is_tail(span: nodes.Range) -> bool:
    """`n - 2:n` or `end - 2:end`."""
    match bare(span.first), bare(span.last):
        case Binary("-", Name(first), _), Name(last):
            return first == last and span.step is None
        case Binary("-", nodes.End(), _), nodes.End():
            return span.step is None
    return False
