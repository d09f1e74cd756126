"""The settings of a straight deal: its deck, and which snaps count."""

from __future__ import annotations

from typing import NamedTuple

from snapflake.snap.cards import check_deck_size
from snapflake.snap.rules import check_snaps, snaps_left_out


class StraightDeal(NamedTuple):
    """One shuffled deck, turned over without stopping. `of` makes one, and checks it."""

    ranks: int
    copies: int
    calls: bool = True
    pairs: bool = True

    @classmethod
    def of(cls, ranks: int, copies: int, calls: bool, pairs: bool) -> StraightDeal:
        """The deal, if it has a deck and a kind of snap."""
        deal = cls(*check_deck_size(ranks, copies), *check_snaps(calls, pairs))
        if not (calls or pairs):
            raise ValueError("With calls=False and pairs=False, a straight deal has no snaps.")
        return deal

    @property
    def cards(self) -> int:
        """The size of the deck."""
        return self.ranks * self.copies

    @property
    def variant(self) -> str:
        """For the end of a title: nothing, or such as " (a variant with no call snap)"."""
        left_out = snaps_left_out(self.calls, self.pairs)
        return f" (a variant with {left_out[0]})" if left_out else ""

    def __str__(self) -> str:
        return f"a straight deal of {self.cards} cards{self.variant}"
