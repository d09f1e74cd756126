"""A sheet is rows of text, and every row remembers where it stood in its file."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from snapflake.classroom.sheets.limits import CELLS, COLUMNS, LETTERS, MAX_COLUMNS, ROWS, Allowance

INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x00\x1a]+")
CONTROLS = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f\x7f]+")

Lines = Iterable[tuple[int, Sequence[str]]]  # each one's number, and its cells as they were read


@dataclass(frozen=True)
class Row:
    """The cells of one row. `line` counts from 1, as an editor or a spreadsheet shows it."""

    line: int
    cells: tuple[str, ...]
    width: int = 0  # in a text file, the cells on its line, with the blank ones at its end
    apart: tuple["Row", ...] = ()  # if quotation marks join several lines, each as its own row

    def __str__(self) -> str:
        return shortened(", ".join(filter(None, self.cells)))

    def cell(self, place: int) -> str:
        """The text in a column, counted from 0. Past the row's end it is blank."""
        return self.cells[place] if place < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """The rows that hold anything. `tab` is the sheet's name, if its workbook has several."""

    file: str
    rows: tuple[Row, ...]
    tab: str = ""

    @property
    def name(self) -> str:
        """How a message names this sheet."""
        return f"{self.file} (sheet {self.tab})" if self.tab else self.file


def within_limits(file: str, lines: Lines, allowance: Allowance) -> Lines:
    """The lines that hold anything. Too many are refused at the first that is one too many."""
    filled, cells, letters = [], 0, 0
    for line, texts in lines:
        cells += len(texts)
        letters += sum(map(len, texts))
        allowance.check(CELLS, cells, file)
        allowance.check(LETTERS, letters, file)
        if "".join(texts[MAX_COLUMNS:]).strip():
            COLUMNS.check(len(texts), f"{file} (line {line})")
        if "".join(texts).strip():
            filled.append((line, texts[:MAX_COLUMNS]))
            allowance.check(ROWS, len(filled), file)
    allowance.used.update({CELLS: cells, LETTERS: letters, ROWS: len(filled)})
    return filled


def make_sheet(file: str, lines: Lines, tab: str = "", is_text: bool = True) -> Sheet:
    """Tidy the cells, and leave out empty rows."""
    rows = []
    for line, texts in lines:
        cells = [text and tidy(text) for text in texts]
        width = len(cells) if is_text else 0
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, tuple(cells), width))
    return Sheet(file, tuple(rows), tab)


def shortened(text: str, most: int = 60) -> str:
    """A cell's text on one line, and short enough for a message."""
    line = " ".join(text[: 10 * most].split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def tidy(text: str) -> str:
    """Without outer spaces or invisible marks, and with å as one letter, as a Mac may not.

    A stray control character becomes a space, so that it never joins two numbers into one.
    """
    return CONTROLS.sub(" ", INVISIBLE.sub("", unicodedata.normalize("NFC", text))).strip()
