import re
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from snapflake.exercises import (
    Function,
    Mistake,
    Number,
    bank,
    judge,
    mistakes,
    question,
    shown,
    step,
)
from snapflake.exercises.kinds import function as function_kind

SAMPLES = Path(__file__).parent / "samples"
MINE = SAMPLES / "my_questions.py"


def own(name):
    return bank.own_questions(MINE)[name]


def test_a_draw_where_a_mistake_passes_for_the_answer_is_redrawn():
    @question()
    def square(rng):
        n = rng.choice([2, 2, 2, 3])
        return Number(text=f"{n}²?", answer=n**2, kind="number", mistakes=[(2 * n, "Doubled")])

    assert {square.draw(seed).answer for seed in range(30)} == {9}
    assert square.next_seed(0) is None


def test_a_question_that_always_collides_is_refused():
    @question()
    def close(rng):
        return Number(text="?", answer=Fraction(1, 3), mistakes=[Mistake(0.3331, "Slip")])

    with pytest.raises(ValueError, match=r"close cannot be set.*Slip.*0\.333"):
        close.draw()


def test_a_choice_is_shuffled_and_takes_no_guess_at_a_letter():
    tasks = [own("next-toss").draw(seed) for seed in range(20)]
    assert {task.key for task in tasks} == {"A", "B"}
    for typed in ("C", "A or B", "AB", "No", "1"):
        assert tasks[0].judge(typed).verdict == "unclear"


def spin(*_):
    while True:
        try:
            pass
        except Exception:
            continue


@pytest.mark.parametrize(
    ("function", "verdict", "reply"),
    [
        (lambda r, c: Fraction(c - 1, r * c - 1), "right", "all 2 cases"),
        (lambda r, c: np.float64(c - 1) / (r * c - 1), "right", "all 2 cases"),
        (lambda r, c: 1 / 17, "wrong", "pair_chance(2, 2) gave 0.0588"),
        (lambda r, c: "1/17", "wrong", "gave '1/17'"),
        (lambda r, c: 10**5000, "wrong", "too long to print"),
        (lambda r, c: r / (c - 2), "unclear", "pair_chance(2, 2) stopped with ZeroDivisionError"),
        (lambda r: 0, "unclear", "TypeError"),
        (lambda r, c: (1 / r) ^ c, "unclear", "a power has two stars"),
        (spin, "unclear", "took too long"),
        (lambda r, c: None, "blank", "needs a return"),
        (None, "blank", "Write pair_chance"),
    ],
)
def test_a_function_is_tried_on_each_case(function, verdict, reply, monkeypatch):
    if function is spin:
        monkeypatch.setattr(function_kind, "PATIENCE", 0.05)
    judged = own("write-pair-chance").draw().judge(function)
    assert judged.verdict == verdict
    assert reply in judged.reply


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("x = 1\ny = z", "mine.py, line 3: name 'z' is not defined"),
        ("def broken(:", "line 2"),
        ("x = 1", "has no question"),
        ("@question\ndef mine(rng): ...", "with the brackets"),
        ("@question()\ndef first_call(rng): ...", "the course has a question first-call"),
        ("@question()\ndef mine(rng): ...", "mine must return a Number"),
        ("@question()\ndef mine(rng): return Number(text='?', answer=4)", "4 is no probability"),
    ],
)
def test_a_fault_in_a_teachers_file_is_named(tmp_path, code, message):
    path = tmp_path / "mine.py"
    path.write_text(f"from snapflake.exercises import *\n{code}", encoding="utf-8")
    with pytest.raises(ValueError, match=message):
        bank.own_questions(path)["mine"].draw()


def test_a_mistyped_id_gets_a_suggestion():
    with pytest.raises(ValueError, match="Try 'first-call'"):
        bank.find("frist-call", bank.questions())


def test_the_manuals_questions_work(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text(encoding="utf-8")
    examples = [
        code for code in re.findall(r"```python\n(.*?)```", manual, re.S) if "@question" in code
    ]
    (tmp_path / "mine.py").write_text("\n".join(examples), encoding="utf-8")
    tasks = [each.draw() for each in bank.own_questions(tmp_path / "mine.py").values()]
    assert [task.judge(task.answer).verdict for task in tasks] == ["right", "right"]


def test_results_are_shown_with_the_right_sign():
    values = [4, Fraction(3, 8), Fraction(1, 13), 0.25, 2**0.5]
    assert list(map(shown, values)) == ["4", "3/8 = 0.375", "1/13 ≈ 0.0769", "0.25", "about 1.41"]
    assert shown(Fraction(675, 2)) == "675/2 = 337.5"


def test_a_coach_that_always_divides_by_twenty_is_wrong():
    def pair_chance(hand, wanted, unseen):
        return sum(unseen[flake] for flake in set(hand) & set(wanted)) / 20

    assert bank.questions()["write-a-coach"].draw().judge(pair_chance).verdict == "wrong"


def test_a_mistake_keeps_its_id_when_its_words_change():
    old, new = mistakes.named("peeked", "Peeked"), mistakes.named("peeked", "Looked at the pile")
    assert [judge("1", 2, mistakes=[(1, name)]).mistake_id for name in (old, new)] == ["peeked"] * 2
    assert Mistake(1, "Forgot that the card is gone").id == mistakes.CARD_IS_GONE.id
    with pytest.raises(ValueError, match="cannot be a mistake's id"):
        mistakes.named("Peeked at it", "Peeked")


def test_a_step_must_name_the_earlier_one_without_quotation_marks():
    with pytest.raises(ValueError, match="no quotation marks"):
        step(after="first-call")


@pytest.mark.parametrize(
    ("wanted", "tolerance", "target"),
    [(0.6683, 0.035, "0.67"), ([0.25, 0.7499999999999999], 1e-9, "[0.25, 0.75]")],
)
def test_a_rough_target_has_no_digits_finer_than_its_tolerance(wanted, tolerance, target):
    task = Function(text="Write it.", answer=lambda n: wanted, cases=[(1,)], tolerance=tolerance)
    assert task.judge(lambda n: 0).reply.endswith(f"should give about {target}.")
