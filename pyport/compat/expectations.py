"""Checking on entry what a translated function assumes of its arguments."""

from __future__ import annotations

import contextlib
import functools
import inspect
import itertools
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypeVar

import numpy as np

from .classes import (
    INTEGER_LIMITS,
    REAL_DOUBLES,
    Array,
    Value,
    are_texts,
    as_array,
    as_held,
    cell_array,
    class_of,
    issparse,
    isstruct,
    narrowed,
    parts_holding_values,
    shape_of,
    simplify,
)
from .equivalents import GENERAL_IF_RAISING, OTHERWISE_GENERAL, equivalents
from .handles import returning_real, returning_scalar
from .python_values import from_python
from .raising import AssumptionError
from .rarities import INTEGER, is_open, rarities_in, ruled_out

Expectation: TypeAlias = (
    "str | Mapping[str, Expectation] | list[Expectation] | tuple[Expectation, str]"
)
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Check: TypeAlias = Callable[[Value], Value]

WHOLE_NUMBERS = {"positive integer": 1, "non-negative integer": 0, "integer": -np.inf}
ORDINARY_VALUE = "2-D, and not integer-class, single or sparse"
SPARSE_TOO = "2-D, and not integer-class or single"
OR_EMPTY = "or empty for the default"
STRINGS_TOO = "strings too"
NUMERIC = "numeric"
_INTEGER_CLASSES = "/".join(np.dtype(x).name for x in INTEGER_LIMITS)
_CELLS_SEARCHED = 64
# What NumPy and Python raise where MATLAB grows an array, tests all of one, or gives Inf.
_OF_PLAIN_FORMS = (IndexError, ValueError, ArithmeticError, TypeError, AttributeError)
_LEAVES = REAL_DOUBLES | {str}
_ARRAY = re.compile(r"(\S+) (scalar or )?(scalar|row|column|vector|matrix|array|(\d+)-D array)")


class _Unmet(Exception):
    """The value is not as expected. The argument is the path to the field concerned."""


def expects(*remarks: str, **expectations: Expectation) -> Callable[[_Function], _Function]:
    """Check each named argument, and hand it on as the port holds it.

    An expectation reads like "real matrix" or "positive integer". A dict describes those fields
    of a struct that exist, and a list of one item describes each cell. In a pair with `OR_EMPTY`,
    an empty value stands for a missing one. Lists of numbers and 1-D arrays are accepted, and a
    row or column is handed on as a 1-D array. An array of strings is refused, also inside a cell
    or a struct, unless `STRINGS_TOO` is among the remarks. Single is taken for double, and sparse
    for full or the reverse, unless a remark rules that out. Others may list `rarities` to refuse,
    and parameters that take other classes as doubles. With `OTHERWISE_GENERAL`, arguments that
    would be refused go to the port's general form, and with `GENERAL_IF_RAISING` so do those on
    which the function fails.
    """

    def decorate(function: _Function) -> _Function:
        parameters = inspect.signature(function).parameters
        checks = {
            name: _checker(function.__name__, parameters[name], expected, remarks)
            for name, expected in expectations.items()
        }
        listed = [each for each in parameters.values() if each.kind < each.KEYWORD_ONLY]
        in_order = [checks.get(each.name, _unchanged) for each in listed]
        for_the_rest = in_order[-1] if listed[-1].kind == listed[-1].VAR_POSITIONAL else _unchanged
        general = functools.cache(functools.partial(_general_form, function, expectations))
        failures = _OF_PLAIN_FORMS if GENERAL_IF_RAISING in remarks else ()

        @functools.wraps(function)
        def checked(*arguments: Value, **named: Value) -> Value:
            try:
                values = list(map(operator.call, in_order, arguments))
                if len(arguments) > len(in_order):
                    values += map(for_the_rest, arguments[len(in_order) :])
                options = named and {x: checks.get(x, _unchanged)(named[x]) for x in named}
            except AssumptionError as refusal:
                if not (OTHERWISE_GENERAL in remarks or failures):
                    raise
                general().take_over(refusal)
            else:
                try:
                    return function(*values, **options)
                except failures as failure:
                    return general().start_over(failure, arguments, named)
            return general()(*arguments, **named)

        checked.takes_matlab_values = True  # type: ignore[attr-defined]
        return checked  # type: ignore[return-value]

    return decorate


