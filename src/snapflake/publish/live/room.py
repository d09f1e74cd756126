"""A lesson, the pupils in it, and what the teacher has decided. It all lies in one folder."""

import asyncio
import re
import zlib
from collections.abc import Callable, Coroutine
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from snapflake._support.storage import write_atomically
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.live import add_live_results
from snapflake.publish.live.earlier import take_in_earlier_work
from snapflake.publish.live.host import PupilHost
from snapflake.publish.live.plan import LivePlan, Stop
from snapflake.publish.live.results import first_answers
from snapflake.publish.live.seat import Seat
from snapflake.publish.live.state import ROOM, ROOM_FILE, State
from snapflake.publish.live.work import ClassBinder

SEEDS_APART = 1_000  # "Start again" adds one to a seed


class Room:
    """It goes on from whatever the folder holds. A rehearsal's pupils are labelled as simulated."""

    def __init__(
        self,
        plan: LivePlan,
        folder: Path,
        school_class: SchoolClass | None = None,
        is_rehearsal: bool = False,
    ) -> None:
        self.plan, self.folder, self.school_class = plan, folder, school_class
        self.is_rehearsal = is_rehearsal
        self.seats: dict[str, Seat] = {}
        self.watchers: set[Callable[[], object]] = set()  # each redraws one of the teacher's pages
        self.is_ended = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._recorded: object = {}
        file = folder / ROOM_FILE
        self.state = ROOM.loads(file.read_bytes(), str(file)) if file.exists() else State.new()
        take_in_earlier_work(ClassBinder(folder))
        for code in self.state.devices:
            self._add_seat(code)

    def change(self, **changes: Any) -> None:
        """Change the state, on the disk first."""
        state = replace(self.state, **changes)
        write_atomically(self.folder / ROOM_FILE, ROOM.text(state))
        self.state = state

    def start(self, job: Coroutine[Any, Any, None]) -> None:
        """Do something without waiting for it."""
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def redraw(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    # Pupils

    def present(self) -> list[Seat]:
        """All but those whom the teacher has removed, connected just now or not."""
        return [self.seats[code] for code, device in self.state.devices.items() if device]

    def give(self, code: str, device: str) -> Seat:
        """From now on this code is that device's, and no other's."""
        self.change(devices={**self.state.devices, code: device})
        if code in self.seats:
            self.seats[code].send_away("This device is no longer in the class. Reload to join.")
        else:
            self._add_seat(code)
        return self.seats[code]

    def _add_seat(self, code: str) -> None:
        first_seed = zlib.crc32(self.state.began.encode()) % 100_000
        seed = first_seed + SEEDS_APART * len(self.seats)
        host = PupilHost(self.plan, self.folder, code, seed, lambda: self.state)
        pupil = self.school_class.roll.by_code.get(code) if self.school_class else None
        self.seats[code] = Seat(host, pupil.name if pupil else "")

    # The pace

    def direct(self, go_to: str = "", **changes: Any) -> None:
        """Change something that the pupils' pages show."""
        self.change(**changes)
        for seat in self.present():
            self.start(seat.follow(go_to))

    def bring_to(self, stop: Stop) -> None:
        """Open the lesson as far as this step, and scroll to it. An earlier hold moves with it."""

        def no_earlier(name: str) -> str:
            known = self.plan.stops.get(name)
            return name if known and known.number > stop.number else stop.name

        held_at = no_earlier(self.state.held_at) if self.state.held_at else ""
        self.direct(stop.name, held_at=held_at, brought_to=no_earlier(self.state.brought_to))

    # Afterwards

    def record(self) -> None:
        """Put the answers in the class's record on the desk, if there are any new ones."""
        if not self.school_class or self.is_rehearsal:
            return
        enrolled = self.school_class.roll.by_code
        seats = [seat for seat in list(self.seats.values()) if seat.code in enrolled]
        answers = {seat.code: first_answers(self.plan, seat.work) for seat in seats}
        if any(answers.values()) and answers != self._recorded:
            began, title = self.state.began, f"Live: {self.plan.title}"
            session = f"{self.plan.name[:2]}-{re.sub(r'[^0-9]', '', began)}"
            day = datetime.fromisoformat(began).date()
            add_live_results(self.school_class, session, title, answers, day)
            self._recorded = answers

    async def empty(self, why: str) -> None:
        """Send every page away."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*(seat.leave(why) for seat in self.seats.values()))
