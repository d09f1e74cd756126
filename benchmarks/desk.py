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
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from snapflake._support.storage import write_atomically
from snapflake.classroom.classes.cabinet import Cabinet
from snapflake.classroom.classes.example import example_class
from snapflake.classroom.homework.decisions import DECISIONS_FILE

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


@contextmanager
def new_desk(browser: Browser, folder: Path) -> Iterator[Page]:
    """A desk that has just been started, on a screen that reads no marks."""
    command = [sys.executable, "-m", "snapflake", "desk", str(folder), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stdout if "token=" in line).split()[-1]
            with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
                page.goto(f"{address}#backup")
                page.wait_for_selector(".desk")
                yield page
        finally:
            server.terminate()


def act(page: Page, **what: str) -> float:
    """Wait as a reader would, so that no press is taken for a double one. Then time an action."""
    page.wait_for_timeout(600)
    return page.evaluate(UNTIL_PAINTED, what)


def milliseconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        job()
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def measure(folder: Path) -> dict[str, float]:
    [school_class] = Cabinet(folder).classes()
    newest, term_times = school_class.entries()[-1], []
    with chromium() as browser:
        for _ in range(STARTS):
            with new_desk(browser, folder) as page:
                term_times.append(act(page, place=f"{school_class.id}/term"))
                page.wait_for_selector("table.term")
        with new_desk(browser, folder) as page:
            opening = act(page, place=f"{school_class.id}/{newest.id}/review")
            decisions = [act(page, key="0") for _ in range(DECISIONS)]
            saved = (newest.folder / DECISIONS_FILE).read_bytes()
            assert len(json.loads(saved)["steps"]) == DECISIONS
            for _ in range(DECISIONS):
                act(page, key="u")
    records, probe = list(folder.rglob("record.json")), folder / ".baseline"
    return {
        "Baseline: load the records": milliseconds(
            lambda: [json.loads(p.read_bytes()) for p in records]
        ),
        "Open the term": median(term_times),
        "Baseline: save one file": milliseconds(lambda: write_atomically(probe, saved)),
        "A decision": median(decisions),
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
    for name, taken in times.items():
        print(f"{name:<36}{taken:8.1f} ms")
    return int(times["Open the term"] >= TERM_TARGET or times["A decision"] >= DECISION_TARGET)


if __name__ == "__main__":
    sys.exit(main())
