"""Work that is still being chosen waits in the class's folder."""

import re
import shutil
from datetime import date, timedelta
from itertools import permutations
from pathlib import Path

import pytest

from snapflake.classroom.classes import plan as plans
from snapflake.classroom.classes.plan import PLAN_FILE, Plan, plan_for
from snapflake.classroom.homework.choosing import on_offer
from snapflake.classroom.homework.goals import goals_on_offer
from tests.widgets.desk.conftest import Teacher
from tests.widgets.desk.test_own_material import SOCKS, question, writes

SAMPLE = Path(__file__).parent / "samples" / "plan-v1.json"


def next_day(teacher):
    return Teacher(teacher.cabinet.folder, f"{teacher.school_class.id}/set")


def test_what_was_chosen_is_set_after_the_desk_has_been_closed(teacher):
    own = question(teacher, writes(teacher, **SOCKS))
    teacher.opens("set")
    for id in ("two-dice", own.id, "first-call"):
        teacher.does("pick", id)
    teacher.does("earlier", "first-call")
    teacher.does("quiet", True)
    teacher.does("title", {"title": "Friday", "due": "2031-05-02"})

    teacher = next_day(teacher)
    plan = teacher.desk.inner.plan
    assert (plan.title, plan.due, plan.is_quiet) == ("Friday", date(2031, 5, 2), True)
    teacher.does("set", {"title": plan.title})
    assert list(teacher.entry.about.subjects) == ["two-dice", "first-call", own.id]
    assert next_day(teacher).desk.inner.plan == Plan()


def test_the_usual_day_is_still_a_week_away_after_a_holiday(teacher, monkeypatch):
    teacher.opens("set")
    teacher.does("pick", "first-call")
    later = date.today() + timedelta(weeks=4)
    monkeypatch.setattr(plans, "usual_due", lambda: later)
    assert plan_for(teacher.school_class).due == later


def test_work_that_is_put_aside_follows_an_edit_of_its_question(teacher):
    key = writes(teacher, **SOCKS)
    teacher.opens("set")
    teacher.does("pick", question(teacher, key).id)
    teacher.does("kind", "goal")
    writes(teacher, key, answer="1 - k/n")
    assert plan_for(teacher.school_class).put_aside[0].questions == [question(teacher, key)]


def test_a_deleted_question_is_no_longer_picked(teacher):
    key = writes(teacher, **SOCKS)
    teacher.opens("set")
    for id in (question(teacher, key).id, "first-call"):
        teacher.does("pick", id)
    teacher.does("go", f"own/question/{key}")
    teacher.does("delete")
    teacher.does("reply", "0")
    assert [each.id for each in plan_for(teacher.school_class).questions] == ["first-call"]


@pytest.mark.parametrize("kinds", list(permutations(["homework", "drill", "goal", "test"])))
def test_questions_and_goals_both_wait_while_another_kind_is_looked_at(kinds):
    questions, goals = on_offer()[:2], goals_on_offer()[:2]
    plan = Plan(questions, title="Friday").as_kind("goal").adding(goals)
    for kind in kinds:
        plan = plan.as_kind(kind)
    sheet = plan.as_kind("homework")
    assert (sheet.questions, sheet.title) == (questions, "Friday")
    assert sheet.afterwards().questions == plan.as_kind("goal").questions == goals
    assert sheet.afterwards().afterwards() == Plan()


def form_version(teacher):
    """While it stays the same, the page keeps what was typed in the form."""
    return re.search(r'data-draft=[^>]*data-version="([^"]*)"', teacher.desk.html)[1]


def test_a_title_that_was_typed_for_a_drill_leaves_the_form_with_the_drill(teacher):
    teacher.opens("set")
    teacher.does("pick_all")
    teacher.does("kind", "drill")
    of_the_drill = form_version(teacher)
    teacher.does("title", {"title": "Quick drill "})
    teacher.does("quiet", True)
    assert form_version(teacher) == of_the_drill
    teacher.does("kind", "homework")
    assert form_version(teacher) != of_the_drill and "Quick drill" not in teacher.desk.html


@pytest.mark.parametrize("form", ["set", "question", "lesson"])
def test_what_is_typed_in_another_tab_comes_into_this_one(teacher, form):
    teacher.does("go", "own")
    teacher.does("new_lesson")
    places = {"set": "class-9b/set", "question": "own/question/new", "lesson": teacher.desk.place}
    action = "draft" if form == "question" else "title"
    teacher.does("go", places[form])
    before = form_version(teacher)
    teacher.does(action, {"title": "Here"})
    assert form_version(teacher) == before
    Teacher(teacher.cabinet.folder, places[form]).does(action, {"title": "There"})
    teacher.desk.receive({"look": True})
    assert form_version(teacher) != before and 'value="There"' in teacher.desk.html


@pytest.mark.parametrize(
    "fault", [('"goal"', '"quiz"'), ('"first-call"', '"no-such"'), ('"Friday"', "5"), ("}", "")]
)
def test_a_damaged_plan_is_put_aside_and_work_can_still_be_set(teacher, fault):
    folder, damaged = teacher.school_class.folder, SAMPLE.read_text("utf-8").replace(*fault)
    (folder / PLAN_FILE).write_text(damaged, "utf-8")
    assert "kept as plan.json.damaged-1" in next_day(teacher).sees
    teacher.sets("two-dice")
    assert (folder / "plan.json.damaged-1").read_text("utf-8") == damaged


def test_version_1_opens(teacher):
    shutil.copy(SAMPLE, teacher.school_class.folder / PLAN_FILE)
    plan = plan_for(teacher.school_class)
    assert (plan.kind, len(plan.questions)) == ("goal", 1)
    [test] = plan.put_aside
    assert (test.kind, test.title, test.due) == ("test", "Friday", date(2027, 1, 15))
    assert (test.questions[0].id, test.questions[1].title) == ("first-call", "Socks <i>")
