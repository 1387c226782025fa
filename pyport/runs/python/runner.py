"""Running a port, and gathering all that it did into a Run."""

from __future__ import annotations

import platform
import threading
import traceback
import warnings
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from time import perf_counter
from types import CodeType, ModuleType
from typing import Any

import numpy as np

from pyport.compat.indexing import copy
from pyport.compat.stream import fresh_stream
from pyport.errors import InputError, PyportError, RunAbortedError
from pyport.runs.boundary import ForPort, fields_of
from pyport.runs.case import Case, HandleCall
from pyport.runs.figures import watch_figures
from pyport.runs.files import Sandbox
from pyport.runs.python.arguments import Arguments, parameters_of
from pyport.runs.python.guards import Abort, Guards, enter_port, shared_clock
from pyport.runs.python.main_frame import MainFrame, function_code
from pyport.runs.python.module_variables import watch_module_variables
from pyport.runs.python.numpy_draws import watch_numpy_draws
from pyport.runs.python.port import Port, is_users_file
from pyport.runs.python.remarks import watch_remarks
from pyport.runs.python.returned_handles import function_for
from pyport.runs.run import BROKEN_PORT, Location, Provenance, Raised, Run
from pyport.runs.values import Handle

# A run replaces this process's console, clock and random stream, so only one can be under way.
_lock = threading.RLock()
_NUMPY_PRINTS_WHOLE = 1000
_NEVER_MEANT = (NameError, ImportError, NotImplementedError, SyntaxError)


def run_python(
    port: Port,
    case: Case,
    like: Run | None = None,
    around: AbstractContextManager[object] | None = None,
) -> Run:
    """Run `port` on `case`, naming its outputs after those of `like`, the original's Run.

    `around` is entered tightly round the port's own code. An exception in the port is part of the
    Run, not raised.
    """
    call = _Call(port, case, like, around or nullcontext())
    with _lock, Sandbox(call.folders) as sandbox, Guards(case.timeout) as guards:
        with ExitStack() as stack:
            stream = stack.enter_context(fresh_stream(case.seed, case.permutations))
            draws = stack.enter_context(watch_numpy_draws(case.feed_numpy, port.function))
            drawn = stack.enter_context(watch_figures())
            warned = stack.enter_context(warnings.catch_warnings(record=True, action="default"))
            remarks = stack.enter_context(watch_remarks())
            stack.enter_context(np.errstate(all="warn", under="ignore"))
            stack.enter_context(_printing_arrays_like(like))
            stack.enter_context(shared_clock())
            stack.enter_context(sandbox.watching_python())
            stack.enter_context(guards.time_limit())
            call.make(guards)
        text, errors = guards.take_printed()
        if guards.aborted:
            raise RunAbortedError(guards.aborted)
        return Run(
            Provenance(_engine(), sources=port.digests, files_read=sandbox.read()),
            outputs=call.outputs,
            globals=call.globals,
            called=call.called,
            is_script=call.is_script,
            text=text,
            warnings=errors + "".join(map(_formatted, warned)),
            figures=drawn.figures,
            files=call.files_in(sandbox),
            error=call.error,
            draws=stream.draws,
            numpy_draws=draws.used,
            changed_arguments=tuple(name for each in call.arguments for name in each.changed()),
            handed=call.arguments[-1].described() if call.arguments and call.error else (),
            remarks=tuple(remarks),
            seconds=call.seconds,
        )


