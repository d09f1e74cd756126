"""The site's labs/ folder: each lab to read and to download, and the package that they import."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from markupsafe import Markup
from nbformat import NotebookNode

import snapflake
from snapflake._support.markup import tag
from snapflake.publish.editions.course import Course
from snapflake.publish.lesson.rendering import code_html, markdown_html, output_html
from snapflake.publish.site.wheels import contents, zipped

WHEEL = f"snapflake-{snapflake.__version__}-py3-none-any.whl"


@dataclass(frozen=True)
class Lab:
    """A lab in the list. Its notebook opens with `# Lab 1. A question?` and a summary."""

    name: str
    number: str
    question: str
    summary: Markup
    body: Markup


def add_labs(course: Course, add_page: Callable[..., None]) -> dict[str, bytes]:
    """Add the pages, and give the files that they offer for download."""
    labs = [_read(source, course.notebook(source, "pupil")) for source in course.labs()]
    add_page("labs/index.html", "labs", "The labs", labs=labs, wheel=WHEEL)
    for lab, after in zip(labs, [*labs[1:], None], strict=False):
        add_page(f"labs/{lab.name}.html", "lab", lab.question, lab=lab, after=after)
    notebooks = {p: file for p, file in course.files("pupil").items() if p.startswith("labs/")}
    return notebooks | {f"labs/{WHEEL}": zipped(contents("snapflake"))}


def _read(source: str, notebook: NotebookNode) -> Lab:
    title, summary, *_ = notebook.cells[0].source.split("\n\n")
    number, _, question = title.removeprefix("# Lab ").partition(". ")
    body = Markup().join(map(_cell_html, notebook.cells))
    return Lab(PurePosixPath(source).stem, number, question, markdown_html(summary), body)


def _cell_html(cell: NotebookNode) -> Markup:
    """A reader has nothing to check, so each check is folded away."""
    marking = cell.metadata.get("nbgrader", {})
    if cell.cell_type == "markdown":
        return Markup() if marking.get("solution") else markdown_html(cell.source)
    code = _scrolling(code_html(cell.source))
    if marking.get("grade"):
        return tag("details", tag("summary", "The check"), code)
    return code + Markup().join(map(output_html, cell.outputs))


def _scrolling(code: Markup) -> Markup:
    """Wrapped lines would hide Python's indents, so on a phone the code scrolls sideways."""
    return tag("div", code, class_="unwrapped", tabindex=0)
