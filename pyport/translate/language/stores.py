"""Assignment to a variable, or to its elements, cells and fields, keeping value semantics."""

from __future__ import annotations

from pyport.syntax import nodes
from pyport.syntax.nodes import CellIndex, DynamicField, Field, Index, Name, root_name
from pyport.translate.code import Code, call_text
from pyport.translate.inference.facts import Variable
from pyport.translate.inference.frame import Frame
from pyport.translate.language import (
    allocation,
    assuming,
    bounds,
    builtin_calls,
    complex_arrays,
    elements,
    expressions,
    places,
    subscripts,
)
from pyport.translate.language.ownership import owned
from pyport.translate.rule import UntranslatableError
from pyport.translate.types import (
    ANY,
    CELL,
    EMPTY,
    STRUCT,
    Type,
)

Part = Index | CellIndex | Field | DynamicField


def initial_value(frame: Frame, name: str) -> Code:
    """What a variable that an indexed assignment creates starts as."""
    step = frame.usage.first_change[name]
    while not isinstance(getattr(step, "value", None), Name):
        step = step.value  # type: ignore[attr-defined]
    if not isinstance(step, Index) and frame.usage.may_start_by_elements(name):
        return Code("None", ANY)
    if isinstance(step, Field | DynamicField):
        return Code("{}", STRUCT)
    if name == "varargout" and (count := frame.usage.fixed_varargout):
        return Code(f"np.empty((1, {count}), dtype=object)", CELL.but(shape=(1, count)))
    if isinstance(step, CellIndex):
        return Code("np.empty((0, 0), dtype=object)", CELL.but(shape=(0, 0)))
    classes = frame.facts.initialised.get(name) or EMPTY.classes
    if classes == {"double"} and (made := allocation.made_to_size(frame, name)):
        return made
    if step is not frame.usage.first_change[name] or classes <= {"double", "cell", "struct"}:
        return Code("np.zeros((0, 0))", EMPTY)
    if classes == {"logical"}:
        return Code("np.zeros((0, 0), dtype=bool)", EMPTY.but(classes=classes))
    # It will take the class of what is first stored in it.
    return Code("None", ANY)


def note_creation(frame: Frame, name: str, stored: Type | None = None) -> None:
    """Have the variable made empty beforehand, since an indexed assignment may create it."""
    known = frame.facts.initialised.get(name, frozenset())
    frame.facts.initialised[name] = known | stored.classes if stored else known
    if name not in frame.variables:
        # The next pass will make it before that statement.
        made_at = frame.usage.position[frame.unit.body[frame.mentions.first_statement(name)]]
        kind = initial_value(frame, name).type
        frame.variables[name] = Variable(kind, origins=frozenset({made_at}))


def to_variable(frame: Frame, name: str, value: Code, parameter: str | None = None) -> str:
    is_list = value.line and value.type.is_number and value.type.is_vector
    if is_list and not frame.unit.is_script and frame.mentions.lies_either_way(name):
        value = places.as_column(value)
    value = assuming.of_variable(frame, name, value)
    kind = value.type
    if (
        kind.is_number
        and not (kind.array or kind.is_scalar)
        and name in frame.usage.hints.subscripted
    ):
        value = Code(value.array, kind.but(array=True), shares=value.shares)
    value = owned(frame, name, complex_arrays.as_allocated(frame, name, value))
    return f"{frame.spelling(name)} = {frame.bind(name, value, parameter)}"


def store(frame: Frame, target: nodes.Expression, value: Code) -> str:
    """The statement `target = value`."""
    frame.program.hiding.store(frame.unit, target, value.type)
    if isinstance(target, Name):
        return to_variable(frame, target.name, value)
    root = root_name(target)
    if root is None or not isinstance(target, Part):
        raise UntranslatableError("this assignment")
    untracked = frame.program.knowledge.untracked
    untracked.makes_nd_arrays |= len(getattr(target, "arguments", ())) > 2
    _ensure_exists(frame, target, root.name, value.type)
    if not isinstance(target, Index):
        value = frame.escape(value)
    elif not isinstance(target.value, Name) or frame.read(root.name).type.is_vague:
        untracked.receive(value.type)
        untracked.holds_any_rank |= untracked.is_closed and len(target.arguments) > 2
    if not (isinstance(target, Index) and value.type.is_number):
        value = owned(frame, root.name, value, inside=True)
    if isinstance(target, Field | DynamicField):
        return _to_field(frame, target, value) or _anywhere(frame, target, value)
    return _to_elements(frame, target, value) or _anywhere(frame, target, value)


