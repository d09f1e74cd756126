"""Whose work is whose: codes that change hands, breaks, late answers and damaged files."""

import asyncio
from types import SimpleNamespace

import pytest

from snapflake.publish.live import door
from snapflake.publish.live.state import Stage
from snapflake.widgets import QuestionBox
from snapflake.widgets.core.host import Host
from tests.publish.live.clients import first, in_a_loop
from tests.publish.live.lessons import WRONG, Handset, Lesson, probability, right


async def answering(lesson, *codes):
    """A step that the class has been brought to, and a phone for each code."""
    await lesson.bring(stop := probability(lesson.plan))
    return stop, *[await lesson.phone(code) for code in codes]


@in_a_loop
async def test_a_code_that_changes_hands_leaves_the_first_devices_answers_behind(lesson):
    stop, early = await answering(lesson, "P01")
    await early.does(stop, "check", WRONG)
    assert lesson.marks() == {"P01": [("0.987", 0)]}
    owner = await lesson.phone("p1")
    assert "Ask your teacher" in owner.sees("door")
    await lesson.does("allow", 1)
    assert (early.code, owner.code, lesson.marks()) == ("", "P01", {})
    assert "0.987" not in str(owner.heard)
    await owner.does(stop, "check", right(stop))
    await early.join("P02")
    assert "1 answer given as P01" in lesson.view()
    assert "That device is now Made-up Pupil 2" in lesson.view()
    [sitting] = {message["sitting"] for message in early.heard if message.get("code") == "P01"}
    await lesson.does("give", sitting, {"code": "P02"})
    assert lesson.marks() == {"P01": [(stop.about.key, 1)], "P02": [("0.987", 0)]}
    assert "0.987" in early.pictures[stop.name]["html"]
    assert "Set aside" not in lesson.view()


@in_a_loop
async def test_the_same_pupil_on_another_device_keeps_their_work(lesson):
    stop, old = await answering(lesson, "P01")
    await old.does(stop, "check", WRONG)
    refused, new = await lesson.phone("P01"), await lesson.phone("P01")
    await lesson.does("refuse", 1)
    assert (old.code, refused.code, "Your own code" in refused.sees("door")) == ("P01", "", True)
    await lesson.does("allow_same", 2)
    assert (old.code, new.code, lesson.marks()) == ("", "P01", {"P01": [("0.987", 0)]})
    assert "0.987" in new.pictures[stop.name]["html"]


@in_a_loop
async def test_a_wrong_code_can_be_put_right_on_the_phone_and_back_though_the_room_is_locked(
    lesson,
):
    stop, phone = await answering(lesson, "P01")
    await phone.does(stop, "check", WRONG)
    await lesson.does("lock", True)
    for code in ("P02", "P01"):
        await phone.at_door("not_me")
        assert "has given 1 answer" in phone.sees("door")
        await phone.at_door("reply", 0)
        await phone.join(code)
        assert lesson.marks() == {code: [("0.987", 0)]}


@in_a_loop
async def test_the_teacher_can_set_aside_a_sitting_that_is_over(lesson):
    stop, phone = await answering(lesson, "P01")
    await phone.does(stop, "check", WRONG)
    await phone.at_door("leave")
    owner = await lesson.phone("P01")
    await lesson.does("pupil", "P01")
    assert "Set aside 1 answer" in lesson.view()
    await lesson.does("reply", 1)
    assert (owner.code, lesson.marks()) == ("P01", {})
    assert "0.987" not in owner.pictures[stop.name]["html"]


@in_a_loop
async def test_a_tally_that_is_left_out_stays_so_under_its_true_owner(lesson):
    await lesson.bring(stop := first(lesson.plan, "cards"))
    phone = await lesson.phone("P01")
    await phone.does(
        stop, "send", {"cards": "52", "call_only": "40", "pair_only": "0", "both": "0"}
    )
    await lesson.does("leave_out", "P01")
    await phone.at_door("not_me")
    await phone.join("P02")
    assert lesson.room.state.left_out == {stop.name: ["P02"]}


