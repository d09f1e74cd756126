"""The teacher's list: where each pupil is, who is stuck, and whose work is in question."""

from datetime import datetime
from typing import NamedTuple

from snapflake.publish.live.door import Door
from snapflake.publish.live.plan import Stop
from snapflake.publish.live.room import Room
from snapflake.publish.live.seat import Seat
from snapflake.publish.live.work import is_aside
from snapflake.work.entries import MINUTE, now

STUCK_MINUTES = 3


class Row(NamedTuple):
    """A pupil who is not here today has no seat."""

    code: str
    seat: Seat | None
    at: Stop | None
    trouble: str  # why they seem stuck
    typed: str  # and what they last typed there


class Sitting(NamedTuple):
    """One that has some work in it."""

    id: str
    began: str
    answers: int


class Aside(NamedTuple):
    """A sitting that is nobody's: the code that it had, and the one that its device has now."""

    sitting: Sitting
    was: str
    likely: str


def names(room: Room) -> dict[str, str]:
    """By code. They are for the teacher's own page alone."""
    pupils = room.school_class.roll.pupils if room.school_class else ()
    return {pupil.code: pupil.name for pupil in pupils}


def rows(room: Room) -> list[Row]:
    seated, codes = room.seated(), sorted(room.pupils(), key=lambda code: (len(code), code))
    return [_row(room, code, seated.get(code)) for code in codes]


def _row(room: Room, code: str, seat: Seat | None) -> Row:
    pace = room.pace(code)
    stuck_at, trouble = pace.stuck_at() if seat else None, ""
    if stuck_at:
        where = "" if stuck_at == pace.at else f" at step {stuck_at.number}"
        trouble = f"{pace.standing[stuck_at.name].attempt.tries} wrong tries{where}"
    elif seat and seat.line and pace.at and now() - seat.active_at > STUCK_MINUTES * MINUTE:
        stuck_at, trouble = pace.at, f"nothing for {(now() - seat.active_at) // MINUTE} minutes"
    at = pace.standing.get(stuck_at.name) if stuck_at else None
    return Row(code, seat, pace.at, trouble, at.attempt.typed or at.attempt.draft if at else "")


def sittings_of(room: Room, code: str) -> list[Sitting]:
    """The oldest first."""
    room.binder.reread()
    return [_sitting(room, id) for id in room.binder.sittings() if room.binder.owner(id) == code]


def set_aside(door: Door) -> list[Aside]:
    room, found = door.room, []
    for id in room.binder.sittings():
        if is_aside(room.binder.owner(id)):
            was = [claim.code for claim in room.binder.claims_on(id) if not is_aside(claim.code)]
            last = door.last_seat(room.device_at(room.seats[id])) if id in room.seats else None
            likely = last.code if last and not is_aside(last.code) else ""
            found.append(Aside(_sitting(room, id), was[-1], likely))
    return found


def _sitting(room: Room, id: str) -> Sitting:
    time = room.binder.claims_on(id)[0].time
    began = datetime.fromtimestamp(time / 1_000).strftime("%a %H:%M:%S") if time else "earlier"
    return Sitting(id, began, room.record_of([id]).count_answers())
