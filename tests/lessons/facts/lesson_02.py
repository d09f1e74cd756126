from fractions import Fraction
from itertools import permutations

from tests.exercises.checks.tools import Simulated, deck, share
from tests.lessons.facts.common import BOTH, CALL, EITHER, FLIPS, PAIR

# From a separate implementation of the rules: mean snaps and turns of four-player games.
REAL_RATE = Simulated((4.520 + 2.963 + 0.2642) / 62.67, 0.00004)


def headlines():
    two_decks = share(permutations(deck(copies=8), 2), lambda flip: flip[0] == flip[1])
    return [CALL, PAIR, BOTH, EITHER, PAIR - BOTH, two_decks]


def others():
    yield from (len(FLIPS), 51, 20_000, 60, BOTH.denominator, REAL_RATE, CALL + PAIR)
    yield from (221 * chance for chance in (CALL, CALL - BOTH, EITHER, 1 - CALL))
    yield from (Fraction(1, 8), (PAIR - BOTH) / 8, Fraction(4, 51))
    for divisors in ([3], [5], [15], [3, 5], [12]):
        yield share(range(1, 61), lambda n, divisors=divisors: any(n % d == 0 for d in divisors))
    yield Fraction(1, 4) * Fraction(1, 6)


def for_any_seed(lesson):
    assert lesson.flips.count("call only") - lesson.flips.count("pair only") > 200
    assert lesson.flips.count("both") < 200
    assert abs(lesson.real.value - 0.124) < 0.0015
    assert lesson.real.high < EITHER
