"""The libraries' guesses at how a file was saved. A standalone port gets `guessing_plain`."""

from __future__ import annotations

ENCODINGS = "UTF-8, GBK or Windows-1252"
_DOUBT = 0.5
"""A reading that has this share of the best one's confidence cannot be ruled out."""


def delimiter_of(sample: str, candidates: str) -> str | None:
    import clevercsv

    dialect = clevercsv.Sniffer().sniff(sample, candidates)
    return dialect.delimiter if dialect else None


def encodings_of(sample: bytes) -> list[str]:
    """The likeliest encoding, and then those that cannot be ruled out."""
    import chardet

    candidates = ("utf-8", "gb18030", "cp1252")
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=candidates)
    least = _DOUBT * guesses[0]["confidence"]
    return [guess["encoding"] or "utf-8" for guess in guesses if guess["confidence"] >= least]
