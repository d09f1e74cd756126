"""The projector and the teacher's view, with the class's work put in by hand."""

import asyncio
from dataclasses import replace
from functools import wraps
from itertools import count

import pytest
from markupsafe import Markup, escape

from snapflake._support.wording import rounded
from snapflake.chance import Estimate
from snapflake.classroom.classes.erasing import erase_pupil
from snapflake.exercises.kinds.choice import Choice
from snapflake.exercises.kinds.number import Number
from snapflake.exercises.kinds.parts import Parts
from snapflake.publish.live import rehearsal
from snapflake.publish.live.opening import LiveClass
from snapflake.publish.live.rehearsal import form_with
from snapflake.publish.live.screens import Projector, TeachersView
from snapflake.publish.live.slides import slide
from snapflake.publish.live.state import Stage
from snapflake.widgets.core.host import Host
from tests.publish.live.clients import deed, first, plan_of


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


class Lesson:
    """A lesson, with the class's three pupils in it."""

    def __init__(self, school_class, number=1):
        self.live = LiveClass(plan_of(number), school_class.folder.parent, school_class)
        self.room, self.plan = self.live.room, self.live.room.plan
        self.hosts = [self.room.give(p.code, p.code).host for p in school_class.roll.pupils]
        with Host(school_class.folder).hosting():
            self.teacher, self.projector = TeachersView(self.live), Projector(self.live)

    def act(self, stop, action, *each_pupils):
        self.teacher.do("choose", stop.name)
        self.teacher.do("bring", stop.name)
        for host, value in zip(self.hosts, each_pupils, strict=False):
            host.greet(0)
            host.receive(deed(stop.name, action, value))

    def wall(self, stop=None, stage=0):
        if stop:
            self.teacher.do("reveal", stop.name, stage)
        self.projector.look()
        assert "P0" not in self.projector.html
        assert "Made-up" not in self.projector.html
        return Markup(self.projector.html).striptags()


@pytest.fixture
def lesson(school_class):
    return Lesson(school_class)


@in_a_loop
async def test_a_prediction_shows_the_count_then_the_guesses_then_the_truth(lesson):
    stop = first(lesson.plan, "prediction", lambda guess: not guess.options)
    lesson.act(stop, "guess", {"answer": "12"}, {"answer": "50"})
    assert "2 of 3 have answered" in lesson.wall(stop, Stage.COUNT)
    assert "<svg" not in lesson.projector.html
    assert "truth:" not in lesson.wall(stop, Stage.RESULTS)
    assert lesson.projector.html.count("<circle") == 2 + 1  # and one in the key
    assert stop.about.reveal in lesson.wall(stop, Stage.TRUTH)
    known = replace(stop, about=replace(stop.about, truth=77))
    assert "The truth: 77" in slide(lesson.room, known, Stage.TRUTH)
    other = replace(stop, about=replace(stop.about, truth=5))
    assert slide(lesson.room, known, Stage.RESULTS) == slide(lesson.room, other, Stage.RESULTS)


@in_a_loop
async def test_the_right_option_is_named_only_at_the_last_stage(lesson):
    stop = first(lesson.plan, "prediction", lambda guess: guess.options)
    lesson.act(stop, "guess", {"answer": stop.about.options[1]})
    assert "truth:" not in lesson.wall(stop, Stage.RESULTS)
    assert "is-true" not in lesson.projector.html
    assert "The truth: One deal." in lesson.wall(stop, Stage.TRUTH)
    assert "✓ One deal" in lesson.wall()
    lesson.teacher.look()
    assert "best shown after them" in lesson.teacher.html


def test_a_simulated_truth_says_so(lesson):
    stop = first(lesson.plan, "prediction", lambda guess: not guess.options)
    stop = replace(stop, about=replace(stop.about, truth=lambda: 2, is_simulated=True))
    assert "The truth, by simulation: about 2 goes" in slide(lesson.room, stop, Stage.TRUTH)


@in_a_loop
async def test_no_truth_is_promised_where_there_is_none(lesson, monkeypatch):
    stop = first(lesson.plan, "prediction")
    opinion = replace(stop, about=replace(stop.about, truth=None))
    monkeypatch.setitem(lesson.plan.stops, stop.name, opinion)
    lesson.teacher.do("choose", stop.name)
    assert "Show the comment" in lesson.wall(opinion, Stage.RESULTS)
    assert "the truth" not in Markup(lesson.teacher.html).striptags().lower()


