"""Turns an answer file of version 1 or 2, which had one slot for each question, into entries.

The file becomes one sitting. In a work folder it is removed once its entries are saved, and so are
learner.json and homework-turn.json.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from snapflake._support.storage import Data
from snapflake.work.entries import Entry

UNKNOWN = 0  # such a file gives a time only for homework


def entries_in(data: Data, code: str) -> Iterator[Entry]:
    """Everything in the file."""
    for question, attempt in data.get("questions", {}).items():
        yield Entry(UNKNOWN, "attempt", question, {"seed": 0} | attempt)
    for prediction, guess in data.get("predictions", {}).items():
        yield Entry(UNKNOWN, "guess", prediction, {"typed": guess})
    for editor, source in data.get("programs", {}).items():
        yield Entry(UNKNOWN, "program", editor, {"typed": source})
    for step in data.get("places", {}).values():
        yield Entry(UNKNOWN, "skip", step, {})
    for assignment, sheet in data.get("homework", {}).items():
        yield from _homework(assignment, sheet["answers"], code, _time_of(sheet["saved"]))
    for assignment, answers in data.get("before", {}).items():  # in homework-turn.json
        yield from _homework(assignment, answers, code, UNKNOWN)


def _homework(assignment: str, answers: Data, code: str, time: int) -> Iterator[Entry]:
    for number, typed in answers.items():
        if typed != "":  # or it would hide an answer from another device
            yield Entry(time, "homework", f"{assignment} {number}", {"typed": typed, "sheet": code})


def _time_of(saved: str) -> int:
    with suppress(ValueError):
        moment = datetime.fromisoformat(saved)
        return round(1000 * moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    return UNKNOWN
