from collections import Counter
from fractions import Fraction
from itertools import product

from tests.exercises.checks.tools import average
from tests.lessons.facts.common import (
    CALL,
    at_least,
    call_matches,
)

SIXES = Counter(rolls.count(0) for rolls in product(range(6), repeat=6))


def headlines():
    one_six = Fraction(SIXES[1], 6**6)
    return [CALL, call_matches()[4], at_least(call_matches(), 7), one_six]


def others():
    assert round(3 * SIXES[0] / 6**6) == 1
    return [1 - CALL, *(Fraction(n, 4) for n in range(5))]


def for_any_seed(lesson):
    assert abs(sum(lesson.flips) / len(lesson.flips) - CALL) < 0.002
    assert abs(average(lesson.next_deals) - 4) < 0.3
