"""A platform names an answer file after its sender, and two pupils have that name."""

from snapflake.classroom.classes.backup import zipped
from tests.widgets.desk.conftest import files_in

PUPILS = "Name,Email\nAlva Ek,a@example.com\nBo Lind,b@example.com\nBo Lind,c@example.com"


def test_a_namesakes_file_under_a_classmates_code_is_held(newcomer):
    newcomer.makes_class(PUPILS)
    newcomer.sets("first-call")
    files = {
        "Bo Lind_11_assignsubmission_file/a.json": newcomer.answer_file("P01", ["0.999"]),
        "Bo Lind_12_assignsubmission_file/a.json": newcomer.answer_file("P03", ["0.999"]),
    }
    newcomer.opens_step("in")
    newcomer.drops({"all.zip": zipped(files.items())})
    assert newcomer.points() == {"P03": [0]}
    assert "P01 (Alva Ek), but the name to somebody else: “Bo Lind”" in newcomer.sees


def test_a_deleted_pupils_file_is_not_kept_as_their_namesakes(newcomer):
    newcomer.makes_class(PUPILS)
    newcomer.sets("first-call")
    files = {
        "Bo Lind_11_assignsubmission_file/a.json": newcomer.answer_file("P02", ["0.999"]),
        "Bo Lind_12_assignsubmission_file/a.json": newcomer.answer_file("P03", ["Private words"]),
    }
    newcomer.deletes("P03")
    newcomer.opens_step("in")
    newcomer.drops({"all.zip": zipped(files.items())})
    assert newcomer.points() == {"P02": [0]} and "may be a deleted pupil" in newcomer.sees
    assert b"Private" not in b"".join(files_in(newcomer.cabinet.folder).values())
