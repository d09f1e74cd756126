"""Two pupils on one laptop, with two lessons open. Each lesson has a Python, and so a host."""

import shutil
import sys

import pytest

from snapflake.exercises import Guess, bank, history
from snapflake.widgets import Prediction, Progress, QuestionBox
from snapflake.widgets.core.host import Host
from snapflake.widgets.questions.prediction import read_guess
from tests.exercises.test_questions import MINE, SAMPLES
from tests.widgets.reading import send, text


def in_another_lesson(work, make):
    with Host(work).hosting():
        return make()


def give_code(work, code, reply=None):
    progress = in_another_lesson(work, Progress)
    progress.do("switch", {"code": code})
    assert ("Was that you?" in progress.html) == (reply is not None)
    if reply is not None:
        progress.do("reply", ["yes", "no"].index(reply))


def typed_by(work, code, question="red-sock"):
    attempt = Host(work, code).work().attempt(question)
    return attempt and attempt.typed


def test_an_open_lesson_follows_a_code_given_in_another(work):
    give_code(work, "ANNA")
    box = QuestionBox("red-sock", MINE)
    box.do("check", {"answer": "1/9"})
    give_code(work, "BEN", "no")
    assert "Now BEN is here" in send(box, "check", {"answer": "8/9"})  # on Anna's screen
    assert send(box, "check", {"answer": "2/9"}) == ""
    assert (typed_by(work, "ANNA"), typed_by(work, "BEN")) == ("1/9", "2/9")
    give_code(work, "ANNA", "no")
    box.receive({"look": True})
    assert "Saving as ANNA" in box.html and 'value="1/9"' in box.html


def test_an_answer_to_other_numbers_is_kept_but_not_judged(work):
    box = QuestionBox("red-sock", MINE)
    in_another_lesson(work, lambda: QuestionBox("red-sock", MINE)).do("another")
    assert "numbers have changed" in send(box, "check", {"seed": "0", "answer": "1/9"})
    assert (box.attempt.tries, 'value="1/9"' in box.html) == (0, True)


@pytest.mark.parametrize("is_new", [True, False])
@pytest.mark.parametrize("reply", ["yes", "no"])
def test_a_guests_work_is_asked_about_and_kept_either_way(work, is_new, reply):
    if not is_new:
        Host(work, "BEN").work().save_draft("another", "1")
        Progress().do("arrive", "")
    box = QuestionBox("red-sock", MINE)
    box.do("check", {"answer": "1/9"})
    Prediction("four-call-matches").do("guess", {"answer": "40"})
    guest = box.work.code
    give_code(work, "ben", reply)
    owner = "BEN" if reply == "yes" else guest
    assert [code for code in ("BEN", guest) if typed_by(work, code)] == [owner]
    assert Host(work, owner).work().guess("four-call-matches") == "40 deals"
    assert "Saving as BEN" in QuestionBox("red-sock", MINE).html


def test_where_both_have_answered_neither_answer_is_lost(work):
    for code, words, guess in (("BEN", "His own.", "10"), ("", "As a guest.", "40")):
        Progress().do("arrive", code)
        QuestionBox("why-pool", MINE).do("check", {"answer": words})
        Prediction("four-call-matches").do("guess", {"answer": guess})
    give_code(work, "BEN", "yes")
    words = text(QuestionBox("why-pool", MINE))
    assert "His own." in words and "As a guest." in words
    assert "You predicted: 10 deals" in Prediction("four-call-matches").html
    guesses = history("BEN").query("kind == 'prediction'")
    assert list(guesses["typed"]) == ["10 deals", "40 deals"]


def test_a_host_with_one_learner_lets_nobody_become_another(work):
    with Host(work, "P07").hosting():
        assert "always saved as P07" in send(Progress(), "switch", {"code": "P08"})


def annas_function(ranks, copies):
    return (copies - 1) / (ranks * copies - 1)


def bens_function(ranks, copies):
    return 1 / ranks


