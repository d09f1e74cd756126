"""The quick twin of `game.play_from`. It makes the very same choices.

Looking ahead, or trying a strategy of your own, takes thousands of games. So this changes lists
in place, where the readable engine makes a new position for every move.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Sequence

from snapflake.chance.seeds import seeded
from snapflake.snow.game import Moment
from snapflake.snow.position import Move, Player, Position, without
from snapflake.snow.rules import HAND, Cards
from snapflake.snow.strategies import Strategy, decide, is_built_in
from snapflake.snow.view import Memory, Play, View


class _Seat:
    """One player's cards. It has all that a built-in strategy reads from a view."""

    following: _Seat
    played: str | None = None

    def __init__(self, player: Player, known: Cards) -> None:
        self.wanted, self.laid, self.known = player.wanted, player.laid, known
        self.hand = list(player.hand)

    @property
    def next_wanted(self) -> Cards:
        return self.following.wanted

    def pair(self) -> str | None:
        """Rule 3: the first instruction that the hand can meet."""
        for flake in self.wanted:
            if self.hand.count(flake) >= 2:
                return flake
        return None

    def lay(self, flake: str, pile: list[str]) -> Cards:
        """Rules 4 and 7. Gives the cards that are drawn."""
        self.wanted, self.laid = without(self.wanted, flake), (*self.laid, flake)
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
            self.known = without(self.known, card)


class _Table:
    """A game in progress, from a moment with no pair waiting to be laid."""

    def __init__(self, start: Moment) -> None:
        self.rules, position, memory, self.turns, self.move = start
        self.seats = seats = list(map(_Seat, position.players, memory.known))
        for seat, following in zip(seats, seats[1:] + seats[:1], strict=True):
            seat.following = following
        self.pile, self.played, self.mover = list(position.pile), position.played, position.seat
        self.plays = list(memory.plays)

    def take(self, source: str) -> None:
        """Rules 6 and 4: take a card, and lay any pairs."""
        seat = self.seats[self.mover]
        if self.played and source == "played":
            card = self.played
            seat.known += (card,)
            self.plays[-1] = Play(self.plays[-1].seat, card, self.mover)
        else:
            card = self.pile.pop(0)
        insort(seat.hand, card)
        self.move, self.played = Move(self.mover, "take", card, source), None
        self.turns += 1
        while flake := seat.pair():
            self.move = Move(self.mover, "lay", flake, drawn=seat.lay(flake, self.pile))

    def play(self, card: str) -> None:
        """Rule 6: play a card, and the turn passes."""
        self.seats[self.mover].give_up(card)
        self.plays.append(Play(self.mover, card))
        self.move, self.played = Move(self.mover, "play", card), card
        self.mover = (self.mover + 1) % len(self.seats)

    def view(self) -> View:
        """What the player whose turn it is can see."""
        wanted, laid, known = zip(*[(s.wanted, s.laid, s.known) for s in self.seats], strict=True)
        hand, plays = tuple(self.seats[self.mover].hand), tuple(self.plays)
        size = len(self.pile)
        return View(self.rules, self.mover, hand, self.played, size, wanted, laid, known, plays)

    def moment(self) -> Moment:
        """The game as the readable engine would have it."""
        players = tuple(Player(seat.wanted, tuple(seat.hand), seat.laid) for seat in self.seats)
        position = Position(players, tuple(self.pile), self.played, self.mover)
        memory = Memory(tuple(seat.known for seat in self.seats), tuple(self.plays))
        return Moment(self.rules, position, memory, self.turns, self.move)


def play_from(
    start: Moment, strategies: Sequence[Strategy], seed: int, max_turns: int
) -> tuple[Cards, Moment]:
    """Every choice from this moment on, and the last moment."""
    *_, start = start.through(())  # lays any pairs that are waiting
    if not start.action:
        return (), start
    table, choices = _Table(start), []
    rngs = [seeded(seed, f"seat {number}") for number in range(len(strategies))]
    is_trusted = list(map(is_built_in, strategies))
    while table.pile and (seat := table.seats[table.mover]).wanted:
        action = "play" if len(seat.hand) > HAND else "take"
        if action == "take" and table.turns >= max_turns:
            break
        strategy, rng, seat.played = strategies[table.mover], rngs[table.mover], table.played
        if is_trusted[table.mover]:
            choice = getattr(strategy, action)(seat, rng)
        else:
            choice = decide(strategy, action, table.view(), rng)
        choices.append(choice)
        (table.play if action == "play" else table.take)(choice)
    return tuple(choices), table.moment()
