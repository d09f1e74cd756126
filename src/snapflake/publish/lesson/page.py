"""Writes a lesson's HTML, and gives the style sheet that goes with it."""

import json
from collections import defaultdict
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from markupsafe import Markup

from snapflake._support.templates import fill
from snapflake.publish.lesson.host import LessonHost
from snapflake.publish.lesson.paper import Worksheet
from snapflake.publish.lesson.planning import Page
from snapflake.widgets.core import assets
from snapflake.widgets.core.panel import Panel

BOOT = "publish/lesson/templates/boot.js"
TEMPLATES = "publish/lesson/templates"
ROOMS = ("games", "snap", "snow", "questions", "practice", "deck", "explorers", "tally")
OWN = "../publish/lesson/assets"


def style_sheet(more: tuple[str, ...] = ()) -> str:
    """The look of the page and of every widget."""
    own = (f"{OWN}/{name}.css" for name in ("text", "lesson", "present", "worksheet"))
    shared = (*_rooms_styles(), "../exercises/templates/task.css")
    return assets.style_sheet((*shared, *own, *more))


def _rooms_styles() -> Iterable[str]:
    for room in ROOMS:
        names = sorted(
            file.name for file in (files("snapflake.widgets") / room / "assets").iterdir()
        )
        yield from (f"{room}/assets/{name}" for name in names if name.endswith(".css"))


def first_pictures(page: Page) -> dict[str, Panel]:
    """Every panel as a newcomer first meets it, by its place. A page shows these at once."""
    plan = page.plan
    with TemporaryDirectory() as empty:
        host = LessonHost(plan, Path(empty), send=lambda _: None)
        return {name: host.make(name) for name in plan.panels}


def sections_html(page: Page, panels: dict[str, Panel]) -> Markup:
    """With its worksheet. A place whose panel is not given stays empty until Python fills it."""
    return fill(
        f"{TEMPLATES}/sections.html",
        sections=page.sections,
        panels=panels,
        sheet=Worksheet(),
        earlier=_earlier_headings(page),
    )


def _earlier_headings(page: Page) -> dict[str, list[str]]:
    """The addresses of headings that the lesson once had, by the first step under each."""
    stored = files(__package__) / "assets" / "earlier_headings.json"
    in_use = {section.episode for section in page.sections}
    found = defaultdict(list)
    for heading, step in json.loads(stored.read_bytes()).get(page.name, {}).items():
        if heading not in in_use:
            found[step].append(heading)
    return found
