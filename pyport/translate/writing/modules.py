"""Whole Python modules: signatures, docstrings, and the order of definitions."""

from __future__ import annotations

from itertools import takewhile

from pyport.compat.equivalents import GENERAL_PREFIX
from pyport.compat.expectations import OR_EMPTY, Expectation, in_words
from pyport.syntax import nodes, walk
from pyport.translate.inference.expectations import annotation, described
from pyport.translate.inference.frame import Frame
from pyport.translate.inference.program import Program
from pyport.translate.language import comments, functions
from pyport.translate.plotting_calls import plotting_names
from pyport.translate.reading.names import GLOBALS_MODULE, python_name
from pyport.translate.reading.units import Module, Unit
from pyport.translate.types import ANY
from pyport.translate.writing.constants import with_tables_hoisted
from pyport.translate.writing.holds import asks_for_hold, without_idle_holds
from pyport.translate.writing.imports import with_imports
from pyport.translate.writing.remarks import remarks, ruled_out


def sources_of(program: Program) -> dict[str, str]:
    """The text of each module by its file name, not yet formatted."""
    files = {f"{module.name}.py": _module(program, module) for module in program.modules}
    names = sorted({python_name(name) for unit in program.facts for name in unit.usage.globals})
    if names:
        lines = [f"{name} = np.zeros((0, 0))" for name in names]
        files[f"{GLOBALS_MODULE}.py"] = with_imports(
            ['"""The global variables."""'], lines, [], [], set()
        )
    return files


def _module(program: Program, module: Module) -> str:
    main = module.units[0]
    helps = functions.help_comments(main) if main.is_script else []
    title = "\n".join(each.text for each in helps).strip() or f"Port of {module.source.path.name}."
    lines = [
        f"{Frame(program, unit).spelling(name)} = np.zeros((0, 0))"
        for unit in module.all_units()
        for name in sorted(unit.usage.persistents)
    ]
    for unit in module.units[main.is_script :]:
        lines += ["", *_comments_before(unit), *_function(program, unit), ""]
    if main.is_script:
        lines += program.facts[main].preamble + _script(program, main)
        lines += ["", "plt.show()"] * _draws(main)
    imported = sorted(program.imports[module], key=lambda unit: unit.module.name)
    late = [x for x in imported if not main.is_script and _reaches(program, x.module, module)]
    early = [unit for unit in imported if unit not in late]
    variables = {name for unit in module.all_units() for name in unit.variables}
    own = variables - {name for unit in module.units for name in program.shadowing[unit]}
    lines = with_tables_hoisted(lines)
    before, after = _imports(program, early), _imports(program, late)
    return with_imports(comments.docstring(title), lines, before, after, own)


def _script(program: Program, script: Unit) -> list[str]:
    others = (facts.lines for unit, facts in program.facts.items() if unit is not script)
    is_whole = script.module.is_entry and not any(map(asks_for_hold, others))
    lines = program.facts[script].lines
    return without_idle_holds(lines) if is_whole else lines


def _draws(script: Unit) -> bool:
    found = (node for statement in script.body for node in walk(statement))
    commands = {node.name for node in found if isinstance(node, nodes.Command)}
    called = (script.usage.read - script.variables) | commands
    return not called.isdisjoint(plotting_names() - {"close", "clf"})


def _imports(program: Program, units: list[Unit]) -> list[str]:
    dot = "." * program.is_general_form
    return [f"from {dot}{unit.module.name} import {unit.python_name}" for unit in units]


def _reaches(program: Program, start: Module, goal: Module) -> bool:
    pending, visited = [start], set()
    while pending and goal not in visited:
        module = pending.pop()
        if module not in visited:
            visited.add(module)
            pending += [unit.module for unit in program.imports[module]]
    return goal in visited


def _comments_before(unit: Unit) -> list[str]:
    """The comments between the previous function and this one."""
    lines: list[str] = []
    tree = unit.module.source.tree
    for node in tree.body if not tree.is_script and not _help_precedes(unit) else ():
        if node is unit.node:
            return lines
        if isinstance(node, nodes.Comment):
            comments.add(lines, node)
        else:
            lines = []
    return []


