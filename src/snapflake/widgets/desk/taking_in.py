"""Answers come in as files, or are typed from paper."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from snapflake._support.wording import counted
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.entries import Entry
from snapflake.classroom.classes.review import repeat_decisions
from snapflake.classroom.homework.assignment import Pupil
from snapflake.classroom.homework.hand_ins import HandIn
from snapflake.classroom.homework.marking import Marking
from snapflake.classroom.homework.overrides import read_points
from snapflake.classroom.sheets import Doubt
from snapflake.widgets.core.actions import action
from snapflake.widgets.desk.office import Files
from snapflake.widgets.desk.screen import Frame, SetScreen
from snapflake.work.entries import short_enough

ROWS_AT_ONCE = 40


class Unread(NamedTuple):
    """Files that hold a table which cannot be read until the teacher has replied."""

    files: Files
    doubts: list[Doubt]
    replies: dict[str, str]


class Receiving(SetScreen):
    """A screen on which new answers arrive."""

    @contextmanager
    def receiving(self) -> Iterator[Marking]:
        """An answer that is equal to one that has been decided gets the same mark."""
        with self.entry.changing() as marking:
            waited = {(mark.place, mark.typed) for mark in marking.marks.waiting}
            yield marking
            new = [m for m in marking.marks.waiting if (m.place, m.typed) not in waited]
            if repeated := repeat_decisions(marking, new):
                same = counted(repeated, "answer")
                self.say(f"{self.desk.news} {same} got the mark that you gave an equal one.")


class TakeIn(Receiving):
    template, tab = "take_in", "in"
    problems: tuple[str, ...] = ()
    unread: Unread | None = None

    def files(self) -> dict[str, set[str]]:
        """The ids of the hand-ins that each dropped file gave."""
        files = defaultdict(set)
        for hand_in in self.entry.marking().taken_in():
            files[_file_of(hand_in)].add(hand_in.id)
        return dict(files)

    @action
    def on_throw_out(self, file: str) -> None:
        ids = self.files().get(file, set())

        def throw_out() -> None:
            with self.entry.changing() as marking:
                marking.throw_out(ids)
            self.say(f"{counted(len(ids), 'hand-in')} removed.")

        self.confirm(f"Remove the answers that came from “{file}”?", "Remove them", throw_out)

    @action
    def on_drop(self, ticket: str) -> None:
        self._take(self.office.dropped(ticket), {})

    @action
    def on_read_as(self, doubt: str, reply: str) -> None:
        if self.unread:
            self._take(self.unread.files, self.unread.replies | {doubt: reply})

    @action
    def on_settle(self, doubt: str, reply: str) -> None:
        with self.receiving() as marking:
            marking.reply({doubt: reply})

    def _take(self, files: Files, replies: dict[str, str]) -> None:
        with self.receiving() as marking:
            before = len(marking.collection.own)
            reader = marking.take_in_all(files, replies)
            now = len(marking.collection.own)
            more = f"{counted(now - before, 'more pupil')} in" if now > before else "nobody new"
            self.say(f"Read {counted(len(reader.hand_ins), 'hand-in')}: {more}.")
        doubts = list(reader.asker.open.values())
        self.problems = tuple(reader.problems)
        self.unread = Unread(files, doubts, replies) if doubts else None


class Paper(Receiving):
    """A grid of answers to be marked or, for a test that is marked already, of marks."""

    template, tab = "paper", "in"

    def __init__(self, desk: Frame, school_class: SchoolClass, entry: Entry) -> None:
        super().__init__(desk, school_class, entry)
        self.is_for_marks, self.page = False, 0
        self.refused: dict[tuple[Pupil, int], str] = {}  # on show until they are mended

    def values(self) -> dict[str, Any]:
        pupils = list(self.entry.marking().assignment.tasks)
        starts = range(0, len(pupils), ROWS_AT_ONCE)
        return {"pages": [pupils[start : start + ROWS_AT_ONCE] for start in starts]}

    @action
    def on_typing(self, what: str) -> None:
        self.is_for_marks = what == "marks"

    @action
    def on_page(self, page: int) -> None:
        self.page = page

    @action
    def on_answer(self, code: str, number: int, typed: str) -> None:
        with self.receiving() as marking:
            pupil = pupil_at(marking, code, number)
            row = list(marking.typed_in(pupil))
            row[number - 1] = short_enough(typed)
            marking.type_in({pupil: row})

    @action
    def on_mark(self, code: str, number: int, typed: str) -> None:
        with self.entry.changing() as marking:
            pupil = pupil_at(marking, code, number)
            self.refused.pop((pupil, number), None)
            try:
                points = read_points(typed) if typed.strip() else None
            except ValueError:
                self.refused[pupil, number] = typed
            else:
                marking.decide([(pupil, number)], points)


def _file_of(hand_in: HandIn) -> str:
    archive, ending, _ = hand_in.source.partition(".zip/")
    return f"{archive}.zip" if ending else hand_in.table or hand_in.source


def pupil_at(marking: Marking, code: str, number: int) -> Pupil:
    """Whose sheet has this code, if it has a question with this number."""
    pupil = marking.collection.register.coded(code)
    if not pupil or not 1 <= number <= len(marking.assignment.topics):
        raise ValueError(f"This set has no question {number} for the code {code[:40]}.")
    return pupil
