"""The test's result in plain words."""

from dataclasses import dataclass, field
from math import ceil

from snapflake._support.wording import counted, rounded
from snapflake.classroom.tallies.comparison import Comparison
from snapflake.classroom.tallies.pool import Pool, title_of

UNUSUAL, VERY_UNUSUAL = 0.05, 0.01
CLASSES, FEWER_CLASSES = 10_000, 1_000
MANY_DEALS, MAX_DEALS = 2_000, 100_000


@dataclass(frozen=True)
class Verdict:
    """A headline, the evidence for it, and a warning for each unlikely row, by its place."""

    headline: str
    evidence: str = ""
    fits: bool = True
    flags: dict[int, str] = field(default_factory=dict)
    comparison: Comparison | None = None


def verdict_on(pool: Pool) -> Verdict:
    """Test the pool against the model. The same counts always get the same verdict."""
    if not pool.tallies:
        return Verdict("No counts yet.")
    test = compare(pool)
    if test is None:
        limit = counted(MAX_DEALS, "deal")
        return Verdict(f"The counts are pooled but not tested: the limit is {limit}.")
    p, model = test.p_value(test.as_far), pool.experiment.model
    evidence = [
        f"We simulated {rounded(test.classes)} classes like this one, and {_so_many(test.as_far)} "
        "ended at least as far from the expected counts, all three taken together."
    ]
    if p > UNUSUAL:
        headline = f"The pooled counts fit {model}."
        evidence.append("So chance can explain the gap, though that does not prove the model.")
    elif p > VERY_UNUSUAL:
        headline = f"The pooled counts are unusual for {model}."
        evidence.append("Chance alone gives this verdict to about 1 class in 25. Deal some more.")
    else:
        headline = f"The pooled counts do not fit {model}."
        evidence.append("Chance is a poor explanation. Look at the shuffling and the counting.")
    usual = test.stages[-1].bands
    if p > UNUSUAL and any(not low <= pool[key] <= high for key, (low, high) in usual.items()):
        evidence.append("With several counts to look at, one outside its usual range is no rarity.")
    if test.p_value(test.as_close) <= VERY_UNUSUAL:
        evidence.append(
            "The groups are oddly close to the expected counts: "
            f"{_so_many(test.as_close)} of the simulated classes varied so little."
        )
    return Verdict(headline, " ".join(evidence), p > UNUSUAL, _flags(pool, test), test)


def compare(pool: Pool) -> Comparison | None:
    """The comparison, or None if there is nothing to test or too much to simulate."""
    experiment = pool.experiment
    deals = sum(ceil(size / experiment.trials_per_deal) for size in pool.sizes)
    if not 0 < deals <= MAX_DEALS:
        return None
    from snapflake.classroom.tallies.misfits import among_simulated  # an empty board needs no NumPy

    return among_simulated(pool, CLASSES if deals <= MANY_DEALS else FEWER_CLASSES)


def _flags(pool: Pool, test: Comparison) -> dict[int, str]:
    """A group is held against each simulated class's worst, since some group must be the worst."""
    return {
        place: (
            f"{title_of(pool.names[place])} is unlikely, with {_oddest_count(pool, place)}. Of "
            f"{rounded(test.classes)} simulated classes, {_so_many(count)} had any group so far "
            "out. It is still counted."
        )
        for place, count in enumerate(test.worst_as_far)
        if test.p_value(count) <= UNUSUAL
    }


def _oddest_count(pool: Pool, place: int) -> str:
    experiment, counts, trials = pool.experiment, pool.tallies[place].counts, pool.sizes[place]
    means = experiment.expected(trials)
    key = max(means, key=lambda key: abs(counts[key] ** 0.5 - float(means[key]) ** 0.5))
    return (
        f"{rounded(counts[key])} “{experiment.label(key)}” in {counted(trials, experiment.trial)} "
        f"where about {rounded(means[key], 2)} are expected"
    )


def _so_many(count: int) -> str:
    return rounded(count) if count else "none"
