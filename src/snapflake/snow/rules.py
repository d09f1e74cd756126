"""The settings and the deck of a game of Älska Snö."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from snapflake._support.checks import whole_number
from snapflake.chance.weights import is_counted, warn_of_dropped_repeats

HAND = 3
MAX_PLAYERS = 16
MAX_COPIES = 100
MAX_INSTRUCTIONS = 10

Cards = tuple[str, ...]


@dataclass(frozen=True)
class Rules:
    """The deck, and how many instruction cards each player must meet to win.

    Args:
        flakes: How many different snowflakes the deck has.
        copies: The cards of each snowflake.
        instructions: How many instruction cards a player gets.

    >>> Rules(flakes=4, copies=6).cards
    24
    """

    flakes: int = 10
    copies: int = 10
    instructions: int = 3

    def __post_init__(self) -> None:
        vars(self).update(  # the way into a frozen dataclass
            flakes=whole_number("flakes", self.flakes, 1, len(ascii_uppercase)),
            copies=whole_number("copies", self.copies, 1, MAX_COPIES),
            instructions=whole_number("instructions", self.instructions, 1, MAX_INSTRUCTIONS),
        )

    @property
    def letters(self) -> Cards:
        """The snowflakes, from A on."""
        return tuple(ascii_uppercase[: self.flakes])

    @property
    def cards(self) -> int:
        """The size of the deck."""
        return self.flakes * self.copies

    def new_deck(self) -> Cards:
        """An unshuffled deck.

        >>> Rules(flakes=2, copies=2).new_deck()
        ('A', 'B', 'A', 'B')
        """
        return self.letters * self.copies

    def check_players(self, players: int) -> int:
        """The number of players, if the cards reach.

        Args:
            players: How many want to play.

        >>> Rules().check_players(16)
        16
        """
        players = whole_number("The number of players", players, 2, MAX_PLAYERS)
        needed = players * (self.instructions + HAND)
        if needed > self.cards:
            raise ValueError(f"{players} players need {needed} cards; the deck has {self.cards}.")
        return players

    def read_cards(self, cards: Iterable[str]) -> Cards:
        """Cards from their letters, such as "AAB" or "a a b", if the deck has that many.

        Args:
            cards: The letters, in a string or a list.

        >>> Rules().read_cards("a a b")
        ('A', 'A', 'B')
        """
        if not isinstance(cards, Iterable) or is_counted(cards):
            raise ValueError(f'Give cards as their letters, such as "AAB", not {cards!r}.')
        if isinstance(cards, set | frozenset):
            warn_of_dropped_repeats("snowflake")
        read = tuple(str(card).upper() for card in cards if str(card).strip(", \n"))
        for flake, count in Counter(read).items():
            if flake not in self.letters:
                raise ValueError(f"The snowflakes are A to {self.letters[-1]}, not {flake!r}.")
            if count > self.copies:
                raise ValueError(f"The deck has {self.copies} copies of {flake}, not {count}.")
        return read

    def stacked_deck(self, top: Iterable[str]) -> Cards:
        """A whole deck in a chosen order, top card first.

        Args:
            top: Every card's letter.

        >>> Rules(flakes=2, copies=2).stacked_deck("ABBA")
        ('A', 'B', 'B', 'A')
        """
        deck = self.read_cards(top)
        if len(deck) != self.cards:
            raise ValueError(
                f"A stacked deck needs all {self.cards} cards, but this one has {len(deck)}. "
                "Rules(flakes=..., copies=...) sets another deck."
            )
        return deck


def check_rules(rules: Rules | None) -> Rules:
    """The rules given, or the usual ones."""
    if rules is not None and not isinstance(rules, Rules):
        raise ValueError(f"rules must look like snow.Rules(flakes=10), not {rules!r}.")
    return rules or Rules()
