"""The lessons' notes and the rest of the manual, as pages."""

import re
from collections.abc import Iterator
from pathlib import Path

from snapflake._support.templates import fill
from snapflake.publish.editions.course import NOTES, Course, lesson_number
from snapflake.widgets.desk.office import Lesson

TITLE = re.compile(r"^# (?:Teacher's notes: )?(?:\d+\. )?(.*)")
TEACHES = re.compile(r"^\*\*Teaches\.\*\* (.*?)\n\n", re.MULTILINE | re.DOTALL)
LINK_TO_A_NOTEBOOK = re.compile(r"\[([^\]]*)\]\([^)]*\.ipynb[^)]*\)")


def lessons_of(course: Course) -> dict[int, Lesson]:
    """By their numbers."""
    return dict(_lessons(course))


def manual_file(course: Course, source: str) -> Path | None:
    """A page or a picture of the manual, such as "docs/desk.md"."""
    is_ours = source.startswith("docs/") and source in course.sources("teacher")
    return course.root / source if is_ours else None


def manual_page(path: Path) -> str:
    """The desk opens no notebooks, so a link to one becomes plain words."""
    from snapflake.publish.lesson.rendering import markdown_html  # slow to load

    markdown = LINK_TO_A_NOTEBOOK.sub(r"\1", path.read_text(encoding="utf-8"))
    body = markdown_html(markdown)
    return fill("publish/desk/templates/manual.html", title=_title(markdown), body=body)


def _lessons(course: Course) -> Iterator[tuple[int, Lesson]]:
    for source in course.sources("teacher"):
        number = lesson_number(source)
        if source.startswith(NOTES) and number is not None:
            notes = (course.root / source).read_text(encoding="utf-8")
            teaches = " ".join("".join(TEACHES.findall(notes)).split())
            yield number, Lesson(_title(notes), teaches, f"/{source}")


def _title(markdown: str) -> str:
    return "".join(TITLE.findall(markdown))
