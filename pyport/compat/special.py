"""Special functions of each element, on `scipy.special`."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from .classes import (
    Array,
    Value,
    aligned,
    as_int,
    as_numbers,
    as_scalar,
    cast,
    narrowed,
    result_dtype,
)
from .dimensions import Function, as_floats, choice, elements, first, split_flags
from .elementary import held_like, mapping, pairing


def _scipy(name: str) -> Function:
    def call(*arguments: Value) -> Any:
        import scipy.special

        return getattr(scipy.special, name)(*arguments)

    return call


def _gamma(x: Array) -> Any:
    return np.where((x <= 0) & (x % 1 == 0), np.inf, _scipy("gamma")(x))


def _factorial(n: Array) -> Any:
    if (n < 0).any() or (n % 1).any():
        raise ValueError("factorial needs whole numbers that are not negative")
    table = np.cumprod([1.0, *range(1, 172)])
    return cast(table[np.minimum(n.astype(float), 171).astype(int)], n.dtype)


erf = mapping(_scipy("erf"), math.erf)
erfc = mapping(_scipy("erfc"), math.erfc)
erfcx, erfinv, erfcinv = (mapping(_scipy(name)) for name in ("erfcx", "erfinv", "erfcinv"))
gamma = mapping(_gamma, math.gamma)
gammaln = mapping(_scipy("gammaln"), math.lgamma)
factorial = mapping(_factorial, takes=as_numbers)
beta, betaln = pairing(_scipy("beta")), pairing(_scipy("betaln"))
expint = mapping(lambda x: _scipy("exp1")(x + 0j))


def psi(*arguments: Value) -> Value:
    order = as_int(arguments[0]) if len(arguments) > 1 else 0
    function, leading = (_scipy("polygamma"), [order]) if order else (_scipy("psi"), [])
    return mapping(lambda x: function(*leading, x).astype(x.dtype))(arguments[-1])


def _of_several(name: str, *arguments: Value) -> Value:
    arrays = aligned(*map(as_floats, arguments))
    return held_like(cast(narrowed(_scipy(name)(*arrays)), result_dtype(*arrays)), *arguments)


def _upper(tail: str) -> str:
    """The letter that marks the complement in SciPy's names."""
    return "c" if choice(tail, "lower", "upper") == "upper" else ""


def gammainc(x: Value, a: Value, tail: str = "lower") -> Value:
    return _of_several(f"gammainc{_upper(tail)}", a, x)


def gammaincinv(y: Value, a: Value, tail: str = "lower") -> Value:
    return _of_several(f"gammainc{_upper(tail)}inv", a, y)


def betainc(x: Value, a: Value, b: Value, tail: str = "lower") -> Value:
    return _of_several(f"betainc{_upper(tail)}", a, b, x)


def betaincinv(y: Value, a: Value, b: Value, tail: str = "lower") -> Value:
    return _of_several(f"betainc{_upper(tail)}inv", a, b, y)


def _bessel(name: str) -> Function:
    def bessel(order: Value, z: Value, scaled: Value = 0) -> Value:
        function = _scipy(name + "e" * bool(as_scalar(scaled)))

        def anywhere(nu: Array, x: Array) -> Any:
            if x.dtype.kind == "c" or not np.count_nonzero(is_negative := x < 0):
                return function(nu, x)
            is_real = name in ("jv", "iv") and not np.count_nonzero(is_negative & (nu % 1 != 0))
            return function(nu, x if is_real else x + 0j)

        return pairing(anywhere)(order, z)

    return bessel


besselj, bessely, besseli, besselk = map(_bessel, ("jv", "yv", "iv", "kv"))


def besselh(order: Value, *arguments: Value) -> Value:
    """`besselh(nu, z)`, or with the kind before `z`, and then whether to scale."""
    kind, z, scaled = (*arguments, 0)[:3] if len(arguments) > 1 else (1, arguments[0], 0)
    return pairing(_scipy(f"hankel{as_int(kind)}" + "e" * bool(as_scalar(scaled))))(order, z)


def ellipke(m: Value, *, nargout: int = 1) -> Value:
    return first(nargout, _of_several("ellipk", m), _of_several("ellipe", m))


def ellipj(u: Value, m: Value, *, nargout: int = 1) -> Value:
    parts = _scipy("ellipj")(*aligned(as_floats(u), as_floats(m)))
    return first(nargout, *(held_like(part, u, m) for part in parts[:3]))


def airy(*arguments: Value) -> Value:
    """Ai, or for a leading 1, 2 or 3: its derivative, Bi, and the derivative of that."""
    which = as_int(arguments[0]) if len(arguments) > 1 else 0
    return mapping(lambda x: _scipy("airy")(x)[which])(arguments[-1])


def legendre(degree: Value, x: Value, scaling: str = "unnorm") -> Value:
    points, n = as_floats(x), as_int(degree)
    orders = np.arange(n + 1)[:, None]
    table = _scipy("lpmv")(orders, n, elements(points))
    if (way := choice(scaling, "unnorm", "sch", "norm")) != "unnorm":
        weights = n + 0.5 if way == "norm" else np.where(orders, 2, 1)
        table *= (-1) ** orders * np.sqrt(weights / _scipy("poch")(n - orders + 1, 2 * orders))
    return table if 1 in points.shape else table.reshape((n + 1, *points.shape), order="F")


def normpdf(x: Value, mu: Value = 0, sigma: Value = 1) -> Value:
    a, centre, spread = aligned(*map(as_floats, (x, mu, sigma)))
    density = np.exp(-0.5 * ((a - centre) / spread) ** 2) / (math.sqrt(2 * math.pi) * spread)
    return held_like(np.where(spread > 0, density, np.nan), x, mu, sigma)


def normcdf(x: Value, *arguments: Value) -> Value:
    numbers, is_upper = split_flags(arguments, "upper")
    mu, sigma = numbers + [0, 1][len(numbers) :]
    a, centre, spread = aligned(*map(as_floats, (x, mu, sigma)))
    score = (centre - a if is_upper else a - centre) / spread
    return held_like(np.where(spread >= 0, _scipy("ndtr")(score), np.nan), x, mu, sigma)


def norminv(p: Value, mu: Value = 0, sigma: Value = 1) -> Value:
    a, centre, spread = aligned(*map(as_floats, (p, mu, sigma)))
    return held_like(
        np.where(spread > 0, centre + spread * _scipy("ndtri")(a), np.nan), p, mu, sigma
    )
