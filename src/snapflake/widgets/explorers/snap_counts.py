"""Lesson 6: the exact number of call matches, beside two models that come close."""

import math
from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup

from snapflake._support.checks import one_of, whole_number
from snapflake._support.wording import counted, percent, rounded
from snapflake.chance import Distribution
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.snap import odds
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import choices, slider
from snapflake.widgets.explorers.explorer import Explorer

MODELS = {"none": "Nothing", "binomial": "Binomial", "poisson": "Poisson"}
RANKS, COPIES, MOST_SHOWN = (2, 13), (1, 8), 16


class SnapCounts(Explorer):
    """Change the deck, and see where the distribution balances and how far it spreads.

    Args:
        ranks: The ranks in the deck, from 2 to 13.
        copies: The cards of each rank, from 1 to 8.
        compare: The model to lay over the exact bars: "none", "binomial" or "poisson".
        menu: False leaves out the choice of model, for a class that has not met them yet.

    >>> print(SnapCounts(ranks=3, copies=1).exact[0])
    1/3
    """

    def __init__(
        self, ranks: int = 13, copies: int = 4, compare: str = "none", menu: bool = True
    ) -> None:
        self.menu = menu
        self.ranks = whole_number("ranks", ranks, *RANKS)
        self.on_copies(copies)
        self.on_compare(compare)
        super().__init__("Call matches in a straight deal")

    @action
    def on_ranks(self, ranks: int) -> None:
        self.ranks = whole_number("ranks", ranks, *RANKS)
        self.on_flips(self.ranks * self.copies)

    @action
    def on_copies(self, copies: int) -> None:
        self.copies = whole_number("copies", copies, *COPIES)
        self.on_flips(self.ranks * self.copies)

    @action
    def on_flips(self, flips: int) -> None:
        self.flips = whole_number("flips", flips, 1, self.ranks * self.copies)
        self.exact = odds.call_matches(self.flips, self.ranks, self.copies)

    @action
    def on_compare(self, model: str) -> None:
        self.compare = one_of("compare", model, list(MODELS))

    def approximation(self) -> Distribution:
        """What the chosen model gives. Poisson's counts run on past the last flip."""
        chance = Fraction(1, self.ranks)
        if self.compare == "poisson":
            return Distribution.poisson(self.flips * chance, up_to=self.flips + MOST_SHOWN)
        return Distribution.binomial(self.flips, chance)

    def controls(self) -> Iterable[Markup]:
        yield slider("Ranks", "ranks", self.ranks, *RANKS)
        yield slider("Copies", "copies", self.copies, *COPIES)
        yield slider("Flips", "flips", self.flips, 1, self.ranks * self.copies)
        if self.menu:
            yield choices("Compare with", "compare", MODELS, self.compare)

    def picture(self, width: int) -> Drawing:
        counts, approximation = range(MOST_SHOWN + 1), self.approximation()
        model = [(k, approximation[k]) for k in counts] if self.compare != "none" else []
        tallest = max([*self.exact.values(), *(p for _, p in model)])
        ranges = (-0.6, MOST_SHOWN + 0.6), (0, max(0.25, math.ceil(10.5 * tallest) / 10))
        sketch = Sketch(*ranges, "Call matches", "Probability", width=width, x_ticks=counts)
        sketch.bars(((k, self.exact[k]) for k in counts), "Exact")
        if model:
            sketch.diamonds(model, MODELS[self.compare])
        sketch.upright(self.exact.mean(), "Mean")
        return sketch.drawing()

    def sentence(self) -> str:
        exact = self.exact
        words = (
            f"In {counted(self.flips, 'flip')} the mean is {self.flips} × 1/{self.ranks} = "
            f"{exact.mean().describe()}, and the standard deviation is "
            f"{rounded(exact.standard_deviation())}. No match at all: {percent(exact[0])}."
        )
        if self.compare == "none":
            return words
        model = self.approximation()
        gap = max(abs(model[k] - exact[k]) for k in range(self.flips + 2))
        return (
            f"{words} The {MODELS[self.compare]} model says {percent(model[0])}, and "
            f"its worst bar is out by {rounded(100 * gap, 2)} percentage points."
        )

    def model(self) -> str:
        return (
            f"A straight deal of {self.ranks * self.copies} cards. Doubles count as call matches."
        )
