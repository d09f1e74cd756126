"""The odds of a single flip."""

from collections import Counter
from itertools import islice

from snapflake._support.checks import whole_number
from snapflake.chance.distribution import Distribution
from snapflake.snap.faults import with_short_traceback
from snapflake.snap.game import Game
from snapflake.snap.onlooker import Onlooker
from snapflake.snap.position import kind_of_snap
from snapflake.snap.rules import SNAPS
from snapflake.snap.straight import StraightDeal
from snapflake.snap.trials import no_exact_answer

NO_SNAP = "no_snap"


def one_flip(
    ranks: int = 13, copies: int = 4, *, calls: bool = True, pairs: bool = True
) -> Distribution:
    """The snap on any flip of a straight deal after the first, knowing nothing else.

    Args:
        ranks: How many ranks the deck has.
        copies: The cards of each rank.
        calls: False is a variant with no call snap.
        pairs: False is a variant with no pair snap.

    >>> print(one_flip()["both"])
    1/221
    """
    deal = StraightDeal.of(ranks, copies, calls, pairs)
    called = deal.copies if calls else 0  # ways to choose this card
    alike = deal.copies - 1 if pairs else 0  # ways to choose the card beneath it
    not_called, unlike = deal.cards - called, deal.cards - 1 - alike
    ways = {
        "call_only": called * unlike,
        "pair_only": not_called * alike,
        "both": called * alike,
        NO_SNAP: not_called * unlike,
    }
    return Distribution(ways, f"One flip after the first, in {deal}")


@with_short_traceback
def next_flip(game: Game, after_turn: int = 0) -> Distribution:
    """The snap on the next turn of a real game, for an onlooker who remembers everything.

    Args:
        game: What `snap.play` gave. A house rule must go by the pile and the call alone.
        after_turn: How many turns the onlooker has watched.

    >>> from snapflake import snap
    >>> hearts = snap.Rules(house_rule=lambda pile, call: pile[-1].suit == 1)
    >>> print(1 - next_flip(snap.play(hearts, seed=1))["no_snap"])
    4/13
    """
    if not isinstance(game, Game):
        raise ValueError(f"game must be what snap.play gives, not {game!r}.")
    last_turn = game.turns - 1 if game.finished else game.turns
    after_turn = whole_number("after_turn", after_turn, 0, last_turn)
    onlooker = Onlooker.of(game)
    if not onlooker.has_odds:
        raise no_exact_answer(game.rules)
    for turn in islice(game.replay(), after_turn):
        onlooker = onlooker.after(turn)
    kind = f"variant, with {game.rules.variant}" if game.rules.variant else "real game"
    return Distribution(ways_to_snap(onlooker), f"Turn {after_turn + 1} of this {kind}")


def ways_to_snap(onlooker: Onlooker) -> Counter[str]:
    """How many of the cards that could come next make each kind of snap, or none."""
    ways = Counter(dict.fromkeys((*SNAPS, "house", NO_SNAP), 0))
    if onlooker.candidates()[1]:
        ways.update({kind: len(cards) for kind, cards in cards_by_snap(onlooker).items()})
    else:
        ways[kind_of_snap(None, onlooker.pile, onlooker.call, onlooker.rules) or NO_SNAP] = 1
    return ways


def cards_by_snap(onlooker: Onlooker) -> dict[str, list[int]]:
    """The cards that could come next, under the snap that each would make, or under NO_SNAP.

    Every card is tried by itself, since a house rule may tell two of one rank apart.
    """
    rules, pile, call = onlooker.rules, onlooker.pile, onlooker.call
    cards: dict[str, list[int]] = {kind: [] for kind in (*rules.kinds_of_snap, NO_SNAP)}
    for card in onlooker.candidates()[1]:
        cards[kind_of_snap(card, pile, call, rules) or NO_SNAP].append(card)
    return cards
