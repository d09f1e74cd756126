"""What lesson 13 and its exercises both use."""

from snapflake.exercises import (
    mistakes,
)

IGNORED_WIDTH = mistakes.named("ignored-width", "Forgot the width of a stretch")
FLAT_FOR_SLOPED = mistakes.named("flat-for-sloped", "Took a sloping density as flat")
ONE_FOR_ALL = mistakes.named("one-for-all", "Gave the chance for one, not for all of them")
FASTEST_FOR_SLOWEST = mistakes.named("fastest-for-slowest", "Mixed up the fastest and the slowest")
COUNT_FOR_SHARE = mistakes.named("count-for-share", "Used a count in place of a share")
