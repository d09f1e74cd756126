"""A sheet is rows of text, and every row remembers where it stood in its file."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from snapflake._support.wording import counted

MAX_BYTES = 5_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 1_000
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x00\x1a"))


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
    warning: str = ""  # what its reader could not see, which the user should be told

    @property
    def name(self) -> str:
        """How a message names this sheet."""
        return f"{self.file} (sheet {self.tab})" if self.tab else self.file


def make_sheet(
    file: str, lines: Iterable[tuple[int, Iterable[str]]], tab: str = "", is_text: bool = True
) -> Sheet:
    """Tidy the cells, leave out empty rows, and refuse a table that is too large."""
    rows = []
    for line, texts in lines:
        cells = [tidy(text) for text in texts]
        width = len(cells) if is_text else 0
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            most = counted(MAX_COLUMNS, "column")
            raise ValueError(f"{file}, line {line}: a table may have {most}.")
        if cells:
            rows.append(Row(line, tuple(cells), width))
        if len(rows) > MAX_ROWS:
            raise ValueError(
                f"{file} has more than {counted(MAX_ROWS, 'row')}, which is the limit."
            )
    return Sheet(file, tuple(rows), tab)


def shortened(text: str, most: int = 60) -> str:
    """A cell's text on one line, and short enough for a message."""
    line = " ".join(text[: 10 * most].split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def tidy(text: str) -> str:
    """Without outer spaces or invisible marks, and with å as one letter, as a Mac may not."""
    return unicodedata.normalize("NFC", text).translate(INVISIBLE).strip()
