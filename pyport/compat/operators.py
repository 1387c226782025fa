"""MATLAB's operators, for operands whose class or shape is not proved."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from . import sparse_operators
from .classes import (
    INTEGER_LIMITS,
    REAL_DOUBLES,
    Array,
    Value,
    aligned,
    as_array,
    as_numbers,
    as_scalar,
    cast,
    is_real_scalar,
    iscell,
    issparse,
    isstring,
    narrowed,
    result_dtype,
    saturated,
    shape_of,
    simplify,
    tidy,
)
from .sparse_operators import Operation
from .sparse_storage import as_csc

_WIDE = frozenset(kind for kind, (_, high) in INTEGER_LIMITS.items() if high > 2**53)
_EXACT_ON_INTEGERS = (operator.add, operator.sub, operator.mul)
# NumPy takes as long to convert a Python number as to compare a small array with it.
_ZERO = np.zeros(())


def _held_like(result: Array, a: Value, b: Value = None) -> Value:
    """The result is an ndarray if any operand is."""
    return result if isinstance(a, np.ndarray) or isinstance(b, np.ndarray) else simplify(result)


def is_plain(value: Value) -> bool:
    """A real double of at most two dimensions, on which NumPy and MATLAB agree."""
    if type(value) is np.ndarray:
        return value.ndim == 2 and value.dtype.char == "d"
    return type(value) in REAL_DOUBLES


def _if_simple(operation: Operation, a: Value, b: Value) -> Value:
    """The result for real scalars of any class, or for plain matrices. None for all else."""
    if type(a) in REAL_DOUBLES and type(b) in REAL_DOUBLES:
        return operation(np.float64(a), b)
    if is_plain(a) and is_plain(b):
        return operation(a, b)
    if type(a) is str or type(b) is str:
        a, b = _as_code(a), _as_code(b)
    if not (is_real_scalar(a) and is_real_scalar(b)):
        return None
    kind = _result_type(type(a), type(b))  # type: ignore[arg-type]
    if kind not in INTEGER_LIMITS:
        return operation(kind(a), kind(b))
    if kind in _WIDE and operation in _EXACT_ON_INTEGERS and _are_whole(a, b):
        return saturated(operation(int(a), int(b)), kind)
    return saturated(operation(float(a), float(b)), kind) if b else None


def _as_code(value: Value) -> Value:
    """One letter as a number, which is what loops over a text work on."""
    return np.float64(ord(value)) if type(value) is str and len(value) == 1 else value


@functools.cache
def _result_type(*operands: type) -> Any:
    return _result_dtype(*(as_numbers(kind(0)) for kind in operands)).type


def _are_whole(a: Value, b: Value) -> bool:
    return float(a).is_integer() and float(b).is_integer()


def _result_dtype(x: Array, y: Array) -> np.dtype[Any]:
    if x.dtype.kind in "iu" and y.dtype.kind in "iu" and x.dtype != y.dtype:
        raise TypeError(
            "Integers can only be combined with integers of the same class, or doubles."
        )
    return result_dtype(x, y)


def _arithmetic(operation: Operation, a: Value, b: Value) -> Value:
    """Element by element, on operands of any class. What is sparse is made full."""
    x, y = aligned(as_numbers(a), as_numbers(b))
    if x.dtype.char in "dD" and y.dtype.char in "dD":
        return _held_like(narrowed(_quietly(operation, x, y)), a, b)
    dtype = _result_dtype(x, y)
    if dtype.kind in "iu":
        return _held_like(_quietly(_on_integers, operation, x, y, dtype), a, b)
    return _held_like(narrowed(_quietly(operation, cast(x, dtype), cast(y, dtype))), a, b)


@np.errstate(all="ignore")
def _quietly(function: Callable[..., Array], *arguments: Any) -> Array:
    return function(*arguments)


def _sparse_arithmetic(operation: Operation, a: Value, b: Value) -> Value:
    return sparse_operators.elementwise(functools.partial(_arithmetic, operation), a, b)


def _on_integers(operation: Operation, x: Array, y: Array, dtype: Any) -> Array:
    if "c" in (x.dtype.kind, y.dtype.kind):
        raise NotImplementedError("complex integers are not supported")
    result = operation(x.astype(float, copy=False), y.astype(float, copy=False))
    if dtype.type not in _WIDE or operation not in _EXACT_ON_INTEGERS:
        return cast(result, dtype)
    is_large = any(np.count_nonzero(np.abs(each, dtype=float) >= 2**53) for each in (x, y, result))
    if not is_large or (x % 1).any() or (y % 1).any():
        return cast(result, dtype)
    # A double cannot hold all 64 bits, but a Python int can.
    whole = np.frompyfunc(int, 1, 1)
    exact: Array = np.clip(operation(whole(x), whole(y)), *INTEGER_LIMITS[dtype.type])
    return exact.astype(dtype)


def _on_strings(operation: Operation, a: Value, b: Value) -> Value:
    from .string_arrays import as_strings

    return operation(*aligned(as_strings(a), as_strings(b)))


def _sum(operation: Operation, a: Value, b: Value) -> Value:
    if not (issparse(a) and issparse(b)):
        return _arithmetic(operation, a, b)
    if a.shape == b.shape:
        return sparse_operators.combined(operation, a, b)
    return as_csc(_arithmetic(operation, a, b))


def plus(a: Value, b: Value) -> Value:
    if (result := _if_simple(operator.add, a, b)) is not None:
        return result
    return (_on_strings if isstring(a) or isstring(b) else _sum)(operator.add, a, b)


def minus(a: Value, b: Value) -> Value:
    if (result := _if_simple(operator.sub, a, b)) is not None:
        return result
    return _sum(operator.sub, a, b)


def times(a: Value, b: Value) -> Value:
    if (result := _if_simple(operator.mul, a, b)) is not None:
        return result
    if not (issparse(a) or issparse(b)):
        return _arithmetic(operator.mul, a, b)
    matrix, other = (b, a) if not issparse(a) or (issparse(b) and a.shape == (1, 1)) else (a, b)
    if shape_of(other) == (1, 1):
        return sparse_operators.on_stored(operator.mul, matrix, as_scalar(other))
    if matrix.shape != shape_of(other):
        return _sparse_arithmetic(operator.mul, a, b)
    if issparse(other):
        return sparse_operators.combined(operator.mul, a, b)
    return sparse_operators.on_stored(operator.mul, matrix, as_numbers(other))


def rdivide(a: Value, b: Value) -> Value:
    if (result := _if_simple(operator.truediv, a, b)) is not None:
        return result
    if issparse(a) and shape_of(b) == (1, 1) and as_scalar(b) != 0:
        return sparse_operators.on_stored(operator.truediv, a, as_scalar(b))
    if is_plain(a) and issparse(b) and b.shape == (1, 1) and b.data.size:
        return as_csc(rdivide(a, b.data[0]))
    return (_sparse_arithmetic if issparse(a) or issparse(b) else _arithmetic)(
        operator.truediv, a, b
    )


def ldivide(a: Value, b: Value) -> Value:
    return rdivide(b, a)


def _power(base: Array, exponent: Array) -> Array:
    is_real = base.dtype.kind == exponent.dtype.kind == "f"
    if is_real and np.count_nonzero(below := base < _ZERO):
        has_roots = np.count_nonzero(below & (np.floor(exponent) < exponent))
        base = base.astype(base.dtype.char.upper()) if has_roots else base
    return base**exponent


def power(a: Value, b: Value) -> Value:
    # `np.power` rounds differently on some processors, and is slow there for a negative base.
    if type(b) in REAL_DOUBLES:
        if type(a) in REAL_DOUBLES and (a > 0 or float(b).is_integer()):
            return np.float_power(a, b)
        if is_plain(a) and (float(b).is_integer() or (b > 0 and not np.count_nonzero(a < _ZERO))):
            return np.float_power(a, b)
    elif type(a) in REAL_DOUBLES and a > 0 and is_plain(b):
        return np.float_power(a, b)
    return (_sparse_arithmetic if issparse(a) else _arithmetic)(_power, a, b)


def uminus(a: Value) -> Value:
    return times(a, -1)


def uplus(a: Value) -> Value:
    return times(a, 1)


def mtimes(a: Value, b: Value) -> Value:
    if type(a) in REAL_DOUBLES or type(b) in REAL_DOUBLES:
        return times(a, b)
    left, right = shape_of(a), shape_of(b)
    if (1, 1) in (left, right):
        return times(a, b)
    if is_plain(a) and is_plain(b):
        return a @ b
    if len(left) > 2 or len(right) > 2:
        raise ValueError("Arguments of a matrix product must be 2-D.")
    if issparse(a) or issparse(b):
        return sparse_operators.product(a, b)
    x, y = as_numbers(a), as_numbers(b)
    if x.dtype.char in "dD" and y.dtype.char in "dD":
        return narrowed(x @ y)
    dtype = result_dtype(x, y)
    work = dtype if dtype.kind == "f" else float
    return narrowed(cast(cast(x, work) @ cast(y, work), dtype))


def transpose(a: Value) -> Value:
    if issparse(a):
        return sparse_operators.transposed(a)
    if (array := as_array(a)).ndim > 2:
        raise ValueError("Transpose on an N-D array is not defined.")
    result = array.T.copy()
    return tidy(result) if isinstance(a, np.ndarray) else simplify(result)


def ctranspose(a: Value) -> Value:
    result = transpose(a)
    dtype = getattr(result, "dtype", None)
    return result.conj() if dtype is not None and dtype.kind == "c" else result


def _is_mask(value: Value) -> bool:
    return type(value) is np.ndarray and value.ndim == 2 and value.dtype.kind == "b"


def _comparison(operation: Operation, *, ordered: bool = True) -> Operation:
    def compare(a: Value, b: Value) -> Value:
        x, y = (_as_code(a), _as_code(b)) if type(a) is str or type(b) is str else (a, b)
        if is_plain(x) and is_plain(y):
            return operation(x if type(x) is np.ndarray else np.float64(x), y)
        if isstring(a) or isstring(b):
            return _on_strings(operation, a, b)
        if issparse(a) or issparse(b):
            return sparse_operators.elementwise(compare, a, b)
        if _is_mask(a) and _is_mask(b):
            return operation(a, b)
        x, y = aligned(as_numbers(a), as_numbers(b))
        if result_dtype(x, y).char == "f":
            x, y = cast(x, np.float32), cast(y, np.float32)
        return _held_like(operation(x.real, y.real) if ordered else operation(x, y), a, b)

    return compare


eq, ne = _comparison(operator.eq, ordered=False), _comparison(operator.ne, ordered=False)
lt, le = _comparison(operator.lt), _comparison(operator.le)
gt, ge = _comparison(operator.gt), _comparison(operator.ge)
and_ = _comparison(np.logical_and, ordered=False)
or_ = _comparison(np.logical_or, ordered=False)


def not_(a: Value) -> Value:
    return eq(a, 0)


def truth(value: Value) -> bool:
    """How `if` reads a value: true if it has elements, and none of them is zero."""
    if type(value) is np.ndarray and value.dtype.kind == "b":
        return bool(0 < value.size == np.count_nonzero(value))
    if is_real_scalar(value) and value == value:
        return bool(value)
    numbers = as_numbers(value)
    if np.count_nonzero(numbers != numbers):
        raise ValueError("NaN cannot be converted to a logical value.")
    return bool(0 < numbers.size == np.count_nonzero(numbers))


def either(*clauses: Callable[[], Value]) -> bool:
    """`if a | b`, which skips `b` if `a` is a scalar that holds."""
    found = clauses[0]()
    for clause in clauses[1:]:
        if shape_of(found) == (1, 1) and truth(found):
            return True
        found = or_(found, clause())
    return truth(found)


def matches(subject: Value, case: Value) -> bool:
    """Whether a `switch` on `subject` takes this `case`."""
    if isstring(subject) or isstring(case):
        from .string_arrays import chars

        subject, case = chars(subject), chars(case)
    if iscell(case):
        return any(matches(subject, each) for each in case.flat)
    if isinstance(subject, str) or isinstance(case, str):
        return isinstance(subject, str) and isinstance(case, str) and subject == case
    if 0 in shape_of(subject) or 0 in shape_of(case):
        return 0 in shape_of(subject) and 0 in shape_of(case)
    return truth(eq(subject, case))


def in_turn(first: Value, *steps: Value) -> Value:
    """`in_turn(a, plus, b, minus, c)` is `a + b - c`."""
    for operation, operand in zip(steps[::2], steps[1::2], strict=True):
        first = operation(first, operand)
    return first
