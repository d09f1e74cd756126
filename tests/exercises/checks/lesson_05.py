"""A second way to each answer of lesson 5."""

from collections import Counter
from itertools import combinations, permutations, product

from tests.exercises.checks.lesson_04 import opening_pair
from tests.exercises.checks.tools import deck, share, simulate


def snap_is_due():
    def eleventh(rng):
        cards = rng.sample(deck(), 11)
        snaps = [card == n + 1 or cards[n - 1 : n] == [card] for n, card in enumerate(cards)]
        return None if any(snaps[:10]) else snaps[10]

    assert simulate(eleventh, 40_000).allows(0.13)
    return ["About the same: 13 %", "also 13 %"]


def turned_round():
    shapes = Counter(len(set(cards)) for cards in combinations(deck(10, 10), 3))
    lucky = [shapes[len(set(mine))] * opening_pair(mine) for mine in ("ABC", "AAB", "AAA")]
    return [f"{round(100 * lucky[0] / sum(lucky))} %"]


def positive_test():
    return [f"Only {round(100 * spam_filter(spam=1, caught=90, wronged=5))} %"]


def unseen_aces(seen, aces):
    cards = deck()
    return share(cards[aces:4] + cards[4 + seen - aces :], lambda card: card == 1)


def next_card_snaps(seen, call_seen, top_seen):
    cards = deck()  # let the call be rank 1, and the top card rank 2
    unseen = cards[call_seen:4] + cards[4 + top_seen : 52 - (seen - call_seen - top_seen)]
    return share(unseen, lambda card: card <= 2)


def earlier_card(flakes, copies):
    second_is_a = [two for two in permutations(deck(flakes, copies), 2) if two[1] == 1]
    return share(second_is_a, lambda two: two[0] == 1)


def cyclists(cells):
    pupils = Counter(dict(zip(product([True, False], repeat=2), cells, strict=True))).elements()
    return share([cycles for cycles, eats in pupils if eats], bool)


def spam_filter(spam, caught, wronged):
    messages = product(range(100), repeat=2)
    flagged = [kind for kind, luck in messages if luck < (caught if kind < spam else wronged)]
    return share(flagged, lambda kind: kind < spam)


def due_or_not(run):
    left = ("R" * 26 + "B" * 26)[run:]
    return [f"risen to {share(left, lambda card: card == 'B')} "]
