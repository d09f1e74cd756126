"""What every question and prediction must pass. `-k lesson_03` runs one lesson's."""

import inspect
import re
import subprocess
import sys
from dataclasses import replace
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache
from importlib import import_module

import pytest

from snapflake.exercises import Choice, Explanation, Function, Number, bank, shown
from tests.exercises.checks.tools import Simulated

SEEDS = 40
CHECKED_DRAWS = 12  # different draws for a brute-force check
SIMULATED_DRAWS = 3
STANDARD = r"7\.SP\.C\.[5-8]|HSS-(CP|MD|IC)\.[AB]\.\d|P[1-9]"


def each(name, items):
    named = [pytest.param(item, id=f"lesson_{item.lesson:02}-{item.id}") for item in items]
    return pytest.mark.parametrize(name, named)


every_question = each("question", bank.questions().values())


@cache
def tasks(question):
    """The different tasks among the first seeds."""
    drawn = (question.draw(seed) for seed in range(SEEDS))
    return list({task.text: task for task in reversed(list(drawn))}.values())[::-1]


def check_for(item):
    module = import_module(f"tests.exercises.checks.lesson_{item.lesson:02}")
    assert not re.search(r"(from|import) snapflake", inspect.getsource(module)), "not independent"
    name = item.id.replace("-", "_")
    assert hasattr(module, name), f"{module.__name__} needs a check called {name}"
    return getattr(module, name)


def to_digits(value, digits):
    exact = Fraction(value)
    context = Context(prec=digits, rounding=ROUND_HALF_UP)
    number = context.divide(exact.numerator, exact.denominator)
    return f"{number.quantize(Decimal(1).scaleb(number.adjusted() - digits + 1)):f}"


def notations(value, kind):
    decimal = to_digits(value, max(4, len(str(int(value)))))
    yield from (value, float(value), repr(float(value)), f"{float(value):.13e}")
    yield from (decimal, decimal.replace(".", ","), f"≈ {decimal}", f"x = {decimal}")
    if isinstance(value, Fraction) and len(str(value)) < 100:
        top, bottom = value.as_integer_ratio()
        yield from (f"{top}/{bottom}", f" {2 * top} ÷ {2 * bottom} ", f"{top:,}/{bottom:,}")
        yield from (f"1 − ({bottom - top})/{bottom}", f"{value} = {decimal}")
        if kind == "probability":
            yield from (f"{top} in {bottom}", f"{top} av {bottom}")
    if kind == "probability":
        percent = to_digits(100 * Fraction(value), 4)
        yield from (f"{percent}%", f"{percent.replace('.', ',')}\u00a0%", f"{percent} procent")


@every_question
def test_the_answer_agrees_with_an_independent_check(question):
    check = check_for(question)
    for count, task in enumerate(tasks(question)[:CHECKED_DRAWS], 1):
        found = check(**task.given)
        if isinstance(found, Simulated):
            assert found.allows(task.answer), (task.given, float(task.answer), found)
            sharp = found.error <= 0.04 * abs(task.answer)
            assert sharp, f"too few trials to tell: {found}"
            if count == SIMULATED_DRAWS:
                break
        elif isinstance(task, Number):
            is_exact = not isinstance(found, float) and not isinstance(task.answer, float)
            assert task.answer == (found if is_exact else pytest.approx(found, rel=1e-9))
        elif isinstance(task, Choice):
            assert [option for option in task.options if option.startswith(found)] == [task.answer]
        elif isinstance(task, Function):
            assert task.judge(found).verdict == "right", task.judge(found).reply
        else:
            assert_all_in(found, task.solution)


def assert_all_in(phrases, text):
    assert isinstance(phrases, list) and phrases, "the check must list phrases of the text"
    for phrase in phrases:
        assert phrase in text


