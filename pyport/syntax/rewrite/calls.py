"""Sending the user's calls to `pyport_NAME` wherever Octave's `NAME` would not act as MATLAB's.

Only calls that can differ are redirected, so `sum(x, 2)` still goes straight to the builtin, and
Octave's own library never meets the mended functions.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeAlias

from pyport.syntax import nodes
from pyport.syntax.rewrite.draft import Draft, may_be_list
from pyport.syntax.scope import Call

_Arguments: TypeAlias = tuple[nodes.Expression, ...]
_Differs: TypeAlias = Callable[[_Arguments, int], bool]
"""Whether a call with these arguments and this many outputs can differ."""

_TEXT = (nodes.Char, nodes.String)
_PLAIN_FORMAT = re.compile(r"(?:[^%\\]|\\[nrt\\]|%%|%(?:\.\d*)?[feEgG])*")
_APPLY_WITHOUT_OPTIONS = frozenset({"accumarray", "arrayfun", "bsxfun", "cellfun", "structfun"})
_CLASSES = frozenset(
    {"cell", "char", "double", "logical", "single", "string", "struct"}
    | {f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)}
)
_CALL_BY_NAME = frozenset({"arrayfun", "cellfun", "feval"})
_COLORMAPS = frozenset(
    "autumn bone cool copper gray hot hsv jet pink spring summer turbo winter".split()  # noqa: SIM905
)
_LIKELY_VARIABLES = frozenset(
    """
    all corr cov cross db eigs error iqr max mean median min mode null perms prod qr quantile range
    std sum title var
    """.split()  # noqa: SIM905
)


def _always(arguments: _Arguments, outputs: int) -> bool:
    return True


def _more_than(count: int) -> _Differs:
    return lambda arguments, _: len(arguments) > count or any(map(may_be_list, arguments))


def _options_after(count: int) -> _Differs:
    """True unless all that follows the first `count` arguments is written as numbers."""
    return lambda arguments, _: any(
        may_be_list(argument) or (place >= count and not _is_plain(argument))
        for place, argument in enumerate(arguments)
    )


def _is_plain(argument: nodes.Expression) -> bool:
    is_empty = isinstance(argument, nodes.Matrix) and not argument.rows
    return is_empty or isinstance(argument, nodes.Number)


def _has_text(arguments: _Arguments, outputs: int) -> bool:
    return any(isinstance(argument, _TEXT) for argument in arguments)


def _no_text(arguments: _Arguments, outputs: int) -> bool:
    return len(arguments) != 2 or not _has_text(arguments, outputs)


def _asks_for_limits(arguments: _Arguments, outputs: int) -> bool:
    name = arguments[1] if len(arguments) == 2 else None
    return isinstance(name, _TEXT) and name.value.lower() in ("xlim", "ylim", "zlim")


def _outputs_over(count: int) -> _Differs:
    return lambda _, outputs: outputs > count


def _odd_format(arguments: _Arguments, outputs: int) -> bool:
    """Octave follows MATLAB in the formats of fractions, when they have something to print."""
    first = arguments[0] if arguments else None
    if not isinstance(first, _TEXT) or not _PLAIN_FORMAT.fullmatch(first.value):
        return True
    return len(arguments) == 1 and "%" in first.value.replace("%%", "")


def _named(names: str, differs: _Differs) -> dict[str, _Differs]:
    return dict.fromkeys(names.split(), differs)


MENDED: dict[str, _Differs] = {
    **_named("all any bounds cummax cummin num2str prod range sortrows sum", _options_after(1)),
    **_named("null std svd var", _options_after(1)),
    **_named("max min", _options_after(2)),
    **_named("cov error round title", _more_than(1)),
    **_named("ifft ifft2 lu prctile", _has_text),
    "get": _asks_for_limits,
    "freqz": lambda _, outputs: outputs == 0,
    "sort": _more_than(2),
    "strfind": _no_text,
    **_named("fprintf sprintf", _odd_format),
    **_named("fgetl fgets", _always),
    **_named("ellipsoid sphere", _outputs_over(0)),
    **_named("corrcoef ismember", _outputs_over(1)),
    **_named("intersect unique", _outputs_over(2)),
    **_named(
        """
        assert beep bitget contourc cross cumprod cumsum dec2bin dec2hex eigs expm fminbnd
        fminsearch fsolve func2str fzero hanning idivide inputParser integral interp1 interp2 iqr
        ismethod linsolve mat2str mean median mldivide mode movmax movmean movmedian movmin movprod
        movstd movsum movvar mrdivide ode15s ode23 ode23s ode45 orth perms polyder polyfit qr quad
        quadl quantile regexp regexpi regexprep rgb2gray validateattributes verLessThan
        """,
        _always,
    ),
    # From toolboxes. An Octave package may have these too, but with other draws or defaults.
    **_named(
        """
        confusionmat corr db exprnd findpeaks geomean hann knnsearch kurtosis mvnpdf mvnrnd nanmax
        nanmean nanmedian nanmin nanstd nansum nanvar normcdf norminv normpdf normrnd pca pdist
        pdist2 randsample skewness squareform unidrnd unifrnd xcorr
        """,
        _always,
    ),
}


def redirect_calls(draft: Draft) -> None:
    # In these, a variable that the text does not show may have a function's name.
    open_scopes = {
        scope
        for unit, scope in draft.scopes.items()
        if isinstance(unit, nodes.File) or draft.may_gain_variables(scope)
    }
    for use in draft.library_uses():
        if use.name in MENDED and _can_differ(draft, use):
            if draft.scope_at[use] in open_scopes and _may_be_variable(draft, use):
                draft.rename(use, f"pyport_either(@() {use.name}, @pyport_{use.name})")
            else:
                draft.rename(use, f"pyport_{use.name}")
        elif use.name in _COLORMAPS and isinstance(use, nodes.Name):
            may_be_variable = use.name != "jet" and draft.scope_at[use] in open_scopes
            if not (may_be_variable or draft.call_of(use)):
                draft.rename(use, f"{use.name}(pyport_colormap_length())")
    for name, call in draft.library_calls():
        first = call.arguments[0] if call.arguments and name in _CALL_BY_NAME else None
        if isinstance(first, _TEXT) and first.value in MENDED and not draft.is_users(first.value):
            draft.wrap(first, "['pyport_', ", "]")


def rewrite_empties(draft: Draft) -> None:
    """`double.empty(0, 3)`: Octave's builtin classes have no static methods."""
    for node in draft.each(nodes.Field):
        if node.name == "empty" and (name := draft.library_name(node.value)) in _CLASSES:
            maker = f"pyport_empty('{name}')"
            draft.replace_node(node, maker if draft.call_of(node) else f"{maker}()")


