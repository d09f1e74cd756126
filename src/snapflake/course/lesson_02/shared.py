"""What lesson 2 and its exercises both use."""

from snapflake import snap
from snapflake.exercises import (
    mistakes,
)

CALL_MATCH, PAIR = {"call_only", "both"}, {"pair_only", "both"}

FLIP = snap.odds.one_flip()
CALL_CHANCE, PAIR_CHANCE = FLIP.probability(CALL_MATCH), FLIP.probability(PAIR)

AND_FOR_OR = mistakes.named("and-for-or", "Mixed up “and” and “or”")
