"""From a row of a simulation back to its game, which is played again: a run keeps no games."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeGuard, TypeVar

if TYPE_CHECKING:
    import pandas as pd

G = TypeVar("G")

# Gets a row's number. Gives its game, and what the row should hold.
Rerun = Callable[[int], tuple[Any, Mapping[str, object]]]


class Model(str):
    """The title in a frame's `attrs`. It also knows how to play each of the frame's games again.

    pandas copies `attrs` to every part of a frame, and writes them to files. So a copy is the
    same object, and a file gets only the words: a house rule or a strategy cannot be stored.
    """

    games: int
    rerun: Rerun

    @classmethod
    def of(cls, title: str, games: int, rerun: Rerun) -> Model:
        """The title of a run of so many games."""
        model = cls(title)
        model.games, model.rerun = games, rerun
        return model

    def __deepcopy__(self, memo: object) -> Model:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def is_row(given: Any) -> TypeGuard[pd.Series[Any]]:
    """Is it a pandas Series or DataFrame with a game's columns? This does not load pandas."""
    return hasattr(given, "attrs") and "turns" in given


def game_in(row: Any, kind: type[G], maker: str) -> G:
    """The game behind a row, or behind a frame of one row. Its label says which game it was."""
    if not is_row(row):
        raise ValueError(
            f"Give one row of {maker}'s games, such as games.loc[17], not {type(row).__name__}."
        )
    if row.ndim == 2 and len(row) != 1:
        raise ValueError(
            f"Give one row, not {len(row):,}. The longest game is games.loc[games.turns.idxmax()]."
        )
    row = row.iloc[0] if row.ndim == 2 else row
    model = row.attrs.get("model")
    if not isinstance(model, Model):
        raise ValueError(
            "This row no longer knows its simulation, as happens when frames are joined, or read "
            f"from a file. Take it from the frame that {maker} gave."
        )
    if not isinstance(row.name, Integral) or not 0 <= int(row.name) < model.games:
        raise _not_its_game(row.name)
    game, columns = model.rerun(int(row.name))
    if not isinstance(game, kind):
        raise ValueError(f"Give a row from {maker}. This one is from {model}.")
    held = row.dropna()
    if any(held.get(name) != value for name, value in columns.items() if name in row):
        raise _not_its_game(row.name)
    return game


def _not_its_game(label: object) -> ValueError:
    return ValueError(
        f"Game {label} of the simulation does not match this row. A row must keep its label and "
        "its values, so use no reset_index. A house rule or a strategy of your own must play the "
        "same way a second time."
    )


def origin(seed: int, row: int | None) -> str:
    """Where a game came from: "seed 1", or "row 17 of a simulation with seed 1"."""
    return f"seed {seed}" if row is None else f"row {row} of a simulation with seed {seed}"
