"""Each kind of expression to `Code`."""

from __future__ import annotations

from pyport.syntax import nodes
from pyport.syntax.nodes import Binary, CellIndex, DynamicField, Field, Index, Name, root_name
from pyport.translate import types
from pyport.translate.code import Code, literal, parts_of, settle
from pyport.translate.inference.frame import Frame
from pyport.translate.inference.purposes import METHODS
from pyport.translate.language import (
    alike,
    brackets,
    builtin_calls,
    calls,
    closures,
    conditions,
    domains,
    local_functions,
    operators,
    places,
    products,
    scalars,
    stores,
    strings,
    subscripts,
)
from pyport.translate.reading.hints import terms_of
from pyport.translate.reading.patterns import bare, key_of, words
from pyport.translate.rule import UntranslatableError
from pyport.translate.types import ANY, CELL, STRUCT

_PARSER_METHODS = {
    "addRequired": "add_required",
    "addOptional": "add_optional",
    "addParameter": "add_parameter",
    "addParamValue": "add_parameter",
    "parse": "parse",
}
_OF_NUMBERS = words("+ - * / \\ ^ .* ./ .^ < <= > >= & |")
_LARGEST_INT = 2**53


def expression(frame: Frame, node: nodes.Expression) -> Code:
    """The one value of `node`."""
    return _unless_open(frame, node, _translate(frame, node))


def _unless_open(frame: Frame, node: nodes.Expression, code: Code) -> Code:
    """Code that asks for a value's class expects classes that the examples may not have shown."""
    is_tested = _is_class_tested(frame, node) or node in frame.usage.feeds_class_test
    is_tested |= frame.program.project.is_polymorphic(node)
    return _bounded(frame, code) if is_tested else _observed(frame, node, code)


def _bounded(frame: Frame, code: Code) -> Code:
    kind = frame.program.knowledge.untracked.bounded(code.type)
    return code if kind is code.type else code.but(type=kind)


def operand(frame: Frame, node: nodes.Expression) -> Code:
    """Like `expression`, where the code itself shows that it expects a number."""
    node = bare(node)
    return _observed(frame, node, _translate(frame, node))


def limit(frame: Frame, node: nodes.Expression) -> Code:
    """Like `operand`, where the code expects one real number."""
    return scalars.limit(frame, bare(node), as_number(frame, node, operand(frame, node)))


def listed(frame: Frame, node: nodes.Expression, *, alone: bool = False) -> Code:
    """`node` where a comma-separated list may stand. `alone`: it fills a pair of brackets."""
    if isinstance(node, CellIndex):
        base = frame.value(node.value)
        found = subscripts.subscripts_of(frame, base, node.arguments)
        is_wary = frame.program.knowledge.is_cautious or (alone and _is_unwatched(frame))
        code = places.content(base, found, as_list=True, is_wary=is_wary)
        return code if code.spread else _unless_open(frame, node, code)
    if isinstance(node, Field | DynamicField) and calls.function_name(frame, node) is None:
        base = frame.value(node.value)
        is_open = "struct" in base.type.classes and not base.type.is_dict
        if is_open and (alone or may_be_several(frame, node.value, base)):
            text = f"compat.field_values({base}, {field_name(frame, node)})"
            return Code(text, ANY, shares=base.shares, spread=True)
        if is_open and _is_unwatched(frame):
            # It raises for several structs, where a subscript would give their fields as one array.
            text = f"compat.field({base}, {field_name(frame, node)})"
            return Code(text, ANY, shares=parts_of(base, ANY))
    return expression(frame, node)


def _is_unwatched(frame: Frame) -> bool:
    return not (frame.program.knowledge.untracked.is_closed or frame.program.probing)


def may_be_several(frame: Frame, node: nodes.Expression, structs: Code) -> bool:
    """Whether an example or the code shows that `node` can be an array of structs."""
    if structs.type.is_dict or "struct" not in structs.type.classes:
        return False
    if "several" in (frame.program.knowledge.seen(node, "value") or ()):
        return True
    if isinstance(node, Index) and not calls.is_call(frame, node):
        return places.picks_several(stores.subscripts_to_store_at(frame, node))
    key = key_of(node) or ""
    return key in frame.usage.hints.subscripted or frame.purposes.is_made_as_structs(key)


def _observed(frame: Frame, node: nodes.Expression, code: Code) -> Code:
    seen = _as_seen(frame, node, code)
    is_taken_as_full = "sparse" in code.type.classes - seen.type.classes
    if is_taken_as_full and seen.text.startswith("compat.mtimes("):
        # A full matrix times a sparse one is full, unless either has one element.
        return seen.but(text=f"compat.full({seen})")
    return seen


