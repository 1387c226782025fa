"""Subscripts: as NumPy's where shapes and classes are proved, else as `compat.index` takes them."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Literal

from pyport.syntax import nodes
from pyport.translate.code import Code, apart_from_constant, literal, plus
from pyport.translate.inference.frame import Frame
from pyport.translate.language import operators
from pyport.translate.reading.patterns import bare, dotted_name
from pyport.translate.rules.sizes import element_count, length_along
from pyport.translate.types import COUNT

Kind = Literal["all", "one", "slice", "list", "mask", "unknown"]
_LONGEST_LIST = 6
_INDEXABLE = ("cell", "char", "struct", "sparse")


@dataclass(frozen=True)
class Subscript:
    kind: Kind
    value: Code
    """As MATLAB has it, counting from 1."""
    numpy: str = ""
    is_bounded: bool = True
    """It is no slice that could silently stop short of its end."""
    counted: str = ""
    """As a Python `range`, still counting from 1."""
    is_compact: bool = False
    """Whether it is a row or a column makes no difference."""
    listed: str = ""
    """A slice as an array of positions."""
    is_alike: bool = False
    """It is a mask in the shape of the array. If it is not after all, NumPy raises."""

    @property
    def strict(self) -> Subscript:
        """A slice as a list of positions, which cannot stop short."""
        bounds = re.fullmatch(r"np\.arange\((\d+), (\d+)\)", self.value.positions or "")
        if bounds and 0 < int(bounds[2]) - int(bounds[1]) <= _LONGEST_LIST:
            listed = str([*range(int(bounds[1]) - 1, int(bounds[2]) - 1)])
        else:
            listed = self.listed
        return replace(self, kind="list", numpy=listed, is_bounded=True)

    @property
    def general(self) -> str:
        if self.counted:
            return self.counted
        shortest = self.value.positions or self.value.flat
        return shortest if shortest and self.is_compact else self.value.argument


def end_of(frame: Frame) -> Code:
    base, position, count = frame.ends[-1]
    rank = len(base.type.shape or ())
    if count == 1 and len(base.type.classes) < 3:
        return element_count(base)
    if rank and len(base.type.classes) < 3 and (position < count - 1 or count >= rank):
        return length_along(base, position)
    return Code(f"compat.end({base}, {position + 1}, {count})", COUNT)


def subscripts_of(
    frame: Frame, base: Code, arguments: tuple[nodes.Expression, ...]
) -> list[Subscript]:
    frame.facts.scalars_as_arrays += base.type.is_scalar
    found = []
    for position, node in enumerate(arguments):
        with frame.subscripting(base, position, len(arguments)):
            found.append(_subscript(frame, bare(node), base))
    # `A(:, :, ones(1, n))` gives pages that `A` lacks.
    repeats = any(
        each.kind in ("list", "unknown") and not each.value.type.is_scalar for each in found[2:]
    )
    frame.program.knowledge.untracked.makes_nd_arrays |= repeats
    is_laid_out = len(arguments) > 1 or (base.type.is_vector and base.type.array)
    is_array = base.type.classes.isdisjoint({"function_handle", "object"})
    return [replace(each, is_compact=True) for each in found] if is_laid_out and is_array else found


def _subscript(frame: Frame, node: nodes.Expression, base: Code) -> Subscript:
    if isinstance(node, nodes.Colon):
        return Subscript("all", literal(":"), ":")
    if base.type.is_number or base.type.only(*_INDEXABLE):
        frame.integers.mark(node, lowest=1)
    if isinstance(node, nodes.Range):
        is_callable = not base.type.classes.isdisjoint({"function_handle", "object"})
        found = _range(frame, node, is_callable)
        bounds = re.fullmatch(r"np\.arange\((.*)\)", found.value.positions or "")
        return (
            replace(found, counted=f"range({bounds[1]})") if bounds and not is_callable else found
        )
    value = frame.program.listed(frame, node)
    kind = value.type
    # Inside `try`, the code may count on the error that a bad subscript raises.
    if value.spread or frame.attempts:
        return Subscript("unknown", value)
    # NumPy would count a subscript below 1 from the end.
    may_wrap = kind.constant is not None or _is_callers_choice(frame, node)
    if kind.is_double and kind.low < 1 and may_wrap:
        return Subscript("unknown", value)
    if kind.is_scalar and kind.is_real_double:
        back = _from_end(node)
        return Subscript("one", value, str(-back - 1) if back is not None else _position(value))
    if kind.is_logical and not kind.is_scalar:
        return _mask(frame, node, value)
    if (
        isinstance(node, nodes.Matrix)
        and value.positions
        and kind.count == sum(map(len, node.rows))
    ):
        each = (plus(frame.value(part).text, -1) for row in node.rows for part in row)
        return Subscript("list", value, f"[{', '.join(each)}]")
    if kind.is_real_double:
        return Subscript("list", value, _counting_from_zero(value))
    return Subscript("unknown", value)


def _position(subscript: Code) -> str:
    """One subscript as an `int` that counts from 0."""
    if not subscript.type.integral or subscript.constant is not None:
        return plus(subscript.integer, -1)
    text, constant = apart_from_constant(subscript.text)
    return plus(f"int({text})", constant - 1)


def found_positions(value: Code) -> str | None:
    """What `find` gives, counting from 0."""
    found = re.fullmatch(r"(np\.flatnonzero\(.*\)) \+ 1\.0", value.line or "")
    return found[1] if found else None


def _counting_from_zero(value: Code) -> str:
    return found_positions(value) or plus(value.positions or f"{value.elements}.astype(int)", -1)


def _mask(frame: Frame, node: nodes.Expression, value: Code) -> Subscript:
    """MATLAB takes a mask that is too short. NumPy raises, so it gets the positions instead."""
    knowledge, (base, position, count) = frame.program.knowledge, frame.ends[-1]
    # A call must not be made twice.
    if frame.program.probing and not re.search(r"(?<!probes\.value)\(", base.compact):
        axis = position if count > 1 else None
        probe = f"probes.mask({knowledge.site(node, 'mask')}, {value}, {base}, {axis})"
        return Subscript("unknown", Code(probe, value.type))
    seen = knowledge.seen(node, "mask") or set()
    if "short" in seen or (knowledge.is_cautious and not seen):
        return Subscript("list", value, f"np.flatnonzero({value.elements})")
    is_own = isinstance(node, nodes.Binary) and base.text in map(
        dotted_name, (node.left, node.right)
    )
    is_alike = seen == {"alike"} or (count == 1 and is_own and not seen)
    is_alike &= base.type.is_2d == value.type.is_2d and value.type.array
    # Examples of one element fit by chance.
    is_alike &= base.type.is_vector or not value.type.is_vector
    # Where the code fixes how the array lies, a mask from elsewhere may lie the other way.
    is_alike &= is_own or base.type.is_row <= value.type.is_row
    is_alike &= is_own or base.type.is_column <= value.type.is_column
    return Subscript("mask", value, value.flat or value.elements, is_alike=is_alike)


def _from_end(node: nodes.Expression) -> int | None:
    """The `k` of `end - k`."""
    match bare(node):
        case nodes.End():
            return 0
        case nodes.Binary("-", nodes.End(), nodes.Number(text)) if text.isdigit():
            return int(text)
    return None


def _is_callers_choice(frame: Frame, node: nodes.Expression) -> bool:
    """Whether it comes from an argument by plain arithmetic, and so may be out of bounds."""
    if frame.unit not in frame.program.entries:
        return False
    pending, visited = [node], set[str]()
    while pending:
        match bare(pending.pop()):
            case nodes.Binary(sign, left, right) if sign not in operators.COMPARISONS:
                pending += [left, right]
            case nodes.Index(nodes.Name("floor" | "ceil" | "round" | "fix"), (operand,)):
                pending.append(operand)
            case nodes.Name(name) | nodes.Index(nodes.Name(name)) if name in frame.unit.parameters:
                return True
            case nodes.Name(name) if name not in visited and name not in frame.usage.counters:
                visited.add(name)
                definitions = frame.usage.definitions.get(name, [])
                pending += definitions if len(definitions) == 1 else []
    return False


def _range(frame: Frame, node: nodes.Range, may_call: bool) -> Subscript:
    first, last = (frame.program.limit(frame, x) for x in (node.first, node.last))
    step = frame.program.limit(frame, node.step) if node.step else None
    given_first = first
    if first.type.is_scalar and first.type.is_real_double and not (frame.attempts or may_call):
        # A first subscript with a fraction would be an error.
        first = operators.as_whole(first.but(type=first.type.but(integral=True)))
    value = operators.colon(first, step, last)
    limits = [first, last, step] if step else [first, last]
    if frame.attempts or not all(x.type.is_scalar and x.type.is_real_double for x in limits):
        is_list = value.type.is_double and not frame.attempts
        return Subscript("list" if is_list else "unknown", value, _counting_from_zero(value))
    stride = step.constant if step else 1
    is_free = _is_callers_choice(frame, node.last) and _from_end(node.last) is None
    falls = isinstance(stride, int) and stride < 0
    lowest, lowest_node = (last, node.last) if falls else (first, node.first)
    if lowest.type.low < 1 and _is_callers_choice(frame, lowest_node):
        return Subscript("unknown", value)
    if stride == -1 and _from_end(node.first) == 0 and last.constant == 1:
        return Subscript("slice", value, "::-1", listed=_counting_from_zero(value))
    bounds = operators.range_arguments(first, step, last, shift=-1)
    listed = f"np.arange({bounds})" if bounds else _counting_from_zero(value)
    if is_free or not (step is None or step.type.low >= 1):
        return Subscript("list", value, listed)
    start = "" if first.constant == 1 else _position(given_first)
    text = f"{start}:{_stop(node.last, last)}" + (
        f":{step.integer}" if step and stride != 1 else ""
    )
    found = Subscript("slice", value, text, _from_end(node.last) is not None, listed=listed)
    return found.strict if _may_be_too_short(frame, last) else found


def _may_be_too_short(frame: Frame, last: Code) -> bool:
    """Whether a fixed range runs over an argument of the port, which may end before it."""
    base, position, count = frame.ends[-1]
    if not (isinstance(last.constant, int) and frame.unit in frame.program.entries):
        return False
    shape = base.type.shape or ()
    length = base.type.count if count == 1 else shape[position] if position < len(shape) else None
    is_argument = any(frame.variables[x].parameter for x in base.shares & frame.variables.keys())
    return is_argument and length is None and not base.type.only("char")


def _stop(node: nodes.Expression, last: Code) -> str:
    back = _from_end(node)
    if back is not None:
        return str(-back) if back else ""
    # A negative stop would count from the end, where MATLAB's range is empty.
    return last.integer if last.type.low >= 0 else f"max({last.integer}, 0)"


def tuple_text(subscripts: list[Subscript]) -> str:
    listed = ", ".join(each.general for each in subscripts)
    return f"({listed},)" if len(subscripts) == 1 else f"({listed})"
