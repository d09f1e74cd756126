from fractions import Fraction
from itertools import product

from tests.exercises.checks.plain_games import irish_snap
from tests.exercises.checks.tools import Simulated, average, deck, share, simulate

# From a separate implementation of the rules, good to 0.15 points. `headlines` checks them again.
SIX_SEATS = {4: 0.245, 3: 0.108}
YOU, FRIEND = range(4, 8), range(3, 7)


def later(hands):
    slaps = product(product(YOU, repeat=hands), product(FRIEND, repeat=hands))
    return average(Fraction((max(a) > max(b)) + (max(a) >= max(b)), 2) for a, b in slaps)


def headlines():
    for seat, wins in SIX_SEATS.items():
        assert simulate(lambda rng, s=seat: irish_snap(rng, 6).winner == s, 8_000).allows(wins)
        yield Simulated(wins, 0.0005)
    tiny = simulate(lambda rng: irish_snap(rng, 3, cards=rng.sample(deck(2, 2), 4)).winner == 1)
    yield from (tiny, later(1), later(2))


def others():
    five = share(product(YOU, repeat=2), lambda hands: max(hands) == 5)
    assert sum(mine > theirs for mine, theirs in product(YOU, FRIEND)) == 10
    return [300, 16, five, *(Fraction(1, n) for n in (2, 3, 4, 6, 16))]


def for_any_seed(lesson):
    wins = lesson.games.winner.value_counts(normalize=True)
    assert list(wins.index) == [4, 5, 0, 1, 2, 3]
    assert wins[4] > 2 * wins[3]
    assert (lesson.equal_games.winner == 0).mean() > 1 / 4
    assert all(abs(lesson.long_games.loser.value_counts(normalize=True) - 1 / 3) < 0.04)
