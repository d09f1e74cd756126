"""How one result is written: an exact number, or an approximate one."""

from fractions import Fraction

from snapflake._support.wording import equals_sign, fraction, one_in, percent, rounded


def exact_number(value: Fraction) -> str:
    """For example "88/13 ≈ 6.769"."""
    return str(value) if value.denominator == 1 else _beside(value, rounded(value, 4))


def exact_chance(chance: Fraction) -> str:
    """For example "1/13 ≈ 7.69 % (1 in 13)"."""
    if not 0 <= chance <= 1:
        return f"{exact_number(chance)} (not a probability: it lies outside 0 to 1)"
    return f"{_beside(chance, percent(chance))} ({one_in(chance)})"


def approximate_number(value: float) -> str:
    """For example "≈ 28.7883 (not exact)"."""
    return f"≈ {rounded(value, 6)} (not exact)"


def approximate_chance(chance: float) -> str:
    """For example "≈ 19.5 % (not exact)"."""
    return f"≈ {percent(chance)} (not exact)"


def so_many(chance: Fraction, total: int) -> str:
    """The expected count out of the total. One that is not whole is marked as rounded."""
    count = Fraction(chance) * total
    if count.denominator == 1:
        return f"{int(count):,}"
    return f"≈ {rounded(count, 1 if count > 5 else 2)}"


def as_fraction(chance: Fraction | float) -> str:
    """A fraction where that is exact and short enough to read, or else a percentage."""
    is_short = isinstance(chance, Fraction) and chance.denominator < 1_000
    return str(chance) if is_short else percent(chance)


def _beside(value: Fraction, decimal: str) -> str:
    return f"{fraction(value)} {equals_sign(value, decimal)} {decimal}".strip()