def test_a_function_stays_with_its_author(work, monkeypatch):
    give_code(work, "ANNA")
    box = QuestionBox("write-pair-chance", MINE)
    monkeypatch.setattr(sys.modules["__main__"], "pair_chance", annas_function, raising=False)
    box.do("check", {})
    give_code(work, "BEN", "no")
    box.look()
    assert ("annas_function" in box.html, box.attempt.done) == (False, False)
    monkeypatch.setattr(sys.modules["__main__"], "pair_chance", bens_function)
    box.do("check", {})
    assert ("bens_function" in box.html, box.attempt.done) == (True, False)
    give_code(work, "ANNA", "no")
    box.look()
    assert ("annas_function" in box.html, box.attempt.done) == (True, True)


def test_a_question_with_no_other_numbers_can_still_be_done_after_its_solution(monkeypatch):
    box = QuestionBox("write-pair-chance", MINE)
    while not box.attempt.solution:
        box.do("help")
    assert "Try again by myself" in box.html
    box.do("another")
    assert "copies - 1" not in box.html
    monkeypatch.setattr(sys.modules["__main__"], "pair_chance", annas_function, raising=False)
    box.do("check", {})
    assert box.attempt.done


def test_explanations_and_drafts_outlast_other_numbers_and_a_rerun():
    box = QuestionBox("due-or-not")
    box.do("check", {"answer": "Cards are used up."})
    box.do("draft", {"answer": "Cards are used up, but"})
    assert "Saved" not in box.html
    assert "used up, but</textarea>" in QuestionBox("due-or-not").html
    box.do("another")
    assert QuestionBox("due-or-not").attempt.earlier == [
        "Cards are used up.",
        "Cards are used up, but",
    ]


def test_a_file_of_version_2_opens(work):
    shutil.copy(SAMPLES / "answers-v2.json", work / "answers-P01.json")
    with Host(work, "P01").hosting():
        words = text(QuestionBox("why-pool", MINE))
        assert "Because more" in words and "It varies less." in words
        assert "return 1 / ranks" in QuestionBox("write-pair-chance", MINE).html


@pytest.mark.parametrize("typed", ["1/4", "25 %", "1 in 4", "25 out of 100", "25,0"])
def test_a_share_of_100_deals_is_read_as_deals_and_shown_before_it_is_locked(typed):
    box = Prediction("four-call-matches")
    box.do("guess", {"answer": typed})
    assert (f"I read “{typed}” as 25 deals" in box.html, box.guessed) == (True, "")
    box.do("reply", 0)
    assert Prediction("four-call-matches").guessed == "25 deals"


def test_every_prediction_out_of_100_takes_a_share():
    guesses = [each.make() for each in bank.predictions().values()]
    out_of_100 = [guess for guess in guesses if guess.high == 100 and "100" in guess.text]
    assert {read_guess("1/4", guess).split()[0] for guess in out_of_100} == {"25"}


def test_a_percentage_is_no_number_of_flips():
    with pytest.raises(ValueError, match="from 0 to 52"):
        read_guess("25 %", Guess(text="How many flips?", reveal="!", unit="flips", high=52))


def test_a_save_draws_only_the_boxes_that_it_changes(monkeypatch):
    box, twin, other = map(QuestionBox, ("first-call", "first-call", "cards-left"))
    drawn = []
    monkeypatch.setattr(other, "render", lambda: drawn.append(other) or "")
    box.do("hint")
    assert "Hint 1." in twin.html
    assert drawn == []
    box.do("switch", {"code": "anna"})
    box.do("reply", 0)
    assert drawn == [other]


def test_a_code_in_another_spelling_finds_the_same_work(work):
    give_code(work, "P01")
    QuestionBox("red-sock", MINE).do("check", {"answer": "1/9"})
    give_code(work, "p10", "no")
    assert Host(work).work().code == "P10"
    give_code(work, "p 1")
    assert Host(work).work().code == "P01"
