"""A pupil's record in a live class. It is the same as anywhere, with tallies and samples too."""

import json
from collections.abc import Mapping

from snapflake.chance import Estimate
from snapflake.work.binder import Binder
from snapflake.work.entries import Entry, Leaf
from snapflake.work.writing import Work

ASIDE = "SET-ASIDE"  # begins the code of a sitting that is nobody's for now
MOST_ENTRIES = 5_000  # in one sitting, so that a phone cannot fill the laptop's disk


class ClassBinder(Binder):
    """Only the room writes its folder, and knows when there is news. So it looks only when told.

    Each seat has one of its own, since seats work in threads.
    """

    def refresh(self) -> None:
        if not self.listings:
            self.folder.is_shared = False
            self.reread()

    def reread(self) -> None:
        self._list_files()

    def _leaf(self, name: str) -> Leaf | None:
        """A leaf is damaged too if a tally or a sample in it makes no sense."""
        is_known, leaf = name in self._leaves, super()._leaf(name)
        if leaf and not is_known and not all(map(_is_sound, leaf.entries)):
            del self._leaves[name]
            self.unread[name] = f"{name} is damaged."
            return None
        return leaf


class LiveWork(Work):
    """`message` is the id of the phone's message that is being answered. Each entry notes it."""

    message = ""
    is_late = False  # had the answer been on the projector when that message was made?
    _added = 0

    def add(self, kind: str, id: str, **facts: object) -> None:
        self._added += kind != "draft"
        if self._added > MOST_ENTRIES:
            raise ValueError(f"A sitting keeps {MOST_ENTRIES:,} entries, and this one is full.")
        if self.message:
            facts["message"] = self.message
        if self.is_late and kind in ("answer", "guess"):
            facts["late"] = True
        super().add(kind, id, **facts)

    def messages(self) -> set[str]:
        """The ids of those that have added something."""
        return {entry.facts["message"] for entry in self.entries() if "message" in entry.facts}

    def tally_draft(self, step: str) -> Mapping[str, str]:
        return dict(json.loads(self.draft(tally_id(step)) or "{}"))

    def save_tally_draft(self, step: str, texts: Mapping[str, str]) -> None:
        self.save_draft(tally_id(step), json.dumps(texts))

    def save_sample(self, step: str, own: Estimate) -> None:
        """It is kept as a draft, since only the latest counts."""
        figures = json.dumps([own.value, own.low, own.high, own.count])
        if figures != self.draft(sample_id(step)):
            self.add("draft", sample_id(step), typed=figures)


def tally_id(step: str) -> str:
    """What a half-typed tally is kept under."""
    return f"{step} tally"


def sample_id(step: str) -> str:
    return f"{step} sample"


def _is_sound(entry: Entry) -> bool:
    try:
        if entry.kind == "tally":
            return all(type(count) is int for count in entry.facts["counts"].values())
        if entry.id.endswith(tally_id("")):
            return isinstance(json.loads(entry.typed or "{}"), dict)
        if entry.id.endswith(sample_id("")):
            figures = json.loads(entry.typed)
            return [isinstance(figure, int | float) for figure in figures] == [True] * 4
    except (ValueError, TypeError, KeyError, AttributeError):
        return False
    return True


def is_late(entry: Entry) -> bool:
    return bool(entry.facts.get("late"))


def is_aside(code: str) -> bool:
    return code.startswith(ASIDE)
