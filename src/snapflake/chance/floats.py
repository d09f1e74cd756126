"""Finds the number that a float stands for, since 0.1 + 0.2 is not quite 0.3 in a computer.

A float counts as a fraction with a denominator of up to a million, if one fits. One of 15 digits or
more is taken to hold noise from arithmetic. If it lies within 10⁻¹² of a decimal with 8 places, or
of a fraction with a denominator up to 10,000, it counts as that.
"""

import math
import operator
from collections.abc import Callable, Collection
from fractions import Fraction
from functools import lru_cache
from numbers import Rational, Real
from typing import Any

SIMPLE = 1_000_000  # the largest denominator that a float is taken to stand for
TYPED_DIGITS = 14  # a float with more was worked out, and its last digits may be noise
LAST_DIGITS = 2e-15  # the noise from multiplying and adding, as a share of the result
CANCELLING = 1e-12  # the noise that is left when everyday numbers are taken from each other
NOISELESS = {int, str, bool, Fraction}


def is_number(value: object) -> bool:
    """Is it a number that can be put in order? A missing value, NaN, is not."""
    return isinstance(value, Real) and value == value


def exact(number: Any) -> Fraction:
    """A number as a Fraction. A float counts as it was meant.

    >>> print(exact(0.1), exact(5 / 6), exact(1 - 0.98))
    1/10 5/6 1/50
    """
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    decimal = Fraction(str(number := from_numpy(number)))
    if decimal.denominator <= SIMPLE:
        return decimal
    simple = decimal.limit_denominator(SIMPLE)
    if float(simple) == float(decimal):
        return simple
    if _was_typed(number):
        return decimal
    plain = _without_noise(decimal)
    binary = Fraction(float(number))  # which is exactly right for 0.5 ** 30
    return binary if plain == decimal and abs(binary.numerator) <= SIMPLE else plain


def tidy(outcome: Any) -> Any:
    """The outcome without the noise in its floats, so that equal outcomes are equal."""
    if type(outcome) is tuple:
        return outcome if NOISELESS.issuperset(map(type, outcome)) else tuple(map(tidy, outcome))
    outcome = from_numpy(outcome)
    if isinstance(outcome, float):
        if math.isnan(outcome):
            return math.nan  # always the same one, since no NaN equals another
        return float(outcome if math.isinf(outcome) or _was_typed(outcome) else exact(outcome))
    return outcome


def from_numpy(value: Any) -> Any:
    """NumPy's number as Python's, for its whole numbers overflow and its short floats miss."""
    if not hasattr(value, "dtype") or value.dtype.kind not in "iuf":
        return value
    if value.dtype.kind != "f" or value.itemsize >= 8 or not math.isfinite(value):
        return value.item()
    simple = float(Fraction(str(value)).limit_denominator(1_000))
    return simple if type(value)(simple) == value else float(str(value))


def meant(value: Any) -> Any:
    """A short decimal as a float that does its sums as on paper. Anything else stays as it is."""
    is_short = type(value) is float and math.isfinite(value) and _was_typed(value)
    return Meant(value) if is_short else value


@lru_cache(maxsize=10_000, typed=True)  # the same few sums come up again and again
def _worked_out(work: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    is_a_hard_power = work is operator.pow and right not in range(-100, 101)
    if is_a_hard_power or not math.isfinite(left + right):
        return work(left, right)
    return meant(float(work(exact(left), exact(right))))


def _as_on_paper(work: Callable[[Any, Any], Any], is_reflected: bool = False) -> Any:
    def method(self: float, other: Any) -> Any:
        if not isinstance(other, int | float | Fraction):
            return NotImplemented
        other = float(other) if isinstance(other, Meant) else other
        sides = (other, float(self)) if is_reflected else (float(self), other)
        return _worked_out(work, *sides)

    return method


class Meant(float):
    """A float for which 0.1 + 0.2 is 0.3.

    >>> meant(0.1) + 0.2, 3 * meant(0.1), meant(0.3) % 0.1
    (0.3, 0.3, 0.0)
    """

    __slots__ = ()

    __add__ = __radd__ = _as_on_paper(operator.add)
    __mul__ = __rmul__ = _as_on_paper(operator.mul)
    __sub__, __rsub__ = _as_on_paper(operator.sub), _as_on_paper(operator.sub, True)
    __mod__, __floordiv__ = _as_on_paper(operator.mod), _as_on_paper(operator.floordiv)
    __truediv__, __rtruediv__ = _as_on_paper(operator.truediv), _as_on_paper(operator.truediv, True)
    __pow__ = _as_on_paper(operator.pow)

    def __neg__(self) -> "Meant":
        return Meant(-float(self))

    def __abs__(self) -> "Meant":
        return Meant(abs(float(self)))


def crumbs(numbers: Collection[Any]) -> set[float]:
    """The floats that should be 0, such as 0.1 + 0.2 - 0.3, beside numbers of everyday size."""
    tiny = {n for n in numbers if isinstance(n, float) and 0 < abs(n) < 1e-6}
    is_left_over = all(abs(n) < 1e-14 and (n * 2**58).is_integer() for n in tiny)
    return tiny if is_left_over and len(numbers) > len(tiny) else set()


def _was_typed(number: object) -> bool:
    digits = str(number).partition("e")[0].replace(".", "").strip("-0")
    return len(digits) <= TYPED_DIGITS


def _without_noise(decimal: Fraction) -> Fraction:
    """A short decimal or a simple fraction, if there is one so close that it is no coincidence."""
    size = abs(float(decimal))
    noise = min(max(CANCELLING, LAST_DIGITS * size), size / 1e8)
    for near in (round(decimal, 8), decimal.limit_denominator(10_000)):
        if abs(near - decimal) <= noise:
            return near
    short = Fraction(f"{float(decimal):.10g}")
    return short if abs(short - decimal) <= LAST_DIGITS * size else decimal
