"""The outcome "more": all the counts past the last one that a distribution lists.

It is no one number, so whatever is asked of it must hold for all of them, or be refused.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from numbers import Integral, Real
from typing import Any, NoReturn

from snapflake._support.checks import WrongKind

Place = tuple[int, ...]  # where something stands in an outcome: () is the whole, (0,) is r[0]
OTHER_WAYS = "Work it out with a Chain, or give a far larger up_to and simulate with .sample(...)."


class More:
    """Some whole number above `than`. It equals its word, and compares wherever that is certain.

    >>> more(50) == "more", more(50) > 3, more(50) <= 50, more(50) + 2 > 52
    (True, True, False, True)
    """

    def __init__(self, than: int, word: str) -> None:
        self.than, self.word = than, word

    def __eq__(self, other: object) -> bool:
        if other is self:  # a dict never asks this, so it is somebody's a == b
            self.refuse_to_compare()
        if isinstance(other, Real):
            self.check_is_above(other)
        return isinstance(other, str) and other == self.word

    def __hash__(self) -> int:
        return hash(self.word)

    def __bool__(self) -> bool:
        return self != 0

    def __gt__(self, number: Any) -> bool:
        self.check_is_above(number)
        return True

    def __ge__(self, number: Any) -> bool:
        return (isinstance(number, Real) and number == self.than + 1) or self > number

    def __lt__(self, number: Any) -> bool:
        return not self >= number

    def __le__(self, number: Any) -> bool:
        return not self > number

    def __add__(self, other: object) -> "More":
        if isinstance(other, More):
            return self._above(self.than + other.than + 1)
        if not isinstance(other, Integral):
            self.refuse_arithmetic()
        return self._above(self.than + int(other))

    def __sub__(self, other: object) -> "More":
        return self + -int(other) if isinstance(other, Integral) else self.refuse_arithmetic()

    def refuse_arithmetic(self, other: object = None) -> NoReturn:
        """Little can be worked out from it but a sum."""
        raise WrongKind(
            f"{self!r} stands for every number above {self.than:,}, so this has no exact answer. "
            f"Leaving it out would change every other probability. {OTHER_WAYS}"
        )

    __radd__ = __add__
    __rsub__ = __mul__ = __rmul__ = __pow__ = __rpow__ = refuse_arithmetic
    __truediv__ = __rtruediv__ = __floordiv__ = __mod__ = refuse_arithmetic

    def __str__(self) -> str:
        return self.word

    def __repr__(self) -> str:
        return repr(self.word)

    def __reduce__(self) -> tuple[Any, ...]:
        return more, (self.than, self.word)

    def refuse_to_compare(self) -> NoReturn:
        """Two of them may be the same number, or they may not."""
        raise ValueError(
            f"Both numbers are {self!r}, so it cannot be told whether they are equal, or which is "
            f"larger. {OTHER_WAYS}"
        )

    def check_is_above(self, number: Any) -> None:
        """Refuse a question about a number that is hidden among the rest."""
        if isinstance(number, More):
            self.refuse_to_compare()
        if not number < self.than + 1:
            raise ValueError(
                f"Everything above {self.than:,} lies together under {self!r}, so this cannot be "
                f"told for {number}. List more numbers, with a larger {self._argument}."
            )

    @property
    def _argument(self) -> str:
        return "up_to" if self.word == "more" else "number of flips"

    def _above(self, than: int) -> "More":
        return more(than, self.word)


_the_one = cache(More)


def more(than: int, word: str = "more") -> More:
    """There is just one More for each limit, so that a dict finds it without comparing."""
    return _the_one(than, word)


def lumps_in(outcomes: Collection[Any]) -> dict[Place, More]:
    """For each place in the outcomes at which there is a More, the one that hides most."""
    lumps: dict[Place, More] = {}
    if hold_more(outcomes):
        for outcome in outcomes:
            for place, part in _parts(outcome):
                if isinstance(part, More) and part.than <= lumps.get(place, part).than:
                    lumps[place] = more(part.than, part.word)
    return lumps


def lumped(outcome: Any, lumps: Mapping[Place, More]) -> Any:
    """The outcome, with a More in place of each number that lies under one."""

    def under(place: Place, part: Any) -> Any:
        is_number = isinstance(part, More | Real)
        is_under = is_number and place in lumps and part >= lumps[place].than + 1
        return lumps[place] if is_under else part

    return replaced(outcome, under)


def check_is_listed(outcome: Any, lumps: Mapping[Place, More]) -> None:
    """Refuse an outcome with a number that lies under a More."""
    for place, part in _parts(outcome):
        if place in lumps and isinstance(part, Real):
            lumps[place].check_is_above(part)


def replaced(outcome: Any, change: Callable[[Place, Any], Any], place: Place = ()) -> Any:
    """The outcome, with each of its parts changed."""
    if type(outcome) not in (tuple, list):
        return change(place, outcome)
    return type(outcome)(replaced(part, change, (*place, n)) for n, part in enumerate(outcome))


def _parts(outcome: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    if type(outcome) is tuple:
        for n, part in enumerate(outcome):
            yield from _parts(part, (*place, n))
    else:
        yield place, outcome


def kinds_in(outcomes: Collection[Any]) -> set[type]:
    """The types of the outcomes and of their parts. Most hold nothing that needs care."""
    kinds = set(map(type, outcomes))
    if tuple in kinds:
        kinds |= kinds_in([part for each in outcomes if type(each) is tuple for part in each])
    return kinds


def hold_more(outcomes: Collection[Any]) -> bool:
    """Is there a More anywhere in these?"""
    return any(issubclass(kind, More) for kind in kinds_in(outcomes))
