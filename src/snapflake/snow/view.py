"""What one seat can see. Strategies, hints and odds get this and nothing else."""

from __future__ import annotations

from collections import Counter
from itertools import chain
from typing import NamedTuple

from snapflake.snow.position import Move, Position, without
from snapflake.snow.rules import Cards, Rules


class Play(NamedTuple):
    """A card that was played face up, and who took it, if anyone did."""

    seat: int
    card: str
    taken_by: int | None = None


class Memory(NamedTuple):
    """What the whole table has watched happen."""

    known: tuple[Cards, ...]  # for each seat, cards that it took face up and may still hold
    plays: tuple[Play, ...] = ()

    def after(self, move: Move) -> Memory:
        """A card shown or played counts first against those that its owner is known to hold."""
        known, plays = list(self.known), self.plays
        if move.action == "lay":
            known[move.seat] = without(known[move.seat], move.card, move.card)
        elif move.action == "play":
            known[move.seat] = without(known[move.seat], move.card)
            plays += (Play(move.seat, move.card),)
        elif move.source == "played":
            known[move.seat] += (move.card,)
            plays = (*plays[:-1], plays[-1]._replace(taken_by=move.seat))
        return Memory(tuple(known), plays)


class View(NamedTuple):
    """One seat's own hand, and everything that has been face up."""

    rules: Rules
    seat: int
    hand: Cards
    played: str | None
    pile_size: int
    wanted_by_seat: tuple[Cards, ...]
    laid_by_seat: tuple[Cards, ...]
    known_by_seat: tuple[Cards, ...]
    plays: tuple[Play, ...]

    @classmethod
    def of(cls, position: Position, memory: Memory, seat: int, rules: Rules) -> View:
        """Leave out the other hands and the order of the pile."""
        wanted, hands, laid = zip(*position.players, strict=True)
        pile_size = len(position.pile)
        return cls(rules, seat, hands[seat], position.played, pile_size, wanted, laid, *memory)

    @property
    def wanted(self) -> Cards:
        """My open instruction cards. Two alike are listed twice."""
        return self.wanted_by_seat[self.seat]

    @property
    def next_wanted(self) -> Cards:
        """The open instruction cards of the player after me."""
        return self.wanted_by_seat[(self.seat + 1) % len(self.wanted_by_seat)]

    @property
    def unseen(self) -> Counter[str]:
        """For each snowflake, the copies that I have not seen: in the pile or in other hands."""
        others = (known for seat, known in enumerate(self.known_by_seat) if seat != self.seat)
        left_lying = (play.card for play in self.plays if play.taken_by is None)
        laid = self.laid_by_seat * 3  # an instruction card and its pair
        unseen = Counter(dict.fromkeys(self.rules.letters, self.rules.copies))
        unseen.subtract(chain(self.hand, left_lying, *self.wanted_by_seat, *laid, *others))
        return unseen

    def __repr__(self) -> str:
        return (
            f"Seat {self.seat} holds {' '.join(self.hand)} and wants "
            f"{' '.join(self.wanted) or 'nothing more'}. The next player wants "
            f"{' '.join(self.next_wanted) or 'nothing more'}. Played card: "
            f"{self.played or 'none'}. Cards in the pile: {self.pile_size}."
        )
