import json
import shutil
import subprocess
import sys

import pytest
from markupsafe import escape

from snapflake._support.maths import maths
from snapflake.exercises import Guess, bank
from snapflake.widgets import Prediction, Progress, QuestionBox
from snapflake.widgets.homework_sheet import HomeworkSheet
from snapflake.widgets.questions.prediction import read_guess
from snapflake.work.copies import Copy
from tests.exercises.test_questions import MINE, SAMPLES
from tests.widgets.reading import downloaded, text


def box(name="red-sock"):
    return QuestionBox(name, MINE)


def answer(widget, typed):
    widget.do("check", {"answer": str(typed)})


def homework():
    return HomeworkSheet((SAMPLES / "handout-v1.json").read_text(encoding="utf-8"))


def test_a_box_that_shows_its_solution_no_longer_asks_for_an_answer():
    widget = box()
    answer(widget, "")
    plea = widget.judgement.reply
    assert plea and plea in text(widget)
    widget.do("show")
    assert plea not in text(widget)


@pytest.mark.slow
def test_no_fresh_box_gives_anything_away_or_saves_anything(work):
    for question in bank.questions().values():
        widget = QuestionBox(question.id)
        assert escape(widget.task.text) in widget.html
        parts = getattr(widget.task, "parts", [widget.task])
        for secret in (*(part.solution for part in parts), *widget.task.hints):
            assert escape(secret) not in widget.html and maths(secret) not in widget.html
    for name in bank.predictions():
        widget = Prediction(name)
        assert maths(widget.guess.reveal) not in widget.html
    assert list(work.iterdir()) == []


def test_a_box_echoes_names_the_mistake_and_counts_only_real_tries():
    widget = box()
    for typed in ("", "no idea", "1:12"):
        answer(widget, typed)
    assert widget.attempt.tries == 0
    answer(widget, widget.task.mistakes[0].value)
    assert "gave the odds" in widget.html and "Divide by all the socks." in widget.html
    answer(widget, widget.task.answer)
    assert f"I read that as {widget.task.answer}" in widget.html
    assert (widget.attempt.tries, widget.attempt.done) == (2, True)


def test_hints_come_one_by_one_and_then_the_solution():
    widget = box()
    texts = [*widget.task.hints, widget.task.solution]
    for shown in range(4):
        assert [maths(each) in widget.html for each in texts] == [n < shown for n in range(3)]
        widget.do("help")
    answer(widget, widget.task.answer)
    assert not widget.attempt.done


def test_another_like_this_has_fresh_numbers_and_is_back_after_a_restart():
    widget = box()
    first = widget.task.text
    answer(widget, widget.task.answer)
    widget.do("another")
    assert widget.task.text != first and "Right!" not in widget.html
    answer(widget, "0.999")
    widget.do("help")
    again = box()
    assert (again.attempt, text(again)) == (widget.attempt, text(widget))
    assert "✓ Done" in widget.html


def test_what_is_typed_stays_text():
    for widget in (box(), box("why-pool")):
        answer(widget, '"></textarea><script>alert(1)</script>')
        assert "<script>" not in widget.html
    assert "<b>heads" not in box("next-toss").html


def test_a_function_is_found_in_the_notebook(monkeypatch):
    widget = box("write-pair-chance")
    assert "def pair_chance(ranks, copies):" in widget.html and "copies - 1" not in widget.html
    notebook = sys.modules["__main__"]
    monkeypatch.setattr(notebook, "pair_chance", lambda r, c: 1 / r, raising=False)
    widget.do("check", {})
    assert "forgot that the card is gone" in widget.html
    monkeypatch.setattr(notebook, "pair_chance", lambda r, c: (c - 1) / (r * c - 1))
    widget.do("check", {})
    widget.do("help")
    assert "✓ Done" in widget.html and "return (copies - 1)" in widget.html


def test_a_prediction_reveals_only_after_a_guess_and_keeps_the_first():
    widget, elsewhere = Prediction("four-call-matches"), Prediction("four-call-matches")
    for typed in ("", "lots", "101", "-1"):
        with pytest.raises(ValueError, match="from 0 to 100"):
            widget.do("guess", {"answer": typed})
    with pytest.raises(ValueError, match="Make a guess first"):
        widget.do("reveal")
    assert "About 20" not in widget.html
    widget.do("guess", {"answer": "60 deals"})
    elsewhere.do("guess", {"answer": "20"})
    for each in (widget, elsewhere, Prediction("four-call-matches")):
        assert "About 20" not in each.html
        each.do("reveal")
        assert "You predicted: 60 deals" in each.html and "About 20" in each.html


@pytest.mark.parametrize("typed", ["20", "20 %", "1/5", "1 in 5", "20,0"])
def test_a_percentage_can_be_guessed_in_any_form(typed):
    assert read_guess(typed, Guess(text="?", reveal="!", unit="%", high=100)) == "20 %"


