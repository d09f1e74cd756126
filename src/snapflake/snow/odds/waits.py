"""How many cards a player must draw, alone and keeping what is wanted, to meet each instruction.

A polynomial for each snowflake counts the sets of n cards that hold its pairs.
"""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import comb

from snapflake.chance.distribution import Distribution
from snapflake.chance.polynomials import product
from snapflake.snow.odds.deals import read_face_up
from snapflake.snow.rules import Cards


def cards_needed(
    instructions: Iterable[str], visible: Iterable[str] = "", flakes: int = 10, copies: int = 10
) -> Distribution:
    """The cards that I must draw, alone and keeping what is wanted, to meet every instruction.

    The dealt hand counts among them.

    Args:
        instructions: My instruction cards, such as "AAB".
        visible: Any other cards that are face up.
        flakes: How many different snowflakes the deck has.
        copies: The cards of each snowflake.

    >>> print(cards_needed("AAA").mean())
    147/2
    """
    _, mine, unseen = read_face_up(instructions, visible, flakes, copies)
    needs = _needs(mine, ())
    for flake, need in needs.items():
        if unseen[flake] < need:
            raise ValueError(
                f"{''.join(mine)} needs {need} more of {flake}; only {unseen[flake]} are left."
            )
    done = _done_within(needs, unseen)
    chances = {n: done[n] - done[n - 1] for n in range(1, len(done))}
    return Distribution(chances, f"Cards to finish {''.join(mine)}, drawing alone")


def mean_wait(wanted: Cards, held: Cards, unseen: Counter[str]) -> Fraction | None:
    """The mean cards still to draw for a player who holds some already. None if too few are left.

    The m useful cards cut the N unseen ones into m + 1 gaps, all of one mean length. So the
    mean wait in a deck of the useful cards alone, times (N + 1) / (m + 1), is the real one.
    """
    needs = _needs(wanted, held)
    if any(unseen[flake] < need for flake, need in needs.items()):
        return None
    useful = Counter({flake: unseen[flake] for flake in needs})
    among_useful = sum(1 - done for done in _done_within(needs, useful))
    return among_useful * Fraction(unseen.total() + 1, useful.total() + 1)


def _needs(wanted: Cards, held: Cards) -> Counter[str]:
    """Each instruction takes two cards, less those that are held."""
    return Counter(wanted + wanted) - Counter(held)


def _done_within(needs: Counter[str], unseen: Counter[str]) -> list[Fraction]:
    """The probability that 0, 1, 2, ... of the unseen cards hold all that is needed."""
    ways = product(_ways_to_draw(needs[flake], left) for flake, left in unseen.items())
    return [Fraction(count, comb(unseen.total(), n)) for n, count in enumerate(ways)]


def _ways_to_draw(need: int, copies: int) -> list[int]:
    """For one snowflake, the sets of 0, 1, 2, ... copies that are enough."""
    return [comb(copies, n) if n >= need else 0 for n in range(copies + 1)]
