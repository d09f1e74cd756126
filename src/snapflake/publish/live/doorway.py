"""The panel at which a pupil joins, sees which code their phone has, and leaves."""

from snapflake._support.templates import fill
from snapflake._support.wording import counted
from snapflake.publish.live.door import Door
from snapflake.publish.live.seat import Seat
from snapflake.publish.live.state import Status
from snapflake.publish.live.work import is_aside
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.core.panel import Panel


class Doorway(Panel):
    """`join` is the join code, if the phone has scanned it. `address` is the phone's own."""

    def __init__(self, door: Door, device: str, address: str, join: str) -> None:
        self.door, self.room = door, door.room
        self.device, self.address, self.join = device, address, join
        super().__init__("Who is here")

    def render(self) -> str:
        seat = self.door.last_seat(self.device)
        is_set_aside = seat and is_aside(seat.code)
        return fill(
            "publish/live/templates/doorway.html",
            room=self.room,
            code=seat.code if seat else "",
            step=self.room.pace(seat.code).at if seat else None,
            status=self.door.status(self.device),
            set_aside=self._answers(seat) if seat and is_set_aside else 0,
            request=self.door.waiting.get(self.device),
            is_early=self.device in self.door.early,
            is_known=self.door.is_known(self.device),
            join=self.join,
        )

    def _answers(self, seat: Seat) -> int:
        return self.room.record_of([seat.sitting], self.room.new_binder()).count_answers()

    def _seat(self, *statuses: Status) -> Seat:
        seat = self.door.last_seat(self.device)
        if not seat or self.room.status(seat) not in statuses:
            raise ValueError("That has just changed. Look, and try again.")
        return seat

    @action
    def on_join(self, fields: Fields) -> None:
        code = None if "guest" in fields else fields.get("code", "")
        self.door.knock(self.device, self.address, fields.get("join", ""), code)

    @action
    def on_carry_on(self) -> None:
        code = self._seat(Status.RESTING, Status.SEATED).code
        self.door.knock(self.device, self.address, "", code)

    @action
    def on_give_up(self) -> None:
        self.door.give_up(self.device)

    @action
    def on_leave(self) -> None:
        self.room.unseat([self._seat(Status.RESTING, Status.SEATED)], Status.LEFT)

    @action
    def on_not_me(self) -> None:
        """Only this sitting moves. Giving the same code again undoes it."""
        seat = self._seat(Status.SEATED)

        def disown() -> None:
            self.room.set_aside(self._seat(Status.SEATED).sitting, Status.DISOWNED)

        if answers := self._answers(seat):
            self.ask(
                f"This phone has given {counted(answers, 'answer')} as {seat.code}. "
                "Move that work to your own code?",
                {"Yes, I will type my code": disown, f"No, I am {seat.code}": None},
            )
        else:
            disown()

    @action
    def on_download(self) -> None:
        seat = self._seat(Status.SEATED)
        if not self.room.standings[seat.code]:
            raise ValueError("There is nothing to download yet. Answer a question first.")
        self.room.start(seat.send_copy("download"))
