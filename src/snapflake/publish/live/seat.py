"""One pupil's place in the room. Their messages are answered in turn, and at a fair pace."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import monotonic, thread_time
from typing import Protocol

from snapflake.publish.live.host import PupilHost
from snapflake.publish.live.plan import Stop
from snapflake.widgets.core.relay import Message

MESSAGES_A_SECOND = 20
BURST_SECONDS = 2  # so much of that allowance can be saved up
REST = 6  # seconds of the allowance that a second of the processor costs
STUCK_TRIES, STUCK_SECONDS = 2, 180
GOING_AWAY, SENT_AWAY = 1001, 4000  # a websocket's closing codes: see socket.js

# Games and simulations have threads of their own, so an answer never queues behind one.
_answering, _playing = ThreadPoolExecutor(4), ThreadPoolExecutor(4)


class Line(Protocol):
    """The way to a pupil's page."""

    def send(self, message: Message) -> None: ...
    def close(self, code: int | None = None, reason: str | None = None) -> None: ...


class Seat:
    """Nothing is sent to the page until what it shows is on the disk."""

    def __init__(self, host: PupilHost, name: str = "") -> None:
        self.host, self.work, self.code, self.name = host, host.own, host.own.code, name
        self.line: Line | None = None
        self.unsaved = ""  # why the last save failed
        self.active_at = monotonic()
        self._turn = asyncio.Lock()
        self._allowed_at = 0.0

    async def connect(self, line: Line, sections: int = 0) -> None:
        """Serve this page from now on. It already has so many of the lesson's sections."""
        self.send_away("The lesson is now open in another tab. Reload to use this one.")
        self.line = line
        async with self._turn:
            if self.line is line:  # or else a later page has taken over meanwhile
                await self._wait_for_allowance()
                await self._run(partial(self.host.greet, sections), _answering)

    async def take(self, message: object) -> None:
        """Answer a message from the page, which then hears that it is {"done": true}."""
        line = self.line
        async with self._turn:
            await self._wait_for_allowance()
            threads = _answering if self._is_an_answer(message) else _playing
            await self._run(partial(self.host.receive, message), threads)
            self.active_at = monotonic()
            if line:
                line.send({"done": True})

    async def follow(self, go_to: str = "") -> None:
        """Pass on what the teacher has changed. The page scrolls to the step `go_to`."""
        async with self._turn:
            if self.line:
                await self._run(self.host.follow, _answering)
            if self.line and go_to:
                self.active_at = monotonic()
                self.line.send({"go": go_to})

    async def leave(self, why: str) -> None:
        """Let any save finish. A page that is told why does not try to come back."""
        self.send_away(why)
        async with self._turn:
            pass

    def send_away(self, why: str) -> None:
        if self.line:
            self.line.close(SENT_AWAY if why else GOING_AWAY, why)
        self.line = None

    async def _wait_for_allowance(self) -> None:
        now = monotonic()
        self._allowed_at = max(self._allowed_at, now - BURST_SECONDS) + 1 / MESSAGES_A_SECOND
        if self._allowed_at > now:
            await asyncio.sleep(self._allowed_at - now)

    async def _run(self, job: Callable[[], None], threads: ThreadPoolExecutor) -> None:
        line, was_unsaved = self.line, self.unsaved
        seconds = await asyncio.get_running_loop().run_in_executor(threads, self._work_on, job)
        self._allowed_at += REST * seconds
        if self.unsaved or was_unsaved:
            self.host.outbox.append({"unsaved": self.unsaved})
        while self.host.outbox:
            message = self.host.outbox.pop(0)
            if line:
                line.send(message)

    def _work_on(self, job: Callable[[], None]) -> float:
        """Do it and save. Gives the processor's time that it took."""
        began = thread_time()
        job()
        try:
            self.work.save()
        except OSError as error:
            self.unsaved = error.strerror or str(error)
        else:
            self.unsaved = ""
        return thread_time() - began

    def _is_an_answer(self, message: object) -> bool:
        match message:
            case {"panel": str(name)} if name in self.host.plan.stops:
                return self.host.plan.stops[name].kind != "simulation"
        return False

    # For the teacher's view

    def at(self) -> Stop | None:
        """The step that they are working on. One who is held, or has finished, has none."""
        host, plan, brought_to = self.host, self.host.plan, self.host.state().brought_to
        passed, due = host.passed(), host.due()
        newest = [
            stop
            for stop in plan.stops.values()
            if stop.section < due and plan.stretches[stop.section].needs == passed
        ]
        to_do = {stop.name: stop for stop in newest if not host.is_done(stop)}
        likeliest_first = (host.last_used, brought_to, *plan.gates[passed : passed + 1], *to_do)
        return next((to_do[name] for name in likeliest_first if name in to_do), None)

    def trouble(self, stop: Stop) -> str:
        """Why they seem stuck at this step, or ""."""
        attempt, idle = self.work.attempt(stop.name), monotonic() - self.active_at
        if attempt and attempt.tries >= STUCK_TRIES:
            return f"{attempt.tries} wrong tries"
        if self.line and idle > STUCK_SECONDS:
            return f"nothing for {int(idle // 60)} minutes"
        return ""
