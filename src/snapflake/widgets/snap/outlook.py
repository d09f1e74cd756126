"""The odds that the next turn of Irish Snap is a snap, with their working."""

from collections import Counter

from markupsafe import Markup

from snapflake._support.wording import counted, in_words
from snapflake.draw.stacks import Stack, draw_stacks
from snapflake.snap.cards import rank_letter, rank_name
from snapflake.snap.odds.flips import NO_SNAP, cards_by_snap, ways_to_snap
from snapflake.snap.onlooker import Onlooker
from snapflake.widgets.games.outlook import Outlook, share

REASONS = {"call_only": "call", "pair_only": "pair", "both": "double", "house": "house rule"}
NO_ODDS = Outlook("Snap", "no exact odds", "The house rule is random, or keeps a count.")


def snap_outlook(onlooker: Onlooker) -> Outlook:
    """Will the next turn snap?

    Args:
        onlooker: What is known of the face-down cards.

    >>> from snapflake import snap
    >>> snap_outlook(Onlooker.at_deal(snap.Rules())).working[:52]
    '4 of the 52 unseen cards would snap: 4 aces (call). '
    """
    if not onlooker.has_odds:
        return NO_ODDS
    source, cards = onlooker.candidates()
    ways, by_snap = ways_to_snap(onlooker), cards_by_snap(onlooker)
    snaps = ways.total() - ways[NO_SNAP]
    chance = "certain" if snaps else "impossible"
    if source == "no_card" and not onlooker.rules.calls:
        working = "They have no card to lay."
    elif source == "no_card":
        working = f"They have no card to lay, and the {rank_name(onlooker.pile[-1])} is on top."
    elif source == "known":
        working = f"We saw their next card picked up: it is the {rank_name(cards[0])}."
    else:
        pool = counted(len(cards), "unseen card")
        if source == "shuffled":
            pool = f"{counted(len(cards), 'card')} left of the pile that they shuffled"
        chance = share(snaps, len(cards))
        working = f"{snaps} of the {pool} would snap{_which_snap(by_snap)}."
        if not onlooker.pile and onlooker.rules.pairs:
            working += " The first card of a pile cannot pair."
    return Outlook("Snap", chance, working, _chart(onlooker, Counter(by_snap[NO_SNAP])))


def _chart(onlooker: Onlooker, quiet: Counter[int]) -> Markup:
    """A rank is solid if all its cards would snap, and half filled if some are `quiet`."""
    _, cards = onlooker.candidates()
    left = Counter(cards)
    looks = {rank: "half" if quiet[rank] else "solid" for rank in left - quiet}
    stacks = [
        Stack(rank_letter(rank), left[rank], looks.get(rank, "hollow"))
        for rank in range(1, onlooker.rules.ranks + 1)
    ]
    return draw_stacks(stacks, onlooker.rules.copies, "Cards that could come next")


def _which_snap(by_snap: dict[str, list[int]]) -> str:
    """For example ": 3 fives (call) and 2 nines (pair)"."""
    parts = []
    for kind, reason in REASONS.items():
        snapping = by_snap.get(kind)
        if snapping:
            name = rank_name(snapping[0]) if len(set(snapping)) == 1 else "other"
            cards = counted(len(snapping), name, "sixes" if name == "six" else "")
            parts.append(f"{cards} ({reason})")
    return f": {in_words(parts)}" if parts else ""
