"""The table that `snapflake homework` writes for answers from paper, brought to the desk."""

import pytest

from snapflake.classroom.classes import exports
from snapflake.classroom.classes.earlier import EarlierHomework
from snapflake.classroom.sheets import xlsx_bytes
from tests.widgets.desk.conftest import PLATFORMS


@pytest.mark.parametrize("is_dropped", [True, False], ids=["dropped", "in its folder"])
def test_a_half_typed_row_is_not_exported(teacher, is_dropped):
    rows = [["code", "Q1", "Q2", "Q3"], ["P01", "1/11"], ["P02", "1/6", "-", "D"]]
    table = xlsx_bytes({"Answers": rows})
    files = {"week/teacher-only/assignment.json": (PLATFORMS / "assignment.json").read_bytes()}
    files |= {} if is_dropped else {"week/teacher-only/answer-table.xlsx": table}
    entry = EarlierHomework(files).add_to(teacher.school_class, ["P01", "P02", "P03"])
    if is_dropped:
        teacher.opens_step("in")
        assert teacher.drops({"answer-table (1).xlsx": table}) == ""
    assert teacher.points() == {"P01": [1, None, None], "P02": [1, 0, 1]}
    assert exports.totals(entry) == {"P02": 2}
