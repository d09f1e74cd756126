import pytest

from snapflake.classroom.homework.marking import Marking
from snapflake.exercises.kinds.number import Number
from tests.classroom.homework.conftest import RIGHT, TABLE, answer_file, totals


@pytest.fixture
def pupils(marking):
    marking.take_in(TABLE.encode(), "form.csv")
    return list(marking.assignment.tasks)


def test_a_mark_is_set_overruled_and_undone_also_on_another_day(marking, key, pupils):
    _, bo, cleo = pupils
    marking.decide([(bo, 2), (cleo, 2)], 0.5, "Nearly")
    marking.decide([(bo, 2)], 1)
    marking.decide([(bo, 2)], 1)  # a double click
    marking.decide([(cleo, 2)], None)
    tomorrow = Marking(key)
    assert totals(marking) == totals(tomorrow) == RIGHT | {"P02": 3}
    assert (tomorrow.undo(), tomorrow.undo()) == ([(cleo, 2)], [(bo, 2)])
    assert totals(tomorrow) == RIGHT | {"P02": 2.5, "P03": 1.5}
    assert tomorrow.marks.rows[bo][1].override.comment == "Nearly"
    assert (len(tomorrow.undo()), tomorrow.undo(), totals(tomorrow)) == (2, [], RIGHT)


def test_a_decision_judges_nothing_again(marking, pupils, monkeypatch):
    monkeypatch.delattr(Number, "judge")
    marking.decide([(pupils[0], 1)], 0)
    assert totals(marking)["P01"] == 2


@pytest.mark.parametrize(("number", "points"), [(1, 2), (1, -1), (1, float("nan")), (0, 1), (4, 1)])
def test_an_impossible_mark_is_refused(marking, pupils, number, points):
    with pytest.raises(ValueError, match=r"from 0 to 1|no question"):
        marking.decide([(pupils[0], number)], points)
    assert not marking.decisions.can_undo


def test_the_newer_of_a_decision_and_the_spreadsheet_counts(marking, key, pupils):
    key.with_name("overrides.csv").write_text("code,question,mark\nP01,1,0", encoding="utf-8")
    marking.refresh()
    marking.decide([(pupils[0], 1)], 0.5)
    assert totals(Marking(key))["P01"] == 2.5
    key.with_name("overrides.csv").write_text("code,question,mark\nP01,1,1/4", encoding="utf-8")
    assert totals(Marking(key))["P01"] == 2.25


def test_a_mark_for_a_blank_is_pointed_out_when_an_answer_comes(marking):
    alva = next(iter(marking.assignment.tasks))
    marking.decide([(alva, 1)], 0)
    assert totals(marking) == {"P01": 0}
    marking.take_in(answer_file("P01"), "late.json")
    assert "has changed answer 1 since you marked it" in marking.marks.problems[0]


def test_a_forgotten_pupil_leaves_no_answer_behind(marking, key, pupils):
    marking.take_in(b"Code,Name,Q1,Q2,Q3\nP09,Cleo,secret,,", "held.csv")
    marking.decide([(pupil, 1) for pupil in pupils], 1)
    marking.forget(pupils[2])
    assert totals(marking) == {"P01": 3, "P02": 2}
    stored = [
        key.with_name(name).read_text("utf-8") for name in ("hand-ins.json", "own-marks.json")
    ]
    assert not any(trace in "".join(stored) for trace in ("P03", "Cleo", "secret", "1/4"))
