"""A smooth density, with the area that is a probability shaded."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

from snapflake._support.checks import WrongKind, function, warn_of_slip
from snapflake._support.wording import percent, rounded
from snapflake.chance.floats import is_number
from snapflake.chance.show.charts import Chart, chart
from snapflake.chance.show.style import BLUE, ORANGE, SKY
from snapflake.chance.weights import is_counted

POINTS = 400
PIECES = 100  # an area is found in strips, so that a narrow peak is not missed
SLACK = 1e-6

Curve = Callable[[float], float]


def density(
    curve: Any,
    low: float,
    high: float,
    shade: tuple[float | None, float | None] | None = None,
    title: str = "",
    xlabel: str = "Value",
    simulated: Iterable[float] | None = None,
) -> Chart:
    """A density curve. The area under a stretch of it is the probability of that stretch.

    Args:
        curve: A function from a value to its density, or something with `pdf` and `cdf`, such
            as `statistics.NormalDist(170, 8)`.
        low: Where the picture begins.
        high: Where it ends.
        shade: The two ends of the stretch to shade. None stands for no end on that side.
        title: What the chart shows.
        xlabel: What the values are.
        simulated: Values that came up, to show as a histogram under the curve.

    >>> from statistics import NormalDist
    >>> density(NormalDist(170, 8), 140, 200, shade=(178, None), title="Tall", xlabel="Height")
    Tall. A density curve by Height, from 140 to 200. Area above 178: 15.9 %.
    """
    height: Curve = function("curve", getattr(curve, "pdf", curve), "lambda x: 2 * x")
    if not (is_number(low) and is_number(high) and -math.inf < low < high < math.inf):
        raise ValueError(f"Give a low end and then a higher one, not {low!r} and {high!r}.")
    low, high = float(low), float(high)
    title = title or "The area under the curve is the probability"
    xs = _spread(low, high, POINTS)
    heights = _heights(height, xs)
    in_sight = _area(height, low, high)
    if in_sight > 1.001:
        warn_of_slip(
            f"The area under this curve is {rounded(in_sight)}, and a density's is 1. "
            f"Divide the function by its whole area, or narrow it to where it applies."
        )
    alt = f"{title}. A density curve by {xlabel}, from {rounded(low)} to {rounded(high)}."
    if shade is not None:
        start, stop = _ends(shade)
        area = _shaded_area(curve, height, (start, stop), (low, high), in_sight)
        label = f"Area {_stretch(start, stop)}: {percent(round(area, 12))}"
        alt += f" {label}."
    made = chart(title, xlabel, "Density", alt)
    if simulated is not None:
        _histogram(made, simulated, low, high)
    made.axes.plot(xs, heights, color=BLUE, lw=2)
    if shade is not None:
        under = _spread(min(max(start, low), high), max(min(stop, high), low), POINTS)
        tops = _heights(height, under)
        made.axes.fill_between(under, tops, color=ORANGE, alpha=0.45, lw=0, label=label)
    made.axes.set(xlim=(low, high), ylim=(0, 1.15 * made.axes.get_ylim()[1]))
    return made


def _spread(low: float, high: float, gaps: int) -> list[float]:
    return [low + (high - low) * n / gaps for n in range(gaps)] + [high]


def _heights(height: Curve, xs: list[float]) -> list[float]:
    heights = [height(x) for x in xs]
    for x, y in zip(xs, heights, strict=True):
        if not is_number(y) or y < -1e-12:
            raise ValueError(f"A density is a number that is 0 or more. At {x:g} it gave {y!r}.")
    return heights


def _ends(shade: Any) -> tuple[float, float]:
    ends = list(shade) if isinstance(shade, tuple | list) else []
    if len(ends) != 2 or not all(end is None or is_number(end) for end in ends):
        raise WrongKind(f"shade takes two ends, such as (1, 2) or (1, None), not {shade!r}.")
    start = -math.inf if ends[0] is None else float(ends[0])
    stop = math.inf if ends[1] is None else float(ends[1])
    if start > stop:
        raise ValueError(f"shade takes its lower end first, not {shade!r}.")
    return start, stop


def _stretch(start: float, stop: float) -> str:
    if start == -math.inf:
        return "in all" if stop == math.inf else f"below {rounded(stop, 6)}"
    if stop == math.inf:
        return f"above {rounded(start, 6)}"
    return f"from {rounded(start, 6)} to {rounded(stop, 6)}"


def _shaded_area(
    curve: Any,
    height: Curve,
    shade: tuple[float, float],
    picture: tuple[float, float],
    in_sight: float,
) -> float:
    """What lies outside the picture counts too, unless the picture already holds all there is."""
    (start, stop), (low, high) = shade, picture
    if hasattr(curve, "cdf"):
        return float(curve.cdf(stop) - curve.cdf(start))
    inside = _area(height, max(start, low), min(stop, high))
    if in_sight > 1 - SLACK:
        return inside
    outside = _area(height, start, min(stop, low)) + _area(height, max(start, high), stop)
    if not 0 <= outside <= 1 - in_sight + SLACK:
        raise ValueError(
            "Beyond the picture, this curve is no density: its whole area would not be 1. "
            "Let the function give 0 where there are no values, or give shade both its ends."
        )
    return inside + outside


def _area(height: Curve, start: float, stop: float) -> float:
    from scipy.integrate import quad

    if start >= stop:
        return 0.0
    edges = [start, stop] if math.isinf(stop - start) else _spread(start, stop, PIECES)
    try:  # with full_output, SciPy leaves the complaining to us
        return math.fsum(quad(height, a, b, full_output=True)[0] for a, b in pairwise(edges))
    except OverflowError:
        return math.inf


def _histogram(made: Chart, simulated: Iterable[float], low: float, high: float) -> None:
    """Each bar's area is its share of all the values, those outside the picture included."""
    values = [] if is_counted(simulated) else list(simulated)
    if not values or not all(map(is_number, values)):
        raise ValueError("Give the simulated values one by one, as numbers.")
    bars = min(50, max(8, round(math.sqrt(len(values)))))
    each = bars / (high - low) / len(values)
    label = f"Simulated ({len(values):,} trials)"
    edges, weights = _spread(low, high, bars), [each] * len(values)
    made.axes.hist(values, edges, weights=weights, color=SKY, alpha=0.6, label=label)
