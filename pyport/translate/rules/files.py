"""Rules for reading and writing files, and for folders."""

from __future__ import annotations

from pyport.compat.saving import choose_names
from pyport.translate.code import Code, call_text, literal, several, statement
from pyport.translate.rule import MANY, Call, Family, UntranslatableError
from pyport.translate.types import (
    ANY,
    BOOL,
    CELL,
    FLOAT,
    MATRIX,
    NUMBERS,
    STRINGS,
    STRUCT,
    TEXT,
    Type,
)

FAMILY = Family("Files", acts=True)

_PIXELS = Type(NUMBERS, array=True, real=True)
_LINE = Type(frozenset({"char", "double"}), (1, None), real=True)
_STATUS = (BOOL, TEXT, TEXT)
_NO_SPREADSHEETS = "text files only"

FAMILY.add("readmatrix", "compat.{}", MATRIX, arguments=(1, MANY), note=_NO_SPREADSHEETS)
FAMILY.add("readcell", "compat.{}", CELL, arguments=(1, MANY), note=_NO_SPREADSHEETS)
FAMILY.add(
    "writematrix writecell",
    "compat.writematrix",
    arguments=(2, MANY),
    outputs=0,
    note=_NO_SPREADSHEETS,
)
FAMILY.add("csvread dlmread", "compat.{}", MATRIX, arguments=(1, 5), note="real numbers")
FAMILY.add("csvwrite dlmwrite", "compat.{}", arguments=(2, MANY), outputs=0, note="real numbers")
FAMILY.add("writelines imwrite", "compat.{}", arguments=(2, MANY), outputs=0)
FAMILY.add("importdata", "compat.{}", arguments=(1, 3))
FAMILY.add("imread", "compat.{}", (_PIXELS, MATRIX, _PIXELS), arguments=(1, 3), outputs=3)

FAMILY.add("ferror", "compat.{}", (TEXT, FLOAT), arguments=(1, 2), outputs=2, note="in other words")
FAMILY.add("fclose", "compat.{}", FLOAT, arguments=(1, 1))
FAMILY.add("ftell", "compat.{}", FLOAT, arguments=(1, 1))
FAMILY.add("fseek", "compat.{}", FLOAT, arguments=(2, 3))
FAMILY.add("frewind", "compat.{}", arguments=(1, 1), outputs=0)
FAMILY.add("feof", "compat.{}", BOOL, arguments=(1, 1))
FAMILY.add("fgetl fgets", "compat.{}", _LINE, arguments=(1, 2))
FAMILY.add("fscanf", "compat.{}", (ANY, FLOAT), arguments=(2, 3), outputs=2)
FAMILY.add("fwrite", "compat.{}", FLOAT, arguments=(2, 5))
FAMILY.add("textscan", "compat.{}", (CELL, FLOAT), arguments=(2, MANY), outputs=2, note="no dates")
FAMILY.add("strread textread", "compat.{}", arguments=(1, MANY), outputs=MANY)
FAMILY.add("readlines", "compat.{}", STRINGS.but(shape=(None, 1)), arguments=(1, 1))
FAMILY.add("fileread", "compat.{}", TEXT, arguments=(1, 1))

FAMILY.add("fileparts", "compat.{}", (TEXT, TEXT, TEXT), arguments=(1, 1), outputs=3)
FAMILY.add("dir", "compat.list_folder", Type(frozenset({"struct"}), (None, 1)), arguments=(0, 1))
FAMILY.add("tempname", "compat.{}", TEXT, arguments=(0, 1))

_TEXTS = {
    "filesep": "os.sep",
    "pathsep": "os.pathsep",
    "pwd": "os.getcwd()",
    "tempdir": "compat.tempdir()",
}


def _joined(call: Call) -> Type:
    return TEXT if all(kind.is_text for kind in call.types) else ANY


def _read(call: Call) -> tuple[Type, Type]:
    """Without `*` or `=>` in the precision, `fread` gives doubles."""
    converts = (
        not x.type.is_number and (not isinstance(x.constant, str) or {"*", ">"} & {*x.constant})
        for x in call.args[1:]
    )
    return ANY if any(converts) else MATRIX, FLOAT


