"""How far a learner has come in the course, as their record shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from snapflake.exercises import bank
from snapflake.work.record import Record


class Place(NamedTuple):
    """Where to carry on. Steps and predictions are numbered together; an exercise has 0."""

    lesson: int
    step: int
    id: str

    def __str__(self) -> str:
        return f"lesson {self.lesson}, " + (f"step {self.step}" if self.step else "exercises")


def steps_passed(record: Record, steps: Sequence[str]) -> int:
    """How many lie behind the learner: all up to the last that is settled or skipped."""
    behind = (n for n, id in enumerate(steps, 1) if record.is_settled(id) or record.has_skipped(id))
    return max(behind, default=0)


def place_in(record: Record) -> Place | None:
    """The next step of the lesson that was worked on last, or the exercise that was."""
    lesson_of = {id: lesson for lesson, steps in bank.steps_by_lesson().items() for id in steps}
    for id in record.ids():
        if id in lesson_of:
            steps = bank.steps_by_lesson()[lesson_of[id]]
            step = min(steps_passed(record, steps) + 1, len(steps))
            return Place(lesson_of[id], step, steps[step - 1])
        if (exercise := bank.questions().get(id)) and exercise.lesson is not None:
            return Place(exercise.lesson, 0, id)
    return None
