import sys

import pytest

from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.homework.register import Member


@pytest.fixture
def school_class(tmp_path):
    members = [Member(f"Made-up Pupil {number}", f"P0{number}") for number in (1, 2, 3)]
    return Cabinet(tmp_path).new_class("9B", members)


@pytest.fixture(autouse=True)
def usual_switching():
    """A live class changes this for its whole process."""
    usual = sys.getswitchinterval()
    yield
    sys.setswitchinterval(usual)
