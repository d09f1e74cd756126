"""Cards for Irish Snap. Ranks count from 1, the ace."""

from collections import Counter
from collections.abc import Iterable

from snapflake._support.checks import whole_number

MAX_RANKS = 100
MAX_CARDS = 1_000
SUIT_SIGNS = "♠♥♣♦"
SUITS = len(SUIT_SIGNS)
LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905

Cards = tuple[int, ...]


class Card(int):
    """A rank that remembers its suit: 0 spades, 1 hearts, 2 clubs or 3 diamonds.

    It equals its rank as a number, so only a drawing or a house rule can tell the suits apart.
    """

    suit: int

    def __new__(cls, rank: int, suit: int = 0) -> "Card":
        card = super().__new__(cls, rank)
        card.suit = suit
        return card


def suit_of(card: int) -> int:
    """A card's suit. A plain number counts as a spade."""
    return card.suit if isinstance(card, Card) else 0


def face(card: int) -> tuple[int, int]:
    """The rank and the suit, which together tell one card from another."""
    return card, suit_of(card)


def without(cards: Cards, card: int) -> Cards:
    """The cards, less the first one of this rank and suit."""
    place = cards.index(card)
    while suit_of(cards[place]) != suit_of(card):
        place = cards.index(card, place + 1)
    return cards[:place] + cards[place + 1 :]


def check_deck_size(ranks: int, copies: int) -> tuple[int, int]:
    """The ranks and copies as ints, if they make a deck that we can play with."""
    ranks = whole_number("ranks", ranks, 2, MAX_RANKS)
    return ranks, whole_number(f"With {ranks} ranks, copies", copies, 1, MAX_CARDS // ranks)


def new_deck(ranks: int = 13, copies: int = 4) -> Cards:
    """An unshuffled deck."""
    return tuple(Card(rank, copy % SUITS) for copy in range(copies) for rank in range(1, ranks + 1))


def stacked_deck(cards: str | Iterable[int | str], ranks: int, copies: int) -> Cards:
    """A whole deck in a chosen order, top card first, such as "A 2 2 A" or [1, 2, 2, 1].

    Each rank's cards take the suits in turn, but a game's own `deck` keeps the suits that it has.
    """
    listed = cards.replace(",", " ").split() if isinstance(cards, str) else list(cards)
    dealt = tuple(card for card in listed if isinstance(card, Card))
    is_whole_deck = Counter(map(face, dealt)) == Counter(map(face, new_deck(ranks, copies)))
    if is_whole_deck and len(dealt) == len(listed):
        return dealt
    seen: Counter[int] = Counter()
    deck = []
    for rank in (read_rank(card, ranks) for card in listed):
        deck.append(Card(rank, seen[rank] % SUITS))
        seen[rank] += 1
    for rank in range(1, ranks + 1):
        if seen[rank] != copies:
            raise ValueError(
                f"A stacked deck needs {copies} of each of the {ranks} ranks, but this one has "
                f"{seen[rank]} of rank {rank_letter(rank)}. Rules(ranks=..., copies=...) sets "
                "another deck."
            )
    return tuple(deck)


def read_rank(card: int | str, ranks: int) -> int:
    """A rank from its number or its letter."""
    if isinstance(card, str):
        by_letter = {letter: rank for rank, letter in LETTERS.items() if rank <= ranks}
        card = int(card) if card.isdecimal() else by_letter.get(card.upper(), card)
    return whole_number("A card (or its letter: A, J, Q, K)", card, 1, ranks)


def rank_letter(rank: int) -> str:
    """What a card has in its corner."""
    return LETTERS.get(rank, str(int(rank)))


def rank_name(rank: int) -> str:
    """What a player calls."""
    return NAMES[rank - 1] if rank <= len(NAMES) else str(int(rank))
