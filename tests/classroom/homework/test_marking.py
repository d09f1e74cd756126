"""Marks against an assignment file of version 1, whose answers are 3/20, 1/13 and 2/7, then B."""

import json
import shutil
from itertools import permutations
from pathlib import Path

import pytest
from openpyxl import load_workbook

from snapflake.classroom.homework.folders import find_key
from snapflake.classroom.homework.marking import Marking, finish
from snapflake.classroom.sheets import read_sheets
from snapflake.cli import main
from tests.classroom.tables import write_table
from tests.exercises.test_questions import SAMPLES as ANSWER_SAMPLES

SAMPLES = Path(__file__).parent / "samples"
FORM = "code,Q1,Q2,Q3\nP02,7.7%,B,\nP03,2/5,b,Less noise\n"


class Folder:
    def __init__(self, root):
        self.root, self.inbox, self.private = root, root / "handed-in", root / "teacher-only"
        self.inbox.mkdir()
        self.private.mkdir()
        shutil.copy(SAMPLES / "assignment-v1.json", self.private / "assignment.json")

    def add(self, name, text):
        (self.inbox / name).write_text(text, encoding="utf-8")

    def add_answers(self, name, code="P01", saved="2026-01-13T10:00", assignment="0123456789", **q):
        answers = {number[1:]: typed for number, typed in q.items()}
        homework = {assignment: {"answers": answers, "saved": saved, "verdict": "right"}}
        data = {"format": "snapflake-answers", "version": 1, "code": code, "homework": homework}
        self.add(name, json.dumps(data))

    def mark(self):
        marks = finish(Marking(find_key(self.inbox), self.inbox), self.inbox)
        self.doubts = marks.doubts
        self.problems = "\n".join([*marks.notes, *(doubt.question for doubt in marks.doubts)])
        return {pupil.code: [mark.points for mark in row] for pupil, row in marks.rows.items()}

    def mark_with_second_goes(self):
        marking = Marking(find_key(self.inbox), self.inbox)
        while marking.marks.doubts:
            marking.reply({marking.marks.doubts[0].id: "P01"})
        return self.mark()


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def test_files_and_a_form_are_marked_together(folder):
    shutil.copy(ANSWER_SAMPLES / "answers-v1.json", folder.inbox)
    folder.add("form.csv", FORM)
    assert folder.mark() == {"P01": [1, 0, None], "P02": [1, 1, 0], "P03": [0, 1, None]}
    assert folder.problems == ""


@pytest.mark.parametrize(
    "table",
    [
        "Timestamp,Your code,Question 2,Question 1,Question 3\n03/04/2026 10:10,p2,B,1/13,x",
        "Homework 1\n\nKod;Fråga 1;Fråga 2;Fråga 3\n2;0,077;B) No;x",
        "ID,Name,1. A sock,Points - 1. A sock,2. Toss,2. Toss [Score],3\n1,pupil 02,1/13,0,No,0,x",
        "1. Name,1,Q2 Which code is it?,3\nPupil 02,1/13,B,x\nTotal,1,1,1",
        "1. Your code,A red sock,next-toss,Why pool?\nP02,1 in 13,B,x",
    ],
)
def test_a_forms_headings(folder, table):
    folder.add("form.csv", table)
    assert (folder.mark(), folder.problems) == ({"P02": [1, 1, None]}, "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("cut.json", '{"format": "snapflake ans', "cut.json is damaged"),
        ("empty.json", "", "empty.json is damaged"),
        ("other.json", '{"cells": []}', "other.json is not a “snapflake-answers” file"),
        ("new.json", '{"format": "snapflake-answers", "version": 99}', "newer Snapflake"),
        ("odd.json", '{"format": "snapflake-answers", "version": 1, "code": 7}', "odd.json is dam"),
        ("work.ipynb", "{}", "work.ipynb: a notebook holds no answers"),
        ("run.py", "raise SystemExit", "run.py: it is neither"),
        ("tally.csv", "group,cards\n1,52", "tally.csv: it has no header row"),
        ("bare.csv", "code,Q1,Q2,Q3", "bare.csv: it has no rows"),
        ("longer.csv", "code,Q1,Q4\nP01,1,1", "no such question"),
        ("twice.csv", "code,Q1,Question 1\nP01,1,1", "could each be question 1"),
        ("who.csv", "code,Q1,Q2,Q3\nP09,1,A,x", "who.csv, line 2: nobody in this homework"),
        ("mixed.csv", "code,name,Q1,Q2,Q3\nP01,Pupil 02,1,A,x", "but the name to P02"),
        ("split.csv", "code,Q1,Q2,Q3\nP01,0,15,A,x", "Did a comma split an answer?"),
    ],
)
def test_a_bad_file_is_named_and_the_rest_are_marked(folder, name, text, message):
    folder.add("form.csv", FORM)
    folder.add(name, text)
    assert list(folder.mark()) == ["P02", "P03"]
    assert message in folder.problems