def _opened(call: Call) -> tuple[Type, Type]:
    """Given the number of an open file, `fopen` gives its name."""
    return TEXT if call.types[0].is_number else FLOAT, TEXT


def _loaded(call: Call) -> Type:
    name = call.constant(0)
    if not isinstance(name, str) or any(x.constant in (None, "-ascii") for x in call.args):
        return ANY
    if name.lower().endswith(".mat"):
        return STRUCT
    return MATRIX if name.lower().endswith((".txt", ".csv", ".tsv")) else ANY


FAMILY.add("fopen", "compat.{}", _opened, arguments=(1, 4), outputs=2, note="UTF-8 only")
FAMILY.add("fullfile", "compat.{}", _joined, arguments=(1, MANY))
FAMILY.add("fread", "compat.{}", _read, arguments=(1, 5), outputs=2, note="no bit fields")
FAMILY.add("load", "compat.{}", _loaded, note="version 7.3 needs mat-io")


@FAMILY.plain(" ".join(_TEXTS), arguments=(0, 0))
def _text(call: Call) -> Code:
    return Code(_TEXTS[call.name], TEXT)


@FAMILY.plain("isfile isfolder isdir", arguments=(1, 1))
def _is_present(call: Call) -> Code:
    test = "isfile" if call.name == "isfile" else "isdir"
    return Code(f"os.path.{test}({call.args[0]})", BOOL)


@FAMILY.plain("cd chdir", arguments=(0, 1), quiet=True)
def _cd(call: Call) -> Code:
    if not call.args:
        return Code("os.getcwd()", TEXT)
    if call.nargout:
        return Code(call_text("compat.cd", *call.args), TEXT)
    return statement(call_text("os.chdir", *call.args))


@FAMILY.plain("mkdir rmdir copyfile movefile", arguments=(1, 3), outputs=3, quiet=True)
def _command(call: Call) -> Code:
    function = f"compat.{call.name}"
    if call.nargout > 1:
        text = call_text("compat.status_of", function, *call.args, f"nargout={call.nargout}")
        return several(text, *_STATUS[: call.nargout])
    if call.nargout:
        return Code(call_text("compat.status_of", function, *call.args), BOOL)
    if call.name == "mkdir" and len(call.args) == 1:
        return statement(call_text("os.makedirs", *call.args, "exist_ok=True"))
    return statement(call_text(function, *call.args))


@FAMILY.plain("delete", "compat.delete_files", arguments=(1, MANY), outputs=0)
def _delete(call: Call) -> Code | None:
    is_drawn = all(kind.only("graphics") for kind in call.types) and len(call.args) == 1
    return statement(call_text("compat.delete_graphics", *call.args)) if is_drawn else None


@FAMILY.plain("save", outputs=0, note="function handles are left out")
def _save(call: Call) -> Code:
    words = list(call.args)
    source = _take_struct(words, call)
    at = next((k for k, x in enumerate(words) if not str(x.constant).startswith("-")), None)
    file = literal("matlab.mat") if at is None else words.pop(at)
    if source is None:
        names = list(call.variables)
        if all(isinstance(word.constant, str) for word in words):
            texts = [str(word.constant) for word in words]
            names = _chosen(names, texts)
            words = [literal(text) for text in texts if text.startswith("-") and text != "-regexp"]
        source = "{" + ", ".join(f"{name!r}: {call.variables[name]}" for name in names) + "}"
    return statement(call_text("compat.save", file, source, *words))


def _take_struct(words: list[Code], call: Call) -> str | None:
    """Remove `'-struct', 's'` from `words`, and give the text of that variable."""
    at = next((k for k, word in enumerate(words[:-1]) if word.constant == "-struct"), None)
    if at is None:
        return None
    name = words[at + 1].constant
    if not isinstance(name, str) or name not in call.variables:
        raise UntranslatableError("save -struct of a variable that is not named by a constant")
    del words[at : at + 2]
    return call.variables[name].text


def _chosen(names: list[str], words: list[str]) -> list[str]:
    try:
        return choose_names(names, words, strict=True)
    except ValueError as error:
        raise UntranslatableError(f"save of an unknown variable ({error})") from None
