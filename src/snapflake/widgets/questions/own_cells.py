"""Tells a pupil's code from the lesson's own in a notebook, and says how to swap it for another's.

A pupil's edition lists its code cells in its metadata. A cell's id is also its editor's name on
the site, so `code` here is always a dictionary from such ids to Python.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from snapflake.work.device import Device
from snapflake.work.record import Record
from snapflake.work.writing import Work

VERSION = 1
Code = Mapping[str, str]


class Original(NamedTuple):
    """A code cell as the lesson has it."""

    after: str  # the id of the cell above it
    label: str  # the line that folding put first, which is no part of a pupil's code
    code: str


class Change(NamedTuple):
    """A cell's new text, or None to take the cell out. A cell that is missing goes in `after`."""

    id: str
    source: str | None
    after: str = ""


class Cells:
    """`about` is the notebook's `snapflake` metadata, and `cells` are as its file has them.

    >>> about = {"lesson": "06-snaps", "originals": {"a": ["", "", "sides = 6"]}}
    >>> cells = Cells(about, [{"id": "a", "cell_type": "code", "source": "sides = 8"}])
    >>> cells.own, cells.changes_to({})
    ({'a': 'sides = 8'}, [Change(id='a', source='sides = 6', after='')])
    """

    def __init__(self, about: Mapping[str, Any], cells: Sequence[Mapping[str, Any]]) -> None:
        self.lesson = str(about["lesson"])
        self.originals = {id: Original(*each) for id, each in about["originals"].items()}
        self.kept: Code = about.get("kept", {})  # what `own` was when it was last all in a record
        self.above: dict[str, str] = {}  # for each cell, the id of the one above it
        found, previous = dict.fromkeys(self.originals, ""), ""
        for cell in cells:
            id, source = cell["id"], cell["source"]
            if id in self.originals:
                found[id] = source.removeprefix(self.originals[id].label)
            elif cell["cell_type"] == "code":
                found[id] = source
                if not source.strip():
                    continue  # an empty cell is nobody's, so it marks no place
            self.above[id], previous = previous, id
        self.own = self._only_changed(found)

    def saved_in(self, record: Record) -> Code:
        """A learner's code for this lesson."""
        start = self._key("")
        programs = record.programs().items()
        own = {key.removeprefix(start): code for key, code in programs if key.startswith(start)}
        return self._only_changed(own)

    def edits(self) -> Code:
        """What has been typed, undone or deleted since all was last kept."""
        changed = (id for id in {**self.kept, **self.own} if self.own.get(id) != self.kept.get(id))
        return {id: self.own.get(id, self._original(id)) for id in changed}

    def kept_on(self, device: Device) -> Code:
        """The kept code that is or was in a record there. A notebook may come from elsewhere."""
        missing = {id: code for id, code in self.kept.items() if not device.has_removed(code)}
        for learner in device.binder.codes():
            if missing:
                record = device.record(learner)
                missing = {id: c for id, c in missing.items() if not self._has(record, id, c)}
        return {id: code for id, code in self.kept.items() if id not in missing}

    def add_to(self, work: Work, code: Code, **facts: object) -> None:
        """Add some of the code to a record. A cell that the pupil added has its place noted."""
        added = {id: own for id, own in self.saved_in(work).items() if id not in self.originals}
        present = {id: own for id, own in added.items() if id in self.above}
        for id, typed in {**present, **code}.items():
            place = {} if id in self.originals else {"after": self.above.get(id, "")}
            has_moved = bool(place) and place["after"] != self._place_in(work, id)
            if typed != work.program(self._key(id)) or has_moved:
                work.add("program", self._key(id), typed=typed, **place, **facts)

    def changes_to(self, wanted: Code, record: Record | None = None) -> list[Change]:
        """What makes the cells hold this code, in order. The record knows where added cells go."""
        changes = []
        for id in {**self.own, **wanted}:
            if self.own.get(id) == wanted.get(id):
                continue
            if original := self.originals.get(id):
                source = original.label + wanted.get(id, original.code)
                changes.append(Change(id, source, original.after))
            else:
                changes.append(Change(id, wanted.get(id), self._place_in(record, id)))
        return _from_the_top(changes)

    def all_with(self, wanted: Code) -> list[str]:
        """The code of every cell, once they hold this."""
        originals = {id: original.code for id, original in self.originals.items()}
        return list({**originals, **wanted}.values())

    def _key(self, id: str) -> str:
        return f"{self.lesson} {id}"

    def _original(self, id: str) -> str:
        return self.originals[id].code if id in self.originals else ""

    def _only_changed(self, code: Code) -> Code:
        return {id: own for id, own in code.items() if own.strip() != self._original(id).strip()}

    def _has(self, record: Record, id: str, code: str) -> bool:
        return any(entry.typed == code for entry in record.about(self._key(id), "program"))

    def _place_in(self, record: Record | None, id: str) -> str:
        entry = record.latest(self._key(id), "program") if record else None
        return str(entry.facts.get("after", "")) if entry else ""


def _from_the_top(changes: list[Change]) -> list[Change]:
    """Each comes later than the change to the cell above it, which may have to go in first."""
    waiting = {change.id: change for change in changes}
    in_order: list[Change] = []
    for change in changes:
        chain = []
        next_up = waiting.pop(change.id, None)
        while next_up:
            chain.append(next_up)
            next_up = waiting.pop(next_up.after, None)
        in_order += reversed(chain)
    return in_order
