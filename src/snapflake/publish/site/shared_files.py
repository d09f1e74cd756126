"""The scripts and styles that the site's pages share, and the list of what to keep offline."""

import json
import re
import zlib
from collections.abc import Mapping
from importlib.resources import files

from snapflake._support.markup import tag
from snapflake.draw.flakes import flake
from snapflake.publish.lesson import page
from snapflake.publish.site.runtime import Runtime

ASSETS = files(__package__) / "assets"
FIRST_SCRIPTS = ("page.js", "front.js", "moved.js", "worker.js")
IMPORT = re.compile(r'(?<= from ")\./(\w+\.js)(?=")')


def add_shared_files(runtime: Runtime) -> dict[str, str]:
    """Add them to the runtime's files, and give each one's address by its name."""
    style_sheet = "\n".join([page.style_sheet(), _asset("site.css")])
    texts = {"widgets.js": page.script(), "site.css": style_sheet, "icon.svg": _icon()}
    shared = {name: runtime.add(f"assets/{name}", text.encode()) for name, text in texts.items()}

    def add_module(name: str) -> str:
        """It imports others by their addresses, which hold their versions."""
        if name not in shared:
            text = IMPORT.sub(lambda found: f"../{add_module(found[1])}", _asset(name))
            shared[name] = runtime.add(f"assets/{name}", text.encode())
        return shared[name]

    for name in FIRST_SCRIPTS:
        add_module(name)
    return shared


def offline_files(
    pages: Mapping[str, bytes], runtime: Runtime, shared: Mapping[str, str]
) -> dict[str, bytes]:
    """The service worker, and what offline.js is to keep."""
    kept = [
        place
        for place in pages
        if not place.startswith(("run/", "docs/", "labs/", "play/homework/"))
    ]
    listing = {
        "build": f"{zlib.crc32(b''.join(pages.values())):08x}",
        "pages": [*kept, *(place for place in pages if place.endswith("docs/rules.html"))],
        "start": [*shared.values(), *runtime.needed_to_start],
        "numpy": runtime.libraries.get("numpy", []),
        "later": [each for own in (runtime.libraries | runtime.large).values() for each in own],
    }
    return {"offline.json": json.dumps(listing).encode(), "sw.js": _asset("sw.js").encode()}


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _icon() -> str:
    drawing = flake("A", 50, 50, 48, "#3d8fd1")
    return tag("svg", drawing, xmlns="http://www.w3.org/2000/svg", viewBox="0 0 100 100")
