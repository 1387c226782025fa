"""Serial date numbers, date vectors and their text."""

from __future__ import annotations

import re
from datetime import datetime

import numpy as np

from .classes import Array, Value, as_int, as_numbers, iscell, ischar, shape_of
from .clock import present
from .dimensions import choice, elements, first, is_absent, stacked_text, text_rows

_EPOCH, _EPOCH_NUMBER = np.datetime64("1970-01-01"), 719529
_DAY = 86400
_WEEK = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_MONTHS = "January February March April May June July August September October November December"
# By their numbers.
_FORMS = [
    "dd-mmm-yyyy HH:MM:SS",
    "dd-mmm-yyyy",
    "mm/dd/yy",
    "mmm",
    "m",
    "mm",
    "mm/dd",
    "dd",
    "ddd",
    "d",
    "yyyy",
    "yy",
    "mmmyy",
    "HH:MM:SS",
    "HH:MM:SS PM",
    "HH:MM",
    "HH:MM PM",
    "QQ-yy",
    "QQ",
    "dd/mm",
    "dd/mm/yy",
    "mmm.dd,yyyy HH:MM:SS",
    "mmm.dd,yyyy",
    "mm/dd/yyyy",
    "dd/mm/yyyy",
    "yy/mm/dd",
    "yyyy/mm/dd",
    "QQ-yyyy",
    "mmmyyyy",
    "yyyy-mm-dd",
    "yyyymmddTHHMMSS",
    "yyyy-mm-dd HH:MM:SS",
]
_RECOGNISED = (0, 1, 31, 29, 23, 2, 26, 6, 13, 14, 15, 16, 21, 22)
_FIELD = re.compile(r"[yY]{4}|[yY]{2}|m{1,4}|[dD]{2,4}|d|HH|hh|MM|SS|ss|FFF|[AP]M|QQ|%")
_DIRECTIVES = {
    "yyyy": "%Y",
    "yy": "%y",
    "mmmm": "%B",
    "mmm": "%b",
    "mm": "%m",
    "dddd": "%A",
    "ddd": "%a",
    "dd": "%d",
    "HH": "%H",
    "MM": "%M",
    "SS": "%S",
    "FFF": "%f",
    "PM": "%p",
    "%": "%%",
}
_USUAL_SPELLING = str.maketrans("YDhsA", "ydHSP")
_SECONDS = {"day": _DAY, "hour": 3600, "minute": 60, "second": 1, "millisecond": 1e-3}


def _filled(form: str, fields: dict[str, str]) -> str:
    return _FIELD.sub(lambda found: fields[found[0].translate(_USUAL_SPELLING)], form)


def _form(form: Value) -> str:
    return form if isinstance(form, str) else _FORMS[as_int(form)]


def _parsed(text: str, form: Value, pivot: Value = None) -> list[float]:
    """Without a year it is this one, and one of two digits lies in the century from `pivot`."""
    this_year = present().year
    for each in _RECOGNISED if is_absent(form) or form == "" else [form]:
        directives = _filled(_form(each), _DIRECTIVES)
        directives = directives.replace("%H", "%I") if "%p" in directives else directives
        year = "" if "%y" in directives.lower() else f"{this_year} "
        try:
            moment = datetime.strptime(year + text.strip(), "%Y " * bool(year) + directives)
        except ValueError:
            continue
        vector = _as_vector(moment)
        if "%y" in directives:
            start = this_year - 50 if pivot is None else as_int(pivot)
            vector[0] = start + (moment.year - start) % 100
        return vector
    raise ValueError(f"cannot read the date {text!r}")


def _as_vector(moment: datetime) -> list[float]:
    return [*moment.timetuple()[:5], moment.second + moment.microsecond / 1e6]


def datenum(*parts: Value) -> Array:
    if ischar(parts[0]) or iscell(parts[0]):
        return datenum(datevec(*parts))
    if len(parts) == 1:
        table = as_numbers(parts[0])
        return datenum(*table.T) if table.shape[1] in (3, 6) else table.copy()
    year, month, day, hour, minute, second = map(as_numbers, (*parts, 0, 0, 0)[:6])
    count = (year - 1970) * 12 + np.maximum(month, 1) - 1
    is_date = np.isfinite(count)
    months = np.where(is_date, count, 0).astype(int).astype("datetime64[M]")
    whole = np.where(is_date, (months - _EPOCH).astype(float), count) + _EPOCH_NUMBER + day - 1
    return whole + (hour * 3600 + minute * 60 + second) / _DAY  # type: ignore[no-any-return]


