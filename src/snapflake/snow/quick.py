"""The twin of `game.play_from`, for the built-in strategies. It makes the very same choices.

Looking ahead takes thousands of endings. So this changes lists in place, where the readable
engine makes a new position and a new view for every move.
"""

from collections.abc import Sequence
from typing import cast

from snapflake.chance.seeds import seeded
from snapflake.snow.game import Moment
from snapflake.snow.position import Move, Player, Position
from snapflake.snow.rules import HAND, Cards
from snapflake.snow.strategies import Strategy
from snapflake.snow.view import Memory, Play, View


class _Seat:
    """One player's cards. It has all that a built-in strategy reads from a view."""

    next_wanted: list[str]
    played: str | None = None

    def __init__(self, player: Player, known: Cards) -> None:
        self.wanted, self.hand, self.laid = map(list, player)
        self.known = list(known)

    def pair(self) -> str | None:
        """Rule 3: the first instruction that the hand can meet."""
        for flake in self.wanted:
            if self.hand.count(flake) >= 2:
                return flake
        return None

    def lay(self, flake: str, pile: list[str]) -> Cards:
        """Rules 4 and 7. Gives the cards that are drawn."""
        self.wanted.remove(flake)
        self.laid.append(flake)
        self.give_up(flake)
        self.give_up(flake)
        drawn = tuple(pile[:2]) if self.wanted else ()
        del pile[: len(drawn)]
        self.hand = sorted([*self.hand, *drawn])
        return drawn

    def give_up(self, card: str) -> None:
        """A card leaves the hand. It counts first against those that are known."""
        self.hand.remove(card)
        if card in self.known:
            self.known.remove(card)


def play_from(
    start: Moment, strategies: Sequence[Strategy], seed: int, max_turns: int
) -> tuple[Cards, Moment]:
    """Every choice from a moment with no pair waiting to be laid, and the last moment."""
    seats = list(map(_Seat, start.position.players, start.memory.known))
    for seat, following in zip(seats, seats[1:] + seats[:1], strict=True):
        seat.next_wanted = following.wanted
    rngs = [seeded(seed, f"seat {number}") for number in range(len(seats))]
    pile, played, mover = list(start.position.pile), start.position.played, start.position.seat
    plays, turns, choices = list(start.memory.plays), start.turns, []
    last: tuple[object, ...] | None = start.move
    is_won = not all(seat.wanted for seat in seats)

    while pile and not is_won:
        seat, strategy, rng = seats[mover], strategies[mover], rngs[mover]
        if len(seat.hand) > HAND:
            choice = played = strategy.play(cast("View", seat), rng)
            seat.give_up(played)
            plays.append(Play(mover, played))
            last, mover = (mover, "play", played), (mover + 1) % len(seats)
        elif turns < max_turns:
            seat.played = played
            choice = strategy.take(cast("View", seat), rng)
            if played and choice == "played":
                card = played
                seat.known.append(card)
                plays[-1] = Play(plays[-1].seat, card, mover)
            else:
                card = pile.pop(0)
            seat.hand = sorted([*seat.hand, card])
            last, played, turns = (mover, "take", card, choice), None, turns + 1
            while flake := seat.pair():
                last = (mover, "lay", flake, None, seat.lay(flake, pile))
            is_won = not seat.wanted
        else:
            break
        choices.append(choice)

    players = tuple(Player(tuple(s.wanted), tuple(s.hand), tuple(s.laid)) for s in seats)
    memory = Memory(tuple(tuple(seat.known) for seat in seats), tuple(plays))
    move = Move(*last) if last else None  # type: ignore[arg-type]
    position = Position(players, tuple(pile), played, mover)
    return tuple(choices), Moment(start.rules, position, memory, turns, move)
