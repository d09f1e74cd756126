"""Simulates whole classes, in which every group does just as many trials as the real one did.

Straight deals are drawn from a stock of shuffles, and a part deal is the start of one. Instruction
cards are drawn from their exact probabilities.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from snapflake.batches.draws import Array, Draws, batch_sizes
from snapflake.chance.weights import common_total
from snapflake.classroom.tallies.experiments import COPIES, DECK, STRAIGHT_DEALS, Experiment
from snapflake.snap.batch.deals import count_snaps
from snapflake.snap.cards import new_deck

SEED = 1
SHUFFLES = 100_000
AT_ONCE = 100  # deals for each simulated class, to keep the arrays small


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
    draws = Draws(SEED, f"group {copy} of {trials} trials")
    whole, part = divmod(trials, experiment.trials_per_deal)
    raw, mean = np.zeros((classes, len(experiment.outcomes)), dtype=np.int64), np.zeros(1)
    deals_by_length = {experiment.trials_per_deal: whole, part: 1 if part else 0}
    for length, deals in deals_by_length.items():
        for batch in batch_sizes(deals, AT_ONCE):
            stock, stock_mean = _stock(experiment, length)
            picks = draws.below(len(stock), batch * classes).reshape(batch, classes)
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
        snaps = count_snaps(_shuffles()[:length], ranks=DECK // COPIES)
        stock = np.column_stack([snaps[outcome] for outcome in experiment.outcomes])
    else:
        chances = experiment.expected(1).values()
        ways = [int(p * common_total(chances)) for p in chances]
        stock = np.eye(len(ways), dtype=np.int8).repeat(ways, axis=0)
    return stock, stock.mean(axis=0)


@cache
def _shuffles() -> Array:
    return Draws(SEED, "decks").shuffled(new_deck(), SHUFFLES)