def datevec(dates: Value, form: Value = None, pivot: Value = None, *, nargout: int = 1) -> Value:
    if ischar(dates) or iscell(dates):
        if not (is_absent(form) or ischar(form)) and as_int(form) >= len(_FORMS):
            form, pivot = None, form
        table = np.array([_parsed(row, form, pivot) for row in text_rows(dates)], float)
    else:
        is_date = np.isfinite(numbers := elements(dates))
        days, seconds = np.divmod(np.round(np.where(is_date, numbers, 0) * _DAY, 3), _DAY)
        moments = _EPOCH + (days - _EPOCH_NUMBER).astype(int)
        months = moments.astype("datetime64[M]")
        year, month = np.divmod(months.astype(int), 12)
        clock_parts = seconds // 3600, seconds // 60 % 60, np.round(seconds % 60, 3)
        table = np.column_stack(
            [year + 1970, month + 1, (moments - months).astype(int) + 1, *clock_parts]
        )
        table = np.where(is_date[:, None], table, np.nan)
    shape = (len(table), 1) if ischar(dates) else shape_of(dates)
    parts = (column.reshape(shape, order="F") for column in table.T)
    return table if nargout < 2 else first(nargout, *parts)


def _written(vector: Array, form: str) -> str:
    year, month, day, hour, minute = map(int, vector[:5])
    second, milliseconds = divmod(round(vector[5] * 1000), 1000)
    month_name = _MONTHS.split()[month - 1]
    day_name = _WEEK[as_int(weekday(datenum(year, month, day))) - 1]
    fields = {
        **{"m" * n: month_name[:letters] for n, letters in ((1, 1), (3, 3), (4, None))},
        **{"d" * n: day_name[:letters] for n, letters in ((1, 1), (3, 3), (4, None))},
        "yyyy": f"{year:04}",
        "yy": f"{year % 100:02}",
        "QQ": f"Q{(month + 2) // 3}",
        "mm": f"{month:02}",
        "dd": f"{day:02}",
        "HH": f"{(hour - 1) % 12 + 1:2}" if re.search("[AP]M", form) else f"{hour:02}",
        "MM": f"{minute:02}",
        "SS": f"{second:02}",
        "FFF": f"{milliseconds:03}",
        "PM": "AM" if hour < 12 else "PM",
        "%": "%",
    }
    return _filled(form, fields)


def datestr(dates: Value, form: Value = None) -> Value:
    is_serial = not (ischar(dates) or iscell(dates) or np.shape(dates)[1:] == (6,))
    numbers = as_numbers(dates if is_serial else datenum(dates))
    table = datevec(numbers)
    if is_absent(form) or (not ischar(form) and as_int(form) == -1):
        form = 16 if not np.floor(numbers).any() else int(not table[:, 3:].any())
    return stacked_text([_written(row, _form(form)) for row in table])


def addtodate(dates: Value, quantity: Value, unit: str) -> Value:
    """A day that the new month lacks becomes its last."""
    unit, start = choice(unit, "year", "month", *_SECONDS), as_numbers(dates)
    if unit in _SECONDS:
        return start + as_numbers(quantity) * _SECONDS[unit] / _DAY
    year, month, day = (part.reshape(start.shape, order="F") for part in datevec(start, nargout=3))
    years, month = np.divmod(month - 1 + as_numbers(quantity) * (12 if unit == "year" else 1), 12)
    day = np.minimum(day, eomday(year + years, month + 1))
    return datenum(year + years, month + 1, day) + start % 1


def clock_vector() -> Array:
    """MATLAB's `clock`."""
    return np.array([_as_vector(present())], float)


def now() -> Value:
    return datenum(clock_vector())[0, 0]


def date() -> Value:
    return _written(np.array(_as_vector(datetime.now())), _FORMS[1])


def etime(later: Value, earlier: Value) -> Value:
    a, b = as_numbers(later), as_numbers(earlier)
    return (datenum(a[:, :3]) - datenum(b[:, :3])) * _DAY + (a - b)[:, 3:] @ [[3600], [60], [1]]


def weekday(dates: Value, length: str = "short", *, nargout: int = 1) -> Value:
    days = (np.floor(datenum(dates) if ischar(dates) else as_numbers(dates)) - 2) % 7 + 1
    if nargout < 2:
        return days
    letters = 3 if choice(length, "short", "long") == "short" else None
    return days, stacked_text([_WEEK[int(day) - 1][:letters] for day in elements(days)])


def eomday(year: Value, month: Value) -> Value:
    return datenum(year, as_numbers(month) + 1, 1) - datenum(year, month, 1)
