"""Play on from a view: guess the cards that it has not seen, and see how the game ends.

The other players keep the cards that they were seen to take. None holds a wanted pair, or held one
before their last throw, since they would have laid it. All such deals are equally likely. A view
from the middle of another player's turn is refused.
"""

from collections.abc import Iterable

from snapflake._support.checks import one_of, whole_number
from snapflake.chance.seeds import StableRandom, pick_seed, seeded
from snapflake.snow import quick
from snapflake.snow.game import MAX_TURNS, MOST_TURNS_ALLOWED, Game, Moment
from snapflake.snow.position import Player, Position, legal_takes
from snapflake.snow.rules import HAND, Cards
from snapflake.snow.strategies import Seat, name_of, strategies_for
from snapflake.snow.view import Memory, Play, View, check_view

MOST_DEALS = 20_000


def play_on(
    view: View,
    table: Iterable[Seat],
    seed: int | None = None,
    *,
    choice: str | None = None,
    max_turns: int = MAX_TURNS,
) -> Game:
    """Deal the unseen cards at random, in a way that fits the view, and play to the end.

    The others keep the cards that they were seen to take, and hold no pair that they would have
    laid. Every such deal is as likely as the next. The `Game` replays from its `start`.

    Args:
        view: What one seat can see, in its own turn or between two turns.
        table: For each seat "random", "greedy", "blocker", or a strategy of your own.
        seed: The same seed gives the same deal, whatever the choice. Left alone, one is picked.
        choice: The view's own next move, in place of its strategy's: "pile", "played" or a card.
        max_turns: A game that is still going after so many turns in all is left unfinished.

    >>> view = View.imagine(hand="ADEG", wanted="ABC", next_wanted="DEF")
    >>> game = play_on(view, ["blocker", "blocker"], seed=1, choice="G")
    >>> game.choices[0], game.finished
    ('G', True)
    """
    view, strategies, seed = check_view(view), strategies_for(table), pick_seed(seed)
    players = len(view.wanted_by_seat)
    if len(strategies) != players:
        raise ValueError(f"This view has {players} players, but the table has {len(strategies)}.")
    max_turns = whole_number("max_turns", max_turns, 0, MOST_TURNS_ALLOWED)
    deck, start = _deal(view, seeded(seed, "unseen"))
    first = () if choice is None else (choice,)
    moment = start if choice is None else _after(start, view.seat, choice)
    choices, end = quick.play_from(moment, strategies, seed, max_turns)
    return Game(tuple(map(name_of, strategies)), seed, deck, first + choices, end, start=start)


def _after(start: Moment, seat: int, choice: str) -> Moment:
    """The moment after the seat's own choice. Any pair that it holds is laid first."""
    *_, ready = start.through(())
    if ready.position.seat != seat or not ready.action:
        raise ValueError(f"Seat {seat} has no choice to make: it is not their turn.")
    hand, played = ready.position.players[seat].hand, ready.position.played
    one_of("choice", choice, legal_takes(played) if ready.action == "take" else sorted(set(hand)))
    return ready.after(choice)


def _deal(view: View, rng: StableRandom) -> tuple[Cards, Moment]:
    """The unseen cards in the order in which they are dealt, and the moment that they make."""
    if not (view.pile_size and all(view.wanted_by_seat)):
        raise ValueError("The game is over, so there is nothing to play on from.")
    players, plays = len(view.wanted_by_seat), _in_order(view.plays)
    others = [seat for seat in range(players) if seat != view.seat]
    unseen = list(view.unseen.elements())
    hidden = sum(HAND - len(view.known_by_seat[seat]) for seat in others)
    if hidden + view.pile_size != len(unseen):
        raise ValueError(
            "Another player has taken a card and not yet played one. Use a view from your own "
            "turn, or from between two turns."
        )
    thrown = {play.seat: play.card for play in plays[-players:]}
    for _ in range(MOST_DEALS):  # deal again until it fits, which keeps the fitting deals even
        deck = rng.shuffled(unseen)
        hands = _hands(view, deck)
        if not any(_shows(view.wanted_by_seat[n], hands[n], thrown.get(n)) for n in others):
            break
    else:
        raise ValueError(
            f"None of {MOST_DEALS:,} deals fitted this view: in each, another player held a pair "
            "that they would have laid."
        )
    seats = tuple(map(Player, view.wanted_by_seat, hands, view.laid_by_seat))
    position = Position(seats, deck[hidden:], view.played, len(plays) % players)
    turns = len(plays) + len(view.hand) - HAND
    return deck, Moment(view.rules, position, Memory(view.known_by_seat, view.plays), turns)


def _in_order(plays: tuple[Play, ...]) -> tuple[Play, ...]:
    """The turns so far. Seat 0 starts a real game; an imagined view lists cards but no turns."""
    return plays if plays and plays[0].seat == 0 else ()


def _hands(view: View, deck: Cards) -> list[Cards]:
    """Fill each of the other hands from the top of the deck."""
    hands, dealt = [], 0
    for seat, known in enumerate(view.known_by_seat):
        if seat == view.seat:
            hands.append(view.hand)
        else:
            hidden = deck[dealt : dealt + HAND - len(known)]
            hands.append(tuple(sorted(known + hidden)))
            dealt += len(hidden)
    return hands


def _shows(wanted: Cards, hand: Cards, thrown: str | None) -> bool:
    """Would this hand have laid a pair, before it threw its last card?"""
    held = (*hand, thrown)
    return any(held.count(flake) >= 2 for flake in wanted)
