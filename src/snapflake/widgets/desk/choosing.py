"""Browse the questions, pick some, and set them."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from snapflake._support.checks import one_of, whole_number
from snapflake._support.wording import counted
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.dealing import set_before, set_work
from snapflake.classroom.classes.plan import LONGEST_DRILL, Plan, keep_plan, plan_file, plan_for
from snapflake.classroom.classes.roll import NO_LEVEL
from snapflake.classroom.homework.assignment import KINDS
from snapflake.classroom.homework.choosing import offered, on_offer
from snapflake.classroom.homework.goals import every_goal, goals_on_offer
from snapflake.classroom.homework.versions import longest_drill
from snapflake.course.skills import skills
from snapflake.exercises.kinds.stored import type_of
from snapflake.exercises.questions import Question
from snapflake.exercises.standards import by_curriculum, topics_in
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.desk.screen import ClassScreen, Frame
from snapflake.work.attempts import NEW_SEEDS

MINE = -1  # in the place of a lesson's number, it stands for the teacher's own questions


class Choosing(ClassScreen):
    """A filter that is 0 or "" lets everything through."""

    template, tab = "choosing", "set"

    def __init__(self, desk: Frame, school_class: SchoolClass) -> None:
        super().__init__(desk, school_class)
        self.lesson, self.level, self.skill = self._likely_lesson(), 0, ""
        self.previewed, self.seed = "", NEW_SEEDS

    @property
    def plan(self) -> Plan:
        return plan_for(self.school_class)

    def _change(self, **changes: Any) -> None:
        keep_plan(self.school_class, replace(self.plan, **changes))

    def _named(self, id: str) -> Question:
        """One that came in a lesson is found too, though it is not on offer."""
        picked = {each.id: each for each in self.plan.questions}
        own = self.office.own_questions()
        return picked.get(id) or own.get(id) or every_goal().get(id) or offered(id)

    @property
    def found(self) -> list[Question]:
        """The questions that pass the filters."""
        kind = self.plan.kind
        if kind == "goal":
            return [each for each in goals_on_offer() if self.lesson in (0, each.lesson)]
        if self.lesson == MINE:
            own = self.office.own_questions().values()
            return [each for each in own if not (kind == "drill" and each.is_fixed)]
        return [
            each
            for each in on_offer()
            if self.lesson in (0, each.lesson)
            and self.level in (0, each.level)
            and (not self.skill or {each.skill, *each.standards} & set(self.skill.split()))
            and not (kind == "drill" and each.is_fixed)
        ]

    def values(self) -> dict[str, Any]:
        levels = sorted({pupil.level for pupil in self.school_class.roll.present} - {NO_LEVEL})
        plan = self.plan
        return {
            "plan": plan,
            "damage": plan_file(self.school_class).warning(),
            "lessons": sorted({each.lesson for each in on_offer() if each.lesson}),
            "skills": [skill for skill in skills().values() if skill.lesson],
            "curricula": {name: topics_in(name) for name in by_curriculum()},
            "set_before": set_before(self.school_class),
            "known": set_before(self.school_class, plan.kind),
            "levels": levels,
            "MINE": MINE,
            "type_of": type_of,
            "longest": _longest_drill(plan),
        }

    @action
    def on_lesson(self, lesson: int) -> None:
        self.lesson, self.skill = lesson, ""

    @action
    def on_level(self, level: int) -> None:
        self.level = level

    @action
    def on_skill(self, skill: str) -> None:
        self.skill = skill
        if skill:
            self.lesson = 0  # a standard runs through several

    @action
    def on_preview(self, id: str) -> None:
        self.previewed, self.seed = "" if id == self.previewed else id, NEW_SEEDS

    @action
    def on_other_numbers(self) -> None:
        self.seed = self._named(self.previewed).next_seed(self.seed) or self.seed

    @action
    def on_pick(self, id: str) -> None:
        question, plan = self._named(id), self.plan
        if question in plan.picked:
            plan = replace(plan, questions=[each for each in plan.questions if each != question])
        elif plan.kind == "drill":
            plan = replace(plan, questions=[question])
        else:
            plan = plan.adding([question])
        keep_plan(self.school_class, _with_drill_fitted(plan))

    @action
    def on_pick_all(self) -> None:
        keep_plan(self.school_class, self.plan.adding(self.found))

    @action
    def on_earlier(self, id: str) -> None:
        picked = list(self.plan.questions)
        if place := next((at for at, each in enumerate(picked) if each.id == id), 0):
            picked.insert(place - 1, picked.pop(place))
            self._change(questions=picked)

    @action
    def on_kind(self, kind: str) -> None:
        plan = self.plan.as_kind(one_of("The kind of work", kind, KINDS))
        keep_plan(self.school_class, _with_drill_fitted(plan))
        if kind == "goal" and self.lesson == MINE:
            self.lesson = self._likely_lesson()

    @action
    def on_times(self, times: int) -> None:
        longest = _longest_drill(self.plan)
        self._change(times=whole_number("The length of a drill", times, 1, longest))

    @action
    def on_by_level(self, is_by_level: bool) -> None:
        self._change(is_by_level=is_by_level)

    @action
    def on_quiet(self, wants_quiet: bool) -> None:
        self._change(wants_quiet=wants_quiet)

    @action
    def on_title(self, fields: Fields) -> None:
        due = self.plan.due
        if "due" in fields:
            with suppress(ValueError):  # while it is being typed
                due = date.fromisoformat(fields["due"]) if fields["due"] else None
        title = fields.get("title", "").strip()
        self._change(title=title, due=due)
        self.in_form = title, due

    @action
    def on_set(self, fields: Fields) -> None:
        self.on_title(fields)
        entry = set_work(self.school_class, self.plan)
        keep_plan(self.school_class, self.plan.afterwards())
        news = (
            f"{counted(len(entry.about.sheets), 'sheet')} dealt. Now post the link, or print them."
        )
        self.desk.go(f"{self.school_class.id}/{entry.id}/out", news)

    def _likely_lesson(self) -> int:
        """Where the teacher was last: in the plan, or else in the newest set."""
        if self.plan.questions:
            return self.plan.questions[-1].lesson or 1
        newest = self.school_class.entries()[-1:]
        lessons = [subject.lesson for entry in newest for subject in entry.about.subjects.values()]
        return max([1, *filter(None, lessons)])


def _longest_drill(plan: Plan) -> int:
    if plan.kind != "drill" or not plan.questions:
        return LONGEST_DRILL
    return longest_drill(plan.questions[0], LONGEST_DRILL)


def _with_drill_fitted(plan: Plan) -> Plan:
    return replace(plan, times=min(max(plan.times, Plan.times), _longest_drill(plan)))
