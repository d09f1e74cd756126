"""Who may come into the room. A device is known by the digest of a secret that it keeps."""

import re
import secrets
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from time import monotonic
from typing import NamedTuple

from snapflake.classroom.classes.files import remove_folder
from snapflake.publish.live.room import Room
from snapflake.publish.live.seat import Seat
from snapflake.publish.live.state import State, Status, random_letters
from snapflake.publish.live.work import is_aside
from snapflake.work.codes import GUEST, loose_code, read_code

MOST_DEVICES = 250
MOST_SITTINGS = 2_500
MOST_WAITING = 20
WRONG_GUESSES, GUESS_SECONDS = 10, 60  # at the join code, from one network address
GUEST_LETTERS = 4


class Request(NamedTuple):
    """A device needs the teacher's yes. It shows the number, so the teacher knows which it is."""

    code: str
    number: int


class Door:
    """A code is free unless a device is seated under it, or the teacher has removed its pupil.

    A lesson that belongs to no class might be started again for another group, with the same
    codes. So it `is_in_doubt`, and newcomers are `early`, until the teacher has said which.
    """

    def __init__(self, room: Room) -> None:
        self.room = room
        self.waiting: dict[str, Request] = {}  # by device
        self.early: dict[str, str] = {}  # each device's code
        self.is_in_doubt = bool(room.standings) and not room.school_class
        self.lookers: dict[str, Callable[[], object]] = {}  # each redraws a device's page
        self._numbers = count(1)
        self._wrong_guesses: dict[str, list[float]] = defaultdict(list)
        room.on_unseated = self.tell

    def tell(self, device: str) -> None:
        """Something has changed for this device."""
        if look := self.lookers.get(device):
            look()

    def last_seat(self, device: str) -> Seat | None:
        return next(reversed(self.room.seats_of(device)), None)

    def status(self, device: str) -> Status | None:
        """Of the device's latest sitting, if it has had one."""
        seat = self.last_seat(device)
        return self.room.status(seat) if seat else None

    def is_known(self, device: str) -> bool:
        """One that has been in needs no join code, and the lock is not for it."""
        return self.status(device) not in (None, Status.REMOVED)

    def holder(self, code: str) -> Seat | None:
        """The seat that stands in the way of another device's taking this code."""
        status = Status.REMOVED if code in self.room.state.removed else Status.SEATED
        own = (seat for seat in reversed(self.room.seats.values()) if seat.code == code)
        return next((seat for seat in own if self.room.status(seat) == status), None)

    # A device

    def knock(self, device: str, address: str, join_code: str, typed: str | None) -> None:
        """Seat it, or have it wait for the teacher. With None for its code, it gets a guest's."""
        self.room.rest()
        if self.status(device) == Status.SEATED or device in self.waiting:
            return
        if not self.is_known(device):
            self._check_join_code(address, join_code)
            if self.room.state.is_locked:
                raise ValueError("Your teacher has locked the room.")
        code = self._guest() if typed is None else self._known(typed)
        if self.is_in_doubt and self.status(device) not in (Status.RESTING, Status.DISOWNED):
            self._require_space(len(self.early))
            self.early[device] = code
        else:
            self._let_in(device, code)

    def give_up(self, device: str) -> None:
        """It stops waiting."""
        self.waiting.pop(device, None)
        self.early.pop(device, None)

    def _let_in(self, device: str, code: str) -> None:
        is_removed = self.status(device) == Status.REMOVED or code in self.room.state.removed
        if not (self.holder(code) or is_removed):
            self._require_space()
            self._seat(device, code)
        elif len(self.waiting) < MOST_WAITING:
            self.waiting[device] = Request(code, next(self._numbers))
        else:
            raise ValueError("Too many devices are waiting for your teacher. Try again soon.")

    def _seat(self, device: str, code: str) -> None:
        last = self.last_seat(device)
        goes_on = last and self.room.status(last) == Status.DISOWNED and is_aside(last.code)
        self.room.seat(code, device, last.sitting if last and goes_on else "")

    # The teacher

    def allow(self, number: int, is_same_pupil: bool) -> None:
        """The code changes hands. Unless the pupil is the same, the first sitting is set aside."""
        for device, request in list(self.waiting.items()):
            if request.number == number:
                holder = self.holder(request.code)
                self._require_space(-bool(holder))
                if holder and self.room.device_at(holder) != device:
                    if is_same_pupil:
                        self.room.unseat([holder], Status.LEFT)
                    else:
                        self.room.set_aside(holder.sitting)
                self._seat(device, request.code)
        self.refuse(number)

    def refuse(self, number: int) -> None:
        for device, request in list(self.waiting.items()):
            if request.number == number:
                del self.waiting[device]
                self.tell(device)

    def settle_doubt(self, is_same_group: bool) -> None:
        """For another group, the earlier work is deleted. All who came early are let in."""
        if self.is_in_doubt and not is_same_group:
            self._start_afresh()
        early, self.early, self.is_in_doubt = self.early, {}, False
        for device, code in early.items():
            if not self.holder(code) or len(self.waiting) < MOST_WAITING:
                self._let_in(device, code)
        for device in list(self.lookers):
            self.tell(device)

    def _start_afresh(self) -> None:
        room, old = self.room, self.room.state
        room.rest(after=0)
        remove_folder(room.binder.folder.path)
        for damaged in room.folder.glob("work-*"):
            damaged.unlink()
        kept = ("token", "join_code", "port", "address", "known_as")
        room.state = replace(State.new(), **{name: getattr(old, name) for name in kept})
        room.change()
        room.load()
        self.waiting.clear()

    # Codes

    def codes(self) -> list[str]:
        """The class's, and all others that have been used here."""
        school_class = self.room.school_class
        enrolled = [pupil.code for pupil in school_class.roll.present] if school_class else []
        return list(dict.fromkeys([*enrolled, *self.room.state.pupils]))

    def _check_join_code(self, address: str, typed: str) -> None:
        recent = [
            when for when in self._wrong_guesses[address] if when > monotonic() - GUESS_SECONDS
        ]
        self._wrong_guesses[address] = recent
        if len(recent) >= WRONG_GUESSES:
            raise ValueError("That is too many wrong join codes. Wait a minute, and try again.")
        given = re.sub(r"[^0-9A-Z]", "", typed.upper())
        if not secrets.compare_digest(given, self.room.state.join_code):
            recent.append(monotonic())
            raise ValueError("That is not the join code. Look at the board, and try again.")

    def _require_space(self, more: int = 0) -> None:
        if len(self.room.seated()) + more >= MOST_DEVICES:
            raise ValueError(f"The room is full: it takes {MOST_DEVICES} devices.")
        if len(self.room.seats) >= MOST_SITTINGS:
            raise ValueError(f"The lesson is full: devices have joined it {MOST_SITTINGS:,} times.")

    def _guest(self) -> str:
        """Short enough to type next time, and unlike any guest's in another lesson."""
        codes = (f"{GUEST}-{random_letters(GUEST_LETTERS)}" for _ in count())
        return next(code for code in codes if code not in self.room.state.pupils)

    def _known(self, typed: str) -> str:
        """The code as the room or the class has it, so that p7 is P07."""
        if not typed.strip():
            raise ValueError("Type your code, such as P07, or join as a guest.")
        for code in (*self.codes(), *self.early.values()):
            if loose_code(code) == loose_code(typed):
                return code
        if self.room.school_class:
            raise ValueError(f"Nobody in this class has the code “{typed[:40]}”.")
        code = read_code(typed)
        return self._guest() if code == GUEST or is_aside(code) else code