def _general_form(function: Callable[..., Any], expectations: Mapping[str, Expectation]) -> Any:
    # Most runs never need it, and its imports would slow every port's start.
    from .general_form import GeneralForm

    return GeneralForm(function, expectations)


def assumed(value: Value, expected: str) -> Value:
    """`value`, checked where a port takes from a cell, field or call what no example showed."""
    if value is None:
        return None
    if isinstance(value, bool | np.bool_) and "logical" not in expected:
        # An option that was a number in the examples may be another that is a switch.
        value = float(value)
    # Inside a port, unlike among its arguments, an array of int64 is of that class.
    if getattr(value, "dtype", None) != np.int64:
        with contextlib.suppress(_Unmet):
            return _named(expected)(value)
    raise _refusal("this port assumes that the value here", expected, value)


def _refusal(claim: str, wanted: str, found: Value) -> AssumptionError:
    size = "×".join(map(str, shape_of(from_python(found))))
    kind = (
        "sparse " * issparse(found)
        + "complex " * np.iscomplexobj(found)
        + class_of(from_python(found))
    )
    is_number = wanted in WHOLE_NUMBERS and (size, kind) == ("1×1", "double")
    given = f"{as_array(from_python(found)).item():.15g}" if is_number else f"a {size} {kind}"
    return AssumptionError(
        f"{claim} is: {in_words(wanted)}. It was given {given}. "
        "Port it again with such an input among the examples."
    )


def in_words(expected: Expectation) -> str:
    if isinstance(expected, str):
        return re.sub(r"^complex(/(?=numeric)| )", "real or complex ", expected).replace(
            "complex/", "real/complex/"
        )
    if isinstance(expected, tuple):
        return f"{in_words(expected[0])}, {expected[1]}"
    if isinstance(expected, list):
        return f"cell, each holding: {in_words(expected[0])}"
    listed = "; ".join(f"{name}: {in_words(each)}" for name, each in expected.items())
    return f"struct ({listed})" if listed else "struct"


def _unchanged(value: Value) -> Value:
    return value


def _refuse_strings(value: Value) -> None:
    """Only the first cells are searched, so that a call stays cheap however many there are."""
    if isinstance(value, np.ndarray):
        if value.dtype.kind == "T":
            raise _Unmet("", "without double-quoted strings", value)
        items = value.flat[:_CELLS_SEARCHED].tolist() if value.dtype.kind == "O" else ()
    else:
        items = value.values() if isinstance(value, dict) else ()
    for item in items:
        if type(item) not in _LEAVES:
            _refuse_strings(item)


def _without_strings(check: _Check, value: Value) -> Value:
    _refuse_strings(value)
    return check(value)


def _without(kinds: frozenset[str], expected: Expectation, check: _Check, value: Value) -> Value:
    held = check(value)
    if _holds_only_reals(held):
        return held
    held = _with_floats(held)
    for kind, part in rarities_in(held, expected):
        if kind in kinds:
            raise _Unmet("", f"without {kind} values", part)
    return held


def _holds_only_reals(value: Value) -> bool:
    """A quick test that nothing in it is an `int` or a rarity."""
    pending = [value]
    for part in pending:
        if type(part) is np.ndarray:
            if part.dtype.names:
                pending += itertools.chain.from_iterable(part.ravel().tolist())
            elif part.dtype.char == "O":
                pending += () if are_texts(items := part.ravel().tolist()) else items
            elif part.dtype.char != "d" or part.ndim > 2:
                return False
        elif isinstance(part, dict):
            pending += part.values()
        elif not isinstance(part, float | str | bool):
            return False
    return True


