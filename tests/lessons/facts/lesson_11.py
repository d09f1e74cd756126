from collections import Counter
from fractions import Fraction

from tests.exercises.checks.lesson_11 import blocker_wins
from tests.exercises.checks.tools import average, share, simulate
from tests.lessons.facts.common import (
    binomial,
)


def headlines():
    unseen = Counter("ABCDEFGHIJ" * 10) - Counter("ABC" + "DEF" + "ADGH")
    helps = share(unseen.elements(), lambda card: card in "DEF")
    lopsided = sum(binomial(k, 20, Fraction(1, 2)) for k in range(21) if abs(k - 10) >= 3)
    return [helps, lopsided, simulate(blocker_wins, 10_000), average([12, 12, 12, 12, 40])]


def others():
    return [90, 20, 40, 2_000, 0.5, 0.51, 0.01, round((2 * 0.5 / 0.01) ** 2)]


def for_any_seed(lesson):
    assert abs(lesson.match.wins["blocker"].value - 0.62) < 0.02
    careful, blocker = (share.value for share in lesson.close_match.wins.values())
    assert abs(careful - blocker) < 0.05
    blocker, next_player, *the_others = (share.value for share in lesson.four.wins.values())
    assert next_player < 0.2 < 0.25 < min(blocker, *the_others) < 0.3
