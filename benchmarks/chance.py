"""Time `chance` beside icepool on the same problems: `python benchmarks/chance.py`.

Prints the table in docs/speed.md. It exits with 1 if the answers differ, or if ours misses a
target. Each time is CPU time in a new interpreter, since icepool keeps its results.
"""

import argparse
import platform
import subprocess
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from statistics import median

import icepool

from snapflake.chance import Chain, Distribution

ROUNDS = 7
RANKS = dict.fromkeys(range(1, 14), 4)
START, GOAL, UP, DOWN = 100, 199, 18, 19  # with 0, that is 200 states


def our_dice() -> Fraction:
    return Distribution(range(1, 7)).total(100).at_least(400)


def their_dice() -> Fraction:
    return (100 @ icepool.d6).probability(">=", 400)


def our_hand() -> Fraction:
    hands = Distribution.draw(RANKS, 5, ordered=False)
    return hands.map(lambda hand: max(map(hand.count, hand)))[2]


def their_hand() -> Fraction:
    return icepool.Deck(RANKS).deal(5).largest_count().probability(2)


def our_hands() -> Fraction:
    return Distribution.draw(RANKS, 5, ordered=False)[1, 1, 2, 3, 4]


def their_hands() -> Fraction:
    return icepool.Deck(RANKS).deal(5).expand().probability((1, 1, 2, 3, 4))


def our_chain() -> Fraction:
    def bet(coins: int) -> dict[int, int] | None:
        return {coins + 1: UP, coins - 1: DOWN} if 0 < coins < GOAL else None

    return Chain(START, bet).ends()[GOAL]


def their_chain() -> Fraction:
    def bet(coins: int) -> icepool.Die | int:
        return icepool.Die({coins + 1: UP, coins - 1: DOWN}) if 0 < coins < GOAL else coins

    return icepool.Die([START]).map(bet, repeat="inf").probability(GOAL)


PROBLEMS = {
    "The sum of 100 dice": (our_dice, their_dice),
    "Every five-card hand, by ranks": (our_hands, their_hands),
    "Ruin, as a chain of 200 states": (our_chain, their_chain),
    "The most cards of one rank in a hand": (our_hand, their_hand),
}
MAY_BE_SLOWER = {our_hand}  # icepool has a method for just this, and lists no hands


def timed(solve: Callable[[], Fraction]) -> tuple[float, str]:
    """The seconds that one solution takes in a new interpreter, and its answer."""
    command = [sys.executable, __file__, "--only", solve.__name__]
    seconds, answer = subprocess.check_output(command, encoding="utf-8").split()
    return float(seconds), answer


def race() -> bool:
    """Print the table, and say whether every target was met."""
    print(
        f"{platform.machine()}, Python {platform.python_version()}, icepool {icepool.__version__}"
    )
    print("\n| Problem | Snapflake, ms | icepool, ms |\n|---|---|---|")
    all_met = True
    for name, (ours, theirs) in PROBLEMS.items():
        rounds = [(timed(ours), timed(theirs)) for _ in range(ROUNDS)]  # they take turns
        our_time, their_time = (median(run[side][0] for run in rounds) for side in (0, 1))
        answers = {answer for run in rounds for _, answer in run}
        remark = ""
        if len(answers) > 1:
            remark = " **(the answers differ)**"
        elif our_time > 1 or (our_time > their_time and ours not in MAY_BE_SLOWER):
            remark = " **(missed)**"
        print(f"| {name} | {1000 * our_time:.1f} | {1000 * their_time:.1f}{remark} |", flush=True)
        all_met = all_met and not remark
    return all_met


def main() -> int:
    solutions = {solve.__name__: solve for pair in PROBLEMS.values() for solve in pair}
    parser = argparse.ArgumentParser(description="Time chance beside icepool.")
    parser.add_argument("--only", choices=solutions, help="print one solution's time and answer")
    only = parser.parse_args().only
    if only is None:
        return 0 if race() else 1
    start = time.process_time()
    answer = solutions[only]()
    print(time.process_time() - start, answer)
    return 0


if __name__ == "__main__":
    sys.exit(main())
