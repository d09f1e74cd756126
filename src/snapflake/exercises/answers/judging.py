"""Decides whether a typed number is right, and says how it was read.

In "a = b" both sides must be right, or one right and the other a rounding of it within 5 %. A
probability of 0 or 1 is a claim, and not a rounding, unless it is within 0.005. A bare number above
1 is unclear as a probability, and so is a decimal that is also the rounding of a listed mistake. A
whole number that is a listed mistake is named, even where it could be a rough rounding.

A wrong answer with no name is told something true: that it is the complement, that the fraction is
upside down, or that it is too high or too low.
"""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from snapflake._support.checks import one_of
from snapflake.exercises.answers.arithmetic import Unreadable, Value, tamed
from snapflake.exercises.answers.closeness import NEAR, SAME, fit_of
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.answers.second_guesses import second_guesses
from snapflake.exercises.answers.typed import Reading, Sides, as_text, readings
from snapflake.exercises.mistakes import Mistake

KINDS = ("probability", "number")
GOOD_FITS = ("equal", "rounded", "drifted")
SHORTER = ("equal", "rounded", "few digits", "cut")
BEST_FIRST = ("right", "unclear", "wrong")
HOW_TO_TYPE = "Type one number, such as 3/8, 0.375 or 37.5 %."
MORE_DIGITS = (
    "Give the exact answer, or a decimal with more digits: three significant figures always do."
)
MISREAD = "Is that what you meant? Check any brackets and signs, or type just the result."
A_SHARE = "That reads as a share. Type the number by itself."
NOT_EQUAL = "These are not equal. Which one do you mean?"
DRIFTED = "The last digits are a little off. To keep them right, round only at the end."
ABOVE_ONE = "A probability lies from 0 to 1. Did you mean a percentage, or “1 in” that number?"


def judge(
    typed: object,
    answer: object,
    kind: str = "number",
    mistakes: Iterable[Mistake] = (),
    unit: str = "",
    question: str = "",
) -> Judgement:
    """Judge an answer that is one number.

    Args:
        typed: Text, or a Python or NumPy number.
        answer: The right number.
        kind: "probability", or "number" for anything else.
        mistakes: The wrong numbers that have a name.
        unit: A word that may follow the typed number.
        question: What was asked. Its own words may stand around the typed number too.

    >>> judge("7,7 %", Fraction(1, 13), "probability").verdict
    'right'
    """
    one_of("kind", kind, KINDS)
    truth = as_value(answer)
    known = [Mistake(as_value(value), *rest) for value, *rest in mistakes]
    try:
        ways = readings(typed, unit, question)
    except Unreadable as problem:
        return Judgement("unclear", reply=f"{problem} {HOW_TO_TYPE}")
    if not ways:
        return Judgement("blank", reply="Type an answer first.")
    judged = (_judge_sides(sides, truth, kind, known) for sides in ways)
    best = min(judged, key=lambda one: (BEST_FIRST.index(one.verdict), not one.mistake))
    is_plainly_wrong = best.verdict == "wrong" and not best.mistake
    if is_plainly_wrong and _may_be_misread(typed, truth, unit, question):
        return Judgement("unclear", best.read_as, MISREAD)
    return best


def echo(typed: object, kind: str = "number", unit: str = "", question: str = "") -> Judgement:
    """How an answer is read, and any doubt about it that does not depend on the right answer."""
    try:
        ways = readings(typed, unit, question)
    except Unreadable as problem:
        return Judgement("unclear", reply=f"{problem} {HOW_TO_TYPE}")
    if not ways:
        return Judgement("blank")
    read_as = " or as ".join(dict.fromkeys(map(_said, ways)))
    if kind == "probability" and all(any(map(_is_above_one, sides)) for sides in ways):
        return Judgement("unclear", read_as, ABOVE_ONE)
    if not any(map(_agree, ways)):
        return Judgement("unclear", read_as, NOT_EQUAL)
    return Judgement("unmarked", read_as)


def as_value(number: object) -> Value:
    """A right or a mistaken answer as a Fraction, or as a float if it was given as one."""
    try:
        if isinstance(number, Fraction):
            return tamed(Fraction(number))
        exact = Fraction(as_text(number))
    except (ValueError, ZeroDivisionError):
        raise ValueError(f"An answer must be a number, not {number!r}.") from None
    return float(exact) if isinstance(number, float) else exact


def _may_be_misread(typed: object, truth: Value, unit: str, question: str) -> bool:
    def is_right(sides: Sides) -> bool:
        return all(fit_of(side, truth) in GOOD_FITS for side in sides)

    text = typed if isinstance(typed, str) else ""
    for guess in second_guesses(text, unit, question):
        with suppress(Unreadable):
            if any(map(is_right, readings(guess, unit, question))):
                return True
    return False


def _said(sides: Sides) -> str:
    return " and ".join(dict.fromkeys(map(str, sides)))