def _ensure_exists(frame: Frame, target: Part, name: str, stored: Type) -> None:
    variable = frame.variables.get(name)
    if frame.is_volatile(name):
        return
    is_open = name in frame.unit.parameters or name in frame.usage.tested_for_existence
    is_first = name in frame.facts.initialised and target is frame.usage.first_change[name]
    is_unset = not (is_open or (variable and not variable.maybe_unset))
    if is_first or is_unset:
        note_creation(frame, name, stored)


def _holder(frame: Frame, node: nodes.Expression) -> Code | None:
    """A variable, or a chain of fields of 1×1 structs, as Python that can be assigned."""
    if isinstance(node, Name):
        variable = frame.variables.get(node.name)
        if variable is None or variable.maybe_unset:
            return Code(frame.spelling(node.name), ANY)
        return frame.read(node.name)
    if isinstance(node, Field) and (outer := _holder(frame, node.value)) and outer.type.is_dict:
        return Code(f"{outer}[{node.name!r}]", outer.type.field(node.name))
    return None


def _may_be_missing(frame: Frame, node: nodes.Expression, holder: Code) -> str:
    """The text of `holder`, or of None if it is a field that does not exist yet."""
    if not isinstance(node, Field) or len(holder.type.classes) == 1:
        return holder.text
    return f"{_holder(frame, node.value)}.get({node.name!r})"


def _retype(frame: Frame, node: nodes.Expression, kind: Type) -> None:
    if isinstance(node, Name):
        frame.retype(node.name, kind)
    elif isinstance(node, Field) and (outer := _holder(frame, node.value)):
        _retype(frame, node.value, outer.type.with_field(node.name, kind))


def _replace(frame: Frame, node: nodes.Expression, holder: Code, text: str, kind: Type) -> str:
    """The statement that gives a holder the value which a general form returns."""
    if isinstance(node, Name):
        frame.keep_2d(node.name)
    _retype(frame, node, kind)
    return f"{frame.spelling(node.name) if isinstance(node, Name) else holder} = {text}"


def _to_field(frame: Frame, target: Field | DynamicField, value: Code) -> str | None:
    holder = _holder(frame, target.value)
    name = expressions.field_name(frame, target)
    if holder is None:
        return None
    if holder.type == ANY and _is_created_here(frame, target.value):
        _retype(frame, target.value, STRUCT)
        outer, _, key = holder.text[:-1].rpartition("[")
        holder = Code(f"{outer}.setdefault({key}, {{}})", STRUCT)
    if holder.type.only("graphics"):
        return builtin_calls.builtin(frame, "set", [holder, name, value], 0).text
    if holder.type.only("struct") and not holder.type.is_dict:
        # Only one struct at a time takes a field.
        holder = holder.but(type=STRUCT)
    if not holder.type.is_dict:
        return None
    if isinstance(name.constant, str):
        _retype(frame, target.value, holder.type.with_field(name.constant, value.type))
    else:
        _retype(frame, target.value, STRUCT)
    return f"{holder:atom}[{name}] = {value}"


def _is_created_here(frame: Frame, node: nodes.Expression) -> bool:
    """Whether a field only ever comes to be by assignments to its own fields."""
    root = getattr(root_name(node), "name", "")
    is_built = root in frame.facts.initialised and root not in frame.usage.definitions
    return isinstance(node, Field) and is_built and node.name not in frame.usage.assigned_fields