@in_a_loop
async def test_an_unlikely_tally_is_marked_for_the_teacher_alone(lesson):
    stop = first(lesson.plan, "cards")
    rows = [(52, 3, 2, 1), (52, 31, 0, 0), (20_800, 1_500, 1_100, 90)]
    fields = stop.about.experiment.fields
    lesson.act(stop, "send", *(dict(zip(fields, map(str, row), strict=True)) for row in rows))
    lesson.teacher.look()
    assert lesson.teacher.html.count(">Unlikely<") == 2
    assert "“P02” is unlikely, with 31" in lesson.teacher.html
    assert "more than 200 deals" in lesson.teacher.html
    assert "unlikely" not in lesson.wall(stop, Stage.TRUTH).lower()


@in_a_loop
async def test_a_stream_of_tallies_is_not_tested_at_every_redraw(lesson, monkeypatch):
    stop, tested = first(lesson.plan, "cards"), []
    lesson.act(stop, "send")
    monkeypatch.setattr(
        "snapflake.publish.live.results.doubts_about", lambda pool: tested.append(pool) or {}
    )
    monkeypatch.setattr("snapflake.publish.live.screens.thread_time", count().__next__)
    lesson.teacher.do("choose", stop.name)
    for _ in range(5):
        lesson.teacher.redraw()
    assert len(tested) == 1


@in_a_loop
async def test_a_question_keeps_the_first_slips_after_they_are_mended(lesson):
    stop = first(lesson.plan, "question", lambda t: t.asked().kind == "probability" and t.mistakes)
    task = stop.about
    slip, right = form_with(task, str(task.mistakes[0].value)), form_with(task, task.key)
    lesson.act(stop, "check", slip, slip, right)
    lesson.act(stop, "check", right)
    assert task.mistakes[0].name not in lesson.wall(stop, Stage.COUNT)
    shown = lesson.wall(stop, Stage.RESULTS)
    assert "67 % have it right 2 of 3 answers, 1 at the first go" in shown
    assert f"{task.mistakes[0].name}2" in shown
    assert task.solution not in shown


def wall_of(lesson, task, stage):
    return slide(lesson.room, replace(first(lesson.plan, "question"), about=task), stage)


DUE = Choice(text="Is a six due?", answer="No", mistakes=[("Yes", "Due")], solution="Dice forget.")


def test_a_choice_is_lettered_and_its_answer_is_said_once(lesson):
    assert "B. Yes" in wall_of(lesson, DUE, Stage.COUNT).striptags()
    assert wall_of(lesson, DUE, Stage.TRUTH).striptags().endswith("answered A. No. Dice forget.")


def test_each_part_is_asked_and_then_answered(lesson):
    sixes = Number(text="How many sixes?", answer=17, kind="number", solution="Divide by six.")
    task = Parts(text="Roll a die 102 times.", parts=[sixes, DUE])
    asking = wall_of(lesson, task, Stage.COUNT).striptags()
    assert sixes.text in asking
    assert DUE.text in asking
    assert "17" not in asking + wall_of(lesson, task, Stage.RESULTS)
    assert "(a) 17. Divide by six." in wall_of(lesson, task, Stage.TRUTH).striptags()


def test_a_diagram_is_empty_until_the_answer_is_shown(lesson):
    task = first(lesson.plan, "question", lambda t: t.asked().kind == "frequency tree").about
    assert "sf-tree" in wall_of(lesson, task, Stage.COUNT)
    assert [">120<" in wall_of(lesson, task, stage) for stage in Stage] == [False, False, True]


@in_a_loop
async def test_tallies_are_pooled_by_their_counts_and_one_can_be_left_out(lesson):
    stop = first(lesson.plan, "cards")
    rows = [(52, 3, 2, 1), (156, 11, 9, 0), (52, 40, 0, 0)]
    fields = stop.about.experiment.fields
    lesson.act(stop, "send", *(dict(zip(fields, map(str, row), strict=True)) for row in rows))
    assert "%" not in lesson.wall(stop, Stage.COUNT)
    assert "21.2 % so far: 55 in 260 cards, from 3 groups" in lesson.wall(stop, Stage.RESULTS)
    assert "Exact" not in lesson.wall()
    lesson.teacher.do("leave_out", "P03")
    shown = lesson.wall(stop, Stage.TRUTH)
    assert "7.21 % so far: 15 in 208 cards, from 2 groups" in shown
    assert "Exact: 7.69 %" in shown


