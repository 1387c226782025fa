"""Comparing values bit for bit."""

from pyport.runs.references.encoding import Encoder


def exactly(value):
    """Equal only for values of the same class, shape and bits."""
    data = bytearray()
    return Encoder(data.extend)(value), data
