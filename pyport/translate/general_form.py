"""A second translation, for the arguments that a port does not assume."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

from pyport.compat.equivalents import GENERAL_PREFIX
from pyport.compat.general_form import text_digest
from pyport.errors import PyportError
from pyport.runs.boundary import to_matlab
from pyport.runs.case import Original
from pyport.syntax import read_source
from pyport.translate.examples import type_of
from pyport.translate.reading.patterns import count_statements
from pyport.translate.translation import Example, Translation, translate_generally

MOST_STATEMENTS = 400
_OPENING = '''"""The general form of {name}, which it calls with arguments that it does not assume.

It lacks any edit of the port, and so stands in only while the port's files have these digests.
Delete this folder to have such arguments refused.
"""

STANDS_IN_FOR = {{
{digests}}}
'''


def general_form(
    original: Original, examples: Sequence[Example], is_wanted: bool | None
) -> Translation | None:
    """Unless `is_wanted` says, short functions get one: they cost little to have twice."""
    given = [value for example in examples for value in example.case.args]
    if not given or not (_is_short(original, examples) if is_wanted is None else is_wanted):
        return None
    # With no expectation to say otherwise, an array of int64 is read as doubles.
    if any("int64" in type_of(to_matlab(value)).classes_within for value in given):
        return None
    return translate_generally(original, examples)


def package_of(general: Translation) -> str:
    return GENERAL_PREFIX + general.ports[0].removesuffix(".py")


def with_digests(package: str, port: Mapping[str, str]) -> dict[str, str]:
    """The package's `__init__.py`, for the files of the port as they are written."""
    lines = (f'    {json.dumps(name)}: "{text_digest(text)}",\n' for name, text in port.items())
    name = f"{package.removeprefix(GENERAL_PREFIX)}.py"
    return {f"{package}/__init__.py": _OPENING.format(name=name, digests="".join(lines))}


def _is_short(original: Original, examples: Sequence[Example]) -> bool:
    files = {file for example in examples for file in example.run.provenance.sources}
    try:
        trees = [read_source(file, original.encoding).tree for file in files]
    except PyportError:
        return False
    return count_statements(trees) <= MOST_STATEMENTS
