"""A second way to each answer of lesson 2."""

from fractions import Fraction
from itertools import permutations, product

from tests.exercises.checks.tools import deck, share


def commoner_snap():
    flips = list(permutations(deck(), 2))
    call, pair = share(flips, lambda f: f[1] == 2), share(flips, lambda f: f[0] == f[1])
    assert call > pair
    return [f"call wins: {100 * float(call):.1f} %", f"{100 * float(pair):.1f} % for pairing"]


def pair_in_a_small_deck(ranks, copies):
    return share(permutations(deck(ranks, copies), 2), lambda flip: flip[0] == flip[1])


def any_snap(ranks, copies):
    return share(permutations(deck(ranks, copies), 2), lambda flip: flip[1] in (2, flip[0]))


def two_dice(sides, total):
    rolls = product(range(1, sides + 1), repeat=2)
    return share(rolls, lambda roll: len(set(roll)) == 1 or sum(roll) == total)


def choir_and_football(pupils, choir, ball, both):
    singers, players = range(choir), range(choir - both, choir - both + ball)
    return share(range(pupils), lambda pupil: pupil not in singers and pupil not in players)


def bus_and_late(bus, late, both):
    same_share_late = Fraction(both, bus) == Fraction(late - both, 200 - bus)
    return f"{'Yes' if same_share_late else 'No'}, because {bus}/200"


def disjoint_or_independent(sides, low):
    two_rolls = product(range(1, sides + 1), repeat=2)
    return [f"= {share(two_rolls, lambda rolls: rolls[0] <= low and rolls[1] == sides)}."]
