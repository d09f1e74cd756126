"""One simulation's games: played on either engine, and any one of them played again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from snapflake.batches.runs import MAX_TRIALS, NOBODY, Columns
from snapflake.snap.cards import Cards, new_deck, suit_of
from snapflake.snap.game import Game, play_deck
from snapflake.snap.rules import Rules
from snapflake.snap.slaps import Slaps

if TYPE_CHECKING:
    from snapflake.batches.draws import Array, Draws
    from snapflake.snap.batch.slaps import LastHands

    Dealt = tuple[Array, Rules, LastHands, Draws, Array | None]

BATCH = 32_000


class Run(NamedTuple):
    """The games of one seed. Playing them needs no pandas."""

    games: int
    rules: Rules
    slaps: Slaps
    seed: int
    max_turns: int
    batch: int | None = BATCH  # None plays them one by one, on the readable engine
    first_snap: bool = False

    def batches(self) -> Iterator[Columns]:
        """The rows, a batch at a time."""
        import numpy as np

        from snapflake.snap.batch.games import Games
        from snapflake.snap.batch.watched import WithFirstSnap

        if self.batch:
            engine = WithFirstSnap if self.first_snap else Games
            for dealt in self._dealt(self.batch, with_suits=self.rules.has_own_rule):
                yield engine(*dealt).play(self.max_turns)
            return
        for number, places in enumerate(self._shuffles()):
            row = self._row(self._one(number, places)).items()
            yield {name: np.array([NOBODY if value is None else value]) for name, value in row}

    def again(self, number: int) -> tuple[Game, dict[str, object]]:
        """One of the games, and its row."""
        places = next(islice(self._shuffles(), number, None))
        game = self._watch(number, places, self.batch) if self.batch else self._one(number, places)
        return replace(game, seed=self.seed, row=number), self._row(game)

    def _watch(self, number: int, places: Array, batch: int) -> Game:
        """The batches share their random slaps, so the earlier ones must be played first."""
        from snapflake.snap.batch.games import Games
        from snapflake.snap.batch.watched import Watched

        batches = self._dealt(batch, with_suits=True)
        while number >= (dealt := next(batches))[0].shape[1]:
            number -= Games(*dealt).play(self.max_turns)["turns"].size
        return Watched(*dealt).game(number, self._deck(places), self.seed, self.max_turns)

    def _dealt(self, batch: int, with_suits: bool) -> Iterator[Dealt]:
        """What the NumPy engine needs for each batch."""
        from snapflake.batches.draws import Draws, deck_batches
        from snapflake.snap.batch.slaps import LastHands

        games, rules, seed = self.games, self.rules, self.seed
        last_hands = LastHands(self.slaps, rules.players, Draws(seed, "slaps"))
        pick_ups = Draws(seed, "pick-ups")
        deck = new_deck(rules.ranks, rules.copies)
        # The same seed shuffles the suits in just the same way.
        suits = deck_batches([suit_of(card) for card in deck], games, seed, batch)
        for ranks in deck_batches(deck, games, seed, batch):
            yield ranks, rules, last_hands, pick_ups, next(suits) if with_suits else None

    def _shuffles(self) -> Iterator[Array]:
        """For each game, where its cards lay in a new deck."""
        from snapflake.batches.draws import SHUFFLED_TOGETHER, deck_batches

        batches = deck_batches(range(self.rules.cards), self.games, self.seed, SHUFFLED_TOGETHER)
        return (places for decks in batches for places in decks.T)

    def _deck(self, places: Array) -> Cards:
        cards = new_deck(self.rules.ranks, self.rules.copies)
        return tuple(cards[place] for place in places.tolist())

    def _one(self, number: int, places: Array) -> Game:
        seed = self.seed * MAX_TRIALS + number
        return play_deck(self._deck(places), self.rules, seed, self.slaps, self.max_turns)

    def _row(self, game: Game) -> dict[str, object]:
        names = ["turns", "flips", *self.rules.kinds_of_snap, "winner", "loser", "finished"]
        if self.rules.ending == "one_loser":
            names.append("without_card")
        row = {name: getattr(game, name) for name in names}
        if self.first_snap:
            row["first_snap"] = game.pick_ups[0].turn if game.pick_ups else 0
        return row
