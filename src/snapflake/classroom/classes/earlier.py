"""Adds to a class a homework folder that `snapflake homework` wrote, in any release."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from snapflake._support.storage import write_atomically
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.dealing import empty_record, free_title
from snapflake.classroom.classes.entries import Entry
from snapflake.classroom.classes.files import new_folder
from snapflake.classroom.classes.records import RECORD, RECORD_FILE
from snapflake.classroom.homework.assignment import KEY_FILE
from snapflake.classroom.homework.inbox import Inbox
from snapflake.classroom.homework.keeping import SetFiles
from snapflake.classroom.homework.marking import Marking
from snapflake.classroom.homework.register import Member
from snapflake.classroom.homework.setting import TEACHER_ONLY
from snapflake.classroom.sheets import Asker
from snapflake.classroom.sheets.archive import Archive, is_archive, is_clutter, make_room
from snapflake.classroom.sheets.limits import JSON_VALUES, Allowance, values_in

Files = Mapping[str, bytes]  # by their paths, with slashes


class EarlierHomework:
    """A folder's files, or a zip of them, read as `snapflake mark` reads them."""

    def __init__(self, files: Files, spellings: Mapping[str, str] | None = None) -> None:
        asker = Asker(spellings or {})
        with _laid_out(files) as key:
            source = key.parent.parent if key.parent.name == TEACHER_ONLY else key.parent
            marking = Marking(key, source, spelling=asker)
        self.spellings = list(asker.assumed.values())
        self.assignment, self.marks = marking.assignment, marking.marks
        self._inbox, self._decisions = _as_if_dropped(marking), marking.decisions
        unread = (doubt for doubt in marking.marks.doubts if doubt.id in marking.unread)
        self.notes = [*self.marks.notes, *(f"{d.question} Drop it under Take in." for d in unread)]
        self.members = [Member(pupil.name, pupil.code) for pupil in self.assignment.tasks]

    def add_to(self, school_class: SchoolClass, known: Sequence[str]) -> Entry:
        """`known` has each pupil's code in the class, or "" for one who is to join it."""
        for entry in school_class.entries():
            if self._is(entry):
                raise ValueError(f"This class has that homework already: {entry.about.title}.")
        codes = school_class.roll.codes_for(self.members, known)
        as_listed = [Member("") if code else m for m, code in zip(self.members, known, strict=True)]
        left = {pupil.code for pupil in school_class.roll.pupils if pupil.has_left}
        school_class.change_roll(lambda roll: roll.joined_by(as_listed, known).with_leavers(left))
        own = {member.code: code for member, code in zip(self.members, codes, strict=True)}
        title = free_title(school_class, self.assignment.title)
        record = replace(empty_record(self.assignment, own), title=title)
        entry = Entry(school_class.new_place(title))
        with new_folder(entry.folder) as draft:
            write_atomically(draft / RECORD_FILE, RECORD.text(record))
            write_atomically(draft / KEY_FILE, self.assignment.as_text())
            SetFiles(draft / KEY_FILE).write_inbox(self._inbox)
            SetFiles(draft / KEY_FILE).write_decisions(self._decisions)
        return entry

    def _is(self, entry: Entry) -> bool:
        is_alike = entry.about.title.startswith(self.assignment.title) and not entry.about.is_live
        return is_alike and entry.marking().assignment.id == self.assignment.id


def _as_if_dropped(marking: Marking) -> Inbox:
    """The folder's files can be removed one by one, and its answers from paper are in the grid."""
    inbox = marking.inbox.changed(lambda each: replace(each, is_from_folder=False))
    for pupil, own in marking.collection.own.items():
        papers = [each for each in own if each.is_from_paper]
        if len(papers) == 1 and (paper := papers[0]).table:
            others = replace(inbox, hand_ins=tuple(e for e in inbox.hand_ins if e.id != paper.id))
            inbox = others.with_row(pupil.code, paper.boxes)
    return inbox


@contextmanager
def _laid_out(files: Files) -> Iterator[Path]:
    """The files in a folder that lasts while it is read. Gives the key among them."""
    if len(files) == 1 and is_archive(content := next(iter(files.values()))):
        files = Archive(content, next(iter(files)))
        make_room(files, Allowance())
    with TemporaryDirectory() as scratch:
        for name, content in files.items():
            parts = [part for part in PurePosixPath(name).parts if _is_plain(part)]
            if name.endswith(".json"):
                JSON_VALUES.check(values_in(content), name)
            if parts and not is_clutter(name):
                Path(scratch, *parts).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, *parts).write_bytes(content)
        keys = list(Path(scratch).rglob(KEY_FILE))
        if len(keys) != 1:
            found = f"{len(keys)} sets of homework" if keys else f"no {KEY_FILE}"
            raise ValueError(
                f"That holds {found}. Choose one homework's own folder: the one that has "
                f"{TEACHER_ONLY} and handed-in in it."
            )
        try:
            yield keys[0]
        except ValueError as error:
            raise ValueError(str(error).replace(scratch, "…")) from None


def _is_plain(part: str) -> bool:
    """Not a step that could lead out of the folder, on any system."""
    return part != ".." and not any(sign in part for sign in "/\\:")
