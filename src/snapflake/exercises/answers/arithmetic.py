"""Works out typed arithmetic exactly. Nothing is run as code, and every step is bounded.

It takes 40 nested brackets, sizes from 10⁻³⁰⁰ to 10³⁰⁰, and C, P and ! of at most 1,000. A fraction
of over about 4,200 digits is compared as a decimal.
"""

import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction

Value = Fraction | float  # a float only where the result cannot be kept exact

NUMBER = r"(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?"
TOKEN = re.compile(rf"{NUMBER}|[^\W\d]+|\S")
DEEPEST = 40
MOST_BITS = 14_000  # about the 4,300 digits that Python will print
SURELY_IN_RANGE = 900  # bits. Comparing a fraction with 1e300 is slow, and 2⁹⁰⁰ is far less
LARGEST_COUNT = 1_000
TOO_LARGE = "That number is too large or too small to work out."


class Unreadable(ValueError):
    """Says what could not be read."""


def work_out(text: str) -> Value:
    """The value of lower-case arithmetic such as "1 - c(48;2)/c(52;2)"."""
    parser = _Parser(TOKEN.findall(text))
    try:
        value = parser.total()
        parser.expect("")
    except ZeroDivisionError:
        raise Unreadable("That divides by zero.") from None
    except OverflowError:
        raise Unreadable(TOO_LARGE) from None
    return value


def bits(value: Fraction) -> int:
    """How long the fraction is."""
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def tamed(value: Value) -> Value:
    """The value, as a float if the fraction has grown too long."""
    if isinstance(value, Fraction) and bits(value) < SURELY_IN_RANGE:
        return value
    if value and not 1e-300 < max(value, -value) < 1e300:
        raise Unreadable(TOO_LARGE)
    return float(value) if isinstance(value, Fraction) and bits(value) > MOST_BITS else value


def _power(base: Value, exponent: Value) -> Value:
    is_whole = exponent == int(exponent)
    if isinstance(base, Fraction) and is_whole and bits(base) * abs(int(exponent)) <= MOST_BITS:
        return base ** int(exponent)
    if base < 0 and not is_whole:
        raise Unreadable("That takes a root of a negative number.")
    result = float(float(base) ** float(exponent))
    if base and not result:
        raise Unreadable(TOO_LARGE)
    return result


def _counting(count: Callable[..., int]) -> Callable[..., Value]:
    def counted(*values: Value) -> Value:
        if not all(value == int(value) and 0 <= value <= LARGEST_COUNT for value in values):
            raise Unreadable(f"C, P and ! need whole numbers from 0 to {LARGEST_COUNT:,}.")
        return Fraction(count(*map(int, values)))

    return counted


_choose, _arrange = _counting(math.comb), _counting(math.perm)
_factorial = _counting(math.factorial)
_divide: Callable[..., Value] = operator.truediv
OF_ONE: dict[str, Callable[..., Value]] = {
    "sqrt": lambda x: _power(x, 0.5),
    "exp": lambda x: _power(math.e, x),
    "factorial": _factorial,
    "fact": _factorial,
}
OF_TWO: dict[str, Callable[..., Value]] = {
    **dict.fromkeys(("c", "ncr", "choose", "comb", "binom", "combin"), _choose),
    **dict.fromkeys(("p", "npr", "perm", "permut"), _arrange),
    **dict.fromkeys(("fraction", "probability", "exact"), _divide),
}
BETWEEN = ("c", "ncr", "choose", "p", "npr")  # as in 9C2


class _Parser:
    """One method for each level of precedence, loosest first."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = ["", *reversed(tokens)]  # the next is last, and "" is the end
        self.depth = 0

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens[-1] in wanted else ""

    def expect(self, wanted: str) -> None:
        if self.tokens[-1] != wanted:
            raise self.surprise()
        self.tokens.pop()

    def surprise(self) -> Unreadable:
        if found := self.tokens[-1]:
            return Unreadable(f"I could not read “{found[:20]}” there.")
        return Unreadable("It stops too soon: a number or a bracket is missing.")

    def total(self) -> Value:
        value = self.product()
        while sign := self.take("+", "-"):
            value = tamed(value + self.product() if sign == "+" else value - self.product())
        return value

    def product(self) -> Value:
        value = self.fraction()
        while (sign := self.take("*", "÷")) or self.tokens[-1] in ("(", "e", *OF_ONE, *OF_TWO):
            value = tamed(value / self.fraction() if sign == "÷" else value * self.fraction())
        return value

    def fraction(self) -> Value:
        """A slash holds tighter than ÷, so 1/2 ÷ 1/4 is 2."""
        value = self.selection()
        while self.take("/"):
            value = tamed(value / self.selection())
        return value

    def selection(self) -> Value:
        value = self.signed()
        if self.tokens[-1] in BETWEEN and self.tokens[-2] != "(":
            return tamed(OF_TWO[self.tokens.pop()](value, self.signed()))
        return value

    def signed(self) -> Value:
        self.depth += 1
        if self.depth > DEEPEST:
            raise Unreadable("That has too many brackets or signs inside each other.")
        if sign := self.take("+", "-"):
            value = -self.signed() if sign == "-" else self.signed()
        else:
            value = self.suffixed()
            if self.take("^"):
                value = _power(value, self.signed())
        self.depth -= 1
        return tamed(value)

    def suffixed(self) -> Value:
        value = self.atom()
        if self.take("!"):
            value = tamed(_factorial(value))
        return value / 100 if self.take("%") else value

    def atom(self) -> Value:
        if re.fullmatch(NUMBER, self.tokens[-1]):
            return _number(self.tokens.pop())
        if self.take("e"):
            return math.e
        if self.tokens[-1] == "sqrt" and re.fullmatch(NUMBER, self.tokens[-2]):
            return OF_ONE[self.tokens.pop()](self.atom())
        if name := self.take(*OF_TWO):
            self.expect("(")
            first = self.total()
            self.expect(";")
            return tamed(OF_TWO[name](first, self.rest_of_bracket()))
        name = self.take(*OF_ONE)
        self.expect("(")
        return tamed(OF_ONE[name](self.rest_of_bracket())) if name else self.rest_of_bracket()

    def rest_of_bracket(self) -> Value:
        value = self.total()
        self.expect(")")
        return value


def _number(token: str) -> Value:
    if abs(int(token.partition("e")[2] or 0)) > 300:
        raise Unreadable(TOO_LARGE)
    return tamed(Fraction(token))