def _may_be_variable(draft: Draft, use: Call) -> bool:
    call = draft.call_of(use)
    if call is None or use.name not in _LIKELY_VARIABLES:
        return False
    if any(isinstance(argument, _TEXT) for argument in call.arguments):
        return False
    # In `x(max(end, 2))` the `end` is that of `x`, which subscripting our result would hide.
    inside = nodes.walk(call, lambda node: not isinstance(node, nodes.Index | nodes.CellIndex))
    has_end = any(isinstance(node, nodes.End) for node in inside)
    return not (has_end and _is_in_subscript(draft, call))


def _is_in_subscript(draft: Draft, node: nodes.Node) -> bool:
    while isinstance(node := draft.parents[node], nodes.Expression):
        if isinstance(node, nodes.Index | nodes.CellIndex) and node.value not in draft.calls:
            return True
    return False


def _can_differ(draft: Draft, use: Call) -> bool:
    differs = MENDED[use.name]
    if isinstance(use, nodes.FunctionHandle):
        applied = draft.library_name(draft.parents[use]) in _APPLY_WITHOUT_OPTIONS
        return not applied or differs((use,), 1)
    if call := draft.call_of(use):
        return differs(call.arguments, draft.outputs_taken(call))
    makes_value = use.name in ("inputParser", "sphere") and draft.outputs_taken(use) > 0
    return makes_value or use.name == "beep"
