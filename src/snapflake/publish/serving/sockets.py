"""A websocket that carries a RelayHost's messages. socket.js is its other half."""

import json
from asyncio import Future, wait
from contextlib import suppress

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from snapflake.publish.serving.pages import Page
from snapflake.widgets.core.relay import Message, RelayHost

GOING_AWAY, NOT_UNDERSTOOD, SENT_AWAY = 1001, 1003, 4000  # closing codes: see socket.js


class Socket(Page, WebSocketHandler):
    """One that is also a `TeachersPage` needs the token."""

    _sending: Future[None] | None = None

    def post(self, content: str | bytes) -> None:
        """Tell the page, unless it has gone."""
        with suppress(WebSocketClosedError):
            self._sending = self.write_message(content, binary=isinstance(content, bytes))
            self._sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    async def drained(self) -> None:
        """Wait until all has been sent, so that replies cannot pile up for a page that is deaf."""
        if self._sending:
            await wait([self._sending])


class RelaySocket(Socket):
    """A subclass gives `join()`."""

    relay: RelayHost

    def join(self) -> RelayHost:
        """The host for this page, new or met before. Its `send` must lead to `self.send`."""
        raise NotImplementedError

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.relay = self.join()

    def on_message(self, message: str | bytes) -> None:
        try:
            self.take(json.loads(message))
        except (ValueError, RecursionError):
            self.close(NOT_UNDERSTOOD, "That message is not for this page.")

    def take(self, message: object) -> None:
        """Act on a message from the page. A ValueError closes the socket."""
        self.relay.receive(message)

    def send(self, message: Message) -> None:
        self.post(json.dumps(message))
