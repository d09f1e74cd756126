"""A second way to each answer of lesson 10."""

from itertools import count, pairwise, product

from tests.exercises.checks.plain_games import irish_snap
from tests.exercises.checks.tools import average, share, simulate


def length_of_one_loser():
    short = simulate(lambda rng: irish_snap(rng, 3).turns, 1_000).mean
    long = simulate(lambda rng: irish_snap(rng, 3, one_loser=True).turns, 600).mean
    assert 77 < short < 87
    return ["About ten times" if 8 < long / short < 12 else "something else"]


def two_days_of_weather(after_wet, after_dry):
    lucks = product(range(10), repeat=2)
    return share(lucks, lambda luck: luck[1] < (after_wet if luck[0] < after_wet else after_dry))


def back_to_the_start(steps, sides):
    return simulate(lambda rng: steps * next(n for n in count(1) if rng.randrange(sides)))


def deuce(p):
    def game(rng):
        lead = 0
        while abs(lead) < 2:
            lead += 1 if rng.random() < p else -1
        return lead > 0

    p = float(p)
    return simulate(game)


def two_in_a_row(sides):
    def spins(rng):
        golds = (rng.randrange(sides) == 0 for _ in count())
        return next(n for n, two in enumerate(pairwise(golds), 2) if all(two))

    return simulate(spins, 5_000)


def bulbs_still_burning(failed, mean):
    return f"Over {average([mean] * failed + [1000] * (100 - failed))} hours"


def write_one_step():
    import numpy as np

    return lambda now, arrows: np.array(now) @ np.array(arrows)
