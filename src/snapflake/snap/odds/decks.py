"""How many snaps of one kind a straight deal holds, by inclusion and exclusion.

It is easy to count the deals with k chosen matches, whatever else happens in them. From those
counts, `exactly` finds the deals with k matches and no more.

For one rank of c copies, there are C(n, k) × P(c, k) ways to match k of its n calls, and C(c − 1,
k) × P(c, k) ways to make k joins among its cards. Multiplying the ranks' polynomials counts the
deals with k chosen matches, and putting x − 1 for x gives those with exactly k.
"""

from math import comb, factorial, perm

from snapflake._support.checks import whole_number
from snapflake._support.wording import counted
from snapflake.chance.distribution import Distribution
from snapflake.chance.polynomials import product
from snapflake.snap.cards import check_deck_size


def call_matches(flips: int | None = None, ranks: int = 13, copies: int = 4) -> Distribution:
    """The number of cards that match the call, doubles included, in a straight deal.

    Args:
        flips: How many cards are turned over. Left alone, it is the whole deck.
        ranks: How many ranks the deck has.
        copies: The cards of each rank.

    >>> print(call_matches().mean())
    4
    """
    ranks, copies = check_deck_size(ranks, copies)
    cards = ranks * copies
    flips = check_flips(flips, cards)
    times_called = (len(range(rank, flips, ranks)) for rank in range(ranks))
    # For one rank: choose k of its calls, and a card of that rank for each.
    matched = product([comb(n, k) * perm(copies, k) for k in range(n + 1)] for n in times_called)
    chosen = [ways * perm(cards - k, flips - k) for k, ways in enumerate(matched)]
    title = f"Call matches in {counted(flips, 'flip')} of a straight deal of {cards} cards"
    return Distribution(exactly(chosen), title)


def equal_neighbours(ranks: int = 13, copies: int = 4) -> Distribution:
    """The number of cards with the rank of the one before, doubles included, in a straight deal.

    Args:
        ranks: How many ranks the deck has.
        copies: The cards of each rank.

    >>> print(equal_neighbours().mean())
    3
    """
    ranks, copies = check_deck_size(ranks, copies)
    cards = ranks * copies
    # For one rank: k joins glue its cards into copies - k runs (a Lah number).
    one_rank = [comb(copies - 1, k) * perm(copies, k) for k in range(copies)]
    chosen = [ways * factorial(cards - k) for k, ways in enumerate(product([one_rank] * ranks))]
    return Distribution(exactly(chosen), f"Equal neighbours in a straight deal of {cards} cards")


def check_flips(flips: int | None, cards: int) -> int:
    """The number of flips, if the deck lasts that long. None is the whole deck."""
    return cards if flips is None else whole_number(f"With {cards} cards, flips", flips, 0, cards)


def exactly(chosen: list[int]) -> dict[int, int]:
    """The deals with exactly k matches, from the ways to have a deal and choose k of its matches.

    As polynomials, chosen(x) = exactly(x + 1). This is Horner's rule for chosen(x - 1).
    """
    ways: list[int] = []
    for count in reversed(chosen):
        ways = [lower - same for lower, same in zip([count, *ways], [*ways, 0], strict=True)]
    return dict(enumerate(ways))
