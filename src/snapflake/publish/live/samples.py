"""The figure that each pupil's own run of an explorer adds to the class's picture."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from snapflake import snap, snow
from snapflake.chance import Estimate
from snapflake.publish.live.own_sample import DEALS, OwnSample
from snapflake.widgets import explorers
from snapflake.widgets.core.panel import Panel
from snapflake.widgets.explorers.sampler import Sampler

FEWEST_TRIALS = 10  # below that, an interval says next to nothing
RIFFLES = 3


@dataclass(frozen=True)
class Simulation:
    """`values` gives a number for each of an explorer's trials. Their mean is the pupil's figure.

    Only trials with the `setting` that the lesson opens with are pooled.
    """

    label: str
    values: Callable[[Any], Sequence[float]]
    truth: float | None = None
    is_share: bool = True
    setting: Hashable = None
    is_added_to: bool = False  # does the explorer gather trials, press by press?
    standard_error: float | None = None  # if all samples are of one size: then the means are piled

    def estimate(self, explorer: Panel) -> Estimate | None:
        """With a 95 % interval, or None if the explorer has nothing to add as it stands."""
        values = self.values(explorer) if _setting(explorer) == self.setting else ()
        if len(values) < FEWEST_TRIALS:
            return None
        if self.is_share:
            return Estimate.proportion(int(sum(values)), len(values))
        return Estimate.mean(list(values))


def simulation_in(explorer: Panel) -> Simulation | None:
    """How this explorer is pooled, if it is."""
    simulation = _simulation(explorer)
    if simulation and isinstance(explorer, Sampler):
        return replace(simulation, setting=explorer.setting(), is_added_to=True)
    return simulation


def _simulation(explorer: Panel) -> Simulation | None:
    match explorer:
        case explorers.RunningFrequency():
            truth = float(snap.odds.call_matches().mean() / snap.Rules().cards)
            return Simulation("Share of flips that match the call", lambda e: e.results, truth)
        case explorers.HundredIntervals():
            truth = float(1 - snap.odds.one_flip()["no_snap"])
            return Simulation("Share of flips that snap, in sample 1", _first_sample, truth)
        case explorers.OpeningHands():
            truth = float(snow.odds.opening_pair())
            return Simulation("Share of hands with a wanted pair", _wanted_pairs, truth)
        case explorers.HeadToHead():
            label = f"Wins for {explorer.challenger} against {explorer.champion}"
            return Simulation(label, lambda e: [won for won in e.results if won is not None])
        case explorers.WaitingTimes(goal="snap"):
            return Simulation("Mean wait for a snap, in cards", lambda e: e.results, None, False)
        case explorers.WaitingTimes(goal=goal):
            truth = float(snow.odds.cards_needed(goal).mean())
            return Simulation(f"Mean wait for {goal}, in cards", lambda e: e.results, truth, False)
        case explorers.TwoCounts(cards=52):
            truth = float(snap.odds.call_matches().mean())
            return Simulation("Mean call matches in a deal", _call_matches, truth, False)
        case explorers.RiffledDeck():
            return Simulation(f"Mean pairs after {RIFFLES} riffles", _riffled_pairs, None, False)
        case OwnSample():
            one, label = snap.odds.call_matches(), f"Mean call matches in {DEALS} deals"
            error = math.sqrt(one.variance() / DEALS)
            return Simulation(label, _whole_sample, float(one.mean()), False, standard_error=error)
    return None


def _setting(explorer: Panel) -> Hashable:
    return explorer.setting() if isinstance(explorer, Sampler) else None


def _first_sample(explorer: explorers.HundredIntervals) -> list[int]:
    first = explorer.estimates()[0]
    return [flip < (first.hits or 0) for flip in range(first.count)]


def _whole_sample(explorer: OwnSample) -> list[int]:
    return [] if explorer.room else explorer.results


def _wanted_pairs(explorer: explorers.OpeningHands) -> list[bool]:
    return [has_pair for _, has_pair in explorer.results]


def _call_matches(explorer: explorers.TwoCounts) -> list[int]:
    return [deal.call_matches for deal in explorer.results]


def _riffled_pairs(explorer: explorers.RiffledDeck) -> list[int]:
    return [deck["pairs"][RIFFLES] for deck in explorer.results]
