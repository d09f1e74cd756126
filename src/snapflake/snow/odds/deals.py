"""The odds of one player's deal: the instruction cards, and the opening hand.

A hand of three holds one pair at most, so the chance of an opening pair is a sum of hypergeometric
terms, one for each wanted snowflake.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import comb, factorial, perm, prod

from snapflake._support.checks import whole_number
from snapflake.chance.distribution import Distribution
from snapflake.chance.probability import Probability
from snapflake.snow.rules import HAND, Cards, Rules

MAX_KINDS = 10_000


def instruction_shapes(flakes: int = 10, copies: int = 10, instructions: int = 3) -> Distribution:
    """The shape of one player's instruction cards: "ABC", "AAB" (two alike) or "AAA".

    Args:
        flakes: How many different snowflakes the deck has.
        copies: The cards of each snowflake.
        instructions: How many instruction cards a player gets.

    >>> print(instruction_shapes()["AAA"])
    4/539
    """
    rules = Rules(flakes, copies, instructions)
    whole_number("With this deck, instructions", instructions, 1, rules.cards)
    ways = {_spell(shape): _ways(shape, rules) for shape in _shapes(instructions, instructions)}
    return Distribution(ways, f"{instructions} instruction cards from a deck of {rules.cards}")


def instruction_repeat(flakes: int = 10, copies: int = 10, instructions: int = 3) -> Probability:
    """The probability that the instructions repeat: at least two of them are alike.

    Args:
        flakes: How many different snowflakes the deck has.
        copies: The cards of each snowflake.
        instructions: How many instruction cards a player gets.

    >>> print(instruction_repeat())
    139/539
    """
    flakes = whole_number("flakes", flakes, 1, MAX_KINDS)
    copies = whole_number("copies", copies, 1, MAX_KINDS)
    count = whole_number("instructions", instructions, 1, min(flakes * copies, MAX_KINDS))
    all_different = Fraction(perm(flakes, count) * copies**count, perm(flakes * copies, count))
    return Probability(1 - all_different)


def opening_pair(
    instructions: Iterable[str] | int = 3,
    visible: Iterable[str] = "",
    flakes: int = 10,
    copies: int = 10,
) -> Probability:
    """The probability that my dealt hand holds a wanted pair.

    Args:
        instructions: My instruction cards, such as "AAB", or their number to average over all.
        visible: Any other cards that are face up.
        flakes: How many different snowflakes the deck has.
        copies: The cards of each snowflake.

    >>> print(opening_pair("AAB"))
    145/3686
    """
    if isinstance(instructions, Iterable):
        rules, mine, unseen = read_face_up(instructions, visible, flakes, copies)
        _check_enough(unseen, HAND)
        wanted = [unseen[flake] for flake in set(mine)]
        return Probability(sum(_pair_in_hand(left, unseen.total()) for left in wanted))
    rules = Rules(flakes, copies, instructions)
    unseen = Counter(rules.new_deck()) - Counter(rules.read_cards(visible))
    _check_enough(unseen, rules.instructions + HAND)
    return Probability(
        sum(_wanted_and_held(left, unseen.total(), rules.instructions) for left in unseen.values())
    )


def read_face_up(
    instructions: Iterable[str], visible: Iterable[str], flakes: int, copies: int
) -> tuple[Rules, Cards, Counter[str]]:
    """My instruction cards, and the copies of each snowflake that are still face down."""
    mine = Rules(flakes, copies).read_cards(instructions)
    rules = Rules(flakes, copies, len(mine))
    seen = rules.read_cards(mine + rules.read_cards(visible))
    return rules, mine, Counter({flake: copies - seen.count(flake) for flake in rules.letters})


def _check_enough(unseen: Counter[str], needed: int) -> None:
    if unseen.total() < needed:
        raise ValueError(f"The deal needs {needed} more cards; only {unseen.total()} are left.")


def _exactly(count: int, drawn: int, copies: int, cards: int) -> Fraction:
    """The probability of just so many of the copies among the cards drawn."""
    return Fraction(comb(copies, count) * comb(cards - copies, drawn - count), comb(cards, drawn))


def _pair_in_hand(copies: int, cards: int) -> Fraction:
    """Two or three of one snowflake. A hand of three has room for one pair, so these add up."""
    return _exactly(2, HAND, copies, cards) + _exactly(3, HAND, copies, cards)


def _wanted_and_held(copies: int, cards: int, instructions: int) -> Fraction:
    """Total probability for one snowflake, over how many instruction cards ask for it."""
    chances = {n: _exactly(n, instructions, copies, cards) for n in range(1, instructions + 1)}
    parts = (p * _pair_in_hand(copies - n, cards - instructions) for n, p in chances.items() if p)
    return sum(parts, Fraction(0))


def _shapes(cards: int, most_alike: int) -> Iterator[tuple[int, ...]]:
    """The ways to split cards into groups that are alike: (1, 1, 1), (2, 1), (3,)."""
    if not cards:
        yield ()
    for alike in range(1, min(cards, most_alike) + 1):
        yield from ((alike, *rest) for rest in _shapes(cards - alike, alike))


def _ways(shape: tuple[int, ...], rules: Rules) -> int:
    """The sets of cards with this shape: choose each group's snowflake, then its copies."""
    swaps = prod(map(factorial, Counter(shape).values()))  # groups of one size have no order
    return perm(rules.flakes, len(shape)) // swaps * prod(comb(rules.copies, n) for n in shape)


def _spell(shape: tuple[int, ...]) -> str:
    return "".join(chr(ord("A") + group) * alike for group, alike in enumerate(shape))
