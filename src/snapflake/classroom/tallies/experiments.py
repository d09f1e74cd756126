"""The two experiments that a class does with real cards, and what the model expects of them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from math import ceil
from typing import NamedTuple

from snapflake import snap, snow
from snapflake._support.checks import one_of
from snapflake._support.wording import counted, rounded

DECK = 52
COPIES = 4

Counts = Mapping[str, int]


class Event(NamedTuple):
    """Something to count and chart: one of a tally's outcomes, or several together."""

    label: str
    outcomes: tuple[str, ...]


class Experiment(ABC):
    """What a group writes down. A trial is one card of a straight deal, or one deal of three."""

    key: str
    title: str
    model: str  # finishes "The counts fit ..."
    trial: str
    trials_per_deal: int
    most_trials: int  # in one row
    fields: tuple[str, ...]  # the columns of numbers
    outcomes: tuple[str, ...]  # those that count what happened
    events: Mapping[str, Event]

    @abstractmethod
    def trials(self, counts: Counts) -> int:
        """The denominator of a row's rates."""

    @abstractmethod
    def expected(self, trials: int) -> dict[str, Fraction]:
        """The exact mean of each outcome's count, for one group."""

    def check(self, counts: Counts) -> None:
        """Refuse counts that no cards could give."""
        trials = self.trials(counts)
        if not trials:
            raise ValueError(f"There are no {self.trial}s to count.")
        if trials > self.most_trials:
            limit = rounded(self.most_trials)
            raise ValueError(f"{counted(trials, self.trial)} is over the limit of {limit} a row.")

    def label(self, key: str) -> str:
        """A field or an event, as a sentence names it."""
        return self.events[key].label if key in self.events else key

    def named_in(self, cause: str) -> list[str]:
        """The fields that the cause of a refusal quotes."""
        return [key for key in self.fields if f"“{self.label(key)}”" in cause]

    def __repr__(self) -> str:
        return self.title


class StraightDeals(Experiment):
    """Turn over a shuffled deck, calling ace to king round and round, and count the snaps."""

    key = "straight_deals"
    title = "Straight deals"
    model = "a well-shuffled deck"
    trial = "card"
    trials_per_deal = DECK
    most_trials = 10_000 * DECK
    outcomes = ("call_only", "pair_only", "both")
    fields = ("cards", *outcomes)
    events = {  # noqa: RUF012
        "call_matches": Event("call matches", ("call_only", "both")),
        "equal_neighbours": Event("pairs", ("pair_only", "both")),
        "any_snap": Event("snaps of any kind", outcomes),
        "call_only": Event("call only", ("call_only",)),
        "pair_only": Event("pair only", ("pair_only",)),
        "both": Event("both", ("both",)),
    }

    def trials(self, counts: Counts) -> int:
        return counts["cards"]

    @cache  # noqa: B019 - there is one instance, and it lives for ever
    def expected(self, trials: int) -> dict[str, Fraction]:
        flip, first_cards = snap.odds.one_flip(), ceil(trials / DECK)
        means = {outcome: (trials - first_cards) * flip[outcome] for outcome in self.outcomes}
        means["call_only"] += first_cards * (flip["call_only"] + flip["both"])  # it cannot pair
        return means

    def check(self, counts: Counts) -> None:
        super().check(counts)
        cards, call_only, pair_only, both = (counts[field] for field in self.fields)
        among = f"in {counted(cards, 'card')}"
        snaps = call_only + pair_only + both
        if snaps > cards:
            raise ValueError(f"{counted(snaps, 'snap')} {among} is impossible.")
        most = cards - ceil(cards / COPIES)  # four alike make three pairs
        if pair_only + both > most:
            raise ValueError(
                f"{counted(pair_only + both, 'pair')} (pair only and both) {among} is impossible: "
                f"the most is {rounded(most)}."
            )
        if call_only + 2 * both > cards:
            raise ValueError(
                f"{rounded(call_only)} call only and {rounded(both)} both {among} is impossible: "
                "the card before a double never matches its own call."
            )


class InstructionCards(Experiment):
    """Deal three cards from the shuffled Älska Snö deck, and see how many are alike."""

    key = "instruction_cards"
    title = "Instruction cards"
    model = "a well-shuffled deck of 100 snowflakes"
    trial = "deal"
    trials_per_deal = 1
    most_trials = 10_000
    outcomes = fields = ("different", "two_alike", "all_alike")
    events = {  # noqa: RUF012
        "repeat": Event("deals with a repeat", ("two_alike", "all_alike")),
        "different": Event("all different", ("different",)),
        "two_alike": Event("two alike", ("two_alike",)),
        "all_alike": Event("all alike", ("all_alike",)),
    }

    def trials(self, counts: Counts) -> int:
        return sum(counts[outcome] for outcome in self.outcomes)

    @cache  # noqa: B019
    def expected(self, trials: int) -> dict[str, Fraction]:
        shapes = snow.odds.instruction_shapes()
        spelled = zip(self.outcomes, ("ABC", "AAB", "AAA"), strict=True)
        return {outcome: trials * shapes[shape] for outcome, shape in spelled}


STRAIGHT_DEALS, INSTRUCTION_CARDS = StraightDeals(), InstructionCards()
EXPERIMENTS = {each.key: each for each in (STRAIGHT_DEALS, INSTRUCTION_CARDS)}


def experiment_named(key: str) -> Experiment:
    """The experiment "straight_deals" or "instruction_cards"."""
    return EXPERIMENTS[one_of("The experiment", key, list(EXPERIMENTS))]
