"""The rules of Älska Snö, as functions from one position to the next.

Nothing here is random: the shuffled deck and the players' choices are handed in.
The numbers are those of the rules in the manual.
"""

from typing import NamedTuple

from snapflake._support.checks import one_of
from snapflake.snow.rules import HAND, Cards, Rules


class Player(NamedTuple):
    """One seat's cards."""

    wanted: Cards  # the instruction cards that are still open
    hand: Cards  # in alphabetical order
    laid: Cards = ()  # a snowflake for each pair


class Position(NamedTuple):
    """Where the cards lie, and whose turn it is."""

    players: tuple[Player, ...]
    pile: Cards  # the first card is on top
    played: str | None = None
    seat: int = 0


class Move(NamedTuple):
    """One thing that a player did."""

    seat: int
    action: str  # "take", "lay" or "play"
    card: str
    source: str | None = None  # of a take: "pile" or "played"
    drawn: Cards = ()  # after laying a pair


def deal(deck: Cards, players: int, rules: Rules) -> Position:
    """Rule 2: instruction cards and then hands go round one at a time from seat 0."""
    face_up, dealt = players * rules.instructions, players * (rules.instructions + HAND)
    seats = (
        Player(deck[seat:face_up:players], tuple(sorted(deck[face_up + seat : dealt : players])))
        for seat in range(players)
    )
    return Position(tuple(seats), deck[dealt:])


def next_action(position: Position) -> str | None:
    """Rules 4 to 8: "lay", "take" or "play", or None when the game is over."""
    if has_last_pair(position):
        return None
    if pair_to_lay(position):
        return "lay"
    if not position.pile:
        return None
    return "play" if len(position.players[position.seat].hand) > HAND else "take"


def has_last_pair(position: Position) -> bool:
    """Rule 7: has somebody met every instruction?"""
    return not all(player.wanted for player in position.players)


def pair_to_lay(position: Position) -> tuple[int, str] | None:
    """Rules 3 and 5: the first seat that holds a wanted pair, and the pair's snowflake."""
    for seat, player in enumerate(position.players):
        for flake in player.wanted:
            if player.hand.count(flake) >= 2:
                return seat, flake
    return None


def lay(position: Position) -> tuple[Position, Move]:
    """Rule 4: lay the pair and draw two cards, unless it was the pair that wins."""
    pair = pair_to_lay(position)
    if not pair:
        raise ValueError("Nobody holds a wanted pair, so there is nothing to lay.")
    seat, flake = pair
    wanted, hand, laid = position.players[seat]
    wanted = without(wanted, flake)
    drawn = position.pile[:2] if wanted else ()
    player = Player(wanted, tuple(sorted(without(hand, flake, flake) + drawn)), (*laid, flake))
    after = with_player(position, seat, player)._replace(pile=position.pile[len(drawn) :])
    return after, Move(seat, "lay", flake, drawn=drawn)


def take(position: Position, source: object) -> tuple[Position, Move]:
    """Rule 6: take the pile's top card or the played one. A card that is left is out."""
    source = one_of("The card to take", source, legal_takes(position.played))
    seat, (wanted, hand, laid) = position.seat, position.players[position.seat]
    if source == "played" and position.played:
        card, pile = position.played, position.pile
    else:
        card, pile = position.pile[0], position.pile[1:]
    after = with_player(position, seat, Player(wanted, tuple(sorted((*hand, card))), laid))
    return Position(after.players, pile, None, seat), Move(seat, "take", card, source)


def play_card(position: Position, card: object) -> tuple[Position, Move]:
    """Rule 6: play a card face up, and the turn passes to the left."""
    seat, (wanted, hand, laid) = position.seat, position.players[position.seat]
    card = one_of("The card to play", card, sorted(set(hand)))
    players = with_player(position, seat, Player(wanted, without(hand, card), laid)).players
    after = Position(players, position.pile, card, (seat + 1) % len(players))
    return after, Move(seat, "play", card)


def make_move(position: Position, choice: object = None) -> tuple[Position, Move]:
    """Do what the rules ask for next. Laying a pair needs no choice."""
    match next_action(position):
        case "lay":
            return lay(position)
        case "take":
            return take(position, choice)
        case "play":
            return play_card(position, choice)
    raise ValueError("The game is over, so no move is allowed.")


def legal_takes(played: str | None) -> tuple[str, ...]:
    """Rule 6: on the first turn there is only the pile."""
    return ("pile",) if played is None else ("pile", "played")


def winners(position: Position) -> tuple[int, ...]:
    """Rules 7 and 8: the seats with the most pairs, once the game is over."""
    if next_action(position):
        return ()
    to_go = [len(player.wanted) for player in position.players]  # an imagined view shows no pairs
    return tuple(seat for seat, count in enumerate(to_go) if count == min(to_go))


def without(cards: Cards, *gone: str) -> Cards:
    """The cards, less one copy of each that is gone, as far as they hold it."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def with_player(position: Position, seat: int, player: Player) -> Position:
    """The position, with one seat's cards replaced."""
    players, pile, played, turn_of = position
    return Position((*players[:seat], player, *players[seat + 1 :]), pile, played, turn_of)