def test_a_file_for_another_homework_is_not_marked(folder):
    folder.add("form.csv", FORM)
    folder.add_answers("old.json", assignment="ffffffffff", q1="3/20")
    assert "P01" not in folder.mark()
    assert "old.json: it has P01's answers to another homework" in folder.problems


def test_of_two_files_the_later_counts_and_no_stored_verdict_does(folder):
    folder.add_answers("a.json", saved="2026-01-14T09:00", q1="1/2", q2="B")
    folder.add_answers("b.json", q1="3/20", q2="B")
    shutil.copy(folder.inbox / "a.json", folder.inbox / "renamed by a portal.txt")
    assert folder.mark() == {"P01": [1, 1, 0]}
    assert folder.mark_with_second_goes() == {"P01": [0, 1, 0]}
    assert "For Q1, a.json counts, as the later" in folder.problems
    assert "renamed by a portal.txt repeats a.json" in folder.problems


@pytest.mark.slow
@pytest.mark.parametrize("names", list(permutations("abc")), ids="".join)
@pytest.mark.parametrize(
    "hand_ins",
    [
        [{"q1": "1/2", "q2": "A"}, {"q1": "3/20"}, {"q2": "B"}],
        [{"q1": "3/20", "q2": "B"}, {"q1": "1/2", "q2": "B"}, {"q1": "3/20", "q2": "B"}],
    ],
    ids=["a part at a time", "changed back"],
)
def test_each_latest_answer_counts_in_whatever_order_the_files_are_read(folder, names, hand_ins):
    for day, (name, answers) in enumerate(zip(names, hand_ins, strict=True), 11):
        folder.add_answers(f"{name}.json", saved=f"2026-01-{day}T09:00", **answers)
    assert folder.mark_with_second_goes() == {"P01": [1, 1, 0]}


def test_answers_from_paper_fill_in_what_a_file_left_blank(folder):
    folder.add_answers("a.json", q1="3/20")
    write_table(
        folder.private / "answer-table.xlsx", [["code", "Q1", "Q2", "Q3"], ["P01", "", "B"]]
    )
    assert folder.mark() == {"P01": [1, 1, 0]}
    assert folder.problems.endswith("answer-table.xlsx, line 2, which are put together.")


def test_what_pupils_type_stays_text(folder):
    folder.add_answers("a.json", q1="=1+1", q2="1/13", q3="<script>alert(1)</script>\x00\ud83d")
    folder.mark()
    assert "<script>" not in (folder.private / "report.html").read_text(encoding="utf-8")
    assert ",'=1+1,'1/13," in (folder.private / "gradebook.csv").read_text(encoding="utf-8")
    cells = load_workbook(folder.private / "gradebook.xlsx")["Marks"][2]
    assert [(cell.value, cell.data_type) for cell in cells[9:11]] == [("=1+1", "s"), ("1/13", "s")]


def give_marks(folder, *marks):
    book = load_workbook(folder.private / "overrides.xlsx")
    for line, mark in enumerate(marks, 2):
        book.active.cell(line, 5, mark)
    book.active["J1"], book.active["J2"] = "My notes", "See me"
    book.save(folder.private / "overrides.xlsx")


