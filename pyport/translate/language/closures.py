"""Function handles and anonymous functions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice, product

from pyport.compat.colormaps import TABLES
from pyport.compat.formulas import FUNCTIONS
from pyport.syntax import nodes, walk
from pyport.syntax.scope import free_names
from pyport.translate.code import Code, call_text
from pyport.translate.inference.facts import Variable
from pyport.translate.inference.frame import Frame
from pyport.translate.language import builtin_calls, calls
from pyport.translate.reading.names import python_name
from pyport.translate.reading.patterns import bare
from pyport.translate.rule import UntranslatableError
from pyport.translate.rules import all_rules
from pyport.translate.types import ANY, HANDLE, NOTHING, TEXT, Type, holding

_MOST_OUTPUTS = 4
_PASS_NARGOUT = "nargout=nargout)"
_MOST_JOINED = 2000
_LARGEST_FAMILY = 16


@dataclass(frozen=True)
class Closure:
    parameters: str
    bodies: Sequence[str]
    """For one output, for two, and so on."""
    type: Type
    gives_tuple: bool = False
    """Its one body is a call that returns all outputs."""
    source: str = ""
    """Its MATLAB text, where the program may ask for that."""

    @property
    def is_simple(self) -> bool:
        return len(self.bodies) == 1 and not self.gives_tuple

    @property
    def code(self) -> Code:
        head = f"lambda {self.parameters}".rstrip()
        variants = [f"{head}: {body}" for body in self.bodies]
        wrapper = "compat.handle" if self.gives_tuple else "compat.by_outputs"
        text = variants[0] if self.is_simple else call_text(wrapper, *variants)
        return Code(
            f"compat.with_text({text}, {self.source!r})" if self.source else text, self.type
        )


def named_handle(frame: Frame, name: str) -> Code:
    """`@name`."""
    program = frame.program
    unit = program.project.resolve(name, frame.unit)
    if unit is not None and not unit.is_script:
        program.shadowing[frame.unit] |= {name} & frame.unit.variables
        program.expose(unit, frame.unit)
        text = program.reference(unit, frame.unit)
        return Code(f"compat.handle({text})" if unit.returns_tuple else text, HANDLE)
    return builtin_handle(frame, name)


def builtin_handle(frame: Frame, name: str) -> Code:
    program, rule = frame.program, all_rules().get(name)
    count = max(rule.arguments[0], 1) if rule else 1
    untracked = program.knowledge.untracked
    arguments = [Code(each, untracked.bounded(ANY)) for each in "xyzuvw"[:count]]
    if name == "feval":
        return Code("(lambda f, *arguments: f(*arguments))", HANDLE)
    code = builtin_calls.builtin(frame, name, arguments, min(rule.outputs, 1) if rule else 1)
    untracked.receive(code.type)
    if rule and rule.general and not (code.type.whole and rule.outputs == 1):
        named = f"compat.with_text({rule.general}, {name!r})"
        return Code(named if program.project.calls_func2str else rule.general, HANDLE)
    return Closure(", ".join(each.text for each in arguments), [code.floating], HANDLE).code


def _joined(affixes: set[str], texts: set[str]) -> set[str]:
    """The names that code such as `[net.type, 'pak']` could spell."""
    own, others = (sorted(filter(str.isidentifier, each)) for each in (affixes, texts))
    pairs = islice(product(own, others), _MOST_JOINED)
    return {name for a, b in pairs for name in (a + b, b + a) if name not in all_rules()}


def _families(frame: Frame) -> Iterator[str]:
    """The files that `[kind, 'pak']` or `sprintf('fit_%s', kind)` could name for any `kind`."""
    for node in (node for statement in frame.unit.body for node in walk(statement)):
        match node:
            case nodes.Matrix(((_, nodes.Char(affix)),)):
                fits = str.endswith
            case nodes.Matrix(((nodes.Char(affix), _),)):
                fits = str.startswith
            case nodes.Index(nodes.Name("sprintf"), (nodes.Char(form), _)):
                affix = form.removeprefix("%s").removesuffix("%s")
                fits = str.endswith if form.startswith("%s") else str.startswith
            case _:
                continue
        names = frame.program.project.function_names(frame.unit.module.source.path.parent)
        family = [name for name in names if fits(name, affix)]
        if len(affix) > 2 and len(family) <= _LARGEST_FAMILY:
            yield from family


def _joins(frame: Frame) -> set[str]:
    """The variables that are set by brackets, which cannot give a handle."""
    definitions = frame.usage.definitions.items()
    names = (n for n, values in definitions if any(isinstance(x, nodes.Matrix) for x in values))
    return set(map(frame.spelling, names))


def from_name_or_handle(frame: Frame, function: Code, *, expects_text: bool = False) -> Code:
    """For `feval`. A computed name may be a local function, or any that is spelt out."""
    if isinstance(function.constant, str):
        return named_handle(frame, function.constant)
    if function.spread:
        resolved = from_name_or_handle(frame, Code("name", TEXT))
        return Code(f"compat.leading(lambda name: {resolved}, {function})", HANDLE)
    is_joined = "function_handle" not in function.type.classes or function.text in _joins(frame)
    # Only a run can tell whether it is a name, so that run must get past the call.
    is_unwatched = not frame.program.knowledge.untracked.is_closed
    if not ("char" in function.type.classes and (expects_text or is_unwatched or is_joined)):
        return function
    project = frame.program.project
    units = (unit for module in list(project.modules.values()) for unit in module.units)
    texts = frame.program.knowledge.example_texts.union(*(unit.usage.texts for unit in units))
    texts |= {*_joined(frame.unit.usage.texts, texts), *_families(frame)}
    texts |= {unit.name for unit in frame.unit.module.units[1:]}
    # The user's file of such a name comes before the builtin that `by_name` knows.
    texts |= FUNCTIONS.keys() & project.function_names(frame.unit.module.source.path.parent)
    handles = {}
    for name in sorted(filter(str.isidentifier, texts)):
        is_builtin = name in TABLES or (name in all_rules() and all_rules()[name].general)
        if project.resolve(name, frame.unit) or is_builtin:
            with suppress(UntranslatableError):
                handles[name] = named_handle(frame, name)
    table = ", ".join(f"{name!r}: {handle}" for name, handle in handles.items())
    return Code(f"compat.by_name({function}, {{{table}}})", HANDLE)


def anonymous(frame: Frame, node: nodes.Lambda) -> Code:
    return closure(frame, node).code


def closure(frame: Frame, node: nodes.Lambda) -> Closure:
    names = [f"_{k + 1}" if name == "~" else name for k, name in enumerate(node.parameters)]
    kept = captured(frame, node)
    with inside(frame, dict.fromkeys(names, ANY) | captured_globals(frame, node)):
        listed = [f"*{name}" if name == "varargin" else frame.spelling(name) for name in names]
        first = frame.escape(result(frame, bare(node.body)))
        whole_tuple = _all_outputs(frame, bare(node.body))
        bodies = (
            [whole_tuple]
            if whole_tuple
            else [first.text, *_further_outputs(frame, bare(node.body))]
        )
    if whole_tuple and whole_tuple.endswith(_PASS_NARGOUT):
        kept.append("nargout")
    if kept:
        listed += kept if "varargin" in names else ["*", *kept]
    if "varargin" in names:
        bodies = [f"(lambda varargin: {body})(compat.cell_array(varargin))" for body in bodies]
    kind = first.type.but(constant=None) if first.type != NOTHING else None
    source = frame.program.project.text_to_keep(node, frame.unit)
    return Closure(", ".join(listed), bodies, holding(HANDLE, kind), bool(whole_tuple), source)


def result(frame: Frame, node: nodes.Expression) -> Code:
    name = calls.function_name(frame, node.value if isinstance(node, nodes.Index) else node)
    unit = name and frame.program.project.resolve(name, frame.unit)
    rule = all_rules().get(name or "")
    if unit.outputs if unit else rule is None or rule.outputs:
        return frame.value(node)
    # A handle may wrap what returns nothing. It must stay an expression, so `raise` will not do.
    if rule and rule.general and not unit:
        return Code(
            call_text(rule.general, *calls.arguments_of(frame, getattr(node, "arguments", ()))),
            NOTHING,
        )
    return calls.outputs_of(frame, node, 0)


def _all_outputs(frame: Frame, node: nodes.Expression) -> str | None:
    """A call of the user's function for its whole tuple, where handles are asked for more."""
    name = calls.function_name(frame, node.value) if isinstance(node, nodes.Index) else None
    unit = frame.program.project.resolve(name, frame.unit) if name else None
    if not (unit and len(unit.outputs) > 1 and frame.program.knowledge.asks_handles_for_outputs):
        return None
    if "varargout" in unit.outputs:
        return None
    frame.program.expose(unit, frame.unit, for_outputs_only=True)
    text = calls.outputs_of(frame, node, len(unit.outputs)).text
    return f"{text[:-1]}{', ' * (text[-2] != '(')}{_PASS_NARGOUT}" if unit.takes_nargout else text


