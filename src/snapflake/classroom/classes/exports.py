"""A class's marks in the forms that Canvas and Moodle import, and as a plain workbook."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from snapflake._support.wording import decimals
from snapflake.classroom.classes.entries import Entry
from snapflake.classroom.classes.roll import Enrolled
from snapflake.classroom.sheets import xlsx_bytes
from snapflake.classroom.sheets.writing import Cell

CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID")
MOODLE_IDS = ("ID number", "Username", "Email address")
FORMULA = re.compile(r"\s*[=+@-].")


def totals(entry: Entry) -> dict[str, float]:
    """By a pupil's code in the class. Whoever has a mark that waits has no total yet."""
    sheets = entry.record().sheets.values()
    return {sheet.pupil: sheet.total for sheet in sheets if sheet.total is not None}


def for_canvas(pupils: Sequence[Enrolled], entries: Sequence[Entry]) -> bytes:
    """Canvas knows its columns by their order, and Section must come just before the marks."""
    ids, columns = [*CANVAS_IDS, "Section"], list(map(totals, entries))
    rows = [
        ["Student", *ids, *(_not_an_id(entry.about.title) for entry in entries)],
        ["Points Possible", *[""] * len(ids), *(str(entry.about.size) for entry in entries)],
    ]
    for pupil in pupils:
        marks = (_number(column.get(pupil.code)) for column in columns)
        rows.append([pupil.called, *(pupil.ids.get(key, "") for key in ids), *marks])
    return _for_a_program(rows)


def unknown_to_canvas(pupils: Sequence[Enrolled]) -> list[Enrolled]:
    """Who has none of its ids, so that Canvas must go by their name."""
    return [pupil for pupil in pupils if not any(map(pupil.ids.get, CANVAS_IDS))]


def for_moodle(pupils: Sequence[Enrolled], entries: Sequence[Entry]) -> bytes:
    """A row that names no user would stop the whole import, so it is left out. "-" is no mark."""
    key, columns = moodle_id(pupils), list(map(totals, entries))
    known = [pupil for pupil in pupils if _id_of(pupil, key)]
    if not known:
        raise ValueError(
            "Moodle needs each pupil's ID number, username or e-mail address. Under Pupils, add "
            "the list that Moodle exports."
        )
    rows = [[key, "Name", *map(_with_its_size, entries)]]
    for pupil in known:
        marks = (_number(column.get(pupil.code)) or "-" for column in columns)
        rows.append([_id_of(pupil, key), pupil.called, *marks])
    return _for_a_program(rows)


def moodle_id(pupils: Sequence[Enrolled]) -> str:
    """The one of MOODLE_IDS that most of the pupils have."""
    return max(MOODLE_IDS, key=lambda key: sum(bool(_id_of(pupil, key)) for pupil in pupils))


def unknown_to_moodle(pupils: Sequence[Enrolled]) -> list[Enrolled]:
    key = moodle_id(pupils)
    return [pupil for pupil in pupils if not _id_of(pupil, key)]


def workbook(pupils: Sequence[Enrolled], entries: Sequence[Entry]) -> bytes:
    """A row for each pupil, and a column for each set."""
    columns = list(map(totals, entries))
    rows: list[list[Cell]] = [["code", "name", *map(_with_its_size, entries)]]
    for pupil in pupils:
        marks = (_number(column.get(pupil.code)) for column in columns)
        rows.append([pupil.code, pupil.name, *(float(mark) if mark else None for mark in marks)])
    return xlsx_bytes({"Marks": rows})


def _id_of(pupil: Enrolled, key: str) -> str:
    return pupil.email if key == "Email address" else pupil.ids.get(key, "")


def _with_its_size(entry: Entry) -> str:
    return f"{entry.about.title} (out of {entry.about.size})"


def _not_an_id(title: str) -> str:
    """Canvas would take "Week (3)" for its own assignment number 3."""
    return re.sub(r"\((\d+)\)$", r"[\1]", title)


def _number(points: float | None) -> str:
    return "" if points is None else decimals(points, 2).rstrip("0").rstrip(".")


def _for_a_program(rows: Iterable[Sequence[str]]) -> bytes:
    """An id such as 007 must arrive as it is, so only a would-be formula gets an apostrophe."""
    text = io.StringIO()
    safe = ([f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text).writerows(safe)
    return text.getvalue().encode("utf-8", "replace")
