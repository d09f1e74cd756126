"""Simulates whole classes, in which every group does just as many trials as the real one did.

Only a bit generator's raw output is used, so the results are the same with every NumPy.
"""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from snapflake.chance.weights import common_total
from snapflake.classroom.tallies.experiments import COPIES, DECK, STRAIGHT_DEALS, Experiment

SEED = 1
SHUFFLES = 100_000
AT_ONCE = 100  # deals for each simulated class, to keep the arrays small

Array = NDArray[Any]


class Simulated(NamedTuple):
    """The counts of one group, or of several added up: a row for each simulated class.

    The stock of deals is finite, so its mean is slightly off. Over thousands of deals that adds
    up, and `drift` is by how much.
    """

    raw: Array
    drift: Array

    def plus(self, other: "Simulated") -> "Simulated":
        """Both together."""
        return Simulated(self.raw + other.raw, self.drift + other.drift)

    @property
    def counts(self) -> Array:
        """The counts of each outcome, centred on the exact means."""
        return np.asarray(self.raw - np.rint(self.drift).astype(int))


def simulate_group(experiment: Experiment, trials: int, copy: int, classes: int) -> Simulated:
    """A group of this size in each of so many classes. Each `copy` is independent of the rest."""
    bits = np.random.PCG64([SEED, trials, copy])
    whole, part = divmod(trials, experiment.trials_per_deal)
    raw, mean = np.zeros((classes, len(experiment.outcomes)), dtype=np.int64), np.zeros(1)
    for deals, length in ((whole, experiment.trials_per_deal), (int(part > 0), part)):
        for done in range(0, deals, AT_ONCE):
            stock, stock_mean = _stock(experiment, length)
            batch = min(AT_ONCE, deals - done)
            picks = (bits.random_raw((batch, classes)) % np.uint64(len(stock))).astype(np.intp)
            raw += stock.take(picks, axis=0).sum(axis=0, dtype=np.int64)
            mean = mean + batch * stock_mean
    return Simulated(raw, mean - exact_means(experiment, trials))


def exact_means(experiment: Experiment, trials: int) -> Array:
    """What the model expects of one group, an outcome at a time."""
    return np.array([float(mean) for mean in experiment.expected(trials).values()])


@lru_cache(maxsize=DECK + 1)
def _stock(experiment: Experiment, length: int) -> tuple[Array, Array]:
    """Equally likely deals of this length, as a row of counts each, and their mean."""
    if experiment is STRAIGHT_DEALS:
        stock = _snaps()[:, :length].sum(axis=1, dtype=np.int8)
    else:
        chances = experiment.expected(1).values()
        ways = [int(p * common_total(chances)) for p in chances]
        stock = np.eye(len(ways), dtype=np.int8).repeat(ways, axis=0)
    return stock, stock.mean(axis=0)


@cache
def _snaps() -> Array:
    """For each shuffle and each card: is it call only, pair only, or both?"""
    bits, ranks = np.random.PCG64(SEED), DECK // COPIES
    orders = (bits.random_raw((SHUFFLES // 10, DECK)).argsort(axis=1) for _ in range(10))
    decks = np.concatenate([order.astype(np.int8) % ranks for order in orders])
    call = decks == np.arange(DECK) % ranks
    pair = np.zeros_like(call)  # the first card has none before it
    pair[:, 1:] = decks[:, 1:] == decks[:, :-1]
    return np.stack([call & ~pair, pair & ~call, call & pair], axis=-1)
