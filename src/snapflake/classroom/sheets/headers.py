"""Finds the header row, and which column is which, however they are spelled."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from snapflake._support.wording import in_words
from snapflake.classroom.sheets.table import Row, Sheet

SEARCHED_ROWS = 100
EXACT = 1_000  # above the length of any name
ADDRESS = re.compile(r"[^\s@<>(),;]{1,64}@[^\s@<>(),;.]+\.[^\s@<>(),;]+")


@dataclass(frozen=True)
class Column:
    """A column that we look for.

    A heading names it by being its `key` or one of its `names` or `exactly`, or else by holding
    the key or one of the `names` as whole words, and none of the words in `unless`.
    """

    key: str
    names: tuple[str, ...] = ()
    exactly: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    required: bool = True

    def fit(self, heading: str) -> int:
        """How well a heading names this column: 0 is not at all."""
        words = f" {plain(heading)} "
        if exact := self._exact_fits.get(words.replace(" ", "")):
            return exact
        fit = max((len(name) for name in self._phrases if name in words), default=0)
        if not fit:
            return 0
        bare = re.sub(r"\d+", " ", words)  # so that "Parent1" is a parent too
        return 0 if any(f" {plain(word)} " in bare for word in self.unless) else fit

    @cached_property
    def _phrases(self) -> list[str]:
        return [f" {plain(name)} " for name in (self.key, *self.names)]

    @cached_property
    def _exact_fits(self) -> dict[str, int]:
        fits = dict.fromkeys(map(plain, self.exactly), EXACT) | dict.fromkeys(
            self._phrases, EXACT + 1
        )
        return {name.replace(" ", ""): fit for name, fit in fits.items()}


@dataclass(frozen=True)
class Header:
    """A header row, and the place of each column that it has, by key."""

    row: Row
    places: Mapping[str, int]

    def pick(self, row: Row) -> dict[str, str]:
        """A row's text under each of the columns."""
        return {key: row.cell(place) for key, place in self.places.items()}

    def below(self, sheet: Sheet) -> list[Row]:
        """The sheet's rows under this header."""
        return [row for row in sheet.rows if row.line > self.row.line]


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower-case words without accents or punctuation: "Båda_två?" gives "bada tva"."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("%", " percent "))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def has_address(text: str) -> bool:
    """Does the text hold an e-mail address?"""
    return "@" in text and bool(ADDRESS.search(text))


def match_columns(row: Row, columns: Sequence[Column]) -> dict[str, list[int]]:
    """For each column that this row names, the places that name it best: one, unless two draw."""
    fits: dict[str, dict[int, int]] = {}
    for place, heading in enumerate(row.cells):
        if any(map(str.isalpha, heading)) and not has_address(heading):
            column = max(columns, key=lambda column: column.fit(heading))
            if fit := column.fit(heading):
                fits.setdefault(column.key, {})[place] = fit
    return {
        key: [place for place, fit in places.items() if fit == max(places.values())]
        for key, places in fits.items()
    }


def likeliest_header(sheet: Sheet, columns: Sequence[Column]) -> Row:
    """The row near the top that names most columns. Of equals, the first that names them best."""

    def merit(row: Row) -> tuple[int, int]:
        found = match_columns(row, columns)
        fits = [c.fit(row.cells[found[c.key][0]]) for c in columns if c.key in found]
        return len(fits), sum(fit >= EXACT for fit in fits)

    return max(sheet.rows[:SEARCHED_ROWS], key=merit)


def find_header(sheet: Sheet, columns: Sequence[Column]) -> Header:
    """The sheet's header. A required column that is missing, or any that is double, is refused."""
    row = likeliest_header(sheet, columns)
    try:
        return read_header(row, columns)
    except ValueError as error:
        raise ValueError(f"{sheet.name}, line {row.line}: {error}") from None


def read_header(row: Row, columns: Sequence[Column]) -> Header:
    """This row as a header."""
    found = match_columns(row, columns)
    if missing := [f"“{c.key}”" for c in columns if c.required and c.key not in found]:
        raise ValueError(f"There is no column headed {in_words(missing, 'or')}.")
    for key, places in found.items():
        if len(places) > 1:
            headings = in_words(f"“{row.cells[place]}”" for place in places)
            raise ValueError(f"{headings} could each be the “{key}” column. Rename all but one.")
    return Header(row, {key: places[0] for key, places in found.items()})
