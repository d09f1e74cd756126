"""An Estimate is a simulated or counted figure, with its count and its interval."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from snapflake._support.checks import WrongKind, warn_of_slip, whole_number
from snapflake._support.markup import join, tag
from snapflake._support.wording import decimals, formatted, percent
from snapflake.chance.floats import is_number
from snapflake.chance.weights import MAX_LISTED, counts_of, is_series, is_value_counts

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, repr=False)
class Estimate:
    """A figure from `count` trials, and the interval from `low` to `high` that goes with it.

    Make one with `proportion`, `mean` or `ratio`.

    Args:
        value: The figure itself.
        low: The lower end of its interval.
        high: The upper end.
        count: How many trials it comes from.
        label: What it is a figure of.
        unit: What the trials are called, such as "games".
        level: How often an interval that is made this way catches the truth.
        hits: For a proportion, how many of the trials were hits.
        unfinished: Where the trials are games, how many were cut short.

    >>> 0.5 in Estimate.proportion(520, 1_000)
    True
    """

    value: float
    low: float
    high: float
    count: int
    label: str = ""
    unit: str = "trials"
    level: float = 0.95
    hits: int | None = None
    unfinished: int | None = None

    @classmethod
    def proportion(cls, hits: int, count: int, level: float = 0.95, **about: Any) -> Estimate:
        """The share of trials that were hits, with Wilson's interval.

        Args:
            hits: How many trials were hits.
            count: How many trials there were.
            level: How often such an interval catches the truth.
            about: A `label` and a `unit`, to show with it.

        >>> Estimate.proportion(520, 1_000, label="Yes", unit="people")
        Yes: 52.0 % (520 of 1,000 people; 95 % interval 48.9 % to 55.1 %)
        """
        count = whole_number("count", count, 1)
        hits = whole_number("hits", hits, 0, count)
        from statistics import NormalDist

        z = NormalDist().inv_cdf(_upper_tail(level))
        middle = (hits + z**2 / 2) / (count + z**2)
        reach = z * math.sqrt(hits * (count - hits) / count + z**2 / 4) / (count + z**2)
        low = middle - reach if hits else 0.0
        high = middle + reach if hits < count else 1.0
        return cls(hits / count, low, high, count, level=level, hits=hits, **about)

    @classmethod
    def mean(cls, values: ArrayLike, level: float = 0.95, **about: Any) -> Estimate:
        """The mean of the values, with Student's t interval.

        Args:
            values: A number from each trial, or a dict of how often each number came up.
            level: How often such an interval catches the truth.
            about: A `label` and a `unit`, to show with it.

        >>> Estimate.mean([7, 7, 8, 6])
        7.0 (4 trials; 95 % interval 5.7 to 8.3)
        """
        numbers = _numbers(_listed(values))
        mean = float(numbers.mean())
        reach = _t_reach(numbers, level)
        return cls(mean, mean - reach, mean + reach, len(numbers), level=level, **about)

    @classmethod
    def ratio(
        cls, tops: ArrayLike, bottoms: ArrayLike, level: float = 0.95, **about: Any
    ) -> Estimate:
        """A ratio of totals, such as snaps per flip. Each pair of values is one trial.

        Args:
            tops: What is counted in each trial, such as its snaps.
            bottoms: What that is out of, such as its flips.
            level: How often such an interval catches the truth.
            about: A `label` and a `unit`, to show with it.

        >>> Estimate.ratio([3, 9, 4], [20, 60, 20]).value
        0.16
        """
        if _are_counts(tops) or _are_counts(bottoms):
            raise ValueError("A ratio needs each trial's own top and bottom, not their counts.")
        above, below = _numbers(tops), _numbers(bottoms)
        if len(above) != len(below) or below.sum() <= 0:
            raise ValueError("A ratio needs a bottom for each top, and bottoms that total over 0.")
        ratio = float(above.sum() / below.sum())
        reach = _t_reach(above - ratio * below, level) / float(below.mean())  # the delta method
        return cls(ratio, ratio - reach, ratio + reach, len(above), level=level, **about)

    def __contains__(self, truth: float | Fraction) -> bool:
        """Does the interval catch this value?"""
        return self.low <= truth <= self.high

    def __float__(self) -> float:
        return self.value

    def __format__(self, spec: str) -> str:
        return formatted(self.value, spec) if spec else repr(self)

    def __repr__(self) -> str:
        return f"{_heading(self)}{figure(self)} ({_evidence(self)})"

    def _repr_html_(self) -> str:
        return str(join([_heading(self), tag("strong", figure(self)), f" ({_evidence(self)})"]))


def figure(estimate: Estimate, number: float | None = None) -> str:
    """The estimate's value, or another number, to the decimals that its interval makes sense of."""
    number = estimate.value if number is None else number
    is_share = estimate.hits is not None
    width = (estimate.high - estimate.low) * (100 if is_share else 1)
    places = min(15, max(0, 1 - math.floor(math.log10(width)))) if 0 < width < math.inf else 2
    return percent(number, places=places) if is_share else decimals(number, places)


