"""Work that a teacher is still putting together, which waits in the class's folder.

plan.json has the fields of a `Plan`. Each question is its id or, if it is the teacher's own, its
data. `due` is left out if it was the usual day, so that it is still a week away after a holiday.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from snapflake._support.checks import one_of, whole_number
from snapflake._support.storage import Data, Format, Store
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.files import require_kinds
from snapflake.classroom.classes.roll import NO_LEVEL
from snapflake.classroom.homework import choosing
from snapflake.classroom.homework.assignment import KINDS
from snapflake.classroom.homework.goals import every_goal, is_goal
from snapflake.classroom.homework.versions import longest_drill
from snapflake.exercises.own import OwnQuestion, own_question
from snapflake.exercises.questions import Question

PLAN_FILE = "plan.json"
LONGEST_DRILL = 12


def usual_due() -> date:
    return date.today() + timedelta(weeks=1)


@dataclass(frozen=True)
class Plan:
    """Work that is still being put together. A drill is its first question, so many `times`."""

    questions: list[Question] = field(default_factory=list)
    kind: str = "homework"
    title: str = ""
    times: int = 6
    is_by_level: bool = True
    put_aside: tuple["Plan", ...] = ()  # work of other kinds that this has interrupted
    due: date | None = field(default_factory=usual_due)
    wants_quiet: bool = False

    @property
    def is_quiet(self) -> bool:
        """Is a pupil told nothing about their answers? A test never tells."""
        return (self.wants_quiet or self.kind == "test") and not any(map(is_goal, self.picked))

    @property
    def can_be_quiet(self) -> bool:
        """Is that for the teacher to choose?"""
        return self.kind in ("homework", "drill") and not any(map(is_goal, self.picked))

    @property
    def picked(self) -> list[Question]:
        return self.questions[:1] if self.kind == "drill" else self.questions

    @property
    def usual_title(self) -> str:
        return choosing.usual_title(self.picked, self.kind)

    def sheet(self, level: int = NO_LEVEL, known: Collection[str] = ()) -> list[Question]:
        """The questions for a pupil of this level. No swap brings in one that is `known`."""
        sheet = list(self.picked)
        if self.is_by_level and level != NO_LEVEL:
            for place, question in enumerate(self.picked):
                if is_goal(question):
                    continue
                taken = {*known, *(each.id for each in sheet)}
                other = choosing.nearest_at_level(question, level, taken, self.kind == "test")
                if self.kind != "drill" or longest_drill(other, self.times) >= self.times:
                    sheet[place] = other
        return sheet * self.times if self.kind == "drill" else sheet

    def adding(self, more: Iterable[Question]) -> "Plan":
        """With those of them that it lacks."""
        questions = list(dict.fromkeys([*self.questions, *more]))
        if len(questions) > choosing.MOST_QUESTIONS:
            raise ValueError(f"A sheet takes up to {choosing.MOST_QUESTIONS} questions.")
        return replace(self, questions=questions)

    def as_drill(self, questions: list[Question]) -> "Plan":
        """A drill on the first of these. What was being built is put aside, and comes back."""
        return Plan(questions[:1], "drill", put_aside=self._begun())

    def as_kind(self, kind: str) -> "Plan":
        """Goals are picked from a list of their own, so they never turn into questions."""
        if kind == self.kind:
            return self
        if kind == "drill":
            questions = [each for each in self.questions if not is_goal(each)]
            is_one = len(self.questions) == len(questions) == 1
            return replace(self, kind=kind) if is_one else self.as_drill(questions)
        waiting = next((p for p in self.put_aside if (p.kind == "goal") == (kind == "goal")), None)
        if not waiting and "goal" not in (kind, self.kind):
            return replace(self, kind=kind)
        others = tuple(each for each in self._begun() if each is not waiting)
        return replace(waiting or Plan(), kind=kind, put_aside=others)

    def afterwards(self) -> "Plan":
        """What is in hand once this has been set."""
        first, *others = self.put_aside or (Plan(),)
        return replace(first, put_aside=tuple(others))

    def _begun(self) -> tuple["Plan", ...]:
        """All that should be put aside for other work. A drill is only one click, and is not."""
        if self.kind == "drill" or not self.questions:
            return self.put_aside
        return (replace(self, put_aside=()), *self.put_aside)


def plan_file(school_class: SchoolClass) -> Store:
    return Store(school_class.folder / PLAN_FILE, Format("snapflake-plan", check=_plan))


def plan_for(school_class: SchoolClass) -> Plan:
    data = plan_file(school_class).read()
    return _plan(data) if data else Plan()


def keep_plan(school_class: SchoolClass, plan: Plan) -> None:
    """One that is not yet begun needs no file."""
    file = plan_file(school_class)
    if plan == Plan():
        file.path.unlink(missing_ok=True)
        return
    with file.editing() as data:
        data.clear()
        data.update(_as_data(plan))


def follow_edit(school_class: SchoolClass, was: str, question: OwnQuestion | None) -> None:
    """Put a teacher's question in the place of the id that it `was`, or None if it is deleted."""

    def edited(plan: Plan) -> Plan:
        questions = [question if each.id == was else each for each in plan.questions]
        aside = tuple(each for each in map(edited, plan.put_aside) if each.questions)
        return replace(plan, questions=list(filter(None, questions)), put_aside=aside)

    if (plan := plan_for(school_class)) != edited(plan):
        keep_plan(school_class, edited(plan))


def _as_data(plan: Plan) -> Data:
    data = vars(plan) | {
        "questions": [q.data if isinstance(q, OwnQuestion) else q.id for q in plan.questions],
        "put_aside": list(map(_as_data, plan.put_aside)),
        "due": plan.due.isoformat() if plan.due else None,
    }
    if plan.due == usual_due():
        del data["due"]
    return data


def _plan(data: Data) -> Plan:
    due = data.get("due", usual_due().isoformat())
    plan = Plan(
        [_question(each) for each in data["questions"]],
        one_of("Its kind of work", data["kind"], KINDS),
        data["title"],
        whole_number("The length of its drill", data["times"], 1, LONGEST_DRILL),
        data["is_by_level"],
        tuple(map(_plan, data["put_aside"])),
        date.fromisoformat(due) if due else None,
        data["wants_quiet"],
    )
    require_kinds(plan)
    return plan


def _question(kept: str | Data) -> Question:
    if isinstance(kept, str):
        return every_goal().get(kept) or choosing.offered(kept)
    return own_question(kept)
