"""A second class list never moves a code from one person to another. Every name is made up."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snapflake.classroom.classes.roll import ROLL, Roll
from snapflake.classroom.homework.class_list import read_class
from snapflake.classroom.homework.register import Member
from tests.classroom.homework.conftest import PLATFORMS

LISTS = PLATFORMS / "class-lists"
THREE = {"Alva Ek": "P01", "Cleo Nord": "P02", "Dag Sund": "P03"}


def members(source):
    read = read_class(source if "\n" in source else LISTS / source)
    assert read.doubts == []
    return read.members


def after(*lists, roll=None):
    roll = roll or Roll("9B")
    for source in lists:
        roll = roll.joined_by(members(source))
    return roll


def codes(roll):
    return {pupil.name: pupil.code for pupil in roll.pupils}


def test_row_numbers_are_no_ids():
    roll = after("numbered.csv", "numbered-again.csv")
    assert codes(roll) == THREE | {"Bo Lind": "P04"}
    assert not any(pupil.accounts for pupil in roll.pupils)


def test_canvas_gives_its_ids_to_the_pupils_of_a_numbered_list():
    roll = after("numbered.csv", "canvas.csv")
    assert {p.code: p.ids["ID"] for p in roll.pupils} == {
        "P01": "7001",
        "P02": "7002",
        "P03": "7003",
    }


@pytest.mark.parametrize("heading", ["PARENT_1_EMAIL", "Guardian1 e-mail", "Email", "E-post VH"])
def test_twins_keep_their_codes_and_not_their_parents_address(heading):
    lists = (LISTS / name for name in ("twins.csv", "twins-again.csv"))
    roll = after(*(path.read_text().replace("PARENT_1_EMAIL", heading) for path in lists))
    assert [(p.code, p.name, p.email) for p in roll.pupils] == [
        ("P01", "Cleo Nord", ""),
        ("P02", "Dag Nord", ""),
    ]


def test_an_address_under_an_unknown_heading_is_asked_about():
    listed = "Name,Home email\nAlva Ek,eva@example.com"
    [doubt] = read_class(listed).doubts
    emails = [read_class(listed, replies={doubt.id: r}).members[0].email for r in ("no", "yes")]
    assert emails == ["", "eva@example.com"]


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("other-headings.csv", ["ALVA EK", "BO LIND"]),
        ("classroom-grades.csv", ["Alva Ek", "Bo Lind"]),
        ("Doctor's name,First name,Surname\nEva Ek,Alva,Ek", ["Alva Ek"]),
    ],
)
def test_the_names_are_the_pupils(source, names):
    assert [member.name for member in members(source)] == names


@pytest.mark.parametrize("known", ["Email", "Code"])
def test_names_under_unknown_headings_are_asked_about(known):
    a, b = {"Email": ("a@example.com", "b@example.com"), "Code": ("A1", "A2")}[known]
    listed = f"Nom,Prénom,{known}\nEk,Alva,{a}\nLind,Bo,{b}"
    [doubt] = read_class(listed).doubts
    assert doubt.replies["2+1"] == "“Bo Lind”"
    assert read_class(listed, replies={doubt.id: "2+1"}).members[0].name == "Alva Ek"


def test_a_gradebooks_own_row_in_another_language_is_asked_about():
    listed = (LISTS / "classroom-grades.csv").read_text().replace("Points", "Punkte")
    assert ["Punkte" in doubt.question for doubt in read_class(listed).doubts] == [True]


@pytest.mark.parametrize(
    ("second", "why"),
    [
        ("Student ID,Name\n102,Bo Lind", "its Student ID, 102, is that of Cleo Nord (P02)"),
        ("Student ID,Name\n555,Cleo Nord", "its Student ID is 555, and that of Cleo Nord"),
        ("Student ID,Name\n101,Cleo Nord", "is that of Alva Ek (P01)"),
        ("Code,Name\nP02,Cleo Berg", "its code is that of Cleo Nord (P02)"),
        ("Name,Email\nCleo Nord,a@example.com\nCleo Nord,b@example.com", "more than one pupil"),
    ],
)
def test_where_an_id_and_a_name_disagree_the_teacher_is_asked(second, why):
    roll = after("Student ID,Name\n101,Alva Ek\n102,Cleo Nord")
    known, asked, _ = roll.recognise(members(second))
    assert why in asked[0].question and "P02" in asked[0].replies and not any(known)


def test_an_id_that_a_list_gives_to_a_newcomer_is_theirs_alone():
    roll = after("Student ID,Name\n102,Cleo Nord")
    roll = roll.joined_by(members("Student ID,Name\n102,Bo Lind"), [""])
    assert [pupil.ids["Student ID"] for pupil in roll.pupils] == ["", "102"]


def test_renumbered_namesakes_are_not_told_apart_by_their_numbers():
    roll = after("ID,Name\n101,Dan Li\n102,Dan Li\n103,Eli Ek")
    listed = members("ID,Name\n101,Bo Lind\n102,Dan Li\n103,Dan Li\n104,Eli Ek")
    assert list(roll.recognise(listed).asked) == [0, 1, 2, 3]


PEOPLE = ["Alva Ek", "Bo Lind", "Cleo Nord", "Dag Nord", "Eli Sund"]
A_LIST = st.tuples(
    st.lists(st.sampled_from(PEOPLE), min_size=1, unique=True),
    st.sampled_from(["ID", "Student ID", "SIS Login ID", "Username", "ID number"]),
    st.sampled_from([1, 101]),
)


@settings(deadline=None, max_examples=60, derandomize=True)
@given(st.lists(A_LIST, min_size=2, max_size=4))
def test_however_lists_are_numbered_no_code_changes_its_person_unasked(lists):
    roll = Roll("9B")
    for names, heading, first in lists:
        rows = members(
            f"{heading},Name\n" + "\n".join(f"{n},{x}" for n, x in enumerate(names, first))
        )
        known, asked, by_name = roll.recognise(rows)
        before = codes(roll)
        roll = roll.joined_by(rows, [by_name[n] if n in asked else c for n, c in enumerate(known)])
        assert before.items() <= codes(roll).items() and len(roll.pupils) == len(codes(roll))


def test_a_rename_survives_the_next_list_and_cannot_be_empty():
    roll = after("numbered.csv").renamed("P02", "Charlie North")
    assert codes(after("canvas.csv", "numbered.csv", roll=roll))["Charlie North"] == "P02"
    assert len(after("Name\nCharlie North", roll=roll).pupils) == 3
    with pytest.raises(ValueError, match="cannot be empty"):
        roll.renamed("P02", " \u200b ")


def test_a_row_with_an_id_and_no_name_is_left_out_and_named():
    read = read_class("Student ID,Name\n101,Alva Ek\n102,")
    assert read.notes == ["The list, line 3: “102” has no name, and was left out."]


def test_a_list_of_addresses_takes_no_name_away():
    roll = after("moodle-no-id.csv", "Email\nalva@example.com")
    assert codes(roll) == {"Alva Ek": "P01"}


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_file_opens_and_an_old_row_number_is_not_canvass(version):
    path = Path(__file__).parent / "samples" / f"class-v{version}.json"
    assert json.loads(path.read_bytes())["version"] == version
    roll = ROLL.read(path)
    assert [pupil.has_canvas_id for pupil in roll.pupils] == [False, True]
    assert roll.recognise([Member("Alva Ek"), Member("Lind, Bo")]).known == ["P01", "P02"]