@pytest.mark.parametrize("is_restarted", [False, True])
@in_a_loop
async def test_an_answer_with_no_connection_outlasts_a_hold_at_an_earlier_step(
    lesson, is_restarted
):
    stop, phone = await answering(lesson, "P01")
    phone.hang_up()
    await phone.does(stop, "check", WRONG)
    await lesson.does("hold", lesson.plan.gates[0])
    if is_restarted:
        await lesson.restart()
    await phone.connect()
    assert (phone.outbox, lesson.marks()) == ([], {"P01": [("0.987", 0)]})
    assert stop.name not in phone.pictures
    await lesson.does("free")
    assert "0.987" in phone.pictures[stop.name]["html"]


@in_a_loop
async def test_a_deed_that_comes_twice_is_taken_once_even_after_a_kill(lesson):
    stop, phone = await answering(lesson, "P01")
    phone.hang_up()
    for typed in ("0.987", "0.986"):
        await phone.does(stop, "check", {"answer": typed})
    unanswered = list(phone.outbox)
    for _ in range(2):
        phone.outbox[:] = unanswered
        await phone.connect()
        await lesson.restart()
    assert lesson.room.standings["P01"][stop.name].attempt.tries == 2


@in_a_loop
async def test_what_comes_after_the_reveal_is_kept_but_not_counted(lesson):
    guess = first(lesson.plan, "prediction", lambda about: not about.options)
    stop, mender, copier, unlucky = await answering(lesson, "P01", "P02", "P03")
    await mender.does(stop, "check", WRONG)
    unlucky.hang_up()
    await unlucky.does(stop, "check", right(stop))  # before the reveal, but it arrives after
    await unlucky.does(guess, "guess", {"answer": "7"})
    for each in (stop, guess):
        await lesson.wall(each, Stage.TRUTH)
        await lesson.wall(each, Stage.COUNT)  # putting it away again changes nothing
    await unlucky.connect()
    for phone in (mender, copier):
        await phone.does(stop, "check", right(stop))
    await copier.does(guess, "guess", {"answer": "13"})
    key = stop.about.key
    assert lesson.marks() == {"P01": [("0.987", 0)], "P02": [(key, None)], "P03": [(key, 1)]}
    assert "1 of 2 answers, 1 at the first go" in await lesson.wall(stop, Stage.RESULTS)
    assert "1 of 3 has answered" in await lesson.wall(guess, Stage.COUNT)
    assert "You predicted: 13" in copier.sees(guess)
    assert all("not counted" in copier.sees(each) for each in (stop, guess))
    assert "not counted: 1 so far" in lesson.view()


@in_a_loop
async def test_an_answer_that_is_still_on_its_way_at_the_reveal_counts(lesson):
    stop, phone = await answering(lesson, "P01")
    visit, phone.visit = phone.visit, None  # the line is open, but slow
    await phone.does(stop, "check", right(stop))
    await asyncio.sleep(0.002)  # times are in whole milliseconds
    await lesson.wall(stop, Stage.TRUTH)
    await visit.take(phone.outbox[0])
    assert lesson.marks() == {"P01": [(stop.about.key, 1)]}


@in_a_loop
async def test_a_phones_clock_cannot_date_an_answer_before_a_reveal_that_it_has_heard_of(lesson):
    stop, phone = await answering(lesson, "P01")
    await lesson.wall(stop, Stage.TRUTH)
    phone.hang_up()
    await phone.does(stop, "check", right(stop))
    phone.outbox[0]["made"] -= 600_000
    await phone.connect()
    assert lesson.marks() == {"P01": [(stop.about.key, None)]}


