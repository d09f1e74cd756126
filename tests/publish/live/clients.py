"""The live class as a program of its own, and the sockets of its pages without a browser."""

import asyncio
import re
import subprocess
import sys
from contextlib import asynccontextmanager
from functools import wraps

from nacl.public import PrivateKey
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from snapflake.publish.editions.course import Course
from snapflake.publish.live.opening import LiveClass
from snapflake.publish.live.plan import lesson_named, live_plan
from snapflake.publish.live.seal import PHONE, Seal
from snapflake.work.entries import new_id, now


def plan_of(lesson):
    course = Course.installed()
    return live_plan(course, lesson_named(course, str(lesson)))


def first(plan, kind, is_wanted=lambda about: True):
    """The lesson's first step of a kind."""
    return next(s for s in plan.stops.values() if s.kind == kind and is_wanted(s.about))


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


@asynccontextmanager
async def serving(folder, school_class=None, port=0, closing="ended"):
    live = LiveClass(plan_of(1), folder, school_class)
    live.start(port)
    live.home, live.code = f"http://{live.reach.short_address()}", live.room.state.join_code
    task = asyncio.create_task(live.serve())
    try:
        async with asyncio.timeout(60):
            yield live
    finally:
        live.room.closing = closing
        await task


class Program:
    """`snapflake live`, on loopback, with the addresses that it printed."""

    def __init__(self, desk, lesson, *flags):
        command = ["live", str(lesson), "--desk", str(desk), "--no-browser", *flags]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "snapflake", *command], stdout=subprocess.PIPE, text=True
        )
        self.printed = "".join(until_last_line(self.process.stdout))
        self.pupils, self.teacher = re.findall(r"http://\S+", self.printed)
        self.home, _, self.join_code = self.pupils.partition("/#")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


def until_last_line(lines):
    for line in lines:
        yield line
        if "Ctrl+C" in line:
            return


async def fetch(address, **options):
    return await AsyncHTTPClient().fetch(
        address, raise_error=False, follow_redirects=False, **options
    )


class Phone:
    """Speaks as pupil.js does. `heard` has every message, unless a `listener` is told of each."""

    def __init__(self, home, listener=None):
        self.home, self.listener, self.heard = home, listener, []
        self.secret, self.sitting, self.door = new_id(), "", {}

    @classmethod
    async def joining(cls, home, join_code, code, listener=None):
        """With no code, as a guest."""
        phone = cls(home, listener)
        await phone.connect()
        await phone.knock({"join": join_code, "code": code} | ({} if code else {"guest": "yes"}))
        return phone

    async def connect(self):
        self.socket = await websocket_connect(f"{self.home.replace('http', 'ws')}/socket")
        key, self._unread = PrivateKey.generate(), []
        self.seal = Seal(key, await self.socket.read_message(), PHONE)
        await self.socket.write_message(bytes(key.public_key), binary=True)
        await self.post({"hello": self.secret, "join": "", "has": ["", 0]})
        await self.until("sitting")
        if self.sitting:
            await self.until("place")

    async def knock(self, fields):
        await self.post(deed("door", "join", fields))
        await self.until("shown")
        if "saved as" in self.door["html"]:
            await self.until("place")

    def post(self, message):
        return self.socket.write_message(self.seal.close(message), binary=True)

    def post_deed(self, message):
        stamp = {"sitting": self.sitting, "id": new_id(), "made": now(), "knew": 0}
        return self.post(message | stamp)

    async def until(self, key):
        """The next message with this key, or None if the socket is closed first."""
        while self._unread or (sealed := await self.socket.read_message()):
            self._unread = self._unread or self.seal.open(sealed)
            message = self._unread.pop(0)
            (self.listener or self.heard.append)(message)
            self.sitting = message.get("sitting", self.sitting)
            self.door = message["shown"] if message.get("panel") == "door" else self.door
            if key in message:
                return message
        return None

    async def send(self, message):
        """Gives None if it is not acknowledged."""
        await self.post_deed(message)
        return await self.until("done")


def deed(panel, action, *values):
    return {"panel": panel, "message": {"action": action, "values": list(values)}}
