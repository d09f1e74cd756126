import math
from fractions import Fraction

from tests.exercises.checks.tools import average
from tests.lessons.facts.common import (
    BOTH,
    CALL,
    PAIR,
    binomial,
    call_matches,
    equal_neighbours,
    nobody_gets_their_own,
)

# The variance of a sum of 52 indicators. Of the other flips, 3 have the same call and 48 do not.
VARIANCE = 52 * CALL * (1 + 3 * Fraction(3, 51) + 48 * Fraction(4, 51)) - 4**2


def headlines():
    yield from (1 - call_matches(13)[0], call_matches()[0], VARIANCE, math.sqrt(VARIANCE))
    yield from (binomial(0, 52, CALL), math.exp(-4), equal_neighbours()[0])
    yield nobody_gets_their_own(30)


def others():
    yield from (CALL, PAIR, BOTH, 51, 51 * BOTH, 52 * CALL + 51 * (PAIR - BOTH), 13 * CALL)
    yield from (math.e, math.exp(-3), Fraction(1, 6), Fraction(2, 6), Fraction(3, 6))
    yield from (1 - CALL, 1 - binomial(0, 13, CALL))


def for_any_seed(lesson):
    assert abs(average(lesson.runs) - 1) < 0.05
    assert lesson.runs.count(0) > len(lesson.runs) / 3
