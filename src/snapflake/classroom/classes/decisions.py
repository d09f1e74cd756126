"""The teacher's own marks for one set, in the order given, so that each can be undone."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from snapflake._support.checks import number_between
from snapflake._support.storage import Data
from snapflake.classroom.classes.files import Kind
from snapflake.classroom.classes.records import Answer, Sheet

DECISIONS_FILE = "decisions.json"


@dataclass(frozen=True)
class Decision:
    """`marks` is by an answer's likeness, or by its `place`. None takes a mark back."""

    marks: Mapping[str, float | None]
    comment: str = ""
    answer: str = ""  # at a place: what the teacher was looking at


@dataclass(frozen=True)
class Decisions:
    """A mark for one pupil's answer goes before a mark for all that are like it."""

    made: tuple[Decision, ...] = ()

    def about(self, code: str, number: int, answer: Answer) -> tuple[float, Decision] | None:
        """The teacher's mark for an answer, and the decision that gave it."""
        if not self._standing:
            return None
        return self._standing.get(place(code, number)) or self._standing.get(answer.likeness)

    def points(self, code: str, sheet: Sheet) -> list[float | None] | None:
        """A sheet's marks, with None for each that waits. With nothing to mark, None."""
        decided = [self.about(code, n, answer) for n, answer in enumerate(sheet.answers, 1)]
        if not (sheet.is_in or any(decided)):
            return None
        return [own[0] if own else a.points for own, a in zip(decided, sheet.answers, strict=True)]

    def then(self, decision: Decision) -> "Decisions":
        return Decisions((*self.made, decision))

    def undone(self) -> "Decisions":
        return Decisions(self.made[:-1])

    def only(self, kept: Container[str]) -> "Decisions":
        """With nothing left about any other place or likeness."""
        thinned = (
            replace(each, marks={at: mark for at, mark in each.marks.items() if at in kept})
            for each in self.made
        )
        return Decisions(tuple(each for each in thinned if each.marks))

    @cached_property
    def _standing(self) -> dict[str, tuple[float, Decision]]:
        latest = {at: (mark, each) for each in self.made for at, mark in each.marks.items()}
        return {at: (mark, each) for at, (mark, each) in latest.items() if mark is not None}


def place(code: str, number: int) -> str:
    """What a decision calls one pupil's answer to one question."""
    return f"{code}/{number}"


def _decisions(data: Data) -> Decisions:
    made = tuple(Decision(**each) for each in data["decisions"])
    for mark in (mark for each in made for mark in each.marks.values() if mark is not None):
        number_between("a mark", mark, 0, 1)
    return Decisions(made)


DECISIONS = Kind(
    "snapflake-decisions", _decisions, lambda all: {"decisions": list(map(vars, all.made))}
)
