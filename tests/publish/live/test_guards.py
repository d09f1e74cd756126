"""A live class's addresses and limits, on servers of the tests' own."""

import asyncio
import errno
import socket
import threading

import pytest

from snapflake.cli import main
from snapflake.exercises import bank
from snapflake.publish.desk.opening import desk_server
from snapflake.publish.live import door, network, reach, seat
from snapflake.publish.live.opening import LiveClass
from snapflake.publish.live.room import Room
from snapflake.publish.serving import server
from tests.publish.live.clients import (
    Phone,
    Program,
    deed,
    fetch,
    first,
    in_a_loop,
    plan_of,
    serving,
)

ROOMS_NETWORK = "127.0.0.2"  # loopback too, where the system has it


@pytest.fixture
def rooms_network(monkeypatch):
    try:
        socket.create_server((ROOMS_NETWORK, 0)).close()
    except OSError:
        pytest.skip("This system has only one loopback address.")
    monkeypatch.setattr(network, "own_addresses", lambda: [ROOMS_NETWORK])


def draft(text):
    return deed(plan_of(1).gates[0], "draft", {"answer": text})


def drafted(room, code):
    return room.standings[code][room.plan.gates[0]].attempt.draft.strip(";")


@in_a_loop
async def test_only_its_own_pages_are_served_and_the_teachers_need_the_token(tmp_path):
    async with serving(tmp_path) as live:

        async def status(path, **headers):
            return (await fetch(live.home + path, headers=headers)).code

        for path in ("/teacher", "/projector", "/teacher/socket", "/projector/socket"):
            assert await status(path) == await status(f"{path}?token=wrong") == 403
        assert await status(f"/projector?token={live.server.token}") == 200
        for path in ("/lab", "/api/kernels", "/files/README.md", "/room.json", "/static/..%2F"):
            assert await status(f"{path}?token={live.server.token}") == 404
        for path in ("/", "/socket"):
            assert await status(path, Host="school.example") == 403
            assert await status(path, Origin="http://school.example") == 403
        stranger = await Phone.joining(live.home, "WRONG", "P01")
        assert {message.get("panel") for message in stranger.heard} == {None, "door"}
        assert live.code not in (await fetch(live.home)).body.decode() + str(stranger.heard)


@in_a_loop
async def test_guesses_at_the_join_code_are_limited(tmp_path, monkeypatch):
    async with serving(tmp_path) as live:
        tries = ["<b>x"] * door.WRONG_GUESSES + [live.code]
        problems = [(await Phone.joining(live.home, each, "")).door["problem"] for each in tries]
        assert all("not the join code" in problem for problem in problems[:-1])
        assert "too many wrong join codes" in problems[-1]
        monkeypatch.setattr(door, "GUESS_SECONDS", 0)
        spaced = f"{live.code[:3]} {live.code[3:]}".lower()
        assert (await Phone.joining(live.home, spaced, "")).sitting


def twice(seal):
    return [seal.close(deed("door", "give_up"))] * 2


@pytest.mark.parametrize(
    ("frames", "code"),
    [
        (lambda _: ['{"panel": "door"}'], 1003),
        (lambda seal: [seal.close(deed("door", "leave"))[::-1]], 1003),
        (twice, 1003),
        (lambda seal: [seal.close({"everything": True})], 1003),
        (lambda seal: [seal.close({"sitting": "a", "panel": 3})], 1003),
        (lambda _: [bytes(64_001)], 1009),
    ],
    ids=["unsealed", "altered", "repeated", "unknown", "misshapen", "large"],
)
@in_a_loop
async def test_a_bad_message_closes_only_its_own_socket(tmp_path, frames, code):
    async with serving(tmp_path) as live:
        bad, good = [await Phone.joining(live.home, live.code, each) for each in ("A", "B")]
        for frame in frames(bad.seal):
            await bad.socket.write_message(frame, binary=isinstance(frame, bytes))
        assert await bad.until("done") is None
        assert bad.socket.close_code == code
        assert await good.send(draft("fine"))


