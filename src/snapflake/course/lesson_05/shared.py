"""What lesson 5 and its exercises both use."""

from snapflake.exercises import (
    mistakes,
)

WAIT_IS_EVIDENCE = mistakes.named("wait-is-evidence", "Missed that a long wait can be evidence")
