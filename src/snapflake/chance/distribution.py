"""The ways to make a Distribution. What can be asked of one is in `chances.py`."""

from __future__ import annotations

import math
import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from itertools import product
from operator import itemgetter
from typing import Any

from snapflake._support import checks
from snapflake._support.checks import (
    WrongKind,
    number_between,
    warn_of_slip,
    whole_number,
    yes_or_no,
)
from snapflake.chance import draws, formulas
from snapflake.chance.asking import results_of
from snapflake.chance.chances import Chances, as_fraction, plainest
from snapflake.chance.events import NO_ORDER, Event, SampleSpace
from snapflake.chance.floats import exact, is_number
from snapflake.chance.more import More
from snapflake.chance.probability import Approximate, Exact, as_number
from snapflake.chance.weights import (
    MAX_LISTED,
    MAX_OUTCOMES,
    are_exact,
    as_outcome,
    counts_of,
    pooled,
    too_many,
    weight_of,
    weights_of,
    whole_weights,
)

__all__ = ["Distribution", "Event"]

MOST_LISTED_COUNTS = 100_000
Outcomes = Iterable[Any] | Mapping[Any, Any]
Variable = Callable[[Any], Any]


class Distribution(Chances):
    """Outcomes and their exact probabilities. `is_exact` is False if they are only decimals.

    Args:
        outcomes: A list of equally likely outcomes, or a dict from each outcome to its weight.
        title: Words that name the model.

    >>> die, bag = Distribution([1, 2, 3, 4, 5, 6]), Distribution({"red": 3, "blue": 1})
    >>> print(die[6], bag["red"])
    1/6 3/4
    """

    def __init__(self, outcomes: Outcomes, title: str = "") -> None:
        self.title = _checked_title(title)
        weights = weights_of(outcomes)
        self._fill(whole_weights(weights), are_exact(outcomes))
        ruled_out = {outcome for outcome, weight in weights.items() if not weight}
        self._space = SampleSpace(self._weights, ruled_out)
        if isinstance(outcomes, Distribution):
            self._space, self._moments = outcomes._space, outcomes._moments

    @classmethod
    def draw(
        cls, cards: Iterable[Any], count: int, *, replace: bool = False, ordered: bool = True
    ) -> Distribution:
        """Every way to draw some cards, as tuples.

        Args:
            cards: The cards, listed as in `"RRRBB"` or counted as in `{"R": 3, "B": 2}`.
            count: How many to draw.
            replace: Whether each card goes back before the next is drawn.
            ordered: Whether it matters which came first. If not, each hand comes sorted.

        >>> print(Distribution.draw("RRRBB", 2, ordered=False)["R", "B"])
        3/5
        """
        replace, ordered = yes_or_no("replace", replace), yes_or_no("ordered", ordered)
        copies: Mapping[Any, int]
        if replace:
            copies, most = Distribution(cards)._weights, draws.MAX_DRAWS
        else:
            copies = counts_of(cards, "A card that is not put back needs its number of copies.")
            most = min(sum(copies.values()), draws.MAX_DRAWS)
        ways_to_draw = draws.in_turn if ordered else draws.all_at_once
        ways = ways_to_draw(copies, whole_number("count", count, 0, most), replace)
        made = cls._of(ways, are_exact(cards))
        if not ordered and count > 1:
            places = {card: place for place, card in enumerate(draws.sorted_cards(copies))}
            made._space = SampleSpace(made._weights, card_places=places)
        return made

    @classmethod
    def binomial(cls, trials: int, chance: float | Fraction) -> Distribution:
        """The number of successes in independent trials. With thousands, it is not exact.

        Args:
            trials: How many trials there are.
            chance: The probability of a success in each.

        >>> print(Distribution.binomial(4, 1 / 6).at_least(1))
        671/1296
        """
        trials = whole_number("trials", trials, 0, MAX_LISTED)
        weights = formulas.binomial(trials, exact(number_between("chance", chance, 0, 1)))
        made = cls(weights, "Successes")
        made.is_exact &= not isinstance(chance, Approximate)
        return made

    @classmethod
    def geometric(cls, chance: float | Fraction, up_to: int) -> Distribution:
        """The number of trials until the first success, that one included.

        Args:
            chance: The probability of a success in each trial.
            up_to: The last number to list. The rest is under "more", and counts in the mean.

        >>> wait = Distribution.geometric(1 / 6, up_to=20)
        >>> print(wait[2], wait.mean())
        5/36 6
        """
        hit = exact(number_between("chance", chance, 0, 1))
        if not hit:
            raise ValueError("With a chance of 0, the first success never comes.")
        up_to = whole_number("up_to", up_to, 1, MOST_LISTED_COUNTS)
        made = cls(formulas.geometric(hit, up_to), "Trials until the first success")
        made.is_exact &= not isinstance(chance, Approximate)
        made._moments = 1 / hit, (1 - hit) / hit**2
        return made

    @classmethod
    def poisson(cls, mean: float | Fraction, up_to: int) -> Distribution:
        """The number of rare, independent happenings in a stretch of time. It is not exact.

        Args:
            mean: How many there are on average.
            up_to: The last number to list. The rest is under "more", and counts in the mean.

        >>> Distribution.poisson(4, up_to=15)[0].describe()
        '≈ 1.83 % (not exact)'
        """
        rate = exact(number_between("mean", mean, 0, MOST_LISTED_COUNTS))
        up_to = whole_number("up_to", up_to, 0, MOST_LISTED_COUNTS)
        made = cls(formulas.poisson(float(rate), up_to), "Poisson counts")
        made._moments = rate, rate
        return made

    def together(self, *others: Outcomes) -> Distribution:
        """Independent results side by side, as tuples.

        Args:
            others: The other results: each a Distribution, a list or a dict of weights.

        >>> die, coin = Distribution(range(1, 7)), Distribution("HT")
        >>> print(Distribution.together(die, coin)[6, "H"])
        1/12
        """
        if not others:
            raise ValueError("Give two or more, as in Distribution.together(die, coin).")
        parts = [Distribution(part) for part in (self, *others)]
        if math.prod(map(len, parts)) > MAX_OUTCOMES:
            raise too_many()
        ways = map(math.prod, product(*(part._weights.values() for part in parts)))
        weights = dict(zip(product(*parts), ways, strict=True))
        return Distribution._of(weights, all(part.is_exact for part in parts))

    def total(self, throws: int) -> Distribution:
        """The sum of so many independent results.

        Args:
            throws: How many results to add up.

        >>> print(Distribution(range(1, 7)).total(3)[10])
        1/8
        >>> print(Distribution.geometric(1 / 6, up_to=10).total(3)[5])  # the third six on roll 5
        25/1296
        """
        throws = whole_number("throws", throws, 0)
        if not throws:
            return Distribution([0])
        ways, rest = pooled(self._numbers(or_more=True)), self._space.lumps.get(())
        if rest is None:
            sums = formulas.sums(ways, throws)
        else:
            sums = formulas.sums_with_more(ways, rest, throws)
        kind = float if any(isinstance(outcome, float) for outcome in self) else plainest
        named = ((s if isinstance(s, More) else kind(s), w) for s, w in sums.items())
        made = self._of(pooled(named), self.is_exact)
        if self._moments:
            made._moments = throws * self._moments[0], throws * self._moments[1]
        return made

    def map(self, function: Variable, title: str = "") -> Distribution:
        """The distribution of something that is worked out from the outcome.

        Args:
            function: Gets an outcome, and gives the new one.
            title: Words that name the result.

        >>> print(Distribution.draw(range(1, 7), 2, replace=True).map(max)[6])
        11/36
        """
        checks.function("What .map gets", function, "sum, or lambda n: 2 * n")
        results = list(map(as_outcome, results_of(function, self._weights)))
        self._space.check_mapping(function, results)
        weights = pooled(zip(results, self._weights.values(), strict=True))
        return self._of(weights, self.is_exact, title)

    def pairs(self, first: Variable | None = None, second: Variable | None = None) -> Distribution:
        """The joint distribution of two things that are worked out from the outcome.

        Args:
            first: Gets an outcome, and gives one of them.
            second: Gives the other. If the outcomes are pairs already, leave both out.

        >>> print(Distribution.draw(range(1, 7), 2, replace=True).pairs(min, max)[1, 6])
        1/18
        """
        if first is None and second is None and all(map(_is_pair, self)):
            if self.is_unordered:
                raise ValueError(NO_ORDER)
            return self
        if not callable(first) or not callable(second):
            raise WrongKind("Give two functions of the outcome, such as min and max.")
        return self.map(lambda outcome: (first(outcome), second(outcome)))

    def then(self, next_step: Callable[[Any], Outcomes], title: str = "") -> Distribution:
        """The distribution of a second step that depends on this one: total probability.

        Args:
            next_step: Gets an outcome, and gives a Distribution, a list or a dict of weights.
            title: Words that name the result.

        >>> bags = {"A": {"red": 1, "green": 9}, "B": {"red": 1, "green": 1}}
        >>> print(Distribution("AB").then(bags.get)["red"])
        3/10
        """
        checks.function("next_step", next_step, "lambda n: Distribution(range(n))")
        steps = list(map(_second_step, self, results_of(next_step, self._weights)))
        scale = math.lcm(*{step._total for step in steps})
        paths = (
            (end, weight * (scale // step._total) * ways)
            for weight, step in zip(self._weights.values(), steps, strict=True)
            for end, ways in step._weights.items()
        )
        is_exact = self.is_exact and all(step.is_exact for step in steps)
        made = self._of(pooled(paths), is_exact, title)
        ruled_out = {outcome for step in steps for outcome in step._space.ruled_out}
        card_places = steps[0]._space.card_places
        if any(step._space.card_places is None for step in steps):
            card_places = None
        elif card_places:
            cards = dict.fromkeys(card for step in steps for card in step._space.card_places or ())
            card_places = {card: place for place, card in enumerate(draws.sorted_cards(cards))}
        made._space = SampleSpace(made._weights, ruled_out, card_places)
        return made

    def given(self, event: Event) -> Distribution:
        """What is left once we know that the event happened.

        Args:
            event: A question to ask of an outcome, or a set of outcomes, or one outcome.

        >>> print(Distribution(range(1, 7)).given(lambda n: n > 3)[6])
        1/3
        """
        left = {outcome: self._weights[outcome] for outcome in self._space.within(event)}
        if not left:
            raise ValueError("That event cannot happen, so nothing can be given it.")
        return self._reweighted(left, self.is_exact)

    def updated(self, likelihood: Variable | Mapping[Any, Any]) -> Distribution:
        """What to believe after seeing something, by Bayes' rule.

        Args:
            likelihood: For each outcome, the probability of what was seen if that outcome is
                the truth: as a function, or as a dict.

        >>> patient = Distribution({"ill": 0.01, "well": 0.99})
        >>> print(patient.updated({"ill": 0.9, "well": 0.1})["ill"])
        1/12
        """
        chances = _likelihoods(self._weights, likelihood)
        weights = {o: weight * weight_of(chances[o]) for o, weight in self._weights.items()}
        if not any(weights.values()):
            raise ValueError("What was seen cannot happen with any outcome, so nothing is left.")
        return self._reweighted(whole_weights(weights), self.is_exact and are_exact(chances))

    def covariance(self, first: Variable | None = None, second: Variable | None = None) -> Exact:
        """How two numbers vary together: the mean product of their distances from their means.

        Args:
            first: Gets an outcome, and gives one number.
            second: Gives the other. If the outcomes are pairs of numbers, leave both out.

        >>> print(Distribution.draw(range(1, 7), 2, replace=True).covariance(min, max))
        1225/1296
        """
        return as_number(self.pairs(first, second)._covariance(), self.is_exact)

    def correlation(self, first: Variable | None = None, second: Variable | None = None) -> float:
        """The covariance divided by both standard deviations, which runs from -1 to 1.

        Args:
            first: Gets an outcome, and gives one number.
            second: Gives the other. If the outcomes are pairs of numbers, leave both out.

        >>> Distribution(range(1, 7)).correlation(lambda top: top, lambda top: 7 - top)
        -1.0
        """
        pairs = self.pairs(first, second)
        spread = math.prod(pairs.map(itemgetter(n))._mean_and_variance()[1] for n in (0, 1))
        if not spread:
            raise ValueError("There is no correlation with a number that never varies.")
        covariance = pairs._covariance()
        return math.copysign(math.sqrt(covariance**2 / spread), covariance)

    @classmethod
    def _of(cls, weights: dict[Any, int], is_exact: bool, title: str = "") -> Distribution:
        """A distribution from weights of our own, which need no checking."""
        made = Distribution.__new__(cls)
        made.title = _checked_title(title)
        made._fill(weights, is_exact)
        return made

    def _reweighted(self, weights: dict[Any, int], is_exact: bool) -> Distribution:
        made = self._of(weights, is_exact)
        ruled_out = {*self._space.ruled_out, *(self._weights.keys() - weights.keys())}
        made._space = SampleSpace(made._weights, ruled_out, self._space.card_places)
        return made

    def _covariance(self) -> Fraction:
        numbers = self.map(lambda pair: tuple(map(as_fraction, pair)))
        firsts, seconds, products = (
            numbers.map(part)._mean_and_variance()[0]
            for part in (itemgetter(0), itemgetter(1), math.prod)
        )
        return products - firsts * seconds


def _is_pair(outcome: object) -> bool:
    return isinstance(outcome, tuple) and len(outcome) == 2


def _checked_title(title: Any) -> str:
    if title is not None and not isinstance(title, str):
        raise WrongKind(
            f"The second argument is a title in words, not {reprlib.repr(title)}. Weights go in "
            "a dict, as in Distribution({'H': 0.9, 'T': 0.1}), or dict(zip(outcomes, weights))."
        )
    return title or ""


def _second_step(first: Any, given: Any) -> Distribution:
    if isinstance(given, Distribution):
        return given
    if isinstance(given, str | tuple) or not isinstance(given, Iterable):
        raise WrongKind(
            f"After {first!r}, the next step gave {given!r}. Give a Distribution, a list or a "
            "dict of weights. If each outcome leads to just one other, use .map(...)."
        )
    return Distribution(given)


def _likelihoods(outcomes: Collection[Any], likelihood: Any) -> dict[Any, Any]:
    if not callable(likelihood) and not hasattr(likelihood, "get"):
        raise WrongKind(f"likelihood must be a function or a dict, not {likelihood!r}.")
    ask = likelihood if callable(likelihood) else likelihood.get
    chances = dict(zip(outcomes, results_of(ask, outcomes), strict=True))
    for outcome, chance in chances.items():
        if not is_number(chance) or not 0 <= chance < math.inf:
            raise ValueError(
                f"The likelihood for {outcome!r} must be the probability of what was seen, "
                f"such as 0.9, not {reprlib.repr(chance)}."
            )
    if max(chances.values()) > 1:
        warn_of_slip("A likelihood is over 1. Unless it is a density, write 90 % as 0.9.")
    return chances
