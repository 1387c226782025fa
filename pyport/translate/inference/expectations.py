"""Types as the expectations of `compat.expects`, and as annotations."""

from __future__ import annotations

from collections.abc import Collection

from pyport.compat.expectations import (
    NUMERIC,
    ORDINARY_VALUE,
    SPARSE_TOO,
    WHOLE_NUMBERS,
    Expectation,
)
from pyport.compat.rarities import INTEGER
from pyport.translate import types
from pyport.translate.types import (
    ANY,
    CLASSES,
    FLOAT,
    HANDLE,
    SPECIAL_CLASSES,
    STRUCT,
    TEXT,
    Type,
    holding,
)

ORDINARY = Type(CLASSES - SPECIAL_CLASSES, (None, None))
ORDINARY_OR_SPARSE = ORDINARY.but(classes=ORDINARY.classes | {"sparse"})
_NAMED: dict[str, Type] = {
    "text": TEXT,
    "function with a real scalar result": holding(HANDLE, FLOAT),
    "function with a real result": holding(HANDLE, types.either()),
    "function": HANDLE,
    "real sparse matrix": types.SPARSE.but(real=True),
    "sparse matrix": types.SPARSE,
    "string array": types.STRINGS,
    "struct array": Type(frozenset({"struct"})),
    ORDINARY_VALUE: ORDINARY,
    SPARSE_TOO: ORDINARY_OR_SPARSE,
    "anything": ANY,
}


def vaguest(example: Type) -> Type:
    """A type that leaves the class open, but for the special ones that `example` does not have."""
    return next(kind for kind in (ORDINARY, ORDINARY_OR_SPARSE, ANY) if _implies(example, kind))


def is_passed_flat(kind: Type) -> bool:
    return kind.is_number and kind.array and (kind.is_row or kind.is_column)


def expectation(kind: Type, fields: Collection[str]) -> tuple[Expectation, Type]:
    """The closest check that `kind` passes, and all that this check promises.

    Only `fields` of a struct are described.
    """
    if kind.is_dict:
        described = {
            name: expectation(each, fields) for name, each in kind.fields if name in fields
        }
        described = {name: pair for name, pair in described.items() if pair[1] != ANY}
        promised = tuple((name, pair[1]) for name, pair in described.items())
        return {name: pair[0] for name, pair in described.items()}, STRUCT.but(fields=promised)
    if kind.whole:
        name = next(name for name, low in WHOLE_NUMBERS.items() if kind.low >= low)
        return name, types.INT.but(low=WHOLE_NUMBERS[name])
    if kind.only("cell") and kind.element and kind.is_2d:
        inner, promise = expectation(kind.element, fields)
        return [inner], holding(types.CELL.but(shape=(None, None)), promise)
    is_spelt = kind.real or kind.only("double", "logical") or kind.classes == types.NUMBERS
    if kind.only("cell") or (kind.is_number and is_spelt):
        return _array(kind)
    return next(pair for pair in _NAMED.items() if _implies(kind, pair[1]))


def described(kind: Type, fields: Collection[str]) -> Expectation:
    """Like `expectation`, where nothing is concluded from it. Only doubles may be complex."""
    return _array(kind)[0] if kind.is_number and not kind.whole else expectation(kind, fields)[0]


def _implies(kind: Type, promise: Type) -> bool:
    if promise is TEXT:
        return kind.is_text
    if promise in (ORDINARY, ORDINARY_OR_SPARSE):
        return kind.classes <= promise.classes and kind.is_2d
    result, wanted = kind.element, promise.element
    if wanted and not (
        result and result.is_real_double and result.is_2d and result.is_scalar >= wanted.is_scalar
    ):
        return False
    return kind.classes <= promise.classes and kind.real >= promise.real


def _array(kind: Type) -> tuple[str, Type]:
    double = "real" if kind.real else "complex"
    words = {"double": double} | dict.fromkeys(
        types.INTEGERS if kind.classes >= types.INTEGERS else (), INTEGER
    )
    classes = "/".join(sorted({words.get(name, name) for name in kind.classes}))
    classes = "complex/" * (not kind.real) + NUMERIC if kind.classes == types.NUMBERS else classes
    promise = Type(kind.classes, real=kind.real, array=kind.array or kind.only("cell"))
    if kind.is_scalar:
        return f"{classes} scalar", promise.but(shape=(1, 1))
    if is_passed_flat(kind):
        word, shape = ("row", (1, None)) if kind.is_row else ("column", (None, 1))
        return f"{classes} {word}", promise.but(shape=shape)
    rank = len(kind.shape or ())
    word = (
        "vector"
        if kind.is_vector and rank == 2
        else {0: "array", 2: "matrix"}.get(rank, f"{rank}-D array")
    )
    promise = promise.but(
        shape=(None,) * rank or None, vector=word == "vector", array=promise.array or rank > 2
    )
    return f"{classes} {'' if promise.array else 'scalar or '}{word}", promise


def annotation(kind: Type) -> str:
    if kind.is_scalar:
        if kind.only("double"):
            return "int" if kind.whole else "float" if kind.real else "complex"
        return "bool" if kind.is_logical else "np.generic"
    if kind.array:
        return "np.ndarray"
    if kind.is_number:
        return "np.ndarray | bool" if kind.is_logical else "np.ndarray | float"
    if kind.only("function_handle"):
        return "Callable[..., Any]"
    return "str" if kind.is_text else "dict[str, Any]" if kind.is_dict else "Any"