def _further_outputs(frame: Frame, node: nodes.Expression) -> list[str]:
    if not isinstance(node, nodes.Index):
        return []
    name = calls.function_name(frame, node.value)
    if not (frame.program.knowledge.asks_handles_for_outputs or name == "deal"):
        return []
    if name is None and not frame.value(node.value).type.only("function_handle"):
        return []
    found = []
    with suppress(UntranslatableError):
        for count in range(2, _MOST_OUTPUTS + 1):
            if unit := name and frame.program.project.resolve(name, frame.unit):
                frame.program.expose(unit, frame.unit, for_outputs_only=True)
            found.append(calls.outputs_of(frame, node, count).text)
    return found


def captured(frame: Frame, node: nodes.Lambda) -> list[str]:
    """MATLAB captures values, so a variable that changes later is bound as a default argument."""
    found = []
    for name in _changing(frame, node):
        spelt = frame.spelling(name)
        changes = frame.is_volatile(name) or frame.usage.changes_after(name, frame.position - 1)
        own = python_name(name) if name in frame.usage.globals else spelt
        found.append(f"{own}={f'compat.copy({spelt})' if changes else spelt}")
    return found


def captured_globals(frame: Frame, node: nodes.Lambda) -> dict[str, Type]:
    """Inside the function they are parameters."""
    return {name: ANY for name in _changing(frame, node) if name in frame.usage.globals}


def _changing(frame: Frame, node: nodes.Lambda) -> list[str]:
    set_below = {name for inner in frame.unit.descendants() for name in inner.usage.last_set}
    return [
        name
        for name in dict.fromkeys(use.name for use in free_names(node))
        if name in frame.variables and name not in frame.bound
        if frame.usage.last_set.get(name, -1) >= frame.position or name in set_below
    ]


@contextmanager
def inside(frame: Frame, parameters: Mapping[str, Type]) -> Iterator[None]:
    outer = frame.variables, frame.bound, frame.ends
    frame.variables = frame.variables | {name: Variable(kind) for name, kind in parameters.items()}
    frame.bound, frame.ends = frame.bound.union(parameters), []
    frame.forget_volatile()
    try:
        yield
    finally:
        frame.variables, frame.bound, frame.ends = outer
