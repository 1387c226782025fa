"""Verdicts and Runs as JSON. docs/reference.md lists the keys."""

from __future__ import annotations

import dataclasses
import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from pyport.compare.verdict import Verdict, overall_outcome
from pyport.runs import values
from pyport.runs.run import Run

_LARGEST_LISTED_ARRAY = 10_000


def verdicts_as_data(verdicts: Sequence[Verdict]) -> dict[str, Any]:
    """The overall verdict, with the details of the case that decides it, then every case."""
    outcome = overall_outcome(verdicts)
    cases = [_verdict(verdict) for verdict in verdicts]
    deciding = next((case for case in cases if case["verdict"] == outcome), {"verdict": outcome})
    unreached = next((case["unreached"] for case in cases if "unreached" in case), None)
    return deciding | {"cases": cases} | ({} if unreached is None else {"unreached": unreached})


def run_as_data(run: Run) -> dict[str, Any]:
    return {
        "engine": run.provenance.engine,
        "outputs": dict(run.outputs),
        "called": dict(run.called),
        "text": run.text,
        "warnings": run.warnings,
        "figures": len(run.figures),
        "files": list(run.files),
        "draws": run.draws,
        "error": run.error,
    }


def to_json(data: Mapping[str, Any]) -> str:
    """Strict JSON: NaN and the infinities are written as text."""
    return json.dumps(_plain(data), allow_nan=False)


def _verdict(verdict: Verdict) -> dict[str, Any]:
    found = {
        "divergence": verdict.divergence,
        "unreached": verdict.unreached,
        "exploration": verdict.exploration,
        "engine": verdict.original and verdict.original.provenance.engine,
    }
    return {
        "verdict": verdict.outcome,
        "case": verdict.case,
        "findings": verdict.findings,
        "agreements": verdict.agreements,
        "loosened": verdict.loosened,
        "notes": verdict.notes,
        **{key: value for key, value in found.items() if value is not None},
    }


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        is_listed = value.size <= _LARGEST_LISTED_ARRAY
        return _plain(value.tolist()) if is_listed else values.describe(value)
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    return value if value is None or isinstance(value, str | int) else str(value)
