"""Draws a lesson's charts as its page will: a notebook's pictures are too fine for a phone."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from markupsafe import Markup

from snapflake._support.libraries import without
from snapflake._support.markup import join, tag
from snapflake.publish.lesson.editor import Result
from snapflake.publish.lesson.host import LessonHost
from snapflake.publish.lesson.planning import Page
from snapflake.publish.lesson.rendering import with_scrolling_tables
from snapflake.publish.lesson.running import Outcome
from snapflake.widgets.questions.after import After


def redraw_charts(lesson: Page) -> None:
    """Run each cell whose stored result has a Matplotlib picture, and keep what it now gives."""
    with TemporaryDirectory() as empty, without("matplotlib"):
        host = LessonHost(lesson.plan, Path(empty), send=lambda _: None)
        for section in lesson.sections:
            for place, part in enumerate(section.parts):
                if not isinstance(part, Markup) and "data:image/png" in part.stored:
                    with host.hosting():
                        stored = _html(host.runner.run(part.cell), lesson.name)
                    section.parts[place] = replace(part, stored=stored)


def _html(outcome: Outcome, lesson: str) -> Markup:
    if outcome.problem:
        raise ValueError(f"{lesson} has a chart that a web page cannot draw. {outcome.problem}")
    if isinstance(outcome.value, After):
        return join(tag("div", with_scrolling_tables(each)) for each in outcome.value.pictures)
    return Markup(Result(outcome.printed, outcome.value).render())
