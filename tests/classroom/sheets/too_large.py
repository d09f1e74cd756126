"""Small inputs that stand for far too much. Each has a maker, and the words that refuse it."""

import io
import zipfile

from snapflake.classroom.sheets import xlsx_bytes
from tests.classroom.sheets.workbooks import ods, ods_of, zipped

HEAD = b"Code,Q1,Q2,Q3\n"
SHEET, STYLES = "xl/worksheets/sheet1.xml", "xl/styles.xml"
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def xlsx(rows, styles=""):
    book = zipfile.ZipFile(io.BytesIO(xlsx_bytes({"a": [[1]]})))
    parts = {name: book.read(name).decode() for name in book.namelist()}
    parts[SHEET] = f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData></worksheet>'
    parts[STYLES] = parts[STYLES].replace("</cellXfs>", f"{styles}</cellXfs>")
    return zipped(parts)


def in_column(letters, rows, value="<v>1</v>"):
    lines = range(1, rows + 1)
    return xlsx("".join(f'<row r="{n}"><c r="{letters}{n}">{value}</c></row>' for n in lines))


def repeated(rows, before, cells, text="1"):
    return ods_of(
        f'<table:table table:name="a"><table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{before}"/>'
        f'<table:table-cell office:value-type="string" office:string-value="{text}" '
        f'table:number-columns-repeated="{cells}"/>'
        "</table:table-row></table:table>"
    )


def copies(content, ending, how_many):
    return zipped({f"{number}.{ending}": content for number in range(how_many)})


TOO_LARGE = {
    "zips.zip": (lambda: copies(copies(" " * 10**7, "json", 1), "zip", 21), "limit, 200 MB"),
    "workbooks.zip": (lambda: copies(xlsx(" " * 10**7), "xlsx", 21), "limit, 200 MB"),
    "files.zip": (lambda: copies(copies("", "json", 1_000), "zip", 6), "5,000 files"),
    "entries.zip": (lambda: b"PK\x03\x04" + b"PK\x01\x02" * 10**6, "50,000 files"),
    "lines.csv": (lambda: HEAD + b"\n" * 4_000_000 + b"P01", "200,000 lines"),
    "commas.csv": (lambda: HEAD + b"P01" + b"," * 4_000_000 + b"1", "2,000,000 cells"),
    "quotes.csv": (lambda: HEAD + b'a","b\n' * 30_000, "20,000 rows"),
    "lists.json": (lambda: b'{"a": [' + b"[]," * 10**6 + b"[]]}", "1,000,000 values"),
    "last-column.xlsx": (lambda: in_column("XFD", 1_000), "1,000 columns"),
    "rows.xlsx": (lambda: in_column("A", 20_001), "20,000 rows"),
    "padded.xlsx": (lambda: in_column("XFD", 1_000, value=""), "2,000,000 cells"),
    "empty-rows.xlsx": (lambda: xlsx("<row/>" * 2_000_000), "too many cells or formats"),
    "styles.xlsx": (lambda: xlsx("", "<xf/>" * 400_000), "too many cells or formats"),
    "far-corner.ods": (lambda: repeated(90_000, 1_022, 1), "1,000 columns"),
    "repeats.ods": (lambda: repeated(19_000, 1, 900), "2,000,000 cells"),
    "long-repeats.ods": (lambda: repeated(100, 1, 900, "x" * 10**6), "more text in its cells"),
    "rows.ods": (lambda: ods([[1]] * 20_001), "20,000 rows"),
}
