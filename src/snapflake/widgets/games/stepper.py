"""Moving through a game that has been played: the part that both steppers share."""

from bisect import bisect_right
from typing import Protocol

from markupsafe import Markup

from snapflake.widgets.core.actions import action
from snapflake.widgets.games.names import NUMBERED
from snapflake.widgets.games.seeded_panel import SeededPanel

MOST_MARKS = 200


class Story(Protocol):
    """A game as numbered steps. Step 0 is the deal."""

    last: int
    highlights: list[int]  # the steps with a snap or a pair, in order


class Stepper(SeededPanel):
    """Step, Back, on to the next highlight, autoplay and a timeline."""

    _story: Story
    _names = NUMBERED
    _step = 0
    _is_playing = False
    _is_review = False  # of a game that was handed in, whose settings cannot change
    _row: int | None = None  # that game's number, if it came from a simulation
    has_way_back = False  # to the table that it was opened from

    @action
    def on_step(self) -> None:
        self.on_go_to(self._step + 1)

    @action
    def on_back(self) -> None:
        self.on_go_to(self._step - 1)

    @action
    def on_skip(self) -> None:
        """On to the next highlight or, if there is none, to the end."""
        highlights = self._story.highlights
        passed = bisect_right(highlights, self._step)
        self.on_go_to(highlights[passed] if passed < len(highlights) else self._story.last)

    @action
    def on_go_to(self, step: int) -> None:
        """Any move by hand stops the autoplay."""
        self._step = max(0, min(step, self._story.last))
        self._is_playing = False

    @action
    def on_autoplay(self) -> None:
        if self._step == self._story.last:
            self._step = 0
        self._is_playing = not self._is_playing and self._story.last > 0

    @action
    def on_tick(self) -> None:
        self.on_step()
        self._is_playing = self._step < self._story.last

    def _refuse_in_review(self) -> None:
        if self._is_review:
            raise ValueError("This is a review of one game. Make a new stepper to see another.")

    def _fill(self, template: str, **values: object) -> Markup:
        """Fill a template that extends stepper.html."""
        step, last = self._step, self._story.last
        passed = self._story.highlights[: bisect_right(self._story.highlights, step)]
        is_highlight = step in passed[-1:]
        return super()._fill(
            template,
            step=step,
            last=last,
            marks=[round(100 * mark / last, 1) for mark in passed if len(passed) <= MOST_MARKS],
            is_highlight=is_highlight,
            is_playing=self._is_playing,
            is_review=self._is_review,
            row=self._row,
            has_way_back=self.has_way_back,
            names=self._names,
            wait=self._pace * (2 if is_highlight else 1),
            **values,
        )
