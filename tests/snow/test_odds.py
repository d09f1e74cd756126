"""Älska Snö's exact odds, against published values and brute force on tiny decks."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations

import pytest

from snapflake import snow
from snapflake.chance import Distribution
from snapflake.snow import odds
from snapflake.snow.position import without


@pytest.mark.parametrize(
    ("shape", "chance", "pair", "cards"),
    [
        ("ABC", "400/539", "2439/36860", "3144638/104975"),
        ("AAB", "135/539", "145/3686", "2009/45"),
        ("AAA", "4/539", "385/29488", "147/2"),
    ],
)
def test_the_real_deck(shape, chance, pair, cards):
    assert odds.instruction_shapes()[shape] == Fraction(chance)
    assert odds.opening_pair(shape) == Fraction(pair)
    assert odds.cards_needed(shape).mean() == Fraction(cards)


def test_both_readings_of_a_pair_from_three_instruction_cards():
    assert odds.instruction_repeat() == Fraction(139, 539)
    assert odds.opening_pair() == Fraction(234655, 3973508)


def shape_of(cards):
    counts = sorted(Counter(cards).values(), reverse=True)
    return "".join(letter * count for letter, count in zip("ABCDE", counts, strict=False))


@pytest.mark.parametrize("deck", [(1, 3, 3), (2, 2, 3), (4, 1, 3), (4, 3, 3), (3, 4, 4), (5, 3, 5)])
def test_shapes_equal_brute_force(deck):
    rules = snow.Rules(*deck)
    brute = Distribution(map(shape_of, combinations(rules.new_deck(), rules.instructions)))
    assert odds.instruction_shapes(*deck) == brute
    assert odds.instruction_repeat(*deck) == brute.probability(lambda s: len(set(s)) < len(s))


def brute_opening_pair(mine, pile):
    hands = Distribution(combinations(pile, 3))
    return hands.probability(lambda hand: any(hand.count(flake) > 1 for flake in mine))


@pytest.mark.parametrize("visible", ["", "A", "BCC"])
@pytest.mark.parametrize(
    ("flakes", "copies", "count"), [(3, 4, 3), (4, 3, 3), (3, 5, 4), (5, 2, 1)]
)
def test_the_opening_pair_equals_brute_force(flakes, copies, count, visible):
    pile = without(snow.Rules(flakes, copies).new_deck(), *visible)
    instructions, total = Distribution(combinations(sorted(pile), count)), 0
    for mine, chance in instructions.items():
        brute = brute_opening_pair(mine, without(pile, *mine))
        assert odds.opening_pair(mine, visible, flakes, copies) == brute
        total += chance * brute
    assert odds.opening_pair(count, visible, flakes, copies) == total


@pytest.mark.parametrize(
    ("mine", "visible", "flakes", "copies"),
    [("ABC", "", 3, 3), ("AB", "C", 3, 3), ("AB", "A", 2, 5), ("AAB", "BB", 2, 6)],
)
def test_cards_needed_equals_brute_force(mine, visible, flakes, copies):
    def needed(order):
        done = (n for n in range(9) if Counter(mine * 2) <= Counter(order[:n]))
        return next(done)

    pile = without(snow.Rules(flakes, copies).new_deck(), *mine, *visible)
    brute = Distribution(map(needed, set(permutations(pile))))
    assert odds.cards_needed(mine, visible, flakes, copies) == brute


def test_the_next_card_counts_the_unseen_cards():
    view = next(snow.play(seed=1).replay()).view(1)
    assert (view.wanted, view.hand) == (("A", "D", "E"), ("A", "D", "G"))
    assert odds.next_card(view) == Distribution({"pair": 16, "wanted": 8, "unwanted": 67})


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: odds.opening_pair("AAZ"), "A to J, not 'Z'"),
        (lambda: odds.opening_pair("AAA", "A" * 8), "10 copies of A, not 11"),
        (lambda: odds.opening_pair(flakes=2, copies=2), "only 4 are left"),
        (lambda: odds.opening_pair(""), "from 1 to 10, not 0"),
        (lambda: odds.cards_needed("AAAA"), "needs 8 more of A; only 6 are left"),
        (lambda: odds.instruction_repeat(1, 2), "from 1 to 2, not 3"),
        (lambda: odds.instruction_shapes(1, 2), "from 1 to 2, not 3"),
    ],
)
def test_a_refusal_names_the_cause(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()
