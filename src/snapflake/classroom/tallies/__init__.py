"""Counts from real cards: read them, pool them, and test them against the model."""

from snapflake.classroom.tallies.pool import Pool, Tally

__all__ = ["Pool", "Tally"]
