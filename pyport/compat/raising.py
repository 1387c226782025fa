"""MATLAB's errors and warnings."""

from __future__ import annotations

import re
import sys
from typing import NoReturn

import numpy as np

from .classes import Value, cell_array
from .dimensions import first
from .formatting import sprintf
from .operators import truth

_IDENTIFIER = re.compile(r"[A-Za-z][\w-]*(:[\w-]+)+")
# What MATLAB calls the faults for which Python raises these.
_OWN_ERRORS = (
    (IndexError, "MATLAB:badsubscript"),
    (KeyError, "MATLAB:nonExistentField"),
    (NameError, "MATLAB:UndefinedFunction"),
)


class MatlabError(Exception):
    """What `error` raises."""

    def __init__(self, message: str, identifier: str = "") -> None:
        super().__init__(message)
        self.identifier = identifier


class AssumptionError(ValueError, NotImplementedError):
    """An argument is of a kind that the port was not translated for."""


def is_identifier(text: Value) -> bool:
    return isinstance(text, str) and _IDENTIFIER.fullmatch(text) is not None


def _message(arguments: tuple[Value, ...]) -> tuple[str, str]:
    head = arguments[0]
    if isinstance(head, dict):
        return head.get("message", ""), head.get("identifier", "")
    if len(arguments) == 1:
        return head if isinstance(head, str) else "", ""
    if is_identifier(head):
        return sprintf(*arguments[1:]), head
    return sprintf(*arguments), ""


def error(*arguments: Value) -> None:
    """Raise, unless the message is empty."""
    message, identifier = _message(arguments)
    if message or identifier:
        raise MatlabError(message, identifier)


def rethrow(exception: dict[str, Value]) -> NoReturn:
    raise MatlabError(exception["message"], exception.get("identifier", ""))


def assert_(condition: Value, *message: Value) -> None:
    if not truth(condition):
        raise MatlabError(*_message(message or ("Assertion failed.",)))


def warning(*arguments: Value) -> dict[str, str]:
    switches = ("on", "off", "query", "error")
    if arguments and isinstance(arguments[0], str) and arguments[0] not in switches:
        print("Warning:", _message(arguments)[0], file=sys.stderr)
    if [x for x in arguments if isinstance(x, str)] == ["query", "verbose"]:
        return {"identifier": "verbose", "state": "off"}
    return {"identifier": "all", "state": "on"}


def exception(identifier: str, *message: Value) -> dict[str, Value]:
    """An `MException`, as a struct."""
    return {"message": sprintf(*message), "identifier": identifier}


def caught(raised: Exception) -> dict[str, Value]:
    """What `catch` hands over."""
    own = next((name for kind, name in _OWN_ERRORS if isinstance(raised, kind)), "")
    error = exception(getattr(raised, "identifier", own), "%s", str(raised))
    return error | {"stack": np.zeros((0, 0))}


def get_report(error: dict[str, Value], *_options: Value) -> Value:
    return error["message"]


def add_cause(error: dict[str, Value], cause: dict[str, Value]) -> dict[str, Value]:
    causes = [*error.get("cause", np.zeros(0)).flat, cause]
    return error | {"cause": cell_array(causes, (len(causes), 1))}


def nargchk(fewest: float, most: float, count: float, *_: Value) -> str:
    if count < fewest:
        return "Not enough input arguments."
    return "Too many input arguments." if count > most else ""


def untranslated(what: str) -> NoReturn:
    """Stands where a call could not be translated."""
    raise NotImplementedError(what)


def undefined(name: str) -> NoReturn:
    """Stands where the original calls a function that it lacks too, and catches the error."""
    raise NameError(f"Undefined function or variable '{name}'.")


def lasterr(*, nargout: int = 1) -> Value:
    """The message and the identifier of the error that is being handled."""
    last = lasterror()
    return first(nargout, last["message"], last["identifier"])


def lasterror() -> dict[str, Value]:
    if not isinstance(raised := sys.exception(), Exception):
        raise NotImplementedError("a port knows the last error only inside a catch block")
    return caught(raised)
