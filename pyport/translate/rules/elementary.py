"""Functions of each element: powers, trigonometry, rounding and remainders."""

from __future__ import annotations

import math
from typing import Any

from pyport.translate import types
from pyport.translate.code import Code, as_float, elementwise
from pyport.translate.rule import Call, Family
from pyport.translate.rules.results import DOUBLE, is_real, mapped, truths
from pyport.translate.types import FLOAT, Type

FAMILY = Family("Elementary functions")
_NO_BOUND = -math.inf


def each(template: str, x: Code, name: str = "double", **promises: Any) -> Code:
    return elementwise(template, types.shaped_like(x.type, name, **promises), x)


def add_unary(
    family: Family,
    name: str,
    template: str | None,
    *,
    low: float = _NO_BOUND,
    takes_complex: bool = True,
) -> None:
    """A function that is real for real numbers, where it is no less than `low`."""

    def result(call: Call) -> Type:
        return mapped(*call.types, low=low if is_real(*call.types) else _NO_BOUND)

    def plain(call: Call) -> Code | None:
        (x,) = call.args
        if not (template and x.type.is_double and (x.type.real or takes_complex)):
            return None
        return each(template, x, real=x.type.real, low=result(call).low)

    family.add(name, "compat.{}", result, plain, arguments=(1, 1))


for _name in ("sin", "cos", "tan", "sinh", "tanh", "expm1", "sinc"):
    add_unary(FAMILY, _name, f"np.{_name}({{}})")
add_unary(FAMILY, "exp", "np.exp({})", low=0)
add_unary(FAMILY, "cosh", "np.cosh({})", low=1)
add_unary(FAMILY, "atan", "np.arctan({})")
add_unary(FAMILY, "asinh", "np.arcsinh({})")
add_unary(FAMILY, "deg2rad", "np.deg2rad({})", takes_complex=False)
add_unary(FAMILY, "rad2deg", "np.rad2deg({})", takes_complex=False)
add_unary(FAMILY, "atand", "np.degrees(np.arctan({}))", takes_complex=False)
for _name, _inverse in {"sec": "cos", "csc": "sin", "cot": "tan"}.items():
    add_unary(FAMILY, _name, f"1 / np.{_inverse}({{}})")
    add_unary(FAMILY, f"{_name}h", f"1 / np.{_inverse}h({{}})")
for _name in ("sind", "cosd", "tand", "cotd", "secd", "cscd", "acot", "acotd", "acsch"):
    add_unary(FAMILY, _name, None)
for _name in ("sinpi", "cospi", "nextpow2", "wrapToPi", "wrapTo2Pi", "wrapTo180", "wrapTo360"):
    add_unary(FAMILY, _name, None)
add_unary(FAMILY, "heaviside", "np.heaviside({}, 0.5)", low=0, takes_complex=False)
add_unary(FAMILY, "db2mag", "10 ** ({:*} / 20)")
add_unary(FAMILY, "db2pow", "10 ** ({:*} / 10)")
add_unary(FAMILY, "mag2db", "20 * np.log10({})")
add_unary(FAMILY, "pow2db", "10 * np.log10({})")
FAMILY.add(
    "realsqrt reallog", "compat.{}", lambda call: mapped(*call.types, real=True), arguments=(1, 1)
)
FAMILY.add(
    "asin acos asec acsc acosh atanh acoth asech asind acosd",
    "compat.{}",
    lambda call: mapped(*call.types, real=False),
    arguments=(1, 1),
)


def _root_result(call: Call) -> list[Type]:
    (kind,) = call.types
    if call.nargout > 1:
        return [mapped(kind)] * 2
    stays_real = is_real(kind) and kind.low >= 0
    is_positive = stays_real and (call.name == "sqrt" or kind.low >= 1)
    return [mapped(kind, real=stays_real, low=0 if is_positive else _NO_BOUND)]


