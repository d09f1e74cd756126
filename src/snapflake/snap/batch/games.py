"""The twin of `snap.position`: many games of Irish Snap, all taking each turn together.

Hands and piles are linked lists, so a pile of any size is picked up in one step. Every card,
hand and pile is a node, and `after[node]` is the next card: for a hand or pile, its first.
Node `row * games + game` belongs to that game. Row 0 is unused, so that node 0 can mean END.
Then come a row of piles, a row for each seat's hands, and a row for each card of the deal.
"""

from collections.abc import Callable

import numpy as np

from snapflake.chance.draws import Array, Draws, drop_columns
from snapflake.chance.runs import NOBODY, Columns
from snapflake.snap.position import ACE, SNAPS
from snapflake.snap.rules import Rules

END = 0
PILE_ROW, HAND_ROW = 1, 2
NO_RANK = 0


class Games:
    """Games dealt from the columns of `decks`. `last_hands` says who picks up."""

    def __init__(
        self, decks: Array, rules: Rules, last_hands: Callable[[Array], Array], draws: Draws
    ) -> None:
        self.rules, self.last_hands, self.draws = rules, last_hands, draws
        self.size = size = decks.shape[1]
        self.turn = 0
        self._deal(decks[: rules.cards_in_play])

        # By game.
        self.turns, self.seat_out = np.zeros(size, int), np.full(size, NOBODY)
        self.snaps = np.zeros(len(SNAPS) * size, int)
        self.holders = np.full(size, rules.players)  # players with cards, for one_loser
        self.empty_calls = np.zeros(size, int)
        if rules.pick_up == "shuffle":
            self.pile_size = np.zeros(size, int)
            self.laid = np.zeros(rules.cards_in_play * size, int)  # the pile's nodes, a row each

        # For each game that is still going.
        self.game = np.arange(size)
        self.hand = HAND_ROW * size + self.game  # whose turn it is
        self.top = PILE_ROW * size + self.game  # the pile's last node
        self.top_rank = np.full(size, NO_RANK, np.uint8)
        self.call = np.full(size, ACE, np.uint8)

    def _deal(self, decks: Array) -> None:
        """Rule 2. A hand's first card, and each next one, is `players` rows further on."""
        size, round_ = self.size, self.rules.players * self.size
        hands, first_card = HAND_ROW * size, HAND_ROW * size + round_
        self.rank = np.concatenate([np.full(first_card, NO_RANK, np.uint8), decks.ravel()])
        nodes = len(self.rank)
        self.after = np.arange(round_, nodes + round_)
        self.after[:hands] = self.after[-round_:] = END
        last_cards = np.arange(nodes - round_, nodes)
        self.last = np.zeros(first_card, int)  # each hand's last card, while it has any
        self.last[hands:] = np.roll(last_cards, decks.size % round_)
        self.to_the_left = np.arange(size, first_card + size)  # each hand's neighbour
        self.to_the_left[-size:] -= round_

    def play(self, max_turns: int) -> Columns:
        """Play on until every game is over or out of turns. Gives a row a game."""
        while len(self.game) and self.turn < max_turns:
            self.turn += 1
            if self.rules.ending == "first_out":
                self._first_out_turn()
            else:
                self._one_loser_turn()
        self.turns[self.game] = self.turn
        nobody, first_out = np.full(self.size, NOBODY), self.rules.ending == "first_out"
        return {
            "turns": self.turns,
            "flips": self.turns - self.empty_calls,
            **dict(zip(SNAPS, self.snaps.reshape(len(SNAPS), -1), strict=True)),
            "winner": self.seat_out if first_out else nobody,
            "loser": nobody if first_out else self.seat_out,
            "finished": self.seat_out != NOBODY,
        }

    def _first_out_turn(self) -> None:
        """Rule 7: whoever lays their last card wins, unless they pick up."""
        hand, card, rank, following = self._flip()
        called, paired = rank == self.call, rank == self.top_rank
        self.top, self.top_rank = card, rank
        if self.rules.pick_up == "shuffle":
            self._mix_in(self.game, card)
        self._settle(called, paired)
        emptied = (following == END).nonzero()[0]
        won = emptied[self.after[hand[emptied]] == END]
        self._finish(won, hand[won])

    def _one_loser_turn(self) -> None:
        """Rule 8: an empty hand still calls, and whoever picks up the last cards loses."""
        _, card, rank, following = self._flip()
        laid = card != END
        paired = laid & (rank == self.top_rank)
        self.top, self.top_rank = (
            np.where(laid, card, self.top),
            np.where(laid, rank, self.top_rank),
        )
        self.empty_calls[self.game] += ~laid
        self.holders[self.game[laid & (following == END)]] -= 1
        if self.rules.pick_up == "shuffle":
            self._mix_in(self.game[laid], card[laid])
        snapped = self._settle(self.top_rank == self.call, paired)
        lost = snapped[self.holders[self.game[snapped]] == 1]
        self._finish(lost, self.hand[lost])

    def _flip(self) -> tuple[Array, Array, Array, Array]:
        """Rule 3. Gives the hand, its card (END for none), that card's rank, and the next card."""
        hand, card = self.hand, self.after.take(self.hand)
        self.after[hand] = following = self.after.take(card)
        self.after[self.top] = card
        self.hand = self.to_the_left.take(hand)
        return hand, card, self.rank.take(card), following

    def _mix_in(self, game: Array, card: Array) -> None:
        """Shuffle the pile as it grows (Fisher and Yates): only `top_rank` matters to a snap."""
        below = self.pile_size[game]
        self.laid[below * self.size + game] = card
        self.pile_size[game] = below + 1
        other = self.laid[self.draws.below(below + 1, len(game)) * self.size + game]
        self.rank[card], self.rank[other] = self.rank[other], self.rank[card]

    def _settle(self, called: Array, paired: Array) -> Array:
        """Rule 4: move the call on, and count and settle the snaps. Gives where they are."""
        self.call *= self.call != self.rules.ranks
        self.call += 1
        snapped = (called | paired).nonzero()[0]
        if len(snapped):
            pair = paired[snapped]
            double = pair & called[snapped]
            kind = np.add(pair, double, dtype=int)  # its place in SNAPS
            self.snaps[kind * self.size + self.game[snapped]] += 1
            self.pick_up(snapped, self.last_hands(double))
        return snapped

    def pick_up(self, snapped: Array, seat: Array) -> None:
        """Rules 5 and 6: link the pile on under a hand, which plays next, from ace."""
        game, top = self.game[snapped], self.top[snapped]
        hand, pile = (HAND_ROW + seat) * self.size + game, PILE_ROW * self.size + game
        was_empty = self.after[hand] == END
        self.after[np.where(was_empty, hand, self.last[hand])] = self.after[pile]
        self.after[top], self.last[hand] = END, top
        self.hand[snapped], self.top[snapped] = hand, pile
        self.call[snapped], self.top_rank[snapped] = ACE, NO_RANK
        if self.rules.ending == "one_loser":
            self.holders[game] += was_empty
        if self.rules.pick_up == "shuffle":
            self.pile_size[game] = 0

    def _finish(self, over: Array, hand: Array) -> None:
        """Note which hand decided these games, and stop playing them."""
        if len(over):
            game = self.game[over]
            self.turns[game], self.seat_out[game] = self.turn, hand // self.size - HAND_ROW
            going = (self.game, self.hand, self.top, self.top_rank, self.call)
            self.game, self.hand, self.top, self.top_rank, self.call = drop_columns(over, going)
