"""What can be asked of a Distribution. The ways to make one are in `distribution.py`."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from snapflake._support.checks import WrongKind, number_between, whole_number
from snapflake.chance.events import Event, SampleSpace
from snapflake.chance.floats import exact, is_number
from snapflake.chance.more import More, lumped, lumps_in
from snapflake.chance.probability import Exact, Probability, as_chance, as_number
from snapflake.chance.seeds import seeded
from snapflake.chance.show import display
from snapflake.chance.show.tables import ShownAsTable, Table
from snapflake.chance.weights import MAX_LISTED, in_order, pooled

if TYPE_CHECKING:
    import pandas as pd

    from snapflake.chance.plots import Chart


class Chances(ShownAsTable, Mapping[Any, Probability]):
    """Outcomes with whole-number weights, which are much quicker to work with than fractions."""

    title: str
    is_exact: bool
    _weights: dict[Any, int]
    _total: int
    _space: SampleSpace
    _moments: tuple[Fraction, Fraction] | None  # the mean and the variance, once they are known

    # Probabilities

    def __getitem__(self, outcome: Any) -> Probability:
        """The probability of one outcome, which is 0 if it cannot happen."""
        return self._chance(self._weights.get(self._space.one(outcome), 0))

    def __contains__(self, outcome: object) -> bool:
        return self._space.key(outcome) in self._weights

    def __iter__(self) -> Iterator[Any]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    @property
    def is_unordered(self) -> bool:
        """Are the outcomes the hands of an unordered draw?"""
        return self._space.card_places is not None

    def name_for(self, outcome: Any) -> Any:
        """An outcome as it is listed here: a hand sorted, or a float without its noise.

        Args:
            outcome: Any way to write it.

        >>> from snapflake.chance import Distribution
        >>> Distribution.draw("RRB", 2, ordered=False).name_for(["R", "B"])
        ('B', 'R')
        """
        return self._space.key(outcome)

    def probability(self, event: Event) -> Probability:
        """The probability of an event.

        Args:
            event: A question to ask of an outcome, or a set of outcomes, or one outcome.

        >>> from snapflake.chance import Distribution
        >>> die = Distribution(range(1, 7))
        >>> print(die.probability(lambda n: n > 4), die.probability({5, 6}))
        1/3 1/3
        """
        return self._chance(sum(self._weights[outcome] for outcome in self._space.within(event)))

    def within(self, event: Event) -> dict[Any, Probability]:
        """The outcomes that belong to an event, with their probabilities.

        Args:
            event: A question to ask of an outcome, or a set of outcomes, or one outcome.

        >>> from snapflake.chance import Distribution
        >>> list(Distribution(range(1, 7)).within(lambda n: n % 2 == 0))
        [2, 4, 6]
        """
        return {o: self._chance(self._weights[o]) for o in self._space.within(event)}

    def at_most(self, limit: float) -> Probability:
        """The probability of a number or less.

        Args:
            limit: The largest number that counts.

        >>> from snapflake.chance import Distribution
        >>> print(Distribution(range(1, 7)).at_most(2))
        1/3
        """
        limit = _checked_limit(limit)
        return self._chance(sum(w for value, w in self._numbers(or_more=True) if value <= limit))

    def at_least(self, limit: float) -> Probability:
        """The probability of a number or more.

        Args:
            limit: The smallest number that counts.

        >>> from snapflake.chance import Distribution
        >>> print(Distribution(range(1, 7)).at_least(2))
        5/6
        """
        limit = _checked_limit(limit)
        return self._chance(sum(w for value, w in self._numbers(or_more=True) if value >= limit))

    def cumulative(self) -> dict[Any, Probability]:
        """For each outcome, the probability of it or an earlier one.

        >>> from snapflake.chance import Distribution
        >>> print(*Distribution([1, 2, 3]).cumulative().values())
        1/3 2/3 1
        """
        so_far = accumulate(self._weights.values())
        return dict(zip(self, map(self._chance, so_far), strict=True))

    # Numbers that sum it up

    def mean(self) -> Exact:
        """The expected value.

        >>> from snapflake.chance import Distribution
        >>> print(Distribution(range(1, 7)).mean())
        7/2
        """
        return as_number(self._mean_and_variance()[0], self.is_exact)

    def variance(self) -> Exact:
        """The expected squared distance from the mean.

        >>> from snapflake.chance import Distribution
        >>> print(Distribution(range(1, 7)).variance())
        35/12
        """
        return as_number(self._mean_and_variance()[1], self.is_exact)

    def standard_deviation(self) -> float:
        """The square root of the variance.

        >>> from snapflake.chance import Distribution
        >>> Distribution([0, 10]).standard_deviation()
        5.0
        """
        return math.sqrt(self.variance())

    def quantile(self, share: float | Fraction) -> Any:
        """The first outcome whose cumulative probability reaches a share.

        Args:
            share: From 0 to 1. The median is at 0.5.

        >>> from snapflake.chance import Distribution
        >>> Distribution.geometric(1 / 6, up_to=20).quantile(0.5)
        4
        """
        wanted = exact(number_between("share", share, 0, 1)) * self._total
        so_far = zip(self, accumulate(self._weights.values()), strict=True)
        return next(outcome for outcome, weight in so_far if weight >= wanted)

    # Ways to see it

    def sample(self, count: int, seed: int | None = None) -> list[Any]:
        """Simulate some outcomes.

        Args:
            count: How many.
            seed: The same seed gives the same outcomes. Leave it out for fresh ones.

        >>> from snapflake.chance import Distribution
        >>> len(Distribution("HT").sample(10, seed=1))
        10
        """
        count, rng = whole_number("count", count, 0, MAX_LISTED), seeded(seed)
        outcomes = list(self)
        edges = [so_far / self._total for so_far in accumulate(self._weights.values())]
        return [outcomes[bisect_right(edges, rng.random())] for _ in range(count)]

    def table(self) -> pd.DataFrame:
        """A DataFrame with a row an outcome: its fraction if exact, and decimals to work with.

        >>> from snapflake.chance import Distribution
        >>> list(Distribution("HT").table().probability)
        [0.5, 0.5]
        """
        return display.as_frame(self._weights, self.is_exact)

    def plot(
        self, simulated: Iterable[Any] | None = None, title: str = "", xlabel: str = "Outcome"
    ) -> Chart:
        """A bar chart.

        Args:
            simulated: Outcomes that came up. They become the bars, with the exact values on top.
            title: What the chart shows.
            xlabel: What the outcomes are.

        >>> from snapflake.chance import Distribution
        >>> Distribution({"H": 3, "T": 1}).plot(title="A bent coin", xlabel="Side")
        A bent coin. Bars by Side; the tallest is at H, with 75 %.
        """
        from snapflake.chance import plots

        return plots.bars(simulated, self, title, xlabel)

    def _as_table(self) -> Table:
        return display.as_table(self._weights, self.title, self.is_exact)

    def __repr__(self) -> str:
        return display.as_text(self._as_table())

    def _fill(self, weights: dict[Any, int], is_exact: bool) -> None:
        if lumps := lumps_in(weights):
            weights = pooled((lumped(outcome, lumps), ways) for outcome, ways in weights.items())
            if () in lumps:
                weights[lumps[()]] = weights.pop(lumps[()])  # it comes last
        common = math.gcd(*weights.values())
        self._weights = {outcome: weights[outcome] // common for outcome in in_order(weights)}
        self._total = sum(self._weights.values())
        self._space = SampleSpace(self._weights)
        self._moments = None
        self.is_exact = is_exact

    def _chance(self, weight: int) -> Probability:
        if self.is_exact:
            return Probability(weight, self._total)
        return as_chance(weight / self._total, is_exact=False)

    def _numbers(self, or_more: bool = False) -> Iterator[tuple[Any, int]]:
        for outcome, weight in self._weights.items():
            is_ready = type(outcome) is int or (or_more and isinstance(outcome, More))
            yield outcome if is_ready else as_fraction(outcome), weight

    def _mean_and_variance(self) -> tuple[Fraction, Fraction]:
        if self._moments is None:
            numbers = list(self._numbers())
            mean = Fraction(sum(value * weight for value, weight in numbers), self._total)
            squares = Fraction(sum(value**2 * weight for value, weight in numbers), self._total)
            self._moments = mean, squares - mean**2
        return self._moments


def plainest(number: Fraction) -> int | Fraction:
    """An int, if the number is whole."""
    return number.numerator if number.denominator == 1 else number


def as_fraction(outcome: Any) -> Fraction:
    """An outcome that must be a number."""
    if isinstance(outcome, More):
        outcome.refuse_arithmetic()
    if not is_number(outcome) or abs(outcome) == math.inf:
        raise WrongKind(
            f"{outcome!r} is not a number. If each outcome stands for one number, say which with "
            ".map(...)."
        )
    return exact(outcome)


def _checked_limit(limit: Any) -> Any:
    if not is_number(limit):
        raise WrongKind(f"The limit must be a number, not {limit!r}.")
    return limit if abs(limit) == math.inf else plainest(exact(limit))
