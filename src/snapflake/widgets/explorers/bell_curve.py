"""Lesson 12: add up more and more results, and watch a lopsided shape become a bell."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from statistics import NormalDist

from markupsafe import Markup

from snapflake._support.checks import one_of, whole_number
from snapflake._support.wording import counted, percent, rounded
from snapflake.chance import Distribution
from snapflake.chance.show.axes import round_range, round_ticks
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import ORANGE, Drawing
from snapflake.snap import odds
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import choices, slider, switch
from snapflake.widgets.explorers.explorer import Explorer

SOURCES = {"deal": "Deals", "roll": "Dice", "ticket": "Tickets"}
VIEWS = {"total": "Total", "mean": "Mean"}
SCORES = {"deal": "call matches", "roll": "score", "ticket": "prizes"}
MODELS = {
    "deal": "Independent straight deals, each of a whole deck.",
    "roll": "Independent rolls of a fair die.",
    "ticket": "Independent tickets, each with a 1 in 50 chance of a prize.",
}
MOST = 30
REACH = 4.5  # standard deviations to each side of the mean: past that, no bar can be seen
CURVE_POINTS = 200


class BellCurve(Explorer):
    """The exact distribution of a total or a mean, beside the normal curve.

    Args:
        source: What is added up: "deal" (its call matches), "roll" or "ticket".
        count: How many of them, from 1 to 30.
        view: "total" or "mean". The mean's axis keeps still, so its bars are seen to close in.
        curve: Whether to lay the normal curve over the bars.

    >>> BellCurve("roll", count=2).sentence()[:47]
    'The total of 2 rolls has an expected value of 7'
    """

    def __init__(
        self, source: str = "deal", count: int = 1, view: str = "total", curve: bool = False
    ) -> None:
        self.on_source(source)
        self.on_count(count)
        self.on_view(view)
        self.on_curve(curve)
        super().__init__("Adding up luck")

    @action
    def on_source(self, source: str) -> None:
        self.source = one_of("source", source, list(SOURCES))

    @action
    def on_count(self, count: int) -> None:
        self.count = whole_number("count", count, 1, MOST)

    @action
    def on_view(self, view: str) -> None:
        self.view = one_of("view", view, list(VIEWS))

    @action
    def on_curve(self, is_on: bool) -> None:
        self.has_curve = is_on

    def controls(self) -> Iterable[Markup]:
        yield slider("How many", "count", self.count, 1, MOST)
        yield choices("Of", "source", SOURCES, self.source)
        yield choices("Show", "view", VIEWS, self.view)
        yield switch("Normal curve", "curve", self.has_curve)

    def picture(self, width: int) -> Drawing:
        chances, bell = _totals(self.source, self.count), _bell(self.source, self.count)
        low, high = self._totals_in_sight()
        tallest = max(*chances.values(), bell.pdf(bell.mean))
        _, top = round_range(0, min(1, tallest))
        step = self._step()
        across = low * step, high * step
        ticks = round_ticks(*across)
        if self.view == "total":
            ticks = [tick for tick in ticks if tick.denominator == 1]
        label = f"{VIEWS[self.view]} {SCORES[self.source]}"
        sketch = Sketch(across, (0, top), label, "Probability", width=width, x_ticks=ticks)
        bars = [(total * step, chance) for total, chance in chances.items() if low < total < high]
        sketch.bars(bars, "Exact", wide=0.9 * step)
        if self.has_curve:
            totals = (low + (high - low) * n / CURVE_POINTS for n in range(CURVE_POINTS + 1))
            points = [(total * step, bell.pdf(total)) for total in totals]
            # For a few tickets the curve is so narrow that its peak is off the top.
            for is_in_sight, stretch in groupby(points, lambda point: point[1] <= top):
                if is_in_sight:
                    sketch.line(stretch, "Normal curve", ORANGE)
        return sketch.drawing()

    def sentence(self) -> str:
        chances, bell = _totals(self.source, self.count), _bell(self.source, self.count)
        words = (
            f"The {self.view} of {counted(self.count, self.source)} has an expected value of "
            f"{rounded(bell.mean * self._step())} and a standard deviation of "
            f"{rounded(bell.stdev * self._step())}."
        )
        if not self.has_curve:
            return words
        gap = max(abs(chance - bell.pdf(total)) for total, chance in chances.items())
        miss = percent(gap / max(chances.values()))
        return f"{words} The curve's worst miss is {miss} of the height of the tallest bar."

    def model(self) -> str:
        return f"{MODELS[self.source]} The bars are worked out, not simulated."

    def _step(self) -> float:
        """How far along the axis one more point in the total takes us."""
        return 1 if self.view == "total" else 1 / self.count

    def _totals_in_sight(self) -> tuple[float, float]:
        if self.view == "mean":
            low, high = _worth_showing(self.source, 1)
            return low * self.count, high * self.count
        return _worth_showing(self.source, self.count)


@cache
def _one(source: str) -> Distribution:
    if source == "deal":
        return odds.call_matches()
    if source == "roll":
        return Distribution(range(1, 7))
    return Distribution({0: 49, 1: 1})


@cache
def _totals(source: str, count: int) -> dict[int, float]:
    return {total: float(chance) for total, chance in _one(source).total(count).items()}


def _bell(source: str, count: int) -> NormalDist:
    """The normal curve with the total's mean and variance."""
    one = _one(source)
    return NormalDist(float(count * one.mean()), math.sqrt(count * one.variance()))


def _worth_showing(source: str, count: int) -> tuple[float, float]:
    """The ends of an axis for the total, with room for the width of the outer bars."""
    totals, bell = _totals(source, count), _bell(source, count)
    low = max(min(totals), math.floor(bell.mean - REACH * bell.stdev))
    high = min(max(totals), math.ceil(bell.mean + REACH * bell.stdev))
    return low - 0.6, high + 0.6
