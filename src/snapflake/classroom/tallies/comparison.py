"""The test by simulation: how often does chance alone stray as far as this class did?"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from snapflake.classroom.tallies.experiments import Experiment
from snapflake.classroom.tallies.pool import Pool
from snapflake.classroom.tallies.simulation import Array, exact_means, simulate_group

CLASSES, FEWER_CLASSES = 10_000, 1_000
MANY_DEALS, MAX_DEALS = 2_000, 100_000
MAX_STAGES = 100
TAIL = 40  # a band leaves out at most one simulated count in 40 at each end
TIE = 1e-7

Bands = Mapping[str, tuple[int, int]]  # for each event, its lowest and highest usual count
Rows = tuple[tuple[int, tuple[int, ...]], ...]  # each group's trials, and its count of each outcome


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
    deals = sum(ceil(size / pool.experiment.trials_per_deal) for size in pool.sizes)
    if not 0 < deals <= MAX_DEALS:
        return None
    counts = zip(*map(pool.by_group, pool.experiment.outcomes), strict=True)
    rows = tuple(zip(pool.sizes, counts, strict=True))
    return _compare(pool.experiment, rows, CLASSES if deals <= MANY_DEALS else FEWER_CLASSES)


def misfit(counts: Array, means: Array, trials: int) -> Array:
    """How far counts are from their means: the G statistic, with "none of these" as an outcome."""
    seen = np.concatenate([counts, trials - counts.sum(axis=-1, keepdims=True)], axis=-1)
    expected = np.append(means, trials - means.sum())
    ratios = np.maximum(seen, 1) / np.maximum(expected, TIE)  # a count of 0 adds nothing
    return np.asarray(2 * (seen * np.log(ratios)).sum(axis=-1))


@lru_cache(maxsize=16)
def _compare(experiment: Experiment, rows: Rows, classes: int) -> Comparison:
    copies: Counter[int] = Counter()
    worst, together = np.zeros(classes), np.zeros(classes)
    bands, stages, misfits, pooled = {}, [], [], None
    for groups, (trials, counts) in enumerate(rows, start=1):
        group = simulate_group(experiment, trials, copies[trials], classes)
        pooled = pooled.plus(group) if pooled else group
        means = exact_means(experiment, trials)
        misfits.append(float(misfit(np.array(counts), means, trials)))
        by_chance = misfit(group.counts, means, trials)
        worst, together = np.maximum(worst, by_chance), together + by_chance
        if not copies[trials]:
            bands[trials] = _bands(experiment, group.counts)
        if (len(rows) - groups) % ceil(len(rows) / MAX_STAGES) == 0:
            stages.append(Stage(groups, _bands(experiment, pooled.counts)))
        copies[trials] += 1
    assert pooled is not None
    means = np.sum([n * exact_means(experiment, size) for size, n in copies.items()], axis=0)
    trials, totals = sum(copies.elements()), np.sum([counts for _, counts in rows], axis=0)
    return Comparison(
        classes,
        as_far=_at_least(misfit(pooled.counts, means, trials), misfit(totals, means, trials)),
        as_close=_at_least(-together, -sum(misfits)),
        worst_as_far=tuple(_at_least(worst, each) for each in misfits),
        bands=bands,
        stages=tuple(stages),
    )


def _at_least(simulated: Array, real: Array | float) -> int:
    return int(np.count_nonzero(simulated >= real - TIE))


def _bands(experiment: Experiment, counts: Array) -> Bands:
    bands, cut = {}, len(counts) // TAIL
    for key, event in experiment.events.items():
        places = [experiment.outcomes.index(outcome) for outcome in event.outcomes]
        in_order = np.sort(counts[:, places].sum(axis=1))
        bands[key] = int(in_order[cut]), int(in_order[-1 - cut])
    return bands
