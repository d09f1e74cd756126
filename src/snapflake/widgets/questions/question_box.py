"""An exercise, or a step in a lesson, that answers back."""

import os
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from snapflake._support.templates import fill
from snapflake.exercises import bank
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.chosen import ids_chosen, lettered_afresh
from snapflake.exercises.kinds.function import PATIENCE, Function, source_of
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.mistakes import id_of
from snapflake.exercises.questions import LEVELS, Question
from snapflake.exercises.steps import Step
from snapflake.exercises.trials.own_tally import TallyStep
from snapflake.exercises.view import View, read_form
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.questions.still import still_question
from snapflake.widgets.questions.stuck import Opened, Stuck
from snapflake.widgets.questions.work_panel import TASK_SCRIPTS, TASK_STYLES, WorkPanel
from snapflake.work.attempts import ANSWERED, Attempt
from snapflake.work.entries import short_enough

STUCK = "widgets/questions/templates/stuck.html"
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

    asks_who = True  # unless something above it does
    offers_help = True  # to somebody who keeps missing

    attempt: Attempt
    judgement: Judgement | None  # of the last answer
    _own_tally = ""  # the learner's own tally that a step is about, if it is
    _loads = 0  # how often the answer box has been filled afresh

    def __init__(
        self, question: str | Question, file: str | os.PathLike[str] | None = None
    ) -> None:
        if not isinstance(question, Question):
            question = bank.find(question, bank.own_questions(file) if file else bank.everything())
        self.question, self.lesson = question, question.lesson
        self.is_step = isinstance(question, Step)  # whose title might give its answer away
        super().__init__("A step" if self.is_step else f"Question: {question.title}")

    @property
    def sends_back(self) -> Fields:
        """Whatever else its form must send back, to show what it was typed for."""
        return {}

    def saved(self) -> Attempt:
        return self.work.attempt(self.question.id) or Attempt(self.question.first_seed)

    def depends_on(self) -> object:
        shown = self._is_closed(), self._recalls(), self._own_tally
        return self.work.code, self.saved(), self.work.warning(), shown

    def catch_up(self) -> None:
        super().catch_up()
        if (
            isinstance(step := self.question, TallyStep)
            and step.tally_in(self.work) != self._own_tally
        ):
            self.load()

    def load(self) -> None:
        saved = self.saved()
        if isinstance(self.question, TallyStep):
            self._own_tally = self.question.tally_in(self.work)
            self.question = self.question.about(self._own_tally)
        self.task, self.next_seed = self._draw(saved.seed)
        self.asked = self.task.asked()
        self._wording, self._numbers = zlib.crc32(self.asked.wording.encode()), self.task.checksum
        self._is_writing = any(a.kind == "explanation" for a in (self.asked, *self.asked.parts))
        self._is_renumbered = not self._has_the_numbers_of(saved)  # by another release
        self.attempt = (
            saved.afresh(saved.seed, self._is_writing)
            if self._is_renumbered
            else self._as_lettered_today(saved)
        )
        self.judgement = self._judge(self.attempt.typed) if self.attempt.typed else None
        self._stuck = Stuck(self.question, saved.seed, self.task)
        self._loads += 1

    def _has_the_numbers_of(self, saved: Attempt) -> bool:
        """The first release saved no checksum of them, but the course's have not changed since."""
        if (
            saved == Attempt(saved.seed)
            or saved.asked == self._wording
            or saved.numbers == self._numbers
        ):
            return True
        return not saved.numbers and self.question.lesson is not None

    def _as_lettered_today(self, saved: Attempt) -> Attempt:
        """Another release may have put the options in another order."""
        texts = {}
        for kind, text in (("answer", saved.typed), ("draft", saved.draft)):
            entries = self.work.about(self.question.id, kind) if text else []
            ids = entries[-1].facts.get("chose", []) if entries else []
            texts[kind] = lettered_afresh(self.task, text, ids) if ids else text
        return replace(saved, typed=texts["answer"], draft=texts["draft"])

    def render(self) -> str:
        return self.fill(
            "step.html" if self.is_step else "question_box.html",
            question=self.question,
            level=LEVELS[self.question.level],
            task=self.task,
            kind=self.asked.kind,
            view=self._view(),
            key_view=View(self.asked, self.task.readable_key, use="key", name="The answer"),
            recalls=self._recalls(),
            attempt=self.attempt,
            judgement=self.judgement if self._is_reply_current() else None,
            tally=_tally(self.judgement) if self.judgement else "",
            is_answered=self._is_answered(),
            is_closed=self._is_closed(),
            headline=HEADLINES[self.judgement.verdict] if self.judgement else "",
            patience=round(PATIENCE),
            help=self._next_help(),
            more_help=self._more_help(),
            has_another=self.next_seed is not None,
            stamp=self._stamp(),
            waits_for_trials=self._waits_for_trials(),
            form_version=self._form_version(),
        )

    def still(self) -> Markup:
        return still_question(self.question)

    @action
    def on_draft(self, fields: Fields) -> None:
        """What is half typed is saved too, so that nothing can lose it."""
        typed = short_enough(read_form(self.asked, fields))
        self._keep_draft("" if typed == self.attempt.typed else typed)

    def _keep_draft(self, draft: str) -> None:
        if draft != self.attempt.draft:
            self._add("draft", typed=draft)

    @action
    def on_check(self, fields: Fields) -> None:
        if fields.get("seed", self._stamp()) != self._stamp():
            self.on_draft(fields)
            self.redraw()
            raise ValueError("The numbers have changed in another window. Look, and check again.")
        if isinstance(self.task, Function):
            self._check_function(self.host.function(self.task.name))
        else:
            typed = short_enough(read_form(self.asked, fields))
            self._record(self._judge(typed), typed)

    def _check_function(self, function: Callable[..., Any] | None) -> None:
        self._record(self.task.judge(function), source=source_of(function))

    def _record(self, judged: Judgement, typed: str = "", source: str = "") -> None:
        self.judgement = judged
        self.said = _spoken(View(self.asked, typed, judged), judged)
        if judged.verdict == "blank" or (typed and typed == self.attempt.typed):  # pressed again
            self._keep_draft("")
            return
        is_explained = self.is_step and self._is_answered()
        if is_explained:
            self.said += f" {self.task.solution}"
        mistakes = " ".join(map(id_of, judged.mistakes))
        facts = {"source": source, "mistake": mistakes, "explained": is_explained}
        given = {name: fact for name, fact in facts.items() if fact}
        self._add("answer", typed=typed, verdict=judged.verdict, **given)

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
            self._add("hint")

    @action
    def on_show(self) -> None:
        self.said = f"Solution: {self.task.worked}"
        if self.judgement and self.judgement.verdict == "blank":  # it would still ask for an answer
            self.judgement = None
        if not self.attempt.solution:
            self._add("solution")

    @action
    def on_easier(self, how: str) -> None:
        """Take up an offer of more help."""
        opened = self._opened()
        if how in self._offers() and not (opened and opened.how == how):
            self._stuck.typed, self._stuck.judged = "", None
            self._add("help", how=how)
            self.said = self._easier_words()

    @action
    def on_check_easier(self, fields: Fields) -> None:
        opened = self._opened()
        if opened and opened.now and fields.get("place") == self._stuck.place(opened):
            typed = short_enough(read_form(opened.now.asked(), fields))
            judged = self._stuck.judge(opened, opened.now, typed)
            self._stuck.typed, self._stuck.judged = typed, judged if typed else None
            self.said = _spoken(View(opened.now.asked(), typed, judged), judged)
            if judged.verdict == "right":
                self._stuck.typed = ""
                self._add("help", how=f"step {opened.how}")
                self.said += f" {opened.now.worked} {self._easier_words()}"

    @action
    def on_show_easier(self, place: str) -> None:
        opened = self._opened()
        if opened and opened.now and place == self._stuck.place(opened):
            self._stuck.typed, self._stuck.judged = "", None
            self._add("help", how=f"step {opened.how}")
            self.said = f"{opened.now.worked} {self._easier_words()}"

    def _may_be_stuck(self) -> bool:
        return self.offers_help and not (self.attempt.solution or self._is_answered())

    def _offers(self) -> dict[str, str]:
        return self._stuck.offers(self.work, self.judgement) if self._may_be_stuck() else {}

    def _opened(self) -> Opened | None:
        return self._stuck.opened(self.attempt) if self._may_be_stuck() else None

    def _easier_words(self) -> str:
        opened = self._opened()
        if opened and opened.twin:
            return f"With other numbers: {opened.twin.text} {opened.twin.worked}"
        return opened.now.text if opened and opened.now else "Now try the question again."

    def _more_help(self) -> str:
        offers, opened = self._offers(), self._opened()
        if not (offers or opened):
            return ""
        shown = {"offers": offers, "opened": opened, "stuck": self._stuck}
        return fill(STUCK, View=View, headlines=HEADLINES, **shown)

    @action
    def on_open(self) -> None:
        """Open a step before the one that it waits for is settled."""
        self.said = self.task.text
        if self._is_closed():
            self._add("start")

    @action
    def on_another(self) -> None:
        """Other numbers or, where there are none, the same ones with the solution put away."""
        self._start(self.attempt.seed if self.next_seed is None else self.next_seed)
        self.load()
        self.said = self.task.text

    def _start(self, seed: int) -> None:
        task, _ = self._draw(seed)
        wording = zlib.crc32(task.asked().wording.encode())
        self._is_renumbered = False
        self._add("start", seed=seed, asked=wording, numbers=task.checksum)

    def _draw(self, seed: int) -> tuple[Task, int | None]:
        return self.question.draw(seed), self.question.next_seed(seed)

    def _judge(self, typed: str) -> Judgement:
        return self.task.judge(typed)

    def _stamp(self) -> str:
        """A form carries this, so that an answer is never judged on numbers that were not seen."""
        return f"{self.attempt.seed} {self._wording}" if self._own_tally else str(self.attempt.seed)

    def _form_version(self) -> str:
        """When this changes, the browser fills the form afresh."""
        return f"{self.attempt.seed} {self._loads}"

    def _add(self, kind: str, **facts: object) -> None:
        """Add an entry to the record, with the numbers that it is about."""
        if self._is_renumbered:
            self._start(self.attempt.seed)
        about = {"seed": self.attempt.seed, "asked": self._wording, "numbers": self._numbers}
        writing = {"writing": True} if self._is_writing else {}
        if chose := ids_chosen(self.task, str(facts.get("typed", ""))):
            facts["chose"] = chose
        if isinstance(self.question, TallyStep) and kind not in ("draft", "start"):
            facts["tally"] = self._own_tally
        with self.adding():
            self.work.add(kind, self.question.id, **about | writing | facts)
            self.attempt = self._as_lettered_today(self.saved())

    def _view(self) -> View:
        name = "Your explanation" if self.asked.kind == "explanation" else "Your answer"
        draft = self.attempt.draft or None
        return View(self.asked, self.attempt.typed, self.judgement, draft, name=name)

    def _is_reply_current(self) -> bool:
        """Advice on a figure or a list stays in sight while the pupil acts on it."""
        is_advice = self.asked.figure or self.asked.kind in ("parts", "listing")
        return not self.attempt.draft or bool(is_advice and not self._is_answered())

    def _waits_for_trials(self) -> bool:
        is_begun = self.work.attempt(self.question.id) is not None
        return isinstance(self.question, TallyStep) and not (self._own_tally or is_begun)

    def _is_closed(self) -> bool:
        if self._waits_for_trials():
            return True
        if not isinstance(self.question, Step) or not self.question.after:
            return False
        is_begun = self.work.attempt(self.question.id) is not None
        is_due = self.work.is_settled(self.question.after)
        return not (is_begun or is_due or self.host.has_passed(self.question.after))

    def _recalls(self) -> bool:
        """Does it use the figure of an earlier step, and may that be shown finished?"""
        used = self.question.uses if isinstance(self.question, Step) else None
        return used is not None and (self.work.is_settled(used.id) or self.host.has_passed(used.id))

    def _is_answered(self) -> bool:
        return self.judgement is not None and self.judgement.verdict in ANSWERED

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
    follow = sum(each.follows for each in judged.leaves())
    counting = (
        f", counting {follow} that {'follow' if follow > 1 else 'follows'} from a slip"
        if follow
        else ""
    )
    return f"{verdicts['right'] + follow} of {verdicts.total()} right{counting}{to_go}."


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
