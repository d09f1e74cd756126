"""One connection from a phone. pupil.js is its other half.

The phone first says {"hello": its secret, ...}, and is told which sittings are its {"own": [...]}.
Whenever its sitting changes it is told the new {"sitting": id}, which is "" at the door. Each deed
names the sitting that it was done in, and waits on the phone until it is {"done": its id}.
"""

import asyncio
import hashlib
from typing import Protocol

from snapflake.publish.live.door import Door
from snapflake.publish.live.doorway import Doorway
from snapflake.publish.live.host import Deed
from snapflake.publish.live.seat import MESSAGES_A_SECOND, Line, Seat
from snapflake.publish.live.state import Status
from snapflake.widgets.core.relay import RelayHost
from snapflake.work.entries import now

DOOR = "door"  # the place of the Doorway on the page
LONGEST_ID = 40
IN_ANOTHER_TAB = "The lesson is now open in another tab. Reload to use this one."
FAREWELLS = {
    "stopped": "That is all for today. Your place is kept: next time, come back as {code}.",
    "ended": "The lesson has ended. Thank you!",
}


class Socket(Line, Protocol):
    def hang_up(self, is_for_good: bool) -> None:
        """A page that is not sent away for good tries to come back."""


class Visit:
    """`address` is the phone's own, on the network. `visits` has one for each device."""

    def __init__(
        self, door: Door, visits: dict[str, "Visit"], socket: Socket, address: str
    ) -> None:
        self.door, self.room, self.visits = door, door.room, visits
        self.socket, self.address = socket, address
        self.device = ""
        self.seat: Seat | None = None
        self._relay = RelayHost(self.room.folder, socket.send)
        self._has: tuple[str, int] | None = None  # a sitting on the page, and how many sections

    async def take(self, message: object) -> None:
        """A message that our own page would never send is a ValueError."""
        is_on = self.visits.get(self.device) is self
        match message:
            case {"hello": str(secret), "join": str(join), "has": [str(sitting), int(sections)]}:
                if self.device:
                    raise ValueError("That has been said.")
                self._meet(hashlib.sha256(secret.encode()).hexdigest(), join, (sitting, sections))
            case _ if self.device and not is_on:
                pass  # it has been sent away, and its phone keeps whatever is not yet done
            case {"panel": "door"} if is_on:
                self._relay.receive(message)
                self.look()
                await asyncio.sleep(1 / MESSAGES_A_SECOND)
            case {"sitting": str(sitting)} if is_on:
                await self._take_deed(sitting, _deed_in(message))
            case _:
                raise ValueError("That message is not for this page.")

    def look(self) -> None:
        """Show the page whatever is now its own: a sitting, or else the door."""
        seat = self.door.last_seat(self.device)
        seat = seat if seat and self.room.status(seat) == Status.SEATED else None
        if seat is not self.seat or self._has:
            self.seat, (had, sections), self._has = seat, self._has or ("", 0), None
            sitting, code = (seat.sitting, seat.code) if seat else ("", "")
            self.socket.send({"sitting": sitting, "code": code})
            if seat:
                seat.line = self.socket
                self.room.start(seat.greet(sections if had == sitting else 0))
        self._relay.mounted[DOOR].receive({"look": True})

    def end(self) -> None:
        """The connection has gone."""
        if self.visits.get(self.device) is self:
            del self.visits[self.device], self.door.lookers[self.device]
        if self.seat and self.seat.line is self.socket:
            self.seat.line = None

    async def bid_farewell(self) -> None:
        """The room is closing. After a mere break nothing is said, so the phone keeps looking."""
        seat, closing = self.seat, self.room.closing
        if seat and closing:
            await seat.send_copy("keepsake")
        if closing:
            words = FAREWELLS[closing].format(code=seat.code) if seat else "The room has closed."
            self.socket.send({"farewell": words})
        self.end()
        self.socket.hang_up(is_for_good=bool(closing))

    def _meet(self, device: str, join: str, has: tuple[str, int]) -> None:
        if other := self.visits.get(device):
            other.socket.send({"farewell": IN_ANOTHER_TAB})
            other.end()
            other.socket.hang_up(is_for_good=True)
        self.room.rest()
        self.device, self._has = device, has
        self.visits[device], self.door.lookers[device] = self, self.look
        own, plan = [seat.sitting for seat in self.room.seats_of(device)], self.room.plan
        self.socket.send({"own": own, "title": plan.title, "gates": len(plan.gates), "time": now()})
        with self._relay.hosting():
            self._relay.mount(DOOR, Doorway(self.door, device, self.address, join))
        self.look()

    async def _take_deed(self, sitting: str, deed: Deed) -> None:
        """It goes to the sitting that it was done in, whoever's that is now."""
        seat = self.room.seats.get(sitting)
        if not seat or self.room.device_at(seat) != self.device:
            seat = None
        elif (status := self.room.status(seat)) != Status.REMOVED:
            await seat.take(deed, is_belated=status != Status.SEATED)
        self.socket.send({"done": deed.id, "unsaved": seat.unsaved if seat else ""})


def _deed_in(message: object) -> Deed:
    """It was `made` at that time by the laptop's clock, however long it has been on its way.

    `knew` is a time that the phone knew to have passed.
    """
    match message:
        case {
            "panel": str(panel),
            "message": dict(own),
            "id": str(id),
            "made": int(made),
            "knew": int(knew),
        } if 0 < len(id) <= LONGEST_ID:
            return Deed(panel, own, id, max(made, knew))
    raise ValueError("That message is not for this page.")
