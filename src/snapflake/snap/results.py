"""Sum up a simulation of Irish Snap.

Snaps per flip is all the snaps on turns that laid a card, over all those turns. Its interval treats
the game as the unit, by the delta method.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from snapflake._support.wording import counted
from snapflake.batches.summaries import GameCounts, Summary, check_frame, heading
from snapflake.chance.estimate import Estimate
from snapflake.snap.rules import SNAPS

if TYPE_CHECKING:
    import pandas as pd


def summary(frame: pd.DataFrame) -> Summary:
    """Estimates, with 95 % intervals, from the rows of `simulate` or `straight_deals`.

    Games give `.turns`, `.snaps_per_flip`, `.wins[seat]` and `.unfinished`. A house rule adds
    `.house_snaps`. `one_loser` has `.losses[seat]` in place of wins, and adds `.snaps_per_turn`
    and, with no call snap, `.draws`.
    Deals give `.call_matches`, `.equal_neighbours`, `.snaps`, `.snaps_per_flip` and `.no_snap`.

    Args:
        frame: The rows, or any part of them.

    >>> from snapflake import snap
    >>> 4 in summary(snap.straight_deals(10_000, seed=1)).call_matches
    True
    """
    if "cards" in getattr(frame, "columns", ()):
        check_frame(frame, SNAPS, "snap.straight_deals")
        return _of_deals(frame)
    check_frame(frame, ["turns", "flips", *SNAPS, "winner", "loser", "finished"], "snap.simulate")
    return _of_games(frame)


def _of_games(frame: pd.DataFrame) -> Summary:
    games = GameCounts(frame)
    seats = {"wins": ("winner", "wins", "first_out"), "losses": ("loser", "loses", "one_loser")}
    by_seat = {
        name: games.by_seat(column, _players(frame, column), verb)
        for name, (column, verb, ending) in seats.items()
        if frame.attrs.get("ending") == ending or frame[column].notna().any()
    }
    return Summary(
        games.title("Irish Snap"),
        turns=games.turns(),
        **_of_snaps(frame, games.about),
        **by_seat,
        **_draws(games),
        unfinished=games.share(~frame["finished"], "Unfinished"),
    )


def _draws(games: GameCounts) -> dict[str, Estimate]:
    """Only `one_loser` with no call snap has any."""
    frame = games.frame
    is_drawn = frame["finished"] & frame["winner"].isna() & frame["loser"].isna()
    if is_drawn.any() or frame.attrs.get("can_be_drawn"):
        return {"draws": games.share(is_drawn, "Draw: every card is in the pile")}
    return {}


def _of_deals(frame: pd.DataFrame) -> Summary:
    snaps, both = _snaps(frame), frame["both"]

    def mean(counts: pd.Series[int], name: str) -> Estimate:
        return Estimate.mean(counts, label=f"Mean {name} in a deal", unit="deals")

    quiet = int((snaps == 0).sum())
    return Summary(
        heading(frame, "Straight deal", counted(len(frame), "deal")),
        call_matches=mean(frame["call_only"] + both, "call matches"),
        equal_neighbours=mean(frame["pair_only"] + both, "equal neighbours"),
        snaps=mean(snaps, "snaps"),
        **_rate("snaps_per_flip", snaps, frame["cards"], label="Snaps per flip", unit="deals"),
        no_snap=Estimate.proportion(quiet, len(frame), label="Deals with no snap", unit="deals"),
    )


def _of_snaps(frame: pd.DataFrame, about: dict[str, Any]) -> dict[str, Estimate]:
    """In `one_loser` a call can snap with no card flipped, so there are two rates."""
    snaps, flips, turns = _snaps(frame), frame["flips"], frame["turns"]
    rates: dict[str, Estimate] = {}
    if "without_card" in frame:
        on_flips, label = snaps - frame["without_card"], "Snaps per flip (turns that lay a card)"
        rates |= _rate("snaps_per_flip", on_flips, flips, label=label, **about)
    elif (flips == turns).all():
        rates |= _rate("snaps_per_flip", snaps, flips, label="Snaps per flip", **about)
    if "without_card" in frame or (flips != turns).any():
        label = "Snaps per turn (with or without a card)"
        rates |= _rate("snaps_per_turn", snaps, turns, label=label, **about)
    if "house" in frame:
        label = "Mean snaps by the house rule in a game"
        rates["house_snaps"] = Estimate.mean(frame["house"], label=label, **about)
    return rates


def _rate(
    name: str, snaps: pd.Series[int], tries: pd.Series[int], **about: Any
) -> dict[str, Estimate]:
    """All the snaps over all the tries, if any. Those of one row hang together: it is the unit."""
    return {name: Estimate.ratio(snaps, tries, **about)} if tries.any() else {}


def _snaps(frame: pd.DataFrame) -> pd.Series[int]:
    return frame["call_only"] + frame["pair_only"] + frame["both"] + frame.get("house", 0)


def _players(frame: pd.DataFrame, column: str) -> int:
    """A frame that was read from a file no longer knows its table: go by the highest seat."""
    return int(frame.attrs.get("players") or frame[column].max() + 1)
