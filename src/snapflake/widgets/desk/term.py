"""The term at a glance, and its marks on their way to a school platform."""

from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from snapflake._support.checks import one_of
from snapflake.classroom.classes import exports
from snapflake.classroom.classes.plan import keep_plan, plan_for
from snapflake.classroom.classes.term import BY_LESSON, BY_SET, BY_SKILL, WAYS, Habit, Term
from snapflake.classroom.homework.choosing import can_be_set, offered
from snapflake.classroom.homework.versions import longest_drill
from snapflake.course.skills import skills
from snapflake.exercises import bank
from snapflake.widgets.core.actions import action
from snapflake.widgets.desk.screen import ClassScreen


class Column(NamedTuple):
    """One topic of the term's table."""

    topic: str
    heading: str
    about: str = ""


class TermView(ClassScreen):
    template, tab = "term", "term"
    ways, way, is_weakest_first = WAYS, BY_LESSON, False

    def values(self) -> dict[str, Any]:
        term = Term(self.school_class, self.way)
        totals, pupils = term.by_topic(), term.pupils
        if self.is_weakest_first:
            shares = {code: score.share for code, score in term.overall.items()}
            pupils = sorted(pupils, key=lambda p: (shares[p.code] is None, shares[p.code]))
        columns = [column for column in self._columns(term) if column.topic in totals]
        return {"term": term, "totals": totals, "columns": columns, "pupils": pupils}

    @action
    def on_way(self, way: str) -> None:
        self.way = one_of("A topic", way, self.ways)

    @action
    def on_weakest_first(self, is_weakest_first: bool) -> None:
        self.is_weakest_first = is_weakest_first

    @action
    def on_drill(self, id: str) -> None:
        question = self.office.own_questions().get(id) or offered(id)
        plan = plan_for(self.school_class).as_drill([question])
        times = longest_drill(question, plan.times)
        # Another level's question might leave no room for the mistake.
        keep_plan(self.school_class, replace(plan, times=times, is_by_level=False))
        self.desk.go(f"{self.school_class.id}/set")

    def drill_for(self, habit: Habit) -> str | None:
        """Of the questions that have fresh numbers, the one in which it was made most."""
        known = {**bank.questions(), **self.office.own_questions()}
        made_in = (known.get(id) for id, _ in habit.questions.most_common())
        fit = (each for each in made_in if each and can_be_set(each) and not each.is_fixed)
        return next((each.id for each in fit), None)

    def _columns(self, term: Term) -> list[Column]:
        if self.way == BY_SET:
            return [Column(entry.id, entry.about.title) for entry in term.entries]
        if self.way == BY_SKILL:
            own = (Column(each.id, each.words, each.method) for each in skills().values())
            return [*own, Column("", "Other questions")]
        teaches = {number: lesson.teaches for number, lesson in self.office.lessons.items()}
        numbers = sorted(map(int, filter(None, term.by_topic())))
        lessons = (Column(str(n), self.office.lesson_title(n), teaches.get(n, "")) for n in numbers)
        return [*lessons, Column("", "Your own questions")]


class Export(ClassScreen):
    template, tab = "export", "export"
    left_out: frozenset[str] = frozenset()

    def values(self) -> dict[str, Any]:
        sets = [entry for entry in self.school_class.entries() if not entry.about.is_live]
        marked = [entry for entry in sets if entry.record().standing.handed_in]
        chosen = [entry for entry in marked if entry.id not in self.left_out]
        query = urlencode([("set", entry.id) for entry in chosen])
        roll = self.school_class.roll
        return {"sets": marked, "chosen": chosen, "query": query, "roll": roll, "exports": exports}

    @action
    def on_include(self, id: str, is_included: bool) -> None:
        self.left_out = self.left_out - {id} if is_included else self.left_out | {id}
