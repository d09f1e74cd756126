"""Keeps something out of sight until a step is settled, so that a page gives nothing away."""

import base64
from typing import Any

from markupsafe import Markup

from snapflake._support.markup import join, tag
from snapflake._support.templates import fill
from snapflake.exercises import bank
from snapflake.exercises.questions import Forecast, Question
from snapflake.widgets.core.actions import action
from snapflake.widgets.core.panel import Panel

TEMPLATES = "widgets/questions/templates"


class After(Panel):
    """Shows something once the learner has settled a step, or has made a prediction.

    Args:
        step: The id of a step, an exercise or a prediction.
        things: One widget, or any number of charts, diagrams, tables and texts. In a text, an
            empty line starts a paragraph, and lines that start with "- " make a list.

    >>> later = After("four-call-matches", "Now try it with real cards.")
    >>> "real cards" in later.html
    False
    >>> later.do("open_anyway")
    >>> "real cards" in later.html
    True
    """

    shows_saved_work = True

    def __init__(self, step: str, *things: object) -> None:
        known: dict[str, Any] = {**bank.everything(), **bank.predictions()}
        self.step: Question | Forecast = bank.find(step, known, "step")
        self.widget = _only_widget(things)
        self.styles = ("questions/assets/after.css",)
        if self.widget:
            self.styles += self.widget.styles
            self.scripts = self.widget.scripts
        self.things = things
        self.pictures = [picture_of(thing) for thing in things if thing is not self.widget]
        self.opened_by: set[str] = set()  # the codes of learners who did not wait
        self.catch_up()
        super().__init__(self.widget.label if self.widget else "More of the lesson")

    def catch_up(self) -> None:
        work = self.host.work()
        is_ready = work.is_settled(self.step.id)
        self.is_open = is_ready or work.code in self.opened_by or self.host.has_passed(self.step.id)
        self.inner = self.widget if self.is_open else None

    def depends_on(self) -> object:
        return self.is_open, self.inner and self.inner.depends_on()

    def saves_work(self) -> bool:
        return self.inner is not None and self.inner.saves_work()

    def render(self) -> str:
        return fill(
            f"{TEMPLATES}/after.html",
            is_open=self.is_open,
            pictures=self.pictures,
            is_prediction=isinstance(self.step, Forecast),
        )

    def announce(self) -> str:
        return "Opened." if self.is_open else ""

    def still(self) -> Markup:
        return fill(f"{TEMPLATES}/still_after.html", hidden=join(map(words_of, self.things)))

    @action
    def on_open_anyway(self) -> None:
        self.opened_by.add(self.host.work().code)
        self.catch_up()


def _only_widget(things: tuple[object, ...]) -> Panel | None:
    if not things or any(thing is None for thing in things):
        raise ValueError('After needs something to show, as in After("a-step", "Some words.").')
    widgets = [thing for thing in things if isinstance(thing, Panel)]
    if widgets and len(things) > 1:
        raise ValueError("A widget needs an After of its own. Put the rest in another.")
    return widgets[0] if widgets else None


def picture_of(thing: Any) -> Markup:
    """A thing as a notebook would show it."""
    if hasattr(thing, "__html__"):
        return Markup(thing)
    if hasattr(thing, "png"):
        source = f"data:image/png;base64,{base64.b64encode(thing.png()).decode()}"
        return tag("img", src=source, alt=thing.alt)
    if hasattr(thing, "_repr_html_"):
        return Markup(thing._repr_html_())
    if isinstance(thing, str):
        return join(map(_paragraph, thing.strip().split("\n\n")))
    return tag("pre", repr(thing))


def words_of(thing: Any) -> Markup:
    """A thing without its pictures, which would make a stored notebook large."""
    if isinstance(thing, Panel):
        stop = "" if thing.label.endswith((".", "?", "!")) else "."
        return thing.still() or tag("p", f"{thing.label}{stop} {thing.announce()}")
    if hasattr(thing, "alt"):
        return tag("p", thing.alt)
    return picture_of(thing)


def _paragraph(text: str) -> Markup:
    lines = "\n".join(line.strip() for line in text.strip().splitlines())
    if not lines.startswith("- "):
        return tag("p", lines)
    items = lines.removeprefix("- ").split("\n- ")
    return tag("ul", *(tag("li", item) for item in items))
