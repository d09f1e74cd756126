"""A task whose answer is one number."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import permutations
from typing import Any

from snapflake._support.checks import one_of
from snapflake._support.wording import equals_sign, fraction, rounded, significant
from snapflake.exercises.answers.arithmetic import Value
from snapflake.exercises.answers.judgement import Judgement
from snapflake.exercises.answers.judging import KINDS, as_value, judge
from snapflake.exercises.asked import Asked
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.mistakes import Mistake


@dataclass(frozen=True, kw_only=True)
class Number(Task):
    """Asks for a probability, or for any other number.

    Args:
        answer: A `Fraction` or an `int`, or a `float` where nothing exact exists.
        kind: "probability", or "number" for anything else.
        unit: Shown after the box, and allowed after the typed number.
        also: Other answers that a fair way of working gives, each with its reply.

    >>> Number(text="A coin is tossed. Find P(heads).", answer=0.5).judge("50 %").verdict
    'right'
    """

    answer: Any
    kind: str = "probability"
    unit: str = ""
    also: Sequence[tuple[Any, str]] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        one_of("kind", self.kind, KINDS)
        also = tuple((as_value(value), reply) for value, reply in self.also)
        self._keep(answer=as_value(self.answer), also=also)
        self._keep_mistakes(as_value)
        if self.kind == "probability" and not 0 <= self.answer <= 1:
            raise ValueError(f'{self.answer} is no probability. Add kind="number".')

    def asked(self) -> Asked:
        return self._asked(self.kind, unit=self.unit)

    @property
    def key(self) -> str:
        return shown(self.answer)

    def judge(self, typed: Any) -> Judgement:
        judged = judge(typed, self.answer, self.kind, self.mistakes, self.unit, self.text)
        for value, reply in self.also if judged.verdict != "right" else ():
            other = judge(typed, value, self.kind, self.mistakes, self.unit, self.text)
            if other.verdict == "right":
                return replace(other, reply=reply)
        return judged

    def collision(self) -> str:
        """The answer and the mistakes must all differ, even as a solution rounds them."""
        for one, other in permutations([Mistake(self.answer, "the answer"), *self.mistakes], 2):
            if one.name != other.name and passes_for(one.value, other.value):
                return f"“{one.name}” and “{other.name}” both give {rounded(one.value)}"
        return ""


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


def comes_to(value: Fraction | float) -> str:
    """The end of a calculation in decimals, which has no use for a fraction.

    >>> comes_to(Fraction(171, 250)), comes_to(Fraction(76479, 160000))
    ('= 0.684', '≈ 0.478')
    """
    decimal = shown(float(value))
    return decimal.replace("about", "≈") if decimal.startswith("about") else f"= {decimal}"
