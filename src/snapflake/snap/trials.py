"""Try a house rule on many piles, to find out what its code does not show.

Asking a rule can change it, if it keeps a count. So `play` holds no trial before a game, and
holds one afterwards only if the rule never snapped, or every card did.

The trial asks three times about each pile. It hides what the rule prints, and puts back the state
of Python's `random`.
"""

import io
import random
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from snapflake._support.checks import warn_of_slip
from snapflake.chance.seeds import seeded
from snapflake.snap.cards import Cards, new_deck
from snapflake.snap.faults import HouseRuleError
from snapflake.snap.house_rules import House
from snapflake.snap.position import ACE, kind_of_snap
from snapflake.snap.rules import Rules

PILES = 3_000
FAILED = "failed"  # the answer of a rule that raised an exception

Question = tuple[Cards, int]  # a pile and a call


class Trial(NamedTuple):
    """What a house rule did."""

    is_steady: bool  # the same pile and call always got the same answer
    answers: frozenset[object]  # of True, False, None and FAILED
    snaps_every_first_card: bool


def is_steady(rules: Rules) -> bool:
    """Do the pile and the call alone decide a snap? Not if the rule is random or keeps a count."""
    return not rules.house or rules.house.is_named or _trial(rules.house, rules.usual).is_steady


def no_exact_answer(rules: Rules) -> HouseRuleError:
    """The refusal for a rule that is not steady."""
    return HouseRuleError(
        f"There are no exact odds for the {rules.house}, because the pile and the call alone do "
        "not decide its answer: it uses random numbers, or keeps a count. Use snap.simulate."
    )


def why_endless(rules: Rules) -> str:
    """Why no game can end under these rules, or "" if we know of no such reason.

    If the first card of every pile snaps, one card passes round, and no other hand ever shrinks.
    """
    wins_at_once = rules.ending == "first_out" and rules.cards_in_play == rules.players
    if not rules.house or wins_at_once:
        return ""
    trial = _trial(rules.house, rules.usual)
    if not (trial.is_steady and trial.snaps_every_first_card):
        return ""
    return (
        f"The {rules.house} snaps on every card, so these games do not end. On a pile of one, "
        "pile[0] is pile[-1]; and `pile[-1] == 11 or 12` is always true, so write "
        "`pile[-1] in (11, 12)`."
    )


def warn_if_idle(rules: Rules) -> None:
    """Say so if the house rule makes no snap on any pile of its trial."""
    if not rules.house:
        return
    answers = _trial(rules.house, rules.usual).answers
    if True in answers:
        return
    if rules.house.is_named:
        hint = "This deck has no cards that it could add to the usual snaps."
    elif answers == {None}:
        hint = "It gave None every time: is a `return` missing?"
    else:
        hint = 'Cards are numbers, so a jack is 11 and not "J". The usual snaps are counted first.'
    warn_of_slip(
        f"The {rules.house} made no snap on {PILES:,} trial piles, so this looks like the "
        f"ordinary game. {hint}"
    )


@lru_cache(maxsize=32)
def _trial(house: House, usual: Rules) -> Trial:
    """Ask about each pile twice running, and then once more in the opposite order."""
    questions, random_before = _questions(usual), random.getstate()
    deck = new_deck(usual.ranks, usual.copies)
    first_cards = [card for card in deck if not kind_of_snap(card, (), ACE, usual)]
    with redirect_stdout(io.StringIO()):  # a rule may print what it sees
        twice = [(_ask(house, *each), _ask(house, *each)) for each in questions]
        backwards = [_ask(house, *each) for each in reversed(questions)]
        on_first_cards = {_ask(house, (card,), ACE) for card in first_cards}
    is_random = random.getstate() != random_before
    random.setstate(random_before)  # the user's own seeded numbers go on as if we had not asked
    agrees = twice == [(answer, answer) for answer in reversed(backwards)]
    answers = on_first_cards.union(backwards, *twice)
    return Trial(agrees and not is_random, frozenset(answers), on_first_cards == {True})


def _ask(house: House, pile: Cards, call: int) -> object:
    """The rule's answer. A failure is not raised, since the real game may never meet this pile."""
    try:
        answer = house.function(pile, call)
        return None if answer is None else bool(answer)
    except Exception:
        return FAILED


@lru_cache(maxsize=4)
def _questions(usual: Rules) -> list[Question]:
    return list(islice(_piles_with_no_snap(usual), PILES))


def _piles_with_no_snap(usual: Rules) -> Iterator[Question]:
    """Turn over deck after deck, and start a new pile after each of the usual snaps."""
    rng, deck = seeded(0, "trial"), new_deck(usual.ranks, usual.copies)
    while True:
        pile: Cards = ()
        for card in rng.shuffled(deck):
            call = len(pile) % usual.ranks + 1
            if kind_of_snap(card, pile, call, usual):
                pile = ()
            else:
                pile += (card,)
                yield pile, call
