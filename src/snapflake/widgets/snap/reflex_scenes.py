"""A race at the reflex table, in words and as a picture."""

from math import inf
from typing import NamedTuple

from markupsafe import Markup

from snapflake._support.wording import decimals
from snapflake.chance.show.svg import BLUE, ORANGE, SOFT
from snapflake.draw.snap_table import Centre, Seat, draw_snap_table
from snapflake.draw.stacks import draw_bar
from snapflake.snap.game import Turn
from snapflake.snap.live import Race, ReflexGame, Setup
from snapflake.snap.position import winner
from snapflake.snap.rules import Rules
from snapflake.widgets.games.names import Names
from snapflake.widgets.snap import scenes

COVERS = {"ready": "Ready?", "countdown": "Hands ready…", "paused": "Paused"}
MOST_FINISHERS = 6


class Finisher(NamedTuple):
    """One row of a race's result."""

    name: str
    time: str
    bar: Markup
    is_person: bool


def advice(phase: str, setup: Setup) -> list[str]:
    """What to tell the players while no card is showing."""
    if phase == "paused":
        return [
            "Paused.",
            "Press Carry on when you are ready. A card’s time goes on from where it stopped.",
        ]
    if phase == "countdown":
        return ["Here comes a card…"]
    said = _when_to_slap(setup.rules)
    warning = scenes.the_warning(setup.rules)
    if warning:
        return [warning, *said]
    if setup.pace_ms is None:
        return [*said, "Take your time: only a miss or a mistake picks up the pile."]
    return [*said, "The last hand down picks up the pile."]


def _when_to_slap(rules: Rules) -> list[str]:
    if rules.calls and rules.pairs:
        return ["Slap when the card matches the call or the card beneath.", "Both? Use both hands."]
    if rules.calls or rules.pairs:
        return [f"Slap when the card matches the {'call' if rules.calls else 'card beneath'}."]
    return ["Only a house rule can make a snap."]


def verdict(live: ReflexGame, names: Names) -> list[str]:
    """Of the turn just settled: any result, who picks up and why, and what the card was."""
    turn = live.turns[-1]
    said = [
        scenes.the_result(turn.after, live.setup.rules, names),
        scenes.the_pick_up(turn, names, live.faults.get(turn.number)),
        scenes.the_flip(turn, live.setup.rules, names),
        scenes.the_reason(turn, live.setup.rules),
    ]
    return [sentence for sentence in said if sentence]


def picture(live: ReflexGame, race: Race | None, phase: str, names: Names) -> str:
    """The table: covered, with a card to race for, or with the last one settled."""
    rules = live.setup.rules
    spare = scenes.spare_cards(rules)
    if phase in COVERS:
        position = race.turn.after if race else live.position
        covered = Centre(position.pile, cover=COVERS[phase])
        return draw_snap_table(scenes.seats_at(position, None, names), covered, spare)
    turn = race.turn if race else live.turns[-1]
    seats, centre = scenes.seats_at(turn.after, turn, names), scenes.centre_at(turn, rules, names)
    if race:  # spotting the snap is the player's job
        return draw_snap_table(_with_hands(seats, race), centre._replace(shout=""), spare)
    won = winner(turn.after, rules)
    if won is not None:
        centre = centre._replace(shout=names.of(won), reason=f"{names.verb(won, 'win')} the game!")
    return draw_snap_table(scenes.with_result(seats, turn.after, rules), centre, spare)


def _with_hands(seats: list[Seat], race: Race) -> list[Seat]:
    """The seats, with when each computer's hand is to be seen coming down."""
    seats = list(seats)
    if race.setup.pace_ms:
        for seat, time in race.computers.items():
            seats[seat] = seats[seat]._replace(slaps_at=max(0, round(time - race.seen_ms)))
    return seats


def finishers(race: Race, turn: Turn, names: Names) -> list[Finisher]:
    """The fastest first. At a large table, the quickest computers are left out."""
    times, people = race.times, race.setup.people
    order = sorted(times, key=lambda seat: times[seat])
    slowest_computers = [seat for seat in order if seat >= people][people - MOST_FINISHERS :]
    longest = max(time for time in times.values() if time < inf)

    def finisher(seat: int) -> Finisher:
        share = min(1, times[seat] / longest)
        bar = draw_bar(share, BLUE if seat < people else SOFT)
        if turn.pick_up and turn.pick_up.seat == seat:
            bar = draw_bar(share, ORANGE, "last")
        time = "missed" if times[seat] == inf else f"{decimals(times[seat], 0)} ms"
        return Finisher(names.of(seat), time, bar, is_person=seat < people)

    return [finisher(seat) for seat in order if seat < people or seat in slowest_computers]
