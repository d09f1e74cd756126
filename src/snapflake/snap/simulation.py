"""Simulate Irish Snap: straight deals, and whole games. NumPy and pandas load on first use."""

from __future__ import annotations

import io
from contextlib import redirect_stdout
from typing import TYPE_CHECKING, Any

from snapflake._support.checks import warn_of_slip, whole_number, yes_or_no
from snapflake.batches.rows import Model, game_in
from snapflake.batches.runs import (
    MAX_TRIALS,
    as_frame,
    collect,
    shown_seed,
    wants_bar,
)
from snapflake.snap.cards import new_deck
from snapflake.snap.faults import HouseRuleError, with_short_traceback
from snapflake.snap.game import MAX_TURNS, MOST_TURNS_ALLOWED, Game, deck_for, play_deck
from snapflake.snap.odds.decks import check_flips
from snapflake.snap.rules import Rules, check_rules
from snapflake.snap.run import BATCH, Run
from snapflake.snap.slaps import EvenSlaps, Slaps, TimedSlaps, check_slaps
from snapflake.snap.straight import StraightDeal
from snapflake.snap.trials import is_steady, warn_if_idle, why_endless

if TYPE_CHECKING:
    import pandas as pd

READABLE_COST, OWN_RULE_COST = 200, 20  # of a turn, in NumPy turns
FEWEST_WORTH = 2_000  # a NumPy turn of fewer games takes about as long as one of this many
FEWEST_TOGETHER = 20  # with a rule of your own, fewer games are faster one by one
TURNS_A_BATCH = 500_000  # with a rule of your own, so that the progress bar keeps moving
LONG_GAME = 10_000  # turns
MOST_ENDLESS_TURNS = 10_000_000  # in all the games of one run


def straight_deals(
    deals: int,
    seed: int | None = None,
    *,
    flips: int | None = None,
    ranks: int = 13,
    copies: int = 4,
    calls: bool = True,
    pairs: bool = True,
    progress: bool | None = None,
) -> pd.DataFrame:
    """Turn over shuffled decks, and count the snaps without stopping for any.

    Gives a row a deal: `cards`, `call_only`, `pair_only` and `both`.

    Args:
        deals: How many decks to turn over.
        seed: The same seed gives the same rows. Left alone, one is picked and shown.
        flips: Each deal stops after so many cards. Left alone, it is the whole deck.
        ranks: How many ranks the deck has.
        copies: The cards of each rank.
        calls: False is a variant with no call snap.
        pairs: False is a variant with no pair snap.
        progress: Whether to show a progress bar. Left alone, long runs do.

    >>> straight_deals(1_000, seed=1).shape
    (1000, 4)
    """
    from snapflake.batches.draws import SHUFFLED_TOGETHER, deck_batches
    from snapflake.snap.batch.deals import count_snaps

    deals = whole_number("deals", deals, 1, MAX_TRIALS)
    deal = StraightDeal.of(ranks, copies, calls, pairs)
    deck = new_deck(deal.ranks, deal.copies)
    flips, bar = check_flips(flips, len(deck)), wants_bar(progress, deals * len(deck) / 4)
    seed = shown_seed(seed)
    shuffles = deck_batches(deck, deals, seed, SHUFFLED_TOGETHER)
    counts = (count_snaps(decks[:flips], deal.ranks, calls, pairs) for decks in shuffles)
    model = f"Straight deal, {flips} of {len(deck)} cards{deal.variant}"
    return as_frame(collect(counts, deals, "deals", bar), seed=seed, model=model)


