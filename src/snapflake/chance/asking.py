"""Hands outcomes to a student's function, so that neither a float nor "more" can mislead it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from snapflake._support.checks import warn_of_slip
from snapflake.chance.floats import Meant, meant
from snapflake.chance.more import More, hold_more, kinds_in, lumps_in, more, replaced


def results_of(function: Callable[[Any], Any], outcomes: Collection[Any]) -> list[Any]:
    """What the function gives for each outcome."""
    if kinds_in(outcomes).isdisjoint({float, More}):
        return list(map(function, outcomes))
    return [_with_care(function, outcome) for outcome in outcomes]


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


def _with_care(function: Callable[[Any], Any], outcome: Any) -> Any:
    notes: set[str] = set()

    def stand_in(_: object, part: Any) -> Any:
        return _Watched(part.than, part.word, notes) if isinstance(part, More) else meant(part)

    result = function(replaced(outcome, stand_in))
    given_back = result if isinstance(result, list | Mapping) else [result]
    if notes == {"looked up"} and not hold_more(given_back):
        lump = next(iter(lumps_in([outcome]).values()))
        warn_of_slip(
            f"{lump!r} was looked for in a set or a dict, and counted as missing. That is wrong if "
            f"a number above {lump.than:,} is there. Write n in (5, 6) with round brackets, which "
            f"is checked, or give {lump!r} a key of its own."
        )
    return replaced(result, _plain)


def _plain(_: object, part: Any) -> Any:
    if isinstance(part, More):
        return more(part.than, part.word)
    return float(part) if isinstance(part, Meant) else part
