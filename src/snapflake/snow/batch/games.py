"""The twin of `snow.position`: many games of Älska Snö, all taking each turn together.

The last axis of every array is the game. Snowflakes are numbers, with A as 0.

For speed, the arrays are of bytes, and masks take the place of branches.
"""

from collections.abc import Sequence

import numpy as np

from snapflake.batches.draws import Array, Draws, drop_columns
from snapflake.batches.runs import NOBODY, Columns
from snapflake.snow.rules import HAND, Rules

NO_CARD, MET = 254, 255  # an empty place in a hand, and an instruction that is turned over
PLACES = HAND + 1
EVEN = 12  # splits evenly among one, two, three or four cards


class Games:
    """Games dealt from the columns of `decks`, with a built-in strategy's name for each seat."""

    def __init__(self, decks: Array, names: Sequence[str], rules: Rules, draws: Draws) -> None:
        self.names, self.rules, self.draws = names, rules, draws
        players, size = len(names), decks.shape[1]
        face_up, dealt = players * rules.instructions, players * (rules.instructions + HAND)
        self.size, self.turn = size, 0

        # By game. Drawing from an empty pile gives NO_CARD.
        self.cards = np.concatenate([decks.ravel(), np.full(2 * size, NO_CARD, np.uint8)])
        self.bottom = decks.size
        self.turns, self.finished = np.zeros(size, int), np.zeros(size, bool)
        self.pairs = np.zeros((players, size), np.uint8)

        # For each game that is still going. Rule 2 deals a card at a time round the table.
        self.top = dealt * size + np.arange(size)  # the pile's top card, as a place in `cards`
        self.wanted = decks[:face_up].reshape(-1, players, size).swapaxes(0, 1).copy()
        self.hands = np.full((players, PLACES, size), NO_CARD, np.uint8)
        self.hands[:, :HAND] = decks[face_up:dealt].reshape(-1, players, size).swapaxes(0, 1)
        self.played = np.full(size, NO_CARD, np.uint8)
        self.game = np.arange(size)

    def play(self, max_turns: int) -> Columns:
        """Play on until every game is over or out of turns. Gives a row a game."""
        players = len(self.names)
        for seat in range(players):  # rule 5: every seat lays, even if the pile empties
            self._finish(self._lay_pairs(seat))
        self._finish(self.top >= self.bottom)
        while len(self.game) and self.turn < max_turns:
            seat = self.turn % players
            self.turn += 1
            self._take(seat, self.takes_played(seat))
            self._finish(self._lay_pairs(seat) | (self.top >= self.bottom))  # rules 7 and 8
            self._play_card(seat, self.place_to_play(seat))
        self.turns[self.game] = self.turn
        return results(self.turns, self.finished, self.pairs, self.rules)

    def takes_played(self, seat: int) -> Array:
        """The strategy's first decision."""
        if self.names[seat] == "random":
            return np.asarray((self.played != NO_CARD) & (self.draws.below(2, len(self.game)) == 1))
        return self._wants(seat, self.played)

    def place_to_play(self, seat: int) -> Array:
        """The strategy's second decision: evenly among the places in hand that it likes best."""
        hand = self.hands[seat]
        liked = np.ones(hand.shape, bool)
        if self.names[seat] != "random":
            liked = _narrowed(liked, ~self._wants(seat, hand))
        if self.names[seat] == "blocker":
            liked = _narrowed(liked, ~self._wants((seat + 1) % len(self.names), hand))
        so_far = liked.view(np.uint8)
        for place in range(1, PLACES):
            so_far[place] += so_far[place - 1]
        chosen = self.draws.below(EVEN, len(self.game)).astype(np.uint8) * so_far[-1] // EVEN
        return _count(so_far <= chosen)

    def _wants(self, seat: int, cards: Array) -> Array:
        wants: Array = cards == self.wanted[seat, 0]
        for flake in self.wanted[seat, 1:]:
            wants |= cards == flake
        return wants

    def _take(self, seat: int, takes_played: Array) -> None:
        """Rule 6: the new card goes in the hand's last place."""
        self.hands[seat, HAND] = _either(takes_played, self.played, self.cards.take(self.top))
        self.top += ~takes_played * self.size

    def _play_card(self, seat: int, place: Array) -> None:
        """Rule 6: the card in the last place fills the gap."""
        hand = self.hands[seat]
        self.played = hand[HAND].copy()
        for other in range(HAND):
            self.played = _either(place == other, hand[other], self.played)
            hand[other] = _either(place == other, hand[HAND], hand[other])
        hand[HAND] = NO_CARD

    def _lay_pairs(self, seat: int) -> Array:
        """Rule 4, until no game has a pair to lay. Marks the games that this seat has won."""
        won = np.zeros(len(self.game), bool)
        here = np.flatnonzero(_pairs_held(self.hands[seat], self.wanted[seat]).any(axis=0))
        while len(here):
            hand, wanted = self.hands[seat].take(here, axis=1), self.wanted[seat].take(here, axis=1)
            self._lay(hand, wanted, here)
            self.pairs[seat][self.game[here]] += 1
            self.hands[seat][:, here], self.wanted[seat][:, here] = hand, wanted
            won[here] = (wanted == MET).all(axis=0)
            here = here[_pairs_held(hand, wanted).any(axis=0)]
        return won

    def _lay(self, hand: Array, wanted: Array, here: Array) -> None:
        """Turn over the first instruction that is met, and swap its pair for two new cards."""
        flake = np.full(len(here), MET, np.uint8)
        for instruction, held in zip(wanted, _pairs_held(hand, wanted), strict=True):
            first = held & (flake == MET)
            flake = _either(first, instruction, flake)
            instruction |= first * np.uint8(MET)
        top = self.top[here]
        new = [self.cards.take(top + depth * self.size, mode="clip") for depth in range(2)]
        self.top[here] = top + 2 * self.size
        copies = np.zeros(len(here), np.uint8)
        for card in hand:
            matches = card == flake
            card[:] = _either(matches & (copies < 2), _either(copies == 0, *new), card)
            copies += matches

    def _finish(self, is_over: Array) -> None:
        """Note how these games ended, and stop playing them."""
        over = is_over.nonzero()[0]
        if len(over):
            game = self.game[over]
            self.turns[game], self.finished[game] = self.turn, True
            going = (self.game, self.top, self.wanted, self.hands, self.played)
            self.game, self.top, self.wanted, self.hands, self.played = drop_columns(over, going)


