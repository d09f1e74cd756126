"""Text with commas, semicolons or tabs between its cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from snapflake.classroom.sheets.guard import unguarded
from snapflake.classroom.sheets.limits import CELLS, LINES, MAX_COLUMNS, MAX_ROWS, Allowance
from snapflake.classroom.sheets.table import Row, Sheet, make_sheet, within_limits

DELIMITERS = "\t;,"  # the first wins a draw: a comma is the likeliest to be part of a cell
BLANK = f" \r\n{DELIMITERS}"
DECLARED = re.compile(r'"?sep=(.)"?[\t;,]*\s*', re.IGNORECASE)  # Excel's own first line
SAMPLE_ROWS = 200


def split_text(text: str, file: str, allowance: Allowance) -> Sheet:
    """The sheet in this text."""
    if not text.strip(f'"{BLANK}'):
        return Sheet(file, ())
    lines = _lines(text, file, allowance)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # one huge cell spoils no other
    declared = DECLARED.fullmatch(lines[0])
    marks = declared[1] if declared else DELIMITERS
    allowance.check(CELLS, max(map("".join(lines).count, marks)), file)
    try:
        if declared:
            lines[0] = "\n"
        delimiter = max(marks, key=lambda mark: _fit(lines, mark))
        records = within_limits(file, _records(lines, delimiter), allowance)
        sheet = make_sheet(file, ((line, list(map(unguarded, cells))) for line, cells in records))
        ends = [*(row.line for row in sheet.rows), len(lines) + 1]
        spans = zip(sheet.rows, pairwise(ends), strict=True)
        rows = (_with_lines(row, lines[at - 1 : end - 1], delimiter) for row, (at, end) in spans)
        return replace(sheet, rows=tuple(rows))
    except csv.Error as error:
        raise ValueError(f"{file} cannot be read as a table: {error}.") from None


def _lines(text: str, file: str, allowance: Allowance) -> list[str]:
    """Down to the last that holds anything. Excel may add a million empty ones after it."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    end = text.find("\n", len(text.rstrip(BLANK)))
    text = text if end < 0 else text[:end]
    allowance.spend(LINES, text.count("\n"), file)
    return [f"{line}\n" for line in text.split("\n")]


def _with_lines(row: Row, lines: list[str], delimiter: str) -> Row:
    """The row, and what its lines would be if the quotation marks that join them were stray."""
    if len(lines) < 2 or not any("\n" in cell for cell in row.cells):
        return row
    split = (_one_line(line, delimiter)[:MAX_COLUMNS] for line in lines[:MAX_ROWS])
    bare = ([unguarded(cell.strip().strip('"')) for cell in cells] for cells in split)
    return replace(row, apart=make_sheet("", enumerate(bare, row.line)).rows)


def _fit(lines: list[str], delimiter: str) -> int:
    """How well a delimiter splits the lines: into several cells, equally many, with no quotes."""
    sample = list(islice((line for line in lines if line.strip(BLANK)), 10 * SAMPLE_ROWS))
    filled = (cells for _, cells in _records(sample, delimiter) if any(map(str.strip, cells)))
    rows = list(islice(filled, SAMPLE_ROWS))
    several = sum(sum(bool(cell.strip()) for cell in cells) > 1 for cells in rows)
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    stray_quotes = sum(any('"' in cell for cell in cells) for cells in rows)
    return 2 * several + max(widths.values(), default=0) - stray_quotes


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record and its first line. A stray quote never swallows the lines after it."""
    start = unclosed_until = 0  # a quote that opens before this line is known never to close
    while start < len(lines):
        end = start + 1 if start < unclosed_until else len(lines)
        rest = (lines[index] for index in range(start, end))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            unclosed_until = max(unclosed_until, start + reader.line_num - 1)
            cells, length = _one_line(lines[start], delimiter), 1
        yield start + 1, cells
        start += length


def _one_line(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
