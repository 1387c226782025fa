"""The functions and scripts of a project, found as MATLAB finds them."""

from __future__ import annotations

import copy
import keyword
import re
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from pyport.errors import InputError
from pyport.runs.octave.dependencies import code_listing
from pyport.syntax import Source, nodes, read_source, walk
from pyport.translate.reading.caller_defaults import as_defaults
from pyport.translate.reading.class_constants import with_class_constants
from pyport.translate.reading.copies import Copies
from pyport.translate.reading.declarations import (
    span_of,
    without_declarations,
    without_global_parameters,
)
from pyport.translate.reading.defaults import Defaults, find_defaults
from pyport.translate.reading.handed_variables import with_handed_variables, works_in_caller
from pyport.translate.reading.inline import compact
from pyport.translate.reading.methods import with_methods_as_calls
from pyport.translate.reading.name_evals import with_computed_names
from pyport.translate.reading.names import RESERVED, python_name
from pyport.translate.reading.patterns import names_in, with_blocks
from pyport.translate.reading.seen_evals import Evaluated, with_seen_texts
from pyport.translate.reading.strings import Strings
from pyport.translate.reading.usage import Usage
from pyport.translate.types import SPECIAL_CLASSES

_TAKEN_MODULES = sys.stdlib_module_names | RESERVED | {"numpy", "matplotlib", "pyport"}


@dataclass(eq=False)
class Module:
    """One .m file, which becomes one .py file."""

    source: Source
    name: str
    project: Project
    is_entry: bool
    """Its main function or script is the one that the user asked for."""
    units: list[Unit] = field(default_factory=list)
    """The script or main function first, then the local functions."""

    def all_units(self) -> Iterator[Unit]:
        for unit in self.units:
            yield unit
            yield from unit.descendants()


@dataclass(eq=False)
class Unit:
    """One workspace: a function, or the statements of a script."""

    module: Module
    node: nodes.Function | nodes.File
    body: nodes.Block
    parameters: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    parent: Unit | None = None
    nested: list[Unit] = field(default_factory=list)

    @property
    def is_script(self) -> bool:
        return isinstance(self.node, nodes.File)

    @property
    def is_main(self) -> bool:
        return self is self.module.units[0]

    @property
    def name(self) -> str:
        if self.is_main or not isinstance(self.node, nodes.Function):
            return self.module.source.path.stem
        return self.node.name

    @property
    def python_name(self) -> str:
        main = self.module.units[0]
        is_namesake = not (self.is_main or main.is_script) and self.name == main.name
        return python_name(_identifier(self.name + "_local" * is_namesake))

    @property
    def named_parameters(self) -> tuple[str, ...]:
        return self.parameters[:-1] if self.parameters[-1:] == ("varargin",) else self.parameters

    @property
    def returns_tuple(self) -> bool:
        return len(self.outputs) > 1 or self.outputs == ("varargout",)

    @property
    def takes_nargout(self) -> bool:
        return "nargout" in self.usage.read and "nargout" not in self.parameters

    @cached_property
    def usage(self) -> Usage:
        return Usage(self.body, self.parameters, self.outputs)

    @cached_property
    def copies(self) -> Copies:
        return Copies(self.body, self.parameters)

    @cached_property
    def strings(self) -> Strings:
        return Strings(self, lambda name: self.module.project.resolve(name, self))

    @cached_property
    def defaults(self) -> Defaults:
        return find_defaults(self.body, self.named_parameters)

    @cached_property
    def variables(self) -> frozenset[str]:
        set_below = (x.usage.variables & x.free_names for x in self.descendants())
        own = self.usage.variables | (self.usage.read & frozenset().union(*set_below))
        return own | (self.parent.variables if self.parent else frozenset())

    @cached_property
    def shared(self) -> frozenset[str]:
        """The variables that this unit has in common with nested or enclosing functions."""
        own = self.variables if self.nested else frozenset()
        below = own & {name for inner in self.descendants() for name in inner.free_names}
        return below | (self.free_names & self.parent.variables if self.parent else frozenset())

    @property
    def free_names(self) -> frozenset[str]:
        return (self.usage.variables | self.usage.read) - {*self.parameters, *self.outputs}

    def descendants(self) -> Iterator[Unit]:
        for inner in self.nested:
            yield inner
            yield from inner.descendants()


def _identifier(name: str) -> str:
    return re.sub(r"\W|^(?=\d)", "_", name, flags=re.ASCII)


