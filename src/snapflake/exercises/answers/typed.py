"""Reads a typed answer as a number, without knowing what the right answer is."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from snapflake._support.wording import equals_sign, fraction, significant
from snapflake.exercises.answers.arithmetic import (
    MOST_BITS,
    NUMBER,
    Unreadable,
    Value,
    bits,
    tamed,
    work_out,
)
from snapflake.exercises.answers.notation import spellings, tidy
from snapflake.exercises.answers.units import without_unit
from snapflake.exercises.answers.words import without_words

LONGEST = 500
MOST_SIDES = 8
MOST_SPELLINGS = 12
DECIMAL = re.compile(rf"([-+]?) ?({NUMBER}) ?(%?)")
OUT_OF = re.compile(rf"({NUMBER}) ?(?:in|out of|of|av|på|utav) ?({NUMBER})")
ODDS = re.compile(rf"{NUMBER} ?(?::|to|till|mot) ?{NUMBER}(?: against| on)?|50 ?[-/] ?50")
MONTHS = (  # in English and Swedish; "decks" and "marbles" are none of them
    "jan(?:uar[iy])?|feb(?:ruar[iy])?|mar(?:ch|s)?|apr(?:il)?|ma[yj]|jun[ei]?|jul[iy]?"
    "|aug(?:usti?)?|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
DATE = re.compile(
    rf"\d+[-/. ]?(?:{MONTHS})(?:[-/. ]\d+)?|(?:{MONTHS})[-/. ]\d+"
    r"|(?:(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d)(?:[ t][\d:]+)?"
)


@dataclass(frozen=True)
class Reading:
    """One number, and how it was written."""

    value: Value
    form: str  # "decimal", "percent", "fraction", "worked" (with decimals), "one in" or "out of"
    written: Decimal | None = None  # the digits that may be rounded: 0.077, or the 13 of "1 in 13"
    goes_on: bool = False  # did dots say that more digits follow?
    count: Value | None = None  # the 15 of "15 out of 90"
    working: str = ""  # the arithmetic, if it has decimals in it

    def __str__(self) -> str:
        if self.written is not None and self.form in ("decimal", "percent"):
            plain = format(self.written, "f" if abs(self.written.adjusted()) < 15 else "e")
            return f"{self.written.scaleb(2):f} % = {plain}" if self.form == "percent" else plain
        exact, decimal = Fraction(self.value), significant(self.value, 4).replace(",", "")
        if isinstance(self.value, float) or not fraction(exact) or abs(exact) > 10**15:
            return f"about {decimal}"
        if exact.denominator == 1:
            return str(exact)
        return f"{exact} {equals_sign(exact, decimal)} {decimal}"


Sides = tuple[Reading, ...]  # of "a = b = c"; most answers have one


def readings(typed: object, unit: str = "", question: str = "") -> list[Sides]:
    """Each way to read an answer: none if it is blank. Raises `Unreadable`."""
    if isinstance(typed, Fraction) and bits(typed) <= MOST_BITS:
        return [(Reading(tamed(Fraction(typed)), "fraction"),)]
    text = within_limit(as_text(typed))
    if not re.sub("[\\s\u200b\ufeff]", "", text):
        return []
    tidied = tidy(text)
    if DATE.fullmatch(tidied):
        raise Unreadable(f"“{text}” looks like a date. Did a spreadsheet change a fraction?")
    ways = spellings(without_words(without_unit(tidied, unit), question))
    if len(ways) > MOST_SPELLINGS:
        raise Unreadable("That can be read in too many ways.")
    found, problems = [], []
    for spelling in ways:
        for sides in _splits(spelling):
            try:
                found.append(tuple(map(_read, sides)))
            except Unreadable as problem:
                problems.append(problem)
    if not found:
        raise problems[0]
    return list(dict.fromkeys(found))


def within_limit(typed: str, longest: int = LONGEST) -> str:
    """The text without the space around it. Raises `Unreadable` if it is too long for an answer."""
    text = typed.strip()
    if len(text) > longest:
        raise Unreadable(f"That is too long to read: the limit is {longest:,} characters.")
    return text


def as_text(typed: Any) -> str:
    """A Python or NumPy number as it would be typed."""
    if getattr(typed, "shape", None) == () and hasattr(typed, "item"):
        is_coarse = typed.dtype.kind == "f" and typed.itemsize < 8  # float32 is good to 6 digits
        return f"{typed.item():.{3 * typed.itemsize // 2}g}" if is_coarse else as_text(typed.item())
    if typed is None or isinstance(typed, str):
        return typed or ""
    if isinstance(typed, bool) or not isinstance(typed, Real | Decimal):
        raise Unreadable(f"That is a {type(typed).__name__}, and I need one number.")
    if isinstance(typed, Rational):
        return str(tamed(Fraction(int(typed.numerator), int(typed.denominator))))
    return str(typed)


def _splits(text: str) -> list[list[str]]:
    """The sides of an equation. A last bracket may multiply, or say it again: 1/13 (7.7 %)."""
    sides = text.split("=")
    if len(sides) > MOST_SIDES:
        raise Unreadable("That has too many steps. Type only the last.")
    again = re.fullmatch(r"(.*[\w%]) ?\(=? ?([^()]+)\)", text)
    if again and "(" not in again[1] and re.search(r"[.%]|\d in \d", text):
        return [sides, [*_splits(again[1])[0], again[2]]]
    return [sides]


def _read(side: str) -> Reading:
    text = re.sub(r"…(?![\d.])", "", side).strip()
    if ODDS.fullmatch(text):
        raise Unreadable(
            f"“{text}” could be odds or a division, which differ: odds of 1 to 3 are a "
            "probability of 1/4. Which fraction do you mean?"
        )
    if found := DECIMAL.fullmatch(text):
        value, written = work_out(text), _digits(found[1] + found[2], -2 if found[3] else 0)
        return Reading(value, "percent" if found[3] else "decimal", written, "…" in side)
    if found := OUT_OF.fullmatch(text):
        value, count = work_out(f"{found[1]}/{found[2]}"), work_out(found[1])
        if found[1] == "1":
            return Reading(value, "one in", _digits(found[2]), count=count)
        if re.fullmatch("100+", found[2]):  # "20 in 100" is a rounded percentage
            return Reading(value, "out of", _digits(found[1], 1 - len(found[2])), count=count)
        return Reading(value, "out of", count=count)
    value = work_out(text)
    if "." in text or isinstance(value, float):
        return Reading(value, "worked", working=text)
    return Reading(value, "fraction")


def _digits(number: str, shift: int = 0) -> Decimal:
    """The number with its point moved, and every typed digit kept."""
    sign, digits, exponent = Decimal(number).as_tuple()
    return Decimal((sign, digits, int(exponent) + shift))
