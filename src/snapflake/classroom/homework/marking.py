"""Marking one homework: take answers in, settle doubts, give marks, and write the results."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from snapflake.classroom.homework.assignment import KEY_FILE, Assignment, Pupil
from snapflake.classroom.homework.collecting import Collection
from snapflake.classroom.homework.decisions import Decisions
from snapflake.classroom.homework.gradebook import RESULTS, results
from snapflake.classroom.homework.hand_ins import HandIn, Reader, kept
from snapflake.classroom.homework.inbox import Taken, read_folder
from snapflake.classroom.homework.marks import Mark, Marks, Place
from snapflake.classroom.homework.overrides import OURS, Overrides
from snapflake.classroom.homework.register import Member
from snapflake.classroom.homework.results import edited_gradebooks, require_closed, write_together
from snapflake.classroom.homework.setting import TEACHER_ONLY
from snapflake.classroom.sheets import Asker

TYPED_IN = "what you typed from paper"


class Marking:
    """`marks` is always up to date, and every change is saved beside the key at once.

    The commands and the desk can share a folder: each sees what the other took in and decided.

    Args:
        key: The assignment file.
        source: A folder of handed-in files, or one file, to read besides what was taken in.
        encoding: That of the tables, if it is known.
        members: The class list, whose addresses and ids help to show who sent what.
    """

    def __init__(
        self,
        key: Path,
        source: Path | None = None,
        encoding: str | None = None,
        members: Iterable[Member] = (),
    ) -> None:
        self._key, self._source, self._encoding = key, source, encoding
        self._members = list(members)
        self._taken = Taken(key.parent)
        self.refresh()

    def refresh(self) -> None:
        """Read everything again, and judge every answer afresh."""
        self.assignment = Assignment.open(self._key)
        self._collect(Marks(self.assignment, {}))

    def _collect(self, earlier: Marks) -> None:
        """Read all but the key again. An answer that is as it was `earlier` keeps its verdict."""
        self.decisions = Decisions(self._key.parent)
        self.asker = Asker(self.decisions.replies)
        reader = Reader(self.assignment, self.asker, self._encoding, self._taken.read())
        if any(len(each.answers) != len(self.assignment.topics) for each in reader.hand_ins):
            raise ValueError(f"{self._taken.store.path} belongs to another homework.")
        if self._source:
            read_folder(reader, self._source, self._key)
        self.collection = Collection(self.assignment, reader.hand_ins, self.asker, self._members)
        self._sheet = Overrides(self._key.parent, self.assignment, self._encoding)
        judged = self.collection.marks(earlier)
        damage = filter(None, (self._taken.store.warning(), self.decisions.store.warning()))
        notes = [*damage, *reader.problems, *judged.notes, *self._sheet.problems]
        self._judged = replace(judged, notes=notes)
        self._overrule()

    def take_in(
        self, content: bytes, name: str, replies: Mapping[str, str] | None = None
    ) -> Reader:
        """Keep the answers in an answer file, a form's table, or a platform's zip of them.

        Gives what was read: its `hand_ins`, its `problems`, and in `asker.open` any doubts about
        how a table is to be read. Such a table is not kept until it comes again with `replies`.
        Doubts about whose a hand-in is go to `marks.doubts`. To take a file in twice does no harm.
        """
        return self.take_in_all([(name, content)], replies)

    def take_in_all(
        self, files: Iterable[tuple[str, bytes]], replies: Mapping[str, str] | None = None
    ) -> Reader:
        """The same for several files, each a name and its content, which are marked together."""
        reader = Reader(self.assignment, Asker(replies or {}), self._encoding)
        for name, content in files:
            reader.read(content, name)
        if reader.hand_ins:
            self._taken.change(add=reader.hand_ins)
            self._collect(self._judged)
        return reader

    def taken_in(self) -> list[HandIn]:
        """All that `take_in` and `type_in` have kept."""
        return self._taken.read()

    def throw_out(self, ids: Container[str]) -> None:
        """Delete hand-ins that should not have been taken in, such as another homework's."""
        self._taken.change(drop=ids)
        self._collect(self._judged)

    def typed_in(self, pupil: Pupil) -> Sequence[str]:
        """What `type_in` last got for this pupil."""
        own = (each for each in self.collection.own.get(pupil, []) if each.source == TYPED_IN)
        return next((each.answers for each in own), [""] * len(self.assignment.topics))

    def type_in(self, papers: Mapping[Pupil, Sequence[str]]) -> None:
        """Keep each pupil's answers from paper, one a question, in the place of earlier ones."""
        if any(len(answers) != len(self.assignment.topics) for answers in papers.values()):
            raise ValueError("A paper needs one answer, or a blank, for each question.")
        new = [
            HandIn(TYPED_IN, list(map(kept, answers)), pupil.code, is_from_paper=True)
            for pupil, answers in papers.items()
        ]
        codes = {pupil.code for pupil in papers}
        old = {each.id for each in self._taken.read() if each.is_from_paper and each.code in codes}
        self._taken.change(add=[each for each in new if any(each.answers)], drop=old)
        self._collect(self._judged)

    def reply(self, replies: Mapping[str, str]) -> None:
        """Settle doubts, by their ids. A reply can be changed later, or emptied to ask again."""
        self.decisions.reply(replies)
        self._collect(self._judged)

    def decide(self, places: Iterable[Place], points: float | None, comment: str = "") -> None:
        """Give one mark to some answers, in one step that `undo` takes back.

        Args:
            places: Each a pupil and a question's number, as in `mark.place`.
            points: From 0 to 1. None leaves the answers to the marker again.
            comment: For the pupil's hand-back sheet.
        """
        answers = {place: self._typed(*place) for place in places}
        if answers:
            self.decisions.add(answers, points, comment, self._sheet.marks)
            self._overrule()

    def undo(self) -> list[Place]:
        """Take back the last decision, and give the places that it was for."""
        undone = [(self.collection.register.coded(code), n) for code, n in self.decisions.undo()]
        self._overrule()
        return [(pupil, number) for pupil, number in undone if pupil]

    def forget(self, pupil: Pupil) -> None:
        """Delete what was taken in from this pupil, or may be theirs, and the marks given to it."""
        taken = self._taken.read()
        self._taken.change(drop={e.id for e in taken if self.collection.may_be_by(pupil, e)})
        self.decisions.forget(pupil.code)
        self.refresh()

    def require_writable(self) -> None:
        """Say which results to close, before any decision is made that they would not show."""
        require_closed([self._key.with_name(name) for name in RESULTS])

    def write_results(self) -> Marks:
        """Write the gradebook and the pages. A gradebook that the teacher has edited is kept."""
        edited = edited_gradebooks(self._key.parent)
        news = (
            f"You changed {path.name}, so it is kept as {name}. "
            f"Marks that should last go in {OURS}."
            for path, name in edited.items()
        )
        marks = replace(self.marks, notes=[*self.marks.notes, *news])
        files = {name: path.read_bytes() for path, name in edited.items()} | results(marks)
        if listing := self._sheet.listing(marks.waiting):
            files[OURS] = listing
        write_together(files, self._key.parent)
        if listing:
            self._sheet = Overrides(self._key.parent, self.assignment, self._encoding)
        return marks

    def _typed(self, pupil: Pupil, number: int) -> str:
        if pupil not in self.assignment.tasks or not 1 <= number <= len(self.assignment.topics):
            raise ValueError(f"This homework has no question {number} for {pupil}.")
        row: Sequence[Mark] = self._judged.rows.get(pupil, ())
        return row[number - 1].typed if row else ""

    def _overrule(self) -> None:
        own = self.decisions.over(self._sheet.marks, self.assignment.tasks)
        self.marks = self._judged.overruled(own)