class Project:
    """Reads each file when it is first called."""

    def __init__(
        self,
        folders: Sequence[Path],
        builtins: Collection[str],
        encoding: str | None = None,
        evaluated: Mapping[Path, Evaluated] | None = None,
    ) -> None:
        self.folders = list(folders)
        self._builtins = builtins
        self._works_in_caller = cache(works_in_caller)
        self.collected_from: set[nodes.Function] = set()
        """The functions whose `assignin` and `evalin` a caller is ready for."""
        self.modules: dict[Path, Module] = {}
        self.origins: dict[nodes.Node, Source] = {}
        """The file of each statement that came from a script called by name."""
        self.field_names: set[str] = set()
        """Every field that the code read so far names."""
        self.calls_func2str = False
        self.names_classes = False
        """Some text in it spells a class of numbers other than double."""
        self._class_tested: set[str] = set()
        self.unreadable: dict[Path, str] = {}
        self._sources: dict[Path, Source | None] = {}
        self._encoding = encoding
        self._evaluated = {path.resolve(): seen for path, seen in (evaluated or {}).items()}
        self._listings: dict[Path, frozenset[str]] = {}
        self._found: dict[tuple[str, Path, int], Path | None] = {}

    def load(self, path: Path, *, is_entry: bool = False) -> Module:
        if path not in self.modules:
            source = self.read(path) or read_source(path, self._encoding)
            self._follow_addpath(source)
            name = self._module_name(path.stem, is_entry)
            module = self.modules[path] = Module(source, name, self, is_entry)
            if source.tree.main is None:
                body = self._inlined(self._code_of(source.tree.body, source), source, (path,))
                module.units.append(Unit(module, source.tree, body))
            module.units += [self._function(module, node, None) for node in source.tree.functions]
            for unit in module.all_units():
                self.calls_func2str |= bool({"func2str", "functions"} & unit.usage.read)
                self.names_classes |= not unit.usage.texts.isdisjoint(SPECIAL_CLASSES - {"sparse"})
                self.field_names |= unit.usage.fields
                self._class_tested |= unit.usage.hints.class_tested
        return self.modules[path]

    def resolve(self, name: str, caller: Unit) -> Unit | None:
        """The user's function of that name, as seen from `caller`."""
        scope: Unit | None = caller
        while scope is not None:
            if found := next((inner for inner in scope.nested if inner.name == name), None):
                return found
            scope = scope.parent
        local = (unit for unit in caller.module.units if unit.name == name and not unit.is_script)
        # A main function goes by its file's name, which a local function may bear too.
        if found := min(local, key=lambda unit: unit.is_main, default=None):
            return found
        path = self.find_file(name, caller.module.source.path.parent)
        return self.load(path).units[0] if path and self.read(path) else None

    def read(self, path: Path) -> Source | None:
        """None for a file with an error, which `unreadable` then holds."""
        if path not in self._sources:
            try:
                self._sources[path] = read_source(path, self._encoding)
            except InputError as error:
                self._sources[path], self.unreadable[path] = None, str(error).partition("\n")[0]
        return self._sources[path]

    def is_polymorphic(self, node: nodes.Node) -> bool:
        """Whether a variable or field has a telling name whose class is tested somewhere."""
        name = node.name if isinstance(node, nodes.Name | nodes.Field) else ""
        return len(name) > 3 and name in self._class_tested and name != "varargin"

    def text_to_keep(self, node: nodes.Lambda, unit: Unit) -> str:
        """What `func2str` gives, if any file calls that and `node` stands in one."""
        if not self.calls_func2str:
            return ""
        is_written = node.start >= 0 and any(node in walk(statement) for statement in unit.body)
        return compact(node, self.origins.get(node, unit.module.source).text) if is_written else ""

    def find_file(self, name: str, here: Path) -> Path | None:
        key = name, here, len(self.folders)
        if key not in self._found:
            self._found[key] = self._search(name, here)
        return self._found[key]

    def function_names(self, here: Path) -> set[str]:
        """Of every file that code in the folder `here` can call."""
        listed = (name for folder in self._seen_from(here) for name in self._listing(folder))
        return {name.removesuffix(".m") for name in listed if name.endswith(".m")}

    def _seen_from(self, here: Path) -> tuple[Path, ...]:
        return here if here.name == "private" else here / "private", *self.folders

    def _search(self, name: str, here: Path) -> Path | None:
        *packages, last = name.split(".")
        for folder in self._seen_from(here):
            for package in packages:
                folder = folder / f"+{package}"
            if f"{last}.m" in self._listing(folder):
                return folder / f"{last}.m"
        return None

    def _listing(self, folder: Path) -> frozenset[str]:
        if folder not in self._listings:
            self._listings[folder] = code_listing(folder)
        return self._listings[folder]

    def _module_name(self, stem: str, is_entry: bool) -> str:
        name = stem if is_entry else _identifier(stem)
        taken = {module.name.lower() for module in self.modules.values()}
        while name.lower() in taken or (
            not is_entry and (name in _TAKEN_MODULES or keyword.iskeyword(name))
        ):
            name += "_"
        return name

    def _function(self, module: Module, node: nodes.Function, parent: Unit | None) -> Unit:
        parameters, body = without_declarations(
            node.parameters, self._code_of(node.body, module.source)
        )
        parameters = tuple(f"_{k + 1}" if p == "~" else p for k, p in enumerate(parameters))
        body = self._inlined(body, module.source, ())
        body = self._with_handed(node, body, module.source)
        parameters, body = without_global_parameters(parameters, body)
        unit = Unit(module, node, body, parameters, node.outputs, parent)
        if parent:
            unit.usage.globals |= parent.usage.globals & unit.free_names
        unit.nested = [self._function(module, inner, unit) for inner in node.functions]
        return unit

    def _follow_addpath(self, source: Source) -> None:
        """Folders that the code adds by constant names."""
        for node in walk(source.tree):
            match node:
                case nodes.Command("addpath", words):
                    added = [(word, False) for word in words]
                case nodes.Index(nodes.Name("addpath" | "genpath" | "path" as name), arguments):
                    texts = (x for x in arguments if isinstance(x, nodes.Char | nodes.String))
                    added = [(text.value, name == "genpath") for text in texts]
                case _:
                    continue
            for word, with_subfolders in added:
                folder = (source.path.parent / word.replace("\\", "/").replace("\0", "")).resolve()
                below = (
                    sorted(folder.glob("**/"))
                    if with_subfolders and folder.parent != folder
                    else []
                )
                self.folders += [each for each in (folder, *below) if each not in self.folders]

    def _inlined(self, block: nodes.Block, source: Source, active: tuple[Path, ...]) -> nodes.Block:
        """`block` with each call that works in its workspace replaced by what that does."""
        result: list[nodes.Statement] = []
        for statement in block:
            if defaults := self._defaults_set_by(statement, source):
                result += defaults
                continue
            script = self._script_called_by(statement, source)
            if script is None or script.path in active:
                result.append(with_blocks(statement, lambda x: self._inlined(x, source, active)))
                continue
            body = copy.deepcopy(self._code_of(script.tree.body, script))
            body = self._inlined(body, script, (*active, script.path))
            for node in (node for each in body for node in walk(each)):
                self.origins.setdefault(node, script)
            result += [nodes.Comment(f" {script.path.name}:", **span_of(statement)), *body]
        return tuple(result)

    def _defaults_set_by(
        self, statement: nodes.Statement, source: Source
    ) -> list[nodes.Statement] | None:
        match statement:
            case nodes.ExpressionStatement(
                nodes.Index(nodes.Name(name), (nodes.Char(), _, *_)) as call
            ):
                helper = self._function_named(name, source)
            case _:
                return None

        def has_effects(value: nodes.Expression) -> bool:
            return any("rand" in x or self._is_users(x, source) for x in names_in(value))

        return as_defaults(helper, call, has_effects) if helper else None

    def _function_named(self, name: str, source: Source) -> nodes.Function | None:
        if local := next((each for each in source.tree.functions if each.name == name), None):
            return local
        return other.tree.main if (other := self._file(name, source)) else None

    def _file(self, name: str, source: Source) -> Source | None:
        path = self.find_file(name, source.path.parent)
        return self.read(path) if path else None

    def _is_users(self, name: str, source: Source) -> bool:
        is_local = any(each.name == name for each in source.tree.functions)
        return is_local or self.find_file(name, source.path.parent) is not None

    def _with_handed(self, node: nodes.Function, body: nodes.Block, source: Source) -> nodes.Block:
        def helper_named(name: str) -> nodes.Function | None:
            helper = self._function_named(name, source)
            return helper if helper and self._works_in_caller(helper) else None

        def is_function(name: str) -> bool:
            return name in self._builtins or self._is_users(name, source)

        return with_handed_variables(node, body, helper_named, is_function, self.collected_from)

    def _script_called_by(self, statement: nodes.Statement, source: Source) -> Source | None:
        match statement:
            case nodes.ExpressionStatement(nodes.Name(name) | nodes.Index(nodes.Name(name), ())):
                pass
            case nodes.Command(name, ()) | nodes.Command("run", (name,)):
                pass
            case nodes.ExpressionStatement(nodes.Index(nodes.Name("run"), (nodes.Char(name),))):
                pass
            case _:
                return None
        path = self.find_file(name.removesuffix(".m"), source.path.parent)
        script = self.read(path) if path else None
        if not script or not script.tree.is_script or script.tree.functions:
            return None
        return None if any(isinstance(x, nodes.Return) for x in walk(script.tree)) else script

    def _code_of(self, block: nodes.Block, source: Source) -> nodes.Block:
        code = tuple(x for x in block if not isinstance(x, nodes.Function))
        given = {x for each in source.tree.functions for x in (*each.parameters, *each.outputs)}
        if any("eval" in names_in(each) for each in code):
            seen = self._evaluated.get(source.path.resolve(), {})
            code = with_seen_texts(with_computed_names(code), seen, given)
        code = with_class_constants(code, lambda x: None if x in given else self._file(x, source))
        return with_methods_as_calls(code)
