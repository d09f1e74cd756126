"""What a question box offers somebody who keeps missing, and how far they have come with it.

It is all read from the record. A `help` entry's `how` is one of the offers that was opened:
"steps" (with a part's letter, if it is for one), "twin", or "beneath" with a skill's id. Each
easier question that is then done adds "step", followed by that offer.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from snapflake.course.skills import Skill, skill_of, skills
from snapflake.course.stepping_down import first_rung, skill_beneath
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.easier import FAR_ON, smaller_steps, twin_of
from snapflake.exercises.kinds.parts import Parts
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.questions import Question
from snapflake.work.attempts import Attempt
from snapflake.work.entries import Entry
from snapflake.work.record import Record

FOR_AN_OFFER, FOR_A_STEP_DOWN = 2, 3  # misses since the question was last answered rightly
AHEAD = "You have leapt ahead: that answers the question itself. Type it in the box above."


class Opened(NamedTuple):
    """The offer that was last taken up."""

    how: str
    done: Sequence[Task] = ()
    now: Task | None = None  # the easier question that waits for an answer
    twin: Task | None = None
    skill: Skill | None = None


class Stuck:
    """The help for one set of numbers. Nothing is drawn until it is needed."""

    def __init__(self, question: Question, seed: int, task: Task) -> None:
        self.question, self.seed, self.task = question, seed, task
        self.typed = ""  # for the easier question, which is not kept
        self.judged: Judgement | None = None

    def offers(self, record: Record, judged: Judgement | None) -> dict[str, str]:
        """The words of each, by its `how`. There are none unless the last answer was wrong."""
        misses = _misses(record.about(self.question.id, "answer"))
        if not judged or judged.verdict != "wrong" or len(misses) < FOR_AN_OFFER:
            return {}
        offers = {}
        if how := self._steps_for(judged):
            part = f"({how[-1]})" if " " in how else "it"
            offers[how] = f"Take {part} in smaller steps"
        if self._twin:
            offers["twin"] = "See one worked out"
        if len(misses) >= FOR_A_STEP_DOWN:
            mistakes = " ".join(miss.facts.get("mistake", "") for miss in misses).split()
            own = self.question.skill or skill_of(self.question.id)  # a step has its episode's
            if skill := skill_beneath(own, mistakes, record):
                offers[f"beneath {skill.id}"] = "Go a step back"
        return offers

    def opened(self, attempt: Attempt) -> Opened | None:
        how = next((h for h in reversed(attempt.helps) if not h.startswith("step ")), "")
        kind, _, which = how.partition(" ")
        if kind == "twin" and self._twin:
            return Opened(how, twin=self._twin)
        skill = skills().get(which) if kind == "beneath" else None
        if skill and (rung := first_rung(skill)):
            tasks: Sequence[Task] = [rung.draw(rung.fair_seed(self.seed + FAR_ON))]
        elif not (tasks := self._steps.get(how, ()) if how else ()):
            return None
        done = attempt.helps.count(f"step {how}")
        return Opened(how, tasks[:done], next(iter(tasks[done:]), None), skill=skill)

    def judge(self, opened: Opened, step: Task, typed: str) -> Judgement:
        """Somebody who leaps from a smaller step to the answer itself has made no mistake."""
        judged, whole = step.judge(typed), self._wholes.get(opened.how)
        if judged.verdict == "wrong" and whole and whole.judge(typed).verdict == "right":
            return Judgement("unfinished", reply=AHEAD)
        return judged

    def place(self, opened: Opened) -> str:
        """Names the question that waits, so that a second press does nothing to the next."""
        return f"{self.seed} {opened.how} {len(opened.done)}"

    def _steps_for(self, judged: Judgement) -> str:
        """Those of the whole, or else of the first part that is wrong and has some."""
        letters = self.task.lettered if isinstance(self.task, Parts) else ()
        pieces = zip(letters, judged.pieces, strict=False)
        wrong = (
            f"steps {letter}" for letter, p in pieces if p.verdict == "wrong" and not p.follows
        )
        return next((how for how in ("steps", *wrong) if self._steps[how]), "")

    @cached_property
    def _wholes(self) -> dict[str, Task]:
        """What can be broken into steps: the task, and each of its parts."""
        parts = self.task.lettered if isinstance(self.task, Parts) else {}
        return {"steps": self.task} | {f"steps {letter}": part for letter, part in parts.items()}

    @cached_property
    def _steps(self) -> dict[str, Sequence[Task]]:
        return {how: smaller_steps(task) for how, task in self._wholes.items()}

    @cached_property
    def _twin(self) -> Task | None:
        return twin_of(self.question, self.seed)


def _misses(answers: Sequence[Entry]) -> list[Entry]:
    """Since the last right answer, with whatever numbers. The latest is first."""
    since = takewhile(lambda entry: entry.facts.get("verdict") != "right", reversed(answers))
    return [entry for entry in since if entry.facts.get("verdict") == "wrong"]
