"""A Summary is the estimates from one simulation, shown together."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from snapflake._support.wording import counted, in_words, percent
from snapflake.chance.estimate import Estimate, figure, interval
from snapflake.chance.show.tables import ShownAsTable, Table

if TYPE_CHECKING:
    import pandas as pd


class Summary(ShownAsTable):
    """Estimates by name, such as `summary.turns` and `summary.wins[0]`.

    Args:
        title: What was simulated.
        estimates: Each name's Estimate, or a tuple with one for each seat.

    >>> Summary("Made-up tosses", heads=Estimate.proportion(52, 100, label="Heads"))
    Made-up tosses
    Figure  Estimate  95 % interval
    Heads       52 %   42 % to 62 %
    """

    def __init__(self, title: str, **estimates: Estimate | tuple[Estimate, ...]) -> None:
        self.title, self._estimates = title, estimates
        vars(self).update(estimates)

    def __getattr__(self, name: str) -> Any:
        names = ", ".join(vars(self).get("_estimates", ()))
        raise AttributeError(f"This summary has no {name!r}. It has: {names}.")

    def __iter__(self) -> Iterator[Estimate]:
        for entry in self._estimates.values():
            yield from entry if isinstance(entry, tuple) else [entry]

    def table(self) -> pd.DataFrame:
        """A row an estimate, in numbers to calculate with."""
        import pandas as pd

        columns = ["label", "value", "low", "high", "count", "unfinished"]
        rows = [[getattr(estimate, column) for column in columns] for estimate in self]
        return pd.DataFrame(rows, columns=columns).dropna(axis="columns", how="all")

    def _as_table(self) -> Table:
        levels = in_words(dict.fromkeys(percent(estimate.level) for estimate in self), "or")
        rows = [[estimate.label, figure(estimate), interval(estimate)] for estimate in self]
        return Table(["Figure", "Estimate", f"{levels} interval"], rows, self.title)


def check_frame(frame: Any, columns: Iterable[str], maker: str) -> None:
    """Refuse what is not a simulation's results, or has no rows."""
    if not (hasattr(frame, "columns") and hasattr(frame, "attrs")):
        raise ValueError(f"A summary needs the DataFrame from {maker}, not {type(frame).__name__}.")
    missing = [repr(column) for column in columns if column not in frame]
    if missing:
        raise ValueError(f"A summary needs the columns of {maker}; this lacks {in_words(missing)}.")
    if frame.empty:
        raise ValueError("There are no rows to sum up.")


def heading(frame: pd.DataFrame, model: str, counts: str) -> str:
    """What was simulated, how often, and from which seed."""
    seed = f", seed {frame.attrs['seed']}" if "seed" in frame.attrs else ""
    return f"{frame.attrs.get('model', model)}: {counts}{seed}"


class GameCounts:
    """Estimates over a frame of games. Each says how many of the games were unfinished."""

    def __init__(self, frame: pd.DataFrame) -> None:
        self.frame, self.unfinished = frame, len(frame) - int(frame["finished"].sum())
        self.about: dict[str, Any] = {"unit": "games", "unfinished": self.unfinished}

    def title(self, model: str) -> str:
        """The heading of their summary."""
        games = counted(len(self.frame), "simulated game")
        return heading(self.frame, model, f"{games}, {self.unfinished:,} unfinished")

    def turns(self) -> Estimate:
        """The mean length. Unfinished games count as far as they got, which makes it too low."""
        label = "Mean turns"
        if self.unfinished:
            label += " (too low: unfinished games are cut short)"
        return Estimate.mean(self.frame["turns"], label=label, **self.about)

    def share(self, flags: pd.Series[bool], label: str) -> Estimate:
        """The share of all games, unfinished ones included."""
        return Estimate.proportion(int(flags.sum()), len(self.frame), label=label, **self.about)

    def by_seat(self, column: str, players: int, verb: str) -> tuple[Estimate, ...]:
        """The share of games in which the column names each seat."""
        return tuple(
            self.share(self.frame[column] == seat, f"Player {seat + 1} (seat {seat}) {verb}")
            for seat in range(players)
        )
