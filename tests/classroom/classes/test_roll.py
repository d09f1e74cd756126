"""A pupil's code never changes. All the names here are made up."""

from dataclasses import replace

import pytest

from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.classes.live import add_live_results
from snapflake.classroom.classes.roll import Roll
from snapflake.classroom.classes.term import Term
from snapflake.classroom.homework.register import Member
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.mistakes import CARD_IS_GONE

THREE = [Member("Alva Ek"), Member("Bo Lind", ids={"ID": "7"}), Member("Cleo Nord")]


def codes(roll):
    return {pupil.name: pupil.code for pupil in roll.pupils}


def test_codes_outlast_a_new_list_with_a_newcomer_a_leaver_and_a_new_name():
    newer = [Member("Adam Asp"), Member("Bo Berg", ids={"ID": "7"}), Member("Ek, Alva")]
    roll = Roll("9B").joined_by(THREE).joined_by(newer, ["", "P02", "P01"])
    assert codes(roll) == {
        "Ek, Alva": "P01",
        "Bo Berg": "P02",
        "Cleo Nord": "P03",
        "Adam Asp": "P04",
    }


def test_a_deleted_pupils_code_is_never_given_again():
    roll = Roll("9B").joined_by(THREE).without("P03").joined_by([Member("Dag Ro", code="P3")])
    assert codes(roll)["Dag Ro"] == "P04"


def test_another_lists_code_does_not_make_one_pupil_another():
    roll = Roll("9B").joined_by(THREE).joined_by([Member("Eli Ek", "P01"), Member("Alva Ek", "X9")])
    assert (codes(roll)["Alva Ek"], codes(roll)["Eli Ek"]) == ("P01", "P04")


def test_namesakes_are_told_apart_by_their_ids():
    roll = Roll("9B").joined_by(THREE)
    assert roll.recognise([Member("Bo Lind", ids={"ID": "8"}), THREE[1]])[:2] == (["", "P02"], {})


def test_a_new_list_keeps_levels_and_brings_back_who_had_left():
    roll = Roll("9B").joined_by(THREE)
    roll = roll.with_pupil(replace(roll.pupil("P01"), level=3, has_left=True))
    with pytest.raises(ValueError, match="has left the class"):
        roll.joined_by(THREE)
    roll = roll.joined_by(THREE, ["P01", "P02", "P03"])
    assert (roll.pupil("P01").level, len(roll.present)) == (3, 3)


@pytest.mark.parametrize("name", ["9B", "../up", "CON", "数学", "a" * 200])
def test_any_name_makes_a_folder_inside_the_desks(tmp_path, name):
    made = Cabinet(tmp_path).new_class(name, THREE)
    assert made.folder.parent == tmp_path
    assert [each.roll.name for each in Cabinet(tmp_path).classes()] == [name]


def test_a_damaged_class_is_named_and_left_alone(tmp_path):
    cabinet = Cabinet(tmp_path)
    broken, _ = cabinet.new_class("9A", THREE), cabinet.new_class("9B", THREE)
    (broken.folder / "class.json").write_text("{")
    with pytest.raises(ValueError, match="damaged"):
        broken.change_roll(lambda roll: roll)
    assert [each.roll.name for each in cabinet.classes()] == ["9B"]
    assert "class.json is damaged" in cabinet.damage()[0]
    assert (broken.folder / "class.json").read_text() == "{"


def test_live_results_reach_the_term_once_however_often_they_are_saved(tmp_path):
    school_class = Cabinet(tmp_path).new_class("9B", THREE)
    right, gone = ("1/13", Judgement("right")), ("4/52", Judgement("wrong", mistake=CARD_IS_GONE))
    results = {
        "p1": {"first-call": right, "two-dice": gone, "letter-tiles": ("?", Judgement("unclear"))},
        "GUEST-1": {"first-call": right},
    }
    for session in ("monday", "monday", "friday"):
        add_live_results(school_class, session, "Live: lesson 1", results)
    term = Term(school_class)
    assert {topic: vars(score) for topic, score in term.scores["P01"].items()} == {
        "1": {"points": 2, "answers": 2},
        "2": {"points": 0, "answers": 2},
    }
    [habit] = term.habits()
    assert (habit.words, habit.times, habit.repeaters) == (CARD_IS_GONE, 2, ["P01"])
    assert not term.missing
