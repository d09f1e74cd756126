"""Lesson 8: a hundred samples, a hundred intervals, and a few that miss."""

from collections.abc import Iterable
from statistics import fmean

from markupsafe import Markup

from snapflake._support.checks import one_of
from snapflake._support.wording import percent, rounded
from snapflake.chance import Estimate
from snapflake.chance.seeds import pick_seed, seeded
from snapflake.chance.show import svg
from snapflake.chance.show.layout import NARROW
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.snap import odds
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import button, choices
from snapflake.widgets.explorers.explorer import Explorer

SAMPLES = 100
SIZES, LEVELS = (50, 200, 800, 3_200), (80, 95, 99)
TRUTH = 1 - odds.one_flip()["no_snap"]


class HundredIntervals(Explorer):
    """Each sample estimates the probability of a snap. The truth is known, so misses show.

    Args:
        seed: The same seed gives the same samples. Left alone, one is picked and shown.
        flips: The size of each sample: 50, 200, 800 or 3200.
        level: The confidence level in percent: 80, 95 or 99.

    >>> HundredIntervals(seed=1).sentence()[:39]
    '98 of the 100 intervals catch the truth'
    """

    def __init__(self, seed: int | None = None, flips: int = 200, level: int = 95) -> None:
        self.seed = pick_seed(seed)
        self.on_level(level)
        self.on_flips(flips)
        super().__init__("A hundred intervals")

    @action
    def on_level(self, level: int) -> None:
        self.level = one_of("level", level, LEVELS)

    @action
    def on_flips(self, flips: int) -> None:
        self.flips = one_of("flips", flips, SIZES)
        rng, p = seeded(self.seed), float(TRUTH)
        self._snaps = [sum(rng.random() < p for _ in range(self.flips)) for _ in range(SAMPLES)]

    @action
    def on_again(self) -> None:
        self.seed += 1
        self.on_flips(self.flips)

    def estimates(self) -> list[Estimate]:
        """One for each sample."""
        return [Estimate.proportion(snaps, self.flips, self.level / 100) for snaps in self._snaps]

    def sample_values(self) -> list[bool]:
        first = self.estimates()[0]
        return [flip < (first.hits or 0) for flip in range(first.count)]

    def controls(self) -> Iterable[Markup]:
        yield button("New samples", "again", main=True, repeats=True)
        yield choices("Flips in each", "flips", {n: rounded(n) for n in SIZES}, self.flips)
        yield choices("Level", "level", {n: percent(n / 100) for n in LEVELS}, self.level)

    def picture(self, width: int) -> Drawing:
        ranges = (0, SAMPLES + 1), (0, 0.45 if self.flips == SIZES[0] else 0.3)
        sketch = Sketch(*ranges, "Sample", "Share of flips that snap", width=width)
        estimates = dict(enumerate(self.estimates(), start=1))
        caught = {n: each for n, each in estimates.items() if TRUTH in each}
        missed = {n: each for n, each in estimates.items() if n not in caught}
        thin = 0.9 if width == NARROW else 1.5
        sketch.rule(TRUTH, f"The truth: {percent(TRUTH)}", svg.INK)
        sketch.intervals(_spans(caught), "Catches it", svg.BLUE, thin)
        sketch.dots(((n, each.value) for n, each in caught.items()), size=1.6 * thin)
        sketch.intervals(_spans(missed), "Misses ✗", svg.ORANGE, 3 * thin)
        for n, each in missed.items():
            end, above = (each.high, 9) if each.low > TRUTH else (each.low, -9)
            sketch.note((n, end), "✗", colour=svg.ORANGE, above=above, stroke=None)
        return sketch.drawing()

    def sentence(self) -> str:
        estimates = self.estimates()
        caught = sum(TRUTH in estimate for estimate in estimates)
        width = fmean(estimate.high - estimate.low for estimate in estimates)
        return (
            f"{caught} of the {SAMPLES} intervals catch the truth, where about {self.level} "
            f"should. On average they are {rounded(100 * width, 2)} percentage points wide."
        )

    def model(self) -> str:
        return (
            f"Independent flips that each snap with probability {TRUTH}, and Wilson's intervals. "
            f"Simulated, seed {self.seed}."
        )


def _spans(estimates: dict[int, Estimate]) -> list[tuple[int, float, float]]:
    return [(n, each.low, each.high) for n, each in estimates.items()]