@dataclass
class _Call:
    """The part of a run in which the user's code executes."""

    port: Port
    case: Case
    like: Run | None
    around: AbstractContextManager[object]
    outputs: Mapping[str, Any] = field(default_factory=dict)
    globals: Mapping[str, Any] = field(default_factory=dict)
    called: dict[str, Any] = field(default_factory=dict)
    is_script: bool = False
    arguments: list[Arguments] = field(default_factory=list)
    """The function's, and then those of each call of a handle that it returned."""
    error: Raised | None = None
    seconds: float = 0.0

    @cached_property
    def folders(self) -> tuple[Path, ...]:
        """Where to look for data files: beside the port, and beside the original."""
        beside = [self.port.path, *list(self.like.provenance.sources if self.like else ())[:1]]
        return (*(_folder_of(file) for file in beside if file), *self.port.search_path)

    def files_in(self, sandbox: Sandbox) -> dict[str, bytes]:
        """What the port wrote; a file beside its source is named as one beside the original."""
        if self.like and self.like.files and self.port.path:
            return sandbox.written_like(self.like.files, *self.folders[:2])
        return sandbox.written()

    def make(self, guards: Guards) -> None:
        started = perf_counter()
        try:
            if self.port.function is not None:
                self._call(self.port.function)
            else:
                self._load_and_call(guards)
        except Abort:
            pass
        except (Exception, SystemExit) as error:
            if isinstance(error, PyportError):
                raise
            self.error = _raised(error)
        self.seconds = perf_counter() - started

    def _load_and_call(self, guards: Guards) -> None:
        code = self.port.code()
        if self.like is None:
            self.is_script = not self.case.args and not function_code(code, self.port.name)
        else:
            self.is_script = self.like.is_script
        as_main = self.is_script and not self.port.is_named
        with self.port.fresh_module(as_main=as_main) as module:
            if as_main:
                self._run_script(code, module)
                return
            try:
                enter_port(partial(exec, code, vars(module)))
            except (Exception, SystemExit) as error:
                raise InputError(f"cannot import {self.port.file}: {_raised(error)}") from None
            # What a module prints as it is imported is no part of the call.
            guards.take_printed()
            self._call(self.port.function_in(module))

    def _run_script(self, code: CodeType, module: ModuleType) -> None:
        main = MainFrame(function_code(code, "main", self.port.name))
        try:
            with self._watching_globals(module) as self.globals, self.around, main:
                enter_port(partial(exec, code, vars(module)))
        except SystemExit as ending:
            if ending.code:
                raise
        finally:
            self.outputs = {
                name: value
                for name, value in (vars(module) | main.variables()).items()
                if not name.startswith("__") and not isinstance(value, ModuleType)
            }

    def _call(self, function: Callable[..., Any]) -> None:
        parameters = parameters_of(function)
        exact = getattr(function, "takes_matlab_values", False)
        convert = ForPort(self.case.flatten, partial(_callable_for, self.folders, exact), exact)
        self.arguments.append(Arguments(self.case, parameters, convert))
        count = self.case.nargout if self.like is None else _count_asked(self.like, self.case)
        options = {"nargout": count} if parameters.takes_nargout and count is not None else {}
        with self._watching_globals(function) as self.globals, self.around:
            result = enter_port(partial(function, *self.arguments[0].values, **options))
            self.outputs = _named(result, self.like, self.case.nargout)
            for name, call in self.case.named_calls.items():
                self._call_returned(name, call, convert)
        self.is_script = self.like is not None and self.like.is_script

    def _call_returned(self, name: str, call: HandleCall, convert: ForPort) -> None:
        if function := function_for(call, self.outputs):
            given = Arguments(Case(call.args), parameters_of(function), convert)
            self.arguments.append(given)
            result = enter_port(partial(function, *given.values))
            # As in MATLAB, it is the first output, as it stands now.
            self.called[name] = copy(result[0] if type(result) is tuple else result)

    def _watching_globals(
        self, port: ModuleType | Callable[..., Any]
    ) -> AbstractContextManager[Mapping[str, Any]]:
        return watch_module_variables(port, self.like.globals if self.like else ())


def _printing_arrays_like(like: Run | None) -> AbstractContextManager[object]:
    """NumPy elides the middle of a long array, which would leave nothing to compare it by."""
    longest = max((len(echo.items) for echo in like.echoes), default=0) if like else 0
    return np.printoptions(threshold=longest) if longest > _NUMPY_PRINTS_WHOLE else nullcontext()


@lru_cache(maxsize=256)
def _folder_of(file: Path | str) -> Path:
    return Path(file).parent


def _count_asked(like: Run, case: Case) -> int | None:
    return case.nargout if like.error else len(like.outputs)


def _callable_for(folders: tuple[Path, ...], exact: bool, handle: Handle) -> Callable[..., Any]:
    from pyport.runs.octave.callbacks import Callback

    return Callback(handle, folders, exact)


def _named(result: Any, like: Run | None, nargout: int | None) -> Mapping[str, Any]:
    """Split what a function returned into outputs."""
    if like is None or like.error:
        items = result if isinstance(result, tuple) else () if result is None else (result,)
        return {f"out{k + 1}": item for k, item in enumerate(items[:nargout])}
    if like.is_script:
        return fields_of(result) or {}
    names = list(like.outputs)
    if result is None or not names:
        return {}
    if len(names) == 1 and not (like.has_more_outputs and isinstance(result, tuple)):
        return {names[0]: result}
    if isinstance(result, tuple | list):
        further = () if like.has_more_outputs else range(len(names), len(result))
        return dict(zip([*names, *(f"out{k + 1}" for k in further)], result, strict=False))
    fields = fields_of(result)
    if fields and fields.keys() >= set(names):
        return {name: fields[name] for name in names}
    return {names[0]: result}


def _raised(error: BaseException) -> Raised:
    frames = [
        Location(frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_users_file(frame.f_code.co_filename)
    ]
    identifier = getattr(error, "identifier", "")
    message = f"{type(error).__name__}: {error}"
    # A TypeError from no frame of the user's says that the arguments did not fit the signature.
    is_unfinished = isinstance(error, _NEVER_MEANT) or (isinstance(error, TypeError) and not frames)
    if is_unfinished or not isinstance(identifier, str):
        identifier = BROKEN_PORT * is_unfinished
    return Raised(message, identifier, tuple(frames[::-1]))


def _formatted(warning: warnings.WarningMessage) -> str:
    return f"{warning.category.__name__}: {warning.message} ({warning.filename}:{warning.lineno})\n"


@cache
def _engine() -> str:
    return f"Python {platform.python_version()}, NumPy {np.__version__}"
