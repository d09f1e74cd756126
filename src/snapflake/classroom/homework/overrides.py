"""The teacher's own marks: a table that marking reads first, and only ever adds rows to."""

import io
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from snapflake._support.storage import write_atomically
from snapflake.classroom.homework.assignment import Assignment, Pupil
from snapflake.classroom.homework.forms import question_number
from snapflake.classroom.homework.marks import Mark, Override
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
Place = tuple[Pupil, int]


class Overrides:
    """A row that cannot be used is reported and kept. A file that cannot be read stops marking."""

    def __init__(self, folder: Path, assignment: Assignment, encoding: str | None = None) -> None:
        self.path, self.topics = folder / OURS, assignment.topics
        self.register = Register(assignment.tasks)
        self.marks: dict[Place, Override] = {}
        self.problems: list[str] = []
        self._listed: set[Place] = set()
        for path in filter(Path.exists, (folder / OURS, folder / THEIRS)):
            sheet = read_sheets(path, path.name, encoding)[0]
            header = find_header(sheet, COLUMNS)
            if sheet.warning:
                self.problems.append(f"{sheet.name}: {sheet.warning}")
            for row in header.below(sheet):
                try:
                    self._read(row, header)
                except ValueError as error:
                    self.problems.append(f"{sheet.name}, line {row.line}: {error}. Not used.")

    def list_waiting(self, waiting: Iterable[Mark]) -> None:
        """Give each answer that waits for the teacher a row, below all that is there already."""
        new = [mark for mark in waiting if (mark.pupil, mark.number) not in self._listed]
        if not self.path.exists():
            write_atomically(self.path, xlsx_bytes({"Overrides": [HEADINGS, *map(_cells, new)]}))
        elif new:
            self._append(new)

    def _read(self, row: Row, header: Header) -> None:
        cells = header.pick(row)
        is_blank = not (cells["question"] or cells["mark"])
        if is_blank or row.cells == header.row.cells or is_total(row):
            return
        pupil = self.register.find(cells.get("code", ""), cells.get("name", ""))
        number = question_number(cells["question"], self.topics)
        if not number or number > len(self.topics):
            raise ValueError(f"this homework has no question “{cells['question']}”")
        if len(row.cells) > len(header.row.cells) and row.cells[-1].isdecimal():
            raise ValueError(
                "it has more cells than the header, so a comma may have split the mark"
            )
        self._listed.add((pupil, number))
        if cells["mark"]:
            given = Override(
                _points(cells["mark"]), cells.get("comment", ""), cells.get("answer", "")
            )
            if self.marks.setdefault((pupil, number), given).mark != given.mark:
                raise ValueError(f"an earlier row gives {pupil} another mark for Q{number}")

    def _append(self, new: list[Mark]) -> None:
        """Through openpyxl, so that the teacher's other cells and formats stay as they are."""
        from openpyxl import load_workbook

        places = find_header(read_sheets(self.path)[0], COLUMNS).places
        book = load_workbook(self.path)
        sheet = next(each for each in book.worksheets if each.sheet_state == "visible")
        for line, mark in enumerate(new, sheet.max_row + 1):
            for heading, value in zip(HEADINGS, _cells(mark), strict=True):
                if heading in places:
                    put_cell(sheet, line, places[heading] + 1, value)
        draft = io.BytesIO()
        book.save(draft)
        write_atomically(self.path, draft.getvalue())


def _cells(mark: Mark) -> tuple[Cell, ...]:
    expected = mark.task.key or mark.task.solution
    return mark.pupil.code, mark.pupil.name, f"Q{mark.number}", mark.typed, None, "", expected


def _points(typed: str) -> float:
    """0, 1, or a share such as 0.5, 0,5 or 1/2."""
    with suppress(Unreadable):
        for reading, *others in readings(typed):
            if not others and 0 <= reading.value <= 1:
                return float(reading.value)
    raise ValueError(f"the mark “{typed}” is not a number from 0 to 1")
