"""How much one input may hold, however it is nested, padded, or shared out among files."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from snapflake._support.wording import rounded

MAX_BYTES = 5_000_000  # of one table's file
MAX_ZIP_BYTES = 200_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 1_000
MB = 1_000_000


class TooLarge(ValueError):
    """The input is past a limit, which the message names."""


class Limit(NamedTuple):
    """`words` follow a file's name, and show `most` in so many `unit`s."""

    most: int
    words: str
    unit: int = 1

    def check(self, amount: int, file: str) -> None:
        if amount > self.most:
            raise TooLarge(f"{file} {self.words.format(rounded(self.most / self.unit))}.")


def size_limit(most: int) -> Limit:
    """For a file's own bytes."""
    return Limit(most, "is larger than the limit, {} MB", MB)


UNPACKED = Limit(MAX_ZIP_BYTES, "unpacks to more than the limit, {} MB", MB)
FILES = Limit(5_000, "holds more than {} files, which is the limit")
ROWS = Limit(MAX_ROWS, "has more than {} rows, which is the limit")
COLUMNS = Limit(MAX_COLUMNS, "has more than {} columns, which is the limit")
LINES = Limit(200_000, "has more than {} lines, with the empty ones, which is the limit")
CELLS = Limit(2_000_000, "has more than {} cells, with the empty ones, which is the limit")
LETTERS = Limit(50 * MB, "has more text in its cells than the limit, {} MB", MB)
TAGS = Limit(2_000_000, "has too many cells or formats. Copy the table to a new workbook")
JSON_VALUES = Limit(8_000_000, "holds more than {} values, which is the limit")


def values_in(json: bytes) -> int:
    """At least as many as reading it would make. Each takes far more memory than its text."""
    return json.count(b",") + json.count(b"[")


@dataclass
class Allowance:
    """What one input has used so far. All its files and all their sheets draw on the same one."""

    used: Counter[Limit] = field(default_factory=Counter)

    def check(self, limit: Limit, amount: int, file: str) -> None:
        """Refuse the file, unless there is room for so much more."""
        if self.used[limit] + amount > limit.most:
            limit.check(amount, file)
            limit.check(self.used[limit] + amount, f"{file}, with what was read before it,")

    def spend(self, limit: Limit, amount: int, file: str) -> None:
        """The same, and use that room. What is refused uses none, so the next file has a chance."""
        self.check(limit, amount, file)
        self.used[limit] += amount
