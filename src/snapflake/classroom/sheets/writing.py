"""Writes CSV and xlsx in which text stays text: never a formula, a date or a number."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from snapflake.classroom.sheets.guard import guarded

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
NOT_IN_A_TAB_NAME = re.compile(r"[\[\]:*?/\\']")
TEXT_FORMAT = "@"


def csv_bytes(rows: Rows) -> bytes:
    """Comma-separated UTF-8, with the mark that makes Excel read å, ä and ö rightly.

    Args:
        rows: The cells of each row. Text that a spreadsheet would change gets an apostrophe.

    >>> csv_bytes([["007", 7]]).decode("utf-8-sig").strip()
    "'007,7"
    """
    text = io.StringIO()
    for row in rows:
        cells = [guarded(cell) if isinstance(cell, str) else cell for cell in row]
        could_split = any(mark in str(cell) for cell in cells for mark in ";\t")
        writer = csv.writer(text, quoting=csv.QUOTE_ALL if could_split else csv.QUOTE_MINIMAL)
        writer.writerow(cells)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def xlsx_bytes(tabs: Mapping[str, Rows]) -> bytes:
    """A workbook with a sheet for each name. The first row of each is a header that stays put.

    Args:
        tabs: Each sheet's name, and its rows.

    >>> from snapflake.classroom.sheets import read_sheets
    >>> read_sheets(xlsx_bytes({"9B": [["=1+1", 2]]}))[0].rows[0].cells
    ('=1+1', '2')
    """
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for name, rows in tabs.items():
        sheet = book.create_sheet(NOT_IN_A_TAB_NAME.sub(" ", name)[:31])
        sheet.freeze_panes = "A2"
        longest: dict[int, int] = {}
        for line, row in enumerate(rows, start=1):
            for place, value in enumerate(row, start=1):
                cell = put_cell(sheet, line, place, value)
                if line == 1:
                    cell.font = Font(name="Calibri", size=11, bold=True)
                longest[place] = max(longest.get(place, 0), len(str(value)))
        for place, letters in longest.items():
            column = sheet.column_dimensions[get_column_letter(place)]
            column.width = max(column.width, min(letters + 2, 50))
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def put_cell(sheet: Any, line: int, place: int, value: Cell) -> Any:
    """Fill a cell of an openpyxl sheet so that text stays text, and give the cell."""
    if not isinstance(value, str):
        return sheet.cell(line, place, value)
    cell = sheet.cell(line, place, NOT_IN_XML.sub("", value))
    cell.data_type = "s"
    cell.number_format = TEXT_FORMAT
    cell.quotePrefix = True
    return cell
