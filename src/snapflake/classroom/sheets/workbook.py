"""xlsx workbooks, read as the text that their cells show."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from snapflake.classroom.sheets.table import Sheet, make_sheet

MAX_UNPACKED_BYTES = 50_000_000
LITERALS = re.compile(r'"[^"]*"|\\.')  # parts of a number format that are shown as they stand

Lines = list[tuple[int, list[str]]]


def read_workbook(content: bytes, file: str) -> list[Sheet]:
    """Every visible sheet that holds anything."""
    _check_archive(content, file)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions that we do not read
            tabs = dict(_tabs(content))
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise ValueError(f"{file} is a damaged workbook. Open it and save it again.") from error
    filled = {tab: lines for tab, lines in tabs.items() if lines}
    several = len(filled) > 1
    return [make_sheet(file, filled[tab], tab if several else "", is_text=False) for tab in filled]


def _check_archive(content: bytes, file: str) -> None:
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except (zipfile.BadZipFile, NotImplementedError):
        raise ValueError(f"{file} is a damaged workbook. Open it and save it again.") from None
    if not any(re.fullmatch(r"xl/workbook\d*\.xml", part.filename) for part in parts):
        raise ValueError(f"{file} is not an xlsx workbook. Save it as xlsx or CSV.")
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise ValueError(f"{file} unpacks to more than the limit, {MAX_UNPACKED_BYTES / 1e6:g} MB.")


def _tabs(content: bytes) -> Iterator[tuple[str, Lines]]:
    """Read twice: a formula that no spreadsheet has worked out yet would look like a blank."""
    from openpyxl import load_workbook

    values = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    formulas = load_workbook(io.BytesIO(content), read_only=True)
    for shown, typed in zip(values.worksheets, formulas.worksheets, strict=True):
        if shown.sheet_state == "visible":
            yield shown.title, list(_lines(shown, typed))


def _lines(shown: Any, typed: Any) -> Iterator[tuple[int, list[str]]]:
    shown.reset_dimensions()  # some programs state a sheet's size wrongly
    typed.reset_dimensions()
    for line, (cells, sources) in enumerate(zip(shown.rows, typed.rows, strict=True), start=1):
        texts = list(map(_text, cells, sources))
        if any(map(str.strip, texts)):
            yield line, texts


def _text(cell: Any, source: Any) -> str:
    value = cell.value
    if value is None:
        is_uncalculated = source.data_type == "f" and cell.data_type == "n"
        return str(getattr(source.value, "text", source.value)) if is_uncalculated else ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, int | float):
        return _number(value, LITERALS.sub("", cell.number_format or ""))
    return str(value)


def _number(value: float, number_format: str) -> str:
    if "%" in number_format:
        return f"{100 * value:.13g}%"
    text = f"{value:.15g}"
    return text.zfill(len(number_format)) if set(number_format) == {"0"} else text
