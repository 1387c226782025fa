"""The computer that a port runs on, other programs on it, and the MATLAB it stands for."""

from __future__ import annotations

import platform
import subprocess
import sys

from .classes import Value, struct_array
from .dimensions import choice, first

# MATLAB's names of the computer and of its architecture.
_PLATFORMS = {"win32": ("PCWIN64", "win64"), "darwin": ("MACI64", "maci64")}
# The release whose documented behaviour the helpers follow.
_VERSION, _RELEASE = "9.14", "2023a"
_MOST_ELEMENTS = 2.0**48 - 1


def computer(*options: str, nargout: int = 1) -> Value:
    name, architecture = _PLATFORMS.get(sys.platform, ("GLNXA64", "glnxa64"))
    if sys.platform == "darwin" and platform.machine() == "arm64":
        name, architecture = "MACA64", "maca64"
    if options and choice(options[0], "arch"):
        return architecture
    return first(nargout, name, _MOST_ELEMENTS, sys.byteorder[0].upper())


def system(command: str, *options: str, nargout: int = 1) -> Value:
    """Run a command in the shell. What it prints is shown, unless a second output takes it."""
    done = subprocess.run(
        command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if nargout < 2 or (options and choice(options[0], "-echo")):
        print(done.stdout, end="")
    return first(nargout, float(done.returncode), done.stdout)


def version(*options: str) -> str:
    return _RELEASE if options and choice(options[0], "-release") else f"{_VERSION}.0 (R{_RELEASE})"


def ver(product: str = "MATLAB") -> Value:
    about = {"Name": "MATLAB", "Version": _VERSION, "Release": f"(R{_RELEASE})", "Date": ""}
    return about if product.upper() == "MATLAB" else struct_array([], list(about), (0, 0))


def has_license(action: str, product: str) -> float:
    """MATLAB's `license`."""
    choice(action, "test", "checkout")
    return float(product.upper() == "MATLAB")
