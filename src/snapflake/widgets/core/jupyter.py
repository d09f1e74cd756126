"""The host in a notebook, where a panel is also an ipywidgets widget."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any
from uuid import uuid4

import anywidget
import psutil
import traitlets
from IPython.display import publish_display_data

from snapflake._support.templates import fill
from snapflake.widgets.core.assets import script, style_sheet
from snapflake.widgets.core.host import Host
from snapflake.widgets.core.panel import Panel


class NotebookWidget(anywidget.AnyWidget):
    """What a panel gains in a notebook. ipywidgets keeps `shown` the same in the browser."""

    shown = traitlets.Dict().tag(sync=True)
    css = traitlets.Unicode().tag(sync=True)  # see addStyles in panel.js
    address = traitlets.Unicode().tag(sync=True)  # its model's id: see keepListening in panel.js
    still: Callable[[], str]  # the panel's own

    def _ipython_display_(self) -> None:
        """A saved notebook loses its widgets but keeps HTML. So a note follows, for that day."""
        publish: Callable[..., None] = publish_display_data
        publish(*self._repr_mimebundle_() or ())
        note = fill("widgets/core/templates/asleep.html", still=self.still())
        publish({"text/html": str(note)})


class JupyterHost(Host):
    """Shows panels in a notebook, and finds the learner's functions among its names."""

    def class_for(self, kind: Any) -> type[Panel]:
        return _as_widget(kind)

    def open(self, panel: Any) -> None:
        super().open(panel)
        panel._esm = script(panel.scripts)
        css, address = style_sheet(panel.styles), uuid4().hex
        NotebookWidget.__init__(panel, css=css, model_id=address, address=address)
        panel.on_msg(lambda _, message, files: panel.receive(message, list(map(bytes, files))))

    def close(self, panel: Any) -> None:
        super().close(panel)
        panel.close()

    def offer(self, panel: Any, file: str, text: str) -> None:
        panel.send({"file": file, "text": text})

    def started(self) -> int:
        """Jupyter's own start, and not the kernel's, since each notebook has a kernel."""
        own = psutil.Process()
        for process in (own, *own.parents()):
            with suppress(psutil.Error):
                if "ipykernel" not in " ".join(process.cmdline()):
                    return int(process.create_time() * 1000)
        return super().started()

    def function(self, name: str) -> Callable[..., Any] | None:
        found = getattr(sys.modules["__main__"], name, None)
        return found if callable(found) else None


@cache
def _as_widget(kind: type[Panel]) -> type[Panel]:
    if issubclass(kind, NotebookWidget):
        return kind
    about = {"__module__": kind.__module__, "__doc__": kind.__doc__}
    return type(kind.__name__, (kind, NotebookWidget), about)
