"""`eval(['s.' a ' = ' b '(x);'])`, the old way to write `s.(a) = feval(b, x);`.

Only an `eval` whose computed parts all spell names of fields or functions is read so. Any other is
refused.
"""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import TypeGuard

from pyport.errors import InputError
from pyport.syntax import nodes, parse, walk
from pyport.syntax.nodes import Char, Index, Name
from pyport.translate.reading.declarations import span_of
from pyport.translate.reading.patterns import dotted_name, mapped, names_in, with_blocks
from pyport.translate.reading.seen_evals import written_out

_HOLE = re.compile(r"pyport_hole_(\d+)_")
_CONVERSION = re.compile(r"(%[sd])")


def with_computed_names(body: nodes.Block) -> nodes.Block:
    return tuple(mapped(statement, _without_eval) for statement in _with_texts_in_place(body))


def _with_texts_in_place(block: nodes.Block) -> nodes.Block:
    """`code = ['s.' name]; eval(code)` is as good as one statement, if it is read so."""
    found = [with_blocks(statement, _with_texts_in_place) for statement in block]
    for position, pair in enumerate(pairwise(found), 1):
        match pair:
            case (
                nodes.Assign((Name(name),), nodes.Matrix((parts,)) as text),
                nodes.ExpressionStatement(Index(Name("eval"), (Name(run),))),
            ) if name == run and name not in names_in(text):
                if all(isinstance(x, Char | Name) for x in parts):
                    found[position] = _statement(text) or found[position]
    return tuple(found)


def _without_eval(node: nodes.Node) -> nodes.Node:
    match node:
        case nodes.ExpressionStatement(Index(Name("eval"), (Char(risky), Char(rescue)))):
            # The old way to write `try`.
            body, handler = written_out(node, risky), written_out(node, rescue)
            if body is not None and handler is not None:
                at = span_of(node)
                return nodes.Try(body, nodes.Catch(None, handler, **at), **at)
        case nodes.ExpressionStatement(Index(Name("eval"), (text,))):
            return _statement(text) or node
        case Index(Name("eval"), (text,)):
            match _statement(text):
                case nodes.ExpressionStatement(value):
                    return value
    return node


def _parts(text: nodes.Expression) -> list[nodes.Expression]:
    """The pieces that `text` is joined from."""
    at = span_of(text)
    match text:
        case nodes.Matrix((row,)):
            return list(row)
        case Index(Name("sprintf") as sprintf, (Char(template), *values)):
            pieces = _CONVERSION.split(template)
            if len(pieces) == 2 * len(values) + 1 and not re.search(r"[%\\]", "".join(pieces[::2])):
                parts: list[nodes.Expression] = [Char(piece, **at) for piece in pieces]
                pairs = zip(parts[1::2], values, strict=True)
                parts[1::2] = [Index(replace(sprintf), pair, **at) for pair in pairs]
                return parts
    return []


def _statement(text: nodes.Expression) -> nodes.Statement | None:
    parts, at = _parts(text), span_of(text)
    code = "".join(
        x.value if isinstance(x, Char) else f"pyport_hole_{k}_" for k, x in enumerate(parts)
    )
    try:
        body = parse(code).tree.body
    except InputError:
        return None
    if len(body) != 1 or not isinstance(body[0], nodes.Assign | nodes.ExpressionStatement):
        return None
    members = [node for node in walk(body[0]) if isinstance(node, nodes.Field)]
    calls = [node for node in walk(body[0].value) if _calls_by_name(node, parts)]
    names = " ".join([*(x.name for x in members), *(dotted_name(x.value) or "" for x in calls)])
    if not 0 < len(_HOLE.findall(names)) == len(_HOLE.findall(code)):
        return None

    def spelt(name: str) -> nodes.Expression:
        pieces = enumerate(_HOLE.split(name))
        row = tuple(parts[int(x)] if k % 2 else Char(x, **at) for k, x in pieces if x)
        return nodes.Matrix((row,), **at)

    def filled(node: nodes.Node) -> nodes.Node:
        match node:
            case nodes.Field(value, name) if _HOLE.search(name):
                checked = Index(Name("pyport_field_name", **at), (spelt(name),), **at)
                return nodes.DynamicField(value, checked, **at)
            case Index(Name(name), arguments) if _HOLE.search(name):
                return Index(Name("feval", **at), (spelt(name), *arguments), **at)
        return replace(node, **at)

    statement: nodes.Statement = mapped(body[0], filled)
    return statement


def _calls_by_name(node: nodes.Node, parts: list[nodes.Expression]) -> TypeGuard[Index]:
    """`['A' num2str(k) '(1, :)']` rather spells a variable."""
    if not (isinstance(node, Index) and isinstance(node.value, Name)):
        return False
    pieces = (parts[int(k)] for k in _HOLE.findall(node.value.name))
    is_subscripted = any(isinstance(x, nodes.Colon | nodes.End) for x in node.arguments)
    return not is_subscripted and all(map(_is_a_word, pieces))


def _is_a_word(piece: nodes.Expression) -> bool:
    match piece:
        case Index(Name("sprintf"), (Char("%s"), value)):
            return _is_a_word(value)
        case Index(Name(name)):
            return name in ("class", "lower", "upper")
    return isinstance(piece, Name | nodes.Field | nodes.CellIndex)
