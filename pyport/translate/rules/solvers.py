"""Roots, minima, integrals and differential equations."""

from __future__ import annotations

from pyport.translate.code import Code
from pyport.translate.rule import MANY, Call, Family, UntranslatableError
from pyport.translate.rules.results import DOUBLE, flat_shape, only_with_outputs
from pyport.translate.types import ANY, COLUMN, FLOAT, INT, MATRIX, STRUCT, Type

FAMILY = Family("Solvers", acts=True)
_OTHER_STEPS = "SciPy takes other steps, so results agree only to the solver's tolerance"
_NO_DISPLAY = f"prints nothing; {_OTHER_STEPS}"


def _solution(call: Call) -> list[Type]:
    start = call.types[1]
    x = FLOAT if start.is_scalar else Type(DOUBLE, flat_shape(start), real=True)
    return [x, ANY if call.name == "fsolve" else FLOAT, INT, STRUCT]


def _fit(call: Call) -> list[Type]:
    return [*_solution(call)[:2], ANY, INT, STRUCT]


FAMILY.add("optimoptions", "compat.{}", STRUCT, arguments=(1, MANY), note="gives a struct")
FAMILY.add(
    "lsqnonlin lsqcurvefit", "compat.{}", _fit, arguments=(2, MANY), outputs=5, note=_NO_DISPLAY
)
FAMILY.add(
    "optimset",
    "compat.{}",
    STRUCT,
    note="holds only the options that are set, or a solver's defaults in Octave",
)
FAMILY.add("odeset", "compat.{}", STRUCT)
FAMILY.add(
    "fminsearch", "compat.{}", _solution, arguments=(2, MANY), outputs=4, note="prints nothing"
)
FAMILY.add("optimget odeget", "compat.optimget", arguments=(2, 3))
FAMILY.add(
    "fzero",
    "compat.{}",
    [FLOAT, FLOAT, INT, STRUCT],
    arguments=(2, MANY),
    outputs=4,
    note="prints nothing",
)
FAMILY.add(
    "fminbnd",
    "compat.{}",
    [FLOAT, FLOAT, INT, STRUCT],
    arguments=(3, MANY),
    outputs=4,
    note="prints nothing",
)
FAMILY.add("fminunc", "compat.{}", _solution, arguments=(2, MANY), outputs=6, note=_NO_DISPLAY)
FAMILY.add("fsolve", "compat.{}", _solution, arguments=(2, MANY), outputs=5, note=_NO_DISPLAY)
FAMILY.add(
    "lsqnonneg", "compat.{}", [COLUMN.but(low=0), FLOAT, COLUMN, INT], arguments=(2, 3), outputs=4
)


def _area(call: Call) -> Type:
    is_one = len(call.args) == 3 or call.name not in ("integral", "quadgk")
    return MATRIX.but(shape=(1, 1) if is_one else None, real=False)


_MORE_EXACT = "to near full precision, so it agrees only to MATLAB's tolerance"
FAMILY.add("integral quadgk", "compat.integral", _area, arguments=(3, MANY), note=_MORE_EXACT)
FAMILY.add("quad quadl", "compat.quad", _area, arguments=(3, MANY), note=_MORE_EXACT)
FAMILY.add(
    "integral2 dblquad quad2d", "compat.integral2", _area, arguments=(5, MANY), note=_MORE_EXACT
)
FAMILY.add("integral3 triplequad", "compat.integral3", _area, arguments=(7, MANY), note=_MORE_EXACT)


@FAMILY.plain(
    "ode113 ode15s ode23s",
    "compat.{}",
    [COLUMN, MATRIX.but(real=False)],
    arguments=(3, MANY),
    outputs=2,
    note=f"no events or mass matrix; {_OTHER_STEPS}",
)
def _ode(call: Call) -> Code | None:
    if call.nargout < 2:
        raise UntranslatableError(f"{call.name} without the two outputs [t, y]")
    return None


def _course(call: Call) -> list[Type]:
    states = MATRIX.but(real=False)
    return [STRUCT] if call.nargout < 2 else [COLUMN, states, MATRIX, states, MATRIX]


FAMILY.add(
    "ode45 ode23",
    "compat.{}",
    _course,
    only_with_outputs,
    arguments=(3, MANY),
    outputs=5,
    note="no mass matrix",
)
FAMILY.add("deval", "compat.{}", MATRIX.but(real=False), arguments=(2, 3))
