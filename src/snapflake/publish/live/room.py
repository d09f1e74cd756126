"""A lesson, the sittings in it, and what the teacher has decided. It all lies in one folder."""

import asyncio
import zlib
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.publish.live.earlier import take_in_earlier_work
from snapflake.publish.live.host import PupilHost
from snapflake.publish.live.pace import Pace
from snapflake.publish.live.plan import LivePlan, Stop
from snapflake.publish.live.seat import Seat
from snapflake.publish.live.standing import AtStep, Standing, standing_in
from snapflake.publish.live.state import Call, Seating, Stage, State, Status
from snapflake.publish.live.work import ASIDE, ClassBinder, LiveWork, is_aside
from snapflake.work.device import BREAK
from snapflake.work.entries import new_id, now
from snapflake.work.record import Record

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
        self.watchers: set[Callable[[], object]] = set()  # each redraws one of the teacher's pages
        self.on_unseated: Callable[[str], object] = lambda device: None
        self.closing: Literal["", "stopped", "ended"] = ""
        self.tasks: set[asyncio.Task[None]] = set()
        self.state = State.read(folder)
        self.load()
        if now() - self.state.ran_at > BREAK:
            self.state = replace(self.state, is_locked=False)

    def load(self) -> None:
        """Read the pupils' work."""
        self.binder = self.new_binder()
        take_in_earlier_work(self.binder)
        self.damage = dict(self.binder.unread)  # why, by the name of each file that cannot be read
        self.standings: dict[str, Standing] = {}  # of each code that has a sitting
        self.seats = {
            sitting: Seat(self, sitting, code, self.state.ran_at)
            for sitting in self.state.sittings
            if (code := self.binder.owner(sitting))
        }
        self._reread([*self.state.pupils, *self.binder.codes()])

    def change(self, **changes: Any) -> None:
        """Change the state, on the disk first."""
        state = replace(self.state, ran_at=now(), **changes)
        state.write(self.folder)
        self.state = state

    def start(self, job: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        """Do something without waiting for it."""
        task = asyncio.create_task(job)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    def redraw(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    # Who is here

    def status(self, seat: Seat) -> Status:
        status = self.state.sittings[seat.sitting].status
        is_half_done = status in (Status.SEATED, Status.RESTING) and is_aside(seat.code)
        return Status.DISPLACED if is_half_done else status

    def device_at(self, seat: Seat) -> str:
        return self.state.sittings[seat.sitting].device

    def seats_of(self, device: str) -> list[Seat]:
        """The oldest first."""
        return [seat for seat in self.seats.values() if self.device_at(seat) == device]

    def seated(self) -> dict[str, Seat]:
        """The sittings that are going on, connected just now or not, by their codes."""
        return {s.code: s for s in self.seats.values() if self.status(s) == Status.SEATED}

    def pupils(self) -> list[str]:
        """All whose work is pooled, whether they are here today or not."""
        return [c for c in self.standings if c not in self.state.removed and not is_aside(c)]

    def at(self, step: str) -> dict[str, AtStep]:
        """How those who have begun this step stand there."""
        standings = ((code, self.standings[code]) for code in self.pupils())
        return {code: standing[step] for code, standing in standings if step in standing}

    def pace(self, code: str) -> Pace:
        joined = self.state.pupils.get(code, Call())
        return Pace(self.plan, self.state, self.standings.get(code, {}), joined)

    # Sittings

    def seat(self, code: str, device: str, sitting: str = "") -> Seat:
        """Begin a sitting, or go on with one under this code. Nobody else may be seated there."""
        sitting, pupils = sitting or new_id(), dict(self.state.pupils)
        pupils.setdefault(code, self._class_step())
        self.give(sitting, code)
        self.change(
            sittings={**self.state.sittings, sitting: Seating(device, Status.SEATED)},
            pupils=pupils,
            removed=[other for other in self.state.removed if other != code],
        )
        seat = self.seats.setdefault(sitting, Seat(self, sitting, code, now()))
        seat.active_at = now()
        return seat

    def unseat(self, seats: Iterable[Seat], status: Status) -> None:
        """End these sittings. Their pages show nothing more of them."""
        ended = {seat.sitting: Seating(self.device_at(seat), status) for seat in seats}
        if ended:
            self.change(sittings={**self.state.sittings, **ended})
        for sitting, seating in ended.items():
            self.seats[sitting].line = None
            self.on_unseated(seating.device)

    def give(self, sitting: str, code: str) -> None:
        """From now on the sitting's entries are this code's. A tally that is left out stays so."""
        binder = self.new_binder()
        giver = binder.owner(sitting)
        tallied = {e.id for e in self.record_of([sitting], binder).entries() if e.kind == "tally"}
        binder.give([sitting], code)
        binder.save()
        self.binder = binder
        if sitting in self.seats:
            self.seats[sitting].code = code
        self._reread([giver, code])
        if tallied:
            left_out = {
                step: [code if each == giver and step in tallied else each for each in codes]
                for step, codes in self.state.left_out.items()
            }
            self.change(left_out=left_out)

    def set_aside(self, sitting: str, status: Status = Status.DISPLACED) -> None:
        """It is nobody's, until it is given to its true owner."""
        self.give(sitting, f"{ASIDE}-{sitting.upper()}")
        if seat := self.seats.get(sitting):
            self.unseat([seat], status)

    def remove(self, code: str) -> None:
        """The pupil's work leaves the projector, and they need the teacher's yes to come back."""
        self.change(removed=[*self.state.removed, code])
        own = [seat for seat in self.seats.values() if seat.code == code]
        seated = [seat for seat in own if self.status(seat) == Status.SEATED]
        self.unseat(seated or own[-1:], Status.REMOVED)

    def rest(self, after: int = BREAK) -> None:
        """End each sitting in which nothing has been done for so many milliseconds."""
        idle = [seat for seat in self.seated().values() if now() - seat.active_at >= after]
        self.unseat(idle, Status.RESTING)

    def pack_up(self) -> None:
        """Stop for today. Next time the door is open, and each code is free for its pupil."""
        self.rest(after=0)
        self.project("", is_locked=False)

    def record_of(self, sittings: list[str], binder: ClassBinder | None = None) -> Record:
        return Record("", (binder or self.binder).leaves(sittings))

    def _reread(self, codes: Iterable[str]) -> None:
        """These pupils' records have been changed, and not by their own seats."""
        for code in dict.fromkeys(codes):
            sittings = self.binder.sittings_of(code)
            if sittings:
                self.standings[code] = standing_in(self.record_of(sittings), self.plan)
            else:
                self.standings.pop(code, None)
            for seat in filter(None, map(self.seats.get, sittings)):
                seat.has_news = True
                if seat.line:
                    self.start(seat.follow())
        self.damage |= self.binder.unread

    # For the seats

    def new_binder(self) -> ClassBinder:
        return ClassBinder(self.folder)

    def new_host(self, sitting: str, binder: ClassBinder) -> PupilHost:
        code, codes = binder.owner(sitting), list(self.state.pupils)
        first_seed = zlib.crc32(self.state.began.encode()) % 100_000
        seed = first_seed + SEEDS_APART * (codes.index(code) if code in codes else len(codes))
        return PupilHost(self.plan, LiveWork(code, binder, sitting), seed, lambda: self.state)

    def note_work(self, seat: Seat, standing: Standing) -> None:
        """A seat's own view of its pupil is taken, unless others have changed their record too."""
        if seat is not self.seats.get(seat.sitting):
            return
        if self.status(seat) == Status.SEATED and not seat.has_news:
            self.standings[seat.code] = standing
        else:
            self.binder = self.new_binder()
            self._reread([seat.code])

    # The pace

    def direct(self, **changes: Any) -> None:
        """Change something that the pupils' pages show. One who had to wait was not idle."""
        seated = self.seated()
        waiting = [seat for code, seat in seated.items() if not self.pace(code).at]
        self.change(**changes)
        for seat in waiting:
            if self.pace(seat.code).at:
                seat.active_at = now()
        for seat in seated.values():
            self.start(seat.follow())

    def bring_to(self, stop: Stop) -> None:
        """Open the lesson as far as this step, and scroll to it. An earlier hold moves with it."""

        def no_earlier(name: str) -> str:
            known = self.plan.stops.get(name)
            return name if known and known.number > stop.number else stop.name

        self.direct(
            held_at=no_earlier(self.state.held_at) if self.state.held_at else "",
            brought_to=no_earlier(self.state.brought_to),
            called=Call(now(), stop.name),
        )
        for seat in self.seated().values():
            seat.is_called = True

    def project(self, step: str, **changes: Any) -> None:
        """With no step, the projector shows how to join."""
        last = self.state.projected or self.state.last_projected
        self.change(projected=step, last_projected=last, **changes)

    def reveal(self, stop: Stop, stage: Stage) -> None:
        """Once the class has seen the truth, putting it away again does not make them forget it."""
        revealed = dict(self.state.revealed)
        if stage == Stage.TRUTH:
            revealed.setdefault(stop.name, now())
        elif not self.standings:
            revealed.pop(stop.name, None)
        stages = {**self.state.stages, stop.name: stage}
        self.direct(projected=stop.name, stages=stages, revealed=revealed)

    def _class_step(self) -> Call:
        """Where the teacher has the class: at the projector's step or the hold, if most are too."""
        reached = [self.pace(code).reached for code in self.seated()]
        for stop in map(self.plan.stops.get, (self.state.projected, self.state.held_at)):
            if stop and sum(stop.section < sections for sections in reached) > len(reached) / 2:
                return Call(now(), stop.name)
        return Call()
