"""The server's guards and its socket, on a server of the test's own."""

import asyncio
import errno
import json

import pytest
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from snapflake.publish.serving.pages import TeachersPage, Text
from snapflake.publish.serving.server import BusyPort, Server
from snapflake.publish.serving.sockets import RelaySocket
from snapflake.widgets import SnapStepper
from snapflake.widgets.core.relay import RelayHost

STEP = json.dumps({"panel": "game", "message": {"action": "step", "values": []}})


class Marks(TeachersPage):
    def get(self):
        self.finish("marks")


class Game(TeachersPage, RelaySocket):
    def join(self):
        host = RelayHost(self.settings["folder"], self.send)
        with host.hosting():
            host.mount("game", SnapStepper(seed=1))
        return host


@pytest.fixture
def visit(tmp_path):
    """Runs `await journey(server)` while a server listens."""

    async def serving(journey):
        style = {"kind": "text/css", "text": "p {}"}
        routes = [("/", Marks), ("/socket", Game), ("/a.css", Text, style)]
        server = Server(routes, token="secret", largest_message=1000, folder=tmp_path)
        server.listen()
        try:
            return await journey(server)
        finally:
            server.stop()

    return lambda journey: asyncio.run(serving(journey))


def get(server, path, **headers):
    address = f"http://127.0.0.1:{server.port}{path}"
    return AsyncHTTPClient().fetch(address, headers=headers, raise_error=False)


def connect(server, token="secret", **headers):
    address = f"ws://127.0.0.1:{server.port}/socket?token={token}"
    return websocket_connect(HTTPRequest(address, headers=headers))


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/?token=secret", {}, 200),
        ("/?token=secret", {"Host": "localhost:8000"}, 200),
        ("/a.css", {}, 200),
        ("/", {}, 403),
        ("/?token=wr%C3%B6ng", {}, 403),
        ("/?token=secret", {"Host": "school.example"}, 403),
        ("/a.css", {"Host": "127.0.0.1.school.example"}, 403),
        ("/?token=secret", {"Origin": "http://school.example"}, 403),
        ("/api/kernels?token=secret", {}, 404),
    ],
)
def test_who_gets_a_page(visit, path, headers, status):
    assert visit(lambda server: get(server, path, **headers)).code == status


def test_the_token_leaves_a_cookie_that_excuses_no_wrong_token(visit):
    async def journey(server):
        cookie = (await get(server, "/?token=secret")).headers["Set-Cookie"].split(";")[0]
        return [(await get(server, path, Cookie=cookie)).code for path in ("/", "/?token=x")]

    assert visit(journey) == [200, 403]


def test_a_socket_carries_actions_in_and_pictures_out(visit):
    async def journey(server):
        socket = await connect(server)
        await socket.write_message(STEP)
        pictures = [json.loads(await socket.read_message())["shown"] for _ in range(2)]
        socket.close()
        return [picture["version"] for picture in pictures]

    assert visit(journey) == [0, 1]


@pytest.mark.parametrize("wrong", [{"token": "x"}, {"Origin": "http://school.example"}])
def test_a_socket_is_guarded_too(visit, wrong):
    with pytest.raises(HTTPClientError, match="403"):
        visit(lambda server: connect(server, **wrong))


@pytest.mark.parametrize(("message", "code"), [("{", 1003), ("[]", 1003), (STEP + " " * 999, 1009)])
def test_a_senseless_or_huge_message_closes_the_socket(visit, message, code):
    async def journey(server):
        socket = await connect(server)
        await socket.read_message()
        await socket.write_message(message)
        return await socket.read_message(), socket.close_code

    assert visit(journey) == (None, code)


def test_a_port_in_use_is_named(visit):
    async def journey(server):
        Server([]).listen(server.port)

    with pytest.raises(ValueError, match=r"Port \d+ is in use"):
        visit(journey)


def test_a_port_that_the_system_refuses_is_a_busy_one(monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("snapflake.publish.serving.server.bind_sockets", refuse)
    with pytest.raises(BusyPort, match="Port 8052 is refused by the system"):
        Server([]).listen(8052)
