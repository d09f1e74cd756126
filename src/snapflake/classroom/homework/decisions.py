"""All that the teacher has decided about one set: their marks and comments, and their replies.

A decision is about one answer. It counts while that is the pupil's answer, and lapses with it.

own-marks.json has `replies`, by the id of what was asked, and `decisions`, the newest last. A
decision's `answers` are [code, question number, checksum of the answer], and one on paper has no
checksum. `upgrading` reads version 1.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from snapflake._support.storage import Data
from snapflake._support.wording import counted, in_words
from snapflake.classroom.homework.marks import Mark, Marks, Place

BY_THE_MARKER = "auto"  # in the place of a mark, it takes the teacher's own away
PLACES_NAMED = 6


class About(NamedTuple):
    """Which answer is meant: whose, to which question, and its `Mark.fingerprint`."""

    code: str
    number: int
    fingerprint: str

    @classmethod
    def of(cls, mark: Mark) -> "About":
        return cls(mark.pupil.code, mark.number, mark.fingerprint)

    def found_in(self, marks: Marks) -> Mark | None:
        """That answer, if it is still the one that counts."""
        mark = marks.at(self.code, self.number)
        return mark if mark and mark.has(self.fingerprint) else None


@dataclass(frozen=True)
class Decision:
    """One step, about one answer or several equal ones.

    Args:
        answers: What the teacher was looking at.
        mark: From 0 to 1, or BY_THE_MARKER. None leaves the mark as it is.
        comment: For the pupil. None leaves the comment as it is.
        row: The table of overrides and the row's checksum, if it was entered there.
        is_carried: Did an earlier release give this mark to an answer that it was not meant for?
    """

    answers: tuple[About, ...]
    mark: float | str | None = None
    comment: str | None = None
    row: str = ""
    is_carried: bool = False

    def __post_init__(self) -> None:
        mark = self.mark
        is_a_share = isinstance(mark, int | float) and 0 <= mark <= 1
        if not is_a_share and mark not in (None, BY_THE_MARKER):
            raise ValueError(f"A mark is a number from 0 to 1, not {mark}.")
        kinds = {tuple(map(type, about)) for about in self.answers} - {(str, int, str)}
        if kinds or not isinstance(self.comment, str | None) or not isinstance(self.row, str):
            raise ValueError("it holds a value of the wrong kind")

    def applied_to(self, mark: Mark) -> Mark:
        if self.mark is not None:
            mark = replace(mark, own=None if isinstance(self.mark, str) else self.mark)
        return mark if self.comment is None else replace(mark, comment=self.comment)


@dataclass(frozen=True)
class Decisions:
    """`steps` has the newest last, and `replies` is by the id of the question that was asked."""

    steps: tuple[Decision, ...] = ()
    replies: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def overruled(self) -> frozenset[About]:
        """Every answer that has been given a mark, whether or not it still counts."""
        given = (step for step in self.steps if isinstance(step.mark, int | float))
        return frozenset(about for step in given for about in step.answers)

    def over(self, judged: Marks) -> Marks:
        """The marker's marks, with each decision that has not lapsed laid over them in turn."""
        decided: dict[Place, Mark] = {}
        lapsed: dict[Place, Mark] = {}
        carried: dict[Place, bool] = {}
        for step in self.steps:
            for about in step.answers:
                mark = judged.at(about.code, about.number)
                if mark and mark.has(about.fingerprint):
                    decided[mark.place] = step.applied_to(decided.get(mark.place, mark))
                    if step.mark is not None:
                        carried[mark.place] = step.is_carried
                elif mark and mark.typed and isinstance(step.mark, int | float):
                    lapsed[mark.place] = mark
        lapsed_now = [place for place in lapsed if place not in carried]
        notes = _notes(lapsed_now, [place for place in carried if carried[place]])
        return replace(judged.with_marks(decided), notes=[*judged.notes, *notes])

    def then(self, step: Decision) -> "Decisions":
        """The same step twice running, as from a double click, is kept once."""
        is_new = step.answers and self.steps[-1:] != (step,)
        return replace(self, steps=(*self.steps, step)) if is_new else self

    def last(self, marks: Marks) -> int | None:
        """Where the step is that Undo takes back. One from a table is taken back in the table."""
        for turn, step in reversed(list(enumerate(self.steps))):
            if not step.row and any(about.found_in(marks) for about in step.answers):
                return turn
        return None

    def undone(self, turn: int) -> "Decisions":
        return replace(self, steps=self.steps[:turn] + self.steps[turn + 1 :])

    def replied(self, replies: Mapping[str, str]) -> "Decisions":
        """With these replies too. An empty one opens its question again."""
        merged = {**self.replies, **replies}
        return replace(self, replies={doubt: reply for doubt, reply in merged.items() if reply})

    def without(self, is_to_go: Callable[[About], bool]) -> "Decisions":
        """With nothing about some answers. The same steps still hold for the others."""
        steps = (
            replace(step, answers=tuple(each for each in step.answers if not is_to_go(each)))
            for step in self.steps
        )
        return replace(self, steps=tuple(step for step in steps if step.answers))

    def as_data(self) -> Data:
        return {"replies": self.replies, "decisions": list(map(vars, self.steps))}

    @classmethod
    def from_data(cls, data: Data) -> "Decisions":
        steps = (
            Decision(**each | {"answers": tuple(About(*about) for about in each["answers"])})
            for each in data["decisions"]
        )
        if not all(isinstance(reply, str) for reply in data["replies"].values()):
            raise ValueError("it holds a value of the wrong kind")
        return cls(tuple(steps), data["replies"])


def _notes(lapsed: list[Place], carried: list[Place]) -> Iterator[str]:
    if lapsed:
        yield f"You marked another answer before, and that mark has lapsed: {_listed(lapsed)}."
    if carried:
        yield (
            "An earlier release counted a mark that you did not give to the answer that is there "
            f"now. It is kept, so check it: {_listed(carried)}."
        )


def _listed(places: Iterable[Place]) -> str:
    names = [f"Q{number} for {pupil}" for pupil, number in places]
    others = names[PLACES_NAMED:]
    return in_words(names[:PLACES_NAMED] + [counted(len(others), "other")] * bool(others))