def _with_floats(value: Value) -> Value:
    """NumPy would make an array of integers of an `int` that lies in a cell or a struct array."""
    if isinstance(value, dict):
        return {name: _with_floats(part) for name, part in value.items()}
    if isinstance(value, np.ndarray) and value.dtype.hasobject:
        value = value.copy()
        for parts in parts_holding_values(value):
            parts[...] = np.fromiter(map(_with_floats, parts.flat), object).reshape(parts.shape)
    return as_held(value)


def _checker(
    function: str, parameter: inspect.Parameter, expected: Expectation, remarks: tuple[str, ...]
) -> _Check:
    default = None if parameter.default is parameter.empty else parameter.default
    or_empty = isinstance(expected, tuple)
    check = _compiled(expected[0] if isinstance(expected, tuple) else expected)
    if is_open(expected) and STRINGS_TOO not in remarks:
        check = functools.partial(_without_strings, check)
    if is_open(expected) and (kinds := ruled_out(remarks)):
        check = functools.partial(_without, kinds, expected, check)

    def checked(value: Value) -> Value:
        if value is None or (or_empty and 0 in shape_of(from_python(value))):
            return default
        try:
            return check(value)
        except _Unmet as unmet:
            path, wanted, found = unmet.args
        for equivalent in equivalents(from_python(value), parameter.name, remarks):
            try:
                return check(equivalent)
            except _Unmet as unmet:
                # The first field that failed may have had an equivalent.
                if path and unmet.args[0] not in ("", path):
                    path, wanted, found = unmet.args
        raise _refusal(f"{function}: this port assumes that {parameter.name}{path}", wanted, found)

    return checked


def _compiled(expected: Expectation) -> _Check:
    if isinstance(expected, Mapping):
        return functools.partial(_struct, {name: _field(each) for name, each in expected.items()})
    if isinstance(expected, list):
        return functools.partial(_cells, _field(expected[0]), expected[0] == "text")
    assert isinstance(expected, str)
    return _named(expected)


@functools.cache
def _named(expected: str) -> _Check:
    if expected in WHOLE_NUMBERS:
        return functools.partial(_whole_number, expected)
    if expected in _SIMPLE:
        return functools.partial(_simple, expected)
    parts = _ARRAY.fullmatch(expected)
    if parts is None:
        raise ValueError(f"{expected!r} is no expectation")
    classes = parts[1].replace(NUMERIC, f"real/single/logical/{INTEGER}")
    classes = classes.replace(INTEGER, _INTEGER_CLASSES)
    return _array_check(expected, classes.split("/"), bool(parts[2]), parts[3])


def _field(expected: Expectation) -> _Check:
    """Inside a struct or a cell, rows and columns stay 2-D."""
    check = _compiled(expected)
    if isinstance(expected, str) and expected.endswith((" row", " column")):
        return lambda value: check(value).reshape((1, -1) if expected.endswith("row") else (-1, 1))
    return check


def _struct(checks: Mapping[str, _Check], value: Value) -> Value:
    if not isinstance(value, (dict, Mapping)):
        raise _Unmet("", "1×1 struct", value)
    return {
        name: _within(f".{name}", checks.get(name, from_python), v) for name, v in value.items()
    }


def _cells(check: _Check, takes_texts: bool, value: Value) -> Value:
    cells = _named("cell matrix")(value)
    items = cells.ravel(order="F").tolist()
    if takes_texts and are_texts(items):
        return cells
    # A check that hands one double on as a double does so whatever its value.
    are_doubles = items and set(map(type, items)) <= {float, np.float64}
    if are_doubles and type(_within("{…}", check, items[0])) is np.float64:
        return cell_array(np.array(items), cells.shape)
    return cell_array(_within("{…}", list, map(check, items)), cells.shape)


def _within(step: str, check: _Check, value: Value) -> Value:
    try:
        return check(value)
    except _Unmet as unmet:
        raise _Unmet(step + unmet.args[0], *unmet.args[1:]) from None


def _whole_number(expected: str, value: Value) -> int:
    is_plain = type(value) in REAL_DOUBLES
    number = value if is_plain else _array(expected, ["real"], False, "scalar", value)
    if not (number >= WHOLE_NUMBERS[expected] and number % 1 == 0):
        raise _Unmet("", expected, value)
    return int(number)


