"""Records a guess, and only then reveals. A prediction is never marked."""

import re

from markupsafe import Markup

from snapflake._support.checks import one_of
from snapflake._support.wording import rounded
from snapflake.exercises import bank
from snapflake.exercises.answers.arithmetic import Unreadable
from snapflake.exercises.answers.typed import readings
from snapflake.exercises.questions import Forecast, Guess
from snapflake.exercises.view import View
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.questions.still import still_prediction
from snapflake.widgets.questions.work_panel import TASK_SCRIPTS, TASK_STYLES, WorkPanel
from snapflake.work.entries import short_enough


class Prediction(WorkPanel):
    """Takes a guess. The reveal stays in Python until there is one.

    Args:
        prediction: The id of one of the course's predictions, or one of your own.

    >>> Prediction("four-call-matches")
    Prediction: four call matches (run this cell to use it)
    """

    styles, scripts = TASK_STYLES, TASK_SCRIPTS
    reports = ("draft",)
    loads = 0  # how often the form has been filled afresh

    def __init__(self, prediction: str | Forecast) -> None:
        if not isinstance(prediction, Forecast):
            prediction = bank.find(prediction, bank.predictions(), "prediction")
        self.forecast, self.guess = prediction, prediction.make()
        self.lesson = prediction.lesson
        super().__init__(f"Prediction: {prediction.id.replace('-', ' ')}")

    def saved(self) -> tuple[str, str]:
        guessed, draft = self.work.guess(self.forecast.id), self.work.draft(self.forecast.id)
        return self.guess.words_for(guessed), self.guess.words_for(draft)

    def depends_on(self) -> object:
        if self.opened:  # the form about who is here shows much else
            return super().depends_on()
        return self.work.code, self.saved(), self.work.warning()

    def load(self) -> None:
        self.guessed, self.draft = self.saved()
        self.is_revealed = False
        self.loads += 1

    def render(self) -> str:
        return self.fill(
            "prediction.html",
            view=View(self.guess.asked(), self.draft, name="Your prediction"),
            guess=self.guess,
            guessed=self.guessed,
            is_revealed=self.is_revealed,
        )

    def still(self) -> Markup:
        return still_prediction(self.guess)

    @action
    def on_draft(self, fields: Fields) -> None:
        self.draft = short_enough(fields.get("answer", ""))
        with self.adding():
            self.work.save_draft(self.forecast.id, self.guess.id_for(self.draft))

    @action
    def on_guess(self, fields: Fields) -> None:
        """Only a plain number or an option is locked in at once. Anything else is read back."""
        if self.guessed:
            return
        self.on_draft(fields)
        typed, guess = self.draft, read_guess(self.draft, self.guess)
        if self.guess.options or re.fullmatch(rf"[1-9]\d*( ?{re.escape(self.guess.unit)})?", typed):
            self._lock(guess)
        else:
            said = self.guess.read_back(guess)
            choices = {f"Lock in {said}": lambda: self._lock(guess), "Change it": None}
            self.ask(f"I read “{typed}” as {said}. Is that your prediction?", choices)

    def _lock(self, guess: str) -> None:
        if not self.guessed:
            with self.adding():
                self.work.add("guess", self.forecast.id, typed=self.guess.id_for(guess))
            self.load()
        self.said = f"You predicted {self.guess.read_back(self.guessed)}."

    @action
    def on_reveal(self) -> None:
        """A step of its own, so that the learner can find out by experiment first."""
        if not self.guessed:
            raise ValueError("Make a guess first. Any guess will do: it is never marked.")
        self.is_revealed, self.said = True, self.guess.reveal


def read_guess(typed: str, guess: Guess) -> str:
    """The guess as it is recorded: an option, or a number within the limits with its unit."""
    if guess.options:
        if not typed:
            raise ValueError("Choose one first. Any guess will do: it is never marked.")
        return one_of("The guess", typed, list(map(str, guess.options)))
    try:
        ways = readings(typed, guess.unit, guess.text)
    except Unreadable:
        ways = []
    whole = _whole(guess)
    for reading, *_ in ways:
        is_share = reading.form not in ("decimal", "worked")
        value = reading.value * whole if whole and is_share else reading.value
        is_misplaced = reading.form == "percent" and guess.unit and not whole
        if guess.low <= value and (guess.high is None or value <= guess.high) and not is_misplaced:
            return f"{rounded(value, 4)} {guess.unit}".strip()
    limit = "up" if guess.high is None else f"to {rounded(guess.high)}"
    raise ValueError(f"Type a number from {rounded(guess.low)} {limit}. It is never marked.")


def _whole(guess: Guess) -> float | None:
    """What a share is a share of: 100 for a percentage, or for "in how many of 100 deals?"."""
    if guess.unit == "%":
        return 100
    is_out_of_high = guess.high and re.search(rf"\bof {rounded(guess.high)}\b", guess.text)
    return guess.high if is_out_of_high else None
