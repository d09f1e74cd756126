"""One screen of the desk: a panel that knows its place, and has a template in the desk's frame."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from snapflake._support.templates import fill
from snapflake._support.wording import in_words
from snapflake.classroom.classes.cabinet import SchoolClass
from snapflake.classroom.classes.entries import Entry
from snapflake.classroom.homework.marks import Mark
from snapflake.exercises.questions import LEVELS
from snapflake.exercises.view import View
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.core.panel import Panel
from snapflake.widgets.desk.office import Office


class Frame(Protocol):
    """What a screen needs of the desk around it."""

    office: Office
    place: str
    news: str

    def go(self, place: str, news: str = "") -> None: ...

    def redraw(self, problem: str = "") -> None: ...

    def do(self, action: str, *values: Any) -> None: ...


class Screen(Panel):
    """A subclass names its `template`, and may give it further `values()`."""

    template: str
    tab = ""  # which of a class's tabs, or of a set's steps, it lies under
    school_class: SchoolClass | None = None

    def __init__(self, desk: Frame) -> None:
        self.desk, self.office, self.cabinet = desk, desk.office, desk.office.cabinet
        self.label = "This screen"  # the desk draws it, so it needs no picture of its own
        self.in_form: object = None  # what its form was last known to hold
        self._fillings = 0

    def values(self) -> dict[str, Any]:
        return {}

    def render(self) -> str:
        shared = {"screen": self, "office": self.office, "View": View, "LEVELS": LEVELS}
        helpers = {"in_words": in_words, "shade": shade, "look_of": look_of}
        template = f"widgets/desk/templates/{self.template}.html"
        return fill(template, **shared, **helpers, **self.values())

    def announce(self) -> str:
        return self.desk.news

    def is_gone(self) -> bool:
        """Has what it shows been deleted?"""
        return bool(self.school_class and not self.school_class.folder.exists())

    def is_damaged(self) -> bool:
        """Has a file that it needs been spoilt since it was opened?"""
        return bool(self.school_class and self.school_class.damage())

    def say(self, news: str) -> None:
        """Tell the teacher what has just been done."""
        self.desk.news = news

    def confirm(self, question: str, yes: str, deed: Callable[[], object]) -> None:
        self.ask(question, {yes: deed, "Cancel": None})

    def form_version(self, kept: object) -> str:
        """The form is filled in afresh if a button or another tab has changed what is `kept`."""
        if kept != self.in_form:
            self.in_form, self._fillings = kept, self._fillings + 1
        return f"{self.desk.place} {self._fillings}"

    @property
    def draft(self) -> dict[str, str]:
        """What was last typed in this screen's form."""
        return self.office.drafts.get(self.desk.place, {})

    @action
    def on_draft(self, fields: Fields) -> None:
        self.office.drafts[self.desk.place] = fields


class ClassScreen(Screen):
    """A screen about one class."""

    school_class: SchoolClass

    def __init__(self, desk: Frame, school_class: SchoolClass) -> None:
        super().__init__(desk)
        self.school_class = school_class


class SetScreen(ClassScreen):
    """A screen about one set of work."""

    def __init__(self, desk: Frame, school_class: SchoolClass, entry: Entry) -> None:
        super().__init__(desk, school_class)
        self.entry = entry
        self.home = f"{school_class.id}/{entry.id}"

    def is_gone(self) -> bool:
        return not self.entry.folder.exists()

    def is_damaged(self) -> bool:
        return bool(self.entry.damage(is_opened=True))


def shade(share: float | None) -> str:
    """The style of a cell that holds a score."""
    if share is None:
        return "is-empty"
    return "is-low" if share < 0.5 else "is-middling" if share < 0.75 else "is-high"


def look_of(mark: Mark) -> str:
    """The style of a cell that holds one mark."""
    if mark.points is None:
        return "is-waiting"
    return shade(mark.points if mark.typed or mark.is_overruled else None)
