"""The teacher's two pages: the projector, which the class sees, and their own view."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from time import monotonic, thread_time
from typing import TYPE_CHECKING, Any

from snapflake._support.checks import one_of, whole_number
from snapflake._support.templates import fill
from snapflake.classroom.tallies.pool import Pool
from snapflake.publish.live import results
from snapflake.publish.live.network import IF_KEPT_APART, qr_picture
from snapflake.publish.live.plan import Stop
from snapflake.publish.live.slides import event_at, slide
from snapflake.publish.live.state import Stage
from snapflake.widgets.core.actions import action
from snapflake.widgets.core.panel import Panel

if TYPE_CHECKING:
    from snapflake.publish.live.opening import LiveClass

TESTING_REST = 30  # times as long as the last test of the tallies took


class Screen(Panel):
    """Both can run the projector, since a laptop's own screen is often the one on the wall."""

    def __init__(self, live: LiveClass, label: str) -> None:
        self.live, self.room, self.stops = live, live.room, live.room.plan.stops
        super().__init__(label)

    def fill(self, template: str, **values: Any) -> str:
        return fill(
            f"publish/live/templates/{template}",
            live=self.live,
            room=self.room,
            state=self.room.state,
            stops=list(self.stops.values()),
            qr=qr_picture(self.live.pupils_address()),
            **values,
        )

    def stop(self, name: str) -> Stop:
        if name not in self.stops:
            raise ValueError(f"This lesson has no step {name[:40]!r}.")
        return self.stops[name]

    @action
    def on_project(self, name: str) -> None:
        """With no step, the projector shows how to join."""
        self.room.change(projected=self.stop(name).name if name else "")

    @action
    def on_reveal(self, name: str, stage: int) -> None:
        stages = {**self.room.state.stages, name: whole_number("stage", stage, 0, max(Stage))}
        self.room.direct(projected=self.stop(name).name, stages=stages)


class Projector(Screen):
    def __init__(self, live: LiveClass) -> None:
        super().__init__(live, "The projector")

    def render(self) -> str:
        stop = self.stops.get(self.room.state.projected)
        shown = slide(self.room, stop, self.room.state.stage(stop.name)) if stop else ""
        return self.fill("projector.html", stop=stop, slide=shown)

    @action
    def on_turn(self, by: int) -> None:
        names, now = ["", *self.stops], self.stops.get(self.room.state.projected)
        number = (now.number if now else 0) + by
        self.on_project(names[min(max(number, 0), len(self.stops))])


class TeachersView(Screen):
    """The step that is `chosen` here is seen with all its results, but only by the teacher."""

    def __init__(self, live: LiveClass) -> None:
        stops = live.room.plan.stops
        self.chosen = stops.get(live.room.state.projected) or next(iter(stops.values()))
        self._doubts: dict[str, str] = {}
        self._may_test_at = 0.0
        super().__init__(live, "The teacher's view")

    def render(self) -> str:
        stop, seats = self.chosen, self.room.present()
        places = {seat: seat.at() for seat in seats}
        troubles = {seat: seat.trouble(at) for seat, at in places.items() if at}
        works = [seat.work for seat in seats]
        pool = results.pool_at(stop, works) if stop.kind == "cards" else None
        return self.fill(
            "teacher.html",
            stop=stop,
            if_kept_apart=IF_KEPT_APART,
            slide=slide(self.room, stop, Stage.TRUTH),
            seats=sorted(seats, key=lambda seat: (len(seat.code), seat.code)),
            places=places,
            troubles={seat: why for seat, why in troubles.items() if why},
            here=Counter(at.name for at in places.values() if at),
            given=Counter(name for work in works for name in self.stops if work.has_given(name)),
            writing=self._writing(),
            pool=pool,
            doubts=self._doubts_about(pool) if pool else {},
            event=event_at(stop, self.room.state) if stop.kind == "cards" else "",
        )

    def _doubts_about(self, pool: Pool) -> dict[str, str]:
        """The room waits while tallies are tested, so a stream of new ones gets few tests."""
        if monotonic() >= self._may_test_at:
            began = thread_time()
            self._doubts = results.doubts_about(pool)
            self._may_test_at = monotonic() + TESTING_REST * (thread_time() - began)
        return self._doubts

    def _writing(self) -> dict[int, tuple[str, str]]:
        """By a checksum of the text, so that the teacher picks just what they have read."""
        if self.chosen.kind != "question":
            return {}
        written = results.writing(self.chosen, [seat.work for seat in self.room.present()])
        return {
            zlib.crc32(f"{code} {text}".encode(errors="replace")): (code, text)
            for code, text in written
        }

    @action
    def on_choose(self, name: str) -> None:
        self.chosen, self._may_test_at = self.stop(name), 0.0

    # The pace

    @action
    def on_hold(self, name: str) -> None:
        self.room.direct(held_at=self.stop(name).name)

    @action
    def on_bring(self, name: str) -> None:
        self.room.bring_to(self.stop(name))

    @action
    def on_free(self) -> None:
        self.room.direct(held_at="")

    # What the projector shows

    @action
    def on_chart(self, event: str) -> None:
        event = one_of("The count", event, self.chosen.about.events)
        self.room.change(events={**self.room.state.events, self.chosen.name: event})

    @action
    def on_leave_out(self, code: str) -> None:
        """Or put it back."""
        self.room.direct(left_out=self._toggled(self.room.state.left_out, code))

    @action
    def on_pick(self, checksum: int) -> None:
        """The text itself is kept, so its writer cannot change what is on the wall."""
        if checksum not in self._writing():
            raise ValueError("That answer has just been changed. Read it again.")
        _, text = self._writing()[checksum]
        picked = self._toggled(self.room.state.picked, text)
        self.room.change(projected=self.chosen.name, picked=picked)

    @action
    def on_unpick(self) -> None:
        self.room.change(picked={**self.room.state.picked, self.chosen.name: []})

    def _toggled(self, lists: Mapping[str, Sequence[str]], item: str) -> dict[str, Sequence[str]]:
        own = lists.get(self.chosen.name, ())
        changed = [each for each in own if each != item] if item in own else [*own, item]
        return {**lists, self.chosen.name: changed}

    # The door

    @action
    def on_open_to(self, address: str) -> None:
        """With no address, the likeliest."""
        self.live.open_to_room(address)

    @action
    def on_lock(self, is_locked: bool) -> None:
        self.room.change(is_locked=is_locked)

    @action
    def on_allow(self, number: int) -> None:
        self.live.door.answer(number, is_allowed=True)

    @action
    def on_refuse(self, number: int) -> None:
        self.live.door.answer(number, is_allowed=False)

    @action
    def on_remove(self, code: str) -> None:
        code = one_of("The code", code, list(self.room.seats))
        self.ask(
            f"Remove {code}’s device? Their work is kept, but leaves the projector. "
            "Lock the room too, or they can come back as a guest.",
            {"Remove it": lambda: self.room.give(code, ""), "Cancel": None},
        )

    @action
    def on_end(self) -> None:
        school_class = None if self.room.is_rehearsal else self.room.school_class
        kept = (
            f"The pupils’ answers go into {school_class.roll.name}’s record on the desk. "
            "Guesses, tallies and guests’ work are deleted."
            if school_class
            else "It belongs to no class on the desk, so all its work is deleted."
        )
        self.ask(f"End the lesson? {kept}", {"End the lesson": self.live.end, "Go on": None})
