"""MATLAB's `fopen` and the functions that work on an open file."""

from __future__ import annotations

import itertools
import math
import os
import re
import sys
from collections.abc import Callable
from typing import IO, Any, Self, TypeVar

import numpy as np

from .classes import Value, as_int, as_numbers, as_scalar, cast, ischar, tidy
from .decoding import decode_bytes
from .dimensions import choice, first
from .number_reading import shaped, sscanf

_Result = TypeVar("_Result")

_BYTE_ORDERS = {
    **dict.fromkeys(("n", "native"), "="),
    **dict.fromkeys(("l", "ieee-le", "a", "ieee-le.l64"), "<"),
    **dict.fromkeys(("b", "ieee-be", "s", "ieee-be.l64"), ">"),
}
_AT_END = "At end-of-file."
_ESCAPE = "surrogateescape"
_LOOKAHEAD = 256
_ORIGINS = {"bof": -1, "cof": 0, "eof": 1}
_PRECISIONS = {
    **{f"{sign}int{bits}": f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)},
    **{f"integer*{size}": f"int{8 * size}" for size in (1, 2, 4, 8)},
    **dict.fromkeys(("uchar", "unsigned char", "char", "char*1"), "uint8"),
    **dict.fromkeys(("schar", "signed char"), "int8"),
    **dict.fromkeys(("single", "float", "float32", "real*4"), "float32"),
    **dict.fromkeys(("double", "float64", "real*8"), "float64"),
    "short": "int16",
    **dict.fromkeys(("ushort", "unsigned short"), "uint16"),
    "int": "int32",
    **dict.fromkeys(("uint", "unsigned int"), "uint32"),
}
_PRECISION = re.compile(
    r"(?P<same>\*)?(?:(?P<block>\d+)\*)?(?P<stored>.+?)(?:\s*=>\s*(?P<out>.+))?"
)


class File(float):
    """An open file. It is also the number that MATLAB would give, so `fid < 0` works."""

    mode = "b"
    stream: IO[bytes]
    byte_order: str
    at_end: bool
    """A read has met the end of the file."""
    failure = ""
    """Why the last read or move fell short, for `ferror`."""

    def __new__(cls, stream: IO[bytes], byte_order: str) -> Self:
        taken = {number for number, file in _open_files.items() if not file.stream.closed}
        file = super().__new__(cls, next(n for n in itertools.count(3) if n not in taken))
        file.stream, file.byte_order, file.at_end = stream, byte_order, False
        _open_files[float(file)] = file
        return file

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __copy__(self) -> Self:
        return self

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stream.close()

    def write(self, data: bytes | str) -> int:
        self.failure = ""
        return self.stream.write(data.encode() if isinstance(data, str) else data)

    def read(self, count: int = -1) -> bytes:
        data = self.stream.read(count)
        self.at_end = len(data) != count
        return data

    def unread(self, count: int) -> None:
        if count:
            self.stream.seek(-count, os.SEEK_CUR)
            self.at_end = False

    def scan(self, scanner: Callable[[str], tuple[_Result, int]]) -> _Result:
        """Run `scanner`, which gives a result and the characters it used, on the text ahead."""
        data = b""
        while True:
            # Look no further than needed, so that a loop of small reads stays linear.
            data += self.read(max(_LOOKAHEAD * 2, len(data) * 7))
            text = decode_bytes(data)
            result, used = scanner(text)
            if self.at_end or len(text[used:].strip()) > _LOOKAHEAD:
                self.unread(len(data.decode(errors=_ESCAPE)[used:].encode(errors=_ESCAPE)))
                return result


_open_files: dict[float, File] = {}


def file_of(fid: Value) -> File:
    file = fid if isinstance(fid, File) else _open_files.get(float(as_scalar(fid)))
    if file is None or file.stream.closed:
        raise ValueError("Invalid file identifier. Use fopen to generate a valid file identifier.")
    return file


def fopen(
    name: Value, mode: str = "r", order: str = "n", encoding: str = "UTF-8", *, nargout: int = 1
) -> Any:
    """A `File`, or -1 if it cannot be opened. Given an open file, its name."""
    if not ischar(name):
        if nargout > 1:
            raise NotImplementedError("fopen gives only the name of an open file")
        file = _open_files.get(float(as_scalar(name)))
        return "" if file is None or file.stream.closed else file.stream.name
    if encoding.upper() not in ("UTF-8", "UTF8", "US-ASCII"):
        raise NotImplementedError(f"fopen with the encoding {encoding}")
    permission = re.sub("[tb]", "", mode.lower()) + "b"
    try:
        stream = open(os.path.expanduser(name), permission)  # noqa: SIM115
        opened = File(stream, _BYTE_ORDERS[order]), ""
    except OSError as error:
        return -1.0 if nargout < 2 else (-1.0, error.strerror)
    return opened[0] if nargout < 2 else opened


def fclose(fid: Value) -> float:
    """Close one file, or `'all'`."""
    for file in _open_files.values() if isinstance(fid, str) else [file_of(fid)]:
        file.stream.close()
    return 0.0


def fgets(fid: Value, most: Value = -1) -> str | float:
    """The next line with its newline, or -1 at the end of the file."""
    file = file_of(fid)
    data = file.stream.readline(as_int(most))
    line = data.splitlines(keepends=True)[0] if data else b""
    file.unread(len(data) - len(line))
    file.unread(len(file.read(1)))
    file.failure = "" if line else _AT_END
    return decode_bytes(line) if line else -1.0


