"""Lesson 1: a relative frequency that grows as you deal."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate

from markupsafe import Markup

from snapflake._support.markup import tag
from snapflake._support.wording import counted, percent, rounded
from snapflake.chance.show import svg
from snapflake.chance.show.layout import NARROW, arrange, moved, room_beside
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.draw.cards import card_back, playing_card, suit_of
from snapflake.snap.cards import rank_name
from snapflake.widgets.explorers.sampler import Sampler, spread_out
from snapflake.widgets.explorers.straight_deal import CALL_MATCHES, RULES, straight_deal

CARDS, EXACT = RULES.cards, Fraction(1, RULES.ranks)
HIGHEST = 0.3
CARD_ROOM = 130


class RunningFrequency(Sampler[bool]):
    """Flip cards in straight deals, and watch the share of call matches settle.

    Args:
        seed: The same seed gives the same cards. Left alone, one is picked and shown.
        flips: How many cards have been flipped when it opens.

    >>> explorer = RunningFrequency(seed=1, flips=52)
    >>> len(explorer.results), sum(explorer.results)
    (52, 5)
    """

    most_trials = 1_000 * CARDS
    trial_name = "flip"

    def __init__(self, seed: int | None = None, flips: int = 0) -> None:
        super().__init__("How often does the card match the call?", seed, flips)

    def trial(self) -> bool:
        if len(self.results) % CARDS == 0:
            self._deal = straight_deal(self.rng)
        self._last = next(self._deal)
        return self._last.snap in CALL_MATCHES

    def sample_values(self) -> list[bool]:
        return self.results

    def controls(self) -> Iterable[Markup]:
        yield self.buttons(
            {1: "Flip 1", 13: "Flip 13", CARDS: "Flip 52", 100 * CARDS: "Flip 100 decks"}
        )

    def picture(self, width: int) -> Drawing:
        card = self._card_in_a_row() if width == NARROW else self._card_in_a_column()
        return arrange(width, card, self._chart(room_beside(width, CARD_ROOM)))

    def sentence(self) -> str:
        flips, matches = len(self.results), sum(self.results)
        if not flips:
            return "Nothing has been flipped yet. Where do you think the line will go?"
        return (
            f"{counted(matches, 'call match', 'call matches')} in {counted(flips, 'flip')}: a "
            f"relative frequency of {rounded(matches)}/{rounded(flips)}, or "
            f"{percent(Fraction(matches, flips))}. The expected number was "
            f"{rounded(flips * EXACT, 2)}."
        )

    def model(self) -> str:
        return (
            f"Straight deals, with a new shuffle after every {CARDS} flips. A share over "
            f"{percent(HIGHEST)} is drawn at the top edge. {self.seed_note()}"
        )

    def _chart(self, width: int) -> Drawing:
        matches = list(accumulate(self.results))
        points = [(n, matches[n - 1] / n) for n in spread_out(len(matches))]
        flips = (0, max(CARDS, len(matches)))
        sketch = Sketch(flips, (0, HIGHEST), "Flips so far", "Share that matched", width=width)
        sketch.line(points, "Relative frequency")
        sketch.rule(EXACT, f"Probability: {EXACT}")
        sketch.dots(points[-1:], size=5)
        return sketch.drawing()

    def _card_in_a_column(self) -> Drawing:
        call, card, verdict = self._last_flip()
        middle = CARD_ROOM / 2
        body = svg.text(middle, 14, call, font_size=20) + moved(card, middle - 50, 36)
        body += svg.text(middle, 198, verdict, font_size=18, font_weight=700)
        return Drawing(CARD_ROOM, 212, body, "")

    def _card_in_a_row(self) -> Drawing:
        call, card, verdict = self._last_flip()
        body = svg.text(105, 42, call, "end", font_size=20)
        body += tag("g", card, transform="translate(120 0) scale(.6)")
        body += svg.text(195, 42, verdict, "start", font_size=18, font_weight=700)
        return Drawing(NARROW, 84, body, "")

    def _last_flip(self) -> tuple[str, Markup, str]:
        """The call, the card and the verdict."""
        if not self.results:
            return "", card_back(), ""
        call, card, _ = self._last
        verdict = "Match!" if self.results[-1] else "No match"
        return f"“{rank_name(call)}”", playing_card(int(card), suit_of(card)), verdict
