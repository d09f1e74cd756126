"""Lesson 4: deal opening hands, and sort them by the shape of the instruction cards."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup

from snapflake._support.markup import join, tag
from snapflake._support.wording import counted, percent, rounded
from snapflake.chance.show import svg
from snapflake.chance.show.layout import NARROW, arrange, moved, room_beside
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.draw.cards import snow_card
from snapflake.snow import odds
from snapflake.snow.position import deal, pair_to_lay
from snapflake.snow.rules import HAND, Cards, Rules
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import button
from snapflake.widgets.explorers.sampler import Sampler

RULES = Rules()
DECK = RULES.new_deck()
SHAPES = {3: "ABC", 2: "AAB", 1: "AAA"}  # by the number of different snowflakes
ALL = "All"
LONGEST_BAR = 0.1
CARD_WIDTH, CARD_HEIGHT, CARD_STEP = 100, 140, 116


class OpeningHands(Sampler[tuple[str, bool]]):
    """Deal one player's cards again and again, and count the hands that hold a wanted pair.

    Each result is the instructions' shape, and whether the hand held a wanted pair.

    Args:
        seed: The same seed gives the same deals. Left alone, one is picked and shown.
        deals: How many hands have been dealt when it opens.

    >>> OpeningHands(seed=1, deals=2).results
    [('ABC', False), ('ABC', False)]
    """

    most_trials = 200_000
    trial_name = "deal"

    def __init__(self, seed: int | None = None, deals: int = 1) -> None:
        self._exact = {shape: odds.opening_pair(shape) for shape in SHAPES.values()}
        self._exact[ALL] = odds.opening_pair()
        super().__init__("Deal an opening hand", seed, deals)

    def trial(self) -> tuple[str, bool]:
        top_cards = tuple(self.rng.sample(DECK, RULES.instructions + HAND))
        position = deal(top_cards, 1, RULES)
        self._player, pair = position.players[0], pair_to_lay(position)
        self._pair = pair[1] if pair else None
        return SHAPES[len(set(self._player.wanted))], pair is not None

    @action
    def on_until_pair(self) -> None:
        self.on_add(1)
        while self.room and not self._pair:
            self.on_add(1)

    def sample_values(self) -> list[bool]:
        return [has_pair for _, has_pair in self.results]

    def controls(self) -> Iterable[Markup]:
        until = button("Deal until a pair", "until_pair", off=not self.room, repeats=True)
        yield self.buttons({1: "Deal", 100: "Deal 100", 10_000: "Deal 10,000"}, until)

    def picture(self, width: int) -> Drawing:
        """On a phone the cards are small, and lie in one row."""
        wanted, hand, _ = self._player if self.results else ((), (), ())
        scale = 0.4 if width == NARROW else 0.72
        rows = self._cards("Instruction cards", wanted, scale), self._cards("Hand", hand, scale)
        cards = arrange(NARROW, *rows)
        return arrange(width, cards, self._chart(room_beside(width, NARROW)))

    def sentence(self) -> str:
        if not self.results:
            return "Press Deal."
        pairs, deals = sum(has_pair for _, has_pair in self.results), len(self.results)
        last = "no wanted pair."
        if self._pair:
            last = f"a wanted pair of {self._pair}! The wait was {counted(self._wait(), 'deal')}."
        return (
            f"The instructions are {' '.join(self._player.wanted)} and the hand is "
            f"{' '.join(self._player.hand)}: {last} So far, {rounded(pairs)} of "
            f"{counted(deals, 'deal')} had one, which is {percent(Fraction(pairs, deals))}."
        )

    def model(self) -> str:
        return (
            f"One player, with a new shuffle for every deal. A share over {percent(LONGEST_BAR)} "
            f"is drawn to the edge. {self.seed_note()}"
        )

    def _wait(self) -> int:
        """The deals since the pair before this one, or since the start."""
        wait = 1
        while wait < len(self.results) and not self.results[-1 - wait][1]:
            wait += 1
        return wait

    def _cards(self, name: str, flakes: Cards, scale: float) -> Drawing:
        cards = join(moved(self._card(flake), CARD_STEP * n, 0) for n, flake in enumerate(flakes))
        row = tag("g", cards, transform=f"translate({8 * scale:g} 24) scale({scale})")
        body = svg.text(2, 9, name, "start") + row
        return Drawing(round(CARD_STEP * HAND * scale), round(30 + CARD_HEIGHT * scale), body, "")

    def _card(self, flake: str) -> Markup:
        if flake != self._pair:
            return snow_card(flake)
        frame = svg.box(-7, -7, CARD_WIDTH + 14, CARD_HEIGHT + 14, svg.ORANGE, rx=13)
        return frame + snow_card(flake)

    def _chart(self, width: int) -> Drawing:
        """A bar for each shape, with its counts written above it."""
        counts = self._counts()
        rows = dict(zip(range(len(self._exact), 0, -1), self._exact, strict=True))
        ranges = (0, LONGEST_BAR), (0.6, len(rows) + 0.6)
        xlabel = "Hands with a wanted pair"
        sketch = Sketch(*ranges, xlabel, "", width=width, height=200, percent="x", y_ticks=rows)
        for y, name in rows.items():
            pairs, deals = counts[name, True], counts[name, True] + counts[name, False]
            share, exact = Fraction(pairs, deals or 1), self._exact[name]
            sketch.bars_across([(share, y)], "Simulated", thick=0.36)
            sketch.diamonds([(exact, y)], "Exact", size=8)
            seen = f"{rounded(pairs)} of {rounded(deals)}"
            sketch.note((0, y), f"{seen}: {percent(share)}" if deals else seen, "start", above=19)
            sketch.note((LONGEST_BAR, y), percent(exact), "end", svg.ORANGE, above=19)
        return sketch.drawing()

    def _counts(self) -> Counter[tuple[str, bool]]:
        counts = Counter(self.results)
        for has_pair in (True, False):
            counts[ALL, has_pair] = sum(counts[shape, has_pair] for shape in SHAPES.values())
        return counts
