"""The rules of Irish Snap, as functions from one position to the next.

Nothing here is random: the shuffled deck and the last hand down are handed in.
The numbers are those of the rules in the manual.
"""

from typing import NamedTuple

from snapflake._support.checks import whole_number
from snapflake.snap.cards import Cards
from snapflake.snap.rules import Rules

ACE = 1


class Position(NamedTuple):
    """Where the cards lie, whose turn it is, and what they will call."""

    hands: tuple[Cards, ...]  # the first card of a hand is played next
    pile: Cards = ()  # the last card is on top
    seat: int = 0
    call: int = ACE


def deal(deck: Cards, rules: Rules) -> Position:
    """Rule 2: the cards go round one at a time from seat 0."""
    dealt = deck[: rules.cards_in_play]
    return Position(tuple(dealt[seat :: rules.players] for seat in range(rules.players)))


def flip(position: Position, rules: Rules) -> tuple[Position, str | None]:
    """Rules 3 and 8: call, and lay a card if you have one. Also gives the snap, if any."""
    hands, pile, seat, call = position
    card = hands[seat][0] if hands[seat] else None
    snap = kind_of_snap(card, pile, call, rules)
    if card is not None:
        hands, pile = with_hand(hands, seat, hands[seat][1:]), (*pile, card)
    return Position(hands, pile, (seat + 1) % rules.players, call % rules.ranks + 1), snap


def kind_of_snap(card: int | None, pile: Cards, call: int, rules: Rules) -> str | None:
    """Rules 4 and 8: the snap that this card, or a call without one, makes on this pile."""
    top = pile[-1] if pile else None
    if card is None:
        return "call_only" if top == call and rules.calls else None
    is_pair = card == top and rules.pairs
    if card == call and rules.calls:
        return "both" if is_pair else "call_only"
    if is_pair:
        return "pair_only"
    return "house" if rules.house and rules.house.snaps((*pile, card), call) else None


def hands_needed(snap: str) -> int:
    """Rule 5: a double takes both hands."""
    return 2 if snap == "both" else 1


def pick_up(position: Position, seat: int, order: Cards | None = None) -> Position:
    """Rules 5 and 6: the pile goes under a hand, in a new order if it was shuffled."""
    hands, pile = position.hands, position.pile
    seat = whole_number("The seat that picks up", seat, 0, len(hands) - 1)
    if not pile:
        raise ValueError("There is no pile to pick up. Flip a card first.")
    if order is not None and sorted(order) != sorted(pile):
        raise ValueError(f"The cards picked up must be those of the pile, {pile}, not {order}.")
    return Position(with_hand(hands, seat, hands[seat] + (order or pile)), (), seat, ACE)


def winner(position: Position, rules: Rules) -> int | None:
    """Rule 7: the first player with no cards. Settle any snap before asking."""
    if rules.ending == "first_out" and () in position.hands:
        return position.hands.index(())
    return None


def loser(position: Position, rules: Rules) -> int | None:
    """Rule 8: the player who holds every card, which only a pick-up can bring about."""
    if rules.ending == "one_loser" and len(position.hands[position.seat]) == rules.cards_in_play:
        return position.seat
    return None


def is_drawn(position: Position, rules: Rules) -> bool:
    """In `one_loser` with no call snap, is every card in the pile? Settle any snap first."""
    return not any(position.hands) and rules.can_be_drawn


def is_over(position: Position, rules: Rules) -> bool:
    """Has somebody won or lost, or is it a draw?"""
    is_decided = winner(position, rules) is not None or loser(position, rules) is not None
    return is_decided or is_drawn(position, rules)


def with_hand(hands: tuple[Cards, ...], seat: int, hand: Cards) -> tuple[Cards, ...]:
    """The hands, with one of them replaced."""
    return (*hands[:seat], hand, *hands[seat + 1 :])
