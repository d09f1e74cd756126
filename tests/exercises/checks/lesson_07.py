"""A second way to each answer of lesson 7."""

import math
from itertools import combinations, count, product

from tests.exercises.checks.tools import average, deck, share, simulate


def until(rng, chance):
    return next(tries for tries in count(1) if rng.random() < chance)


def likeliest_wait():
    def first_snap(rng):
        cards = rng.sample(deck(), 8)
        return next((n for n, c in enumerate(cards, 1) if c == n or cards[n - 2 : n - 1] == [c]), 0)

    assert simulate(lambda rng: first_snap(rng) == 2).allows(0.12)
    assert simulate(lambda rng: first_snap(rng) == 8).allows(0.052)
    return ["with 12 %", "only 5.2 %"]


def cards_for_three_alike():
    assert simulate(lambda rng: sorted(rng.sample(range(1, 98), 7))[5]).allows(73.5)
    return ["73.5 cards"]


def first_one(sides, roll):
    return share(product(range(sides), repeat=roll), lambda r: 0 in r and r.index(0) == roll - 1)


def mean_wait(sides, total):
    def throws(rng):
        return next(n for n in count(1) if rng.randint(1, sides) + rng.randint(1, sides) == total)

    return simulate(throws, 6_000)


def cards_for_one_pair(wanted, others):
    return average(places[1] for places in combinations(range(1, wanted + others + 1), wanted))


def still_waiting(sides, misses):
    more = simulate(
        lambda rng: w - misses if (w := until(rng, 1 / sides)) > misses else None, 5_000
    )
    return f"{sides} more" if more.allows(sides) else f"{sides - misses} more"


def all_the_stickers(kinds, missing):
    def packets(rng):
        lacking = set(range(missing))
        for bought in count(1):
            lacking.discard(rng.randrange(kinds))
            if not lacking:
                return bought
        return None

    return simulate(packets, 6_000)


def write_median_wait():
    return lambda p: math.ceil(math.log(0.5) / math.log(1 - p))
