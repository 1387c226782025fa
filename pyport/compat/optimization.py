"""Roots and minima, on `scipy.optimize`. They reach MATLAB's answer within its tolerances."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from .classes import Array, Value, as_array, as_numbers, as_scalar, only_reals
from .dimensions import Function, as_floats, elements, first, is_absent
from .handles import outputs
from .solver_options import optimget, settings


def _of_flat(function: Function, start: Array, extra: Sequence[Value]) -> Function:
    """`function` for SciPy, which works on 1-D arrays."""
    return lambda x: elements(function(_shaped(x, start), *extra))


def _shaped(flat: Array, start: Array) -> Value:
    return flat[0] if start.size == 1 else flat.reshape(start.shape, order="F").copy()


def _report(found: Any) -> dict[str, Value]:
    return {"iterations": float(found.get("nit", found.nfev)), "funcCount": float(found.nfev)}


def _bracket(function: Function, start: float) -> tuple[float, float] | None:
    """Ever wider intervals round `start`, until the sign changes."""
    reach, inner = start / 50 if start else 1 / 50, function(start)
    while inner and math.isfinite(reach := reach * math.sqrt(2)):
        for end, other in (
            (start - reach, start + reach / math.sqrt(2)),
            (start + reach, start - reach),
        ):
            if np.iscomplexobj(value := function(end)) or not np.isfinite(value):
                return None
            if (value > 0) != (inner > 0):
                return (end, other) if (function(other) > 0) == (inner > 0) else (end, start)
    return None if inner else (start, start)


def fzero(
    function: Function, start: Value, options: Value = None, *extra: Value, nargout: int = 1
) -> Value:
    import scipy.optimize

    def value(x: float) -> Any:
        return as_scalar(function(np.float64(x), *extra))

    given = elements(start).tolist()
    ends = given if len(given) == 2 else _bracket(value, given[0])
    if ends is None:
        return first(nargout, math.nan, math.nan, -3, {})
    settings(options)
    a, b = ends
    root, found = scipy.optimize.brentq(value, a, b, xtol=1e-300, maxiter=2000, full_output=True)
    report = {"iterations": float(found.iterations), "funcCount": float(found.function_calls)}
    # Where the sign changes at a pole, the values grow as the interval shrinks.
    residual = value(root)
    is_pole = nargout > 2 and abs(residual) > max(abs(value(a)), abs(value(b)))
    return first(nargout, np.float64(root), residual, -5 if is_pole else 1, report)


def fminbnd(
    function: Function,
    low: Value,
    high: Value,
    options: Value = None,
    *extra: Value,
    nargout: int = 1,
) -> Value:
    import scipy.optimize

    limits = settings(options, TolX=1e-4, MaxIter=500)
    found = scipy.optimize.minimize_scalar(
        lambda x: as_scalar(function(x, *extra)),
        bounds=(as_scalar(low), as_scalar(high)),
        method="bounded",
        options={"xatol": limits["TolX"], "maxiter": limits["MaxIter"]},
    )
    return first(nargout, np.float64(found.x), found.fun, int(found.success), _report(found))


def _minimum(objective: Function, start: Array, nargout: int, **details: Any) -> Value:
    import scipy.optimize

    found = scipy.optimize.minimize(objective, elements(start), **details)
    return first(nargout, _shaped(found.x, start), found.fun, int(found.success), _report(found))


def fminsearch(
    function: Function, x0: Value, options: Value = None, *extra: Value, nargout: int = 1
) -> Value:
    start = as_floats(x0)
    most = 200 * start.size
    limits = settings(options, TolX=1e-4, TolFun=1e-4, MaxIter=most, MaxFunEvals=most)
    cost, calls = _of_flat(function, start, extra), 0

    def counted(x: Array) -> Value:
        nonlocal calls
        calls += 1
        return cost(x)

    # SciPy's own limit on evaluations would cut a step short, where MATLAB finishes it.
    def stop_if_spent(_best: Array) -> None:
        if calls >= limits["MaxFunEvals"]:
            raise StopIteration

    chosen = {
        "xatol": limits["TolX"],
        "fatol": limits["TolFun"],
        "maxiter": limits["MaxIter"],
        "maxfev": math.inf,
    }
    return _minimum(
        counted, start, nargout, method="Nelder-Mead", callback=stop_if_spent, options=chosen
    )


def _slopes(function: Function, x: Array) -> Array:
    """The Jacobian, by central differences with steps wide enough to be taken twice."""
    steps = 1e-4 * np.maximum(abs(x), 1)
    rises = np.column_stack([function(x + h) - function(x - h) for h in np.diag(steps)])
    return np.asarray(rises / (2 * steps))


def fminunc(
    function: Function, x0: Value, options: Value = None, *extra: Value, nargout: int = 1
) -> Value:
    start, limits = as_floats(x0), settings(options, TolFun=1e-6, MaxIter=400)
    has_gradient = optimget(options, "GradObj", "off") == "on"

    def with_gradient(x: Array) -> tuple[float, Array]:
        cost, gradient = outputs(function, 2, _shaped(x, start), *extra)
        return as_scalar(cost), elements(gradient)

    objective = with_gradient if has_gradient else _of_flat(function, start, extra)
    chosen = {"gtol": limits["TolFun"], "maxiter": limits["MaxIter"]}
    found = _minimum(
        objective, start, 4, method="BFGS", jac=has_gradient or "3-point", options=chosen
    )
    if nargout <= 4:
        return first(nargout, *found)

    def gradient(x: Array) -> Array:
        return with_gradient(x)[1] if has_gradient else _slopes(objective, x)[0]

    x = elements(found[0])
    if nargout == 5:
        return *found, gradient(x)[:, None]
    curvature = _slopes(gradient, x)
    return *found, gradient(x)[:, None], (curvature + curvature.T) / 2


def fsolve(
    function: Function, x0: Value, options: Value = None, *extra: Value, nargout: int = 1
) -> Value:
    import scipy.optimize

    start, goal = as_floats(x0), settings(options, TolFun=1e-6)["TolFun"]
    residuals, exact = _of_flat(function, start, extra), np.finfo(float).eps
    found = scipy.optimize.least_squares(
        residuals, elements(start), "3-point", ftol=exact, xtol=exact, gtol=None
    )
    x = _shaped(found.x, start)
    flag = 1 if found.cost < math.sqrt(goal) else -2
    return first(nargout, x, function(x, *extra), flag, _report(found), found.jac)


def lsqnonlin(
    function: Function,
    x0: Value,
    low: Value = None,
    high: Value = None,
    _options: Value = None,
    *extra: Value,
    nargout: int = 1,
) -> Value:
    import scipy.optimize

    start = as_floats(x0)
    limits: list[Any] = [
        sign * np.inf if is_absent(x) else elements(x) for sign, x in ((-1, low), (1, high))
    ]
    found = scipy.optimize.least_squares(
        _of_flat(function, start, extra),
        np.clip(elements(start), *limits),
        bounds=(limits[0], limits[1]),
    )
    x = _shaped(found.x, start)
    return first(
        nargout, x, 2 * found.cost, function(x, *extra), int(found.success), _report(found)
    )


def lsqcurvefit(
    function: Function, x0: Value, xdata: Value, ydata: Value, *rest: Value, nargout: int = 1
) -> Value:
    return lsqnonlin(
        lambda x, *extra: as_floats(function(x, xdata, *extra)) - as_floats(ydata),
        x0,
        *rest,
        nargout=nargout,
    )


def lsqnonneg(matrix: Value, target: Value, _options: Value = None, *, nargout: int = 1) -> Value:
    import scipy.optimize

    matrix, target = (only_reals(each, "lsqnonneg") for each in (matrix, target))
    x = np.zeros((as_array(matrix).shape[1], 1))
    if as_array(matrix).size:
        x[:, 0] = scipy.optimize.nnls(as_floats(matrix), elements(target))[0]
    residual = as_numbers(target) - as_floats(matrix) @ x
    return first(nargout, x, np.sum(residual**2), residual, 1)
