"""Sum up a simulation of Älska Snö."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from snapflake._support.checks import whole_number
from snapflake._support.wording import counted
from snapflake.batches.summaries import GameCounts, Summary, check_frame, heading
from snapflake.chance.estimate import Estimate

if TYPE_CHECKING:
    import pandas as pd


def summary(frame: pd.DataFrame) -> Summary:
    """Estimates, with 95 % intervals, from the rows of `simulate` or `deals`.

    Games give `.turns`, `.wins[seat]` (sole wins), `.ties`, `.pile_ran_out` and `.unfinished`.
    Deals give `.instructions_repeat` and `.opening_pair`.

    Args:
        frame: The rows, or any part of them.

    >>> from snapflake import snow
    >>> round(summary(snow.deals(100_000, seed=1)).instructions_repeat.value, 2)
    0.26
    """
    if "opening_pair" in getattr(frame, "columns", ()):
        check_frame(frame, ["instructions_repeat"], "snow.deals")
        return _of_deals(frame)
    check_frame(frame, ["turns", "winner", "pile_ran_out", "finished", "pairs_0"], "snow.simulate")
    return _of_games(frame)


def wins_by_shape(frame: pd.DataFrame, seat: int = 0) -> Summary:
    """One seat's chance of winning alone, given the shape of its instruction cards.

    Gives `.ABC`, `.AAB` and `.AAA`, each out of the games in which the seat was dealt that shape.
    A shape that never came up is left out.

    Args:
        frame: The rows of `simulate(..., shapes=True)`.
        seat: Whose chance it is. Seats count from 0.

    >>> from snapflake import snow
    >>> wins = wins_by_shape(snow.simulate(10_000, seed=1, shapes=True))
    >>> wins.AAA.high < wins.AAB.low
    True
    """
    columns = ["winner", "finished", "pairs_0", "shape_0"]
    check_frame(frame, columns, "snow.simulate(..., shapes=True)")
    seat = whole_number("seat", seat, 0, _players(frame) - 1)
    wins = {}
    for shape, rows in frame.groupby(f"shape_{seat}", observed=True):
        label = f"Wins alone, given {shape} ({counted(len(rows), 'game')})"
        wins[str(shape)] = GameCounts(rows).share(rows["winner"] == seat, label)
    title = GameCounts(frame).title("Älska Snö")
    return Summary(f"Player {seat + 1} (seat {seat}) in {title}", **wins)


def _players(frame: pd.DataFrame) -> int:
    return sum(bool(re.fullmatch(r"pairs_\d+", str(name))) for name in frame.columns)


def _of_games(frame: pd.DataFrame) -> Summary:
    games, players = GameCounts(frame), _players(frame)
    return Summary(
        games.title("Älska Snö"),
        turns=games.turns(),
        wins=games.by_seat("winner", players, "wins alone"),
        ties=games.share(frame["finished"] & frame["winner"].isna(), "Tie"),
        unfinished=games.share(~frame["finished"], "Unfinished"),
        pile_ran_out=games.share(frame["pile_ran_out"], "The pile ran out"),
    )


def _of_deals(frame: pd.DataFrame) -> Summary:
    def share(column: str, label: str) -> Estimate:
        return Estimate.proportion(int(frame[column].sum()), len(frame), label=label, unit="deals")

    return Summary(
        heading(frame, "Älska Snö", counted(len(frame), "deal")),
        instructions_repeat=share("instructions_repeat", "The instructions repeat"),
        opening_pair=share("opening_pair", "An opening pair"),
    )
