"""Irish Snap a turn at a time, with the odds of the next card."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from snapflake._support.checks import whole_number
from snapflake._support.wording import counted
from snapflake.batches.rows import is_row
from snapflake.chance.seeds import pick_seed
from snapflake.draw.snap_table import check_seats, draw_snap_table
from snapflake.snap.cards import rank_name
from snapflake.snap.game import MAX_TURNS, Game, play
from snapflake.snap.position import Position
from snapflake.snap.rules import Rules, check_rules
from snapflake.snap.simulation import game_of
from snapflake.snap.slaps import Slaps
from snapflake.widgets.games.outlook import Count, Outlook, looking_back
from snapflake.widgets.games.stepper import Stepper
from snapflake.widgets.snap import scenes
from snapflake.widgets.snap.outlook import NO_ODDS, snap_outlook
from snapflake.widgets.snap.settings import SnapSettings
from snapflake.widgets.snap.story import Scene, SnapStory

if TYPE_CHECKING:
    import pandas as pd


class SnapStepper(SnapSettings, Stepper):
    """Step through a game of Irish Snap.

    Args:
        rules: The rules to play by, or a game to review: one that has been played, or a row of
            `snap.simulate`.
        seed: Sets the shuffle and who slaps last. Left out, one is picked and shown.
        turn: It opens just after this turn. 0 is the deal.
        slaps: The model of who slaps last.
        max_turns: After so many turns the game stops, unfinished.
        odds: False only counts the snaps, for a class that has still to work out their chances.

    >>> stepper = SnapStepper(Rules(players=6), seed=1, turn=20)
    >>> stepper.do("step")
    >>> stepper.turn
    21
    """

    _story: SnapStory
    _faults: Mapping[int, str | None] = {}  # by turn, where a person picked up for a miss

    def __init__(
        self,
        rules: Rules | Game | pd.Series[Any] | None = None,
        seed: int | None = None,
        *,
        turn: int = 0,
        slaps: Slaps | None = None,
        max_turns: int = MAX_TURNS,
        odds: bool = True,
    ) -> None:
        self._slaps, self._max_turns, self._shows_odds = slaps, max_turns, odds
        given: Any = game_of(rules) if is_row(rules) else rules
        if not isinstance(given, Game):
            self.deal(pick_seed(seed), check_rules(given))
        elif seed is None and slaps is None:
            self._is_review, self._row = True, given.row
            self._open(given)
        else:
            raise ValueError("A game that has been played takes no new seed or slaps.")
        self.on_go_to(whole_number("In this game, turn", turn, 0, self.game.turns))
        super().__init__("Irish Snap stepper")

    @property
    def game(self) -> Game:
        """The whole game that is being shown."""
        return self._story.game

    @property
    def turn(self) -> int:
        """The turns shown so far."""
        return self._step

    def deal(self, seed: int, rules: Rules | None = None) -> None:
        self._refuse_in_review()
        self._open(play(rules or self._rules, seed, slaps=self._slaps, max_turns=self._max_turns))

    def _open(self, game: Game) -> None:
        check_seats(game.rules.players)
        self._story, self._rules, self._seed = SnapStory(game), game.rules, game.seed
        self.on_go_to(0)

    def announce(self) -> str:
        return " ".join(self._sentences(self._story.scene(self._step)))

    def render(self) -> str:
        scene, rules, names = self._story.scene(self._step), self._rules, self._names
        position = scene.turn.after if scene.turn else self.game.start
        seats = scenes.with_result(scenes.seats_at(position, scene.turn, names), position, rules)
        centre = scenes.centre_at(scene.turn, rules, names)
        heading, outlook = self._outlook(scene, position)
        return self._fill(
            "widgets/snap/templates/stepper.html",
            rules=rules,
            house_menu=self._house_menu(),
            turn=self._step,
            turns=self.game.turns,
            table=draw_snap_table(seats, centre, scenes.spare_cards(rules)),
            sentences=self._sentences(scene),
            heading=heading,
            outlook=outlook,
            shows_odds=self._shows_odds,
            counts=self._counts(scene),
        )

    def _outlook(self, scene: Scene, position: Position) -> tuple[str, Outlook]:
        if self._step < self.game.turns or not self.game.finished:
            calls = f"{self._names.does(position.seat, 'call')} “{rank_name(position.call)}”"
            who = calls if scenes.is_calling(self._rules) else self._names.of(position.seat)
            return f"Next: {who}", snap_outlook(scene.onlooker)
        if not scene.onlooker.has_odds:
            return "The game is over", NO_ODDS
        _, seen, expected = _all_snaps(scene)
        return "The game is over", looking_back("Snaps", seen, expected, self._step, "turn")

    def _counts(self, scene: Scene) -> list[Count]:
        """Under a house rule that has no exact odds, only the usual snaps can be expected."""
        has_odds = scene.onlooker.has_odds
        counts = [
            Count(scenes.KIND_NAMES[kind], scene.seen[kind], scene.expected[kind])
            for kind in (self._rules if has_odds else self._rules.usual).possible_snaps
        ]
        return [*counts, _all_snaps(scene)] if has_odds else counts

    def _sentences(self, scene: Scene) -> list[str]:
        turn, names = scene.turn, self._names
        if turn:
            said = [
                scenes.the_flip(turn, self._rules, names),
                scenes.the_reason(turn, self._rules),
                scenes.the_pick_up(turn, names, self._faults.get(turn.number)),
                scenes.the_result(turn.after, self._rules, names),
            ]
        else:
            said = scenes.the_deal(self._rules, names)
        if self._step == self.game.turns and not self.game.finished:
            said.append(f"The game stops here, unfinished after {counted(self._step, 'turn')}.")
        return [sentence for sentence in said if sentence]


def _all_snaps(scene: Scene) -> Count:
    return Count("All", sum(scene.seen.values()), sum(scene.expected.values(), Fraction(0)))