@every_question
def test_a_right_answer_passes_in_every_notation(question):
    for task in tasks(question):
        if isinstance(task, Number):
            right = [*notations(task.answer, task.kind), f"{shown(task.answer)} {task.unit}"]
        elif isinstance(task, Choice):
            letter = "ABCDEFGH"[task.options.index(task.answer)]
            right = [letter, f" {letter.lower()}) ", task.answer, f"{letter}. {task.answer}"]
        elif isinstance(task, Function):
            names = {}
            exec(task.code, names)  # the solution that is shown must work by itself
            right = [names[task.name]]
        else:
            assert task.judge(task.solution).verdict == "unmarked"
            continue
        for typed in right:
            assert task.judge(typed).verdict == "right", (typed, task.judge(typed), task.given)
        assert task.judge(None).verdict == "blank"
        if isinstance(task, Function):
            break  # these are slow, and their numbers seldom vary


@every_question
def test_every_listed_mistake_is_wrong_and_named(question):
    for count, task in enumerate(tasks(question)):
        assert task.mistakes or isinstance(task, Explanation)
        for value, name, reply in task.mistakes:
            assert name and reply
            if isinstance(task, Number):
                for typed in notations(value, task.kind) if count < 3 else [to_digits(value, 3)]:
                    assert task.judge(typed).verdict != "right", (typed, task.given)
                value = f"{100 * value!r} %" if isinstance(value, float) else value
            judged = task.judge(value)
            assert (judged.verdict, judged.mistake) == ("wrong", name), (value, task.given)
        if isinstance(task, Function):
            break


@every_question
def test_it_is_complete_and_in_plain_text(question):
    assert question.make.__doc__, "the docstring is the title"
    assert all(re.fullmatch(STANDARD, code) for code in question.standards)
    for task in tasks(question):
        assert task.model and task.solution and len(task.hints) >= 2
        replies = [mistake.reply for mistake in task.mistakes]
        for text in (task.text, task.model, task.solution, *task.hints, *replies):
            assert not re.search(r"\\[a-z(]|\$|\{\w+\}|</|Fraction\(\d|\d{16}e|\.\d{12}", text), (
                text
            )
        if isinstance(task, Number):
            assert shown(task.answer) in task.solution, "end the solution with shown(answer)"
        if isinstance(task, Choice):
            assert all("because" in option for option in task.options), "each needs its reason"


@every_question
def test_a_seed_gives_one_task_and_the_text_shows_its_numbers(question):
    assert question.draw(7).text == question.draw(7).text
    answers = {}
    for task in map(question.draw, range(SEEDS if isinstance(question.draw(), Number) else 0)):
        assert answers.setdefault(task.text, task.answer) == task.answer


@each("forecast", bank.predictions().values())
def test_a_prediction_reveals_what_its_check_finds(forecast):
    guess = forecast.make()
    assert_all_in(check_for(forecast)(), guess.reveal)
    assert guess.text and len(guess.options) != 1


@pytest.mark.parametrize(
    "lesson",
    range(1, 12),
    ids="lesson_{:02}".format,
)
def test_a_lesson_has_every_level_and_mostly_fresh_numbers(lesson):
    own = [question for question in bank.questions().values() if question.lesson == lesson]
    assert len(own) >= 4
    assert {question.level for question in own} == {1, 2, 3}
    assert sum(len(tasks(question)) > 1 for question in own) > len(own) / 2


def test_the_bank_has_sixty_questions_and_every_kind():
    assert len(bank.questions()) >= 60
    kinds = {type(question.draw()) for question in bank.questions().values()}
    assert kinds == {Number, Choice, Explanation, Function}


def test_a_question_without_a_check_fails():
    with pytest.raises(AssertionError, match="needs a check called unchecked"):
        check_for(replace(bank.questions()["first-call"], id="unchecked"))


def test_answering_loads_no_heavy_library():
    script = """
import sys
from snapflake.exercises import bank
for question in bank.questions().values():
    question.draw().judge("1/13")
for forecast in bank.predictions().values():
    forecast.make()
print(*sorted({"numpy", "pandas", "matplotlib", "scipy"} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("", "")
