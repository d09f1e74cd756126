"""Who may come into the room. A device is known by a secret in its cookie."""

import hashlib
import re
import secrets
from collections import defaultdict
from itertools import count
from time import monotonic
from typing import NamedTuple

from snapflake.classroom.homework.register import loosely
from snapflake.publish.live.room import Room
from snapflake.publish.live.seat import Seat
from snapflake.work.codes import GUEST, read_code

MOST_DEVICES = 250
MOST_WAITING = 20
WRONG_GUESSES, GUESS_SECONDS = 10, 60  # at the join code, from one network address


class Request(NamedTuple):
    """A second device asks for a code. It shows the number, so the teacher knows which it is."""

    code: str
    number: int


class Refusal(ValueError):
    """Why a device is not let in, with the status for its page."""

    def __init__(self, status: int, why: str) -> None:
        super().__init__(why)
        self.status = status


class Door:
    """Only a digest of each secret is stored."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.waiting: dict[str, Request] = {}  # by the device's digest
        self._numbers = count(1)
        self._wrong_guesses: dict[str, list[float]] = defaultdict(list)

    def seat_of(self, secret: str) -> Seat | None:
        device = _digest(secret)
        codes = (code for code, own in self.room.state.devices.items() if own == device)
        return next((self.room.seats[code] for code in codes), None)

    def request_of(self, secret: str) -> Request | None:
        return self.waiting.get(_digest(secret))

    def knock(self, address: str, join_code: str, code: str | None) -> str:
        """Let a device in, or have it wait for the teacher. Gives its secret.

        With None for its code, it gets a guest's.
        """
        self._check_join_code(address, join_code)
        if self.room.state.is_locked:
            raise Refusal(403, "Your teacher has locked the room.")
        code, secret = self._guest() if code is None else self._known(code), secrets.token_urlsafe()
        if code not in self.room.seats:
            self._require_space()
            self.room.give(code, _digest(secret))
        elif len(self.waiting) < MOST_WAITING:
            self.waiting[_digest(secret)] = Request(code, next(self._numbers))
        else:
            raise Refusal(429, "Too many devices are waiting for your teacher. Try again soon.")
        return secret

    def answer(self, number: int, is_allowed: bool) -> None:
        """The teacher's yes or no. A yes takes the code from the device that had it."""
        for device, request in list(self.waiting.items()):
            if request.number == number:
                if is_allowed and not self.room.state.devices[request.code]:
                    self._require_space()
                if is_allowed:
                    self.room.give(request.code, device)
                del self.waiting[device]

    def give_up(self, secret: str) -> None:
        """A device stops waiting."""
        self.waiting.pop(_digest(secret), None)

    def _check_join_code(self, address: str, typed: str) -> None:
        recent = [
            when for when in self._wrong_guesses[address] if when > monotonic() - GUESS_SECONDS
        ]
        self._wrong_guesses[address] = recent
        if len(recent) >= WRONG_GUESSES:
            raise Refusal(429, "That is too many wrong join codes. Wait a minute, and try again.")
        given = re.sub(r"[^0-9A-Z]", "", typed.upper())
        if not secrets.compare_digest(given, self.room.state.join_code):
            recent.append(monotonic())
            raise Refusal(403, "That is not the join code. Look at the board, and try again.")

    def _require_space(self) -> None:
        if len(self.room.present()) >= MOST_DEVICES:
            raise Refusal(403, f"The room is full: it takes {MOST_DEVICES} devices.")

    def _guest(self) -> str:
        codes = (f"{GUEST}-{number}" for number in count(1))
        return next(code for code in codes if code not in self.room.seats)

    def _known(self, typed: str) -> str:
        """The code as the room or the class has it, so that p7 is P07."""
        if not typed.strip():
            raise Refusal(400, "Type your code, such as P07, or join as a guest.")
        school_class = self.room.school_class
        enrolled = [pupil.code for pupil in school_class.roll.present] if school_class else []
        for code in (*enrolled, *self.room.seats):
            if loosely(code) == loosely(typed):
                return code
        if school_class:
            raise Refusal(400, f"Nobody in this class has the code “{typed[:40]}”.")
        try:
            code = read_code(typed)
        except ValueError as cause:
            raise Refusal(400, str(cause)) from None
        return self._guest() if code == GUEST else code


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
