"""Lesson 14: two counts from each deal, plotted against each other."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from snapflake._support.checks import one_of
from snapflake._support.wording import counted, decimals
from snapflake.chance import Distribution
from snapflake.chance.show.axes import round_ticks
from snapflake.chance.show.layout import NARROW
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import SOFT, Drawing
from snapflake.snap.rules import Rules
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import choices
from snapflake.widgets.explorers.sampler import Sampler
from snapflake.widgets.explorers.straight_deal import CALL_MATCHES, PAIRS, straight_deal

DECKS = {4: Rules(3, ranks=2, copies=2), 6: Rules(3, ranks=3, copies=2), 52: Rules()}
COUNTS = {"pairs": "Pairs", "snaps": "All snaps", "quiet": "Quiet flips"}


class Tally(NamedTuple):
    """What one deal gave. A quiet flip is one with no snap."""

    call_matches: int
    pairs: int
    snaps: int
    quiet: int


class TwoCounts(Sampler[Tally]):
    """Each deal's call matches against another of its counts, with their correlation.

    Args:
        seed: The same seed gives the same deals. Left alone, one is picked and shown.
        cards: The size of the deck: 4, 6 or 52. Each keeps its own deals.
        against: The other count: "pairs", "snaps" or "quiet".
        deals: How many deals have been made when it opens.

    >>> sorted(TwoCounts(seed=1, cards=4, deals=50).joint())
    [(0, 0), (2, 1), (2, 2), (4, 0)]
    """

    trial_name = "deal"

    def __init__(
        self, seed: int | None = None, cards: int = 52, against: str = "pairs", deals: int = 0
    ) -> None:
        self.on_cards(cards)
        self.on_against(against)
        super().__init__("Do two counts go together?", seed, deals)

    @action
    def on_cards(self, cards: int) -> None:
        self.cards = one_of("cards", cards, list(DECKS))

    @action
    def on_against(self, against: str) -> None:
        self.against = one_of("against", against, list(COUNTS))

    def setting(self) -> int:
        return self.cards

    def trial(self) -> Tally:
        snaps = [flip.snap for flip in straight_deal(self.rng, DECKS[self.cards]) if flip.snap]
        return Tally(
            call_matches=sum(snap in CALL_MATCHES for snap in snaps),
            pairs=sum(snap in PAIRS for snap in snaps),
            snaps=len(snaps),
            quiet=self.cards - len(snaps),
        )

    def joint(self) -> Counter[tuple[int, int]]:
        """How many deals gave each number of call matches with each value of the other count."""
        return Counter((deal.call_matches, getattr(deal, self.against)) for deal in self.results)

    def sample_values(self) -> list[int]:
        return [deal.call_matches for deal in self.results]

    def controls(self) -> Iterable[Markup]:
        yield self.buttons({1: "Deal", 20: "Deal 20", 1_000: "Deal 1,000"})
        yield choices("Cards", "cards", {cards: str(cards) for cards in DECKS}, self.cards)
        yield choices("Against", "against", COUNTS, self.against)

    def picture(self, width: int) -> Drawing:
        joint = self.joint()
        usual = min(self.cards, 12)
        usual_up = [self.cards - usual, self.cards] if self.against == "quiet" else [0, usual]
        across, x_ticks = _axis([0, usual, *(x for x, _ in joint)])
        up, y_ticks = _axis([*usual_up, *(y for _, y in joint)])
        sketch = Sketch(
            across,
            up,
            "Call matches",
            COUNTS[self.against],
            width=width,
            height=230,
            percent="",
            x_ticks=x_ticks,
            y_ticks=y_ticks,
        )
        if joint:
            _plot(sketch, joint, largest=7 if width == NARROW and self.cards == 52 else 9)
        return sketch.drawing()

    def sentence(self) -> str:
        if not self.results:
            return "No deals yet. Will the dots slope up, slope down, or do neither?"
        joint, last = self.joint(), self.results[-1]
        words = (
            f"The last deal's call matches: {last.call_matches}. "
            f"{COUNTS[self.against]}: {getattr(last, self.against)}."
        )
        if len({x for x, _ in joint}) < 2 or len({y for _, y in joint}) < 2:
            return f"{words} There is no correlation to find until both counts have varied."
        shares = Distribution(joint)
        return (
            f"{words} Over {counted(len(self.results), 'deal')}, the covariance is "
            f"{decimals(shares.covariance(), 2)} and the correlation is "
            f"{decimals(shares.correlation(), 2)}."
        )

    def model(self) -> str:
        return (
            f"Straight deals of {self.cards} cards, in {DECKS[self.cards].ranks} ranks. A quiet "
            f"flip has no snap. A bigger dot stands for more deals. {self.seed_note()}"
        )


def _axis(counts: list[int]) -> tuple[tuple[float, float], list[int]]:
    """A range that holds all the counts, and whole numbers to mark on it."""
    low, high = min(counts), max(counts)
    ticks = [int(tick) for tick in round_ticks(low, high) if tick.denominator == 1]
    return (low - 0.7, high + 0.7), ticks


def _plot(sketch: Sketch, joint: Counter[tuple[int, int]], largest: float) -> None:
    """A dot's area goes with its number of deals, down to the smallest that can be seen."""
    shares, most = Distribution(joint), max(joint.values())
    sketch.upright(shares.map(lambda point: point[0]).mean(), "The two means", SOFT, dashes="7 5")
    sketch.rule(shares.map(lambda point: point[1]).mean(), colour=SOFT)
    for point, deals in sorted(joint.items()):
        size = max(1.2, largest * math.sqrt(deals / most))
        sketch.dots([point], size=size, tip=counted(deals, "deal"))
