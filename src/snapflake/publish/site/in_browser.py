"""Where a page's Python starts, on Pyodide. worker.js calls `start`.

Beside the messages of `LessonHost`, the page sends {"wake": places} when Python has started, and
gets {"fetched": the address of a pupil's homework}, to keep for use offline.
"""

import importlib
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, Protocol

from snapflake._support.storage import work_folder
from snapflake._support.templates import use_compiled
from snapflake.exercises import bank
from snapflake.publish.lesson.host import LessonHost
from snapflake.publish.lesson.plan import Plan
from snapflake.publish.site.lock import LOCK, SCIENCE, files_of

COMPILED_TEMPLATES = "/course.zip/compiled"


class Browser(Protocol):
    """What worker.js lends to Python. A place is an address, from the page."""

    def send(self, message: str) -> None: ...
    def read(self, place: str) -> str: ...
    def install(self, library: str, place: str) -> None: ...


class Libraries:
    """Fetches a library when it is first imported: one of `ours`, or one from Pyodide's folder."""

    def __init__(self, ours: Mapping[str, list[str]], pyodide: str, browser: Browser) -> None:
        self.ours, self.pyodide, self.browser = ours, pyodide, browser
        self.installed: set[str] = set()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Python asks this last, for a module that it has not found."""
        if name not in (*self.ours, *SCIENCE):
            return None
        for wheel in self.ours.get(name) or self._pyodides(name):
            if wheel not in self.installed:
                self._install(name, wheel)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)

    def _pyodides(self, name: str) -> list[str]:
        lock = json.loads(self.browser.read(self.pyodide + LOCK))
        if name not in lock["packages"]:
            raise ModuleNotFoundError(
                f"This needs {name}, which this site does not have. It will run in Jupyter."
            )
        return [self.pyodide + file for file in files_of(lock, [name])]

    def _install(self, name: str, wheel: str) -> None:
        try:
            self.browser.install(name, wheel)
        except Exception as error:  # whatever JavaScript threw
            message = f"This needs {name}, which could not be fetched. Go online, and reload."
            raise ModuleNotFoundError(message) from error
        self.installed.add(wheel)


def start(text: str, browser: Browser) -> Callable[[str], None]:
    """Make the page's host from its settings, and give the function that takes its messages."""
    settings = json.loads(text)
    use_compiled(COMPILED_TEMPLATES)
    sys.meta_path.append(Libraries(settings["libraries"], settings["pyodide"], browser))
    plan = Plan.from_text(settings["plan"])

    def send(message: object) -> None:
        browser.send(json.dumps(message))

    host = LessonHost(plan, work_folder(), send, started=settings["started"])
    if plan.gates:
        bank.everything()  # so that the first Check is as quick as the rest

    def receive(message: str) -> None:
        with host.hosting():
            match json.loads(message):
                case {"wake": [*places]}:
                    _wake(host, places)
                    if settings["homework"]:
                        _open_shelf(host, settings["homework"], browser)
                case {"panel": "sheet", "message": {"values": [{"sheet": name}]}} as typing:
                    shelf: Any = host.mounted["shelf"]
                    shelf.turn_to(name)
                    host.receive(typing)
                case other:
                    _pass_on(host, other)

    return receive


def _wake(host: LessonHost, places: Sequence[str]) -> None:
    host.receive({"look": True})
    for place in places:
        with suppress(ValueError):  # a result's place, which stays as it is
            host.receive({"panel": place, "message": {"look": True}})


def _pass_on(host: LessonHost, message: dict[str, Any]) -> None:
    try:
        host.receive(message)
    except KeyboardInterrupt:
        if panel := host.mounted.get(message.get("panel", "")):
            panel.redraw("You stopped it.")


def _open_shelf(host: LessonHost, files: Mapping[str, str], browser: Browser) -> None:
    from snapflake.publish.site.shelf import Shelf  # only this page pays for it

    def fetch(code: str) -> list[str]:
        host.send({"fetched": files[code]})
        return list(json.loads(browser.read(files[code])))

    host.mount("shelf", Shelf(list(files), fetch))
