"""Writes CSV and xlsx in which text stays text: never a formula, a date or a number."""

import csv
import io
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from snapflake.classroom.sheets.guard import guarded

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
NOT_IN_A_TAB_NAME = re.compile(r"[\[\]:*?/\\']")
TEXT_FORMAT = "@"


def csv_bytes(rows: Rows) -> bytes:
    """Comma-separated UTF-8, with the mark that makes Excel read å, ä and ö rightly."""
    text = io.StringIO()
    for row in rows:
        cells = [guarded(cell) if isinstance(cell, str) else cell for cell in row]
        could_split = any(mark in str(cell) for cell in cells for mark in ";\t")
        csv.writer(text, quoting=csv.QUOTE_ALL if could_split else csv.QUOTE_MINIMAL).writerow(
            cells
        )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def xlsx_bytes(tabs: Mapping[str, Rows]) -> bytes:
    """A workbook with a sheet for each name. The first row of each is a header that stays put."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for name, rows in tabs.items():
        sheet = book.create_sheet(NOT_IN_A_TAB_NAME.sub(" ", name)[:31])
        sheet.freeze_panes = "A2"
        for line, row in enumerate(rows, start=1):
            for place, value in enumerate(row, start=1):
                if isinstance(value, str):
                    cell = sheet.cell(line, place, NOT_IN_XML.sub("", value))
                    cell.data_type, cell.number_format, cell.quotePrefix = "s", TEXT_FORMAT, True
                else:
                    cell = sheet.cell(line, place, value)
                if line == 1:
                    cell.font = Font(name="Calibri", size=11, bold=True)
                column = sheet.column_dimensions[get_column_letter(place)]
                column.width = max(column.width, min(len(str(value)) + 2, 50))
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def write_table(path: str | os.PathLike[str], rows: Rows, tab: str = "Sheet 1") -> Path:
    """Write a .csv or an .xlsx file, as the path's ending says."""
    path = Path(path)
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise ValueError(f"{path} must end in .csv or .xlsx.")
    path.write_bytes(csv_bytes(rows) if path.suffix.lower() == ".csv" else xlsx_bytes({tab: rows}))
    return path
