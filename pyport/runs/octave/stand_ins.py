"""The functions that are staged in place of a file of the user's."""

from __future__ import annotations

# Builtins that Octave's library relies on. MATLAB has none of them, so users take their names.
OCTAVES_OWN = frozenset(
    "cbrt columns fputs ifelse isindex isna issquare lookup merge numfields printf puts rows "  # noqa: SIM905
    "signbit size_equal sumsq tolower toupper vec".split()
)


def refusal(name: str, message: str) -> str:
    codes = " ".join(map(str, message.encode()))
    return _function(name, f"pyport_refuse(char([{codes}]));")


def request_for(name: str) -> str:
    """For a file that only a computed name can reach; calling it has the file staged."""
    return _for_users_calls(name, f"pyport_ask('add_name', '{name}');")


def alias_of(name: str) -> str:
    """The name under which a file is staged that would hide one of `OCTAVES_OWN`."""
    return f"pyport_users_{name}"


def dispatcher(name: str) -> str:
    return _for_users_calls(name, f"[varargout{{1:nargout}}] = {alias_of(name)}(varargin{{:}});")


def _for_users_calls(name: str, action: str) -> str:
    if name in OCTAVES_OWN:
        builtin = f"[varargout{{1:nargout}}] = builtin('{name}', varargin{{:}});"
        action = f"if pyport_called_by_user(), {action} else, {builtin} end"
    return _function(name, action)


def _function(name: str, body: str) -> str:
    return f"function varargout = {name}(varargin)\n{body}\nend\n"
