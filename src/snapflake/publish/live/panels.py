"""What differs on a phone in a live class: the teacher has a say in when an answer is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snapflake.classroom.tallies.cells import LONGEST_CELL, read_count
from snapflake.classroom.tallies.experiments import DECK, Experiment
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.kinds.task import Task
from snapflake.publish.live.plan import seed_after, task_of
from snapflake.publish.live.results import judgement_of
from snapflake.publish.live.state import Stage
from snapflake.publish.live.work import Answer, LiveWork
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.questions.prediction import Prediction
from snapflake.widgets.questions.question_box import QuestionBox
from snapflake.widgets.questions.work_panel import WorkPanel

if TYPE_CHECKING:
    from snapflake.publish.live.host import PupilHost

TEMPLATES = "publish/live/templates"
MOST_PICTURES = 1_000

_pictures: dict[str, str] = {}  # a question's HTML, by all that it is drawn from


class InClass(WorkPanel):
    """Its saves make no other panel look again: the host knows which few must."""

    host: PupilHost
    work: LiveWork
    shows_saved_work = False


class ClassQuestion(InClass, QuestionBox):
    """A class has the same numbers and many of the same answers, so each is worked on once."""

    def render(self) -> str:
        place = self.question.id, self._form_version(), self._is_closed()
        look = repr((place, self.attempt, self.judgement, self.unsaved, self.work.warning()))
        if len(_pictures) > MOST_PICTURES:
            _pictures.clear()
        return _pictures.get(look) or _pictures.setdefault(look, super().render())

    def _draw(self, seed: int) -> tuple[Task, int | None]:
        return task_of(self.question.id, seed), seed_after(self.question.id, seed)

    def _judge(self, typed: str) -> Judgement:
        return judgement_of(self.question.id, Answer(self.attempt.seed, typed))

    @action
    def on_show(self) -> None:
        state, id = self.host.state(), self.question.id
        if state.stage(id) < Stage.TRUTH and not self.attempt.done:
            if state.held_at == id:
                raise ValueError("Your teacher will show this answer. Have a go, or take a hint.")
            if not self.attempt.typed:
                raise ValueError("Have a go first. Then you can be shown.")
        super().on_show()

    @action
    def on_another(self) -> None:
        """New numbers count as moving on, so they must not be a way round the first ones."""
        has_had_a_go = self.attempt.seed > 0 or (self.attempt.typed and not self.is_step)
        if not (has_had_a_go or self.attempt.solution):
            raise ValueError("Have a go at these numbers first. The whole class has them.")
        super().on_another()


class ClassPrediction(InClass, Prediction):
    """Its reveal comes when the teacher shows the truth."""

    templates = TEMPLATES

    def catch_up(self) -> None:
        super().catch_up()
        self.is_revealed = self.host.state().stage(self.forecast.id) == Stage.TRUTH

    def depends_on(self) -> object:
        return self.guessed, self.is_revealed

    def load(self) -> None:
        self.guessed, self.draft = self.saved()


class TallyForm(InClass):
    """Stands in for the tally board: one phone in each group sends that group's counts."""

    templates = TEMPLATES

    def __init__(self, step: str, experiment: Experiment) -> None:
        self.step, self.experiment, self.query = step, experiment, ""
        super().__init__(f"Your group's tally of {experiment.title.lower()}")

    def depends_on(self) -> object:
        return self.work.code in self.host.state().left_out.get(self.step, ())

    def render(self) -> str:
        return self.fill(
            "tally_form.html",
            experiment=self.experiment,
            texts=self.work.tally_draft(self.step) or {"cards": DECK},
            sent=self.work.tally(self.step),
            query=self.query,
            is_left_out=self.depends_on(),
        )

    @action
    def on_draft(self, fields: Fields) -> None:
        texts = {key: fields.get(key, "")[:LONGEST_CELL] for key in self.experiment.fields}
        with self.adding():
            self.work.save_tally_draft(self.step, texts)

    @action
    def on_send(self, fields: Fields) -> None:
        """A second tally replaces the first."""
        self.on_draft(fields)
        texts, label = self.work.tally_draft(self.step), self.experiment.label
        try:
            counts = {key: read_count(text, label(key)) for key, text in texts.items()}
            self.experiment.check(counts)
        except ValueError as cause:
            self.query = self.said = str(cause)
        else:
            with self.adding():
                self.work.add("tally", self.step, counts=counts)
            self.query, self.said = "", "Sent."