def _as_seen(frame: Frame, node: nodes.Expression, code: Code) -> Code:
    kind, knowledge = code.type, frame.program.knowledge
    is_settled = len(kind.classes) == 1 and (kind.shape is not None or kind.only("function_handle"))
    if (
        (is_settled and not kind.only("struct"))
        or kind.is_dict
        or kind.only("graphics", "object", "nothing")
    ):
        return code
    if frame.program.probing:
        return Code(
            f"probes.value({knowledge.site(node, 'value')}, {code})", kind, shares=code.shares
        )
    kind = knowledge.untracked.bounded(kind)
    if kind.only("char") and not knowledge.has_fixed_sizes:
        # How many rows `char(words)` has is a size, and so is not taken from an example.
        return code.but(type=kind)
    if not kind.is_vague and _follows_the_path(frame, node):
        frame.mixed.update([node] * kind.is_mixed)
        return code.but(type=knowledge.refined(kind, node, kept=kind.classes))
    kind = knowledge.refined(kind, node)
    frame.program.hiding.read(frame.unit, node, kind.classes)
    if kind.is_mixed:
        frame.mixed.add(node)
    return code.but(type=kind)


def _follows_the_path(frame: Frame, node: nodes.Expression) -> bool:
    """Whether its class is open because of the code's branches, and not for want of knowledge."""
    if isinstance(node, CellIndex):
        return not all(isinstance(bare(each), nodes.Number) for each in node.arguments)
    name = calls.function_name(frame, node.value if isinstance(node, Index) else node)
    is_computed = (
        not frame.program.project.resolve(name, frame.unit)
        if name
        else not isinstance(node, Name | Index | Field | DynamicField)
    )
    parts = (bare(x) for x in nodes.children(node) if isinstance(x, nodes.Expression))
    return not is_computed or not frame.mixed.isdisjoint(parts)


def _translate(frame: Frame, node: nodes.Expression) -> Code:
    if made := strings.translate(frame, node):
        return made
    match node:
        case nodes.Paren(value):
            return frame.value(value)
        case nodes.Number():
            return _number(node)
        case nodes.Char(text):
            return literal(text)
        case nodes.Colon():
            return literal(":")
        case nodes.End() if frame.ends:
            return subscripts.end_of(frame)
        case nodes.Unary("~", value) if test := conditions.presence(frame, value, negated=True):
            return test
        case nodes.Unary(sign, value):
            return operators.unary(sign, as_number(frame, value, operand(frame, value)))
        case nodes.Postfix(sign, value):
            return operators.transposed(
                by_purpose(frame, value, frame.value(value)), conjugate=sign == "'"
            )
        case Binary():
            return _binary(frame, node)
        case nodes.Range(first, step, last):
            stride = limit(frame, step) if step else None
            return operators.colon(limit(frame, first), stride, limit(frame, last))
        case nodes.Matrix(rows):
            is_careful = frame.attempts or frame.program.knowledge.is_cautious
            is_solid = not is_careful and not any(
                _may_be_blank(frame, part) for row in rows for part in row
            )
            return brackets.matrix(_rows(frame, rows, in_cell=False), is_solid=is_solid)
        case nodes.Cell(rows):
            return brackets.cells(_rows(frame, rows, in_cell=True))
        case nodes.FunctionHandle(name):
            return _handle(frame, node, name)
        case nodes.Lambda():
            return closures.anonymous(frame, node)
        case Name() | Index() | CellIndex() | Field() | DynamicField():
            return _call(frame, node) if calls.is_call(frame, node) else _access(frame, node)
    raise UntranslatableError("this syntax")


def _call(frame: Frame, node: nodes.Expression) -> Code:
    """A call that cannot be translated raises only if it is reached."""
    try:
        return calls.outputs_of(frame, node, 1)
    except UntranslatableError as error:
        return Code(f"compat.untranslated({frame.refuse(node, error)})")


def _handle(frame: Frame, node: nodes.Expression, name: str) -> Code:
    """A handle to a missing function does no harm until it is called."""
    try:
        return closures.named_handle(frame, name)
    except UntranslatableError as error:
        raising = f"compat.untranslated({frame.refuse(node, error)})"
        return Code(f"(lambda *_, **__: {raising})", types.HANDLE)


def _number(node: nodes.Number) -> Code:
    value = node.value
    if node.class_name != "double":
        return Code(f"np.{node.class_name}({value})", types.scalar(node.class_name, low=0))
    if isinstance(value, complex):
        return Code(
            f"{value.imag:.17g}j" if value.imag % 1 == 0 else repr(value), types.scalar(real=False)
        )
    if node.text.lstrip("-").isdigit() and value <= _LARGEST_INT:
        return literal(int(value))
    code = literal(float(value))
    is_python = "e" in node.text.lower() and node.text[0].isdigit() and value < float("inf")
    return code.but(text=node.text.lower()) if is_python else code