def test_two_open_notebooks_keep_each_others_work():
    one, other, stale = box(), box("why-pool"), box()
    answer(one, one.task.answer)
    answer(other, "It varies less.")
    stale.do("help")
    assert [one.work.attempt(name).done for name in ("red-sock", "why-pool")] == [True, True]


def test_a_laptop_can_be_shared():
    widget, progress = QuestionBox("first-call"), Progress()
    answer(widget, widget.task.answer)
    assert "The first call: done" in progress.html
    progress.do("switch", {"code": " p07 "})
    progress.do("reply", 0)
    assert "Saving as P07" in widget.html and "Right!" in widget.html
    widget.do("switch", {"code": "Åsa 2"})
    assert "Right!" not in widget.html and "The first call: not started" in progress.html
    answer(widget, "1/2")
    assert "The first call: started" in progress.html
    file, content = downloaded(Progress())
    typed = Copy.from_file(content, file).record.attempt("first-call").typed
    assert (file, typed) == ("answers-ÅSA-2.json", "1/2")


@pytest.mark.parametrize("code", ["../x", "a/b", "a\\b", "x" * 33, "a:b", ".", "<b>"])
def test_a_code_must_be_fit_for_a_file_name(code, work):
    with pytest.raises(ValueError, match="cannot be a code"):
        Progress().do("switch", {"code": code})
    assert list(work.iterdir()) == []


def test_damage_is_reported_in_the_box(work):
    (work / "answers-GUEST.json").write_text('{"format": "snapfl', encoding="utf-8")
    assert "answers-GUEST.json is damaged" in box().html
    assert (work / "answers-GUEST.json").exists()


def test_files_of_version_1_open(work):
    shutil.copy(SAMPLES / "answers-v1.json", work / "answers-P01.json")
    shutil.copy(SAMPLES / "learner-v1.json", work / "learner.json")
    Progress().do("carry_on", "P01")
    assert "You predicted: 40 deals" in Prediction("four-call-matches").html
    assert 'value="0,15"' in homework().html
    widget = QuestionBox("first-call")  # saved under a wording that this release lacks
    saved = json.loads((SAMPLES / "answers-v1.json").read_bytes())["questions"]["first-call"]
    assert (widget.attempt.done, widget.attempt.typed) == (True, saved["typed"])


def handed_in(sheet):
    file, content = downloaded(sheet, "hand_in")
    return file, Copy.from_file(content, file).record


def test_homework_saves_and_echoes_but_does_not_judge():
    sheet = homework()
    sheet.do("answer 1", "15 %")
    sheet.do("answer 2", "B")
    assert "I read that as 15 % = 0.15" in sheet.html and "2 of 3 answered" in sheet.html
    assert "Right" not in sheet.html
    assert homework().html == sheet.html
    answer(box(), "1/2")
    file, record = handed_in(sheet)
    assert file.startswith("answers-P01-")
    assert record.homework("0123456789") == {"1": "15 %", "2": "B"}
    assert len(record.entries()) == 2  # the teacher is not sent the rest of the pupil's work


def test_homework_can_be_handed_in_when_it_cannot_be_saved(monkeypatch):
    def read_only(*_):
        raise OSError("Read-only file system")

    sheet = homework()
    monkeypatch.setattr("snapflake.work.folder.write_atomically", read_only)
    sheet.do("answer 1", "0.15")
    assert "could not be saved" in sheet.html
    assert handed_in(sheet)[1].homework("0123456789") == {"1": "0.15"}


@pytest.mark.slow
def test_the_boxes_load_no_heavy_library():
    script = """
import sys
from snapflake.widgets import Prediction, Progress, QuestionBox, homework_sheet
Prediction("four-call-matches"), Progress(), QuestionBox("first-call").do("check", {"answer": "1"})
print(*sorted({"numpy", "pandas", "matplotlib", "scipy", "nbformat"} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("", "")


def test_a_step_that_is_shown_gives_a_decimal_in_place_of_a_huge_fraction():
    box = QuestionBox("pair-before-the-deal")
    for earlier in ("real-hands-with-as", "as-for-each-shape", "pair-with-repeats"):
        QuestionBox(earlier).do("show")
    box.do("show")
    assert "The answer is about 0.0591." in box.html


@pytest.mark.parametrize(
    ("step", "answer"),
    [("between-two-times", "0.642."), ("cold-days-and-soup", "-0.7."), ("robots-height", "<span")],
)
def test_a_step_that_is_shown_gives_a_fraction_only_if_its_working_has_one(step, answer):
    box = QuestionBox(step)
    box.do("show")
    assert f"The answer is {answer}" in box.html
