"""Stops a learner's endless loop. The browser's Python has no threads, signals or stop button.

So Python is asked to call us at each line that it runs, as it would call a debugger.
"""

import dis
import sys
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any


class TooSlow(BaseException):
    """Not an Exception, so that the learner's `except Exception` does not swallow it."""


class _Watch:
    def __init__(self, seconds: float) -> None:
        self.deadline, self.is_on = time.monotonic() + seconds, True

    def on_call(self, frame: FrameType, *_: object) -> Any:
        if frame.f_globals.get("__name__") in (__name__, "contextlib", "weakref"):
            return None  # our own tidying up is never too late
        if frame.f_globals.get("__name__") == "random":
            return None  # it always comes back, and watching it would slow a simulation
        frame.f_trace = self.on_line
        frame.f_trace_opcodes = _loops_on_the_spot(frame.f_code)
        return self.on_line

    def on_line(self, frame: FrameType, *_: object) -> Any:
        if self.is_on and time.monotonic() > self.deadline:
            raise self._alarm(frame)
        return self.on_line

    def _alarm(self, frame: FrameType) -> TooSlow:
        """Python stops calling us once we raise. If a bare `except` drops this, start again."""
        alarm = TooSlow()
        weakref.finalize(alarm, self._start_again, frame)
        return alarm

    def _start_again(self, frame: FrameType) -> None:
        if self.is_on:
            frame.f_trace = self.on_line
            sys.settrace(self.on_call)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise TooSlow in any Python function that is called inside, once the time is up."""
    watch, earlier = _Watch(seconds), sys.gettrace()
    sys.settrace(watch.on_call)
    try:
        yield
    finally:
        watch.is_on = False
        sys.settrace(earlier)


@lru_cache(maxsize=1_000)
def _loops_on_the_spot(code: CodeType) -> bool:
    """`while True: pass` never gets to another line, so there we must watch every instruction."""
    jumps = (each for each in dis.get_instructions(code) if each.opcode in dis.hasjrel)
    return any(0 <= jump.offset - jump.argval <= 2 for jump in jumps)
