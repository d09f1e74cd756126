"""Tables as teachers save them, in; tables that are safe to open in a spreadsheet, out.

Reading. `read_sheets` takes a path, or bytes and a name. It reads CSV, TSV, xlsx, xls and ods,
and gives one `Sheet` for each visible tab. A sheet's rows are trimmed text with their line
numbers; empty rows are left out. A workbook's number reads as "52" or "7.7%", and a date as
"2026-01-13". Whatever cannot be read, or is over one of the `limits`, raises a ValueError that
names the file and the cause.

    sheet = read_sheets("class.xlsx")[0]
    code = Column("code", names=("kod", "answer code"))
    header = find_header(sheet, [code, columns.NAME, columns.EMAIL])
    for row in header.below(sheet):
        print(row.line, header.pick(row))  # {"code": "007", "name": "Pupil 07"}

`find_header` looks past title rows, and ignores case, accents, punctuation and column order. It
refuses a table that lacks a required column. If none is required, empty `header.places` means
that there is no header. `columns` has common ones in English and Swedish; `plain` is the form in
which headings are compared, and `has_address` spots an e-mail address in a cell.

Asking. A reader that meets two readings gives its `Asker` a `Doubt`: a question and its replies.

Writing. `csv_bytes(rows)` and `xlsx_bytes({tab: rows})` take rows of
str, int, float or None. Numbers stay numbers, and a str stays text, even `=1+1`, `1/13` or `007`.
In CSV such a text gets an apostrophe before it, which `read_sheets` takes off again.
"""

from snapflake.classroom.sheets import columns
from snapflake.classroom.sheets.doubts import Asker, Doubt
from snapflake.classroom.sheets.headers import Column, Header, find_header, has_address, plain
from snapflake.classroom.sheets.limits import MAX_BYTES, MAX_ROWS
from snapflake.classroom.sheets.opening import read_sheets
from snapflake.classroom.sheets.table import Row, Sheet
from snapflake.classroom.sheets.writing import csv_bytes, xlsx_bytes

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "Asker",
    "Column",
    "Doubt",
    "Header",
    "Row",
    "Sheet",
    "columns",
    "csv_bytes",
    "find_header",
    "has_address",
    "plain",
    "read_sheets",
    "xlsx_bytes",
]
