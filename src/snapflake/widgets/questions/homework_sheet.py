"""A pupil's homework. It saves and echoes, and cannot judge, since it holds no answers."""

from collections.abc import Mapping

from snapflake._support.checks import whole_number
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.answers.judging import KINDS, echo
from snapflake.exercises.asked import Asked
from snapflake.exercises.handout import Handout
from snapflake.exercises.view import View, read_form
from snapflake.exercises.work import short_enough
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.questions.work_panel import TASK_SCRIPTS, TASK_STYLES, WorkPanel


class HomeworkSheet(WorkPanel):
    """Shows the handout that `snapflake homework` wrote into a pupil's notebook.

    Args:
        handout: One pupil's questions, as the text in their notebook's folded cell.

    >>> question = Asked("A coin", "probability", "How likely is heads?")
    >>> HomeworkSheet(Handout("week-1", "Coins", "P01", (question,)).as_text())
    Coins, for P01 (run this cell to use it)
    """

    styles, scripts = TASK_STYLES, TASK_SCRIPTS

    def __init__(self, handout: str) -> None:
        self.handout = Handout.from_text(handout)
        self.name = sheet_name(self.handout)
        self.waiting: dict[str, str] = {}  # answers that could not be saved yet
        super().__init__(f"{self.handout.title}, for {self.handout.code}", self.handout.code)

    def saved(self) -> Mapping[str, str]:
        return self.work.homework(self.handout.assignment)

    def load(self) -> None:
        self.answers = {**self.saved(), **self.waiting}

    def render(self) -> str:
        views = [
            View(asked, self.answers.get(str(number), ""), name=f"Answer {number}")
            for number, asked in enumerate(self.handout.questions, 1)
        ]
        return self.fill(
            "homework_sheet.html",
            handout=self.handout,
            name=self.name,
            rows=[(view, _echo(view.asked, view.typed)) for view in views],
            answered=sum(bool(view.typed) for view in views),
            is_saved=not self.unsaved,
            file=self.file_name(),
        )

    @action
    def on_fill(self, number: int, fields: Fields) -> None:
        if fields.get("sheet", self.name) != self.name:
            raise ValueError("That was typed on another sheet, so it is not saved on this one.")
        self.on_answer(number, read_form(self._asked(number), fields))

    @action
    def on_answer(self, number: int, typed: str) -> None:
        heard = _echo(self._asked(number), typed)
        self.answers[str(number)] = self.waiting[str(number)] = short_enough(typed)
        with self.saving():
            self.work.save_homework(self.handout.assignment, self.waiting)
            self.waiting = {}
        read_as = f"Read as {heard.read_as}." if heard.read_as else ""
        self.said = f"{self.unsaved or f'Answer {number} saved.'} {read_as} {heard.reply}"

    def _asked(self, number: int) -> Asked:
        questions = self.handout.questions
        return questions[whole_number("number", number, 1, len(questions)) - 1]

    def to_hand_in(self) -> dict[str, object]:
        """Only this homework, and all of it, even if the work folder cannot be written to."""
        assignment = self.handout.assignment
        answers = {**self.work.homework(assignment), **self.waiting}
        return self.work.hand_in(assignment, answers) if any(answers.values()) else {}


def sheet_name(handout: Handout) -> str:
    """What a sheet's forms say that they belong to."""
    return f"{handout.code} {handout.assignment}"


def _echo(asked: Asked, typed: str) -> Judgement:
    """How an answer is read. Of several entries, only the doubtful ones are remarked on."""
    if asked.kind in KINDS:
        return echo(typed, asked.kind, asked.unit, asked.text)
    doubts = []
    for letter, part in View(asked, typed).parts():
        if doubt := _echo(part.asked, part.typed).reply:
            doubts.append(f"({letter}) {doubt}")
    for name, box in View(asked, typed).blanks.items():
        if asked.kind == "scale":
            break
        if doubt := echo(box.entry, asked.blanks[name], question=name).reply:
            doubts.append(f"“{name}”: {doubt}")
    return Judgement("unmarked" if typed.strip() else "blank", reply=" ".join(doubts))
