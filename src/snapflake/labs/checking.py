"""Checks a piece of the reader's code, and says which case failed and what was expected."""

import io
import math
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from fractions import Fraction
from numbers import Rational, Real
from traceback import extract_tb, walk_tb
from typing import Any

from snapflake.labs.waiting import waiting_for

MOST_LINES = 10  # of what the reader's code printed
MOST_LETTERS = 90  # of a value in a message
Slips = Mapping[Any, str]


def check(test: Callable[[], None]) -> None:
    """A decorator that runs `test` at once, and gives the verdict.

    A failure goes to stderr, where nbgrader looks for one. So the reader's own warnings are kept
    from there, and so is a flood of printing, after which nbgrader would drop the verdict.

    >>> @check
    ... def test_total():
    ...     expect(sum([1, 2]), 3, "The total of 1 and 2")
    ✓ total passes.
    """
    printed = io.StringIO()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            test()
    except Exception as error:
        if lines := printed.getvalue().splitlines()[-MOST_LINES:]:
            print("The last that your code printed:", *lines, sep="\n")
        print(waiting_for(error) or f"✗ {_what_went_wrong(error, test)}", file=sys.stderr)
    else:
        print(f"✓ {test.__name__.removeprefix('test_')} passes.")


def _what_went_wrong(error: Exception, test: Callable[[], None]) -> str:
    """The check's own words or, after a crash, the error and the notebook's line that made it."""
    if isinstance(error, AssertionError) and str(error):
        return str(error)
    steps = zip(walk_tb(error.__traceback__), extract_tb(error.__traceback__), strict=True)
    where = [step for (frame, _), step in steps if frame.f_globals is test.__globals__][-1]
    first = f"{type(error).__name__}: {error}\nThat was in `{where.name}`, at: {where.line}"
    return "\n".join([first, *getattr(error, "__notes__", ())])


def expect(
    got: object,
    expected: object,
    case: str,
    *,
    within: float = 0,
    hint: str = "",
    slips: Slips | None = None,
) -> None:
    """Fail unless `got` is `expected`, give or take `within`. `case` says what was tried.

    A list, a tuple and an array are alike, and so are a dict and a Series, or 1/4 and 0.25.
    `slips` maps likely wrong values to advice, and `hint` is the advice for any other.

    >>> expect(13, 52, "The number of cards", slips={13: "Each rank comes four times."})
    Traceback (most recent call last):
    AssertionError: The number of cards: expected 52, but got 13. Each rank comes four times.
    """
    if not (difference := _difference(got, expected, within)):
        return
    known = (say for slip, say in (slips or {}).items() if not _difference(got, slip, within))
    advice = "Is a `return` missing?" if got is None else next(known, hint)
    raise AssertionError(f"{case}{difference}. {advice}".strip())


def expect_call(
    function: Callable[..., object],
    *arguments: object,
    gives: object,
    within: float = 0,
    hint: str = "",
    slips: Slips | None = None,
) -> None:
    """Fail unless `function`, on copies of the `arguments`, `gives` this. The call is the case.

    `within`, `hint` and `slips` are as for `expect`.

    >>> expect_call(max, [3, 9], gives=3)
    Traceback (most recent call last):
    AssertionError: max([3, 9]): expected 3, but got 9.
    """
    case = f"{getattr(function, '__name__', 'Your function')}({', '.join(map(_show, arguments))})"
    try:
        got = function(*deepcopy(arguments))
    except Exception as error:
        error.add_note(f"The check was trying {case}, and expected {_show(gives)}.")
        raise
    expect(got, gives, case, within=within, hint=hint, slips=slips)


def margin(probability: float | Fraction, trials: int) -> float:
    """How far a share of so many `trials` may stray from its `probability`: five standard errors.

    A right simulation strays further less than once in a million runs, by the normal curve.

    >>> margin(0.5, 10_000)
    0.025
    """
    return 5 * math.sqrt(probability * (1 - probability) / trials)


def _difference(got: Any, expected: Any, within: float, place: str = "") -> str:
    """The first place at which they differ, in words, or nothing if they agree."""
    got, expected = _plain(got), _plain(expected)
    at = f", at {place}" if place else ""
    if isinstance(got, dict) and isinstance(expected, dict):
        if got.keys() != expected.keys():
            return f"{at}: expected the labels {_show([*expected])}, but got {_show([*got])}"
        keys: Any = expected
    elif isinstance(got, list) and isinstance(expected, list):
        if len(got) != len(expected):
            return (
                f"{at}: expected {_show(expected)}, of length {len(expected)}, "
                f"but got {_show(got)}, of length {len(got)}"
            )
        keys = range(len(expected))
    elif _agree(got, expected, within):
        return ""
    else:
        slack = f" (give or take {within:.2g})" if within else ""
        return f"{at}: expected {_show(expected)}{slack}, but got {_show(got)}"
    inside = (_difference(got[k], expected[k], within, f"{place}[{k!r}]") for k in keys)
    return next(filter(None, inside), "")


def _agree(got: Any, expected: Any, within: float) -> bool:
    if isinstance(got, Rational) and isinstance(expected, Rational) and not within:
        return got == expected
    if isinstance(got, Real) and isinstance(expected, Real):
        return math.isclose(got, expected, abs_tol=within or (0 if expected else 1e-12))
    return (got == expected) is True


def _plain(value: Any) -> Any:
    """Tables as dicts, and arrays and other sequences as lists, of Python's own numbers."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Sequence) and not isinstance(value, str) else value


def _show(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10g}" if round(value, 9) == value else f"{value:.6g}…"
    if isinstance(value, Fraction):
        return str(value)
    text = getattr(value, "__name__", None) or " ".join(repr(value).split())
    return text if len(text) <= MOST_LETTERS else f"{text[:MOST_LETTERS]}…"