def results(turns: Array, finished: Array, pairs: Array, rules: Rules) -> Columns:
    """Rules 7 and 8: a row a game, from its length and each seat's pairs."""
    most = pairs.max(axis=0)
    leads = pairs == most
    leader = sum(seat * flags for seat, flags in enumerate(leads))
    return {
        "turns": turns,
        "winner": np.where(finished & (_count(leads) == 1), leader, NOBODY),
        "pile_ran_out": finished & (most < rules.instructions),
        "finished": finished,
        **{f"pairs_{seat}": laid for seat, laid in enumerate(pairs)},
    }


def _pairs_held(hand: Array, wanted: Array) -> Array:
    """For each instruction, whether the hand holds its pair."""
    return _count(hand[:, None] == wanted) >= 2


def _narrowed(liked: Array, better: Array) -> Array:
    """The liked cards that are also better, or all the liked ones if none is."""
    both = liked & better
    return np.asarray(both | (liked & ~both.any(axis=0)))


def _count(flags: Array) -> Array:
    return np.asarray(flags.view(np.uint8).sum(axis=0, dtype=np.uint8))


def _either(flags: Array, yes: Array, no: Array) -> Array:
    """Like `np.where` for bytes, but many times faster, since it has no branch to guess."""
    return np.asarray(no ^ (yes ^ no) * flags.view(np.uint8))
