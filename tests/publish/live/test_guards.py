"""A live class's addresses and limits, on servers of the tests' own."""

import asyncio
import json
import shutil
import socket
import threading
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from snapflake.cli import main
from snapflake.publish.desk.opening import desk_server
from snapflake.publish.live import door, network, seat
from snapflake.publish.live.opening import LiveClass
from snapflake.publish.live.room import Room
from snapflake.publish.live.state import Stage
from tests.publish.live.clients import Phone, Program, deed, fetch, first, knock, plan_of
from tests.publish.live.test_screens import in_a_loop

ROOMS_NETWORK = "127.0.0.2"  # loopback too, where the system has it


@asynccontextmanager
async def serving(folder, school_class=None):
    live = LiveClass(plan_of(1), folder, school_class)
    live.start(0)
    live.home, live.code = f"http://{live.short_address()}", live.room.state.join_code
    task = asyncio.create_task(live.serve())
    try:
        async with asyncio.timeout(60):
            yield live
    finally:
        live.end()
        await task


@pytest.fixture
def rooms_network(monkeypatch):
    try:
        socket.create_server((ROOMS_NETWORK, 0)).close()
    except OSError:
        pytest.skip("This system has only one loopback address.")
    monkeypatch.setattr(network, "own_addresses", lambda: [ROOMS_NETWORK])


def draft(text):
    return deed(plan_of(1).gates[0], "draft", {"answer": text})


def number_drafted(room, code):
    return int(room.seats[code].work.attempt(room.plan.gates[0]).draft.strip(";"))


@in_a_loop
async def test_only_its_own_pages_are_served_and_the_teachers_need_the_token(tmp_path):
    async with serving(tmp_path) as live:
        phone = await Phone.joining(live.home, live.code, "P01")

        async def status(path, **headers):
            return (await fetch(live.home + path, headers=headers)).code

        for path in ("/teacher", "/projector", "/teacher/socket", "/projector/socket"):
            assert await status(path, Cookie=phone.cookie) == 403
            assert await status(f"{path}?token=wrong") == 403
        assert await status(f"/projector?token={live.server.token}") == 200
        for path in ("/lab", "/api/kernels", "/files/README.md", "/room.json", "/static/..%2F"):
            assert await status(f"{path}?token={live.server.token}") == 404
        for path in ("/", "/socket"):
            assert await status(path, Host="school.example", Cookie=phone.cookie) == 403
            assert await status(path, Origin="http://school.example", Cookie=phone.cookie) == 403
        stranger = Phone(live.home, "")
        await stranger.connect()
        assert stranger.heard == []
        assert live.code not in (await fetch(live.home)).body.decode()


@in_a_loop
async def test_guesses_at_the_join_code_are_limited(tmp_path, monkeypatch):
    async with serving(tmp_path) as live:
        tries = ["<b>x"] * door.WRONG_GUESSES + [live.code]
        replies = [await knock(live.home, each, guest="yes") for each in tries]
        assert [reply.code for reply in replies] == [403] * door.WRONG_GUESSES + [429]
        assert b"<b>x" not in replies[0].body
        monkeypatch.setattr(door, "GUESS_SECONDS", 0)
        spaced = f"{live.code[:3]} {live.code[3:]}".lower()
        assert (await knock(live.home, spaced, guest="yes")).code == 303


@in_a_loop
async def test_a_room_turns_away_strangers_codes_and_all_when_full_or_locked(
    tmp_path, school_class, monkeypatch
):
    async with serving(tmp_path, school_class) as live:

        async def reply(**fields):
            return (await knock(live.home, live.code, **fields)).body.decode()

        assert "Nobody in this class" in await reply(code="../P09")
        assert not await reply(code=" p 2")
        assert not await reply(guest="yes")
        assert list(live.room.seats) == ["P02", "GUEST-1"]
        monkeypatch.setattr(door, "MOST_DEVICES", 2)
        assert "The room is full" in await reply(code="P01")
        live.room.change(is_locked=True)
        assert "locked the room" in await reply(code="P02")


@in_a_loop
async def test_a_second_device_gets_a_code_only_with_the_teachers_yes(tmp_path):
    async with serving(tmp_path) as live:
        owner = await Phone.joining(live.home, live.code, "P01")
        await owner.send(draft("mine"))
        refused, allowed = [await Phone.joining(live.home, live.code, c) for c in ("P01", "p1")]
        assert refused.heard == allowed.heard == []
        live.door.answer(1, is_allowed=False)
        assert await owner.send(draft("still mine"))
        live.door.answer(2, is_allowed=True)
        assert await owner.until("place") is None
        for phone in (owner, refused, allowed):
            phone.heard.clear()
            await phone.connect()
        assert [bool(phone.heard) for phone in (owner, refused, allowed)] == [False, False, True]
        live.room.give("P01", "")
        assert await allowed.until("place") is None
        assert live.room.present() == []


@pytest.mark.parametrize(
    ("text", "code"),
    [("{", 1003), ("[" * 5_000, 1003), ('{"everything": true}', 1003), ("x" * 64_001, 1009)],
    ids=["broken", "nested", "unknown", "large"],
)
@in_a_loop
async def test_a_bad_message_closes_only_its_own_socket(tmp_path, text, code):
    async with serving(tmp_path) as live:
        bad, good = [await Phone.joining(live.home, live.code, each) for each in ("A", "B")]
        await bad.socket.write_message(text)
        assert await bad.until("done") is None
        assert bad.socket.close_code == code
        assert await good.send(draft("fine"))


