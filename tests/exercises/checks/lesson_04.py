"""A second way to each answer of lesson 4."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

from tests.exercises.checks.tools import share


@cache
def opening_pair(mine, theirs="", flakes=10, copies=10):
    pile = Counter("ABCDEFGHIJ"[:flakes] * copies) - Counter(mine + theirs)
    hands = Counter(combinations(sorted(pile.elements()), 3))
    # In a sorted hand, the middle card belongs to any pair.
    lucky = sum(n for hand, n in hands.items() if hand[1] in mine and len(set(hand)) < 3)
    return Fraction(lucky, hands.total())


def best_instructions():
    return [f"{100 * float(opening_pair(s)):.1f} % for {s}" for s in ("ABC", "AAB", "AAA")]


def count_the_hands(cards, size):
    return len({frozenset(hand) for hand in permutations(range(cards), size)})


def pair_of_one_flake(cards, left):
    return share(combinations(range(cards), 3), lambda hand: hand[1] < left)


def pair_with_cards_showing(mine, theirs):
    return opening_pair(mine, theirs)


def school_council(older, younger, size):
    return share(combinations([1] * older + [0] * younger, size), lambda pick: sum(pick) == 2)


def two_factories(share_new, few, many):
    bulbs = product(range(100), repeat=2)
    return share(bulbs, lambda bulb: bulb[1] < (few if bulb[0] < share_new else many))


def why_repeats_hurt(flakes, copies):
    abc, aab = (opening_pair(shape, "", flakes, copies) for shape in ("ABC", "AAB"))
    return "ABC, because it wants" if abc > aab else "AAB"
