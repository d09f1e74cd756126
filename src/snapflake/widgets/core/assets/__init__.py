"""The one script and style sheet that all panels share, followed by a room's own."""

from functools import cache
from importlib.resources import files
from posixpath import normpath

SHARED_SCRIPTS = ("idiomorph.min.js", "patch.js", "presses.js", "keys.js", "panel.js")


@cache
def script(own: tuple[str, ...] = ()) -> str:
    """A JavaScript module. `own` names files in `widgets`, such as "snap/assets/reflex.js"."""
    return _joined(*(f"core/assets/{name}" for name in SHARED_SCRIPTS), *own)


def page_script(own: tuple[str, ...] = ()) -> str:
    """The module for a web page, which exports `relayPanels`. Every panel there gets `own`."""
    return script((*own, "core/assets/relay.js"))


@cache
def style_sheet(own: tuple[str, ...] = ()) -> str:
    """The shared look, and then the files named."""
    return _joined("core/assets/panel.css", *own)


def _joined(*names: str) -> str:
    paths = (files("snapflake") / normpath(f"widgets/{name}") for name in names)
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
