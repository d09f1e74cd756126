"""The outcome "more": all the counts past the last one that a distribution lists.

It is no one number, so whatever is asked of it must hold for all of them, or be refused.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from numbers import Integral, Real
from typing import Any, NoReturn

from snapflake._support.checks import WrongKind, warn_of_slip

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
    if _hold_more(outcomes):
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

    return _replaced(outcome, under)


def check_is_listed(outcome: Any, lumps: Mapping[Place, More]) -> None:
    """Refuse an outcome with a number that lies under a More."""
    for place, part in _parts(outcome):
        if place in lumps and isinstance(part, Real):
            lumps[place].check_is_above(part)


def results_of(function: Callable[[Any], Any], outcomes: Collection[Any]) -> list[Any]:
    """What a student's function gives for each outcome, without being misled by a More."""
    if not _hold_more(outcomes):
        return list(map(function, outcomes))
    return [_watching(function, o) if _hold_more([o]) else function(o) for o in outcomes]


class _Watched(More):
    """A More inside a student's function. Each is its own number, and notes what is done to it."""

    def __init__(self, than: int, word: str, notes: set[str]) -> None:
        super().__init__(than, word)
        self.notes = notes

    def __eq__(self, other: object) -> bool:
        if isinstance(other, More):
            return other is self or self.refuse_to_compare()
        if is_named := super().__eq__(other):
            self.notes.add("named")
        return is_named

    def __hash__(self) -> int:
        self.notes.add("looked up")  # and a set compares nothing that it does not find
        return super().__hash__()

    def _above(self, than: int) -> More:
        return _Watched(than, self.word, self.notes)


def _watching(function: Callable[[Any], Any], outcome: Any) -> Any:
    notes: set[str] = set()
    result = function(_remade(outcome, lambda than, word: _Watched(than, word, notes)))
    is_handed_on = _hold_more(result if isinstance(result, list | Mapping) else [result])
    if notes == {"looked up"} and not is_handed_on:
        lump = next(iter(lumps_in([outcome]).values()))
        warn_of_slip(
            f"{lump!r} was looked for in a set or a dict, and counted as missing. That is wrong if "
            f"a number above {lump.than:,} is there. Write n in (5, 6) with round brackets, which "
            f"is checked, or give {lump!r} a key of its own."
        )
    return _remade(result, more)


def _remade(outcome: Any, make: Callable[[int, str], More]) -> Any:
    return _replaced(outcome, lambda _, m: make(m.than, m.word) if isinstance(m, More) else m)


def _replaced(outcome: Any, change: Callable[[Place, Any], Any], place: Place = ()) -> Any:
    if type(outcome) not in (tuple, list):
        return change(place, outcome)
    return type(outcome)(_replaced(part, change, (*place, n)) for n, part in enumerate(outcome))


def _parts(outcome: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    if type(outcome) is tuple:
        for n, part in enumerate(outcome):
            yield from _parts(part, (*place, n))
    else:
        yield place, outcome


def _hold_more(outcomes: Collection[Any]) -> bool:
    """Most distributions have none, and this finds that out quickly."""
    kinds = set(map(type, outcomes))
    if kinds & {More, _Watched}:
        return True
    return tuple in kinds and _hold_more([p for o in outcomes if type(o) is tuple for p in o])