@in_a_loop
async def test_a_reveal_that_nobody_saw_can_be_taken_back(lesson):
    stop = probability(lesson.plan)
    await lesson.wall(stop, Stage.TRUTH)
    await lesson.wall(stop, Stage.COUNT)
    assert not lesson.room.state.revealed  # the room was empty
    stop, phone = await answering(lesson, "P01")
    await lesson.wall(stop, Stage.TRUTH)
    await lesson.wall(stop, Stage.COUNT)
    await lesson.does("count_again")
    await phone.does(stop, "check", right(stop))
    assert lesson.marks() == {"P01": [(stop.about.key, 1)]}


@in_a_loop
async def test_stopping_for_today_keeps_every_place_and_lets_the_class_back_in(lesson):
    stop, same, moved, guest = await answering(lesson, "P01", "P02", "")
    for phone in (same, moved, guest):
        await phone.does(stop, "check", right(stop))
    await lesson.does("lock", True)
    await lesson.wall(stop, Stage.RESULTS)
    await lesson.finish("stop")
    assert f"come back as {guest.code}" in guest.last("farewell")
    lesson.open()
    assert "Join code" in await lesson.wall()
    lesson.projector.do("turn", 1)
    assert lesson.room.state.projected == stop.name
    await same.connect()
    assert list(same.pictures) == ["door"]
    assert f"Carry on as P01, step {stop.number + 1}" in same.sees("door")
    await same.at_door("carry_on")
    for phone in (same, await lesson.phone("P02"), await lesson.phone(guest.code.lower())):
        assert "Right!" in phone.sees(stop)
        assert lesson.plan.stops[phone.last("go")].number == stop.number + 1


@in_a_loop
async def test_a_long_break_asks_who_is_here_and_a_short_one_does_not(lesson, clock):
    _, phone = await answering(lesson, "P01")
    await lesson.does("lock", True)
    for minutes, code, is_locked in ((29, "P01", True), (31, "", False)):
        clock.wait(minutes)
        await lesson.restart()
        await phone.connect()
        assert (phone.code, lesson.room.state.is_locked) == (code, is_locked)
    await phone.at_door("leave")
    assert not await phone.join("P02")
    assert phone.code == "P02"


@pytest.mark.parametrize("is_same", [True, False])
@in_a_loop
async def test_a_lesson_of_no_class_shows_nobodys_work_to_another_group(tmp_path, clock, is_same):
    lesson = Lesson(tmp_path)
    stop, phone = await answering(lesson, "P01")
    await phone.does(stop, "check", WRONG)
    await lesson.finish("stop")
    lesson.open()
    other = await lesson.phone("P01")
    assert "One moment" in other.sees("door")
    assert "Is this the same group?" in lesson.view()
    await lesson.does("same_group" if is_same else "other_group")
    await lesson.does("reply", 0)
    await lesson.bring(stop)
    assert (other.code, "0.987" in str(other.heard)) == ("P01", is_same)


@in_a_loop
async def test_a_removed_pupil_needs_the_teachers_yes_under_any_code(lesson):
    stop, phone = await answering(lesson, "P01")
    await phone.does(stop, "check", WRONG)
    await lesson.does("pupil", "P01")
    await lesson.does("reply", 0)
    assert "taken this phone out" in phone.sees("door")
    for each, code in ((phone, ""), (Handset(lesson), "P01")):
        await each.connect()
        await each.join(code)
        assert "Ask your teacher" in each.sees("door")
    assert lesson.marks() == {"P01": [("0.987", 0)]}


@in_a_loop
async def test_a_room_turns_away_strangers_codes_and_all_when_full_or_locked(lesson, monkeypatch):
    async def refusal(code):
        return (await lesson.phone(code)).pictures["door"]["problem"]

    assert "Nobody in this class" in await refusal("../P09")
    assert not await refusal(" p 2") + await refusal("")
    assert [code[:6] for code in lesson.room.seated()] == ["P02", "GUEST-"]
    monkeypatch.setattr(door, "MOST_DEVICES", 2)
    assert "The room is full" in await refusal("P01")
    await lesson.does("lock", True)
    assert "locked the room" in await refusal("P02")


