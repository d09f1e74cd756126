"""Help for somebody who keeps missing."""

import re
from dataclasses import replace

import pytest

from snapflake.course.skills import skills
from snapflake.course.stepping_down import first_rung
from snapflake.exercises import Choice, Number, Parts, question
from snapflake.exercises.answers.entries import split_entries
from snapflake.exercises.easier import FAR_ON, twin_of
from snapflake.exercises.view import View
from snapflake.widgets import QuestionBox
from tests.widgets.questions.test_kinds import OWN
from tests.widgets.reading import text


@question(skill="both-happen")
def two_red(rng):
    red = rng.randint(4, 30)
    calculation = f"{red}/{2 * red + 1} × {red - 1}/{2 * red}"
    answer = f"{red * (red - 1)}/{(2 * red + 1) * 2 * red}"
    return Number(text=f"{red} red.", answer=answer, solution=f"It is {calculation}.")


@question()
def a_pick(rng):
    sides = rng.randint(3, 20)
    return Choice(text=f"{sides} sides.", answer=f"1/{sides}", mistakes=[("1/2", "Halved")])


def missing(own, *answers):
    box = QuestionBox(own)
    for typed in answers:
        box.do("check", {"answer": typed})
    return box


def offers(box):
    return re.findall(r'data-do="easier" value="([^"]+)"', box.html)


def place(box):
    return re.search(r'name="place" value="([^"]+)"', box.html)[1]


def test_help_comes_after_two_misses_and_what_is_unclear_or_repeated_is_no_miss():
    box = missing(two_red, "0.9", "0.9", "hm")
    assert offers(box) == []
    box.do("easier", "steps")
    assert box.attempt.helps == ()
    box.do("check", {"answer": "0.8"})
    assert offers(box) == ["steps", "twin"]


def test_misses_add_up_over_new_numbers_until_one_is_right():
    box = missing(two_red, "0.9")
    box.do("another")
    assert offers(box) == []
    box.do("check", {"answer": "0.9"})
    assert offers(box) == ["steps", "twin"]
    box.do("check", {"answer": box.task.key})
    box.do("another")
    box.do("check", {"answer": "0.9"})
    assert offers(box) == []


def test_the_whole_answer_at_a_smaller_step_is_not_called_wrong():
    box = missing(two_red, "0.9", "0.8")
    box.do("easier", "steps")
    box.do("check_easier", {"place": place(box), "answer": box.task.key})
    assert "that answers the question itself" in text(box) and box.attempt.helps == ("steps",)


def test_a_step_back_starts_with_a_table_to_fill_in_and_not_one_to_make():
    assert first_rung(skills()["two-way-tables"]).id == "lunch-table"


def test_the_steps_come_one_at_a_time_are_recorded_and_are_back_after_a_restart():
    box = missing(two_red, "0.9", "0.8")
    red = int(box.task.text.split()[0])
    box.do("easier", "steps")
    box.do("easier", "steps")
    assert "Multiply the tops" in text(box) and "Multiply the bottoms" not in text(box)
    first = place(box)
    box.do("check_easier", {"place": first, "answer": "1"})
    assert "Multiply the bottoms" not in text(box) and "too low" in text(box)
    for _ in range(2):
        box.do("check_easier", {"place": first, "answer": str(red * (red - 1))})
        box.do("show_easier", first)
    box = QuestionBox(two_red)
    assert (box.attempt.helps, box.attempt.tries) == (("steps", "step steps"), 2)
    box.do("show_easier", place(box))
    assert "Now try the question again." in text(box)
    box.do("check", {"answer": box.task.key})
    assert box.attempt.done and box.attempt.is_helped and "sf-stuck" not in box.html


def test_a_twin_is_worked_with_other_numbers():
    box = missing(two_red, "0.9", "0.8")
    box.do("easier", "twin")
    assert "with other numbers" in text(box) and "It is" in text(box)
    assert text(box).count(f" {box.task.text}") == 1
    assert box.attempt.helps == ("twin",) and not box.attempt.solution


def test_a_third_miss_steps_down_to_the_skill_beneath():
    box = missing(replace(two_red, skill="at-least-one"), "0.01", "0.02", "0.03")
    how = offers(box)[-1]
    box.do("easier", how)
    [skill] = (s for s in skills()["at-least-one"].beneath if how == f"beneath {s.id}")
    assert skill.words in text(box) and "Check this" in text(box)


def test_every_skill_can_be_stepped_down_to():
    assert [skill.id for skill in skills().values() if not first_rung(skill)] == []


@pytest.mark.parametrize("skill", ["probability-scale", "frequency-trees"])
def test_the_question_beneath_may_be_a_figure(skill):
    box = missing(two_red, "0.01", "0.02", "0.03")
    seed, how = box.attempt.seed, f"beneath {skill}"
    box.work.add("help", two_red.id, seed=seed, numbers=box.task.checksum, how=how)
    rung = first_rung(skills()[skill])
    figure = rung.draw(rung.fair_seed(seed + FAR_ON))
    fields = [each.field for each in View(figure.asked()).boxes]
    entries = split_entries(figure.key, len(fields))

    box = QuestionBox(two_red)
    assert all(f'name="{field}"' in box.html.split("check_easier")[1] for field in fields)
    box.do("check_easier", {"place": place(box), **dict.fromkeys(fields, entries[0])})
    assert "sf-reply-wrong" in box.html.split("check_easier")[1]
    box.do("check_easier", {"place": place(box), **dict(zip(fields, entries, strict=True))})
    assert "Now try the question again." in text(box)


def test_the_steps_of_a_question_in_parts_are_for_the_part_that_is_wrong():
    second = Number(text="b", answer="1/6", calculation="4/9 × 3/8")
    parts = question()(lambda: Parts(text="Two.", parts=[Number(text="a", answer="4/9"), second]))
    box = missing(parts, "0.1", "0.2")
    assert offers(box) == []
    box.do("check", {"answer": "4/9", "answer-2": "7/17"})
    assert offers(box) == ["steps b", "beneath multiplying-fractions"]  # for the slip
    assert "Take (b) in smaller steps" in text(box)


def test_a_test_offers_nothing(monkeypatch):
    monkeypatch.setattr(QuestionBox, "offers_help", False)
    assert offers(missing(two_red, "0.9", "0.8", "0.7")) == []


@pytest.mark.parametrize("own", [*OWN.values(), a_pick], ids=lambda own: own.id)
def test_every_kind_that_has_a_twin_can_show_it(own):
    box = QuestionBox(own)
    box.work.add("help", own.id, seed=box.attempt.seed, numbers=box.task.checksum, how="twin")
    has_a_twin = twin_of(own, box.attempt.seed) is not None
    assert ("The same, with other numbers" in text(QuestionBox(own))) == has_a_twin
    assert has_a_twin or own is not a_pick
