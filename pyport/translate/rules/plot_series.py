"""What draws on the axes. Lines and scatters of plain vectors are plain matplotlib."""

from __future__ import annotations

from pyport.compat.plot_arguments import color_of, marker_of
from pyport.translate.code import Code, bracket, call_text, literal, several
from pyport.translate.rule import MANY, Call, Family
from pyport.translate.rules import plot_keywords as read
from pyport.translate.types import GRAPHICS, MATRIX, Type

FAMILY = Family("Plots: what is drawn", acts=True)
_SOME = (1, MANY)


def _data(call: Call) -> tuple[list[str], list[Code]]:
    """The leading scalars and vectors, and the arguments after them."""
    found: list[str] = []
    while len(found) < len(call.args) and (text := read.series(call.args[len(found)])):
        found.append(text)
    return found, list(call.args[len(found) :])


def _are_alike(first: Type, second: Type) -> bool:
    # One scalar against a vector is a series for each element.
    return first.is_scalar == second.is_scalar


@FAMILY.plain("plot semilogx semilogy loglog", "compat.{}", GRAPHICS, arguments=_SOME, quiet=True)
def _plot(call: Call) -> Code | None:
    rest, arguments, styled = list(call.args), list[str](), set[str]()
    while rest and not isinstance(rest[0].constant, str):
        points = _points(rest, is_first=not arguments)
        spec = read.spec_of(rest[0]) if rest else None
        if points is None:
            return None
        arguments += points
        if spec is not None:
            del rest[0]
            arguments += [read.format_string(spec)] if spec else []
            styled.update(spec)
    named = read.keywords(rest, read.LINE)
    # On held axes, semilogy and its kin leave the scales as they are.
    keeps_scale = call.name != "plot" and call.canvas.held is not False
    if call.nargout or not arguments or named is None or keeps_scale or styled & named.keys():
        return None
    if _joins_legend(call, named):
        return None
    return read.drawing(call, read.pyplot_call(call.name, *arguments, **named))


def _joins_legend(call: Call, named: dict[str, str]) -> bool:
    """MATLAB adds a named series to a legend that is already there."""
    return "label" in named and call.canvas.held is not False and not call.canvas.keyless


def _points(rest: list[Code], is_first: bool) -> list[str] | None:
    """Take the x and y of one line from `rest`. A lone y is numbered from 1."""
    first = rest.pop(0)
    if rest and not isinstance(rest[0].constant, str):
        x, y = _real_series(first), _real_series(second := rest.pop(0))
        return [x, y] if x and y and _are_alike(first.type, second.type) else None
    y = read.series(first)
    if is_first and y and y.isidentifier() and not first.type.is_scalar:
        return [f"np.arange(1, {y}.size + 1)", y]
    return None


def _real_series(code: Code) -> str | None:
    """Given both x and y, MATLAB leaves out their imaginary parts."""
    text = read.series(code.but(type=code.type.but(real=True)))
    return f"{bracket(text)}.real" if text and not code.type.real else text


@FAMILY.plain("scatter", "compat.scatter", GRAPHICS, arguments=(2, MANY), quiet=True)
def _scatter(call: Call) -> Code | None:
    data, rest = _data(call)
    spec: dict[str, str] = {}
    filled = False
    while rest and (read.word(rest[0]) == "filled" or read.spec_of(rest[0])):
        filled |= read.word(rest[0]) == "filled"
        spec |= read.spec_of(rest.pop(0)) or {}
    named = read.keywords(rest, read.SCATTER)
    is_solid = filled or spec.get("marker") in tuple(".+x*")
    if call.nargout or named is None or not is_solid or len(data) not in (2, 3):
        return None
    if _joins_legend(call, named):
        return None
    style = {"s": data.pop()} if len(data) == 3 else {}
    for name, convert in (("color", color_of), ("marker", marker_of)):
        style |= {name: literal(convert(spec[name])).text} if name in spec else {}
    return read.drawing(call, read.pyplot_call("scatter", *data, **style, **named))


@FAMILY.plain("text", "compat.text", GRAPHICS, arguments=(3, MANY), quiet=True)
def _text(call: Call) -> Code | None:
    label, named = read.label(call.args[2]), read.keywords(call.args[3:], read.TEXT)
    is_point = all(kind.is_scalar and kind.real for kind in call.types[:2])
    if call.nargout or not (call.canvas.simple and is_point and label) or named is None:
        return None
    return read.pyplot_call("text", call.args[0].text, call.args[1].text, label, **named)


@FAMILY.plain("stairs", "compat.stairs", GRAPHICS, arguments=_SOME, outputs=2, quiet=True)
def _stairs(call: Call) -> Code | None:
    if call.nargout < 2:
        return None
    return several(call_text("compat.stair_corners", *call.args), MATRIX, MATRIX)


@FAMILY.plain("hist", "compat.hist", arguments=(1, 3), outputs=2, quiet=True)
def _hist(call: Call) -> Code | None:
    if call.nargout == 2:
        return several(call_text("compat.hist_counts", *call.args, "nargout=2"), MATRIX, MATRIX)
    return Code(call_text("compat.hist_counts", *call.args), MATRIX) if call.nargout else None


FAMILY.add(
    "plot3 stem stem3 triplot compass errorbar scatter3 quiver quiver3 xline yline polarplot "
    "bar barh histogram area fill fill3 pie image imagesc imshow pcolor surf mesh trisurf",
    "compat.{}",
    GRAPHICS,
    arguments=_SOME,
    quiet=True,
)
FAMILY.add("waterfall meshz", "compat.mesh", GRAPHICS, arguments=_SOME, quiet=True, note="a mesh")
FAMILY.add("fplot surfc meshc", "compat.{}", GRAPHICS, arguments=_SOME, quiet=True)
FAMILY.add("xregion yregion", "compat.{}", GRAPHICS, arguments=_SOME, quiet=True)
FAMILY.add("bar3", "compat.bar3", arguments=_SOME, outputs=0, note="detached bars")
FAMILY.add("slice", "compat.slice_volume", GRAPHICS, arguments=(4, 9), quiet=True)
FAMILY.add("comet", "compat.plot", arguments=(1, 2), outputs=0, note="its trail")
FAMILY.add("comet3", "compat.plot3", arguments=(3, 3), outputs=0, note="its trail")
FAMILY.add("addpoints alpha spy", "compat.{}", arguments=(1, 3), outputs=0)
FAMILY.add("line patch rectangle animatedline", "compat.{}", GRAPHICS, quiet=True)
FAMILY.add("polar", "compat.polarplot", GRAPHICS, arguments=_SOME, quiet=True)
FAMILY.add("surface", "compat.{}", GRAPHICS, arguments=_SOME, quiet=True)
FAMILY.add("surfl", "compat.surf", GRAPHICS, arguments=_SOME, quiet=True, note="unlit")
FAMILY.add("trimesh", "compat.{}", GRAPHICS, arguments=_SOME, quiet=True, note="faces are filled")
FAMILY.add(
    "contour contourf contour3",
    "compat.{}",
    (GRAPHICS, GRAPHICS),
    arguments=_SOME,
    outputs=2,
    quiet=True,
    note="the contour matrix serves only clabel",
)
FAMILY.add("plotyy", "compat.{}", (GRAPHICS,) * 3, arguments=(4, 6), outputs=3, quiet=True)
FAMILY.add("clabel", "compat.clabel", arguments=_SOME, outputs=0)
FAMILY.add(
    "annotation",
    "compat.{}",
    GRAPHICS,
    arguments=_SOME,
    quiet=True,
    note="not rectangles or ellipses",
)
read.shorten_arguments(FAMILY)