def _is_ordinary(value: Value) -> bool:
    is_special = issparse(value) or class_of(value).startswith(("int", "uint", "single"))
    return len(shape_of(value)) == 2 and not is_special


_SIMPLE: dict[str, Callable[[Value], bool]] = {
    "anything": lambda value: True,
    ORDINARY_VALUE: _is_ordinary,
    SPARSE_TOO: lambda value: issparse(value) or _is_ordinary(value),
    "text": lambda value: isinstance(value, str),
    "function": callable,
    "function with a real scalar result": callable,
    "function with a real result": callable,
    "string array": lambda value: class_of(value) == "string",
    "struct array": isstruct,
    "sparse matrix": issparse,
    "real sparse matrix": lambda value: issparse(value) and value.dtype.kind != "c",
}


def _simple(expected: str, value: Value) -> Value:
    held = from_python(value)
    if not _SIMPLE[expected](held):
        raise _Unmet("", expected, value)
    if expected.endswith(" result"):
        return returning_scalar(held) if "scalar" in expected else returning_real(held)
    stays_array = not isinstance(held, np.ndarray) or held.dtype.kind in "OT"
    return held if stays_array else simplify(held)


def _array_check(expected: str, classes: list[str], may_be_scalar: bool, shape: str) -> _Check:
    """`_array`, with a short way for a value that ports would hold as it is."""
    takes_doubles = "real" in classes or "complex" in classes
    takes_number = takes_doubles and (may_be_scalar or shape == "scalar")
    dtypes = "d" * takes_doubles + "?" * ("logical" in classes) + "O" * ("cell" in classes)
    is_line = shape in ("row", "column")

    def check(value: Value) -> Value:
        if type(value) is np.ndarray and value.dtype.char in dtypes:
            if value.ndim == 1 and is_line and value.size > 1:
                return value
            if value.ndim > 1 and _has_shape((array := as_array(value)).shape, shape):
                return _as_held(array, may_be_scalar, shape)
        elif takes_number and type(value) in REAL_DOUBLES:
            return np.float64(value)
        return _array(expected, classes, may_be_scalar, shape, value)

    return check


def _array(
    expected: str, classes: list[str], may_be_scalar: bool, shape: str, value: Value
) -> Value:
    is_list_of_cells = isinstance(value, list) and classes == ["cell"]
    held = cell_array(map(from_python, value)) if is_list_of_cells else from_python(value)
    takes_doubles = "real" in classes or "complex" in classes
    if "int64" in classes and not takes_doubles and getattr(value, "dtype", None) == np.int64:
        held = value
    if issparse(held):
        raise _Unmet("", expected, value)
    array, name = narrowed(as_array(held)), class_of(held)
    if array.dtype.kind == "c":
        name = "complex" if name == "double" else "other"
    elif name == "double":
        name = "complex" if "complex" in classes else "real"
    if shape == "row" and np.ndim(value) == 1:
        array = array.T
    if name not in classes or not _has_shape(array.shape, shape):
        raise _Unmet("", expected, value)
    return _as_held(array, may_be_scalar, shape)


def _as_held(array: Array, may_be_scalar: bool, shape: str) -> Value:
    if shape == "scalar" or (may_be_scalar and array.size == 1):
        return array.flat[0]
    if shape[0].isdigit():
        return array.reshape(array.shape + (1,) * (int(shape.partition("-")[0]) - array.ndim))
    return array.ravel() if shape in ("row", "column") else array


def _has_shape(lengths: tuple[int, ...], shape: str) -> bool:
    if shape in ("matrix", "array"):
        return len(lengths) == 2 or shape == "array"
    if shape[0].isdigit():
        return len(lengths) <= int(shape.partition("-")[0])
    if len(lengths) > 2:
        return False
    if shape == "vector":
        return 1 in lengths or lengths == (0, 0)
    return (shape == "column" or lengths[0] == 1) and (shape == "row" or lengths[1] == 1)
