"""Learn probability through two card games: Irish Snap and Älska Snö."""

from snapflake import chance, snap, snow

__all__ = ["chance", "snap", "snow"]
__version__ = "0.1.0"
