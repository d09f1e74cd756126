"""A whole game of Irish Snap on a tiny deck, as a Markov chain of the engine's own positions."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from snapflake._support.checks import whole_number
from snapflake._support.wording import counted, percent, rounded
from snapflake.chance.chain import Chain
from snapflake.chance.probability import Probability
from snapflake.snap import position as engine
from snapflake.snap.cards import SUIT_SIGNS, Cards, new_deck, rank_letter, stacked_deck, suit_of
from snapflake.snap.faults import with_short_traceback
from snapflake.snap.odds.positions import SuitedPosition, chain_of, too_big
from snapflake.snap.position import Position
from snapflake.snap.rules import Rules, check_rules
from snapflake.snap.trials import is_steady, no_exact_answer, warn_if_idle

if TYPE_CHECKING:
    import pandas as pd

MAX_CARDS = 12
MOST_TURNS = 10_000


class SolvedGame:
    """What `solve` gives. One step is one turn, its pick-up included. The answers are floats.

    `start` is the Distribution of the position after the deal.
    """

    def __init__(self, rules: Rules, chain: Chain) -> None:
        self.rules, self.start, self._chain = rules, chain.start, chain
        self._has_suits = isinstance(next(iter(chain.start)), SuitedPosition)

    @property
    def positions(self) -> tuple[Position, ...]:
        """Every position that can come up, the deals first."""
        return self._chain.states

    @property
    def transitions(self) -> dict[Position, dict[Position, Probability]]:
        """For each position, the next ones and their exact probabilities. An end has none."""
        return self._chain.arrows

    @cached_property
    def mean_turns(self) -> float:
        """The expected length, which is infinite if `endless` is above 0."""
        return float(self._chain.mean_steps()) if self._chain.must_end() else math.inf

    @cached_property
    def endless(self) -> float:
        """The probability that the game never ends."""
        return float(self._chain.never_ends())

    @cached_property
    def wins(self) -> tuple[float, ...]:
        """Each seat's probability of winning a `first_out` game."""
        return self._by_seat(engine.winner)

    @cached_property
    def losses(self) -> tuple[float, ...]:
        """Each seat's probability of losing a `one_loser` game."""
        return self._by_seat(engine.loser)

    @cached_property
    def draw(self) -> float:
        """The probability of a draw, which only `one_loser` with no call snap can end in."""
        ends = self._ends.items()
        return min(1.0, math.fsum(p for end, p in ends if engine.is_drawn(end, self.rules)))

    @cached_property
    def _ends(self) -> dict[Position, float]:
        if all(self.transitions.values()):  # there is no end
            return {}
        ends = self._chain.ends().items()
        return {end: float(chance) for end, chance in ends if isinstance(end, Position)}

    def _by_seat(self, seat_at: Callable[[Position, Rules], int | None]) -> tuple[float, ...]:
        chances = [0.0] * self.rules.players
        for end, chance in self._ends.items():
            seat = seat_at(end, self.rules)
            if seat is not None:
                chances[seat] += chance
        return tuple(min(1.0, chance) for chance in chances)  # rounding can stray just over

    def still_playing(self, turns: int) -> float:
        """The probability that the game is not over after so many turns.

        Args:
            turns: From 0 to 10,000.

        >>> round(solve(Rules(3, ranks=3, copies=1)).still_playing(1), 4)
        0.1111
        """
        return float(self._chain.still_going(whole_number("turns", turns, 0, MOST_TURNS)))

    def turns_left(self, position: Position) -> float:
        """The expected number of turns from this position to the end.

        Args:
            position: One of `positions`.

        >>> solved = solve(Rules(3, ranks=3, copies=1), deck="A 2 3")
        >>> round(solved.turns_left(solved.positions[0]), 4)
        1.5
        """
        if isinstance(position, Position):
            position = SuitedPosition(*position) if self._has_suits else Position(*position)
        if not isinstance(position, Position) or position not in self.transitions:
            raise ValueError(f"Give one of this chain's positions, not {position!r}.")
        if not self._chain.must_end(position):
            return math.inf
        return float(self._chain.mean_steps(position))

    def label(self, position: Position) -> str:
        """A position in a line: the hands by seat, next card first, and what happens next.

        Args:
            position: One of `positions`.

        >>> solved = solve(Rules(3, ranks=3, copies=1), deck="A 2 3")
        >>> solved.label(solved.positions[0])
        'A | 2 | 3; pile -; Player 1 calls A'
        """
        hands, pile = " | ".join(map(self._spell, position.hands)), self._spell(position.pile)
        winner, loser = engine.winner(position, self.rules), engine.loser(position, self.rules)
        if winner is not None:
            return f"{hands}; pile {pile}; Player {winner + 1} has won"
        if loser is not None:
            return f"{hands}; Player {loser + 1} has lost"
        if engine.is_drawn(position, self.rules):
            return f"{hands}; pile {pile}; a draw"
        does = f"calls {rank_letter(position.call)}" if self.rules.calls else "is next"
        return f"{hands}; pile {pile}; Player {position.seat + 1} {does}"

    def _spell(self, cards: Cards) -> str:
        if self._has_suits:
            return " ".join(rank_letter(card) + SUIT_SIGNS[suit_of(card)] for card in cards) or "-"
        return " ".join(map(rank_letter, cards)) or "-"

    def table(self) -> pd.DataFrame:
        """A row a position, numbered as in `positions`, with where it leads.

        >>> solve(Rules(3, ranks=3, copies=1), deck="A 2 3").table().leads_to[0]
        '0 (1/3), 1 (1/3), 2 (1/3)'
        """
        import pandas as pd

        number = {position: index for index, position in enumerate(self.positions)}
        rows = [
            (
                self.label(position),
                float(self.start[position]),
                ", ".join(f"{number[after]} ({chance})" for after, chance in steps.items()),
                self.turns_left(position),
            )
            for position, steps in self.transitions.items()
        ]
        return pd.DataFrame(rows, columns=["position", "start", "leads_to", "turns_left"])

    def __repr__(self) -> str:
        size = counted(len(self.positions), "position")
        mean = "infinite" if self.mean_turns == math.inf else rounded(self.mean_turns, 6)
        lines = [f"{self.rules.title}: a Markov chain of {size}", f"Mean turns: {mean}"]
        is_won = self.rules.ending == "first_out"
        verb, chances = ("wins", self.wins) if is_won else ("loses", self.losses)
        for seat, chance in enumerate(chances):
            lines.append(f"Player {seat + 1} {verb}: {_share(chance)}")
        if self.rules.can_be_drawn:
            lines.append(f"Draw: {_share(self.draw)}")
        if self.endless:
            lines.append(f"Never ends: {_share(self.endless)}")
        return "\n".join(lines)


@with_short_traceback
def solve(rules: Rules, *, deck: str | Iterable[int | str] | None = None) -> SolvedGame:
    """Solve a real game on a tiny deck. Every player is equally likely to slap last.

    Args:
        rules: With 12 cards at most. A house rule must go by the pile and the call alone.
        deck: One stacked deck, such as "A 2 3". Left alone, every shuffle is covered.

    >>> round(solve(Rules(players=3, ranks=2, copies=2)).mean_turns, 3)
    3.028
    """
    rules = check_rules(rules)
    if rules.cards > MAX_CARDS:
        raise too_big(f"{MAX_CARDS} cards, not {rules.cards}")
    if not is_steady(rules):
        raise no_exact_answer(rules)
    if deck is None:
        chain = chain_of(new_deck(rules.ranks, rules.copies), rules, is_shuffled=True)
    else:
        chain = chain_of(stacked_deck(deck, rules.ranks, rules.copies), rules, is_shuffled=False)
    warn_if_idle(rules)
    return SolvedGame(rules, chain)


def _share(chance: float) -> str:
    return percent(round(chance, 9), 4)  # the solver's last digits are noise