def _to_elements(frame: Frame, target: Index | CellIndex, value: Code) -> str | None:
    holder = _holder(frame, target.value)
    if holder is None or not target.arguments:
        return None
    existing = _may_be_missing(frame, target.value, holder)
    found = subscripts.subscripts_of(frame, holder.but(text=existing), target.arguments)
    in_cell = isinstance(target, CellIndex)
    fits = bounds.stays_within(frame, target, holder, found, value)
    is_complex = fits and complex_arrays.holds_complex(frame, target)
    if fits and (plain := elements.plain_store(target, holder, found, value, is_complex)):
        _retype(frame, target.value, elements.after_store(holder.type, value.type, in_cell))
        return plain
    is_lone = len(found) == 1 and not found[0].value.spread
    at = found[0].general if is_lone else subscripts.tuple_text(found)
    stored = value.compact if value.type.is_column and not in_cell else value.text
    call = ["compat.assign_cell" if in_cell else "compat.assign", existing, at, stored]
    if frame.program.probing:
        call[:0] = "probes.store", str(frame.program.knowledge.site(target, "store"))
    elif not in_cell and holder.type.is_number and value.type.is_scalar and _is_next(target):
        call = ["compat.append", existing, stored]
    kind = elements.after_growth(holder.type, value.type, found, in_cell)
    return _replace(frame, target.value, holder, call_text(*call), kind)


def _is_next(target: Index | CellIndex) -> bool:
    match target.arguments:
        case [nodes.Binary("+", nodes.End(), nodes.Number("1"))]:
            return True
    return False


def _anywhere(frame: Frame, target: Part, value: Code) -> str:
    """The general form, from the deepest holder on the way."""
    first, holder, path = _way_to(frame, target)
    text = f"compat.put({_may_be_missing(frame, first.value, holder)}, {path}, {value})"
    return _replace(frame, first.value, holder, text, _after_put(frame, holder.type, first))


def _way_to(frame: Frame, target: Part) -> tuple[Part, Code, str]:
    """The first step from the deepest holder, that holder, and the path as `put` takes it."""
    first, steps = target, [_step(frame, target)]
    while (holder := _holder(frame, first.value)) is None and isinstance(first.value, Part):
        first = first.value
        steps.insert(0, _step(frame, first))
    if holder is None:
        raise UntranslatableError("this assignment")
    return first, holder, f"[{', '.join(steps)}]"


def places_in(frame: Frame, target: Part) -> str:
    """Python for the path to each place that a comma-separated list stands for."""
    _ensure_exists(frame, target, getattr(root_name(target), "name", ""), ANY)
    first, holder, path = _way_to(frame, target)
    return f"compat.places_in({_may_be_missing(frame, first.value, holder)}, {path})"


def to_each(frame: Frame, target: Part, paths: str, values: str) -> str:
    """The statement that fills those places from an iterator."""
    first, holder, _ = _way_to(frame, target)
    text = f"compat.put_each({_may_be_missing(frame, first.value, holder)}, {paths}, {values})"
    kind = _after_put(frame, holder.type, first) if isinstance(first, CellIndex) else ANY
    return _replace(frame, first.value, holder, text, kind)


def _after_put(frame: Frame, holder: Type, first: Part) -> Type:
    if isinstance(first, Field) and holder.is_dict:
        return holder.with_field(first.name, ANY)
    if isinstance(first, CellIndex):
        return CELL.but(shape=(None, None) if holder.is_2d and len(first.arguments) < 3 else None)
    is_field = not isinstance(first, Index) and not expressions.may_be_member(frame, first)
    return STRUCT if is_field else ANY


def _step(frame: Frame, node: Part) -> str:
    if isinstance(node, Field | DynamicField):
        return expressions.field_name(frame, node).text
    found = subscripts_to_store_at(frame, node)
    if isinstance(node, CellIndex):
        return f"[{', '.join(each.general for each in found)}]"
    return subscripts.tuple_text(found)


def subscripts_to_store_at(frame: Frame, node: Index | CellIndex) -> list[subscripts.Subscript]:
    """What they apply to may not exist yet, so it is read only for `end`."""
    uses_end = any(
        isinstance(each, nodes.End) for argument in node.arguments for each in nodes.walk(argument)
    )
    base = (
        frame.value(node.value)
        if uses_end
        else Code("_", CELL if isinstance(node, CellIndex) else ANY)
    )
    return subscripts.subscripts_of(frame, base, node.arguments)


def delete(frame: Frame, target: Index) -> str:
    """The statement `target = []`."""
    base = frame.value(target.value)
    found = subscripts.subscripts_of(frame, base, target.arguments)
    return store(frame, target.value, elements.without(base, found))
