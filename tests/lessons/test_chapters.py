"""A stored lesson is its source's latest, and can be read with no kernel."""

from dataclasses import replace

import nbformat
import pytest

from snapflake.course.model import Ask, Text
from snapflake.exercises import Choice, bank, option
from snapflake.exercises.questions import Forecast
from snapflake.widgets.questions.still import still_prediction, still_question
from tests.lessons.reading import LESSONS, ROOT, each, lesson_of
from tools.camera import Camera
from tools.chapter import as_checked, chapter_cells, for_readers

MODEL = LESSONS[2]


def new_figure():
    raise LookupError("a figure has changed: run `python start.py refresh`")


def stale(lesson, path):
    """The ids of the cells that a refresh would change. nbval sees to what code computes."""
    stored, fresh = nbformat.read(path, 4).cells, chapter_cells(lesson)
    then, now = ([(cell.id, cell.source) for cell in cells] for cells in (stored, fresh))
    if then != now:
        return sorted({id for id, _ in set(then) ^ set(now)}) or ["the order"]
    camera, outputs = Camera(stored, new_figure), {c.id: c.get("outputs") for c in stored}
    asks = [block for block in lesson.blocks("teacher") if isinstance(block, Ask)]
    return [a.id for a in asks if outputs[a.id][0].data["text/html"] != html_of(a, camera)]


def html_of(ask, camera):
    asked = ask.question
    words = still_prediction(asked.make()) if isinstance(asked, Forecast) else still_question(asked)
    return as_checked(str(words).rstrip()) + str(for_readers(ask, camera))


@each(LESSONS)
def test_the_stored_notebook_is_up_to_date(path):
    assert stale(lesson_of(path), path) == [], "run `python start.py refresh`"


@each(LESSONS)
def test_a_stored_solution_is_for_the_numbers_that_its_box_opens_with(path):
    asks = [block for block in lesson_of(path).blocks("teacher") if block.id in bank.everything()]
    assert [a.id for a in asks if a.question.first_seed != bank.everything()[a.id].first_seed] == []


@each(sorted([*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("notebooks/labs/*.ipynb")]))
def test_no_stored_box_says_that_it_is_asleep(path):
    assert "box is asleep" not in path.read_text(encoding="utf-8")


@each(LESSONS)
def test_nothing_in_it_is_hidden(path):
    assert "Open this when" not in path.read_text(encoding="utf-8")
    for cell in nbformat.read(path, 4).cells:
        for output in cell.get("outputs", ()):
            hidden = "".join(output.get("metadata", {}).get("hidden", ()))
            assert not ("<img" in hidden or "<svg" in hidden) or "<img" in output.data["text/html"]


def changed(lesson, change):
    def in_episode(episode):
        return replace(episode, blocks=tuple(map(change, episode.blocks)))

    parts = (replace(part, episodes=tuple(map(in_episode, part.episodes))) for part in lesson.parts)
    return replace(lesson, parts=tuple(parts))


def with_step(id, **words):
    def change(block):
        if block.id != id:
            return block
        task = replace(block.question.draw(), **words)
        return replace(block, question=replace(block.question, make=lambda rng: task))

    return changed(lesson_of(MODEL), change)


@pytest.mark.parametrize("part", ["text", "solution"])
def test_a_reworded_step_is_stale_and_keeps_its_picture(part):
    assert stale(with_step("six-card-venn", **{part: "New words."}), MODEL) == ["six-card-venn"]


def test_a_reworded_option_is_stale_and_keeps_its_picture():
    tasks = {
        block.id: block.question.draw()
        for block in lesson_of(MODEL).blocks("teacher")
        if block.id in bank.steps()
    }
    id = next(id for id, task in tasks.items() if isinstance(task, Choice) and task.pictures)
    new = option(tasks[id].answer, "New words.")
    options = [new if each == tasks[id].answer else each for each in tasks[id].options]
    assert stale(with_step(id, answer=new, options=options), MODEL) == [id]


def test_a_changed_figure_is_stale():
    with pytest.raises(LookupError, match="a figure has changed"):
        stale(with_step("six-card-pairs", titles=["Under", "Over"]), MODEL)


def test_reworded_prose_is_stale():
    def reword(block):
        return replace(block, pieces=("New words.",)) if isinstance(block, Text) else block

    assert "below-cards-left" in stale(changed(lesson_of(MODEL), reword), MODEL)
