"""Looking back at a game: which of one player's choices mattered?

A choice is judged only by what the player could see. What came of it is told as it happened.
Nobody can say how the game would have gone otherwise, so no remark claims to.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from snapflake._support.wording import in_words, rounded
from snapflake.snow.game import Game
from snapflake.snow.odds.takes import ways_to_help
from snapflake.snow.odds.throws import Advice, best_throw
from snapflake.snow.position import Move
from snapflake.snow.view import View


class Remark(NamedTuple):
    """What there is to say about one choice."""

    step: int  # the moves made so far, this one included
    turn: int
    text: str


def choices_that_mattered(game: Game, seat: int) -> list[Remark]:
    """Remarks to the player in a seat: on wanted cards taken, left or thrown, and on gifts.

    Args:
        game: A game that has been played.
        seat: Whose choices to look at.

    >>> from snapflake import snow
    >>> game = snow.play(["random", "greedy"], seed=1)
    >>> choices_that_mattered(game, 0)[2].text[:55]
    'You threw D. Player 2 took it, and it went into a pair.'
    """
    moments = list(game.replay())
    moves = [moment.move for moment in moments if moment.move]
    remarks = []
    for step, move in enumerate(moves, 1):
        if move.seat == seat and move.action != "lay":
            look_at = _the_take if move.action == "take" else _the_throw
            text = look_at(moments[step - 1].view(seat), move, moves[step:])
            if text:
                remarks.append(Remark(step, moments[step].turns, text))
    return remarks


def _the_take(view: View, move: Move, later: Sequence[Move]) -> str:
    card, is_wanted = view.played, view.played in view.wanted
    if move.source == "pile":
        loss = "would have made your pair" if card in view.hand else "you wanted"
        return f"You left the played {card}, which {loss}." if is_wanted else ""
    if is_wanted:
        is_paired = _is_laid(move, later)
        return f"You took the played {card}, and it went into a pair." if is_paired else ""
    ways = ways_to_help(view)
    return (
        f"You took the played {card}, which you did not want. {ways['pair'] + ways['wanted']} of "
        f"the {ways.total()} unseen cards would have helped."
    )


def _the_throw(view: View, move: Move, later: Sequence[Move]) -> str:
    card = move.card
    is_gift = card in view.next_wanted and bool(later) and later[0].source == "played"
    if not (is_gift or card in view.wanted):
        return ""
    advice = best_throw(view)
    is_best, fed_a_pair = card in advice.cards, is_gift and _is_laid(later[0], later[1:])
    if is_best and not fed_a_pair:
        return ""
    said = [f"You threw {card}, which you wanted." if card in view.wanted else f"You threw {card}."]
    if is_gift:
        outcome = "and it went into a pair" if fed_a_pair else "but it never made a pair"
        said.append(f"Player {later[0].seat + 1} took it, {outcome}.")
    said.append("You had no better card to throw." if is_best else _the_better(advice, card))
    return " ".join(said)


def _the_better(advice: Advice, card: str) -> str:
    """Which card was better to throw than this one and, if it kept your wait shorter, how much."""
    better = f"Throwing the {in_words(advice.cards, 'or')} would have been better"
    thrown, best = advice.throws[card].my_wait, advice.throws[advice.card].my_wait
    if thrown == inf or rounded(best) == rounded(thrown):
        return f"{better}."
    return (
        f"{better}: drawing alone, you would need {rounded(best)} more cards on average, "
        f"not {rounded(thrown)}."
    )


def _is_laid(take: Move, later: Sequence[Move]) -> bool:
    """Did the card that was taken leave that hand in a pair?"""
    for move in later:
        if (move.seat, move.card) == (take.seat, take.card) and move.action != "take":
            return move.action == "lay"
    return False
