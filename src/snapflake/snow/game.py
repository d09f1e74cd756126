"""Whole games of Älska Snö: played from a seed, kept as a deal and its choices, replayed."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from snapflake._support.checks import whole_number
from snapflake._support.wording import counted, in_words
from snapflake.batches.rows import origin
from snapflake.chance.seeds import pick_seed, seeded
from snapflake.snow import position as engine
from snapflake.snow.position import Move, Position
from snapflake.snow.rules import Cards, Rules, check_rules
from snapflake.snow.strategies import Seat, Strategy, decide, name_of, strategies_for
from snapflake.snow.view import Memory, View

if TYPE_CHECKING:
    import pandas as pd

MAX_TURNS = 1_000
MOST_TURNS_ALLOWED = 10_000


class Moment(NamedTuple):
    """A position, with what the table remembers and the move that led to it."""

    rules: Rules
    position: Position
    memory: Memory
    turns: int = 0
    move: Move | None = None

    @classmethod
    def at_deal(cls, deck: Cards, players: int, rules: Rules) -> Moment:
        """Before any opening pair is laid."""
        return cls(rules, engine.deal(deck, players, rules), Memory(((),) * players))

    @property
    def action(self) -> str | None:
        """What comes next: "lay", "take" or "play", or None when the game is over."""
        return engine.next_action(self.position)

    def view(self, seat: int) -> View:
        """What this seat can see."""
        seat = whole_number("seat", seat, 0, len(self.position.players) - 1)
        return View.of(self.position, self.memory, seat, self.rules)

    def after(self, choice: str | None = None) -> Moment:
        """One move later. An illegal choice raises an error."""
        position, move = engine.make_move(self.position, choice)
        turns = self.turns + 1 if move.action == "take" else self.turns
        return Moment(self.rules, position, self.memory.after(move), turns, move)

    def through(self, choices: Iterable[str]) -> Iterator[Moment]:
        """This moment, and the one after each of these choices and each pair that is laid."""
        moment, left = self, deque(choices)
        yield moment
        while left or moment.action == "lay":
            moment = moment.after(None if moment.action == "lay" else left.popleft())
            yield moment


@dataclass(frozen=True, repr=False)
class Game:
    """A game as it was played. An unfinished one has no winners. `play` makes one.

    Args:
        names: The strategy in each seat.
        seed: The seed of its shuffle and its random choices.
        deck: The cards before the deal, top card first.
        choices: Every take and play, in order.
        end: The last moment.
        row: Its number in a simulation, if it came from one. The seed is then the simulation's.
        start: The moment that `play_on` began at. The deck is then only the unseen cards.

    >>> game = play(seed=1)
    >>> [game.pairs[seat] for seat in game.winners]
    [3]
    """

    names: tuple[str, ...]
    seed: int
    deck: Cards
    choices: tuple[str, ...]
    end: Moment
    row: int | None = None
    start: Moment | None = None

    @property
    def rules(self) -> Rules:
        """The deck and the number of instruction cards."""
        return self.end.rules

    @property
    def turns(self) -> int:
        """The number of takes."""
        return self.end.turns

    @property
    def winners(self) -> tuple[int, ...]:
        """The seat that won, or the seats that share the win."""
        return engine.winners(self.end.position)

    @property
    def finished(self) -> bool:
        """Was the game decided within its turn limit?"""
        return self.end.action is None

    @property
    def pile_ran_out(self) -> bool:
        """Did it end with an empty pile, and nobody meeting every instruction?"""
        return self.finished and not engine.has_last_pair(self.end.position)

    @property
    def pairs(self) -> tuple[int, ...]:
        """The pairs that each seat laid."""
        return tuple(len(player.laid) for player in self.end.position.players)

    def replay(self) -> Iterator[Moment]:
        """The deal or the `start`, and then the moment after every move.

        >>> [moment.action for moment in play(seed=1, max_turns=1).replay()]
        ['take', 'play', 'take']
        """
        start = self.start or Moment.at_deal(self.deck, len(self.names), self.rules)
        return start.through(self.choices)

    def history(self) -> pd.DataFrame:
        """A row a move, with the mover's hand, pairs and the pile's size after it.

        >>> play(seed=1, max_turns=1).history()["action"].tolist()
        ['take', 'play']
        """
        import pandas as pd

        types = dict.fromkeys(["turn", "seat"], "int64")
        types |= dict.fromkeys(["action", "card", "source", "hand"], "string")
        types |= dict.fromkeys(["pairs", "pile"], "int64")
        rows = [_row(moment, moment.move) for moment in self.replay() if moment.move]
        return pd.DataFrame(rows, columns=list(types)).astype(types)

    def __repr__(self) -> str:
        winners = [f"Player {seat + 1} (seat {seat}, {self.names[seat]})" for seat in self.winners]
        verb = "won" if len(winners) == 1 else "shared the win"
        result = f"{in_words(winners)} {verb}" if winners else "unfinished"
        turns = counted(self.turns, "turn")
        return f"Älska Snö, {origin(self.seed, self.row)}: {result} after {turns}"


def play(
    table: Iterable[Seat] = ("greedy", "greedy"),
    seed: int | None = None,
    *,
    rules: Rules | None = None,
    deck: Iterable[str] | None = None,
    max_turns: int = MAX_TURNS,
) -> Game:
    """Play one game to its end.

    Args:
        table: For each seat "random", "greedy", "blocker", or a strategy of your own.
        seed: The same seed gives the same game. Left alone, one is picked.
        rules: The deck and the number of instruction cards, if not the usual ones.
        deck: A whole deck in a chosen order, top card first, in place of a shuffle.
        max_turns: A game that is still going after so many turns is left unfinished.

    >>> play(["greedy", "blocker"], seed=1).finished
    True
    """
    strategies, rules, seed = strategies_for(table), check_rules(rules), pick_seed(seed)
    players = rules.check_players(len(strategies))
    max_turns = whole_number("max_turns", max_turns, 0, MOST_TURNS_ALLOWED)
    cards = deck_for(rules, seed, deck)
    choices, end = play_from(Moment.at_deal(cards, players, rules), strategies, seed, max_turns)
    return Game(tuple(map(name_of, strategies)), seed, cards, choices, end)


def play_from(
    moment: Moment, strategies: Sequence[Strategy], seed: int, max_turns: int
) -> tuple[Cards, Moment]:
    """Every choice from this moment on, and the last moment."""
    choice_at, choices = by_strategies(dict(enumerate(strategies)), seed), []
    while action_within(moment, max_turns):
        choice = choice_at(moment)
        if choice:
            choices.append(choice)
        moment = moment.after(choice)
    return tuple(choices), moment


def action_within(moment: Moment, max_turns: int) -> str | None:
    """What comes next, or None once the game has ended or met its turn limit."""
    action = moment.action
    return None if action == "take" and moment.turns >= max_turns else action


def by_strategies(seated: Mapping[int, Strategy], seed: int) -> Callable[[Moment], str | None]:
    """Make each choice by asking the strategy in that seat. Laying a pair needs no choice."""
    rngs = {seat: seeded(seed, f"seat {seat}") for seat in seated}

    def choice_at(moment: Moment) -> str | None:
        action, seat = moment.action, moment.position.seat
        if action in ("take", "play"):
            return decide(seated[seat], action, moment.view(seat), rngs[seat])
        return None

    return choice_at


def deck_for(rules: Rules, seed: int, stacked: Iterable[str] | None = None) -> Cards:
    """The stacked deck if there is one, or else this seed's shuffle."""
    if stacked is not None:
        return rules.stacked_deck(stacked)
    return seeded(seed, "deck").shuffled(rules.new_deck())


def _row(moment: Moment, move: Move) -> tuple[object, ...]:
    player, pile = moment.position.players[move.seat], moment.position.pile
    return (moment.turns, *move[:4], "".join(player.hand), len(player.laid), len(pile))