def _judge_sides(sides: Sides, truth: Value, kind: str, known: Sequence[Mistake]) -> Judgement:
    judged = [_judge_one(side, truth, kind, known) for side in sides]
    worst = max(judged, key=lambda one: (BEST_FIRST.index(one.verdict), bool(one.mistake)))
    right = [side for side, one in zip(sides, judged, strict=True) if one.verdict == "right"]
    others = [side for side in sides if side not in right]
    if others and all(any(_rounds(side, each) for each in right) for side in others):
        worst = Judgement("right")
    elif worst.verdict == "wrong" and (right or not _agree(sides)):
        worst = Judgement("unclear", reply=NOT_EQUAL)
    return replace(worst, read_as=_said(sides), value=sides[-1].value)


def _rounds(side: Reading, other: Reading) -> bool:
    """Is this side only the other with fewer digits, as in 1/13 ≈ 0.08?"""
    is_shorter = side.written is not None and fit_of(side, other.value) in SHORTER
    return is_shorter and math.isclose(side.value, other.value, rel_tol=NEAR)


def _agree(sides: Sides) -> bool:
    return all(fit_of(a, b.value) or fit_of(b, a.value) for a, b in combinations(sides, 2))


def _judge_one(typed: Reading, truth: Value, kind: str, known: Sequence[Mistake]) -> Judgement:
    fit = fit_of(typed, truth)
    if kind == "number" and _is_a_count_as_a_share(typed, truth, fit):
        return Judgement("unclear", reply=A_SHARE)
    fits = [(mistake, fit_of(typed, mistake.value)) for mistake in known]
    matches = [mistake for wanted in GOOD_FITS for mistake, its_fit in fits if its_fit == wanted]
    if fit == "drifted" and not matches:
        return Judgement("right", reply=DRIFTED)
    if fit == "equal" or (fit == "rounded" and not matches):
        in_words = typed.form in ("one in", "out of")
        return Judgement("right", reply="In maths, write it as a fraction." if in_words else "")
    for mistake in matches:  # a whole number that is a mistake is not taken for a rough answer
        if mistake.value == typed.value and typed.value % 1 == 0 and fit != "rounded":
            return Judgement("wrong", reply=mistake.reply, mistake=mistake.name)
    if kind == "probability" and _is_above_one(typed):
        return Judgement("unclear", reply=ABOVE_ONE)
    if kind == "probability" and typed.value in (0, 1) and fit in ("few digits", "cut"):
        fit = fit if math.fabs(typed.value - truth) < 0.005 else ""  # a claim, not a rounding
    if fit == "near" and matches:
        fit = ""
    if fit:
        return Judgement("unclear", reply=DOUBTS[fit])
    if matches:
        return Judgement("wrong", reply=matches[0].reply, mistake=matches[0].name)
    if kind == "number" and _may_mean_a_count(typed, truth):
        return Judgement("unclear", reply=A_SHARE)
    if kind == "probability" and not 0 <= typed.value <= 1:
        return Judgement("wrong", reply="A probability lies from 0 to 1.")
    if typed.form == "fraction" and math.isclose(typed.value, truth, rel_tol=0.005):
        return Judgement("wrong", reply="Close, but only a decimal may be rounded.")
    return Judgement("wrong", reply=_pointer(typed, truth, kind))


def _pointer(typed: Reading, truth: Value, kind: str) -> str:
    """Something true about a wrong answer that has no name."""
    if kind == "probability" and typed.value in (0, 1) and 0 < truth < 1:
        claim = "must happen" if typed.value else "can never happen"
        return f"A probability of {typed.value} would mean that it {claim}."
    if kind == "probability" and fit_of(typed, 1 - truth) in ("equal", "rounded"):
        return "That is the probability that it does not happen."
    if typed.form == "fraction" and typed.value * truth == 1 and typed.value % 1:
        return "Is your fraction upside down?"
    direction = "high" if typed.value > truth else "low"
    if math.isclose(typed.value, truth, rel_tol=NEAR):
        return f"That is a little too {direction}. Check each step, and round only at the end."
    return f"That is too {direction}."


DOUBTS = {
    "rounded": f"Rounded like that, it could be either of two answers. {MORE_DIGITS}",
    "drifted": f"Rounded on the way, it could be either of two answers. {MORE_DIGITS}",
    "padded": f"Did a spreadsheet add the last zero? {MORE_DIGITS}",
    "few digits": f"That has too few digits to tell. {MORE_DIGITS}",
    "cut": f"Was that cut short instead of rounded? {MORE_DIGITS}",
    "near": "Numbers rounded on the way make that hard to tell. Use fractions, and round last.",
}


def _is_above_one(typed: Reading) -> bool:
    return typed.form == "decimal" and typed.value > 1 + SAME


def _is_a_count_as_a_share(typed: Reading, truth: Value, fit: str) -> bool:
    """Such as "4800 %" or "48 out of 52", where the answer is 48."""
    if typed.form == "percent":
        return bool(fit) and math.fabs(truth) > 1
    return typed.count == truth and not fit


def _may_mean_a_count(typed: Reading, truth: Value) -> bool:
    """Such as "20 out of 100" or "20 %", where the answer is 20."""
    is_percent = typed.form == "percent" and math.isclose(100 * typed.value, truth, rel_tol=NEAR)
    return is_percent or (typed.form in ("one in", "out of") and truth >= 1)
