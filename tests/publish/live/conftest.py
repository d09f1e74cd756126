import sys
import time

import pytest

from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.homework.register import Member
from tests.publish.live.lessons import Lesson


@pytest.fixture
def new_class():
    members = [Member(f"Made-up Pupil {number}", f"P0{number}") for number in (1, 2, 3)]
    return lambda folder: Cabinet(folder).new_class("9B", members)


@pytest.fixture
def school_class(tmp_path, new_class):
    return new_class(tmp_path)


@pytest.fixture(autouse=True)
def usual_switching():
    """A live class changes this for its whole process."""
    usual = sys.getswitchinterval()
    yield
    sys.setswitchinterval(usual)


class Clock:
    """Stands in for the record's. Each look at it is a millisecond later."""

    def __init__(self):
        self.now = time.time_ns()

    def time_ns(self):
        self.now += 10**6
        return self.now

    def wait(self, minutes):
        self.now += minutes * 60 * 10**9


@pytest.fixture
def clock(monkeypatch):
    """Time passes only when it is told to, and no pupil waits for their allowance."""
    monkeypatch.setattr("snapflake.work.entries.time", own := Clock())
    monkeypatch.setattr("snapflake.publish.live.seat.BURST_SECONDS", 10**6)
    monkeypatch.setattr("snapflake.publish.live.visit.MESSAGES_A_SECOND", 10**6)
    return own


@pytest.fixture
def lesson(school_class, clock):
    return Lesson(school_class.folder.parent, school_class)
