"""Dates and the system, and the builtins that have no meaning outside MATLAB."""

from __future__ import annotations

from pyport.translate.code import Code, literal, statement
from pyport.translate.reading.patterns import words
from pyport.translate.rule import MANY, Call, Family, UntranslatableError
from pyport.translate.rules import all_rules
from pyport.translate.rules.results import CHARS
from pyport.translate.rules.sizes import length_along
from pyport.translate.types import BOOL, FLOAT, MATRIX, ROW, TEXT, Type

FAMILY = Family("Dates and the system", acts=True)

FAMILY.add("now", "compat.{}", FLOAT, arguments=(0, 0))
FAMILY.add("date", "compat.{}", TEXT, arguments=(0, 0))
FAMILY.add("clock", "compat.clock_vector", ROW.but(shape=(1, 6)), arguments=(0, 0))
FAMILY.add("datenum", "compat.{}", MATRIX, arguments=(1, 6))
FAMILY.add(
    "datevec", "compat.{}", [MATRIX] * 6, arguments=(1, 3), outputs=6, note="to the millisecond"
)
FAMILY.add(
    "datestr",
    "compat.{}",
    CHARS,
    arguments=(1, 2),
)
FAMILY.add("addtodate", "compat.{}", MATRIX, arguments=(3, 3))
FAMILY.add("etime eomday", "compat.{}", MATRIX, arguments=(2, 2))
FAMILY.add("weekday", "compat.{}", [MATRIX, CHARS], arguments=(1, 2), outputs=2)

_PLATFORMS = {
    "ispc": 'os.name == "nt"',
    "isunix": 'os.name == "posix"',
    "ismac": 'sys.platform == "darwin"',
}


@FAMILY.plain(" ".join(_PLATFORMS), arguments=(0, 0))
def _platform(call: Call) -> Code:
    return Code(_PLATFORMS[call.name], BOOL)


@FAMILY.plain(
    "isdeployed isMATLABReleaseOlderThan verLessThan usejava",
    note="false, as in a current MATLAB without Java",
)
def _is_never_so(call: Call) -> Code:
    return literal(False)


FAMILY.add("isprop", "compat.{}", BOOL, arguments=(2, 2), note="only of a struct or text")


@FAMILY.plain("ismethod", arguments=(2, 2), note="false: classes are not translated")
def _is_member_of_class(call: Call) -> Code:
    if call.types[0].only("graphics", "object"):
        raise UntranslatableError(f"{call.name} of an object")
    return literal(False)


@FAMILY.plain("convertStringsToChars", "compat.strings_as_texts", outputs=MANY)
@FAMILY.plain("gather", arguments=(1, 1))
def _unchanged(call: Call) -> Code | None:
    """A builtin that knows no strings is given characters anyway."""
    return call.args[0] if len(call.args) == 1 else None


@FAMILY.plain("height width rows columns", arguments=(1, 1))
def _height_or_width(call: Call) -> Code:
    return length_along(call.args[0], int(call.name in ("width", "columns")))


@FAMILY.plain("path", arguments=(0, 2), quiet=True, note="changing it does nothing")
def _path(call: Call) -> Code:
    return statement("") if call.args else Code("os.pathsep.join(sys.path)", TEXT)


@FAMILY.plain("getenv", arguments=(1, 1))
def _getenv(call: Call) -> Code:
    return Code(f'os.environ.get({call.args[0]}, "")', TEXT)


@FAMILY.plain("fflush", arguments=(1, 1), outputs=0)
def _fflush(call: Call) -> Code:
    return statement("sys.stdout.flush()")


@FAMILY.plain("stdout stderr", arguments=(0, 0))
def _stream_number(call: Call) -> Code:
    return literal(1 if call.name == "stdout" else 2)


FAMILY.add("inputname", "compat.{}", TEXT, arguments=(1, 1), note="reads the caller's source")


_DISTRIBUTIONS = words("beta bino chi2 exp f gam logn norm poiss t unif wbl")
IN_TOOLBOXES = words(
    "butter confusionmat db dct exprnd filtfilt findpeaks geomean hann hilbert idct knnsearch "
    "lsqcurvefit lsqnonlin medfilt1 mvnpdf mvnrnd nanmax nanmean nanmedian nanmin nanstd nansum "
    "nanvar normrnd pca pdist pdist2 randsample squareform unidrnd unifrnd xcorr"
) | {name + kind for name in _DISTRIBUTIONS for kind in ("pdf", "cdf", "inv")}
"""Code that looks for one of these takes its own way round, which is the way that is checked."""


def _which(call: Call) -> Code | None:
    name = call.constant(0)
    return literal("" if name in IN_TOOLBOXES else "built-in") if name in all_rules() else None


FAMILY.add(
    "dbstack",
    "compat.{}",
    [Type(frozenset({"struct"})), FLOAT],
    outputs=2,
    note="the lines are the port's",
)
_AS_RELEASE = "as R2023a without toolboxes"
FAMILY.add("version", "compat.{}", TEXT, arguments=(0, 1), note=_AS_RELEASE)
FAMILY.add("ver", "compat.{}", Type(frozenset({"struct"})), arguments=(0, 1), note=_AS_RELEASE)
FAMILY.add("license", "compat.has_license", FLOAT, arguments=(2, 2), note=_AS_RELEASE)
FAMILY.add("which", "compat.{}", TEXT, arguments=(1, 1), plain=_which, note="ported and data files")
FAMILY.add("genpath", "compat.{}", TEXT, arguments=(1, 1))
FAMILY.add("computer", "compat.{}", [TEXT, FLOAT, TEXT], arguments=(0, 1), outputs=3)
FAMILY.add("system unix dos", "compat.system", [FLOAT, TEXT], arguments=(1, 2), outputs=2)


@FAMILY.plain("setenv", arguments=(2, 2), outputs=0)
def _setenv(call: Call) -> Code:
    return statement("os.environ[{}] = {}".format(*call.args))


REFUSALS = {
    "it asks about MATLAB's own installation": (
        "matlabroot what doc lookfor savepath localfunctions methods"
    ),
    "it needs MATLAB's browser, publisher or web client": "web publish urlread webread",
    "MATLAB's way of drawing these is not published": "sprand sprandn sprandsym",
    "a port keeps no list of its variables as MATLAB names them": "who whos",
    "it builds compiled code": "mex mexext",
    "it is part of a graphical interface": (
        "uicontrol uimenu uipanel uigetfile uiputfile uigetdir uiwait uiresume questdlg inputdlg "
        "msgbox errordlg warndlg listdlg menu guidata ginput"
    ),
    "it works on MATLAB's own renderer and its objects": "getframe copyobj",
}


def _refuse(names: str, reason: str) -> None:
    def refuse(call: Call) -> Code:
        raise UntranslatableError(f"{call.name}: {reason}")

    FAMILY.add(names, plain=refuse, outputs=MANY, note=f"refused: {reason}")


for _reason, _names in REFUSALS.items():
    _refuse(_names, _reason)
