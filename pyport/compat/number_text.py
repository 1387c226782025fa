"""Numbers as text."""

from __future__ import annotations

import math
import re
import string

import numpy as np

from .classes import Array, Value, as_array, as_int, as_numbers, class_of, ischar, narrowed, tidy
from .dimensions import as_reals, elements, split_flags, stacked_text, text_rows
from .formatting import sprintf
from .rounding import rat, round
from .strings import strtrim

_MOST_DIGITS = 16
_DIGITS = np.array(list(string.digits + string.ascii_uppercase))


def _default_format(array: Array) -> tuple[int, str]:
    """The width of a column, and the rest of its format."""
    parts = np.concatenate([array.real.ravel(), array.imag.ravel()]).astype(float)
    finite = parts[np.isfinite(parts)]
    largest = np.abs(finite).max(initial=0)
    magnitude = math.floor(math.log10(largest)) if largest else 0
    if not (finite % 1).any() and (array.dtype.kind in "iu" or magnitude < _MOST_DIGITS - 1):
        return max(magnitude + 3, 5 * (len(finite) < len(parts))), "d"
    digits = min(max(magnitude + 5, 5), _MOST_DIGITS)
    return digits + 7, f".{digits}g"


def _number(number: Value, conversion: str) -> str:
    if not np.iscomplexobj(number):
        return sprintf(f"%{conversion}", number)
    return sprintf(f"%{conversion}%+{conversion}i", number.real, number.imag)


def _lines(rows: Array, conversion: str, width: int = 0, between: str = "") -> list[str]:
    if rows.dtype.kind == "c":
        texts = [_number(number, conversion).rjust(width) for number in rows.flat]
    else:
        texts = sprintf(f"%{width or ''}{conversion}\n", rows.T).split("\n")
    count = rows.shape[1]
    return [between.join(texts[k * count : (k + 1) * count]) for k in range(len(rows))]


def num2str(x: Value, form: Value = None) -> Value:
    if form is None and type(x) is int and abs(x) < 1e15:
        return str(x)
    if ischar(x):
        return x
    array = narrowed(as_numbers(x))
    if not array.size:
        return ""
    rows = array.reshape((len(array), -1), order="F")
    if isinstance(form, str) and array.imag.any():
        if array.size > 1 or not re.fullmatch(r"%(\.\d+)?[dfeg]", form):
            raise NotImplementedError("num2str of complex numbers, with this format")
        return _number(array.flat[0], form[1:])
    if isinstance(form, str):
        return strtrim(stacked_text([sprintf(form, row) for row in rows]))
    width, conversion = _default_format(array)
    if form is not None:
        width, conversion = as_int(form) + 7, f".{as_int(form)}g"
    if array.dtype.kind == "c":
        width = max(len(_number(number, conversion)) for number in array.flat) + 3
    return strtrim(stacked_text(_lines(rows, conversion, width)))


def int2str(x: Value) -> Value:
    return num2str(round(x))


def mat2str(x: Value, *options: Value) -> str:
    digits, flags = split_flags(options, "class")
    array = narrowed(as_array(x))
    if ischar(x):
        rows = ["'" + row.replace("'", "''") + "'" for row in text_rows(x)]
    elif array.dtype == bool:
        rows = [" ".join(map(str, row)).lower() for row in array]
    else:
        conversion = "d" if array.dtype.kind in "iu" else f".{as_int(digits[0]) if digits else 15}g"
        rows = _lines(array, conversion, between=" ")
    is_single = len(rows) == 1 and (ischar(x) or array.size == 1)
    text = rows[0] if is_single else f"[{';'.join(rows)}]"
    if not array.size and not ischar(x):
        text = "zeros({},{})".format(*array.shape) if any(array.shape) else "[]"
    return f"{class_of(x)}({text})" if flags else text


def rats(x: Value, width: Value = 13) -> Value:
    """Fractions with their strokes in line, in columns of `width` + 1, or `*` where none fits."""
    array, room = as_reals(x), as_int(width)
    norm = np.abs(array[np.isfinite(array)]).sum()
    numerators, denominators = rat(array, min(10 ** ((1 - room) / 2) * norm, 0.1), nargout=2)

    def written(n: float, d: float) -> str:
        before, after = (f"{n:z.0f}", "") if d == 1 else (f"{n:.0f}/", f"{d:.0f}")
        if len(before + after) > room:
            before, after = "*", ""
        return (before.rjust(min((room + 3) // 2, room + 1 - len(after))) + after).ljust(room + 1)

    rows = zip(numerators, denominators, strict=True)
    return stacked_text(["".join(map(written, *row)) for row in rows])


def dec2base(x: Value, base: Value, width: Value = 1) -> Value:
    numbers = elements(x)
    if (numbers < 0).any():
        raise ValueError("only numbers that are not negative can be written in another base")
    if not numbers.size:
        return ""
    largest, radix = int(numbers.max()), as_int(base)
    count = len(np.base_repr(largest, radix))
    rest = numbers.astype(np.uint64) if largest < 2**64 else np.frompyfunc(int, 1, 1)(numbers)
    digits = np.zeros((len(numbers), max(count, as_int(width))), np.intp)
    for place in range(1, count + 1):
        whole, rest = rest, rest // radix
        digits[:, -place] = whole - rest * radix
    return tidy(_DIGITS.take(digits))


def _complemented(x: Value) -> Value:
    """Negative numbers in two's complement, each in the fewest of 8, 16, 32 or 64 bits."""
    numbers = elements(x)
    if not (numbers < 0).any():
        return x
    wholes = map(math.floor, numbers.tolist())
    return np.array(
        [
            n % 2 ** next(b for b in (8, 16, 32, 64) if n >= -(2 ** (b - 1))) if n < 0 else n
            for n in wholes
        ],
        np.uint64,
    )


def dec2bin(x: Value, width: Value = 1) -> Value:
    return dec2base(_complemented(x), 2, width)


def dec2hex(x: Value, width: Value = 1) -> Value:
    return dec2base(_complemented(x), 16, width)


def base2dec(text: Value, base: Value) -> Array:
    numbers = [int(row.replace(" ", "") or "0", as_int(base)) for row in text_rows(text)]
    return np.array(numbers, float).reshape(-1, 1)


def bin2dec(text: Value) -> Array:
    return base2dec(text, 2)


def hex2dec(text: Value) -> Array:
    return base2dec(text, 16)


def num2hex(x: Value) -> Value:
    numbers = narrowed(elements(x))
    big_endian = numbers.astype(numbers.dtype.newbyteorder(">"))
    return stacked_text([big_endian[k : k + 1].tobytes().hex() for k in range(len(numbers))])


def hex2num(text: Value) -> Array:
    digits = "".join(row.strip().ljust(16, "0") for row in text_rows(text))
    return np.frombuffer(bytes.fromhex(digits), ">f8").astype(float)[:, None]
