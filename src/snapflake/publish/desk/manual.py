"""The lessons' notes and the rest of the manual, as pages."""

import re

from snapflake._support.templates import fill
from snapflake.course.catalogue import lessons
from snapflake.publish.editions.course import NOTES, Course, notes_of
from snapflake.widgets.desk.office import Lesson

TITLE = re.compile(r"^# (?:Teacher's notes: )?(?:\d+\. )?(.*)")
TEACHES = re.compile(r"^\*\*Teaches\.\*\* (.*?)\n\n", re.MULTILINE | re.DOTALL)


def lessons_of(course: Course) -> dict[int, Lesson]:
    """By their numbers."""
    found = {}
    for lesson in lessons().values():
        notes = course.path(notes_of(lesson)).read_text(encoding="utf-8")
        teaches = " ".join("".join(TEACHES.findall(notes)).split())
        found[lesson.number] = Lesson(lesson.title, teaches, f"/{NOTES}{lesson.name}.md")
    return found


def manual_file(course: Course, place: str) -> bytes | None:
    """A page or a picture of the manual, such as "docs/desk.md". The desk opens no notebooks."""
    places = {s: p for s, p in course.places("teacher").items() if p.startswith("docs/")}
    sources = (source for source in places if places[source] == place)
    return next((course.derive(source, places, "teacher") for source in sources), None)


def manual_page(markdown: str) -> str:
    from snapflake.publish.lesson.rendering import markdown_html  # slow to load

    body = markdown_html(markdown)
    return fill("publish/desk/templates/manual.html", title=_title(markdown), body=body)


def _title(markdown: str) -> str:
    return "".join(TITLE.findall(markdown))
