"""A clock for the record, which a test can move."""

from contextlib import contextmanager
from time import time_ns
from unittest.mock import patch


class Clock:
    """It ticks a millisecond each time that it is read, so no two things happen at once."""

    def __init__(self):
        self.now = time_ns() // 10**6

    def time_ns(self):
        self.now += 1
        return self.now * 10**6

    def wait(self, minutes):
        self.now += minutes * 60_000

    @contextmanager
    def running(self):
        with patch("snapflake.work.entries.time", self):
            yield self
