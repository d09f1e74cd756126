import re
import shutil
from pathlib import Path

import pytest

from snapflake.classroom.homework.assignment import Assignment
from snapflake.classroom.homework.folders import find_key
from snapflake.classroom.homework.marking import Marking
from snapflake.classroom.sheets import read_sheets
from snapflake.cli import main
from tests.classroom.homework.conftest import PLATFORMS, TABLE, answer_file, totals
from tests.classroom.homework.test_taking_in import zipped
from tests.classroom.tables import write_table

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def mark(key, tmp_path, capsys):
    def run(*flags, status=0):
        assert main(["mark", str(tmp_path), *map(str, flags)]) == status
        return "".join(capsys.readouterr())

    return run


def in_gradebook(key):
    return [row.cell(3) for row in read_sheets(key.with_name("gradebook.csv"))[0].rows[1:]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "reply", "status"), [("classmates-code.csv", "P03", 0), ("stray-quote.csv", "yes", 2)]
)
def test_a_question_gives_its_flags_and_the_reply_is_kept(mark, key, tmp_path, name, reply, status):
    shutil.copy(PLATFORMS / "answers" / name, tmp_path / "handed-in")
    flag = re.search(rf"--reply (\S+={reply}) ", mark(status=status))[1]
    assert "no reply to this question" in mark("--reply", f"{flag}x", status=2)
    assert "No question has the id" in mark("--reply", f"x{flag}", status=2)
    mark("--reply", flag)
    assert "--reply" not in mark()
    assert in_gradebook(key) == ["3", "2", "1"]


def test_marks_are_given_and_undone(mark, key, tmp_path):
    (tmp_path / "handed-in" / "a.csv").write_text(TABLE, encoding="utf-8")
    said = mark("--give", "p2", "Q2", "1/2", "--give", "Cleo", "1", "1", "--comment", "Good try")
    assert "P02 (Bo Lind) has 0.5 for Q2, “1/2” (your mark)." in said
    assert "not a number from 0 to 1" in mark("--give", 1, 1, 0, "--give", 2, 2, 7, status=2)
    assert in_gradebook(key) == ["3", "2.5", "2"]
    assert "Good try" in key.with_name("hand-back.html").read_text(encoding="utf-8")
    assert "Undone. P03 (Cleo Nord) has 0 for Q1" in mark("--undo")
    mark("--give", "P02", "2", "auto")
    assert in_gradebook(key) == ["3", "2", "1"]


def test_a_zip_is_marked_and_each_pupil_gets_a_file(mark, tmp_path):
    files = {f"{code}.json": answer_file(code) for code in ("P01", "P02")}
    (tmp_path / "handed-in" / "all.zip").write_bytes(zipped(files))
    mark("--hand-back", tmp_path / "back")
    sheets = {path.name: path.read_text("utf-8") for path in (tmp_path / "back").iterdir()}
    assert sorted(sheets) == ["hand-back-P01.html", "hand-back-P02.html"]
    assert "Alva" in sheets["hand-back-P01.html"] and "Alva" not in sheets["hand-back-P02.html"]
    assert "!" not in mark()


def test_hand_ins_and_own_marks_of_version_1_open(key):
    for name in ("hand-ins", "own-marks"):
        shutil.copy(SAMPLES / f"{name}-v1.json", key.with_name(f"{name}.json"))
    marking = Marking(key)
    assert (totals(marking), marking.marks.doubts) == ({"P01": 3, "P02": 2.5, "P03": 2}, [])


def test_a_folder_that_version_1_marked_gets_the_same_gradebook(mark, key, tmp_path):
    """It has a reply, a second go, marks from both tables and from flags, and a changed answer."""
    shutil.unpack_archive(SAMPLES / "marked-folder-v1.zip", tmp_path)
    then = key.with_name("gradebook.csv").read_bytes()
    for _ in range(2):
        assert "check it: Q2 for P01 (Alva Ek), Q1 for P03" in mark()
        assert key.with_name("gradebook.csv").read_bytes() == then
    sheets = key.with_name("hand-back.html").read_text("utf-8")
    assert "Typed in the table" in sheets and "Given by a flag" in sheets
    assert "A note to myself" not in sheets


def test_hand_ins_and_own_marks_of_version_2_open(key):
    for name in ("hand-ins", "own-marks"):
        shutil.copy(SAMPLES / f"{name}-v2.json", key.with_name(f"{name}.json"))
    marking = Marking(key)
    assert (totals(marking), marking.marks.doubts) == ({"P01": 3, "P02": 2.5, "P03": 2}, [])
    assert marking.marks.at("P02", 2).comment == "The right method"


