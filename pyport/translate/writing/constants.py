"""A large table of constants is made once, at the top of its module, and not at every call."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any

# Below this, making the table costs less than a call does in Octave, and it reads better in place.
_LARGE = 80
_PER_ARRAY = 10
_MAKERS = ("np.array", "np.fromiter", "compat.cells")
_NESTING = re.compile(r"(np\.fromiter|compat\.cells)\(")
_DTYPES = ("dtype=float", "dtype=object")
_TURNINGS = ("(None, :)", "(:, None)")
_NAMED_NUMBERS = ("np.pi", "np.nan", "np.inf")


def with_tables_hoisted(lines: list[str]) -> list[str]:
    """The functions in `lines` take a copy of each table, so that they and their callers own it."""
    if not any(line.count(",") + _PER_ARRAY * (line.count("(") + 1) > _LARGE for line in lines):
        return lines
    text = "\n".join(lines)
    try:
        module = ast.parse(text)
    except SyntaxError:
        return lines
    functions = (node for node in module.body if isinstance(node, ast.FunctionDef))
    found = [each for function in functions for node in function.body for each in _tables(node)]
    if not found:
        return lines
    # The parser counts columns in bytes.
    rows, taken = text.encode().splitlines(), set(re.findall(r"\w+", text))
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    names = [_unused(stem, taken, numbers) for stem, _ in found]
    definitions = []
    backwards = sorted(zip(names, found, strict=True), key=lambda x: _place(x[1][1]), reverse=True)
    for name, (_, table) in backwards:
        row, start, end = rows[table.lineno - 1], table.col_offset, table.end_col_offset
        value = row[start:end].decode()
        value = f"compat.ConstantCells({value})" if _NESTING.match(value) else value
        definitions.append(f"{name} = {value}")
        rows[table.lineno - 1] = row[:start] + f"{name}.copy()".encode() + row[end:]
    return definitions[::-1] + [row.decode() for row in rows]


def _place(node: ast.expr) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _unused(stem: str, taken: set[str], numbers: dict[str, Iterator[int]]) -> str:
    name = first = f"{stem.upper().strip('_')}_TABLE".lstrip("_")
    while name in taken:
        name = f"{first}_{next(numbers[first])}"
    taken.add(name)
    return name


def _tables(node: ast.AST, stem: str = "") -> Iterator[tuple[str, ast.expr]]:
    """Each large table, with the name of the variable that it goes into."""
    if isinstance(node, ast.Call) and _is_constant(node) and node.lineno == node.end_lineno:
        if _cost(node) >= _LARGE:
            yield stem, node
    elif not isinstance(node, ast.JoinedStr):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            stem = node.targets[0].id
        for child in ast.iter_child_nodes(node):
            yield from _tables(child, stem)


def _cost(node: ast.expr) -> int:
    """Of making it, as a count of elements."""
    if isinstance(node, ast.Call):
        return _PER_ARRAY + sum(map(_cost, node.args))
    if isinstance(node, ast.Subscript):
        return _cost(node.value)
    return sum(map(_cost, node.elts)) if isinstance(node, ast.List) else 1


def _is_constant(node: ast.expr) -> bool:
    """Whether it has one value and cannot raise, as it then would on import."""
    match node:
        case ast.Constant():
            return True
        case ast.List(items) | ast.Tuple(items):
            return all(map(_is_constant, items))
        case ast.UnaryOp(ast.USub(), operand):
            return _is_number(operand)
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult(), right):
            return _is_number(left) and _is_number(right)
        case ast.BinOp(left, ast.Div(), ast.Constant(divisor)):
            return bool(divisor) and _is_number(left)
        case ast.Subscript(ast.Call() as vector, turning):
            return ast.unparse(turning) in _TURNINGS and _is_constant(vector)
        case ast.Call(ast.Attribute(ast.Name(module), name), parts, keywords):
            is_typed = all(ast.unparse(keyword) in _DTYPES for keyword in keywords)
            return is_typed and _fits(f"{module}.{name}", parts) and all(map(_is_constant, parts))
    return isinstance(node, ast.Attribute) and ast.unparse(node) in _NAMED_NUMBERS


def _is_number(node: ast.expr) -> bool:
    return not isinstance(node, ast.Call | ast.Subscript) and _is_constant(node)


def _fits(function: str, parts: list[ast.expr]) -> bool:
    if function == "np.zeros":
        return list(map(ast.unparse, parts)) == ["(0, 0)"]
    if function == "compat.vertcat":
        rows: list[Any] = [getattr(part, "value", None) for part in parts]
        return set(map(type, rows)) == {str} and len(set(map(len, rows))) == 1 and rows[0] != ""
    rows = [getattr(part, "elts", None) for part in parts]
    return function in _MAKERS and None not in rows and len(set(map(len, rows))) == 1
