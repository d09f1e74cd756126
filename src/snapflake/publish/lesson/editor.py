"""The small editor in which a student writes Python on a lesson's page, and what it then shows."""

from collections.abc import Callable
from itertools import pairwise

from markupsafe import Markup

from snapflake._support.markup import tag
from snapflake.widgets.core.actions import Fields, action
from snapflake.widgets.core.panel import Panel
from snapflake.widgets.questions.after import picture_of
from snapflake.widgets.questions.work_panel import WorkPanel
from snapflake.work.entries import short_enough


class Editor(WorkPanel):
    """Saves what is typed under `name`. `run` runs the saved code, and gives any problem."""

    templates = "publish/lesson/templates"

    def __init__(self, name: str, original: str, run: Callable[[], str]) -> None:
        self.name, self.original, self.run = name, original, run
        self._loads = 0
        super().__init__("Python code")

    def saved(self) -> str:
        source = self.work.program(self.name)
        return self.original if source is None else source

    def load(self) -> None:
        self.source, self.problem, self.said = self.saved(), "", ""
        self.is_running = False
        self._loads += 1

    def saves_work(self) -> bool:
        return False  # none that another panel shows

    def render(self) -> str:
        return self.fill("editor.html", editor=self, version=self._loads)

    def earlier_code(self) -> list[str]:
        """How each sitting left it, and how it stood before each new start. The newest is first."""
        entries = self.work.about(self.name, "program")
        last = [
            entry.typed
            for entry, following in pairwise(entries)
            if following.sitting != entry.sitting or following.typed == self.original
        ]
        return [
            code for code in dict.fromkeys(last[::-1]) if code not in (self.source, self.original)
        ]

    @action
    def on_draft(self, fields: Fields) -> None:
        source = fields.get("source", "").replace("\r\n", "\n")
        short_enough(source)
        if source != self.source:
            self.source, self.said = source, ""
            with self.adding():
                self.work.save_program(self.name, source)

    @action
    def on_run(self, fields: Fields) -> None:
        """The code is saved and the page is told before it runs, since it may never end."""
        self.on_draft(fields)
        self.is_running, self.problem, self.said = True, "", "Running…"
        self.redraw()
        try:
            self.problem = self.run()
        finally:
            self.is_running = False
        self.said = self.problem or "Done."

    @action
    def on_start_again(self) -> None:
        def put_back() -> None:
            with self.adding():
                self.work.add("program", self.name, typed=self.original, afresh=True)
            self.load()

        choices = {"Yes, start again": put_back, "No, keep my code": None}
        self.ask("Put the lesson’s own code back? You can still read yours below it.", choices)


class Result(Panel):
    """What a cell printed, and then the value of its last line."""

    def __init__(self, printed: str, value: object = None) -> None:
        self.printed = tag("pre", printed.rstrip()) if printed.strip() else Markup()
        self.picture = Markup() if value is None else picture_of(_quoted(value))
        super().__init__("What the code gave")

    def render(self) -> str:
        return tag("div", self.printed, self.picture, class_="sf-result", tabindex=0)


def _quoted(value: object) -> object:
    """A notebook shows a plain text in quotation marks."""
    return tag("pre", repr(value)) if type(value) is str else value
