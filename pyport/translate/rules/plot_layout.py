"""Figures, axes and their labels."""

from __future__ import annotations

from pathlib import PurePath

from pyport.compat.plot_legends import LEGEND_OPTIONS
from pyport.translate.canvas import grid_and_tile
from pyport.translate.code import Code, statement
from pyport.translate.rule import MANY, Call, Family
from pyport.translate.rules import plot_keywords as read
from pyport.translate.rules import plot_settings as settings
from pyport.translate.types import ANY, BOOL, FLOAT, GRAPHICS, MATRIX, ROW, TEXT, Type, array

FAMILY = Family("Plots: figures, axes and labels", acts=True)
_SOME = (1, MANY)
_PICTURES = (".png", ".pdf", ".svg", ".eps", ".jpg", ".tif")
_LEGEND_COMMANDS = ("off", "hide", "on", "toggle", "boxon", "boxoff")
_AXIS_COMMANDS = {
    "off": 'plt.axis("off")',
    "on": 'plt.axis("on")',
    "equal": 'plt.gca().set_aspect("equal")',
    "tight": "plt.autoscale(tight=True)",
    "image": 'plt.autoscale(tight=True)\nplt.gca().set_aspect("equal")',
    "ij": "plt.gca().yaxis.set_inverted(True)",
    "xy": "plt.gca().yaxis.set_inverted(False)",
}
_PROPERTY_TYPES: dict[str, Type] = {
    **dict.fromkeys(("xlim", "ylim", "zlim"), array(shape=(1, 2))),
    **dict.fromkeys(("title", "xlabel", "ylabel", "zlabel", "label", "children"), GRAPHICS),
    **dict.fromkeys(("parent", "currentaxes", "xaxis", "yaxis", "legend"), GRAPHICS),
}


def _words(call: Call) -> list[str]:
    return [read.word(argument) for argument in call.args]


@FAMILY.plain("figure", "compat.figure", GRAPHICS, quiet=True)
def _figure(call: Call) -> Code | None:
    if len(call.args) == 1 and call.types[0].is_scalar:
        return Code(f"plt.figure({call.args[0].integer})", GRAPHICS)
    return None if call.args else Code("plt.figure()", GRAPHICS)


@FAMILY.plain("gca gcf", arguments=(0, 0), quiet=True)
def _current(call: Call) -> Code:
    return Code(f"plt.{call.name}()", GRAPHICS)


@FAMILY.plain("groot", arguments=(0, 0))
def _root(call: Call) -> Code:
    return Code("0", GRAPHICS)


@FAMILY.plain("clf", "compat.clf", GRAPHICS, quiet=True)
def _clear(call: Call) -> Code | None:
    return None if call.args or call.nargout else read.pyplot_call("clf")


@FAMILY.plain("close", "compat.close", outputs=0)
def _close(call: Call) -> Code | None:
    if not call.args:
        return read.pyplot_call("close")
    return read.pyplot_call("close", '"all"') if "all" in _words(call) else None


@FAMILY.plain("subplot", "compat.subplot", GRAPHICS, arguments=_SOME, quiet=True)
def _subplot(call: Call) -> Code | None:
    """matplotlib keeps the axes that a new subplot overlaps, so there must be none."""
    numbers = [x.integer if isinstance(x.constant, int | float) else "?" for x in call.args]
    grid, tile = grid_and_tile(numbers)
    if grid is None or call.canvas.grid not in ("", grid) or not tile.isdigit():
        return None
    return Code(f"plt.subplot({', '.join(numbers)})", GRAPHICS)


@FAMILY.plain("title xlabel ylabel sgtitle", "compat.{}", GRAPHICS, arguments=_SOME, quiet=True)
def _label(call: Call) -> Code | None:
    label, named = read.label(call.args[0]), read.keywords(call.args[1:], read.TEXT)
    if label is None or named is None:
        return None
    name = "suptitle" if call.name == "sgtitle" else call.name
    return read.pyplot_call(name, label, **named).but(type=GRAPHICS)


@FAMILY.plain("legend", "compat.legend", GRAPHICS, quiet=True)
def _legend(call: Call) -> Code | None:
    words = _words(call)
    start = next((i for i, word in enumerate(words[:-1]) if word in LEGEND_OPTIONS), len(words))
    given = () if words == ["show"] else call.args[:start]
    labels = [read.label(each) if each.type.is_text else None for each in given]
    named = read.keywords(call.args[start:], read.LEGEND)
    is_command = len(words) == 1 and words[0] in _LEGEND_COMMANDS
    keeps_labels = not labels and not call.canvas.keyless
    if not call.canvas.simple or is_command or keeps_labels or None in labels or named is None:
        return None
    listed = [f"[{', '.join(filter(None, labels))}]"] if labels else []
    return read.pyplot_call("legend", *listed, **named).but(type=GRAPHICS)


@FAMILY.plain("hold", "compat.hold", outputs=0)
def _hold(call: Call) -> Code | None:
    unchanged = {True: (["on"], ["all"]), False: (["off"],), None: ()}[call.canvas.held]
    return statement("") if _words(call) in unchanged else None


