"""Pit strategies against each other: every deal is played once from every seat.

Games on one deal hang together, so every interval here treats the deal as the unit.

Each seat keeps its random choices through the rotation. So two copies of one strategy at a table of
two finish exactly level, and a small change to a strategy shows in few games.

A share has a t interval. If fewer than 20 deals differ from the commonest result, it is Wilson's
for a share near 0 or 1, and is otherwise widened by two deals of all wins and two of none.

A difference is called when the mean lead per deal exceeds z × √(Σ lead²) / deals, with z set for 5
% false alarms among all pairs of strategies. Otherwise the verdict gives the games that would show
a true gap of the size seen four times in five. The true gap may be smaller, or nothing.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from snapflake._support.checks import whole_number
from snapflake._support.wording import counted, rounded
from snapflake.batches.runs import MAX_TRIALS, NOBODY, Columns, collect, shown_seed, wants_bar
from snapflake.chance.estimate import Estimate, figure, interval
from snapflake.chance.show.tables import ShownAsTable, Table
from snapflake.snow.game import MAX_TURNS
from snapflake.snow.rules import Rules
from snapflake.snow.simulation import Seating, shuffles
from snapflake.snow.strategies import Seat

if TYPE_CHECKING:
    import pandas as pd

    from snapflake.batches.draws import Array
    from snapflake.chance.plots import Chart

FALSE_ALARMS = 0.05  # the chance of calling any difference when there is none
POWER = 0.8  # the chance that the games we advise would show a true difference
FEW_DEALS = 20


class _Finding(NamedTuple):
    """What can be said of two strategies, and whether the gap is more than luck could give."""

    words: str
    is_clear: bool = False


class Tournament(ShownAsTable):
    """How each strategy did.

    `wins`        for each strategy's name, its share of all games won alone, as an Estimate
    `ties`        the share of games with a shared win
    `unfinished`  the share of games that reached the turn limit
    `verdict`     who beat whom, in words
    """

    def __init__(self, names: list[str], by_deal: Columns, seed: int) -> None:
        self.seed, self._players, self._deals = seed, len(names), len(by_deal["ties"])
        self.games, self._unfinished = self._deals * len(names), int(by_deal["unfinished"].sum())
        self._wins = {name: by_deal[f"wins_{n}"] for n, name in enumerate(_told_apart(names))}
        self.wins = {name: self._share(won, f"{name} wins") for name, won in self._wins.items()}
        self.ties = self._share(by_deal["ties"], "Tie")
        self.unfinished = self._share(by_deal["unfinished"], "Unfinished")
        ranking = sorted(self.wins, key=lambda name: -self.wins[name].value)
        findings = [self._compare(*pair) for pair in pairwise(ranking)]
        self._headline = f"{ranking[0]} wins most" if findings[0].is_clear else "No clear winner"
        self._findings = [finding.words for finding in findings]
        if self._players > 2:
            self._findings.append(
                "Who sits after whom matters too: try the table in another order."
            )
        self.verdict = " ".join(self._findings)

    def table(self) -> pd.DataFrame:
        """A row a strategy, then ties and unfinished games. The shares add up to 1.

        >>> tournament(["blocker", "greedy"], seed=1).table()["result"].tolist()
        ['blocker wins', 'greedy wins', 'Tie', 'Unfinished']
        """
        import pandas as pd

        rows = [(e.label, e.hits, e.value, e.low, e.high) for e in self._estimates()]
        return pd.DataFrame(rows, columns=["result", "games", "share", "low", "high"])

    def plot(self) -> Chart:
        """The shares with their intervals, beside an even split of the wins.

        >>> chart = tournament(["blocker", "greedy"], seed=1).plot()
        """
        from snapflake.chance import plots

        even = sum(share.value for share in self.wins.values()) / self._players
        shares = {estimate.label: estimate for estimate in self._estimates()}
        title = f"{self._headline}, over {counted(self.games, 'game')} with the seats rotated"
        return plots.intervals(shares, even, title, "Share of games", "Even split")

    def _as_table(self) -> Table:
        rows = [[e.label, f"{e.hits:,}", figure(e), interval(e)] for e in self._estimates()]
        headings = ["Result", "Games", "Share", "95 % interval"]
        return Table(headings, rows, self._title(), self._findings)

    def _title(self) -> str:
        return (
            f"Älska Snö tournament: {counted(self._deals, 'deal')}, each played from "
            f"every seat, {self.games:,} games in all, seed {self.seed}"
        )

    def _estimates(self) -> list[Estimate]:
        return [*self.wins.values(), self.ties, self.unfinished]

    def _share(self, by_deal: Array, label: str) -> Estimate:
        """A t interval over deals, or Wilson's for a share close to 0 or 1."""
        import numpy as np

        about: dict[str, Any] = {"label": label, "unit": "games", "unfinished": self._unfinished}
        share = Estimate.proportion(int(by_deal.sum()), self.games, **about)
        alike, shares = np.bincount(by_deal), by_deal / self._players
        if self._deals - alike.max() < FEW_DEALS:  # too few deals differ to show the spread
            if alike.argmax() in (0, self._players):
                return share
            shares = np.append(shares, [0, 0, 1, 1])  # widens it, as in the plus-four interval
        mean = Estimate.mean(shares)
        reach = mean.high - mean.value
        return replace(share, low=max(0.0, share.value - reach), high=min(1.0, share.value + reach))

    def _compare(self, ahead: str, behind: str) -> _Finding:
        """If the two were as good, each deal's lead would be as likely to go the other way."""
        from statistics import NormalDist

        leads = (self._wins[ahead] - self._wins[behind]) / self._players
        gap, spread = float(leads.mean()), math.sqrt((leads**2).mean())
        if not spread:
            return _Finding(
                f"{ahead} and {behind} won equally often on every deal. Either they are as good, "
                "or the difference is too small to call from so few games."
            )
        # Any two could have ended up side by side, so all the pairs share the false alarms.
        z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / math.comb(self._players, 2))
        reach = z * spread / math.sqrt(self._deals)
        if gap > reach:
            words = f"{ahead} beats {behind} by {_points(gap)}, give or take {_points(reach)}."
            return _Finding(words, is_clear=True)
        standing = f"leads {behind} by {_points(gap)}" if gap else f"is level with {behind}"
        gap = gap or 0.01
        games = self._players * ((z + NormalDist().inv_cdf(POWER)) * spread / gap) ** 2
        return _Finding(
            f"{ahead} {standing}, which is too small to call: luck alone could give "
            f"{_points(reach)}. If the true gap is {_points(gap)}, about {_roughly(games):,} "
            "games would settle it."
        )


