"""Functions that only Octave has, most of them other names for MATLAB's."""

from __future__ import annotations

from dataclasses import replace

from pyport.translate.code import Code, literal, statement
from pyport.translate.rule import MANY, Call, Family
from pyport.translate.rules import all_rules
from pyport.translate.rules.elementary import add_unary
from pyport.translate.rules.results import floats
from pyport.translate.types import BOOL, CELL, MATRIX, TEXT

FAMILY = Family("Octave's own names", acts=True)

# For each, MATLAB's function and the arguments that follow those given.
_SYNONYMS: dict[str, tuple[str, ...]] = {
    "tolower": ("lower",),
    "toupper": ("upper",),
    "toascii": ("double",),
    "isbool": ("islogical",),
    "inverse": ("inv",),
    "lgamma": ("gammaln",),
    "arg": ("angle",),
    "shift": ("circshift",),
    "cstrcat": ("horzcat",),
    "I": ("i",),
    "J": ("j",),
    "isalpha": ("isletter",),
    "isdigit": ("isstrprop", "digit"),
    "isalnum": ("isstrprop", "alphanum"),
    "isupper": ("isstrprop", "upper"),
    "islower": ("isstrprop", "lower"),
    "ispunct": ("isstrprop", "punct"),
    "is_function_handle": ("isa", "function_handle"),
}


def _applied(name: str, call: Call, *arguments: Code) -> Code:
    return all_rules()[name].apply(replace(call, name=name, args=arguments))


@FAMILY.plain(" ".join(_SYNONYMS))
def _synonym(call: Call) -> Code:
    name, *options = _SYNONYMS[call.name]
    return _applied(name, call, *call.args, *map(literal, options))


@FAMILY.plain("numfields", arguments=(1, 1))
def _numfields(call: Call) -> Code:
    return _applied("numel", call, _applied("fieldnames", call, *call.args))


@FAMILY.plain("fputs", arguments=(2, 2), outputs=0)
def _fputs(call: Call) -> Code:
    return statement("compat.fprintf({}, '%s', {})".format(*call.args))


add_unary(FAMILY, "cbrt", "np.cbrt({})", takes_complex=False)
FAMILY.add("merge ifelse", "compat.merge", arguments=(3, 3))
FAMILY.add("postpad prepad", "compat.{}", arguments=(2, 4))
FAMILY.add("repelems", "compat.{}", arguments=(2, 2))
FAMILY.add("vec", "compat.{}", arguments=(1, 1))
FAMILY.add("lookup", "compat.{}", MATRIX.but(shape=None, low=0), arguments=(2, 2))
FAMILY.add("center meansq", "compat.{}", floats(), arguments=(1, 2))
FAMILY.add("issquare size_equal", "compat.{}", BOOL, arguments=(1, MANY))
FAMILY.add("substr", "compat.{}", TEXT, arguments=(2, 3))
FAMILY.add("ostrsplit", "compat.{}", CELL, arguments=(2, 3))
FAMILY.add("print_usage", "compat.{}", arguments=(0, 1), outputs=0)
