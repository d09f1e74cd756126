"""What the teacher has decided about one homework: their own marks, and their replies."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from snapflake._support.storage import Data, Format, Store
from snapflake.classroom.homework.assignment import Pupil
from snapflake.classroom.homework.hand_ins import kept
from snapflake.classroom.homework.marks import Override, Place

DECISIONS_FILE = "own-marks.json"


def _check(data: Data) -> None:
    texts = list(data.get("replies", {}).values())
    for step in data.get("steps", []):
        _check_points(step["mark"])
        texts.append(step["comment"])
        for code, number, answer, _ in step["answers"]:
            texts += [code, answer]
            if type(number) is not int:
                raise ValueError("a question has no number")
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("it holds a value of the wrong kind")


def _check_points(points: float | None) -> None:
    if points is not None and not 0 <= points <= 1:
        raise ValueError(f"A mark is a number from 0 to 1, not {points}.")


DECISIONS = Format("snapflake-own-marks", 1, _check)


class Decisions:
    """A list of steps, the newest last. Each is saved at once, and undoing takes the last away.

    A step notes what the spreadsheet of overrides said at the time. So if that is changed later,
    the change is the newer decision, and it counts.
    """

    def __init__(self, folder: Path) -> None:
        self.store = Store(folder / DECISIONS_FILE, DECISIONS)
        self._data = self.store.read()

    @property
    def replies(self) -> dict[str, str]:
        """By the doubt's id."""
        return dict(self._data.get("replies", {}))

    @property
    def can_undo(self) -> bool:
        """Is there a step to take away?"""
        return bool(self._data.get("steps"))

    def over(
        self, in_sheet: Mapping[Place, Override], pupils: Iterable[Pupil]
    ) -> dict[Place, Override]:
        """All the teacher's marks: those in the spreadsheet, and these."""
        by_code = {pupil.code: pupil for pupil in pupils}
        marks = dict(in_sheet)
        for step in self._data.get("steps", []):
            for code, number, answer, then in step["answers"]:
                place = (by_code.get(code, Pupil(code)), number)
                if place in in_sheet and in_sheet[place].mark != then:
                    marks[place] = in_sheet[place]
                elif step["mark"] is None:
                    marks.pop(place, None)
                else:
                    marks[place] = Override(step["mark"], step["comment"], answer)
        return marks

    def add(
        self,
        answers: Mapping[Place, str],
        points: float | None,
        comment: str,
        in_sheet: Mapping[Place, Override],
    ) -> None:
        """One step. The same step twice running, as from a double click, is kept once."""
        _check_points(points)
        then = {place: in_sheet[place].mark for place in answers if place in in_sheet}
        rows = [
            [pupil.code, n, typed, then.get((pupil, n))] for (pupil, n), typed in answers.items()
        ]
        step = {"mark": points, "comment": kept(comment), "answers": rows}
        with self.store.editing() as data:
            if data.setdefault("steps", [])[-1:] != [step]:
                data["steps"].append(step)
        self._data = data

    def undo(self) -> list[tuple[str, int]]:
        """Take the last step away, and give the codes and question numbers that it was for."""
        with self.store.editing() as data:
            answers = data["steps"].pop()["answers"] if data.get("steps") else []
        self._data = data
        return [(code, number) for code, number, *_ in answers]

    def reply(self, replies: Mapping[str, str]) -> None:
        """Keep these replies. An empty one opens its question again."""
        with self.store.editing() as data:
            merged = data.get("replies", {}) | dict(replies)
            data["replies"] = {doubt: reply for doubt, reply in merged.items() if reply}
        self._data = data

    def forget(self, code: str) -> None:
        """Delete every step's copy of this pupil's answers."""
        with self.store.editing() as data:
            for step in data.get("steps", []):
                step["answers"] = [row for row in step["answers"] if row[0] != code]
            data["steps"] = [step for step in data.get("steps", []) if step["answers"]]
        self._data = data