def _rows(
    frame: Frame, rows: tuple[tuple[nodes.Expression, ...], ...], in_cell: bool
) -> list[list[Code]]:
    count = sum(map(len, rows))
    found = [[listed(frame, node, alone=count == 1) for node in row] for row in rows]
    return (
        [[frame.escape(code) for code in row] for row in found]
        if in_cell
        else strings.joinable(frame, found)
    )


def _may_be_blank(frame: Frame, node: nodes.Expression) -> bool:
    """Whether a part between brackets may be `[]`, which MATLAB skips."""
    if isinstance(node, nodes.Postfix | nodes.Unary):
        return _may_be_blank(frame, node.operand)
    if isinstance(node, Field) and node.name in frame.usage.joined_fields:
        return True
    name = getattr(root_name(bare(node)), "name", None)
    if name is None:
        return False
    if isinstance(node, Index) and len(node.arguments) == 1 and name in frame.unit.variables:
        match node.arguments[0]:
            case nodes.Range(_, _, Binary("-", left)):
                # Such as `1:n - 1`, which is often meant to be empty.
                return not isinstance(left, nodes.End)
        return not isinstance(node.arguments[0], nodes.Colon | nodes.Range | nodes.Number)
    if name not in frame.unit.variables:
        return frame.program.project.resolve(name, frame.unit) is not None
    values = frame.usage.definitions.get(name, [])
    is_tested = name in frame.usage.hints.tested_for_emptiness or name in frame.facts.initialised
    is_opaque = isinstance(node, CellIndex) or frame.is_volatile(name)
    is_opaque |= name in frame.unit.parameters and name in frame.unit.outputs
    is_opaque |= frame.mentions.is_one_of_several_outputs(name)
    return is_tested or is_opaque or any(isinstance(x, nodes.Matrix) and not x.rows for x in values)


def _binary(frame: Frame, node: Binary) -> Code:
    if test := conditions.presence(frame, node):
        return test
    if node.operator in ("&&", "||"):
        return conditions.short_circuit(frame, node, as_value=True)
    if node.operator in ("+", "-") and node in frame.stored_in_full:
        frame.stored_in_full |= {bare(node.left), bare(node.right)}
    a, b = operand(frame, node.left), operand(frame, node.right)
    if node.operator in ("/", "./") and node in frame.stored_in_full and b.type.count == 1:
        b = as_full(frame, node.right, b)
    if on_strings := strings.binary(frame, node, a, b):
        return on_strings
    if node.operator in _OF_NUMBERS and not (a.type.only("char") or b.type.only("char")):
        a, b = as_number(frame, node.left, a), as_number(frame, node.right, b)
    if node.operator in ("+", "-") and (a.type.is_double or b.type.is_double):
        a, b = as_full(frame, node.left, a), as_full(frame, node.right, b)
    if node.operator in operators.COMPARISONS and node in frame.tested:
        a = as_full(frame, node.left, a) if a.type.count == 1 else a
        b = as_full(frame, node.right, b) if b.type.count == 1 else b
    if node.operator in ("/", "^"):
        b = scalars.operand(frame, bare(node.right), b)
    if node.operator == "^":
        a = scalars.operand(frame, bare(node.left), a)
    if node.operator == "*" and not any(operators.is_single_element(x.type) for x in (a, b)):
        return products.product(frame, node, a, b)
    result = alike.plain_binary(frame, node, a, b) or operators.binary(
        node.operator, a, b, integer=frame.wants_integer(node)
    )
    if not result.type.real and products.is_squared_modulus(frame, node):
        return builtin_calls.builtin(frame, "real", [result], 1)
    result = domains.kept_real(frame, node, node.operator, (a, b), result)
    is_plain = (
        result.type.is_scalar
        and a.type.only("double", "logical")
        and b.type.only("double", "logical")
    )
    if node.operator in ("/", "./") and is_plain and _may_be_python_zero(frame, node.right, b):
        return result.but(text=f"np.divide({a}, {b})")
    return result


def as_full(frame: Frame, node: nodes.Expression, value: Code) -> Code:
    """Elements of a sparse matrix that are wanted as a full array, without a sparse one between."""
    match bare(node):
        case Index(Name(name), (_,) | (_, _)) if name in frame.variables:
            arguments = value.text.removeprefix("compat.index")
            if frame.variables[name].type.only("sparse") and arguments != value.text:
                shape = (1, 1) if value.type.count == 1 else (None, None)
                kind = types.array(shape=shape, real=value.type.real)
                kind = kind.but(classes=frozenset({"double", "logical"}))
                return settle(Code(f"compat.select{arguments}", kind))
    return value


