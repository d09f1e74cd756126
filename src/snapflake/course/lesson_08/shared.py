"""What lesson 8 and its exercises both use."""

import math
from fractions import Fraction


def standard_error_of(share: Fraction, trials: int) -> float:
    return math.sqrt(share * (1 - share) / trials)