@in_a_loop
async def test_a_device_cannot_add_to_anothers_sitting(lesson):
    stop, one, other = await answering(lesson, "P01", "P02")
    other.sitting = one.sitting
    await other.does(stop, "check", WRONG)
    assert lesson.marks() == {}


@pytest.mark.parametrize("is_deleted", [False, True])
@in_a_loop
async def test_a_damaged_file_is_named_and_takes_nothing_out_of_the_classs_record(
    lesson, is_deleted
):
    stop, phone, _ = await answering(lesson, "P01", "P02")
    await phone.does(stop, "check", WRONG)
    assert lesson.marks() == {"P01": [("0.987", 0)]}
    [leaf] = lesson.room.folder.rglob(f"{phone.sitting}.*.leaf")
    leaf.unlink() if is_deleted else leaf.write_text("{")
    await lesson.restart()
    assert is_deleted or f"Pupil 1 P01 cannot be read. {leaf.name} is damaged" in lesson.view()
    await phone.connect()
    await phone.does(stop, "check", right(stop))
    assert lesson.marks() == {"P01": [("0.987", 0)]}


@pytest.mark.parametrize(
    ("kind", "id", "facts"),
    [
        ("tally", "{}", {"count": {}}),
        ("tally", "{}", {"counts": {"cards": None}}),
        ("draft", "{} tally", {"typed": "[1"}),
        ("draft", "{} sample", {"typed": "[0.5, 0.4]"}),
    ],
)
@in_a_loop
async def test_a_file_with_a_senseless_tally_or_sample_is_named(lesson, kind, id, facts):
    phone = await lesson.phone("P01")
    work = lesson.room.seats[phone.sitting].host.own
    work.add(kind, id.format(first(lesson.plan, "cards").name), **facts)
    work.save()
    [leaf] = lesson.room.folder.rglob(f"{phone.sitting}.*.leaf")
    await lesson.restart()
    assert f"{leaf.name} is damaged" in lesson.view()


@in_a_loop
async def test_half_typed_predictions_and_tallies_outlast_a_kill(lesson):
    guess = first(lesson.plan, "prediction", lambda about: not about.options)
    await lesson.bring(cards := first(lesson.plan, "cards"))
    phone = await lesson.phone("P01")
    await phone.does(guess, "draft", {"answer": "4321"})
    await phone.does(cards, "draft", {"cards": "5432"})
    await lesson.restart()
    await phone.connect()
    assert 'value="4321"' in phone.pictures[guess.name]["html"]
    assert 'value="5432"' in phone.pictures[cards.name]["html"]


@in_a_loop
async def test_a_download_loads_in_a_notebook_and_is_offered_again_at_the_end(lesson, tmp_path):
    stop, phone, other = await answering(lesson, "P01", "P02")
    assert "nothing to download" in await phone.at_door("download")
    await phone.does(stop, "check", right(stop))
    await other.does(stop, "check", WRONG)
    await phone.at_door("download")
    await lesson.finish("end")
    file = phone.last("download")
    assert file == phone.last("keepsake")
    assert "0.987" not in file["text"]
    with Host(tmp_path / "elsewhere").hosting():
        box = QuestionBox(stop.name)
    box.do("load", file["file"], file["text"].encode())
    assert (box.work.code, box.attempt.done) == ("P01", True)


@in_a_loop
async def test_a_game_of_alska_sno_outlasts_a_kill(tmp_path, clock):
    lesson = Lesson(tmp_path, number=11)
    await lesson.bring(list(lesson.plan.stops.values())[-1])
    phone = await lesson.phone("P01")
    name = next(name for name, widget in lesson.plan.widgets.items() if widget.name == "SnowTable")
    before = phone.sees(name)
    for deed in (("tick",), ("take", "pile")):
        await phone.does(SimpleNamespace(name=name), *deed)
    after = phone.sees(name)
    await lesson.restart()
    await phone.connect()
    assert before != after == phone.sees(name)
