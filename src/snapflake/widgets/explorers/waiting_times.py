"""Lesson 7: wait for something again and again, and watch the waits pile up."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from statistics import fmean, median

from markupsafe import Markup

from snapflake import snap, snow
from snapflake._support.checks import one_of
from snapflake._support.wording import counted, rounded
from snapflake.chance.show.layout import NARROW
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.snow.position import Player, Position, lay, pair_to_lay, without
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import choices
from snapflake.widgets.explorers.sampler import Sampler
from snapflake.widgets.explorers.straight_deal import DECK, straight_deal

GOALS = {"snap": "a snap", "ABC": "ABC", "AAB": "AAB", "AAA": "AAA"}
NEVER = len(DECK) + 1
EXACT_FLIPS = 20
ENOUGH = 100  # waits, before the exact shape is shown


class WaitingTimes(Sampler[int]):
    """The wait for the first snap, or for all three pairs of some instruction cards.

    Args:
        seed: The same seed gives the same waits. Left alone, one is picked and shown.
        goal: "snap", or the instruction cards "ABC", "AAB" or "AAA". Each keeps its own waits.
        waits: How many waits have been timed when it opens.
        menu: False leaves out the choice of goal, which keeps the other waits a surprise.

    >>> WaitingTimes(seed=1, waits=3).results
    [4, 10, 18]
    """

    trial_name = "wait"

    def __init__(
        self, seed: int | None = None, goal: str = "snap", waits: int = 0, menu: bool = True
    ) -> None:
        self.menu = menu
        self.on_goal(goal)
        super().__init__("How long is the wait?", seed, waits)

    @action
    def on_goal(self, goal: str) -> None:
        self.goal = one_of("goal", goal, list(GOALS))
        if goal == "snap":
            exact, self._longest = snap.odds.first_snap(EXACT_FLIPS), NEVER
        else:
            self._pile = without(snow.Rules().new_deck(), *goal)
            exact, self._longest = snow.odds.cards_needed(goal), len(self._pile)
        self._exact: dict[int, Fraction] = {n: p for n, p in exact.items() if isinstance(n, int)}

    def setting(self) -> str:
        return self.goal

    def trial(self) -> int:
        return self._first_snap() if self.goal == "snap" else self._last_pair()

    def sample_values(self) -> list[int]:
        return self.results

    def controls(self) -> Iterable[Markup]:
        if self.menu:
            yield choices("Wait for", "goal", GOALS, self.goal)
        yield self.buttons({1: "Once", 20: "20 times", 1_000: "1,000 times"})

    def picture(self, width: int) -> Drawing:
        counts, waits = Counter(self.results), len(self.results)
        shares = {wait: count / waits for wait, count in sorted(counts.items())}
        tallest = max([1.6 * max(self._exact.values()), *shares.values()])
        ranges = (0, self._longest + 1), (0, tallest)
        sketch = Sketch(*ranges, "Cards turned over", "Share of waits", width=width)
        sketch.bars(shares.items(), "Simulated")
        if waits >= ENOUGH:
            label = f"Exact, to flip {EXACT_FLIPS}" if self.goal == "snap" else "Exact"
            sketch.diamonds(self._exact.items(), label, size=2.5 if width == NARROW else 4)
        return sketch.drawing()

    def sentence(self) -> str:
        if not self.results:
            return "No waits yet. Which do you think will be longer, the mean or the median?"
        last = self.results[-1]
        never = self.goal == "snap" and last == NEVER
        took = "never snapped!" if never else f"took {counted(last, 'card')}."
        return (
            f"The last one {took} Over {counted(len(self.results), 'wait')}, the mean is "
            f"{rounded(fmean(self.results))}, the median is {rounded(median(self.results))} and "
            f"the longest is {max(self.results)}."
        )

    def model(self) -> str:
        if self.goal == "snap":
            return f"Straight deals. A deck that never snaps counts as {NEVER}. {self.seed_note()}"
        return (
            f"Drawing alone from the other {len(self._pile)} cards, keeping what is wanted. "
            f"{self.seed_note()}"
        )

    def _first_snap(self) -> int:
        flips = enumerate(straight_deal(self.rng), start=1)
        return next((count for count, flip in flips if flip.snap), NEVER)

    def _last_pair(self) -> int:
        player, drawn = Player(wanted=tuple(self.goal), hand=()), 0
        pile = self.rng.shuffled(self._pile)
        while player.wanted:
            player = _after_drawing(player, pile[drawn])
            drawn += 1
        return drawn


def _after_drawing(player: Player, card: str) -> Player:
    """A wanted card is kept, and a pair is laid. With no pile, laying draws no cards unseen."""
    if card not in player.wanted:
        return player
    position = Position((player._replace(hand=(*player.hand, card)),), pile=())
    if pair_to_lay(position):
        position, _ = lay(position)
    return position.players[0]
