"""What an answer would say to someone with other habits.

A guess is too doubtful to be called right, but one that fits keeps the answer from being wrong.
"""

import re
from collections.abc import Iterator
from itertools import islice

from snapflake.exercises.answers.notation import tidy, without_thousands
from snapflake.exercises.answers.units import without_unit
from snapflake.exercises.answers.words import clauses, without_words

FACTORS = r"(?:[^-+/÷=()]|\([^()]*\))+"
MOST_SLASHES = 4  # that are each tried as the main division
HABITS = [
    (r"!+$", ""),  # an exclamation, not a factorial
    (r"^100 ?\*.*|.*\* ?100$", r"(\g<0>)%"),  # 4/52*100, meant as a percentage
    (r" ?÷ ?", "/"),  # left to right, as on a calculator
    (r"(?: ?\* ?10 ?| e)(?=-\d+$)", "e"),  # 7.69*10-2, pasted without its raised digits
    (r"^(\d+)-(?=\d+/\d+$)", r"\1 "),  # 6-10/13, a mixed number
    (r"^(\d+) ?\(+(\d+/\d+)\)+$", r"\1 \2"),  # and so may 6(10/13) be
    (r"^(\d\.\d+) ?(?=-\d\d?$)", r"\1e"),  # 4.52-03, as a small display shows an exponent
    (r"^(\d\d?/\d\d?)/\d\d$", r"\1"),  # 1/11/26, a date
    (r"(?<=\d)(?=\(\d+\))", "*"),  # 0.8(10), a product and not a recurring decimal
    (r" - |,(?=\d+/)", " = "),  # said twice: 4/52 - 1/13
    (r"\(([^()]+)\)$", r"= \1"),  # and again: 4/52 (1/13)
    # On paper, a fraction's bar and a root's roof show how far they reach. Typing loses that.
    (rf"/({FACTORS})", r"/(\1)"),  # 1 - 48*47/52*51
    (r"(\d+/\d+)(?= ?\^)", r"(\1)"),  # 12/13^2
    (r"sqrt(.*)", r"sqrt(\1)"),  # √48/13
]


def second_guesses(typed: str, unit: str = "", question: str = "") -> set[str]:
    """Other things that the text may have been meant to say."""
    tidied = without_unit(tidy(typed), unit)
    text = without_words(tidied, question)
    return {*_in_other_words(typed), *clauses(tidied), *_by_habit(text)} - {typed, tidied, text}


def _in_other_words(typed: str) -> Iterator[str]:
    yield re.sub("(?i)over", "choose", typed)  # 52 over 2, as the Swedish över
    yield re.sub("(?i)över", "over", typed)  # and the other way round
    yield re.sub(r"(?<=[\d%]) of [\d,]+", "", typed)  # 20 % of 5 games, meant as 20 %


def _by_habit(text: str) -> Iterator[str]:
    yield without_thousands(".", text)  # 1.333 for 1333
    for pattern, replacement in HABITS:
        yield re.sub(pattern, replacement, text)
    for slash in islice(re.finditer("/", text), MOST_SLASHES):  # 16+12+1/221, and 1/221/1/13
        yield f"({text[: slash.start()]})/({text[slash.end() :]})"
