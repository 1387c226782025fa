"""`e.throw()` as `throw(e)`, for methods that the port's value would take for fields."""

from __future__ import annotations

from pyport.syntax import nodes, walk
from pyport.syntax.nodes import Field, Index, Name
from pyport.translate.reading.declarations import span_of
from pyport.translate.reading.patterns import dotted_name, mapped, words

_OF_ERRORS = words("throw rethrow throwAsCaller getReport addCause")
_METHODS: dict[str | None, frozenset[str]] = {
    "MException": _OF_ERRORS,
    "containers.Map": words("values"),
    "RandStream": words("rand randn randi randperm reset"),
}


def with_methods_as_calls(body: nodes.Block) -> nodes.Block:
    methods: dict[str, frozenset[str]] = {}
    for node in (node for statement in body for node in walk(statement, _is_statement)):
        match node:
            case nodes.Catch(Name(name)):
                methods[name] = _OF_ERRORS
            case nodes.Assign((Name(name),), Index(maker) | maker) if (
                dotted_name(maker) in _METHODS
            ):
                methods[name] = _METHODS[dotted_name(maker)]

    def as_call(node: nodes.Node) -> nodes.Node:
        callee, arguments = (node.value, node.arguments) if isinstance(node, Index) else (node, ())
        match callee:
            case Field(Name(name) as owner, method) if method in methods.get(name, ()):
                return Index(Name(method, **span_of(callee)), (owner, *arguments), **span_of(node))
        return node

    return tuple(mapped(statement, as_call) for statement in body) if methods else body


def _is_statement(node: nodes.Node) -> bool:
    return not isinstance(node, nodes.Expression)
