"""Text with commas, semicolons or tabs between its cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from snapflake.classroom.sheets.guard import unguarded
from snapflake.classroom.sheets.table import MAX_COLUMNS, MAX_ROWS, Row, Sheet, make_sheet

DELIMITERS = "\t;,"  # the first wins a draw: a comma is the likeliest to be part of a cell
DECLARED = re.compile(r'"?sep=(.)"?[\t;,]*\s*', re.IGNORECASE)  # Excel's own first line
SAMPLE_ROWS = 200


def split_text(text: str, file: str) -> Sheet:
    """The sheet in this text."""
    if not text.strip(f' "\r\n{DELIMITERS}'):
        return Sheet(file, ())
    lines = io.StringIO(text, newline=None).readlines()
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # one huge cell spoils no other
    try:
        if declared := DECLARED.fullmatch(lines[0]):
            delimiter, lines[0] = declared[1], "\n"
        else:
            delimiter = max(DELIMITERS, key=lambda mark: _fit(lines, mark))
        records = _records(lines, delimiter)
        sheet = make_sheet(file, ((line, map(unguarded, cells)) for line, cells in records))
        ends = [*(row.line for row in sheet.rows), len(lines) + 1]
        spans = zip(sheet.rows, pairwise(ends), strict=True)
        rows = (_with_lines(row, lines[at - 1 : end - 1], delimiter) for row, (at, end) in spans)
        return replace(sheet, rows=tuple(rows))
    except csv.Error as error:
        raise ValueError(f"{file} cannot be read as a table: {error}.") from None


def _with_lines(row: Row, lines: list[str], delimiter: str) -> Row:
    """The row, and what its lines would be if the quotation marks that join them were stray."""
    if len(lines) < 2 or not any("\n" in cell for cell in row.cells):
        return row
    split = (_one_line(line, delimiter)[:MAX_COLUMNS] for line in lines[:MAX_ROWS])
    bare = ([unguarded(cell.strip().strip('"')) for cell in cells] for cells in split)
    return replace(row, apart=make_sheet("", enumerate(bare, row.line)).rows)


def _fit(lines: list[str], delimiter: str) -> int:
    """How well a delimiter splits the lines: into several cells, equally many, with no quotes."""
    filled = (cells for _, cells in _records(lines, delimiter) if any(map(str.strip, cells)))
    rows = list(islice(filled, SAMPLE_ROWS))
    several = sum(sum(bool(cell.strip()) for cell in cells) > 1 for cells in rows)
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    stray_quotes = sum(any('"' in cell for cell in cells) for cells in rows)
    return 2 * several + max(widths.values(), default=0) - stray_quotes


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record and its first line. A stray quote never swallows the lines after it."""
    start = 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            cells, length = _one_line(lines[start], delimiter), 1
        yield start + 1, cells
        start += length


def _one_line(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
