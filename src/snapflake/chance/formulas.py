"""The weights of sums and of the named distributions. They are exact while that is quick."""

import heapq
import math
from collections.abc import Mapping
from fractions import Fraction
from itertools import count, takewhile
from typing import Any

from snapflake.chance.more import More, more
from snapflake.chance.probability import Approximate
from snapflake.chance.weights import MAX_OUTCOMES, common_total

LONGEST_FRACTION = 5_000  # bits, which is about 1,500 digits
LONGEST_SUM = 10_000  # bits
MOST_PRODUCTS = 10_000_000
NEGLIGIBLE = 1e-300


def sums(ways: Mapping[Fraction, int], throws: int, below: float = math.inf) -> dict[Fraction, int]:
    """The ways to get each sum of so many throws. The search stops when it reaches `below`."""
    if throws * math.log2(sum(ways.values())) > LONGEST_SUM:
        raise _too_large_a_sum()
    lowest, scale = min(ways), common_total(ways)
    above_lowest = {int((value - lowest) * scale): weight for value, weight in ways.items()}
    start = int(throws * lowest * scale)
    extras = _power(above_lowest, throws, below if below == math.inf else below * scale - start)
    return {Fraction(start + extra, scale): w for extra, w in extras.items()}


def sums_with_more(ways: Mapping[Any, int], rest: More, throws: int) -> dict[Any, int]:
    """Sums are listed up to the least that a throw of `rest` can make, and the others lumped."""
    least = {Fraction(rest.than + 1) if n is rest else n: w for n, w in ways.items()}
    hidden = math.floor(rest.than + 1 + (throws - 1) * min(least))
    listed: dict[Any, int] = {s: w for s, w in sums(least, throws, hidden).items() if s < hidden}
    return listed | {
        more(hidden - 1, rest.word): sum(ways.values()) ** throws - sum(listed.values())
    }


def _power(single: dict[int, int], throws: int, below: float) -> dict[int, int]:
    """A polynomial's power, by J. C. P. Miller's rule: each term follows from those before it.

    If Q = P ** n, then P Q' = n P' Q. Comparing the terms on each side gives the sum below.
    """
    lowest = single[0]
    rises = {rise: ways for rise, ways in single.items() if rise}
    found = {0: lowest**throws}
    to_try, seen = sorted(rises), set(rises)
    while to_try and to_try[0] < below:
        total = heapq.heappop(to_try)
        terms = (
            ((throws + 1) * rise - total) * ways * found.get(total - rise, 0)
            for rise, ways in rises.items()
        )
        ways_to_total = sum(terms) // (total * lowest)
        if ways_to_total:
            found[total] = ways_to_total
            for higher in {total + rise for rise in rises} - seen:
                seen.add(higher)
                heapq.heappush(to_try, higher)
        if len(found) > MAX_OUTCOMES or len(seen) * len(rises) > MOST_PRODUCTS:
            raise _too_large_a_sum()
    return found


def binomial(trials: int, chance: Fraction) -> Mapping[int, Any]:
    """The weight of each number of successes."""
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    if not hit or not miss:
        return {trials if hit else 0: 1}
    if trials * math.log2(chance.denominator) <= LONGEST_FRACTION:
        ways = {0: miss**trials}  # each count's ways follow from those of the one before
        for n in range(trials):
            ways[n + 1] = ways[n] * (trials - n) * hit // ((n + 1) * miss)
        return ways
    likeliest, odds = int((trials + 1) * chance), hit / miss
    weights = {likeliest: 1.0}  # in floats, work outward until nothing is left
    for n in range(likeliest, trials):
        if weights[n] < NEGLIGIBLE:
            break
        weights[n + 1] = weights[n] * odds * (trials - n) / (n + 1)
    for n in range(likeliest, 0, -1):
        if weights[n] < NEGLIGIBLE:
            break
        weights[n - 1] = weights[n] / odds * n / (trials - n + 1)
    return _approximate(weights)


def geometric(chance: Fraction, up_to: int) -> Mapping[Any, Any]:
    """The weight of each number of trials, up to and including the first success."""
    is_quick = up_to * math.log2(chance.denominator) <= LONGEST_FRACTION
    hit = chance if is_quick else float(chance)
    weights: dict[Any, Any] = {n: hit * (1 - hit) ** (n - 1) for n in range(1, up_to + 1)}
    weights[more(up_to)] = (1 - hit) ** up_to
    return weights if is_quick else _approximate(weights)


def poisson(mean: float, up_to: int) -> Mapping[Any, Any]:
    """The probability of each count. It holds the number e, so it is never a fraction."""
    if not mean:
        return {0: 1}

    def chance(n: int) -> float:
        return math.exp(n * math.log(mean) - mean - math.lgamma(n + 1))

    weights: dict[Any, float] = {n: chance(n) for n in range(up_to + 1)}
    if up_to < mean:
        weights[more(up_to)] = 1 - math.fsum(weights.values())
    else:  # a thin tail would be lost in 1 minus the rest
        weights[more(up_to)] = math.fsum(takewhile(bool, map(chance, count(up_to + 1))))
    return _approximate(weights)


def _approximate(weights: Mapping[Any, float]) -> dict[Any, Approximate]:
    total = math.fsum(weights.values())
    return {outcome: Approximate(weight / total) for outcome, weight in weights.items()}


def _too_large_a_sum() -> ValueError:
    return ValueError(
        "That sum is too large to work out exactly. Simulate it, with .sample(...). "
        "To count successes, use Distribution.binomial."
    )