def _root_or_logarithm(call: Call) -> Code | None:
    (x,) = call.args
    result = _root_result(call)[0]
    if not x.type.is_double or call.nargout > 1 or (call.name == "log1p" and not result.real):
        return None
    if not result.real and x.text.startswith("compat.") and not x.flat:
        # The line is not plain anyway, and `np.emath` is slow on a small array.
        return None
    module = "np" if result.real else "np.emath"
    return each(f"{module}.{call.name}({{}})", x, real=result.real, low=result.low)


FAMILY.add("sqrt log log10 log1p", "compat.{}", _root_result, _root_or_logarithm, arguments=(1, 1))
FAMILY.add("log2", "compat.{}", _root_result, _root_or_logarithm, arguments=(1, 1), outputs=2)


@FAMILY.plain(
    "abs", "compat.abs", lambda call: mapped(*call.types, real=True, low=0), arguments=(1, 1)
)
def _abs(call: Call) -> Code | None:
    (x,) = call.args
    template = "np.abs({})" if x.type.array else "abs({})"
    return each(template, x, low=0, whole=x.type.whole) if x.type.is_double else None


@FAMILY.plain(
    "real imag angle", "compat.{}", lambda call: mapped(*call.types, real=True), arguments=(1, 1)
)
def _part(call: Call) -> Code | None:
    (x,) = call.args
    if not x.type.is_double:
        return None
    if call.name == "angle":
        return each("np.angle({})", x)
    if x.type.real:
        return x if call.name == "real" else None
    # The imaginary part of a real array is read-only.
    if call.name == "imag" and not x.type.is_scalar:
        return each("np.imag({}) + 0.0", x)
    return each(f"np.{call.name}({{}})", x).but(shares=x.shares)


@FAMILY.plain("conj sign", "compat.{}", lambda call: mapped(*call.types), arguments=(1, 1))
def _conj_or_sign(call: Call) -> Code | None:
    (x,) = call.args
    if not x.type.is_double:
        return None
    if call.name == "conj" and x.type.real:
        return x
    return each(f"np.{call.name}({{}})", as_float(x), real=x.type.real)


@FAMILY.plain(
    "isnan isinf isfinite", "compat.{}", lambda call: truths(mapped(*call.types)), arguments=(1, 1)
)
def _classify(call: Call) -> Code | None:
    (x,) = call.args
    return each(f"np.{call.name}({{}})", x, "logical", low=0) if x.type.is_number else None


def _rounded_low(call: Call) -> float:
    low = call.types[0].low
    if not math.isfinite(low) or len(call.args) > 1:
        return 0 if low >= 0 else _NO_BOUND
    return math.ceil(low) if call.name == "ceil" else math.floor(low)


def _rounded(call: Call) -> Type:
    return mapped(call.types[0], low=_rounded_low(call))


def _round(call: Call) -> Code | None:
    x, low = call.args[0], _rounded_low(call)
    if len(call.args) > 1 or not x.type.is_real_double:
        return None
    if x.type.whole:
        return x
    if call.wants_integer and x.type.is_scalar:
        forms = {"fix": "int({})", "round": "int(compat.round({}))"}
        text = forms.get(call.name, f"math.{call.name}({{}})").format(x)
        return Code(text, types.scalar(whole=True, low=low))
    function = {"floor": "floor", "ceil": "ceil", "fix": "trunc"}.get(call.name)
    return each(f"np.{function}({{}})", as_float(x), low=low) if function else None


FAMILY.add("floor ceil fix", "compat.{}", _rounded, _round, arguments=(1, 1))
FAMILY.add("round", "compat.{}", _rounded, _round, arguments=(1, 3))


def expand_alike(a: Type, b: Type) -> bool:
    """Whether NumPy, which aligns the last dimensions, broadcasts these as MATLAB does."""
    return a.is_scalar or b.is_scalar or bool(a.shape and b.shape and len(a.shape) == len(b.shape))


def are_real_doubles(call: Call) -> bool:
    a, b = call.types
    return a.is_real_double and b.is_real_double and expand_alike(a, b)