@in_a_loop
async def test_a_flood_waits_while_others_are_answered(tmp_path, monkeypatch):
    monkeypatch.setattr(seat, "MESSAGES_A_SECOND", 1)
    async with serving(tmp_path) as live:
        flooder, other = [await Phone.joining(live.home, live.code, each) for each in ("A", "B")]
        for number in range(500):
            flooder.socket.write_message(json.dumps(draft(str(number))))
        await flooder.until("done")
        assert await other.send(draft("fine"))
        assert number_drafted(live.room, "A") < 60


@in_a_loop
async def test_simulations_that_never_end_hold_up_no_answer(tmp_path):
    stop, released = first(plan_of(1), "simulation"), threading.Event()
    async with serving(tmp_path) as live:
        live.room.change(brought_to=stop.name)
        *heavy, other = [await Phone.joining(live.home, live.code, each) for each in "ABCDEF"]
        try:
            for code, phone in zip("ABCDE", heavy, strict=True):
                live.room.seats[code].host.mounted[stop.name].inner.trial = released.wait
                await phone.socket.write_message(json.dumps(deed(stop.name, "add", 1)))
            assert await other.send(draft("fine"))
        finally:
            released.set()


@in_a_loop
async def test_a_full_disk_is_told_and_the_next_save_makes_up_for_it(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    async with serving(tmp_path) as live:
        phone = await Phone.joining(live.home, live.code, "A")
        with monkeypatch.context() as patch:
            patch.setattr("snapflake.work.folder.write_atomically", refuse)
            await phone.send(draft("kept"))
        assert {"unsaved": "No space left on device"} in phone.heard
        await phone.send(draft("kept"))
        assert {"unsaved": ""} in phone.heard
        assert "kept" in Room(plan_of(1), live.room.folder).seats["A"].work.draft(
            plan_of(1).gates[0]
        )


@in_a_loop
async def test_it_listens_on_the_rooms_network_only_once_it_is_opened(tmp_path, rooms_network):
    async with serving(tmp_path) as live:
        in_room = f"http://{ROOMS_NETWORK}:{live.server.port}"
        with pytest.raises(ConnectionError):
            await fetch(in_room)
        live.open_to_room()
        assert live.pupils_address().startswith(in_room)
        assert (await fetch(live.pupils_address())).code == 200
        for path in ("/teacher", "/projector", "/teacher/socket", "/projector/socket"):
            for host in (ROOMS_NETWORK, "127.0.0.1"):
                address = f"{in_room}{path}?token={live.server.token}"
                assert (await fetch(address, headers={"Host": host})).code == 403


@in_a_loop
async def test_the_desk_starts_one_lesson_and_stays_closed_itself(
    tmp_path, school_class, rooms_network
):
    desk = desk_server(tmp_path)
    desk.listen()
    button = desk.teachers_address(f"/live/{school_class.id}/1")
    assert (await fetch(button.partition("?")[0])).code == 403
    once, twice = [(await fetch(button)).headers["Location"] for _ in range(2)]
    [(live, task)] = desk.application.settings["live"].running.values()
    assert once == twice == live.teachers_address()
    assert (await fetch(live.pupils_address())).code == 200
    assert live.room.state.address == ROOMS_NETWORK
    with pytest.raises(ConnectionError):
        await fetch(f"http://{ROOMS_NETWORK}:{desk.port}")
    live.end()
    await task
    desk.stop()


@in_a_loop
async def test_a_kill_in_mid_save_loses_nothing_that_was_acknowledged(tmp_path):
    program, acknowledged = Program(tmp_path, 1, "--port", "0"), {}

    async def keep_typing(code):
        phone = await Phone.joining(program.home, program.join_code, code)
        for number in range(1, 1_000):
            if not await phone.send(draft(str(number))):
                return
            acknowledged[code] = number
            if sum(acknowledged.values()) == 60:
                program.process.kill()

    try:
        assert program.teacher.endswith(
            Room(plan_of(1), next(tmp_path.glob(".live/0*"))).state.token
        )
        assert main(["live", "1", "--desk", str(tmp_path)]) == 2  # it is live already
        await asyncio.gather(*map(keep_typing, "ABCDEF"), return_exceptions=True)
    finally:
        program.kill()
    room = LiveClass(plan_of(1), tmp_path).room
    assert sum(acknowledged.values()) >= 60
    for code, number in acknowledged.items():
        assert number_drafted(room, code) >= number


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["17"], "Give a number from 0 to 16"),
        (["1", "--class", "9C"], "It has 9B"),
        (["1", "--port", "70000"], "The port"),
        (["1", "--port", "0", "--lan"], "on no network"),
    ],
)
def test_the_command_names_the_cause(arguments, cause, tmp_path, school_class, capsys, monkeypatch):
    monkeypatch.setattr(network, "own_addresses", list)
    assert main(["live", *arguments, "--desk", str(tmp_path), "--no-browser"]) == 2
    assert cause in capsys.readouterr().err


def test_a_room_of_version_1_opens(tmp_path):
    shutil.copytree(Path(__file__).with_name("samples"), tmp_path, dirs_exist_ok=True)
    room = Room(plan_of(1), tmp_path)
    [seat] = room.present()
    assert room.state.stage("naming-the-top-card") == Stage.RESULTS
    assert seat.work.guess("naming-the-top-card") == "12 goes"
    assert seat.work.answer("first-call").typed == "A"
    assert seat.work.tally("cell-1").counts["call_only"] == 3
    assert seat.work.sample("cell-2").count == 100
