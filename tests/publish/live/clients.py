"""The live class as a program of its own, and the sockets of its pages without a browser."""

import json
import re
import subprocess
import sys
from urllib.parse import urlencode

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from snapflake.publish.editions.course import Course
from snapflake.publish.live.plan import lesson_named, live_plan


def plan_of(lesson):
    course = Course.installed()
    return live_plan(course, lesson_named(course, str(lesson)))


def first(plan, kind, is_wanted=lambda about: True):
    """The lesson's first step of a kind."""
    return next(s for s in plan.stops.values() if s.kind == kind and is_wanted(s.about))


class Program:
    """`snapflake live`, on loopback, with the addresses that it printed."""

    def __init__(self, desk, lesson, *flags):
        command = ["live", str(lesson), "--desk", str(desk), "--no-browser", *flags]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "snapflake", *command], stdout=subprocess.PIPE, text=True
        )
        self.printed = "".join(until_last_line(self.process.stdout))
        self.pupils, self.teacher = re.findall(r"http://\S+", self.printed)
        self.home, _, self.join_code = self.pupils.partition("/?join=")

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


async def knock(home, join_code, **fields):
    return await fetch(f"{home}/", method="POST", body=urlencode({"join": join_code, **fields}))


class Phone:
    """`heard` has every message that it was sent. A `listener` is told of each."""

    def __init__(self, home, cookie, listener=None):
        self.home, self.cookie, self.listener, self.heard = home, cookie, listener, []

    @classmethod
    async def joining(cls, home, join_code, code, listener=None):
        reply = await knock(home, join_code, code=code)
        phone = cls(home, reply.headers["Set-Cookie"].partition(";")[0], listener)
        await phone.connect()
        return phone

    async def connect(self):
        address = f"{self.home.replace('http', 'ws')}/socket"
        self.socket = await websocket_connect(HTTPRequest(address, headers={"Cookie": self.cookie}))
        await self.until("place")

    async def until(self, key):
        """The next message with this key, or None if the socket is closed first."""
        while text := await self.socket.read_message():
            message = json.loads(text)
            (self.listener or self.heard.append)(message)
            if key in message:
                return message
        return None

    async def send(self, message):
        """Gives None if it is not acknowledged."""
        await self.socket.write_message(json.dumps(message))
        return await self.until("done")


def deed(panel, action, *values):
    return {"panel": panel, "message": {"action": action, "values": list(values)}}
