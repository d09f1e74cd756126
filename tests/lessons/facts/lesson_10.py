from fractions import Fraction

from tests.exercises.checks.plain_games import irish_snap
from tests.exercises.checks.tools import Simulated, average, simulate

DEUCE = sum(0.6**2 * (2 * 0.6 * 0.4) ** level_again for level_again in range(200))
# From a separate implementation of the rules.
THREE_PLAYERS, FOUR_PLAYERS = Simulated(790.4, 0.7), Simulated(2101, 3)


def tiny_game(rng):
    return irish_snap(rng, 3, one_loser=True, cards=[1, 2, 3])


def headlines():
    turns, loses = Fraction(122, 17), Fraction(23, 51)
    assert simulate(lambda rng: tiny_game(rng).turns, 60_000).allows(turns)
    assert simulate(lambda rng: tiny_game(rng).loser == 1, 60_000).allows(loses)
    return [turns, loses, DEUCE]


def others():
    assert simulate(lambda rng: irish_snap(rng, 3, True).turns, 500).allows(THREE_PLAYERS.mean)
    yield from (THREE_PLAYERS, FOUR_PLAYERS, 17, 18, 19, 10_000, 100_000, 2_000)
    yield from (Fraction(5, 6), Fraction(1, 3), 0.6, 0.4, 0.6**2, 1 - 2 * 0.6 * 0.4)


def for_any_seed(lesson):
    assert round(average(lesson.lengths)) == 7
    assert lesson.games.turns.median() < 700 < lesson.games.turns.mean() < 850
    assert lesson.games.turns.max() > 5 * THREE_PLAYERS.mean
    assert abs(lesson.turns.mean() - FOUR_PLAYERS.mean) < 150
    assert lesson.turns[lesson.turns <= 2000].mean() < FOUR_PLAYERS.mean / 2
    assert lesson.seven_games.finished.mean() < 0.5
    six_cards = lesson.snap.Rules(3, "one_loser", ranks=3, copies=2)
    assert len(lesson.snap.odds.solve(six_cards).positions) > 10_000
