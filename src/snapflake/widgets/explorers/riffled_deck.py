"""Lesson 16: riffle a sorted deck, and watch the traces of its old order fade."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise

from markupsafe import Markup

from snapflake._support.checks import one_of, whole_number
from snapflake._support.wording import counted, rounded
from snapflake.chance.riffles import riffle, rising_sequences, sequences_when_shuffled
from snapflake.chance.show import svg
from snapflake.chance.show.layout import NARROW, arrange, room_beside
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.snap import odds
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import choices, slider
from snapflake.widgets.explorers.sampler import Sampler

Order = tuple[int, ...]

CARDS, COPIES = 52, 4
SORTED = tuple(range(1, CARDS + 1))  # 1 to 4 are the aces, and 49 to 52 are the kings
RIFFLES = range(11)
CLUES = {"pairs": "Pairs", "rising": "Rising sequences"}
NOUNS = {"pairs": "pair", "rising": "rising sequence"}
RANK_NAMES = {1: "A", 4: "4", 7: "7", 10: "10", 13: "K"}
PLACES = (0, CARDS + 1)
DECK_WIDTH = 400


class RiffledDeck(Sampler[dict[str, list[int]]]):
    """Riffle decks that began sorted by rank, and compare them with well shuffled ones.

    Each result has a deck's pairs, and its rising sequences, after 0 to 10 riffles.

    Args:
        seed: The same seed gives the same riffles. Left alone, one is picked and shown.
        clue: What to count: "pairs" or "rising".
        riffles: Where the slider stands when it opens, from 0 to 10.

    >>> RiffledDeck(seed=1).results[0]["pairs"][0]
    39
    """

    most_trials = 5_000
    trial_name = "deck"

    def __init__(self, seed: int | None = None, clue: str = "pairs", riffles: int = 0) -> None:
        self.on_clue(clue)
        self.on_riffles(riffles)
        self._shuffled = {
            "pairs": odds.equal_neighbours().mean(),
            "rising": sequences_when_shuffled().mean(),
        }
        super().__init__("Riffle a sorted deck", seed, trials=1)

    def trial(self) -> dict[str, list[int]]:
        self._orders = [SORTED]
        for _ in RIFFLES[1:]:
            self._orders.append(riffle(self._orders[-1], self.rng))
        return {
            "pairs": [len(_pair_places(order)) for order in self._orders],
            "rising": [rising_sequences(order) for order in self._orders],
        }

    @action
    def on_clue(self, clue: str) -> None:
        self.clue = one_of("clue", clue, list(CLUES))

    @action
    def on_riffles(self, riffles: int) -> None:
        self.riffles = whole_number("riffles", riffles, 0, RIFFLES[-1])

    def mean(self, riffles: int) -> Fraction:
        """The mean count of the chosen clue, over the decks so far."""
        return Fraction(sum(deck[self.clue][riffles] for deck in self.results), len(self.results))

    def sample_values(self) -> list[int]:
        """The pairs after three riffles."""
        return [deck["pairs"][3] for deck in self.results]

    def controls(self) -> Iterable[Markup]:
        yield slider("Riffles", "riffles", self.riffles, 0, RIFFLES[-1])
        yield choices("Count", "clue", CLUES, self.clue)
        yield self.buttons({1: "New deck", 100: "100 decks"})

    def picture(self, width: int) -> Drawing:
        order = self._orders[self.riffles] if self.results else SORTED
        draw = _ranks if self.clue == "pairs" else _old_places
        deck = draw(order, NARROW if width == NARROW else DECK_WIDTH)
        return arrange(width, deck, self._chart(room_beside(width, DECK_WIDTH)))

    def sentence(self) -> str:
        if not self.results:
            return "Press New deck."
        count = self.results[-1][self.clue][self.riffles]
        riffles, found = counted(self.riffles, "riffle"), counted(count, NOUNS[self.clue])
        words = f"After {riffles} this deck has {found}."
        if len(self.results) > 1:
            decks = counted(len(self.results), "deck")
            words += f" The mean of {decks} is {rounded(self.mean(self.riffles))}."
        return f"{words} For well shuffled decks the mean is {rounded(self._shuffled[self.clue])}."

    def model(self) -> str:
        return (
            "Each deck starts sorted by rank. The riffle is that of Gilbert, Shannon and Reeds. "
            f"{self.seed_note()}"
        )

    def _chart(self, width: int) -> Drawing:
        ranges, ylabel = ((-0.6, RIFFLES[-1] + 0.6), (0, 40)), f"Mean {NOUNS[self.clue]}s"
        sketch = Sketch(
            *ranges, "Riffles", ylabel, width=width, height=140, percent="", x_ticks=RIFFLES
        )
        if self.results:
            sketch.bars(((riffles, self.mean(riffles)) for riffles in RIFFLES), "Simulated")
            sketch.dots([(self.riffles, self.mean(self.riffles))], colour=svg.INK)
        sketch.rule(self._shuffled[self.clue], "Well shuffled")
        return sketch.drawing()


def _rank(card: int) -> int:
    return (card - 1) // COPIES + 1


def _pair_places(order: Order) -> list[int]:
    """The places, counted from 1, of the cards that have the rank of the one before."""
    neighbours = enumerate(pairwise(map(_rank, order)), start=2)
    return [place for place, (before, rank) in neighbours if before == rank]


def _ranks(order: Order, width: int) -> Drawing:
    """A bar for each card, as high as its rank."""
    labels = "Place in the deck", "Rank"
    sketch = Sketch(
        PLACES, (0, 13), *labels, width=width, height=140, percent="", y_ticks=RANK_NAMES
    )
    pairs, ranks = _pair_places(order), list(enumerate(map(_rank, order), start=1))
    sketch.bars(ranks, "A card")
    sketch.diamonds([ranks[place - 1] for place in pairs], "It makes a pair", size=4.5)
    return sketch.drawing()


def _old_places(order: Order, width: int) -> Drawing:
    """A dot for each card, as high as its place at the start. Lines join each rising sequence."""
    labels = "Place in the deck", "Place at the start"
    sketch = Sketch(PLACES, PLACES, *labels, width=width, height=140, percent="")
    points = [(order.index(card) + 1, card) for card in SORTED]
    for point, following in pairwise(points):
        if following[0] > point[0]:
            sketch.line([point, following], "Rising", svg.ORANGE)
    sketch.dots(points, "A card", size=2.5)
    return sketch.drawing()
