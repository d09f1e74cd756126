"""Ways to play Älska Snö. Subclass one and override `take` or `play` to make your own."""

from collections.abc import Iterable
from random import Random as Rng
from typing import Protocol, runtime_checkable

from snapflake._support.checks import one_of
from snapflake._support.wording import in_words
from snapflake.snow.position import legal_takes
from snapflake.snow.view import View


@runtime_checkable
class Strategy(Protocol):
    """A turn is two decisions."""

    def take(self, view: View, rng: Rng) -> str:
        """Either "pile" or "played"."""

    def play(self, view: View, rng: Rng) -> str:
        """A snowflake from `view.hand`."""


class Random:
    """Makes any legal move, evenly.

    Each decision gets the seat's `view`, and an `rng` to make random choices with.

    >>> Random().play(View.imagine(hand="ADEG", wanted="ABC", next_wanted="DEF"), Rng(1)) in "ADEG"
    True
    """

    def take(self, view: View, rng: Rng) -> str:
        return rng.choice(legal_takes(view.played))

    def play(self, view: View, rng: Rng) -> str:
        return rng.choice(view.hand)


class Greedy:
    """Takes what it wants, and plays what it does not.

    Each decision gets the seat's `view`, and an `rng` to make random choices with.

    >>> Greedy().play(View.imagine(hand="ADEG", wanted="ABC", next_wanted="DEF"), Rng(1)) in "DEG"
    True
    """

    def take(self, view: View, rng: Rng) -> str:
        return "played" if view.played in view.wanted else "pile"

    def play(self, view: View, rng: Rng) -> str:
        return rng.choice(spare_cards(view))


class Blocker(Greedy):
    """Like Greedy, but tries not to feed the next player.

    >>> Blocker().play(View.imagine(hand="ADEG", wanted="ABC", next_wanted="DEF"), Rng(1))
    'G'
    """

    def play(self, view: View, rng: Rng) -> str:
        spare = spare_cards(view)
        return rng.choice([card for card in spare if card not in view.next_wanted] or spare)


def spare_cards(view: View) -> list[str]:
    """The unwanted cards in hand. With four instruction cards, all may be wanted: then any."""
    return [card for card in view.hand if card not in view.wanted] or list(view.hand)


BUILT_IN: dict[str, type[Strategy]] = {"random": Random, "greedy": Greedy, "blocker": Blocker}

# A seat is a built-in strategy's name, a strategy, or a strategy's class.
Seat = str | Strategy | type[Strategy]


class StrategyError(ValueError):
    """A strategy made an illegal move, or raised an exception.

    >>> from snapflake import snow
    >>> class Cheat(Greedy):
    ...     def play(self, view, rng):
    ...         return "Z"
    >>> try:
    ...     snow.play([Cheat, "greedy"], seed=1)
    ... except StrategyError as error:
    ...     print(str(error).splitlines()[0])
    Cheat.play gave 'Z'
    """


def strategy_for(seat: Seat) -> Strategy:
    """The strategy that sits in a seat."""
    if isinstance(seat, str):
        return BUILT_IN[one_of("A strategy's name", seat, list(BUILT_IN))]()
    strategy = seat() if isinstance(seat, type) else seat
    if not isinstance(strategy, Strategy):
        raise ValueError(
            f"A seat needs a name ({in_words(map(repr, BUILT_IN), 'or')}), or an object with "
            f"take(view, rng) and play(view, rng), not {seat!r}. To write only one of the two, "
            "start from a built-in strategy: class Mine(snow.Greedy)."
        )
    return strategy


def strategies_for(table: Iterable[Seat]) -> tuple[Strategy, ...]:
    """A strategy for each seat of the table."""
    if isinstance(table, str) or not isinstance(table, Iterable):
        raise ValueError(f'The table must be a list, such as ["greedy", "blocker"], not {table!r}.')
    return tuple(map(strategy_for, table))


def is_built_in(strategy: Strategy) -> bool:
    """A subclass is not, and nor is an object that was given a decision of its own."""
    return type(strategy) in BUILT_IN.values() and not {"take", "play"} & set(vars(strategy))


def name_of(strategy: Strategy) -> str:
    """A built-in strategy's name, or else its `name` attribute or the name of its class."""
    built_in = {kind: name for name, kind in BUILT_IN.items()}
    return built_in.get(type(strategy)) or str(getattr(strategy, "name", type(strategy).__name__))


def decide(strategy: Strategy, action: str, view: View, rng: Rng) -> str:
    """Ask a strategy to "take" or to "play", and hold it to the rules."""
    legal = legal_takes(view.played) if action == "take" else view.hand
    try:
        choice = getattr(strategy, action)(view, rng)
    except Exception as error:
        fault = f"raised {type(error).__name__}: {error}"
        raise _fault(strategy, action, fault, view, legal) from error
    if not isinstance(choice, str) or choice not in legal:
        hint = " (is a return missing?)" if choice is None else ""
        raise _fault(strategy, action, f"gave {choice!r}{hint}", view, legal)
    return choice


def _fault(
    strategy: Strategy, action: str, fault: str, view: View, legal: Iterable[str]
) -> StrategyError:
    moves = in_words(map(repr, dict.fromkeys(legal)), "or")
    return StrategyError(f"{name_of(strategy)}.{action} {fault}\n{view}\nLegal moves: {moves}.")