def mark_folder(source: Path, key: Path, encoding: str | None = None) -> Marks:
    """Mark a folder, or one file. The results go beside the key, where no pupil looks."""
    return finish(Marking(key, source, encoding), source)


def finish(marking: Marking, source: Path) -> Marks:
    """Write the results, unless nothing could be marked: then the last ones are left alone."""
    if not marking.marks.rows:
        doubts = (doubt.as_flags() for doubt in marking.marks.doubts)
        nothing = f"{source} holds no answers to mark{' yet' if marking.marks.doubts else ''}."
        raise ValueError("\n".join([nothing, *marking.marks.problems, *doubts]))
    return marking.write_results()


def find_key(source: Path, given: Path | None = None) -> Path:
    """The assignment file: the one given, or the one that belongs to this folder."""
    if not source.exists():
        raise ValueError(f"There is no folder or file {source}.")
    if given and given.is_file():
        return given
    start = (given or source).resolve()
    folder = start if start.is_dir() else start.parent
    for place in [start] if given else [folder, folder.parent]:
        for key in (place / TEACHER_ONLY / KEY_FILE, place / KEY_FILE):
            if key.is_file():
                return key
    raise ValueError(
        f"There is no {KEY_FILE} for {given or source}. Say where it is, as in: "
        f"--key homework/{TEACHER_ONLY}/{KEY_FILE}"
    )
