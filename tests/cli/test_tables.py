"""What all three commands that read tables share: `--encoding`, and saying how a file was read."""

import json

import pytest

from snapflake.cli import main
from tests.classroom.sheets.workbooks import ods

NAME = "Łucja Żak"  # in an encoding that is never guessed
TABLES = {
    "pool": [["group", "cards", "call only", "pair only", "both"], [NAME, 52, 4, 3, 0]],
    "homework": [["name", "email"], [NAME, "żak@example.org"]],
    "mark": [["name", "Q1"], [NAME, "1/13"]],
}
every_command = pytest.mark.parametrize("command", TABLES)


def as_csv(rows):
    return "\n".join(";".join(map(str, row)) for row in rows).encode("cp1250")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Give a command a table, and get its status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text(NAME, encoding="utf-8")
    assert main(["homework", "first-call", "--class", "class.csv", "--out", "set"]) == 0
    before = {
        "pool": [],
        "homework": ["first-call", "--class"],
        "mark": ["--key", "set/teacher-only/assignment.json"],
    }

    def run(command, content, *flags):
        capsys.readouterr()
        (tmp_path / "table.csv").write_bytes(content)
        status = main([command, *before[command], "table.csv", *flags])
        return status, *capsys.readouterr()

    return run


@every_command
def test_a_miss_is_shown(run, command):
    _, _, said = run(command, as_csv(TABLES[command]))
    [note] = [line for line in said.splitlines() if "was read as" in line]
    assert "ucja" in note and "Łucja" not in note and "--encoding" in note


@every_command
def test_the_flag_mends_a_miss_and_no_address_is_shown(run, command):
    status, _, said = run(command, as_csv(TABLES[command]), "--encoding", "windows-1250")
    assert status == 0
    assert "table.csv was read as windows-1250: Łucja, Żak. If" in said


@every_command
@pytest.mark.parametrize("name", ["swedish", "hex", ""])
def test_a_bad_encoding_is_named(run, command, name, capsys):
    with pytest.raises(SystemExit):
        run(command, b"", "--encoding", name)
    assert f"there is no text encoding called “{name}”. Try utf-8" in capsys.readouterr().err


@every_command
def test_an_ods_workbook_is_read(run, command):
    assert run(command, ods(TABLES[command]))[::2] == (0, "")


def test_json_stays_json(run):
    _, out, _ = run("pool", as_csv(TABLES["pool"]), "--json")
    assert (json.loads(out)["cards"], json.loads(out)["problems"]) == (52, [])


def test_the_flag_reaches_the_teachers_own_marks(run, tmp_path):
    marks = as_csv([["name", "question", "mark"], [NAME, "Q1", "0.25"]])
    (tmp_path / "set/teacher-only/overrides.csv").write_bytes(marks)
    run("mark", as_csv(TABLES["mark"]), "--encoding", "cp1250")
    assert b"0.25" in (tmp_path / "set/teacher-only/gradebook.csv").read_bytes()
