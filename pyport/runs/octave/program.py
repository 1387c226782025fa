"""A program: the rewritten copies of an original and of all that it calls."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from pyport.errors import InputError, PyportError
from pyport.runs.octave import stand_ins
from pyport.runs.octave.dependencies import Finder, Reached, code_listing
from pyport.runs.run import source_digest
from pyport.runs.workspace import globals_set_by, remarks_on
from pyport.syntax import Source, nodes, parse, read_source
from pyport.syntax.rewrite import Adapted, ValueKind, adapt_for_octave, value_kinds
from pyport.syntax.rewrite.remembering import remembered

Rewrite = Callable[[Source, int], str]

# What these change lasts as long as the process, so an Octave that ran them is not used again.
_LASTING_EFFECTS = frozenset(
    """
    atexit dbstop fftw fixed_point_format lsode_options max_recursion_depth mlock munlock
    output_precision pkg print_empty_dimensions putenv quad_options setenv split_long_rows spparms
    string_fill_char struct_levels_to_print svd_driver unsetenv
    """.split()  # noqa: SIM905
)
_CACHED_PROGRAMS = 64
_serial_numbers = itertools.count()
_adapted, _value_kinds = remembered(adapt_for_octave), remembered(value_kinds)


@dataclass(frozen=True)
class Recipe:
    """All that decides a program, apart from the contents of the user's folders."""

    path: Path
    folders: tuple[Path, ...]
    encoding: str | None = None
    rewrite: Rewrite | None = None
    snippet: str | None = None
    """Text to run as if it were the file at `path`."""
    extra_names: frozenset[str] = frozenset()
    given_text: frozenset[ValueKind] = frozenset()
    disproved: frozenset[str] = frozenset()
    """The files of whose variables a run has shown that nothing should be assumed."""

    def with_folders(self, added: list[Path]) -> Recipe:
        """As after `addpath`: behind the original's own folder, and ahead of the others."""
        own, *others = self.folders
        return replace(self, folders=tuple(dict.fromkeys((own, *added, *others))))

    def with_name(self, name: str) -> Recipe:
        return replace(self, extra_names=self.extra_names | {name})


@dataclass(eq=False)
class Program:
    """`staged` maps the name of each copy, within a staging folder, to its text and its origin."""

    recipe: Recipe
    entry: Source
    staged: dict[str, tuple[str, Path]]
    packages: tuple[str, ...]
    unsupported: tuple[str, ...]
    text_takers: frozenset[str]
    names: frozenset[str]
    persistent: bool
    sources: tuple[Source, ...]
    globals_set: tuple[str, ...]
    remarks: tuple[str, ...]
    contents: Mapping[Path, bytes]
    listings: Mapping[Path, frozenset[str]]
    serial_number: int = field(default_factory=lambda: next(_serial_numbers))
    successor: Program | None = None
    """The wider program that a run of this one turned out to need."""

    @cached_property
    def digests(self) -> dict[str, str]:
        return {str(path): source_digest(data) for path, data in self.contents.items()}

    @cached_property
    def entry_copy(self) -> str:
        name = _callable_name(self.entry)
        return f"0/{stand_ins.alias_of(name) if name in stand_ins.OCTAVES_OWN else name}.m"

    @cached_property
    def has_lasting_effects(self) -> bool:
        # Octave keeps a class as it first read it, whatever the file says by then.
        return not self.names.isdisjoint(_LASTING_EFFECTS) or any(map(_is_of_class, self.sources))

    def is_current(self) -> bool:
        """Whether the user's files are as they were. Times are too coarse to tell."""
        return all(_read(path) == data for path, data in self.contents.items()) and all(
            code_listing(folder) == listing for folder, listing in self.listings.items()
        )


_programs: dict[Recipe, Program] = {}


def program_for(recipe: Recipe) -> Program:
    """The program as the user's files now stand."""
    program = _programs.pop(recipe, None)
    if program is None or not program.is_current():
        program = _build(recipe)
    _programs[recipe] = program
    if len(_programs) > _CACHED_PROGRAMS:
        del _programs[next(iter(_programs))]
    while program.successor is not None and program.successor.is_current():
        program = program.successor
    return program


