"""Times the desk in a real browser, with a made-up class: `python benchmarks/desk.py`.

With 300 pupils and 40 sets, the term's view should open within 2 s, and a decision in the review
should take under 100 ms. Each time runs from the click or key until the new picture is painted.
The baselines are the least that each must do: load the records as JSON, and save one file.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, Page

from snapflake._support.storage import write_atomically
from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.classes.example import example_class
from snapflake.classroom.homework.keeping import DECISIONS_FILE

sys.path.insert(0, str(Path(__file__).parents[1]))
from tools.chromium import chromium

QUESTIONS, STARTS, DECISIONS = 10, 3, 15
TERM_TARGET, DECISION_TARGET = 2_000, 100  # milliseconds
UNTIL_PAINTED = """async (act) => {
  const root = document.querySelector(".sf");
  const start = performance.now();
  await new Promise((done) => {
    new MutationObserver(done).observe(root, { attributeFilter: ["data-version"] });
    if (act.place) location.hash = act.place;
    else root.dispatchEvent(new KeyboardEvent("keydown", { key: act.key }));
  });
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (root.querySelector(".sf-problem").textContent) throw new Error(root.textContent);
  return performance.now() - start;
}"""


class Taken(NamedTuple):
    """Milliseconds on the clock, and of CPU, which a busy machine changes far less."""

    clock: float
    cpu: float


class Tab:
    """The desk's page, and the process that serves it."""

    def __init__(self, page: Page, server: psutil.Process) -> None:
        self.page, self._server = page, server
        self._browser = page.context.new_cdp_session(page)
        self._browser.send("Performance.enable")

    def act(self, **what: str) -> Taken:
        """Wait as a reader would, so that no press is taken for a double one. Then time it."""
        self.page.wait_for_timeout(600)
        before = self._cpu()
        clock = self.page.evaluate(UNTIL_PAINTED, what)
        return Taken(clock, 1000 * (self._cpu() - before))

    def _cpu(self) -> float:
        """Of the server and the page's own thread, in seconds."""
        server = self._server.cpu_times()
        metrics = self._browser.send("Performance.getMetrics")["metrics"]
        page = next(each["value"] for each in metrics if each["name"] == "ThreadTime")
        return server.user + server.system + page


@contextmanager
def new_desk(browser: Browser, folder: Path) -> Iterator[Tab]:
    """A desk that has just been started, on a screen that reads no marks."""
    command = [sys.executable, "-m", "snapflake", "desk", str(folder), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stdout if "token=" in line).split()[-1]
            with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
                page.goto(f"{address}#backup")
                page.wait_for_selector(".desk")
                yield Tab(page, psutil.Process(server.pid))
        finally:
            server.terminate()


def timed(job: Callable[[], object]) -> Taken:
    clock, cpu = time.perf_counter(), time.process_time()
    job()
    return Taken(1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - cpu))


def medians(times: Iterable[Taken]) -> Taken:
    return Taken(*map(median, zip(*times, strict=True)))


def load_records(folder: Path) -> None:
    for path in folder.rglob("record.json"):
        json.loads(path.read_bytes())


def measure(folder: Path) -> dict[str, Taken]:
    [school_class] = Cabinet(folder).classes()
    newest, terms = school_class.entries()[-1], []
    with chromium() as browser:
        for _ in range(STARTS):
            with new_desk(browser, folder) as tab:
                terms.append(tab.act(place=f"{school_class.id}/term"))
                tab.page.wait_for_selector("table.term")
        with new_desk(browser, folder) as tab:
            opening = tab.act(place=f"{school_class.id}/{newest.id}/review")
            decisions = [tab.act(key="0") for _ in range(DECISIONS)]
            saved = (newest.folder / DECISIONS_FILE).read_bytes()
            assert len(json.loads(saved)["decisions"]) == DECISIONS
            for _ in range(DECISIONS):
                tab.act(key="u")
    load, save = partial(load_records, folder), partial(write_atomically, folder / ".probe", saved)
    return {
        "Baseline: load the records as JSON": medians(timed(load) for _ in range(5)),
        "Open the term": medians(terms),
        "Baseline: save one file": medians(timed(save) for _ in range(5)),
        "A decision": medians(decisions),
        "The slowest decision": max(decisions),
        "Open a set, which marks it afresh": opening,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=300)
    parser.add_argument("--sets", type=int, default=40)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the class for reuse")
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cabinet = Cabinet(wanted.keep or Path(scratch))
        if not cabinet.classes():
            example_class(cabinet, wanted.pupils, wanted.sets, QUESTIONS)
        [made] = cabinet.classes()
        print(f"{len(made.roll.pupils)} pupils, {len(made.entries())} sets of up to {QUESTIONS}")
        times = measure(cabinet.folder)
    print(f"{'Milliseconds':<36}{'clock':>8}{'CPU':>8}")
    for name, taken in times.items():
        print(f"{name:<36}{taken.clock:8.1f}{taken.cpu:8.1f}")
    term, decision = times["Open the term"], times["A decision"]
    return int(term.clock >= TERM_TARGET or decision.clock >= DECISION_TARGET)


if __name__ == "__main__":
    sys.exit(main())
