"""Reads a notebook into sections of text and cells. A section is also one slide."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup
from nbformat import NotebookNode

from snapflake._support.markup import join, tag
from snapflake.exercises import bank
from snapflake.publish.editions.cell_ids import ASKING, cell_id
from snapflake.publish.editions.folding import is_folded, plain_widget, unfolded
from snapflake.publish.lesson.plan import Cell, Plan
from snapflake.publish.lesson.rendering import markdown_html, output_html, with_scrolling_tables
from snapflake.publish.lesson.running import names_in

HOW_TO_START = re.compile(r"^To start, choose \*\*Run ▸ .*?\.\s*", re.MULTILINE)  # only in Jupyter
LINK_TO_NEXT = re.compile(r"^Next: \[.*\)$", re.MULTILINE)  # a page has a button for that


@dataclass(frozen=True)
class Code:
    """A code cell as a page shows it."""

    cell: Cell
    asks: str = ""  # the id of its question or prediction
    stored: Markup = field(default_factory=Markup)  # what it showed when the lesson was written
    is_answer: bool = False  # would that give a step away, on a worksheet?
    is_in_sight: bool = False  # does the student work on the code, or only look if they ask?
    is_to_change: bool = False  # does the text invite them to change it?


@dataclass
class Section:
    """Text, and then one thing to do or to see. It opens once `needs` gates have been passed."""

    needs: int
    parts: list[Markup | Code] = field(default_factory=list)
    gate: str = ""


@dataclass(frozen=True)
class Lesson:
    """All that a page is made from."""

    name: str
    sections: list[Section]

    @property
    def plan(self) -> Plan:
        """What its host must know."""
        parts = (part for section in self.sections for part in section.parts)
        cells = tuple(part.cell for part in parts if isinstance(part, Code))
        return Plan(self.name, cells, tuple(each.gate for each in self.sections if each.gate))


def read_lesson(name: str, notebook: NotebookNode, relink: Callable[[str], str] = str) -> Lesson:
    """The lesson in a notebook of the pupil's edition. `relink` mends its Markdown's links."""
    reader = _Reader(gates_in_all=sum(bool(_gate_in(cell)) for cell in notebook.cells))
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            reader.add_text(relink(cell.source), cell.get("attachments"))
        elif cell.cell_type == "code" and cell.source.strip():
            reader.add_code(cell)
    return Lesson(name, [section for section in reader.sections if section.parts])


class _Reader:
    def __init__(self, gates_in_all: int) -> None:
        self.gates_in_all = gates_in_all  # a notebook with none is there for its code
        self.sections, self.gates, self.cells = [Section(0)], list[str](), list[Cell]()

    def add_text(self, markdown: str, attachments: object) -> None:
        has_code = any(isinstance(part, Code) for part in self.sections[-1].parts)
        if markdown.startswith("#") and has_code:
            self._next_section()
        markdown = LINK_TO_NEXT.sub("", HOW_TO_START.sub("", markdown))
        markdown = markdown.replace("**Shift + Enter**", "**Run**")
        if markdown.strip():
            self.sections[-1].parts.append(markdown_html(markdown, attachments))

    def add_code(self, cell: NotebookNode) -> None:
        code = self._code(cell)
        self.cells.append(code.cell)
        self.sections[-1].parts.append(code)
        if gate := _gate_in(cell):
            self.sections[-1].gate = gate
            self.gates.append(gate)
        if code.cell.is_widget or (code.stored and not code.is_in_sight):
            self._next_section()

    def _next_section(self) -> None:
        self.sections.append(Section(needs=len(self.gates)))

    def _code(self, cell: NotebookNode) -> Code:
        source, widget = unfolded(cell), plain_widget(cell.source)
        asks = _first_argument(source) if widget in ASKING else ""
        name = asks or cell_id(cell)
        hidden = _about_outputs(cell, "hidden")
        if hidden and _first_argument(source) in self.gates:  # the page keeps it until its time
            stored = join(tag("div", with_scrolling_tables(html)) for html in hidden[0])
            waiting = Cell(name, source, has_editor=not widget)
            return Code(waiting, stored=stored, is_answer=True, is_to_change=_is_open(cell))
        if widget or _about_outputs(cell, "words"):  # only a widget's picture has those
            has_editor = not self.gates_in_all
            return Code(Cell(name, source, True, has_editor), asks, is_in_sight=has_editor)
        is_students = self.gates_in_all and self._needs_earlier(source)  # so its result is, too
        stored = Markup() if is_students else join(map(output_html, cell.outputs))
        editable = Cell(name, source, has_editor=True)
        return Code(editable, "", stored, bool(hidden), self._is_worked_on(cell), _is_open(cell))

    def _is_worked_on(self, cell: NotebookNode) -> bool:
        """Does the lesson have the student write this code, or run it on their own?"""
        if is_folded(cell):
            return False
        is_invited = _is_open(cell) and len(self.gates) < self.gates_in_all
        is_theirs = bool(names_in(cell.source).functions) or self._needs_earlier(cell.source)
        return is_invited or is_theirs or not self.gates_in_all

    def _needs_earlier(self, source: str) -> bool:
        return any(names_in(source).needs & names_in(cell.source).gives for cell in self.cells)


def _is_open(cell: NotebookNode) -> bool:
    return "open" in cell.metadata.get("tags", ())


def _about_outputs(cell: NotebookNode, key: str) -> list[Any]:
    """What was noted under this key when the cell's outputs were stored."""
    return [output.metadata[key] for output in cell.outputs if key in output.get("metadata", ())]


def _gate_in(cell: NotebookNode) -> str:
    if cell.cell_type != "code" or plain_widget(cell.source) not in ASKING:
        return ""
    asks = _first_argument(cell.source)
    return asks if asks in bank.steps() or asks in bank.predictions() else ""


def _first_argument(source: str) -> str:
    """The id in a cell's last line, such as QuestionBox("first-call")."""
    match ast.parse(source).body[-1]:
        case ast.Expr(ast.Call(args=[ast.Constant(str(first)), *_])):
            return first
    return ""
