"""A lesson as it is stored in notebooks/, where it is read with no kernel, as on GitHub.

Nothing waits for a step there, and each question has its figure, and its solution folded under it.
Those are added to the outputs, so running the notebook puts them away.
"""

import re
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell
from nbval.plugin import get_sanitize_patterns

from snapflake._support.markup import join, tag
from snapflake._support.maths import POWER, bare
from snapflake.course.model import Ask, Deck, Lesson, Text
from snapflake.exercises import Choice, Explanation, Function, Parts
from snapflake.exercises.asked import Asked
from snapflake.exercises.kinds.task import Task
from snapflake.exercises.questions import Forecast
from snapflake.exercises.trials.experiment import EXAMPLE_SEED, EXAMPLE_TRIALS
from snapflake.exercises.view import View
from snapflake.publish.editions.folding import unfolded
from snapflake.publish.editions.notebook import call_of, cells_of, source_of
from snapflake.widgets.core.assets import style_sheet
from snapflake.widgets.questions.work_panel import TASK_STYLES
from tools.camera import Camera
from tools.manual import answer_of

DIFFERENCES = Path(__file__).with_name("readers.cfg")
FIGURE_STYLE = "width: 520px; border: 0; margin: 0"


def chapter_cells(lesson: Lesson) -> list[NotebookNode]:
    """The teacher's cells, with nothing folded, and one import for all of the questions."""
    blocks = {block.id: block for block in lesson.blocks("teacher")}
    cells, boxes = [], {"Start"}
    for cell in cells_of(lesson, "teacher"):
        match blocks.get(cell.id):
            case None:
                cells.append(cell)
            case Text() as text:
                cells.append(new_markdown_cell(text.words("teacher"), id=cell.id))
            case Ask() as ask:
                _, call = call_of(ask, "teacher")
                boxes.add(call.partition("(")[0])
                cells.append(new_code_cell(call, id=cell.id))
            case Deck() as deck:  # with the tally that the steps below it ask about
                example = replace(deck, options={"seed": EXAMPLE_SEED, "trials": EXAMPLE_TRIALS})
                cells.append(new_code_cell(source_of(example, "teacher"), id=cell.id))
            case _:
                cells.append(new_code_cell(unfolded(cell), id=cell.id))
    start = next(cell for cell in cells if cell.id == "start")
    start.source = f"from snapflake.widgets import {', '.join(sorted(boxes))}\n\nStart()"
    return cells


def as_checked(html: str) -> str:
    """The part of an output that is the same when it is stored and when it is run."""
    for pattern, replacement in get_sanitize_patterns(DIFFERENCES.read_text(encoding="utf-8")):
        html = re.sub(pattern, replacement, html)
    return html


def for_readers(ask: Ask, camera: Camera) -> Markup:
    """What follows a question's words."""
    if isinstance(ask.question, Forecast):
        inside = _folded("What happens", _paragraphs(ask.question.make().reveal))
        shown = _figure("", ask.question.make().asked(), camera)
        return tag("div", shown, inside, class_="for-readers")
    task = ask.question.draw()
    parts = task.lettered if isinstance(task, Parts) else {"": task}
    labelled = {f"({letter}) " if letter else "": part for letter, part in parts.items()}
    model = tag("p", tag("i", f"Model: {task.model}")) if task.model else ""
    whole = _figure("", replace(task.asked(), parts=()), camera) if isinstance(task, Parts) else ""
    figures = join([whole, *(_figure(label, p.asked(), camera) for label, p in labelled.items())])
    solution = join(_solution(label, part) for label, part in labelled.items())
    closing = _paragraphs(task.solution) if isinstance(task, Parts) else ""
    return tag("div", model, figures, _folded("Solution", solution + closing), class_="for-readers")


def _figure(label: str, asked: Asked, camera: Camera) -> Markup:
    """Without the options' words, which stand above it, and can be changed with no browser."""
    if not (asked.figure or asked.pictures or asked.shows):
        return Markup()
    asked = replace(asked, options=dict.fromkeys(asked.shows, ""))
    empty = tag("div", View(asked, use="wall").html(), class_="sf-work")
    picture = camera.panel(empty, style_sheet(TASK_STYLES), FIGURE_STYLE)
    alts = [each.alt for each in (*asked.pictures, *asked.shows.values())]
    alts += [f"The figure to fill in: {asked.kind}."] if asked.figure else []
    return tag("p", label, Markup(picture.html(" ".join(alts))))


def _solution(label: str, task: Task) -> Markup:
    if isinstance(task, Explanation | Function):
        code = tag("pre", task.code) if isinstance(task, Function) else ""
        return _paragraphs(label + task.solution) + code
    answer = task.answer if isinstance(task, Choice) else answer_of(task).strip()
    return tag("p", tag("b", label + answer)) + _paragraphs(task.solution)


def _paragraphs(text: str) -> Markup:
    return join(tag("p", _with_powers(line)) for line in text.splitlines())


def _with_powers(line: str) -> Markup:
    """GitHub keeps no style sheet, so fractions cannot be stacked, but powers can be raised."""
    pieces = enumerate(POWER.split(line))
    return join(tag("sup", bare(piece)) if place % 2 else piece for place, piece in pieces)


def _folded(summary: str, inside: Markup) -> Markup:
    return tag("details", tag("summary", summary), inside)
