"""Saving a reference safely, and refusing one that no longer describes the original."""

from __future__ import annotations

import hashlib
import json
import os
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path

from pyport.errors import PyportError, StoredReferenceError
from pyport.runs.boundary import to_matlab
from pyport.runs.case import Case, Original
from pyport.runs.files import fingerprint
from pyport.runs.octave.program import Recipe, program_for
from pyport.runs.references.archive import read_archive, write_archive
from pyport.runs.references.encoding import Encoder
from pyport.runs.run import Run, source_digest


def save_reference(path: Path, run: Run, original: Original, case: Case) -> None:
    """Whatever happens meanwhile, `path` holds either the reference before or all of this one."""
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(partial, "xb") as file:
                write_archive(file, run, inputs_digest(original, case), original.path.parent)
                file.flush()
                os.fsync(file.fileno())
            os.replace(partial, path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise StoredReferenceError(f"cannot record {path}: {error.strerror}") from None


def load_reference(path: Path, original: Original, case: Case) -> Run:
    """The recorded Run, provided that the inputs and every file that it used are unchanged."""
    if not path.is_file():
        raise StoredReferenceError(
            f"{original.path.name} was never recorded on these inputs: {path} is missing"
        )
    try:
        run, inputs = read_archive(path, original.path.parent)
    except PyportError:
        raise
    except Exception as error:  # Damage can surface from any layer of the format.
        raise StoredReferenceError(f"the reference {path} is damaged ({error})") from None
    if reason := _staleness(run, inputs, original, case):
        raise StoredReferenceError(f"the reference {path} is stale: {reason}")
    return run


def reference_path(folder: Path, root: Path, original: Original, case: Case) -> Path:
    """`folder/<the original, from root>/<its inputs>.zip`: tests of one call share a file."""
    is_within = original.path.is_relative_to(root)
    place = original.path.relative_to(root) if is_within else Path(original.path.name)
    return folder / place.with_suffix("") / f"{inputs_digest(original, case)[:16]}.zip"


def inputs_digest(original: Original, case: Case) -> str:
    digest = hashlib.sha256()
    encode = Encoder(digest.update)
    arguments = [encode(to_matlab(argument)) for argument in case.args]
    orders = [[int(item) for item in to_matlab(order).flat] for order in case.permutations]
    folders = [os.path.relpath(folder, original.path.parent) for folder in original.search_path]
    call = [original.path.name, folders, arguments, case.nargout, int(case.seed), orders]
    call += [[each.place, [encode(to_matlab(x)) for x in each.args]] for each in case.calls]
    digest.update(json.dumps(call).encode())
    return digest.hexdigest()


def _staleness(run: Run, inputs: str, original: Original, case: Case) -> str | None:
    if inputs != inputs_digest(original, case):
        return "it was recorded for other inputs"
    provenance = run.provenance
    changed = _first_changed(provenance.sources, _digest_of_source)
    changed = changed or _first_changed(provenance.files_read, fingerprint)
    if changed:
        return f"{changed} has changed since"
    recorded = {os.path.realpath(path) for path in provenance.sources}
    used = program_for(Recipe(original.path, original.folders, original.encoding)).contents
    added = next((path for path in used if os.path.realpath(path) not in recorded), None)
    return f"the original now uses {added} too" if added else None


def _first_changed(digests: Mapping[str, str], digest_of: Callable[[str], str]) -> str | None:
    return next((name for name, digest in digests.items() if digest_of(name) != digest), None)


def _digest_of_source(name: str) -> str:
    return source_digest(Path(name).read_bytes()) if os.path.isfile(name) else ""
