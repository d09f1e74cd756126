"""Fill in a Venn diagram of two or three events."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from snapflake._support.wording import in_words
from snapflake.exercises.answers.arithmetic import Value
from snapflake.exercises.answers.judging import as_value
from snapflake.exercises.kinds.fill_in import FillIn
from snapflake.exercises.kinds.follow_through import Way, adding_up
from snapflake.exercises.mistakes import OVERLAP_TWICE, Mistake


@dataclass(frozen=True, kw_only=True)
class Venn(FillIn):
    """Asks for the count, or the probability, in each region of a Venn diagram.

    Putting a whole circle in one of its regions is named as a mistake without being listed.

    Args:
        events: The labels of two or three circles, such as A and B.
        regions: The numbers, under the names "both", "A only", "B only" and "neither". Three
            circles have "all three", "A and B only" and so on, "A only" and so on, and "none".

    >>> regions = {"both": 3, "choir only": 5, "band only": 7, "neither": 15}
    >>> clubs = Venn(text="8 of 30 sing…", events=["choir", "band"], regions=regions)
    >>> clubs.judge({"choir only": 8}).mistake
    'Counted the overlap twice'
    """

    events: Sequence[str]
    regions: Mapping[str, Any]

    drawn_as = "venn"

    def __post_init__(self) -> None:
        regions = {name: as_value(value) for name, value in self.regions.items()}
        self._keep(events=tuple(map(str, self.events)), regions=regions)
        if len(set(self.events)) != len(self.events) or len(self.events) not in (2, 3):
            raise ValueError("A Venn diagram has two or three events, each with its own label.")
        if set(regions) != set(self._circles()) or min(regions.values()) < 0:
            names = in_words(f"“{name}”" for name in self._circles())
            raise ValueError(f"regions needs a number, not below 0, for each of {names}.")
        super().__post_init__()

    def numbers(self) -> Iterator[tuple[str, Value]]:
        for name in self._circles():
            yield name, self.regions[name]

    def kind_of(self, name: str) -> str:
        return "probability" if math.isclose(self._total(()), 1) else "number"

    def ways(self) -> Iterator[Way]:
        for name, events in self._circles().items():
            if not events:
                rule = "All the regions, with the one outside the circles, add up to the whole."
            else:
                rule = f"Check what the regions inside {in_words(events)} should add up to."
            if name not in ("both", "all three"):
                yield from adding_up(self._inside(events), self._total(events), rule)

    def usual_mistakes(self) -> Iterator[Mistake]:
        wholes = {name: self._total(events) for name, events in self._circles().items() if events}
        reply = "That includes the overlap, which has a region of its own. Take it away."
        yield Mistake(wholes, OVERLAP_TWICE, reply)

    def layout(self) -> dict[str, Any]:
        return {"events": list(self.events), "regions": list(self._circles())}

    def _circles(self) -> dict[str, tuple[str, ...]]:
        """Each region, and the circles that it lies in. They are worked from the middle out."""
        middle, outside = ("both", "neither") if len(self.events) == 2 else ("all three", "none")
        circles = {middle: tuple(self.events)}
        for count in range(len(self.events) - 1, 0, -1):
            for events in combinations(self.events, count):
                circles[f"{' and '.join(events)} only"] = events
        return circles | {outside: ()}

    def _inside(self, events: Sequence[str]) -> list[str]:
        return [name for name, own in self._circles().items() if set(events) <= set(own)]

    def _total(self, events: Sequence[str]) -> Value:
        total: Value = sum(self.regions[name] for name in self._inside(events))
        return total
