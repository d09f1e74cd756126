"""One folder of a class: a set of work, or a live lesson.

A set's folder is one that `Marking` works in, just as it does for `snapflake mark`. Its record is
only a summary of that, and is made again whenever the hand-ins or the decisions have changed.
"""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from snapflake._support.storage import write_atomically
from snapflake.classroom.classes.files import remembered, stamp_of
from snapflake.classroom.classes.records import RECORD, RECORD_FILE, Record
from snapflake.classroom.classes.roll import CLASS_FILE, ROLL, Enrolled
from snapflake.classroom.homework.assignment import KEY_FILE, Assignment, Pupil
from snapflake.classroom.homework.decisions import DECISIONS_FILE
from snapflake.classroom.homework.inbox import TAKEN_FILE
from snapflake.classroom.homework.marking import Marking
from snapflake.classroom.homework.overrides import OURS, THEIRS
from snapflake.classroom.homework.register import Member

MARKED_FROM = (TAKEN_FILE, DECISIONS_FILE, OURS, THEIRS)
ENTRY_FILES = (RECORD_FILE, KEY_FILE, *MARKED_FROM)
SETS_KEPT_OPEN = 4


@dataclass
class Opened:
    """A set that has been marked, and what its files and its pupils were like then."""

    marking: Marking | None = None
    state: object = None


@dataclass(frozen=True)
class Entry:
    """Each change replaces one file, so the folder is whole at every moment."""

    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def number(self) -> int:
        """Its place in the order in which the class's sets were made."""
        start = re.match(r"\d+", self.id)
        return int(start[0]) if start else 0

    @property
    def about(self) -> Record:
        """The record as it was last saved, which is quick, and right in all but its marks."""
        return RECORD.read(self.folder / RECORD_FILE)

    def record(self) -> Record:
        """The record with the marks as they are now."""
        if not self.about.is_live and self.about.marked_from != checksum_of_marks(self.folder):
            self._record(self.marking())
        return self.about

    def change_record(self, changed: Callable[[Record], Record]) -> None:
        RECORD.change(self.folder / RECORD_FILE, changed)

    def pupils(self) -> dict[str, Enrolled]:
        """Whose each sheet is, by the code on it."""
        roll = ROLL.read(self.folder.parent / CLASS_FILE)
        return {code: roll.pupil(sheet.pupil) for code, sheet in self.about.sheets.items()}

    def marking(self) -> Marking:
        """The set's hand-ins and marks, to be read. To change them, use `changing`."""
        opened = _opened(self.folder)
        if opened.marking is None or opened.state != self._state():
            opened.marking = self._marked_afresh()
            opened.state = self._state()
            self._record(opened.marking)  # a newer marker may judge otherwise
        return opened.marking

    @contextmanager
    def changing(self) -> Iterator[Marking]:
        """What is done inside needs no second marking afterwards."""
        yield self.marking()
        _opened(self.folder).state = self._state()

    def replace_key(self, assignment: Assignment) -> None:
        write_atomically(self.folder / KEY_FILE, assignment.as_text())

    def damage(self) -> str:
        """Why it cannot be read, or ""."""
        try:
            if not self.record().is_live:
                (self.folder / KEY_FILE).stat()
        except FileNotFoundError as error:
            return f"{error.filename} is missing."
        except (ValueError, OSError) as error:
            return str(error)
        return ""

    def _state(self) -> object:
        return [stamp_of(self.folder / name) for name in (KEY_FILE, *MARKED_FROM)], self.pupils()

    def _marked_afresh(self) -> Marking:
        """The key follows the roll and the record, which say who has a sheet and their names."""
        pupils = self.pupils()
        members = [Member(each.name, code, each.email, each.ids) for code, each in pupils.items()]
        marking = Marking(self.folder / KEY_FILE, members=members)
        old = marking.assignment
        names = {p: Pupil(p.code, pupils[p.code].name) for p in old.tasks if p.code in pupils}
        if list(names.values()) != list(old.tasks):
            renamed = [pupil for pupil, new in names.items() if new != pupil]
            signed = ((p, each) for p in renamed for each in marking.collection.own.get(p, []))
            marking.decisions.reply({each.id: p.code for p, each in signed if each.table})
            self.replace_key(old.only(names))
            marking.refresh()
        return marking

    def _record(self, marking: Marking) -> None:
        fresh = self.about.with_marks(marking.marks, checksum_of_marks(self.folder))
        if fresh != self.about:
            self.change_record(lambda _: fresh)


def checksum_of_marks(folder: Path) -> str:
    """It changes whenever a set's marks may have."""
    paths = filter(Path.exists, (folder / name for name in MARKED_FROM))
    return " ".join(remembered(path, _checksum) for path in paths)


def _checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


@lru_cache(maxsize=SETS_KEPT_OPEN)
def _opened(folder: Path) -> Opened:
    return Opened()
