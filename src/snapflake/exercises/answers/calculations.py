"""Finds the numbers and the calculations in an author's plain text."""

import math
import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from snapflake.exercises.answers.arithmetic import Unreadable, Value, work_out

SIGNS = str.maketrans("×−⁰¹²³⁴⁵⁶⁷⁸⁹", "*-0123456789")
RAISED = "[⁰¹²³⁴-⁹]"
DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
TERM = re.compile(rf"{DIGITS}(?: ?/ ?{DIGITS})?(?:\s?%)?")
OPERATION = f"[−+×÷^]|{RAISED}"
ARITHMETIC = re.compile(rf"(?:C\(\d+, \d+\)|{DIGITS}|{RAISED}|\be\^|√\(|[−+×÷/^()%! \xa0])+")


def compact(calculation: str) -> str:
    """As `work_out` reads it, with no brackets around a fraction that needs none.

    >>> compact("1 − (4/9) × (3/8)²")
    '1-4/9*(3/8)^2'
    """
    text = (
        re.sub(f"{RAISED}+", r"^\g<0>", calculation).translate(SIGNS).replace("√", "sqrt").lower()
    )
    text = "".join(text.replace(", ", ";").replace(",", "").split())
    return re.sub(r"(?<![^-+*(])\((\d+/\d+)\)(?![^-+*)])", r"\1", text)


@lru_cache(maxsize=4096)  # each task of a question has much the same steps
def value_of(calculation: str) -> Value | None:
    """What it comes to, if it can be read."""
    try:
        return work_out(compact(calculation))
    except Unreadable:
        return None


def gives(calculation: str, answer: Value) -> bool:
    """Does it come to just this?"""
    value = value_of(calculation)
    return value is not None and math.isclose(value, answer, rel_tol=1e-12)


def calculations_in(text: str, answer: Value) -> list[str]:
    """The arithmetic in a worked solution that comes to the answer, also with its steps put in.

    If the last step is only said in words, it may take from 1, add or divide.

    >>> calculations_in("None is 4/9 × 3/8 = 1/6. So it is 1 − 1/6 = 5/6.", Fraction(5, 6))
    ['1 − 1/6', '1 − 4/9 × 3/8']
    >>> calculations_in("None is 4/9 × 3/8. Take that from 1.", Fraction(5, 6))
    ['1 − 4/9 × 3/8']
    """
    found = (each.strip() for each in ARITHMETIC.findall(text) if re.search(OPERATION, each))
    steps = {each: value for each in found if (value := value_of(each)) is not None}
    last = [each for each in steps if gives(each, answer)]
    earlier = {value: each for each, value in steps.items() if each not in last and value % 1}
    written_out = (_written_out(each, earlier) for each in last)
    in_words = (each for each in _last_steps(list(steps)) if gives(each, answer))
    return list(dict.fromkeys([*last, *written_out] or islice(in_words, 1)))


def split_at(signs: str, calculation: str) -> list[str]:
    """The pieces between these signs, leaving brackets whole.

    >>> split_at("+−", "1 − (2 + 3)/9")
    ['1', '(2 + 3)/9']
    """
    pieces, depth = [""], 0
    for letter in calculation:
        depth += (letter == "(") - (letter == ")")
        if letter in signs and not depth:
            pieces.append("")
        else:
            pieces[-1] += letter
    return [piece.strip() for piece in pieces]


def _written_out(calculation: str, earlier: Mapping[Value, str]) -> str:
    """Each result of an earlier step gives way to that step."""

    def step_for(number: re.Match[str]) -> str:
        step = earlier.get(value_of(number[0]) or 0)
        if not step:
            return number[0]
        before, after = calculation[: number.start()].strip(), calculation[number.end() :]
        if before.endswith("(") and after.startswith(")"):
            return step
        is_held = before.endswith(("÷", "/", "^")) or re.match(rf"[\^/]|{RAISED}", after)
        return f"({step})" if is_held else _as_one_term(step)

    return TERM.sub(step_for, calculation)


def _as_one_term(step: str) -> str:
    return f"({step})" if len(split_at("+−", step)) > 1 else step


def _last_steps(steps: list[str]) -> Iterator[str]:
    yield from (f"1 − {_as_one_term(step)}" for step in steps)
    if len(steps) > 1:
        yield " + ".join(steps)
        yield " + ".join(steps[-2:])
        yield f"1 − ({' + '.join(steps)})"
        yield from (f"({top}) ÷ ({steps[-1]})" for top in steps[:-1])


def numbers_in(text: str) -> list[Value]:
    """Every number, where a fraction or a percentage is one number.

    >>> numbers_in("5 % of 1,200 is not 3/4") == [Fraction(1, 20), 1200, Fraction(3, 4)]
    True
    """
    values = (value_of(term) for term in TERM.findall(text))
    return [Fraction(value) for value in values if value is not None]
