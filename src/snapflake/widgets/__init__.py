"""Everything that a lesson shows and a pupil clicks."""

from typing import Any

from snapflake.widgets.lazy import load_widget

__all__ = [
    "Prediction",
    "Progress",
    "QuestionBox",
    "ReflexTable",
    "SnapStepper",
    "SnowStepper",
    "SnowTable",
    "TallyBoard",
]


def __getattr__(name: str) -> Any:
    return load_widget(__name__, __all__, name)


def __dir__() -> list[str]:
    return __all__
