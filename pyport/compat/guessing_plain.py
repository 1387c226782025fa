"""How a file was saved, as far as the standard library can tell."""

from __future__ import annotations

import csv

ENCODINGS = "UTF-8"


def delimiter_of(sample: str, candidates: str) -> str | None:
    sniffer = csv.Sniffer()
    sniffer.preferred = list(candidates)
    try:
        # It gives up on rows of unequal length, so it is shown one.
        return sniffer.sniff(sample.partition("\n")[0], candidates).delimiter
    except csv.Error:
        return None


def encodings_of(sample: bytes) -> list[str]:
    return ["utf-8"]
