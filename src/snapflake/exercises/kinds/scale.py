"""Place events on the scale from 0 to 1."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from snapflake._support.checks import whole_number
from snapflake._support.wording import in_words, rounded
from snapflake.exercises.answers.arithmetic import Value
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.answers.judging import as_value, judge
from snapflake.exercises.kinds.fill_in import FillIn

WORDS = ("impossible", "unlikely", "even chance", "likely", "certain")
OTHER_WORDS = {
    **dict.fromkeys(("even", "evens", "an even chance", "50/50", "50-50"), "even chance"),
    **{"very unlikely": "unlikely", "not likely": "unlikely", "very likely": "likely"},
}
MOST_DIVISIONS = 10


@dataclass(frozen=True, kw_only=True)
class Scale(FillIn):
    """Asks where each event belongs on the scale. Each blank is called after its event.

    Numbers are refused that lie half-way between marks, or that would put a possible event at 0 or
    an uncertain one at 1. `filled=["A six"]` places one as an example.

    Args:
        events: Each event in words, and its probability.
        divisions: Cuts the scale into so many equal steps, and an event goes on the nearest mark.
            Without it the places are impossible, unlikely, even chance, likely and certain.

    >>> die = Scale(text="Roll a die.", events={"A six": 1 / 6, "A seven": 0})
    >>> die.key
    'unlikely;impossible'
    """

    events: Mapping[str, Any]
    divisions: int | None = None

    drawn_as = "scale"

    def __post_init__(self) -> None:
        self._keep(events={str(event): as_value(p) for event, p in self.events.items()})
        if self.divisions is not None:
            whole_number("divisions", self.divisions, 2, MOST_DIVISIONS)
        super().__post_init__()

    @cached_property
    def places(self) -> list[str]:
        """The labels along the scale."""
        if self.divisions is None:
            return list(WORDS)
        if self.divisions in (5, 10):
            return [rounded(Fraction(mark, self.divisions)) for mark in range(self.divisions + 1)]
        return ["0", *(f"{mark}/{self.divisions}" for mark in range(1, self.divisions)), "1"]

    def place_of(self, chance: Value) -> int:
        """Where a probability belongs, counting the places from 0."""
        if self.divisions is not None:
            return round(chance * self.divisions)
        if chance < 0.5:
            return 0 if chance == 0 else 1
        if chance > 0.5:
            return 4 if chance == 1 else 3
        return 2

    def numbers(self) -> Iterator[tuple[str, Value]]:
        yield from self.events.items()

    def layout(self) -> dict[str, Any]:
        return {"events": list(self.events), "places": self.places, "in_words": not self.divisions}

    def written(self, name: str) -> str:
        return self.places[self.place_of(self.truth[name])]

    def are_alike(self, one: Value, other: Value) -> bool:
        return self.place_of(one) == self.place_of(other)

    def judge_blank(self, name: str, entry: str) -> Judgement:
        if not entry:
            return Judgement("blank")
        place, right_place = self._read(entry), self.place_of(self.truth[name])
        if place is None:
            return Judgement("unclear", reply=f"Choose {in_words(self.places, 'or')}.")
        if place == right_place:
            return Judgement("right", self.places[place])
        for mistake in self.mistakes_at(name, self.mistakes):
            if self.place_of(mistake.value) == place:
                return Judgement("wrong", self.places[place], mistake.reply, mistake.name)
        reply = (
            "It is more likely than that."
            if place < right_place
            else "It is less likely than that."
        )
        return Judgement("wrong", self.places[place], reply)

    def collision(self) -> str:
        """Only what is impossible may go at 0, and only what is certain at 1."""
        for event, chance in self.events.items():
            if self.divisions and (chance * self.divisions) % 1 == 0.5:
                return f"“{event}” lies half-way between two marks"
            if 0 < chance < 1 and self.place_of(chance) in (0, len(self.places) - 1):
                return f"“{event}” is nearest to an end of the scale, but does not belong there"
        return super().collision()

    def _read(self, entry: str) -> int | None:
        """A place's label or, as a form may have it, any probability."""
        words = entry.casefold().rstrip(".")
        label = OTHER_WORDS.get(words, words)
        if label in self.places:
            return self.places.index(label)
        chance = judge(entry, 0, "probability").value
        return self.place_of(chance) if chance is not None and 0 <= chance <= 1 else None
