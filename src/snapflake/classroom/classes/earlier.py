"""Adds to a class a homework folder that `snapflake homework` wrote, in any release."""

from collections import defaultdict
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
from snapflake.classroom.homework.assignment import KEY_FILE, Pupil
from snapflake.classroom.homework.decisions import Decisions
from snapflake.classroom.homework.hand_ins import HandIn, Reader
from snapflake.classroom.homework.inbox import Taken, read_folder
from snapflake.classroom.homework.marking import TYPED_IN, Marking
from snapflake.classroom.homework.register import Member
from snapflake.classroom.homework.setting import TEACHER_ONLY
from snapflake.classroom.sheets import Asker
from snapflake.classroom.sheets.archive import Archive, is_archive, is_clutter, make_room
from snapflake.classroom.sheets.limits import Allowance

Files = Mapping[str, bytes]  # by their paths, with slashes


class EarlierHomework:
    """A folder's files, or a zip of them, read as `snapflake mark` reads them."""

    def __init__(self, files: Files) -> None:
        with _laid_out(files) as key:
            source = key.parent.parent if key.parent.name == TEACHER_ONLY else key.parent
            marking = Marking(key, source)
            self.assignment, self.marks = marking.assignment, marking.marks
            self._replies = marking.decisions.replies
            reader = Reader(self.assignment, Asker(self._replies), None, Taken(key.parent).read())
            read_folder(reader, source, key)
        papers = {each.id: p for p, own in marking.collection.own.items() for each in own}
        self._hand_ins = [_as_if_typed_in(each, papers.get(each.id)) for each in reader.hand_ins]
        unread = (
            f"{doubt.question} Drop it under Take in." for doubt in reader.asker.open.values()
        )
        self.notes = [*self.marks.problems, *unread]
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
            Taken(draft).change(add=self._hand_ins)
            self._copy_decisions(Decisions(draft))
        return entry

    def _is(self, entry: Entry) -> bool:
        is_alike = entry.about.title.startswith(self.assignment.title) and not entry.about.is_live
        return is_alike and entry.marking().assignment.id == self.assignment.id

    def _copy_decisions(self, decisions: Decisions) -> None:
        decisions.reply(self._replies)
        answers = defaultdict(list)
        for mark in self.marks.everything:
            if given := mark.override:
                seen = mark.typed if given.answer is None else given.answer
                answers[given.mark, given.comment].append((mark.place, seen))
        for (points, comment), own in answers.items():
            decisions.add(dict(own), points, comment, in_sheet={})


def _as_if_typed_in(hand_in: HandIn, owner: Pupil | None) -> HandIn:
    """A row of the table of answers from paper becomes a row of the desk's grid."""
    if not (hand_in.is_from_paper and owner):
        return hand_in
    return HandIn(TYPED_IN, hand_in.answers, owner.code, is_from_paper=True)


@contextmanager
def _laid_out(files: Files) -> Iterator[Path]:
    """The files in a folder that lasts while it is read. Gives the key among them."""
    if len(files) == 1 and is_archive(content := next(iter(files.values()))):
        files = Archive(content, next(iter(files)))
        make_room(files, Allowance())
    with TemporaryDirectory() as scratch:
        for name, content in files.items():
            parts = [part for part in PurePosixPath(name).parts if _is_plain(part)]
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
