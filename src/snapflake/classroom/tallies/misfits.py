"""Sets a real class among simulated ones, by how far each strays from what is expected.

A misfit is the G statistic over the three outcomes and, for straight deals, "no snap". It is
compared only with simulated values, never with a χ² table.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from snapflake.batches.draws import Array
from snapflake.classroom.tallies.comparison import Bands, Comparison, Stage
from snapflake.classroom.tallies.experiments import Experiment
from snapflake.classroom.tallies.pool import Pool
from snapflake.classroom.tallies.simulation import Simulated, exact_means, simulate_group

MAX_STAGES = 100
TAIL = 40  # a band leaves out at most one simulated count in 40 at each end
TIE = 1e-7


class Chance(NamedTuple):
    """What chance gives groups of these sizes. Each array has a misfit for every class."""

    pooled: Array
    worst: Array
    together: Array
    bands: Mapping[int, Bands]
    stages: tuple[Stage, ...]


def among_simulated(pool: Pool, classes: int) -> Comparison:
    """The class beside so many simulated classes, whose groups are of the same sizes."""
    experiment = pool.experiment
    chance = _simulate(experiment, pool.sizes, classes)
    counts = np.array([pool.by_group(outcome) for outcome in experiment.outcomes]).T
    means = np.array([exact_means(experiment, size) for size in pool.sizes])
    misfits = [float(misfit(*row)) for row in zip(counts, means, pool.sizes, strict=True)]
    return Comparison(
        classes,
        as_far=_at_least(chance.pooled, misfit(counts.sum(axis=0), means.sum(axis=0), pool.trials)),
        as_close=_at_least(-chance.together, -sum(misfits)),
        worst_as_far=tuple(_at_least(chance.worst, each) for each in misfits),
        bands=chance.bands,
        stages=chance.stages,
    )


def misfit(counts: Array, means: Array, trials: int) -> Array:
    """How far counts are from their means: the G statistic, with "none of these" as an outcome."""
    seen = np.concatenate([counts, trials - counts.sum(axis=-1, keepdims=True)], axis=-1)
    expected = np.append(means, trials - means.sum())
    ratios = np.maximum(seen, 1) / np.maximum(expected, TIE)  # a count of 0 adds nothing
    return np.asarray(2 * (seen * np.log(ratios)).sum(axis=-1))


@lru_cache(maxsize=16)
def _simulate(experiment: Experiment, sizes: tuple[int, ...], classes: int) -> Chance:
    copies: Counter[int] = Counter()
    worst, together = np.zeros(classes), np.zeros(classes)
    bands, stages, pooled = {}, [], Simulated(np.zeros(1, dtype=int), np.zeros(1))
    for groups, size in enumerate(sizes, start=1):
        group = simulate_group(experiment, size, copies[size], classes)
        copies[size] += 1
        misfits = misfit(group.counts, exact_means(experiment, size), size)
        worst = np.maximum(worst, misfits)
        together += misfits
        pooled = pooled.plus(group)
        if size not in bands:
            bands[size] = _bands(experiment, group.counts)
        if (len(sizes) - groups) % ceil(len(sizes) / MAX_STAGES) == 0:
            stages.append(Stage(groups, _bands(experiment, pooled.counts)))
    means = np.sum([n * exact_means(experiment, size) for size, n in copies.items()], axis=0)
    return Chance(misfit(pooled.counts, means, sum(sizes)), worst, together, bands, tuple(stages))


def _at_least(simulated: Array, real: Array | float) -> int:
    return int(np.count_nonzero(simulated >= real - TIE))


def _bands(experiment: Experiment, counts: Array) -> Bands:
    bands, cut = {}, len(counts) // TAIL
    for key, event in experiment.events.items():
        places = [experiment.outcomes.index(outcome) for outcome in event.outcomes]
        in_order = np.sort(counts[:, places].sum(axis=1))
        bands[key] = int(in_order[cut]), int(in_order[-1 - cut])
    return bands
