"""One cell as a count, or as a group's name. What could mean two things is refused."""

import re
import unicodedata
from decimal import Decimal
from math import prod

from snapflake.classroom.sheets import has_address
from snapflake.classroom.sheets.table import shortened

LONGEST_CELL = 200
LONGEST_NAME = 60
UNIT = re.compile(r"(?<=\d)\s*(cards?|kort|st|stycken|snaps?|times|ggr|gånger)\.?$", re.IGNORECASE)
WHOLE = re.compile(r"(\d+|\d{1,3}(?:[ '’]\d{3})+)(?:[.,]0*)?")
THOUSANDS = re.compile(r"([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?")
TWO_READINGS = re.compile(r"([1-9]\d{0,2})[.,]000")
EXPONENT = re.compile(r"\d(?:[.,]\d+)?[eE]\+?0*\d")
SUM = re.compile(r"\d+(?: ?[+*x×] ?\d+)+")
STROKES = re.compile(r"[|I][|I/\\ ]*")
CAUSES = {
    r".*(%|percent|procent).*": "is a percentage. Write the count itself",
    r"(ca|cirka|c\.|about|approx|around|roughly|ungefär|typ|[~≈<>]).*|.*\d ?[?+]": (
        "is a guess. Only what was counted can be pooled"
    ),
    r"[-−–] ?\d[\d.,]*": "is negative",
    r"[-−–—]": "could mean none, or not counted. Write 0 for none",
    r"\d*[.,]\d+": "is not a whole number. Write the count, not a share or a mean",
    r"\d+[-/.]\d+[-/.]\d+.*|\d+[- ](jan|feb|mar|apr|ma[yj]|ju[nl]|aug|sep|o[ck]t|nov|dec)": (
        "is a date. The spreadsheet may have changed what was typed"
    ),
    r"=.*": "is a formula with no saved result. Open the file in a spreadsheet and save it",
    r".*(decks?|deals?|lek|lekar)": "is not a number of cards. Write 52 for each whole deal",
}


def read_count(cell: str, label: str) -> int:
    """The count in a cell: 52, 52.0, 52,0, 1 040, 5+4, 2×52 or strokes."""
    text = " ".join(unicodedata.normalize("NFKC", cell).split())
    if not text:
        raise ValueError(f"“{label}” is blank, which is not the same as 0. Write 0 for none.")
    shown = "an e-mail address" if has_address(text) else f"“{shortened(text, 30)}”"
    try:
        return _number(UNIT.sub("", text[:LONGEST_CELL].lstrip("'+")))
    except ValueError as cause:
        raise ValueError(f"Under “{label}”, {shown} {cause}.") from None


def is_count(cell: str) -> bool:
    """Can the cell be read as a count?"""
    try:
        read_count(cell, "")
    except ValueError:
        return False
    return True


def read_name(cell: str) -> str:
    """A name on one line. An e-mail address is no name: it is never shown or saved."""
    return "" if has_address(cell) else shortened(cell, LONGEST_NAME)


def _number(text: str) -> int:
    if len(text) >= LONGEST_CELL - 1:
        raise ValueError("is too long to be a count")
    if both := TWO_READINGS.fullmatch(text):
        raise ValueError(f"could be {both[1]} or {both[1]}000. Write one of those")
    if plain := WHOLE.fullmatch(text) or THOUSANDS.fullmatch(text):
        return int(re.sub(r"\D", "", plain[1]))
    if EXPONENT.fullmatch(text):
        return _exponent(Decimal(text.replace(",", ".")))
    if STROKES.fullmatch(text):
        return _strokes(text.split())
    working, _, result = (part.strip() for part in text.removeprefix("=").partition("="))
    if SUM.fullmatch(working):
        total = sum(prod(map(int, re.findall(r"\d+", term))) for term in working.split("+"))
        if result and result != str(total):
            raise ValueError(f"does not add up: {working} is {total}")
        return total
    causes = (cause for form, cause in CAUSES.items() if re.fullmatch(form, text, re.IGNORECASE))
    raise ValueError(next(causes, "is not a count. Write a whole number"))


def _exponent(number: Decimal) -> int:
    if number != int(number) or int(number.as_tuple().exponent) > 0:
        raise ValueError("may be rounded, or is not whole. Write all its digits")
    return int(number)


def _strokes(bundles: list[str]) -> int:
    if any(len(bundle) == 4 for bundle in bundles[:-1]):
        raise ValueError("has a bundle of four strokes, which could mean five. Write the number")
    return sum(map(len, bundles))