def interval(estimate: Estimate) -> str:
    """For example "48.9 % to 55.1 %"."""
    if math.isinf(estimate.high):
        return "unknown"
    return f"{figure(estimate, estimate.low)} to {figure(estimate, estimate.high)}"


def _heading(estimate: Estimate) -> str:
    return f"{estimate.label}: " if estimate.label else ""


def _evidence(estimate: Estimate) -> str:
    trials = f"{estimate.count:,} {estimate.unit}"
    if estimate.hits is not None:
        trials = f"{estimate.hits:,} of {trials}"
    if estimate.unfinished is not None:
        trials += f", {estimate.unfinished:,} unfinished"
    span = "unknown from one trial" if math.isinf(estimate.high) else interval(estimate)
    return f"{trials}; {percent(estimate.level)} interval {span}"


def _upper_tail(level: float) -> float:
    if not is_number(level) or not 0 < level < 1:
        raise ValueError(f"level must lie between 0 and 1, such as 0.95, not {level!r}.")
    return (1 + level) / 2


def _are_counts(values: Any) -> bool:
    return is_value_counts(values) if is_series(values) else isinstance(values, Mapping)


def _listed(values: Any) -> Any:
    """Counts stand for the values that were counted."""
    if _are_counts(values):
        advice = "An interval needs the number of trials. A Distribution has its own .mean()."
        counts = counts_of(values, advice)
        whole_number("The number of trials", counts.total(), 1, MAX_LISTED)
        return list(counts.elements())
    if is_series(values) and values.name is None and values.index.name and values.dtype.kind == "i":
        warn_of_slip(  # such as groupby(...).size()
            "This is the mean of the Series' values. Write list(series) if that is right, or "
            f"series.to_dict() if they count how often each {values.index.name!r} came up."
        )
    return values


def _numbers(values: Any) -> NDArray[Any]:
    import numpy as np

    message = "An estimate needs a list of at least one number, with none missing."
    if not isinstance(values, Iterable):
        raise WrongKind(message)
    try:
        numbers = np.asarray(list(values) if isinstance(values, Iterator) else values, dtype=float)
    except (TypeError, ValueError):
        raise WrongKind(message) from None
    if numbers.ndim != 1 or not len(numbers) or not np.isfinite(numbers).all():
        raise ValueError(message)
    return numbers


def _t_reach(numbers: NDArray[Any], level: float) -> float:
    """Half the width of the t interval for the mean of these numbers."""
    from snapflake.chance.student import t_quantile

    tail, count = _upper_tail(level), len(numbers)
    if count < 2:
        return math.inf
    return float(t_quantile(tail, count - 1) * numbers.std(ddof=1) / math.sqrt(count))
