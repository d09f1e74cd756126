"""A sample for each pupil, so that the class's means can make a bell of their own."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean

from markupsafe import Markup

from snapflake._support.wording import rounded
from snapflake.chance.show.sketch import Sketch
from snapflake.chance.show.svg import Drawing
from snapflake.widgets.explorers.controls import button, together
from snapflake.widgets.explorers.sampler import Sampler
from snapflake.widgets.explorers.straight_deal import CALL_MATCHES, straight_deal


class OwnSample(Sampler[int]):
    """The call matches in so many straight deals. Only a live class shows it.

    It has no button to start again, since choosing among samples would bend the bell.
    """

    trial_name = "deal"

    def __init__(self, seed: int, deals: int) -> None:
        self.most_trials = deals
        super().__init__(f"Your own {deals} deals", seed, 0)

    def trial(self) -> int:
        return sum(flip.snap in CALL_MATCHES for flip in straight_deal(self.rng))

    def sample_values(self) -> list[int]:
        return [] if self.room else self.results

    def controls(self) -> Iterable[Markup]:
        yield together(
            button("Deal once", "add", 1, off=not self.room, repeats=True),
            button(
                f"Deal all {self.most_trials}",
                "add",
                self.most_trials,
                main=True,
                off=not self.room,
            ),
        )

    def picture(self, width: int) -> Drawing:
        counts = Counter(self.results)
        across, up = (-0.6, max([10, *counts]) + 0.6), (0, max([10, *counts.values()]))
        sketch = Sketch(across, up, "Call matches in a deal", "Deals", width=width, percent="")
        sketch.bars(sorted(counts.items()), "Simulated")
        if self.results:
            sketch.upright(fmean(self.results), "Your mean")
        return sketch.drawing()

    def sentence(self) -> str:
        if not self.results:
            return "Everybody gets different deals. What shape will the class's means make?"
        words = f"Over {self.gathered()}, your mean is {rounded(fmean(self.results))}."
        return words if self.room else f"{words} It is one dot on the class's chart."

    def model(self) -> str:
        return f"Independent straight deals. {self.seed_note()}"
