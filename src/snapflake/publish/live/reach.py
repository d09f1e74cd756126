"""The addresses at which a room can be reached."""

from collections.abc import Iterable
from contextlib import suppress

from snapflake._support.checks import one_of
from snapflake.publish.live import network
from snapflake.publish.live.room import Room
from snapflake.publish.serving.pages import THIS_COMPUTER
from snapflake.publish.serving.server import BusyPort, Server

LESSON_PORTS = range(8052, 8100)  # short to type, and far below those that a system hands out


class Reach:
    """A lesson listens where it did before, if it can, so that the phones find it again."""

    def __init__(self, room: Room, server: Server) -> None:
        self.room, self.server = room, server
        self.addresses: list[str] = []  # this computer's, when they were last looked for

    def listen(self, port: int | None = None) -> None:
        """On this computer, and on the room's network too if it was open to that."""
        state = self.room.state
        if port is None:
            self._listen_at(THIS_COMPUTER, [state.port] if state.port else [])
        else:
            self.server.listen(port)
        self.room.change(port=self.server.port, address="")
        if state.address and state.address in network.own_addresses():
            self.open_to_room(state.address)

    def open_to_room(self, address: str = "") -> None:
        """Listen on one of this computer's networks too: the likeliest, if none is given."""
        self.addresses, state = network.own_addresses(), self.room.state
        if not self.addresses:
            raise ValueError(
                "This computer is on no network. Join the room's Wi-Fi, and try again."
            )
        usual = state.known_as.partition(":")[0]
        address = address or (usual if usual in self.addresses else self.addresses[0])
        if one_of("The address", address, self.addresses) == state.address:
            return
        known_as = f"{address}:{self._listen_at(address, [self.server.port])}"
        self.room.change(address=address, known_as=known_as)
        if state.address:
            self.server.stop(state.address)
        if state.known_as not in ("", known_as):  # a phone keeps its secret under the old address
            self.room.rest(after=0)

    def _listen_at(self, address: str, likeliest: Iterable[int]) -> int:
        """A rehearsal takes no port that a lesson might want."""
        for port in (*likeliest, *(() if self.room.is_rehearsal else LESSON_PORTS)):
            with suppress(BusyPort):
                return self.server.listen(port, address)
        return self.server.listen(0, address)

    def short_address(self) -> str:
        """What a pupil types."""
        state = self.room.state
        return state.known_as if state.address else f"{THIS_COMPUTER}:{self.server.port}"

    def pupils_address(self) -> str:
        """What a pupil scans. The join code comes after a #, so it is not sent in the open."""
        return f"http://{self.short_address()}/#{self.room.state.join_code}"
