"""Estimates the chance of no snap, and the mean wait for one, by importance sampling.

Only one whole deck in a thousand or so has no snap, so plain simulation wastes nearly every
deal. Here each card is drawn from those that would not snap. A deal's weight is the product of
the chances of drawing such a card by luck, and the mean weight is the chance of no snap.
"""

from dataclasses import replace

import numpy as np

from snapflake._support.checks import whole_number
from snapflake._support.wording import counted
from snapflake.batches.draws import Array, Draws, batch_sizes
from snapflake.batches.runs import shown_seed
from snapflake.chance.estimate import Estimate
from snapflake.snap.straight import StraightDeal

BATCH = 8_000
MOST_DEALS = 2_000_000
MOST_WORK = 15_000_000_000  # deals × flips × ranks
FEWEST_THAT_COUNT = 100


def estimate_no_snap(
    flips: int, deal: StraightDeal, seed: int | None, deals: int | None
) -> Estimate:
    """The mean weight of so many steered deals."""
    found, _ = _steer(flips, deal, seed, deals)
    scale = float(found.max())  # without it, the squares of tiny weights would round to 0
    if (
        scale < 1e-290
        or (found / scale).sum() ** 2 < FEWEST_THAT_COUNT * ((found / scale) ** 2).sum()
    ):
        raise ValueError(
            f"No snap in {flips} flips of this deck is too rare to estimate from {len(found):,} "
            "deals: a handful of them carry all the weight. Try fewer flips or more deals."
        )
    label = f"No snap in {counted(flips, 'flip')} of {deal}"
    mean = Estimate.mean(found / scale, label=label, unit="weighted deals")
    return replace(mean, value=mean.value * scale, low=mean.low * scale, high=mean.high * scale)


def estimate_mean_wait(deal: StraightDeal, seed: int | None, deals: int | None) -> Estimate:
    """The mean flip of the first snap, over the deals that have one."""
    cards = deal.cards
    no_snap, flips_made = _steer(cards, deal, seed, deals)
    label = f"Mean flips to the first snap, if there is one, in {deal}"
    # Take out the deals with no snap, each of which flips every card.
    waits, chances = flips_made - cards * no_snap, 1 - no_snap
    return Estimate.ratio(waits, chances, label=label, unit="weighted deals")


def _steer(flips: int, deal: StraightDeal, seed: int | None, deals: int | None) -> Array:
    """The two rows of `weights`, for all the deals."""
    most = min(MOST_DEALS, MOST_WORK // max(1, flips * deal.ranks))
    deals = most // 10 if deals is None else deals
    deals = whole_number("With this deck, deals", deals, 1_000, most)
    draws = Draws(shown_seed(seed), "steered")
    sizes = batch_sizes(deals, BATCH)
    return np.hstack([weights(flips, deal, size, draws) for size in sizes])


def weights(flips: int, deal: StraightDeal, deals: int, draws: Draws) -> Array:
    """Deal without a snap. The first row is each deal's chance of having done so by luck.

    The second adds up its chances of reaching each flip. The mean of that is the mean number of
    flips, if a deal stops at its first snap.
    """
    ranks, copies, calls, pairs = deal
    left = np.full((ranks, deals), copies, np.int16)
    every_rank = np.arange(ranks, dtype=np.int16)[:, None]
    on_top, weight = np.zeros((ranks, deals), bool), np.ones(deals)
    flips_made = np.zeros(deals)
    for flip in range(flips):
        flips_made += weight
        safe = left * ~on_top if pairs else left.copy()
        if calls:
            safe[flip % ranks] = 0
        for rank in range(1, ranks):
            safe[rank] += safe[rank - 1]  # running totals, so the last row counts every safe card
        weight *= safe[-1] / (ranks * copies - flip)
        card = draws.below(safe[-1], deals).astype(np.int16)
        on_top = every_rank == (safe <= card).sum(axis=0, dtype=np.int16)
        left -= on_top
    return np.array([weight, flips_made])
