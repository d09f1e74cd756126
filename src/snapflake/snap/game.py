"""Whole games of Irish Snap: played from a seed, kept as a deal and its pick-ups, replayed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from typing import TYPE_CHECKING, NamedTuple

from snapflake._support.checks import warn_of_slip, whole_number
from snapflake._support.wording import counted
from snapflake.batches.rows import origin
from snapflake.chance.seeds import StableRandom, pick_seed, seeded
from snapflake.snap import position as engine
from snapflake.snap.cards import Cards, new_deck, stacked_deck
from snapflake.snap.faults import with_short_traceback
from snapflake.snap.position import Position
from snapflake.snap.rules import Rules, check_rules
from snapflake.snap.slaps import Slaps, check_slaps
from snapflake.snap.trials import warn_if_idle, why_endless

if TYPE_CHECKING:
    import pandas as pd

MAX_TURNS = 100_000
MOST_TURNS_ALLOWED = 10_000_000


class PickUp(NamedTuple):
    """Who took the pile on which turn, and in what order if they shuffled it."""

    turn: int
    seat: int
    order: Cards | None = None


class Turn(NamedTuple):
    """One call, and all that came of it."""

    number: int
    seat: int
    call: int
    card: int | None  # None for a call without a card
    snap: str | None
    pile: Cards  # as the players saw it, before any pick-up
    pick_up: PickUp | None
    after: Position


# Gets the turn's number, its snap if any, and the pile. Says who picks up, if anyone does.
Settle = Callable[[int, str | None, Cards], PickUp | None]


def take_turn(number: int, before: Position, rules: Rules, settle: Settle) -> Turn:
    """Flip, call, and settle the slap."""
    flipped, snap = engine.flip(before, rules)
    card = flipped.pile[-1] if before.hands[before.seat] else None
    taken = settle(number, snap, flipped.pile)
    after = engine.pick_up(flipped, taken.seat, taken.order) if taken else flipped
    return Turn(number, before.seat, before.call, card, snap, flipped.pile, taken, after)


def turns_from(position: Position, rules: Rules, settle: Settle) -> Iterator[Turn]:
    """Every turn from this position to the end of the game."""
    for number in count(1):
        if engine.is_over(position, rules):
            return
        turn = take_turn(number, position, rules, settle)
        position = turn.after
        yield turn


@dataclass(frozen=True, repr=False)
class Game:
    """A game as it was played. An unfinished one has no winner or loser. `play` makes one.

    Args:
        rules: What it was played by.
        seed: The seed of its shuffle and its slaps.
        deck: The cards before the deal, top card first.
        pick_ups: Who took each pile, and when.
        end: The last position.
        turns: How many calls were made.
        flips: The turns on which a card was laid.
        call_only: The snaps by the call alone.
        pair_only: The snaps by the card beneath alone.
        both: The doubles.
        house: The snaps that only the house rule made.
        without_card: The call snaps of players with no card to lay, in `one_loser`.
        house_turns: The turns of the house rule's snaps.
        row: Its number in a simulation, if it came from one. The seed is then the simulation's.

    >>> game = play(seed=1)
    >>> game.snaps == len(game.pick_ups), game.finished
    (True, True)
    """

    rules: Rules
    seed: int
    deck: Cards
    pick_ups: tuple[PickUp, ...]
    end: Position
    turns: int
    flips: int
    call_only: int
    pair_only: int
    both: int
    house: int
    without_card: int = 0
    house_turns: frozenset[int] = frozenset()
    row: int | None = None

    @classmethod
    def from_turns(cls, rules: Rules, seed: int, deck: Cards, turns: Iterable[Turn]) -> Game:
        """Keep what a replay needs, and the counts."""
        end, number, flips, without_card = engine.deal(deck, rules), 0, 0, 0
        pick_ups, house_turns = [], []
        snaps: Counter[str | None] = Counter()
        for turn in turns:
            end, number = turn.after, turn.number
            snaps[turn.snap] += 1
            if turn.card is not None:
                flips += 1
            elif turn.snap:
                without_card += 1
            if turn.snap == "house":
                house_turns.append(number)
            if turn.pick_up:
                pick_ups.append(turn.pick_up)
        return cls(
            rules,
            seed,
            deck,
            tuple(pick_ups),
            end,
            turns=number,
            flips=flips,
            call_only=snaps["call_only"],
            pair_only=snaps["pair_only"],
            both=snaps["both"],
            house=snaps["house"],
            without_card=without_card,
            house_turns=frozenset(house_turns),
        )

    @property
    def start(self) -> Position:
        """The position after the deal."""
        return engine.deal(self.deck, self.rules)

    @property
    def snaps(self) -> int:
        """The snaps of every kind."""
        return self.call_only + self.pair_only + self.both + self.house

    @property
    def winner(self) -> int | None:
        """The seat that won a `first_out` game."""
        return engine.winner(self.end, self.rules)

    @property
    def loser(self) -> int | None:
        """The seat that lost a `one_loser` game."""
        return engine.loser(self.end, self.rules)

    @property
    def finished(self) -> bool:
        """Did the game end within its turn limit?"""
        return engine.is_over(self.end, self.rules)

    def replay(self) -> Iterator[Turn]:
        """Every turn again, in order.

        >>> [turn.seat for turn in play(seed=1, max_turns=2).replay()]
        [0, 1]
        """
        position = self.start
        for number in range(1, self.turns + 1):
            turn = self.retake(number, position)
            position = turn.after
            yield turn

    def retake(self, number: int, before: Position) -> Turn:
        """One turn again, as it went. The house rule is not asked twice, since it may be random.

        Args:
            number: Which turn, counting from 1.
            before: The position before it.

        >>> game = play(seed=1)
        >>> game.retake(1, game.start) == next(game.replay())
        True
        """
        turn = take_turn(number, before, self.rules.usual, self._as_settled)
        return turn._replace(snap="house") if number in self.house_turns else turn

    def _as_settled(self, number: int, snap: str | None, pile: Cards) -> PickUp | None:
        return self._pick_up_by_turn.get(number)

    @cached_property
    def _pick_up_by_turn(self) -> dict[int, PickUp]:
        return {pick_up.turn: pick_up for pick_up in self.pick_ups}

    def history(self) -> pd.DataFrame:
        """A row a turn. `pile` is its size before any pick-up, and `hand_0`... come after.

        >>> play(seed=1).history()["call"].head(2).tolist()
        [1, 2]
        """
        import pandas as pd

        hands = [f"hand_{seat}" for seat in range(self.rules.players)]
        columns = ["turn", "seat", "call", "card", "snap", "pile", "picked_up_by", *hands]
        types = dict.fromkeys(columns, "int64") | {"card": "Int64", "picked_up_by": "Int64"}
        history = pd.DataFrame(map(_row, self.replay()), columns=columns)
        return history.astype(types | {"snap": "string"})

    def __repr__(self) -> str:
        result = "a draw" if self.finished else "unfinished"
        if self.winner is not None:
            result = f"Player {self.winner + 1} (seat {self.winner}) won"
        elif self.loser is not None:
            result = f"Player {self.loser + 1} (seat {self.loser}) lost"
        return (
            f"{self.rules.name}, {origin(self.seed, self.row)}: {result} "
            f"after {counted(self.turns, 'turn')} and {counted(self.snaps, 'snap')}"
        )


@with_short_traceback
def play(
    rules: Rules | None = None,
    seed: int | None = None,
    *,
    deck: str | Iterable[int | str] | None = None,
    slaps: Slaps | None = None,
    max_turns: int = MAX_TURNS,
) -> Game:
    """Play one game to its end.

    Args:
        rules: Left alone, four players and the usual rules.
        seed: The same seed gives the same game. Left alone, one is picked.
        deck: A whole deck in a chosen order, such as "A 2 3", in place of a shuffle.
        slaps: The model of who slaps last. Left alone, everyone is as likely.
        max_turns: A game that is still going after so many turns is left unfinished.

    >>> play(Rules(players=3, ranks=3, copies=1), seed=1, deck="2 3 A")
    Irish Snap, 3 players, seed 1: Player 1 (seat 0) won after 1 turn and 0 snaps
    """
    rules, seed = check_rules(rules), pick_seed(seed)
    max_turns = whole_number("max_turns", max_turns, 0, MOST_TURNS_ALLOWED)
    slaps = check_slaps(slaps, rules.players)
    game = play_deck(deck_for(rules, seed, deck), rules, seed, slaps, max_turns)
    if game.turns and not game.house:
        warn_if_idle(rules)
    elif game.turns and game.snaps == game.turns and why_endless(rules):
        warn_of_slip(why_endless(rules))
    return game


def play_deck(deck: Cards, rules: Rules, seed: int, slaps: Slaps, max_turns: int) -> Game:
    """The game itself, once its settings have been checked."""
    settle = by_model(slaps, rules, seeded(seed, "slaps"))
    turns = turns_from(engine.deal(deck, rules), rules, settle)
    return Game.from_turns(rules, seed, deck, islice(turns, max_turns))


def deck_for(rules: Rules, seed: int, stacked: str | Iterable[int | str] | None = None) -> Cards:
    """The stacked deck if there is one, or else this seed's shuffle."""
    if stacked is not None:
        return stacked_deck(stacked, rules.ranks, rules.copies)
    return seeded(seed, "deck").shuffled(new_deck(rules.ranks, rules.copies))


def by_model(slaps: Slaps, rules: Rules, rng: StableRandom) -> Settle:
    """Settle each snap by asking a slap model."""
    snaps = count()

    def settle(number: int, snap: str | None, pile: Cards) -> PickUp | None:
        if snap is None:
            return None
        seat = slaps.last_hand(rules.players, engine.hands_needed(snap), next(snaps), rng)
        return PickUp(number, seat, rng.shuffled(pile) if rules.pick_up == "shuffle" else None)

    return settle


def _row(turn: Turn) -> tuple[object, ...]:
    picked_up_by = turn.pick_up.seat if turn.pick_up else None
    hands = map(len, turn.after.hands)
    return (*turn[:5], len(turn.pile), picked_up_by, *hands)
