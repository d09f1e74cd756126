"""What a pupil's page is sent, and when."""

import json
import re

import pytest
from markupsafe import Markup

from snapflake._support.maths import maths
from snapflake.exercises import bank
from snapflake.exercises.trials import Tally
from snapflake.publish.live.host import Deed
from snapflake.publish.live.rehearsal import SimulatedPupil, form_with
from snapflake.publish.live.room import Room
from snapflake.publish.live.slides import slide
from snapflake.publish.live.state import Stage
from snapflake.widgets import QuestionBox
from snapflake.widgets.questions.prediction import read_guess
from snapflake.work.entries import new_id, now
from tests.publish.live.clients import deed, first, plan_of


@pytest.fixture
def room(tmp_path):
    return Room(plan_of(1), tmp_path)


def seated(room, code="P01", at=None):
    if at:
        room.change(brought_to=at.name)
    host = room.new_host(room.seat(code, code).sitting, room.new_binder())
    host.greet(0)
    return host


def take(host, message):
    host.take(Deed(message["panel"], message["message"], new_id(), now()))


def sent(host):
    return json.dumps(host.outbox, ensure_ascii=False)


def problem(host, stop, action, *values):
    take(host, deed(stop.name, action, *values))
    return host.mounted[stop.name].shown["problem"]


@pytest.mark.slow
@pytest.mark.parametrize("lesson", bank.folders())
def test_a_live_class_speaks_of_no_cell_to_run(lesson):
    words = Markup("".join(stretch.html for stretch in plan_of(lesson).stretches)).striptags()
    assert re.findall(r".{0,30}(?:run \w+ cell|next cell|run all).{0,30}", words, re.I) == []


@pytest.mark.slow
@pytest.mark.parametrize("lesson", bank.folders())
def test_a_pupil_gets_to_the_end_with_no_python_and_no_answer_comes_early(lesson, tmp_path):
    room = Room(plan_of(lesson), tmp_path)
    plan, host, pupil = room.plan, seated(room), SimulatedPupil(room.plan, 3)
    heard, touched, pupil.record = [], set(), host.own
    while True:
        for message in host.outbox:
            pupil.send(message)
            heard.append(message)
            assert not message.get("shown", {}).get("problem")
            if "section" in message:
                assert set(plan.gates[: plan.stretches[message["section"]].needs]) <= touched
            stop = plan.stops.get(message.get("panel"))
            if stop and stop.kind == "prediction":
                assert maths(stop.about.reveal) not in message["shown"]["html"]
            elif stop and stop.kind == "question" and stop.name not in touched:
                assert not host.own.attempt(stop.name)
                assert not re.search("sf-step-explanation|Solution", message["shown"]["html"])
        host.outbox.clear()
        if not (message := pupil.next_message()):
            break
        touched.add(message["panel"])
        take(host, message)
    assert [each["place"] for each in heard if "place" in each][-1]["is_at_end"]
    asked = [stop.about.asked() for stop in plan.stops.values() if stop.kind == "question"]
    assert "function" not in {each.kind for each in asked}
    assert not any(
        "sf-editor" in panel.html or "TallyBoard" in repr(type(panel.inner))
        for panel in host.mounted.values()
    )
    room.standings["P01"] = host.standing
    for stop in plan.stops.values():
        assert "P01" not in slide(room, stop, Stage.TRUTH)


def test_a_panel_that_is_not_due_is_not_made_or_answered(room):
    host, later = seated(room), first(room.plan, "cards")
    host.outbox.clear()
    take(host, deed(later.name, "send", {"cards": "52"}))
    assert (host.outbox, later.name in host.mounted, host.own.entries()) == ([], False, [])


@pytest.mark.parametrize("action", ["reveal", "open", "open_anyway", "switch", "load", "remove"])
def test_actions_that_open_things_or_reach_other_work_are_refused(room, action):
    stop = first(room.plan, "prediction")
    host = seated(room, at=stop)
    take(host, deed(stop.name, "guess", {"answer": "12"}))
    host.outbox.clear()
    take(host, deed(stop.name, action))
    assert host.outbox == []


