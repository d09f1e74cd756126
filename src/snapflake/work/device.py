"""Who is at this device. Every tab and notebook that shares a work folder agrees on it.

here.json has the latest sitting's `code`, `sitting` and `since`; `has_left`; and `is_personal`, if
the device is that learner's alone.

removed.json has checksums of the `programs` in work that was removed, by which they are taken out
of notebooks too.
"""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from snapflake._support.storage import Data, Format
from snapflake.work.binder import Binder
from snapflake.work.codes import is_guest, new_guest
from snapflake.work.copies import Copy
from snapflake.work.entries import MINUTE, Claim, new_id, now, require
from snapflake.work.record import Record
from snapflake.work.writing import Work

BREAK = 30 * MINUTE  # of nothing, after which a sitting is over
UNDO_OFFERED = 14 * 24 * 60 * MINUTE
HERE_FILE, REMOVED_FILE = "here.json", "removed.json"


class Here(NamedTuple):
    """The latest sitting."""

    code: str = ""
    sitting: str = ""
    since: int = 0
    has_left: bool = False
    is_personal: bool = False  # has this learner said that the device is theirs alone?

    @classmethod
    def from_data(cls, data: Data) -> "Here":
        here = cls(**data)
        require(list(map(type, here)) == list(map(type, cls())))
        Claim.checked(here.since, here.sitting, here.code)
        return here


class Move(NamedTuple):
    """Some sittings that changed their owner together."""

    time: int
    giver: str
    taker: str
    sittings: list[str]


HERE = Format("snapflake-here", 1, Here.from_data)
REMOVED = Format("snapflake-removed", 1, lambda data: set(data["programs"]))
EARLIER = {
    "homework-turn.json": Format("snapflake-homework-turn", 1, Copy.from_data),
    "learner.json": Format("snapflake-learner", 1, Copy.from_data),
}