def _remainder_result(call: Call) -> Type:
    x, y = call.types
    is_positive = y.low >= 0 and (x.low >= 0 or (call.name == "mod" and y.low > 0))
    whole = x.whole and y.whole and call.name == "mod"
    return mapped(x, y, real=True, whole=whole, low=0 if is_positive else _NO_BOUND)


@FAMILY.plain("mod rem", "compat.{}", _remainder_result, arguments=(2, 2))
def _remainder(call: Call) -> Code | None:
    x, y = call.args
    # MATLAB differs for a divisor of zero, and forgives rounding error in a fractional one.
    is_count = y.type.whole or (isinstance(y.constant, float) and y.constant.is_integer())
    if call.name == "mod" and x.type.whole and y.type.whole and y.type.low >= 0 != y.constant:
        # A count that turns out to be zero makes Python raise.
        return Code(f"{x:*} % {y:unary}", types.COUNT)
    if not (are_real_doubles(call) and is_count and y.type.low >= 1):
        return None
    if call.name == "rem" and x.type.low < 0:
        return elementwise("np.fmod({}, {})", types.shaped_like(x.type), as_float(x), y)
    kind = types.shaped_like(x.type, low=0, whole=x.type.whole and y.type.whole)
    return elementwise("{:*} % {:unary}", kind, x, y)


@FAMILY.plain(
    "atan2 hypot atan2d", "compat.{}", lambda call: mapped(*call.types, real=True), arguments=(2, 2)
)
def _of_two_sides(call: Call) -> Code | None:
    if not are_real_doubles(call):
        return None
    forms = {"hypot": "np.hypot({}, {})", "atan2d": "np.degrees(np.arctan2({}, {}))"}
    kind = types.broadcast(
        call.types[0], call.types[1], low=0 if call.name == "hypot" else _NO_BOUND
    )
    return elementwise(forms.get(call.name, "np.arctan2({}, {})"), kind, *call.args)


@FAMILY.plain("xor", "compat.xor", lambda call: truths(mapped(*call.types)), arguments=(2, 2))
def _xor(call: Call) -> Code | None:
    a, b = call.types
    if not (a.is_number and b.is_number and expand_alike(a, b)):
        return None
    return elementwise(
        "np.logical_xor({}, {})", types.broadcast(a, b, "logical", low=0), *call.args
    )


def _eps_result(call: Call) -> Type:
    if call.args and not call.types[0].is_number:
        return Type(DOUBLE | {"single", "sparse"}, real=True, low=0)
    return mapped(*call.types, real=True, low=0) if call.args else FLOAT


@FAMILY.plain("eps", "compat.eps", _eps_result, arguments=(0, 1))
def _eps(call: Call) -> Code | None:
    if not call.args or call.constant(0) == "double":
        return Code("np.finfo(float).eps", FLOAT.but(low=2.0**-52))
    (x,) = call.args
    return each("np.spacing(abs({}))", x, low=0) if x.type.is_real_double else None


@FAMILY.plain("pow2", "compat.pow2", lambda call: mapped(*call.types), arguments=(1, 2))
def _pow2(call: Call) -> Code | None:
    is_plain = len(call.args) == 1 and call.types[0].is_real_double
    return each("np.exp2({})", call.args[0], low=0) if is_plain else None


@FAMILY.plain(
    "complex", "compat.complex_of", lambda call: mapped(*call.types, real=False), arguments=(1, 2)
)
def _complex(call: Call) -> Code | None:
    if not all(kind.is_scalar and kind.is_real_double for kind in call.types):
        return None
    return Code(f"np.complex128({', '.join(x.text for x in call.args)})", FLOAT.but(real=False))


FAMILY.add("nthroot realpow", "compat.{}", lambda call: mapped(*call.types), arguments=(2, 2))
FAMILY.add("db", "compat.{}", lambda call: mapped(call.types[0], real=True), arguments=(1, 2))
FAMILY.add("idivide", "compat.{}", lambda call: mapped(*call.types[:2]), arguments=(2, 3))
