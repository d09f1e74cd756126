"""The lessons are whatever the folders lesson_NN hold, so there is no list of them to keep."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from snapflake.course.model import Lesson
from snapflake.exercises import bank


@cache
def lessons() -> Mapping[str, Lesson]:
    """By name, in order.

    >>> lessons()["02-snap-frequencies"].title
    'Snap frequencies'
    """
    found = (import_module(f"{folder}.lesson").LESSON for folder in bank.folders().values())
    return {lesson.name: lesson for lesson in found}
