"""How long a straight deal goes with no snap of any kind.

Call matches and pairs cannot be counted apart here, so the work grows quickly once a rank is called
a second time. `no_snap_in` picks the method that applies:

- `two_rounds` reaches 26 flips and two rounds of calls, if copies ≤ 4 and copies ≤ ranks.
- `card_by_card` reaches 15 flips, or the whole deck if ranks² × (copies + 1)^ranks ≤ 2,000,000.
- `one_kind`, for the variants, reaches 104 flips, or fewer with very many copies.

Some deals have no snap, so the wait has a mean only given that there is one. If q(n) is the chance
of no snap in n flips of N cards, that mean is (q(0) + … + q(N − 1) − N × q(N)) / (1 − q(N)). Where
no method reaches N, the estimator's deals supply every q(n) at once, and the interval is that of a
ratio. For one deck the mean is longer than the 221/29 of independent flips, chiefly because the
first card cannot pair.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from snapflake.chance.distribution import Distribution
from snapflake.chance.estimate import Estimate
from snapflake.chance.more import more
from snapflake.chance.probability import Exact, Probability
from snapflake.snap.odds import card_by_card, one_kind, two_rounds
from snapflake.snap.odds.decks import check_flips
from snapflake.snap.straight import StraightDeal


def no_snap_in(
    flips: int, ranks: int = 13, copies: int = 4, *, calls: bool = True, pairs: bool = True
) -> Probability:
    """The probability that the first flips of a straight deal bring no snap of any kind.

    The limit is 26 flips of one deck (which takes a second or two), 15 of any deck, and the
    whole of a tiny one. A variant reaches the end of two decks. Past the limit,
    use `estimate_no_snap_in`.

    Args:
        flips: How many cards are turned over.
        ranks: How many ranks the deck has.
        copies: The cards of each rank.
        calls: False is a variant with no call snap.
        pairs: False is a variant with no pair snap.

    >>> print(no_snap_in(4))
    72/119
    """
    deal = StraightDeal.of(ranks, copies, calls, pairs)
    return Probability(_no_snap([_within_reach(flips, deal)], deal)[0])


def first_snap(
    flips: int | None = None,
    ranks: int = 13,
    copies: int = 4,
    *,
    calls: bool = True,
    pairs: bool = True,
) -> Distribution:
    """The flip that brings the first snap of a straight deal: 1, 2, ..., `flips`, or "later".

    If `flips` covers the whole deck, the last outcome is "never". For the mean, see `mean_wait`.

    Args:
        flips: The last flip to list. Left alone it is 13, and its limit is that of `no_snap_in`.
        ranks: How many ranks the deck has.
        copies: The cards of each rank.
        calls: False is a variant with no call snap.
        pairs: False is a variant with no pair snap.

    >>> print(first_snap()[1])
    1/13
    """
    deal = StraightDeal.of(ranks, copies, calls, pairs)
    flips = _within_reach(min(13, deal.cards) if flips is None else flips, deal)
    quiet = _no_snap(range(flips + 1), deal)
    chances: dict[object, Fraction] = {
        flip: before - after for flip, (before, after) in enumerate(pairwise(quiet), 1)
    }
    chances[more(flips, "later") if flips < deal.cards else "never"] = quiet[-1]
    return Distribution(chances, f"The flip of the first snap in {deal}")


def mean_wait(
    ranks: int = 13,
    copies: int = 4,
    *,
    calls: bool = True,
    pairs: bool = True,
    seed: int | None = None,
    deals: int | None = None,
) -> Exact | Estimate:
    """The mean flip of the first snap in a straight deal, given that the deal has a snap.

    It is a fraction for a deal that `no_snap_in` can count to its end. For any other, the usual
    one included, it is an Estimate with an interval, made as in `estimate_no_snap_in`.

    Args:
        ranks: How many ranks the deck has.
        copies: The cards of each rank.
        calls: False is a variant with no call snap.
        pairs: False is a variant with no pair snap.
        seed: The same seed gives the same estimate. Left alone, one is picked and shown.
        deals: Left alone it is 200,000, or fewer for a very large deck.

    >>> print(mean_wait(ranks=2, copies=2))
    8/5
    >>> round(mean_wait(seed=1, deals=10_000).value, 1)
    8.0
    """
    deal = StraightDeal.of(ranks, copies, calls, pairs)
    if not _can_count(deal.cards, deal):
        from snapflake.snap.batch.steered import estimate_mean_wait

        return estimate_mean_wait(deal, seed, deals)
    waits = first_snap(deal.cards, ranks, copies, calls=calls, pairs=pairs)
    return waits.given(lambda flip: flip != "never").mean()


def estimate_no_snap_in(
    flips: int,
    ranks: int = 13,
    copies: int = 4,
    *,
    calls: bool = True,
    pairs: bool = True,
    seed: int | None = None,
    deals: int | None = None,
) -> Estimate:
    """An estimate of `no_snap_in` for any number of flips. It is good even for rare events.

    Each deal steers clear of snaps, and is weighted by the probability of doing so by luck.

    Args:
        flips: How many cards are turned over.
        ranks: How many ranks the deck has.
        copies: The cards of each rank.
        calls: False is a variant with no call snap.
        pairs: False is a variant with no pair snap.
        seed: The same seed gives the same estimate. Left alone, one is picked and shown.
        deals: Left alone it is 200,000, or fewer for a very large deck.

    >>> round(estimate_no_snap_in(52, seed=1, deals=10_000).value, 4)
    0.0007
    """
    from snapflake.snap.batch.steered import estimate_no_snap

    deal = StraightDeal.of(ranks, copies, calls, pairs)
    return estimate_no_snap(check_flips(flips, deal.cards), deal, seed, deals)


def _can_count(flips: int, deal: StraightDeal) -> bool:
    ways = (two_rounds, card_by_card) if deal.calls and deal.pairs else (one_kind,)
    return any(way.can_count(flips, deal.ranks, deal.copies) for way in ways)


def _within_reach(flips: int, deal: StraightDeal) -> int:
    flips = check_flips(flips, deal.cards)
    if not _can_count(flips, deal):
        limit = max(fewer for fewer in range(flips) if _can_count(fewer, deal))
        variant = ", calls=False" * (not deal.calls) + ", pairs=False" * (not deal.pairs)
        raise ValueError(
            f"With this deck the limit for an exact answer is {limit} flips, not {flips}. Use "
            f"snap.odds.estimate_no_snap_in({flips}, ranks={deal.ranks}, copies={deal.copies}"
            f"{variant})."
        )
    return flips


def _no_snap(lengths: Sequence[int], deal: StraightDeal) -> list[Fraction]:
    """The probability of no snap in each of these numbers of flips, by the fastest method."""
    ranks, copies, calls, pairs = deal
    if not pairs:
        return [one_kind.no_call(flips, ranks, copies) for flips in lengths]
    if calls and two_rounds.can_count(max(lengths), ranks, copies):
        return [two_rounds.no_snap(flips, ranks, copies) for flips in lengths]
    up_to = card_by_card.no_snap_up_to if calls else one_kind.no_pair_up_to
    chances = up_to(max(lengths), ranks, copies)
    return [chances[flips] for flips in lengths]
