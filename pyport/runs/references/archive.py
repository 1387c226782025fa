"""A Run as a zip archive. docs/references.md describes the format."""

from __future__ import annotations

import dataclasses
import json
import os
import zipfile
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO

import numpy as np

from pyport.errors import StoredReferenceError
from pyport.runs.figures import figures_from_value, figures_to_value
from pyport.runs.references.encoding import Encoder, Json, decode
from pyport.runs.run import Echo, Location, Noise, Provenance, Raised, Run

FORMAT = "pyport-reference"
VERSION = 1


def write_archive(file: BinaryIO, run: Run, inputs: str, base: Path) -> None:
    """Paths are stored from `base`, the original's folder, so that the project can move."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open("arrays.bin", "w", force_zip64=True) as block:
            body = _encode_run(run, Encoder(block.write), lambda path: os.path.relpath(path, base))
        header = {"format": FORMAT, "version": VERSION, "inputs": inputs}
        archive.writestr("run.json", json.dumps(header | body))


def read_archive(path: Path, base: Path) -> tuple[Run, str]:
    """The Run, and the digest of the inputs that it was recorded for."""
    with zipfile.ZipFile(path) as archive:
        stored = json.loads(archive.read("run.json"))
        if stored["format"] != FORMAT:
            raise ValueError("it is not a pyport reference")
        if stored["version"] != VERSION:
            raise StoredReferenceError(
                f"{path} has format version {stored['version']}, which needs a newer pyport"
            )
        block = archive.read("arrays.bin")
    run = _decode_run(stored, block, lambda name: os.path.normpath(base / name))
    return run, stored["inputs"]


def _encode_run(run: Run, encode: Encoder, relative: Callable[[str], str]) -> dict[str, Json]:
    provenance = run.provenance
    return {
        "provenance": {
            "engine": provenance.engine,
            "blas": provenance.blas,
            "pyport": version("pyport-matlab"),
            "recorded_at": datetime.now(UTC).isoformat(timespec="seconds"),
            "sources": _rekeyed(provenance.sources, relative),
            "files_read": _rekeyed(provenance.files_read, relative),
        },
        "is_script": run.is_script,
        "has_more_outputs": run.has_more_outputs,
        "outputs": encode(dict(run.outputs)),
        "globals": encode(dict(run.globals)),
        "called": encode(dict(run.called)),
        "text": run.text,
        "warnings": run.warnings,
        "echoes": [dataclasses.astuple(echo) for echo in run.echoes],
        "figures": encode(figures_to_value(run.figures)),
        "files": {name: encode(np.frombuffer(data, "u1")) for name, data in run.files.items()},
        "error": run.error and _encode_error(run.error, relative),
        "draws": run.draws,
        "incidental": dict(run.incidental),
        "index_variables": sorted(run.index_variables),
        "remarks": run.remarks,
        "unreached": run.unreached and _encode_lines(run.unreached, relative),
        "noise": run.noise and _encode_noise(run.noise, encode),
    }


def _encode_error(error: Raised, relative: Callable[[str], str]) -> Json:
    stack = _encode_lines(error.stack, relative)
    return {"message": error.message, "identifier": error.identifier, "stack": stack}


def _encode_lines(lines: tuple[Location, ...], relative: Callable[[str], str]) -> Json:
    return [[relative(place.file), place.line] for place in lines]


def _decode_lines(lines: Json, absolute: Callable[[str], str]) -> tuple[Location, ...]:
    return tuple(Location(absolute(file), line) for file, line in lines)


def _encode_noise(noise: Noise, encode: Encoder) -> Json:
    return {"movement": encode(dict(noise.movement)), "input_scale": noise.input_scale}


def _decode_run(stored: Json, block: bytes, absolute: Callable[[str], str]) -> Run:
    about, error, noise = stored["provenance"], stored["error"], stored["noise"]
    sources, read = _rekeyed(about["sources"], absolute), _rekeyed(about["files_read"], absolute)
    stack = _decode_lines(error["stack"], absolute) if error else ()
    unreached = stored["unreached"]
    return Run(
        Provenance(about["engine"], about["blas"], sources, read, about["recorded_at"]),
        outputs=decode(stored["outputs"], block),
        globals=decode(stored["globals"], block) if "globals" in stored else {},
        called=decode(stored["called"], block) if "called" in stored else {},
        is_script=stored["is_script"],
        has_more_outputs=stored["has_more_outputs"],
        text=stored["text"],
        warnings=stored["warnings"],
        echoes=tuple(Echo(a, b, name, tuple(items)) for a, b, name, items in stored["echoes"]),
        figures=figures_from_value(decode(stored["figures"], block)),
        files={name: decode(data, block).tobytes() for name, data in stored["files"].items()},
        error=Raised(error["message"], error["identifier"], stack) if error else None,
        draws=stored["draws"],
        incidental=stored["incidental"],
        index_variables=frozenset(stored["index_variables"]),
        remarks=tuple(stored["remarks"]),
        unreached=None if unreached is None else _decode_lines(unreached, absolute),
        noise=Noise(decode(noise["movement"], block), noise["input_scale"]) if noise else None,
    )


def _rekeyed(digests: Mapping[str, str], rename: Callable[[str], str]) -> dict[str, str]:
    return {rename(path): digest for path, digest in digests.items()}
