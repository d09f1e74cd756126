"""Finds and starts the browser that tests, benchmarks and stored pictures use."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

# The headless shell comes first: it has no windows of its own to draw, and so is quicker.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
)
# Nothing that we open needs another host, so the browser can find none.
FLAGS = ("--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
MISSING = "No Chromium or Chrome on PATH. Install one, or set SNAPFLAKE_BROWSER to its program."


def find_chromium() -> str | None:
    """The browser's program, if there is one."""
    names = filter(None, (os.environ.get("SNAPFLAKE_BROWSER"), *NAMES))
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """A headless browser."""
    if not (program := find_chromium()):
        raise FileNotFoundError(MISSING)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])
        try:
            yield browser
        finally:
            browser.close()
