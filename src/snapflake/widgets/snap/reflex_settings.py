"""The reflex table's settings: who sits at it, how quick they are, and how fast cards come."""

from collections.abc import Iterable

from snapflake._support.checks import one_of, whole_number
from snapflake.draw.snap_table import check_seats
from snapflake.snap.live import Setup
from snapflake.snap.rules import Rules
from snapflake.snap.slaps import Reflex, TimedSlaps

OneReflex = Reflex | float | Iterable[float]

LEVELS = {1200: "Sleepy", 850: "Steady", 650: "Sharp", 480: "Lightning"}  # median milliseconds
PACES = {2200: "Slow", 1500: "Steady", 1000: "Fast", 700: "Frantic"}  # milliseconds a card
KEYS = {1: ["FJ"], 2: ["AS", "KL"]}  # by the number of people: each one's left and right hand


def check_setup(
    rules: Rules,
    people: int,
    reflexes: Reflex | float | Iterable[OneReflex],
    pace_ms: int | None,
    false_slaps: bool,
) -> Setup:
    """One reflex serves every computer. A list needs one for each."""
    check_seats(rules.players)
    people = _check_people(people, rules)
    computers = rules.players - people
    given = list(reflexes) if isinstance(reflexes, Iterable) else [reflexes] * computers
    if len(given) != computers or isinstance(reflexes, str):
        raise ValueError(
            f"Give one reflex for all the computer players, such as 850 (milliseconds), or a "
            f"list with one for each of the {computers}, not {reflexes!r}."
        )
    if pace_ms is not None:
        pace_ms = whole_number("pace_ms (or None, for untimed)", pace_ms, 200, 60_000)
    false_slaps = one_of("false_slaps", false_slaps, [True, False])
    return Setup(rules, people, TimedSlaps(given).reflexes, pace_ms, false_slaps)


def reseated(setup: Setup, rules: Rules, people: int) -> Setup:
    """The setup for a new size of table. New computers are like the last one."""
    check_seats(rules.players)
    people = _check_people(people, rules)
    reflexes = (setup.reflexes + setup.reflexes[-1:] * rules.players)[: rules.players - people]
    return setup._replace(rules=rules, people=people, reflexes=reflexes)


def level_of(setup: Setup) -> int | None:
    """The level that all the computers are at, if they are."""
    return next((ms for ms in LEVELS if set(setup.reflexes) == {Reflex(ms)}), None)


def _check_people(people: int, rules: Rules) -> int:
    people = whole_number("people", people, 1, len(KEYS))
    if people == rules.players:
        raise ValueError("This table needs a computer player, so two people need three seats.")
    return people
