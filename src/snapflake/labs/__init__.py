"""What the labs import: checks of the reader's code, and patience with code not yet written."""

from snapflake.labs.checking import check, expect, expect_call, margin
from snapflake.labs.waiting import wait_quietly

__all__ = ["check", "expect", "expect_call", "margin", "wait_quietly"]
