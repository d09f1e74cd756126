"""Turns what has been worked out into the right option of a prediction."""

from collections.abc import Mapping, Sequence
from fractions import Fraction


def by_comparing(first: float | Fraction, second: float | Fraction, options: Sequence[str]) -> str:
    """The options are for a first number that is larger, smaller and the same, in that order.

    >>> by_comparing(1, 2, ["Up", "Down", "Level"])
    'Down'
    """
    larger, smaller, same = options
    if first == second:
        return same
    return larger if first > second else smaller


def nearest(value: float | Fraction, options: Mapping[str, float]) -> str:
    """The option that stands for the nearest number.

    >>> nearest(0.9, {"Never": 0, "Always": 1})
    'Always'
    """
    return min(options, key=lambda option: abs(options[option] - value))