@in_a_loop
async def test_a_flood_waits_while_others_are_answered(tmp_path, monkeypatch):
    monkeypatch.setattr(seat, "MESSAGES_A_SECOND", 1)
    async with serving(tmp_path) as live:
        flooder, other = [await Phone.joining(live.home, live.code, each) for each in ("A", "B")]
        for number in range(500):
            flooder.post_deed(draft(str(number)))
        await flooder.until("done")
        assert await other.send(draft("fine"))
        assert int(drafted(live.room, "A")) < 60


@in_a_loop
async def test_simulations_that_never_end_hold_up_no_answer(tmp_path):
    stop, released = first(plan_of(1), "deck"), threading.Event()
    async with serving(tmp_path) as live:
        live.room.change(brought_to=stop.name)
        *heavy, other = [await Phone.joining(live.home, live.code, each) for each in "ABCDEF"]
        try:
            for code, phone in zip("ABCDE", heavy, strict=True):
                panel = live.room.seated()[code].host.mounted[stop.name]
                (panel.inner or panel).keep = released.wait
                await phone.post_deed(deed(stop.name, "add", 1))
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
            assert (await phone.send(draft("kept")))["unsaved"] == "No space left on device"
        assert (await phone.send(draft("kept")))["unsaved"] == ""
        assert drafted(Room(plan_of(1), live.room.folder), "A") == "kept"


@in_a_loop
async def test_it_listens_on_the_rooms_network_only_once_it_is_opened(tmp_path, rooms_network):
    async with serving(tmp_path) as live:
        in_room = f"http://{ROOMS_NETWORK}:{live.server.port}"
        with pytest.raises(ConnectionError):
            await fetch(in_room)
        live.reach.open_to_room()
        assert live.reach.pupils_address().startswith(in_room)
        assert (await fetch(live.reach.pupils_address())).code == 200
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
    assert (await fetch(live.reach.pupils_address())).code == 200
    assert live.room.state.address == ROOMS_NETWORK
    with pytest.raises(ConnectionError):
        await fetch(f"http://{ROOMS_NETWORK}:{desk.port}")
    live.room.closing = "ended"
    await task
    desk.stop()


@pytest.mark.slow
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
        assert int(drafted(room, code)) >= number


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["99"], f"Give a number from 0 to {max(bank.folders())}"),
        (["1", "--class", "9C"], "It has 9B"),
        (["1", "--port", "70000"], "The port"),
        (["1", "--port", "0", "--lan"], "on no network"),
    ],
)
def test_the_command_names_the_cause(arguments, cause, tmp_path, school_class, capsys, monkeypatch):
    monkeypatch.setattr(network, "own_addresses", list)
    assert main(["live", *arguments, "--desk", str(tmp_path), "--no-browser"]) == 2
    assert cause in capsys.readouterr().err


@in_a_loop
async def test_at_a_new_address_a_pupil_gets_back_in_with_no_click(
    tmp_path, monkeypatch, rooms_network
):
    async with serving(tmp_path) as live:
        live.reach.open_to_room()
        await (await Phone.joining(live.home, live.code, "A")).send(draft("mine"))
        monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.3"])
        live.reach.open_to_room()
        again = await Phone.joining(f"http://{live.reach.short_address()}", live.code, "A")
        assert again.sitting
        assert drafted(live.room, "A") == "mine"


@pytest.mark.parametrize(("is_rehearsal", "tried"), [(False, [8052, 8053, 8054]), (True, [0])])
@in_a_loop
async def test_a_lesson_passes_over_busy_and_refused_ports_and_a_rehearsal_takes_none_of_them(
    tmp_path, monkeypatch, is_rehearsal, tried
):
    asked, bind = [], server.bind_sockets

    def system(port, address):
        asked.append(port)
        if port in reach.LESSON_PORTS[:2]:
            raise OSError(errno.EACCES if port == 8052 else errno.EADDRINUSE, "No")
        return bind(0, address)

    monkeypatch.setattr(server, "bind_sockets", system)
    live = LiveClass(plan_of(1), tmp_path, is_rehearsal=is_rehearsal)
    live.reach.listen()
    live.room.closing = "ended"
    await live.serve()
    assert asked == tried
