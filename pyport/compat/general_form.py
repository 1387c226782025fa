"""Finding the translation that serves the arguments which a port does not assume."""

from __future__ import annotations

import hashlib
import importlib
import importlib.util
import inspect
import logging
import sys
import uuid
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType

import numpy as np

from .classes import Value, cell_array, parts_holding_values
from .equivalents import GENERAL_PREFIX
from .python_values import from_python
from .raising import AssumptionError
from .sizes import isobject

LOGGER = "pyport.general_form"
RAN = "The general form in"


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


class GeneralForm:
    """It stands in only while the port is as it was written, since it would lack any edit."""

    def __init__(self, function: Callable[..., Value], expectations: Mapping[str, object]) -> None:
        self._function, self._expectations = inspect.unwrap(function), expectations
        self._signature = inspect.signature(self._function)
        self._file = Path(self._function.__code__.co_filename).absolute()
        self._folder = self._file.with_name(GENERAL_PREFIX + self._file.stem)

    def take_over(self, refusal: AssumptionError) -> None:
        """Raise `refusal`, unless the general form can stand in."""
        if self._package is None or self._is_called_by_the_port():
            raise refusal
        if self._edited:
            raise AssumptionError(
                f"{refusal} {self._folder.name} cannot stand in, since {self._edited} has changed."
            ) from None
        self._say("does not assume such arguments")

    def start_over(
        self, failure: Exception, arguments: Sequence[Value], named: Mapping[str, Value]
    ) -> Value:
        """Make anew the call that ended in `failure`, or else raise that."""
        can_stand_in = self._package and not (self._edited or self._is_called_by_the_port())
        if not can_stand_in or _may_have_acted([*arguments, named]):
            raise failure
        try:
            result = self(*arguments, **named)
        except Exception as again:
            # An error that the original raises too should point into the port.
            raise (failure if repr(again) == repr(failure) else again) from None
        self._say(f"raises {type(failure).__name__} on these arguments")
        return result

    def _say(self, reason: str) -> None:
        logging.getLogger(LOGGER).info(
            f"{RAN} %s ran, since the port %s.", self._folder.name, reason
        )

    def __call__(self, *arguments: Value, **named: Value) -> Value:
        bound = self._signature.bind(*arguments, **named)
        options = {"nargout": bound.arguments.pop("nargout")} if "nargout" in named else {}
        values = []
        for name, parameter in bound.signature.parameters.items():
            if parameter.kind == parameter.VAR_POSITIONAL:
                values += bound.arguments.get(name, ())
            elif parameter.kind != parameter.KEYWORD_ONLY:
                values.append(_as_meant(bound.arguments.get(name), self._expectations.get(name)))
        return self._twin(*values, **options)

    @cached_property
    def _package(self) -> ModuleType | None:
        """Loaded by its place, since another folder may hold a port of the same name."""
        name, file = GENERAL_PREFIX + uuid.uuid4().hex, self._folder / "__init__.py"
        spec = importlib.util.spec_from_file_location(name, file)
        if not (file.is_file() and spec and spec.loader):
            return None
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
        return sys.modules[name]

    @cached_property
    def _digests(self) -> dict[Path, str]:
        assert self._package is not None
        return {self._file.with_name(name): x for name, x in self._package.STANDS_IN_FOR.items()}

    @cached_property
    def _own_files(self) -> frozenset[str]:
        return frozenset(map(str, self._digests))

    @cached_property
    def _edited(self) -> str:
        return ", ".join(
            file.name
            for file, digest in self._digests.items()
            if not file.is_file() or text_digest(file.read_text("utf-8", "replace")) != digest
        )

    @cached_property
    def _twin(self) -> Callable[..., Value]:
        assert self._package is not None
        module = importlib.import_module(f"{self._package.__name__}.{self._file.stem}")
        return getattr(module, self._function.__name__)  # type: ignore[no-any-return]

    def _is_called_by_the_port(self) -> bool:
        """Its own code counts on the types that the plain form returns."""
        frame, own = inspect.currentframe(), self._own_files
        while frame := frame and frame.f_back:
            if _absolute(frame.f_code.co_filename) in own:
                return True
        return False


@cache
def _absolute(file: str) -> str:
    return str(Path(file).absolute())


def _may_have_acted(value: Value) -> bool:
    """A function may have been called already, and a map changed."""
    if callable(value) or isobject(value):
        return True
    if isinstance(value, np.ndarray):
        return any(_may_have_acted(x) for part in parts_holding_values(value) for x in part.flat)
    parts = value.values() if isinstance(value, Mapping) else value
    return isinstance(value, Mapping | list | tuple) and any(map(_may_have_acted, parts))


def _as_meant(value: Value, expected: object) -> Value:
    """A list or a 1-D array is a row or a cell array where the port would take it for one."""
    if isinstance(expected, tuple):
        return _as_meant(value, expected[0])
    if isinstance(expected, Mapping) and isinstance(value, Mapping):
        return {name: _as_meant(part, expected.get(name)) for name, part in value.items()}
    said = expected if isinstance(expected, str) else ""
    is_cell = isinstance(expected, list) or said.startswith("cell ")
    if is_cell and isinstance(value, list | tuple):
        inner = expected[0] if isinstance(expected, list) else None
        held = cell_array(from_python(_as_meant(part, inner)) for part in value)
    else:
        held = from_python(value)
    is_flat = isinstance(value, list | tuple | range) or getattr(value, "ndim", 0) == 1
    lies = said.endswith(" row") and is_flat and np.shape(held)[1:] == (1,)
    return held.T if lies else held
