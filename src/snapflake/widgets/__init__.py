"""Everything that a lesson shows and a pupil clicks. Each widget loads when first used."""

from importlib import import_module
from typing import Any

_HOMES = {
    "Prediction": "prediction",
    "Progress": "progress",
    "QuestionBox": "question_box",
    "ReflexTable": "reflex_table",
    "SnapStepper": "snap_stepper",
    "SnowStepper": "snow_stepper",
    "SnowTable": "snow_table",
    "TallyBoard": "tally_board",
}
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
    if name not in _HOMES:
        raise AttributeError(f"There is no widget {name!r}. There are: {', '.join(__all__)}.")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
