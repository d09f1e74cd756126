"""Älska Snö against the computer. `snow.live` plays the game; this shows it."""

import zlib
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from snapflake._support.checks import one_of, whole_number
from snapflake._support.wording import counted, in_words
from snapflake.chance.seeds import pick_seed
from snapflake.draw.snow_table import draw_snow_table
from snapflake.snow.game import MAX_TURNS, MOST_TURNS_ALLOWED, Game, deck_for
from snapflake.snow.live import YOU, TableGame
from snapflake.snow.rules import Rules
from snapflake.snow.strategies import BUILT_IN, Seat, Strategy, strategies_for
from snapflake.snow.view import View
from snapflake.widgets.core.actions import action
from snapflake.widgets.games.names import Names
from snapflake.widgets.games.table import Table
from snapflake.widgets.snow import scenes
from snapflake.widgets.snow.coach import feeding, with_hints
from snapflake.widgets.snow.kept_game import KeptGame
from snapflake.widgets.snow.outlook import snow_outlook
from snapflake.widgets.snow.review import SnowReview
from snapflake.widgets.snow.settings import LineUp, SnowSettings
from snapflake.widgets.snow.stepper import SnowStepper

NAMES = Names(you=YOU)
MOVES_LISTED = 12


class SnowTable(SnowSettings, Table):
    """Play Älska Snö as Player 1, against the computer.

    Args:
        opponents: A strategy or its name, or a list with one for each opponent.
        seed: Sets the shuffle. Left out, one is picked and shown.
        rules: The deck and the number of instruction cards.
        coach: Show the odds from your view.
        deck: A stacked deck, for the first game only.
        max_turns: After so many takes a game stops, unfinished.

    >>> table = SnowTable(["greedy", "blocker"], seed=1, coach=True)
    >>> table.do("take", "pile")
    >>> table.sentences()[0].startswith("You take")
    True
    """

    _people = 1
    shows_saved_work = True

    def __init__(
        self,
        opponents: Seat | Iterable[Seat] = "greedy",
        seed: int | None = None,
        *,
        rules: Rules | None = None,
        coach: bool = False,
        deck: Iterable[str] | None = None,
        max_turns: int = MAX_TURNS,
    ) -> None:
        self._coach = one_of("coach", coach, [True, False])
        self._max_turns = whole_number("max_turns", max_turns, 0, MOST_TURNS_ALLOWED)
        self._earlier_results: Counter[str | None] = Counter()
        table = [opponents] if isinstance(opponents, str | type | Strategy) else opponents
        self._line_up, self._seed = LineUp.of(table, rules), pick_seed(seed)
        self._live = self._dealt(self._seed, self._line_up, deck)
        # A game is kept only if it can be played again: not with a student's strategy or deck.
        self._can_keep = deck is None and len(self._line_up.offered) == len(BUILT_IN)
        arguments = repr((self._line_up, seed, max_turns)).encode()
        self._name, self._kept = f"snow-table {zlib.crc32(arguments):08x}", ""
        self._your_choices: list[str] = []
        super().__init__("Älska Snö table")

    @property
    def game(self) -> Game:
        """The game, once it is over. Until then it would give the hidden cards away."""
        return self._live.as_game()

    def review(self) -> SnowStepper:
        """A stepper for the game that has just ended, with your choices that mattered."""
        return SnowReview(self.game)

    # Dealing

    def deal(self, seed: int, line_up: LineUp | None = None) -> None:
        line_up = line_up or self._line_up
        live = self._dealt(seed, line_up)
        self._start_over(lambda: self._sit_at(live, line_up))

    def _dealt(self, seed: int, line_up: LineUp, stacked: Iterable[str] | None = None) -> TableGame:
        opponents, rules = strategies_for(line_up.table), line_up.rules
        return TableGame(opponents, rules, seed, deck_for(rules, seed, stacked), self._max_turns)

    def _sit_at(self, live: TableGame, line_up: LineUp) -> None:
        self._earlier_results = self._score()
        self._live, self._line_up, self._seed = live, line_up, live.seed
        self._your_choices = []

    def _is_in_play(self) -> bool:
        return bool(self._live.choices) and not self._live.is_over

    def _score(self) -> Counter[str | None]:
        return self._earlier_results + Counter([self._live.result])

    # Play

    @action
    def on_take(self, source: str) -> None:
        self._choose("take", source)

    @action
    def on_play(self, card: str) -> None:
        self._choose("play", card)

    @action
    def on_tick(self) -> None:
        self._live.move_on()

    @action
    def on_coach(self, is_on: bool) -> None:
        self._coach = is_on

    def _choose(self, action: str, choice: str) -> None:
        self._live.choose(action, choice)
        self._your_choices.append(choice)

    # Keeping the game through a reload

    def do(self, action: str, *values: Any) -> None:
        self._can_keep = False  # a program plays the game that it asked for, and leaves no trace
        super().do(action, *values)

    def saves_work(self) -> bool:
        return False  # none that another panel shows

    def depends_on(self) -> object:
        return self._live, len(self._live.moments)

    def catch_up(self) -> None:
        """Take up the game of whoever is here."""
        kept = self.host.work().draft(self._name) if self._can_keep else self._kept
        if kept != self._kept:
            self._kept, self._question = kept, None
            self.on_leave_review()
            self._resume(kept)

    def _resume(self, text: str) -> None:
        try:
            kept = KeptGame.from_text(text)
            rules = replace(self._line_up.rules, instructions=kept.instructions)
            line_up = self._line_up._replace(rules=rules, chosen=tuple(kept.opponents))
            kept.replay(live := self._dealt(kept.seed, line_up))
        except (ValueError, TypeError, LookupError):  # there is none, or it no longer fits
            self._sit_at(self._dealt(pick_seed(), self._line_up), self._line_up)
        else:
            self._sit_at(live, line_up)
            self._your_choices = kept.choices

    def keep(self) -> None:
        if not self._can_keep or not (work := self.host.work()).code:
            return
        chosen, instructions = list(self._line_up.chosen), self._line_up.rules.instructions
        game = KeptGame(self._seed, chosen, instructions, self._your_choices)
        self._kept = game.as_text() if game.choices and not self._live.is_over else ""
        with suppress(OSError):  # the game goes on, and is still in a download
            work.save_draft(self._name, self._kept)

    # Drawing

    def _sight(self) -> scenes.Sight:
        return scenes.visible(self._live.moment, YOU)

    def sentences(self) -> list[str]:
        said = scenes.sentences(self._sight(), NAMES)
        if self._live.is_over and not self._live.result:
            turns = counted(self._max_turns, "turn")
            said.append(f"The game stops here, unfinished after {turns}.")
        return said

    def announce(self) -> str:
        if not self._live.your_action:
            return super().announce()
        view = self._sight().view
        cards = f"You hold {in_words(view.hand)}, and want {in_words(view.wanted)}."
        return f"{super().announce()} {cards} {self._prompt(view)}"

    def _prompt(self, view: View) -> str:
        if self._live.your_action == "take":
            other = f", or take the played {view.played}" if view.played else ""
            return f"Your turn: take from the pile{other}."
        if self._live.your_action == "play":
            return "Now play a card from your hand."
        return "The game is over." if self._live.is_over else "Watch the table…"

    def _latest_moves(self) -> list[str]:
        """A sentence for each, the newest first."""
        sights = [scenes.visible(moment, YOU) for moment in self._live.moments[-MOVES_LISTED:]]
        return [scenes.sentences(sight, NAMES)[0] for sight in reversed(sights) if sight.move]

    def render(self) -> str:
        live, sight = self._live, self._sight()
        view, mats = sight.view, scenes.mats(sight, NAMES, live.names)
        if self._coach:
            mats[YOU] = with_hints(mats[YOU], view)
        return self._fill(
            "widgets/snow/templates/table.html",
            line_up=self._line_up,
            table=draw_snow_table(mats, view.pile_size, view.played, YOU, live.your_action),
            sentences=self.sentences(),
            is_highlight=bool(sight.winners or (sight.move and sight.move.action == "lay")),
            prompt=self._prompt(view),
            is_yours=bool(live.your_action),
            is_over=live.is_over,
            coach=self._coach,
            outlook=snow_outlook(view) if self._coach and not live.is_over else None,
            feeding=feeding(view, NAMES.of(YOU + 1)),
            moves=self._latest_moves(),
            score=self._score(),
        )
