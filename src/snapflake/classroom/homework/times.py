"""When a hand-in was made, as forms and platforms write it, and which of two came first."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, timezone
from itertools import product

from snapflake.classroom.sheets import plain

MONTHS = ("jan", "feb", "mar", "apr", "ma[yj]", "jun", "jul", "aug", "sep", "o[ck]t", "nov", "dec")
CLOCK = re.compile(
    r"(?<=[\st])(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d(?:\.\d+)?))?(?![\d.])"
    r"\s*(?P<half>[apfe]\.?m\b\.?)?\s*(?P<zone>[a-z]+)?\s*(?P<ahead>[+-]\d\d?)?:?(?P<more>\d\d)?"
)
HOURS_AHEAD = {
    **{"z": 0, "utc": 0, "gmt": 0, "wet": 0, "bst": 1, "west": 1, "cet": 1, "cest": 2, "eet": 2},
    **{"eest": 3, "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8},
    **{"pdt": -7, "acst": 9.5, "acdt": 10.5, "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13},
}
ORDERS = ("dmy", "mdy", "ymd")
SERIAL, DAY_ZERO = re.compile(r"[4-6]\d{4}(?:[.,]\d+)?"), datetime(1899, 12, 30)  # a spreadsheet's
WIDEST_ZONE = timedelta(hours=14)

Times = Sequence[str]  # in ISO form, what one cell could mean


def read_times(column: Sequence[str]) -> list[Times]:
    """What each cell could mean. One row's 14/01 shows that all the rows have the day first.

    >>> read_times(["02/01/2027 5:20 PM", "14/01/2027 08:15 GMT+1", "soon"])
    [['2027-01-02T17:20:00'], ['2027-01-14T08:15:00+01:00'], []]
    >>> read_times(["02/01/2027"])
    [['2027-01-02', '2027-02-01']]
    """
    readings = [[_read(cell[:100], order) for cell in column] for order in ORDERS]
    most = max(sum(map(bool, reading)) for reading in readings)
    best = dict.fromkeys(tuple(each) for each in readings if sum(map(bool, each)) == most)
    return [list(filter(None, meanings)) for meanings in zip(*best, strict=True)]


def is_before(one: Times, other: Times, are_in_one_table: bool) -> bool:
    """Is the first earlier, however the two are read? A table is read one way throughout."""
    in_step = are_in_one_table and len(one) == len(other)
    pairs = list(zip(one, other, strict=True) if in_step else product(one, other))
    return bool(pairs) and all(_is_before(*pair) for pair in pairs)


def _is_before(one: str, other: str) -> bool:
    first, second = datetime.fromisoformat(one), datetime.fromisoformat(other)
    if "T" not in one:  # it may have been at any time on that day
        first = datetime.combine(first, time.max)
    if bool(first.tzinfo) == bool(second.tzinfo):
        return first < second
    return _as_utc(second) - _as_utc(first) > WIDEST_ZONE


def _as_utc(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None) - (moment.utcoffset() or timedelta())


def _read(cell: str, order: str) -> str:
    text = cell.lower().replace("−", "-")
    if SERIAL.fullmatch(text):
        return (DAY_ZERO + timedelta(days=float(text.replace(",", ".")))).isoformat()
    clock = CLOCK.search(text)
    try:
        day = _day(text[: clock.start()] if clock else text, order)
        return (_at(day, clock) if clock else day).isoformat()
    except (ValueError, OverflowError):
        return ""


def _day(text: str, order: str) -> date:
    numbers = re.findall(r"\d+", text)
    named = [str(n) for n, month in enumerate(MONTHS, 1) if re.search(rf"\b{month}", plain(text))]
    if named:
        numbers, order = [*named, *numbers], "mdy"
    elif numbers and len(numbers[0]) == 4:
        order = "ymd"
    elif order == "ymd" and "-" not in text:
        raise ValueError("a short year comes first only before a hyphen")
    parts = dict(zip(order, map(int, numbers), strict=True))
    year = parts["y"] + 2000 if parts["y"] < 100 else parts["y"]
    if not 1970 <= year < 2200:
        raise ValueError("no homework is handed in then")
    return date(year, parts["m"], parts["d"])


def _at(day: date, clock: re.Match[str]) -> datetime:
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"][0] in "pe" else 0)  # p.m. is e.m. in Swedish
    start = datetime.combine(day, time(hour, int(clock["minute"])), _zone(clock))
    return start + timedelta(seconds=float(clock["second"] or 0))


def _zone(clock: re.Match[str]) -> timezone | None:
    if clock["ahead"]:
        ahead = timedelta(hours=abs(int(clock["ahead"])), minutes=int(clock["more"] or 0))
        return timezone(-ahead if clock["ahead"].startswith("-") else ahead)
    if not clock["zone"]:
        return None
    if clock["zone"] not in HOURS_AHEAD:
        raise ValueError("it is in a zone that we do not know")
    return timezone(timedelta(hours=HOURS_AHEAD[clock["zone"]]))
