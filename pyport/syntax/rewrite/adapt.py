"""Applying every rule to one file."""

from __future__ import annotations

from collections.abc import Collection, Container
from dataclasses import dataclass

from pyport.errors import InputError
from pyport.syntax.edits import apply_edits
from pyport.syntax.rewrite import (
    assignments,
    calls,
    declarations,
    evaluated,
    exceptions,
    graphics,
    local_functions,
    operators,
    spelling,
    strings,
    unavailable,
    wide_text,
)
from pyport.syntax.rewrite.draft import Draft, ValueKind
from pyport.syntax.rewrite.naming import quote
from pyport.syntax.source import Source, parse

# These move code about, so the text is parsed again after each.
_STATEMENT_RULES = (
    declarations.expand_arguments_blocks,
    assignments.rewrite_deletions,
    assignments.rewrite_first_appends,
    graphics.rewrite_property_writes,
)
_EXPRESSION_RULES = (
    spelling.respell,
    graphics.rewrite_property_reads,
    operators.rewrite_divisions,
    exceptions.rewrite_exceptions,
    calls.redirect_calls,
    calls.rewrite_empties,
    unavailable.refuse_interaction,
    strings.rewrite_strings,
    wide_text.rewrite_wide_text,
    operators.rewrite_orderings,
    operators.rewrite_ranges,
    operators.rewrite_numbers,
    evaluated.rewrite_evaluated_text,
    local_functions.rename_local_functions,
)


@dataclass(frozen=True)
class Adapted:
    """What runs in place of one source.

    Attributes:
        files: Text by file name. Each keeps the line numbers of the source.
        packages: The Octave packages that supply functions which it calls.
        unsupported: A `file:line: name (reason)` for each use of what cannot run. It is refused
            only if the run gets there.
        text_takers: The library functions to which a string must be handed as characters.
    """

    files: dict[str, str]
    packages: tuple[str, ...] = ()
    unsupported: tuple[str, ...] = ()
    text_takers: frozenset[str] = frozenset()


def adapt_for_octave(
    source: Source,
    user_functions: Container[str] = (),
    incoming: Collection[ValueKind] = (),
    may_assume: bool = False,
) -> Adapted:
    """Rewrite `source`. Calls of `user_functions` are left to the user's own files.

    `incoming` holds the kinds of value that can reach it from arguments and other files.
    With `may_assume` its loops may run faster, but the copy may ask to be made again without.
    """
    draft = _revised(source, user_functions, incoming, may_assume)
    return Adapted(
        local_functions.write_files(draft),
        unavailable.packages_needed(draft),
        unavailable.unsupported_uses(draft),
        strings.text_takers(draft),
    )


def _revised(
    source: Source,
    user_functions: Container[str],
    incoming: Collection[ValueKind],
    may_assume: bool,
) -> Draft:
    draft = Draft(source, user_functions, incoming, may_assume)
    for rule in _STATEMENT_RULES:
        rule(draft)
        if edits := draft.edits:
            source = parse(apply_edits(source.text, edits), source.path, abridged=True)
            draft = Draft(source, user_functions, incoming, may_assume)
    for rule in _EXPRESSION_RULES:
        rule(draft)
    return draft


def adapt_text(
    text: str, variables: str, functions: str, results: str, user_functions: Collection[str]
) -> str:
    """Rewrite what `eval` is about to run.

    Args:
        text: Statements, or an expression if it is to give results.
        variables: The names of the workspace, between spaces.
        functions: `name=name_in_the_copy` for each function of the calling file, between spaces.
        results: A name for each result that is asked for, between spaces.
        user_functions: The names of the user's files.
    """
    own = dict(pair.split("=") for pair in functions.split())
    # The rules see the text as a script that declares the variables and assigns the results.
    opening = f"global pyport_unused {variables}\n" + (f"[{results}] = " if results.strip() else "")
    try:
        source = parse(opening + text)
    except InputError:
        return f"error('%s', {quote('syntax error in: ' + ' '.join(text[:160].split()))})"
    draft = _revised(source, {*user_functions, *own}, ("string", "object"), may_assume=False)
    local_functions.rename_calls(draft, {old: new for old, new in own.items() if old != new})
    return apply_edits(draft.source.text, draft.edits).removeprefix(opening)


def value_kinds(source: Source, user_functions: Container[str] = ()) -> frozenset[ValueKind]:
    """The kinds of value that `source` may hand to other files, for their `incoming`."""
    draft = Draft(source, user_functions, ())
    kinds: dict[ValueKind, bool] = {
        "string": strings.makes_strings(draft),
        "wide": wide_text.hands_on_wide_text(draft),
        "object": operators.makes_objects(draft),
    }
    return frozenset(kind for kind, present in kinds.items() if present)
