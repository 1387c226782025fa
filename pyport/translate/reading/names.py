"""Python names for MATLAB's."""

from __future__ import annotations

import builtins
import keyword

GLOBALS_MODULE = "matlab_globals"
IMPORTS = {
    "np": "import numpy as np",
    "plt": "import matplotlib.pyplot as plt",
    "mpl": "import matplotlib as mpl",
    "probes": "from pyport.translate.inference import probes",
    "shallow_copy": "from copy import copy as shallow_copy",
    "Any": "from typing import Any",
    "Callable": "from collections.abc import Callable",
    **{
        name: f"import {name}"
        for name in ("contextlib", "itertools", "math", "os", "re", "sys", "time", "warnings")
    },
    GLOBALS_MODULE: f"import {GLOBALS_MODULE}",
}
RESERVED = frozenset({*IMPORTS, "scipy", "compat", *dir(builtins)})
"""Names that generated code may need. A module that turns out not to gets them back."""


def python_name(name: str) -> str:
    stem = name.rstrip("_")
    return f"{name}_" if keyword.iskeyword(stem) or stem in RESERVED else name
