"""The two charts: each group in its band, and the pooled rate as the groups come in."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from snapflake._support.wording import counted, percent, rounded
from snapflake.chance.show import svg
from snapflake.chance.show.axes import Range, Ticks, round_range, round_ticks
from snapflake.chance.show.layout import GAP, NARROW, arrange
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.classroom.sheets.table import shortened
from snapflake.classroom.tallies.comparison import Comparison
from snapflake.classroom.tallies.pool import Pool

HEIGHT = 160
MOST_NAMES, MOST_DOTS_ON_A_LINE = 24, 30
DOT = 5.5


class Rates(NamedTuple):
    """One place on a chart: what was counted, the exact value, and the ends of the band."""

    seen: float
    exact: float
    low: float
    high: float

    @classmethod
    def of(cls, seen: int, exact: float, band: tuple[int, int], trials: int) -> "Rates":
        return cls(seen / trials, exact / trials, band[0] / trials, band[1] / trials)

    @property
    def is_inside(self) -> bool:
        return self.low <= self.seen <= self.high


def both_charts(
    pool: Pool, event: str, test: Comparison, flagged: Sequence[int], width: int
) -> Drawing:
    """The two charts side by side or, on a phone, one above the other."""
    each = width if width == NARROW else (width - GAP) // 2
    charts = group_chart(pool, event, test, flagged, each), pooled_chart(pool, event, test, each)
    return arrange(width, *charts, level_tops=True)


def group_chart(
    pool: Pool, event: str, test: Comparison, flagged: Sequence[int], width: int
) -> Drawing:
    """Each group's rate as a dot, in the band where chance puts a group of its size."""
    counts, sizes, means = pool.by_group(event), pool.sizes, pool.expected_by_group(event)
    groups = [
        Rates.of(count, float(mean), test.bands[size][event], size)
        for count, mean, size in zip(counts, means, sizes, strict=True)
    ]
    title = f"Each group: {pool.experiment.label(event)}"
    xlabel = "Group" if pool.groups <= MOST_NAMES else counted(pool.groups, "group")
    sketch = _sketch(pool, title, groups, (0, pool.groups), _names(pool), xlabel, width)
    _draw_model(sketch, [(n + side, rates) for n, rates in enumerate(groups) for side in (0, 1)])
    radius = max(2, min(DOT, (sketch.x(1) - sketch.x(0)) / 2.4))
    for n, (name, rates) in enumerate(zip(pool.names, groups, strict=True)):
        point = [(n + 0.5, rates.seen)]
        tip = f"{name}: {rounded(counts[n])} in {counted(sizes[n], pool.experiment.trial)}"
        if n in flagged:
            sketch.diamonds(point, colour=svg.RED, size=8, tip=f"{tip}, unlikely")
        elif rates.is_inside:
            sketch.dots(point, size=radius, tip=tip)
        else:
            sketch.rings(point, size=radius, tip=f"{tip}, outside the band")
    inside = sum(rates.is_inside for rates in groups)
    alt = f"{title}; {rounded(inside)} of {counted(pool.groups, 'group')} inside the band."
    return _finished(sketch, pool, alt)


def pooled_chart(pool: Pool, event: str, test: Comparison, width: int) -> Drawing:
    """The rate so far after each group, in a band that narrows round the exact value."""
    stages = _stages(pool, event, test)
    (_, first), (_, last) = stages[0], stages[-1]
    exact = percent(pool.expected(event) / pool.trials)
    title = f"Pooled: {percent(last.seen)} (exact value {exact})"
    xlabel, end = f"{pool.experiment.trial.capitalize()}s so far", 1.03 * pool.trials
    ticks = [tick for tick in round_ticks(0, pool.trials, most=5) if tick.denominator == 1]
    sketch = _sketch(pool, title, [rates for _, rates in stages], (0, end), ticks, xlabel, width)
    _draw_model(sketch, [(0, first), *stages, (end, last)])
    points = [(trials, rates.seen) for trials, rates in stages]
    sketch.line(points)
    if len(points) <= MOST_DOTS_ON_A_LINE:
        sketch.dots(points, size=3)
    sketch.dots(points[-1:], size=DOT, tip=percent(last.seen))
    alt = f"{title}; the rate of {pool.experiment.label(event)} after each group."
    return _finished(sketch, pool, alt)


def _stages(pool: Pool, event: str, test: Comparison) -> list[tuple[int, Rates]]:
    """The trials so far and their rates, at each stage that was tested."""
    trials, counts = list(accumulate(pool.sizes)), list(accumulate(pool.by_group(event)))
    means = list(accumulate(map(float, pool.expected_by_group(event))))
    stages = []
    for stage in test.stages:
        n = stage.groups - 1
        stages.append((trials[n], Rates.of(counts[n], means[n], stage.bands[event], trials[n])))
    return stages


def _names(pool: Pool) -> dict[float, str]:
    if pool.groups > MOST_NAMES:
        return {}
    return {n + 0.5: shortened(tally.group, 9) for n, tally in enumerate(pool.tallies)}


def range_around(rates: Sequence[float]) -> Range:
    """A vertical axis that holds these rates. It starts at 0 unless they all lie far above."""
    low, high = min(rates), max(*rates, 0.01)
    return round_range(0 if low < high / 3 or low == high else low, high)


def _sketch(
    pool: Pool,
    title: str,
    places: Sequence[Rates],
    across: Range,
    ticks: Ticks,
    xlabel: str,
    width: int,
) -> Sketch:
    up = range_around([rate for rates in places for rate in rates])
    ylabel = f"Share of {pool.experiment.trial}s"
    sketch = Sketch(
        across, up, xlabel, ylabel, width=width, height=HEIGHT, title=title, x_ticks=ticks
    )
    if pool.simulated:
        corner = across[1], up[1]
        sketch.note(corner, "Simulated data", "end", svg.PURPLE, above=20, font_weight=700)
    return sketch


def _draw_model(sketch: Sketch, places: Sequence[tuple[float, Rates]]) -> None:
    sketch.band((x, rates.low, rates.high) for x, rates in places)
    sketch.line(((x, rates.exact) for x, rates in places), colour=svg.INK, dashes="7 5")


def _finished(sketch: Sketch, pool: Pool, alt: str) -> Drawing:
    return sketch.drawing(f"Simulated data. {alt}" if pool.simulated else alt)
