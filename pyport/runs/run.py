"""The Run: everything that one side did, whichever engine or file it came from."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pyport.runs.values import Array, Value

if TYPE_CHECKING:
    from pyport.runs.figures import Figure

BROKEN_PORT = "pyport:broken"
"""The identifier of an exception that no port raises on purpose, such as a NameError."""

REFUSED_BY_LIBRARY = "pyport:refused-by-library"
"""That of an error by which one of Octave's functions turns down an option or a form of call."""


@dataclass(frozen=True)
class Location:
    """A line of one of the user's own files."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Raised:
    """An error that the user's code raised. `stack` starts at the innermost frame."""

    message: str
    identifier: str = ""
    stack: tuple[Location, ...] = ()

    @property
    def may_be_octaves(self) -> bool:
        """Whether Octave may be what failed, as with a function that only MATLAB has."""
        is_lacking = self.identifier in ("Octave:undefined-function", REFUSED_BY_LIBRARY)
        return is_lacking or self.message.startswith(
            ("parse error", "syntax error", "out of memory")
        )

    def __str__(self) -> str:
        return f"{self.message} ({self.stack[0]})" if self.stack else self.message


@dataclass(frozen=True)
class Echo:
    """A stretch of printed text whose layout MATLAB chose: `disp(x)`, or a missing semicolon.

    `items` are the numbers and texts shown, in reading order and at full precision.
    """

    start: int
    end: int
    name: str
    items: tuple[float | str, ...]


@dataclass(frozen=True)
class Provenance:
    """What ran, and on what. `sources` and `files_read` map absolute paths to SHA-256 digests."""

    engine: str
    blas: str = ""
    sources: Mapping[str, str] = field(default_factory=dict)
    files_read: Mapping[str, str] = field(default_factory=dict)
    recorded_at: str = ""


def source_digest(data: bytes) -> str:
    """The same for a file whichever line endings a checkout gives it."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


@dataclass(frozen=True)
class Noise:
    """How far an original's results move when its inputs and intermediate values move by an ulp."""

    movement: Mapping[str, Array]
    """The largest move of each entry of each float array, by the array's subject."""
    input_scale: float = 1.0
    """The magnitude of the largest number that went in."""


@dataclass(frozen=True)
class Run:
    """One execution of an original or of a port."""

    provenance: Provenance
    outputs: Mapping[str, Value] = field(default_factory=dict)
    """Outputs in order, or a script's variables. A port's are as it returned them."""
    globals: Mapping[str, Value] = field(default_factory=dict)
    """The globals that an original set, or the module variables of a port that have their names."""
    called: Mapping[str, Value] = field(default_factory=dict)
    """What the returned handles gave, by the names of `Case.named_calls`."""
    is_script: bool = False
    has_more_outputs: bool = False
    """The original declares outputs beyond those asked for, which its port may return too."""
    text: str = ""
    echoes: tuple[Echo, ...] = ()
    warnings: str = ""
    """What went to standard error. It is shown, not compared."""
    figures: tuple[Figure, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    """The files written, by their path from the working folder."""
    error: Raised | None = None
    draws: int | None = 0
    """Uniform numbers taken from MATLAB's stream; None where the engine cannot tell."""
    numpy_draws: tuple[str, ...] = ()
    """The `np.random` or `random` functions that a port drew from."""
    changed_arguments: tuple[str, ...] = ()
    handed: tuple[str, ...] = ()
    """A description of each argument that a port received."""
    incidental: Mapping[str, str] = field(default_factory=dict)
    """Variables of a script that need no twin, with the reason: loop counters, `ans`, handles."""
    index_variables: frozenset[str] = frozenset()
    """Variables of a script that hold positions in an array."""
    remarks: tuple[str, ...] = ()
    """What a reader of the verdict should know, such as of a call of `assignin`."""
    noise: Noise | None = None
    """None until it is measured."""
    unreached: tuple[Location, ...] | None = None
    """The lines of its sources that an original did not run; None until that is measured."""
    trace: Any = None
    """Whatever the instrument of a traced run collected."""
    seconds: float = 0.0


def caught_undefined(name: str) -> str:
    """The remark on a run that called a function which does not exist, and went on."""
    return (
        f"The original caught the error that {name} is undefined. "
        "If MATLAB has it, MATLAB takes another path than the one compared."
    )
