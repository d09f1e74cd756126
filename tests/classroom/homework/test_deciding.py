import pytest

from snapflake.classroom.homework import keeping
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
    assert tomorrow.marks.rows[bo][1].comment == "Nearly"
    assert (len(tomorrow.undo()), tomorrow.undo(), totals(tomorrow)) == (2, [], RIGHT)


def test_a_decision_judges_nothing_again(marking, pupils, monkeypatch):
    monkeypatch.delattr(Number, "judge")
    marking.decide([(pupils[0], 1)], 0)
    assert totals(marking)["P01"] == 2


@pytest.mark.parametrize(("number", "points"), [(1, 2), (1, -1), (1, float("nan")), (0, 1), (4, 1)])
def test_an_impossible_mark_is_refused(marking, pupils, number, points):
    with pytest.raises(ValueError, match=r"from 0 to 1|no question"):
        marking.decide([(pupils[0], number)], points)
    assert not marking.can_undo


def test_the_newer_of_a_decision_and_the_spreadsheet_counts(marking, key, pupils):
    key.with_name("overrides.csv").write_text("code,question,mark\nP01,1,0", encoding="utf-8")
    marking.catch_up()
    marking.decide([(pupils[0], 1)], 0.5)
    assert totals(Marking(key))["P01"] == 2.5
    key.with_name("overrides.csv").write_text("code,question,mark\nP01,1,1/4", encoding="utf-8")
    assert totals(Marking(key))["P01"] == 2.25


def test_a_mark_on_paper_lapses_when_an_answer_comes_but_not_for_a_blank(marking):
    alva = next(iter(marking.assignment.tasks))
    marking.decide([(alva, 1), (alva, 2)], 0.5)
    assert [mark.points for mark in marking.marks.rows[alva]] == [0.5, 0.5, None]
    marking.take_in(answer_file("P01", ["1/11", "", "B"]), "late.json")
    assert [mark.points for mark in marking.marks.rows[alva]] == [1, 0.5, 1]
    assert "has lapsed: Q1 for P01 (Alva Ek)." in marking.marks.notes[0]


def test_a_row_with_no_answer_in_it_is_about_the_answer_that_was_there(marking, key, pupils):
    key.with_name("overrides.csv").write_text("code,question,mark\nP02,2,0.5", encoding="utf-8")
    marking.type_in(pupils[0], {1: "1/11"})
    assert totals(marking)["P02"] == 2.5
    marking.type_in(pupils[1], {2: "9/50"})
    assert totals(marking)["P02"] == totals(Marking(key))["P02"] == 3


def test_a_table_enters_a_comment_alone_and_its_marks_outlast_it(marking, key, pupils):
    table = key.with_name("overrides.csv")
    table.write_text("code,question,mark,comment\nP01,1,,Neat\nP01,2,0.5,", encoding="utf-8")
    marking.write_results()
    assert not marking.can_undo
    table.unlink()
    row = Marking(key).marks.rows[pupils[0]]
    assert [(mark.points, mark.comment) for mark in row] == [(1, "Neat"), (0.5, ""), (1, "")]


def test_undo_passes_over_a_decision_that_has_lapsed(marking, pupils):
    alva, bo, _ = pupils
    marking.decide([(alva, 1)], 0)
    marking.decide([(bo, 2)], 0.5)
    marking.type_in(bo, {2: "9/50"})
    assert (marking.undo(), marking.can_undo) == ([(alva, 1)], False)


def test_a_change_that_cannot_be_saved_is_not_shown(marking, pupils, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(keeping, "write_atomically", disk_is_full)
        marking.decide([(pupils[0], 1)], 0)
    marking.catch_up()
    assert totals(marking) == RIGHT


def disk_is_full(*_):
    raise OSError(28, "No space left on device")
