"""Lesson 5: a crowd of a thousand, in which a condition can be turned round."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from snapflake._support.checks import one_of, whole_number
from snapflake._support.markup import join, tag
from snapflake._support.wording import percent, rounded
from snapflake.chance import Distribution
from snapflake.chance.show import svg
from snapflake.chance.show.layout import NARROW, arrange
from snapflake.chance.show.svg import Drawing
from snapflake.snow import odds
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import choices, slider
from snapflake.widgets.explorers.explorer import Explorer

CROWD = 1_000
FOUND = Fraction(90, 100)  # the share of the ill whom the test finds
KEY_WIDTH = 260


class Cell(NamedTuple):
    """One part of the crowd."""

    cause: bool
    sign: bool


CELLS = [Cell(True, True), Cell(True, False), Cell(False, True), Cell(False, False)]
AS_DRAWN = [CELLS[1], CELLS[0], CELLS[2], CELLS[3]]  # those with the sign stand side by side


class Story(NamedTuple):
    """The words for a cause and a sign."""

    name: str
    crowd: str
    cause: str
    sign: str
    no_cause: str
    no_sign: str


STORIES = {
    "cards": Story("Älska Snö", "deals", "all different", "opening pair", "a repeat", "no pair"),
    "test": Story("A medical test", "people", "ill", "positive", "well", "negative"),
}


class TurnedRound(Explorer):
    """Say what you know, and everyone whom that rules out fades away.

    Args:
        story: "cards" for a deal of Älska Snö, or "test" for a made-up medical test.
        menu: False keeps to that story, so that the other's answer stays out of sight.

    >>> explorer = TurnedRound("test")
    >>> explorer.do("known", "sign")
    >>> explorer.sentence()[-28:]
    'P(ill | positive) is 15.4 %.'
    """

    def __init__(self, story: str = "cards", *, menu: bool = True) -> None:
        self._has_menu = menu
        self.ill, self.false_alarms, self.known = 1, 5, "cause"
        self.on_story(story)
        super().__init__("Turn the condition round")

    @action
    def on_story(self, story: str) -> None:
        self.story = one_of("story", story, list(STORIES))

    @action
    def on_known(self, known: str) -> None:
        self.known = one_of("What you know", known, ["nothing", "cause", "sign"])

    @action
    def on_ill(self, share: int) -> None:
        self.ill = whole_number("The percentage who are ill", share, 1, 50)

    @action
    def on_false_alarms(self, share: int) -> None:
        self.false_alarms = whole_number("The percentage of false alarms", share, 0, 20)

    def chances(self) -> Distribution:
        """The probability of each of the four cells."""
        if self.story == "test":
            cause, hit, alarm = Fraction(self.ill, 100), FOUND, Fraction(self.false_alarms, 100)
        else:
            cause, hit, alarm = _chances_in_the_game()
        paths = cause * hit, cause * (1 - hit), (1 - cause) * alarm, (1 - cause) * (1 - alarm)
        return Distribution(dict(zip(CELLS, paths, strict=True)))

    def counts(self) -> dict[Cell, int]:
        """The crowd shared out between the cells, to the nearest whole number."""
        chances = self.chances()
        counts = {cell: round(CROWD * chances[cell]) for cell in CELLS[:-1]}
        return counts | {CELLS[-1]: CROWD - sum(counts.values())}

    def controls(self) -> Iterable[Markup]:
        story = STORIES[self.story]
        if self._has_menu:
            names = {key: each.name for key, each in STORIES.items()}
            yield choices("Story", "story", names, self.story)
        known = {"nothing": "nothing", "cause": story.cause, "sign": story.sign}
        yield choices("I know", "known", known, self.known, room=13)
        if self.story == "test":
            ill, alarms = self.ill, self.false_alarms
            yield slider("Ill", "ill", ill, 1, 50, percent(ill / 100))
            yield slider("False alarms", "false_alarms", alarms, 0, 20, percent(alarms / 100))

    def picture(self, width: int) -> Drawing:
        if width == NARROW:
            return arrange(width, self._crowd(columns=40, step=7.5), self._key(row_height=24))
        return arrange(width, self._crowd(columns=50, step=10.4), self._key(row_height=44))

    def sentence(self) -> str:
        story, counts = STORIES[self.story], self.counts()
        left = [cell for cell in CELLS if self._is_left(cell)]
        if self.known == "sign":
            asked, given, wanted = story.cause, story.sign, [c for c in CELLS if c.cause]
        else:
            asked, given, wanted = story.sign, story.cause, [c for c in CELLS if c.sign]
        event = asked if self.known == "nothing" else f"{asked} | {given}"
        fitting = sum(counts[cell] for cell in left)
        hits = sum(counts[cell] for cell in left if cell in wanted)
        chance = self.chances().given(left).probability(lambda cell: cell in wanted)
        return (
            f"{rounded(fitting)} {story.crowd} fit what you know, and {hits} of them count as "
            f"“{asked}”. Without rounding to whole {story.crowd}, P({event}) is {percent(chance)}."
        )

    def model(self) -> str:
        if self.story == "test":
            return (
                f"A made-up test that finds {percent(FOUND)} of the people who are ill. A false "
                "alarm is a positive result for someone who is well. Expected counts out of "
                "1,000."
            )
        return "One player's instruction cards and dealt hand. Expected counts out of 1,000."

    def _is_left(self, cell: Cell) -> bool:
        return {"nothing": True, "cause": cell.cause, "sign": cell.sign}[self.known]

    def _crowd(self, columns: int, step: float) -> Drawing:
        """A mark for each member, filled in column by column."""
        rows, parts, start = CROWD // columns, [], 0
        counts = self.counts()
        for cell in AS_DRAWN:
            places = (divmod(n, rows) for n in range(start, start + counts[cell]))
            points = (f"M{step * (i + 0.5):g} {step * (j + 0.5):g}h0" for i, j in places)
            parts.append(self._marks(cell, "".join(points), step))
            start += counts[cell]
        return Drawing(columns * step, rows * step, join(parts), "")

    def _key(self, row_height: int) -> Drawing:
        story, counts, parts = STORIES[self.story], self.counts(), []
        for row, cell in enumerate(AS_DRAWN):
            y = row_height * (row + 0.5)
            cause = story.cause if cell.cause else story.no_cause
            sign = story.sign if cell.sign else story.no_sign
            parts += [
                self._marks(cell, f"M10 {y:g}h0", 13),
                svg.text(56, y, counts[cell], "end", font_size=16, font_weight=700),
                svg.text(64, y, f"{cause}, {sign}", "start"),
            ]
        return Drawing(KEY_WIDTH, row_height * len(CELLS), join(parts), "")

    def _marks(self, cell: Cell, points: str, room: float) -> Markup:
        """The cause makes a mark square, and the sign makes it large."""
        cause, sign = cell
        return tag(
            "path",
            d=points,
            stroke=svg.ORANGE if cause else svg.BLUE,
            stroke_linecap="square" if cause else "round",
            stroke_width=room * (0.87 if sign else 0.42),
            opacity=1 if self._is_left(cell) else 0.25,
        )


@cache
def _chances_in_the_game() -> tuple[Fraction, Fraction, Fraction]:
    """Of three different instruction cards, and of a pair with those and with any others."""
    different, pair = odds.instruction_shapes()["ABC"], odds.opening_pair("ABC")
    return different, pair, (odds.opening_pair() - different * pair) / (1 - different)