@in_a_loop
async def test_the_intervals_that_catch_the_truth_are_counted(lesson):
    stop = first(lesson.plan, "simulation")
    for host, hits in zip(lesson.hosts, (8, 9, 43), strict=True):
        host.own.save_sample(stop.name, Estimate.proportion(hits, 100))
    assert "truth:" not in lesson.wall(stop, Stage.RESULTS)
    assert "2 of 3 catch the truth. Pooled: 20 %" in lesson.wall(stop, Stage.TRUTH)


@in_a_loop
async def test_whole_samples_are_piled_and_the_bell_comes_last(school_class):
    lesson = Lesson(school_class, 12)
    stop = first(lesson.plan, "simulation")
    lesson.act(stop, "add", 30, 1_000, 29)
    one, two, _ = (host.mounted[stop.name].results for host in lesson.hosts)
    assert one != two
    assert "normal curve" not in lesson.wall(stop, Stage.RESULTS)
    assert f"Pooled: {rounded(sum(one + two) / 60)} from 60 simulated" in lesson.wall()
    assert "normal curve, centred on 4" in lesson.wall(stop, Stage.TRUTH)
    assert stop.about.standard_error == pytest.approx(1.94 / 30**0.5, abs=1e-3)
    assert f"Step {stop.number}<" in lesson.plan.stretches[stop.section].html


@in_a_loop
async def test_writing_appears_only_as_it_was_picked_and_stays_text(lesson):
    stop = first(lesson.plan, "question", lambda task: task.asked().kind == "explanation")
    lesson.act(stop, "check", {"answer": "<img src=x> kind words"}, {"answer": "other words"})
    assert "words" not in lesson.wall(stop, Stage.RESULTS).replace(stop.text, "")
    lesson.teacher.look()
    assert escape("<img src=x>") in lesson.teacher.html
    checksum = next(iter(lesson.teacher._writing()))
    lesson.teacher.do("pick", checksum)
    lesson.act(stop, "check", {"answer": "rude words"})
    assert "kind words" in lesson.wall()
    assert not any(each in lesson.projector.html for each in ("<img", "rude", "other words"))
    with pytest.raises(ValueError, match="just been changed"):
        lesson.teacher.do("pick", checksum)


@in_a_loop
async def test_the_teacher_sees_who_is_where_and_who_is_stuck(lesson):
    stop = first(lesson.plan, "question", lambda task: task.asked().kind == "probability")
    lesson.act(stop, "check", {"answer": "0.987"}, form_with(stop.about, stop.about.key))
    lesson.act(stop, "check", {"answer": "0.986"})
    lesson.teacher.look()
    rows = Markup(lesson.teacher.html).striptags().split("Made-up Pupil ")[1:]
    assert [("Stuck: 2 wrong tries" in row, f"Step {stop.number} " in row) for row in rows] == [
        (True, True), (False, False), (False, True)
    ]  # fmt: skip


@in_a_loop
async def test_ending_records_the_first_answers_and_leaves_nothing_else(lesson, school_class):
    stop = first(lesson.plan, "question", lambda task: task.asked().kind == "probability")
    right = form_with(stop.about, stop.about.key)
    lesson.act(stop, "check", {"answer": "0.987"}, right)
    lesson.act(stop, "check", right)
    with pytest.raises(ValueError, match="end it first"):
        erase_pupil(school_class, "P03")
    lesson.teacher.do("end")
    lesson.teacher.do("reply", 0)
    await lesson.live.serve()
    [entry] = school_class.entries()
    points = {code: [a.points for a in s.answers] for code, s in entry.record().sheets.items()}
    assert points == {"P01": [0], "P02": [1]}
    assert not lesson.room.folder.exists()
    erase_pupil(school_class, "P03")


@in_a_loop
async def test_a_rehearsal_is_labelled_and_keeps_nothing(school_class, monkeypatch):
    monkeypatch.setattr(rehearsal, "THINKING_SECONDS", (0, 0.01))
    monkeypatch.setattr(rehearsal, "PUPILS", 2)
    live = LiveClass(plan_of(1), school_class.folder.parent, school_class, is_rehearsal=True)
    live.start(0)
    serving = asyncio.create_task(live.serve())
    async with asyncio.timeout(30):
        while sum(len(seat.host.settled) for seat in live.room.present()) < 4:
            await asyncio.sleep(0.05)
    with Host(school_class.folder).hosting():
        assert all("simulated pupils" in kind(live).html for kind in (Projector, TeachersView))
    live.end()
    await serving
    assert [path.name for path in school_class.folder.iterdir()] == ["class.json"]
