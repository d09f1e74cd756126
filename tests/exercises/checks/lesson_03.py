"""A second way to each answer of lesson 3."""

from collections import Counter
from itertools import combinations, product

from tests.exercises.checks.tools import deck, share, simulate


def instructions_repeat():
    repeat = share(combinations(deck(10, 10), 3), lambda cards: len(set(cards)) < 3)
    return [f"About {round(100 * repeat)} of 100"]


def shared_birthday():
    def until_shared(rng):
        born = set()
        while (day := rng.randrange(365)) not in born:
            born.add(day)
        return len(born) + 1

    assert simulate(lambda rng: until_shared(rng) <= 22, 30_000).mean < 0.5
    assert simulate(lambda rng: until_shared(rng) <= 23, 60_000).mean > 0.5
    return ["Only 23 people"]


def all_different(flakes, copies):
    return share(combinations(deck(flakes, copies), 3), lambda cards: len(set(cards)) == 3)


def two_alike(flakes, copies):
    return share(combinations(deck(flakes, copies), 3), lambda cards: len(set(cards)) == 2)


def odd_socks(red, blue):
    return share(combinations("R" * red + "B" * blue, 2), lambda two: len(set(two)) == 2)


def small_birthdays(people, slots):
    return share(product(range(slots), repeat=people), lambda born: len(set(born)) < people)


def at_least_one_late(late, days):
    return share(product(range(late.denominator), repeat=days), lambda d: min(d) < late.numerator)


def three_shapes(sides):
    kinds = Counter(len(set(roll)) for roll in product(range(sides), repeat=3))
    return [f"{kinds[3]} are all different", f"{kinds[2]} have two", f"probability 1/{sides**2}."]
