"""Smaller steps and worked twins, and rough answers."""

import re
from fractions import Fraction

import pytest

from snapflake.exercises import Mistake, Number, bank, question
from snapflake.exercises.answers.calculations import calculations_in, value_of
from snapflake.exercises.easier import smaller_steps, twin_of
from snapflake.exercises.kinds.stored import task_as_data, task_from_data


@pytest.mark.parametrize(
    ("calculation", "answers"),
    [
        ("4/9 × 3/8", "12 72"),
        ("(2/5)³", "8 125"),
        ("1 − 6/10 × 5/9", "30 90 1/3"),
        ("4/9 × 3/8 + 5/9 × 4/8", "1/6 5/18"),
        ("1/4 + 1/6", "12 3 2"),
        ("1 − 7/25", "25"),
        ("1,200 × 33/80", "15"),
        ("0.3 × 0.25", "75 3"),
        ("(22 + 6 − 3)/45", "25"),
        ("1 − 0.85^4", "0.52200625"),  # too long to do by hand
        ("1 − 0.8", "2"),
        ("0.3 + 0.25 − 0.1", "45"),
        ("0.084 ÷ 0.3", "84 300"),
        ("28 ÷ 0.4", "280 4"),
        ("35 − 7", ""),
    ],
)
def test_a_calculation_is_broken_into_steps(calculation, answers):
    task = Number(text="?", answer=value_of(calculation), kind="number", calculation=calculation)
    assert [step.answer for step in smaller_steps(task)] == list(map(Fraction, answers.split()))


@pytest.mark.parametrize(
    ("solution", "answer", "last"),
    [
        ("One is 4/12 × 8/11, and one 8/12 × 4/11. Add.", "16/33", "4/12 × 8/11 + 8/12 × 4/11"),
        ("Rain is 0.1 + 0.3 = 0.4, so it is 1 − 0.4.", "0.6", "1 − (0.1 + 0.3)"),
        ("B is 1/2 × 1/3 = 1/6, so it is 1/12 ÷ 1/6.", "1/2", "1/12 ÷ (1/2 × 1/3)"),
        ("A miss is 1 − 1/6 = 5/6, so it is (5/6)².", "25/36", "(1 − 1/6)²"),
    ],
)
def test_a_solutions_steps_are_put_together(solution, answer, last):
    assert calculations_in(solution, Fraction(answer))[-1] == last


@pytest.mark.parametrize(
    ("solution", "answer", "counts"),
    [
        ("Of the 48 cards, 4 are aces. So it is 4/48 = 1/12.", "1/12", [48, 4]),
        ("There were 84 warnings in 300 days: 7/25.", "7/25", [300, 84]),
        ("There were 200 spins, so it is 12/25.", "12/25", []),  # 25 counts nothing
        ("12 + 6 = 18 walk or cycle, which is 18/36.", "1/2", []),  # it is not 6 of 12
        ("It is 1/700 tall, and 190 of 700 wide.", "19/70", []),
        ("The spread is 4 ÷ 100.", "1/25", []),
        ("Of C(6, 2) = 15 teams, you are in 5.", "1/3", []),  # 10 of 30 is as good
    ],
)
def test_a_probability_by_counting_is_broken_into_its_two_counts(solution, answer, counts):
    steps = smaller_steps(Number(text="?", answer=answer, solution=solution))
    assert [step.answer for step in steps] == counts


@pytest.mark.parametrize(
    ("solution", "for_the_bottom", "for_the_top"),
    [
        ("One is gone, so 14 are left. Of those, 2 match.\nP = 2/14", "One is gone", "The count"),
        ("Hits: 1 + 1 = 2\nThere were 2 + 12 = 14 drops. It is 2/14.", "There were", "Hits"),
        ("2 + 12 = 14 eat, and 2 of them cycle. So it is 2/14.", "It is out of 14", "The count"),
        ("The numbers from 13 to 14 count. That is 2/14.", "It is out of 14", "The count"),
    ],
)
def test_a_count_comes_with_its_reason_and_leaves_the_next(solution, for_the_bottom, for_the_top):
    bottom, top = smaller_steps(Number(text="?", answer="1/7", solution=solution))
    assert bottom.solution.startswith(for_the_bottom) and top.solution.startswith(for_the_top)


def test_the_authors_steps_come_first():
    own = [Number(text="P(first)?", answer="4/9")]
    assert (
        smaller_steps(Number(text="?", answer="1/6", calculation="4/9 × 3/8", smaller=own)) == own
    )


@pytest.mark.slow
def test_every_smaller_step_in_the_bank_is_one_number_with_a_solution():
    wholes = [(each.id, each.draw()) for each in bank.everything().values()]
    tasks = [(id, task) for id, whole in wholes for task in (whole, *getattr(whole, "parts", ()))]
    steps = [(id, step) for id, task in tasks for step in smaller_steps(task)]
    assert len(steps) > 150
    for id, step in steps:
        assert isinstance(step, Number) and step.solution, id
        assert step.judge(step.key).verdict == "right", id


@pytest.mark.slow
def test_a_solution_by_counting_shows_its_fraction_before_it_is_cancelled():
    for id, each in bank.questions().items():
        whole = each.draw()
        for task in (whole, *getattr(whole, "parts", ())):
            steps = () if task.smaller else smaller_steps(task)
            if steps and "one count out of another" in steps[0].text:
                bottom, top = (step.answer for step in steps)
                assert re.search(rf"{top}(/| ÷ ){bottom}|\)/", task.solution), id


def test_a_twin_has_another_answer_or_there_is_none():
    die = question()(lambda rng: Number(text=f"{(n := rng.randint(3, 9))} sides", answer=f"1/{n}"))
    assert all(twin_of(die, seed).answer != die.draw(seed).answer for seed in range(10))
    always = question()(lambda rng: Number(text=f"Roll {rng.randint(3, 9)}.", answer="1/6"))
    assert twin_of(always, 0) is None


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("0.49", "right"), ("1/2", "right"), ("46 %", "right"), ("0.44", "wrong"), ("eh", "unclear")],
)
def test_a_rough_answer(typed, verdict):
    task = Number(text="Roughly what is it?", answer=0.4812, within=0.05)
    assert task.judge(typed).verdict == verdict
    assert task_from_data(task_as_data(task)).judge(typed).verdict == verdict


def test_a_mistake_may_not_be_roughly_right():
    task = Number(text="Roughly?", answer=0.48, within=0.05, mistakes=[Mistake(0.5, "Halved")])
    assert "close enough to pass" in task.collision()
