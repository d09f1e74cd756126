"""Every address of a live class. None of them leads to a file."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from snapflake._support.templates import fill
from snapflake.publish.lesson import page
from snapflake.publish.live.door import Refusal
from snapflake.publish.live.screens import Projector, TeachersView
from snapflake.publish.live.seat import SENT_AWAY, Seat
from snapflake.publish.serving.pages import CLIENT, Page, TeachersPage, Text, socket_script
from snapflake.publish.serving.sockets import NOT_UNDERSTOOD, RelaySocket
from snapflake.widgets.core import assets
from snapflake.widgets.core.relay import RelayHost

if TYPE_CHECKING:
    from snapflake.publish.live.opening import LiveClass

OWN = "../publish/live/assets"
TASK_STYLE = "../exercises/templates/task.css"
SCREENS = {"teacher": TeachersView, "projector": Projector}
COOKIE_DAYS = 30


class LivePage(Page):
    @property
    def live(self) -> LiveClass:
        live: LiveClass = self.settings["live"]
        return live

    @property
    def cookie_name(self) -> str:
        return f"snapflake-pupil-{self.live.server.port}"  # ports share their cookies

    @property
    def secret(self) -> str:
        return self.get_cookie(self.cookie_name) or ""

    def show(self, template: str, **values: object) -> None:
        self.finish(fill(f"publish/live/templates/{template}", room=self.live.room, **values))


class Front(LivePage):
    """The lesson for a device that has joined, and for any other the way in."""

    def get(self) -> None:
        if seat := self.live.door.seat_of(self.secret):
            self.show("pupil.html", code=seat.code)
        elif request := self.live.door.request_of(self.secret):
            self.show("waiting.html", request=request)
        else:
            self.show("join.html", join=self.get_query_argument("join", ""), code="", problem="")

    def post(self) -> None:
        join, code = self.get_body_argument("join", ""), self.get_body_argument("code", "")
        self.live.door.give_up(self.secret)
        if "again" in self.request.body_arguments or self.live.door.seat_of(self.secret):
            return self.redirect("/", status=303)
        own_code = None if "guest" in self.request.body_arguments else code
        try:
            secret = self.live.door.knock(self.request.remote_ip or "", join, own_code)
        except Refusal as refusal:
            self.set_status(refusal.status)
            return self.show("join.html", join=join, code=code, problem=str(refusal))
        self.set_cookie(
            self.cookie_name, secret, expires_days=COOKIE_DAYS, httponly=True, samesite="Lax"
        )
        return self.redirect("/", status=303)


class PupilsSocket(LivePage, RelaySocket):
    """Tornado reads no further message until the last is answered, so a flood only waits."""

    seat: Seat | None = None

    async def open(self, *_: str, **__: str) -> None:  # type: ignore[override]
        self.set_nodelay(True)
        self.seat = self.live.door.seat_of(self.secret)
        if not self.seat or self.live.room.is_ended:
            self.close(SENT_AWAY, "This device is not in the class. Reload to join.")
            return
        sections = self.get_query_argument("sections", "")[:4]
        await self.seat.connect(self, int(sections) if sections.isdecimal() else 0)

    async def on_message(self, message: str | bytes) -> None:  # type: ignore[override]
        if not self.seat or self.seat.line is not self:
            return
        try:
            await self.seat.take(json.loads(message))
        except (ValueError, RecursionError):
            self.close(NOT_UNDERSTOOD, "That message is not for this page.")
            self.on_close()
        await self.drained()

    def on_close(self) -> None:
        if self.seat and self.seat.line is self:
            self.seat.line = None


class ScreenPage(LivePage, TeachersPage):
    def get(self, screen: str) -> None:
        self.show("screen.html", screen=screen)


class ScreenSocket(LivePage, TeachersPage, RelaySocket):
    def join(self) -> RelayHost:
        host = RelayHost(self.live.room.folder, self.send)
        with host.hosting():
            host.mount("screen", SCREENS[self.path_args[0]](self.live))
        self.live.room.watchers.add(self.look)
        return host

    def take(self, message: object) -> None:
        super().take(message)
        self.live.room.redraw()

    def look(self) -> None:
        if self.live.room.is_ended:
            self.close(SENT_AWAY, "The lesson has ended. You can close this page.")
        else:
            self.relay.mounted["screen"].receive({"look": True})

    def on_close(self) -> None:
        self.live.room.watchers.discard(self.look)


def routes() -> list[Any]:
    """For a `Server` whose settings have the `live` class."""
    texts = {
        "pupil.js": page.script((CLIENT, f"{OWN}/pupil.js")),
        "pupil.css": page.style_sheet((f"{OWN}/pupil.css",)),
        "screen.js": socket_script((f"{OWN}/screen.js",)),
        "screen.css": assets.style_sheet(
            (TASK_STYLE, *(f"{OWN}/{name}.css" for name in ("slide", *SCREENS)))
        ),
    }
    kinds = {"js": "text/javascript", "css": "text/css"}
    return [
        ("/", Front),
        ("/socket", PupilsSocket),
        ("/(teacher|projector)", ScreenPage),
        ("/(teacher|projector)/socket", ScreenSocket),
        *(
            (f"/{name}", Text, {"kind": kinds[name.split(".")[1]], "text": text})
            for name, text in texts.items()
        ),
    ]
