"""Tally sheets as teachers save them, through `snapflake pool`."""

import json
from pathlib import Path

import pytest

from snapflake.classroom.sheets import xlsx_bytes
from snapflake.classroom.tallies.cells import read_count
from snapflake.classroom.tallies.intake import Reading
from snapflake.cli import main

SAMPLES = Path(__file__).parent / "samples"
HEAD = "group,cards,call_only,pair_only,both\n"
ROWS = "1,156,12,7,1\n2,52,5,1,0\n3,1040,71,58,6\n"
TOTALS = {"groups": 3, "cards": 1248, "call_only": 88, "pair_only": 66, "both": 7}
CELLS = [line.split(",") for line in (HEAD + ROWS).splitlines()]

SAME_AS_CLEAN = {
    "clean": HEAD + ROWS,
    "swedish": (
        "Åk 8, slumpförsök;;;;\r\n\r\nLag;Vända kort;Endast rop;Endast par;Bägge\r\n"
        "1;156;12;7;1\r\n2;52,0;5;1;0\r\n3;1\xa0040;71;58;6\r\n;;;;\r\nTotalt:;1 248;88;66;7\r\n"
    ).encode("cp1252"),
    "unicode text": (HEAD + ROWS).replace(",", "\t").encode("utf-16"),
    "reordered, with extras": (
        "BOTH,Call only %,PairOnly,Notes,only calls,Group size,GROUP ,Cards turned\n"
        "1,7.7,7,,12,3,1,156\n0,9.6,1,fast, noisy,5,2,2,52\n6,6.8,58,,71,4,3,1040\n"
    ).replace("fast, noisy", '"fast, noisy"'),
    "form": (
        "Start time,Email,Name,What is your group's number?,How many cards in all?,"
        "Number of cards that were call only,Pair only (not both),Both call and pair\n"
        + "".join(f"9:00,p@example.org,Pupil 07,{row}\n" for row in ROWS.split())
    ),
    "sideways under a title": "Tuesday\n" + "\n".join(map(";".join, zip(*CELLS, strict=True))),
    "sideways with a total": ",A,B,C,Sum\ncards,156,52,1040,1248\ncall only,12,5,71,88\n"
    "pair only,7,1,58,66\nboth,1,0,6,7",
    "unlabelled total": HEAD + ROWS + ",1248,88,66,7\n",
    "total labelled in another column": "Time,"
    + HEAD
    + "".join(f"9:00,{row}\n" for row in ROWS.split())
    + "Total,6,1248,88,66,7",
    "total of a named class": HEAD + ROWS + "Totalt för 9B på tisdag,1248,88,66,7\n",
    "named total first": HEAD + "Total on Tuesday,1248,88,66,7\n" + ROWS,
    "named subtotal": HEAD + ROWS.replace("3,1040", "Morning total,208,17,8,1\n3,1040"),
    "average in other words": HEAD + ROWS + "Average per group,416,29,22,2\n",
    "total first": HEAD + "Class total,1248,88,66,7\n" + ROWS,
    "subtotals": HEAD + "1,156,12,7,1\n2,52,5,1,0\nSubtotal,208,17,8,1\n3,1040,71,58,6\n"
    "Subtotal,1040,71,58,6\nGrand total,1248,,66,7\nMean,416,29.3,22,2.3\nDealt in week 12\n",
    "header again, reordered": HEAD + "1,156,12,7,1\n2,52,5,1,0\n"
    "group,both,pair only,call only,cards\n3,6,58,71,1040\n",
    "header sorted to the end": ROWS + HEAD,
    "no group column": "\n".join(",".join(row[1:]) for row in CELLS),
    "trailing commas": HEAD + ROWS.replace("\n", ",\n"),
    "workbook with notes": xlsx_bytes({"Notes": [["Shuffle the cards"]], "Data": CELLS}),
    "workbook of numbers": xlsx_bytes({"t": [CELLS[0], *([*map(float, r)] for r in CELLS[1:])]}),
    "all in column A": xlsx_bytes({"t": [[",".join(row)] for row in CELLS]}),
}


def read(content):
    reading = Reading()
    reading.add_file(content if isinstance(content, bytes) else content.encode(), "f.csv")
    return reading


@pytest.mark.parametrize("kind", SAME_AS_CLEAN)
def test_an_untidy_file_gives_the_same_as_a_clean_one(kind):
    assert read(SAME_AS_CLEAN[kind]).summary() == TOTALS | {"problems": []}


