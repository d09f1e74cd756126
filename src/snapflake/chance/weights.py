"""Reads outcomes as a student gives them: in a list, in a column, or already counted."""

import math
import reprlib
from collections import Counter
from collections.abc import Collection, Hashable, ItemsView, Iterable, Mapping
from fractions import Fraction
from numbers import Real
from typing import Any

from snapflake._support.checks import WrongKind, warn_of_slip
from snapflake._support.wording import rounded
from snapflake.chance.floats import crumbs, exact, is_number, tidy
from snapflake.chance.probability import Approximate

MAX_OUTCOMES = 200_000
MAX_LISTED = 10_000_000

Weight = int | Fraction


def weights_of(outcomes: Any) -> dict[Any, Weight]:
    """Each outcome's weight: the one given, or else how often it is listed."""
    if is_counted(outcomes):
        return without_noise(_given_weights(outcomes))
    if not isinstance(outcomes, Iterable):
        raise WrongKind(
            f"Give a list of outcomes, such as [1, 2, 3] or range(1, 7), or a dict of weights, "
            f"such as {{'red': 3, 'blue': 1}}, not {outcomes!r}."
        )
    if isinstance(outcomes, tuple) and outcomes and all(getattr(o, "ndim", 0) for o in outcomes):
        raise WrongKind(
            "These are several arrays. If they are the outcomes and their counts, as from "
            "np.unique, write dict(zip(outcomes, counts)). If each is one outcome, use a list."
        )
    counts = tally(_values(outcomes))
    _warn_if_not_a_plain_list(outcomes, counts)
    return without_noise(counts)


