"""Listens on this computer only, unless it is given another address."""

import asyncio
import errno
import secrets
import signal
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from snapflake._support.checks import whole_number
from snapflake.publish.serving.pages import THIS_COMPUTER, Missing

LARGEST_MESSAGE = 64_000  # bytes
PING_SECONDS = 20  # a device that has gone silent is noticed
BUSY: dict[int | None, str] = {
    errno.EADDRINUSE: "is in use",
    errno.EACCES: "is refused by the system",
    errno.EPERM: "is refused by the system",
}


class BusyPort(ValueError):
    """Another program has the port, or the system keeps it back, as Windows does with many."""


class Server:
    """Serves Tornado's `routes`. Further `settings` reach the handlers as `self.settings`.

    `token` opens each `TeachersPage`, and is made up if none is given. A message or a request's
    body of more than `largest_message` bytes ends its connection.
    """

    def __init__(
        self,
        routes: Sequence[Any],
        token: str | None = None,
        largest_message: int = LARGEST_MESSAGE,
        **settings: Any,
    ) -> None:
        self.token = token or secrets.token_urlsafe(24)
        self.port = 0
        self.largest_message = largest_message
        self.application = Application(
            list(routes),
            default_handler_class=Missing,
            token=self.token,
            websocket_max_message_size=largest_message,
            websocket_ping_interval=PING_SECONDS,
            log_function=lambda _: None,  # an address may hold the token
            **settings,
        )
        self._listeners: dict[str, HTTPServer] = {}

    def listen(self, port: int = 0, address: str = THIS_COMPUTER) -> int:
        """Start to listen, inside a running event loop. Gives the port: 0 takes any free one."""
        try:
            sockets = bind_sockets(whole_number("The port", port, 0, 65_535), address)
        except OSError as error:
            if error.errno not in BUSY:
                raise
            why = BUSY[error.errno]
            raise BusyPort(f"Port {port} {why}. Choose another with --port.") from None
        listener = HTTPServer(self.application, max_body_size=self.largest_message)
        listener.add_sockets(sockets)
        self._listeners[address] = listener
        port = int(sockets[0].getsockname()[1])
        if address == THIS_COMPUTER:
            self.port = port
        return port

    def stop(self, address: str | None = None) -> None:
        """Take no new connections at this address or, with none named, at any."""
        for each in [address] if address else list(self._listeners):
            self._listeners.pop(each).stop()

    def teachers_address(self, path: str = "/") -> str:
        """The address of a page on this computer, which ends in the token."""
        return f"http://{THIS_COMPUTER}:{self.port}{path}?token={self.token}"

    async def run(self, opening: str | None = None) -> None:
        """Serve until Ctrl+C or a request to end. `opening` is an address for the browser."""
        loop, ended = asyncio.get_running_loop(), asyncio.Event()
        with suppress(NotImplementedError):  # Windows
            loop.add_signal_handler(signal.SIGTERM, ended.set)
        if opening:
            loop.run_in_executor(None, webbrowser.open, opening)  # some browsers never return
        try:
            await ended.wait()
        finally:
            self.stop()
