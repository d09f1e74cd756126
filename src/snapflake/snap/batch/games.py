"""The twin of `snap.position`: many games of Irish Snap, all taking each turn together.

Hands and piles are linked lists, so a pile of any size is picked up in one step. Each game has a
short row of places: END, the pile, each seat's hand, each seat's last card, and each card of the
deal. `after` gives the place of the next card: for a hand or the pile, its first. The rows lie
end to end, so `row + place` finds a place in any game. Short rows stay in the processor's cache.
"""

from collections.abc import Callable

import numpy as np

from snapflake.batches.draws import Array, Draws, drop_columns
from snapflake.batches.runs import NOBODY, Columns
from snapflake.snap.batch.house_rules import watch_piles
from snapflake.snap.position import ACE
from snapflake.snap.rules import Rules

END, PILE, FIRST_HAND = 0, 1, 2
NO_RANK = 0
HOUSE = 3  # its place in `rules.kinds_of_snap`


class Games:
    """Games dealt from the columns of `decks`. `last_hands` says who picks up.

    `decks` holds ranks. Only a house rule of your own needs the `suits` that go with them.
    """

    def __init__(
        self,
        decks: Array,
        rules: Rules,
        last_hands: Callable[[Array], Array],
        draws: Draws,
        suits: Array | None = None,
    ) -> None:
        self.rules, self.last_hands, self.draws = rules, last_hands, draws
        self.size = size = decks.shape[1]
        self.turn = 0
        self._deal()
        self.rank = self._by_place(decks)
        self.suit = None if suits is None else self._by_place(suits)
        self.piles = watch_piles(rules.house, rules.ranks, size) if rules.house else None

        # By game.
        self.turns, self.seat_out = np.zeros(size, int), np.full(size, NOBODY)
        self.snaps = np.zeros(len(rules.kinds_of_snap) * size, np.int32)
        self.holders = np.full(size, rules.players)  # players with cards, for one_loser
        self.empty_calls, self.empty_snaps = np.zeros(size, int), np.zeros(size, int)
        self.pile_size = np.zeros(size, int)  # for shuffle, with the pile's places in `laid`
        self.laid = np.zeros(len(self.after) if rules.pick_up == "shuffle" else 0, self.after.dtype)

        # For each game that is still going.
        self.row = np.arange(size) * self.width
        self.top = self.row + PILE  # the pile's last card
        self.top_rank = np.full(size, NO_RANK, np.uint8)
        self.seat = np.zeros(size, self.after.dtype)
        self.call = np.full(size, ACE, np.uint8)

    def _deal(self) -> None:
        """Rule 2. A hand's first card, and each next one, is `players` places further on."""
        players, cards = self.rules.players, self.rules.cards_in_play
        first_card = FIRST_HAND + 2 * players
        self.width = width = first_card + cards
        firsts = range(first_card, first_card + players)
        lasts = np.roll(range(width - players, width), cards)
        after = [END, END, *firsts, *lasts, *range(first_card + players, width), *[END] * players]
        self.after = np.tile(np.array(after, np.min_scalar_type(width)), self.size)

    def _by_place(self, decks: Array) -> Array:
        """The ranks or suits of the cards that are dealt, each at its place in its game's row."""
        cards = self.rules.cards_in_play
        rows = np.full((self.size, self.width), NO_RANK, np.uint8)
        rows[:, -cards:] = decks[:cards].T
        return rows.ravel()

    def play(self, max_turns: int) -> Columns:
        """Play on until every game is over or out of turns. Gives a row a game."""
        first_out = self.rules.ending == "first_out"
        while len(self.row) and self.turn < max_turns:
            self.take_turn()
        finished = self.turns > 0
        self.turns[~finished] = self.turn
        nobody, kinds = np.full(self.size, NOBODY), self.rules.kinds_of_snap
        columns = {
            "turns": self.turns,
            "flips": self.turns - self.empty_calls,
            **dict(zip(kinds, self.snaps.reshape(len(kinds), -1), strict=True)),
            "winner": self.seat_out if first_out else nobody,
            "loser": nobody if first_out else self.seat_out,
            "finished": finished,
        }
        return columns if first_out else columns | {"without_card": self.empty_snaps}

    def take_turn(self) -> None:
        """One turn in every game that is still going."""
        self.turn += 1
        if self.rules.ending == "first_out":
            self._first_out_turn()
        else:
            self._one_loser_turn()

    def _first_out_turn(self) -> None:
        """Rule 7: whoever lays their last card wins, unless they pick up."""
        seat = self.seat
        card, rank, was_last = self._flip()
        called, paired = self._that_count(rank == self.call, rank == self.top_rank)
        self.top, self.top_rank = card, rank
        snapped = called | paired
        if self.piles:
            snapped |= self._house_snaps(slice(None), card, rank, snapped)
        if self.rules.pick_up == "shuffle":
            self._mix_in(self.row, card)
        self._settle(snapped, called, paired)
        self._finish(was_last & (self.seat != seat), seat)

    def _one_loser_turn(self) -> None:
        """Rule 8: an empty hand still calls, and whoever picks up the last cards loses."""
        card, rank, was_last = self._flip()
        laid, game = rank != NO_RANK, self.row // self.width
        paired = laid & (rank == self.top_rank)
        self.top += (card - self.top) * laid
        self.top_rank = self.top_rank * ~laid + rank
        called, paired = self._that_count(self.top_rank == self.call, paired)
        snapped = called | paired
        if self.piles:
            snapped[laid] |= self._house_snaps(laid, card, rank, snapped)
        self.empty_calls[game] += ~laid
        self.empty_snaps[game[called & ~laid]] += 1
        self.holders[game[laid & was_last]] -= 1
        if self.rules.pick_up == "shuffle":
            self._mix_in(self.row[laid], card[laid])
        self._settle(snapped, called, paired)
        self._finish((self.top_rank == NO_RANK) & (self.holders.take(game) == 1), self.seat)
        if self.rules.can_be_drawn:
            is_drawn = self.holders.take(self.row // self.width) == 0
            self._finish(is_drawn, np.full(len(self.row), NOBODY))

    def _that_count(self, called: Array, paired: Array) -> tuple[Array, Array]:
        """A variant may leave out either snap."""
        return (
            called if self.rules.calls else np.zeros_like(called),
            paired if self.rules.pairs else np.zeros_like(paired),
        )

    def _flip(self) -> tuple[Array, Array, Array]:
        """Rule 3. Gives the card, its rank (NO_RANK for an empty hand), and if it was the last."""
        hand = self.row + (self.seat + FIRST_HAND)
        self.after[self.top] = place = self.after.take(hand)
        card = self.row + place
        self.after[hand] = following = self.after.take(card)
        self.seat = (self.seat + 1) * (self.seat != self.rules.players - 1)  # % is far slower
        return card, self.rank.take(card), following == END

    def _house_snaps(self, laid: Array | slice, card: Array, rank: Array, snapped: Array) -> Array:
        """For each card laid: is it no usual snap, but one by the house rule?"""
        assert self.piles is not None
        game = self.row[laid] // self.width
        suit = np.zeros_like(rank[laid]) if self.suit is None else self.suit.take(card[laid])
        return self.piles.lay(game, rank[laid], suit, self.call[laid], ~snapped[laid])

    def _mix_in(self, row: Array, card: Array) -> None:
        """Shuffle the pile as it grows (Fisher and Yates). No snap is judged from these places."""
        game = row // self.width
        below = self.pile_size[game]
        self.laid[row + below], self.pile_size[game] = card - row, below + 1
        other = row + self.laid[row + self.draws.below(below + 1, len(row))]
        self.rank[card], self.rank[other] = self.rank[other], self.rank[card]
        if self.suit is not None:
            self.suit[card], self.suit[other] = self.suit[other], self.suit[card]

    def _settle(self, is_snap: Array, called: Array, paired: Array) -> None:
        """Rule 4: move the call on, and count and settle the snaps."""
        self.call *= self.call != self.rules.ranks
        self.call += 1
        snapped = is_snap.nonzero()[0]
        if not len(snapped):
            return
        row, call, pair = self.row.take(snapped), called.take(snapped), paired.take(snapped)
        double = call & pair
        kind = np.add(pair, double, dtype=int)  # its place in `rules.kinds_of_snap`
        if self.piles:
            kind += HOUSE * ~(call | pair)
        self.snaps[kind * self.size + row // self.width] += 1
        self.pick_up(snapped, row, self.last_hands(double))

    def pick_up(self, snapped: Array, row: Array, seat: Array) -> None:
        """Rules 5 and 6: link the pile on under a hand, which plays next, from ace."""
        hand, pile, top = row + seat + FIRST_HAND, row + PILE, self.top.take(snapped)
        last = hand + self.rules.players
        was_empty = self.after.take(hand) == END
        self.after[np.where(was_empty, hand, row + self.after.take(last))] = self.after.take(pile)
        self.after[top], self.after[last] = END, (top - row).astype(self.after.dtype)
        self.seat[snapped], self.top[snapped] = seat.astype(self.seat.dtype), pile
        self.call[snapped], self.top_rank[snapped] = ACE, NO_RANK
        if self.rules.ending == "one_loser":
            self.holders[row // self.width] += was_empty
        if self.rules.pick_up == "shuffle":
            self.pile_size[row // self.width] = 0
        if self.piles:
            self.piles.clear(row // self.width)

    def _finish(self, is_over: Array, seats: Array) -> None:
        """Note which seat decided these games, and stop playing them."""
        over = is_over.nonzero()[0]
        if len(over):
            game = self.row.take(over) // self.width
            self.turns[game], self.seat_out[game] = self.turn, seats.take(over)
            going = (self.row, self.top, self.top_rank, self.seat, self.call)
            self.row, self.top, self.top_rank, self.seat, self.call = drop_columns(over, going)
