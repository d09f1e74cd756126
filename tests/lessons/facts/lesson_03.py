import math
from fractions import Fraction
from itertools import product

from tests.exercises.checks.tools import share
from tests.lessons.facts.common import (
    shapes,
)


def repeat(count, kinds=10, copies=10):
    """Choose the kinds, and one copy of each."""
    return 1 - Fraction(math.comb(kinds, count) * copies**count, math.comb(kinds * copies, count))


def headlines():
    birthday = 1 - Fraction(math.perm(365, 23), 365**23)
    return [*shapes().values(), repeat(3), repeat(4), repeat(5), birthday]


def others():
    assert shapes()["ABC"] == 100 * shapes()["AAA"]
    assert math.perm(365, 22) > 365**22 / 2
    yield from (99, 98, 90, 365, 23, math.comb(23, 2), Fraction(1, 3), shapes()["AAB"] / 3)
    yield from (Fraction(n, 99) for n in (9, 90))
    yield from (Fraction(n, 98) for n in (8, 80, 90))
    yield from (Fraction(364, 365), Fraction(363, 365), *(Fraction(n, 10) for n in (1, 8, 9)))
    yield share(product(range(10), repeat=3), lambda cards: len(set(cards)) < 3)
    yield repeat(3, copies=4)


def for_any_seed(lesson):
    assert 7_200 < lesson.shapes.count("ABC") < 7_700
    assert lesson.shapes.count("AAA") < 150
