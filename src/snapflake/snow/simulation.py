"""Simulate Älska Snö: deals, and whole games. NumPy and pandas load on first use."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from snapflake._support.checks import one_of, whole_number
from snapflake.batches.rows import Model, game_in
from snapflake.batches.runs import MAX_TRIALS, Columns, as_frame, collect, shown_seed, wants_bar
from snapflake.snow import quick
from snapflake.snow.game import MAX_TURNS, MOST_TURNS_ALLOWED, Game, Moment
from snapflake.snow.rules import HAND, Cards, Rules, check_rules
from snapflake.snow.strategies import Seat, is_built_in, name_of, strategies_for

if TYPE_CHECKING:
    import pandas as pd

    from snapflake.batches.draws import Array, Draws

BATCH = 32_000
NUMPY_COST, READABLE_COST = 0.75, 1_000  # of a game, in NumPy turns for each card in the deck


def deals(
    deals: int, seed: int | None = None, *, rules: Rules | None = None, progress: bool | None = None
) -> pd.DataFrame:
    """Deal one player their instruction cards and hand, again and again.

    Gives a row a deal: the instructions' `shape` ("ABC", "AAB" or "AAA"), whether the
    `instructions_repeat`, and whether the hand holds an `opening_pair`.

    Args:
        deals: How many times to deal.
        seed: The same seed gives the same rows. Left alone, one is picked and shown.
        rules: The deck and the number of instruction cards, if not the usual ones.
        progress: Whether to show a progress bar. Left alone, long runs do.

    >>> list(deals(1_000, seed=1))
    ['shape', 'instructions_repeat', 'opening_pair']
    """
    from snapflake.snow.batch.deals import look_at

    deals, rules = whole_number("deals", deals, 1, MAX_TRIALS), check_rules(rules)
    needed = rules.instructions + HAND
    if needed > rules.cards:
        raise ValueError(f"The deal needs {needed} cards; the deck has {rules.cards}.")
    bar, seed = wants_bar(progress, deals * rules.cards / 4), shown_seed(seed)
    batches = (look_at(decks, rules) for decks in shuffles(deals, rules, seed, BATCH))
    model = f"Älska Snö, one player's cards from a deck of {rules.cards}"
    frame = as_frame(collect(batches, deals, "deals", bar), seed=seed, model=model)
    return _with_shapes_named(frame, rules)


def simulate(
    games: int,
    table: Iterable[Seat] = ("greedy", "greedy"),
    seed: int | None = None,
    *,
    rules: Rules | None = None,
    max_turns: int = MAX_TURNS,
    progress: bool | None = None,
    shapes: bool = False,
) -> pd.DataFrame:
    """Play many games with the same seating. `snow.summary` sums up the result.

    Gives a row a game: `turns`, `winner` (missing on a tie or an unfinished game),
    `pile_ran_out`, `finished`, and each seat's pairs as `pairs_0`, `pairs_1`, ...
    A strategy of your own is played one game at a time, which is far slower. An interrupt keeps
    what is ready.

    Args:
        games: How many games to play.
        table: For each seat "random", "greedy", "blocker", or a strategy of your own.
        seed: The same seed gives the same rows. Left alone, one is picked and shown.
        rules: The deck and the number of instruction cards, if not the usual ones.
        max_turns: A game that is still going after so many turns is left unfinished.
        progress: Whether to show a progress bar. Left alone, long runs do.
        shapes: True adds `shape_0`, `shape_1`, ...: whether each seat's instruction cards were
            "ABC", "AAB" or "AAA". `snow.wins_by_shape` needs them.

    >>> simulate(3, ["random", "blocker"], seed=1)["turns"].tolist()
    [48, 20, 26]
    """
    from snapflake.snow.batch.deals import shapes_by_seat

    shapes = one_of("shapes", shapes, (True, False))
    games, seating = whole_number("games", games, 1, MAX_TRIALS), Seating(table, rules, max_turns)
    bar, seed = wants_bar(progress, games * seating.cost), shown_seed(seed)

    def batches() -> Iterator[Columns]:
        for number, decks in enumerate(shuffles(games, seating.rules, seed, seating.batch)):
            dealt = shapes_by_seat(decks, len(seating.names), seating.rules) if shapes else {}
            yield {**seating.play(decks, seed, number), **dealt}

    def again(number: int) -> tuple[Game, dict[str, object]]:
        batch, column = divmod(number, seating.batch)
        decks = next(islice(shuffles(games, seating.rules, seed, seating.batch), batch, None))
        game = replace(seating.game(decks, seed, batch, column), seed=seed, row=number)
        pairs = {f"pairs_{seat}": laid for seat, laid in enumerate(game.pairs)}
        return game, {"turns": game.turns, **pairs}

    model = Model.of(f"Älska Snö ({', '.join(seating.names)})", games, again)
    frame = as_frame(collect(batches(), games, "games", bar), ["winner"], seed=seed, model=model)
    return _with_shapes_named(frame, seating.rules)


def game_of(row: pd.Series[Any] | pd.DataFrame) -> Game:
    """The game behind one row of `simulate`.

    Args:
        row: Such as `games.loc[17]`. It must still have the label that `simulate` gave it.

    >>> games = simulate(3, ["random", "blocker"], seed=1)
    >>> game_of(games.loc[games.turns.idxmax()]).turns
    48
    """
    return game_in(row, Game, "snow.simulate")


def _with_shapes_named(frame: pd.DataFrame, rules: Rules) -> pd.DataFrame:
    """Turn each column of shapes from numbers into names."""
    from snapflake.snow.batch.deals import shape_names

    for column in [name for name in frame.columns if name.startswith("shape")]:
        import pandas as pd  # only now, since a web page must ask for it

        frame[column] = pd.Categorical.from_codes(frame[column], pd.Index(shape_names(rules)))
    return frame


class Seating:
    """Strategies round a table. It plays in NumPy if all of them are built in."""

    def __init__(self, table: Iterable[Seat], rules: Rules | None, max_turns: int) -> None:
        table = list(table) if isinstance(table, Iterator) else table
        strategies = strategies_for(table)
        self.seats, self.names = list(table), [name_of(strategy) for strategy in strategies]
        self.rules = check_rules(rules)
        self.rules.check_players(len(strategies))
        self.max_turns = whole_number("max_turns", max_turns, 0, MOST_TURNS_ALLOWED)
        self.in_numpy = all(map(is_built_in, strategies))
        self.batch = (BATCH if self.rules.cards <= 400 else BATCH // 4) if self.in_numpy else 1
        self.cost = self.rules.cards * (NUMPY_COST if self.in_numpy else READABLE_COST)

    def play(self, decks: Array, seed: int, batch: int, first: int = 0) -> Columns:
        """Play the seed's batch with this number, with the table's `first` strategy in seat 0."""
        import numpy as np

        from snapflake.snow.batch.games import Games, results

        if self.in_numpy:
            names = self.names[first:] + self.names[:first]
            return Games(decks, names, self.rules, _choices(seed, batch)).play(self.max_turns)
        game = self._alone(decks[:, 0], seed, batch, first)
        pairs = np.array(game.pairs)[:, None]
        return results(np.array([game.turns]), np.array([game.finished]), pairs, self.rules)

    def game(self, decks: Array, seed: int, batch: int, column: int) -> Game:
        """One game of that batch, move for move."""
        from snapflake.snow.batch.watched import Watched

        if not self.in_numpy:
            return self._alone(decks[:, column], seed, batch)
        games = Watched(decks, self.names, self.rules, _choices(seed, batch))
        deck, choices = self._letters(decks[:, column]), games.choices(column, self.max_turns)
        *_, end = Moment.at_deal(deck, len(self.names), self.rules).through(choices)
        return Game(tuple(self.names), seed, deck, choices, end)

    def _alone(self, flakes: Array, seed: int, batch: int, first: int = 0) -> Game:
        """A batch of one game, with strategies that start afresh if they are classes."""
        strategies = strategies_for(self.seats[first:] + self.seats[:first])
        deck, seed = self._letters(flakes), seed * MAX_TRIALS + batch
        start = Moment.at_deal(deck, len(strategies), self.rules)
        choices, end = quick.play_from(start, strategies, seed, self.max_turns)
        return Game(tuple(self.names), seed, deck, choices, end)

    def _letters(self, flakes: Array) -> Cards:
        letters = self.rules.letters
        return tuple(letters[flake] for flake in flakes.tolist())


def _choices(seed: int, batch: int) -> Draws:
    """The random choices of one batch."""
    from snapflake.batches.draws import Draws

    return Draws(seed * MAX_TRIALS + batch, "choices")


def shuffles(count: int, rules: Rules, seed: int, most: int) -> Iterator[Array]:
    """This seed's decks, in batches. They are the same whoever plays."""
    from snapflake.batches.draws import deck_batches

    return deck_batches([*range(rules.flakes)] * rules.copies, count, seed, most)
