"""A second way to each answer of lesson 6."""

import statistics
from collections import Counter
from itertools import pairwise, product

from tests.exercises.checks.tools import average, deck, share, simulate


def thirteen_cards():
    def has_match(rng):
        return any(card == call for call, card in enumerate(rng.sample(deck(), 13), 1))

    assert simulate(has_match).allows(0.643)
    return ["64 %"]


def mean_pairs(ranks, copies, flips):
    cards = deck(ranks, copies)
    return simulate(lambda rng: sum(a == b for a, b in pairwise(rng.sample(cards, flips))), 10_000)


def goals_in_a_match(counts):
    return average(Counter(dict(enumerate(counts))).elements())


def spinner_variance(sectors):
    return average((a - b) ** 2 for a, b in product(sectors, repeat=2)) / 2


def sure_to_come(sides):
    def ones(rng):
        return [rng.randrange(sides) for _ in range(sides)].count(0)

    assert simulate(lambda rng: ones(rng) == 0, 3_000).mean > 0.25
    return "It averages 1 but" if simulate(ones, 3_000).allows(1) else "Its mean is less"


def free_throws(tenths, throws, hits):
    lucks = product([True] * tenths + [False] * (10 - tenths), repeat=throws)
    return share(lucks, lambda shots: sum(shots) == hits)


def write_expected_value():
    return lambda chances: statistics.fmean(chances, weights=list(chances.values()))
