"""Opens a live class, looks after it, and closes it."""

import asyncio
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, thread_time

from snapflake._support.wording import counted
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.files import remove_folder
from snapflake.classroom.classes.live import UNDER_WAY, lesson_lock
from snapflake.publish.live import network, rehearsal
from snapflake.publish.live.door import Door
from snapflake.publish.live.plan import LivePlan
from snapflake.publish.live.reach import Reach
from snapflake.publish.live.recording import Recorder
from snapflake.publish.live.room import Room
from snapflake.publish.live.routes import routes
from snapflake.publish.live.screens import Console
from snapflake.publish.live.visit import Visit
from snapflake.publish.serving.server import Server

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
        if is_rehearsal:
            school_class, desk = None, Path(self._held.enter_context(TemporaryDirectory()))
        home = school_class.folder if school_class else desk
        folder = home / UNDER_WAY / plan.name
        folder.mkdir(parents=True, exist_ok=True)
        try:
            self._held.enter_context(lesson_lock(folder))
        except TimeoutError:
            raise ValueError(f"“{plan.title}” is already live, in another window.") from None
        self.room = Room(plan, folder, school_class, is_rehearsal)
        self.visits: dict[str, Visit] = {}
        self.server = Server(
            routes(), self.room.state.token, visits=self.visits, compress_response=True
        )
        self.door, self.reach = Door(self.room), Reach(self.room, self.server)
        self.console = Console(self.room, self.door, self.reach, Recorder(self.room))
        self.server.application.settings["console"] = self.console

    def start(self, port: int | None = None) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        network.allow_many_connections()
        self.reach.listen(port)
        for number in range(rehearsal.PUPILS if self.room.is_rehearsal else 0):
            self.room.start(rehearsal.rehearse(self.room, number + 1))

    def teachers_address(self) -> str:
        return self.server.teachers_address("/teacher")

    async def serve(self) -> None:
        """Keep the teacher's pages and the class's record up to date, until closed or cancelled."""
        recorded_at = float("-inf")
        with self._held:
            try:
                while not self.room.closing:
                    began = thread_time()
                    self.room.redraw()
                    rest = max(REDRAW_SECONDS, REDRAW_REST * (thread_time() - began))
                    if monotonic() > recorded_at + RECORD_SECONDS:
                        await self._tidy()
                        recorded_at = monotonic()
                    await asyncio.sleep(min(rest, LONGEST_REST))
            finally:
                await self._close()

    async def _tidy(self) -> None:
        with suppress(OSError):  # a full disk is told by the next answer
            self.room.rest()
            self.room.change()  # which notes that it is still running
        await asyncio.to_thread(self.console.recorder.prepare())

    async def _close(self) -> None:
        """After a mere break the phones are told nothing, so they go on looking for the room."""
        room = self.room
        self.server.stop()
        room.redraw()
        await asyncio.gather(*(visit.bid_farewell() for visit in list(self.visits.values())))
        for seat in room.seats.values():
            seat.line = None
        await asyncio.gather(*(seat.settle() for seat in room.seats.values()))
        for task in room.tasks:
            task.cancel()
        is_recorded = self.console.recorder.record()
        if room.closing == "ended" and is_recorded:
            remove_folder(room.folder)
            return
        with suppress(OSError):
            room.change(address="")
            if room.closing:
                room.pack_up()


async def open_live(
    live: LiveClass, port: int | None, is_for_room: bool, opens_browser: bool
) -> None:
    """Serve from a terminal, until the teacher ends the lesson or stops the program."""
    live.start(port)
    if is_for_room:
        live.reach.open_to_room()
    if live.room.state.address:
        network.print_qr(live.reach.pupils_address())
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
    if room.standings:
        began, pupils = state.began[:16].replace("T", " at "), counted(len(room.pupils()), "pupil")
        lines.append(f"Going on with the lesson of {began}, which has {pupils}.")
    if live.door.is_in_doubt:
        lines.append("Say on the teacher's page whether this is the same group.")
    lines += [
        f"Pupils:    {live.reach.pupils_address()}",
        f"Join code: {state.join_code}",
        f"Teacher:   {live.teachers_address()}",
    ]
    if state.address:
        lines.append(network.IF_KEPT_APART)
    else:
        lines.append("Only this computer can reach it. Add --lan to open it to the room.")
    return "\n".join([*lines, "Leave this window open. Press Ctrl+C to stop."])
