"""What lesson 3 and its exercises both use."""

from snapflake import snow
from snapflake.exercises import (
    mistakes,
)

SHAPES, REPEAT = snow.odds.instruction_shapes(), snow.odds.instruction_repeat()

STOPPED_EARLY = mistakes.named("stopped-early", "Used one branch in place of a whole path")
