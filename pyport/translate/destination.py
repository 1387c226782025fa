"""Writing a translation to its folder without losing anyone's edits."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pyport.errors import InputError
from pyport.translate.general_form import package_of, with_digests
from pyport.translate.neighbours import Neighbours
from pyport.translate.standalone import with_helpers
from pyport.translate.translation import Translation

MANIFEST = ".pyport-generated.json"
_PORTS = "ports"


@dataclass(frozen=True)
class Destination:
    folder: Path
    standalone: bool = False
    force: bool = False
    general: bool | None = None
    """Whether a function gets a general form. None leaves that to its length."""

    def write(self, translation: Translation) -> tuple[Path, ...]:
        files, general, ports = dict(translation.files), translation.general, translation.ports
        neighbours = Neighbours(self.folder, {*_generated(self.folder).get(_PORTS, ())} - {*ports})
        if general:
            files |= {f"{package_of(general)}/{name}": x for name, x in general.files.items()}
        if self.standalone:
            files = with_helpers(files, neighbours.texts)
        files = neighbours.fitted(files, ports)
        if general:
            files |= with_digests(package_of(general), {x: files[x] for x in files if "/" not in x})
        moved = neighbours.making_way(files)
        write_files(self.folder, files | moved, force=self.force, ports=ports, moved=moved)
        return tuple(self.folder / name for name in files | moved)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _generated(folder: Path) -> dict[str, Any]:
    """The digest of each file as it was last generated. Without them, all files count as edited."""
    try:
        found = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}


def write_files(
    folder: Path,
    files: Mapping[str, str],
    *,
    force: bool = False,
    ports: Collection[str] = (),
    moved: Collection[str] = (),
) -> None:
    """Write all of `files`, or none if one would replace a file that someone has changed.

    Those in `moved` are earlier files with other imports, and so may hold edits.
    """
    generated = _generated(folder)
    contents = {name: text.encode(errors="surrogateescape") for name, text in files.items()}
    edited = [
        name
        for name, data in contents.items()
        if (folder / name).exists()
        and _digest((folder / name).read_bytes()) not in (generated.get(name), _digest(data))
    ]
    if edited and not force:
        listed = (f"{'an import in ' * (name in moved)}{folder / name}" for name in edited)
        raise InputError(
            f"nothing was written, since {', '.join(listed)} would be overwritten, and "
            "pyport did not write what it now holds. Choose another folder, or pass --force."
        )
    for name, data in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    ours = contents.keys() - {*moved} if edited else contents
    generated |= {name: _digest(contents[name]) for name in ours}
    generated[_PORTS] = sorted({*generated.get(_PORTS, ()), *ports})
    (folder / MANIFEST).write_text(json.dumps(generated, indent=1, sort_keys=True) + "\n")
