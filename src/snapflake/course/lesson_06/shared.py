"""What lesson 6 and its exercises both use."""

from snapflake import snap

FLIP = snap.odds.one_flip()

PAIR_CHANCE = FLIP.probability({"pair_only", "both"})
