"""A second way to each answer of lesson 9."""

from collections import Counter
from itertools import count, product

from tests.exercises.checks.plain_games import irish_snap
from tests.exercises.checks.tools import share, simulate


def best_seat():
    wins = [simulate(lambda rng, s=s: irish_snap(rng, 6).winner == s, 2_000).mean for s in range(6)]
    assert wins[4] > 2 * wins[3]
    return [f"Player {wins.index(max(wins)) + 1}, who"]


def race_to_the_last_card(players, cards):
    hands = Counter(card % players for card in range(cards))
    for turn in count():
        hands[turn % players] -= 1
        if not hands[turn % players]:
            return turn % players + 1
    return None


def draw_for_seats(wins):
    winners = [seat for seat, percent in enumerate(wins) for _ in range(percent)]
    return share(product([0, 1], winners), lambda game: game[0] == game[1])


def slower_of_two(slowest, time):
    return share(product(range(3, slowest + 1), repeat=2), lambda hands: max(hands) == time)


def fair_lots(people):
    round_the_circle = Counter(face % people for face in range(8))
    again = Counter(face for face in range(8) if face < people)
    assert len(set(round_the_circle.values())) > 1
    return "Roll again" if len(set(again.values())) == 1 else "Roll in turn"


def short_straw(straws, place):
    return simulate(lambda rng: rng.sample(range(straws), place)[-1] == 0, 10_000)


def bent_coin(heads):
    tosses = list(product([face < 10 * heads for face in range(10)], repeat=2))
    assert tosses.count((True, False)) == tosses.count((False, True))
    return [f"probability {tosses.count((True, False)) / 100}."]
