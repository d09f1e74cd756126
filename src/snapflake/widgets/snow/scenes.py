"""A moment of Älska Snö in words and as a picture, for the stepper and the table.

`viewer` is the seat whose view is shown, or None when all hands are open. `visible` is the one
place where hidden cards are taken out; everything else here works from what it leaves.
"""

from collections.abc import Sequence
from typing import NamedTuple

from snapflake._support.wording import counted, in_words
from snapflake.draw.snow_table import Held, Instruction, Mat
from snapflake.snow.game import Moment
from snapflake.snow.position import Move, winners, without
from snapflake.snow.rules import HAND, Cards
from snapflake.snow.view import View
from snapflake.widgets.games.names import Names

HIDDEN = "?"
MOST_NAMED = 4  # of the players who share a win


class Sight(NamedTuple):
    """All that may be shown of a moment. A card that cannot be seen is HIDDEN."""

    view: View
    hands: tuple[Cards, ...]
    open_seats: Sequence[int]
    move: Move | None
    winners: tuple[int, ...]


def visible(moment: Moment, viewer: int | None) -> Sight:
    """The moment, less what the viewer cannot see."""
    players, move = moment.position.players, moment.move
    open_seats = range(len(players)) if viewer is None else [viewer]
    hands = tuple(
        player.hand if seat in open_seats else _face_down(player.hand, moment.memory.known[seat])
        for seat, player in enumerate(players)
    )
    if move and move.seat not in open_seats:
        card = HIDDEN if move.source == "pile" else move.card
        move = move._replace(card=card, drawn=(HIDDEN,) * len(move.drawn))
    return Sight(moment.view(viewer or 0), hands, open_seats, move, winners(moment.position))


def _face_down(hand: Cards, known: Cards) -> Cards:
    """Another player's hand: only the cards that they took face up are known."""
    return known + (HIDDEN,) * (len(hand) - len(known))


def mats(sight: Sight, names: Names, notes: Sequence[str]) -> list[Mat]:
    """Each seat's place at the table."""
    return [
        Mat(
            names.of(seat),
            "" if seat == names.you else note,
            _instructions(sight, seat),
            _hand(sight, seat),
            is_moving=sight.move is not None and sight.move.seat == seat,
            has_won=seat in sight.winners,
        )
        for seat, note in enumerate(notes)
    ]


def _instructions(sight: Sight, seat: int) -> list[Instruction]:
    """In alphabetical order, so that each card keeps its place when it is turned over."""
    move, laid = sight.move, sight.view.laid_by_seat[seat]
    cards = [Instruction(flake, "turned") for flake in laid]
    if move and (move.seat, move.action) == (seat, "lay"):
        cards[-1] = Instruction(move.card, "shown")
    cards += [Instruction(flake, "open") for flake in sight.view.wanted_by_seat[seat]]
    return sorted(cards, key=lambda card: card.letter)


def _hand(sight: Sight, seat: int) -> list[Held]:
    """The cards that have only just come in go last."""
    move, is_open = sight.move, seat in sight.open_seats
    new: Cards = ()
    if move and move.seat == seat:
        new = (move.card,) if move.action == "take" else move.drawn
    old = without(sight.hands[seat], *new)
    return [
        Held(
            None if card == HIDDEN else card,
            is_new=place >= len(old),
            is_wanted=card in sight.view.wanted_by_seat[seat],
            is_remembered=card != HIDDEN and not is_open,
        )
        for place, card in enumerate(old + new)
    ]


def sentences(sight: Sight, names: Names) -> list[str]:
    """What has just happened, and what follows from it."""
    move = sight.move
    if move is None and (sight.view.plays or sum(map(len, sight.hands)) % HAND):
        said = ["The game is played on from here.", "The unseen cards have been dealt at random."]
    elif move is None:
        said = [
            f"Everyone has {counted(sight.view.rules.instructions, 'instruction card')} face up "
            "and a hand of three.",
            "Each instruction card (yellow) asks for a pair of its snowflake.",
        ]
    else:
        said = {"take": _take, "lay": _lay, "play": _play}[move.action](sight, move, names)
    return said + _result(sight, names)


def _take(sight: Sight, move: Move, names: Names) -> list[str]:
    takes, plays = names.does(move.seat, "take"), sight.view.plays
    if move.source == "played":
        return [f"{takes} the played {move.card}.", _use(sight, move)]
    left = [f"The played {plays[-1].card} is out of the game."] if plays else []
    if move.card == HIDDEN:
        return [f"{takes} a card from the pile.", *left]
    return [f"{takes} {move.card} from the pile.", _use(sight, move), *left]


def _use(sight: Sight, move: Move) -> str:
    if move.card not in sight.view.wanted_by_seat[move.seat]:
        return "It is not wanted."
    if sight.hands[move.seat].count(move.card) > 1:
        return "It is wanted, and it makes a pair!"
    return "It is wanted: an instruction asks for it."


def _lay(sight: Sight, move: Move, names: Names) -> list[str]:
    laid, needed = len(sight.view.laid_by_seat[move.seat]), sight.view.rules.instructions
    said = [
        f"{names.does(move.seat, 'lay')} a pair of {move.card}, as an instruction asks.",
        f"That makes {laid} of {needed}.",
    ]
    if move.drawn:
        drawn = counted(len(move.drawn), "card") if HIDDEN in move.drawn else in_words(move.drawn)
        said.append(f"{names.does(move.seat, 'draw')} {drawn} from the pile.")
    return said


def _play(sight: Sight, move: Move, names: Names) -> list[str]:
    wanted = sight.view.wanted_by_seat
    after = (move.seat + 1) % len(wanted)
    kind = "a wanted" if move.card in wanted[move.seat] else "an unwanted"
    plays = f"{names.does(move.seat, 'play')} {kind} {move.card}."
    if move.card in wanted[after]:
        return [plays, f"{names.does(after, 'want')} it, and may take it."]
    return [plays, f"{names.does(after, 'have')} no use for it."]


def _result(sight: Sight, names: Names) -> list[str]:
    if not sight.winners:
        return []
    first, *others = sight.winners
    if not sight.view.wanted_by_seat[first]:
        return [f"{names.does(first, 'win')}!"]
    pairs = counted(len(sight.view.laid_by_seat[first]), "pair")
    if not others:
        return [f"The pile is empty. {names.does(first, 'win')}, with {pairs}."]
    who = f"{len(sight.winners)} players"
    if len(sight.winners) <= MOST_NAMED:
        who = in_words(map(names.of, sight.winners))
    return [f"The pile is empty. {who} share the win, with {pairs} each."]
