"""A host carries actions in and HTML out, and says whose work it is and where that is kept.

`Host` itself needs no library and has no screen: whoever uses it passes the browser's messages
to `panel.receive` and sends back `panel.shown`. `jupyter.JupyterHost` does that in a notebook.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from snapflake._support.storage import work_folder

if TYPE_CHECKING:
    from snapflake.exercises.work import Work
    from snapflake.widgets.core.panel import Panel

_chosen: ContextVar[Host | None] = ContextVar("host", default=None)


class Host:
    """Keeps work in `folder`: for one `learner`, or else for whoever last gave their code there."""

    def __init__(self, folder: Path, learner: str | None = None) -> None:
        self.folder, self._learner = folder, learner
        self.panels: WeakSet[Panel] = WeakSet()
        self.downloads: list[tuple[str, str]] = []  # each file's name and text, to be passed on
        self._work: dict[str, Work] = {}

    @contextmanager
    def hosting(self) -> Iterator[None]:
        """Panels that are made inside `with host.hosting():` belong to this host."""
        token = _chosen.set(self)
        try:
            yield
        finally:
            _chosen.reset(token)

    # Panels

    def class_for(self, kind: type[Panel]) -> type[Panel]:
        """The class that a panel of this kind has here."""
        return kind

    def open(self, panel: Panel) -> None:
        """A panel has drawn its first picture."""
        self.panels.add(panel)

    def close(self, panel: Panel) -> None:
        """A panel is no longer needed."""
        self.panels.discard(panel)

    def show(self, panel: Panel) -> None:
        """`panel.shown` has changed."""

    def offer(self, panel: Panel, file: str, text: str) -> None:
        """Let the user download a file."""
        self.downloads.append((file, text))

    # Work

    def work(self, code: str | None = None) -> Work:
        """The saved work under this code or, left alone, of the learner who is here now."""
        from snapflake.exercises.work import Work, learner_in  # a game has no use for these

        code = code or self._learner or learner_in(self.folder)
        if code not in self._work:
            self._work[code] = Work(code, self.folder)
        return self._work[code]

    @property
    def is_shared(self) -> bool:
        """Can somebody else take over by giving their code?"""
        return self._learner is None

    def has_passed(self, step: str) -> bool:
        """Has the learner gone on without this step? What waits for it then opens."""
        return False

    def function(self, name: str) -> Callable[..., Any] | None:
        """The function of this name that the learner has written, where they can run Python."""
        return None


def current_host() -> Host:
    """The host that was chosen with `hosting`, or else the usual one for the work folder."""
    return _chosen.get() or _usual_host(work_folder())


@cache
def _usual_host(folder: Path) -> Host:
    try:
        from snapflake.widgets.core.jupyter import JupyterHost
    except ImportError:  # no Jupyter here, so panels stay plain
        return Host(folder)
    return JupyterHost(folder)
