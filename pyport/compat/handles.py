"""Function handles, and the builtins that apply them.

A handle is a callable that returns its first output. One that has more takes `nargout`.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from . import sizes
from .classes import (
    REAL_DOUBLES,
    Value,
    aligned,
    as_array,
    as_held,
    cell_array,
    issparse,
    shape_of,
    simplify,
    tidy,
)
from .concatenation import horzcat
from .dimensions import first
from .indexing import contents, copy, index
from .raising import AssumptionError, caught

Function = Callable[..., Any]


def _takes_nargout(function: Function) -> bool:
    inner = inspect.unwrap(function) if hasattr(function, "__wrapped__") else function
    if inspect.isfunction(inner):
        # `inspect.signature` takes longer than most calls of a handle.
        code = inner.__code__
        return "nargout" in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    try:
        return "nargout" in inspect.signature(function).parameters
    except ValueError:
        return False


def handle(function: Function) -> Function:
    """A handle to a ported function that returns a tuple of outputs."""
    counted = _takes_nargout(function)

    def call(*arguments: Value, nargout: int = 1) -> Value:
        results = function(*arguments, nargout=nargout) if counted else function(*arguments)
        return tuple(results[:nargout]) if nargout > 1 else next(iter(results), None)

    call.__name__ = call.__qualname__ = function.__name__
    return call


def by_outputs(*variants: Function) -> Function:
    """A handle that calls `variants[n - 1]` when it is asked for n outputs."""

    def call(*arguments: Value, nargout: int = 1) -> Value:
        return variants[max(nargout, 1) - 1](*arguments)

    return call


def outputs(function: Function, count: int, *arguments: Value) -> tuple[Value, ...]:
    """The first `count` outputs of a handle."""
    if count < 2:
        return (as_held(function(*arguments)),)
    if not _takes_nargout(function):
        raise TypeError("Too many output arguments.")
    return tuple(map(as_held, function(*arguments, nargout=count)))


def returning_scalar(function: Function) -> Function:
    """`function`, checked at each call to return one real number."""

    def call(*arguments: Value, nargout: int = 1) -> Value:
        if nargout < 2:
            return _real_scalar(function(*arguments))
        first, *rest = outputs(function, nargout, *arguments)
        return _real_scalar(first), *rest

    call.__qualname__ = _name_of(function)
    return call


def returning_real(function: Function) -> Function:
    """`function`, checked at each call to return a real scalar or matrix."""

    def call(*arguments: Value, nargout: int = 1) -> Value:
        if nargout < 2:
            return _real(function(*arguments))
        first, *rest = outputs(function, nargout, *arguments)
        return _real(first), *rest

    call.__qualname__ = _name_of(function)
    return call


def _real(result: Value) -> Value:
    if type(result) in REAL_DOUBLES:
        return np.float64(result)
    array = as_array(result)
    if issparse(result) or array.dtype != float or array.ndim > 2:
        raise AssumptionError("this port needs a function that returns a real double")
    return simplify(array)


def _real_scalar(result: Value) -> Value:
    if isinstance(number := _real(result), np.ndarray):
        raise AssumptionError("this port needs a function that returns a real scalar")
    return number


def _name_of(function: Function) -> str:
    return getattr(function, "__qualname__", None) or repr(function).removeprefix("@")


def by_name(name: str | Function, known: dict[str, Function]) -> Function:
    """The function that a text names or spells out. A handle stays as it is."""
    if not isinstance(name, str):
        return name
    if (name := name.strip()).removeprefix("@").isidentifier():
        name = name.removeprefix("@")
    if name in known:
        return known[name]
    from .colormaps import TABLES, colormap_table
    from .formulas import FUNCTIONS, inline

    if name in TABLES:
        return lambda *count: colormap_table(name, *count)
    if name in FUNCTIONS:
        return FUNCTIONS[name]
    if name.replace(".", "").isidentifier():
        raise NotImplementedError(
            f"this port cannot call {name} by name. Port it again with that name in an example."
        )
    return inline(name)


def functions(function: Function) -> dict[str, str]:
    text = func2str(function)
    return {"function": text, "type": "anonymous" if text[0] == "@" else "simple", "file": ""}


def func2str(function: Function) -> str:
    name = _name_of(function)
    if name.startswith("("):
        # A handle that was made in MATLAB knows its text.
        return f"@{name}"
    if not name.isidentifier():
        raise NotImplementedError("a port does not keep the text of this function handle")
    return name.removesuffix("_")


def deal(*values: Value, nargout: int = 1) -> Value:
    if len(values) not in (1, nargout):
        raise ValueError("deal: the number of outputs should match the number of inputs.")
    dealt = values if len(values) > 1 else tuple(copy(values[0]) for _ in range(nargout))
    return dealt if nargout > 1 else dealt[0]


def bsxfun(function: Function, a: Value, b: Value) -> Value:
    x, y = np.broadcast_arrays(*aligned(as_array(a), as_array(b)))
    return function(tidy(x.copy()), tidy(y.copy()))


def _apply(listed: Function, function: Any, arguments: Sequence[Value], nargout: int) -> Value:
    inputs, options = list(arguments), {}
    while len(inputs) > 2 and isinstance(inputs[-2], str) and _option(inputs[-2]):
        options[_option(inputs[-2])], inputs = inputs[-1], inputs[:-2]
    shape = shape_of(inputs[0])
    if any(shape_of(each) != shape for each in inputs):
        raise ValueError("All of the input arguments must be of the same size and shape.")
    calls = zip(*map(listed, inputs), strict=True) if 0 not in shape else iter(())
    results = _outputs_of_each(function, calls, nargout, options.get("errorhandler"))
    if results[0] and results[0][0] is None:
        return None
    collect = _uniform if options.get("uniformoutput", True) else _cells
    collected = tuple(collect(each, shape) for each in results)
    return collected if nargout > 1 else collected[0]


def _outputs_of_each(
    function: Function, calls: Iterable[Sequence[Value]], count: int, rescue: Function | None
) -> list[list[Value]]:
    """For each output, its value in every call."""
    if count < 2 and rescue is None:
        return [[function(*values) for values in calls]]
    results = [_guarded(function, values, count, rescue, at) for at, values in enumerate(calls, 1)]
    return [[each[k] for each in results] for k in range(max(count, 1))]


def _each_element(array: Value) -> Iterable[Value]:
    if isinstance(array, np.ndarray) and array.dtype.kind in "biufc":
        return array.ravel("F")
    return (index(array, position + 1) for position in range(sizes.numel(array)))


def _option(name: str) -> str:
    known = ("uniformoutput", "errorhandler")
    return next((each for each in known if len(name) > 1 and each.startswith(name.lower())), "")


def _guarded(
    function: Function, values: Sequence[Value], count: int, rescue: Function | None, position: int
) -> tuple[Value, ...]:
    try:
        return outputs(function, count, *values)
    except Exception as error:
        if rescue is None:
            raise
        return outputs(rescue, count, {**caught(error), "index": position}, *values)


def _cells(values: Iterable[Value], shape: Sequence[int]) -> Value:
    return cell_array(map(as_held, values), shape)


def _uniform(values: Sequence[Value], shape: Sequence[int]) -> Value:
    are_numbers = set(map(type, values)) <= REAL_DOUBLES | {bool}
    if not are_numbers and set(map(shape_of, values)) - {(1, 1)}:
        raise ValueError("Non-scalar in uniform output. Set 'UniformOutput' to false.")
    return tidy(as_array(horzcat(*values)).reshape(shape, order="F"))


def cellfun(function: Function, *arguments: Value, nargout: int = 1) -> Value:
    return _apply(lambda cells: contents(cells, ":"), function, arguments, nargout)


def arrayfun(function: Function, *arguments: Value, nargout: int = 1) -> Value:
    return _apply(_each_element, function, arguments, nargout)


def structfun(
    function: Function, struct: dict[str, Value], *options: Value, nargout: int = 1
) -> Value:
    cells = cell_array(struct.values(), (len(struct), 1))
    results = cellfun(function, cells, *options, nargout=nargout)
    if len(options) < 2 or options[1]:
        return results
    structs = (
        dict(zip(struct, x.flat, strict=True)) for x in (results if nargout > 1 else [results])
    )
    return first(nargout, *structs)