def tournament(
    table: Iterable[Seat],
    games: int = 2_000,
    seed: int | None = None,
    *,
    rules: Rules | None = None,
    max_turns: int = MAX_TURNS,
    progress: bool | None = None,
) -> Tournament:
    """Find out which strategy is best, with the luck of the seats and the deals evened out.

    The table turns as a whole, so each strategy keeps its neighbours.

    Args:
        table: For each seat "random", "greedy", "blocker", or a strategy of your own.
        games: All the games. It is rounded up so that each deal is played from every seat.
        seed: The same seed gives the same result. Left alone, one is picked and shown.
        rules: The deck and the number of instruction cards, if not the usual ones.
        max_turns: A game that is still going after so many turns is left unfinished.
        progress: Whether to show a progress bar. Left alone, long runs do.

    >>> tournament(["blocker", "greedy"], seed=1).verdict.split(" by ")[0]
    'blocker beats greedy'
    """
    seating = Seating(table, rules, max_turns)
    players = len(seating.names)
    deals = math.ceil(whole_number("games", games, 1, MAX_TRIALS) / players)
    bar, seed = wants_bar(progress, deals * players * seating.cost), shown_seed(seed)
    batches = (
        _from_every_seat(seating, decks, seed, number)
        for number, decks in enumerate(shuffles(deals, seating.rules, seed, seating.batch))
    )
    return Tournament(seating.names, collect(batches, deals, "deals", bar), seed)


def _from_every_seat(seating: Seating, decks: Array, seed: int, batch: int) -> Columns:
    """A row a deal: each strategy's wins, the ties and the unfinished games."""
    import numpy as np

    players = len(seating.names)
    played = [seating.play(decks, seed, batch, first) for first in range(players)]
    seat, finished = (
        np.array([games[name] for games in played]) for name in ("winner", "finished")
    )
    winner = np.where(seat == NOBODY, NOBODY, (seat + np.arange(players)[:, None]) % players)
    return {
        **{f"wins_{place}": (winner == place).sum(axis=0) for place in range(players)},
        "ties": (finished & (winner == NOBODY)).sum(axis=0),
        "unfinished": (~finished).sum(axis=0),
    }


def _told_apart(names: list[str]) -> list[str]:
    """Strategies with one name get numbers: "greedy 1", "greedy 2"."""
    numbered = [
        f"{name} {names[:place].count(name) + 1}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]
    return numbered if len(set(numbered)) == len(names) else _told_apart(numbered)


def _points(gap: float) -> str:
    """A difference between two shares, in percentage points."""
    points = rounded(100 * gap, 3 if gap >= 0.1 else 2)
    return "1 point" if points == "1" else f"{points} points"


def _roughly(count: float) -> int:
    """Rounded up to two significant digits."""
    unit = 10 ** max(0, len(str(int(count))) - 2)
    return int(math.ceil(count / unit) * unit)
