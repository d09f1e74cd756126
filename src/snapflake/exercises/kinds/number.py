"""A task whose answer is one number."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import permutations
from typing import Any

from snapflake._support.checks import one_of
from snapflake._support.wording import equals_sign, fraction, rounded, significant
from snapflake.exercises.answers.arithmetic import Unreadable, Value
from snapflake.exercises.answers.calculations import calculations_in, gives
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.answers.judging import KINDS, as_value, judge
from snapflake.exercises.answers.slips import name_slip
from snapflake.exercises.answers.typed import readings
from snapflake.exercises.asked import Asked
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.mistakes import Mistake

LONGEST_TO_READ = 10_000  # as the bottom of a fraction


@dataclass(frozen=True, kw_only=True)
class Number(Task):
    """Asks for a probability, or for any other number.

    Args:
        answer: A `Fraction` or an `int`, or a `float` where nothing exact exists.
        kind: "probability", or "number" for anything else.
        unit: Shown after the box, and allowed after the typed number.
        also: Other answers that a fair way of working gives, each with its reply.
        calculation: Such as "4/9 × 3/8", by which slips in arithmetic are named. Left alone, it is
            whatever in the solution comes to the answer.
        within: For a question that asks "roughly". With 0.05, anything within 5 % is right.

    >>> Number(text="A coin is tossed. Find P(heads).", answer=0.5).judge("50 %").verdict
    'right'
    """

    answer: Any
    kind: str = "probability"
    unit: str = ""
    also: Sequence[tuple[Any, str]] = ()
    calculation: str = ""
    within: float = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        one_of("kind", self.kind, KINDS)
        also = tuple((as_value(value), reply) for value, reply in self.also)
        self._keep(answer=as_value(self.answer), also=also)
        self._keep_mistakes(as_value)
        if self.kind == "probability" and not 0 <= self.answer <= 1:
            raise ValueError(f'{self.answer} is no probability. Add kind="number".')
        if not 0 <= self.within < 1:
            raise ValueError(f"within is a share of the answer, such as 0.05, not {self.within}.")
        if self.calculation and not gives(self.calculation, self.answer):
            raise ValueError(f"The calculation {self.calculation} does not come to {self.key}.")

    def asked(self) -> Asked:
        return self._asked(self.kind, unit=self.unit)

    @property
    def key(self) -> str:
        return shown(self.answer)

    @property
    def readable_key(self) -> str:
        """Without a fraction that is too long, or that follows working in decimals."""
        is_in_decimals = "/" not in self.solution and rounded(abs(self.answer)) in self.solution
        return readable(float(self.answer) if is_in_decimals else self.answer)

    @cached_property
    def calculations(self) -> list[str]:
        """The arithmetic that gives the answer."""
        if self.calculation:
            return [self.calculation]
        return calculations_in(self.solution, self.answer)

    def judge(self, typed: Any) -> Judgement:
        return self.with_slip(self.judge_method(typed), typed)

    def with_slip(self, judged: Judgement, typed: Any, setting: str = "") -> Judgement:
        """With a name for any slip in its arithmetic. `setting` is what a whole question says."""
        if judged.verdict != "wrong":
            return judged
        return name_slip(judged, typed, self.answer, self.calculations, f"{setting} {self.text}")

    def judge_method(self, typed: Any) -> Judgement:
        """The verdict, with only the listed mistakes named."""
        judged = judge(typed, self.answer, self.kind, self.mistakes, self.unit, self.text)
        is_faultless = judged.verdict == "right" and not judged.reply
        for value, reply in () if is_faultless else self.also:
            other = judge(typed, value, self.kind, self.mistakes, self.unit, self.text)
            if other.verdict == "right" and (judged.verdict != "right" or not other.reply):
                return replace(other, reply=reply)
        if judged.verdict != "right" and not judged.mistake and self._is_roughly(typed):
            reply = f"That is close enough. Ours is {self.readable_key}."
            return Judgement("right", judged.read_as, reply, value=judged.value)
        return judged

    def _is_roughly(self, typed: Any) -> bool:
        """In some way of reading it, is every side of what was typed close enough?"""
        with suppress(Unreadable):
            ways = readings(typed, self.unit, self.text) if self.within else []
            return any(all(self.is_close(side.value) for side in sides) for sides in ways)
        return False

    def is_close(self, value: Value) -> bool:
        """Is it as near as a rough answer must be?"""
        return math.fabs(value - self.answer) <= self.within * math.fabs(self.answer) * (1 + 1e-9)

    def collision(self) -> str:
        """The answer and the mistakes must all differ, even as a solution rounds them."""
        for one, other in permutations([Mistake(self.answer, "the answer"), *self.mistakes], 2):
            if one.name != other.name and passes_for(one.value, other.value):
                return f"“{one.name}” and “{other.name}” both give {rounded(one.value)}"
        near = (mistake for mistake in self.mistakes if self.is_close(mistake.value))
        return next((f"“{mistake.name}” is close enough to pass" for mistake in near), "")


def passes_for(one: Value, other: Value) -> bool:
    """Would one number, given to three figures, be marked as the other?"""
    if not math.isclose(one, other, rel_tol=0.06):
        return False
    return judge(rounded(one).replace(",", ""), other).verdict == "right"


@lru_cache(maxsize=10_000, typed=True)  # a class's pages show each answer several times
def shown(value: Fraction | float) -> str:
    """A result as a worked solution writes it.

    Args:
        value: A float is taken to be inexact, unless a short decimal gives it.

    >>> shown(4), shown(Fraction(3, 8)), shown(Fraction(1, 13)), shown(2**0.5)
    ('4', '3/8 = 0.375', '1/13 ≈ 0.0769', 'about 1.41')
    """
    exact = Fraction(str(value) if isinstance(value, float) else value)
    decimal = significant(value, max(3, len(str(abs(int(exact)))) + 1))  # always past the point
    sign = equals_sign(exact, decimal)
    if exact.denominator == 1:
        return f"{int(exact):,}"
    if isinstance(value, float) or not fraction(exact):
        return decimal if sign == "=" else f"about {decimal}"
    return f"{exact} {sign} {decimal}"


def out_of(top: int, bottom: int) -> str:
    """One count out of another, as it is counted, and then as it is shown.

    >>> out_of(6, 42), out_of(3, 8)
    ('6/42 = 1/7 ≈ 0.143', '3/8 = 0.375')
    """
    value = Fraction(top, bottom)
    return shown(value) if value.denominator == bottom else f"{top}/{bottom} = {shown(value)}"


def readable(value: Fraction | float) -> str:
    """As it is shown, but without a fraction such as 2439/36860, which tells a pupil nothing."""
    return shown(float(value) if Fraction(value).denominator > LONGEST_TO_READ else value)


def comes_to(value: Fraction | float) -> str:
    """The value at the end of a calculation in decimals, which has no use for a fraction.

    Args:
        value: What it comes to. The sign says whether that has been rounded.

    >>> comes_to(Fraction(171, 250)), comes_to(Fraction(76479, 160000))
    ('= 0.684', '≈ 0.478')
    """
    decimal = shown(float(value))
    return decimal.replace("about", "≈") if decimal.startswith("about") else f"= {decimal}"
