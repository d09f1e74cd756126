import datetime
import io
import sys
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snapflake.classroom.sheets import (
    MAX_BYTES,
    MAX_ROWS,
    Asker,
    Column,
    columns,
    csv_bytes,
    find_header,
    read_sheets,
    xlsx_bytes,
)
from tests.classroom.sheets.workbooks import ods_of, zipped
from tests.classroom.tables import write_table

TABLE = [("Namn", "Poäng"), ("Elev Å", "7,5"), ("Elev Ö", "3")]
TRICKY = ["=1+1", "1/13", "007", "+46", "-x", "@a", "1e5", "3 Mar", "TRUE", "7,7 %", "'=1", "#N/A"]


def cells(content):
    return [row.cells for row in read_sheets(content)[0].rows]


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("delimiter", [";", "\t"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp850"],
)
def test_every_encoding_delimiter_and_line_ending_reads_alike(encoding, delimiter, ending):
    assert cells(ending.join(map(delimiter.join, TABLE)).encode(encoding)) == TABLE


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850", "cp1250", "utf-16-be"])
def test_a_named_encoding_is_never_second_guessed(encoding):
    assert read_sheets("Ä".encode(encoding), encoding=encoding)[0].rows[0].cells == ("Ä",)


def test_bytes_that_the_named_encoding_lacks_are_refused():
    with pytest.raises(ValueError, match=r"f\.csv cannot be read as utf-8.*--encoding"):
        read_sheets("Åsa".encode("cp1252"), "f.csv", "utf-8")


def test_the_whole_file_counts_towards_its_encoding():
    content = "Pupil with a long name,1\n" * 10_000 + "Björn Lindström,2\n"
    assert cells(content.encode("cp1252"))[-1] == ("Björn Lindström", "2")


def test_a_byte_order_mark_does_not_hide_a_quote():
    [sheet] = read_sheets('"a,b",c'.encode("utf-8-sig"), encoding="utf-8")
    assert sheet.rows[0].cells == ("a,b", "c")


def test_lines_are_counted_as_in_the_file():
    rows = read_sheets(b'sep=;\nTitle, long\n\n;;\na;"b\nc"\nd;e\n')[0].rows
    assert [(row.line, row.cells) for row in rows] == [
        (2, ("Title, long",)),
        (5, ("a", "b\nc")),
        (7, ("d", "e")),
    ]


def test_a_stray_quote_swallows_nothing():
    assert cells(b'a,b\n"c,d\ne,f\n"g" ,h\n') == [("a", "b"), ('"c', "d"), ("e", "f"), ("g", "h")]


def test_whole_lines_in_one_column_are_split_but_a_list_of_names_is_not():
    assert cells(b'"a,b,c"\n"1,2,3"\n') == [("a", "b", "c"), ("1", "2", "3")]
    assert cells(b'"07, Pupil"\n"08, Pupil"\n') == [("07, Pupil",), ("08, Pupil",)]


def test_a_workbook_reads_as_its_cells_show():
    book = openpyxl.Workbook()
    book.active.append([])
    book.active.append([52.0, 0.077, 7, datetime.datetime(2026, 1, 13), "=5+4", True, 0.1 + 0.2])
    book.active["B2"].number_format = "0.0%"
    book.active["C2"].number_format = "000"
    book.create_sheet("Hidden").append(["secret"])
    book["Hidden"].sheet_state = "hidden"
    book.create_sheet("Empty")
    [sheet] = read_sheets(saved(book), "misnamed.csv")
    assert sheet.rows[0].line == 2
    assert sheet.rows[0].cells == ("52", "7.7%", "007", "2026-01-13", "=5+4", "TRUE", "0.3")


def test_an_xls_workbook_keeps_its_lines_and_hides_its_hidden_sheet():
    [sheet] = read_sheets(Path(__file__).parent / "samples" / "made-up-tallies.xls")
    assert [(row.line, row.cells) for row in sheet.rows] == [
        (2, ("", "Grupp", "Antal kort", "Bara rop", "Bara par", "Båda")),
        (4, ("", "Rävarna", "104", "7", "6", "1")),
    ]


def test_an_xls_workbook_is_read_with_its_formats_but_not_on_a_pupils_page(monkeypatch):
    path = Path(__file__).parent / "samples" / "made-up-formats.xls"
    assert cells(path) == [("100%", "007", "2026-01-13", "TRUE", "0.256")]
    monkeypatch.setitem(sys.modules, "xlrd", None)
    with pytest.raises(ValueError, match="cannot be read on this page"):
        read_sheets(path)


def test_an_ods_workbook_reads_as_its_cells_show():
    [sheet] = read_sheets(ods_of((Path(__file__).parent / "samples/made-up-ods.xml").read_bytes()))
    assert [(row.line, row.cells) for row in sheet.rows] == [
        (3, ("", "", "Åsa Ek\n9B", "100%", "007", "0.256", "2026-01-13", "TRUE", "=5+4")),
        (4, ("1", "1", "", "#DIV/0!")),
        (5, ("1", "1", "", "#DIV/0!")),
    ]


def test_a_stray_control_character_joins_no_numbers_and_spoils_no_table():
    assert cells("Björn,1\x1b2,3\x07".encode()) == [("Björn", "1 2", "3")]


def test_the_asker_gets_every_spelling_and_its_choice_is_used():
    content = "Łukasz Śliwa,ś@example.org".encode("cp1250")
    read_sheets(content, "f.csv", asker=(asker := Asker()))
    [menu] = asker.assumed.values()
    assert menu.replies["cp1250"] == "Łukasz, Śliwa (Central European)"
    assert "utf-8" not in menu.replies
    [sheet] = read_sheets(content, "f.csv", asker=(asker := Asker({menu.id: "cp1250"})))
    assert sheet.rows[0].cell(0) == "Łukasz Śliwa"
    assert next(iter(asker.assumed[menu.id].replies)) == "cp1250"


def test_each_tab_is_a_sheet():
    sheets = read_sheets(xlsx_bytes({"9A": [["a"]], "9/B": [["b"]]}), "f.xlsx")
    assert [sheet.name for sheet in sheets] == ["f.xlsx (sheet 9A)", "f.xlsx (sheet 9 B)"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b" \n,,\n", "is empty"),
        (lambda: b"x" * (MAX_BYTES + 1), "larger than the limit, 5 MB"),
        (lambda: b"a,b\n" * (MAX_ROWS + 1), "more than 20,000 rows"),
        (lambda: b"%PDF-1.7", "is a PDF"),
        (lambda: b"\xd0\xcf\x11\xe0", "has a password"),
        (lambda: bytes(range(256)), "not a CSV"),
        (lambda: xlsx_bytes({"a": [[1]]})[:300], "damaged"),
        (lambda: zipped({"xl/workbook.xml": "<"}), "damaged"),
        (lambda: zipped({"content.xml": ""}), "no workbook"),
        (lambda: zipped({"xl/workbook.xml": b" " * 50_000_001}), "unpacks to more"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_name_and_cause(make, cause):
    with pytest.raises(ValueError, match=f"^upload .*{cause}"):
        read_sheets(make(), "upload")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(ValueError, match=r"There is no file .*gone\.csv"):
        read_sheets(tmp_path / "gone.csv")
    with pytest.raises(ValueError, match="is a folder"):
        read_sheets(tmp_path)


def test_the_header_is_found_under_a_title_in_any_spelling():
    text = "Name list\nE-postadress;EFTERNAMN ;FirstName;What is your code?\na@b.se;07;Pupil;x"
    [sheet] = read_sheets(text.encode())
    wanted = [Column("code"), columns.NAME, columns.FIRST_NAME, columns.LAST_NAME, columns.EMAIL]
    header = find_header(sheet, wanted)
    assert [header.pick(row) for row in header.below(sheet)] == [
        {"email": "a@b.se", "last_name": "07", "first_name": "Pupil", "code": "x"}
    ]


def test_a_missing_or_double_column_is_refused():
    [sheet] = read_sheets(b"Code,code\n1,2", "f.csv")
    with pytest.raises(ValueError, match=r"f\.csv, line 1: There is no column headed “mark”"):
        find_header(sheet, [Column("mark")])
    with pytest.raises(ValueError, match="“Code” and “code” could each be"):
        find_header(sheet, [Column("code")])


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_written_text_comes_back_unchanged(tmp_path, ending):
    row = (*TRICKY, "Åsa; 'B'", 'a "b", c')
    assert cells(write_table(tmp_path / f"t{ending}", [row, [1, None, 2.5]])) == [
        row,
        ("1", "", "2.5"),
    ]


def test_csv_guards_only_what_a_spreadsheet_would_change():
    lines = csv_bytes([[text] for text in TRICKY]).decode("utf-8-sig").splitlines()
    assert [line.strip('"') for line in lines] == [f"'{text}" for text in TRICKY]
    assert csv_bytes([["9B", "12", "Pupil 07", -3]]) == b"\xef\xbb\xbf9B,12,Pupil 07,-3\r\n"


def test_xlsx_holds_text_as_text_and_numbers_as_numbers():
    sheet = openpyxl.load_workbook(io.BytesIO(xlsx_bytes({"t": [[*TRICKY, "a\x07", 3]]}))).active
    assert [cell.data_type for cell in sheet[1]] == ["s"] * (len(TRICKY) + 1) + ["n"]


@pytest.mark.slow
@settings(deadline=None, max_examples=200)
@given(st.lists(st.text("a1=,;'\"/å ", min_size=1).map(str.strip).filter(bool), min_size=2))
def test_any_text_survives_a_csv_file(texts):
    head = tuple(f"c{place}" for place in range(len(texts)))
    assert cells(csv_bytes([head, texts])) == [head, tuple(texts)]