def test_a_prediction_is_revealed_by_the_teacher(room):
    stop = first(room.plan, "prediction", lambda guess: not guess.options)
    host = seated(room, at=stop)
    take(host, deed(stop.name, "guess", {"answer": "12"}))
    for stage in Stage:
        room.change(stages={stop.name: stage})
        host.follow()
        assert (maths(stop.about.reveal) in sent(host)) == (stage == Stage.TRUTH)


def test_show_me_needs_a_go_and_waits_for_the_teacher_at_a_hold(room):
    stop = first(room.plan, "question", lambda task: task.asked().kind == "probability")
    host = seated(room, at=stop)
    assert "Have a go first" in problem(host, stop, "show")
    assert "these numbers first" in problem(host, stop, "another")
    take(host, deed(stop.name, "check", {"answer": "0.987"}))
    room.change(held_at=stop.name)
    assert "Your teacher will show" in problem(host, stop, "show")
    assert not host.own.attempt(stop.name).solution
    room.change(stages={stop.name: Stage.TRUTH})
    assert not problem(host, stop, "show")
    assert host.own.attempt(stop.name).solution


def test_a_hold_keeps_the_next_section_back_until_the_class_runs_free(room):
    stop = room.plan.stops[room.plan.gates[0]]
    room.change(held_at=stop.name)
    host = seated(room)
    take(host, deed(stop.name, "check", form_with(stop.about, stop.about.key)))
    assert host.outbox[-1]["place"] == {
        "open": stop.section + 1, "done": 1, "is_held": True, "is_at_end": False, "revealed": 0
    }  # fmt: skip
    assert f'"section": {stop.section + 1}' not in sent(host)
    room.change(held_at="")
    host.follow()
    assert f'"section": {stop.section + 1}' in sent(host)


def test_an_impossible_tally_is_queried_and_not_pooled(room):
    stop = first(room.plan, "cards")
    host, counts = seated(room, at=stop), {"cards": "52", "pair_only": "3", "both": "0"}
    take(host, deed(stop.name, "send", counts | {"call_only": "60"}))
    assert "63 snaps in 52 cards is impossible" in host.mounted[stop.name].html
    assert host.standing[stop.name].tally is None
    take(host, deed(stop.name, "send", counts | {"call_only": "6"}))
    assert host.standing[stop.name].tally.counts["call_only"] == 6


def test_each_pupil_has_a_seed_of_their_own_that_outlasts_a_restart(room):
    stop = first(room.plan, "deck")

    def flips(host):
        take(host, deed(stop.name, "add", 100))
        return host.standing[stop.name].trials

    hosts = [seated(room, code, at=stop) for code in ("P01", "P02")]
    one, other = map(flips, hosts)
    assert one.seed != other.seed
    more = flips(seated(Room(room.plan, room.folder), "P02"))
    assert more == stop.about.added(Tally(other.seed), 200)


@pytest.mark.slow
@pytest.mark.parametrize("id", bank.predictions())
def test_a_predictions_truth_is_something_that_could_be_guessed(id):
    guess = bank.predictions()[id].make()
    if guess.answer is not None:
        assert read_guess(guess.answer if guess.options else f"{float(guess.answer):.3f}", guess)


def test_a_picture_that_a_class_shares_is_the_one_that_each_pupil_would_get(room):
    for number in range(1, 3):
        host, pupil = seated(room, f"P0{number}"), SimulatedPupil(room.plan, number)
        for _ in range(200):
            list(map(pupil.send, host.outbox))
            host.outbox.clear()
            if not (message := pupil.next_message()):
                break
            take(host, message)
            if isinstance(box := host.mounted[message["panel"]], QuestionBox):
                assert box.render() == QuestionBox.render(box)
