"""Declarations of parameters, such as an `arguments` block, as ordinary statements."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from pyport.syntax import nodes, parse, walk
from pyport.syntax.nodes import root_name
from pyport.translate.reading.patterns import mapped, names_in, with_blocks

_PAIRS = "name_values"


def span_of(node: nodes.Node) -> dict[str, Any]:
    return {"start": node.start, "end": node.end, "line": node.line, "end_line": node.end_line}


def without_declarations(
    parameters: tuple[str, ...], body: nodes.Block
) -> tuple[tuple[str, ...], nodes.Block]:
    """The parameters and body of the same function. Name-value options come from `varargin`."""
    blocks = [x for x in body if isinstance(x, nodes.Arguments) and "Output" not in x.attributes]
    options = [x for block in blocks for x in block.declarations if x.option]
    repeated = [x for b in blocks if "Repeating" in b.attributes for x in b.declarations]
    positional = [x for b in blocks for x in b.declarations if x not in (*options, *repeated)]
    optional = [x for x in positional if x.default is not None]
    counts = any("nargin" in names_in(each) for each in body)
    is_sorted = bool(options) and bool(optional or repeated or counts)
    required = len(positional) - len(optional)
    statements: list[nodes.Statement] = []
    for statement in body:
        if not isinstance(statement, nodes.Arguments):
            statements.append(statement)
        elif statement in blocks:
            if is_sorted and statement is blocks[0]:
                statements += _sorting(required, len(optional), len(repeated), options)
            if "Repeating" in statement.attributes:
                statements += _repeated(repeated, len(optional) * is_sorted)
                continue
            for declaration in statement.declarations:
                place = optional.index(declaration) + 1 if declaration in optional else 0
                if declaration in options[:1]:
                    statements.append(_options(options, _PAIRS if is_sorted else "varargin"))
                statements += _default(declaration, parameters, place * is_sorted)
                statements += _checks(declaration)
    kept = required if is_sorted else len(positional)
    return (*parameters[:kept], "varargin") if options or repeated else parameters, (*statements,)


def without_global_parameters(
    parameters: tuple[str, ...], body: nodes.Block
) -> tuple[tuple[str, ...], nodes.Block]:
    """A parameter that is then declared global only gives that global its first value."""
    statements: list[nodes.Statement] = []
    for statement in body:
        statements.append(statement)
        for name in statement.names if isinstance(statement, nodes.Global) else ():
            if name in parameters and not any(name in names_in(x) for x in statements):
                parameters = tuple(f"{x}_given" if x == name else x for x in parameters)
                statements += parse(f"if isempty({name}), {name} = {name}_given; end").tree.body
    body = (*statements,)
    for name in _read_from_globals(parameters, body):
        parameters = tuple(f"{x}_given" if x == name else x for x in parameters)
        body = _with_fallback(mapped(body, partial(_as_given, name)), name)
    return parameters, body


def _read_from_globals(parameters: tuple[str, ...], body: nodes.Block) -> list[str]:
    """As in `if nargin < 2, global n, end`, where the function never sets `n`."""
    found = [node for statement in body for node in walk(statement)]
    declared = {name for node in found if isinstance(node, nodes.Global) for name in node.names}
    changed = (root_name(x) for node in found for x in getattr(node, "targets", ()))
    spelt = {node.value for node in found if isinstance(node, nodes.Char)}
    return sorted(declared & {*parameters} - {x.name for x in changed if x} - spelt)


def _as_given(name: str, node: nodes.Node) -> nodes.Node:
    is_it = isinstance(node, nodes.Name) and node.name == name
    return nodes.Name(f"{name}_given", **span_of(node)) if is_it else node


def _with_fallback(block: nodes.Block, name: str) -> nodes.Block:
    statements: list[nodes.Statement] = []
    for statement in block:
        statements.append(with_blocks(statement, lambda inner: _with_fallback(inner, name)))
        if isinstance(statement, nodes.Global) and name in statement.names:
            statements += parse(f"{name}_given = {name};").tree.body
    return (*statements,)


def _sorting(
    required: int, optional: int, group: int, options: list[nodes.Declaration]
) -> nodes.Block:
    """The pairs may begin in the place of any optional argument, and `nargin` leaves them out."""
    names = ", ".join(f"'{each.option}'" for each in options)
    return parse(
        f"nargin = {required} + positional_count(varargin, {optional}, {group}, {names});"
        f"{_PAIRS} = varargin(nargin + {1 - required}:end);"
        f"varargin = varargin(1:nargin - {required});"
    ).tree.body


def _options(options: list[nodes.Declaration], pairs: str) -> nodes.Statement:
    at = span_of(options[0])
    names = (nodes.Char(str(each.option), **at) for each in options)
    parsed = _call("name_value_options", at, nodes.Name(pairs, **at), *names)
    return nodes.Assign((nodes.Name(options[0].name, **at),), parsed, True, **at)


def _repeated(declarations: list[nodes.Declaration], skipped: int) -> list[nodes.Statement]:
    """The last arguments go to the names by turns. Each is checked, and gathered in a cell."""
    found: list[nodes.Statement] = []
    for first, declaration in enumerate(declarations, skipped + 1):
        name = declaration.name
        if name == "varargin" and not skipped:
            continue
        before, loop, after = parse(
            f"{name}_all = varargin({first}:{len(declarations)}:end);"
            f"for {name}_at = 1:numel({name}_all), {name} = {name}_all{{{name}_at}};"
            f"{name}_all{{{name}_at}} = {name}; end, {name} = {name}_all;"
        ).tree.body
        assert isinstance(loop, nodes.For)
        take, put = loop.body
        found += [before, replace(loop, body=(take, *_checks(declaration), put)), after]
    return found


def _default(
    declaration: nodes.Declaration, parameters: tuple[str, ...], place: int
) -> list[nodes.Statement]:
    """`place` is where it stands in `varargin`, if it comes from there."""
    at = span_of(declaration)
    variable = nodes.Name(declaration.name, **at)
    if declaration.default is None or declaration.name not in parameters:
        return []
    missing: nodes.Expression
    if declaration.option:
        present = _call("isfield", at, variable, nodes.Char(declaration.option, **at))
        missing = nodes.Unary("~", present, **at)
    else:
        missing = nodes.Binary(
            "<",
            nodes.Name("nargin", **at),
            _number(parameters.index(declaration.name) + 1, at),
            **at,
        )
    assignment = nodes.Assign((_target(declaration),), declaration.default, True, **at)
    given = nodes.CellIndex(nodes.Name("varargin", **at), (_number(place, at),), **at)
    otherwise = nodes.Else((replace(assignment, value=given),), **at) if place else None
    return [nodes.If((nodes.Branch(missing, (assignment,), **at),), otherwise, **at)]


def _checks(declaration: nodes.Declaration) -> list[nodes.Statement]:
    if declaration.option and declaration.default is None:
        return []
    at = span_of(declaration)
    found: list[nodes.Statement] = []
    if declaration.sizes or declaration.class_name:
        sizes = (_number(-1 if n is None else n, at) for n in declaration.sizes or ())
        wanted = nodes.Char(declaration.class_name or "", **at)
        fitted = _call("declared_argument", at, _target(declaration), wanted, *sizes)
        found.append(nodes.Assign((_target(declaration),), fitted, True, **at))
    for validator in declaration.validators:
        bare = isinstance(validator, nodes.Name)
        call = nodes.Index(validator, (_target(declaration),), **at) if bare else validator
        found.append(nodes.ExpressionStatement(call, True, **at))
    return found


def _target(declaration: nodes.Declaration) -> nodes.Expression:
    at = span_of(declaration)
    variable = nodes.Name(declaration.name, **at)
    return nodes.Field(variable, declaration.option, **at) if declaration.option else variable


def _call(name: str, at: dict[str, Any], *arguments: nodes.Expression) -> nodes.Index:
    return nodes.Index(nodes.Name(name, **at), arguments, **at)


def _number(value: int, at: dict[str, Any]) -> nodes.Number:
    return nodes.Number(str(value), float(value), **at)
