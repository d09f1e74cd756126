from collections import Counter
from fractions import Fraction
from itertools import combinations

from tests.exercises.checks.lesson_04 import opening_pair
from tests.exercises.checks.tools import average, share
from tests.lessons.facts.common import (
    any_opening_pair,
    shapes,
)

SAMPLES = list(combinations([1] * 4 + [0] * 16, 3))


def headlines():
    yield from map(opening_pair, shapes())
    yield from (any_opening_pair(), opening_pair("ABC", "ABD"), opening_pair("ABC", "DEF"))
    yield share(SAMPLES, lambda bulbs: not any(bulbs))


def others():
    aces = Counter(map(sum, combinations([1] * 9 + [0] * 88, 3)))
    yield from (aces.total(), aces[2], aces[3], aces[2] + aces[3], aces[2] // 88, 97, 96, 95, 88)
    yield from (average(map(opening_pair, shapes())), 1 / any_opening_pair(), 1 - shapes()["ABC"])
    yield from (shapes()[shape] * opening_pair(shape) for shape in shapes())
    aab, aaa = (aces.total() * opening_pair(shape) for shape in ("AAB", "AAA"))
    yield from (89, 90, aab, aab - aces[2] - aces[3], aaa)
    yield from (20, 16, len(SAMPLES), SAMPLES.count((0, 0, 0)), Fraction(9, 97), Fraction(8, 96))


def for_any_seed(lesson):
    assert round(100 * average(lesson.lucky)) in (5, 6, 7)
