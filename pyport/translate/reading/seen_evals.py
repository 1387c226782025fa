"""An `eval` whose texts the examples showed.

Arithmetic is left to `compat.formula`, which reads it at run time. Other texts are written out,
each as a case of a `switch`. Either way the port raises for what it does not know.
"""

from __future__ import annotations

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from itertools import count, takewhile
from string import digits
from typing import TypeAlias

from pyport.compat.formulas import is_formula, is_own_name
from pyport.errors import InputError
from pyport.syntax import nodes, parse, walk
from pyport.syntax.nodes import Char, Index, Name
from pyport.syntax.scope import assigned_names
from pyport.translate.reading.declarations import span_of
from pyport.translate.reading.patterns import mapped

FORMULA, OTHER_TEXT = "pyport_formula", "pyport_other_text"
_MOST_CASES = 32
_JUMPS = nodes.Break | nodes.Continue | nodes.Return | nodes.Function


@dataclass(frozen=True)
class SeenText:
    text: str
    variables: frozenset[str]
    """Those that existed when it ran."""


Evaluated: TypeAlias = dict[int, list[SeenText]]
"""For one file, by the offset of each `eval`'s argument."""


def evaluated_code(node: nodes.Node) -> nodes.Expression | None:
    match node:
        case Index(Name("eval"), (code,)) if not isinstance(code, nodes.Colon):
            return code
    return None


def with_seen_texts(body: nodes.Block, evaluated: Evaluated, parameters: Set[str]) -> nodes.Block:
    parts = [node for statement in body for node in walk(statement)]
    spelt = _words(*(node.value for node in parts if isinstance(node, Char)))
    hides_builtins = {name for node in parts for name in assigned_names(node) if is_own_name(name)}

    def seen_at(node: nodes.Node) -> Sequence[SeenText]:
        code = evaluated_code(node)
        seen = evaluated.get(code.start, []) if code else []
        return seen + _with_further_arguments(seen[0], spelt, parameters) if seen else ()

    def change(node: nodes.Node) -> nodes.Node:
        match node:
            case nodes.ExpressionStatement(call) if seen := seen_at(call):
                return _switch(node, seen) or replace(node, value=Name("eval", **span_of(call)))
            case nodes.Assign(targets, call) if seen := seen_at(call):
                is_one = len(targets) == 1 and not node.bracketed
                if not (is_one and _formula(call, seen, spelt, hides_builtins)):
                    return _switch(node, seen) or node
            case Index() if seen := seen_at(node):
                return _formula(node, seen, spelt, hides_builtins) or node
        return node

    return tuple(mapped(statement, change) for statement in body)


def _words(*texts: str) -> set[str]:
    return set(re.findall(r"(?<![\w.])[A-Za-z]\w*", " ".join(texts)))


def _formula(
    call: nodes.Expression, seen: Sequence[SeenText], spelt: Set[str], hides_builtins: Set[str]
) -> Index | None:
    """It is handed the variables that some text names."""
    assert isinstance(call, Index)
    existing = frozenset.intersection(*(each.variables for each in seen))
    names = sorted(existing & (_words(*(each.text for each in seen)) | spelt | hides_builtins))
    if hides_builtins - existing or not all(is_formula(each.text, names) for each in seen):
        return None
    at = span_of(call)
    pairs = (part for name in names for part in (Char(name, **at), Name(name, **at)))
    return Index(Name(FORMULA, **at), (*call.arguments, *pairs), **at)


def _with_further_arguments(
    seen: SeenText, spelt: Set[str], parameters: Set[str]
) -> list[SeenText]:
    """Before `varargin`, code built `feval(f, x,P1,P2)` from as many parameters as were given."""
    stems = [x for x in sorted(spelt) if f"{x}1" in parameters]
    call = stems and re.fullmatch(rf"(feval\(.*?)(?:,{stems[0]}\d+)*\)", seen.text)
    if not call:
        return []
    names = [*takewhile(parameters.__contains__, (f"{stems[0]}{k}" for k in count(1)))]
    lists = ("".join(f",{name}" for name in names[:k]) for k in range(len(names) + 1))
    return [replace(seen, text=f"{call[1]}{each})") for each in lists]


def _siblings(seen: SeenText) -> list[str]:
    """Beside `A = table3;`, the same text for each other `table…` that there is."""
    numbered = [x for x in _words(seen.text) & seen.variables if x[-1].isdigit()]
    if len(numbered) != 1:
        return []
    stem = numbered[0].rstrip(digits)
    others = sorted(x for x in seen.variables if x != stem == x.rstrip(digits))
    return [re.sub(rf"\b{numbered[0]}\b", other, seen.text) for other in others]


def _switch(
    statement: nodes.Assign | nodes.ExpressionStatement, seen: Sequence[SeenText]
) -> nodes.Switch | None:
    assert isinstance(statement.value, Index)
    at, texts = span_of(statement), dict.fromkeys(each.text for each in seen)
    likely = texts | dict.fromkeys(text for each in seen for text in _siblings(each))
    texts = likely if len(likely) <= _MOST_CASES else texts
    bodies = {text: written_out(statement, text) for text in texts if len(texts) <= _MOST_CASES}
    cases = [
        nodes.Branch(Char(x, **at), body, **at) for x, body in bodies.items() if body is not None
    ]
    refusal = nodes.ExpressionStatement(Name(OTHER_TEXT, **at), True, **at)
    switch = nodes.Switch(
        statement.value.arguments[0], (*cases,), nodes.Else((refusal,), **at), **at
    )
    return switch if cases else None


def written_out(
    statement: nodes.Assign | nodes.ExpressionStatement, text: str
) -> nodes.Block | None:
    try:
        body = parse(text).tree.body
    except InputError:
        return None
    if any(isinstance(node, _JUMPS) for each in body for node in walk(each)):
        return None
    # No offset, so that nothing in it is taken for a part of the file.
    at = span_of(statement) | {"start": -1, "end": -1}
    placed: nodes.Block = mapped(body, lambda node: replace(node, **at))
    match statement, placed:
        case nodes.ExpressionStatement(), _:
            return placed
        case nodes.Assign(targets), [nodes.ExpressionStatement(value)]:
            return (replace(statement, targets=mapped(targets, lambda x: x), value=value),)
    return None
