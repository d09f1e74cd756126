"""No snap in a variant that has only the call snap, or only the pair snap.

Both are by inclusion and exclusion: choose some snaps and insist on them, and add up the deals
that fit each choice, with a minus sign for an odd number of snaps.
"""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import comb, factorial, perm

from snapflake.snap.odds.decks import call_matches

MOST_FLIPS = 104
MOST_WORK = 40_000_000


def can_count(flips: int, ranks: int, copies: int) -> bool:
    """The whole of one or two decks, and fewer flips of a deck with many copies."""
    return flips <= MOST_FLIPS and ranks * (flips * min(copies, flips)) ** 2 <= MOST_WORK


def no_call(flips: int, ranks: int, copies: int) -> Fraction:
    """The probability that none of these flips matches its call."""
    return Fraction(call_matches(flips, ranks, copies)[0])


@lru_cache(maxsize=64)
def no_pair_up_to(flips: int, ranks: int, copies: int) -> tuple[Fraction, ...]:
    """The probability of no equal neighbours in 0, 1, ..., `flips` flips.

    The chosen pairs glue the cards into runs of one rank, and the runs can come in any order.
    """
    one_rank = _runs_of_one_rank(min(copies, flips), copies)
    ways = Counter({(0, 0): 1})  # by the number of cards, and of runs
    for _ in range(ranks):
        before, ways = ways, Counter()
        for (cards, runs), count in before.items():
            for (more_cards, more_runs), choices in one_rank.items():
                if cards + more_cards <= flips:
                    ways[cards + more_cards, runs + more_runs] += count * choices
    deals = [0] * (flips + 1)
    for (cards, runs), count in ways.items():
        deals[cards] += (-1) ** (cards - runs) * count * factorial(runs)
    return tuple(Fraction(quiet, perm(ranks * copies, n)) for n, quiet in enumerate(deals))


def _runs_of_one_rank(most: int, copies: int) -> dict[tuple[int, int], int]:
    """Line up some of its cards, cut the line into runs, and forget the order of the runs."""
    return {(0, 0): 1} | {
        (cards, runs): perm(copies, cards) * comb(cards - 1, runs - 1) // factorial(runs)
        for cards in range(1, most + 1)
        for runs in range(1, cards + 1)
    }
