"""A decision is about one answer, and lapses with it."""

import pytest

from snapflake.classroom.classes import exports
from snapflake.classroom.homework.pages import hand_back
from snapflake.classroom.sheets import csv_bytes
from tests.widgets.desk.conftest import EXPLANATION, Teacher

CODES = ("P01", "P02", "P03")


def test_marks_for_a_wrong_form_go_when_it_is_removed(teacher):
    teacher.sets("first-call")
    teacher.takes_in(*([code, "last week"] for code in CODES))
    teacher.opens_step("review")
    teacher.decides("none for all")
    assert exports.totals(teacher.entry) == dict.fromkeys(CODES, 0)
    teacher.removes("form.csv")
    assert exports.totals(teacher.entry) == {}
    teacher.takes_in(["P01", teacher.key("P01")])
    assert exports.totals(teacher.entry) == {"P01": 1}


@pytest.mark.parametrize("is_another_class", [False, True])
def test_a_table_that_fits_another_set_better_is_asked_about(teacher, is_another_class):
    teacher.sets("two-dice")
    last_week = [[code, teacher.key(code)] for code in CODES]
    title = teacher.entry.title
    if is_another_class:
        teacher.makes_class(name="9A")
    teacher.sets("first-call")
    teacher.takes_in(*last_week)
    assert f"may be for “{title}” in 9B" in teacher.sees and teacher.points() == {}
    [doubt] = teacher.desk.inner.last.doubts
    teacher.does(f"read_as {doubt.id}", "no")
    assert teacher.points() == {} and "may be for" not in teacher.sees
    teacher.takes_in(*last_week)
    teacher.does(f"read_as {doubt.id}", "here")
    assert teacher.points() == {code: [0] for code in CODES}


def test_a_corrected_answer_from_paper_is_marked_afresh(teacher):
    teacher.sets("first-call")
    teacher.opens_step("paper")
    teacher.does("answer P01 1", "6o")
    teacher.opens_step("review")
    teacher.decides("0", "What is this?")
    teacher.opens_step("paper")
    teacher.does("answer P01 1", teacher.key("P01"))
    assert teacher.points() == {"P01": [1]}
    assert "What is this?" not in hand_back(teacher.entry.marking().marks)


def test_a_comment_and_a_mark_are_given_and_changed_apart(marked):
    def bos_first():
        mark = marked.entry.marking().marks.at("P02", 1)
        return mark.own, mark.comment

    marked.opens_step("marks/P02/1")
    marked.does("overrule", {"share": "comment", "comment": "See me"})
    assert bos_first() == (None, "See me") and "See me" in hand_back(marked.entry.marking().marks)
    marked.opens_step("paper/marks/0")
    for typed, own in (("0.5", 0.5), ("1", 1), ("", None)):
        marked.does("mark P02 1", typed)
        assert bos_first() == (own, "See me")
    marked.opens_step("review")
    marked.decides("later", "Say more")
    mark = marked.entry.marking().marks.at("P01", 2)
    assert (mark.points, mark.comment) == (None, "Say more")


def test_the_grid_of_marks_is_still_that_after_a_reload(teacher):
    teacher.sets("first-call")
    teacher.opens_step("paper")
    teacher.does("typing", "marks")
    reloaded = Teacher(teacher.cabinet.folder, teacher.desk.place)
    assert 'data-do="mark P01 1"' in reloaded.desk.html


@pytest.mark.parametrize(("what", "first", "last"), [("mark", "1", "0"), ("answer", None, "-")])
def test_a_half_typed_row_has_no_total(teacher, what, first, last):
    teacher.sets("first-call", "two-dice")
    teacher.opens_step("paper")
    teacher.does(f"{what} P01 1", first or teacher.key("P01"))
    assert exports.totals(teacher.entry) == {} and "1 so far" in teacher.sees
    teacher.does(f"{what} P01 2", last)
    assert exports.totals(teacher.entry) == {"P01": 1}


def test_a_box_that_is_not_typed_never_gets_a_classmates_mark(teacher):
    teacher.sets("first-call", EXPLANATION)
    teacher.opens_step("paper")
    teacher.does("mark P01 2", "1")
    teacher.does("answer P02 1", "0.999")
    teacher.does("answer P03 1", "0.999")
    teacher.opens_step("review")
    teacher.decides("0")
    teacher.decides("1")
    assert teacher.points() == {"P01": [0, 1], "P02": [0, 1], "P03": [0, None]}


def test_two_files_of_one_name_are_removed_one_at_a_time(teacher):
    teacher.sets("first-call")
    both = [["P01", teacher.key("P01")], ["P02", "0.999"]]
    for rows in (both[:1], both, both, [["P03", "0.999"]]):
        teacher.takes_in(*rows)
    teacher.removes("form.csv, no. 2")
    assert teacher.points() == {"P01": [1], "P03": [0]}


def test_two_desks_that_type_in_one_row_lose_nothing(teacher):
    teacher.sets("first-call", "two-dice")
    here, there = teacher.entry.marking(), teacher.afresh()
    alva = next(iter(here.assignment.tasks))
    here.type_in(alva, {1: teacher.key("P01", 1)})
    there.type_in(alva, {2: teacher.key("P01", 2)})
    assert teacher.points() == {"P01": [1, 1]}


def test_an_answer_that_another_desk_has_just_changed_is_not_decided(marked):
    marked.opens_step("review")
    there = marked.afresh()
    there.type_in(next(iter(there.assignment.tasks)), {2: "It is due."})
    assert "just been changed" in marked.tries("decide P01 2", {"share": "1"})
    assert marked.points()["P01"] == [1, None] and "It is due." in marked.sees


def test_no_total_is_exported_while_a_second_hand_in_waits(teacher):
    teacher.sets("first-call")
    teacher.opens_step("in")
    rows = [["2027-01-12", "P01", "0.999"], ["2027-01-13", "P01", teacher.key("P01")]]
    teacher.drops({"form.csv": csv_bytes([["Time", "Code", "Q1"], *rows])})
    assert (teacher.points(), exports.totals(teacher.entry)) == ({"P01": [0]}, {})
    teacher.does(f"settle {teacher.entry.marking().marks.doubts[0].id}", "P01")
    assert exports.totals(teacher.entry) == {"P01": 1}
