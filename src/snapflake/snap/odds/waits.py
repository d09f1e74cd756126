"""How long a straight deal goes with no snap of any kind."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import perm

from snapflake.chance.distribution import Distribution
from snapflake.chance.estimate import Estimate
from snapflake.chance.probability import Probability
from snapflake.snap.cards import check_deck_size
from snapflake.snap.odds.decks import check_flips

MOST_FLIPS = 15
TINY_DECK = 100_000
NOT_CALLED_YET, NEVER_AGAIN = -1, -2

# A rank is its next call, its copies left, and whether it lies on top of the pile.
Rank = tuple[int, int, bool]
Ways = Counter[tuple[Rank, ...]]


def no_snap_in(flips: int, ranks: int = 13, copies: int = 4) -> Probability:
    """The probability that the first flips of a straight deal bring no snap of any kind.

    Past its limit it refuses, and `estimate_no_snap_in` takes over.
    """
    ranks, copies = check_deck_size(ranks, copies)
    return Probability(_quiet(_within_reach(flips, ranks, copies), ranks, copies)[-1])


def first_snap(flips: int | None = None, ranks: int = 13, copies: int = 4) -> Distribution:
    """The flip that brings the first snap of a straight deal: 1, 2, ..., `flips`, or "later".

    Left alone, `flips` is 13. If it covers the whole deck, the last outcome is "never".
    """
    ranks, copies = check_deck_size(ranks, copies)
    cards = ranks * copies
    flips = _within_reach(min(13, cards) if flips is None else flips, ranks, copies)
    quiet = _quiet(flips, ranks, copies)
    chances: dict[int | str, Fraction] = {
        flip: before - after for flip, (before, after) in enumerate(pairwise(quiet), 1)
    }
    chances["later" if flips < cards else "never"] = quiet[-1]
    return Distribution(chances, f"The flip of the first snap in a straight deal of {cards} cards")


def estimate_no_snap_in(
    flips: int, ranks: int = 13, copies: int = 4, *, seed: int | None = None, deals: int = 200_000
) -> Estimate:
    """An estimate of `no_snap_in` for any number of flips. It is good even for rare events.

    Each deal steers clear of snaps, and is weighted by the probability of doing so by luck.
    """
    from snapflake.snap.batch.steered import estimate_no_snap

    ranks, copies = check_deck_size(ranks, copies)
    return estimate_no_snap(check_flips(flips, ranks * copies), ranks, copies, seed, deals)


def _within_reach(flips: int, ranks: int, copies: int) -> int:
    flips = check_flips(flips, ranks * copies)
    if flips > MOST_FLIPS and ranks**2 * (copies + 1) ** ranks > TINY_DECK:
        raise ValueError(
            f"With this deck the limit for an exact answer is {MOST_FLIPS} flips, not {flips}. "
            f"Use snap.odds.estimate_no_snap_in({flips}, ranks={ranks}, copies={copies})."
        )
    return flips


@lru_cache(maxsize=64)
def _quiet(flips: int, ranks: int, copies: int) -> tuple[Fraction, ...]:
    """The probability of no snap in 0, 1, ..., `flips` flips."""
    ways: Ways = Counter({((NOT_CALLED_YET, copies, False),) * ranks: 1})
    quiet = [Fraction(1)]
    for flip in range(flips):
        if flip < ranks:
            ways = _name_a_rank(ways, flip)
        ways = _lay_a_card(ways, flip, flip + ranks if flip + ranks < flips else NEVER_AGAIN)
        namings = perm(ranks, min(flip + 1, ranks))
        quiet.append(Fraction(ways.total(), namings * perm(ranks * copies, flip + 1)))
    return tuple(quiet)


def _name_a_rank(ways: Ways, flip: int) -> Ways:
    after: Ways = Counter()
    for deck, count in ways.items():
        for rank in set(deck):
            if rank[0] == NOT_CALLED_YET:
                named = list(deck)
                named[deck.index(rank)] = (flip, *rank[1:])
                after[tuple(sorted(named))] += count * deck.count(rank)
    return after


def _lay_a_card(ways: Ways, flip: int, next_call: int) -> Ways:
    after: Ways = Counter()
    for deck, count in ways.items():
        covered = [(next_call if call == flip else call, left, False) for call, left, _ in deck]
        for rank in set(deck):
            call, left, on_top = rank
            if left and call != flip and not on_top:
                laid = covered.copy()
                laid[deck.index(rank)] = (call, left - 1, True)
                after[tuple(sorted(laid))] += count * deck.count(rank) * left
    return after
