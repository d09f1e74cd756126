"""A turn of Irish Snap in words and as a picture, for the stepper and the reflex table."""

from snapflake._support.wording import counted
from snapflake.draw.cards import card_name
from snapflake.draw.snap_table import Centre, Seat
from snapflake.snap.cards import rank_name
from snapflake.snap.game import Turn
from snapflake.snap.position import Position, is_drawn, loser, winner
from snapflake.snap.rules import Rules
from snapflake.widgets.games.names import Names

KIND_NAMES = {"call_only": "Call only", "pair_only": "Pair only", "both": "Both", "house": "House"}
SHOUTS = {
    "call_only": ("SNAP!", "matches the call"),
    "pair_only": ("SNAP!", "a pair"),
    "both": ("DOUBLE!", "call and pair"),
    "house": ("SNAP!", "house rule"),
}
FAULTS = {"missed": ("miss", "the snap"), "one_hand": ("slap", "a double with one hand")}
FULL_DECK = Rules().cards


def the_deal(rules: Rules, names: Names) -> list[str]:
    """How the game starts."""
    spare = spare_cards(rules)
    aside = f", with {spare} set aside unseen" if spare else ""
    return [
        f"{rules.cards_in_play} cards are dealt face down to {rules.players} players{aside}.",
        names.does(0, "start") + (", by calling “ace”." if is_calling(rules) else "."),
        the_warning(rules),
    ]


def is_calling(rules: Rules) -> bool:
    """With no call snap nobody calls, unless a house rule of their own might go by the call."""
    return rules.calls or rules.has_own_rule


def spare_cards(rules: Rules) -> int:
    """The cards that are set aside."""
    return rules.cards - rules.cards_in_play


def the_warning(rules: Rules) -> str:
    """What to know before starting, if anything."""
    if rules.can_be_drawn:
        return "It is a draw if every card ends up in the pile."
    if rules.ending == "one_loser" and rules.cards >= FULL_DECK:
        return "“One loser” can last over half an hour, and far longer with more players."
    return ""


def the_flip(turn: Turn, rules: Rules, names: Names) -> str:
    """What was called and laid."""
    if not is_calling(rules):
        if turn.card is None:
            return f"{names.does(turn.seat, 'have')} no card to lay."
        return f"{names.does(turn.seat, 'flip')} the {card_name(turn.card)}."
    calls = f"{names.does(turn.seat, 'call')} “{rank_name(turn.call)}”"
    if turn.card is None:
        return f"{calls} with no card to lay."
    return f"{calls} and {names.verb(turn.seat, 'flip')} the {card_name(turn.card)}."


def the_reason(turn: Turn, rules: Rules) -> str:
    """Why it is a snap, or why not."""
    if turn.card is None and not rules.calls:
        return ""
    if turn.card is None:
        top = f"the {rank_name(turn.pile[-1])} on top"
        return f"Snap: that names {top}." if turn.snap else f"No snap: that is not {top}."
    beneath = f"the {rank_name(turn.pile[-2])} beneath it" if len(turn.pile) > 1 else ""
    if not turn.snap:
        return _why_not(turn, rules, beneath)
    return {
        "call_only": "Snap: it matches the call.",
        "pair_only": f"Snap: it pairs with {beneath}.",
        "both": f"Double: it matches the call and {beneath}, so both hands slap.",
        "house": "Snap, by the house rule.",
    }[turn.snap]


def _why_not(turn: Turn, rules: Rules, beneath: str) -> str:
    """Only the snaps that this table plays are spoken of, unless the card looks like another."""
    if rules.calls and rules.pairs and beneath:
        return f"No snap: it matches neither the call nor {beneath}."
    if beneath and turn.card == turn.pile[-2]:
        return "No snap: in this variant a pair does not count."
    reasons = ["it does not match the call"] if rules.calls else []
    if rules.pairs:
        reasons.append(f"it does not match {beneath}" if beneath else "there is no card beneath it")
    return f"No snap: {', and '.join(reasons)}." if reasons else "No snap."


def the_pick_up(turn: Turn, names: Names, fault: str | None = None) -> str:
    """Who takes the pile, if anyone does. A `fault` stands in for being last to slap."""
    if not turn.pick_up:
        return ""
    seat = turn.pick_up.seat
    slaps = f"{names.does(seat, 'slap')} {'last' if turn.snap else 'by mistake'}"
    if fault:
        verb, what = FAULTS[fault]
        slaps = f"{names.does(seat, verb)} {what}"
    cards = counted(len(turn.pile), "card") + (", shuffled" if turn.pick_up.order else "")
    return f"{slaps} and {names.verb(seat, 'pick')} up {cards}."


def the_result(position: Position, rules: Rules, names: Names) -> str:
    """Who has won or lost, if anyone has."""
    won, lost = winner(position, rules), loser(position, rules)
    if won is not None:
        return f"{names.does(won, 'have')} no cards left, and {names.verb(won, 'win')}!"
    if lost is not None:
        return f"{names.does(lost, 'hold')} every card, and {names.verb(lost, 'lose')}."
    if is_drawn(position, rules):
        return "Every card is in the pile and nobody can play, so it is a draw."
    return ""


def seats_at(position: Position, turn: Turn | None, names: Names) -> list[Seat]:
    """Each seat's cards, with the caller marked."""
    caller = turn.seat if turn else None
    seats = [
        Seat(names.of(seat), len(hand), seat == caller) for seat, hand in enumerate(position.hands)
    ]
    if turn and turn.pick_up:  # the pile is still drawn in the middle, so it is not yet in the hand
        seat, pile = turn.pick_up.seat, len(turn.pile)
        seats[seat] = seats[seat]._replace(cards=seats[seat].cards - pile, badge=f"+{pile}")
    return seats


def with_result(seats: list[Seat], position: Position, rules: Rules) -> list[Seat]:
    """The seats, with the winner or the loser marked."""
    badges = {winner(position, rules): "Wins", loser(position, rules): "Loses"}
    return [seat._replace(badge=badges.get(n, seat.badge)) for n, seat in enumerate(seats)]


def centre_at(turn: Turn | None, rules: Rules, names: Names) -> Centre:
    """The pile as the players saw it, the call, and the snap if there was one."""
    if turn is None:
        return Centre()
    no_snap = ("Oops!", "no snap") if turn.pick_up else ("", "")
    shout, reason = SHOUTS[turn.snap] if turn.snap else no_snap
    caller = names.does(turn.seat, "call") + (", no card" if turn.card is None else "")
    return Centre(turn.pile, caller, turn.call if is_calling(rules) else None, shout, reason)
