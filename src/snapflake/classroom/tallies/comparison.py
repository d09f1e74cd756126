"""The test by simulation: how often does chance alone stray as far as this class did?"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from snapflake.classroom.tallies.pool import Pool

CLASSES, FEWER_CLASSES = 10_000, 1_000
MANY_DEALS, MAX_DEALS = 2_000, 100_000

Bands = Mapping[str, tuple[int, int]]  # for each event, its lowest and highest usual count


class Stage(NamedTuple):
    """The bands for the first so many groups together."""

    groups: int
    bands: Bands


@dataclass(frozen=True)
class Comparison:
    """A real class among simulated ones. The counts are of simulated classes."""

    classes: int
    as_far: int  # whose pooled counts are at least as far from the expected ones
    as_close: int  # whose groups, all told, are at least as close to them
    worst_as_far: tuple[int, ...]  # for each group: whose worst group is at least as far out
    bands: Mapping[int, Bands]  # for one group, by its trials
    stages: tuple[Stage, ...]

    def p_value(self, count: int) -> float:
        """The real class counts as one more, so that a false alarm is never likelier than said."""
        return (count + 1) / (self.classes + 1)


def compare(pool: Pool) -> Comparison | None:
    """The comparison, or None if there is nothing to test or too much to simulate."""
    experiment = pool.experiment
    deals = sum(ceil(size / experiment.trials_per_deal) for size in pool.sizes)
    if not 0 < deals <= MAX_DEALS:
        return None
    from snapflake.classroom.tallies.misfits import among_simulated  # an empty board needs no NumPy

    return among_simulated(pool, CLASSES if deals <= MANY_DEALS else FEWER_CLASSES)
