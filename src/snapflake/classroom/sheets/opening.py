"""From a file, an upload or pasted text to sheets."""

import os
from dataclasses import replace
from pathlib import Path

from snapflake.classroom.sheets.delimited import split_text
from snapflake.classroom.sheets.doubts import Asker
from snapflake.classroom.sheets.limits import CELLS, MAX_BYTES, Allowance, size_limit
from snapflake.classroom.sheets.spelling import decode
from snapflake.classroom.sheets.table import Sheet, make_sheet
from snapflake.classroom.sheets.workbook import WORKBOOK_STARTS, read_workbook

Source = bytes | str | os.PathLike[str]

OTHER_KINDS = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a document",
    b'{\n "cells"': "a notebook",
    b"<!doctype": "a web page",
    b"<html": "a web page",
    b"<?xml": "an XML file",
}


def read_sheets(
    source: Source,
    name: str = "",
    encoding: str | None = None,
    most_bytes: int = MAX_BYTES,
    asker: Asker | None = None,
    allowance: Allowance | None = None,
) -> list[Sheet]:
    """The sheets in a file: at least one. Its content decides how it is read, never its name.

    Args:
        source: The file's path, or its bytes.
        name: What messages call the file.
        encoding: That of a text file, such as "cp1252". Left out, it is guessed.
        most_bytes: A larger file is refused.
        asker: Gets a menu of a text file's other spellings, and may have a choice from it.
        allowance: That of a larger input, if this file is part of one.

    >>> [sheet] = read_sheets("Namn;Kod\\nÅsa;007".encode("cp850"), encoding="cp850")
    >>> sheet.rows[1].cells
    ('Åsa', '007')
    """
    file = name or ("The table" if isinstance(source, bytes) else os.fspath(source))
    content = source if isinstance(source, bytes) else load(Path(source), file, most_bytes + 1)
    size_limit(most_bytes).check(len(content), file)
    allowance = allowance or Allowance()
    for start, kind in OTHER_KINDS.items():
        if content[: len(start)].lower() == start.lower():
            raise ValueError(f"{file} is {kind}. Save the table as xlsx or CSV.")
    if content.startswith(WORKBOOK_STARTS):
        sheets = read_workbook(content, file, allowance)
    else:
        sheets = [split_text(decode(content, file, encoding, asker), file, allowance)]
    if not any(sheet.rows for sheet in sheets):
        raise ValueError(f"{file} is empty.")
    return [_unpacked(sheet, allowance) for sheet in sheets if sheet.rows]


def load(path: Path, file: str, most: int = MAX_BYTES + 1) -> bytes:
    """The file's bytes, up to so many. Messages call it `file`."""
    if path.is_dir():
        raise ValueError(f"{file} is a folder, not a file.")
    try:
        with path.open("rb") as stream:
            return stream.read(most)
    except FileNotFoundError:
        raise ValueError(f"There is no file {file}.") from None
    except OSError as error:
        raise ValueError(f"{file} cannot be opened: {error.strerror}.") from None


def _unpacked(sheet: Sheet, allowance: Allowance) -> Sheet:
    """Excel puts each line of another country's CSV file whole in column A. Split those."""
    if len(sheet.rows) < 2 or any(len(row.cells) > 1 for row in sheet.rows):
        return sheet
    text = "\n".join(row.cells[0].replace("\n", " ") for row in sheet.rows)
    rows = split_text(text, sheet.file, Allowance()).rows  # its rows are counted already
    allowance.spend(CELLS, sum(row.width for row in rows), sheet.file)
    if sum(len(row.cells) > 2 for row in rows) <= len(sheet.rows) / 2:
        return sheet  # a list in one column, perhaps of "Surname, First name"
    lines = ((sheet.rows[row.line - 1].line, row.cells) for row in rows)
    return replace(sheet, rows=make_sheet(sheet.file, lines).rows)
