import math
from fractions import Fraction
from itertools import pairwise, permutations

from scipy.stats import binomtest

from tests.exercises.checks.tools import share
from tests.lessons.facts.common import (
    EITHER,
    at_least,
    equal_neighbours,
)

EIGHT_PAIRS = at_least(equal_neighbours(), 8)


def headlines():
    poll = binomtest(520, 1000).proportion_ci(method="wilson")
    return [EIGHT_PAIRS, 1 - (1 - EIGHT_PAIRS) ** 15, poll.low, poll.high]


def others():
    yield from (EITHER, 200, 400, 15, 1_000, 520, *(Fraction(n, 100) for n in (5, 95, 99)))
    yield from (100 * math.sqrt(EITHER * (1 - EITHER) / flips) for flips in (100, 400))
    yield 51 * share(permutations("RB" * 26, 2), lambda two: two[0] != two[1])
    yield sum(a != b for a, b in pairwise("RRBB" * 13))
    yield from (math.sqrt(EITHER * (1 - EITHER) / 400), EIGHT_PAIRS)


def for_any_seed(lesson):
    assert lesson.p_value < 0.02
    simulated, formula = lesson.errors.values()
    assert all(abs(error / formula[n] - 1) < 0.2 for n, error in simulated.items())
