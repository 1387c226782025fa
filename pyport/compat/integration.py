"""Integrals and initial-value problems, on `scipy.integrate`."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from .classes import Value, as_array, as_numbers, as_scalar, shape_of
from .dimensions import Function, elements, finished, first, named_options
from .quadrature import COARSE, FINE, along_path, in_pieces, of_arrays, of_numbers
from .runge_kutta import slope_of
from .solver_options import optimget, settings


def integral(function: Function, low: Value, high: Value, *options: Value) -> Value:
    """Computed to near full precision, whatever tolerances are named."""
    named = named_options(
        options, AbsTol=0, RelTol=0, MaxIntervalCount=0, ArrayValued=False, Waypoints=np.zeros(0)
    )
    a, b, stops = as_scalar(low), as_scalar(high), elements(named["Waypoints"]).tolist()
    gives_arrays = as_scalar(named["ArrayValued"]) and not _gives_number(function, a, b)
    rule, held = (of_arrays, as_numbers) if gives_arrays else (of_numbers, as_scalar)
    if np.iscomplexobj(path := np.array([a, *stops, b])):
        return finished(along_path(rule, lambda z: held(function(z)), path))
    return finished(
        in_pieces(rule, lambda x: held(function(np.float64(x))), a, b, FINE, stops, function)
    )


def _gives_number(function: Function, low: Value, high: Value) -> bool:
    """Asked inside the range, as a function need not be defined at its ends."""
    middle = (low + high) / 2
    return bool(np.isfinite(middle)) and shape_of(function(middle * np.float64(1))) == (1, 1)


def quad(function: Function, low: Value, high: Value, *rest: Value) -> Value:
    """After a tolerance and a trace flag come further arguments for the function."""
    return integral(lambda x: function(x, *rest[2:]), low, high)


def _limit(given: Value) -> Function:
    return lambda *outer: as_scalar(given(*map(np.float64, outer)) if callable(given) else given)


def integral2(
    function: Function, x0: Value, x1: Value, y0: Value, y1: Value, *_accuracy: Value
) -> Value:
    bottom, top = _limit(y0), _limit(y1)

    def across(x: float) -> Value:
        def sample(y: float) -> Any:
            return as_scalar(function(np.float64(x), np.float64(y)))

        formula = partial(function, np.float64(x))
        return in_pieces(of_numbers, sample, bottom(x), top(x), COARSE, formula=formula)

    return finished(in_pieces(of_numbers, across, as_scalar(x0), as_scalar(x1), COARSE))


def integral3(function: Function, *limits: Value) -> Value:
    """The limits of y may depend on x, and those of z on x and y."""
    import scipy.integrate

    def sample(z: float, y: float, x: float) -> Any:
        return as_scalar(function(np.float64(x), np.float64(y), np.float64(z)))

    (x0, x1), (y0, y1, z0, z1) = map(as_scalar, limits[:2]), map(_limit, limits[2:6])
    found = scipy.integrate.tplquad(sample, x0, x1, y0, y1, z0, z1, epsabs=1e-11, epsrel=1e-11)
    return as_array(found[0])


def _solver(method: str) -> Function:
    def solve(
        function: Function,
        span: Value,
        y0: Value,
        options: Value = None,
        *extra: Value,
        nargout: int = 2,
    ) -> Value:
        import scipy.integrate

        times, start = elements(span), elements(y0)
        limits = settings(options, RelTol=1e-3, MaxStep=np.ptp(times) / 10)

        found = scipy.integrate.solve_ivp(  # type: ignore[call-overload]
            slope_of(function, extra),
            (times[0], times[-1]),
            start,
            method,
            dense_output=True,
            rtol=limits["RelTol"],
            atol=elements(optimget(options, "AbsTol", 1e-6)).squeeze(),
            max_step=limits["MaxStep"],
        )
        if not found.success:
            raise ArithmeticError(f"the solver stopped at t = {found.t[-1]}: {found.message}")
        if len(times) == 2:
            times = found.t
        return first(nargout, times[:, None].copy(), found.sol(times).T)

    return solve


ode113, ode15s, ode23s = map(_solver, ("LSODA", "BDF", "Radau"))
