"""What lesson 12 and its exercises both use."""

from statistics import NormalDist

from snapflake.exercises import (
    mistakes,
)

ADDED_SPREADS = mistakes.named("added-spreads", "Added standard deviations, not variances")
TOTAL_FOR_MEAN = mistakes.named("total-for-mean", "Mixed up one result, the total and the mean")
NOT_STANDARDISED = mistakes.named("not-standardised", "Did not measure in standard deviations")
WRONG_TAILS = mistakes.named("wrong-tails", "Mixed up one tail and two")
WRONG_SIDE = mistakes.named("wrong-side", "Went to the wrong side of the mean")
BELL_FOR_ANYTHING = mistakes.named("bell-for-anything", "Expected a bell where there is none")


def area_above(z: float) -> float:
    return 1 - NormalDist().cdf(z)
