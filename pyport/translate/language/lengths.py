"""The arguments that give a size, as in `zeros(m, n)` and `reshape(x, [m n])`."""

from __future__ import annotations

from collections.abc import Sequence

from pyport.syntax import nodes
from pyport.syntax.nodes import Index, Name
from pyport.translate.code import Code
from pyport.translate.inference.frame import Frame
from pyport.translate.language import scalars
from pyport.translate.reading.patterns import names_in, words
from pyport.translate.types import SPECIAL_CLASSES

_SIZED = words("zeros ones eye cell rand randn true false nan NaN inf Inf randperm speye")
_SIZED_AFTER_FIRST = frozenset({"repmat", "reshape"})


def _first_size(name: str) -> int | None:
    """The position from which on the arguments are lengths."""
    return 0 if name in _SIZED else 1 if name in _SIZED_AFTER_FIRST else None


def apart(
    frame: Frame, name: str, arguments: Sequence[nodes.Expression]
) -> Sequence[nodes.Expression]:
    """`zeros([m n])` is `zeros(m, n)`, where both are scalars."""
    position = _first_size(name)
    match arguments[position:]:
        case [nodes.Matrix((lengths,))] if position is not None and len(lengths) > 1:
            if any(name in names_in(length) for length in lengths):
                return arguments
            if all(frame.program.listed(frame, length).type.is_scalar for length in lengths):
                return [*arguments[:position], *lengths]
    return arguments


def note(frame: Frame, name: str, arguments: Sequence[nodes.Expression]) -> None:
    sizes = () if _first_size(name) is None else arguments[_first_size(name) :]
    for size in sizes:
        frame.integers.mark(size, lowest=0)
    lengths = [
        x
        for size in sizes
        for x in (size.rows[0] if isinstance(size, nodes.Matrix) and size.rows else [size])
    ]
    if sum(_most_lengths(frame, x) for x in lengths) > 2:
        frame.program.knowledge.untracked.makes_nd_arrays = True


def _most_lengths(frame: Frame, size: nodes.Expression) -> int:
    """How many lengths the text shows a size to hold."""
    values = frame.usage.definitions.get(size.name, []) if isinstance(size, Name) else [size]
    counts = [int(not isinstance(size, nodes.Char))]
    for value in values:
        match value:
            case nodes.Matrix((parts,)):
                counts.append(len(parts))
            case Index(Name("size"), (_,)):
                counts.append(2)
    return max(counts)


def _may_name_a_class(frame: Frame) -> bool:
    """Whether a value of which nothing is known could be a text such as `'uint8'`."""
    knowledge = frame.program.knowledge
    is_given = knowledge.untracked.given or knowledge.example_texts & SPECIAL_CLASSES
    return frame.program.project.names_classes or bool(is_given)


def as_scalars(
    frame: Frame, name: str, arguments: Sequence[nodes.Expression], values: list[Code]
) -> list[Code]:
    """`values`, with each of several lengths as one number."""
    first = _first_size(name)
    if first is None or not first + 1 < len(arguments) == len(values):
        return values
    if not _may_name_a_class(frame):
        as_number = frame.program.knowledge.untracked.as_number
        values = values[:first] + [x.but(type=as_number(x.type)) for x in values[first:]]
    return values[:first] + [
        scalars.limit(frame, node, value) if value.type.count != 0 else value
        for node, value in zip(arguments[first:], values[first:], strict=True)
    ]
