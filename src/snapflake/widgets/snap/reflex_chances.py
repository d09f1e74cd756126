"""How often the people at the reflex table would win with their measured times, seat by seat."""

from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import NamedTuple

from markupsafe import Markup

from snapflake._support.wording import counted, decimals, percent, rounded
from snapflake.batches.runs import NOBODY
from snapflake.chance.estimate import Estimate
from snapflake.chance.show.svg import BLUE
from snapflake.draw.stacks import draw_bar
from snapflake.snap.rules import Rules
from snapflake.snap.run import Run
from snapflake.snap.slaps import TimedSlaps

GAMES = 5_000  # for each seat
MAX_TURNS = 1_000  # many times the usual length, but a strange deck must not hold the table up


class Chances(NamedTuple):
    """A headline, a row for each seat with a bar and a share for each person, and the method."""

    finding: str
    rows: list[list[tuple[Markup, str]]]
    method: str


def wins_by_seat(
    rules: Rules, seatings: Sequence[TimedSlaps], people: int, seed: int
) -> list[list[Estimate]]:
    """For each person, their share of the wins from each seat. This loads NumPy.

    Args:
        rules: The game to simulate.
        seatings: For each seat, the table's slap model with the first person in that seat.
        people: How many people sit one after another.
        seed: Sets the simulation.

    >>> slow_first = [TimedSlaps([9000, 500, 500])] * 3
    >>> wins_by_seat(Rules(3), slow_first, people=1, seed=1)[0][0].value < 0.01
    True
    """
    winners: list[list[int]] = []
    for slaps in seatings:
        batches = Run(GAMES, rules, slaps, seed, MAX_TURNS).batches()
        winners.append([seat for batch in batches for seat in batch["winner"].tolist()])

    def wins(person: int, seat: int) -> Estimate:
        games = winners[seat - person]  # the first person sat so many seats earlier
        return Estimate.proportion(games.count(seat), GAMES, unfinished=games.count(NOBODY))

    return [[wins(person, seat) for seat in range(rules.players)] for person in range(people)]


def chances(
    rules: Rules, seatings: Sequence[TimedSlaps], people: int, seed: int, snaps: int
) -> Chances:
    """Simulate, and put the result into words. `snaps` is the number that were timed."""
    if not find_spec("numpy"):
        raise ValueError("This needs NumPy, which is not installed here.")
    quick_rules, caveat = _quick_to_simulate(rules)
    wins = wins_by_seat(quick_rules, seatings, people, seed)
    everyone = [share for shares in wins for share in shares]
    longest = max(1 / rules.players, *(share.value for share in everyone))
    reach = max(max(share.high - share.value, share.value - share.low) for share in everyone)
    rows = [
        [(draw_bar(share.value / longest, BLUE), percent(share.value, places=1)) for share in row]
        for row in zip(*wins, strict=True)
    ]
    unfinished = sum(share.unfinished or 0 for share in wins[0])
    if unfinished:
        caveat += f" {counted(unfinished, 'game')} did not finish, and nobody won those."
    method = (
        f"Seat 1 starts. Simulated: {decimals(GAMES, 0)} games a seat, good to "
        f"{rounded(100 * reach, 2)} points (95 % interval), with no false slaps. "
        f"It rests on your times at {counted(snaps, 'snap')}, so more play may change it.{caveat}"
    )
    return Chances(_finding(wins), rows, method)


def _quick_to_simulate(rules: Rules) -> tuple[Rules, str]:
    """Rules under which somebody wins soon, and a sentence for each change."""
    caveat = ""
    if rules.ending != "first_out":
        rules = replace(rules, ending="first_out")
        caveat += " In these games the first out wins."
    if rules.has_own_rule:
        rules = replace(rules, house_rule=None)
        caveat += " They leave out your own house rule."
    return rules, caveat


def _finding(wins: list[list[Estimate]]) -> str:
    if len(wins) > 1:
        return "How often each of you would win"
    shares = [share.value for share in wins[0]]
    low, high = percent(min(shares), places=1), percent(max(shares), places=1)
    if low == high:
        return f"You would win {high} of games, from any seat"
    return f"You would win {low} to {high} of games, depending on your seat"