@FAMILY.plain("grid", "compat.grid", arguments=(0, 2), outputs=0)
def _grid(call: Call) -> Code | None:
    words = _words(call)
    return read.pyplot_call("grid", str(words == ["on"])) if words in (["on"], ["off"]) else None


def _finite(call: Call, count: int) -> list[str] | None:
    """Limits that matplotlib reads as MATLAB does: on axes that run the usual way, and finite."""
    is_plain = len(call.args) == 1 and call.canvas.simple and "inf" not in call.args[0].text
    return read.listed(call.args[0], count) if is_plain else None


@FAMILY.plain("xlim ylim", "compat.{}", array(shape=(1, 2)), arguments=(0, 2), quiet=True)
def _limits(call: Call) -> Code | None:
    ends = _finite(call, 2)
    return read.pyplot_call(call.name, *ends) if ends else None


@FAMILY.plain("axis", "compat.axis", ROW, quiet=True)
def _axis(call: Call) -> Code | None:
    if ends := _finite(call, 4):
        return read.pyplot_call("axis", f"({', '.join(ends)})")
    words = _words(call)
    if words == ["square"] and call.canvas.simple:
        return statement("plt.gca().set_box_aspect(1)")
    if words and all(word in _AXIS_COMMANDS for word in words):
        return statement("\n".join(_AXIS_COMMANDS[word] for word in words))
    return None


@FAMILY.plain("saveas", "compat.saveas", arguments=(2, 3), outputs=0, note=".fig becomes .png")
def _saveas(call: Call) -> Code | None:
    is_picture = PurePath(read.word(call.args[1])).suffix in _PICTURES
    if is_picture and call.args[0].text == "plt.gcf()":
        return read.pyplot_call("savefig", call.args[1].text)
    return None


@FAMILY.plain("drawnow shg", outputs=0)
def _drawnow(call: Call) -> Code:
    return read.pyplot_call("pause", "0.001")


@FAMILY.plain("camlight light", quiet=True, note="left out: matplotlib has no such setting")
def _light(call: Call) -> Code:
    return Code("np.empty((0, 0), dtype=object)", GRAPHICS) if call.nargout else statement("")


@FAMILY.plain(
    "lighting material hidden rotate3d zoom pan orient refresh camproj camzoom "
    "xtickformat ytickformat ztickformat pbaspect campos camva camtarget camup movegui "
    "fontsize fontname uistack thetaticks thetaticklabels rticks",
    outputs=0,
    note="left out: matplotlib has no such setting",
)
def _without_twin(call: Call) -> Code:
    return statement("")


@FAMILY.plain("box", "compat.box", outputs=0)
def _box(call: Call) -> Code | None:
    is_plain = len(call.args) == 1 and call.canvas.simple
    line = settings.box(call.args[0]) if is_plain else None
    return statement(line) if line else None


@FAMILY.plain(
    "set", "compat.set_properties", arguments=(2, MANY), outputs=0, note="common properties"
)
def _set(call: Call) -> Code | None:
    lines = settings.statements(call)
    return None if lines is None else statement("\n".join(lines))


def _property_type(call: Call) -> Type:
    is_one = call.args[0].text in ("plt.gca()", "plt.gcf()")
    kind = _PROPERTY_TYPES.get(read.word(call.args[1]), ANY)
    return kind if is_one or kind is GRAPHICS else ANY


FAMILY.add(
    "axes nexttile tiledlayout colorbar newplot zlabel subtitle", "compat.{}", GRAPHICS, quiet=True
)
FAMILY.add(
    "cla shading linkaxes yyaxis savefig exportgraphics "
    "xtickangle ytickangle xscale yscale zscale thetalim",
    "compat.{}",
    outputs=0,
)
FAMILY.add("daspect", "compat.{}", array(shape=(1, 3)), quiet=True)
FAMILY.add("xticklabels yticklabels", "compat.{}", ANY, quiet=True)
FAMILY.add("allchild", "compat.{}", GRAPHICS, arguments=(1, 1), note="without labels and menus")
FAMILY.add("datetick", "compat.{}", outputs=0, note="the ticks are not moved")
FAMILY.add("view", "compat.view", (FLOAT, FLOAT), outputs=2, quiet=True)
FAMILY.add("zlim clim", "compat.{}", array(shape=(1, 2)), quiet=True)
FAMILY.add("rlim", "compat.ylim", array(shape=(1, 2)), quiet=True)
FAMILY.add("caxis", "compat.clim", array(shape=(1, 2)), quiet=True)
FAMILY.add("xticks yticks zticks", "compat.{}", ROW, quiet=True)
FAMILY.add("colormap", "compat.colormap", MATRIX, quiet=True)
FAMILY.add("findobj findall", "compat.find_objects", GRAPHICS, note="by Type, Tag or name")
FAMILY.add("colstyle", "compat.{}", [TEXT] * 4, arguments=(1, 1), outputs=4)
FAMILY.add("ancestor", "compat.{}", GRAPHICS, arguments=(2, 3), note="axes or figure")
FAMILY.add("ishold", "compat.ishold", BOOL)
FAMILY.add("print", "compat.print_figure", outputs=0)
FAMILY.add("get", "compat.get_property", _property_type, arguments=(2, 2), note="common properties")
read.shorten_arguments(FAMILY)