def _help_precedes(unit: Unit) -> bool:
    """Whether the function's help is the one run of comments that opens the file."""
    tree = unit.module.source.tree
    if unit.node is not tree.main or functions.help_comments(unit):
        return False
    before = takewhile(lambda node: node is not unit.node, tree.body)
    return "\n".join(getattr(node, "text", "") for node in before) == tree.help_text != ""


def _function(program: Program, unit: Unit) -> list[str]:
    facts = program.facts[unit]
    expected = _expectations(program, unit)
    nested = [line for inner in unit.nested for line in ("", *_function(program, inner), "")]
    code = [*facts.preamble, *nested, *facts.lines]
    body = [*_docstring(program, unit, expected), *code]
    if all(not line or line.startswith("#") for line in body):
        body.append("pass")
    said = map(repr, remarks(program, unit))
    listed = ", ".join([*said, *(f"{x}={each!r}" for x, each in expected.items())])
    refusing = "/".join(program.knowledge.refused_by_handles) if unit in program.entries else ""
    return [
        *[f"@compat.expects({listed})"] * bool(expected),
        *[f"@compat.returns_functions(refusing={refusing!r})"] * bool(refusing),
        f"def {unit.python_name}({_parameters(program, unit)}) -> {_returns(program, unit)}:",
        *(f"    {line}" if line else "" for line in body),
    ]


def _expectations(program: Program, unit: Unit) -> dict[str, Expectation]:
    if not program.is_checked(unit):
        return {}
    frame, found = Frame(program, unit), {}
    for name in unit.parameters:
        kind = program.taken(unit).get(name, ANY)
        expected = described(kind, program.project.field_names)
        default = unit.defaults.by_name.get(name)
        if default and default.or_empty:
            expected = (expected, OR_EMPTY)
        if expected != "anything" or unit in program.entries:
            found[frame.spelling(name)] = expected
    return found


def _docstring(program: Program, unit: Unit, expected: dict[str, Expectation]) -> list[str]:
    text = "\n".join(comment.text for comment in functions.help_comments(unit))
    if _help_precedes(unit):
        text = unit.module.source.tree.help_text
    stated = [
        f"    {name.removesuffix('_')}: {in_words(each)}"
        for name, each in expected.items()
        if each != "anything"
    ] + [f"    {each} values" for each in ruled_out(program, unit)]
    assumed = ["Assumes, and checks on entry:", *stated] if stated else []
    if stated and program.has_general_form and unit in program.entries:
        assumed.append(
            f"Other arguments go to {GENERAL_PREFIX}{unit.module.name}, until this is edited."
        )
    if not text.strip():
        return comments.docstring(f"Port of {unit.name}.", assumed) if assumed else []
    return comments.docstring(text, assumed)


def _parameters(program: Program, unit: Unit) -> str:
    frame = Frame(program, unit)
    optional = frame.required_arguments
    listed = []
    for position, name in enumerate(unit.named_parameters):
        kind = annotation(frame.facts.parameters.get(name, ANY))
        if default := functions.default_of(frame, name):
            kind += f" = {default}"
        elif position >= optional:
            kind += " = None" if kind == "Any" else " | None = None"
        listed.append(f"{frame.spelling(name)}: {kind}")
    if "varargin" in unit.parameters:
        listed.append("*varargin: Any")
    if unit.takes_nargout:
        listed += ["*"] * ("varargin" not in unit.parameters) + [
            f"nargout: int = {len(unit.outputs)}"
        ]
    return ", ".join(listed)


def _returns(program: Program, unit: Unit) -> str:
    facts = program.facts[unit]
    if "varargout" in unit.outputs:
        return "tuple[Any, ...]"
    listed = []
    for name in unit.outputs:
        result = (facts.results or {}).get(name)
        kind = annotation(result.type if result else ANY)
        listed.append(f"{kind} | None" if name in facts.nullable and kind != "Any" else kind)
    return f"tuple[{', '.join(listed)}]" if unit.returns_tuple else "".join(listed) or "None"
