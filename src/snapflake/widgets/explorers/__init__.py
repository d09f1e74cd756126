"""Explorers: each makes one idea of the course something to play with."""

from typing import Any

from snapflake.widgets.lazy import load_widget

__all__ = [
    "FakeShuffle",
    "HeadToHead",
    "HundredIntervals",
    "InstructionTree",
    "OpeningHands",
    "RunningFrequency",
    "SeatShares",
    "SnapCounts",
    "TinyGame",
    "TurnedRound",
    "TwoCardGrid",
    "WaitingTimes",
]


def __getattr__(name: str) -> Any:
    return load_widget(__name__, __all__, name)


def __dir__() -> list[str]:
    return __all__