@with_short_traceback
def simulate(
    games: int,
    rules: Rules | None = None,
    seed: int | None = None,
    *,
    slaps: Slaps | None = None,
    max_turns: int = MAX_TURNS,
    progress: bool | None = None,
    first_snap: bool = False,
) -> pd.DataFrame:
    """Play many real games. `snap.summary` sums up the result.

    Gives a row a game: `turns`, `flips`, `call_only`, `pair_only`, `both`, `winner`, `loser`
    and `finished`. A house rule adds `house`, and `one_loser` adds `without_card`: the call snaps
    of players who had no card to lay. An interrupt keeps what is ready.

    Args:
        games: How many games to play.
        rules: Left alone, four players and the usual rules.
        seed: The same seed gives the same rows. Left alone, one is picked and shown.
        slaps: The model of who slaps last. Any but `EvenSlaps` and `TimedSlaps` is far slower.
        max_turns: A game that is still going after so many turns is left unfinished.
        progress: Whether to show a progress bar. Left alone, long runs do.
        first_snap: True adds `first_snap`: the turn of the first snap, or 0 if there was none.

    >>> simulate(3, seed=1)["turns"].tolist()
    [69, 55, 80]
    """
    games, rules = whole_number("games", games, 1, MAX_TRIALS), check_rules(rules)
    slaps = check_slaps(slaps, rules.players)
    first_snap = yes_or_no("first_snap", first_snap)
    max_turns = whole_number("max_turns", max_turns, 0, MOST_TURNS_ALLOWED)
    if rules.has_own_rule:
        length = _trial_length(games, rules, max_turns)
        batch = min(max(TURNS_A_BATCH // length, 200), 4_000)
        in_numpy, cost = games >= FEWEST_TOGETHER and is_steady(rules), OWN_RULE_COST
    else:
        length = min(max_turns, _rough_length(rules))
        batch = 2_000 if rules.cards > 200 or length > LONG_GAME else BATCH
        in_numpy, cost = True, 1
    in_numpy = in_numpy and type(slaps) in (EvenSlaps, TimedSlaps)
    work = max(games * cost, FEWEST_WORTH) if in_numpy else games * READABLE_COST
    bar, seed = wants_bar(progress, work * length), shown_seed(seed)
    run = Run(games, rules, slaps, seed, max_turns, batch if in_numpy else None, first_snap)
    columns = collect(run.batches(), games, "games", bar)
    if rules.house and not columns["house"].any():
        warn_if_idle(rules)
    model = Model.of(rules.title, games, run.again)
    about = {"players": rules.players, "ending": rules.ending, "model": model}
    about["can_be_drawn"] = rules.can_be_drawn
    return as_frame(columns, seats=("winner", "loser"), seed=seed, **about)


def _rough_length(rules: Rules) -> int:
    """A game's turns, closely enough to size a batch and to tell a long run from a short one."""
    if rules.ending == "first_out":
        return round(1.25 * rules.cards)
    return int(min(MOST_TURNS_ALLOWED, rules.cards**2 * 3 ** min(rules.players, 20) // 100))


def _trial_length(games: int, rules: Rules, max_turns: int) -> int:
    """Nobody knows how long a new rule's games last, so play one. Say so now if they do not end."""
    reason = why_endless(rules)
    if reason and games * max_turns > MOST_ENDLESS_TURNS:
        raise HouseRuleError(f"{reason} To watch such games all the same, set a low max_turns.")
    if reason:
        warn_of_slip(reason)
        return max(max_turns, 1)
    with redirect_stdout(io.StringIO()):  # a rule may print what it sees
        game = play_deck(deck_for(rules, 0), rules, 0, EvenSlaps(), min(max_turns, MAX_TURNS))
    if not game.finished and game.turns >= LONG_GAME:
        warn_of_slip(
            f"A trial game with the {rules.house} was still going after {game.turns:,} turns, so "
            "these games may not end, and the run may be very slow. Interrupt it, or lower "
            "max_turns."
        )
    return max(game.turns, 1)


def game_of(row: pd.Series[Any] | pd.DataFrame) -> Game:
    """The game behind one row of `simulate`. Finding it can take as long as the run did.

    Args:
        row: Such as `games.loc[17]`. It must still have the label that `simulate` gave it.

    >>> games = simulate(3, seed=1)
    >>> game_of(games.loc[games.turns.idxmax()]).turns
    80
    """
    return game_in(row, Game, "snap.simulate")
