"""`RandStream`, for MATLAB's default generator."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .seeding import named_seed, rng
from .stream import Stream, current_stream


class RandStream:
    """A stream of its own, as in `rand(s, 2, 3)`. It draws by taking the global stream's place."""

    Type = "mt19937ar"
    matlab_class = "RandStream"

    def __init__(self, kind: str = "mt19937ar", *options: Any, Seed: Any = 0) -> None:
        if len(options) == 2 and str(options[0]).lower() == "seed":
            Seed = options[1]
        elif options:
            raise ValueError("RandStream is supported only with the option 'Seed'.")
        if kind.lower() not in ("mt19937ar", "twister"):
            raise ValueError(f"Only MATLAB's 'mt19937ar' stream is supported, not {kind!r}.")
        self._parked = Stream(named_seed(current_stream(), Seed))

    @staticmethod
    def getGlobalStream() -> RandStream:
        stream = current_stream()
        if not isinstance(stream.owner, RandStream):
            stream.owner = RandStream()
        return stream.owner

    @staticmethod
    def setGlobalStream(new: RandStream) -> RandStream:
        """Make `new` the stream that `rand` and its kin draw from, and return the one before."""
        stream, previous = current_stream(), RandStream.getGlobalStream()
        stream.trade_generator(previous._parked)
        stream.trade_generator(new._parked)
        stream.owner = new
        return previous

    @contextmanager
    def as_global(self) -> Iterator[None]:
        previous = self.setGlobalStream(self)
        try:
            yield
        finally:
            self.setGlobalStream(previous)

    def reset(self, seed: Any = None) -> None:
        with self.as_global():
            rng(current_stream().seed if seed is None else seed)

    @property
    def Seed(self) -> Any:
        with self.as_global():
            return rng()["Seed"]

    @property
    def State(self) -> Any:
        with self.as_global():
            return rng()["State"]

    @State.setter
    def State(self, state: Any) -> None:
        with self.as_global():
            current_stream().state = state
