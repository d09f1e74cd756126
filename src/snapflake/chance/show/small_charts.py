"""Whole charts in SVG. They need no Matplotlib, so a student can redraw them on a web page too."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from snapflake._support.checks import WrongKind
from snapflake._support.wording import counted, percent, rounded
from snapflake.chance.distribution import Distribution
from snapflake.chance.floats import is_number
from snapflake.chance.show.axes import Number, Range, round_range, round_ticks
from snapflake.chance.show.plots import worth_drawing
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import INK, Drawing
from snapflake.chance.weights import is_counted

WIDTH = 350  # small beside its lettering, which can then be read on a phone
MOST_BARS = 400


def histogram(
    values: Iterable[float],
    bins: Iterable[float],
    title: str = "",
    xlabel: str = "Value",
    ylabel: str = "Density",
) -> Drawing:
    """A bar over each bin, whose area is that bin's share of the values.

    Args:
        values: The measurements, one by one.
        bins: The edges of the bins, from left to right. A value on an edge goes in the bin to its
            right, if there is one.
        title: What the chart shows.
        xlabel: What was measured.
        ylabel: What the heights are called.

    >>> histogram([1, 3, 4, 9], [0, 5, 15], "Waits")
    Waits. A histogram of 4 values. The tallest bar is from 0 to 5, with a density of 0.15.
    """
    values, edges = _numbers("values", values), _numbers("bins", bins)
    spans = list(pairwise(edges))
    if not spans or any(left >= right for left, right in spans):
        raise ValueError("Give the edges of the bins from left to right, as in [0, 5, 15].")
    _check_room(len(spans))
    for value in values:
        if not edges[0] <= value <= edges[-1]:
            raise ValueError(f"{value} is in no bin. They go from {edges[0]} to {edges[-1]}.")
    counts = Counter(min(bisect_right(edges, value), len(spans)) - 1 for value in values)
    densities = {
        (left, right): counts[place] / len(values) / (right - left)
        for place, (left, right) in enumerate(spans)
    }
    ranges = (edges[0], edges[-1]), round_range(0, max(densities.values()))
    sketch = Sketch(*ranges, xlabel, ylabel, width=WIDTH, title=title, percent="")
    gap = min(right - left for left, right in spans) / 50
    for (left, right), density in densities.items():
        sketch.bars([((left + right) / 2, density)], wide=right - left - gap)
    left, right = max(densities, key=densities.__getitem__)
    return sketch.drawing(
        f"{_opening(title)}A histogram of {counted(len(values), 'value')}. The tallest bar is from "
        f"{rounded(left, 6)} to {rounded(right, 6)}, with a density of "
        f"{rounded(densities[left, right])}."
    )


def bars(distribution: Distribution, title: str = "", xlabel: str = "Outcome") -> Drawing:
    """A bar for the probability of each outcome. Far tails that are too low to see are left off.

    Args:
        distribution: Its outcomes must be numbers.
        title: What the chart shows.
        xlabel: What the outcomes are.

    >>> bars(Distribution.binomial(2, 1 / 2), "Two tosses", "Heads")
    Two tosses. Bars by Heads; the tallest is at 1, with 50 %.
    """
    if not isinstance(distribution, Distribution):
        raise WrongKind("bars takes a Distribution, as in bars(Distribution([1, 2, 2])).")
    chances = {
        outcome: float(distribution[outcome]) for outcome in _numbers("outcomes", [*distribution])
    }
    outcomes = worth_drawing(chances)
    _check_room(len(outcomes))
    room = min((b - a for a, b in pairwise(outcomes)), default=1)
    across, up = (outcomes[0] - room, outcomes[-1] + room), round_range(0, max(chances.values()))
    ticks = [tick for tick in _ticks(across, outcomes) if tick >= outcomes[0]]
    sketch = Sketch(across, up, xlabel, "Probability", width=WIDTH, title=title, x_ticks=ticks)
    sketch.bars([(outcome, chances[outcome]) for outcome in outcomes], wide=0.8 * room)
    tallest = max(chances, key=chances.__getitem__)
    return sketch.drawing(
        f"{_opening(title)}Bars by {xlabel}; the tallest is at {tallest}, "
        f"with {percent(chances[tallest])}."
    )


def scatter(
    xs: Iterable[float], ys: Iterable[float], title: str = "", xlabel: str = "x", ylabel: str = "y"
) -> Drawing:
    """A dot for each x with its y, and a dashed line at each mean. A repeated dot is larger.

    Args:
        xs: The values across.
        ys: The values up, in the same order.
        title: What the chart shows.
        xlabel: What is measured across.
        ylabel: What is measured up.

    >>> scatter([1, 3], [2, 8], "Two players")
    Two players. A scatter plot of y against x, with 2 dots. The means are 2 across and 5 up.
    """
    xs, ys = _numbers("xs", xs), _numbers("ys", ys)
    if len(xs) != len(ys):
        raise ValueError(f"Each x needs one y, but xs has {len(xs)} and ys has {len(ys)}.")
    across, up = _room_round(xs), _room_round(ys)
    ticks: dict[str, Any] = {"x_ticks": _ticks(across, xs), "y_ticks": _ticks(up, ys)}
    sketch = Sketch(across, up, xlabel, ylabel, width=WIDTH, title=title, percent="", **ticks)
    mean_x, mean_y = sum(xs) / len(xs), sum(ys) / len(ys)
    sketch.upright(mean_x)
    sketch.line([(x, mean_y) for x in across], colour=INK, dashes="4 4")
    repeats = Counter(zip(xs, ys, strict=True))
    smallest = min(5, 14 / math.sqrt(max(repeats.values())))
    for point, count in repeats.items():
        sketch.dots([point], size=smallest * math.sqrt(count))
    return sketch.drawing(
        f"{_opening(title)}A scatter plot of {ylabel} against {xlabel}, with "
        f"{counted(len(xs), 'dot')}. The means are {rounded(mean_x)} across and "
        f"{rounded(mean_y)} up."
    )


def _numbers(name: str, given: Any) -> list[Any]:
    if is_counted(given) or not isinstance(given, Iterable):
        raise WrongKind(f"Give the {name} one by one, in a list.")
    numbers = list(given)
    if not numbers:
        raise ValueError(f"There is nothing to draw: there are no {name}.")
    for number in numbers:
        if not is_number(number) or math.isinf(number):
            raise WrongKind(f"The {name} must be numbers, and {number!r} is not one.")
    return numbers


def _check_room(bars: int) -> None:
    if bars > MOST_BARS:
        raise ValueError(f"A sketch has room for {MOST_BARS} bars, and this one needs {bars:,}.")


def _room_round(values: list[Any]) -> Range:
    """A range that leaves no dot on an edge."""
    margin = (max(values) - min(values)) / 6 or 1
    return min(values) - margin, max(values) + margin


def _ticks(span: Range, values: list[Any]) -> list[Number]:
    """Round numbers. Counts get no marks between the whole numbers."""
    are_whole = all(value == int(value) for value in values)
    return [tick for tick in round_ticks(*span, most=8) if tick.denominator == 1 or not are_whole]


def _opening(title: str) -> str:
    return f"{title}. " if title else ""
