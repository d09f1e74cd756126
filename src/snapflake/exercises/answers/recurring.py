"""Recurring decimals, which are written as the fractions that they stand for."""

import re

MARKS = "\u0307\u0305\u0304"  # a dot or a bar over the digit before
IN_BRACKETS = r"(?:^|(?<==))(-?\d*)\.(\d*)\((\d+)\)(?= ?%?(?:=|$))"
MARKED = rf"(\d*)\.(\d*?)(\d[{MARKS}](?:[\d{MARKS}]*[{MARKS}])?)(?!\d)"
IN_WORDS = r"(\d*)\.(\d{1,12}) ?(%?) recurring"


def as_fractions(text: str) -> list[str]:
    """Each way to take the text. The word "recurring" does not say how many digits recur.

    >>> as_fractions("0.1(6)"), as_fractions("0.16 recurring")
    (['(0+15/90)'], ['(0+15/90)', '(0+16/99)'])
    """
    for pattern in (IN_BRACKETS, MARKED):
        text = re.sub(pattern, lambda found: _fraction(*found.groups()), text)
    said = re.search(IN_WORDS, text)
    if not said:
        return [text]
    whole, digits, percent = said.groups()
    splits = ((digits[:start], digits[start:]) for start in reversed(range(len(digits))))
    return [text.replace(said[0], _fraction(whole, *split) + percent) for split in splits]


def _fraction(whole: str, once: str, recurring: str) -> str:
    """As at school: if x is 0.1666…, then 100x − 10x = 16 − 1."""
    recurring = re.sub(f"[{MARKS}]", "", recurring)
    top = int(once + recurring) - int(once or 0)
    bottom = 10 ** len(once + recurring) - 10 ** len(once)
    return f"{'-' if '-' in whole else ''}({whole.lstrip('-') or 0}+{top}/{bottom})"
