"""Adds up a class's records: each pupil by topic, and the mistakes that keep coming back."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.entries import LIVE, Entry
from snapflake.classroom.classes.records import Subject

Topics = Callable[[Entry, Subject], Iterable[str]]  # the columns in which an answer counts

WAYS: dict[str, Topics] = {
    "lesson": lambda _, subject: [str(subject.lesson)],
    "skill": lambda _, subject: subject.standards.split(),
    "set": lambda entry, _: [entry.id],
}


@dataclass
class Score:
    """Points, and the number of marked answers that they came from."""

    points: float = 0
    answers: int = 0

    @property
    def share(self) -> float | None:
        return self.points / self.answers if self.answers else None

    def add(self, points: float, answers: int = 1) -> None:
        self.points += points
        self.answers += answers


@dataclass
class Habit:
    """A named mistake, and the entries in which each pupil made it."""

    words: str
    entries: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    lessons: Counter[int] = field(default_factory=Counter)

    @property
    def times(self) -> int:
        """In how many sets and live lessons anybody made it."""
        return len(set().union(*self.entries.values()))

    @property
    def repeaters(self) -> list[str]:
        """Who made it in more than one, those who did so most first."""
        again = [pupil for pupil, entries in self.entries.items() if len(entries) > 1]
        return sorted(again, key=lambda pupil: -len(self.entries[pupil]))


class Term:
    """The pupils who have not left. A mark that waits, or work that is not in, counts nowhere.

    `way` is a key of WAYS, and says what a topic is.
    """

    def __init__(self, school_class: SchoolClass, way: str = "lesson") -> None:
        self.pupils = school_class.roll.present
        self.entries = school_class.entries()
        self.scores: dict[str, dict[str, Score]] = {p.code: defaultdict(Score) for p in self.pupils}
        self.overall = {pupil.code: Score() for pupil in self.pupils}
        self.missing: Counter[str] = Counter()  # sets that a pupil had, and has not handed in
        self._habits: dict[str, Habit] = {}
        for entry in self.entries:
            self._add(entry, WAYS[way])

    def by_topic(self) -> dict[str, Score]:
        """The whole class's score in each topic."""
        totals: dict[str, Score] = defaultdict(Score)
        for own in self.scores.values():
            for topic, score in own.items():
                totals[topic].add(score.points, score.answers)
        return dict(totals)

    def habits(self) -> list[Habit]:
        """First those that most pupils have made again, and then those that most have made."""
        habits = self._habits.values()
        return sorted(habits, key=lambda each: (-len(each.repeaters), -len(each.entries)))

    def _add(self, entry: Entry, topics_of: Topics) -> None:
        record, rows = entry.record, entry.points()
        topics = {id: topics_of(entry, subject) for id, subject in record.subjects.items()}
        is_due = bool(rows) and record.kind != LIVE  # once anybody has handed it in
        for code, sheet in record.sheets.items():
            if sheet.pupil not in self.scores:
                continue
            if code not in rows:
                self.missing.update([sheet.pupil] if is_due else [])
                continue
            for answer, points in zip(sheet.answers, rows[code], strict=True):
                if points is not None:
                    self.overall[sheet.pupil].add(points)
                    for topic in topics[answer.question]:
                        self.scores[sheet.pupil][topic].add(points)
                for id in answer.mistakes.split() if points != 1 else ():
                    habit = self._habit(id, record.mistakes.get(id, id))
                    habit.entries[sheet.pupil].add(entry.id)
                    habit.lessons[record.subjects[answer.question].lesson] += 1

    def _habit(self, id: str, words: str) -> Habit:
        if id not in self._habits:
            self._habits[id] = Habit(words)
        return self._habits[id]
