"""A pupil's work in a live class. It is read from memory, and written once for each message."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from time import time
from typing import Any, NamedTuple

from snapflake._support.storage import Data, Format, Store, write_atomically
from snapflake.chance import Estimate
from snapflake.work.copies import ANSWERS
from snapflake.work.writing import Work


class Answer(NamedTuple):
    """What a pupil first answered, and the seed of the numbers that they had."""

    seed: int
    typed: str


class Sent(NamedTuple):
    """A group's counts, and the time of their first sending, which gives the tallies an order."""

    time: float
    counts: Mapping[str, int]


def _check(data: Data) -> None:
    ANSWERS.check(data)
    for part, kind in (("answers", Answer), ("tallies", Sent), ("samples", Estimate)):
        for saved in data.get(part, {}).values():
            kind(*saved)


LIVE_WORK = Format("snapflake-live-work", 1, _check)


class HeldStore(Store):
    """Only the room writes this file. An edit replaces `data`, so another thread may read that."""

    data: Data
    written: Data
    damage: str

    def __init__(self, path: Path) -> None:
        super().__init__(path, LIVE_WORK)
        self.data = self.written = super().read()
        self.damage = super().warning()

    def read(self) -> Data:
        return self.data

    @contextmanager
    def editing(self) -> Iterator[Data]:
        data = {key: copy(part) for key, part in self.data.items()}
        yield data
        self.data = data

    def write(self) -> None:
        """Put what has changed safely on the disk."""
        if self.data != self.written:
            write_atomically(self.path, self.format.dumps(self.data))
            self.written = self.data


class LiveWork(Work):
    """Beside what any lesson saves: first answers, tallies, and the simulations' figures."""

    store: HeldStore

    def __init__(self, code: str, folder: Path) -> None:
        super().__init__(code, folder)
        self.store = HeldStore(folder / f"work-{self.code}.json")

    def answer(self, question: str) -> Answer | None:
        saved = self._part("answers").get(question)
        return Answer(*saved) if saved else None

    def save_answer(self, question: str, answer: Answer) -> None:
        self._save("answers", question, list(answer))

    def tally(self, step: str) -> Sent | None:
        saved = self._part("tallies").get(step)
        return Sent(*saved) if saved else None

    def save_tally(self, step: str, counts: Mapping[str, int]) -> None:
        earlier = self.tally(step)
        self._save("tallies", step, [earlier.time if earlier else time(), counts])

    def tally_draft(self, step: str) -> Mapping[str, str]:
        return dict(self._part("drafts").get(step, {}))

    def save_tally_draft(self, step: str, texts: Mapping[str, str]) -> None:
        self._save("drafts", step, texts)

    def sample(self, step: str) -> Estimate | None:
        saved = self._part("samples").get(step)
        return Estimate(*saved) if saved else None

    def save_sample(self, step: str, own: Estimate) -> None:
        self._save("samples", step, [own.value, own.low, own.high, own.count])

    def given(self) -> set[str]:
        """The steps that this pupil has added something to."""
        parts = ("predictions", "answers", "tallies", "samples")
        return {step for part in parts for step in self._part(part)}

    def others(self) -> list[Work]:
        return []

    def warning(self) -> str:
        return self.store.damage

    def _save(self, part: str, step: str, value: object) -> None:
        with self.store.editing() as data:
            self._opened(data, part)[step] = value

    def _part(self, name: str) -> dict[str, Any]:
        part: dict[str, Any] = self.store.data.get(name, {})
        return part
