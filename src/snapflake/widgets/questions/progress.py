"""How far a learner has come, lesson by lesson."""

from typing import NamedTuple

from snapflake.exercises import bank
from snapflake.widgets.questions.work_panel import WorkPanel
from snapflake.work.attempts import Attempt


class Row(NamedTuple):
    """One lesson."""

    lesson: int
    steps_done: int
    steps: int
    exercises: list[tuple[str, str]]  # the title of each, and how far it has come

    @property
    def exercises_done(self) -> int:
        return sum(state == "done" for _, state in self.exercises)


class Progress(WorkPanel):
    """Every lesson's steps and exercises, the learner's code, and the download of their work.

    >>> Progress()
    Your progress (run this cell to use it)
    """

    def __init__(self) -> None:
        super().__init__("Your progress")

    def render(self) -> str:
        return self.fill("progress.html", rows=list(map(self._row, bank.steps_by_lesson())))

    def _row(self, lesson: int) -> Row:
        steps = bank.steps_by_lesson()[lesson]
        own = [q for q in bank.questions().values() if q.lesson == lesson and not q.reserved]
        exercises = [(each.title, _state(self.work.attempt(each.id))) for each in own]
        return Row(lesson, sum(map(self.work.is_settled, steps)), len(steps), exercises)


def _state(attempt: Attempt | None) -> str:
    if attempt is None:
        return "not started"
    return "done" if attempt.done else "started"