def test_a_file_that_is_taken_out_of_the_folder_counts_no_more(mark, key, tmp_path):
    (tmp_path / "handed-in" / "a.json").write_bytes(answer_file("P01"))
    (tmp_path / "handed-in" / "b.json").write_bytes(answer_file("P02"))
    mark("--give", "P02", "2", "1")
    assert totals(Marking(key)) == {"P01": 3, "P02": 3}  # from the set's own files alone
    (tmp_path / "handed-in" / "b.json").unlink()
    mark()
    assert in_gradebook(key) == ["3", "", ""]


def test_a_table_that_fits_the_homework_next_door_is_asked_about(tmp_path, capsys):
    for week, questions in {"one": "two-dice", "two": "first-call"}.items():
        out = str(tmp_path / week)
        assert main(["homework", questions, "--count", "3", "--seed", "1", "--out", out]) == 0
    tasks = Assignment.open(find_key(tmp_path / "one")).tasks
    rows = [["Code", "Q1"], *([pupil.code, task.key] for pupil, [task] in tasks.items())]
    write_table(tmp_path / "two" / "handed-in" / "form.csv", rows)
    assert main(["mark", out]) == 2
    flag = re.search(r"--reply (\S+=here)", capsys.readouterr().err)[1]
    assert main(["mark", out, "--reply", flag]) == 0


def test_own_marks_that_are_damaged_stop_the_marking_and_are_missed_once_moved(mark, key, tmp_path):
    (tmp_path / "handed-in" / "a.csv").write_text(TABLE, encoding="utf-8")
    mark("--give", "P01", "1", "0")
    key.with_name("own-marks.json").write_text("{", encoding="utf-8")
    assert "move it out of the folder" in mark(status=2) and in_gradebook(key)[0] == "2"
    key.with_name("own-marks.json").unlink()
    assert "own-marks.json is missing" in mark()
    assert "missing" not in mark()


def test_a_row_of_the_answer_table_has_no_total_until_all_of_it_is_typed(mark, key):
    rows = [["code", "Q1", "Q2", "Q3"], ["P01", "1/11"], ["P02", "1/6", "-", "D"], ["P03", *"---"]]
    write_table(key.with_name("answer-table.xlsx"), rows)
    assert "For a blank answer, type a dash" in mark()
    assert in_gradebook(key) == ["", "2", "0"]
    rows[1] += ["7/32", "-"]
    write_table(key.with_name("answer-table.xlsx"), rows)
    assert "Left for you" not in mark()
    assert in_gradebook(key) == ["2", "2", "0"]


def test_an_empty_cell_that_version_1_marked_as_a_blank_keeps_its_mark(mark, key):
    write_table(key.with_name("answer-table.xlsx"), [["code", "Q1", "Q2", "Q3"], ["P01", "1/11"]])
    shutil.copy(SAMPLES / "gradebook-checksums-v1.json", key.with_name("gradebook-checksums.json"))
    for _ in range(2):
        assert "check it: Q2 for P01" in mark()
        assert in_gradebook(key) == ["1", "", ""]


def test_a_total_that_may_yet_change_is_nowhere_shown_as_final(mark, key, tmp_path):
    """Alva has an unclear answer, and a second hand-in under Bo's code is held."""
    files = {
        "alva": answer_file("P01", ["1/11", "eh", "B"]),
        "bo": answer_file("P02"),
        "again": answer_file("P02", ["1/2"], "2027-01-13T10:00:00+00:00"),
        "cleo": answer_file("P03"),
    }
    for name, content in files.items():
        (tmp_path / "handed-in" / f"{name}.json").write_bytes(content)
    mark()
    assert in_gradebook(key) == ["2", "", "1"]
    assert "P01,Alva Ek,yes,2,3,1," in key.with_name("gradebook.csv").read_text("utf-8")  # 1 waits
    report, sheets = (
        key.with_name(f"{n}.html").read_text("utf-8") for n in ("report", "hand-back")
    )
    typed = report.partition("Answers as typed")[2]
    assert re.findall(r'<td class="number">(.*?)<', typed) == ["2 so far", "2 so far", "1"]
    heads = re.findall(r'class="total">(.*?)<', sheets)
    assert heads == ["2 out of 2 so far", "2 out of 3 so far", "1 out of 3"]
