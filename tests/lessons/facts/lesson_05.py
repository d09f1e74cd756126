from fractions import Fraction
from itertools import permutations

from tests.exercises.checks.lesson_04 import opening_pair
from tests.exercises.checks.tools import deck, share
from tests.lessons.facts.common import (
    CALL,
    EITHER,
    PAIR,
    any_opening_pair,
    shapes,
)

BOTH_WAYS = shapes()["ABC"] * opening_pair("ABC")


def ill_after(tests):
    ill, well = 1 * 90**tests, 99 * 5**tests
    return Fraction(ill, ill + well)


def headlines():
    second_is_a = [two for two in permutations(deck(10, 10), 2) if two[1] == 1]
    first_is_a = share(second_is_a, lambda two: two[0] == 1)
    return [BOTH_WAYS / any_opening_pair(), first_is_a, ill_after(1), ill_after(2)]


def others():
    yield from (CALL, PAIR, EITHER, 17, 42, 40_000, 1_000, opening_pair("ABC"), Fraction(1, 10))
    yield from (Fraction(4, 42), Fraction(4, 47), *(Fraction(n, 100) for n in (1, 5, 90)))
    yield from (shapes()["ABC"], any_opening_pair())
    yield from (1_000 * p for p in (BOTH_WAYS, shapes()["ABC"], any_opening_pair()))


def for_any_seed(lesson):
    assert abs(lesson.hits / len(lesson.quiet) - EITHER) < 0.015
    assert lesson.aces / len(lesson.aceless) > 0.085
    assert all(0.125 < p < 0.135 for p in lesson.curves["A snap, given no snap so far"].values())
