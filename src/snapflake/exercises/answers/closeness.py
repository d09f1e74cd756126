"""How close a typed number is to a target, given the way in which it was written.

A decimal is right if it is the value rounded, halves up, to two or more significant digits. The N
of "1 in N" may be rounded likewise. Last zeros may hold places: 1010 is right for 1012.5, but 1330
is unclear for the whole number 1326, and so is anything rounded to two figures in this way.

Working with rounded numbers is forgiven. A longer decimal must agree to three significant figures.
Arithmetic must land within what the rounding of its terms explains, where only a term of three
figures or more counts as rounded. Both must be within 1 % of the value and, between 0 and 1, of its
complement. Another decimal of three figures within 1 %, or other arithmetic on decimals within 5 %,
is unclear.
"""

import math
import re
from decimal import Decimal
from fractions import Fraction

from snapflake.exercises.answers.arithmetic import Unreadable, Value, work_out
from snapflake.exercises.answers.typed import Reading

SAME = Fraction(1, 10**12)  # a relative difference that only floating point makes
DRIFT = Fraction(1, 100)  # one that comes of working to three figures
NEAR = Fraction(1, 20)  # and one that rougher working can make
ENOUGH = 3  # significant figures


def fit_of(typed: Reading, target: Value) -> str:
    """How the typed number stands to a target, or "" if it is simply another number.

    It may be "equal", or "rounded" rightly. It has "drifted" if it is as close as working to three
    figures allows. It is doubtful if it has "few digits", was "cut" short, or is only "near".
    """
    value = Fraction(typed.value)
    goal = Fraction(f"{target:.15g}" if isinstance(target, float) else target)  # as it is meant
    is_exact = typed.form == "fraction" and isinstance(target, Fraction)
    if abs(value - goal) <= (0 if is_exact else SAME * abs(goal)):
        return "equal"
    if typed.form == "worked":
        return _fit_of_working(typed, goal)
    if typed.written is None or not goal:
        return ""
    if typed.form == "one in":
        goal = 1 / goal
    fit = _fit_of_digits(typed.written, goal)
    if fit == "cut" and typed.goes_on and _figures(typed.written) >= 2:
        return "rounded"
    return fit if fit == "rounded" else _fit_of_result(typed.written, goal, fit)


def _fit_of_digits(written: Decimal, goal: Fraction) -> str:
    """Is this the goal rounded, or cut short, at the last digit that was typed?"""
    if written and (written < 0) != (goal < 0):
        return ""
    _, digits, exponent = written.as_tuple()
    size, goal, step = abs(Fraction(written)), abs(goal), _last_place(written)
    if size == _to_nearest(goal, step):
        return "rounded" if len(digits) >= 2 else "few digits"
    if size == goal // step * step:
        return "cut"
    if step < 1 and digits[-1] == 0 and _fit_of_digits(_unpadded(written), goal) == "rounded":
        return "padded"
    # A whole number's last zeros may only hold places: 1330 can be 1333.4 to three figures.
    for figures in range(len(digits) - 1, 1, -1) if exponent == 0 else ():
        if size == _to_nearest(goal, Fraction(10) ** (len(digits) - figures)):
            return "rounded" if figures >= ENOUGH and goal.denominator > 1 else "few digits"
    return ""


def _fit_of_result(written: Decimal, goal: Fraction, otherwise: str) -> str:
    """A decimal that may have been worked out from rounded numbers: 0.05907 for 0.059055."""
    value, step = Fraction(written), _last_place(written)
    needs_rounding = step < 1 and goal % step != 0
    if not needs_rounding or _figures(written) < ENOUGH or not _is_within_drift(value, goal):
        return otherwise
    third_place = Fraction(10) ** (written.adjusted() + 1 - ENOUGH)
    if step < third_place and _to_nearest(value, third_place) == _to_nearest(goal, third_place):
        return "drifted"
    return otherwise or "near"


def _fit_of_working(typed: Reading, goal: Fraction) -> str:
    """Arithmetic on decimals, such as 0.0769 + 0.0588 − 0.00452."""
    value = Fraction(typed.value)
    if _fit_of_digits(Decimal(value.numerator) / value.denominator, goal) == "rounded":
        return "rounded"
    if _is_within_drift(value, goal) and abs(value - goal) <= _play(typed.working, value):
        return "drifted"
    return "near" if abs(value - goal) <= NEAR * abs(goal) else ""


def _play(working: str, value: Fraction) -> Fraction:
    """How far the result can move, if each decimal of three figures or more is a rounding."""
    play = Fraction(0)
    for found in re.finditer(r"\d*\.\d+", working):
        if _figures(Decimal(found[0])) >= ENOUGH:
            half_a_step_up = f"{working[: found.end()]}5{working[found.end() :]}"
            try:
                play += abs(Fraction(work_out(half_a_step_up)) - value)
            except Unreadable:
                return Fraction(0)
    return play


def _is_within_drift(value: Fraction, goal: Fraction) -> bool:
    """Close to 1, what matters is how far short of 1 it falls: 0.9991 is not 0.9994."""
    size = min(goal, 1 - goal) if 0 < goal < 1 else abs(goal)
    return abs(value - goal) <= DRIFT * size


def _figures(written: Decimal) -> int:
    return len(written.as_tuple().digits)


def _last_place(written: Decimal) -> Fraction:
    return Fraction(10) ** int(written.as_tuple().exponent)


def _unpadded(written: Decimal) -> Decimal:
    return Decimal(f"{written:f}".rstrip("0"))


def _to_nearest(number: Fraction, step: Fraction) -> Fraction:
    return math.floor(number / step + Fraction(1, 2)) * step
