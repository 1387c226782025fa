"""`Settings.RADIUS`, where the class only holds constants, as the value that it stands for."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from pyport.syntax import Source, nodes, walk
from pyport.translate.reading.declarations import span_of
from pyport.translate.reading.patterns import mapped, names_in, words

_PROPERTIES = re.compile(r"(?m)^[ \t]*properties\b([^%\n]*)")
_CONSTANT = re.compile(r"\s*\(\s*Constant\s*(=\s*true\s*)?\)\s*")
# Whatever else a value names might act, or be a variable of the code that reads it.
_PURE = words("pi true false Inf NaN eps sqrt sin cos tan sind cosd exp log log10 deg2rad")
_DEEPEST = 20


def with_class_constants(body: nodes.Block, read: Callable[[str], Source | None]) -> nodes.Block:
    """`read` gives the user's file of a name."""
    found = [node for statement in body for node in walk(statement)]
    targets = (x for node in found if isinstance(node, nodes.Assign) for x in node.targets)
    variables = {root.name for x in targets if (root := nodes.root_name(x))}

    def value_of(node: nodes.Node, depth: int = _DEEPEST) -> nodes.Node:
        match node:
            case nodes.Field(nodes.Name(owner), name) if depth and owner not in variables:
                if value := _constant(read(owner), name):
                    value = mapped(value, lambda part: value_of(part, depth - 1))
                    if names_in(value) <= _PURE - variables:
                        at = span_of(node)
                        return nodes.Paren(mapped(value, lambda x: replace(x, **at)), **at)
        return node

    if all(value_of(node) is node for node in found):
        return body
    return tuple(mapped(statement, value_of) for statement in body)


def _constant(source: Source | None, name: str) -> nodes.Expression | None:
    classes = (
        [x for x in source.tree.body if isinstance(x, nodes.ClassDefinition)] if source else []
    )
    if not (source and classes and all(map(_CONSTANT.fullmatch, _PROPERTIES.findall(source.text)))):
        return None
    plain = (x for x in classes[0].properties if not (x.class_name or x.sizes))
    return next((x.default for x in plain if x.name == name), None)
