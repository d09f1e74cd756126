"""No snap in a few flips of any deck, or in the whole of a tiny one, a card at a time.

Ranks that differ only in name are counted together. So a rank gets its name only when it is
first called, and loses it after its last call.
"""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import perm

MOST_FLIPS = 15
TINY_DECK = 2_000_000  # the most that ranks² × (copies + 1)^ranks may be
NOT_CALLED_YET, NEVER_AGAIN = -1, -2

# A rank is the flip of its next call, its copies left, and whether it lies on top of the pile.
Rank = tuple[int, int, bool]
Ways = Counter[tuple[Rank, ...]]


def can_count(flips: int, ranks: int, copies: int) -> bool:
    """Few flips, or a tiny deck."""
    return flips <= MOST_FLIPS or ranks**2 * (copies + 1) ** ranks <= TINY_DECK


@lru_cache(maxsize=64)
def no_snap_up_to(flips: int, ranks: int, copies: int) -> tuple[Fraction, ...]:
    """The probability of no snap in 0, 1, ..., `flips` flips."""
    ways: Ways = Counter({((NOT_CALLED_YET, copies, False),) * ranks: 1})
    chances = [Fraction(1)]
    for flip in range(flips):
        if flip < ranks:
            ways = _name_a_rank(ways, flip)
        ways = _lay_a_card(ways, flip, flip + ranks if flip + ranks < flips else NEVER_AGAIN)
        namings = perm(ranks, min(flip + 1, ranks))
        chances.append(Fraction(ways.total(), namings * perm(ranks * copies, flip + 1)))
    return tuple(chances)


def _name_a_rank(ways: Ways, flip: int) -> Ways:
    """Any rank that has not been called could be the one that is called now."""
    after: Ways = Counter()
    for deck, count in ways.items():
        for rank in set(deck):
            if rank[0] == NOT_CALLED_YET:
                named = list(deck)
                named[deck.index(rank)] = (flip, *rank[1:])
                after[tuple(sorted(named))] += count * deck.count(rank)
    return after


def _lay_a_card(ways: Ways, flip: int, next_call: int) -> Ways:
    """Lay any card that is neither the rank called nor the one on top."""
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