def _may_be_python_zero(frame: Frame, node: nodes.Expression, divisor: Code) -> bool:
    """Python's own numbers raise where MATLAB gives Inf or NaN: mind a tally that starts at 0."""
    if divisor.constant or divisor.type.low > 0:
        return False
    values = [x for name in terms_of(node) for x in frame.usage.definitions.get(name, ())]
    # SciPy gives a norm as a Python number.
    norms = frame.usage.calls_of.get("norm", ())
    if divisor.text.endswith(".item()") or any(bare(x) in norms for x in (node, *values)):
        return True
    starts_at_zero = any(isinstance(x, nodes.Number) and x.value == 0 for x in values)
    return starts_at_zero or divisor.type.is_logical or frame.program.knowledge.is_cautious


def as_number(frame: Frame, node: nodes.Expression, value: Code) -> Code:
    """`value` where only a number makes sense, unless an example showed something else there."""
    knowledge = frame.program.knowledge
    if not value.type.is_vague or (knowledge.seen(bare(node), "value") or set()) - {"[]"}:
        return value
    return value.but(type=knowledge.untracked.as_number(value.type))


def by_purpose(frame: Frame, node: nodes.Expression, value: Code) -> Code:
    """`value` as a number, if it flows into arithmetic."""
    if not value.type.is_vague:
        return value
    purposes = frame.purposes
    is_number = bare(node) in purposes.numbers
    is_number |= isinstance(node, Name) and purposes.is_number(node.name)
    return as_number(frame, node, value) if is_number else value


def _is_class_tested(frame: Frame, node: nodes.Expression) -> bool:
    return getattr(root_name(node), "name", "") in frame.usage.hints.class_tested


def field_name(frame: Frame, node: Field | DynamicField) -> Code:
    return (
        literal(node.name)
        if isinstance(node, Field)
        else strings.as_characters(frame, frame.value(node.name))
    )


def _access(frame: Frame, node: Name | Index | CellIndex | Field | DynamicField) -> Code:
    if isinstance(node, Name):
        return frame.read(node.name)
    if isinstance(node, Index) and (result := local_functions.call(frame, node)):
        return result
    is_grid = isinstance(node, Index) and len(node.arguments) > 1 and isinstance(node.value, Name)
    base = operand(frame, node.value) if is_grid else frame.value(node.value)
    if isinstance(node, Index):
        base = by_purpose(frame, node.value, base)
    elif isinstance(node, CellIndex) and base.type.is_vague and not frame.program.knowledge.strings:
        # Braces take nothing else.
        base = base.but(type=CELL.but(shape=base.type.shape)) if not frame.attempts else base
    if isinstance(node, Field | DynamicField):
        return field_of(frame, base, field_name(frame, node))
    if isinstance(node, Index) and base.type.only("function_handle", "object"):
        return calls.through_handle(frame, base, calls.arguments_of(frame, node.arguments), 1)
    found = subscripts.subscripts_of(frame, base, node.arguments)
    if isinstance(node, CellIndex):
        return places.content(base, found, as_list=False)
    if "function_handle" in base.type.classes:
        frame.forget_volatile()
        values = [
            each.value if each.value.type.whole else frame.escape(each.value) for each in found
        ]
        text = ", ".join([base.text, *(value.argument for value in values)])
        return Code(
            f"compat.index({text})", ANY, shares=base.shares.union(*(v.shares for v in values))
        )
    return places.read(base, found)


def may_be_member(frame: Frame, node: nodes.Expression) -> bool:
    """Whether `x.name` may be a property or a method, not a field."""
    return _is_member_name(frame, node.name if isinstance(node, Field) else None)


def _is_member_name(frame: Frame, name: object) -> bool:
    """The properties of graphics and of the supported objects all start with a capital."""
    is_field = isinstance(name, str) and not name[:1].isupper() and name not in METHODS
    return frame.program.has_objects and not is_field


def field_of(frame: Frame, base: Code, name: Code) -> Code:
    if base.type.only("graphics"):
        return builtin_calls.builtin(frame, "get", [base, name], 1)
    kind = base.type.field(name.constant) if isinstance(name.constant, str) else ANY
    if base.type.only("object") and name.constant in ("Results", "Unmatched"):
        kind = STRUCT
    if base.type.only("object") and (method := _PARSER_METHODS.get(str(name.constant))):
        return Code(f"{base:atom}.{method}", types.HANDLE, shares=base.shares)
    is_struct = base.type.only("struct") or not _is_member_name(frame, name.constant)
    text = f"{base:atom}[{name}]" if is_struct else f"compat.field({base}, {name})"
    return Code(text, kind, shares=parts_of(base, kind))
