"""Opens a live class, looks after it, and closes it."""

import asyncio
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, thread_time

from snapflake._support.checks import one_of
from snapflake._support.wording import counted
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.files import remove_folder
from snapflake.classroom.classes.live import UNDER_WAY, lesson_lock
from snapflake.publish.live import network, rehearsal
from snapflake.publish.live.door import Door
from snapflake.publish.live.plan import LivePlan
from snapflake.publish.live.room import Room
from snapflake.publish.live.routes import routes
from snapflake.publish.serving.pages import THIS_COMPUTER
from snapflake.publish.serving.server import Server

USUAL_PORT = 8052  # short to type
REDRAW_SECONDS, RECORD_SECONDS = 0.5, 30
# Answers wait while the teacher's pages are drawn, so those of a full room are drawn less often.
REDRAW_REST, LONGEST_REST = 30, 2.0
# How long a simulation's thread may keep an answer's waiting. Python's own is 0.005.
SWITCH_SECONDS = 0.0005


class LiveClass:
    """A lesson for a class in the desk's folder, or for none. One that was not ended goes on.

    Call `start` inside a running event loop, and then await `serve`.
    """

    def __init__(
        self,
        plan: LivePlan,
        desk: Path,
        school_class: SchoolClass | None = None,
        is_rehearsal: bool = False,
    ) -> None:
        self._held = ExitStack()
        home = school_class.folder if school_class else desk
        if is_rehearsal:
            home = Path(self._held.enter_context(TemporaryDirectory()))
        folder = home / UNDER_WAY / plan.name
        folder.mkdir(parents=True, exist_ok=True)
        try:
            self._held.enter_context(lesson_lock(folder))
        except TimeoutError:
            raise ValueError(f"“{plan.title}” is already live, in another window.") from None
        self.room = Room(plan, folder, school_class, is_rehearsal)
        self.door = Door(self.room)
        self.server = Server(routes(), self.room.state.token, live=self, compress_response=True)
        self.addresses: list[str] = []  # this computer's, when they were last looked for
        self.problem = ""  # with the class's record

    def start(self, port: int | None = None) -> None:
        """Listen where it did before, if it can, so that the phones find it again."""
        sys.setswitchinterval(SWITCH_SECONDS)
        network.allow_many_connections()
        was_open_to = self.room.state.address
        try:
            self.server.listen((self.room.state.port or USUAL_PORT) if port is None else port)
        except ValueError:
            if port is not None:
                raise
            self.server.listen(0)
        self.room.change(port=self.server.port, address="")
        if was_open_to and was_open_to in network.own_addresses():
            self.open_to_room(was_open_to)
        for number in range(rehearsal.PUPILS if self.room.is_rehearsal else 0):
            self.room.start(rehearsal.rehearse(self.room, number + 1))

    def open_to_room(self, address: str = "") -> None:
        """Listen on one of this computer's networks too: the likeliest, if none is given."""
        self.addresses, earlier = network.own_addresses(), self.room.state.address
        if not self.addresses:
            raise ValueError(
                "This computer is on no network. Join the room's Wi-Fi, and try again."
            )
        if not address:
            address = earlier if earlier in self.addresses else self.addresses[0]
        if one_of("The address", address, self.addresses) != earlier:
            self.server.listen(self.server.port, address)
            self.room.change(address=address)
            if earlier:
                self.server.stop(earlier)

    def short_address(self) -> str:
        """What a pupil types."""
        return f"{self.room.state.address or THIS_COMPUTER}:{self.server.port}"

    def pupils_address(self) -> str:
        """What a pupil scans. It has the join code in it."""
        return f"http://{self.short_address()}/?join={self.room.state.join_code}"

    def teachers_address(self) -> str:
        return self.server.teachers_address("/teacher")

    def end(self) -> None:
        """Finish for good, unless the class's record cannot be written."""
        self.room.record()
        self.room.is_ended = True

    async def serve(self) -> None:
        """Keep the teacher's pages and the class's record up to date, until ended or cancelled."""
        recorded_at = 0.0
        with self._held:
            try:
                while not self.room.is_ended:
                    began = thread_time()
                    self.room.redraw()
                    rest = max(REDRAW_SECONDS, REDRAW_REST * (thread_time() - began))
                    if monotonic() > recorded_at + RECORD_SECONDS:
                        await asyncio.to_thread(self._try_to_record)
                        recorded_at = monotonic()
                    await asyncio.sleep(min(rest, LONGEST_REST))
            finally:
                await self._close()

    def _try_to_record(self) -> None:
        try:
            self.room.record()
        except (ValueError, OSError) as error:
            self.problem = f"The class’s record could not be written. {error}"
        else:
            self.problem = ""

    async def _close(self) -> None:
        """After a mere stop the phones are told nothing, so they go on looking for the room."""
        self.server.stop()
        self.room.redraw()
        await self.room.empty("The lesson has ended. Thank you!" if self.room.is_ended else "")
        self._try_to_record()
        if self.room.is_ended and not self.problem:
            remove_folder(self.room.folder)
        else:
            with suppress(OSError):
                self.room.change(address="")


async def open_live(
    live: LiveClass, port: int | None, is_for_room: bool, opens_browser: bool
) -> None:
    """Serve from a terminal, until the teacher ends the lesson or stops the program."""
    live.start(port)
    if is_for_room:
        live.open_to_room()
    if live.room.state.address:
        network.print_qr(live.pupils_address())
    print(_welcome(live), flush=True)
    opening = live.teachers_address() if opens_browser else None
    tasks = [asyncio.create_task(job) for job in (live.serve(), live.server.run(opening))]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        with suppress(asyncio.CancelledError):
            await tasks[0]


def _welcome(live: LiveClass) -> str:
    room, state = live.room, live.room.state
    lines = [f"{'A rehearsal of' if room.is_rehearsal else 'Live:'} {room.plan.title}"]
    if room.seats:
        began, pupils = state.began[:16].replace("T", " at "), counted(len(room.seats), "pupil")
        lines.append(f"Going on with the lesson of {began}, which has {pupils}.")
        lines.append("To start afresh, end it on the teacher's page first.")
    lines += [
        f"Pupils:    {live.pupils_address()}",
        f"Join code: {state.join_code}",
        f"Teacher:   {live.teachers_address()}",
    ]
    if state.address:
        lines.append(network.IF_KEPT_APART)
    else:
        lines.append("Only this computer can reach it. Add --lan to open it to the room.")
    return "\n".join([*lines, "Leave this window open. Press Ctrl+C to stop."])
