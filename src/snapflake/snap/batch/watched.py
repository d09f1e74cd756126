"""Batches that note more than their rows need: the first snaps, or one whole game."""

from itertools import islice

import numpy as np

from snapflake.batches.draws import Array
from snapflake.batches.runs import Columns
from snapflake.snap.batch.games import PILE, Games
from snapflake.snap.cards import Card, Cards
from snapflake.snap.game import Game, PickUp, turns_from
from snapflake.snap.position import deal


class WithFirstSnap(Games):
    """Games whose rows also give the turn of the first snap, or 0 if there was none."""

    def play(self, max_turns: int) -> Columns:
        self._first_snap = np.zeros(self.size, int)
        return {**super().play(max_turns), "first_snap": self._first_snap}

    def pick_up(self, snapped: Array, row: Array, seat: Array) -> None:
        game = row // self.width
        self._first_snap[game[self._first_snap[game] == 0]] = self.turn
        super().pick_up(snapped, row, seat)


class Watched(Games):
    """Games that note the pick-ups of one of them. They must be given their suits."""

    def game(self, column: int, deck: Cards, seed: int, max_turns: int) -> Game:
        """Play until the game in this column is over, and give it."""
        self._start = column * self.width
        self._pick_ups: dict[int, PickUp] = {}
        while not self.turns[column] and self.turn < max_turns:
            self.take_turn()
        rules, pick_ups = self.rules, self._pick_ups
        turns = turns_from(deal(deck, rules), rules, lambda number, *_: pick_ups.get(number))
        return Game.from_turns(rules, seed, deck, islice(turns, max_turns))

    def pick_up(self, snapped: Array, row: Array, seat: Array) -> None:
        for place in (row == self._start).nonzero()[0]:
            is_shuffled = self.rules.pick_up == "shuffle"
            order = self._pile(self.top[snapped[place]]) if is_shuffled else None
            self._pick_ups[self.turn] = PickUp(self.turn, int(seat[place]), order)
        super().pick_up(snapped, row, seat)

    def _pile(self, top: int) -> Cards:
        """The watched game's pile, from the bottom up."""
        assert self.suit is not None
        place, cards = self._start + PILE, []
        while place != top:
            place = self._start + int(self.after[place])
            cards.append(Card(int(self.rank[place]), int(self.suit[place])))
        return tuple(cards)
