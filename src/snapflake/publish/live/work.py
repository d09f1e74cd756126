"""A pupil's record in a live class, which also has their tallies and samples."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from snapflake.chance import Estimate
from snapflake.work.binder import Binder
from snapflake.work.writing import Work

JUDGED = ("right", "wrong", "unmarked")


class Answer(NamedTuple):
    """What a pupil answered, and the seed of the numbers that they had."""

    seed: int
    typed: str


class Sent(NamedTuple):
    """A group's counts, and the time of their first sending, which gives the tallies an order."""

    time: float
    counts: Mapping[str, int]


class ClassBinder(Binder):
    """Only the room writes its folder, and knows when there is news. So it looks only when told."""

    def refresh(self) -> None:
        if not self.listings:
            self.reread()

    def reread(self) -> None:
        self._list_files()


class LiveWork(Work):
    def answer(self, question: str) -> Answer | None:
        """The first that was given before the solution was shown. Of writing, it is the last."""
        found, is_shown = None, False
        for entry in self.about(question):
            facts = entry.facts
            if "first" in facts:
                found = Answer(*facts["first"])
            elif facts.get("verdict") in JUDGED and (
                facts["verdict"] == "unmarked" or not (found or is_shown)
            ):
                found = Answer(facts["seed"], entry.typed)
            is_shown = is_shown or entry.kind == "solution" or facts.get("solution", False)
        return found

    def tally(self, step: str) -> Sent | None:
        sent = self.about(step, "tally")
        return Sent(sent[0].time, sent[-1].facts["counts"]) if sent else None

    def tally_draft(self, step: str) -> Mapping[str, str]:
        return dict(json.loads(self.draft(f"{step} tally") or "{}"))

    def save_tally_draft(self, step: str, texts: Mapping[str, str]) -> None:
        self.save_draft(f"{step} tally", json.dumps(texts))

    def sample(self, step: str) -> Estimate | None:
        saved = self.draft(f"{step} sample")
        return Estimate(*json.loads(saved)) if saved else None

    def save_sample(self, step: str, own: Estimate) -> None:
        if own != self.sample(step):
            figures = json.dumps([own.value, own.low, own.high, own.count])
            self.add("draft", f"{step} sample", typed=figures)

    def has_given(self, step: str) -> bool:
        """Has this pupil added something to the class's picture?"""
        return bool(self.guess(step) or self.answer(step) or self.tally(step) or self.sample(step))