def fgetl(fid: Value) -> str | float:
    """The next line without its newline, or -1 at the end of the file."""
    line = fgets(fid)
    return line.rstrip("\r\n") if isinstance(line, str) else line


def feof(fid: Value) -> bool:
    return file_of(fid).at_end


def ferror(fid: Value, option: str | None = None, *, nargout: int = 1) -> Value:
    """A message and a number that is not 0, if the last read or move fell short."""
    file = file_of(fid)
    message = file.failure
    if option is not None and choice(option, "clear"):
        file.failure = ""
    return first(nargout, message, -1.0 if message else 0.0)


def ftell(fid: Value) -> float:
    return float(file_of(fid).stream.tell())


def fseek(fid: Value, offset: Value, origin: Value = "bof") -> float:
    """Move within the file and give 0; a place outside it gives -1."""
    file = file_of(fid)
    here = file.stream.tell()
    end = file.stream.seek(0, os.SEEK_END)
    start = {-1: 0, 0: here, 1: end}[
        _ORIGINS[origin] if isinstance(origin, str) else as_int(origin)
    ]
    target = start + as_int(offset)
    inside = 0 <= target <= end
    file.stream.seek(target if inside else here)
    file.at_end = False
    file.failure = "" if inside else "The offset lies outside the file."
    return 0.0 if inside else -1.0


def frewind(fid: Value) -> None:
    fseek(fid, 0)


def fread(fid: Value, *options: Value, nargout: int = 1) -> Any:
    """Binary values, column by column: `fread(fid, size, precision, skip, byte_order)`."""
    file = file_of(fid)
    if not options or isinstance(options[0], str):
        options = (math.inf, *options)
    size = as_numbers(options[0]).ravel().tolist()
    stored, wanted, block, skip = _layout(file, *options[1:])
    limit = math.prod(size)
    pieces: list[bytes] = []
    step = block if skip else limit
    while len(pieces) * step < limit or not pieces:
        count = min(step, limit - len(pieces) * step) if skip else limit
        pieces.append(file.read(-1 if math.isinf(count) else int(count) * stored.itemsize))
        if file.at_end or not skip:
            break
        file.stream.read(skip)
    data = b"".join(pieces)
    numbers = np.frombuffer(data, stored, len(data) // stored.itemsize)
    file.failure = _AT_END if numbers.size < limit < math.inf else ""
    result = shaped(numbers.astype(stored.newbyteorder("=")), size)
    if wanted == "char":
        result = tidy(result.astype(np.uint32).view("U1"))
    else:
        result = cast(result, _dtype(wanted))
    return result if nargout < 2 else (result, float(numbers.size))


def fwrite(fid: Value, values: Value, *options: Value) -> float:
    """Write binary values, column by column, and give their count."""
    if not isinstance(fid, File) and as_scalar(fid) in (1, 2):
        return _shown(sys.stdout if as_scalar(fid) == 1 else sys.stderr, values, *options)
    file = file_of(fid)
    stored, _, _, skip = _layout(file, *options)
    if skip:
        raise NotImplementedError("fwrite with bytes to skip")
    if isinstance(values, str):
        values = np.frombuffer(values.encode(), np.uint8)
    numbers = cast(as_numbers(values).ravel(order="F").real, stored.newbyteorder("="))
    file.write(numbers.astype(stored).tobytes())
    return float(numbers.size)


def _shown(screen: IO[str], values: Value, precision: str = "uint8") -> float:
    if _dtype(precision).itemsize > 1:
        raise NotImplementedError("fwrite to the screen, of more than a byte for each value")
    codes = cast(as_numbers(values).ravel(order="F").real, np.uint8)
    screen.write(values if isinstance(values, str) else decode_bytes(codes.tobytes()))
    return float(codes.size)


def fscanf(fid: Value, template: str, size: Value = math.inf, *, nargout: int = 1) -> Any:
    """`sscanf` on the rest of the file, which is left just past what was read."""

    def scan(text: str) -> tuple[Any, int]:
        values, count, failure, position = sscanf(text, template, size, nargout=4)
        file_of(fid).failure = failure or ("" if count else _AT_END)
        return values if nargout < 2 else (values, count), as_int(position) - 1

    return file_of(fid).scan(scan)


def fileread(name: str) -> str:
    """The whole text of a file, with its newlines as they are."""
    with open(os.path.expanduser(name), "rb") as file:
        return decode_bytes(file.read())


def _layout(
    file: File, precision: str = "uint8", skip: Value = 0, order: str = ""
) -> tuple[np.dtype[Any], str, int, int]:
    """The stored type, the class to return, the values in a block and the bytes between blocks."""
    if isinstance(skip, str):
        skip, order = 0, skip
    parts = _PRECISION.fullmatch(precision.strip())
    if parts is None:
        raise ValueError("Invalid precision.")
    byte_order: Value = _BYTE_ORDERS[order] if order else file.byte_order
    stored = _dtype(parts["stored"]).newbyteorder(byte_order)
    wanted = parts["out"] or (parts["stored"] if parts["same"] else "double")
    return stored, wanted, int(parts["block"] or 1), as_int(skip)


def _dtype(precision: str) -> np.dtype[Any]:
    if precision not in _PRECISIONS:
        raise NotImplementedError(f"the precision '{precision}'")
    return np.dtype(_PRECISIONS[precision])
