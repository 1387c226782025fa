"""Small questions about the syntax tree, and changing it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from typing import Any

from pyport.syntax import nodes, walk
from pyport.syntax.nodes import Binary, Char, Index, Name, Number, Paren


def count_statements(trees: Iterable[nodes.Node]) -> int:
    """At any depth, without comments."""
    found = (node for tree in trees for node in walk(tree))
    return sum(isinstance(x, nodes.Statement) and not isinstance(x, nodes.Comment) for x in found)


def bare(node: nodes.Expression) -> nodes.Expression:
    while isinstance(node, Paren):
        node = node.value
    return node


def names_in(node: nodes.Node) -> set[str]:
    return {each.name for each in walk(node) if isinstance(each, Name)}


def existence_test(node: nodes.Node) -> str | None:
    """The `x` of `exist('x', 'var')` or `exist('x')`."""
    match node:
        case Index(Name("exist"), (Char(name) | nodes.String(name), *kind)):
            return name if all(getattr(each, "value", "") == "var" for each in kind) else None
        case Paren(value):
            return existence_test(value)
    return None


def nargin_test(node: nodes.Node) -> tuple[str, int] | None:
    """A comparison of `nargin` with a number, as one of `<`, `>=`, `==` and `~=`."""
    match node:
        case Paren(value):
            return nargin_test(value)
        case Binary(sign, Name("nargin") | Index(Name("nargin"), ()), Number(_, float(count))):
            if sign in ("<", ">=", "==", "~=", "<=", ">") and count.is_integer():
                shifted = {"<=": "<", ">": ">="}
                return shifted.get(sign, sign), int(count) + (sign in shifted)
    return None


def dotted_name(node: nodes.Expression) -> str | None:
    if isinstance(node, nodes.Field):
        head = dotted_name(node.value)
        return head and f"{head}.{node.name}"
    return node.name if isinstance(node, Name) else None


def is_blank(node: nodes.Node) -> bool:
    """Whether it is `[]` or `{}`."""
    return isinstance(node, nodes.Matrix | nodes.Cell) and not node.rows


def key_of(node: nodes.Expression) -> str | None:
    """A variable's name, or `.field` for that field of any struct."""
    if isinstance(node, nodes.Field):
        return f".{node.name}"
    return node.name if isinstance(node, Name) else None


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def with_blocks(node: nodes.Node, change: Callable[[nodes.Block], nodes.Block]) -> Any:
    """A statement, with `change` applied to each block that it holds."""
    changes: dict[str, object] = {}
    for name in ("body", "branches", "cases", "otherwise", "handler"):
        part = getattr(node, name, None)
        if name == "body" and part is not None:
            changes[name] = change(part)
        elif isinstance(part, tuple):
            changes[name] = tuple(with_blocks(x, change) for x in part)
        elif part is not None:
            changes[name] = with_blocks(part, change)
    is_same = all(new == getattr(node, name) for name, new in changes.items())
    return node if is_same else replace(node, **changes)  # type: ignore[arg-type]


def mapped(value: Any, change: Callable[[nodes.Node], nodes.Node]) -> Any:
    """`value`, with `change` applied to each node in it, parents first."""
    if isinstance(value, tuple):
        return tuple(mapped(item, change) for item in value)
    if not isinstance(value, nodes.Node):
        return value
    node = change(value)
    parts = (each.name for each in fields(node) if not each.kw_only)
    return replace(node, **{name: mapped(getattr(node, name), change) for name in parts})
