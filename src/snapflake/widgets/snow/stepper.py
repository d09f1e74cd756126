"""Älska Snö a move at a time, with the odds of the next card."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from snapflake._support.checks import whole_number
from snapflake._support.wording import counted
from snapflake.batches.rows import is_row
from snapflake.chance.seeds import pick_seed
from snapflake.draw.snow_table import draw_snow_table
from snapflake.snow.game import MAX_TURNS, Game, play
from snapflake.snow.rules import Rules
from snapflake.snow.simulation import game_of
from snapflake.snow.strategies import Seat
from snapflake.widgets.core.actions import action
from snapflake.widgets.games.outlook import Outlook, looking_back
from snapflake.widgets.games.stepper import Stepper
from snapflake.widgets.snow import scenes
from snapflake.widgets.snow.outlook import snow_outlook
from snapflake.widgets.snow.settings import LineUp, SnowSettings
from snapflake.widgets.snow.story import SnowStory

if TYPE_CHECKING:
    import pandas as pd


class SnowStepper(SnowSettings, Stepper):
    """Step through a game of Älska Snö.

    Args:
        table: A strategy or its name for each seat, or a game to review: one that has been played,
            or a row of `snow.simulate`.
        seed: Sets the shuffle. Left out, one is picked and shown.
        rules: The deck and the number of instruction cards.
        turn: It opens in this turn, at its pair if it has one. 0 is the deal.
        seat: Show only what this seat can see. Seats count from 0.
        max_turns: After so many takes the game stops, unfinished.

    >>> stepper = SnowStepper(["blocker", "greedy"], seed=1, seat=0)
    >>> stepper.do("step")
    >>> stepper.turn
    1
    """

    _story: SnowStory
    _template = "widgets/snow/templates/stepper.html"
    _viewer: int | None = None

    def __init__(
        self,
        table: Iterable[Seat] | Game | pd.Series[Any] = ("greedy", "greedy"),
        seed: int | None = None,
        *,
        rules: Rules | None = None,
        turn: int = 0,
        seat: int | None = None,
        max_turns: int = MAX_TURNS,
    ) -> None:
        self._max_turns = max_turns
        if is_row(table):
            table = game_of(table)
        if not isinstance(table, Game):
            self.deal(pick_seed(seed), LineUp.of(table, rules))
        elif seed is None and rules is None:
            self._is_review, self._story, self._seed = True, SnowStory(table), table.seed
            self._row = table.row
            self._line_up = LineUp(table.rules, (), ())  # a game keeps only its players' names
        else:
            raise ValueError("A game that has been played takes no new seed or rules.")
        if seat is not None:
            self._viewer = whole_number("seat", seat, 0, len(self.game.names) - 1)
        turn = whole_number("In this game, turn", turn, 0, self.game.turns)
        self.on_go_to(self._story.step_of(turn))
        super().__init__("Älska Snö stepper")

    @property
    def game(self) -> Game:
        """The whole game that is being shown."""
        return self._story.game

    @property
    def turn(self) -> int:
        """The turn that is being shown."""
        return self._story.moments[self._step].turns

    def deal(self, seed: int, line_up: LineUp | None = None) -> None:
        self._refuse_in_review()
        line_up = line_up or self._line_up
        game = play(line_up.table, seed, rules=line_up.rules, max_turns=self._max_turns)
        self._story, self._line_up, self._seed = SnowStory(game), line_up, seed
        if self._viewer is not None and self._viewer >= len(game.names):
            self._viewer = 0
        self.on_go_to(0)

    @action
    def on_view(self, seat: str) -> None:
        """Show one seat's view, or "all" hands."""
        last_seat = len(self.game.names) - 1
        self._viewer = None if seat == "all" else whole_number("seat", int(seat), 0, last_seat)

    def announce(self) -> str:
        return " ".join(self._sentences())

    def render(self) -> str:
        return self._fill(self._template, **self._details())

    def _details(self) -> dict[str, object]:
        story, viewer, game = self._story, self._viewer, self.game
        sight = scenes.visible(story.moments[self._step], viewer)
        heading, outlook = self._outlook()
        mats = scenes.mats(sight, self._names, game.names)
        return {
            "line_up": self._line_up,
            "players": len(game.names),
            "viewer": viewer,
            "turn": self.turn,
            "turns": game.turns,
            "table": draw_snow_table(mats, sight.view.pile_size, sight.view.played),
            "sentences": self._sentences(),
            "heading": heading,
            "outlook": outlook,
            "counts": story.counts(self._step, viewer),
        }

    def _outlook(self) -> tuple[str, Outlook]:
        story, step = self._story, self._step
        if step == story.last and self.game.finished:
            pairs, singles, others = story.counts(step, self._viewer)
            seen, expected = pairs.seen + singles.seen, pairs.expected + singles.expected
            outlook = looking_back("Wanted", seen, expected, seen + others.seen, "pile take")
            return "The game is over", outlook
        seat = story.next_to_take(step) if self._viewer is None else self._viewer
        view = story.moments[step].view(seat)
        return f"Next card, for {self._names.within(seat)}", snow_outlook(view)

    def _sentences(self) -> list[str]:
        sight = scenes.visible(self._story.moments[self._step], self._viewer)
        said = scenes.sentences(sight, self._names)
        if self._step == self._story.last and not self.game.finished:
            said.append(f"The game stops here, unfinished after {counted(self.turn, 'turn')}.")
        return said
