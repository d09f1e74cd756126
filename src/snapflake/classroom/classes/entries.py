"""One folder of a class: a set of work, or a live lesson.

A set's folder is one that `Marking` works in, just as it does for `snapflake mark`. The marks in
its record only save time, and are worked out again whenever one of the set's files has changed.
"""

import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from snapflake._support.storage import write_atomically
from snapflake.classroom.classes.files import FILES_REMEMBERED
from snapflake.classroom.classes.records import RECORD, RECORD_FILE, Record
from snapflake.classroom.classes.roll import CLASS_FILE, ROLL, Enrolled
from snapflake.classroom.homework.assignment import KEY_FILE, Assignment, Pupil
from snapflake.classroom.homework.keeping import DECISIONS_FILE, HAND_INS_FILE, Damaged, SetFiles
from snapflake.classroom.homework.marking import Marking
from snapflake.classroom.homework.register import Member

SETS_KEPT_OPEN = 4
CAN_BE_GIVEN_UP = (HAND_INS_FILE, DECISIONS_FILE)  # the set can go on without one of these


@dataclass
class Opened:
    """A set that has been marked, and who its pupils were then."""

    marking: Marking | None = None
    pupils: object = None


@dataclass(frozen=True)
class Entry:
    """It can be read on a disk that is full or read-only. If it is damaged, it gives no marks."""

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
    def files(self) -> SetFiles:
        return SetFiles(self.folder / KEY_FILE)

    @property
    def about(self) -> Record:
        """The record as it was last saved, which is quick, and right in all but its marks."""
        return RECORD.read(self.folder / RECORD_FILE)

    @property
    def title(self) -> str:
        """If its record cannot be read, this is its folder's name."""
        try:
            return self.about.title
        except (ValueError, OSError):
            return self.id

    def record(self) -> Record:
        """The record with the marks as they are now."""
        if self.about.is_live:
            return self.about
        self._require_nothing_lost()
        checksums = self.files.checksums()
        for known in (self.about, *_unsaved(self.folder)):
            if known.marked_from == self._sources(checksums, known.doubts):
                return known
        return self._record(self.marking())

    def change_record(self, changed: Callable[[Record], Record]) -> None:
        RECORD.change(self.folder / RECORD_FILE, changed)

    def pupils(self) -> dict[str, Enrolled]:
        """Whose each sheet is, by the code on it."""
        roll = ROLL.read(self.folder.parent / CLASS_FILE)
        return {code: roll.pupil(sheet.pupil) for code, sheet in self.about.sheets.items()}

    def marking(self) -> Marking:
        """The set's hand-ins, decisions and marks, as they are now."""
        self._require_nothing_lost()
        opened, pupils = _opened(self.folder), self.pupils()
        if opened.marking is None or opened.pupils != pupils:
            opened.marking, opened.pupils = self._marked_afresh(pupils), pupils
            self._record(opened.marking)  # a newer marker may judge otherwise
        opened.marking.catch_up()
        if _names_in(opened.marking.marked_from) - _names_in(self.about.marked_from):
            self._record(opened.marking)  # so that the new file would be missed
        return opened.marking

    def replace_key(self, assignment: Assignment) -> None:
        write_atomically(self.files.key, assignment.as_text())

    def damage(self, is_opened: bool = False) -> ValueError | OSError | None:
        """Why its marks cannot be read or, if it `is_opened`, its answers."""
        try:
            self.pupils()
            if is_opened and not self.about.is_live:
                self.marking()
            else:
                self.record()
        except FileNotFoundError as error:
            return ValueError(f"{error.filename} is missing.")
        except (ValueError, OSError) as error:
            return error
        return None

    def go_on_without(self, path: Path) -> None:
        """Give up a damaged file of hand-ins or decisions, and what it held."""
        path.unlink(missing_ok=True)
        self.change_record(lambda record: replace(record, marked_from=""))

    def _require_nothing_lost(self) -> None:
        for name in _names_in(self.about.marked_from).intersection(CAN_BE_GIVEN_UP):
            if not (self.folder / name).exists():
                self.files.require_none_set_aside()
                raise Damaged(self.folder / name, f"{self.folder / name} is missing.")

    def _marked_afresh(self, pupils: dict[str, Enrolled]) -> Marking:
        """The key follows the roll and the record, which say who has a sheet and their names."""
        members = [Member(each.name, code, each.email, each.ids) for code, each in pupils.items()]
        marking = Marking(self.files.key, members=members)
        with suppress(OSError):
            marking.save()  # whom each hand-in points to, by the names that it knew
            with self.files.lock():
                marking.catch_up()
                old = marking.assignment
                new = {p: Pupil(p.code, pupils[p.code].name) for p in old.tasks if p.code in pupils}
                if list(new.values()) != list(old.tasks):
                    self.replace_key(old.only(new))
        marking.catch_up()
        return marking

    def _record(self, marking: Marking) -> Record:
        sources = self._sources(marking.marked_from, len(marking.marks.doubts))
        fresh = self.about.with_marks(marking.marks, sources)
        _unsaved(self.folder).clear()
        if fresh != self.about:
            try:
                self.change_record(lambda record: record.with_marks(marking.marks, sources))
            except OSError:
                _unsaved(self.folder).append(fresh)
        return fresh

    def _sources(self, checksums: str, doubts: int) -> str:
        """A new class list may show whose a held hand-in is."""
        if not doubts:
            return checksums
        return f"{checksums} {zlib.crc32((self.folder.parent / CLASS_FILE).read_bytes()):08x}"


def _names_in(checksums: str) -> set[str]:
    return {each.partition(":")[0] for each in checksums.split()}


@lru_cache(maxsize=SETS_KEPT_OPEN)
def _opened(folder: Path) -> Opened:
    return Opened()


@lru_cache(maxsize=FILES_REMEMBERED)
def _unsaved(folder: Path) -> list[Record]:
    """The record that the disk would not take, if there is one."""
    return []