def test_overrides_survive_marking_again(folder):
    folder.add_answers("a.json", q1="15", q2="B", q3="They vary less.")
    assert folder.mark() == {"P01": [None, 1, None]}
    give_marks(folder, 1, 0.5)
    folder.add_answers("late.json", code="P02", q3="=1+1")
    assert folder.mark() == folder.mark() == {"P01": [1, 1, 0.5], "P02": [0, 0, None]}
    assert folder.problems == ""
    sheet = load_workbook(folder.private / "overrides.xlsx").active
    assert (sheet["J2"].value, sheet["D4"].value, sheet["D4"].data_type) == ("See me", "=1+1", "s")
    assert sheet.max_row == 4

    folder.add_answers("a.json", q1="15", q2="B", q3="No idea.")
    assert folder.mark()["P01"] == [1, 1, None]
    assert "has lapsed: Q3 for P01" in folder.problems
    book = load_workbook(folder.private / "overrides.xlsx")
    assert book.active["D5"].value == "No idea."
    book.active["E5"], book.active["E2"] = 0, None
    book.save(folder.private / "overrides.xlsx")
    assert (folder.mark()["P01"], folder.problems) == ([None, 1, 0], "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("marked", "now", "is_new"),
    [
        ("3:20", "3/20", True),
        ("?", "3/20", True),
        ("hm 1 1/2", "hm 11/2", True),
        ("0,1", "0.1", False),
        ("a\r\nb\x07", "a\nb", False),
    ],
)
def test_an_override_lapses_with_its_answer(folder, marked, now, is_new):
    folder.add_answers("a.json", q1=marked)
    folder.mark()
    give_marks(folder, 0)
    folder.add_answers("a.json", q1=now)
    folder.mark()
    assert ("has lapsed: Q1" in folder.problems) == is_new
    verdict = read_sheets(folder.private / "gradebook.xlsx")[1].rows[1].cells[6]
    assert (verdict == "your mark") != is_new


def test_any_mark_can_be_overridden_and_a_bad_row_is_named(folder):
    folder.add("form.csv", FORM)
    rows = "Code;Question;Mark\np3;1;0,5\nP01;Q2;1\nP02;Q1;2\nP02;Q9;1\nP03;Q1;1\n"
    (folder.private / "overrides.csv").write_text(rows, encoding="utf-8")
    assert folder.mark() == {"P01": [None, 1, None], "P02": [1, 1, 0], "P03": [0.5, 1, None]}
    for message in ("line 4: the mark “2”", "line 5: this homework has no", "line 6: an earlier"):
        assert message in folder.problems
    assert (folder.private / "overrides.csv").read_text(encoding="utf-8") == rows


def test_unreadable_overrides_stop_the_marking(folder):
    folder.add("form.csv", FORM)
    (folder.private / "overrides.xlsx").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(ValueError, match=r"overrides\.xlsx is a damaged workbook"):
        folder.mark()
    assert not (folder.private / "gradebook.csv").exists()


@pytest.mark.parametrize(("content", "is_kept"), [(b"as written", False), (b"edited", True)])
def test_an_edited_gradebook_is_kept(folder, content, is_kept):
    folder.add("form.csv", FORM)
    shutil.copy(
        SAMPLES / "gradebook-checksums-v1.json", folder.private / "gradebook-checksums.json"
    )
    (folder.private / "gradebook.csv").write_bytes(content)
    folder.mark()
    kept = [path.read_bytes() for path in folder.private.glob("gradebook-edited-*")]
    assert kept == [content] * is_kept
    assert ("You changed gradebook.csv" in folder.problems) == is_kept


def test_the_command_takes_any_of_the_folders_or_one_file(folder, tmp_path_factory, capsys):
    folder.add("form.csv", FORM)
    elsewhere = tmp_path_factory.mktemp("downloads")
    shutil.copy(folder.inbox / "form.csv", elsewhere)
    for arguments in (
        [folder.inbox],
        [folder.root],
        [folder.inbox / "form.csv"],
        [elsewhere, "--key", folder.private / "assignment.json"],
        [elsewhere, "--key", folder.root],
    ):
        assert main(["mark", *map(str, arguments)]) == 0
        said = capsys.readouterr().out
        assert "marked 2 of 3 pupils" in said and "!" not in said
    assert read_sheets(folder.private / "gradebook.xlsx")[0].rows[2].cells[3] == "2"
    assert main(["mark", str(elsewhere)]) == 2
    assert "--key" in capsys.readouterr().err


def test_an_empty_folder_leaves_the_last_results_alone(folder):
    with pytest.raises(ValueError, match="holds no answers"):
        folder.mark()
    assert [path.name for path in folder.private.iterdir()] == ["assignment.json"]
