import json
import shutil
from pathlib import Path

import pytest

from snapflake.classroom.homework.marking import Marking

PLATFORMS = Path(__file__).parent / "samples" / "platforms"
RIGHT = {"P01": 3, "P02": 2, "P03": 1}
ANSWERS = {"P01": ["1/11", "7/32", "B"], "P02": ["1/6", "1/2", "D"], "P03": ["1/4", "", "B"]}
TABLE = "Code,Q1,Q2,Q3\n" + "\n".join(",".join([code, *own]) for code, own in ANSWERS.items())


@pytest.fixture
def key(tmp_path):
    """Of a homework for Alva Ek, Bo Lind and Cleo Nord. `ANSWERS` earn them `RIGHT`."""
    (tmp_path / "teacher-only").mkdir()
    (tmp_path / "handed-in").mkdir()
    return Path(shutil.copy(PLATFORMS / "assignment.json", tmp_path / "teacher-only"))


@pytest.fixture
def marking(key):
    return Marking(key)


def totals(marking):
    return {pupil.code: marking.marks.total(pupil) for pupil in marking.marks.rows}


def type_in(marking, papers):
    """Whole rows from paper, with a dash for each blank."""
    for pupil, answers in papers.items():
        marking.type_in(pupil, {number: typed or "-" for number, typed in enumerate(answers, 1)})


def answer_file(code, answers=None, saved="2027-01-12T10:00:00+00:00"):
    typed = {str(number): text for number, text in enumerate(answers or ANSWERS[code], 1)}
    homework = {"34bb8fb89d": {"answers": typed, "saved": saved}}
    data = {"format": "snapflake-answers", "version": 2, "code": code, "homework": homework}
    return json.dumps(data).encode()
