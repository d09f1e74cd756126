"""The teacher's own marks: a table that marking reads first, and keeps up to date."""

import io
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from snapflake.classroom.homework.assignment import Assignment, Topic
from snapflake.classroom.homework.forms import question_number
from snapflake.classroom.homework.marks import Mark, Override, Place, bare
from snapflake.classroom.homework.register import CODE, Register, is_total
from snapflake.classroom.sheets import Column, Header, Row, columns, find_header, read_sheets
from snapflake.classroom.sheets.writing import Cell, put_cell, xlsx_bytes
from snapflake.exercises.answers.arithmetic import Unreadable
from snapflake.exercises.answers.typed import readings

OURS, THEIRS = "overrides.xlsx", "overrides.csv"  # both are read; only the first is written
HEADINGS = ("code", "name", "question", "answer", "mark", "comment", "expected")
COLUMNS = (
    CODE,
    columns.NAME,
    Column("question", ("fråga", "uppgift"), exactly=("q",)),
    Column("mark", ("score", "points", "poäng"), exactly=("marks",)),
    Column("answer", ("svar",), unless=("right", "expected"), required=False),
    Column("comment", ("comments", "kommentar"), required=False),
    Column("expected", required=False),
)


class Overrides:
    """A row that cannot be used is reported and kept. A file that cannot be read stops marking."""

    def __init__(self, folder: Path, assignment: Assignment, encoding: str | None = None) -> None:
        self.path, self.topics = folder / OURS, assignment.topics
        self.register = Register(assignment.tasks)
        self.marks: dict[Place, Override] = {}
        self.problems: list[str] = []
        self._listed: set[Place] = set()
        self._unmarked: dict[int, tuple[Place, str | None]] = {}  # by line, with the answer shown
        self._untouched: set[int] = set()
        for path in filter(Path.exists, (folder / OURS, folder / THEIRS)):
            sheet = read_sheets(path, path.name, encoding)[0]
            header = find_header(sheet, COLUMNS)
            for row in header.below(sheet):
                try:
                    self._read(row, header, is_ours=path == self.path)
                except ValueError as error:
                    self.problems.append(f"{sheet.name}, line {row.line}: {error}. Not used.")

    def listing(self, waiting: Iterable[Mark]) -> bytes | None:
        """The workbook with a row for each waiting answer, or None if it is right as it stands.

        A row that needs no decision any more goes, unless the teacher has written in it.
        """
        wanted = {mark.place: mark for mark in waiting}
        if not self.path.exists():
            return xlsx_bytes({"Overrides": [HEADINGS, *map(_cells, wanted.values())]})
        new = [mark for place, mark in wanted.items() if place not in self._listed]
        stale = {line for line in self._untouched if self._unmarked[line][0] not in wanted}
        is_outdated = any(
            place in wanted and shown is not None and bare(shown) != bare(wanted[place].typed)
            for place, shown in self._unmarked.values()
        )
        return self._edited(wanted, stale, new) if new or stale or is_outdated else None

    def _read(self, row: Row, header: Header, is_ours: bool) -> None:
        cells = header.pick(row)
        is_blank = not (cells["question"] or cells["mark"])
        if is_blank or row.cells == header.row.cells or is_total(row):
            return
        pupil = self.register.find(cells.get("code", ""), cells.get("name", ""))
        number = read_number(cells["question"], self.topics)
        if len(row.cells) > len(header.row.cells) and row.cells[-1].isdecimal():
            raise ValueError(
                "it has more cells than the header, so a comma may have split the mark"
            )
        self._listed.add((pupil, number))
        if cells["mark"]:
            seen = cells.get("answer") or None
            given = Override(read_points(cells["mark"]), cells.get("comment", ""), seen)
            if self.marks.setdefault((pupil, number), given).mark != given.mark:
                raise ValueError(f"an earlier row gives {pupil} another mark for Q{number}")
        elif is_ours:
            self._unmarked[row.line] = (pupil, number), cells.get("answer")
            if _is_untouched(row, header):
                self._untouched.add(row.line)

    def _edited(self, waiting: dict[Place, Mark], stale: set[int], new: list[Mark]) -> bytes:
        """Through openpyxl, so that the teacher's other cells and formats stay as they are."""
        from openpyxl import load_workbook
        from openpyxl.utils import get_column_letter

        [read, *_] = read_sheets(self.path)
        header = find_header(read, COLUMNS)
        book = load_workbook(self.path)
        visible = (each for each in book.worksheets if each.sheet_state == "visible")
        sheet = book[read.tab] if read.tab else next(filter(_has_values, visible))
        for line, (place, _) in self._unmarked.items():
            if place in waiting:
                _fill(sheet, line, header, waiting[place], only=("answer", "expected"))
        for line in stale:
            for cell in sheet[line]:
                cell.value = None
        staying = [row.line for row in header.below(read) if row.line not in stale]
        last_column = get_column_letter(sheet.max_column)
        for line, old in enumerate(staying, header.row.line + 1):
            sheet.move_range(f"A{old}:{last_column}{old}", rows=line - old, translate=True)
        for line, mark in enumerate(new, header.row.line + 1 + len(staying)):
            _fill(sheet, line, header, mark, only=HEADINGS)
            sheet.row_dimensions[line].hidden = False
        draft = io.BytesIO()
        book.save(draft)
        return draft.getvalue()


def _has_values(sheet: Any) -> bool:
    return any(value is not None for row in sheet.values for value in row)


def _fill(sheet: Any, line: int, header: Header, mark: Mark, only: Sequence[str]) -> None:
    for heading, value in zip(HEADINGS, _cells(mark), strict=True):
        if heading in only and heading in header.places:
            put_cell(sheet, line, header.places[heading] + 1, value)


def _is_untouched(row: Row, header: Header) -> bool:
    """Has the teacher written nothing in the row, not even a note?"""
    ours = {place for key, place in header.places.items() if key not in ("mark", "comment")}
    return not any(cell for place, cell in enumerate(row.cells) if place not in ours)


def _cells(mark: Mark) -> tuple[Cell, ...]:
    expected = mark.task.key or mark.task.solution
    return mark.pupil.code, mark.pupil.name, f"Q{mark.number}", mark.typed, None, "", expected


def read_number(typed: str, topics: Sequence[Topic]) -> int:
    """The number of a question that is given as 2, as Q2, or by its title."""
    number = question_number(typed, topics)
    if not number or number > len(topics):
        raise ValueError(f"this homework has no question “{typed}”")
    return number


def read_points(typed: str) -> float:
    """0, 1, or a share such as 0.5, 0,5 or 1/2."""
    with suppress(Unreadable):
        for reading, *others in readings(typed):
            if not others and 0 <= reading.value <= 1:
                return float(reading.value)
    raise ValueError(f"the mark “{typed}” is not a number from 0 to 1")
