"""Every address of a live class. None of them leads to a file."""

import asyncio
from typing import Any

from nacl.public import PrivateKey

from snapflake._support.templates import fill
from snapflake.publish.lesson import page
from snapflake.publish.live.screens import Console, Projector, TeachersView
from snapflake.publish.live.seal import Seal
from snapflake.publish.live.visit import Visit
from snapflake.publish.serving.pages import Page, TeachersPage, Text, script_routes
from snapflake.publish.serving.sockets import (
    GOING_AWAY,
    NOT_UNDERSTOOD,
    SENT_AWAY,
    RelaySocket,
    Socket,
)
from snapflake.widgets.core import assets
from snapflake.widgets.core.relay import Message, RelayHost

OWN = "../publish/live/assets"
TASK_STYLE = "../exercises/templates/task.css"
SCREENS = {"teacher": TeachersView, "projector": Projector}
FAREWELLS = {
    "stopped": "The lesson is stopped for today. Start it again to go on.",
    "ended": "The lesson has ended. You can close this page.",
}


class LivePage(Page):
    @property
    def console(self) -> Console:
        console: Console = self.settings["console"]
        return console

    def show(self, template: str, **values: object) -> None:
        title = self.console.room.plan.title
        self.finish(fill(f"publish/live/templates/{template}", title=title, **values))


class Front(LivePage):
    """The same for every phone. All that is a pupil's own comes over the socket."""

    def get(self) -> None:
        self.show("pupil.html")


class PupilsSocket(LivePage, Socket):
    """Tornado reads no further message until the last is answered, so a flood only waits.

    What is sent at one moment goes under one seal, so its parts' lengths do not show.
    """

    seal: Seal | None = None

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self._key = PrivateKey.generate()
        self._gathered: list[Message] = []
        door, address = self.console.door, self.request.remote_ip or ""
        self.visit = Visit(door, self.settings["visits"], self, address)
        self.post(bytes(self._key.public_key))

    async def on_message(self, message: str | bytes) -> None:
        try:
            if not isinstance(message, bytes):
                raise ValueError("A message must be sealed.")
            if self.seal:
                await self.visit.take(self.seal.open(message))
            else:
                self.seal = Seal(self._key, message)
        except (ValueError, RecursionError):
            self.close(NOT_UNDERSTOOD)
            self.visit.end()
        self._send_gathered()
        await self.drained()

    def send(self, message: Message) -> None:
        if not self._gathered:
            asyncio.get_running_loop().call_soon(self._send_gathered)
        self._gathered.append(message)

    def hang_up(self, is_for_good: bool) -> None:
        self._send_gathered()
        self.close(SENT_AWAY if is_for_good else GOING_AWAY)

    def on_close(self) -> None:
        self.visit.end()

    def _send_gathered(self) -> None:
        messages, self._gathered = self._gathered, []
        if messages and self.seal:
            self.post(self.seal.close(messages))


class ScreenPage(LivePage, TeachersPage):
    def get(self, screen: str) -> None:
        self.show("screen.html", screen=screen)


class ScreenSocket(LivePage, TeachersPage, RelaySocket):
    def join(self) -> RelayHost:
        host = RelayHost(self.console.room.folder, self.send)
        with host.hosting():
            host.mount("screen", SCREENS[self.path_args[0]](self.console))
        self.console.room.watchers.add(self.look)
        return host

    def take(self, message: object) -> None:
        super().take(message)
        self.console.room.redraw()

    def look(self) -> None:
        if closing := self.console.room.closing:
            self.close(SENT_AWAY, FAREWELLS[closing])
        else:
            self.relay.mounted["screen"].receive({"look": True})

    def on_close(self) -> None:
        self.console.room.watchers.discard(self.look)


def screen_style() -> str:
    """Of the projector and the teacher's view."""
    own = (f"{OWN}/{name}.css" for name in ("slide", *SCREENS))
    return assets.style_sheet((TASK_STYLE, "deck/assets/deck.css", *own))


def routes() -> list[Any]:
    """For a `Server` whose settings have the `console`, and a dict for the `visits`."""
    styles = {
        "pupil.css": page.style_sheet((f"{OWN}/pupil.css",)),
        "screen.css": screen_style(),
    }
    return [
        ("/", Front),
        ("/socket", PupilsSocket),
        ("/(teacher|projector)", ScreenPage),
        ("/(teacher|projector)/socket", ScreenSocket),
        ("/boot.js", Text, {"kind": "text/javascript", "text": str(fill(page.BOOT))}),
        *script_routes("publish/live/assets/pupil.js", "publish/live/assets/screen.js"),
        *((f"/{name}", Text, {"kind": "text/css", "text": css}) for name, css in styles.items()),
    ]
