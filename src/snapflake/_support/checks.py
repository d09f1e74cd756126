"""Checks on what users give us. Each refusal says what is allowed."""

import inspect
import warnings
from collections.abc import Hashable, Sequence
from numbers import Integral, Real
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeVar

from snapflake._support.wording import in_words

if TYPE_CHECKING:
    from pathlib import Path

T = TypeVar("T")
NOT_THE_USER = ("snapflake.", "collections.", "functools")


class WrongKind(ValueError, TypeError):
    """Input of the wrong kind. It is a ValueError like all bad input, and Python's own name too."""


class SlipWarning(UserWarning):
    """What was written has a meaning, but it is probably not what was meant.

    In `chance`, these keep their result and get one:

    - decimal or fractional weights that add up to neither 1 nor 100, and a likelihood over 1;
    - outcomes and weights that look swapped, and a set of outcomes or cards, which drops any
      repeat;
    - an outcome that looks misspelt, or is of another kind or length than the others;
    - a Series of decimals that add up to 1, or a Series that could be either counts or data;
    - pairs of outcomes and weights that are not in a dict, and `Distribution("H, T")`;
    - a question that looks for "more" in a set or a dict, that always gives None, or that always
      holds;
    - a question about the first card of an unordered draw. To notice it, we also ask the question
      of some hands in another order.

    >>> import warnings
    >>> with warnings.catch_warnings(action="ignore", category=SlipWarning):
    ...     warn_of_slip("Nobody sees this.")
    """


def warn_of_slip(message: str) -> None:
    """Warn, and point at the user's own line."""
    frame, depth = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").startswith(NOT_THE_USER):
        frame, depth = frame.f_back, depth + 1
    warnings.warn(message, SlipWarning, stacklevel=depth)


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    """The value as an int, if it is a whole number from low to high."""
    if isinstance(value, (int, Integral)) and not isinstance(value, bool):  # int is quick to spot
        number = int(value)
        if low <= number and (high is None or number <= high):
            return number
    allowed = f"of at least {low:,}" if high is None else f"from {low:,} to {high:,}"
    raise ValueError(f"{name} must be a whole number {allowed}, not {value!r}.")


def number_between(name: str, value: Any, low: float, high: float) -> Any:
    """The value, if it is a number from low to high."""
    message = f"{name} must be a number from {low:,} to {high:,}, not {value!r}."
    if not isinstance(value, Real):
        raise WrongKind(message)
    if not low <= float(value) <= high:
        raise ValueError(message)
    return value


def yes_or_no(name: str, value: Any) -> bool:
    """The value as a bool, if it is one. To Python, the word "no" would be as true as "yes"."""
    if not isinstance(value, Hashable) or value not in (True, False):
        raise WrongKind(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def function(name: str, value: T, example: str) -> T:
    """The value, if it can be called."""
    if not callable(value):
        raise WrongKind(f"{name} must be a function, such as {example}, not {value!r}.")
    return value


def one_of(name: str, value: object, options: Sequence[T]) -> T:
    """The option that equals the value."""
    for option in options:
        if isinstance(value, type(option)) and value == option:
            return option
    raise ValueError(f"{name} must be {in_words(map(repr, options), 'or')}, not {value!r}.")


def file_to_save(path: str | PathLike[str], endings: Sequence[str]) -> "Path":
    """The path, if it has one of these endings and its folder exists."""
    from pathlib import Path  # slow to load, and the games do without it

    if not isinstance(path, str | PathLike) or Path(path).suffix.lower() not in endings:
        raise ValueError(f"Give a file name that ends in {in_words(endings, 'or')}, not {path!r}.")
    path = Path(path).expanduser()
    if not path.parent.is_dir():
        raise ValueError(f"There is no folder called {path.parent} to save {path.name} in.")
    return path
