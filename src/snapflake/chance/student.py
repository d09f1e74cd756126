"""Student's t distribution, as far as an interval needs it.

SciPy has this too, but a phone would have to fetch all of SciPy for one number.
The formulas are 26.7.3 to 26.7.5 of Abramowitz and Stegun's Handbook of Mathematical Functions.
"""

import math
from functools import lru_cache
from statistics import NormalDist

MANY = 1_000  # degrees of freedom, from which a short series is as good as the exact sum


@lru_cache(maxsize=MANY)  # samples of one size all ask for the same
def t_quantile(below: float, degrees: int) -> float:
    """The value that t stays under with probability `below`, which is at least a half.

    >>> round(t_quantile(0.975, degrees=9), 3)
    2.262
    """
    if degrees >= MANY:
        return _near_normal(NormalDist().inv_cdf(below), degrees)
    low, high = 0.0, math.pi / 2
    for _ in range(60):  # each round halves the range in which the angle lies
        middle = (low + high) / 2
        if _within(middle, degrees) < 2 * below - 1:
            low = middle
        else:
            high = middle
    return math.sqrt(degrees) * math.tan(low)


def _within(angle: float, degrees: int) -> float:
    """The probability that t lies within √degrees × tan(angle) of 0."""
    is_odd = degrees % 2
    total, term = 0.0, math.cos(angle) if is_odd else 1.0
    for power in range(is_odd, degrees - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if is_odd else total


def _near_normal(z: float, degrees: int) -> float:
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return math.fsum(term / degrees**power for power, term in enumerate(terms))
