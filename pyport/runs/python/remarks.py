"""What a port says of its own run, which belongs beside the verdict."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from pyport.compat.general_form import LOGGER


@contextmanager
def watch_remarks() -> Iterator[dict[str, None]]:
    """By way of a logger, which a standalone port reaches too."""
    remarks: dict[str, None] = {}

    def note(record: logging.LogRecord) -> bool:
        remarks[record.getMessage()] = None
        return False

    logger = logging.getLogger(LOGGER)
    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addFilter(note)
    try:
        yield remarks
    finally:
        logger.removeFilter(note)
        logger.setLevel(level)
