"""Irish Snap in real time. The browser draws and times (assets/reflex.js); Python judges."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from typing import TYPE_CHECKING, Any

from snapflake._support.checks import one_of, whole_number
from snapflake.chance.seeds import pick_seed
from snapflake.snap.game import Game, deck_for
from snapflake.snap.live import Race, ReflexGame, Setup
from snapflake.snap.rules import Rules, check_rules
from snapflake.snap.slaps import Reflex, TimedSlaps
from snapflake.widgets.core.actions import action
from snapflake.widgets.games.names import Names
from snapflake.widgets.games.table import Table
from snapflake.widgets.snap import reflex_scenes, scenes
from snapflake.widgets.snap import reflex_settings as settings
from snapflake.widgets.snap.reflex_chances import Chances, chances
from snapflake.widgets.snap.reflex_times import Stopwatch
from snapflake.widgets.snap.review import ReflexReview
from snapflake.widgets.snap.settings import SnapSettings
from snapflake.widgets.snap.stepper import SnapStepper

if TYPE_CHECKING:
    import pandas as pd

    from snapflake.chance.plots import Chart

WAITS_MS = {"countdown": 1_200, "result": 2_400}
TABS = {"table": "Your table", "race": "Latest snap", "chances": "Would I win?"}
UNDER_WAY = ("countdown", "card", "result")


class ReflexTable(SnapSettings, Table):
    """Play Irish Snap against the clock, alone or with a friend at the same keyboard.

    Args:
        rules: The number of players, the ending, any house rule and so on.
        seed: Sets the shuffle and the computers' times. Left out, one is picked and shown.
        people: 1 or 2. They take the first seats, and computers take the rest.
        reflexes: The computers' median reaction time in milliseconds, a `snap.Reflex`, or a list
            with one for each computer.
        pace_ms: How long each card shows. None is untimed.
        false_slaps: Does a slap with no snap pick up the pile?
        deck: A stacked deck, for the first game only.

    >>> table = ReflexTable(Rules(players=3), reflexes=650)
    >>> table.has_times
    False
    """

    scripts = ("snap/assets/reflex.js",)
    reports = ("slap", "time_up", "pause", "covered")
    _tabs = TABS
    _phase: str  # ready, countdown, card, result, paused or over
    _chances: Chances | None = None

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        *,
        people: int = 1,
        reflexes: Reflex | float | Iterable[settings.OneReflex] = 850,
        pace_ms: int | None = 1500,
        false_slaps: bool = True,
        deck: str | Iterable[int | str] | None = None,
    ) -> None:
        setup = settings.check_setup(check_rules(rules), people, reflexes, pace_ms, false_slaps)
        self._stopwatch = Stopwatch()
        self._cards_shown = 0  # numbers each showing, so that a late slap cannot hit the next
        seed = pick_seed(seed)
        self._sit_at(ReflexGame(setup, seed, deck_for(setup.rules, seed, deck)))
        super().__init__("Irish Snap reflex table")

    @property
    def game(self) -> Game:
        """This game, as far as it has been played."""
        return self._live.as_game()

    def review(self) -> SnapStepper:
        """A stepper for this game, as far as it has been played."""
        return ReflexReview(self._live, self._names)

    @property
    def has_times(self) -> bool:
        """Has a timed game got as far as a snap? `plot` and `slaps` need one."""
        return self._stopwatch.snaps_timed() > 0

    def times(self) -> pd.DataFrame:
        """A row for each hand that a snap needed, and each false slap, in all games so far.

        The columns are seed, turn, seat, snap, hand, time_ms and picked_up. A hand that never
        landed has no time, and a false slap has snap == "no_snap".
        """
        return self._stopwatch.table()

    def plot(self) -> Chart:
        """Each person's reaction times, beside the computers' on the same snaps."""
        return self._stopwatch.plot()

    def slaps(self, seat: int = 0) -> TimedSlaps:
        """This table as a slap model for `snap.simulate`, turned so that Player 1 is in `seat`."""
        setup = self._live.setup
        seat = whole_number("seat", seat, 0, setup.rules.players - 1)
        people = map(self._stopwatch.hand_times, range(setup.people))
        table: list[Any] = [*people, *setup.reflexes]
        return TimedSlaps(table[-seat:] + table[:-seat])

    # Settings that need a new deal

    def deal(self, seed: int, rules: Rules | None = None) -> None:
        setup = self._live.setup
        self._deal_for(settings.reseated(setup, rules or setup.rules, setup.people), seed)

    @action
    def on_people(self, people: int) -> None:
        self._deal_for(settings.reseated(self._live.setup, self._rules, people), self._seed)

    def _deal_for(self, setup: Setup, seed: int) -> None:
        live = ReflexGame(setup, seed, deck_for(setup.rules, seed))
        self.on_pause()
        self._start_over(lambda: self._sit_at(live))

    def _sit_at(self, live: ReflexGame) -> None:
        self._live, self._rules, self._seed = live, live.setup.rules, live.seed
        self._phase, self._tab = "ready", "table"
        self._names = Names(you=0 if live.setup.people == 1 else None)
        self._race: Race | None = None  # the card that is not yet settled
        self._finishers: list[reflex_scenes.Finisher] = []

    def _is_in_play(self) -> bool:
        return bool(self._race or self._live.turns) and not self._live.is_over

    # Settings that hold from the next card on

    @action
    def on_level(self, median_ms: int) -> None:
        self._adjust(reflexes=(Reflex(median_ms),) * len(self._live.setup.reflexes))

    @action
    def on_card_pace(self, pace_ms: str) -> None:
        pace = one_of("The pace", pace_ms, [*map(str, settings.PACES), "untimed"])
        self._adjust(pace_ms=None if pace == "untimed" else int(pace))

    @action
    def on_false_slaps(self, is_on: bool) -> None:
        self._adjust(false_slaps=is_on)

    def _adjust(self, **changes: Any) -> None:
        self._live.setup = self._live.setup._replace(**changes)
        if self._is_timed():
            self.on_pause()

    # Beside the table

    @action
    def on_tab(self, tab: str) -> None:
        if tab == "chances":
            self._chances = self._simulated_chances()
        super().on_tab(tab)
        if tab != "race" and self._is_timed():
            self.on_pause()

    def _simulated_chances(self) -> Chances | None:
        people = self._live.setup.people
        snaps = min(map(self._stopwatch.snaps_timed, range(people)))
        if not snaps:
            return None
        seatings = [self.slaps(seat) for seat in range(self._rules.players)]
        return chances(self._rules, seatings, people, self._seed, snaps)

    # Play

    def _is_timed(self) -> bool:
        """A card that has been flipped keeps the pace that it had."""
        return (self._race or self._live).setup.pace_ms is not None

    @action
    def on_start(self) -> None:
        """Start, carry on after a pause, or play again."""
        if self._phase == "over":
            self.on_new_game()
        if self._phase in ("ready", "paused"):
            self._phase, self._tab = "countdown", "race"
            if not self._is_timed():
                self.on_flip()

    @action
    def on_pause(self) -> None:
        if self._phase in UNDER_WAY:
            self._phase = "paused"
            if self._race:
                self._race.cover(after_ms=0)  # until the browser says how long it was

    @action
    def on_covered(self, card: int, after_ms: float) -> None:
        """A pause hid this card so long after it was painted."""
        if self._race and card == self._cards_shown:
            self._race.cover(after_ms)

    @action
    def on_flip(self) -> None:
        """Show the next card, or the one that a pause covered."""
        if self._phase in ("countdown", "result"):
            self._race = self._race or self._live.flip()
            self._phase = "card"
            self._cards_shown += 1

    @action
    def on_slap(self, card: int, seat: int, hand: str, time_ms: float) -> None:
        """A hand landed so long after this card was painted."""
        race = self._race_for(card)
        if race:
            seat = whole_number("seat", seat, 0, race.setup.people - 1)
            race.slap(seat, one_of("hand", hand, ["left", "right"]), time_ms)
            if race.is_decided:
                self._settle(race)

    @action
    def on_time_up(self, card: int) -> None:
        race = self._race_for(card)
        if race:
            self._settle(race)

    def _race_for(self, card: int) -> Race | None:
        return self._race if (self._phase, card) == ("card", self._cards_shown) else None

    def _settle(self, race: Race) -> None:
        turn, self._race = self._live.settle(race), None
        self._phase = "over" if self._live.is_over else "result"
        if race.is_measured:
            self._stopwatch.record(self._seed, race, turn)
        if turn.snap:
            finishers = reflex_scenes.finishers(race, turn, self._names)
            self._finishers = finishers if race.is_measured else []
        if not turn.pick_up:
            self.on_flip()

    # Drawing

    def sentences(self) -> list[str]:
        if self._phase in reflex_scenes.COVERS:
            return reflex_scenes.advice(self._phase, self._live.setup)
        if self._race:
            return [scenes.the_flip(self._race.turn, self._rules, self._names)]
        return reflex_scenes.verdict(self._live, self._names)

    def render(self) -> str:
        race, phase, setup = self._race, self._phase, self._live.setup
        return self._fill(
            "widgets/snap/templates/reflex_table.html",
            setup=setup,
            phase=phase,
            is_racing=self._is_timed() and phase in UNDER_WAY,
            card=self._cards_shown,
            limit=race.limit_ms if race and race.limit_ms < inf else "",
            down=race.slaps if race else {},
            wait=WAITS_MS.get(phase) if self._is_timed() else None,
            table=reflex_scenes.picture(self._live, race, phase, self._names),
            sentences=self.sentences(),
            is_highlight=phase in ("result", "over"),
            names=self._names,
            keys=settings.KEYS[setup.people],
            house_menu=self._house_menu(),
            levels=settings.LEVELS,
            level=settings.level_of(setup),
            card_paces=settings.PACES,
            finishers=self._finishers,
            chances=self._chances,
            summaries=[self._stopwatch.summary(seat) for seat in range(setup.people)],
        )