def whole_weights(weights: Mapping[Any, Weight]) -> dict[Any, int]:
    """Whole numbers in the same ratio as the weights, for the outcomes that can happen."""
    scale = common_total(weights.values())
    whole = {o: w.numerator * (scale // w.denominator) for o, w in weights.items() if w}
    if not whole:
        raise ValueError("A distribution needs at least one outcome that can happen.")
    return whole


def counts_of(outcomes: Any, advice: str) -> Counter[Any]:
    """The weights, where only whole numbers make sense."""
    if is_counted(outcomes):
        for outcome, weight in outcomes.items():
            if is_number(weight) and weight % 1:
                raise ValueError(
                    f"{outcome!r} has the weight {weight}, which is no count. {advice}"
                )
    return +Counter({outcome: int(weight) for outcome, weight in weights_of(outcomes).items()})


def are_exact(outcomes: Any) -> bool:
    """Is none of the weights a result that was only approximate?"""
    if hasattr(outcomes, "is_exact"):
        return bool(outcomes.is_exact)
    weights = outcomes.values() if isinstance(outcomes, dict) else ()
    return not any(isinstance(weight, Approximate) for weight in weights)


def common_total(chances: Iterable[Weight]) -> int:
    """The fewest trials out of which every one of these chances is a whole number."""
    return math.lcm(*{chance.denominator for chance in chances})


def is_counted(outcomes: Any) -> bool:
    """A dict is, and so is `column.value_counts()`. A column's own labels are only row numbers."""
    if not is_series(outcomes):
        return hasattr(outcomes, "items")
    return not _has_row_numbers(outcomes) or is_value_counts(outcomes)


def is_series(outcomes: Any) -> bool:
    """Is it one column from pandas? This asks without loading pandas."""
    return hasattr(outcomes, "items") and hasattr(outcomes, "dtype")


def is_value_counts(series: Any) -> bool:
    """Did `value_counts` make this Series? A column of data can be called "count" too."""
    if series.name not in ("count", "proportion"):
        return False
    if not _has_row_numbers(series):
        return True
    if type(series.index).__name__ == "RangeIndex" or series.dtype.kind not in "iuf":
        return False
    if series.name == "proportion":
        return math.isclose(series.sum(), 1)
    return series.dtype.kind != "f" and bool(series.index.is_unique and (series > 0).all())


def tally(outcomes: Iterable[Any]) -> dict[Any, int]:
    """How often each outcome is listed. Stops early on an endless or huge sample space."""
    counts: dict[Any, int] = {}
    for listed, outcome in enumerate(map(as_outcome, outcomes)):
        counts[outcome] = counts.get(outcome, 0) + 1
        if listed >= MAX_LISTED or len(counts) > MAX_OUTCOMES:
            raise too_many()
    return counts


def pooled(weighted: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    """Add up the weights of outcomes that are the same, or differ only by a float's noise."""
    weights: dict[Any, Any] = {}
    for value, weight in weighted:
        outcome = tidy(value)
        weights[outcome] = weights[outcome] + weight if outcome in weights else weight
        if len(weights) > MAX_OUTCOMES:
            raise too_many()
    for crumb in crumbs(weights):
        weights[0.0] = weights.get(0.0, 0) + weights.pop(crumb)
    return weights


def without_noise(weights: dict[Any, Any]) -> dict[Any, Any]:
    """Most outcomes hold no floats, and a large chain has no time to pool them all again."""
    for outcome in weights:
        if type(outcome) is tuple or isinstance(outcome, float) or hasattr(outcome, "dtype"):
            return pooled(weights.items())
    return weights


def as_outcome(value: Any) -> Any:
    """An outcome must be able to be a key, so a list is kept as a tuple, and a set is frozen."""
    try:
        hash(value)
    except TypeError:
        return _frozen(value)
    return value


def in_order(outcomes: Collection[Any]) -> list[Any]:
    """The numbers among the outcomes go in rising order. Anything else keeps its place."""
    are_numbers = [type(outcome) is int or is_number(outcome) for outcome in outcomes]
    places = list(zip(outcomes, are_numbers, strict=True))
    rising = iter(sorted(outcome for outcome, is_numeric in places if is_numeric))
    return [next(rising) if is_numeric else outcome for outcome, is_numeric in places]


def weight_of(weight: Any) -> Weight:
    """One weight, as an exact number."""
    if isinstance(weight, int | Fraction) and weight.numerator >= 0:
        return weight
    if not isinstance(weight, Real) or not 0 <= float(weight) < math.inf:
        raise ValueError(f"A weight must be a number that is 0 or more, not {weight!r}.")
    return Fraction(weight) if isinstance(weight, Approximate) else exact(weight)


def too_many() -> ValueError:
    """The refusal of a sample space that is too large."""
    return ValueError(
        f"The limit is {MAX_OUTCOMES:,} different outcomes, and {MAX_LISTED:,} with repeats. "
        "Merge the ones that you need not tell apart, or simulate."
    )


def _has_row_numbers(series: Any) -> bool:
    return series.index.name is None and series.index.dtype.kind in "iu"


def _values(column: Any) -> Any:
    """Going through a column, pandas would turn a short float's 0.1 into 0.10000000149."""
    is_of_floats = hasattr(column, "to_numpy") and str(getattr(column, "dtype", "")).startswith("f")
    return column.to_numpy() if is_of_floats else column


def _frozen(value: Any) -> Hashable:
    if isinstance(value, set):
        return frozenset(value)
    if isinstance(value, list | tuple):
        return tuple(map(as_outcome, value))
    if hasattr(value, "tolist"):  # a row of an array
        return tuple(map(as_outcome, _values(value))) if value.ndim else value[()]
    raise WrongKind(
        f"An outcome must be a number, a word or a tuple of them, not a {type(value).__name__}. "
        "If a function gives the chances of a next step, use .then(...) and not .map(...)."
    )


def _given_weights(outcomes: Any) -> dict[Any, Weight]:
    if hasattr(outcomes, "columns"):
        raise WrongKind("Give one column of the table, such as games['turns'], not all of it.")
    given = list(outcomes.items())
    if is_series(outcomes):
        _warn_if_it_may_be_a_column(outcomes)
        if not outcomes.index.is_unique:
            raise ValueError(
                "A label comes twice in this Series, so it cannot hold their weights. Write "
                "list(series) if its values are the outcomes, or else add them up with groupby."
            )
        given = list(zip(_values(outcomes.index), _values(outcomes), strict=True))
    floats = [w for _, w in given if isinstance(w, float) and not isinstance(w, Approximate)]
    zeros = crumbs(floats) if len(floats) > 2 else set()  # as from 1 - 0.9 - 0.1
    weights = {outcome: 0 if zeros and w in zeros else weight_of(w) for outcome, w in given}
    _warn_of_odd_weights(weights)
    return weights


def _warn_of_odd_weights(weights: dict[Any, Weight]) -> None:
    scale = common_total(weights.values())
    total = sum(w.numerator * (scale // w.denominator) for w in weights.values())
    if any(abs(total - whole * scale) * 10**7 <= whole * scale for whole in (1, 100)):
        return
    if _look_like_chances(weights) and len(set(weights.values())) == len(weights):
        warn_of_slip(
            "The outcomes add up to 1, and the weights do not. Are they swapped? The outcome comes "
            "first, as in {6: 0.5, 1: 0.5}. If they are not, make the weights add up to 1."
        )
    elif scale > 1:
        warn_of_slip(
            f"These weights add up to {rounded(Fraction(total, scale), 10)}, not 1, so each was "
            "divided by that. Is an outcome missing, such as staying in the same place? If they "
            "are only a ratio, write them as whole numbers."
        )


def _warn_if_it_may_be_a_column(counts: Any) -> None:
    """Some rows of a column called "count" look just like counts that are sorted by outcome."""
    if _has_row_numbers(counts) and counts.name == "count" and not counts.is_monotonic_decreasing:
        warn_of_slip(
            "This Series was read as counts of its labels. Write series.to_dict() if that is "
            "right, or list(series) if its values are the outcomes."
        )


def _warn_if_not_a_plain_list(outcomes: Any, counts: dict[Any, int]) -> None:
    if isinstance(outcomes, str) and {",", " "} & set(outcomes):
        words = outcomes.replace(",", " ").split()
        warn_of_slip(
            f"Each character of {reprlib.repr(outcomes)} is an outcome, spaces and commas too. "
            f"For whole words, write {reprlib.repr(words)}."
        )
    elif is_series(outcomes) and _look_like_chances(outcomes):
        warn_of_slip(
            "These decimals add up to 1, but were read as equally likely outcomes. Write "
            "series.to_dict() if they are probabilities, or list(series) if they are outcomes."
        )
    elif isinstance(outcomes, set | frozenset):
        warn_of_dropped_repeats("outcome")
    elif isinstance(outcomes, ItemsView) or _are_pairs_with_weights(counts):
        warn_of_slip(
            "These pairs were read as equally likely outcomes. If each is an outcome with its "
            "weight, write a dict, with the outcome first: {'H': 0.9, 'T': 0.1}."
        )
    elif _are_a_row_and_its_chances(counts):
        warn_of_slip(
            "These two rows were read as two outcomes. If one has the outcomes and the other "
            "their probabilities, write dict(zip(outcomes, probabilities))."
        )


def warn_of_dropped_repeats(noun: str) -> None:
    """By the time that we get a set, it cannot be told whether anything was written twice."""
    warn_of_slip(
        f"A set keeps only one of each {noun}, so any repeat has been dropped. Write a list, "
        "with square brackets in place of the curly ones."
    )


def _are_pairs_with_weights(counts: dict[Any, int]) -> bool:
    """Such as [("H", 0.9), ("T", 0.1)] either way round, or what `most_common` gives."""
    if not counts or any(type(pair) is not tuple or len(pair) != 2 for pair in counts):
        return False
    if sum(counts.values()) > MAX_OUTCOMES:
        return False
    firsts, seconds = zip(*Counter(counts).elements(), strict=True)
    if _look_like_chances(firsts) or _look_like_chances(seconds):
        return True
    are_names = set(map(type, firsts)) == {str} and len(set(firsts)) == len(firsts) > 1
    return are_names and set(map(type, seconds)) == {int} and min(seconds) > 0


def _are_a_row_and_its_chances(outcomes: Collection[Any]) -> bool:
    if len(outcomes) != 2 or set(map(type, outcomes)) != {tuple}:
        return False
    return len(set(map(len, outcomes))) == 1 and sum(map(_look_like_chances, outcomes)) == 1


def _look_like_chances(values: Collection[Any]) -> bool:
    if not all(is_number(value) and 0 <= value < 1 for value in values):
        return False
    return math.isclose(sum(values), 1, rel_tol=1e-6)
