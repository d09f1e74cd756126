"""Exact odds for Irish Snap, for any deck."""

from snapflake.snap.odds.flips import next_flip, one_flip

__all__ = ["next_flip", "one_flip"]