@pytest.mark.parametrize(
    ("cells", "count"),
    [
        (["52", " 52 ", "52.0", "52,00", "052", "５２", "'52", "52 kort", "50+2", "=4*13"], 52),
        (
            ["1 040", "1\u202f040", "1,040", "1.040", "1'040", "1,040.00", "20 × 52", "1,040E+03"],
            1040,
        ),
        (["||||| ||", "||||/ ||", "IIIII II", "3 + 4 = 7"], 7),
    ],
)
def test_ways_to_write_a_count(cells, count):
    assert {read_count(cell, "cards") for cell in cells} == {count}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("4,52,40,10,3", "53 snaps in 52 cards is impossible"),
        ("4,52,0,40,0", "the most is 39"),
        ("4,1,0,0,1", "the most is 0"),
        ("4,10,5,0,3", "the card before a double"),
        ("4,0,0,0,0", "no cards"),
        ("4,520001,0,0,0", "over the limit"),
        ("4,52,3,,0", "“pair only” is blank"),
        ("4,52,3", "“pair only” is blank"),
        ("4,,,,", "no counts"),
        ("4,about 50,3,2,0", "a guess"),
        ("4,52,3?,2,0", "a guess"),
        ("4,52,6 %,2,0", "a percentage"),
        ("4,52,3.5,2,0", "not a whole number"),
        ("4,52,-3,2,0", "negative"),
        ("4,52,3,2,-", "none, or not counted"),
        ("4,52.000,3,2,0", "could be 52 or 52000"),
        ("4,1.04E+03,3,2,0", "may be rounded"),
        ("4,52,3 4,2,0", "not a count"),
        ("4,52,3-4,2,0", "not a count"),
        ("4,52,2+2=5,2,0", "does not add up"),
        ("4,52,|||| ||,2,0", "could mean five"),
        ("4,52,2026-03-04,2,0", "a date"),
        ("4,2 decks,3,2,0", "Write 52 for each"),
        ("4,52,=SUM(A1),2,0", "a formula"),
        ("4,52,0,3,2,0", "more cells than there are headings"),
        ("4,1,040,3,2,0", "more cells than there are headings"),
        ("4;52;3;2;0", "all in one cell"),
        ("Everybody,1248,88,66,7", "looks like a total"),
        ("Max,1040,71,58,6", "looks like a summary"),
        ("group,different,two alike,all alike\n1,22,8,0,0", "the other experiment"),
        ("Total on Tuesday,1248,89,66,7", "looks like a total"),
        ("Total on Tuesday,1300,90,66,7", "looks like a total"),
        ("Total 9B,1248,89,66,7", "“call only” says 89"),
        (",1300,90,66,7", "looks like a total"),
        ("Total,1248,89,66,7", "“call only” says 89 but the counted rows give 88"),
        (",1248,88,60,7", "“pair only” says 60 but the counted rows give 66"),
    ],
)
def test_a_bad_row_is_named_and_the_good_ones_are_kept(row, cause):
    reading = read(f"{HEAD}{ROWS}\n{row}\n")
    [(file, line, message)] = reading.problems
    assert (file, line, reading.pool.totals()) == ("f.csv", 6, TOTALS)
    assert cause in message


def test_teams_whose_names_start_like_a_total_are_counted():
    totals = {"groups": 4, "cards": 364, "call_only": 25, "pair_only": 20, "both": 2}
    assert read((SAMPLES / "team-names.csv").read_bytes()).summary() == totals | {"problems": []}


@pytest.mark.parametrize("team", ["Total Legends", "Dim Sum", "Summa Summarum", "Team Total"])
@pytest.mark.parametrize("number", "123")
def test_such_a_team_counts_in_the_real_total(team, number):
    rows = ["1,104,9,4,1", "2,104,8,6,0", "3,104,7,3,1"]
    named = [team + row[1:] if row.startswith(number) else row for row in rows]
    reading = read(HEAD + "\n".join([*named, "Total on Tuesday,312,24,13,2"]))
    assert (len(reading.pool.names), reading.pool.totals()["cards"]) == (3, 312)
    assert reading.problems == []


def test_a_comma_in_a_number_is_noticed_before_a_column_of_notes():
    reading = read("group,cards,call only,pair only,both,notes\n1,52,0,3,2,0,\n2,52,3,2,0,a, b\n")
    assert [problem.line for problem in reading.problems] == [2]
    assert reading.pool.names == ["2"]


def test_a_sideways_problem_has_the_line_and_column_of_its_cell():
    [problem] = read("group,1,2\ncards,52,52\ncall only,3,4\npair only,2,x\nboth,0,0").problems
    assert (problem.line, problem.message[:30]) == (4, "Column 3: Group 2 was left out")


def test_a_group_that_appears_twice_is_counted_and_reported():
    reading = read(HEAD + "Ice,52,3,2,0\nB,52,4,4,0\n ICE,52,5,1,0\n")
    [problem] = reading.problems
    assert (reading.pool["call_only"], problem.line) == (12, 4)
    assert "appears twice: see also line 2" in problem.message


