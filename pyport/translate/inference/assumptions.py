"""What to assume of an argument: the example's class, and only as much shape as the code shows."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import takewhile

from pyport.syntax import nodes, walk
from pyport.translate import types
from pyport.translate.inference.expectations import vaguest
from pyport.translate.inference.knowledge import Knowledge
from pyport.translate.reading.defaults import surely_read
from pyport.translate.reading.handed_variables import SHOW
from pyport.translate.reading.hints import terms_of
from pyport.translate.reading.patterns import bare, key_of, names_in
from pyport.translate.reading.units import Project, Unit
from pyport.translate.types import Type, holding

_LIST_OF_POSITIONS = re.compile(r"(?i)idx|ndx|^ind|^map|^ids$|^rows$|^cols$|list$")
_SEVERAL_POSITIONS = re.compile(r"(?:IDs|Ids|_ids|(?i:list|indices|indexes|inds|idxs))$")
_FLAG = frozenset({"double", "logical"})
_OF_A_COLOUR = re.compile(r"(?i)colou?r|^cl?r?$|^col$")
_OF_TWO_ARRAYS = {"left array", "right array"}
_POINTS = re.compile(r"(?i)[xtz]\d?|time|theta|angle|freq\w*|val\w*")


@dataclass
class Evidence:
    """How the code uses a value."""

    subscripts: set[int] = field(default_factory=set)
    most_subscripts: int = 0
    """In the function itself, or where another goes through the pages."""
    maybe_complex: bool = False
    any_rank: bool = False
    paged: bool = False
    made_double: bool = False
    as_struct: bool = False
    as_text: bool = False
    as_cell: bool = False
    as_function: bool = False
    as_code: bool = False
    """Compared with a number, whatever its class."""
    is_switch: bool = False
    stepped: bool = False
    as_array: bool = False
    may_be_blank: bool = False
    elementwise: bool = False
    class_tested: bool = False
    contents_tested: bool = False
    has_blanks: bool = False
    """Its cells are asked whether they are empty."""
    is_whole: bool = False
    lowest: float = types.FLOAT.low


def evidence_for(project: Project, knowledge: Knowledge, unit: Unit, name: str) -> Evidence:
    """From the function itself, and from those that it hands the variable to."""
    integers = knowledge.integers(unit)
    updates = [x for value in unit.usage.definitions.get(name, ()) for x in walk(value)]
    is_rounded = name in unit.usage.hints.fractions or any(_rounds(x, name) for x in updates)
    is_whole = name in integers.names and not is_rounded
    found = Evidence(is_whole=is_whole, lowest=integers.lowest[name])
    if _is_count(unit, name):
        found.lowest = max(found.lowest, 0)
    if name in unit.usage.hints.signed or any(_turns_sign(value, name) for value in updates):
        found.lowest = types.FLOAT.low
    found.most_subscripts = max(unit.usage.hints.subscripted.get(name, ()), default=0)
    found.maybe_complex = name in unit.usage.hints.maybe_complex
    found.any_rank = name in unit.usage.hints.any_rank
    found.as_array = _LIST_OF_POSITIONS.search(name) is not None and found.lowest == 1
    found.as_array |= is_whole and _SEVERAL_POSITIONS.search(name) is not None
    found.paged = allows_for_pages(project, unit, name)
    found.made_double = is_made_double(unit, name)
    found.as_function = _may_be_called(knowledge, unit, name)
    aliases = [n for n, values in unit.usage.definitions.items() if name in map(key_of, values)]
    found.class_tested = unit.copies.leave_open(name)
    found.contents_tested = any(
        isinstance(value, nodes.CellIndex) and key_of(value.value) == name
        for tested in unit.usage.hints.class_tested
        for value in unit.usage.definitions.get(tested, ())
    )
    found.as_struct = not unit.usage.hints.with_fields.isdisjoint([name, *aliases])
    for place in _holders(project, unit, name):
        _add(found, *place)
        found.most_subscripts = max(found.most_subscripts, paged_subscripts(*place))
    hints = unit.usage.hints
    is_plainly_scalar = name in hints.lengths or (
        name in hints.divisors and name not in hints.measured
    )
    if (
        is_plainly_scalar
        and name not in hints.tested_for_emptiness | hints.transposed | hints.either_way
    ):
        # What suggests otherwise only checks it, or concerns an array that it is added to.
        found.as_array = found.elementwise = False
    found.stepped &= name not in unit.usage.hints.flattened
    return found


def _may_be_called(knowledge: Knowledge, unit: Unit, name: str) -> bool:
    calls, counters = unit.usage.calls_of.get(name, ()), unit.usage.counters
    if any(_is_extra(x) for call in calls for x in call.arguments[1:]):
        return True
    is_array = name in unit.usage.hints.stepped or any(
        knowledge.purposes(unit).is_no_call(call)
        or any(terms_of(x) & counters for x in call.arguments)
        for call in calls
    )
    return bool(calls) and not is_array


def paged_subscripts(unit: Unit, name: str) -> int:
    """The rank that `A(:, :, k)` or `size(A, 4)` suggests. `A(:, 2, :)` merely allows for one."""
    uses = (call.arguments for call in unit.usage.calls_of.get(name, ()))
    ranks = [len(each) for each in uses if each and names_in(each[-1])]
    for call in unit.usage.calls_with.get(name, ()):
        match call:
            case nodes.Index(nodes.Name("size"), (_, nodes.Number("4" | "5" | "6" as dimension))):
                ranks.append(int(dimension))
    return max(ranks, default=0)


def allows_for_pages(project: Project, unit: Unit, name: str) -> bool:
    """Whether it, or a function that gets it, has a use that only a third dimension explains."""
    hints = ((each.usage.hints, alias) for each, alias in _holders(project, unit, name))
    return any(x in each.any_rank or max(each.subscripted.get(x, {0})) > 2 for each, x in hints)


def is_made_double(unit: Unit, name: str) -> bool:
    operands = (x for call in unit.usage.calls_of.get("double", ()) for x in call.arguments)
    return any(getattr(nodes.root_name(x), "name", "") == name for x in operands)


def _holders(project: Project, unit: Unit, name: str) -> set[tuple[Unit, str]]:
    """The variable, and all others that it is handed to."""
    pending, visited = [(unit, name)], set()
    while pending:
        place = pending.pop()
        if place not in visited:
            visited.add(place)
            pending += _handed_to(project, *place)
    return visited


def _rounds(value: nodes.Node, name: str) -> bool:
    match value:
        case nodes.Index(nodes.Name("round" | "floor" | "ceil" | "fix"), (operand,)):
            return name in names_in(operand)
    return False


def _turns_sign(value: nodes.Node, name: str) -> bool:
    match value:
        case nodes.Unary("-", operand) | nodes.Index(nodes.Name("abs"), (operand,)):
            return key_of(operand) == name
    return False


def _is_count(unit: Unit, name: str) -> bool:
    """Whether a loop runs from 1 to it."""
    for node in (node for statement in unit.body for node in walk(statement)):
        match node:
            case nodes.Range(nodes.Number("1"), None, nodes.Name(last)) if last == name:
                return True
    return False


def field_evidence(project: Project, name: str) -> Evidence:
    found = Evidence()
    key, is_computed_with = f".{name}", False
    for unit in (unit for module in list(project.modules.values()) for unit in module.units):
        copies = [
            n
            for n, values in unit.usage.definitions.items()
            if any(getattr(x, "name", 0) == name and isinstance(x, nodes.Field) for x in values)
        ]
        for each in (key, *copies):
            _add(found, unit, each)
            found.as_struct |= each in unit.usage.hints.with_fields
            found.any_rank |= each in unit.usage.hints.any_rank
        is_computed_with |= _computes_with(unit, name)
    found.as_array |= not is_computed_with
    found.most_subscripts = max(found.subscripts, default=0)
    return found


def _computes_with(unit: Unit, name: str) -> bool:
    """Whether that field is used otherwise than by being set, or put between brackets."""
    uses, idle = 0, 0
    for node in (node for statement in unit.body for node in walk(statement)):
        uses += isinstance(node, nodes.Field) and node.name == name
        parts = node.targets if isinstance(node, nodes.Assign) else ()
        parts = sum(node.rows, ()) if isinstance(node, nodes.Matrix) else parts
        idle += sum(isinstance(part, nodes.Field) and part.name == name for part in parts)
    return uses > idle


def _add(found: Evidence, unit: Unit, name: str) -> None:
    usage = unit.usage
    default = unit.defaults.by_name.get(name)
    found.subscripts |= usage.hints.subscripted.get(name, set())
    found.stepped |= name in usage.hints.stepped
    found.is_switch |= name in usage.hints.switches
    found.as_array |= name in usage.hints.shape_read
    found.may_be_blank |= name in usage.hints.tested_for_emptiness and not (
        default and default.or_empty
    )
    found.as_array |= found.may_be_blank
    found.elementwise |= name in usage.hints.elementwise
    found.class_tested |= name in usage.hints.class_tested
    found.as_cell |= name in usage.hints.with_braces
    found.as_code |= name in usage.hints.compared_with_number
    found.contents_tested |= name in usage.hints.contents_tested
    found.has_blanks |= name in usage.hints.with_blank_cells
    found.as_text |= name in usage.hints.compared_with_text


def _handed_to(project: Project, unit: Unit, name: str) -> list[tuple[Unit, str]]:
    found = [
        (unit, other)
        for other, values in unit.usage.definitions.items()
        if isinstance(values[0] if values else None, nodes.Name) and key_of(values[0]) == name
    ]
    if name == "varargin":
        found += [
            (unit, x) for x, values in unit.usage.definitions.items() if any(map(_is_extra, values))
        ]
    for call in unit.usage.calls_with.get(name, ()):
        function = getattr(call.value, "name", "")
        if function not in unit.variables and (callee := project.resolve(function, unit)):
            pairs = zip(callee.named_parameters, call.arguments, strict=False)
            found += [(callee, p) for p, x in pairs if isinstance(x, nodes.Name) and x.name == name]
            rest = call.arguments[len(callee.named_parameters) :]
            if name in map(key_of, rest) and name in callee.usage.hints.class_tested:
                # What comes out of `varargin` under the same name is likely the same value.
                found.append((callee, name))
    return found


def _is_extra(value: nodes.Expression) -> bool:
    return isinstance(value, nodes.CellIndex) and key_of(value.value) == "varargin"


def generalised(project: Project, example: Type, evidence: Evidence) -> Type:
    """A type that has `example` as one instance, and never its size."""
    is_misfit = (evidence.as_struct or evidence.as_text or evidence.as_cell) and example.is_number
    is_misfit |= (evidence.as_struct or evidence.as_cell or evidence.as_code) and example.is_text
    is_opaque = example.is_dict and not (evidence.as_struct or evidence.subscripts)
    is_misfit |= is_opaque and project.field_names.isdisjoint(name for name, _ in example.fields)
    is_misfit |= example.is_dict and evidence.may_be_blank and not evidence.subscripts
    is_blank = example.is_number and example.shape == (0, 0)
    is_misfit |= is_blank and (evidence.as_function or not evidence.subscripts)
    if evidence.class_tested or is_misfit:
        is_wider = evidence.paged or (example.is_number and evidence.made_double)
        return types.ANY if is_wider else vaguest(example)
    if example.is_dict:
        fields = (
            (name, generalised(project, kind, field_evidence(project, name)))
            for name, kind in example.fields
        )
        return (
            types.STRUCT.but(shape=None)
            if evidence.subscripts
            else example.but(fields=tuple(fields))
        )
    rank = len(example.shape or ())
    if example.only("cell"):
        element = example.element and generalised(project, example.element, Evidence(as_array=True))
        if element and evidence.has_blanks and not element.is_number:
            element = None
        return holding(
            types.CELL.but(shape=(None,) * rank or None),
            element if element and not (element.is_dict or evidence.contents_tested) else None,
        )
    if not example.is_number:
        return example.but(constant=None)
    example = example.but(real=example.real and not (evidence.maybe_complex and example.is_double))
    # Three subscripts on a matrix mean that other inputs have more dimensions.
    if evidence.subscripts == {3} and rank <= 3 and evidence.most_subscripts == 3:
        rank = 3
    elif evidence.most_subscripts > rank or evidence.any_rank:
        rank = 0
    kind = Type(example.classes, (None,) * rank or None, array=True, real=example.real)
    if example.shape != (1, 1) or evidence.subscripts:
        return kind.but(
            vector=example.is_vector and evidence.subscripts <= {1} and evidence.stepped
        )
    return _scalar(example, evidence) or kind.but(array=False)


def _scalar(example: Type, evidence: Evidence) -> Type | None:
    is_whole = evidence.is_whole and example.is_real_double and example.low % 1 == 0
    if evidence.as_array or (evidence.elementwise and not is_whole):
        return None
    if is_whole:
        return types.INT.but(low=min(evidence.lowest, example.low))
    is_flag = example.is_logical and evidence.is_switch
    return Type(_FLAG if is_flag else example.classes, (1, 1), real=example.real)


def likeliest_arrays_first(
    assumed: dict[str, Type], given: dict[str, list[Type]], counts: Collection[str]
) -> list[str]:
    """The scalars that could be arrays. Beside an array, a scalar is most likely a setting."""
    kinds = [kind for examples in given.values() for kind in examples]
    if any(kind.is_number and kind.count != 1 and kind.count for kind in kinds):
        return []
    names = [
        name
        for name, kind in assumed.items()
        if kind.is_double and kind.is_2d and not kind.array and name in given
        if not (kind.whole and name in counts)
        if all(each.is_scalar for each in given[name])
    ]
    return sorted(names, key=lambda x: (assumed[x].is_scalar, not _POINTS.fullmatch(x)))


def fewest_arguments(unit: Unit) -> float:
    """A caller may leave out what is never read, or only in some forms of the call."""
    names, hints = unit.named_parameters, unit.usage.hints
    if SHOW in unit.usage.read:
        # A helper may supply any of them.
        return min(len(names), 1)
    choosers = hints.class_tested | hints.compared_with_text | hints.switched_on_text
    choosers = {*names} & (choosers | hints.tested_for_emptiness | hints.switches)
    needed = set[str]().union(*(surely_read(statement, choosers) for statement in unit.body))
    needed.update(*(inner.usage.read for inner in unit.nested))
    unneeded = [*takewhile(lambda name: name not in needed, reversed(names[1:]))]
    return len(names) - len(unneeded) if unneeded else float("inf")


def loosened(kind: Type) -> Type | None:
    """A scalar's type open to matrices too, or an array's open to any number of dimensions."""
    if not kind.is_number or kind.whole or kind.shape is None or (kind.array and kind.is_vector):
        return None
    return kind.but(shape=(None, None) if kind.is_scalar else None)


def as_flag(kind: Type) -> Type | None:
    """The type open to logicals and doubles alike."""
    is_open = kind.classes < _FLAG and kind.real and not kind.whole
    return kind.but(classes=_FLAG) if is_open else None


def forced_columns(unit: Unit, knowledge: Knowledge) -> set[str]:
    """The names that are multiplied by a matrix, or combined with such a product."""
    binaries = [
        x for statement in unit.body for x in walk(statement) if isinstance(x, nodes.Binary)
    ]
    products = {x for x in binaries if knowledge.seen(x, "product") == _OF_TWO_ARRAYS}
    products -= {x for x in products if _is_inner(x)}
    definitions = unit.usage.definitions
    results = {
        name
        for name, values in definitions.items()
        for value in values
        if products & {*walk(value)}
    }
    found: set[str] = set()
    for node in binaries:
        if node in products or node.operator == "\\":
            found |= terms_of(node.right)
        elif node.operator in ("+", "-", ".*"):
            for one, other in ((node.left, node.right), (node.right, node.left)):
                if products & {*walk(other)} or terms_of(other) & results:
                    found |= terms_of(one)
    # A capital suggests a matrix that happens to have one column.
    return {name for name in found if name[0].islower()}


def counts_columns(unit: Unit, name: str) -> bool:
    """`n = size(x, 2)` shows that the code serves several columns at once."""
    for value in (x for values in unit.usage.definitions.values() for x in values):
        match value:
            case nodes.Index(nodes.Name("size"), (nodes.Name(measured), nodes.Number("2"))):
                if measured == name:
                    return True
    return False


def _is_inner(product: nodes.Binary) -> bool:
    """`a' * x` means as much for matrices as for columns."""
    left = bare(product.left)
    return isinstance(left, nodes.Postfix) and all(name.islower() for name in names_in(left))


def degenerate_factors(unit: Unit, examples: dict[str, Type]) -> set[str]:
    """Parameters that were scalar only since n was 1: `w` in `X * w`, where `X` was a column."""
    fields = [(f".{name}", part) for kind in examples.values() for name, part in kind.fields]
    thin = {
        name
        for name, kind in (*examples.items(), *fields)
        if kind.is_column and kind.shape != (1, 1) and name.lstrip(".")[0].isupper()
    }
    scalars = {name for name, kind in examples.items() if kind.is_scalar}
    usage = unit.usage
    found: set[str] = set()
    for node in (node for statement in unit.body if thin for node in walk(statement)):
        if isinstance(node, nodes.Binary) and node.operator == "*":
            is_thin = names_in(node.left) & thin or key_of(node.left) in thin
            found.update(
                x.name for x in [bare(node.right)] if is_thin and isinstance(x, nodes.Name)
            )
    capitals = {name for name in scalars if name[0].isupper()}
    if scalars & usage.hints.transposed:
        # Matrix algebra, shown on 1×1 matrices.
        return found | capitals | {x for x in scalars if not usage.hints.is_used_as_scalar(x)}
    rows = {x for x, kind in examples.items() if kind.is_row and x[0].isupper()} - scalars
    if capitals and rows & usage.hints.transposed:
        # A system with one output: `C * P * C' + R`.
        terms = {x for x in scalars if not usage.hints.is_used_as_scalar(x)}
        return found | capitals - usage.hints.lengths | terms - usage.hints.factors.keys()
    if found & scalars or capitals & usage.hints.measured:
        return found | capitals - usage.hints.lengths
    return found


def is_colour(name: str, example: Type) -> bool:
    """It may come as a name or as three numbers."""
    return _OF_A_COLOUR.search(name) is not None and (example.is_text or example.count == 3)
