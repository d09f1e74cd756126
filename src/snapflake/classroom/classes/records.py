"""What each pupil answered in one set of work or one live lesson, and what the marker made of it.

A record holds no task, so a term's records can be added up without marking anything again.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from snapflake._support.storage import Data
from snapflake.classroom.classes.files import Kind
from snapflake.exercises import bank

RECORD_FILE = "record.json"


class Answer(NamedTuple):
    """One question on one pupil's sheet."""

    question: str  # its id
    typed: str = ""
    points: float | None = 0.0  # from 0 to 1, or None if the marker could not judge
    mistakes: str = ""  # the ids of the named mistakes, with spaces between
    likeness: str = ""  # the same for equal answers to equal tasks, where they wait for a mark


class Subject(NamedTuple):
    """What a question is about. Lesson 0 stands for any question outside the course."""

    title: str
    lesson: int
    standards: str

    @classmethod
    def of(cls, question: str, title: str = "", standards: str = "") -> "Subject":
        """The course's own account of a question, or else the one that is given."""
        known = bank.everything().get(question)
        if not known:
            return cls(title or question, 0, standards)
        return cls(title or known.title, known.lesson or 0, standards or " ".join(known.standards))


@dataclass(frozen=True)
class Sheet:
    """One pupil's part of a record. `pupil` is their code in the class."""

    pupil: str
    answers: tuple[Answer, ...]
    hand_ins: tuple[Data, ...] = ()  # all that came in, from which the answers were put together
    from_paper: Mapping[str, str] = field(default_factory=dict)  # by the question's number

    @property
    def is_in(self) -> bool:
        return bool(self.hand_ins) or any(answer.typed for answer in self.answers)


@dataclass(frozen=True)
class Record:
    """`sheets` is by the code on the sheet, which older homework may have given differently."""

    title: str
    kind: str  # one of an assignment's, or "live"
    day: date
    subjects: Mapping[str, Subject]  # by the question's id
    sheets: Mapping[str, Sheet]
    mistakes: Mapping[str, str] = field(default_factory=dict)  # each id's words
    is_on_site: bool = False

    @property
    def size(self) -> int:
        """The number of questions on a sheet."""
        return max((len(sheet.answers) for sheet in self.sheets.values()), default=0)

    def code_of(self, pupil: str) -> str | None:
        """The code on a pupil's sheet, if they have one."""
        return next((code for code, sheet in self.sheets.items() if sheet.pupil == pupil), None)

    def without(self, pupil: str) -> "Record":
        others = {code: sheet for code, sheet in self.sheets.items() if sheet.pupil != pupil}
        return replace(self, sheets=others)


def _record(data: Data) -> Record:
    subjects = {id: Subject(**each) for id, each in data["questions"].items()}
    sheets = {code: _sheet(each) for code, each in data["sheets"].items()}
    for answer in (answer for sheet in sheets.values() for answer in sheet.answers):
        if answer.question not in subjects or not 0 <= (answer.points or 0) <= 1:
            raise ValueError("it has an answer to no question, or an impossible mark")
    about = str(data["title"]), str(data["kind"]), date.fromisoformat(data["day"])
    return Record(*about, subjects, sheets, dict(data["mistakes"]), bool(data["is_on_site"]))


def _sheet(data: Data) -> Sheet:
    answers = tuple(Answer(*each) for each in data["answers"])
    return Sheet(data["pupil"], answers, tuple(data["hand_ins"]), dict(data["from_paper"]))


def _as_data(record: Record) -> Data:
    return {
        "title": record.title,
        "kind": record.kind,
        "day": record.day.isoformat(),
        "is_on_site": record.is_on_site,
        "questions": {id: subject._asdict() for id, subject in record.subjects.items()},
        "mistakes": record.mistakes,
        "sheets": {code: vars(sheet) for code, sheet in record.sheets.items()},
    }


RECORD = Kind("snapflake-record", _record, _as_data)
