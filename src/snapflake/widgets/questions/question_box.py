"""An exercise, or a step in a lesson, that answers back."""

import os
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from snapflake.exercises import bank
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.kinds.function import PATIENCE, Function, source_of
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.questions import LEVELS, Question
from snapflake.exercises.steps import Step, is_settled
from snapflake.exercises.view import View, read_form
from snapflake.exercises.work import GUEST, Attempt, short_enough
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.questions.still import still_question
from snapflake.widgets.questions.work_panel import TASK_SCRIPTS, TASK_STYLES, WorkPanel

HEADLINES = {
    "right": "✓ Right!",
    "wrong": "✗ Not yet.",
    "unclear": "? I cannot tell.",
    "unfinished": "✓ Right so far.",
    "unmarked": "✓ Saved.",
    "blank": "",
}


class QuestionBox(WorkPanel):
    """Shows an exercise or a step, of any kind of task.

    Args:
        question: Its id.
        file: A Python file of your own questions, if it is not one of the course's.

    >>> QuestionBox("first-call")
    Question: The first call (run this cell to use it)
    """

    styles, scripts = TASK_STYLES, TASK_SCRIPTS

    attempt: Attempt
    judgement: Judgement | None  # of the last answer
    _loads = 0  # how often the answer box has been filled afresh

    def __init__(
        self, question: str | Question, file: str | os.PathLike[str] | None = None
    ) -> None:
        if not isinstance(question, Question):
            question = bank.find(question, bank.own_questions(file) if file else bank.everything())
        self.question = question
        self.is_step = isinstance(question, Step)  # whose title might give its answer away
        super().__init__("A step" if self.is_step else f"Question: {question.title}")

    def saved(self) -> Attempt:
        return self.work.attempt(self.question.id) or Attempt()

    def depends_on(self) -> object:
        return self.work.code, self.saved(), self.work.warning(), self._is_closed()

    def load(self) -> None:
        saved = self.saved()
        self._set(saved.seed, saved)
        self._is_opened = False
        if self._has_the_numbers_of(saved):
            self.attempt = replace(saved, asked=self.attempt.asked, numbers=self.attempt.numbers)
            self.judgement = self._judge(saved.typed) if saved.typed else None

    def _has_the_numbers_of(self, saved: Attempt) -> bool:
        """The first release saved no checksum of them, but the course's have not changed since."""
        if saved.asked == self.attempt.asked or saved.numbers == self.attempt.numbers:
            return True
        return not saved.numbers and self.question.lesson is not None

    def render(self) -> str:
        return self.fill(
            "step.html" if self.is_step else "question_box.html",
            question=self.question,
            level=LEVELS[self.question.level],
            task=self.task,
            kind=self.asked.kind,
            view=self._view(),
            key_view=View(self.asked, self.task.key, use="key", name="The answer"),
            attempt=self.attempt,
            judgement=self.judgement if self._is_reply_current() else None,
            tally=_tally(self.judgement) if self.judgement else "",
            is_answered=self._is_answered(),
            is_closed=self._is_closed(),
            headline=HEADLINES[self.judgement.verdict] if self.judgement else "",
            patience=round(PATIENCE),
            help=self._next_help(),
            has_another=self.next_seed is not None,
            form_version=self._form_version(),
        )

    def still(self) -> Markup:
        return still_question(self.question)

    @action
    def on_draft(self, fields: Fields) -> None:
        """What is half typed is saved too, so that nothing can lose it."""
        typed = short_enough(read_form(self.asked, fields))
        self._save(replace(self.attempt, draft="" if typed == self.attempt.typed else typed))

    @action
    def on_check(self, fields: Fields) -> None:
        if fields.get("seed", str(self.attempt.seed)) != str(self.attempt.seed):
            self.on_draft(fields)
            self.redraw()
            raise ValueError("The numbers have changed in another window. Look, and check again.")
        if isinstance(self.task, Function):
            self._check_function(self.host.function(self.task.name))
        else:
            typed = short_enough(read_form(self.asked, fields))
            self._record(self._judge(typed), typed)

    def _check_function(self, function: Callable[..., Any] | None) -> None:
        """A cell stays in the notebook when the pupil changes, so it may be somebody else's."""
        source = source_of(function)

        def check() -> None:
            self._record(self.task.judge(function), source=source or self.attempt.source)

        if author := self._other_author(source):
            choices = {"Yes, I wrote it": check, "No, I will write my own": None}
            self.ask(f"{author} has checked this very function. Is it yours too?", choices)
        else:
            check()

    def _other_author(self, source: str) -> str:
        if not source or source == self.attempt.source:
            return ""
        for work in self.work.others():
            attempt = work.attempt(self.question.id)
            if attempt and attempt.source == source:
                return "A guest" if work.code == GUEST else work.code
        return ""

    def _record(self, judged: Judgement, typed: str = "", source: str = "") -> None:
        self.judgement, was = judged, replace(self.attempt, draft="")
        self.said = _spoken(View(self.asked, typed, judged), judged)
        if judged.verdict != "blank":
            is_new = typed != was.typed or not typed
            is_a_try = is_new and judged.verdict not in ("unclear", "unfinished")
            is_done = was.done or (self._is_answered() and not was.solution)
            tries = was.tries + is_a_try
            if self.is_step and self._is_answered():
                was = replace(was, solution=True)
                self.said += f" {self.task.solution}"
            self._save(replace(was, typed=typed, source=source, tries=tries, done=is_done))
        elif self.attempt.draft:
            self._save(was)

    @action
    def on_help(self) -> None:
        """The next hint or, after the last one or a right answer, the solution."""
        if self._next_help() == "hint":
            self.on_hint()
        else:
            self.on_show()

    @action
    def on_hint(self) -> None:
        if self._next_help() == "hint":
            self.said = f"Hint: {self.task.hints[self.attempt.hints]}"
            self._save(replace(self.attempt, hints=self.attempt.hints + 1))

    @action
    def on_show(self) -> None:
        self.said = f"Solution: {self.task.worked}"
        self._save(replace(self.attempt, solution=True))

    @action
    def on_open(self) -> None:
        """Open a step before the one that it waits for is settled."""
        self._is_opened, self.said = True, self.task.text
        self._save(self.attempt)

    @action
    def on_another(self) -> None:
        """Other numbers or, where there are none, the same ones with the solution put away."""
        self._set(self.attempt.seed if self.next_seed is None else self.next_seed, self.attempt)
        self.said = self.task.text
        self._save(self.attempt)

    def _set(self, seed: int, before: Attempt) -> None:
        """Start on these numbers. What was written in words or in code is kept."""
        self.task, self.next_seed = self._draw(seed)
        self.asked = self.task.asked()
        if not any(each.kind == "explanation" for each in (self.asked, *self.asked.parts)):
            before = replace(before, typed="", draft="")
        wording = zlib.crc32(self.asked.wording.encode())
        fresh = Attempt(seed, wording, source=before.source, numbers=self.task.checksum)
        self.attempt, self.judgement = fresh.following(before), None
        self._loads += 1

    def _draw(self, seed: int) -> tuple[Task, int | None]:
        return self.question.draw(seed), self.question.next_seed(seed)

    def _judge(self, typed: str) -> Judgement:
        return self.task.judge(typed)

    def _form_version(self) -> str:
        """When this changes, the browser fills the form afresh."""
        return f"{self.work.code} {self.attempt.seed} {self._loads}"

    def _save(self, attempt: Attempt) -> None:
        self.attempt = attempt
        with self.saving():
            self.work.save_attempt(self.question.id, attempt)

    def _view(self) -> View:
        name = "Your explanation" if self.asked.kind == "explanation" else "Your answer"
        draft = self.attempt.draft or None
        return View(self.asked, self.attempt.typed, self.judgement, draft, name=name)

    def _is_reply_current(self) -> bool:
        """Advice on a figure or a list stays in sight while the pupil acts on it."""
        is_advice = self.asked.figure or self.asked.kind in ("parts", "listing")
        return not self.attempt.draft or bool(is_advice and not self._is_answered())

    def _is_closed(self) -> bool:
        if not isinstance(self.question, Step) or not self.question.after:
            return False
        is_begun = self._is_opened or self.work.attempt(self.question.id) is not None
        is_due = is_settled(self.question.after, self.work)
        return not (is_begun or is_due or self.host.has_passed(self.question.after))

    def _is_answered(self) -> bool:
        return self.judgement is not None and self.judgement.verdict in ("right", "unmarked")

    def _next_help(self) -> str:
        if self.attempt.solution:
            return ""
        has_hint = self.attempt.hints < len(self.task.hints) and not self._is_answered()
        return "hint" if has_hint else "solution"


def _tally(judged: Judgement) -> str:
    """How far an answer with several entries has come, such as "4 of 10 right, and 2 to go"."""
    verdicts = Counter(each.verdict for each in judged.leaves())
    if not judged.pieces or judged.verdict in ("right", "unmarked", "blank"):
        return judged.reply
    to_go = f", and {verdicts['blank']} still to do" if verdicts["blank"] else ""
    return f"{verdicts['right']} of {verdicts.total()} right{to_go}."


def _spoken(view: View, judged: Judgement) -> str:
    """The whole reply, for a screen reader."""
    words = [HEADLINES[judged.verdict][2:]]
    if judged.pieces:
        words.append(_tally(judged))
        for letter, part in [("", view), *view.parts()]:
            words += [f"{letter} {names} {j.mistake} {j.reply}" for names, j in part.remarks()]
    else:
        read_as = f"Read as {judged.read_as}." if judged.read_as else ""
        words += [read_as, judged.mistake, judged.reply]
    return " ".join(" ".join(words).split())
