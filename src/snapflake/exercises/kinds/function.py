"""Write a Python function. It is for practice, and is never homework."""

import inspect
import math
import textwrap
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any

from snapflake.chance.seeds import StableRandom, seeded
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.asked import Asked
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.time_limit import TooSlow, time_limit

PATIENCE = 20.0  # seconds for all the cases
RANDOM_CASES = 40


@dataclass(frozen=True, kw_only=True)
class Function(Task):
    """Asks for a function with the model's name, which must agree with it on each case.

    Args:
        answer: The model function. Each mistake's value is a wrong one.
        cases: The arguments to try first. A reply shows the first that fails, so keep them small.
        random_case: Draws more arguments from `rng`, to catch the slips that nobody thought of.
        tolerance: How far off a number may be, for a function that simulates.

    >>> def half(number):
    ...     return number / 2
    >>> Function(text="Write half.", answer=half, cases=[(4,), (5,)]).judge(lambda n: n // 2).reply
    'half(5) gave 2, but should give 2.5.'
    """

    answer: Callable[..., Any]
    cases: Sequence[tuple[Any, ...]]
    tolerance: float = 0.0
    random_case: Callable[[StableRandom], tuple[Any, ...]] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.cases or not all(isinstance(case, tuple) for case in self.cases):
            raise ValueError("cases must list tuples of arguments, such as [(13, 4), (2, 2)].")

    @property
    def name(self) -> str:
        """What the learner must call their function."""
        return self.answer.__name__

    @property
    def heading(self) -> str:
        """The line to start from."""
        return f"def {self.name}({', '.join(inspect.signature(self.answer).parameters)}):"

    @property
    def code(self) -> str:
        """The model function's source, or "" if Python no longer has it."""
        return source_of(self.answer)

    @cached_property
    def all_cases(self) -> list[tuple[Any, ...]]:
        """Those that are listed, and then the random ones, which are the same every time."""
        rng, draw = seeded(0, self.name), self.random_case
        return [*self.cases, *(draw(rng) for _ in range(RANDOM_CASES) if draw)]

    def asked(self) -> Asked:
        return self._asked("function")

    def collision(self) -> str:
        wanted = self._results(self.answer)
        alike = (m for m in self.mistakes if self._agree(self._results(m.value), wanted))
        return next((f"no case tells “{mistake.name}” from the answer" for mistake in alike), "")

    def judge(self, typed: Any) -> Judgement:
        """Try the learner's function on every case."""
        if not callable(typed):
            return Judgement("blank", reply=f"Write {self.name} in a cell, and run that cell.")
        got: list[Any] = []
        try:
            with time_limit(PATIENCE):
                for case in self.all_cases:
                    got.append(typed(*deepcopy(case)))
        except (Exception, SystemExit, KeyboardInterrupt, TooSlow) as error:
            case = self.all_cases[min(len(got), len(self.all_cases) - 1)]
            return Judgement("unclear", reply=f"{self._call(case)} {_why_it_stopped(error)}")
        if all(result is None or result is ... for result in got):
            return Judgement("blank", reply=f"{self.name} gives nothing yet: it needs a return.")
        return self._compare(got)

    def is_passed_by(self, function: Callable[..., Any]) -> bool:
        """The same cases with no time limit, so that a slow phone never fails a right function."""
        try:
            return self._agree(self._results(function), self._results(self.answer))
        except Exception:
            return False

    def _compare(self, got: list[Any]) -> Judgement:
        right = self._results(self.answer)
        for case, result, wanted in zip(self.all_cases, got, right, strict=True):
            if not self._agree(result, wanted):
                target = _brief(wanted)
                if self.tolerance:
                    target = f"about {_brief(self._roughly(wanted))}"
                seen = f"{self._call(case)} gave {_brief(result)}, but should give {target}."
                for mistake in self.mistakes:
                    if self._agree(got, self._results(mistake.value)):
                        return Judgement("wrong", "", f"{seen} {mistake.reply}", mistake.name)
                return Judgement("wrong", reply=seen)
        return Judgement("right", reply=f"It passed all {len(got)} cases.")

    def _roughly(self, wanted: Any) -> Any:
        """Without the digits that are finer than the tolerance, which are only luck or noise."""
        if isinstance(wanted, list):
            return list(map(self._roughly, wanted))
        if isinstance(wanted, float):
            return round(wanted, -math.floor(math.log10(self.tolerance)))
        return wanted

    def _results(self, function: Callable[..., Any]) -> list[Any]:
        return [function(*deepcopy(case)) for case in self.all_cases]

    def _agree(self, got: Any, wanted: Any) -> bool:
        got = got.tolist() if hasattr(got, "tolist") else got  # NumPy's numbers and arrays
        if isinstance(wanted, list | tuple):
            is_as_long = isinstance(got, list | tuple) and len(got) == len(wanted)
            return is_as_long and all(map(self._agree, got, wanted))
        if isinstance(wanted, Mapping) and isinstance(got, Mapping):
            return set(got) == set(wanted) and all(self._agree(got[k], wanted[k]) for k in wanted)
        if isinstance(wanted, int) and isinstance(got, int) and not self.tolerance:
            return got == wanted
        if isinstance(wanted, Real) and isinstance(got, Real):
            with suppress(OverflowError):
                return math.isclose(got, wanted, abs_tol=self.tolerance + 1e-15)
        return (got == wanted) is True

    def _call(self, case: tuple[Any, ...]) -> str:
        return f"{self.name}({', '.join(map(_brief, case))})"


def _why_it_stopped(error: BaseException) -> str:
    advice = "Does it have a loop that never ends?"
    if isinstance(error, TooSlow):
        return f"took too long. {advice}"
    if isinstance(error, KeyboardInterrupt):
        return f"was still running when you stopped it. {advice}"
    if isinstance(error, TypeError) and " for ^:" in str(error):
        return "stopped at a ^. In Python a power has two stars, as in 2**3."
    return f"stopped with {error!r}."


def _brief(value: object) -> str:
    try:
        text = str(value) if isinstance(value, Real) else repr(value)
    except ValueError:
        return "a number too long to print"
    return text if len(text) <= 120 else f"{text[:119]}…"


def source_of(function: Callable[..., Any] | None) -> str:
    """The function as it was written, or "" if Python no longer has that."""
    if function:
        with suppress(OSError, TypeError):
            return textwrap.dedent(inspect.getsource(function))
    return ""
