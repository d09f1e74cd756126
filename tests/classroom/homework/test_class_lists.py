from pathlib import Path

import pytest

from snapflake.classroom.homework.class_list import read_class
from snapflake.classroom.sheets import xlsx_bytes
from snapflake.cli import main
from tests.classroom.homework.test_setting import set_homework

LISTS = Path(__file__).parent / "samples" / "platforms" / "class-lists"
THREE = ["Alva Ek", "Bo Lind", "Cleo Nord"]
BARE = "\n".join(THREE)


def names(source, replies=None):
    read = read_class(source, replies=replies)
    assert read.doubts == []
    return [member.name for member in read.members]


@pytest.mark.parametrize(
    ("file", "expected", "lines_left_out"),
    [
        ("canvas-gradebook.csv", ["Ek, Alva", "Lind, Bo", "Nord, Cleo"], [2, 6]),
        ("moodle-grades.csv", THREE, []),
        ("markbook.csv", THREE, [2, 3, 7]),
        ("other-codes.csv", THREE, []),
        ("title-and-names.txt", THREE, [1]),
        ("windows-1252.csv", ["Óscar Ek", "Šimon Lind", "Cleo Nord"], []),
    ],
)
def test_each_export_is_a_class_of_three(file, expected, lines_left_out):
    read = read_class(LISTS / file, file)
    assert names(LISTS / file) == expected
    assert [member.code for member in read.coded()] == ["P01", "P02", "P03"]
    assert [note.split(":")[0] for note in read.notes] == [
        f"{file}, line {line}" for line in lines_left_out
    ]


def test_ids_and_addresses_are_kept():
    canvas = read_class(LISTS / "canvas-gradebook.csv").members[1]
    moodle = read_class(LISTS / "moodle-grades.csv").members[1]
    assert canvas.email == moodle.email == "bo@school.example"
    assert moodle.ids == {"ID number": "s302"}
    assert canvas.ids == {
        "ID": "3",
        "SIS User ID": "s302",
        "SIS Login ID": "bo@school.example",
        "Section": "9B",
    }


@pytest.mark.parametrize(
    "pasted",
    [
        BARE,
        "Alva Ek\n\nBo Lind\n\nCleo Nord",
        "1. Alva Ek\n2. Bo Lind\n3) Cleo Nord",
        "1\tAlva Ek\n2\tBo Lind\n3\tCleo Nord",
        "Alva Ek\ta@x.example\nBo Lind\tb@x.example\nCleo Nord\tc@x.example",
        "Alva Ek <a@x.example>\nBo Lind <b@x.example>\nCleo Nord <c@x.example>",
        "LastName,FirstName,ID,SIS Login ID,Quiz (1)\n,,,,Manual Posting\n"
        "Points Possible,,,,5\nEk,Alva,1,a,\nLind,Bo,2,b,\nNord,Cleo,3,c,\nStudent,Test,9,f,",
        "Name,Your name\n,Alva Ek\n,Bo Lind\n,Cleo Nord",
        "Name,Locker code\nAlva Ek,1\nBo Lind,1\nCleo Nord,2",
    ],
)
def test_pasted_lists(pasted):
    assert names(pasted) == THREE


@pytest.mark.parametrize("listed", ["Max\nMin\nBo", "Al Ek\nBo Ek\nCy Ek\nDi Kod", "A 1\nA 2\nA 3"])
def test_an_odd_name_is_still_a_name(listed):
    assert names(listed) == listed.split("\n")


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("Name\nEk, Alva\nLind, Bo", ["Ek, Alva", "Lind, Bo"]),
        ("Alva Ek\nBo Lind\nNord, Cleo", ["Alva Ek", "Bo Lind", "Nord, Cleo"]),
        ("Name\nAlva Ek, 9B\nBo Lind, absent\nCleo Nord, C@x.example", THREE),
        ("Name,House\nAlva Ek,Owls\nBo Lind,Larks\nCleo Nord,Owls", THREE),
    ],
)
def test_a_comma_in_a_single_column_does_not_cut_a_name_short(pasted, expected):
    assert names(pasted, {"line-3": "yes"}) == expected


@pytest.mark.parametrize(
    ("source", "shown", "outcomes"),
    [
        (f"Class 9B\n{BARE}", "“Class 9B”", {"no": THREE, "yes": ["Class 9B", *THREE]}),
        (f"Owls\n\n{BARE}", "“Owls”", {"no": THREE, "yes": ["Owls", *THREE]}),
        (f"{BARE}\nBo Lind", "line 2 too", {"no": THREE, "yes": [*THREE, "Bo Lind"]}),
        ("Name,T\nBo,3\nAl,9\nMax,9", "“Max, 9”", {"no": ["Bo", "Al"], "yes": ["Bo", "Al", "Max"]}),
        ("Student,ID\nPuntos posibles,\nAl,1\nBo,2", "Puntos", {"no": ["Al", "Bo"]}),
        ("Ek,Alva\nLind,Bo\nNord,Cleo", "“Nord, Cleo”", {"2+1": THREE}),
        ("Al,Owls\nBo,Larks", "“Bo, Larks”", {"1": ["Al", "Bo"]}),
        ("Alva Ek, Bo Lind, Cleo Nord", "no headings", {"each": THREE}),
        ("Name,Namn\nAl,Bo", "which column", {"1": ["Al"], "2": ["Bo"]}),
        ('Name\n"Alva Ek\nBo Lind\nCleo Nord"', "line 2: a quotation mark", {"yes": THREE}),
        (xlsx_bytes({"9A": [["Al"]], "9B": [["Bo"]]}), "which sheet", {"1": ["Al"], "2": ["Bo"]}),
    ],
    ids=range(11),
)
def test_what_could_be_either_is_asked_and_the_reply_is_used(source, shown, outcomes):
    [doubt] = read_class(source).doubts
    assert shown in doubt.question
    assert read_class(source, replies={doubt.id: "no such reply"}).doubts == [doubt]
    assert {reply: names(source, {doubt.id: reply}) for reply in outcomes} == outcomes


def test_the_command_names_the_flag_and_guesses_nothing(tmp_path, capsys):
    (listed := tmp_path / "class.csv").write_text("Name,Exam code\nAl,X1\nBo,X2", encoding="utf-8")
    arguments = ["first-call", "--class", str(listed)]
    assert main(["homework", *arguments, "--out", str(tmp_path / "out")]) == 2
    assert "--reply codes-2=yes   Use these codes" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
    for reply, codes in {"yes": ["X1", "X2"], "no": ["P01", "P02"]}.items():
        assignment = set_homework(tmp_path / reply, *arguments, "--reply", f"codes-2={reply}")
        assert [pupil.code for pupil in assignment.tasks] == codes


def test_a_notebook_is_not_read_as_names():
    with pytest.raises(ValueError, match="is a notebook"):
        read_class(b'{\n "cells": [],\n "nbformat": 4\n}', "homework-P01.ipynb")
