"""Lesson 8: make up a shuffle of red and black cards, and see if a test can tell."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import Any

from markupsafe import Markup

from snapflake._support.checks import one_of
from snapflake._support.markup import join
from snapflake._support.wording import counted, percent, rounded
from snapflake.chance.seeds import pick_seed, seeded
from snapflake.chance.show import svg
from snapflake.chance.show.layout import NARROW, stack
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.widgets.core.actions import action
from snapflake.widgets.explorers.controls import button, clearing_button, together
from snapflake.widgets.explorers.explorer import Explorer

DRAFT = "fake-shuffle"  # the cards that were laid by hand, in the learner's work
HALF = 26
DECK = "RB" * HALF
USUAL_CHANGES = HALF  # each of the 51 neighbours differs with probability 26/51
SHUFFLES, SUSPICIOUS = 4_000, 0.05
NAMES = {"R": "Red", "B": "Black"}
COLOURS = {"R": "#c4161c", "B": "#14181d"}


def colour_changes(cards: Sequence[str]) -> int:
    """How often a card's colour differs from the one before."""
    return sum(before != after for before, after in pairwise(cards))


class FakeShuffle(Explorer):
    """Lay 26 red and 26 black cards in an order that looks random to you.

    Args:
        seed: The same seed gives the same real shuffles. Left alone, one is picked and shown.

    >>> explorer = FakeShuffle(seed=1)
    >>> for colour in "RB" * 26:
    ...     explorer.do("lay", colour)
    >>> explorer.sentence()[:39]
    'Suspicious! The colour changes 51 times'
    """

    shows_saved_work = True

    def __init__(self, seed: int | None = None) -> None:
        self.seed = pick_seed(seed)
        self._rng = seeded(self.seed)
        self._real = Counter(colour_changes(self._rng.shuffled(DECK)) for _ in range(SHUFFLES))
        self.cards, self._is_by_hand = "", False
        self._kept, self._can_keep = "", True
        self.catch_up()
        super().__init__("Can you fake a shuffle?")

    def do(self, action: str, *values: Any) -> None:
        self._can_keep = False  # cards that a program lays are nobody's work
        super().do(action, *values)

    def saves_work(self) -> bool:
        return False  # none that another panel shows

    def depends_on(self) -> object:
        return self.cards

    def catch_up(self) -> None:
        """Take up the cards of whoever is here."""
        if self._can_keep and (kept := self.host.work().draft(DRAFT)) != self._kept:
            self._kept, self._question = kept, None
            self.cards = kept if Counter(kept) <= Counter(DECK) else ""
            self._is_by_hand = True

    def _show_cards(self, cards: str, is_by_hand: bool) -> None:
        self.cards, self._is_by_hand = cards, is_by_hand
        if self._can_keep and (work := self.host.work()).code:
            self._kept = cards if is_by_hand else ""
            with suppress(OSError):  # they stay on the screen, and are still in a download
                work.save_draft(DRAFT, self._kept)

    @action
    def on_lay(self, colour: str) -> None:
        if self._left(one_of("colour", colour, list(NAMES))):
            self._show_cards(self.cards + colour, is_by_hand=True)

    @action
    def on_undo(self) -> None:
        self._show_cards(self.cards[:-1], self._is_by_hand)

    @action
    def on_again(self) -> None:
        self._show_cards("", is_by_hand=False)

    @action
    def on_shuffle(self) -> None:
        self._show_cards("".join(self._rng.shuffled(DECK)), is_by_hand=False)

    def gathered(self) -> str:
        return counted(len(self.cards), "card") if self.cards and self._is_by_hand else ""

    def as_far_out(self) -> int:
        """How many real shuffles lie at least as far from the usual as these cards do."""
        distance = abs(colour_changes(self.cards) - USUAL_CHANGES)
        return sum(
            n for changes, n in self._real.items() if abs(changes - USUAL_CHANGES) >= distance
        )

    def controls(self) -> Iterable[Markup]:
        undo = button("Undo", "undo", off=not self.cards, key="Backspace", repeats=True)
        yield together(*map(self._lay_button, NAMES), undo)
        yield together(
            clearing_button("Start again", "again"),
            clearing_button("Try a real shuffle", "shuffle"),
        )

    def picture(self, width: int) -> Drawing:
        return stack(width, self._row_of_cards(width), self._chart(width))

    def sentence(self) -> str:
        to_go = len(DECK) - len(self.cards)
        if to_go:
            return (
                "Press Red and Black (or the keys R and B) in an order that looks shuffled to you. "
                f"{counted(to_go, 'card')} to go."
            )
        far_out = self.as_far_out()
        verdict = "Suspicious!" if far_out < SUSPICIOUS * SHUFFLES else "This test cannot tell."
        return (
            f"{verdict} The colour changes {counted(colour_changes(self.cards), 'time')}, and "
            f"{USUAL_CHANGES} is usual. Of {rounded(SHUFFLES)} real shuffles, {rounded(far_out)} "
            f"were at least that far from {USUAL_CHANGES}, which is "
            f"{percent(Fraction(far_out, SHUFFLES), 2)}."
        )

    def model(self) -> str:
        return (
            f"Under {percent(SUSPICIOUS)} counts as suspicious, so a real shuffle is sometimes "
            f"accused too. Simulated shuffles, seed {self.seed}."
        )

    def _left(self, colour: str) -> int:
        return HALF - self.cards.count(colour)

    def _lay_button(self, colour: str) -> Markup:
        left = self._left(colour)
        words, key = f"{NAMES[colour]} ({left})", colour.lower()
        return button(words, "lay", colour, main=True, off=not left, key=key, repeats=True, room=10)

    def _row_of_cards(self, width: int) -> Drawing:
        """It runs on like a line of writing: over two lines, or four on a phone."""
        lines = 4 if width == NARROW else 2
        in_a_line = len(DECK) // lines
        across = width / in_a_line
        down = 1.35 * across
        places = (divmod(place, in_a_line) for place in range(len(DECK)))
        slots = (
            _slot(self.cards[n : n + 1], across * column, down * line, across - 3, down - 4)
            for n, (line, column) in enumerate(places)
        )
        return Drawing(width, round(lines * down), join(slots), "")

    def _chart(self, width: int) -> Drawing:
        """The test stays out of sight until the last card, or it would show you what to do."""
        if len(self.cards) < len(DECK):
            words = svg.text(width / 2, 20, "The test appears after the last card.")
            return Drawing(width, 50, words, "")
        ranges = (0, len(DECK)), (0, 0.15)
        sketch = Sketch(*ranges, "Colour changes", "Share of shuffles", width=width, height=130)
        sketch.bars(((k, n / SHUFFLES) for k, n in sorted(self._real.items())), "Real shuffles")
        sketch.upright(colour_changes(self.cards), "These cards", svg.ORANGE, dashes="")
        return sketch.drawing()


def _slot(colour: str, left: float, top: float, width: float, height: float) -> Markup:
    """A card, or an empty place for one if there is no colour."""
    left, top = left + 1.5, top + 2
    if not colour:
        return svg.box(left, top, width, height, rx=4, stroke=svg.LINE)
    card = svg.box(left, top, width, height, COLOURS[colour], rx=4, stroke=svg.SOFT)
    return card + svg.text(left + width / 2, top + height / 2, colour, fill="#fff", font_weight=700)