def test_a_numbered_row_that_equals_the_total_is_counted_and_reported():
    reading = read(HEAD + ROWS + "8B,1248,88,66,7")
    assert reading.pool.groups == 4
    assert "the sum of those above" in reading.problems[0].message


def test_max_can_be_a_name():
    reading = read(HEAD + ROWS + "Max,52,4,3,0")
    assert (reading.pool.names[-1], reading.problems) == ("Max", [])


def test_one_name_in_two_classes_is_two_groups():
    by_column = read("Klass," + HEAD + "8A,1,52,3,2,0\n8B,1,52,4,2,0\n")
    by_tab = read(xlsx_bytes({"8A": CELLS[:2], "8B": [CELLS[0], ["1", 52, 4, 2, 0]]}))
    for reading in (by_column, by_tab):
        assert (reading.pool.names, reading.problems) == (["8A: 1", "8B: 1"], [])


def test_a_row_with_no_name_is_counted_and_reported():
    reading = read(HEAD + ROWS + ",52,4,3,0")
    assert reading.pool.names[-1] == "Line 5"
    assert "no group name" in reading.problems[0].message


def test_headings_that_may_include_the_doubles_are_never_taken_in_silence():
    reading = read("group,cards,calls,pair only,both\n" + ROWS)
    assert reading.pool.totals() == TOTALS
    assert "“calls” was read as “call only”" in reading.problems[0].message
    assert not read("group,cards,call matches,pair only,both\n" + ROWS).tallies


def pool(capsys, *arguments):
    status = main(["pool", *map(str, arguments)])
    return status, *capsys.readouterr()


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_json_for_both_experiments(capsys):
    assert pool(capsys, "--json", SAMPLES / "straight-deals.csv") == (
        0,
        '{"groups": 4, "cards": 1378, "call_only": 96, "pair_only": 75, "both": 7, '
        '"problems": []}\n',
        "",
    )
    _, out, _ = pool(capsys, "--json", SAMPLES / "instruction-cards.csv")
    expected = {"groups": 3, "different": 66, "two_alike": 23, "all_alike": 1, "problems": []}
    assert json.loads(out) == expected


def test_good_files_are_pooled_whatever_comes_with_them(capsys, tmp_path):
    good, copy = written(tmp_path / "a.csv", HEAD + ROWS), written(tmp_path / "b.csv", HEAD + ROWS)
    other = SAMPLES / "instruction-cards.csv"
    status, out, _ = pool(capsys, "--json", tmp_path / "gone.csv", good, other, good, copy)
    result = json.loads(out)
    assert (status, result["groups"], result["cards"]) == (0, 3, 1248)
    causes = ["There is no file", "cannot be pooled with", "given twice", "has the same rows"]
    for problem, cause in zip(result["problems"], causes, strict=True):
        assert list(problem) == ["file", "line", "message"]
        assert cause in problem["message"]
    _, out, _ = pool(capsys, "--json", good, other, "--experiment", "instruction_cards")
    assert json.loads(out)["different"] == 66


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("group,call only,pair only,both\n1,3,2,0", "no column headed “cards”"),
        ("group,cards,cards,call only,pair only,both\n1,52,52,3,2,0", "could each be"),
        (ROWS, "No row of headings"),
        (HEAD, "no counts under the headings"),
        (HEAD + "1,52,60,0,0", "line 2: Group 1 was left out"),
        ("", "is empty"),
    ],
)
def test_nothing_pooled_is_status_2_with_the_cause(capsys, tmp_path, text, cause):
    status, out, error = pool(capsys, "--json", written(tmp_path / "f.csv", text))
    assert (status, out) == (2, "")
    assert cause in error


def test_the_report_flags_keeps_names_as_text_and_shows_no_address(capsys, tmp_path):
    rows = ["<i>x</i>,52,25,2,0", "p@example.org,52,4,3,0", "3,52,q@example.org,1,0"]
    text = "Group e-mail," + HEAD + "".join(f"r@example.org,{row}\n" for row in rows)
    report = tmp_path / "new" / "report.html"
    status, out, _ = pool(capsys, written(tmp_path / "f.csv", text), "--report", report)
    page = report.read_text(encoding="utf-8")
    assert status == 0
    assert "“<i>x</i>” is unlikely" in out
    assert "“&lt;i&gt;x&lt;/i&gt;” is unlikely" in page
    assert "<i>" not in page
    assert "example.org" not in out + page
    assert page.count("<svg") == 8


def test_the_report_never_overwrites_a_tally_sheet(capsys, tmp_path):
    sheet = written(tmp_path / "f.csv", HEAD + ROWS)
    assert pool(capsys, "--report", sheet, sheet)[0] == 2
    assert sheet.read_text(encoding="utf-8") == HEAD + ROWS
