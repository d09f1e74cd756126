import json
from functools import cache
from pathlib import Path

import nbformat
import pytest

from snapflake.exercises import bank
from snapflake.exercises.kinds.function import Function
from snapflake.publish.editions.cell_ids import cell_id, declare_ids, needs_id
from snapflake.publish.editions.course import Course, lesson_number
from snapflake.publish.lesson.planning import Code, read_lesson
from snapflake.publish.lesson.running import names_in

COURSE = Course.installed()
EDITORS = json.loads(Path(__file__).with_name("editors-3617747.json").read_text(encoding="utf-8"))
every_lesson = pytest.mark.parametrize(
    "source", [each for each in COURSE.notebooks() if lesson_number(each) is not None]
)


@cache
def lesson(source):
    return read_lesson(Path(source).stem, COURSE.notebook(source, "pupil"))


def codes(source):
    parts = (part for section in lesson(source).sections for part in section.parts)
    return [part for part in parts if isinstance(part, Code)]


@every_lesson
def test_every_step_and_prediction_is_a_gate(source):
    asked = {**bank.steps(), **bank.predictions()}
    own = {name for name, each in asked.items() if each.lesson == lesson_number(source)}
    assert set(lesson(source).plan.gates) == own


@every_lesson
def test_a_function_to_write_has_an_editor_in_sight(source):
    in_sight = set()
    for code in codes(source):
        if code.is_in_sight:
            in_sight |= names_in(code.cell.source).functions
        task = bank.everything()[code.asks].draw() if code.asks in bank.everything() else None
        if isinstance(task, Function):
            assert task.name in in_sight


@every_lesson
def test_a_chart_that_waits_for_a_step_is_stored_as_a_picture(source):
    """If this fails, refresh the notebook."""
    for code in codes(source):
        if "\nAfter(" in code.cell.source and not code.cell.is_widget:
            assert code.is_answer, code.cell.source


@every_lesson
def test_the_page_does_not_speak_of_jupyters_menus_or_keys(source):
    parts = (part for section in lesson(source).sections for part in section.parts)
    text = "".join(part for part in parts if isinstance(part, str))
    assert [words for words in ("Run ▸", "Run All", "Shift + Enter") if words in text] == []
    assert "Next: <a" not in text, "the page has its own button"


@every_lesson
def test_no_slide_is_blank(source):
    for section in lesson(source).sections:
        assert any(isinstance(part, Code) or part.strip() for part in section.parts)


@every_lesson
def test_code_that_the_text_invites_a_change_to_says_so(source):
    cells = COURSE.notebook(source, "pupil").cells
    invited = [cell for cell in cells if "open" in cell.metadata.get("tags", ())]
    assert sum(code.is_to_change for code in codes(source)) == len(invited)


@pytest.mark.parametrize("stem", EDITORS)
def test_code_that_was_saved_with_a_release_still_has_its_editor(stem):
    cells = lesson(f"notebooks/{stem}.ipynb").plan.cells
    assert set(EDITORS[stem]) <= {cell.name for cell in cells if cell.has_editor}


@pytest.mark.parametrize(
    "path", sorted(COURSE.root.glob("notebooks/*.ipynb")), ids=lambda p: p.stem
)
def test_every_cell_that_a_pupil_can_change_has_an_id_of_its_own(path):
    """If one has none, refresh the notebook. If one is a copy, delete its id first."""
    cells = filter(needs_id, nbformat.read(path, 4).cells)
    assert [cell.source for cell in cells if "snapflake" not in cell.metadata] == []
    names = [code.cell.name for code in codes(f"notebooks/{path.name}")]
    assert len(set(names)) == len(names)


def test_rewording_a_cell_or_adding_one_changes_no_editors_name():
    source = "notebooks/06-how-many-snaps-in-a-deck.ipynb"
    notebook = COURSE.notebook(source, "pupil")
    for cell in filter(needs_id, notebook.cells):
        cell.source = cell.source.replace("count_pairs", "pairs_in") + "  # reworded"
    notebook.cells.append(new := nbformat.v4.new_code_cell("print(52)"))
    declare_ids(notebook)
    new.id = "changed-by-a-tool"
    names = [cell.name for cell in read_lesson("06", notebook).plan.cells]
    assert names == [*(cell.name for cell in lesson(source).plan.cells), cell_id(new)]
    assert cell_id(new) != new.id