def as_wide_as_plain(recipe: Recipe) -> Recipe:
    """With the names and folders that runs without its rewrite have turned out to need."""
    program = _programs.get(replace(recipe, rewrite=None)) if recipe.rewrite else None
    if program is None or program.successor is None:
        return recipe
    wider = program_for(program.recipe).recipe
    return replace(recipe, folders=wider.folders, extra_names=wider.extra_names)


def _build(recipe: Recipe) -> Program:
    if recipe.snippet is None:
        entry = read_source(recipe.path, recipe.encoding, abridged=True)
    else:
        entry = parse(recipe.snippet, recipe.path)
    if entry.tree.main is None and not entry.tree.is_script:
        raise InputError(f"{entry.path} defines a class; check a function or script that uses it")
    finder = Finder(recipe.folders, recipe.encoding)
    reached = finder.reach(entry, recipe.extra_names)
    adapted = _adapt_all(reached, recipe)
    staged = {
        _staged_name(file, name, recipe): (text, file.path)
        for file, copies in zip(reached, adapted, strict=True)
        for name, text in copies.files.items()
    }
    for name in [name for name in staged if _hides_a_builtin(Path(name))]:
        folder, stem = Path(name).parent, Path(name).stem
        staged[f"{folder}/{stand_ins.alias_of(stem)}.m"] = staged[name]
        staged[name] = stand_ins.dispatcher(stem), recipe.path
    if finder.computes_names:
        for name in finder.unreached(reached):
            staged[f"0/{name}.m"] = stand_ins.request_for(name), recipe.path
    on_disk = reached if recipe.snippet is None else reached[1:]
    sources = [file.source for file in reached if isinstance(file.source, Source)]
    return Program(
        recipe,
        entry,
        staged,
        packages=tuple(dict.fromkeys(name for item in adapted for name in item.packages)),
        unsupported=tuple(use for item in adapted for use in item.unsupported),
        text_takers=frozenset().union(*(item.text_takers for item in adapted)),
        names=frozenset(finder.names),
        persistent=any(
            scope.persistent_names for item in sources for scope in item.scopes.values()
        ),
        sources=tuple(sources),
        globals_set=tuple(dict.fromkeys(name for item in sources for name in globals_set_by(item))),
        remarks=tuple(dict.fromkeys(remark for item in sources for remark in remarks_on(item))),
        contents={file.path: _read(file.path) for file in on_disk},
        listings=finder.listings,
    )


def _is_of_class(source: Source) -> bool:
    defines = any(isinstance(node, nodes.ClassDefinition) for node in source.tree.body)
    return defines or source.path.parent.name.startswith("@")


def _adapt_all(reached: list[Reached], recipe: Recipe) -> list[Adapted]:
    user_functions = {file.path.stem for file in reached}
    incoming = set(recipe.given_text)
    for file in reached if len(reached) > 1 else ():
        if isinstance(file.source, Source):
            incoming |= _value_kinds(file.source, user_functions)
    adapted = []
    for index, file in enumerate(reached):
        try:
            source = _rewritten(file, index, recipe)
            may_assume = file.path.stem not in recipe.disproved
            adapted.append(_adapted(source, user_functions, frozenset(incoming), may_assume))
        except PyportError as error:
            if index == 0:
                raise
            # A file that cannot run matters only if it is called.
            adapted.append(Adapted({file.path.name: stand_ins.refusal(file.path.stem, str(error))}))
    return adapted


def _rewritten(file: Reached, index: int, recipe: Recipe) -> Source:
    if isinstance(file.source, InputError):
        raise file.source
    if recipe.rewrite is None:
        return file.source
    return parse(recipe.rewrite(file.source, index), file.path, abridged=True)


def _staged_name(file: Reached, name: str, recipe: Recipe) -> str:
    """Each of the user's folders is staged under its number, with its packages and `private/`."""
    if file.path == recipe.path and name == file.path.name and isinstance(file.source, Source):
        name = f"{_callable_name(file.source)}.m"
    place = file.path.parent.relative_to(file.folder)
    return Path(str(recipe.folders.index(file.folder)), place, name).as_posix()


def _hides_a_builtin(staged: Path) -> bool:
    """Octave's library cannot see into packages and `private/`."""
    return len(staged.parts) == 2 and staged.stem in stand_ins.OCTAVES_OWN


def _callable_name(entry: Source) -> str:
    stem = entry.path.stem
    if stem.isascii() and stem.isidentifier():
        return stem
    return entry.tree.main.name if entry.tree.main else "pyport_script"


def _read(path: Path) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""
