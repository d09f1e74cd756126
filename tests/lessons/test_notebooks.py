"""What every lesson has, and that stored outputs are really checked."""

import re
import subprocess
import sys

import nbformat
import pytest

from snapflake.exercises import Choice, Number, bank, shown
from tests.lessons.reading import NOTEBOOKS, ROOT, cells, code, notes, outputs, printed, prose

LESSONS = dict(enumerate(NOTEBOOKS[1:12], start=1))
every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
every_lesson = pytest.mark.parametrize("lesson", LESSONS)


def of_lesson(lesson, items):
    return [item for item in items.values() if item.lesson == lesson]


def test_there_are_twelve_lessons_a_sandbox_and_sixty_questions():
    assert [path.stem[:2] for path in NOTEBOOKS] == [*(f"{n:02}" for n in range(12)), "sa"]
    assert len(bank.questions()) >= 60


@every_notebook
def test_a_notebooks_title_matches_its_name(path):
    title = "-".join(re.findall(r"\w+", prose(path).splitlines()[0].lower()))
    assert title.removeprefix("the-") == re.sub(r"^0", "", path.stem)


@every_notebook
def test_every_cell_was_run_in_order_and_none_hides_from_nbval(path):
    counts = [cell.execution_count for cell in cells(path, "code")]
    assert counts == list(range(1, len(counts) + 1))
    assert "nbval" not in path.read_text(encoding="utf-8").lower()
    assert not [out for out in outputs(path) if out.get("name") == "stderr"]


@every_notebook
def test_unrun_it_shows_a_described_picture_for_each_widget_and_drawing(path):
    assert "jupyter.widget" not in path.read_text(encoding="utf-8")
    shown_here = [out for out in outputs(path) if "data" in out]
    widgets = [out for out in shown_here if "run this cell" in out.data.get("text/plain", "")]
    drawings = [out for out in shown_here if {"image/svg+xml", "image/png"} & set(out.data)]
    assert widgets
    assert all(
        out.data["image/png"] and out.metadata["image/png"].alt for out in widgets + drawings
    )


@every_lesson
def test_a_lesson_has_every_part(lesson):
    path = LESSONS[lesson]
    parts = ["Guess first", "Try it", "Simulate it", "The same idea somewhere else", "Summary"]
    assert all(f"## {part}\n" in prose(path) for part in parts)
    assert re.search(r"## (A t|T)empting wrong answer", prose(path))
    assert "from snapflake.widgets.explorers import" in code(path)
    for widget, items in [("QuestionBox", bank.questions()), ("Prediction", bank.predictions())]:
        used = re.findall(rf'{widget}\("(.*)"\)', code(path))
        assert used == [item.id for item in of_lesson(lesson, items)] != []


@every_lesson
def test_running_a_lesson_gives_no_solution_or_reveal_away(lesson):
    secrets = [question.draw().solution for question in of_lesson(lesson, bank.questions())]
    secrets += [forecast.make().reveal for forecast in of_lesson(lesson, bank.predictions())]
    in_sight = code(LESSONS[lesson]) + printed(LESSONS[lesson])
    assert [secret for secret in secrets if secret in in_sight] == []


@every_lesson
def test_the_teachers_notes_have_each_answer(lesson):
    for question in of_lesson(lesson, bank.questions()):
        task = question.draw()
        answer = task.solution
        if isinstance(task, Number):
            answer = f"{shown(task.answer)} {task.unit}".strip()
        elif isinstance(task, Choice):
            answer = f"{'ABCDEFGH'[task.options.index(task.answer)]}. {task.answer}"
        assert f"(`{question.id}`) | {answer} |" in notes(LESSONS[lesson])


def test_the_map_of_standards_lists_just_the_exercises_that_test_each():
    tested = {}
    for question in bank.questions().values():
        for standard in question.standards:
            tested.setdefault(standard, set()).add(question.id)
    page = (ROOT / "docs" / "standards.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ((?:7\.SP|HSS|P\d)\S*) \|.*\| ([\d, ]+) \|(.*)\|$", page, re.MULTILINE)
    assert {standard: set(re.findall("`(.*?)`", ids)) for standard, _, ids in rows} == tested
    for standard, lessons, _ in rows:
        assert {int(n) for n in lessons.split(",")} == {
            bank.questions()[name].lesson for name in tested[standard]
        }


def test_changing_a_stored_number_makes_nbval_fail(tmp_path):
    notebook = nbformat.read(LESSONS[4], 4)
    count = next(cell for cell in notebook.cells if cell.source.startswith("hands = comb"))
    notebook.cells = [cells(LESSONS[4], "code")[0], count]
    nbformat.write(notebook, tmp_path / "right.ipynb")
    assert count.outputs[0].data["text/plain"] == "147440"
    count.outputs[0].data["text/plain"] = "147441"
    nbformat.write(notebook, tmp_path / "changed.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-rf"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert "1 failed, 3 passed" in run.stdout
    assert "FAILED changed.ipynb::Cell 1" in run.stdout