class Device:
    """`started` is when the program or the browser did. A sitting from before that is over."""

    def __init__(self, work_folder: Path, started: int = 0) -> None:
        self.binder, self.started = Binder(work_folder), min(started, now())
        self.here, self._listings = Here(), -1
        self._nobody = self._work = self._next = Work("", self.binder)
        self._newcomer = new_guest()
        self.has_just_removed = False  # somebody's work, since anybody last arrived
        self._refresh()
        self._take_in_earlier_files()

    def work(self) -> Work:
        """Of whoever is here. After a break it is nobody's, until somebody arrives."""
        self._refresh()
        if self._is_on():
            return self._work
        if self.is_new():
            return self._about_to_begin(self._newcomer)
        return self._about_to_begin(self.here.code) if self.here.is_personal else self._nobody

    def is_new(self) -> bool:
        """Has nobody worked or given a code here? Then a newcomer is asked nothing."""
        return not self.here.code and not self.binder.sittings()

    def expect(self, code: str) -> None:
        """If the device is new, take it that the newcomer has this code."""
        self._newcomer = code

    def last_code(self) -> str:
        """Of whoever was here last, or ""."""
        return self.here.code or next(iter(self.binder.codes()), "")

    def guests(self) -> list[str]:
        """Those with work here, the most recent first. They have no code to type."""
        return list(filter(is_guest, self.binder.codes()))

    def record(self, code: str) -> Record:
        """Anybody's, to read."""
        return self.binder.copy_of(code).record

    # Coming and going. Each change is made at once, and is on the disk after `binder.save()`.

    def arrive(self, code: str) -> None:
        """Begin a sitting."""
        self._begin(self._open(code, new_id()))

    def leave(self) -> None:
        """End it, so that the next person is asked who they are."""
        self._put(self.here._replace(has_left=True, is_personal=False))

    def make_personal(self, is_personal: bool) -> None:
        """While the device is one learner's alone, a break does not make it ask who is here."""
        if (work := self.work()).code:
            self._begin(work)
            self._put(self.here._replace(is_personal=is_personal))

    def remove(self, code: str) -> None:
        """Take a learner's work off the device.

        A closed notebook may still hold their code. Its checksum stays, so that it can be known
        and taken out when the notebook is next seen.
        """
        entries = self.record(code).entries()
        if programs := {_checksum(each.typed) for each in entries if each.kind == "program"}:
            text = REMOVED.dumps({"programs": sorted(programs | self._removed())}, indent=None)
            self.binder.folder.put(REMOVED_FILE, text)
        self.binder.remove(code)
        self._put(Here())
        self._newcomer, self.has_just_removed = new_guest(), True

    def has_removed(self, program: str) -> bool:
        """Was this code in work that its author took off the device?"""
        return _checksum(program) in self._removed()

    def _removed(self) -> set[str]:
        with suppress(OSError, ValueError):
            return set(
                REMOVED.loads(self.binder.folder.read(REMOVED_FILE), REMOVED_FILE)["programs"]
            )
        return set()

    # Correcting whose work it is

    def move(self, sittings: list[str], code: str) -> None:
        """Give these sittings to another learner, whose turn it then is."""
        self.binder.give(filter(self.binder.owner, sittings), code)
        self.arrive(code)

    def last_move(self, code: str) -> Move | None:
        """The latest move of work to or from this learner, if it is recent."""
        moves: dict[tuple[int, str, str], list[str]] = {}
        for sitting in self.binder.sittings():
            match self.binder.claims_on(sitting)[-2:]:
                case [old, new] if old.code != new.code and code in (old.code, new.code):
                    moves.setdefault((new.time, old.code, new.code), []).append(sitting)
        if not moves or now() - max(moves)[0] > UNDO_OFFERED:
            return None
        return Move(*max(moves), moves[max(moves)])

    def undo(self, move: Move) -> None:
        """Give them back. Somebody who has done nothing since the move goes back with them."""
        work = self.work()
        self.binder.give(move.sittings, move.giver)
        if work.code == move.taker and not work.added_at and self.here.since - move.time < MINUTE:
            self.arrive(move.giver)

    # The sitting

    def _is_on(self) -> bool:
        here = self.here
        is_idle = now() - max(here.since, self._work.added_at) > BREAK
        return bool(here.code) and not (here.has_left or is_idle or here.since < self.started)

    def _about_to_begin(self, code: str) -> Work:
        """Its sitting begins with its first entry, so that looking at a page leaves no trace."""
        if self._next.code != code:
            self._next = self._open(code, new_id())
        self._next.refresh()
        return self._next

    def _open(self, code: str, sitting: str) -> Work:
        work = Work(code, self.binder, sitting)
        work.on_first_entry = lambda: self._begin(work)
        return work

    def _begin(self, work: Work) -> None:
        if work.sitting != self.here.sitting:
            is_personal = self.here.is_personal and self.here.code == work.code
            self._work, self._next, self.has_just_removed = work, self._nobody, False
            self._put(Here(work.code, work.sitting, now(), is_personal=is_personal))

    def _put(self, here: Here) -> None:
        self.here = here
        self.binder.folder.put(HERE_FILE, HERE.dumps(here._asdict()) if here.code else None)

    def _refresh(self) -> None:
        self.binder.refresh()
        if self._listings != self.binder.listings:
            self._listings, self.here = self.binder.listings, Here()
            with suppress(OSError, ValueError):  # without it, the device only asks who is here
                self.here = HERE.read(self.binder.folder.read(HERE_FILE), HERE_FILE, Here.from_data)
        if (self._work.code, self._work.sitting) != self.here[:2] and self.here.code:
            self._work, self._next = self._open(*self.here[:2]), self._nobody
        self._work.follow_binder()

    def _take_in_earlier_files(self) -> None:
        """Earlier releases kept the last code that was given, for lessons and for homework."""
        for name, kind in EARLIER.items():
            path = self.binder.work_folder / name
            with suppress(OSError, ValueError):
                copy = kind.read(path.read_bytes(), name, Copy.from_data)
                self.binder.take_in(copy)
                if not self.here.since and not is_guest(copy.code):
                    self._put(Here(copy.code, new_id(), has_left=True))
                self.binder.save()
                path.unlink()


def _checksum(program: str) -> str:
    return hashlib.sha256(ascii(program).encode()).hexdigest()[:16]
