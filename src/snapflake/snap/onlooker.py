"""What an onlooker who remembers everything knows about the face-down cards."""

from __future__ import annotations

from typing import NamedTuple

from snapflake.snap.cards import Cards, new_deck
from snapflake.snap.game import Turn
from snapflake.snap.position import ACE, deal
from snapflake.snap.rules import Rules


class Onlooker(NamedTuple):
    """Built from what was face up, and from nothing else.

    A hand is some cards that nobody has seen, followed by the piles that it has picked up.
    """

    rules: Rules
    unseen: Cards  # never face up, cards set aside included
    unseen_in_hand: tuple[int, ...]
    picked_up: tuple[tuple[Cards, ...], ...]  # for each seat, what is left of each pile
    pile: Cards = ()
    seat: int = 0
    call: int = ACE

    @classmethod
    def at_deal(cls, rules: Rules) -> Onlooker:
        """Before the first flip."""
        deck = new_deck(rules.ranks, rules.copies)
        return cls(rules, deck, tuple(map(len, deal(deck, rules).hands)), ((),) * rules.players)

    def candidates(self) -> tuple[str, Cards]:
        """Where the next card comes from, and the cards that it is equally likely to be."""
        if self.unseen_in_hand[self.seat]:
            return "unseen", self.unseen
        if not (piles := self.picked_up[self.seat]):
            return "no_card", ()
        return (
            ("shuffled", piles[0]) if self.rules.pick_up == "shuffle" else ("known", piles[0][:1])
        )

    def after(self, turn: Turn) -> Onlooker:
        """What the onlooker knows once this turn is over."""
        unseen, in_hand, picked_up = self.unseen, list(self.unseen_in_hand), list(self.picked_up)
        if turn.card is not None and in_hand[turn.seat]:
            unseen = without(unseen, turn.card)
            in_hand[turn.seat] -= 1
        elif turn.card is not None:
            first, *later = picked_up[turn.seat]
            picked_up[turn.seat] = tuple(filter(None, [without(first, turn.card), *later]))
        if turn.pick_up:
            picked_up[turn.pick_up.seat] += (turn.pile,)
        _, pile, seat, call = turn.after
        return Onlooker(self.rules, unseen, tuple(in_hand), tuple(picked_up), pile, seat, call)


def without(cards: Cards, card: int) -> Cards:
    """The cards, less the first one of this rank."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
