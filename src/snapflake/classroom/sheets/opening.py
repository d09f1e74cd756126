"""From a file, an upload or pasted text to sheets."""

import codecs
import logging
import os
import re
from dataclasses import replace
from pathlib import Path

from snapflake._support.wording import rounded
from snapflake.classroom.sheets.delimited import split_text
from snapflake.classroom.sheets.table import MAX_BYTES, Sheet, make_sheet
from snapflake.classroom.sheets.workbook import WORKBOOK_STARTS, read_workbook

Source = bytes | str | os.PathLike[str]

log = logging.getLogger(__name__)

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
EXCELS_OWN = ("cp1252", "mac-roman", "cp850")  # its CSV for Windows, Macintosh and MS-DOS
ADVICE = "save it as xlsx, or name its encoding with --encoding"
WORDS_SHOWN = 12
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
    source: Source, name: str = "", encoding: str | None = None, most_bytes: int = MAX_BYTES
) -> list[Sheet]:
    """The sheets in a file: at least one. Its content decides how it is read, never its name.

    Args:
        source: The file's path, or its bytes.
        name: What messages call the file.
        encoding: That of a text file, such as "cp1252". Left out, it is guessed.
        most_bytes: A larger file is refused.

    >>> [sheet] = read_sheets("Namn;Kod\\nÅsa;007".encode("cp850"), encoding="cp850")
    >>> sheet.rows[1].cells
    ('Åsa', '007')
    """
    file = name or ("The table" if isinstance(source, bytes) else os.fspath(source))
    content = source if isinstance(source, bytes) else load(Path(source), file, most_bytes + 1)
    if len(content) > most_bytes:
        raise ValueError(f"{file} is larger than the limit, {rounded(most_bytes / 1e6)} MB.")
    for start, kind in OTHER_KINDS.items():
        if content[: len(start)].lower() == start.lower():
            raise ValueError(f"{file} is {kind}. Save the table as xlsx or CSV.")
    if content.startswith(WORKBOOK_STARTS):
        sheets = read_workbook(content, file)
    else:
        sheets = [split_text(decode(content, file, encoding), file)]
    if not any(sheet.rows for sheet in sheets):
        raise ValueError(f"{file} is empty.")
    return [_unpacked(sheet) for sheet in sheets if sheet.rows]


def decode(content: bytes, file: str, encoding: str | None = None) -> str:
    """A file's text, in the encoding given or else the likeliest."""
    encoding = encoding or _guess(content)
    if encoding is None:
        raise ValueError(f"{file} is not a CSV file or a workbook. If it is a table, {ADVICE}.")
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise ValueError(f"{file} cannot be read as {encoding}. Either {ADVICE}.") from None
    _show_spelling(text, file, encoding)
    return text


def spellings(content: bytes) -> dict[str, str]:
    """A text in each of Excel's own encodings that it could be in, the likeliest first.

    A few names are too little to tell them apart, so a reader that knows what to expect chooses.
    Unicode, plain English letters and workbooks leave no choice, and give {}.
    """
    if content.isascii() or content.startswith(WORKBOOK_STARTS):
        return {}
    guess = codecs.lookup(_guess(content) or "utf-8").name
    if guess not in EXCELS_OWN:
        return {}
    texts = {name: content.decode(name, "replace") for name in (guess, *EXCELS_OWN)}
    return {name: text for name, text in texts.items() if "\ufffd" not in text}


def _guess(content: bytes) -> str | None:
    import chardet  # slow to load, and workbooks and pasted text do without it

    guess = chardet.detect(content, max_bytes=MAX_BYTES, include_encodings=UNICODE + EXCELS_OWN)
    return guess["encoding"]


def _show_spelling(text: str, file: str, encoding: str) -> None:
    """Only a person can tell Björn from Bjšrn, so the commands print such words."""
    if encoding.lower().startswith("utf"):
        return
    words = dict.fromkeys(re.split(r'[ \t\r\n,;"]', text))
    accented = [word[:30] for word in words if not word.isascii() and "@" not in word]
    if accented:
        shown = ", ".join(accented[:WORDS_SHOWN])
        log.info(f"{file} was read as {encoding}: {shown}. If that looks wrong, {ADVICE}.")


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


def _unpacked(sheet: Sheet) -> Sheet:
    """Excel puts each line of another country's CSV file whole in column A. Split those."""
    if len(sheet.rows) < 2 or any(len(row.cells) > 1 for row in sheet.rows):
        return sheet
    text = "\n".join(row.cells[0].replace("\n", " ") for row in sheet.rows)
    rows = split_text(text, sheet.file).rows
    if sum(len(row.cells) > 2 for row in rows) <= len(sheet.rows) / 2:
        return sheet  # a list in one column, perhaps of "Surname, First name"
    lines = ((sheet.rows[row.line - 1].line, row.cells) for row in rows)
    return replace(sheet, rows=make_sheet(sheet.file, lines).rows)
