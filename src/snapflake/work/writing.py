"""A learner's record, open for them to add to."""

from collections.abc import Callable

from snapflake.work.binder import Binder
from snapflake.work.copies import Copy
from snapflake.work.entries import MINUTE, Entry, Leaf, new_id, now
from snapflake.work.record import Record

LEAF_SIZE = 40  # entries: a save writes one leaf, so it is as quick in a long record as in a short
SAVED_AS_TYPED = ("homework", "program")


class Work(Record):
    """Reads all of a code's sittings, and adds to one. With no code it is nobody's, and empty.

    >>> work = Work("P07", Binder(getfixture("tmp_path")))
    >>> work.add("guess", "four-call-matches", typed="40 deals")
    >>> work.save()
    >>> Work("P07", Binder(work.binder.work_folder)).guess("four-call-matches")
    '40 deals'
    """

    def __init__(self, code: str, binder: Binder, sitting: str = "") -> None:
        self.code, self.binder, self.sitting = code, binder, sitting or new_id()
        self.on_first_entry: Callable[[], object] | None = None
        self._leaf = Leaf(self.sitting, new_id())
        self.added_at = 0  # when the sitting last got an entry
        self._changes = -1
        self.refresh()

    def refresh(self) -> None:
        """Take up what has been saved elsewhere."""
        self.binder.refresh()
        self.follow_binder()

    def follow_binder(self) -> None:
        """The same, for a caller that has just refreshed the binder."""
        if self._changes != self.binder.changes:
            leaves = self.binder.leaves(self.binder.sittings_of(self.code))
            self._read(leaves)
            self._changes = self.binder.changes
            self.added_at = max(
                (e.time for leaf in leaves if leaf.sitting == self.sitting for e in leaf.entries),
                default=0,
            )
            if all(leaf.id != self._leaf.id for leaf in leaves):  # it has been moved or removed
                self._leaf = Leaf(self.sitting, new_id())

    def add(self, kind: str, id: str, **facts: object) -> None:
        """Add an entry. It shows at once, and is on the disk after `save`."""
        if not self.code:
            raise ValueError("Nothing is saved until somebody has said who is here.")
        self.refresh()
        self._own_the_sitting()
        own = self.about(id)
        time = max(now(), own[-1].time + 1 if own else 0)  # the newest, even if a clock is wrong
        entry = Entry(time, kind, id, facts, self.sitting)
        outdated = self._outdated_by(entry)
        self._write(entry, outdated)
        self._by_id[id] = [*(old for old in own if old is not outdated), entry]
        self._attempts.pop(id, None)
        self.last_id = id
        self._changes, self.added_at = self.binder.changes, now()

    def save(self) -> None:
        """After an OSError the entries wait for the next save, and are still in a download."""
        self.binder.save()

    def save_draft(self, id: str, typed: str) -> None:
        """Keep something that is half typed or half played."""
        if typed != self.draft(id):
            self.add("draft", id, typed=typed)
        self.save()

    def save_program(self, editor: str, source: str) -> None:
        """Keep what is in an editor or a cell."""
        if source != self.program(editor):
            self.add("program", editor, typed=source)
        self.save()

    def save_homework(self, assignment: str, number: int, typed: str, asked: int = 0) -> None:
        """Keep an answer on the learner's own sheet, with any checksum of its question."""
        old = self.homework_entries(assignment).get(str(number))
        if (typed, asked) != ((old.typed, old.facts.get("asked", 0)) if old else ("", asked)):
            about = {"asked": asked} if asked else {}
            self.add("homework", f"{assignment} {number}", typed=typed, sheet=self.code, **about)
        self.save()

    def copy(self) -> Copy:
        """All of it, to download."""
        return self.binder.copy_of(self.code)

    def warning(self) -> str:
        """News of any damaged file, or ""."""
        return self.binder.warning(self.code)

    def _own_the_sitting(self) -> None:
        if self.binder.owner(self.sitting) not in ("", self.code):  # it has been given away
            self.sitting = new_id()
            self._leaf = Leaf(self.sitting, new_id())
        if not self.binder.owner(self.sitting):
            self.binder.give([self.sitting], self.code)
            if self.on_first_entry:
                self.on_first_entry()

    def _outdated_by(self, new: Entry) -> Entry | None:
        """A draft replaces the one before it. So does more typing in the same box, in one go."""
        alike = [old for old in self._leaf.entries if (old.kind, old.id) == (new.kind, new.id)]
        if not alike:
            return None
        old = alike[-1]
        is_one_go = old is self._leaf.entries[-1] and new.time - old.time < MINUTE
        is_more_typing = new.kind in SAVED_AS_TYPED and is_one_go and not new.facts.get("afresh")
        return old if new.kind == "draft" or is_more_typing else None

    def _write(self, entry: Entry, outdated: Entry | None) -> None:
        leaf = self._leaf
        if len(leaf.entries) >= LEAF_SIZE and not outdated:
            leaf = Leaf(self.sitting, new_id())
        entries = (*(old for old in leaf.entries if old is not outdated), entry)
        self._leaf = leaf._replace(revision=leaf.revision + 1, entries=entries)
        self.binder.put(self._leaf)
