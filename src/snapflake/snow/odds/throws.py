"""Which card to throw: keep my own wait short, and then keep the next player's long.

A wait is the mean number of cards that a player must still draw to meet every instruction, if
they drew alone from the cards that I have not seen. It is exact for that model, but it is not the
chance of winning.

My own wait comes first. To throw a wanted card and hold back a gift only puts the gift off,
because a hand keeps just three cards.

The next player's hidden cards count as any unseen ones that hold no wanted pair, and they take my
card if they want it. Later gifts, the other players' draws, the end of the pile and the size of a
hand play no part. A wait is infinite if too few cards are left. The advice differs from `Blocker`
only in choosing among gifts, or among wanted cards.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import comb, inf, prod
from typing import NamedTuple

from snapflake._support.wording import in_words, rounded
from snapflake.chance.probability import Exact
from snapflake.chance.show.tables import ShownAsTable, Table
from snapflake.snow.odds.waits import mean_wait
from snapflake.snow.position import without
from snapflake.snow.rules import HAND, Cards
from snapflake.snow.view import View, check_view

MODEL = (
    "A wait is the mean number of cards still to draw, drawing alone from the cards that you have "
    "not seen. The next player's hidden cards count as any that hold no wanted pair. Real players "
    "keep what they want, so their wait is usually shorter."
)


class Throw(NamedTuple):
    """One card that could be thrown. A wait is infinite if too few cards are left to finish."""

    card: str
    my_wait: Exact | float
    next_wait: Exact | float  # the next player takes the card if they want it
    reason: str


@dataclass(frozen=True, repr=False)
class Advice(ShownAsTable):
    """The best throw from one view.

    `cards`   the best card, or all those that tie for best
    `reason`  why, in a sentence or two
    `throws`  for each snowflake in hand, the best first: `my_wait`, `next_wait` and `reason`
    """

    cards: Cards
    reason: str
    throws: dict[str, Throw]

    @property
    def card(self) -> str:
        """A best card. Of several, it is the first in the alphabet."""
        return self.cards[0]

    def _as_table(self) -> Table:
        rows = [
            [throw.card, _in_cards(throw.my_wait), _in_cards(throw.next_wait)]
            for throw in self.throws.values()
        ]
        return Table(["Throw", "Your wait", "Next player's wait"], rows, self.reason, [MODEL])


def best_throw(view: View) -> Advice:
    """Which card is best to throw, and why.

    It is the card that leaves my own wait shortest and, of those, the next player's longest.
    A wait is the mean number of cards still to draw, if one drew alone from the unseen cards.

    Args:
        view: What a player sees after the take, with four cards in hand.

    >>> view = View.imagine(hand="ADEF", wanted="ABC", next_wanted="DEF", seen="DDDEE")
    >>> advice = best_throw(view)
    >>> advice.card, round(float(advice.throws["F"].next_wait), 1)
    ('F', 32.5)
    """
    _check_can_throw(check_view(view))
    throws = [_throw(view, card) for card in sorted(set(view.hand))]

    def harm(throw: Throw) -> tuple[Fraction | float, ...]:
        """Less is better. Where nobody can finish, each pair still counts when the pile ends."""
        is_mine, is_theirs = throw.card in view.wanted, throw.card in view.next_wanted
        return throw.my_wait, is_mine, -throw.next_wait, is_theirs

    throws.sort(key=harm)
    best = tuple(throw.card for throw in throws if harm(throw) == harm(throws[0]))
    reason = f"Throw {in_words(best, 'or')}. {_why_best(view, best)}"
    return Advice(best, reason, {throw.card: throw for throw in throws})


def _check_can_throw(view: View) -> None:
    if len(view.hand) != HAND + 1:
        raise ValueError(
            f"A card is thrown after the take, from a hand of {HAND + 1}. This hand has "
            f"{len(view.hand)}."
        )
    if any(view.hand.count(flake) > 1 for flake in view.wanted):
        raise ValueError("This hand holds a wanted pair, which is laid before any card is thrown.")
    if not (view.pile_size and all(view.wanted_by_seat)):
        raise ValueError("The game is over, so no card is thrown.")


def _throw(view: View, card: str) -> Throw:
    mine = mean_wait(view.wanted, without(view.hand, card), view.unseen)
    my_wait = inf if mine is None else Exact(mine)
    return Throw(card, my_wait, _next_wait(view, card), _effect(view, card))


def _next_wait(view: View, card: str) -> Exact | float:
    """Their mean wait, averaged over the hands that they may hold."""
    total, hands = Fraction(0), 0
    for hidden, ways in _hidden_hands(view):
        left = view.unseen - Counter(hidden)
        wait = mean_wait(view.next_wanted, (*view.next_known, *hidden, card), left)
        if wait is None:
            return inf
        total += ways * wait
        hands += ways
    if not hands:
        raise ValueError("No game reaches this view: the next player must hold a wanted pair.")
    return Exact(total / hands)


def _hidden_hands(view: View) -> Iterator[tuple[Cards, int]]:
    """What the next player's hidden cards may be, and in how many ways.

    They hold no wanted pair, or they would have laid it. Which unwanted cards they hold makes
    no difference to their wait, so one such hand stands for all.
    """
    unseen, places = view.unseen, HAND - len(view.next_known)
    unwanted = [card for card in unseen.elements() if card not in view.next_wanted]
    may_hold = sorted(set(view.next_wanted) - set(view.next_known))
    for count in range(places + 1):
        others = places - count
        for wanted in combinations(may_hold, count):
            ways = prod(unseen[flake] for flake in wanted) * comb(len(unwanted), others)
            if ways:
                yield (*wanted, *unwanted[:others]), ways


def _effect(view: View, card: str) -> str:
    """What throwing this card does, for me and for the next player."""
    mine = f"You want {card}" if card in view.wanted else f"You do not want {card}"
    if card not in view.next_wanted:
        return f"{mine}, and the next player has no use for it."
    if card not in view.next_known:
        return f"{mine}, and the next player wants it."
    prize = "wins them the game" if len(view.next_wanted) == 1 else "makes their pair"
    return f"{mine}, and the next player took one earlier, so it {prize}."


def _why_best(view: View, best: Cards) -> str:
    card = best[0]
    spare = {each for each in view.hand if each not in view.wanted}
    it = "it" if len(best) == 1 else "them"
    if not spare:
        return f"You want every card in your hand, and can best do without {it}."
    if card not in view.next_wanted:
        return f"Neither you nor the next player wants {it}."
    if len(spare) == 1:
        return "The next player wants it, but it is the only snowflake that you can spare."
    if len(best) == len(spare):
        return "The next player wants every card that you can spare, and they all help as much."
    return f"The next player wants every card that you can spare, but gains least from {it}."


def _in_cards(wait: Fraction | float) -> str:
    return "never ends" if wait == inf else rounded(wait)
