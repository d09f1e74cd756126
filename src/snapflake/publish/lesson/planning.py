"""Cuts a lesson into sections of text and cells. A section is also one slide."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup
from nbformat import NotebookNode

from snapflake._support.markup import join, tag
from snapflake.course.model import (
    Ask,
    Block,
    Code,
    Demonstration,
    Edition,
    Editor,
    Heading,
    Lesson,
    Text,
)
from snapflake.exercises.place import Gates
from snapflake.publish.editions.cell_ids import cell_id
from snapflake.publish.editions.course import Course, Outputs
from snapflake.publish.editions.notebook import source_of
from snapflake.publish.lesson.plan import Cell, Plan
from snapflake.publish.lesson.rendering import markdown_html, output_html, with_scrolling_tables
from snapflake.widgets.questions.after import picture_of

Relink = Callable[[str], str]  # mends the links in some Markdown


@dataclass(frozen=True)
class Shown:
    """A block that is more than text, as a page shows it."""

    block: Block
    cell: Cell
    stored: Markup = field(default_factory=Markup)  # what it showed when the lesson was written

    @property
    def asks(self) -> str:
        """The id of its question or prediction."""
        return self.block.id if isinstance(self.block, Ask) else ""

    @property
    def is_in_sight(self) -> bool:
        """Does the student work on the code, or only look if they ask?"""
        return isinstance(self.block, Editor)

    @property
    def is_to_change(self) -> bool:
        return isinstance(self.block, Demonstration) and self.block.is_to_change


@dataclass
class Section:
    """Text, and then one thing to do or to see. It opens once `needs` gates have been passed."""

    needs: int
    parts: list[Markup | Shown] = field(default_factory=list)
    gate: str = ""

    @property
    def shown(self) -> list[Shown]:
        return [part for part in self.parts if isinstance(part, Shown)]


@dataclass(frozen=True)
class Page:
    """A lesson, or another notebook, in sections."""

    name: str
    sections: list[Section]

    @property
    def plan(self) -> Plan:
        """What its host must know."""
        cells = tuple(each.cell for section in self.sections for each in section.shown)
        return Plan(self.name, cells, Gates(each.gate for each in self.sections if each.gate))


def page_of(course: Course, source: str, relink: Relink = str) -> Page:
    """The site's page for one of the course's notebooks."""
    if lesson := course.lesson(source):
        return lesson_page(lesson, course.outputs(source), relink)
    return _notebook_page(Path(source).stem, course.notebook(source, "pupil"), relink)


def lesson_page(
    lesson: Lesson, outputs: Mapping[str, Outputs], relink: Relink, edition: Edition = "page"
) -> Page:
    """`outputs` are those of its stored notebook. A live class is the other `edition`."""

    def part(block: Block) -> Markup | Shown:
        if isinstance(block, Text | Heading) and not block.after:
            return _text(block, edition, relink)
        return shown(block, outputs.get(block.id, []), edition)

    opening = Text((f"# {lesson.heading}\n\n{lesson.summary}",))
    blocks = [opening, *lesson.blocks(edition, "paper" if edition == "page" else edition)]
    return Page(lesson.name, _sections((isinstance(b, Heading), part(b)) for b in blocks))


def _notebook_page(name: str, notebook: NotebookNode, relink: Relink) -> Page:
    """A notebook that is no lesson is there for its code, so all of that is in sight."""

    def parts() -> Iterator[tuple[bool, Markup | Shown]]:
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                text = markdown_html(relink(cell.source), cell.get("attachments"))
                yield cell.source.startswith("#"), text
            elif cell.cell_type == "code" and cell.source.strip():
                editor = Editor(cell.source, id=cell_id(cell))
                is_widget = any("words" in output.get("metadata", ()) for output in cell.outputs)
                stored = Markup() if is_widget else join(map(output_html, cell.outputs))
                yield False, Shown(editor, Cell(editor.id, cell.source, is_widget, True), stored)

    return Page(name, _sections(parts()))


def shown(block: Block, outputs: Outputs, edition: Edition = "page") -> Shown:
    source = source_of(block, edition)
    if isinstance(block, Text):
        return Shown(block, Cell(block.id, source), tag("div", picture_of(block.words(edition))))
    if isinstance(block, Code):
        return Shown(block, Cell(block.id, source, has_editor=True), _result(block, outputs))
    return Shown(block, Cell(block.id, source, is_widget=True))


def _result(code: Code, outputs: Outputs) -> Markup:
    if isinstance(code, Editor) and code.uses_earlier:
        return Markup()
    if code.after:
        hidden = (
            html for output in outputs for html in output.get("metadata", {}).get("hidden", ())
        )
        return join(tag("div", with_scrolling_tables(html)) for html in hidden)
    return join(map(output_html, outputs))


def _text(text: Text | Heading, edition: Edition, relink: Relink) -> Markup:
    """A page is printed as its own worksheet, so it carries the words for paper too."""
    html = markdown_html(relink(text.words(edition)))
    if edition != "page" or text.words("paper") == text.words(edition):
        return html
    printed = tag("div", markdown_html(relink(text.words("paper"))), class_="in-print")
    return tag("div", html, class_="on-screen") + printed


def _sections(parts: Iterable[tuple[bool, Markup | Shown]]) -> list[Section]:
    """Each part comes with whether it starts with a heading."""
    sections = [Section(needs=0)]
    for is_heading, part in parts:
        if is_heading and sections[-1].shown:
            sections.append(Section(sections[-1].needs))
        section = sections[-1]
        section.parts.append(part)
        if isinstance(part, Shown):
            is_gate = isinstance(part.block, Ask) and part.block.is_gate
            section.gate = part.block.id if is_gate else ""
            if part.cell.is_widget or (part.stored and not part.is_in_sight):
                sections.append(Section(section.needs + is_gate))
    return [section for section in sections if section.parts]
