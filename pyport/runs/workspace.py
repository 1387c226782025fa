"""What the text of an original says about its results."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pyport.runs.positions import index_variables
from pyport.syntax import Source, nodes
from pyport.syntax.scope import Unit, assigned_names, own_statements, scope_of

_MAKE_GRAPHICS = """
    annotation area axes bar barh colorbar contour contourf errorbar figure fill findall findobj gca
    gcf histogram image imagesc imshow legend line loglog mesh nexttile patch pcolor plot plot3
    polarplot quiver rectangle scatter scatter3 semilogx semilogy sgtitle stairs stem subplot surf
    text tiledlayout title waitbar xlabel xline ylabel yline zlabel
"""
_MAKE_SEVERAL = ("contour", "contourf", "legend")
_READ_GRAPHICS = ("axis", "caxis", "clim", "parula", "xlim", "ylim", "zlim", "xticks", "yticks")
_HANDLE_MAKERS = {
    **dict.fromkeys(_MAKE_GRAPHICS.split(), "a graphics handle"),
    "catch": "a caught error",
    "fopen": "a file handle",
    "tempname": "a temporary name",
    "dir": "a folder listing",
    "tic": "a timer",
    "onCleanup": "a clean-up handle",
}
_MADE_IN_SCRIPTS = {
    **_HANDLE_MAKERS,
    **dict.fromkeys(_READ_GRAPHICS, "the plotting library's own choice"),
    **dict.fromkeys(("odeset", "optimoptions", "optimset", "statset"), "a solver's options"),
    "clock": "a timer",
    "fclose": "the status of closing a file",
}


@dataclass(frozen=True)
class Workspace:
    """`incidental` gives the variables that need no twin in a port, each with the reason."""

    incidental: dict[str, str]
    index_variables: frozenset[str]


@lru_cache(maxsize=64)
def workspace_of(sources: tuple[Source, ...], variables: tuple[str, ...]) -> Workspace:
    """That of the first source. `variables` are those that it left, as `load` may add some."""
    tree = sources[0].tree
    scope = scope_of(tree.main or tree)
    local = (unit.name for unit in sources[0].scopes if isinstance(unit, nodes.Function))
    files = (source.path.stem for source in sources)
    incidental = _handles(scope.unit, scope.variables.union(variables, local, files))
    if not tree.is_script:
        return Workspace(incidental, frozenset())
    scripts = [scope_of(source.tree) for source in sources if source.tree.is_script]
    counters = {name for each in scripts for name in each.loop_counters}
    results = {name for each in scripts for name in each.variables - each.loop_counters}
    incidental |= dict.fromkeys(scope.loop_counters | (counters - results), "a loop counter")
    return Workspace(incidental | {"ans": "an unnamed result"}, index_variables(sources))


def remarks_on(source: Source) -> Iterator[str]:
    """The effects of a file that a comparison does not see."""
    if any("assignin" in scope.calls for scope in source.scopes.values()):
        yield f"{source.path.name} may call assignin, whose effect is not compared by itself."


def globals_set_by(source: Source) -> Iterator[str]:
    """The globals that a file assigns to, other than graphics and file handles."""
    for unit, scope in source.scopes.items():
        if scope.global_names:
            assignments = (node for node in own_statements(unit) if isinstance(node, nodes.Assign))
            assigned = {name for node in assignments for name in assigned_names(node)}
            yield from sorted(assigned & scope.global_names - {*_handles(unit, scope.variables)})


def _handles(unit: Unit, users_names: frozenset[str]) -> dict[str, str]:
    """The variables to which nothing but handles is ever assigned."""
    makers = _HANDLE_MAKERS if isinstance(unit, nodes.Function) else _MADE_IN_SCRIPTS
    reasons: dict[str, set[str | None]] = {}
    for node in own_statements(unit):
        for name in () if _keeps_its_kind(node) else assigned_names(node):
            maker = _maker_of(node, name, users_names)
            reasons.setdefault(name, set()).add(makers.get(maker))
    return {name: kind for name, (kind, *others) in reasons.items() if kind and not others}


def _keeps_its_kind(statement: nodes.Node) -> bool:
    """Declaring a handle, making room for some, or setting a property of one."""
    match statement:
        case nodes.Global() | nodes.Assign((nodes.Field(),)):
            return True
        case nodes.Assign((nodes.Name(),), value):
            return _called(value) == "gobjects"
    return False


def _maker_of(statement: nodes.Node, name: str, users_names: frozenset[str]) -> str:
    """The builtin whose output `name` gets; `get(h, 'XLim')` counts as `xlim`."""
    if not isinstance(statement, nodes.Assign):
        return "catch" if isinstance(statement, nodes.Catch) else ""
    callee = _called(statement.value)
    is_later_output = name != assigned_names(statement)[0]
    if callee in users_names or (is_later_output and callee not in _MAKE_SEVERAL):
        return ""
    match statement.value:
        case nodes.Index(_, (_, nodes.Char(wanted) | nodes.String(wanted))) if callee == "get":
            query = wanted.lower().replace("tick", "ticks")
            return query if query in _READ_GRAPHICS else ""
    return callee


def _called(value: nodes.Expression) -> str:
    match value:
        case nodes.Name(name) | nodes.Index(nodes.Name(name)):
            return name
    return ""
