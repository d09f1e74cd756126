"""One folder of a class: a set of work, or a live lesson. Only a set has an assignment."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from snapflake.classroom.classes.decisions import DECISIONS, DECISIONS_FILE, Decisions
from snapflake.classroom.classes.files import remembered, write_folder
from snapflake.classroom.classes.records import RECORD, RECORD_FILE, Record
from snapflake.classroom.homework.assignment import KEY_FILE, Assignment

LIVE = "live"


class Standing(NamedTuple):
    """How far a set has come."""

    sheets: int
    handed_in: int
    waiting: int  # answers that have no mark yet
    mean: float | None  # of the marks so far, from 0 to 1


@dataclass(frozen=True)
class Entry:
    """Each change replaces one file, so the folder is whole at every moment."""

    folder: Path

    @classmethod
    def write(
        cls,
        folder: Path,
        record: Record,
        assignment: Assignment | None = None,
        decisions: Decisions | None = None,
    ) -> "Entry":
        """Make a new one."""
        files = {KEY_FILE: assignment.as_text()} if assignment else {}
        files[RECORD_FILE] = RECORD.text(record)
        files[DECISIONS_FILE] = DECISIONS.text(decisions or Decisions())
        write_folder(folder, files)
        return cls(folder)

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def number(self) -> int:
        """Its place in the order in which the class's entries were made."""
        start = re.match(r"\d+", self.id)
        return int(start[0]) if start else 0

    @property
    def record(self) -> Record:
        return RECORD.read(self.folder / RECORD_FILE)

    @property
    def decisions(self) -> Decisions:
        return DECISIONS.read(self.folder / DECISIONS_FILE)

    @property
    def is_live(self) -> bool:
        return self.record.kind == LIVE

    @property
    def assignment(self) -> Assignment:
        """With the names that the pupils had when it was set."""
        return remembered(self.folder / KEY_FILE, Assignment.open)

    def change_record(self, changed: Callable[[Record], Record]) -> None:
        RECORD.change(self.folder / RECORD_FILE, changed)

    def change_decisions(self, changed: Callable[[Decisions], Decisions]) -> None:
        DECISIONS.change(self.folder / DECISIONS_FILE, changed)

    def points(self) -> dict[str, list[float | None]]:
        """The marks on each sheet that has any, by its code. None is a mark that waits."""
        decisions = self.decisions
        rows = {code: decisions.points(code, sheet) for code, sheet in self.record.sheets.items()}
        return {code: row for code, row in rows.items() if row is not None}

    def standing(self) -> Standing:
        rows = self.points()
        points = [each for row in rows.values() for each in row]
        given = [each for each in points if each is not None]
        waiting = 0 if self.is_live else len(points) - len(given)
        mean = sum(given) / len(given) if given else None
        return Standing(len(self.record.sheets), len(rows), waiting, mean)

    def damage(self) -> str:
        """Why it cannot be read, or ""."""
        try:
            RECORD.read(self.folder / RECORD_FILE)
            DECISIONS.read(self.folder / DECISIONS_FILE)
        except FileNotFoundError as error:
            return f"{error.filename} is missing."
        except (ValueError, OSError) as error:
            return str(error)
        return ""
