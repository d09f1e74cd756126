"""Work that is still being chosen waits in the class's folder."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from snapflake.classroom.classes import plan as plans
from snapflake.classroom.classes.plan import PLAN_FILE, Plan, plan_for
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
    assert plan_for(teacher.school_class).put_aside.questions == [question(teacher, key)]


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
    test = plan.put_aside
    assert (test.kind, test.title, test.due) == ("test", "Friday", date(2027, 1, 15))
    assert (test.questions[0].id, test.questions[1].title) == ("first-call", "Socks <i>")
