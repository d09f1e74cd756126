"""How far a learner has come in the course, as their record shows it."""

from collections.abc import Callable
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


class Gates(tuple[str, ...]):
    """The ids of a lesson's steps and predictions, in order. What follows each waits for it.

    >>> gates = Gates(["guess", "count", "rule"])
    >>> gates.passed(is_behind={"count"}.__contains__), gates.has_passed("guess", passed=2)
    (2, True)
    """

    def passed(self, is_behind: Callable[[str], bool]) -> int:
        """How many lie behind the learner: all up to the last of which that is true."""
        return max((n for n, gate in enumerate(self, 1) if is_behind(gate)), default=0)

    def passed_in(self, record: Record) -> int:
        """Somebody who works alone passes a gate by settling it, or by skipping it."""
        return self.passed(lambda gate: record.is_settled(gate) or record.has_skipped(gate))

    def has_passed(self, step: str, passed: int) -> bool:
        """Nothing waits for a step that this edition leaves out. Any other page has no gates."""
        return bool(self) and step not in self[passed:]


def place_in(record: Record) -> Place | None:
    """The next step of the lesson that was worked on last, or the exercise that was."""
    lesson_of = {id: lesson for lesson, steps in bank.steps_by_lesson().items() for id in steps}
    for id in record.ids():
        if id in lesson_of:
            steps = Gates(bank.steps_by_lesson()[lesson_of[id]])
            step = min(steps.passed_in(record) + 1, len(steps))
            return Place(lesson_of[id], step, steps[step - 1])
        if (exercise := bank.questions().get(id)) and exercise.lesson is not None:
            return Place(exercise.lesson, 0, id)
    return None
