"""Colormaps and contours as tables, and tests of handles. None touches a figure."""

from __future__ import annotations

from pyport.compat.colormaps import TABLES
from pyport.translate.code import Code, call_text, literal, statement
from pyport.translate.rule import Call, Family
from pyport.translate.types import ANY, BOOL, GRAPHICS, array, either

FAMILY = Family("Colormaps and handles", acts=True)


@FAMILY.plain(" ".join(TABLES), arguments=(0, 1))
def _table(call: Call) -> Code:
    text = call_text("compat.colormap_table", literal(call.name), *call.args)
    return Code(text, array(shape=(None, 3), low=0))


FAMILY.add("gobjects", "compat.cell", GRAPHICS, arguments=(1, 2))
FAMILY.add(
    "ishandle ishghandle isgraphics isvalid", "compat.ishandle", either("logical"), arguments=(1, 2)
)
FAMILY.add("setappdata", "compat.{}", arguments=(3, 3), outputs=0)
FAMILY.add("getappdata", "compat.{}", ANY, arguments=(1, 2))
FAMILY.add("isappdata", "compat.{}", BOOL, arguments=(2, 2))
FAMILY.add("rmappdata", "compat.{}", arguments=(2, 2), outputs=0)


@FAMILY.plain("waitbar", quiet=True, note="left out")
def _waitbar(call: Call) -> Code:
    return Code("np.empty((0, 0), dtype=object)", GRAPHICS) if call.nargout else statement("")


FAMILY.add(
    "contourc",
    "compat.contourc",
    array(shape=(2, None)),
    arguments=(2, 4),
    note="with levels; at a saddle, lines may join otherwise",
)
