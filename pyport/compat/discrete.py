"""Whole numbers: primes, divisors, combinations and bits."""

from __future__ import annotations

import itertools
import math

import numpy as np

from .classes import (
    Array,
    Value,
    aligned,
    as_array,
    as_int,
    as_numbers,
    as_scalar,
    result_dtype,
    tidy,
)
from .dimensions import Function, first
from .elementary import held_like, is_double_scalar, mapping

_UFUNCS: dict[Function, np.ufunc] = {math.gcd: np.gcd, math.lcm: np.lcm}


def primes(limit: Value) -> Array:
    sieve = np.ones(max(math.floor(as_scalar(limit)) + 1, 2), bool)
    sieve[:2] = False
    for n in range(2, math.isqrt(len(sieve)) + 1):
        if sieve[n]:
            sieve[n * n :: n] = False
    return np.flatnonzero(sieve)[None, :].astype(as_numbers(limit).dtype)


def _factors(n: int) -> list[int]:
    found, divisor = [], 2
    while divisor * divisor <= n:
        if n % divisor:
            divisor += 1 + divisor % 2
        else:
            found.append(divisor)
            n //= divisor
    return [*found, n]


def _naturals(array: Array) -> Array:
    if np.count_nonzero(array < 0) or np.count_nonzero(array % 1):
        raise ValueError("expected whole numbers that are not negative")
    return array.astype(np.uint64)


def factor(n: Value) -> Array:
    return np.array([_factors(_naturals(as_numbers(n)).item())], as_numbers(n).dtype)


def _is_prime(n: int) -> bool:
    return n > 1 and len(_factors(n)) == 1


isprime = mapping(
    lambda x: np.vectorize(_is_prime, otypes=[bool])(_naturals(x).astype(object)), takes=as_numbers
)


def _on_integers(function: Function, x: Value, y: Value, outputs: int = 1) -> list[Value]:
    """`function` of Python integers, for each pair of elements."""
    a, b = aligned(as_numbers(x), as_numbers(y))
    if (a % 1).any() or (b % 1).any():
        raise ValueError("expected whole numbers")
    if function in _UFUNCS and all(np.abs(n, dtype=float).max(initial=0) < 2**31 for n in (a, b)):
        results = _UFUNCS[function](a.astype(np.int64), b.astype(np.int64))
    else:
        results = np.frompyfunc(lambda m, n: function(int(m), int(n)), 2, outputs)(a, b)
    return [
        held_like(r.astype(result_dtype(a, b)), x, y)
        for r in (results if outputs > 1 else [results])
    ]


def _bezout(a: int, b: int) -> tuple[int, int, int]:
    upper, lower = (abs(a), 1, 0), (abs(b), 0, 1)
    while lower[0]:
        times = upper[0] // lower[0]
        upper, lower = (
            lower,
            (upper[0] % lower[0], upper[1] - times * lower[1], upper[2] - times * lower[2]),
        )
    return upper[0], -upper[1] if a < 0 else upper[1], -upper[2] if b < 0 else upper[2]


def gcd(x: Value, y: Value, *, nargout: int = 1) -> Value:
    if nargout < 2:
        return _on_integers(math.gcd, x, y)[0]
    return first(nargout, *_on_integers(_bezout, x, y, 3))


def lcm(x: Value, y: Value) -> Value:
    return _on_integers(math.lcm, x, y)[0]


def nchoosek(x: Value, count: Value) -> Value:
    """The number of combinations, or for a vector the combinations themselves."""
    array, k = as_array(x), as_int(count)
    if array.size == 1 and array.dtype.kind in "fiu":
        if k > as_int(x):
            raise ValueError("nchoosek needs k between 0 and n")
        return np.full((1, 1), float(math.comb(as_int(x), k))).astype(array.dtype)
    combinations = itertools.combinations(range(array.size), k)
    places = np.fromiter(itertools.chain.from_iterable(combinations), np.intp)
    return tidy(array.ravel()[places.reshape(math.comb(array.size, k), k)])


def perms(x: Value) -> Value:
    """In reverse lexicographic order of the positions."""
    items = as_array(x).ravel(order="F")[::-1]
    orders = np.zeros((1, 0), np.uint8)
    for count in range(1, len(items) + 1):
        blocks = [np.insert(orders + (orders >= lead), 0, lead, axis=1) for lead in range(count)]
        orders = np.concatenate(blocks)
    return tidy(items[orders])


def _is_small_natural(x: Value) -> bool:
    return is_double_scalar(x) and 0 <= x < 2**53 and x % 1 == 0


def _bitwise(operation: np.ufunc) -> Function:
    def bitwise(x: Value, y: Value) -> Value:
        if _is_small_natural(x) and _is_small_natural(y):
            return np.float64(operation(int(x), int(y)))
        a, b = aligned(as_array(x), as_array(y))
        dtype = np.dtype(bool) if a.dtype == b.dtype == bool else result_dtype(a, b)
        if dtype.kind == "f":
            a, b = (
                _naturals(as_numbers(x)).reshape(a.shape),
                _naturals(as_numbers(y)).reshape(b.shape),
            )
            return held_like(operation(a, b).astype(dtype), x, y)
        return held_like(operation(a.astype(dtype), b.astype(dtype)), x, y)

    return bitwise


bitand, bitor, bitxor = map(_bitwise, (np.bitwise_and, np.bitwise_or, np.bitwise_xor))


def _bits(x: Value) -> Array:
    array = as_numbers(x)
    return array if array.dtype.kind in "iu" else _naturals(array)


def bitshift(x: Value, count: Value) -> Value:
    if _is_small_natural(x) and is_double_scalar(count) and abs(count) < 64:
        return np.float64(math.floor(math.ldexp(x, int(count))) % 2**64)
    bits, steps = aligned(_bits(x), as_numbers(count))
    distance = np.minimum(np.abs(steps), 64).astype(bits.dtype)
    shifted = np.where(steps >= 0, bits << distance, bits >> distance)
    return held_like(shifted.astype(as_numbers(x).dtype), x, count)


def bitget(x: Value, place: Value) -> Value:
    return bitand(bitshift(x, 1.0 - place), 1)


def bitset(x: Value, place: Value, on: Value = 1) -> Value:
    bits, places, wanted = aligned(_bits(x), as_numbers(place), as_numbers(on))
    mask = bits.dtype.type(1) << (places - 1).astype(bits.dtype)
    result = np.where(wanted != 0, bits | mask, bits & ~mask)
    return held_like(result.astype(as_numbers(x).dtype), x, place, on)


def bitcmp(x: Value, name: str = "uint64") -> Value:
    array = as_numbers(x)
    bits = array if array.dtype.kind in "iu" else _naturals(array).astype(name)
    return held_like((~bits).astype(array.dtype), x)
